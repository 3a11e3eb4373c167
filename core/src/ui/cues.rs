//! From what happened to what is felt, heard and said.

use std::time::Duration;

use super::draw::Narrator;
use super::shown_lies::ShownLies;
use super::{Cue, Haptic, Mood, Presenter, Sound};
use crate::seat::TableEvent;
use crate::wire::{MemberId, Situation, TableView, Viewer};

/// A call of this many cards gets a drumroll.
const BIG_PILE: u8 = 12;
/// The cards that fly to each seat at the deal.
const DEALT_IN_SIGHT: u8 = 3;
/// More cards than this in the air look no different.
const MOST_IN_FLIGHT: u8 = 12;

fn slide(seat: MemberId, count: u8) -> Cue {
    Cue::Slide { seat: seat.0, count: count.into(), flight_ms: 260, gap_ms: 40 }
}

fn sweep(seat: MemberId, count: u8) -> Cue {
    Cue::Sweep { seat: seat.0, count: count.min(MOST_IN_FLIGHT).into(), flight_ms: 400, gap_ms: 20 }
}

/// What one event comes to.
#[derive(Default)]
struct EventCues {
    haptic: Option<Haptic>,
    mood: Option<Mood>,
    sounds: Vec<Sound>,
    motions: Vec<Cue>,
    spoken: Option<String>,
    banner: Option<String>,
}

impl Presenter {
    pub fn cue_event(&mut self, now: Duration, situation: Situation<'_>, event: &TableEvent) {
        let cues = Narrator { words: self.words, situation }.cues_of(event);
        if *event == TableEvent::Dealt {
            self.sheet = None;
            self.shown_lies = ShownLies::default();
        } else if let TableEvent::Gloated(member) = *event {
            self.shown_lies.add(member);
        }
        if let Some(haptic) = cues.haptic {
            self.feel(haptic);
        }
        for sound in cues.sounds {
            self.hear(sound);
        }
        if let Some(mood) = cues.mood {
            let must_answer = situation.seat().is_some_and(|seat| situation.awaited_people().contains(seat));
            self.feel_rhythm(mood, mood == Mood::LastCall && must_answer);
        }
        if self.announces && (Narrator { words: self.words, situation }).may_announce() {
            // The room hears it, so nobody is "you".
            let view = TableView { viewer: Viewer::TableScreen, ..situation.view.clone() };
            let narrator = Narrator { words: self.words, situation: Situation { view: &view, ..situation } };
            self.speech = narrator.announcement(event).map(|text| (text, now)).or(self.speech.take());
        }
        let spoken = cues.spoken.map(|text| Cue::Announce { text });
        for cue in cues.motions.into_iter().chain(spoken) {
            self.cue(cue);
        }
        if let Some(text) = cues.banner {
            self.show_banner(now, text, false);
        }
    }
}

impl Narrator<'_> {
    /// Short enough to end before the next one begins.
    fn announcement(self, event: &TableEvent) -> Option<String> {
        if let TableEvent::Called(reveal) = *event {
            Some(self.about("calls-bull", reveal.caller).text())
        } else if let TableEvent::Judged(reveal) = *event {
            Some(format!("{}. {}.", self.verdict(reveal).text(), self.pickup(reveal)))
        } else {
            matches!(
                event,
                TableEvent::Claimed(_) | TableEvent::Skipped(_) | TableEvent::Cleared(_) | TableEvent::Won(_)
            )
            .then(|| self.cues_of(event).spoken)?
        }
    }

    fn cues_of(self, event: &TableEvent) -> EventCues {
        let (words, roster) = (self.words, self.situation.roster);
        let about = |id, member: MemberId| self.about_member(id, member).text();
        let mut cues = EventCues::default();
        match *event {
            TableEvent::Dealt => {
                cues.sounds = vec![Sound::Deal];
                cues.spoken = Some(words.text("said-dealt"));
                cues.banner = roster.mode.rival().map(|rival| words.about_rival("said-clue", rival).text());
                let seats = roster.seats.iter().filter(|_| self.situation.running().is_some());
                cues.motions = seats.map(|member| sweep(member.id, DEALT_IN_SIGHT)).collect();
            }
            TableEvent::Claimed(claim) => {
                let left = self.situation.open().map(|open| open.counts[claim.seat]);
                let (id, sound) = match left {
                    Some(0) => ("said-last-call", Some(Sound::LastCall)),
                    Some(1) => ("said-one-left", Some(Sound::OneLeft)),
                    _ => ("claims", None),
                };
                cues.mood = (left == Some(0)).then_some(Mood::LastCall);
                cues.sounds = [Sound::Play].into_iter().chain(sound).collect();
                cues.motions = vec![slide(roster.seats[claim.seat].id, claim.count)];
                cues.spoken = Some(self.about(id, claim.seat).claim(claim).text());
            }
            TableEvent::Skipped(seat) => {
                cues.sounds = vec![Sound::Flip];
                cues.spoken = Some(self.about("skips", seat).text());
            }
            TableEvent::Cleared(count) => {
                cues.sounds = vec![Sound::Sweep];
                cues.spoken = Some(words.say("said-cleared").with("count", count).text());
            }
            TableEvent::Called(reveal) => {
                cues.haptic = Some(Haptic::Call);
                cues.spoken = Some(self.call(reveal));
                cues.sounds = [Sound::Call]
                    .into_iter()
                    .chain((reveal.taken >= BIG_PILE).then_some(Sound::Drumroll))
                    .collect();
            }
            TableEvent::Flipped => cues.sounds = vec![Sound::Flip],
            TableEvent::Judged(reveal) => {
                let (sound, mood) = if reveal.was_lie() {
                    (Sound::Caught, Mood::Caught)
                } else {
                    (Sound::Vindicated, Mood::Vindicated)
                };
                cues.sounds = vec![sound];
                cues.mood = Some(mood);
                let cards = words.list(reveal.cards.iter().map(|card| self.card_name(card)));
                let saying = words
                    .say("said-verdict")
                    .with("cards", cards)
                    .with("verdict", self.verdict(reveal).text());
                let said = saying.with("pickup", self.pickup(reveal)).text();
                cues.spoken = Some(match self.hunch_verdict() {
                    Some(verdict) => format!("{}. {verdict}", said.trim_end_matches('.')),
                    None => said,
                });
            }
            // The result takes the table's place at once.
            TableEvent::PickedUp(_) if self.situation.running().is_none() => {}
            TableEvent::PickedUp(reveal) => {
                cues.sounds = vec![Sound::Sweep];
                cues.motions = vec![sweep(roster.seats[reveal.taker()].id, reveal.taken)];
            }
            TableEvent::YourTurn => {
                cues.haptic = Some(Haptic::YourTurn);
                cues.sounds = vec![Sound::YourTurn];
                cues.spoken = self.situation.open().map(|open| self.turn(open).text());
            }
            TableEvent::Won(seat) => {
                let mood = self.mood_of_win(seat);
                cues.mood = Some(mood);
                cues.spoken = Some(self.win(seat));
                cues.sounds = vec![if mood == Mood::Won { Sound::Win } else { Sound::Lose }];
            }
            // It is heard when its turn on the screen comes.
            TableEvent::Gloated(_) => {}
            TableEvent::Arrived(member) if roster.seat_of(member).is_none() => {
                cues.banner = Some(about(
                    if roster.next_players().contains(&member) {
                        "said-watches"
                    } else {
                        "said-only-watches"
                    },
                    member,
                ))
            }
            TableEvent::Arrived(member) => cues.spoken = Some(about("said-joined", member)),
            TableEvent::WentAway(member) => cues.spoken = Some(about("said-away", member)),
            TableEvent::Left(member) => cues.banner = Some(about("said-left", member)),
            TableEvent::CameBack(member) => cues.spoken = Some(about("said-back", member)),
            TableEvent::Nudged(by) => {
                cues.haptic = Some(Haptic::Nudge);
                cues.sounds = vec![Sound::Nudge];
                cues.banner = Some(about("said-nudged", by));
            }
            TableEvent::News(ref news) => cues.banner = self.news(news),
            TableEvent::SeatDenied => cues.banner = Some(about("said-seat-denied", roster.host)),
            TableEvent::NudgeSent => cues.banner = Some(words.text("said-nudge-sent")),
            TableEvent::SeatAsked => cues.banner = Some(about("said-seat-asked", roster.host)),
        }
        cues
    }
}
