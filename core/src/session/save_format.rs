//! One saved table, as bytes. `docs/protocol.md` describes the formats.

use std::net::SocketAddr;

use minicbor::{Decode, Decoder, Encode};

use super::{Problem, Stored};
use crate::limits::{ADDRESSES_A_DEVICE, SAVE_BYTES};
use crate::rules::{Decks, Rival, Rules};
use crate::table::TableState;
use crate::wire::{Backup, DeviceKey, HostInfo, Mode, Roster, Situation, TableView, encode};

const FORMAT: u32 = 3;
const HOSTED: u8 = 0;
const SEATED: u8 = 1;

/// The latest term that this device voted in, and for whom.
pub(crate) type Promise = (u32, DeviceKey);

/// A table on its way to the heir.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub(crate) struct Handover(#[cbor(with = "minicbor::bytes")] pub Vec<u8>);

/// A guest's way back, and its part of the table should the host be lost.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct SavedSeat {
    #[n(0)]
    pub host_info: HostInfo,
    #[n(1)]
    pub roster: Roster,
    #[n(2)]
    pub view: TableView,
    #[n(3)]
    pub port: u16,
    #[n(4)]
    pub hints: Vec<SocketAddr>,
    #[n(5)]
    pub promised: Option<Promise>,
    #[n(6)]
    pub handover: Option<Handover>,
    #[cbor(n(7), default)]
    pub backup: Backup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Save {
    Hosted(Box<TableState>),
    Seated(Box<SavedSeat>),
}

/// Orders a device's saves: each table that it comes to gets a higher one. Before format 3 there was only one, 0.
pub(crate) type SaveNumber = u32;

pub(super) fn of_table(number: SaveNumber, state: &TableState) -> Vec<u8> {
    encode(&(FORMAT, HOSTED, number, state))
}

pub(super) fn of_seat(number: SaveNumber, seat: &SavedSeat) -> Vec<u8> {
    encode(&(FORMAT, SEATED, number, seat))
}

/// Before format 3 it followed from the table.
fn mode_of_older(roster: &Roster) -> Mode {
    if roster.invite.is_some() {
        return Mode::Shared;
    }
    let crew = Vec::from_iter(roster.seats.iter().filter_map(|member| member.rival));
    let is_whole = crew.len() == Rival::AT_A_TABLE && roster.seats.len() == crew.len() + 1;
    let is_plain = roster.options.rules == Rules::STANDARD && roster.options.decks != Decks::Two;
    if is_whole && is_plain { Mode::Ladder(crew[0]) } else { Mode::Practice }
}

impl Save {
    pub fn open(stored: Stored) -> Result<Option<(SaveNumber, Self)>, Problem> {
        match stored {
            Stored::Nothing => Ok(None),
            Stored::Snapshot(snapshot) => Self::read(&snapshot).map(Some),
            Stored::Damaged => Err(Problem::DamagedSave),
            Stored::Newer => Err(Problem::NewerSave),
            Stored::Fatal => Err(Problem::FatalSave),
        }
    }

    pub fn read(snapshot: &[u8]) -> Result<(SaveNumber, Self), Problem> {
        let mut decoder = Decoder::new(snapshot);
        let format = decoder.array().and_then(|_| decoder.u32()).map_err(|_| Problem::DamagedSave)?;
        if format > FORMAT {
            return Err(Problem::NewerSave);
        }
        let save = (format > 0 && snapshot.len() <= SAVE_BYTES).then(|| Self::decode(format, decoder));
        save.flatten().filter(|(_, save)| save.is_sound()).ok_or(Problem::DamagedSave)
    }

    fn decode(format: u32, mut decoder: Decoder<'_>) -> Option<(SaveNumber, Self)> {
        if format == 2 {
            // The protocol version that its table needed.
            decoder.u16().ok()?;
        }
        let kind = decoder.u8().ok()?;
        let number = if format < 3 { 0 } else { decoder.u32().ok()? };
        let body = decoder.input().get(decoder.position()..)?;
        let mut save = match kind {
            HOSTED => Self::Hosted(decoder.decode().ok()?),
            SEATED => Self::Seated(decoder.decode().ok()?),
            _ => return None,
        };
        if format < 3 {
            save.upgrade_to_format_3(body)?;
        }
        Some((number, save))
    }

    fn upgrade_to_format_3(&mut self, body: &[u8]) -> Option<()> {
        if let Self::Hosted(state) = self {
            state.roster.mode = mode_of_older(&state.roster);
            state.read_older_browsers(body)?;
        }
        if let Self::Seated(seat) = self
            && let Some(Handover(table)) = &mut seat.handover
        {
            let state = TableState::from_older_handover(table)?;
            *table = state.to_handover();
            seat.backup = state.own_backup();
        }
        Some(())
    }

    fn is_sound(&self) -> bool {
        match self {
            Self::Hosted(state) => state.is_sound(),
            Self::Seated(seat) => {
                let SavedSeat { host_info, roster, view, hints, backup, .. } = &**seat;
                host_info.is_sound()
                    && backup.is_sound()
                    && hints.len() <= ADDRESSES_A_DEVICE
                    && (Situation { roster, view }).is_sound()
            }
        }
    }

    pub fn roster(&self) -> &Roster {
        match self {
            Self::Hosted(state) => &state.roster,
            Self::Seated(seat) => &seat.roster,
        }
    }

    pub fn is_shared(&self) -> bool {
        self.roster().mode.is_networked()
    }
}

/// The table in a snapshot that was just written. `None` for a guest's, which is not decoded.
#[cfg(test)]
pub(crate) fn hosted_table(snapshot: &[u8]) -> Option<Result<TableState, Problem>> {
    (snapshot[2] == HOSTED).then(|| match Save::read(snapshot)?.1 {
        Save::Hosted(state) => Ok(*state),
        Save::Seated(_) => Err(Problem::DamagedSave),
    })
}
