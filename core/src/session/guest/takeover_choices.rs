//! Going on without the host: what the player may do about it, and what each choice does. `election` counts the votes.

use std::time::Duration;

use super::Guest;
use crate::limits::SILENCE_UNTIL_TAKEOVER;
use crate::session::context::Context;
use crate::session::links::Peer;
use crate::session::{LinkId, Transition};
use crate::table::Table;
use crate::wire::{Departure, Hosting, MemberId, Mode, Roster, Ticket, Voting};

/// Having been on no network says nothing of the host, so it gets this long to answer.
const WAIT_AFTER_NO_NETWORK: Duration = Duration::from_secs(5);

/// How a guest that cannot reach the host may go on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TakeoverState {
    /// The host being waited for, which may be newer than the roster's.
    pub host: Option<MemberId>,
    pub may_offer: bool,
    /// While this device offers: the votes it has, and those it needs.
    pub votes: Option<(usize, usize)>,
    /// Who offers, if this device could follow.
    pub offer: Option<MemberId>,
    pub following: Option<MemberId>,
    /// This device's offer has waited in vain, for a majority or for a key.
    pub may_start_afresh: bool,
    /// It has its majority, but nobody who has accepted holds the key to the newest copy.
    pub lacks_key: bool,
    /// Nobody is left who could hold that key, so going on here would mean a new deal.
    pub would_redeal: bool,
    /// Those who have accepted its offer in a browser. They have no vote.
    pub in_browsers: Vec<MemberId>,
    /// It has been long enough that the table may have closed.
    pub is_doubtful: bool,
}

impl TakeoverState {
    pub fn may_withdraw(&self) -> bool {
        self.votes.is_some() || self.following.is_some()
    }

    /// The host as this device knows it now.
    pub fn host_of(&self, roster: &Roster) -> MemberId {
        self.host.unwrap_or(roster.host)
    }
}

impl Guest {
    pub fn takeover(&self, cx: &Context) -> TakeoverState {
        let Some(since) = self.player.offline_since() else { return TakeoverState::default() };
        let takeover = self.election.takeover(cx, &self.player, &self.host_info);
        let is_overdue = cx.now >= since + SILENCE_UNTIL_TAKEOVER;
        let has_tried = !cx.network.is_absent()
            && cx.network.returned_at.is_none_or(|time| cx.now >= time + WAIT_AFTER_NO_NETWORK);
        TakeoverState {
            may_offer: takeover.may_offer && is_overdue && has_tried,
            may_start_afresh: takeover.may_start_afresh && has_tried,
            is_doubtful: is_overdue || self.host_is_elsewhere,
            ..takeover
        }
    }

    pub fn offer(&mut self, cx: &mut Context) -> bool {
        let allowed = self.takeover(cx).may_offer;
        if allowed {
            self.election.stand(cx, &self.host_info);
            self.dial_soon(cx.now);
        }
        allowed
    }

    /// `member`: whose offer the player saw. Without it, the best one.
    pub fn follow(&mut self, cx: &mut Context, member: Option<MemberId>) -> bool {
        let offer = self.takeover(cx).offer.filter(|&offer| member.is_none_or(|seen| seen == offer));
        let Some(key) = offer.and_then(|id| self.player.situation().roster.member(id)?.key()) else {
            return self.overtaken_offer.take() == Some(self.host_info.host);
        };
        self.election.follow(key);
        self.vote(cx);
        true
    }

    pub fn withdraw(&mut self, cx: &mut Context) -> bool {
        let allowed = self.takeover(cx).may_withdraw();
        self.election.withdraw(cx);
        self.election.stop_following(cx);
        allowed
    }

    /// With a majority, it is the same table without its game.
    pub fn take_over_afresh(&mut self, cx: &mut Context) -> Option<Table> {
        let is_allowed = self.takeover(cx).may_start_afresh;
        is_allowed.then(|| self.election.count(cx, &self.player, &self.host_info, true)).flatten()
    }

    /// Without one it is a new table, so that nothing is undone if the old one turns out to be alive.
    pub fn start_afresh(&mut self, cx: &mut Context) -> Option<Table> {
        let situation = Some(self.player.situation()).filter(|_| self.takeover(cx).may_start_afresh)?;
        let (key, followers) = (cx.identity.key(), self.election.followers());
        let options = situation.roster.options.unlocked();
        let mut table = Table::open(key, situation.me()?.name.clone(), Mode::Shared, options, &mut cx.rng);
        table.carry_over(
            situation.roster,
            &Vec::from_iter(followers.iter().map(|&(key, _)| key).chain([key])),
            &self.takeover(cx).in_browsers,
        );
        table.choose_code(&Vec::from_iter(
            situation.roster.code().map(|code| code.tag).into_iter().chain(cx.network.tags_in_use()),
        ));
        table.set_addresses(table.roster().host, cx.network.own_addresses());
        let invitation = Voting::Afresh(table.roster().link()?.to_string());
        for (_, link) in followers {
            cx.part_with(link, invitation.clone());
        }
        Some(table)
    }

    pub(super) fn hear_voter(
        &mut self,
        cx: &mut Context,
        link: LinkId,
        peer: Peer,
        message: Voting,
    ) -> Option<Transition> {
        let me = self.player.situation().me()?;
        match message {
            Voting::Afresh(url) if self.election.follows(peer.key) => {
                return Some(Transition::MoveOn(Ticket::parse(&url).ok()?, me.name.clone()));
            }
            // It has come back since, but only a host can give it its vote again.
            Voting::Offer(_) if me.has_left() => {
                cx.part_with(link, Hosting::Leaving(Departure::new(&self.host_info, &cx.identity)));
            }
            Voting::Offer(_) | Voting::Promised(_) | Voting::Seen(_) | Voting::Follow(_)
                if !self.player.is_online() =>
            {
                self.election.hear(cx, &self.player, &self.host_info, link, peer.key, message);
                self.vote(cx);
            }
            Voting::Offer(_)
            | Voting::Promised(_)
            | Voting::Seen(_)
            | Voting::Follow(_)
            | Voting::Afresh(_) => self.drop_link(cx, link),
        }
        None
    }

    /// A promise is on the disk before the vote that rests on it leaves.
    fn vote(&mut self, cx: &mut Context) {
        if let Some((link, reply)) = self.election.vote(cx, &self.player) {
            if matches!(reply, Voting::Follow(_)) {
                self.save(cx, true);
            }
            cx.send(link, reply);
        }
    }
}
