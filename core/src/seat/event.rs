//! What changed, found by comparing states, so that a missed view loses nothing that still matters.

use std::time::Duration;

use super::{Beat, Player};
use crate::rules::{Claim, Reveal, Seat, SeatSet};
use crate::wire::{ClaimId, MemberId, News, Roster, Status, Viewer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TableEvent {
    Dealt,
    Claimed(Claim),
    Skipped(Seat),
    /// So many cards have left the game.
    Cleared(u8),
    Called(Reveal),
    Flipped,
    Judged(Reveal),
    PickedUp(Reveal),
    YourTurn,
    Won(Seat),
    Arrived(MemberId),
    WentAway(MemberId),
    CameBack(MemberId),
    Left(MemberId),
    News(News),
    Nudged(MemberId),
    SeatDenied,
    NudgeSent,
    SeatAsked,
    Gloated(MemberId),
}

/// The little of the table that cues depend on.
#[derive(Clone, Copy, Default)]
pub(super) struct Glance {
    deal: u32,
    claim_id: ClaimId,
    claim: Option<Claim>,
    reveal: Option<Reveal>,
    beat: Option<Beat>,
    /// The deal and the number of the play that is this player's to make.
    turn: Option<(u32, u32)>,
    winner: Option<Seat>,
    skipped: SeatSet,
    aside: u8,
}

impl Glance {
    pub fn of(player: &Player, now: Duration) -> Self {
        let situation = player.situation();
        let open = situation.open();
        Self {
            deal: situation.view.deal,
            claim_id: situation.view.claim_id,
            claim: open.and_then(|open| open.claim),
            reveal: open.and_then(|open| open.reveal),
            beat: player.reveal(now).map(|(_, beat)| beat),
            turn: player.has_turn().then(|| player.progress()),
            winner: player.shown_winner(now),
            skipped: open.map(|open| open.skipped).unwrap_or_default(),
            aside: open.map_or(0, |open| open.aside),
        }
    }

    pub fn changes_since(self, before: Self, events: &mut Vec<TableEvent>) {
        if self.deal != before.deal {
            events.push(TableEvent::Dealt);
        } else if self.aside > before.aside {
            events.push(TableEvent::Cleared(self.aside - before.aside));
        }
        events.extend(
            self.skipped.iter().filter(|&seat| !before.skipped.contains(seat)).map(TableEvent::Skipped),
        );
        let is_new_play = self.claim_id != before.claim_id;
        events.extend(self.claim.filter(|_| is_new_play).map(TableEvent::Claimed));
        if let Some(reveal) = self.reveal {
            let is_new = is_new_play || before.reveal.is_none();
            if is_new {
                events.push(TableEvent::Called(reveal));
            }
            match self.beat {
                _ if !is_new && self.beat == before.beat => {}
                Some(Beat::Flipped(0)) => {}
                Some(Beat::Flipped(_)) => events.push(TableEvent::Flipped),
                Some(Beat::Verdict) => events.push(TableEvent::Judged(reveal)),
                None if !is_new && before.beat == Some(Beat::Verdict) => {
                    events.push(TableEvent::PickedUp(reveal))
                }
                None => events.extend([TableEvent::Judged(reveal), TableEvent::PickedUp(reveal)]),
            }
        }
        if self.turn.is_some() && self.turn != before.turn {
            events.push(TableEvent::YourTurn);
        }
        let is_new_result = before.winner.is_none() || self.deal != before.deal;
        events.extend(self.winner.filter(|_| is_new_result).map(TableEvent::Won));
    }
}

pub(super) fn of_rosters(before: &Roster, after: &Roster, viewer: Viewer, events: &mut Vec<TableEvent>) {
    for member in after.members().filter(|member| viewer != Viewer::Member(member.id) && !member.is_bot()) {
        events.extend(match (before.member(member.id).map(|member| member.status), member.status) {
            (None, Status::Here) => Some(TableEvent::Arrived(member.id)),
            (Some(Status::Here), Status::Away) => Some(TableEvent::WentAway(member.id)),
            (Some(Status::Away | Status::Left), Status::Here) => Some(TableEvent::CameBack(member.id)),
            (Some(Status::Here | Status::Away), Status::Left)
                if after.news != Some(News::Left(member.id)) =>
            {
                Some(TableEvent::Left(member.id))
            }
            _ => None,
        });
    }
    for member in after.seats.iter().filter(|member| !member.is_bot()) {
        let gloats = member.gloats && before.member(member.id).is_some_and(|member| !member.gloats);
        events.extend(gloats.then_some(TableEvent::Gloated(member.id)));
    }
    if (after.news_number, &after.news) != (before.news_number, &before.news) {
        events.extend(after.news.clone().map(TableEvent::News));
    }
}
