//! The replay after a game alone.

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::{Action, BotLevel, DealSize, Passage, RuleSet, SheetId};

fn replay(room: &mut Room) -> Option<Vec<Passage>> {
    room.act(ANN, Action::Open { sheet: SheetId::Replay });
    let sheet = room.screen(ANN).sheet;
    room.act(ANN, Action::CloseSheet);
    sheet.map(|sheet| sheet.passages)
}

fn restart(room: &mut Room) {
    room.kill(ANN);
    room.launch(ANN);
    room.act(ANN, Action::Resume);
}

#[test]
fn a_loss_shows_its_costliest_moment_the_liars_and_every_card_also_after_a_restart() {
    let mut room = Room::new(1);
    room.add("Ann", Android, |config| config.hold_ms = Some(0));
    room.act(ANN, Action::PlayRival { rung: 0 });
    room.stack(&["5S 6S", "9H", "3S 3H"]);
    room.accept(ANN, "play 5S");
    assert_eq!(replay(&mut room), None, "not while the game goes on");
    restart(&mut room);
    room.accept(ANN, "pass CLAIM");
    restart(&mut room);

    let opener = room.result_page(ANN).awards.remove(0);
    assert_eq!((opener.spoken.as_str(), opener.opens), ("Replay, What cost you most", true));
    let passages = replay(&mut room).unwrap();
    assert!(passages[0].paragraphs[0].starts_with("You let Gull go out on a lie"));
    let lines =
        Vec::from_iter(passages.iter().flat_map(|passage| &passage.lines).map(|line| line.spoken.as_str()));
    assert_eq!(
        lines,
        [
            "You, 1 lie in 1 play",
            "Gull, 1 lie in 1 play",
            "Skua, 0 lies in 0 plays",
            "Pip, 0 lies in 0 plays",
            "You said “one ace”: 5 of spades. A lie, and nobody called it.",
            "Gull said “one 2”: 9 of hearts. A lie, and nobody called it.",
        ]
    );
    room.tap(ANN, "rematch");
    assert_eq!(replay(&mut room), None);
}

#[test]
fn under_every_set_of_rules_it_has_each_play_of_the_game() {
    for (seed, rules) in (0..).zip(RuleSet::ALL) {
        for deal in DealSize::ALL {
            let mut room = Room::new(seed);
            room.add("Ann", Android, |config| config.hold_ms = Some(0));
            room.act(ANN, Action::SetFreePlay { level: BotLevel::Normal, seats: 4, rules, deal });
            room.act(ANN, Action::FreePlay);
            room.say(ANN, "auto on");
            room.within(60_000, |room| room.view(ANN)["phase"] == "over");
            let plays = room.player(ANN).unwrap().situation().open().unwrap().plays as usize;
            let passages = replay(&mut room).unwrap();
            let shown =
                passages.iter().flat_map(|passage| &passage.lines).filter(|line| !line.cards.is_empty());
            assert_eq!(shown.count(), plays, "{rules:?}, {deal:?}");
            assert!(
                passages[0].paragraphs[0].contains("no clear mistake"),
                "a stand-in's moves are not judged"
            );
        }
    }
}

#[test]
fn a_game_in_company_has_none() {
    let mut room = game_of(Android, &["AS", "2S"], 0);
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM")]);
    assert!(room.result_page(ANN).awards.iter().all(|line| !line.opens));
    assert_eq!(replay(&mut room), None);
}

#[test]
fn passing_on_a_last_play_that_was_true_cost_nothing() {
    let mut room = Room::new(1);
    room.add("Ann", Android, |config| config.hold_ms = Some(0));
    room.act(ANN, Action::PlayRival { rung: 0 });
    room.stack(&["5S 6S", "2H", "3S 3H"]);
    ["play 5S", "pass CLAIM"].into_iter().for_each(|line| room.accept(ANN, line));
    assert!(replay(&mut room).unwrap()[0].paragraphs[0].contains("no clear mistake"));
}

#[test]
fn the_last_game_of_a_series_alone_has_one_too() {
    let mut room = Room::new(1);
    room.add("Ann", Android, |config| (config.hold_ms, config.series_games) = (Some(0), Some(1)));
    room.act(ANN, Action::Practice);
    room.say(ANN, "auto on");
    room.within(60_000, |room| room.view(ANN)["phase"] == "over");
    let result = room.result_page(ANN);
    assert!(!result.podium.is_empty() && result.awards.last().unwrap().opens);
}
