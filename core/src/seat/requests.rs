//! Requests on their way. Each gets one answer, whatever breaks in between.

use super::{Player, Reaction, TableEvent};
use crate::limits::UNANSWERED_REQUESTS;
use crate::rules::{Cards, Move, PublicState};
use crate::wire::{ClaimId, Refusal, Request, ToHost};

#[derive(Clone)]
pub(super) struct Pending {
    number: u32,
    pub request: Request,
    /// The deal and its count of turns when this was sent: if they stand, a play has not landed.
    pub sent_at: (u32, u32),
    /// The game as it stood then.
    pub before: Option<PublicState>,
    /// The answer has overtaken the view that shows the move.
    pub is_accepted: bool,
}

impl Pending {
    fn message(&self) -> ToHost {
        ToHost::Ask { number: self.number, request: self.request.clone() }
    }
}

impl Player {
    /// The message to send. The host has the last word, so that refusals come in the order of the requests.
    pub fn ask(&mut self, request: Request) -> Result<ToHost, Refusal> {
        Refusal::Offline.unless(self.is_online())?;
        Refusal::TooFast.unless(self.pending.len() < UNANSWERED_REQUESTS)?;
        self.asked = self.asked.wrapping_add(1);
        let before = self.situation().open().cloned();
        let pending =
            Pending { number: self.asked, request, sent_at: self.progress(), before, is_accepted: false };
        let message = pending.message();
        self.pending.push(pending);
        Ok(message)
    }

    pub(super) fn take_answer(&mut self, number: u32, outcome: Result<(), Refusal>) -> Reaction {
        let mut reaction = Reaction::default();
        let Some(index) = self.pending.iter().position(|pending| pending.number == number) else {
            return reaction;
        };
        let pending = self.pending.remove(index);
        let is_unseen = match pending.request {
            Request::Play { .. } | Request::Skip(_) => pending.sent_at == self.progress(),
            Request::Queue { .. } => pending.sent_at == self.progress() && self.view.queued.is_none(),
            Request::Bull(_) | Request::Pass(_) | Request::Hunch(..) | Request::Unqueue(_) => {
                self.situation().check(&pending.request).is_ok()
            }
            Request::Nudge
            | Request::PlayForMe(_)
            | Request::SitOut(_)
            | Request::AskForSeat(_)
            | Request::Leave
            | Request::Creature(_)
            | Request::Ready(_)
            | Request::Aids(_)
            | Request::Gloat => false,
        };
        match (&pending.request, outcome) {
            (_, Err(refusal)) => reaction.refused = Some((pending.request, refusal)),
            (Request::Nudge, Ok(())) => reaction.events.push(TableEvent::NudgeSent),
            (Request::AskForSeat(_), Ok(())) => reaction.events.push(TableEvent::SeatAsked),
            (_, Ok(())) => self.pending.extend(is_unseen.then_some(Pending { is_accepted: true, ..pending })),
        }
        reaction
    }

    /// After a break, whatever the view does not show to have counted is asked again, under its old number.
    pub(super) fn ask_again(&mut self) -> Vec<ToHost> {
        let mut pending = std::mem::take(&mut self.pending);
        pending.retain(|pending| !pending.is_accepted && !self.shows(pending));
        for Pending { request, sent_at, .. } in &mut pending {
            if let Request::Play { turn, .. } | Request::Queue { turn, .. } | Request::Skip(turn) = request
                && *sent_at == self.progress()
            {
                // A resumed table numbers the same turn anew.
                *turn = self.view.turn_id;
            }
        }
        self.pending = pending;
        self.pending.iter().map(Pending::message).collect()
    }

    fn shows(&self, pending: &Pending) -> bool {
        let game = self.view.game.as_ref().filter(|_| self.view.deal == pending.sent_at.0);
        let at_claim = |claim| {
            game.filter(|_| claim == self.view.claim_id).and_then(|game| Some((&game.open, game.seat?)))
        };
        let then_and_now = game.and_then(|game| Some((pending.before.as_ref()?, game, game.seat?)));
        match &pending.request {
            // Once the pile has gone, nothing is left to tell by but that the seat has played.
            Request::Play { cards, .. } | Request::Queue { cards, .. } => {
                then_and_now.is_some_and(|(then, game, seat)| {
                    let is_laid = game.own.laid.contains_all(cards.iter().copied().collect());
                    game.open.plays_since(then, seat) > Some(0)
                        && (is_laid || game.open.pile_id() != then.pile_id())
                })
            }
            Request::Skip(_) => then_and_now.is_some_and(|(then, game, seat)| {
                let is_same_round = game.open.pile_id() == then.pile_id();
                if is_same_round {
                    game.open.skipped.contains(seat)
                } else {
                    game.open.aside > then.aside && game.open.calls == then.calls
                }
            }),
            Request::Bull(claim) => at_claim(*claim)
                .is_some_and(|(open, seat)| open.reveal.is_some_and(|reveal| reveal.caller == seat)),
            Request::Pass(claim) => at_claim(*claim).is_some_and(|(open, seat)| {
                open.passed.contains(seat) || (open.winner.is_some() && open.reveal.is_none())
            }),
            Request::Hunch(claim, _) => *claim == self.view.claim_id && self.view.hunch.is_some(),
            Request::Unqueue(_) => pending.sent_at == self.progress() && self.view.queued.is_none(),
            Request::AskForSeat(member) => self.situation().is_me(*member),
            Request::Nudge
            | Request::PlayForMe(_)
            | Request::SitOut(_)
            | Request::Leave
            | Request::Creature(_)
            | Request::Ready(_)
            | Request::Aids(_)
            | Request::Gloat => false,
        }
    }

    pub fn is_pending(&self, matches: impl Fn(&Request) -> bool) -> bool {
        self.pending.iter().any(|pending| matches(&pending.request))
    }

    /// Whether a call or a pass on this claim is on its way.
    pub fn is_answering(&self, claim: ClaimId) -> bool {
        self.is_pending(|sent| [Request::Bull(claim), Request::Pass(claim)].contains(sent))
    }

    /// A play that was sent from the present view, with no word back.
    pub fn unanswered_play(&self) -> Option<Cards> {
        let mut sent_now = self.pending.iter().filter(|pending| pending.sent_at == self.progress());
        sent_now.find_map(|pending| {
            if let Some(Move::Play(cards, _)) = pending.request.as_move() { Some(cards) } else { None }
        })
    }
}
