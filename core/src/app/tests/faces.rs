//! The creatures' faces and the face-off follow what the room has seen, and tell nothing sooner.

use std::collections::BTreeSet;

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::{Art, CreatureFace, Frame, Page};

const TICK_MS: u64 = 50;

/// Of Ann, Bo and Cy, as a watcher sees them.
fn faces(room: &mut Room) -> Vec<CreatureFace> {
    let face = |seat: crate::SeatChip| match seat.avatar.art {
        Art::Creature { face, .. } => face,
        art => panic!("{art} is no creature"),
    };
    room.table_page(DEV).seats.into_iter().map(face).collect()
}

#[test]
fn faces_follow_the_claim_the_call_and_the_verdict() {
    use CreatureFace::*;
    for (card, verdict) in [("AS", [Smug, Calm, Caught]), ("9S", [Caught, Calm, Smug])] {
        let mut room = game_of(Android, &["AS 9S", "2H 3H"], 4000);
        room.arrive("Dev", Android);
        assert_eq!(faces(&mut room), [Calm, Calm, Calm]);
        room.accept(ANN, &format!("play {card}"));
        assert_eq!(faces(&mut room), [Shifty, Calm, Calm]);
        room.accept(CY, "bull CLAIM");
        assert_eq!(faces(&mut room), [Shifty, Calm, Shouting]);
        room.run(2000);
        assert_eq!(faces(&mut room), verdict);
        room.kill(CY);
        room.run(30_000);
        assert_eq!(faces(&mut room), [verdict[0], Calm, Asleep]);
    }
}

/// What every phone and a table screen are given at each tick, from a play of `played` as 3s until the verdict.
/// The cards that have turned are taken out of the frames, and their ranks given beside them.
fn until_the_verdict(first: &str, played: &str) -> (Vec<Option<Frame>>, Vec<String>) {
    let mut room = game_of(Android, &["AS AH 4S 4H 5S", "2S 2H 6S 6H 5H", "3S 3H 3D 3C 9S 8S"], 4000);
    let watcher = room.arrive("Eli", Android);
    room.attach_screen();
    room.play_out(&[(ANN, &format!("play {first}")), (BO, "play 2S 2H 6S 6H")]);
    room.accept(CY, &format!("play {played}"));
    room.accept(BO, "bull CLAIM");
    let (mut frames, mut ranks) = (Vec::new(), Vec::new());
    loop {
        let now = room.now;
        let mut tick = Vec::from([ANN, BO, DEV, watcher].map(|id| room.app(id).take_frame(now)));
        tick.push(room.screen_frame());
        for frame in tick.iter_mut().flatten() {
            let Page::Playing { table } = &mut frame.screen.page else { panic!("the table has gone") };
            if table.stage.headline.text().starts_with("Cy ") {
                return (frames, ranks);
            }
            let turned = table.face_off.iter_mut().flat_map(|face_off| &mut face_off.cards);
            let rank = |card: &mut crate::ShownCard| {
                let face = card.face.take()?;
                (card.court, card.spoken) = (None, String::new());
                Some(face.rank)
            };
            ranks = turned.filter_map(rank).collect();
        }
        frames.extend(tick);
        room.run(TICK_MS);
    }
}

#[test]
fn a_face_off_looks_sounds_and_lasts_the_same_for_a_lie_and_turns_the_wrong_card_last() {
    for first in ["AS", "AS AH 4S 4H"] {
        for (truth, lie) in [("3S", "9S"), ("3S 3H", "9S 3H"), ("3S 3H 3D 3C", "3S 9S 3D 3C")] {
            let ((truth, _), (lie, ranks)) = (until_the_verdict(first, truth), until_the_verdict(first, lie));
            assert!(truth.iter().flatten().count() >= 5 * (ranks.len() + 1));
            assert_eq!(truth, lie);
            assert_eq!(ranks.iter().position(|rank| rank == "9"), Some(ranks.len() - 1));
        }
    }
}

/// In the order of the pack, a club that turned first would mean that no other true card was to come.
#[test]
fn the_first_card_to_turn_says_nothing_of_the_rest() {
    let mut room = lobby_of(Android, 3, 4000);
    let first_suit = |_| {
        room.accept(ANN, "start");
        room.stack(&["AS AC 5S", "2H 3H"]);
        room.accept(ANN, "play AS AC");
        room.accept(BO, "bull CLAIM");
        room.run(2000);
        let first = played_cards(&room.table_page(CY)).remove(0);
        room.accept(ANN, "end");
        first.face.unwrap().suit
    };
    assert_eq!(BTreeSet::from_iter((0..12).map(first_suit)).len(), 2);
}

/// Every frame of a table screen through a game in which Ann's unseen lie is `card`, to the end of its result.
fn screen_around_a_lie(card: &str, gloats: bool) -> Vec<Option<Frame>> {
    let mut room = game_of(Android, &[&format!("{card} 5S"), "2H 3H", "3D 6D"], 0);
    room.attach_screen();
    let lie = format!("play {card}");
    let plays = [(ANN, &*lie), (BO, "play 2H"), (CY, "play 3D"), (DEV, "play 4C"), (ANN, "play 5S")];
    let passes = [BO, CY, DEV].map(|id| (id, "pass CLAIM"));
    let lines = plays.into_iter().chain(passes).chain(gloats.then_some((ANN, "gloat")));
    lines.map(|line| (room.play_out(&[line]), room.screen_frame()).1).collect()
}

#[test]
fn a_table_screens_result_has_no_lie_before_its_player_shows_it() {
    let secret = screen_around_a_lie("9S", false);
    let last = &secret.last().unwrap().as_ref().unwrap().screen.page;
    assert!(matches!(last, Page::Outcome { result } if !result.awards.is_empty()));
    assert_eq!(secret, screen_around_a_lie("JD", false));
    assert_ne!(screen_around_a_lie("9S", true), screen_around_a_lie("JD", true));
}
