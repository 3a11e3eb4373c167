use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::app::Input;
use crate::rules::{Rules, Seat};
use crate::wire::{Message, ToPlayer, decode};
use crate::{Action, Cue, Frame, Page, SheetId, Sound, StageKind};

fn play_any(room: &mut Room, id: usize, count: usize) {
    let cards: Vec<String> = room.hand(id).iter().take(count).map(|card| card.to_string()).collect();
    room.accept(id, &format!("play {}", cards.join(" ")));
}

/// All that Cy and a latecomer are sent, with the cards that Cy may not see reshuffled before each step.
fn bytes_heard(rules: Rules, players: usize, shuffle_seed: u64) -> (Vec<Vec<Vec<u8>>>, crate::rules::Cards) {
    let mut rng = ChaCha8Rng::seed_from_u64(shuffle_seed);
    let mut room = lobby_of(Script, players, 500);
    room.devices[CY].heard = Some(Vec::new());
    for line in [&format!("rules {}", rules.set.name()), &format!("deal {}", rules.deal.name()), "start"] {
        room.accept(ANN, line);
    }
    let mut shuffle = |room: &mut Room| {
        room.swap_game(|game| game.reshuffled_for(Some(Seat::at(CY)), &mut rng));
        room.run(600);
    };
    for turn in 0..2 * players {
        shuffle(&mut room);
        let id = room.view(ANN)["turn"].as_u64().unwrap() as usize;
        if turn % 3 != 0 && room.can(id, "skip") {
            room.accept(id, "skip");
        } else {
            let most = (room.hand(id).len() - 1) / 2;
            play_any(&mut room, id, (1 + turn % 3).min(most).max(1));
        }
    }
    shuffle(&mut room);
    let late = room.add("Zed", Script, |_| {});
    room.devices[late].heard = Some(Vec::new());
    room.join(late, &room.code());
    room.kill(CY);
    shuffle(&mut room);
    room.resume(CY);
    room.run(1000);
    let anns_hand = room.hand(ANN);
    room.accept(ANN, "end");
    room.accept(ANN, "start");
    ([CY, late].map(|id| room.devices[id].heard.take().unwrap()).into(), anns_hand)
}

#[test]
fn a_seat_is_sent_the_same_bytes_whatever_it_may_not_see() {
    for (rules, players) in Rules::every().flat_map(|rules| [3, 6, 10].map(|players| (rules, players))) {
        let ((one, hand), (other, other_hand)) =
            (bytes_heard(rules, players, 1), bytes_heard(rules, players, 2));
        assert_ne!(hand, other_hand, "the games must differ");
        assert!(one[0].len() > 6 * players && one[1].len() > 4);
        assert_eq!(one, other);
    }
}

/// What Cy hears and sees, moment by moment, when Ann plays `card` as an ace after it was once revealed.
fn second_play_of(card: &str) -> (Vec<Vec<u8>>, Vec<Frame>) {
    let mut room = game_of(Android, &["9S 4S 5S 6S", "2H 3H 7H"], 4000);
    for (id, line) in [(ANN, "play 9S"), (CY, "bull CLAIM"), (BO, "play 2H"), (CY, "play 3S")] {
        room.accept(id, line);
        room.run(5000);
    }
    room.devices[CY].heard = Some(Vec::new());
    room.input(ANN, Input::Line(format!("play {card}")));
    let frames = (0..60).map(|_| (room.run(100), room.frame(CY)).1).collect();
    (room.devices[CY].heard.take().unwrap(), frames)
}

#[test]
fn a_lie_with_a_card_once_revealed_looks_sounds_and_lasts_like_the_truth() {
    let (truth, lie) = (second_play_of("4S"), second_play_of("9S"));
    assert!(!truth.0.is_empty() && truth.1.iter().any(|frame| !frame.cues.is_empty()));
    assert_eq!(truth, lie);
}

#[test]
fn the_liars_own_phone_gives_nothing_away() {
    let own_phone = |card| {
        let mut room = game_of(Android, &["AS 9S 5S", "2H 3H"], 4000);
        room.pick(ANN, card);
        let picking = room.table_page(ANN);
        room.tap(ANN, "play");
        let (cues, played) = (room.frame(ANN).cues, room.table_page(ANN));
        (picking.stage, picking.play, picking.tray.hint, cues, played.stage)
    };
    assert_eq!(own_phone("AS"), own_phone("9S"));
}

/// What `viewer` is shown from a last call until just before its card turns.
fn before_the_turn(rules: &str, is_lie: bool, viewer: usize) -> Vec<Frame> {
    let mut room = game_after(rules, Android, &[if is_lie { "9S" } else { "AS" }, "2H 3H", "4D 5D"], 4000);
    room.pick(BO, "2H");
    room.accept(ANN, if is_lie { "play 9S" } else { "play AS" });
    room.accept(CY, "bull CLAIM");
    let sheets =
        [Action::Open { sheet: SheetId::Story }, Action::Open { sheet: SheetId::Menu }, Action::CloseSheet];
    let look = |action| {
        room.act(viewer, action);
        room.run(100);
        room.frame(viewer)
    };
    sheets.map(look).into()
}

#[test]
fn nothing_on_any_screen_tells_the_verdict_of_a_last_call_before_the_cards_turn() {
    for (rules, viewer) in ["match 1", "series 1", "series 2", "rules neighbours", "rules rounds"]
        .into_iter()
        .flat_map(|rules| [ANN, BO, CY].map(|id| (rules, id)))
    {
        let (truth, lie) = (before_the_turn(rules, false, viewer), before_the_turn(rules, true, viewer));
        assert!(
            matches!(&truth[2].screen.page, Page::Playing { table } if table.stage.kind == StageKind::Reveal)
        );
        assert_eq!(truth, lie, "{rules}, {viewer}");
    }
}

#[test]
fn a_wrong_card_has_no_colour_or_sound_of_its_own_until_the_verdict() {
    let mut room = game_of(Android, &["9S 8S 2S", "2H 3H"], 4000);
    room.accept(ANN, "play 9S 8S");
    room.accept(CY, "bull CLAIM");
    let moments = Vec::from_iter((0..20).map(|_| {
        room.run(100);
        let frame = room.frame(BO);
        let Page::Playing { table } = frame.screen.page else { panic!() };
        let is_told = table.stage.mood.is_some() || played_cards(&table).iter().any(|card| card.wrong);
        let is_heard = frame.cues.contains(&Cue::Hear { sound: Sound::Caught });
        assert_eq!(is_heard, frame.cues.iter().any(|cue| matches!(cue, Cue::Rhythm { .. })));
        (table.stage.headline.text() == "Ann was lying", is_told, is_heard)
    }));
    assert!(moments.iter().all(|&(is_verdict, is_told, _)| is_verdict == is_told));
    assert_eq!(
        moments.iter().position(|moment| moment.0),
        Some(moments.iter().position(|moment| moment.2).unwrap())
    );
}

/// All that Bo is sent through a game in which Ann's unseen lie is `card`.
fn heard_around_a_lie(card: &str, gloats: bool) -> Vec<Vec<u8>> {
    let mut room = game(&[&format!("{card} 5S"), "2H 3H", "3D 6D"]);
    room.devices[BO].heard = Some(Vec::new());
    let lie = format!("play {card}");
    room.play_out(&[(ANN, &lie), (BO, "play 2H"), (CY, "play 3D"), (DEV, "play 4C"), (ANN, "play 5S")]);
    room.play_out(&[BO, CY, DEV].map(|id| (id, "pass CLAIM")));
    room.kill(BO);
    room.resume(BO);
    room.run(1000);
    room.play_out(&Vec::from_iter(gloats.then_some((ANN, "gloat"))));
    room.devices[BO].heard.take().unwrap()
}

#[test]
fn neither_the_story_nor_the_result_carries_a_lie_before_its_player_shows_it() {
    let secret = heard_around_a_lie("9S", false);
    assert!(secret.iter().any(|bytes| matches!(decode(bytes), Ok(Message::ToPlayer(ToPlayer::Story(..))))));
    assert_eq!(secret, heard_around_a_lie("JD", false));
    assert_ne!(heard_around_a_lie("9S", true), heard_around_a_lie("JD", true));
}

/// All that Cy is sent through a series of two games. Ann lands two lies in each, and Bo one or none.
fn heard_through_a_series(bos_card: &str) -> Vec<Vec<u8>> {
    let mut room = lobby(3);
    room.accept(ANN, "series 2");
    room.devices[CY].heard = Some(Vec::new());
    for _ in 0..2 {
        room.deal(&["9S 8S", "2H KH 5H"]);
        let bos_play = format!("play {bos_card}");
        room.play_out(&[(ANN, "play 9S"), (BO, &bos_play), (CY, "play 3S"), (ANN, "play 8S")]);
        room.play_out(&[BO, CY].map(|id| (id, "pass CLAIM")));
    }
    assert_eq!(room.view(CY)["series_winners"], serde_json::json!([0]));
    room.devices[CY].heard.take().unwrap()
}

#[test]
fn neither_totals_nor_awards_tell_of_a_lie_that_no_result_has_told() {
    assert_eq!(heard_through_a_series("2H"), heard_through_a_series("KH"));
}
