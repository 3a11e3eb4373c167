//! The table screen, and the announcer.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::room::Room;
use super::table::*;
use crate::FaceKind::*;
use crate::rules::Rules;
use crate::session::BrowserKey;
use crate::{Action, Frame, Page, SheetId};

const TV: u8 = 9;

impl Room {
    pub fn attach_screen(&mut self) {
        self.open_page(TV, false);
        self.click(TV, Action::BeScreen);
        assert_eq!(self.view(ANN)["question"]["kind"], "screen");
        self.accept(ANN, "yes");
    }

    pub fn screen_frame(&mut self) -> Option<Frame> {
        let now = self.now;
        let frame = self.app(ANN).take_browser_frame(now, BrowserKey([TV; 32]));
        self.read_deadline(ANN);
        frame
    }
}

#[test]
fn a_screen_does_not_tell_the_verdict_of_a_leaders_last_call_before_the_card_turns() {
    let before_the_turn = |card: &str| {
        let mut room = game_of(Android, &["AS", "2H 3H", "4D 5D"], 4000);
        for (id, line) in [(ANN, "play AS"), (BO, "bull CLAIM"), (ANN, "rematch")] {
            room.accept(id, line);
            room.run(8000);
        }
        room.stack(&[card, "2H 3H", "4D 5D"]);
        room.attach_screen();
        room.accept(ANN, &format!("play {card}"));
        room.accept(CY, "bull CLAIM");
        room.run(100);
        room.screen_frame().unwrap()
    };
    let truth = before_the_turn("AS");
    assert!(!truth.screen.table_screen.as_ref().unwrap().scores.is_empty());
    assert_eq!(truth, before_the_turn("9S"));
}

#[test]
fn a_screen_takes_no_place_at_a_full_and_locked_table_and_can_do_nothing() {
    let mut room = lobby_of(Android, 10, 0);
    room.accept(ANN, "lock");
    room.open_page(TV, false);
    room.click(TV, Action::BeScreen);
    assert!(
        room.screen(ANN).prompt.unwrap().body.contains("anyone who can see it")
            && room.page(TV).table_screen.is_none()
    );
    let guests_view = room.view(BO);
    room.tap(ANN, "confirm");
    let invitation = room.page(TV).table_screen.unwrap().invitation.unwrap();
    assert_eq!(invitation.code.unwrap().replace(' ', ""), room.code());
    assert!(guests_view["link"].as_str().unwrap().starts_with(&(invitation.link.unwrap() + ".")));
    assert_eq!(room.view(BO), guests_view);
    room.accept(ANN, "start");
    let before = room.view(BO);
    [
        Action::Nudge,
        Action::SitOut { on: true },
        Action::PlayHere,
        Action::Learn,
        Action::AskForSeat { member: 1 },
    ]
    .into_iter()
    .for_each(|action| room.click(TV, action));
    let Page::Playing { table } = room.page(TV).page else { panic!() };
    assert!(
        table.seats.iter().all(|seat| !seat.you && seat.action.is_none()) && table.hand.stacks.is_empty()
    );
    assert_eq!(room.view(BO), before);
}

#[test]
fn a_screen_returns_after_a_sleep_and_a_resume_until_it_is_dismissed() {
    let mut room = lobby_of(Android, 3, 0);
    room.attach_screen();
    room.close_page(TV);
    room.accept(ANN, "start");
    assert!(matches!(room.open_page(TV, false).page, Page::Playing { .. }));
    room.kill(ANN);
    room.resume(ANN);
    room.run(100);
    assert!(room.open_page(TV, false).table_screen.is_some());
    ["menu", "table-screen", "dismiss-screens"].into_iter().for_each(|id| room.tap(ANN, id));
    assert_eq!(room.door(TV), "The host has dismissed this screen.");
    room.close_page(TV);
    assert!(room.open_page(TV, false).table_screen.is_none());
}

#[test]
fn shown_lies_take_every_screen_one_at_a_time() {
    let mut room = game_of(Android, &["9S 8S 7S 4S", "9H 8H 7H"], 0);
    room.attach_screen();
    room.play_out(&[
        (ANN, "play 9S 8S 7S"),
        (BO, "play 9H 8H"),
        (CY, "play 9D"),
        (ANN, "play 4S"),
        (BO, "bull CLAIM"),
    ]);
    room.run(10_000);
    [ANN, BO, CY].into_iter().for_each(|id| room.accept(id, "gloat"));
    let headline = |screen: crate::Screen| match screen.page {
        Page::ShownLie { lie } => lie.headline,
        _ => String::new(),
    };
    assert_eq!(headline(room.screen(ANN)), "You said “three aces”");
    assert_eq!(headline(room.screen(BO)), "Ann said “three aces”");
    room.tap(BO, "go-on");
    assert_eq!(headline(room.screen(BO)), "You said “two 2s”");
    // Nobody taps a table screen.
    let shown = [(); 4].map(|()| (headline(room.screen_frame().unwrap().screen), room.run(5000)).0);
    assert_eq!(shown, ["Ann said “three aces”", "Bo said “two 2s”", "Cy said “one 3”", ""]);
}

/// Every byte for the screen through a game with no call, the hidden cards being dealt anew before each move.
fn bytes_shown(rules: Rules, shuffle_seed: u64) -> (Vec<String>, String) {
    let (mut room, mut rng) = (lobby_of(Script, 6, 500), ChaCha8Rng::seed_from_u64(shuffle_seed));
    room.attach_screen();
    room.click(TV, Action::SetAnnouncer { on: true });
    for line in [&format!("rules {}", rules.set.name()), &format!("deal {}", rules.deal.name()), "start"] {
        room.accept(ANN, line);
    }
    let (mut shown, mut played) = (Vec::new(), String::new());
    for turn in 0.. {
        room.swap_game(|game| game.reshuffled_for(None, &mut rng));
        room.run(600);
        shown.extend(room.screen_frame().map(|frame| serde_json::to_value(&frame).unwrap().to_string()));
        let Some(id) = (0..6).find(|&id| room.can(id, "play") || room.can(id, "pass")) else { break };
        let cards = Vec::from_iter(room.hand(id).iter().take(4).map(|card| card.to_string())).join(" ");
        let line = match () {
            () if room.can(id, "pass") => "pass CLAIM".to_owned(),
            () if room.can(id, "skip") && turn % 3 > 0 => "skip".to_owned(),
            () => format!("play {cards}"),
        };
        room.accept(id, &line);
        played += &line;
        shown.extend(room.screen_frame().map(|frame| serde_json::to_value(&frame).unwrap().to_string()));
    }
    // The awards count lies, which the result tells everyone.
    let last = shown.iter().position(|frame| frame.contains("\"outcome\"")).unwrap();
    let mut result: serde_json::Value = serde_json::from_str(&shown[last]).unwrap();
    result["screen"]["page"]["result"]["awards"].take();
    shown.splice(last.., [result.to_string()]);
    (shown, played)
}

#[test]
fn a_screens_bytes_depend_on_no_hidden_card() {
    for rules in Rules::every() {
        let ((one, played), (other, others_played)) = (bytes_shown(rules, 1), bytes_shown(rules, 2));
        assert!(played != others_played && one.len() > 15);
        assert_eq!(one, other, "{rules:?}");
    }
}

#[test]
fn the_announcer_is_off_until_chosen_names_everyone_and_never_falls_behind() {
    let speech = |room: &mut Room| {
        room.frame(ANN).cues.into_iter().find_map(|cue| match cue {
            crate::Cue::Speak { text } => Some(text),
            _ => None,
        })
    };
    let mut room = game_of(Android, &["AS 9S 2S 8S", "2H 3H 4H"], 4000);
    room.accept(ANN, "play AS 9S");
    assert_eq!(speech(&mut room), None);
    assert!(
        control(
            &{
                room.tap(BO, "menu");
                room.screen(BO)
            },
            "announcer"
        )
        .is_none()
    );
    ["menu", "announcer", "close"].into_iter().for_each(|id| room.tap(ANN, id));
    room.accept(CY, "bull CLAIM");
    let said = Vec::from_iter((0..60).filter_map(|_| {
        room.run(100);
        speech(&mut room)
    }));
    assert_eq!(said, ["Cy calls bull!", "Ann was lying. Ann takes 2 cards."]);
    room.accept(BO, "play 2H");
    room.accept(CY, "bull CLAIM");
    assert_eq!(speech(&mut room).unwrap(), "Cy calls bull!");
    room.run(6000);
    assert_eq!(speech(&mut room), None);
}

#[test]
fn nothing_stays_over_the_game_on_a_screen() {
    let mut room = game_of(Android, &["AS 9S", "2H 3H", "4D 5D"], 0);
    room.attach_screen();
    let screen = room.page(TV);
    assert!(matches!(screen.page, Page::Playing { table } if table.story.action.is_none()));
    room.click(TV, screen.back.unwrap());
    assert_eq!(room.page(TV).prompt, None);

    room.click(TV, Action::Open { sheet: SheetId::Menu });
    room.accept(ANN, "play AS");
    assert!(room.page(TV).sheet.is_some());
    room.run(20_000);
    room.accept(BO, "play 2H");
    assert_eq!(room.page(TV).sheet, None);
}

#[test]
fn a_screens_menu_does_not_claim_to_pause_a_game_with_bots() {
    let mut room = lobby_of(Android, 1, 0);
    room.attach_screen();
    ["addbot", "addbot", "start"].into_iter().for_each(|line| room.accept(ANN, line));
    room.click(TV, Action::Open { sheet: SheetId::Menu });
    assert_eq!(room.page(TV).sheet.unwrap().title, "Menu");
}

#[test]
fn the_scores_stay_on_a_screen_when_the_table_closes() {
    let mut room = game_of(Android, &["AS", "2H 3H", "4D 5D"], 0);
    room.attach_screen();
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM")]);
    room.run(10_000);
    assert!(matches!(room.page(TV).page, Page::Outcome { .. }));
    room.act(ANN, Action::Leave);
    let screen = room.page(TV);
    assert!(
        matches!(screen.page, Page::Home { home } if home.table_status.as_ref().unwrap().contains("closed"))
    );
    let scores = screen.table_screen.unwrap().scores.into_iter().map(|line| line.spoken);
    assert_eq!(Vec::from_iter(scores), ["Ann, 1", "Bo, 0", "Cy, 0", "Dev, 0"]);
}
