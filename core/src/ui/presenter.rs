//! What one screen shows beyond the session: its layers, and the cues that it has yet to give.

use std::collections::HashMap;
use std::time::Duration;

use super::draw;
use super::learning::Learning;
use super::qr::LastQr;
use super::shown_lies::ShownLies;
use super::tap_guard::TapGuard;
use super::{
    Banner, Cue, Destination, DeviceState, Frame, Haptic, Mood, Page, SheetId, Sound, Wants, rhythms,
};
use crate::seat::Player;
use crate::session::save_format::SaveNumber;
use crate::session::{Command, Event, Problem};
use crate::wire::{Creature, MemberId, Refusal, Request};
use crate::words::Words;

/// A face that stops taking frames keeps only the latest cues.
const CUES_KEPT: usize = 32;
const BANNER_TIME: Duration = Duration::from_millis(2500);
const BANNER_TIME_A_CHARACTER: Duration = Duration::from_millis(35);
/// Before this, a player is thinking and not yet asleep.
const UNTIL_NUDGE: Duration = Duration::from_secs(8);
/// What a face has not taken by then is no longer news.
const UNTIL_STALE_SPEECH: Duration = Duration::from_secs(1);

/// A question that a screen has put to its player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Leave,
    EndGame,
    Remove(MemberId),
    Forget(SaveNumber),
    /// Going there needs the local network, for the first time.
    Explain(Destination),
    /// A link to another table was opened.
    Switch(String),
    Problem(Problem),
    LowBattery,
    ResetRecord,
}

pub(super) struct Presenter {
    pub words: Words,
    face_words: Option<HashMap<String, String>>,
    pub sheet: Option<SheetId>,
    pub came_from_settings: bool,
    pub dialog: Option<Dialog>,
    pub banner: Option<(Banner, Duration)>,
    pub hand_hidden: bool,
    pub muted: bool,
    pub hints: bool,
    pub learning: Option<Box<Learning>>,
    pub announces: bool,
    pub keeps_awake: bool,
    pub creature: Option<Creature>,
    pub shown_lies: ShownLies,
    /// The announcer's latest sentence, and when it was due.
    pub speech: Option<(String, Duration)>,
    /// When Nudge appears. `None` once it has.
    pub nudge_at: Option<Duration>,
    cues: Vec<Cue>,
    pub privacy_url: Option<String>,
    pub tap_guard: TapGuard,
    pub last_qr: LastQr,
    /// An event, an input or a deadline has come since the last frame.
    pub is_stale: bool,
}

impl Presenter {
    pub fn new(words: Words) -> Self {
        Self {
            words,
            face_words: None,
            sheet: None,
            came_from_settings: false,
            dialog: None,
            banner: None,
            hand_hidden: false,
            muted: false,
            hints: false,
            learning: None,
            announces: false,
            keeps_awake: true,
            creature: None,
            shown_lies: ShownLies::default(),
            speech: None,
            nudge_at: None,
            cues: Vec::new(),
            privacy_url: None,
            tap_guard: TapGuard::for_face(words.kind),
            last_qr: LastQr::default(),
            is_stale: true,
        }
    }

    pub fn set_words(&mut self, words: Words) {
        self.words = words;
        self.face_words = None;
        self.banner = None;
    }

    pub fn notice(&mut self, now: Duration, player: Option<&Player>, event: &Event) {
        self.is_stale = true;
        match event {
            Event::Seated => {
                self.sheet = None;
                if player.is_some_and(|player| self.is_creature_taken(player)) {
                    self.show_banner(now, self.words.text("said-creature-taken"), false);
                }
                // A terminal can go straight to a table, and the file is still lost there.
                self.dialog
                    .take_if(|dialog| !matches!(dialog, Dialog::Problem(problem) if problem.is_of_a_file()));
            }
            Event::Viewed => {
                self.nudge_at = Some(now + UNTIL_NUDGE);
                self.drop_layers_about_the_departed(player);
            }
            Event::Picked => self.feel(Haptic::Pick),
            Event::Table(event) => {
                if let Some(player) = player {
                    self.cue_event(now, player.situation(), event);
                }
            }
            Event::Refused(problem) => self.complain(now, problem),
            Event::Warned(problem) => self.dialog = Some(Dialog::Problem(problem.clone())),
            Event::Ended(_) => {
                self.sheet = None;
                self.banner = None;
                self.nudge_at = None;
                self.shown_lies = ShownLies::default();
                self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Problem(_)));
            }
            Event::Changed | Event::Entered | Event::LastLook(..) => {}
        }
    }

    /// Asks for the player's own creature, if the table has given them another.
    pub fn creature_request(&self, player: Option<&Player>) -> Option<Command> {
        let (player, request) = (player?, Request::Creature(self.creature?));
        let me = player.situation().me()?;
        let is_worn = Some(me.creature) == self.creature && me.chose_creature;
        (!is_worn && player.may_ask(&request)).then_some(Command::Request(request))
    }

    /// A rival keeps its own creature, which needs no word.
    fn is_creature_taken(&self, player: &Player) -> bool {
        let situation = player.situation();
        let is_taken = |wish| situation.check(&Request::Creature(wish)) == Err(Refusal::CreatureTaken);
        situation.roster.mode.is_networked() && self.creature.is_some_and(is_taken)
    }

    /// They are no longer drawn, and must not keep a game paused.
    fn drop_layers_about_the_departed(&mut self, player: Option<&Player>) {
        let has_left =
            |id: MemberId| player.and_then(|player| player.situation().roster.member(id)).is_none();
        self.dialog.take_if(|dialog| matches!(*dialog, Dialog::Remove(id) if has_left(id)));
        self.sheet
            .take_if(|sheet| matches!(*sheet, SheetId::Member { member } if has_left(MemberId(member))));
    }

    /// Whether a sheet or a question hides the table.
    pub fn is_covered(&self) -> bool {
        self.sheet.is_some() || self.dialog.is_some()
    }

    /// A refusal or a small fault.
    pub fn complain(&mut self, now: Duration, problem: &Problem) {
        self.feel(Haptic::Refused);
        self.show_banner(now, problem.message(self.words), true);
    }

    /// For a screen reader, when the problem is written on the page itself.
    pub fn announce(&mut self, problem: &Problem) {
        self.feel(Haptic::Refused);
        self.cue(Cue::Announce { text: problem.message(self.words) });
    }

    pub fn show_banner(&mut self, now: Duration, text: String, warning: bool) {
        let until = now + BANNER_TIME + BANNER_TIME_A_CHARACTER * text.chars().count() as u32;
        self.cue(Cue::Announce { text: text.clone() });
        self.banner = Some((Banner { text, warning }, until));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.cues.drain(..self.cues.len().saturating_sub(CUES_KEPT - 1));
        self.cues.push(cue);
    }

    /// A face draws nothing while it is out of sight, and would play it all on its return.
    pub fn drop_motion(&mut self) {
        self.cues.retain(|cue| !matches!(cue, Cue::Slide { .. } | Cue::Sweep { .. }));
    }

    pub fn feel(&mut self, haptic: Haptic) {
        self.cue(Cue::Feel { haptic });
    }

    /// It takes the place of the vibrations that have yet to be felt.
    pub fn feel_rhythm(&mut self, mood: Mood, urgent: bool) {
        self.cues.retain(|cue| !matches!(cue, Cue::Feel { .. } | Cue::Rhythm { .. }));
        self.cue(Cue::Rhythm { pulses: rhythms::of(mood), urgent });
    }

    pub fn hear(&mut self, sound: Sound) {
        if !self.muted {
            self.cue(Cue::Hear { sound });
        }
    }

    pub fn next_deadline(&self, now: Duration, player: Option<&Player>) -> Option<Duration> {
        let beat = player.and_then(|player| player.next_deadline(now));
        let lesson = self.next_in_lesson(now);
        let banner = self.banner.as_ref().map(|&(_, until)| until);
        [beat, lesson, banner, self.nudge_at, self.tap_guard.next_release, self.shown_lies.until]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn tick(&mut self, now: Duration) {
        let is_due = |time: &mut Duration| *time <= now;
        self.is_stale |= self.banner.take_if(|(_, until)| is_due(until)).is_some()
            | self.shown_lies.tick(now)
            | self.nudge_at.take_if(is_due).is_some()
            | self.tap_guard.next_release.take_if(is_due).is_some();
    }

    /// Draws, which changes nothing, and then notes what the player is about to see.
    pub fn frame(
        &mut self,
        now: Duration,
        player: Option<&Player>,
        device: &DeviceState,
        wants: Wants,
    ) -> Frame {
        let words = self.words;
        let face_words = self.face_words.get_or_insert_with(|| words.of_face()).clone();
        let learner = self.learner().cloned();
        let player = learner.as_ref().or(player);
        let in_suspense = player.and_then(|player| player.in_suspense(now));
        let player = in_suspense.as_ref().or(player);
        self.last_qr.prepare(player.and_then(|player| draw::link(words, player.situation().roster)));
        let mut screen = draw::screen(now, self, player, device, face_words);
        let at_the_door = device.visitor().and_then(|visitor| visitor.options);
        if let Some(options) = player.map(|player| player.situation().roster.options).or(at_the_door) {
            self.tap_guard.is_off = options.brisk;
        }
        self.tap_guard.apply(now, &mut screen);
        // A sheet that had nothing left to say must not come back by itself.
        self.sheet.take_if(|_| screen.sheet.is_none());
        self.is_stale = false;
        if let Page::ShownLie { lie } = &screen.page
            && self.shown_lies.note_drawn(now)
        {
            self.hear(Sound::Gloat);
            self.cue(Cue::Announce { text: lie.spoken.clone() });
        }
        if let Some((text, due)) = self.speech.take()
            && now <= due + UNTIL_STALE_SPEECH
        {
            self.cue(Cue::Speak { text });
        }
        Frame { screen, cues: std::mem::take(&mut self.cues), wants, choices: Vec::new() }
    }
}
