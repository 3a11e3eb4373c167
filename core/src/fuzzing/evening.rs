//! A real game between three apps and a bot, recorded once for the seeds.

use std::sync::LazyLock;
use std::time::Duration;

use super::subject::{GUEST, HOST, OTHER_GUEST, Subject};
use crate::Action;
use crate::app::Input;
use crate::session::{IoEvent, LinkId};
use crate::wire::{Advert, BackupUpdate, Message, Roster, TableView, ToPlayer, decode};

const LONGEST_GAME_SECONDS: u32 = 20_000;

pub(super) static EVENING: LazyLock<Evening> = LazyLock::new(Evening::record);

pub(super) struct Evening {
    pub advert: Advert,
    pub settings: Vec<u8>,
    /// The lobby, the deal, a claim, a reveal, the last call and the result.
    pub moments: Vec<Moment>,
    /// What the guest sent, from its greeting on.
    pub from_guest: Vec<Message>,
}

/// The table as the guest knew it, and each side's save.
pub(super) struct Moment {
    pub roster: Roster,
    pub view: TableView,
    /// The latest base, and a step if there is one.
    pub backup: Vec<BackupUpdate>,
    pub host_save: Vec<u8>,
    pub guest_save: Vec<u8>,
}

struct Room {
    host: Subject,
    /// Each with its own name for its link. The host's name for it is the index.
    guests: Vec<(Subject, LinkId)>,
    to_guest: Vec<Message>,
    from_guest: Vec<Message>,
}

impl Room {
    fn seat(&mut self, who: u8, link: &str) {
        let mut guest = Subject::fresh(who);
        guest.set_off(Action::Join { text: link.to_owned() });
        let dialed = guest.dials[0].0;
        guest.link_up(dialed, HOST);
        self.host.link_up(LinkId::Accepted(self.guests.len() as u64), who);
        self.guests.push((guest, dialed));
        self.pass_a_second();
    }

    fn pass_a_second(&mut self) {
        self.deliver();
        self.host.wait(Duration::from_secs(1));
        self.deliver();
        self.guests.iter_mut().for_each(|(guest, _)| guest.wait(Duration::from_secs(1)));
    }

    fn deliver(&mut self) {
        loop {
            for (index, (guest, _)) in (0..).zip(&mut self.guests) {
                for (_, message) in guest.sent.drain(..) {
                    self.from_guest.extend(decode(&message).ok().filter(|_| index == 0));
                    self.host.feed(Input::Io(IoEvent::Received { link: LinkId::Accepted(index), message }));
                }
            }
            if self.host.sent.is_empty() {
                return;
            }
            for (link, message) in self.host.sent.drain(..) {
                let LinkId::Accepted(index) = link else { continue };
                self.to_guest.extend(decode(&message).ok().filter(|_| index == 0));
                let (guest, link) = &mut self.guests[index as usize];
                guest.feed(Input::Io(IoEvent::Received { link: *link, message }));
            }
        }
    }

    fn view(&self) -> Option<&TableView> {
        self.to_guest.iter().rev().find_map(|message| match message {
            Message::ToPlayer(ToPlayer::View(view)) => Some(view),
            _ => None,
        })
    }

    fn moment(&self) -> Option<Moment> {
        let roster = self.to_guest.iter().rev().find_map(|message| match message {
            Message::ToPlayer(ToPlayer::Roster(roster)) => Some(Roster::clone(roster)),
            _ => None,
        })?;
        let (host_save, guest_save) = (self.host.saved.clone()?, self.guests[0].0.saved.clone()?);
        let updates = Vec::from_iter(self.to_guest.iter().filter_map(|message| match message {
            Message::ToPlayer(ToPlayer::Backup(update)) => Some(update.clone()),
            _ => None,
        }));
        let base = updates.iter().rposition(|update| matches!(update, BackupUpdate::Base(..)))?;
        let backup = updates.into_iter().skip(base).take(2).collect();
        Some(Moment { roster, view: self.view()?.clone(), backup, host_save, guest_save })
    }

    fn play_until(&mut self, is_reached: fn(&crate::rules::PublicState) -> bool) -> Option<Moment> {
        for _ in 0..LONGEST_GAME_SECONDS {
            self.pass_a_second();
            if is_reached(&self.view()?.game.as_ref()?.open) {
                return self.moment();
            }
        }
        None
    }
}

impl Evening {
    fn record() -> Self {
        let mut host = Subject::fresh(HOST);
        host.set_off(Action::StartTable);
        let link = match host.draw().map(|frame| frame.screen.page) {
            Some(crate::Page::Lobby { lobby }) => lobby.invitation.and_then(|invitation| invitation.link),
            _ => None,
        };
        let link = link.expect("a lobby with a link");
        let mut room = Room { host, guests: Vec::new(), to_guest: Vec::new(), from_guest: Vec::new() };
        room.seat(GUEST, &link);
        room.seat(OTHER_GUEST, &link);
        let mut moments = vec![room.moment()];

        room.host.command("start");
        moments.push(room.play_until(|_| true));
        room.host.command("auto on");
        room.guests.iter_mut().for_each(|(guest, _)| guest.command("auto on"));
        moments.push(room.play_until(|open| open.claim.is_some()));
        moments.push(room.play_until(|open| open.reveal.is_some()));
        moments.push(room.play_until(|open| open.is_last_call()));
        moments.push(room.play_until(|open| open.winner.is_some()));
        Self {
            advert: room.host.advert.expect("an advertised table"),
            settings: room.host.settings,
            moments: moments.into_iter().collect::<Option<_>>().expect("a whole game"),
            from_guest: room.from_guest,
        }
    }

    pub fn moment(&self, any: u8) -> &Moment {
        &self.moments[usize::from(any) % self.moments.len()]
    }
}
