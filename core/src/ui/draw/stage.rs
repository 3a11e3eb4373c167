//! The middle of the table: one large sentence that says what is happening.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::TablePainter;
use crate::rules::{Card, Claim, PublicState, Reveal, SeatView};
use crate::seat::Beat;
use crate::ui::{Action, Control, Countdown, Mood, Phrase, ShownCard, Stage, StageKind, Tone};
use crate::wire::{ClaimId, Member, PauseKind, Request};

const MOST_CONTROLS: usize = 3;

/// Wrong cards turn last, so the suspense lasts. The rest are shuffled, alike on every device: in the order of the
/// pack, a late suit would tell that no true card was to follow.
fn turning_order(reveal: Reveal, claim: ClaimId) -> Vec<Card> {
    let mut cards = Vec::from_iter(reveal.cards.iter());
    let seed = cards.iter().fold(claim.0, |seed, card| seed.rotate_left(8) ^ u64::from(card.index()));
    cards.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    cards.sort_by_key(|card| card.rank() != reveal.claim.rank);
    cards
}

impl Stage {
    fn new(kind: StageKind, headline: Phrase) -> Self {
        Self {
            kind,
            headline,
            countdown: None,
            hunches: Vec::new(),
            hunch_verdict: None,
            controls: Vec::new(),
            spoken: String::new(),
            lead: None,
            notes: Vec::new(),
            mood: None,
            stamp: None,
            context: None,
        }
    }

    /// What a screen reader says before the headline.
    fn spoken_first(self, sentence: Option<String>) -> Self {
        Self { spoken: sentence.unwrap_or_default(), ..self }
    }

    fn finished(mut self) -> Self {
        let verdict = self.hunch_verdict.iter().map(|verdict| verdict.text.clone());
        let sentences =
            [self.spoken, self.headline.text()].into_iter().chain(self.notes.iter().cloned()).chain(verdict);
        let ended = |text: String| if text.ends_with(['.', '!', '?', '…']) { text } else { text + "." };
        self.spoken = sentences.filter(|text| !text.is_empty()).map(ended).collect::<Vec<_>>().join(" ");
        // A line stands out only against others.
        if self.notes.len() > 1 {
            self.lead = Some(self.notes.remove(0));
        }
        self
    }
}

impl TablePainter<'_> {
    pub(super) fn stage(self, game: &SeatView) -> Stage {
        let open = &game.open;
        let stage = if !self.player.is_online() {
            let (headline, notes, controls) = self.offline();
            Stage { notes, controls, ..Stage::new(StageKind::Offline, headline) }
        } else if let Some((reveal, beat)) = self.player.reveal(self.painter.now) {
            self.reveal_stage(open, reveal, beat)
        } else {
            let mut stage = match open.claim {
                Some(claim) if open.is_last_call() => self.last_call_stage(open, claim),
                Some(claim) if !self.is_choosing() => self.claim_stage(open, claim),
                _ => self.turn_stage(open),
            };
            stage.notes.extend(self.absence_line());
            stage.hunches = self.hunch_buttons(stage.kind);
            stage.controls = self.stage_controls();
            stage
        };
        stage.finished()
    }

    /// Alone with bots there is no lock, but the claim keeps the stage until a card is picked.
    pub(super) fn is_choosing(self) -> bool {
        let has_begun = self.situation.view.pause.is_none() || !self.player.picked().is_empty();
        self.situation.may_play() && has_begun && !self.has_stand_in()
    }

    fn has_stand_in(self) -> bool {
        self.situation.me().is_some_and(|me| me.stand_in.is_some())
    }

    pub(super) fn face_down_cards(self, count: u8) -> Vec<ShownCard> {
        let id = self.situation.view.claim_id.0;
        (0..count).map(|place| self.painter.shown_card(format!("play-{id}-{place}"), None)).collect()
    }

    pub(super) fn revealed_cards(self, reveal: Reveal, beat: Beat) -> Vec<ShownCard> {
        let flipped = if let Beat::Flipped(flipped) = beat { flipped } else { reveal.claim.count };
        let order = turning_order(reveal, self.situation.view.claim_id).into_iter().take(flipped.into());
        let mut cards = self.face_down_cards(reveal.claim.count);
        for (shown, card) in cards.iter_mut().zip(order) {
            *shown = self.painter.shown_card(std::mem::take(&mut shown.id), Some(card));
            if card.rank() != reveal.claim.rank && beat == Beat::Verdict {
                shown.wrong = true;
                shown.spoken = self.words.say("card-wrong").with("card", shown.spoken.clone()).text();
            }
        }
        cards
    }

    fn next_line(self, open: &PublicState) -> String {
        self.narrator.next_turn(open).text()
    }

    fn reveal_stage(self, open: &PublicState, reveal: Reveal, beat: Beat) -> Stage {
        let narrator = self.narrator;
        match beat {
            Beat::Flipped(_) => {
                Stage::new(StageKind::Reveal, narrator.about("calls-bull", reveal.caller).phrase())
                    .spoken_first(Some(
                        narrator.about("claimed", reveal.claim.seat).claim(reveal.claim).text(),
                    ))
            }
            Beat::Verdict => Stage {
                hunch_verdict: self.hunch_verdict(),
                mood: Some(if reveal.was_lie() { Mood::Caught } else { Mood::Vindicated }),
                stamp: Some(self.words.text(if reveal.was_lie() { "stamp-caught" } else { "stamp-true" })),
                notes: [narrator.pickup(reveal)]
                    .into_iter()
                    .chain(open.winner.is_none().then(|| self.next_line(open)))
                    .collect(),
                ..Stage::new(StageKind::Reveal, narrator.verdict(reveal).phrase())
                    .spoken_first(Some(narrator.call(reveal)))
            },
        }
    }

    fn claim_stage(self, open: &PublicState, claim: Claim) -> Stage {
        let pause = self.player.pause(self.painter.now).filter(|pause| pause.kind == PauseKind::TimeToCall);
        let one_left = (open.counts[claim.seat] == 1).then(|| self.words.text("one-left"));
        Stage {
            stamp: one_left.clone(),
            countdown: pause.map(|pause| Countdown {
                id: self.situation.view.stamp.serial,
                total_ms: pause.total_ms,
                left_ms: pause.left_ms,
                running: pause.running,
            }),
            notes: vec![self.next_line(open)],
            ..Stage::new(StageKind::Claim, self.narrator.about("claims", claim.seat).claim(claim).phrase())
                .spoken_first(one_left)
        }
    }

    fn last_call_stage(self, open: &PublicState, claim: Claim) -> Stage {
        let people = self.situation.awaited_people();
        let awaited = if people.len() > 0 { people } else { open.awaited() };
        let names = self.narrator.list(awaited.iter().map(|seat| self.situation.roster.seats[seat].id));
        Stage {
            kind: StageKind::LastCall,
            stamp: Some(self.words.text("last-call")),
            mood: Some(Mood::LastCall),
            notes: vec![
                self.narrator.about("if-stands", claim.seat).text(),
                self.words.say("waiting-for").with("names", names).text(),
            ],
            ..self.claim_stage(open, claim).spoken_first(Some(self.words.text("last-call")))
        }
    }

    fn turn_stage(self, open: &PublicState) -> Stage {
        let narrator = self.narrator;
        let lead_up = match (open.claim, open.reveal) {
            (Some(claim), _) => Some(narrator.about("claimed", claim.seat).claim(claim).text()),
            (None, Some(reveal)) => {
                Some(narrator.about("took", reveal.taker()).with("count", reveal.taken).text())
            }
            (None, None) if open.plays == 0 => Some(
                narrator
                    .about(if open.rules.ace_of_spades_opens() { "opens" } else { "opens-by-lot" }, open.turn)
                    .text(),
            ),
            (None, None) => (open.pile == 0 && open.rules.has_skips()).then(|| self.words.text("round-over")),
        };
        let kind = if self.is_choosing() { StageKind::YourTurn } else { StageKind::Waiting };
        let context = lead_up.clone().filter(|_| open.claim.is_none() && open.reveal.is_none());
        Stage { context, ..Stage::new(kind, narrator.turn(open).phrase()).spoken_first(lead_up) }
    }

    fn awaited_members(self) -> Vec<Member> {
        self.situation.awaited_people().iter().map(|seat| self.situation.roster.seats[seat].clone()).collect()
    }

    fn is_deserted(self) -> bool {
        let others = || {
            self.situation
                .roster
                .members()
                .filter(|member| !member.is_bot() && !self.situation.is_me(member.id))
        };
        others().next().is_some() && others().all(Member::has_left)
    }

    fn absence_line(self) -> Option<String> {
        let absent: Vec<_> = self
            .awaited_members()
            .iter()
            .filter(|member| !member.is_here())
            .map(|member| member.id)
            .collect();
        if self.has_stand_in() {
            return Some(self.words.text("bot-plays-for-you"));
        }
        if self.is_deserted() {
            return Some(self.words.text("everyone-left"));
        }
        let saying = self.words.say("waiting-for-absent").with("count", absent.len());
        (!absent.is_empty()).then(|| saying.with("names", self.narrator.list(absent)).text())
    }

    fn stage_controls(self) -> Vec<Control> {
        let (painter, view) = (self.painter, self.situation.view);
        let mut controls = Vec::new();
        if self.has_stand_in() {
            let button =
                painter.button("take-back", "take-back", Action::PlayForMe { on: false }).tone(Tone::Primary);
            controls.push(painter.unlisted_key("r", button));
        }
        let awaited = self.awaited_members();
        let can_hear = awaited.iter().any(|member| member.is_here() && !self.situation.is_me(member.id))
            && self.player.may_ask(&Request::Nudge);
        if can_hear && (painter.presenter.nudge_at.is_none() || view.overdue) && view.pause.is_none() {
            controls.push(painter.button("nudge", "nudge", Action::Nudge).key("w"));
        }
        controls.extend(awaited.iter().find_map(|member| self.stand_in_button(member)));
        controls.extend(self.own_place_buttons());
        if self.is_deserted() && self.situation.is_host() {
            controls.push(painter.button("end-game", "end-game", Action::AskToEndGame));
        }
        controls.truncate(MOST_CONTROLS);
        controls
    }
}
