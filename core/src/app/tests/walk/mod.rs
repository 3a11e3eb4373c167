//! Seeded games in which people tap whatever their screens offer. Every frame is judged by what it shows, with no help
//! from the code that drew it. `DECKHAND_WALKS` sets how many games are walked under each set of rules.

mod layer;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use layer::{Layer, Target};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::room::{Id, Room};
use super::table::*;
use crate::rules::{DealSize, Rules};
use crate::seat::Player;
use crate::session::{BrowserKey, User};
use crate::{Action, Cue, FaceKind, Frame, Haptic, Page, Screen, SheetId};

const PEOPLE: usize = 5;
/// The last of them has a browser, and starts at the door.
const WEB: Id = PEOPLE - 1;
const TAB: u8 = 1;
const STEPS: usize = 500;
/// Between the two halves of a double tap.
const TAP_GAP_MS: u64 = 150;

/// What all the walks have come upon.
#[derive(Default)]
struct Findings {
    /// The first example of each kind of fault.
    faults: BTreeMap<&'static str, String>,
    reached: BTreeSet<String>,
}

struct Walk<'a> {
    name: String,
    room: Room,
    rng: ChaCha8Rng,
    screens: Vec<Screen>,
    findings: &'a mut Findings,
}

/// Each tap on these is meant to count.
fn is_counted(action: &Action) -> bool {
    matches!(action, Action::Pick { .. } | Action::Unpick { .. } | Action::AddBot | Action::NewCode)
}

/// Mostly they play on. They keep to this table and to English, and the host keeps it open.
fn weight(id: Id, screen: &Screen, action: &Action) -> u32 {
    let picked = if let Page::Playing { table } = &screen.page { table.tray.cards.len() } else { 0 };
    match action {
        Action::StartTable | Action::OpenJoin | Action::HandOver { .. } | Action::SetLanguage { .. } => 0,
        Action::SetRules { .. } | Action::SetTimeToCall { .. } | Action::PlayForMe { on: true } => 0,
        Action::BeScreen => 0,
        Action::Confirm if id != BO && id != WEB => 0,
        Action::Play { .. } | Action::Pass { .. } | Action::Claim { .. } => 400,
        Action::Skip { .. } | Action::CloseSheet | Action::Dismiss | Action::GoOn { .. } => 60,
        Action::Pick { .. } if picked < 2 => 30,
        Action::Deal { .. } | Action::Gloat | Action::Ready { .. } => 10,
        Action::Open { sheet: SheetId::Story } => 5,
        _ => 2,
    }
}

/// All but the running clock.
fn lasting(mut screen: Screen) -> Screen {
    if let Page::Playing { table } = &mut screen.page {
        table.stage.countdown = None;
    }
    screen
}

impl<'a> Walk<'a> {
    /// Three people and a bot play, and two more have come too late.
    fn begin(rules: Rules, seed: u64, findings: &'a mut Findings) -> Self {
        let mut room = lobby_of(FaceKind::Android, 3, 2000);
        let (set, deal) = (format!("rules {}", rules.set.name()), format!("deal {}", rules.deal.name()));
        ["addbot", &set, &deal, "start"].into_iter().for_each(|line| room.accept(ANN, line));
        if rules.deal == DealSize::All {
            room.stack(&["AS AH 5C 9D 3C", "2S 6D 6H KC", "3H 7C 8S JD"]);
        }
        room.arrive("Dev", FaceKind::Ios);
        let mut screens = Vec::from_iter((0..WEB).map(|id| room.screen(id)));
        screens.push(room.open_page(TAB, true));
        room.click(TAB, Action::SetName { name: "Web".to_owned() });
        let name = format!("{set}, {deal}, seed {seed}");
        Self { name, room, rng: ChaCha8Rng::seed_from_u64(seed), screens, findings }
    }

    fn player(&self, id: Id) -> Option<&Player> {
        match id {
            WEB => self.room.devices[ANN].app.as_ref()?.session.player(User::Browser(BrowserKey([TAB; 32]))),
            _ => self.room.player(id),
        }
    }

    fn send(&mut self, id: Id, action: Action) {
        match id {
            WEB => self.room.click(TAB, action),
            _ => self.room.act(id, action),
        }
    }

    fn expect(&mut self, holds: bool, fault: &'static str, example: impl FnOnce() -> String) {
        if !holds {
            let (name, now) = (&self.name, self.room.now);
            self.findings.faults.entry(fault).or_insert_with(|| format!("{name}, {now:?}: {}", example()));
        }
    }

    /// Takes a frame if one is due, as a face does, and gives its cues.
    fn look(&mut self, id: Id) -> Vec<Cue> {
        let now = self.room.now;
        let (device, frame) = match id {
            WEB => (ANN, self.room.app(ANN).take_browser_frame(now, BrowserKey([TAB; 32]))),
            _ => (id, self.room.app(id).take_frame(now)),
        };
        let Some(frame) = frame else { return Vec::new() };
        self.room.read_deadline(device);
        self.check_bull(&frame.screen);
        self.check_words(id, &frame);
        let Frame { screen, cues, .. } = frame;
        self.screens[id] = screen;
        cues
    }

    fn check_bull(&mut self, screen: &Screen) {
        let sheet = screen.sheet.as_ref().map_or("", |sheet| &sheet.id);
        let Page::Playing { table } = &screen.page else {
            return self.expect(sheet != "story", "the story hides the result", String::new);
        };
        let is_covered = screen.sheet.is_some() || screen.prompt.is_some();
        let bull = if is_covered { screen.bull.as_ref() } else { Some(&table.bull) };
        let is_deaf = bull.is_some_and(|bull| bull.enabled && !bull.busy && bull.action.is_none());
        self.expect(!is_deaf, "Bull! looks live and ignores taps", String::new);
        if is_covered && table.bull.enabled {
            self.findings.reached.insert(format!("a live Bull! under {sheet}"));
            let layer = Layer::on_top_of(screen);
            let pressed = Vec::from_iter(layer.pressed_by("b").map(|target| target.id.as_str()));
            self.expect(pressed == ["bull"], "a live Bull! is covered", || layer.name.clone());
        }
    }

    /// The second half of a double tap lands wherever the first did, so nothing that is new may take it.
    fn check_second_tap(&mut self, id: Id, before: &Layer, tapped: &Target) {
        let after = Layer::on_top_of(&self.screens[id]);
        for (target, action) in after.live() {
            let was_there =
                before.find(&target.id).is_some_and(|was| was.action.iter().all(|was| was == action));
            let is_safe = after.name == before.name && (was_there || is_counted(action));
            self.expect(is_safe, "a double tap does more than one tap", || {
                format!("{} in {}, then {} in {}", tapped.id, before.name, target.id, after.name)
            });
        }
    }

    /// If the button is still there, a second tap on it changes nothing.
    fn check_repeat(&mut self, id: Id, tapped: &Target, action: Action) {
        if is_counted(&action) || Layer::on_top_of(&self.screens[id]).live().all(|(_, live)| *live != action)
        {
            return;
        }
        let once = lasting(self.screens[id].clone());
        self.send(id, action);
        let is_refused = self.look(id).contains(&Cue::Feel { haptic: Haptic::Refused });
        let is_same = !is_refused && lasting(self.screens[id].clone()) == once;
        self.expect(is_same, "a second tap on a button counts again", || tapped.id.clone());
    }

    fn tap(&mut self, id: Id) {
        let (screen, layer) = (lasting(self.screens[id].clone()), Layer::on_top_of(&self.screens[id]));
        let live = Vec::from_iter(layer.live());
        let Ok(&(target, action)) =
            live.choose_weighted(&mut self.rng, |(_, action)| weight(id, &screen, action))
        else {
            return;
        };
        self.findings.reached.insert(layer.name.clone());
        self.send(id, action.clone());
        let mut has_acted = target.chosen == Some(true);
        for wait in [0, TAP_GAP_MS] {
            self.room.run(wait);
            has_acted |= !self.look(id).is_empty() || lasting(self.screens[id].clone()) != screen;
            self.check_second_tap(id, &layer, target);
        }
        self.expect(has_acted, "a button neither acts nor says why not", || {
            format!("{} in {}", target.id, layer.name)
        });
        self.check_repeat(id, target, action.clone());
    }

    /// Whoever the table waits for is the likeliest to tap.
    fn step(&mut self) {
        let is_awaited = |id: &Id| {
            let situation = self.player(*id).map(|player| player.situation());
            situation.is_some_and(|at| at.seat().is_some_and(|seat| at.awaited_people().contains(seat)))
        };
        let awaited = (0..PEOPLE).find(is_awaited).filter(|_| self.rng.random_ratio(2, 3));
        let id = awaited.unwrap_or_else(|| self.rng.random_range(0..PEOPLE));
        self.tap(id);
        for wait in [0, self.rng.random_range(100..700)] {
            self.room.run(wait);
            (0..PEOPLE).for_each(|id| drop(self.look(id)));
        }
    }
}

#[test]
fn whatever_people_tap_their_screens_hold() {
    let walks = std::env::var("DECKHAND_WALKS").map_or(1, |walks| walks.parse().unwrap());
    let mut findings = Findings::default();
    for (seed, rules) in (0..).zip((0..walks).flat_map(|_| Rules::every())) {
        let mut walk = Walk::begin(rules, seed, &mut findings);
        (0..STEPS).for_each(|_| walk.step());
    }
    assert!(findings.faults.is_empty(), "{:#?}\n{:?}", findings.faults, findings.reached);
    for wanted in [
        "sheet claim",
        "a live Bull! under story",
        "last call",
        "a cleared pile",
        "outcome",
        "prompt browser",
    ] {
        assert!(
            findings.reached.contains(wanted),
            "these walks never reach {wanted}: {:?}",
            findings.reached
        );
    }
}
