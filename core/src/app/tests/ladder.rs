//! Playing alone: the ladder, free play and the record.

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::rules::Rival;
use crate::session::Stored;
use crate::{Action, SheetId};

fn alone(hold_ms: u32) -> Room {
    let mut room = Room::new(1);
    room.add("Ann", Android, |config| config.hold_ms = Some(hold_ms));
    room
}

fn restart(room: &mut Room) {
    room.kill(ANN);
    room.launch(ANN);
}

/// Ann goes out on her first play.
fn win(room: &mut Room) {
    room.stack(&["AS", "2S 2H", "3S 3H"]);
    room.accept(ANN, "play AS");
    room.within(5000, |room| room.view(ANN)["winner"] == 0);
}

fn ladder(room: &mut Room) -> Vec<String> {
    let rungs = room.alone_page(ANN).crew.into_iter().take(2).map(|rung| rung.control.spoken);
    room.act(ANN, Action::Open { sheet: SheetId::Record });
    let figures = room.screen(ANN).sheet.into_iter().flat_map(|sheet| sheet.passages[0].lines[..3].to_vec());
    room.act(ANN, Action::CloseSheet);
    rungs.chain(figures.map(|line| line.spoken)).collect()
}

#[test]
fn a_win_counts_once_even_if_the_app_dies_before_it_is_shown() {
    let mut room = alone(4000);
    room.tap(ANN, "play-now");
    win(&mut room);
    restart(&mut room);
    let beaten = [
        "Gull, 3 of 3 stars, Calls on a whim, once the pile has grown",
        "Shelly, 0 of 3 stars, See what you can get away with",
        "Games, 1",
        "Wins, 1",
        "Wins in a row, 1",
    ];
    assert_eq!(ladder(&mut room), beaten);
    room.act(ANN, Action::Resume);
    assert!(room.result_page(ANN).coach.unwrap().starts_with("You beat Gull! The habit: Calls on a whim"));
    let next = room.aim(ANN, "play-rival");
    room.act(ANN, next.clone());
    let table = room.table(ANN).unwrap().roster().table;
    room.act(ANN, next);
    assert_eq!(
        (room.table_page(ANN).seats[0].name.as_str(), room.table(ANN).unwrap().roster().table),
        ("Shelly", table)
    );
    room.act(ANN, Action::Leave);
    assert_eq!(ladder(&mut room), beaten);
}

#[test]
fn a_rung_cannot_be_skipped_handed_to_a_bot_or_won_at_a_changed_table() {
    let mut room = alone(4000);
    room.act(ANN, Action::PlayRival { rung: 1 });
    assert!(room.is_idle(ANN));
    room.act(ANN, Action::PlayRival { rung: 0 });
    room.say(ANN, "auto on");
    assert_eq!(room.view(ANN)["seats"][0]["bot"], false);
    ["end", "remove 3", "addbot", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    win(&mut room);
    room.act(ANN, Action::Leave);
    assert!(ladder(&mut room)[1].contains("locked"));
}

#[test]
fn a_loss_ends_the_streak_and_gives_a_hint() {
    for answer in ["pass CLAIM", "bull CLAIM"] {
        let mut room = alone(0);
        room.act(ANN, Action::PlayRival { rung: 0 });
        room.stack(&["5S 6S", "2S", "3S 3H"]);
        room.accept(ANN, "play 5S");
        room.accept(ANN, answer);
        assert!(room.result_page(ANN).coach.unwrap().starts_with("Notice how big the pile"));
        room.tap(ANN, "done");
        assert_eq!(ladder(&mut room)[2..], ["Games, 1", "Wins, 0", "Wins in a row, 0"]);
    }
}

#[test]
fn a_damaged_or_later_record_is_set_aside_and_costs_no_game() {
    for stored in
        [Stored::Damaged, Stored::Newer, Stored::Snapshot(vec![0x82, 3, 0x80]), Stored::Snapshot(vec![0xFF])]
    {
        let mut room = alone(4000);
        room.act(ANN, Action::Practice);
        let hand = room.hand(ANN);
        room.devices[ANN].record = stored;
        restart(&mut room);
        assert_eq!(
            (room.screen(ANN).prompt.unwrap().title.as_str(), room.devices[ANN].records_set_aside),
            ("Your record", 1)
        );
        ["dismiss", "resume"].into_iter().for_each(|id| room.tap(ANN, id));
        assert_eq!(room.hand(ANN), hand);
    }
}

#[test]
fn word_of_a_damaged_record_is_lost_neither_to_other_news_nor_to_a_quick_start() {
    let mut room = alone(4000);
    room.kill(ANN);
    (room.devices[ANN].record, room.devices[ANN].saves[0]) = (Stored::Damaged, Stored::Damaged);
    room.launch(ANN);
    room.tap(ANN, "dismiss");
    room.act(ANN, Action::Practice);
    assert_eq!(room.screen(ANN).prompt.unwrap().title, "Your record");
}

#[test]
fn the_record_can_be_reset() {
    let mut room = alone(4000);
    room.tap(ANN, "play-now");
    win(&mut room);
    room.act(ANN, Action::Leave);
    let record = room.alone_page(ANN).record.unwrap();
    assert_eq!(record.spoken, "Your record, 1 win");
    room.act(ANN, Action::Open { sheet: SheetId::Record });
    ["reset-record", "confirm"].into_iter().for_each(|id| room.tap(ANN, id));
    restart(&mut room);
    assert_eq!(ladder(&mut room), ["Gull, 0 of 3 stars, Watch the pile when it calls", "Shelly, locked"]);
}

#[test]
fn free_play_remembers_its_setup_and_practice_keeps_its_defaults() {
    let mut room = alone(4000);
    room.act(ANN, Action::Open { sheet: SheetId::FreePlay });
    ["level-hard", "seats-6", "rules-rounds", "deal-quick"].into_iter().for_each(|id| room.tap(ANN, id));
    restart(&mut room);
    let setup = |room: &mut Room, action| {
        room.act(ANN, action);
        let roster = room.table(ANN).unwrap().roster().clone();
        room.act(ANN, Action::Leave);
        format!("{} {:?} {:?}", roster.seats.len(), roster.seats[1].kind, roster.options.rules)
    };
    assert_eq!(setup(&mut room, Action::FreePlay), "6 Bot(Hard) Rules { set: Rounds, deal: Quick }");
    assert_eq!(setup(&mut room, Action::Practice), "4 Bot(Normal) Rules { set: Standard, deal: All }");

    for way_in in [Action::FreePlay, Action::Practice] {
        room.act(ANN, way_in);
        ["end", "remove 1", "rules neighbours", "start"].into_iter().for_each(|line| room.accept(ANN, line));
        room.act(ANN, Action::Leave);
        assert_eq!(setup(&mut room, Action::FreePlay), "5 Bot(Hard) Rules { set: Neighbours, deal: Quick }");
    }
}

#[test]
fn a_game_that_was_begun_on_the_page_for_playing_alone_leads_back_to_it() {
    let mut room = alone(4000);
    ["menu", "practice", "play-rival"].into_iter().for_each(|id| room.tap(ANN, id));
    win(&mut room);
    room.run(10_000);
    room.tap(ANN, "done");
    assert_eq!(control(&room.screen(ANN), "play-rival").unwrap().label, "Play Shelly");
    room.tap(ANN, "back");
    assert!(control(&room.screen(ANN), "start").is_some());
}

#[test]
fn a_quicker_win_earns_more_stars_and_a_slower_one_takes_none_away() {
    let gull = Rival::default();
    let [two, three] = [1, 2].map(|stars| gull.turns_for_star_after(stars).unwrap());
    let mut room = alone(4000);
    for (turns, earned, kept) in
        [(two + 1, "★☆☆", "★☆☆"), (two, "★★☆", "★★☆"), (three, "★★★", "★★★"), (three + 1, "★★☆", "★★★")]
    {
        room.act(ANN, Action::PlayRival { rung: 0 });
        room.stack(&["AS", "2S 2H", "3S 3H"]);
        room.swap_game(|game| game.clone().after_plays(4 * (turns - 1)));
        room.accept(ANN, "play AS");
        room.run(20_000);
        let line = room.result_page(ANN).awards.remove(0);
        assert_eq!((line.label, line.score.unwrap()), (format!("Out in {turns} turns"), earned.to_owned()));
        assert_eq!(line.note.is_none(), kept == "★★★");
        room.tap(ANN, "done");
        restart(&mut room);
        assert_eq!(room.alone_page(ANN).crew[0].stars.as_deref(), Some(kept));
    }
}

#[test]
fn the_clue_comes_with_the_deal_for_a_player_who_has_not_seen_the_ladder() {
    let mut room = alone(4000);
    room.tap(ANN, "play-now");
    assert_eq!(room.screen(ANN).banner.unwrap().text, "A clue to Gull: Watch the pile when it calls");
}
