use std::fmt;

use minicbor::{Decode, Decoder, Encode, decode};

use super::{Card, Rank};

const WHOLE_DECK: u64 = (1 << Card::COUNT) - 1;

/// Up to two copies of each card. It has no order, so a pile cannot show who laid what.
#[derive(Clone, Copy, Default, PartialEq, Eq, Encode)]
pub(crate) struct Cards {
    #[n(0)]
    once: u64,
    /// Always within `once`.
    #[n(1)]
    twice: u64,
}

impl Cards {
    pub const NONE: Self = Self { once: 0, twice: 0 };

    pub fn pack(decks: u8) -> Self {
        Self { once: WHOLE_DECK, twice: if decks > 1 { WHOLE_DECK } else { 0 } }
    }

    /// `None` if a card comes three times.
    pub fn exactly(cards: &[Card]) -> Option<Self> {
        let set: Self = cards.iter().copied().collect();
        (set.len() == cards.len()).then_some(set)
    }

    pub fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    pub fn is_empty(self) -> bool {
        self.once == 0
    }

    pub fn contains_all(self, other: Self) -> bool {
        other.once & !self.once == 0 && other.twice & !self.twice == 0
    }

    pub fn of_rank(self, rank: Rank) -> Self {
        let mask = 0b1111 << (rank.index() * 4);
        Self { once: self.once & mask, twice: self.twice & mask }
    }

    /// Both together. Copies beyond the second are dropped.
    pub fn with(self, other: Self) -> Self {
        Self { once: self.once | other.once, twice: self.twice | other.twice | (self.once & other.once) }
    }

    /// What is left after taking `other` away. Cards that are not here are ignored.
    pub fn without(self, other: Self) -> Self {
        Self {
            once: (self.once & !other.once) | (self.twice & !other.twice),
            twice: self.twice & !other.once,
        }
    }

    /// In rank order, aces first.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut left = self;
        std::iter::from_fn(move || {
            let card = Card::new(left.once.trailing_zeros() as u8)?;
            left = left.without(card.into());
            Some(card)
        })
    }
}

/// Cards that the source names itself, as in `"AS 10H"`.
pub(crate) fn cards(names: &str) -> Cards {
    let card = |name: &str| {
        let card = name.parse::<Card>();
        debug_assert!(card.is_ok(), "there is no card {name}");
        card.ok()
    };
    names.split_whitespace().filter_map(card).collect()
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self { once: 1 << card.index(), twice: 0 }
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, card| set.with(card.into()))
    }
}

impl<C> Decode<'_, C> for Cards {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        let (once, twice): (u64, u64) = decoder.decode()?;
        if once & !WHOLE_DECK != 0 || twice & !once != 0 {
            return Err(decode::Error::message("no such cards"));
        }
        Ok(Self { once, twice })
    }
}

/// An encoding with a byte for each card, which is shorter for the few of a play.
pub(super) mod listed {
    use minicbor::{Decoder, Encoder};

    use super::{Card, Cards};

    pub fn encode<C, W: minicbor::encode::Write>(
        cards: &Cards,
        to: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), minicbor::encode::Error<W::Error>> {
        to.bytes(&Vec::from_iter(cards.iter().map(|card| card.index())))?.ok()
    }

    pub fn decode<C>(from: &mut Decoder<'_>, _: &mut C) -> Result<Cards, minicbor::decode::Error> {
        let cards: Option<Cards> = from.bytes()?.iter().map(|&index| Card::new(index)).collect();
        cards.ok_or_else(|| minicbor::decode::Error::message("no such cards"))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
