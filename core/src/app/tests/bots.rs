//! Which level of bot sits down.

use super::room::Room;
use super::table::*;
use crate::BotLevel::{self, *};
use crate::FaceKind::*;
use crate::wire::Kind;
use crate::{Action, FaceKind};

/// A bot from the flag, and then one from the lobby.
fn levels(face: FaceKind, flag: Option<BotLevel>) -> Vec<BotLevel> {
    let mut room = Room::new(1);
    room.add("Ann", face, |config| (config.bots, config.bot_level) = (Some(1), flag));
    room.act(ANN, Action::StartTable);
    room.act(ANN, Action::AddBot);
    let seats = room.table(ANN).unwrap().roster().seats.iter();
    seats.filter_map(|member| if let Kind::Bot(level) = member.kind { Some(level) } else { None }).collect()
}

#[test]
fn the_lobby_adds_a_friendly_bot_and_the_flags_default_is_normal() {
    assert_eq!(levels(Android, None), [Normal, Friendly]);
    assert_eq!(levels(Terminal, None), [Normal, Friendly]);
    assert_eq!(levels(Script, None), [Normal, Normal]);
    assert_eq!(levels(Terminal, Some(Hard)), [Hard, Hard]);
}

/// With no ace, a Normal bot would always lie with the card that it needs last.
#[test]
fn a_friendly_bot_stands_in_for_a_person() {
    let kept = (0..8).map(|seed| {
        let mut room = game(&["2S 5S 9S KS 4S 8S", "2H 3H"]);
        room.app(ANN).session.table_mut().seed_games(seed);
        room.accept(ANN, "auto on");
        room.hand(ANN).iter().collect::<Vec<_>>()
    });
    assert!(kept.collect::<std::collections::BTreeSet<_>>().len() > 3);
}
