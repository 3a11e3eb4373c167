//! What any player may ask of the table.

use minicbor::{Decode, Encode};

use super::{Aids, ClaimId, Creature, Hunch, MemberId};
use crate::rules::{Card, Illegal, Move, Rank};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Request {
    #[n(0)]
    Play {
        #[n(0)]
        turn: ClaimId,
        #[n(1)]
        cards: Vec<Card>,
        /// Without one, the view's own.
        #[n(2)]
        rank: Option<Rank>,
    },
    #[n(1)]
    Bull(#[n(0)] ClaimId),
    #[n(2)]
    Pass(#[n(0)] ClaimId),
    #[n(3)]
    Nudge,
    #[n(4)]
    PlayForMe(#[n(0)] bool),
    #[n(5)]
    SitOut(#[n(0)] bool),
    /// "That seat is mine; my old device is dead."
    #[n(6)]
    AskForSeat(#[n(0)] MemberId),
    #[n(7)]
    Leave,
    #[n(8)]
    Skip(#[n(0)] ClaimId),
    #[n(9)]
    Creature(#[n(0)] Creature),
    /// At the result, as is the next.
    #[n(10)]
    Ready(#[n(0)] bool),
    /// Shows the table this seat's boldest lie.
    #[n(11)]
    Gloat,
    #[n(18)]
    Aids(#[n(0)] Aids),
    #[n(20)]
    Hunch(#[n(0)] ClaimId, #[n(1)] Hunch),
    /// As `Play`, but during the time to call it waits.
    #[n(21)]
    Queue {
        #[n(0)]
        turn: ClaimId,
        #[n(1)]
        cards: Vec<Card>,
        #[n(2)]
        rank: Option<Rank>,
    },
    /// Takes back the play that is queued for this turn.
    #[n(22)]
    Unqueue(#[n(0)] ClaimId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Refusal {
    #[n(0)]
    NotNow,
    #[n(1)]
    TooLate,
    #[n(2)]
    NoSuchClaim,
    #[n(3)]
    OwnClaim,
    #[n(4)]
    AlreadyPassed,
    #[n(5)]
    NotLastCall,
    #[n(6)]
    LastCall,
    #[n(7)]
    Watching,
    #[n(8)]
    HostOnly,
    #[n(9)]
    TooFewPlayers,
    #[n(10)]
    NotYourTurn,
    #[n(11)]
    BadCards,
    #[n(12)]
    TooEarly,
    #[n(13)]
    TooFast,
    #[n(14)]
    NoRoom,
    #[n(15)]
    NotThatSeat,
    #[n(16)]
    Offline,
    #[n(17)]
    BadRank,
    #[n(18)]
    NoSkipping,
    #[n(19)]
    CreatureTaken,
    #[n(20)]
    HadHunch,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::GameOver => Self::NotNow,
            Illegal::LastCall => Self::LastCall,
            Illegal::NotYourTurn => Self::NotYourTurn,
            Illegal::BadCards => Self::BadCards,
            Illegal::BadRank => Self::BadRank,
            Illegal::NoSkipping => Self::NoSkipping,
            Illegal::NoClaim => Self::TooLate,
            Illegal::OwnClaim => Self::OwnClaim,
            Illegal::NotLastCall => Self::NotLastCall,
            Illegal::AlreadyPassed => Self::AlreadyPassed,
        }
    }
}

impl Refusal {
    pub fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}

impl Request {
    /// The move of the game that this is, if any.
    pub fn as_move(&self) -> Option<Move> {
        match self {
            Self::Play { cards, rank, .. } | Self::Queue { cards, rank, .. } => {
                Some(Move::Play(cards.iter().copied().collect(), *rank))
            }
            Self::Skip(_) => Some(Move::Skip),
            Self::Bull(_) => Some(Move::Bull),
            Self::Pass(_) => Some(Move::Pass),
            Self::Hunch(..)
            | Self::Unqueue(_)
            | Self::Nudge
            | Self::PlayForMe(_)
            | Self::SitOut(_)
            | Self::AskForSeat(_)
            | Self::Leave
            | Self::Creature(_)
            | Self::Ready(_)
            | Self::Aids(_)
            | Self::Gloat => None,
        }
    }
}
