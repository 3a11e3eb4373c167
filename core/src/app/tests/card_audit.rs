//! No change of host moves a card, and no guest can open its own copy. It knows games only from what hosts save.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::room::Id;
use crate::rules::{Game, Story};
use crate::table::TableState;
use crate::wire::{Backup, BackupUpdate, CopyKey, DeviceKey, MemberId, News, Stamp, TableId};

/// The last view that a device has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub host: MemberId,
    pub stamp: Stamp,
    pub deal: u32,
}

type Cards = (Option<Game>, Story);

#[derive(Default)]
pub struct CardAudit {
    saved: BTreeMap<(TableId, MemberId, Stamp), Cards>,
    /// By the host that gave them up. It may do so again before its heir has saved the first.
    handed_over: BTreeMap<DeviceKey, Vec<Cards>>,
    /// Every key that each device has been sent.
    keys: BTreeMap<Id, BTreeSet<CopyKey>>,
    /// What the browsers knew whose keys each candidate has.
    pub from_browsers: BTreeMap<Id, Vec<Known>>,
    /// The view that each host's base was last checked at.
    measured: Option<(MemberId, Stamp)>,
}

fn cards(state: &TableState) -> Cards {
    (state.game().cloned(), state.story().clone())
}

impl CardAudit {
    pub fn note_save(&mut self, state: &TableState) {
        self.saved.insert((state.roster.table, state.roster.host, state.ids().0), cards(state));
    }

    pub fn note_handover(&mut self, from: DeviceKey, state: &TableState) {
        self.handed_over.entry(from).or_default().push(cards(state));
    }

    pub fn check_handover(&self, state: &TableState, from: DeviceKey) {
        assert!(self.handed_over[&from].contains(&cards(state)), "cards: a handover changed the game");
    }

    /// `voters`: what each knew when it voted.
    pub fn check_takeover(&self, candidate: Id, state: &TableState, voters: &[Known]) {
        let newest = voters.iter().max_by_key(|known| known.stamp).unwrap();
        let game_at = |known: &Known| {
            let at = |stamp| (state.roster.table, known.host, stamp);
            self.saved.range(at(Stamp::default())..=at(known.stamp)).next_back().map(|(_, cards)| cards)
        };
        let mut latest = voters.iter().filter(|known| known.stamp == newest.stamp);
        let is_whole = latest.any(|known| game_at(known) == Some(&cards(state)));
        let shares_keys =
            |known: &&Known| (known.deal, known.stamp.epoch) == (newest.deal, newest.stamp.epoch);
        let browser = self.from_browsers.get(&candidate).into_iter().flatten().find(shares_keys);
        let holders = voters.iter().chain(browser);
        let is_lost = state.game().is_none() || state.roster.news == Some(News::GameLost);
        let has_no_key = is_lost && holders.filter(shares_keys).count() < 2;
        assert!(is_whole || has_no_key, "cards: a takeover changed the game");
    }

    pub fn note_sent(&mut self, to: Id, state: &TableState, update: BackupUpdate) {
        let keys = self.keys.entry(to).or_default();
        match update {
            BackupUpdate::Keys(given) => keys.extend(given.0),
            BackupUpdate::Base(..) => {
                let copy = Backup::default().updated(update).unwrap().copy.unwrap();
                let opens = keys.iter().any(|&key| copy.open(key).is_some());
                assert!(!opens, "secrecy: a guest was sent the key to its own copy");
                self.check_length(state);
            }
            BackupUpdate::Step(step) => assert_eq!(step.len(), 36, "secrecy: a step of another length"),
        }
    }

    fn check_length(&mut self, state: &TableState) {
        let view = (state.roster.host, state.ids().0);
        if self.measured.replace(view) != Some(view) {
            let other = state.with_game(|game| game.reshuffled_for(None, &mut ChaCha8Rng::seed_from_u64(1)));
            assert_eq!(state.base().len(), other.base().len(), "secrecy: a copy's length tells of the cards");
        }
    }
}
