use minicbor::{Decode, Decoder, Encode, decode};

/// For each rival, the most turns in which a win earns two stars, and three. `docs/arena.md` says how often they do.
const TURNS_FOR_STARS: [[u32; 2]; Rival::COUNT] = [[10, 7], [8, 5], [12, 9], [11, 9], [8, 5], [12, 9]];

/// One of the crew on the ladder, from the weakest up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode)]
#[cbor(transparent)]
pub(crate) struct Rival(u8);

impl Rival {
    pub const COUNT: usize = 6;
    /// So many of one rival sit down against the player.
    pub const AT_A_TABLE: usize = 3;
    pub const MOST_STARS: u8 = 3;

    pub const fn new(rung: u8) -> Option<Self> {
        if (rung as usize) < Self::COUNT { Some(Self(rung)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// From 0.
    pub fn rung(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// For a win in so many turns.
    pub fn stars(self, turns: u32) -> u8 {
        1 + TURNS_FOR_STARS[self.index()].into_iter().filter(|&most| turns <= most).count() as u8
    }

    /// The most turns that earn one more than `stars`, where that takes more than a win.
    pub fn turns_for_star_after(self, stars: u8) -> Option<u32> {
        TURNS_FOR_STARS[self.index()].get(usize::from(stars.checked_sub(1)?)).copied()
    }
}

impl<C> Decode<'_, C> for Rival {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        Self::new(decoder.u8()?).ok_or(decode::Error::message("no such rival"))
    }
}
