//! One person or bot at a table.

use std::net::SocketAddr;

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

use super::{Creature, Deeds, DeviceKey, Name, Totals};
use crate::limits::ADDRESSES_A_DEVICE;
use crate::rules::{BotLevel, Rival};

/// Never reused at a table. A seat's index changes with the order; this does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Kind {
    #[n(0)]
    App {
        #[n(0)]
        key: DeviceKey,
        #[n(1)]
        addresses: Vec<SocketAddr>,
    },
    #[n(1)]
    Browser,
    #[n(2)]
    Bot(#[n(0)] BotLevel),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum StandIn {
    /// Ends by itself when the player is back.
    #[n(0)]
    WhileAway,
    #[n(1)]
    UntilAsked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Here,
    /// Out of reach, and expected back.
    Away,
    /// Left or was removed during a game. The seat goes when the game does.
    Left,
}

/// The help that a player is taking, so that the others can be patient.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Aids {
    #[n(0)]
    pub hints: bool,
    /// Is playing the lesson, away from the lobby.
    #[n(1)]
    pub learning: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub id: MemberId,
    pub name: Name,
    pub kind: Kind,
    pub status: Status,
    pub wins: u32,
    pub stand_in: Option<StandIn>,
    /// Wants no cards at the next deal.
    pub sits_out: bool,
    pub creature: Creature,
    /// Otherwise the table gave it, and may give it to someone who asks.
    pub chose_creature: bool,
    /// For a bot of the ladder.
    pub rival: Option<Rival>,
    /// Wins in this match or series.
    pub points: u8,
    pub series_points: u16,
    /// In this match or series.
    pub deeds: Deeds,
    /// These go with the device, and the scores with the place.
    pub totals: Totals,
    /// At the result: wants another game, and has shown the table their boldest lie.
    pub is_ready: bool,
    pub gloats: bool,
    pub aids: Aids,
}

/// Someone who has no place any more. Their scores and totals wait for the device with this key.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct FormerMember {
    #[n(0)]
    pub key: DeviceKey,
    #[n(1)]
    pub member: Member,
}

/// A member as the wire has it, where the status is two flags.
#[derive(Encode, Decode)]
struct MemberFields {
    #[n(0)]
    id: MemberId,
    #[n(1)]
    name: Name,
    #[n(2)]
    kind: Kind,
    #[n(3)]
    present: bool,
    #[n(4)]
    wins: u32,
    #[n(5)]
    stand_in: Option<StandIn>,
    #[n(6)]
    sits_out: bool,
    #[n(7)]
    gone: bool,
    // Older saves have an 8.
    /// Left out for the one that goes with the id.
    #[n(9)]
    creature: Option<Creature>,
    #[cbor(n(10), with = "crate::sparse", has_nil)]
    chose_creature: bool,
    #[n(11)]
    rival: Option<Rival>,
    #[cbor(n(12), with = "crate::sparse", has_nil)]
    points: u8,
    #[cbor(n(13), with = "crate::sparse", has_nil)]
    is_ready: bool,
    #[cbor(n(14), with = "crate::sparse", has_nil)]
    gloats: bool,
    #[cbor(n(15), with = "crate::sparse", has_nil)]
    series_points: u16,
    #[cbor(n(16), with = "crate::sparse", has_nil)]
    totals: Totals,
    #[cbor(n(18), with = "crate::sparse", has_nil)]
    aids: Aids,
    #[cbor(n(19), with = "crate::sparse", has_nil)]
    deeds: Deeds,
}

impl<C> Encode<C> for Member {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        context: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        MemberFields {
            id: self.id,
            name: self.name.clone(),
            kind: self.kind.clone(),
            present: self.is_here(),
            wins: self.wins,
            stand_in: self.stand_in,
            sits_out: self.sits_out,
            gone: self.has_left(),
            creature: Some(self.creature).filter(|&creature| creature != Creature::numbered(self.id.0)),
            chose_creature: self.chose_creature,
            rival: self.rival,
            points: self.points,
            series_points: self.series_points,
            totals: self.totals,
            deeds: self.deeds,
            is_ready: self.is_ready,
            gloats: self.gloats,
            aids: self.aids,
        }
        .encode(encoder, context)
    }
}

impl<C> Decode<'_, C> for Member {
    fn decode(decoder: &mut Decoder<'_>, context: &mut C) -> Result<Self, decode::Error> {
        let fields: MemberFields = decoder.decode_with(context)?;
        let status = match (fields.gone, fields.present) {
            (true, _) => Status::Left,
            (false, true) => Status::Here,
            (false, false) => Status::Away,
        };
        Ok(Self {
            id: fields.id,
            name: fields.name,
            kind: fields.kind,
            status,
            wins: fields.wins,
            stand_in: fields.stand_in,
            sits_out: fields.sits_out,
            creature: fields.creature.unwrap_or(Creature::numbered(fields.id.0)),
            chose_creature: fields.chose_creature,
            rival: fields.rival,
            points: fields.points,
            series_points: fields.series_points,
            totals: fields.totals,
            deeds: fields.deeds,
            is_ready: fields.is_ready,
            gloats: fields.gloats,
            aids: fields.aids,
        })
    }
}

impl Member {
    pub fn new(id: MemberId, name: Name, kind: Kind) -> Self {
        Self {
            id,
            name,
            kind,
            status: Status::Here,
            wins: 0,
            stand_in: None,
            sits_out: false,
            creature: Creature::numbered(id.0),
            chose_creature: false,
            rival: None,
            points: 0,
            series_points: 0,
            totals: Totals::default(),
            deeds: Deeds::default(),
            is_ready: false,
            gloats: false,
            aids: Aids::default(),
        }
    }

    /// Whether there is anything to keep when they go.
    pub fn has_played(&self) -> bool {
        self.totals.games > 0 || self.deeds.games > 0 || self.wins > 0 || self.series_points > 0
    }

    /// Whether this may be the person of an earlier place, come back on another device.
    pub fn may_be(&self, earlier: &Self) -> bool {
        earlier.id < self.id && self.name.is_namesake_of(&earlier.name)
    }

    pub fn is_here(&self) -> bool {
        self.status == Status::Here
    }

    pub fn has_left(&self) -> bool {
        self.status == Status::Left
    }

    /// Whoever has left stays so.
    pub fn go_away(&mut self) {
        if self.is_here() {
            self.status = Status::Away;
        }
    }

    pub fn key(&self) -> Option<DeviceKey> {
        match self.kind {
            Kind::App { key, .. } => Some(key),
            Kind::Browser | Kind::Bot(_) => None,
        }
    }

    pub fn addresses(&self) -> &[SocketAddr] {
        match &self.kind {
            Kind::App { addresses, .. } => addresses,
            Kind::Browser | Kind::Bot(_) => &[],
        }
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.kind, Kind::Bot(_))
    }

    pub fn is_played_by_bot(&self) -> bool {
        self.is_bot() || self.stand_in.is_some()
    }
}

/// Drops repeats and what cannot be dialled, and keeps to the limit.
pub(crate) fn usable_addresses(given: impl IntoIterator<Item = SocketAddr>) -> Vec<SocketAddr> {
    let mut kept = Vec::new();
    for address in given {
        let dialable = address.port() != 0 && !address.ip().is_multicast() && !address.ip().is_unspecified();
        if dialable && !kept.contains(&address) && kept.len() < ADDRESSES_A_DEVICE {
            kept.push(address);
        }
    }
    kept
}
