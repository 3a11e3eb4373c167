//! What the readers may ask of the session. Asking changes nothing.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use super::roles::Role;
use super::save_format::{Save, SaveNumber};
use super::{
    Activity, BrowserKey, LocalNetwork, NetworkPlan, Problem, Session, TableEnd, TakeoverState, User,
};
use crate::seat::Player;
use crate::table::{Newcomer, Question, Replay, Topic};
use crate::wire::{Creature, MemberId, Mode, Name, Options, Roster, TableId, Ticket, Totals};

/// What this device knows beyond its player's view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overview {
    pub is_joining: bool,
    /// The table answers, but slowly.
    pub is_slow: bool,
    /// For a host on more than one network that could be the room's.
    pub rooms: Vec<LocalNetwork>,
    /// For a host: something keeps its advert off multicast DNS.
    pub is_unannounced: bool,
    /// The host is being asked to give the joining player the place of this name.
    pub awaits_place: Option<String>,
    /// The table listens for tags in use, and has no code yet.
    pub is_choosing_code: bool,
    pub question: Option<HostQuestion>,
    pub takeover: TakeoverState,
    /// This device has no address on any network.
    pub no_network: bool,
    /// For a host: whether browsers with the link come in unasked, or none at all. `None` until it has said.
    pub browsers_welcome: Option<bool>,
    /// The table ends with the program, as a lesson does.
    pub unsaved: bool,
    /// For a host: how many table screens it has allowed.
    pub screens: usize,
}

/// A question for the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HostQuestion {
    /// `first`: the host has yet to hear that browsers play over plain HTTP.
    Browser {
        id: u32,
        name: String,
        has_link: bool,
        first: bool,
    },
    Seat {
        id: u32,
        asker: String,
        seat: MemberId,
    },
    Screen {
        id: u32,
    },
}

/// How a browser that has no seat stands with the table.
#[derive(Clone, Default)]
pub(crate) struct Visitor {
    pub host: String,
    pub has_link: bool,
    /// The name under which it waits for the host.
    pub asked_as: Option<String>,
    /// The table keeps a place for it, as when it has left a game that goes on.
    pub has_place: bool,
    /// It waits for the host, as a player or as a table screen.
    pub is_asking: bool,
    /// The table is locked or full.
    pub lack_of_room: Option<Problem>,
    /// The places that it may ask for, with their names.
    pub places: Vec<(MemberId, String)>,
    pub options: Option<Options>,
    pub players: usize,
    /// Those that it could not wear at this table.
    pub taken_creatures: Vec<Creature>,
}

/// A table that `Command::Resume` can lead to.
#[derive(Clone)]
pub(crate) struct SavedTable {
    pub number: SaveNumber,
    pub mode: Mode,
    pub is_hosted: bool,
    /// If it is hosted and in mid-game: the table, and the number of the deal.
    pub game: Option<(TableId, u32)>,
    pub host: String,
    pub players: Vec<String>,
}

impl Session {
    pub fn now(&self) -> Duration {
        self.cx.now
    }

    pub fn player(&self, user: User) -> Option<&Player> {
        match &self.role {
            Role::Host(host) => host.player(user),
            Role::Guest(guest) => (user == User::Own).then_some(&guest.player),
            Role::Idle | Role::Joining(_) => None,
        }
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.role, Role::Idle)
    }

    pub fn is_hosting(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn joining(&self) -> Option<&Ticket> {
        if let Role::Joining(joining) = &self.role { Some(&joining.ticket) } else { None }
    }

    pub fn overview(&self) -> Overview {
        let overview = Overview { no_network: self.cx.network.is_absent(), ..Overview::default() };
        match &self.role {
            Role::Idle => overview,
            Role::Joining(joining) => Overview {
                is_joining: true,
                is_slow: joining.is_slow(self.cx.now),
                awaits_place: joining.awaited_place.as_ref().map(|name| name.as_str().to_owned()),
                ..overview
            },
            Role::Guest(guest) => Overview { takeover: guest.takeover(&self.cx), ..overview },
            Role::Host(host) => {
                let welcome = host.table().browsers_welcome();
                let question = host.table().question().cloned();
                Overview {
                    is_choosing_code: host.is_choosing_code(),
                    question: question
                        .map(|question| HostQuestion::of(question, host.table().roster(), welcome.is_none())),
                    browsers_welcome: welcome,
                    unsaved: !host.is_saved(),
                    screens: host.table().screens(),
                    rooms: Some(&self.cx.network.rooms)
                        .filter(|rooms| rooms.len() > 1)
                        .cloned()
                        .unwrap_or_default(),
                    is_unannounced: self.cx.network.is_unannounced,
                    ..overview
                }
            }
        }
    }

    /// `None` if the session has nothing to remember of that browser.
    pub fn visitor(&self, browser: BrowserKey) -> Option<Visitor> {
        self.role.host()?.visitor(browser)
    }

    /// `None` if the session would not remember it.
    pub fn activity(&self, user: User) -> Option<Activity> {
        match user {
            User::Own => Some(self.activity),
            User::Browser(browser) => self.role.host()?.browser_activity(browser),
        }
    }

    /// Newest first, without the one that this device is at.
    pub fn saved_tables(&self) -> impl Iterator<Item = SavedTable> {
        self.cx.saves.waiting().map(|(number, save)| SavedTable {
            number,
            mode: save.roster().mode,
            is_hosted: matches!(save, Save::Hosted(_)),
            game: match save {
                Save::Hosted(state) => state.running_deal().map(|deal| (state.roster.table, deal)),
                Save::Seated(_) => None,
            },
            host: save.roster().host_name().to_owned(),
            players: save.roster().seats.iter().map(|member| member.name.as_str().to_owned()).collect(),
        })
    }

    pub fn has_saved(&self, table: TableId) -> bool {
        self.cx.saves.waiting().any(|(_, save)| save.roster().table == table)
    }

    /// Of a game alone that is over. It takes a moment to make.
    pub fn replay(&self) -> Option<Replay> {
        self.role.host()?.table().replay()
    }

    /// Why the save could not be opened.
    pub fn bad_save(&self) -> Option<&Problem> {
        self.bad_save.as_ref()
    }

    /// Each table's tag and host.
    pub fn nearby(&self) -> Vec<(u8, String)> {
        let adverts = self.cx.network.nearby().map(|sighting| &sighting.advert);
        let mut tables: Vec<_> = adverts
            .filter_map(|seen| Some((seen.tag, Name::clean(&seen.host_name)?.as_str().to_owned())))
            .collect();
        tables.sort();
        tables.dedup();
        tables
    }

    /// This device's totals at the last table that ended, if its host closed it.
    pub fn totals_at_closure(&self) -> Option<(TableId, Totals)> {
        let TableEnd::Closed(closure) = self.former_tables.ends.last()? else { return None };
        let &(_, totals) = closure.totals.iter().find(|(key, _)| *key == self.cx.identity.key())?;
        Some((closure.info.table, totals))
    }

    /// The tables whose end this device remembers, for storing.
    pub fn table_ends(&self) -> &[TableEnd] {
        &self.former_tables.ends
    }

    /// The program should not end yet.
    pub fn is_saying_goodbye(&self) -> bool {
        self.former_tables.is_saying_goodbye()
    }

    /// What the player's own doings need of the network.
    pub fn plan(&self) -> NetworkPlan {
        let plan = self.plan_of_role();
        let is_switching = self.switching.is_some();
        NetworkPlan {
            listen: plan.listen.or(is_switching.then_some(0)),
            discover: plan.discover || is_switching,
            ..plan
        }
    }

    fn plan_of_role(&self) -> NetworkPlan {
        match &self.role {
            Role::Idle => NetworkPlan { discover: self.activity.looks_for_tables, ..NetworkPlan::default() },
            Role::Joining(_) => NetworkPlan { listen: Some(0), discover: true, ..NetworkPlan::default() },
            Role::Guest(guest) => guest.plan(&self.cx),
            Role::Host(host) => host.plan(&self.cx),
        }
    }

    /// A phone whose hotspot merely happens to be on still needs its Wi-Fi.
    pub fn is_on_own_hotspot(&self) -> bool {
        let Some(hotspot) = self.cx.network.own_hotspot else { return false };
        let is_on_it = |address: &SocketAddr| matches!(address.ip(), IpAddr::V4(ip) if hotspot.contains(&ip));
        match &self.role {
            Role::Idle => false,
            Role::Joining(joining) => joining.addresses(&self.cx).iter().any(is_on_it),
            Role::Guest(guest) => guest.addresses().any(is_on_it),
            Role::Host(host) => {
                let roster = host.table().roster();
                let offered = self.cx.network.own_addresses();
                let guests = roster.members().filter(|member| member.id != roster.host);
                let mut in_use =
                    offered.first().into_iter().chain(guests.flat_map(|guest| guest.addresses()));
                roster.mode.is_networked() && in_use.any(is_on_it)
            }
        }
    }
}

impl HostQuestion {
    fn of(Question { id, topic }: Question, roster: &Roster, first: bool) -> Self {
        let text = |name: &Name| name.as_str().to_owned();
        match topic {
            Topic::Entry(Newcomer { name, has_link, .. }) => {
                Self::Browser { id, name: text(&name), has_link, first }
            }
            Topic::Screen(_) => Self::Screen { id },
            Topic::Return(Newcomer { name, .. }, seat) => Self::Seat { id, asker: text(&name), seat },
            Topic::Seat { asker, seat } => Self::Seat {
                id,
                asker: roster.member(asker).map(|asker| text(&asker.name)).unwrap_or_default(),
                seat,
            },
        }
    }

    pub fn id(&self) -> u32 {
        let (Self::Browser { id, .. } | Self::Seat { id, .. } | Self::Screen { id }) = self;
        *id
    }
}
