//! Where the cards of the pile lie, and how confetti falls. Every device at a table draws the same.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::TablePainter;
use crate::rules::PublicState;
use crate::ui::{Fleck, PileCard};

/// Up to here every card is drawn. Beyond, one in `THINNING` is.
const EVERY_CARD: u8 = 24;
const THINNING: u8 = 4;
const FLECKS: usize = 40;
const CONFETTI: [u32; 6] = [0xF27BA5, 0xFFC845, 0x4F9BE8, 0x9BD06B, 0xA98BF0, 0xFFF8EC];

fn card(place: u8, (x, y, turn): (i32, i32, i32), claimed: bool) -> PileCard {
    PileCard { id: format!("pile-{place}"), x, y, turn, claimed }
}

/// A card's place depends on none above it, so the heap grows outwards and nothing in it moves.
fn scattered(seed: u64, place: u8) -> PileCard {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed << 8 | u64::from(place));
    let reach = 24 + (130 * i32::from(place)).isqrt();
    // Left and right by turns, so that a small heap is not lopsided.
    let x = rng.random_range(reach / 4..=reach) * if place.count_ones().is_multiple_of(2) { 1 } else { -1 };
    card(place, (x, rng.random_range(-reach..=reach) * 2 / 5, rng.random_range(-80..=80)), false)
}

impl TablePainter<'_> {
    pub(super) fn heap(self, open: &PublicState) -> Vec<PileCard> {
        let (pile, reveal) = (self.player.shown_pile(self.painter.now), self.player.reveal(self.painter.now));
        let count = open.claim.or(reveal.map(|(reveal, _)| reveal.claim)).map_or(0, |claim| claim.count);
        let under = pile.saturating_sub(count);
        let seed = u64::from(self.situation.view.deal) << 16
            ^ u64::from(open.calls.saturating_sub(reveal.is_some().into()));
        let old = (0..under)
            .filter(|&place| place < EVERY_CARD || place % THINNING == 0)
            .map(|place| scattered(seed, place));
        let laid = (0..count).map(|place| {
            let off = 2 * i32::from(place) + 1 - i32::from(count);
            card(under.saturating_add(place), (15 * off, 2 * off.abs() - 4, 6 * off), true)
        });
        old.chain(laid).collect()
    }

    pub(super) fn confetti(self) -> Vec<Fleck> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.situation.view.deal.into());
        let fleck = |&colour| Fleck {
            x: rng.random_range(0..100),
            drift: rng.random_range(-18..=18),
            turn: rng.random_range(-720..=720),
            delay_ms: rng.random_range(0..700),
            fall_ms: rng.random_range(1600..2600),
            colour,
        };
        CONFETTI.iter().cycle().take(FLECKS).map(fleck).collect()
    }
}
