//! Who made which move, read from what the hosts save. It shares no code with the election that it judges.

use std::collections::{BTreeMap, BTreeSet};

use super::room::{Id, Room};
use crate::rules::Seat;
use crate::session::{Stored, save_format};
use crate::table::TableState;
use crate::wire::{Certificate, ClaimId, DeviceKey, Kind, MemberId, Stamp, Status};

/// A person's own move. Those of bots and stand-ins are not kept.
#[derive(Clone, Copy)]
pub struct Entry {
    pub stamp: Stamp,
    pub member: MemberId,

    pub claim: ClaimId,
    pub kind: &'static str,
}

#[derive(Default)]
pub struct Ledger {
    /// The moves that stand at each host's table, since it was opened or taken over.
    lines: BTreeMap<DeviceKey, Vec<Entry>>,
    /// Every move that any host has made count.
    pub ever: Vec<Entry>,
    /// The view that each takeover began from.
    bases: BTreeMap<(u32, DeviceKey), Stamp>,
    /// The apps that held a seat at each view of each host. A takeover may seat watchers, who had no vote.
    seated: BTreeMap<(MemberId, Stamp), Vec<DeviceKey>>,
    /// The devices whose players have left, and have not chosen to come back.
    pub leavers: BTreeSet<DeviceKey>,
}

fn is_takeover(certificate: &Certificate) -> bool {
    certificate.votes.iter().all(|vote| vote.voter != certificate.from)
}

fn people(entries: impl Iterator<Item = Entry>) -> usize {
    entries.map(|entry| entry.member).collect::<BTreeSet<_>>().len()
}

fn move_between(before: &TableState, after: &TableState) -> Option<(Seat, &'static str)> {
    let (was, is) = (before.game()?.open(), after.game()?.open());
    if before.ids().0.epoch != after.ids().0.epoch || was.winner.is_some() {
        None
    } else if is.plays == was.plays + 1 {
        Some((is.claim?.seat, "play"))
    } else if is.calls == was.calls + 1 {
        Some((is.reveal?.caller, "call"))
    } else if is.idle_turns == was.idle_turns + 1 {
        Some((was.turn, "skip"))
    } else {
        let mut unanswered = was.seats().filter(|&seat| !was.passed.contains(seat) && was.counts[seat] > 0);
        unanswered.find(|&seat| is.passed.contains(seat) || is.winner.is_some()).map(|seat| (seat, "pass"))
    }
}

impl Ledger {
    pub fn note_save(&mut self, host: DeviceKey, before: Option<&TableState>, after: &TableState) {
        let players = after.roster.seats.iter().filter(|member| member.status != Status::Left);
        self.seated
            .insert((after.roster.host, after.ids().0), players.filter_map(|member| member.key()).collect());
        let before = before.filter(|before| before.roster.table == after.roster.table);
        let Some((seat, kind)) = before.and_then(|before| move_between(before, after)) else { return };
        let member = &after.roster.seats[seat];
        if member.stand_in.is_none() && !matches!(member.kind, Kind::Bot(_)) {
            let (stamp, claim) = after.ids();
            let entry = Entry { stamp, member: member.id, claim, kind };
            self.lines.entry(host).or_default().push(entry);
            self.ever.push(entry);
        }
    }

    pub fn note_handover(&mut self, from: DeviceKey, to: DeviceKey) {
        let line = self.lines.get(&from).cloned().unwrap_or_default();
        self.lines.insert(to, line);
    }

    pub fn note_takeover(&mut self, certificate: &Certificate, (shown_by, base): (MemberId, Stamp)) {
        let has_voted = |key| certificate.votes.iter().any(|vote| vote.voter == key);
        let mut saved = self.seated.range((shown_by, Stamp::default())..=(shown_by, base));
        let apps = saved.next_back().unwrap().1.iter().copied();
        let has_signed_off = |key| certificate.departed.iter().any(|word| word.voter == key);
        let excused =
            |key: DeviceKey| key == certificate.from || self.leavers.contains(&key) || has_signed_off(key);
        let against = apps.filter(|&key| !excused(key) && !has_voted(key)).count();
        assert!(against < certificate.votes.len(), "one table: a takeover without a majority");
        self.bases.insert((certificate.term, certificate.to), base);
        self.lines.remove(&certificate.to);
    }

    /// A host has given up `ours` for the table of these certificates.
    pub fn note_yielding(&self, host: DeviceKey, ours: &TableState, theirs: &[Certificate]) {
        let Some(last) = theirs.last().filter(|last| last.from != last.to) else { return };
        let is_news = |certificate: &&Certificate| !ours.roster.certificates.contains(certificate);
        let Some(takeover) = theirs.iter().filter(is_news).find(|certificate| is_takeover(certificate))
        else {
            return;
        };
        let line = |host| self.lines.get(&host).into_iter().flatten().copied();
        let base = self.bases[&(takeover.term, takeover.to)];
        let has_gone_over = |entry: &Entry| {
            takeover
                .votes
                .iter()
                .any(|vote| ours.roster.with_key(vote.voter).is_some_and(|voter| voter.id == entry.member))
        };
        let undone = people(line(host).filter(|entry| entry.stamp > base && !has_gone_over(entry)));
        let winners =
            people(self.ever.iter().copied().filter(|entry| entry.stamp.term() >= takeover.term.into()));
        let winners = winners.max(takeover.votes.len());
        assert!(undone < winners, "one table: {winners} in term {} undid the play of {undone}", last.term);
    }
}

impl Room {
    pub fn audit_power_cut(&mut self, id: Id) {
        let Stored::Snapshot(snapshot) = &self.devices[id].saves[self.devices[id].slot] else { return };
        if let Some(Ok(state)) = save_format::hosted_table(snapshot) {
            let line = self.audit.ledger.lines.entry(self.devices[id].key).or_default();
            line.retain(|entry| entry.stamp <= state.ids().0);
        }
    }
}
