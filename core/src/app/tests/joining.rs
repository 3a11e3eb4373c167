use std::time::Duration;

use serde_json::json;

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::app::Input;
use crate::limits::{MESSAGE_BYTES, PENDING_HANDSHAKES, WATCHERS, WRONG_CODES};
use crate::session::Queueing;
use crate::session::{IoEvent, LinkId};
use crate::wire::{DeviceKey, Farewell, Greeting, PROTOCOL_VERSION};
use crate::{Action, Page, Report};

fn wrong(code: &str) -> String {
    format!("{:06}", code.parse::<u32>().unwrap() ^ 1)
}

fn refusal(room: &mut Room, name: &str, text: &str) -> (&'static str, String) {
    let (start, id) = (room.now, room.arrive_with(name, Script, text));
    assert!(room.now - start < Duration::from_secs(10));
    let [.., Report::Error { code, message }, Report::Ended { ok: false }] = &room.reports(id)[..] else {
        panic!("it joined")
    };
    (code, message.clone())
}

fn seats(room: &mut Room) -> usize {
    room.view(ANN)["seats"].as_array().unwrap().len()
}

#[test]
fn a_code_joins_however_it_is_typed() {
    let mut room = lobby(1);
    let code = room.code();
    let script = |zero: u32| {
        code.chars().map(|c| char::from_u32(zero + c.to_digit(10).unwrap()).unwrap()).collect::<String>()
    };
    let (left, right) = code.split_at(3);
    let typed = [
        format!("{left}-{right}"),
        format!(" {left} {right} "),
        script(0xFF10),
        script(0x660),
        code.replace('0', "O"),
    ];
    typed.iter().for_each(|text| _ = room.arrive_with("Bo", Script, text));
    assert_eq!(seats(&mut room), 6);
    assert_eq!(
        refusal(&mut room, "Cy", &code[..5]),
        ("bad_code", "A code has six digits, and this has 5.".to_owned())
    );
}

#[test]
fn each_failed_join_says_why_and_changes_nothing() {
    let mut room = lobby(2);
    let code = room.code();
    let other_tag = format!("{:06}", (code.parse::<u32>().unwrap() + 10_000) % 1_000_000);
    let before = room.view(ANN);
    assert_eq!(refusal(&mut room, "  ", &code).0, "bad_name");
    assert_eq!(refusal(&mut room, "Cy", "hello").0, "bad_code");
    assert_eq!(refusal(&mut room, "Cy", &other_tag).0, "no_table");
    assert_eq!(refusal(&mut room, "Cy", &wrong(&code)).0, "wrong_code");
    assert_eq!(room.view(ANN), before);

    room.accept(ANN, "lock");
    assert_eq!(refusal(&mut room, "Cy", &wrong(&code)).0, "wrong_code");
    assert_eq!(refusal(&mut room, "Cy", &code).0, "table_locked");
    room.accept(ANN, "unlock");
    (0..8).for_each(|_| room.accept(ANN, "addbot"));
    assert_eq!(refusal(&mut room, "Cy", &code).0, "table_full");
    assert_eq!(room.command(ANN, "addbot"), ["table_full"]);
}

#[test]
fn a_network_that_keeps_phones_apart_is_not_blamed_on_the_code() {
    let mut room = lobby(1);
    let code = room.code();
    room.net.no_unicast = true;
    let (error, message) = refusal(&mut room, "Bo", &code);
    assert!(error == "unreachable" && message.contains("hotspot") && message.contains("VPN"), "{message}");
    room.net.no_multicast = true;
    assert!(refusal(&mut room, "Bo", &code).1.contains("hotspot"));

    let alone = room.add("Cy", Script, |_| {});
    room.devices[alone].ip = None;
    room.move_to_island(alone, 1);
    room.join(alone, &code);
    assert!(room.complaints(alone)[0].1.contains("on no network"));
}

#[test]
fn without_multicast_the_link_works_and_so_does_the_code_of_a_hotspot() {
    let mut room = lobby(1);
    room.net.no_multicast = true;
    let link = room.view(ANN)["link"].as_str().unwrap().to_owned();
    room.arrive_with("Bo", Script, &link);
    let cy = room.add("Cy", Script, |_| {});
    room.devices[cy].gateways = room.devices[ANN].ip.into_iter().collect();
    room.join(cy, &room.code());
    assert_eq!(seats(&mut room), 3);
}

#[test]
fn a_host_with_no_network_plays_all_the_same() {
    let mut room = Room::new(1);
    room.add("Ann", Script, |config| config.bots = Some(2));
    room.devices[ANN].ip = None;
    room.act(ANN, Action::StartTable);
    room.accept(ANN, "start");
    assert_eq!((&room.view(ANN)["phase"], &room.view(ANN)["link"]), (&json!("playing"), &json!(null)));
}

#[test]
fn a_host_avoids_tags_in_use_and_a_guest_tries_each_table_with_its_tag() {
    let mut room = lobby(1);
    let mut tags = vec![room.code()[..2].to_owned()];
    for _ in 0..25 {
        let id = room.add("Bo", Script, |_| {});
        room.act(id, Action::StartTable);
        room.run(400);
        let tag = room.view(id)["code"].as_str().unwrap()[..2].to_owned();
        assert!(!tags.contains(&tag));
        tags.push(tag);
    }
    let others: Vec<u8> = (0..100).filter(|tag| format!("{tag:02}") != tags[0]).collect();
    room.app(BO).session.table_mut().choose_code(&others);
    room.input(BO, Input::Tick);
    for host in [ANN, BO] {
        let code = room.view(host)["code"].as_str().unwrap().to_owned();
        let guest = room.arrive_with("Cy", Script, &code);
        assert_eq!(room.view(guest)["code"], code);
    }
}

#[test]
fn guessing_shuts_the_code_but_not_the_link_or_the_seats() {
    let mut room = lobby(2);
    let code = room.code();
    for _ in 0..WRONG_CODES {
        assert_eq!(refusal(&mut room, "Eve", &wrong(&code)).0, "wrong_code");
    }
    assert_eq!(refusal(&mut room, "Cy", &code).0, "table_locked");
    let link = room.view(ANN)["link"].as_str().unwrap().to_owned();
    room.arrive_with("Cy", Script, &link);
    room.kill(BO);
    room.launch(BO);
    room.join(BO, &code);
    assert_eq!(room.view(BO)["you"], 1);
    room.accept(ANN, "newcode");
    assert_ne!(room.code(), code);
    room.arrive("Dev", Script);
    assert_eq!(seats(&mut room), 4);
}

#[test]
fn a_removed_device_is_told_and_stays_out_and_a_bot_plays_its_cards() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    room.accept(ANN, "remove 1");
    assert_eq!(room.errors(BO), ["removed"]);
    room.join(BO, &room.code());
    assert_eq!(room.errors(BO), ["removed"]);
    room.accept(ANN, "play AS");
    assert_eq!(room.view(ANN)["turn"], 2);
    room.accept(ANN, "end");
    assert_eq!(seats(&mut room), 2);
}

#[test]
fn a_second_sam_gets_a_name_of_its_own_and_none_of_the_first_ones_cards() {
    let mut room = lobby(2);
    let sam = room.arrive("Sam", Script);
    let twin = room.arrive("sam", Script);
    assert_eq!(room.view(ANN)["seats"][twin]["name"], "sam 2");
    room.accept(ANN, "start");
    room.kill(sam);
    room.run(3000);
    let impostor = room.arrive("Sam", Script);
    let view = room.view(impostor);
    assert_eq!(
        (&view["you"], &view["hand"], &view["watchers"]),
        (&json!(null), &json!([]), &json!(["Sam 3"]))
    );
    assert_eq!(view["seats"][sam]["present"], false);
}

#[test]
fn a_latecomer_watches_and_is_dealt_in_next_even_in_a_bots_place() {
    let mut room = lobby(2);
    (0..8).for_each(|_| room.accept(ANN, "addbot"));
    room.accept(ANN, "start");
    let late = room.arrive("Cy", Script);
    assert_eq!(room.command(late, "play AS"), ["not_allowed"]);
    room.accept(ANN, "end");
    room.accept(ANN, "start");
    assert_eq!((room.view(late)["you"].clone(), seats(&mut room)), (json!(9), 10));
    assert!(!room.hand(late).is_empty());
}

#[test]
fn watchers_are_limited() {
    let mut room = game(&["AS", "2S"]);
    (0..WATCHERS).for_each(|_| _ = room.arrive("Sam", Script));
    let code = room.code();
    assert_eq!(refusal(&mut room, "Sam", &code).0, "table_full");
}

#[test]
fn the_lobby_is_the_hosts_to_arrange_and_everyones_to_see() {
    let mut room = lobby(2);
    assert_eq!(room.command(ANN, "start"), ["too_few_players"]);
    for line in ["addbot hard", "move 2 0", "decks 2", "hold 8"] {
        assert_eq!(room.command(BO, line), ["not_allowed"]);
        room.accept(ANN, line);
    }
    let view = room.view(BO);
    assert_eq!(
        view["options"],
        json!({"decks": "2", "hold": 8.0, "locked": false, "rules": "standard", "deal": "all", "match": 0, "series": 0})
    );
    assert_eq!((&view["seats"][0]["bot"], &view["host"], &view["you"]), (&json!(true), &json!(1), &json!(2)));
    room.accept(BO, "sitout on");
    assert_eq!(room.view(BO)["you"], json!(null));
    room.accept(BO, "sitout off");
    room.accept(ANN, "start");
    assert!(room.hand(BO).len() >= 34);
}

#[test]
fn garbled_and_oversized_messages_cost_only_their_senders_link() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    let before = room.view(ANN);
    for message in [vec![0xFF; 40], vec![0x82, 0x07], vec![0; MESSAGE_BYTES + 1]] {
        let link = room.links(BO, ANN)[0];
        room.send(BO, link, message, Queueing::AfterView);
        room.run(3);
        assert!(room.is_online(CY) && !room.is_online(BO) || room.links(BO, ANN) != [link]);
        room.run(1000);
        assert_eq!(room.view(ANN), before);
    }
}

#[test]
fn a_flood_of_requests_is_refused_and_the_others_notice_nothing() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    (0..150).for_each(|_| room.say(BO, "bull 999"));
    room.run(10);
    let complaints = room.complaints(BO);
    assert_eq!(complaints.len(), 150);
    assert!(complaints[149].1.starts_with("Too many requests"));
    room.accept(ANN, "play AS");
    room.accept(CY, "bull CLAIM");
}

#[test]
fn stalled_strangers_are_limited_and_never_keep_a_player_out() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    for number in 0..=255 {
        let (link, address) =
            (LinkId::Accepted(1_000_000 + u64::from(number)), ([10, 9, 9, number], 1).into());
        room.input(
            ANN,
            Input::Io(IoEvent::LinkUp { link, peer: DeviceKey([number; 32]), address, binding: [0; 32] }),
        );
    }
    assert_eq!(room.app(ANN).session.links(), PENDING_HANDSHAKES + 2);
    room.kill(BO);
    room.resume(BO);
    room.within(100, |room| room.is_online(BO));
    room.run(8000);
    assert_eq!(room.app(ANN).session.links(), 2);
}

#[test]
fn the_keypad_lists_tables_nearby_and_joins_on_the_sixth_digit() {
    let mut room = lobby(1);
    let (code, bo) = (room.code(), room.add("Bo", Android, |_| {}));
    room.tap(bo, "join");
    room.run(100);
    let Page::Join { join } = room.screen(bo).page else { panic!() };
    assert_eq!(join.nearby[0].label, "Ann’s table");
    room.tap(bo, &join.nearby[0].id);
    room.tap(bo, "submit");
    let Page::Join { join } = room.screen(bo).page else { panic!() };
    assert_eq!(join.status.unwrap(), "A code has six digits, and this has 2.");
    code[2..].chars().for_each(|digit| room.tap(bo, &format!("key-{digit}")));
    room.run(100);
    assert!(matches!(room.screen(bo).page, Page::Lobby { .. }));
}

#[test]
fn proofs_that_are_abandoned_halfway_do_not_pile_up() {
    use crate::wire::{Entrance, Exchange, Message, Name, Pairing, Proof, Side, encode};
    let mut room = lobby(1);
    let (_, opening) = Exchange::start(Side::Guest, b"guess", &[0; 32], &mut room.rng);
    let proof = Some(Proof { tag: None, opening });
    let enter = Message::Pairing(Pairing::Enter(Entrance {
        table: None,
        name: Name::fixed("Eve"),
        addresses: Vec::new(),
        proof,
    }));
    for number in 0..5 {
        let (link, address) = (LinkId::Accepted(number), ([10, 9, 9, 9], 1).into());
        room.input(
            ANN,
            Input::Io(IoEvent::LinkUp { link, peer: DeviceKey([1; 32]), address, binding: [0; 32] }),
        );
        for message in
            [&Message::Hello(Greeting::new(PROTOCOL_VERSION)), &enter, &Message::Farewell(Farewell::Garbled)]
        {
            room.input(ANN, Input::Io(IoEvent::Received { link, message: encode(message) }));
        }
    }
    assert_eq!(room.app(ANN).session.pairings(), 1);
}

#[test]
fn the_qr_code_follows_the_link() {
    let mut room = lobby_of(Android, 1, 0);
    let invitation = |room: &mut Room| match room.screen(ANN).page {
        Page::Lobby { lobby } => lobby.invitation.unwrap(),
        page => panic!("not in the lobby: {page:?}"),
    };
    let before = invitation(&mut room);
    room.change_address(ANN);
    room.run(10);
    let after = invitation(&mut room);
    assert_ne!(after.link, before.link);
    assert_ne!(after.qr.unwrap().modules, before.qr.unwrap().modules);
}

#[test]
fn a_guest_takes_no_roster_of_a_game_alone() {
    use crate::wire::{Message, Mode, Roster, ToPlayer, encode};
    let mut room = lobby(2);
    let roster = Roster { mode: Mode::Practice, ..room.table(ANN).unwrap().roster().clone() };
    let link = room.links(ANN, BO)[0];
    room.send(ANN, link, encode(&Message::from(ToPlayer::Roster(Box::new(roster)))), Queueing::AfterView);
    room.run(1000);
    assert!(room.is_online(BO) && room.links(ANN, BO) != [link]);
}
