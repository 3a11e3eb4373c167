//! The cast and the game's other pictures, as shapes. Every face draws these, and none has art of its own.

mod creatures;
mod drawing;
mod faces;
mod figure;
mod marks;
mod pixels;
mod scenery;
mod svg;
#[cfg(test)]
mod tests;

use std::fmt;

pub use drawing::{Drawing, DrawnShape, PathStep};
pub use faces::CreatureFace;
use figure::Figure;
use serde::{Serialize, Serializer};
pub use svg::art_sprite;

use crate::rules::Rank;
use crate::wire::Creature;

/// Names a picture. In JSON it is the text that `Display` gives, such as `crab-shifty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Art {
    /// One of the cast, in a square.
    Creature {
        /// As in `Action::SetCreature`.
        creature: u8,
        /// What it feels.
        face: CreatureFace,
    },
    /// For whoever leads.
    Crown,
    /// On the back of a card.
    Anchor,
    /// The figure on a large jack.
    Jack,
    /// The figure on a large queen.
    Queen,
    /// The figure on a large king.
    King,
    /// Three of the cast at play, for the home screen.
    Group,
    /// A tile to repeat sideways, behind the lowest eighth of `Group`. Its foot is the page's colour.
    Waves,
}

impl Art {
    const SCENERY: [Self; 7] =
        [Self::Crown, Self::Anchor, Self::Jack, Self::Queen, Self::King, Self::Group, Self::Waves];

    pub(crate) fn of(creature: Creature, face: CreatureFace) -> Self {
        Self::Creature { creature: creature.number(), face }
    }

    pub(crate) fn court(rank: Rank) -> Option<Self> {
        match rank.symbol() {
            "J" => Some(Self::Jack),
            "Q" => Some(Self::Queen),
            "K" => Some(Self::King),
            _ => None,
        }
    }

    /// Every picture: each creature with each face, and then the rest.
    pub fn all() -> impl Iterator<Item = Self> {
        let with_each_face = |creature| CreatureFace::ALL.map(|face| Self::of(creature, face));
        Creature::all().flat_map(with_each_face).chain(Self::SCENERY)
    }

    /// Its shapes. They are worked out at each call, so a face keeps them.
    pub fn drawing(self) -> Drawing {
        Drawing::from(&self.figure())
    }

    fn figure(self) -> Figure {
        match self {
            Self::Creature { creature, face } => creatures::figure(Creature::numbered(creature.into()), face),
            Self::Crown => scenery::crown(),
            Self::Anchor => scenery::anchor(),
            Self::Jack => scenery::jack(),
            Self::Queen => scenery::queen(),
            Self::King => scenery::king(),
            Self::Group => scenery::group(),
            Self::Waves => scenery::waves(),
        }
    }
}

impl fmt::Display for Art {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match *self {
            Self::Creature { creature, face } => {
                return write!(out, "{}-{}", Creature::numbered(creature.into()).name(), face.name());
            }
            Self::Crown => "crown",
            Self::Anchor => "anchor",
            Self::Jack => "jack",
            Self::Queen => "queen",
            Self::King => "king",
            Self::Group => "group",
            Self::Waves => "waves",
        };
        out.write_str(name)
    }
}

impl Serialize for Art {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
