//! Creatures.

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::*;
use crate::session::BrowserKey;
use crate::wire::Creature;
use crate::{Action, Art, CreatureFace, Page, SeatChip, SheetId};

fn creatures(room: &mut Room, id: Id) -> Vec<Art> {
    let Page::Lobby { lobby } = room.screen(id).page else { panic!() };
    lobby.seats.into_iter().map(|line| line.avatar.unwrap().art).collect()
}

fn calm(name: &str) -> Art {
    Art::of(Creature::named(name).unwrap(), CreatureFace::Calm)
}

#[test]
fn everyone_gets_a_creature_of_their_own_however_many_have_come_and_gone() {
    let mut room = lobby_of(Android, 3, 0);
    for round in 0..30 {
        room.accept(ANN, if round < 7 || round % 2 == 0 { "addbot" } else { "remove 5" });
        let worn = creatures(&mut room, BO);
        assert_eq!(worn.iter().collect::<std::collections::HashSet<_>>().len(), worn.len(), "{worn:?}");
    }
}

#[test]
fn a_chosen_creature_is_remembered_and_comes_before_one_that_was_given() {
    let mut room = lobby_of(Android, 3, 0);
    room.act(CY, Action::Open { sheet: SheetId::Creature });
    room.tap(CY, "creature-crab");
    assert_eq!(creatures(&mut room, ANN), [calm("octopus"), calm("whale"), calm("crab")]);
    room.act(BO, Action::Open { sheet: SheetId::Creature });
    assert!(!control(&room.screen(BO), "creature-crab").unwrap().enabled);
    room.act(CY, Action::Leave);
    room.run(100);
    room.kill(CY);
    room.launch(CY);
    room.join(CY, &room.code());
    assert_eq!(creatures(&mut room, ANN)[2], calm("crab"));
}

#[test]
fn a_browser_keeps_its_creature_among_its_choices_and_is_told_this_tables_rules() {
    let mut room = lobby_of(Android, 1, 1500);
    room.open_page(1, true);
    room.click(1, Action::Open { sheet: SheetId::Rules });
    assert!(serde_json::to_string(&room.page(1).sheet).unwrap().contains("1.5 seconds"));
    room.click(1, Action::SetCreature { creature: 4 });
    room.ask_in(1, true);
    assert_eq!(room.screen(ANN).prompt.unwrap().title, "Let Web in?");
    room.accept(ANN, "yes");
    assert_eq!(creatures(&mut room, ANN), [calm("octopus"), calm("shark")]);
    room.click(1, Action::AskToLeave);
    let now = room.now;
    let frame = room.app(ANN).take_browser_frame(now, BrowserKey([1; 32])).unwrap();
    assert!(
        frame.choices.contains(&Action::SetCreature { creature: 4 })
            && !frame.screen.prompt.unwrap().body.contains("code")
    );
}

#[test]
fn a_chosen_creature_is_worn_in_every_game_alone_unless_it_is_the_rivals() {
    let art = |seat: &SeatChip| seat.avatar.art;
    let worn = |name: &str, way_in: Action| {
        let mut room = Room::new(1);
        let ann = room.add("Ann", Android, |_| {});
        room.act(ann, Action::SetCreature { creature: Creature::named(name).unwrap().number() });
        room.act(ann, way_in);
        assert!(room.screen(ann).banner.is_none_or(|banner| banner.text.starts_with("A clue")));
        let (own, others): (Vec<_>, Vec<_>) =
            room.table_page(ann).seats.into_iter().partition(|seat| seat.you);
        assert!(others.iter().all(|seat| art(seat) != art(&own[0])));
        art(&own[0])
    };
    for way_in in [Action::Practice, Action::FreePlay, Action::Learn, Action::PlayRival { rung: 0 }] {
        assert_eq!(worn("turtle", way_in), calm("turtle"));
    }
    assert_eq!(worn("bird", Action::PlayRival { rung: 0 }), calm("octopus"));
}

#[test]
fn a_bots_name_goes_with_its_creature_whoever_takes_the_one_that_it_had() {
    let bots = |room: &mut Room| {
        let Page::Lobby { lobby } = room.screen(ANN).page else { panic!() };
        let names = lobby.seats.into_iter().map(|line| line.label.replace(['\u{2068}', '\u{2069}'], ""));
        Vec::from_iter(names.zip(creatures(room, ANN)).skip(2).map(|(name, art)| format!("{name} {art}")))
    };
    let mut room = lobby_of(Android, 2, 0);
    room.accept(ANN, "addbot");
    room.accept(ANN, "addbot");
    assert_eq!(bots(&mut room), ["Scampi shrimp-calm", "Fugu pufferfish-calm"]);
    room.act(BO, Action::Open { sheet: SheetId::Creature });
    room.tap(BO, "creature-shrimp");
    assert_eq!(bots(&mut room), ["Crabo crab-calm", "Fugu pufferfish-calm"]);
}
