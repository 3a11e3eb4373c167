//! What must hold after every step of every test.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::card_audit::{CardAudit, Known};
use super::finished_games::{FinishedGames, check_scoring};
use super::ledger::Ledger;
use super::private_audit::audit_private_parts;
use super::room::{Id, Room};
use crate::app::Input;
use crate::rules::{Claim, PublicState};
use crate::session::{Effect, IoEvent, save_format};
use crate::table::TableState;
use crate::wire::{
    Ballot, DeviceKey, Hosting, MemberId, Message, News, Stamp, TableId, TableView, ToPlayer, Voting, decode,
    encode,
};

/// The number of that kind of message, which saves decoding all the others.
const VOTING: u8 = 6;

#[derive(Default)]
pub struct Audit {
    pub ledger: Ledger,
    pub cards: CardAudit,
    pub finished: FinishedGames,
    /// The devices whose latest save is of a table of their own.
    hosts: BTreeSet<Id>,
    /// Each host's table as its disk has it.
    on_disk: BTreeMap<Id, TableState>,
    opens: BTreeMap<(TableId, MemberId, Stamp), Option<PublicState>>,
    claims: BTreeMap<(TableId, MemberId, crate::wire::ClaimId), (u32, u32, Claim)>,
    terms: BTreeSet<(TableId, u32, DeviceKey)>,
    votes: BTreeMap<(TableId, u32, DeviceKey), DeviceKey>,
    ballots: BTreeMap<(Id, DeviceKey), Ballot>,
    last_shown: BTreeMap<Id, Known>,
    /// Whose offer each player has accepted.
    pub consents: Vec<(Id, Id)>,
    /// How often each notable thing has happened.
    pub tally: BTreeMap<&'static str, u64>,
}

impl Audit {
    pub fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }
}

impl Room {
    pub fn audit_effect(&mut self, id: Id, effect: &Effect) {
        match effect {
            Effect::Save { snapshot, .. } => {
                let Some(state) = save_format::hosted_table(snapshot) else {
                    return self.audit_stepping_down(id, snapshot);
                };
                let state = state.expect("conservation: the save is not a sound table");
                self.audit_term(id, &state);
                self.audit.ledger.note_save(self.devices[id].key, self.audit.on_disk.get(&id), &state);
                self.audit.cards.note_save(&state);
                self.audit.finished.note_save(&state);
                if let Some(before) =
                    self.audit.on_disk.get(&id).filter(|before| before.roster.table == state.roster.table)
                {
                    check_scoring(before, &state);
                }
                self.audit.on_disk.insert(id, state);
                self.audit.hosts.insert(id);
            }
            Effect::DeleteSave(_) => _ = self.audit.hosts.remove(&id),
            Effect::Send { link, message, .. } => {
                let Some((to, _)) = self.far_end(id, *link) else { return };
                let decoded = decode(message).unwrap();
                match decoded {
                    Message::ToPlayer(ToPlayer::View(ref view)) => {
                        assert_eq!(&encode(&decoded), message, "secrecy: a view carries more than it says");
                        self.audit_view(id, to, view);
                        audit_private_parts(view);
                    }
                    Message::ToPlayer(ToPlayer::Backup(update)) => {
                        self.audit.cards.note_sent(to, &self.audit.on_disk[&id], update)
                    }
                    Message::Hosting(Hosting::Handover(snapshot)) => {
                        let heir =
                            TableState::from_handover(&snapshot).unwrap().roster.host_info().unwrap().host;
                        assert_eq!(
                            heir, self.devices[to].key,
                            "secrecy: the table went to someone but its heir"
                        );
                    }
                    Message::Voting(Voting::Follow(_)) => {
                        assert!(
                            self.audit.consents.contains(&(id, to)),
                            "secrecy: cards were given without consent"
                        );
                        assert!(
                            !self.player(id).unwrap().is_online(),
                            "secrecy: cards were given with the host in reach"
                        );
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Keeps each vote as it arrives, since a later one may be lost on the way.
    pub fn audit_input(&mut self, id: Id, input: &Input) {
        if self.audit.cards.from_browsers.contains_key(&id)
            && self.app(id).session.overview().takeover.in_browsers.is_empty()
        {
            self.audit.cards.from_browsers.remove(&id);
        }
        if let Input::BrowserAccepted { browser, .. } = input {
            let tab = self.tabs.iter().find(|tab| tab.origin.is_some() && tab.key() == *browser);
            self.audit.cards.from_browsers.entry(id).or_default().extend(tab.and_then(|tab| tab.known));
        }
        if let Input::Io(IoEvent::Received { message, .. }) = input
            && message.get(1) == Some(&VOTING)
            && let Ok(Message::Voting(Voting::Follow(ballot))) = decode(message)
        {
            self.audit.ballots.insert((id, ballot.vote.voter), *ballot);
        }
    }

    fn audit_stepping_down(&mut self, id: Id, snapshot: &[u8]) {
        if !self.audit.hosts.remove(&id) {
            return;
        }
        let (ours, key) = (&self.audit.on_disk[&id], self.devices[id].key);
        let Ok((_, save_format::Save::Seated(seat))) = save_format::Save::read(snapshot) else { panic!() };
        if seat.handover.is_some() {
            self.audit.ledger.note_handover(key, seat.host_info.host);
            self.audit.cards.note_handover(key, ours);
        } else if seat.host_info.table == ours.roster.table {
            self.audit.ledger.note_yielding(key, ours, &seat.host_info.certificates);
        }
    }

    fn audit_view(&mut self, host: Id, to: Id, view: &TableView) {
        let saved = self.audit.on_disk.get(&host).expect("saving: a view of a table that was never saved");
        let member = saved.roster.with_key(self.devices[to].key).expect("secrecy: a view went to a stranger");
        assert_eq!(view.viewer.member(), Some(member.id), "secrecy: a view went to another seat");
        let open = view.game.as_ref().map(|game| &game.open);
        assert_eq!(open, saved.game().map(|game| game.open()), "saving: a move was seen before it was saved");
        let seat = saved.roster.seat_of(member.id);
        let blind = saved.game().map(|game| {
            game.reshuffled_for(seat, &mut ChaCha8Rng::seed_from_u64(view.stamp.serial)).view(seat)
        });
        assert_eq!(view.game, blind, "secrecy: a view depends on cards that its seat may not see");
        for (seat, _) in view.highlights.iter().flat_map(|highlights| &highlights.shown) {
            let owner = &saved.roster.seats[*seat];
            assert!(owner.gloats || owner.is_bot(), "secrecy: a lie was shown without its player's tap");
        }
        let own_lie = view.highlights.as_ref().and_then(|highlights| highlights.own_lie);
        assert!(
            own_lie.is_none() || own_lie == saved.game().unwrap().boldest_lie(seat.unwrap()),
            "secrecy: a lie went to another seat"
        );
    }

    fn audit_term(&mut self, id: Id, state: &TableState) {
        let (roster, key) = (&state.roster, self.devices[id].key);
        let Some(certificate) = roster.certificates.last() else { return };
        if !self.audit.terms.insert((roster.table, certificate.term, key)) {
            return;
        }
        if certificate.is_handover() {
            if certificate.from == certificate.to {
                return self.audit.count("takeover overruled");
            }
            self.audit.cards.check_handover(state, certificate.from);
            return self.audit.count("handover");
        }
        self.audit.count(match state.game().map(|game| game.open()) {
            _ if roster.news == Some(News::GameLost) => "takeover that needed a new deal",
            None => "takeover in the lobby",
            Some(open) if open.winner.is_some() => "takeover at the result",
            Some(open) if open.is_last_call() => "takeover at last call",
            Some(_) => "takeover in play",
        });
        let voters: Vec<DeviceKey> = certificate.votes.iter().map(|vote| vote.voter).collect();
        for &voter in &voters {
            let first = self.audit.votes.entry((roster.table, certificate.term, voter)).or_insert(key);
            assert_eq!(*first, key, "one table: a device made two hosts in term {}", certificate.term);
        }
        let followers = voters.iter().filter(|&&voter| voter != key);
        let ballots = followers.map(|&voter| &self.audit.ballots[&(id, voter)]);
        let mut known: Vec<Known> =
            ballots.map(|it| Known { host: it.roster.host, stamp: it.stamp, deal: it.deal }).collect();
        known.push(self.audit.last_shown[&id]);
        let newest = known.iter().max_by_key(|known| known.stamp).unwrap();
        self.audit.ledger.note_takeover(certificate, (newest.host, newest.stamp));
        self.audit.cards.check_takeover(id, state, &known);
    }

    pub fn audit_device(&mut self, id: Id) {
        let Some(player) =
            self.devices[id].app.as_ref().and_then(|app| app.session.player(crate::session::User::Own))
        else {
            return;
        };
        let (roster, view) = (player.situation().roster, player.situation().view);
        let known = Known { host: roster.host, stamp: view.stamp, deal: view.deal };
        if self.audit.last_shown.insert(id, known) == Some(known) {
            return;
        }
        let me = player.situation().me().unwrap();
        assert_eq!(me.key(), Some(self.devices[id].key), "rejoining: a device is in another's seat");
        let open = player.situation().open();
        let first =
            self.audit.opens.entry((roster.table, roster.host, view.stamp)).or_insert_with(|| open.cloned());
        assert_eq!(first.as_ref(), open, "agreement: two tables under the number {:?}", view.stamp);
        if let Some((open, claim)) = open.and_then(|open| Some((open, open.claim?))) {
            let play = (view.deal, open.plays, claim);
            let first = self.audit.claims.entry((roster.table, roster.host, view.claim_id)).or_insert(play);
            assert_eq!(*first, play, "agreement: claim id {:?} was reused", view.claim_id);
        }
    }

    /// A host whose disk kept nothing counts its views from the same number again.
    pub fn forget_view_numbers(&mut self) {
        self.audit.opens.clear();
    }
}
