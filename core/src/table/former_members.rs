//! A score lasts as long as its table, so it waits for whoever has left.

use super::{Arrival, Table};
use crate::limits::FORMER_MEMBERS;
use crate::wire::{DeviceKey, FormerMember, Kind, Member, MemberId, Status};

impl Table {
    /// For a member who is about to lose their place. Whoever was removed cannot return.
    pub(super) fn keep_scores_of(&mut self, id: MemberId) {
        let arrival = self.arrival_of(id).filter(|&arrival| !self.was_removed(arrival));
        if let Some((arrival, member)) = arrival.zip(self.roster().member(id).cloned()) {
            self.keep_former(arrival.key(), member);
        }
    }

    /// For a member whose place, with its scores, is about to go to another device.
    pub(super) fn keep_totals_of(&mut self, id: MemberId) {
        let Some(member) = self.roster().member(id).cloned() else { return };
        if let Some(key) = member.key().filter(|_| member.totals.games > 0) {
            let without_scores = Member::new(self.new_member_id(), member.name, member.kind);
            self.keep_former(key, Member { totals: member.totals, ..without_scores });
        }
    }

    fn keep_former(&mut self, key: DeviceKey, mut member: Member) {
        if !member.has_played() {
            return;
        }
        member.status = Status::Left;
        if let Kind::App { addresses, .. } = &mut member.kind {
            addresses.clear();
        }
        let roster = &mut self.state.roster;
        if roster.former.len() >= FORMER_MEMBERS {
            roster.former.remove(0);
            roster.forgotten = roster.forgotten.wrapping_add(1);
        }
        roster.former.push(FormerMember { key, member });
    }

    pub(super) fn take_former(&mut self, arrival: Arrival) -> Option<Member> {
        let former = &mut self.state.roster.former;
        let index = former.iter().position(|former| former.key == arrival.key())?;
        Some(former.remove(index).member)
    }
}
