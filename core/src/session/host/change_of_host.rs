//! A host's part in a change of host: handing over, yielding, and overruling a takeover.

use super::Host;
use crate::session::context::Context;
use crate::session::links::Peer;
use crate::session::save_format::Handover;
use crate::session::{LinkId, Transition};
use crate::wire::{Backing, Certificate, DeviceKey, HostInfo, Hosting, MemberId, usable_addresses};

impl Host {
    /// Another device has said who it thinks the host is.
    pub(super) fn compare(
        &mut self,
        cx: &mut Context,
        link: LinkId,
        peer: Peer,
        theirs: HostInfo,
    ) -> Option<Transition> {
        let ours = self.host_info()?;
        // Two hosts that each find fault with the other must not outbid each other for ever.
        let has_overruled = theirs.certificates.last().is_some_and(Certificate::is_overruling);
        let may_overrule = !has_overruled || ours.host > theirs.host;
        let undoes_too_much = |takeover: &Certificate| {
            let voters = takeover.votes.len();
            let people = voters.max(theirs.players.unwrap_or_default().into());
            // If two vote while four wait here for their turn, nobody has moved, and yet this table is the larger.
            // `docs/protocol.md` has more examples.
            let strands_more = people == voters && self.table().people_left_out_of(takeover) > voters;
            !has_overruled && (strands_more || self.table().people_undone_by(takeover) >= people)
        };
        let backing = match ours.judge(self.table().roster(), &theirs) {
            Backing::Enough if ours.fork(&theirs).is_some_and(undoes_too_much) => Backing::Minority,
            backing @ (Backing::Enough | Backing::Minority | Backing::Void) => backing,
        };
        match backing {
            Backing::Enough if theirs.host != ours.host => {
                tracing::info!(term = theirs.term(), "yielding to a new host");
                let reached = (peer.key == theirs.host).then_some(peer.address);
                let theirs = HostInfo {
                    addresses: usable_addresses(reached.into_iter().chain(theirs.addresses)),
                    ..theirs
                };
                return Some(Transition::StepDown(theirs, None));
            }
            Backing::Minority if may_overrule => {
                tracing::info!(term = theirs.term(), "a takeover does not stand");
                let certificate = self.sign(cx, theirs.term() + 1, ours.host)?;
                self.served.table.overrule(cx.now, ours.certificates_with(certificate), theirs.host);
            }
            Backing::Enough | Backing::Minority | Backing::Void
                if theirs.table == ours.table && matches!(link, LinkId::Accepted(_)) =>
            {
                cx.send(link, Hosting::HostInfo(ours))
            }
            Backing::Enough | Backing::Minority | Backing::Void => {}
        }
        cx.close(link);
        None
    }

    fn sign(&self, cx: &Context, term: u32, to: DeviceKey) -> Option<Certificate> {
        let certificate = Certificate::new(term, cx.identity.key(), to);
        let votes = vec![certificate.vote(self.table().roster().table, &cx.identity)];
        Some(Certificate { votes, ..certificate }).filter(Certificate::is_sound)
    }

    /// From here on this device is the heir's guest, whether or not the table arrives at once.
    pub(super) fn hand_over(&self, cx: &Context, heir: MemberId) -> Option<Transition> {
        let (ours, key) = (self.host_info()?, self.table().roster().member(heir)?.key()?);
        let state =
            self.table().handed_over(ours.certificates_with(self.sign(cx, ours.term() + 1, key)?))?;
        let handover = Handover(state.to_handover());
        Some(Transition::StepDown(state.roster.host_info()?, Some(handover)))
    }
}
