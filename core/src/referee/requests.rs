//! What any player may ask.

use crate::rules::{Cards, PublicState, SeatView};
use crate::wire::{ClaimId, Creature, PauseKind, Refusal, Request, Situation};

impl<'a> Situation<'a> {
    /// Of several refusals that apply, gives the first in the order of `docs/scripting.md`.
    pub fn check(self, request: &Request) -> Result<(), Refusal> {
        let seat = || self.seat().ok_or(Refusal::Watching);
        Refusal::Watching.unless(self.me().is_some())?;
        match request {
            Request::Play { turn, cards, rank } | Request::Queue { turn, cards, rank } => {
                let game = self.on_turn(*turn)?;
                Refusal::BadCards
                    .unless(Cards::exactly(cards).is_some_and(|cards| game.own.can_lay(cards)))?;
                game.open.may_claim(*rank)?;
                Refusal::TooEarly.unless(!self.is_play_locked() || self.would_wait(request))?;
            }
            Request::Unqueue(turn) => {
                Refusal::TooLate.unless(*turn == self.view.turn_id)?;
                Refusal::NotNow.unless(self.view.queued.is_some())?;
            }
            Request::Hunch(claim, _) => {
                let claimant = self.with_open_claim(*claim)?.claim.map(|claim| claim.seat);
                Refusal::NotNow.unless(!self.roster.mode.is_guided())?;
                Refusal::OwnClaim.unless(claimant != self.seat())?;
                Refusal::HadHunch.unless(self.view.hunch.is_none())?;
            }
            Request::Skip(turn) => {
                Refusal::NoSkipping.unless(self.open().is_none_or(|open| open.rules.has_skips()))?;
                self.on_turn(*turn)?.open.may_skip(seat()?)?;
                Refusal::TooEarly.unless(!self.is_play_locked())?;
            }
            Request::Creature(creature) => self.check_creature(*creature)?,
            Request::Aids(_) => {}
            Request::Ready(_) => Refusal::NotNow.unless(self.view.highlights.is_some())?,
            Request::Gloat => Refusal::NotNow.unless(
                self.view.highlights.as_ref().is_some_and(|highlights| highlights.own_lie.is_some()),
            )?,
            Request::Bull(claim) => drop(self.with_open_claim(*claim)?.may_call(seat()?)?),
            Request::Pass(claim) => drop(self.with_open_claim(*claim)?.may_pass(seat()?)?),
            Request::Nudge => {
                Refusal::NotNow.unless(self.awaited_people().iter().any(|seat| Some(seat) != self.seat()))?;
            }
            Request::PlayForMe(_) => {
                Refusal::NotNow.unless(self.allows_stand_ins())?;
                seat()?;
            }
            Request::AskForSeat(member) => {
                let holder = self.roster.member(*member);
                // Whoever holds cards may swap them only if they were dealt in twice.
                let is_own = self.me().zip(holder).is_some_and(|(me, holder)| me.may_be(holder));
                Refusal::NotNow
                    .unless(!self.is_host() && (self.seat().and(self.open()).is_none() || is_own))?;
                Refusal::NotThatSeat.unless(holder.is_some_and(|h| !h.is_here() && !self.is_me(h.id)))?;
            }
            Request::SitOut(_) | Request::Leave => {}
        }
        let choice = request.as_move().filter(|_| self.roster.mode.is_guided());
        Refusal::NotNow.unless(
            choice.is_none_or(|choice| self.lesson_step().is_some_and(|step| step.is(self.seat(), choice))),
        )
    }

    /// Whether some play would be accepted now.
    pub fn may_play(self) -> bool {
        self.is_next_to_play() && !self.is_play_locked()
    }

    /// Whether some play could be queued now, and would have to wait.
    pub fn may_queue(self) -> bool {
        let is_time_to_call = self.view.pause.is_some_and(|pause| pause.kind == PauseKind::TimeToCall);
        self.is_next_to_play() && (is_time_to_call || self.view.queued.is_some())
    }

    /// Whether `request` is a play that the table would hold until the time to call ends.
    pub fn would_wait(self, request: &Request) -> bool {
        matches!(request, Request::Queue { .. }) && self.may_queue()
    }

    fn is_next_to_play(self) -> bool {
        self.open().zip(self.seat()).is_some_and(|(open, seat)| open.may_play(seat).is_ok())
    }

    /// A queued play keeps the lock through the instant between the time to call and its going.
    fn is_play_locked(self) -> bool {
        self.view.queued.is_some()
            || self.view.pause.is_some_and(|pause| pause.kind == PauseKind::Reveal || !self.roster.is_solo())
    }

    fn on_turn(self, turn: ClaimId) -> Result<&'a SeatView, Refusal> {
        let game = self.view.game.as_ref().ok_or(Refusal::NotNow)?;
        game.open.may_play(self.seat().ok_or(Refusal::Watching)?)?;
        Refusal::TooLate.unless(turn == self.view.turn_id).map(|()| game)
    }

    pub(super) fn allows_stand_ins(self) -> bool {
        self.running().is_some() && self.roster.mode.allows_stand_ins()
    }

    /// Nobody who holds cards changes their look, or has it changed.
    fn check_creature(self, creature: Creature) -> Result<(), Refusal> {
        let holds_cards = |id| self.running().and(self.roster.seat_of(id)).is_some();
        Refusal::NotNow.unless(self.running().and(self.seat()).is_none())?;
        let mut wearers =
            self.roster.members().filter(|member| member.creature == creature && !self.is_me(member.id));
        Refusal::CreatureTaken.unless(wearers.all(|member| !member.chose_creature && !holds_cards(member.id)))
    }

    fn with_open_claim(self, claim: ClaimId) -> Result<&'a PublicState, Refusal> {
        match self.open() {
            Some(open) if open.claim.is_some() && claim == self.view.claim_id => Ok(open),
            _ if (ClaimId(1)..=self.view.claim_id).contains(&claim) => Err(Refusal::TooLate),
            _ => Err(Refusal::NoSuchClaim),
        }
    }
}
