//! The reveal, beat by beat. The host sends its outcome at once; the screen holds that back.

use std::time::Duration;

use super::Player;
use crate::rules::{Call, Cards, Claim, Move, PublicState, Reveal, Seat, lesson};
use crate::wire::{Pause, PauseKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    /// This many cards are face up, and the rest have yet to turn.
    Flipped(u8),
    Verdict,
}

impl Player {
    /// The pause as it stands now. The host ends it, but a lost host must not freeze the screen.
    pub fn pause(&self, now: Duration) -> Option<Pause> {
        let pause = self.view.pause?;
        let passed = if pause.running { now.saturating_sub(self.received_at).as_millis() } else { 0 };
        let left_ms = pause.left_ms.saturating_sub(passed.try_into().unwrap_or(u32::MAX));
        self.is_online().then_some(Pause { left_ms, ..pause })
    }

    pub fn reveal(&self, now: Duration) -> Option<(Reveal, Beat)> {
        let pause = self.pause(now).filter(|pause| pause.kind == PauseKind::Reveal)?;
        let reveal = self.situation().open()?.reveal?;
        let beats =
            pause.beats_ms(reveal.claim.count).filter(|&ms| ms <= pause.total_ms - pause.left_ms).count()
                as u8;
        Some((reveal, if beats <= reveal.claim.count { Beat::Flipped(beats) } else { Beat::Verdict }))
    }

    /// When the next beat is due.
    pub fn next_deadline(&self, now: Duration) -> Option<Duration> {
        let (reveal, Beat::Flipped(flipped)) = self.reveal(now)? else { return None };
        let pause = self.view.pause.filter(|pause| pause.running)?;
        let due_ms = pause.beats_ms(reveal.claim.count).nth(flipped.into())?;
        let wait =
            due_ms.checked_sub(pause.total_ms - pause.left_ms).filter(|&wait| wait <= pause.left_ms)?;
        Some(self.received_at + Duration::from_millis(wait.into()))
    }

    /// Until the verdict: this player, with all that follows from the verdict taken back. A screen is drawn from that.
    pub fn in_suspense(&self, now: Duration) -> Option<Self> {
        let (reveal, Beat::Flipped(_)) = self.reveal(now)? else { return None };
        let mut player = self.clone();
        let open = &mut player.view.game.as_mut()?.open;
        if open.winner.is_some() {
            player.roster.take_back_scores(open);
        }
        open.hide_verdict(reveal.claim);
        open.winner = None;
        player.view.awards = None;
        player.view.highlights = None;
        Some(player)
    }

    /// The claims on the pile that is shown, latest first.
    pub fn shown_claims(&self, now: Duration) -> Vec<Claim> {
        let Some((calls, aside)) = self.situation().open().map(PublicState::pile_id) else {
            return Vec::new();
        };
        self.story.claims_on((calls.saturating_sub(self.reveal(now).is_some().into()), aside)).collect()
    }

    /// The calls whose verdict has been given, latest first.
    pub fn shown_calls(&self, now: Duration) -> Vec<(u32, Call)> {
        let is_pending = matches!(self.reveal(now), Some((_, Beat::Flipped(_))));
        self.story.calls().skip(is_pending.into()).collect()
    }

    pub fn shown_hand(&self, now: Duration) -> Cards {
        let hand = self.view.game.as_ref().map(|game| game.own.hand).unwrap_or_default();
        self.reveal(now).and(self.hand_before_pickup).unwrap_or(hand)
    }

    pub fn shown_count(&self, now: Duration, seat: Seat) -> u8 {
        let count = self.situation().open().map_or(0, |open| open.counts[seat]);
        let pickup = self.reveal(now).filter(|(reveal, _)| reveal.taker() == seat);
        count - pickup.map_or(0, |(reveal, _)| reveal.taken)
    }

    pub fn shown_pile(&self, now: Duration) -> u8 {
        let pile = self.situation().open().map_or(0, |open| open.pile);
        self.reveal(now).map_or(pile, |(reveal, _)| reveal.taken)
    }

    pub fn shown_winner(&self, now: Duration) -> Option<Seat> {
        self.situation().open()?.winner.filter(|_| self.reveal(now).is_none())
    }

    /// What the guided game wants played now.
    pub(super) fn cards_of_lesson(&self) -> Cards {
        match self.situation().lesson_step() {
            Some(lesson::Step { seat: lesson::LEARNER, choice: Move::Play(cards, _), .. })
                if self.situation().may_play() =>
            {
                cards
            }
            _ => Cards::NONE,
        }
    }
}
