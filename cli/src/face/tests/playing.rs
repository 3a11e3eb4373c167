//! Games played by key presses against a real device.

use std::time::Duration;

use deckhand_core::{
    Config, Control, Device, FaceKind, Mood, Page, PlatformEvent, RankStack, Sheet, StageKind, TablePage,
};
use ratatui::crossterm::event::KeyCode;
use tempfile::TempDir;
use tokio::time::timeout;

use super::{Reaction, Rig, Theme};
use crate::face::targets::shown_key;
use crate::face::text::printable;

const PATIENCE: Duration = Duration::from_secs(60);

struct Seat {
    rig: Rig,
    device: Device,
    bells: usize,
    directory: TempDir,
}

impl Seat {
    async fn at_home() -> Self {
        Self::start(TempDir::new().unwrap()).await
    }

    async fn restart(self) -> Self {
        self.device.shutdown();
        drop(self.device);
        Self::start(self.directory).await
    }

    /// The screen after a key may still be from before it, as a timer draws screens too.
    async fn wait_for_sheet(&mut self, wanted: impl Fn(&Sheet) -> bool) {
        while !self.rig.ui.screen.sheet.as_ref().is_some_and(&wanted) {
            self.step(None).await;
        }
    }

    async fn wait_for_text(&mut self, wanted: &str) {
        while !self.rig.text().contains(wanted) {
            self.step(None).await;
        }
    }

    /// Moves the focus to a control, and presses it.
    async fn choose(&mut self, id: &str) {
        while self.rig.ui.drawn.find(id).is_none() {
            self.step(None).await;
        }
        for _ in 0..60 {
            if self.rig.ui.focus.as_deref() != Some(id) {
                self.rig.press(KeyCode::Tab);
            } else if self.rig.press(KeyCode::Enter).is_some() {
                return self.step(Some(KeyCode::Enter)).await;
            } else {
                self.step(None).await;
            }
        }
        panic!("no {id} in\n{}", self.rig.text());
    }

    /// Waits until a key does something, and presses it.
    async fn press(&mut self, key: char) {
        while self.rig.ui.drawn.with_key(KeyCode::Char(key)).is_none_or(|target| target.action.is_none()) {
            self.step(None).await;
        }
        self.step(Some(KeyCode::Char(key))).await;
    }

    async fn start(directory: TempDir) -> Self {
        let mut config = Config::new(directory.path().to_str().unwrap().to_owned(), FaceKind::Terminal);
        config.loopback = true;
        config.hold_ms = Some(0);
        let seed = std::env::var("DECKHAND_SEED").map_or(1, |seed| seed.parse().unwrap());
        println!("DECKHAND_SEED={seed}");
        config.seed = Some(seed);
        config.suggested_name = Some("Ann".to_owned());
        let device = Device::new(config).unwrap();
        let rig = Rig::new(device.next_frame().await.unwrap().screen, Theme::TrueColour, (80, 24));
        Self { rig, device, bells: 0, directory }
    }

    /// Presses the key, if any, and waits for the next screen.
    async fn step(&mut self, key: Option<KeyCode>) {
        if let Some(key) = key {
            let Some(Reaction::Send(action)) = self.rig.press(key) else {
                panic!("{key} in\n{}", self.rig.text())
            };
            self.device.send(action);
        }
        let frame = timeout(PATIENCE, self.device.next_frame()).await;
        let frame = frame.unwrap_or_else(|_| panic!("stuck after {key:?} at\n{}", self.rig.text())).unwrap();
        self.bells += frame.cues.iter().filter(|cue| self.rig.ui.cue(cue, self.rig.now)).count();
        self.rig.show(frame.screen);
    }

    async fn play_to_the_result(&mut self, choose: impl Fn(&TablePage) -> Option<KeyCode>) {
        for _ in 0..20_000 {
            let key = match &self.rig.ui.screen.page {
                Page::Outcome { .. } => return,
                Page::Playing { .. } if self.rig.ui.screen.sheet.is_some() => Some(KeyCode::Char('7')),
                Page::Playing { table } => choose(table),
                _ => None,
            };
            self.step(key).await;
        }
        panic!("the game goes on for ever at\n{}", self.rig.text());
    }
}

fn control<'a>(sheet: &'a Sheet, id: &str) -> Option<&'a Control> {
    let listed = sheet.passages.iter().flat_map(|passage| &passage.controls);
    listed.chain(&sheet.footer).find(|control| control.id == id)
}

fn stack_key(stack: &RankStack) -> KeyCode {
    let rank = &stack.top.as_ref().unwrap().rank;
    KeyCode::Char(if rank == "10" { 't' } else { rank.chars().next().unwrap() })
}

/// The truth where it can be told. It calls only at last call.
fn honestly(table: &TablePage) -> Option<KeyCode> {
    let key = |control: &Control| control.action.as_ref().and(shown_key(control));
    if table.pass.is_some() {
        return key(&table.bull);
    } else if table.stage.kind != StageKind::YourTurn {
        return None;
    }
    let mut stacks = table.hand.stacks.iter().filter(|stack| stack.action.is_some());
    let is_unchosen = !table.claims.is_empty() && table.claims.iter().all(|claim| claim.chosen != Some(true));
    let truth = stacks.clone().find(|stack| stack.marked && table.claims.is_empty());
    match (truth, &table.skip) {
        _ if is_unchosen => key(&table.claims[0]),
        (None, Some(skip)) if table.tray.cards.is_empty() => key(skip),
        _ => truth
            .or(stacks.next().filter(|_| table.tray.cards.is_empty()))
            .map(stack_key)
            .or(key(&table.play)),
    }
}

#[tokio::test]
async fn the_guided_game_is_finished_by_keys() {
    let mut seat = Seat::at_home().await;
    seat.step(Some(KeyCode::Char('l'))).await;
    seat.play_to_the_result(|table| {
        let stack = table.hand.stacks.iter().find(|stack| stack.action.is_some());
        let bull = table.bull.action.as_ref().map(|_| KeyCode::Char('b'));
        table.play.action.as_ref().map(|_| KeyCode::Enter).or(bull).or(stack.map(stack_key))
    })
    .await;
}

#[tokio::test]
async fn a_whole_game_against_bots_is_finished_by_keys_with_a_bell_for_each_turn() {
    let mut seat = Seat::at_home().await;
    seat.step(Some(KeyCode::Char('p'))).await;
    seat.play_to_the_result(honestly).await;
    assert!(seat.bells > 0);
    seat.choose("replay").await;
    seat.wait_for_sheet(|sheet| sheet.id == "replay").await;
    seat.rig.press(KeyCode::End);
    assert!(
        seat.rig.text().contains(" said “") && seat.rig.text().contains(['♠', '♥', '♦', '♣']),
        "{}",
        seat.rig.text()
    );
}

#[tokio::test]
async fn a_name_is_edited_by_whole_characters_and_its_letters_press_nothing() {
    let mut seat = Seat::at_home().await;
    seat.rig.press(KeyCode::Char('n'));
    for key in " Jose\u{301}".chars().map(KeyCode::Char).chain([KeyCode::Backspace]) {
        let Some(Reaction::Send(action)) = seat.rig.press(key) else { panic!("{key} did nothing") };
        seat.device.send(action);
    }
    seat.rig.press(KeyCode::Enter);
    while !matches!(&seat.rig.ui.screen.page, Page::Home { home } if home.name.value == "Ann Jos") {
        seat.step(None).await;
    }
}

#[tokio::test]
async fn a_rung_that_is_beaten_opens_the_next_after_a_restart() {
    let mut seat = Seat::at_home().await;
    seat.press('p').await;
    for _ in 0..40 {
        seat.play_to_the_result(honestly).await;
        if seat.rig.text().contains("You beat Gull") {
            break;
        }
        seat.press('r').await;
        while matches!(seat.rig.ui.screen.page, Page::Outcome { .. }) {
            seat.step(None).await;
        }
    }
    let mut seat = seat.restart().await;
    seat.press('p').await;
    seat.wait_for_text("Play Shelly").await;
    assert!(seat.rig.text().contains('★'), "{}", seat.rig.text());
    seat.press('p').await;
    seat.play_to_the_result(honestly).await;
    assert!(seat.rig.text().contains("Shelly"));
}

#[tokio::test]
async fn a_game_of_each_set_of_rules_and_each_deal_is_finished_by_keys() {
    let sets = [("standard", "one rank higher"), ("neighbours", "one above"), ("rounds", "leads a round")];
    for ((rules, own_words), deal) in
        sets.into_iter().flat_map(|set| [(set, "deal-quick"), (set, "deal-all")])
    {
        let mut seat = Seat::at_home().await;
        seat.press('m').await;
        seat.choose("practice").await;
        seat.choose("free-play").await;
        for id in [&format!("rules-{rules}"), deal] {
            seat.choose(id).await;
            seat.wait_for_sheet(|sheet| control(sheet, id).is_some_and(|choice| choice.chosen == Some(true)))
                .await;
        }
        seat.choose("deal").await;
        while seat.rig.ui.screen.sheet.is_some() {
            seat.step(None).await;
        }
        seat.play_to_the_result(honestly).await;
        seat.press('?').await;
        seat.wait_for_sheet(|_| true).await;
        let sheet = serde_json::to_string(&seat.rig.ui.screen.sheet).unwrap();
        assert!(
            sheet.contains(own_words) && sheet.contains("seven cards") == (deal == "deal-quick"),
            "{sheet}"
        );
    }
}

#[tokio::test]
async fn an_evening_is_played_by_keys_to_its_podium() {
    let mut seat = Seat::at_home().await;
    for key in "saaa".chars() {
        seat.press(key).await;
    }
    seat.choose("way-evening").await;
    seat.press('d').await;
    for game in 1..=3 {
        while !matches!(seat.rig.ui.screen.page, Page::Playing { .. }) {
            seat.step(None).await;
        }
        seat.play_to_the_result(honestly).await;
        let Page::Outcome { result } = seat.rig.ui.screen.page.clone() else { panic!("no result") };
        assert_eq!(result.podium.is_empty(), game < 3, "{}", seat.rig.text());
        for step in &result.podium {
            let text = seat.rig.text();
            assert!(
                text.contains(&printable(&step.portrait.name)) && text.contains(&printable(&step.score)),
                "{text}"
            );
        }
        seat.press('r').await;
    }
}

#[tokio::test]
async fn a_days_deal_that_is_won_leaves_a_streak_and_a_new_deal_for_the_next_day() {
    async fn open_on(seat: Seat, day: i64) -> Seat {
        let mut seat = seat.restart().await;
        seat.device.report(PlatformEvent::Clock {
            unix_seconds: 1_798_804_800 + day * 86_400,
            utc_offset_seconds: 0,
        });
        seat.press('m').await;
        seat.choose("practice").await;
        seat.wait_for_text("The same cards for everyone").await;
        seat
    }
    async fn deal(seat: &mut Seat) -> Vec<String> {
        seat.press('t').await;
        loop {
            if let Page::Playing { table } = &seat.rig.ui.screen.page {
                return table.hand.stacks.iter().map(|stack| stack.spoken.clone()).collect();
            }
            seat.step(None).await;
        }
    }
    let mut seat = Seat::at_home().await;
    for day in 0..40 {
        seat = open_on(seat, day).await;
        let hand = deal(&mut seat).await;
        seat.play_to_the_result(honestly).await;
        if matches!(&seat.rig.ui.screen.page, Page::Outcome { result } if result.mood == Mood::Won) {
            assert!(seat.rig.text().contains("Out in"), "{}", seat.rig.text());
            seat = open_on(seat, day + 1).await;
            assert!(seat.rig.text().contains(&format!("· {} day", day + 1)), "{}", seat.rig.text());
            return assert_ne!(deal(&mut seat).await, hand);
        }
    }
    panic!("an honest player lost forty days running");
}
