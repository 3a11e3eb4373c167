//! What someone learns who listens to a line, or opens one of their own.

use deckhand_web::page_end::to_text;
use serde_json::{Value, json};
use tungstenite::Message;
use tungstenite::protocol::frame::coding::CloseCode;

use crate::table::{Tab, Table, parting};

#[test]
fn a_page_that_speaks_plainly_is_told_to_reload_and_nothing_else() {
    let table = Table::start();
    let mut socket = table.socket().unwrap();
    let hello = json!({"type": "hello", "secret": vec![7; 16], "token": table.token, "languages": []});
    socket.send(Message::text(hello.to_string())).unwrap();
    let welcome: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
    assert_eq!(welcome["type"], "welcome");
    assert!(table.get("/").contains(&format!("data-edition={}", welcome["release"])));
    let second: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
    assert!(second["type"] == "welcome" && second["release"] != welcome["release"]);
    assert!(socket.read().unwrap().is_close());
}

#[test]
fn what_a_listener_heard_gets_no_seat_and_nor_does_another_key() {
    let table = Table::start();
    let overheard = table.seated_tab().sent;
    let mut socket = table.socket().unwrap();
    for message in overheard {
        socket.send(Message::binary(message)).unwrap();
    }
    assert_eq!(parting(&mut socket), Some(CloseCode::Policy));

    let mut stranger = table.tab_of(&[8; 32], &json!({"languages": []}));
    let door = stranger.page("home").to_string();
    assert!(door.contains("Ann") && !door.contains("Cy") && !door.contains(&table.token), "{door}");
}

#[test]
fn the_hosts_key_on_a_line_is_its_device_key() {
    use ring::signature::{Ed25519KeyPair, KeyPair};

    let table = Table::start();
    let file = std::fs::read(table.directory.path().join("key")).unwrap();
    let pair = Ed25519KeyPair::from_seed_unchecked(file.last_chunk::<32>().unwrap()).unwrap();
    let point =
        curve25519_dalek::edwards::CompressedEdwardsY::from_slice(pair.public_key().as_ref()).unwrap();
    assert_eq!(table.tab().end.host_key(), point.decompress().unwrap().to_montgomery().0);

    let mut tab = table.tab();
    let first = tab.until(|_| true);
    assert_eq!(first["directions"]["stops"][0]["key"], to_text(tab.end.host_key()));
}

fn command(table: &Table, line: &str) {
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    runtime.block_on(table.device.command(line.to_owned()));
}

fn table_page(tab: &mut Tab, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let page = |message: &Value| message["frame"]["screen"]["page"]["table"].clone();
    page(&tab.until(|message| page(message).is_object() && is_wanted(&page(message))))
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

/// Three browsers, one of them polling, play nine turns before a table screen. Gives the sizes of all
/// that each of the four sent and was sent, and how many of the plays were true.
fn overheard(is_honest: bool) -> (Vec<[Vec<usize>; 2]>, usize) {
    let table = Table::start();
    command(&table, "sitout on");
    let mut tabs = Vec::new();
    for (number, name) in (1..).zip(["Bo", "Cy", "Di"]) {
        let name = json!({"type": "set_name", "name": name});
        let choices = json!([name, {"type": "mark_rank", "on": true}, {"type": "play_here"}]);
        let hello = json!({"token": table.token, "languages": [], "choices": choices});
        let mut tab = match number {
            3 => table.shake_hands(table.polled_line(1), &[number; 32], &hello),
            _ => table.tab_of(&[number; 32], &hello),
        };
        tab.page("lobby");
        tabs.push(tab);
    }
    tabs.push(table.tab_of(&[4; 32], &json!({"languages": [], "choices": [{"type": "be_screen"}]})));
    tabs[3].page("home");
    command(&table, "yes");
    command(&table, "start");
    let mut pages: Vec<Value> = tabs.iter_mut().map(|tab| table_page(tab, |_| true)).collect();
    tabs.iter_mut().for_each(|tab| tab.sizes_heard.clear());

    let mut truths = 0;
    for turn in 0..9 {
        let mover = pages.iter().position(|page| page["stage"]["kind"] == "your_turn").unwrap();
        let stacks = pages[mover]["hand"]["stacks"].as_array().unwrap();
        let stack = stacks.iter().find(|stack| stack["marked"] == is_honest).unwrap_or(&stacks[0]);
        truths += usize::from(stack["marked"] == true);
        tabs[mover].act(&stack["action"]);
        let picked = table_page(&mut tabs[mover], |page| length(&page["tray"]["cards"]) == 1);
        tabs[mover].act(&picked["play"]["action"]);
        pages = tabs.iter_mut().map(|tab| table_page(tab, |page| length(&page["heap"]) > turn)).collect();
    }
    let sizes = |tab: &Tab| [tab.sent.iter().map(Vec::len).collect(), tab.sizes_heard.clone()];
    (tabs.iter().map(sizes).collect(), truths)
}

#[test]
fn on_every_line_a_lie_takes_as_many_messages_as_the_truth_and_of_the_same_sizes() {
    let ((honest, truths), (lying, no_truths)) = (overheard(true), overheard(false));
    assert!(truths >= 4 && no_truths == 0, "{truths} and {no_truths} plays were true");
    assert!(honest.iter().all(|[_, heard]| heard.len() >= 9));
    assert_eq!(honest, lying);
}
