//! All that a person or a script can ask of the session.

use std::net::IpAddr;

use minicbor::{Decode, Encode};

use super::Problem;
use super::save_format::SaveNumber;
use crate::referee::Order;
use crate::rules::{BotLevel, Rival, Rules};
use crate::seat::Picking;
use crate::table::BrowserKey;
use crate::wire::{Creature, Day, Keys, Kind, MemberId, Mode, Name, Request, Roster, TableId, Ticket};

/// Someone who plays through this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum User {
    Own,
    /// A guest whose browser has this device's page open.
    Browser(BrowserKey),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// This and the next two are for a user at no table. Otherwise they do nothing.
    Open(NewTable, Name, Option<Creature>),
    Join(Ticket, Name),
    /// Without a number, the newest saved table.
    Resume(Option<SaveNumber>),
    /// Ends a saved table for this device.
    Forget(SaveNumber),
    /// Joins another table, and leaves this one only once that has worked.
    Switch(Ticket, Name),
    /// A browser has opened a line.
    Arrive(Call),
    /// A browser asks for a place at this device's table.
    SitDown(Option<Name>),
    /// A browser asks for the place of a browser that is away.
    Reclaim(MemberId),
    /// A browser asks to show this device's table to the room.
    BeScreen,
    /// A browser's player accepts this device's offer to be host, and gives the keys that it holds.
    GiveKeys(Keys),
    /// A browser's last tab has closed, or gone to sleep.
    Vanish,
    /// A host closes the table. A guest in a game keeps the way back.
    Leave,
    /// Goes without a word, as a phone that is switched off does: the others wait, and `Resume` leads back.
    PutAway,
    /// Stops a join, or reports one that could not begin.
    GiveUp(Problem),
    /// Something suggests that the others can be reached now.
    Reconnect,
    /// Puts this address of the device's first, and so in the QR code.
    Prefer(IpAddr),
    SetActivity(Activity),
    Pick(Picking),
    Request(Request),
    Order(Order),
    TakeOver,
    /// Accepts the offer that the player saw, or else the best one.
    Follow(Option<MemberId>),
    /// Takes back an offer to host, or the acceptance of one.
    Withdraw,
    /// With no majority: opens a new table for those who have accepted this device's offer.
    StartAfresh,
}

/// What a browser says as it opens a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Call {
    /// From its link, if it came by one.
    pub token: Option<String>,
    /// What a saved table may know it by.
    pub former: Vec<BrowserKey>,
    /// The table that it was at. Without one, it wants whatever is at this address.
    pub sought: Option<TableId>,
    /// Its page came from another address.
    pub is_away: bool,
}

/// Which kind of table to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewTable {
    Shared,
    /// Against bots, as the device's config has it.
    Practice,
    FreePlay(FreePlay),
    Ladder(Rival),
    Daily(Day),
    Lesson,
}

/// A game against bots, as the player has set it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct FreePlay {
    #[n(0)]
    pub level: BotLevel,
    #[n(1)]
    pub seats: u8,
    #[n(2)]
    pub rules: Rules,
}

impl Default for FreePlay {
    fn default() -> Self {
        Self { level: BotLevel::Easy, seats: 4, rules: Rules::STANDARD }
    }
}

/// What a user is busy with, as far as the session must know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Activity {
    /// Something hides the table, so a game against bots stands still.
    pub is_table_hidden: bool,
    pub looks_for_tables: bool,
    /// The system's prompt for the network is up. A join stands still meanwhile.
    pub awaits_permission: bool,
}

impl FreePlay {
    /// As a table of free play now stands. Of several levels, the highest.
    pub fn of(roster: &Roster) -> Option<Self> {
        let levels = roster.seats.iter().filter_map(|member| match member.kind {
            Kind::Bot(level) => Some(level),
            Kind::App { .. } | Kind::Browser => None,
        });
        let setup =
            Self { level: levels.max()?, seats: roster.seats.len() as u8, rules: roster.options.rules };
        (roster.mode == Mode::Practice).then_some(setup)
    }
}
