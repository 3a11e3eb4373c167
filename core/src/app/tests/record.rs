//! The record and the scores agree with what happened, whatever a device missed.

use serde_json::json;

use super::room::{Id, Room};
use super::table::*;
use crate::Action;
use crate::FaceKind::{Android, Script};
use crate::app::Input;
use crate::limits::FORMER_MEMBERS;
use crate::session::{IoEvent, Stored};
use crate::ui::PlayerRecord;

impl Room {
    /// As the disk has it.
    pub fn record(&self, id: Id) -> PlayerRecord {
        PlayerRecord::open(self.devices[id].record.clone()).unwrap()
    }

    fn games_and_wins(&self, id: Id) -> (u32, u32) {
        (self.record(id).games, self.record(id).wins)
    }

    fn sleep(&mut self, id: Id) {
        self.suspend(id);
        self.run(3000);
    }

    fn wake_up(&mut self, id: Id) {
        self.wake(id);
        self.run(5000);
    }

    fn rejoin(&mut self, id: Id) {
        self.join(id, &self.code());
    }
}

fn phones() -> Room {
    lobby_of(Android, 3, 0)
}

/// Bo lays his last card, and his phone is locked before Cy's call gives him the game.
fn won_asleep() -> Room {
    let mut room = phones();
    room.deal(&["AS 6S", "2S"]);
    room.play_out(&[(ANN, "play AS"), (BO, "play 2S")]);
    room.sleep(BO);
    room.accept(CY, "bull CLAIM");
    room
}

#[test]
fn a_win_counts_though_the_phone_was_locked_until_the_next_deal() {
    let mut room = won_asleep();
    room.accept(ANN, "rematch");
    room.wake_up(BO);
    assert_eq!([ANN, BO].map(|id| room.games_and_wins(id)), [(1, 0), (1, 1)]);
}

#[test]
fn a_win_counts_though_the_phone_was_locked_until_the_table_closed() {
    let mut room = won_asleep();
    room.act(ANN, Action::Leave);
    room.wake_up(BO);
    assert!(room.is_idle(BO));
    assert_eq!(room.games_and_wins(BO), (1, 1));
}

#[test]
fn a_win_counts_though_the_place_was_freed_and_the_host_changed_meanwhile() {
    let mut room = won_asleep();
    room.play_out(&[(ANN, "end"), (ANN, "drop 1"), (ANN, "handover 1")]);
    room.wake_up(BO);
    assert_eq!((room.games_and_wins(BO), room.view(BO)["wins"].clone()), ((1, 1), json!([0, 0, 1])));
}

#[test]
fn games_that_were_slept_through_make_the_right_streak() {
    let mut room = phones();
    room.let_win(BO);
    room.sleep(BO);
    for hands in [["AS 6S", "2S"], ["AS 6S", "2S"], ["AS", "2S"], ["AS 6S", "2S"]] {
        room.deal(&hands);
        room.play_out(&[(ANN, "standin 1"), (ANN, "play AS")]);
        room.play_out(&[(CY, "bull CLAIM")]);
    }
    room.wake_up(BO);
    let record = room.record(BO);
    assert_eq!((record.games, record.wins, record.streak, record.best_streak), (5, 4, 1, 3));
}

#[test]
fn a_game_counts_once_however_many_tables_come_between() {
    let mut room = phones();
    room.let_win(BO);
    room.act(BO, Action::Leave);
    room.devices[BO].config.hold_ms = Some(0);
    room.kill(BO);
    room.launch(BO);
    for _ in 0..8 {
        room.act(BO, Action::Practice);
        room.say(BO, "auto on");
        room.within(10_000, |room| room.view(BO)["phase"] == "over");
        room.act(BO, Action::Leave);
    }
    room.rejoin(BO);
    assert_eq!(room.record(BO).games, 9);
}

#[test]
fn a_win_that_is_undone_leaves_the_record() {
    let mut room = phones();
    room.let_win(BO);
    room.deal(&["AS 6S", "2S"]);
    room.play_out(&[(ANN, "play AS"), (BO, "play 2S")]);
    room.run(2000);
    room.accept(CY, "bull CLAIM");
    assert_eq!((room.games_and_wins(BO), room.record(BO).best_streak), ((2, 2), 2));
    room.cut_power(ANN);
    room.resume(ANN);
    room.run(5000);
    assert_eq!(room.view(BO)["phase"], "last_call");
    assert_eq!((room.games_and_wins(BO), room.record(BO).best_streak), ((1, 1), 1));
}

#[test]
fn a_game_at_a_table_whose_takeover_is_overruled_leaves_the_record() {
    let mut room = lobby(2);
    room.move_to_island(BO, 1);
    ["Cy", "Dev"].into_iter().for_each(|name| _ = room.arrive(name, Script));
    room.run(33_000);
    room.offer(BO);
    ["addbot", "start", "standin 0", "auto on"].into_iter().for_each(|line| room.accept(BO, line));
    room.within(10_000, |room| room.view(BO)["phase"] == "over");
    assert_eq!(room.record(BO).games, 1);
    room.move_to_island(BO, 0);
    room.within(20_000, |room| room.table(BO).is_none() && room.is_online(BO));
    let PlayerRecord { games, wins, best_streak, lies_landed, right_calls, .. } = room.record(BO);
    assert_eq!([games, wins, best_streak, lies_landed, right_calls], [0; 5]);
}

#[test]
fn a_record_of_format_1_goes_on_from_its_figures_and_its_streak() {
    let mut room = phones();
    room.kill(BO);
    let older = (1, (9, 7, 2, 3, 19, 15, 1, [(77, 4)]));
    room.devices[BO].record = Stored::Snapshot(crate::wire::encode(&older));
    room.resume(BO);
    room.run(1000);
    (0..2).for_each(|_| room.let_win(BO));
    let PlayerRecord { games, wins, streak, best_streak, lies_landed, right_calls, beaten, .. } =
        room.record(BO);
    assert_eq!(
        [games, wins, streak, best_streak, lies_landed, right_calls, beaten.into()],
        [11, 9, 4, 4, 19, 15, 1]
    );
}

#[test]
fn a_device_that_the_table_has_forgotten_keeps_its_record() {
    let mut room = lobby(3);
    room.let_win(BO);
    room.play_out(&[(ANN, "end")]);
    room.accept(BO, "quit");
    for _ in 0..FORMER_MEMBERS {
        let guest = room.arrive("Dev", Script);
        room.deal(&["AS", "2S"]);
        room.play_out(&[(ANN, "play AS"), (CY, "bull CLAIM"), (ANN, "end")]);
        room.accept(guest, "quit");
    }
    room.rejoin(BO);
    room.accept(ANN, "move 2 1");
    assert_eq!((room.games_and_wins(BO), room.view(BO)["wins"][1].clone()), ((1, 1), json!(0)));
    room.let_win(BO);
    assert_eq!(room.games_and_wins(BO), (2, 2));
}

#[test]
fn a_script_keeps_a_record_too() {
    let mut room = lobby(3);
    room.deal(&["9S 4S", "2H 3H"]);
    room.play_out(&[(ANN, "play 9S"), (BO, "play 2H"), (CY, "play KS"), (ANN, "play 4S")]);
    room.play_out(&[(BO, "bull CLAIM")]);
    room.deal(&["9S 4S", "2H"]);
    room.play_out(&[(ANN, "play 9S"), (BO, "bull CLAIM"), (BO, "play 2H"), (CY, "bull CLAIM")]);
    let figures =
        [ANN, BO, CY].map(|id| room.record(id)).map(|it| [it.games, it.wins, it.lies_landed, it.right_calls]);
    assert_eq!(figures, [[2, 1, 1, 0], [2, 1, 0, 1], [2, 0, 1, 0]]);
}

#[test]
fn a_game_that_was_left_is_not_in_the_record_and_a_place_brings_no_record_with_it() {
    let mut room = phones();
    room.let_win(BO);
    room.deal(&["AS", "2S 3S"]);
    room.act(BO, Action::Leave);
    room.run(100);
    room.play_out(&[(ANN, "play AS"), (CY, "bull CLAIM")]);
    room.rejoin(BO);
    assert_eq!(room.games_and_wins(BO), (1, 1));

    room.sleep(BO);
    let spare = room.arrive("Bo", Android);
    room.play_out(&[(spare, "claim 1"), (ANN, "yes")]);
    room.wake_up(BO);
    assert_eq!([BO, spare].map(|id| room.games_and_wins(id)), [(1, 1), (0, 0)]);
    assert_eq!(room.view(spare)["wins"][1], 1);
}

#[test]
fn a_guest_is_warned_of_a_full_disk() {
    let mut room = lobby(3);
    room.input(BO, Input::Io(IoEvent::Saving { works: false }));
    assert_eq!(room.errors(BO), ["bad_save"]);
    room.accept(ANN, "handover 1");
    assert_eq!(room.errors(BO), ["bad_save"], "the whole table is now at stake");
    let dev = room.add("Dev", Script, |_| {});
    room.input(dev, Input::Io(IoEvent::Saving { works: false }));
    room.rejoin(dev);
    assert_eq!(room.errors(dev), ["bad_save"]);
}

#[test]
fn a_score_waits_for_whoever_leaves_between_games_until_its_match_is_over() {
    for (contest, field, score) in [("match 3", "points", 2), ("series 3", "scores", 6)] {
        let mut room = lobby(3);
        room.accept(ANN, contest);
        (0..2).for_each(|_| room.let_win(BO));
        let mut away_during = |lines: &[&str]| {
            room.accept(BO, "quit");
            lines.iter().for_each(|line| room.accept(ANN, line));
            room.rejoin(BO);
            room.accept(ANN, "move 2 1");
            json!([room.view(BO)["wins"][1], room.view(BO)[field][1]])
        };
        assert_eq!(away_during(&["end"]), json!([2, score]));
        assert_eq!(away_during(&[&contest.replace('3', "2")]), json!([2, 0]));
    }
}

#[test]
fn a_bots_lies_earn_nobody_an_award() {
    for (id, line) in [(BO, "quit"), (BO, "auto on")] {
        let mut room = game_of(Android, &["AS 4S", "KH 9H 8H"], 0);
        room.accept(id, line);
        room.play_out(&[(ANN, "play AS"), (CY, "play 3S"), (ANN, "play 4S"), (CY, "bull CLAIM")]);
        assert_eq!(room.result_page(CY).awards, []);
    }
}
