//! The server of a real hosting device on this computer, as a browser and a stranger meet it.
#![cfg(test)]

mod privacy;
mod table;

use std::io::Write;
use std::net::TcpStream;

use deckhand_core::{Action, PlatformEvent};
use deckhand_web::page_end::{PageEnd, to_text};
use serde_json::{Value, json};
use table::{KEY, Table, eventually, parting, read_until_closed};
use tungstenite::Message;
use tungstenite::protocol::frame::coding::CloseCode;

#[test]
fn every_response_carries_the_policy() {
    let table = Table::start();
    let post = table.request("POST /", &format!("Host: {}", table.address));
    for (response, status) in [
        (table.get("/"), "200"),
        (table.get("/knock"), "204"),
        (table.get("/../Cargo.toml"), "404"),
        (table.get("/seat"), "403"),
        (post, "405"),
    ] {
        let head = response.split("\r\n\r\n").next().unwrap();
        assert!(head.starts_with(&format!("HTTP/1.1 {status}")), "{head}");
        for part in ["default-src 'none'", "frame-ancestors 'none'", "nosniff", "no-referrer"] {
            assert!(head.contains(part), "{part} is not in {head}");
        }
        assert!(!head.contains("unsafe"));
    }
}

#[test]
fn the_page_is_sent_compressed_and_only_to_a_browser_that_lacks_it() {
    let table = Table::start();
    let plain = table.get("/");
    assert!(plain.trim_end().ends_with("</html>"));
    let asking = |header: &str| table.request("GET /", &format!("Host: {}\r\n{header}", table.address));
    assert!(asking("Accept-Encoding: gzip, deflate").contains("content-encoding: gzip"));
    let tag = plain.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let unchanged = asking(&format!("If-None-Match: {tag}"));
    assert!(unchanged.starts_with("HTTP/1.1 304") && unchanged.ends_with("\r\n\r\n"), "{unchanged}");
    assert!(asking("If-None-Match: W/\"0123\"").starts_with("HTTP/1.1 200"));
}

#[test]
fn another_site_gets_neither_the_page_nor_a_socket() {
    let table = Table::start();
    let host = table.address.to_string();
    assert!(table.request("GET /", "Host: cards.example").starts_with("HTTP/1.1 403"));
    assert_eq!(table.upgrade("cards.example", Some("http://cards.example")).err(), Some(403));
    assert_eq!(table.upgrade(&host, Some("http://cards.example")).err(), Some(403));
    assert_eq!(table.upgrade(&host, None).err(), Some(403));
    for line in ["POST /seat/1", "POST /seat/1/say", "POST /seat/1/hear"] {
        assert_eq!(table.poll_from("http://cards.example", line, "").0, 403);
    }
    table.tab().page("home");
}

#[test]
fn only_a_page_from_a_nearby_address_may_read_a_knock_or_open_a_line() {
    let table = Table::start();
    let host = table.address.to_string();
    for (origin, is_nearby) in [("http://192.168.7.2:47913", true), ("http://203.0.113.9", false)] {
        let knock = table.request("HEAD /knock", &format!("Host: {host}\r\nOrigin: {origin}"));
        assert_eq!(knock.contains(&format!("access-control-allow-origin: {origin}")), is_nearby, "{knock}");
        assert_eq!(table.upgrade(&host, Some(origin)).is_ok(), is_nearby);
        let page = table.request("GET /", &format!("Host: {host}\r\nOrigin: {origin}"));
        assert!(!page.contains("access-control-allow-origin"));
    }
}

#[test]
fn a_huge_request_is_refused() {
    let table = Table::start();
    let with_cookie =
        |bytes| table.request("GET /", &format!("Host: {}\r\nCookie: {}", table.address, "c".repeat(bytes)));
    assert!(with_cookie(4000).starts_with("HTTP/1.1 200"));
    assert!(!with_cookie(64_000).starts_with("HTTP/1.1 200"));
}

#[test]
fn stalled_connections_are_limited_and_then_dropped_while_a_seated_tab_plays_on() {
    let table = Table::start();
    let mut tab = table.seated_tab();
    let mut stalled: Vec<_> = (0..31).map(|_| table.connect()).collect();
    stalled[0].write_all(b"GET / HTTP/1.1\r\nHost: 127").unwrap();
    assert_eq!(table.get("/"), "");
    tab.act(&json!({"type": "open", "sheet": {"type": "rules"}}));
    tab.until(|message| message["frame"]["screen"]["sheet"].is_object());
    for stream in stalled {
        assert!(!read_until_closed(stream).contains("200 OK"));
    }
    eventually(|| table.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn one_address_gets_twelve_tabs_and_those_that_never_greet_are_dropped() {
    let table = Table::start();
    let mute: Vec<_> = (0..12).map(|_| table.socket().unwrap()).collect();
    assert_eq!(table.socket().err(), Some(429));
    for mut socket in mute {
        assert_eq!(parting(&mut socket), None);
    }
    eventually(|| table.socket().is_ok());
}

#[test]
fn what_the_page_would_never_send_ends_the_socket_and_not_the_seat() {
    let table = Table::start();
    drop(table.seated_tab());
    let wrongs: [fn(&mut PageEnd) -> Message; 7] = [
        |end| Message::binary(end.seal("{")),
        |end| Message::binary(end.seal(&"[".repeat(3000))),
        |end| Message::binary(end.seal(r#"{"type":"action","action":{"type":"pick","rank":-1}}"#)),
        |end| Message::binary(end.seal_unpadded(br#"{"type":"beat"}"#)),
        |end| Message::binary(end.seal(r#"{"type":"beat"}"#).into_iter().rev().collect::<Vec<_>>()),
        |_| Message::binary(vec![1]),
        |_| Message::text(r#"{"type":"beat"}"#),
    ];
    for wrong in wrongs {
        let mut tab = table.tab();
        let message = wrong(&mut tab.end);
        tab.socket().send(message).unwrap();
        assert_eq!(parting(tab.socket()), Some(CloseCode::Policy));
    }
    assert_eq!(parting(table.tab_of(&KEY, &json!({"languages": 1})).socket()), Some(CloseCode::Policy));
    table.tab().page("lobby");
}

#[test]
fn a_huge_message_is_never_taken() {
    let table = Table::start();
    let mut tab = table.tab();
    tab.act(&json!({"type": "set_name", "name": "n".repeat(3000)}));
    tab.until(|message| message["type"] == "taken");
    tab.act(&json!({"type": "set_name", "name": "n".repeat(5000)}));
    while let Ok(Message::Binary(sealed)) = tab.socket().read() {
        assert!(!tab.end.open(&sealed).contains(&json!({"type": "taken"})));
    }
}

#[test]
fn a_flood_of_messages_is_refused() {
    let table = Table::start();
    let mut tab = table.tab();
    for _ in 0..1000 {
        tab.say(&json!({"type": "beat"}));
    }
    assert_eq!(parting(tab.socket()), Some(CloseCode::Policy));
}

#[test]
fn a_tab_that_falls_silent_is_dropped_and_keeps_its_seat() {
    let table = Table::start();
    assert_eq!(parting(table.seated_tab().socket()), None);
    table.tab().page("lobby");
}

#[test]
fn a_browser_cannot_do_what_only_a_host_or_an_app_may() {
    let table = Table::start();
    let mut tab = table.seated_tab();
    let before = table.tab().page("lobby")["page"].take();
    for action in [
        json!({"type": "add_bot"}),
        json!({"type": "set_decks", "decks": deckhand_core::Decks::Two}),
        json!({"type": "lock", "locked": true}),
        json!({"type": "start_table"}),
        json!({"type": "open_join"}),
        json!({"type": "resume"}),
        json!({"type": "take_over"}),
        json!({"type": "open", "sheet": {"type": "rules"}}),
    ] {
        tab.act(&action);
    }
    let after = tab.until(|message| message["frame"]["screen"]["sheet"].is_object());
    assert_eq!(after["frame"]["screen"]["page"], before);
}

#[test]
fn the_port_is_opened_anew_after_a_suspension_and_tabs_stay() {
    let table = Table::start();
    let mut tab = table.seated_tab();
    table.device.report(PlatformEvent::Foreground);
    table.device.send(Action::AddBot);
    tab.until(|message| message["frame"]["screen"]["page"]["lobby"]["seats"][2].is_object());
    eventually(|| TcpStream::connect(table.address).is_ok() && table.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn closing_the_table_sends_a_last_frame_and_the_end() {
    let table = Table::start();
    let mut tab = table.seated_tab();
    table.device.send(Action::Leave);
    let mut last = Value::Null;
    tab.until(|message| {
        if message["type"] == "frame" {
            last = message["frame"]["screen"].clone();
        }
        message["type"] == "end"
    });
    assert!(last["page"]["home"].to_string().contains("closed"), "{last}");
    assert_eq!(parting(tab.socket()), Some(CloseCode::Normal));
}

#[test]
fn a_polled_line_leads_to_the_same_seat_and_hears_the_end() {
    let table = Table::start();
    drop(table.seated_tab());
    let mut tab = table.shake_hands(table.polled_line(1), &KEY, &table.hello());
    tab.page("lobby");
    // Asking for more keeps the line alive for longer than a silence may last.
    for _ in 0..4 {
        tab.until(|message| message["type"] == "beat");
    }
    table.device.send(Action::Leave);
    tab.until(|message| message["type"] == "end");
    assert_eq!(table.poll("POST /seat/1/hear", "").0, 410);
}

#[test]
fn polled_lines_have_the_limits_of_sockets() {
    let table = Table::start();
    let opened = (0..1000).take_while(|line| table.poll(&format!("POST /seat/{line}"), "").0 == 200).count();
    assert_eq!((opened, table.socket().err()), (12, Some(429)));
    assert_eq!(table.poll("POST /seat/0/say", &" ".repeat(66_000)).0, 413);
    assert_eq!(table.poll("POST /seat/0/say", &to_text(&[0; 5000])).0, 400);
    assert_eq!(table.poll("POST /seat/0/say", r#"{"type":"beat"}"#).0, 400);
    assert_eq!(table.poll("POST /seat/1/say", &"AAAA\n".repeat(1000)).0, 429);
    assert_eq!(table.poll("POST /seat/12/say", "").0, 410);
    assert_eq!(table.poll("POST /seat/line/say", "").0, 400);
    assert!(table.poll("POST /seat/1/hear", "").1.contains("welcome"));
    assert_eq!(table.poll("POST /seat/1/hear", "").0, 410);
    assert_eq!(table.poll("POST /seat/11", "").0, 409);
    // After the greeting it waits until the line, which never shakes hands, is dropped.
    assert!(table.poll("POST /seat/11/hear", "").1.contains("welcome"));
    assert_eq!(table.poll("POST /seat/11/hear", "").0, 410);
    eventually(|| table.socket().is_ok());
}
