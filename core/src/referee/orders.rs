//! What only the host may ask. An order has no encoding, so no guest can send one.

use crate::limits::WATCHERS;
use crate::rules::{BotLevel, DealSize, Decks, MAX_PLAYERS, MIN_PLAYERS, Rules};
use crate::wire::{MemberId, Options, Refusal, Situation, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Start,
    /// Fills the table up to the fewest players first.
    StartWithBots,
    Rematch,
    /// From the result, or ending the game.
    BackToLobby,
    AddBot(Option<BotLevel>),
    SetBotLevel(MemberId, BotLevel),
    MoveSeat(MemberId, usize),
    Remove(MemberId),
    /// Frees the place of someone who is away, without keeping them out.
    Drop(MemberId),
    SetDecks(Decks),
    SetRules(Rules),
    SetMatch(u8),
    SetSeries(u8),
    /// The deal, and the games of a series. With none, any match ends too.
    SetWay(DealSize, u8),
    DismissScreens,
    SetTimeToCall(u32),
    Lock(bool),
    NewCode,
    Browsers(bool),
    StandIn(MemberId),
    Decide {
        question: u32,
        yes: bool,
    },
    HandOver(MemberId),
}

impl Situation<'_> {
    pub fn check_order(self, order: Order) -> Result<(), Refusal> {
        Refusal::HostOnly.unless(self.is_host())?;
        let roster = self.roster;
        let in_lobby = Refusal::NotNow.unless(self.open().is_none());
        let enough_players = || Refusal::TooFewPlayers.unless(roster.next_players().len() >= MIN_PLAYERS);
        let seated =
            |id| roster.seat_of(id).map(|seat| (seat, &roster.seats[seat])).ok_or(Refusal::NotThatSeat);
        match order {
            Order::Start => in_lobby.and_then(|()| enough_players()),
            Order::StartWithBots => in_lobby.and(
                Refusal::NoRoom.unless(roster.members().count() + MIN_PLAYERS <= MAX_PLAYERS + WATCHERS),
            ),
            Order::Rematch => {
                Refusal::NotNow.unless(self.open().is_some_and(|open| open.winner.is_some()))?;
                enough_players()
            }
            Order::BackToLobby => Refusal::NotNow.unless(self.open().is_some()),
            Order::AddBot(_) => {
                in_lobby?;
                Refusal::NoRoom.unless(
                    roster.seats.len() < MAX_PLAYERS && roster.members().count() < MAX_PLAYERS + WATCHERS,
                )
            }
            Order::SetBotLevel(id, _) => in_lobby.and(Refusal::NotThatSeat.unless(seated(id)?.1.is_bot())),
            Order::MoveSeat(id, place) => {
                in_lobby.and(seated(id)).and(Refusal::NotThatSeat.unless(place < roster.seats.len()))
            }
            Order::Remove(id) => {
                let member = roster.member(id).filter(|member| member.id != roster.host);
                if member.ok_or(Refusal::NotThatSeat)?.is_bot() { in_lobby } else { Ok(()) }
            }
            Order::Drop(id) => Refusal::NotThatSeat
                .unless(roster.member(id).is_some_and(|member| member.status == Status::Away)),
            Order::SetDecks(_) | Order::SetRules(_) => Refusal::NotNow.unless(self.running().is_none()),
            Order::SetMatch(wins) => {
                Refusal::NotNow.unless(self.running().is_none() && wins <= Options::LONGEST_MATCH)
            }
            Order::SetSeries(games) | Order::SetWay(_, games) => {
                Refusal::NotNow.unless(self.running().is_none() && games <= Options::LONGEST_SERIES)
            }
            Order::SetTimeToCall(_) | Order::Decide { .. } => Ok(()),
            Order::Lock(_) | Order::NewCode | Order::Browsers(_) | Order::DismissScreens => {
                Refusal::NotNow.unless(roster.mode.is_networked())
            }
            Order::StandIn(id) => {
                Refusal::NotNow.unless(self.allows_stand_ins())?;
                let (seat, member) = seated(id)?;
                let dawdles = self.view.overdue && self.awaited_people().contains(seat);
                Refusal::NotThatSeat.unless(!member.is_played_by_bot() && (!member.is_here() || dawdles))
            }
            Order::HandOver(id) => {
                let (_, heir) = seated(id)?;
                Refusal::NotThatSeat.unless(id != roster.host && heir.is_here() && heir.key().is_some())
            }
        }
    }
}
