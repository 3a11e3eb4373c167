//! The seats' hunches as a step carries them, and their totals.

use minicbor::{Decode, Encode};

use crate::rules::{MAX_PLAYERS, Seat};
use crate::wire::{FEWEST_HUNCHES_TOLD, Hunch, HunchTotal};

/// Each seat's hunch about one claim, in two bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct SeatHunches(u32);

impl SeatHunches {
    fn of(self, seat: Seat) -> Option<Hunch> {
        match (self.0 >> (2 * seat.index())) & 0b11 {
            1 => Some(Hunch::True),
            2 => Some(Hunch::Fishy),
            _ => None,
        }
    }
}

impl FromIterator<(Seat, Hunch)> for SeatHunches {
    fn from_iter<I: IntoIterator<Item = (Seat, Hunch)>>(hunches: I) -> Self {
        let bits = |(seat, hunch): (Seat, Hunch)| (1 + hunch as u32) << (2 * seat.index());
        Self(hunches.into_iter().map(bits).fold(0, |all, bits| all | bits))
    }
}

/// A total in four bytes whatever it is, so that the length of a sealed copy says nothing of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
struct PackedTotal(#[cbor(n(0), with = "minicbor::bytes")] [u8; 4]);

impl PackedTotal {
    fn of(total: HunchTotal) -> Self {
        Self((u32::from(total.right) << 16 | u32::from(total.made)).to_be_bytes())
    }

    fn unpacked(self) -> HunchTotal {
        let both = u32::from_be_bytes(self.0);
        HunchTotal { right: (both >> 16) as u16, made: both as u16 }
    }
}

/// By seat, in one game. They are secret until the result, since they tell which claims were lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub(super) struct HunchTotals([PackedTotal; MAX_PLAYERS]);

impl HunchTotals {
    /// The claim that `hunches` are about has closed.
    pub fn count(&mut self, hunches: SeatHunches, was_lie: bool) {
        for (seat, packed) in Seat::each(&mut self.0) {
            let Some(hunch) = hunches.of(seat) else { continue };
            let HunchTotal { right, made } = packed.unpacked();
            let right = right.saturating_add(hunch.is_right(was_lie).into());
            *packed = PackedTotal::of(HunchTotal { right, made: made.saturating_add(1) });
        }
    }

    /// What the result may tell of a seat.
    pub fn told(&self, seat: Seat) -> Option<HunchTotal> {
        Some(self.0[seat.index()].unpacked()).filter(|total| total.made >= FEWEST_HUNCHES_TOLD)
    }
}
