//! The small, whole view that each seat gets after every change.

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

use super::{Hunch, HunchTotal, Member, MemberId, QueuedPlay, Roster};
use crate::rules::{Lie, MAX_PLAYERS, PublicState, Seat, SeatSet, SeatView, lesson};

/// Names a play, from when it is due until long after its claim has closed. Never reused at a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode, serde::Serialize)]
#[cbor(transparent)]
pub(crate) struct ClaimId(pub u64);

/// Orders views. The epoch rises with each resume or change of host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub(crate) struct Stamp {
    #[n(0)]
    pub epoch: u64,
    #[n(1)]
    pub serial: u64,
}

impl Stamp {
    pub const EPOCHS_A_TERM: u64 = 100_000;

    /// Whether both can rise without overflowing, and ids fit a JSON number.
    pub fn is_sound(self, turn_id: ClaimId) -> bool {
        const JSON_INTEGERS: u64 = 1 << 53;
        self.epoch < JSON_INTEGERS && turn_id.0 < JSON_INTEGERS
    }

    #[cfg(test)]
    pub fn term(self) -> u64 {
        self.epoch / Self::EPOCHS_A_TERM
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum PauseKind {
    #[n(0)]
    TimeToCall,
    #[n(1)]
    Reveal,
}

/// Play is locked. The host sends a new view when that ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Pause {
    #[n(0)]
    pub kind: PauseKind,
    #[n(1)]
    pub total_ms: u32,
    #[n(2)]
    pub left_ms: u32,
    #[n(3)]
    pub running: bool,
}

impl Pause {
    /// The beats of a reveal: the call is heard, the cards flip one by one, the verdict stands.
    pub const CALL_MS: u32 = 1000;
    pub const FLIP_MS: u32 = 300;
    pub const VERDICT_MS: u32 = 2500;
    /// A reveal of this pile has just those beats. A smaller one is brisker, and a larger one is drawn out.
    pub const USUAL_STAKE: u8 = 6;
    const SUSPENSE_MS_A_CARD: i32 = 200;
    const SUSPENSE_MS: (i32, i32) = (-400, 2400);

    /// How long the reveal of `count` cards lasts, with `stake` cards on the pile.
    pub fn reveal_ms(count: u8, stake: u8) -> u32 {
        let suspense = (i32::from(stake) - i32::from(Self::USUAL_STAKE)) * Self::SUSPENSE_MS_A_CARD;
        (Self::CALL_MS + Self::FLIP_MS * u32::from(count) + Self::VERDICT_MS)
            .saturating_add_signed(suspense.clamp(Self::SUSPENSE_MS.0, Self::SUSPENSE_MS.1))
    }

    /// When each of `count` cards turns, and then when the verdict comes. Most of the suspense is before the last card.
    pub fn beats_ms(self, count: u8) -> impl Iterator<Item = u32> {
        let suspense = i64::from(self.total_ms) - i64::from(Self::reveal_ms(count, Self::USUAL_STAKE));
        let count = i64::from(count.max(1));
        (0..=count).map(move |turned| {
            let share = if suspense < 0 {
                suspense
            } else {
                suspense * (turned + 1).min(count).pow(2) / count.pow(2)
            };
            u32::try_from(i64::from(Self::CALL_MS) + i64::from(Self::FLIP_MS) * turned + share)
                .unwrap_or_default()
        })
    }
}

/// Totals, sent only once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Awards {
    /// The seat, and its lies that nobody called.
    #[n(0)]
    pub bluffer: Option<(Seat, u32)>,
    /// The seat, its right calls, and all its calls.
    #[n(1)]
    pub caller: Option<(Seat, u32, u32)>,
    /// A bot went out for a player who had left, and no win was counted.
    #[cbor(n(2), with = "crate::sparse", has_nil)]
    pub by_bot: bool,
}

/// The rest of a result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Highlights {
    /// This seat's boldest lie.
    #[n(0)]
    pub own_lie: Option<Lie>,
    /// Those that their players have shown.
    #[n(1)]
    pub shown: Vec<(Seat, Lie)>,
    /// All who share each award.
    #[n(2)]
    pub bluffers: SeatSet,
    #[n(3)]
    pub callers: SeatSet,
    /// By seat. `None` for one with too few to tell.
    #[cbor(n(6), with = "crate::sparse", has_nil)]
    pub hunches: Vec<Option<HunchTotal>>,
}

impl Highlights {
    fn fits(&self, seats: usize) -> bool {
        self.bluffers.fits(seats)
            && self.callers.fits(seats)
            && self.hunches.len() <= seats
            && self.own_lie.iter().all(Lie::is_sound)
            && self.shown.len() <= MAX_PLAYERS
            && self.shown.is_sorted_by(|a, b| a.0 < b.0)
            && self.shown.iter().all(|(seat, lie)| seat.index() < seats && lie.is_sound())
    }
}

/// Whom a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Viewer {
    Member(MemberId),
    /// It shows the table to the room, and sees what a watcher does.
    TableScreen,
}

impl Viewer {
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(id) => Some(id),
            Self::TableScreen => None,
        }
    }
}

impl<C> Encode<C> for Viewer {
    fn encode<W: encode::Write>(
        &self,
        to: &mut Encoder<W>,
        cx: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        self.member().encode(to, cx)
    }
}

impl<C> Decode<'_, C> for Viewer {
    fn decode(from: &mut Decoder<'_>, cx: &mut C) -> Result<Self, decode::Error> {
        Ok(Option::decode(from, cx)?.map_or(Self::TableScreen, Self::Member))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct TableView {
    #[n(0)]
    pub stamp: Stamp,
    #[n(1)]
    pub viewer: Viewer,
    /// How many games have been dealt here.
    #[n(2)]
    pub deal: u32,
    /// The id of the next play. It becomes that play's claim id.
    #[n(3)]
    pub turn_id: ClaimId,
    /// The id of the latest play, or 0.
    #[n(4)]
    pub claim_id: ClaimId,
    /// `None` in the lobby.
    #[n(5)]
    pub game: Option<SeatView>,
    /// The table has waited long enough for the host to seat a stand-in.
    #[n(6)]
    pub overdue: bool,
    #[n(7)]
    pub pause: Option<Pause>,
    #[n(8)]
    pub awards: Option<Awards>,
    #[n(9)]
    pub highlights: Option<Highlights>,
    /// The lies that nobody called in the games of this viewer's `Totals`. Only the viewer may know it.
    #[cbor(n(10), with = "crate::sparse", has_nil)]
    pub lies_landed: u32,
    /// The viewer's own, about the claim that is open or has just been turned over.
    #[n(11)]
    pub hunch: Option<Hunch>,
    /// The viewer's own. It and `hunch` change with no new stamp, which the others would see.
    #[n(12)]
    pub queued: Option<QueuedPlay>,
}

/// A roster and a view that belong together.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub roster: &'a Roster,
    pub view: &'a TableView,
}

impl<'a> Situation<'a> {
    pub fn open(self) -> Option<&'a PublicState> {
        self.view.game.as_ref().map(|game| &game.open)
    }

    /// The game, while it has no winner.
    pub fn running(self) -> Option<&'a PublicState> {
        self.open().filter(|open| open.winner.is_none())
    }

    pub fn me(self) -> Option<&'a Member> {
        self.roster.member(self.view.viewer.member()?)
    }

    pub fn is_me(self, member: MemberId) -> bool {
        self.view.viewer == Viewer::Member(member)
    }

    pub fn seat(self) -> Option<Seat> {
        self.roster.seat_of(self.view.viewer.member()?)
    }

    pub fn is_screen(self) -> bool {
        self.view.viewer == Viewer::TableScreen
    }

    pub fn is_host(self) -> bool {
        self.is_me(self.roster.host)
    }

    /// The move that the guided game wants next.
    pub fn lesson_step(self) -> Option<lesson::Step> {
        self.open().filter(|_| self.roster.mode.is_guided()).and_then(lesson::step)
    }

    /// The awaited seats that no bot plays.
    pub fn awaited_people(self) -> SeatSet {
        let awaited = self.open().map(PublicState::awaited).unwrap_or_default();
        awaited.iter().filter(|&seat| !self.roster.seats[seat].is_played_by_bot()).collect()
    }

    pub fn is_sound(self) -> bool {
        self.roster.is_sound() && self.view_fits_roster()
    }

    /// Whether every index can be trusted, given a sound roster.
    pub fn view_fits_roster(self) -> bool {
        let seats = self.roster.seats.len();
        let awards = self.view.awards.iter().flat_map(|a| [a.bluffer.map(|b| b.0), a.caller.map(|c| c.0)]);
        (self.me().is_some() || self.is_screen())
            && self.view.highlights.as_ref().is_none_or(|highlights| highlights.fits(seats))
            && self.view.stamp.is_sound(self.view.turn_id)
            && awards.flatten().all(|seat| seat.index() < seats)
            && self.view.queued.is_none_or(|queued| {
                self.view.game.as_ref().is_some_and(|game| game.own.can_lay(queued.cards))
            })
            && self.view.pause.is_none_or(|pause| pause.left_ms <= pause.total_ms)
            && (self.view.game.as_ref()).is_none_or(|game| {
                game.is_sound() && game.open.players() == seats && game.seat == self.seat()
            })
    }
}
