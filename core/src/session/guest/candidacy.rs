//! This device's own offer to be host: the ballots and keys that it has gathered, and when they are enough.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::seat::Player;
use crate::session::LinkId;
use crate::session::context::Context;
use crate::table::{Table, TableState};
use crate::wire::{
    Ballot, Certificate, ClaimId, CopyKey, DeviceKey, HostInfo, Keys, Member, MemberId, Roster, Stamp, Vote,
};

/// How long people who have yet to tap are waited for, where that could save a move or the game.
const PATIENCE: Duration = Duration::from_secs(6);

pub(super) struct Canvassed {
    pub link: LinkId,
    /// The last view that it has, by its own word.
    seen: Stamp,
    pub ballot: Option<Ballot>,
}

pub(super) struct Candidacy {
    pub certificate: Certificate,
    pub canvassed: BTreeMap<DeviceKey, Canvassed>,
    from_browsers: BTreeMap<MemberId, Keys>,
    /// When someone last accepted.
    last_vote: Duration,
    /// At the last count there was a majority, and the newest copy did not open.
    pub lacks_key: bool,
}

pub(super) enum Count {
    Waiting,
    Won(Box<Table>),
    /// The newest roster has no place for this device.
    NoPlace,
}

pub(super) fn ballot(cx: &Context, player: &Player, certificate: &Certificate) -> Ballot {
    let situation = player.situation();
    Ballot {
        vote: certificate.vote(situation.roster.table, &cx.identity),
        roster: situation.roster.clone(),
        stamp: situation.view.stamp,
        deal: situation.view.deal,
        is_playing: situation.running().is_some(),
        backup: player.backup().clone(),
    }
}

/// Whether the only people still seated are this player and the lost host.
fn is_alone(player: &Player, roster: &Roster, host: DeviceKey, departed: &[Vote]) -> bool {
    let is_gone = |member: &Member| {
        member.key().is_some_and(|key| key == host || departed.iter().any(|word| word.voter == key))
    };
    let mut others = roster.seats.iter().filter(|member| !player.situation().is_me(member.id));
    others.all(|member| member.is_bot() || member.has_left() || is_gone(member))
}

/// Whether nobody is left to open this player's copy. A former host can open its own.
pub(super) fn would_lose_game(player: &Player, host: DeviceKey, departed: &[Vote]) -> bool {
    let backup = player.backup();
    let opens = |key: &CopyKey| backup.copy.as_ref().is_some_and(|copy| copy.open(*key).is_some());
    is_alone(player, player.situation().roster, host, departed) && !backup.keys.0.iter().any(opens)
}

impl Candidacy {
    pub fn new(now: Duration, certificate: Certificate) -> Self {
        Self {
            certificate,
            canvassed: BTreeMap::new(),
            from_browsers: BTreeMap::new(),
            last_vote: now,
            lacks_key: false,
        }
    }

    pub fn patient_until(&self) -> Duration {
        self.last_vote + PATIENCE
    }

    pub fn note_canvassed(&mut self, key: DeviceKey, link: LinkId) {
        self.canvassed.insert(key, Canvassed { link, seen: Stamp::default(), ballot: None });
    }

    pub fn note_seen(&mut self, link: LinkId, stamp: Stamp) {
        if let Some(canvassed) = self.canvassed.values_mut().find(|canvassed| canvassed.link == link) {
            canvassed.seen = stamp;
        }
    }

    pub fn take_ballot(&mut self, now: Duration, ours: &Roster, link: LinkId, ballot: Ballot) {
        let is_valid = (ballot.roster.table, ballot.roster.mode) == (ours.table, ours.mode)
            && ballot.roster.is_sound()
            && ballot.stamp.is_sound(ClaimId::default())
            && ballot.backup.is_sound()
            && self.certificate.is_backed_by(ours.table, &ballot.vote);
        let canvassed = self.canvassed.get_mut(&ballot.vote.voter);
        if let Some(canvassed) = canvassed.filter(|canvassed| is_valid && canvassed.link == link) {
            canvassed.ballot = Some(ballot);
            self.last_vote = now;
        }
    }

    pub fn take_keys(&mut self, now: Duration, member: MemberId, keys: Keys) {
        if self.from_browsers.insert(member, keys).is_none() {
            self.last_vote = now;
        }
    }

    pub fn in_browsers(&self) -> impl Iterator<Item = MemberId> {
        self.from_browsers.keys().copied()
    }

    fn ballots(&self) -> impl Iterator<Item = &Ballot> {
        self.canvassed.values().filter_map(|canvassed| canvassed.ballot.as_ref())
    }

    /// The votes that it has, and those that it needs, by the newest roster that anyone has.
    pub fn votes(&self, player: &Player, departed: &[Vote]) -> (usize, usize) {
        let own = player.situation();
        let newest = self.ballots().filter(|theirs| theirs.stamp > own.view.stamp).max_by_key(|it| it.stamp);
        let electors: Vec<DeviceKey> = newest
            .map_or(own.roster, |theirs| &theirs.roster)
            .electors(self.certificate.from)
            .filter(|&key| departed.iter().all(|word| word.voter != key))
            .collect();
        let has_voted =
            |&&key: &&DeviceKey| key == self.certificate.to || self.ballots().any(|it| it.vote.voter == key);
        (electors.iter().filter(has_voted).count(), (electors.len() / 2 + 1).min(electors.len()))
    }

    pub fn count(
        &mut self,
        cx: &mut Context,
        player: &Player,
        host_info: &HostInfo,
        departed: &[Vote],
        gives_up_game: bool,
    ) -> Count {
        let (votes, majority) = self.votes(player, departed);
        self.lacks_key = false;
        if votes < majority {
            return Count::Waiting;
        }
        let own = ballot(cx, player, &self.certificate);
        let ballots: Vec<&Ballot> = self.ballots().chain([&own]).collect();
        let newest = ballots.iter().copied().max_by_key(|ballot| ballot.stamp).unwrap_or(&own);
        let someone_saw_more = self.canvassed.values().any(|canvassed| canvassed.seen > newest.stamp);
        if someone_saw_more && cx.now < self.patient_until() {
            return Count::Waiting;
        }
        let held = ballots.iter().map(|ballot| &ballot.backup.keys).chain(self.from_browsers.values());
        let keys: BTreeSet<CopyKey> = held.flat_map(|keys| &keys.0).copied().collect();
        let opened = (ballots.iter().filter(|ballot| ballot.stamp == newest.stamp))
            .find_map(|ballot| TableState::from_copy(ballot.backup.copy.as_ref()?, &ballot.roster, &keys));
        if opened.is_none() && !gives_up_game && !is_alone(player, &newest.roster, host_info.host, departed) {
            self.lacks_key = true;
            return Count::Waiting;
        }
        let certificates = host_info.certificates_with(Certificate {
            votes: ballots.iter().map(|ballot| ballot.vote.clone()).collect(),
            departed: departed.to_vec(),
            ..self.certificate.clone()
        });
        let table = Table::take_over(cx.now, certificates, newest, opened, &mut cx.rng);
        table.map_or(Count::NoPlace, |table| Count::Won(Box::new(table)))
    }
}
