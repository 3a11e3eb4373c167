//! Who is at the table, and how it is set up. Sent only when it changes.

use std::net::SocketAddr;

use minicbor::{Decode, Encode};

use super::{
    Advert, Browsers, Certificate, Code, DeviceKey, FormerMember, HostInfo, InviteUrl, Member, MemberId,
    Mode, Options, Secret, TableId, Ticket, Viewer,
};
use crate::limits::{ADDRESSES_A_DEVICE, CERTIFICATES, FORMER_MEMBERS, REMOVED_KEYS, WATCHERS};
use crate::rules::{MAX_PLAYERS, Seat};

/// The secrets that let a newcomer in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Invite {
    /// `None` while the host listens for tags in use.
    #[n(0)]
    pub code: Option<Code>,
    /// Too many wrong codes were tried.
    #[n(1)]
    pub code_shut: bool,
    #[n(2)]
    pub token: Secret,
    #[n(3)]
    pub password: Secret,
    #[n(4)]
    pub page_port: Option<u16>,
}

impl Invite {
    pub fn is_opened_by(&self, ticket: &Ticket) -> bool {
        match ticket {
            Ticket::Url(url) => url.password == self.password,
            Ticket::Code(code) => Some(*code) == self.code,
        }
    }
}

/// The latest thing that everyone should be told once, also on returning.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum News {
    #[n(0)]
    SeatMoved(#[n(0)] MemberId),
    #[n(1)]
    GameEnded,
    #[n(2)]
    NewHost,
    /// The new host could open no copy of the game that was being played.
    #[n(3)]
    GameLost,
    /// Left or was removed during a game, and a bot stands in.
    #[n(4)]
    Left(#[n(0)] MemberId),
    /// Some had gone on under another host, and are back.
    #[n(5)]
    Reunited,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Roster {
    #[n(0)]
    pub table: TableId,
    #[n(1)]
    pub host: MemberId,
    /// In playing order.
    #[n(2)]
    pub seats: Vec<Member>,
    #[n(3)]
    pub watchers: Vec<Member>,
    #[n(4)]
    pub options: Options,
    /// `None` at a table with no network.
    #[n(5)]
    pub invite: Option<Invite>,
    #[n(6)]
    pub certificates: Vec<Certificate>,
    #[n(7)]
    pub removed: Vec<DeviceKey>,
    #[n(8)]
    pub next_member: MemberId,
    #[n(9)]
    pub news_number: u32,
    #[n(10)]
    pub news: Option<News>,
    /// After a takeover: how many people have made a move since.
    #[n(11)]
    pub players: Option<u8>,
    #[cbor(n(12), with = "crate::sparse", has_nil)]
    pub mode: Mode,
    /// How many games of this series have been played to their end.
    #[cbor(n(13), with = "crate::sparse", has_nil)]
    pub series_played: u8,
    /// Oldest first.
    #[cbor(n(14), with = "crate::sparse", has_nil)]
    pub former: Vec<FormerMember>,
    #[cbor(n(15), with = "crate::sparse", has_nil)]
    pub browsers: Browsers,
    /// How many former members have had to make way for later ones.
    #[cbor(n(17), with = "crate::sparse", has_nil)]
    pub forgotten: u32,
}

impl Roster {
    pub fn empty(table: TableId, mode: Mode, options: Options, invite: Option<Invite>) -> Self {
        Self {
            table,
            host: MemberId(0),
            seats: Vec::new(),
            watchers: Vec::new(),
            options,
            invite,
            certificates: Vec::new(),
            removed: Vec::new(),
            next_member: MemberId(0),
            news_number: 0,
            news: None,
            players: None,
            mode,
            series_played: 0,
            former: Vec::new(),
            forgotten: 0,
            browsers: Browsers::default(),
        }
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.seats.iter().chain(&self.watchers)
    }

    pub fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.seats.iter_mut().chain(&mut self.watchers)
    }

    /// The members, and then the former ones.
    pub fn everyone(&self) -> impl Iterator<Item = &Member> {
        self.members().chain(self.former.iter().map(|former| &former.member))
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members().find(|member| member.id == id)
    }

    pub fn with_key(&self, key: DeviceKey) -> Option<&Member> {
        self.members().find(|member| member.key() == Some(key))
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.seats.iter().position(|member| member.id == id).and_then(Seat::new)
    }

    pub fn host_name(&self) -> &str {
        self.member(self.host).map_or("", |host| host.name.as_str())
    }

    /// The host plays, and everyone else is a bot.
    pub fn is_solo(&self) -> bool {
        self.seat_of(self.host).is_some() && !self.has_guests()
    }

    pub fn has_guests(&self) -> bool {
        self.members().any(|member| !member.is_bot() && member.id != self.host)
    }

    pub fn term(&self) -> u32 {
        self.certificates.last().map_or(0, |certificate| certificate.term)
    }

    /// Who would play if the cards were dealt now. People who watch take the places of bots, also if
    /// they are asleep.
    pub fn next_players(&self) -> Vec<MemberId> {
        let willing = |member: &&Member| !member.has_left() && !member.sits_out;
        let mut players: Vec<&Member> = self.seats.iter().filter(willing).collect();
        for watcher in self.watchers.iter().filter(willing) {
            if players.len() < MAX_PLAYERS {
                players.push(watcher);
            } else if let Some(bot) = players.iter_mut().rfind(|player| player.is_bot()) {
                *bot = watcher;
            }
        }
        players.iter().map(|player| player.id).collect()
    }

    /// The seated app guests of `host`: a majority of them can replace it.
    pub fn electors(&self, host: DeviceKey) -> impl Iterator<Item = DeviceKey> {
        self.seats
            .iter()
            .filter(|member| !member.has_left())
            .filter_map(Member::key)
            .filter(move |&key| key != host)
    }

    pub fn host_info(&self) -> Option<HostInfo> {
        let host = self.member(self.host)?;
        Some(HostInfo {
            table: self.table,
            host: host.key()?,
            addresses: host.addresses().to_vec(),
            certificates: self.certificates.clone(),
            players: self.players,
        })
    }

    pub fn code(&self) -> Option<Code> {
        self.invite?.code
    }

    pub fn advert(&self, on_computer: bool) -> Option<Advert> {
        Some(Advert {
            table: self.table,
            tag: self.code()?.tag,
            term: self.term(),
            host_name: self.host_name().to_owned(),
            on_computer,
        })
    }

    pub fn link(&self) -> Option<InviteUrl> {
        let invite = self.invite?;
        let (first, further) = self.member(self.host)?.addresses().split_first()?;
        Some(InviteUrl {
            page: self.page()?,
            token: invite.token,
            password: invite.password,
            tag: invite.code?.tag,
            port: first.port(),
            further: further.iter().map(SocketAddr::ip).collect(),
        })
    }

    /// The roster as a browser may have it: without the apps' password, and with the code only for a table screen.
    pub fn for_browser(&self, viewer: Viewer) -> Self {
        let invite = self.invite.map(|invite| Invite {
            code: invite.code.filter(|_| viewer == Viewer::TableScreen),
            password: Secret([0; 12]),
            ..invite
        });
        Self { invite, ..self.clone() }
    }

    /// Where the browser page is served.
    pub fn page(&self) -> Option<SocketAddr> {
        let first = self.member(self.host)?.addresses().first()?;
        Some(SocketAddr::new(first.ip(), self.invite?.page_port.unwrap_or(first.port())))
    }

    /// The port on which this app serves the page.
    pub fn page_port_of(&self, app: MemberId) -> Option<u16> {
        self.browsers.page_port(app).or(self.member(app)?.addresses().first().map(SocketAddr::port))
    }

    /// The link without the part for apps.
    pub fn browser_link(&self) -> Option<String> {
        Some(InviteUrl::for_browsers(self.page()?, self.invite?.token))
    }

    pub fn is_sound(&self) -> bool {
        let is_distinct = |(index, member): (usize, &Member)| {
            let same = |other: &Member| {
                other.id == member.id || (other.key().is_some() && other.key() == member.key())
            };
            !self.everyone().take(index).any(same)
        };
        self.seats.len() <= MAX_PLAYERS
            && self.members().count() <= MAX_PLAYERS + WATCHERS
            && self.former.len() <= FORMER_MEMBERS
            && self.everyone().enumerate().all(is_distinct)
            && self.everyone().all(|m| m.id < self.next_member && m.addresses().len() <= ADDRESSES_A_DEVICE)
            && self.certificates.len() <= CERTIFICATES
            && self.browsers.is_sound()
            && self.removed.len() <= REMOVED_KEYS
            && self.options.time_to_call_ms <= Options::LONGEST_TIME_TO_CALL_MS
            && self.code().is_none_or(Code::is_sound)
            && self.host_info().is_some_and(|host_info| host_info.is_sound())
    }
}
