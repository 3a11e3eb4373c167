//! Choosing a new host when the old one is lost.
//!
//! A device votes for one candidate in each term, and a candidate needs a majority, so no term has
//! two hosts. An offer and a vote last only as long as the link that carried them.

use std::collections::BTreeMap;
use std::time::Duration;

use super::TakeoverState;
use super::candidacy::{Candidacy, Count, ballot, would_lose_game};
use crate::rules::Seat;
use crate::seat::Player;
use crate::session::LinkId;
use crate::session::context::Context;
use crate::session::save_format::Promise;
use crate::table::Table;
use crate::wire::{Certificate, Departure, DeviceKey, HostInfo, Keys, MemberId, Roster, Vote, Voting};

/// A handover takes the very next term, so a takeover that has not heard of it must skip one.
const TERM_STEP: u32 = 2;

struct Offer {
    link: LinkId,
    certificate: Certificate,
    answered: bool,
}

#[derive(Default)]
pub(super) struct Election {
    promised: Option<Promise>,
    offers: BTreeMap<DeviceKey, Offer>,
    /// Whose offer the player has accepted.
    following: Option<DeviceKey>,
    candidacy: Option<Candidacy>,
    /// The word of guests who have left while the host was away. They have no vote.
    departed: Vec<Vote>,
}

/// Only a seated player's device may be given anyone's cards.
fn seat_of(roster: &Roster, key: DeviceKey) -> Option<Seat> {
    roster.seat_of(roster.with_key(key)?.id).filter(|_| !roster.removed.contains(&key))
}

impl Election {
    pub fn new(promised: Option<Promise>) -> Self {
        Self { promised, ..Self::default() }
    }

    pub fn promised(&self) -> Option<Promise> {
        self.promised
    }

    pub fn next_deadline(&self, now: Duration) -> Option<Duration> {
        Some(self.candidacy.as_ref()?.patient_until()).filter(|&time| time > now)
    }

    pub fn takeover(&self, cx: &Context, player: &Player, host_info: &HostInfo) -> TakeoverState {
        let roster = player.situation().roster;
        let id_of = |key| roster.with_key(key).map(|member| member.id);
        let my_seat = seat_of(roster, cx.identity.key());
        let best_offer = self.offers.keys().filter_map(|&key| seat_of(roster, key)).min();
        let has_left = player.situation().me().is_some_and(|me| me.has_left());
        let is_free = self.candidacy.is_none() && self.following.is_none() && !has_left;
        TakeoverState {
            host: id_of(host_info.host),
            may_offer: is_free && my_seat.is_some_and(|mine| best_offer.is_none_or(|best| mine < best)),
            votes: self.candidacy.as_ref().map(|candidacy| candidacy.votes(player, &self.departed)),
            offer: best_offer.filter(|_| is_free && my_seat.is_some()).map(|seat| roster.seats[seat].id),
            following: self.following.and_then(id_of),
            may_start_afresh: self
                .candidacy
                .as_ref()
                .is_some_and(|candidacy| cx.now >= candidacy.patient_until()),
            lacks_key: self.candidacy.as_ref().is_some_and(|candidacy| candidacy.lacks_key),
            would_redeal: would_lose_game(player, host_info.host, &self.departed),
            in_browsers: self.candidacy.iter().flat_map(Candidacy::in_browsers).collect(),
            is_doubtful: false,
        }
    }

    pub fn stand(&mut self, cx: &Context, host_info: &HostInfo) {
        let term = host_info.term().max(self.promised.map_or(0, |(term, _)| term)).saturating_add(TERM_STEP);
        let certificate = Certificate::new(term, host_info.host, cx.identity.key());
        self.promised = Some((term, certificate.to));
        self.candidacy = Some(Candidacy::new(cx.now, certificate));
    }

    pub fn follow(&mut self, key: DeviceKey) {
        self.following = Some(key);
    }

    pub fn is_candidate(&self) -> bool {
        self.candidacy.is_some()
    }

    /// Whether this device has yet to hear our offer.
    pub fn seeks(&self, key: DeviceKey) -> bool {
        self.candidacy.as_ref().is_some_and(|candidacy| !candidacy.canvassed.contains_key(&key))
            && self.departed.iter().all(|word| word.voter != key)
    }

    pub fn uses(&self, link: LinkId) -> bool {
        self.candidacy
            .iter()
            .flat_map(|candidacy| candidacy.canvassed.values())
            .any(|canvassed| canvassed.link == link)
    }

    pub fn canvass(&mut self, cx: &mut Context, player: &Player, link: LinkId, key: DeviceKey) {
        let is_sought = self.seeks(key) && seat_of(player.situation().roster, key).is_some();
        if let Some(candidacy) = self.candidacy.as_mut().filter(|_| is_sought) {
            cx.keep(link);
            cx.send(link, Voting::Offer(candidacy.certificate.clone()));
            candidacy.note_canvassed(key, link);
        }
    }

    pub fn lose(&mut self, link: LinkId) {
        self.offers.retain(|_, offer| offer.link != link);
        self.following.take_if(|key| !self.offers.contains_key(key));
        if let Some(candidacy) = &mut self.candidacy {
            candidacy.canvassed.retain(|_, canvassed| canvassed.link != link);
        }
    }

    pub fn awaits_answer(&self, candidate: DeviceKey) -> bool {
        self.offers.contains_key(&candidate) && !self.follows(candidate)
    }

    pub fn follows(&self, key: DeviceKey) -> bool {
        self.following == Some(key)
    }

    /// Those who have accepted this device's offer.
    pub fn followers(&self) -> Vec<(DeviceKey, LinkId)> {
        let canvassed = self.candidacy.iter().flat_map(|candidacy| &candidacy.canvassed);
        canvassed
            .filter(|(_, canvassed)| canvassed.ballot.is_some())
            .map(|(&key, canvassed)| (key, canvassed.link))
            .collect()
    }

    pub fn note_departure(&mut self, player: &Player, host_info: &HostInfo, word: Vote) {
        let is_news = self.departed.iter().all(|known| known.voter != word.voter);
        if is_news
            && seat_of(player.situation().roster, word.voter).is_some()
            && Departure::is_signed(&word, host_info.table, host_info.host)
        {
            if let Some(candidacy) = &mut self.candidacy {
                candidacy.canvassed.remove(&word.voter);
            }
            self.departed.push(word);
        }
    }

    /// Whoever the host says is at the table has a vote again, whatever word they gave before.
    pub fn note_returns(&mut self, roster: &Roster) {
        self.departed.retain(|word| roster.with_key(word.voter).is_some_and(|member| !member.is_here()));
    }

    /// A vote lapses with its link. The candidate then dials again, and its offer can be accepted anew.
    pub fn stop_following(&mut self, cx: &mut Context) {
        if let Some(offer) = self.following.take().and_then(|key| self.offers.remove(&key)) {
            cx.close(offer.link);
        }
    }

    pub fn withdraw(&mut self, cx: &mut Context) {
        if let Some(candidacy) = self.candidacy.take() {
            for canvassed in candidacy.canvassed.values() {
                cx.close(canvassed.link);
            }
        }
    }

    pub fn hear(
        &mut self,
        cx: &mut Context,
        player: &Player,
        host_info: &HostInfo,
        link: LinkId,
        from: DeviceKey,
        message: Voting,
    ) {
        let roster = player.situation().roster;
        let is_canvassed = self.uses(link);
        match (message, &mut self.candidacy) {
            (Voting::Offer(certificate), _)
                if certificate.to == from && certificate.is_sound() && seat_of(roster, from).is_some() =>
            {
                if seat_of(roster, from) < seat_of(roster, cx.identity.key()) {
                    self.withdraw(cx);
                }
                cx.keep(link);
                cx.send(link, Voting::Seen(player.situation().view.stamp));
                let answered = certificate.term <= host_info.term();
                if answered {
                    cx.send(link, Voting::Promised(host_info.term()));
                }
                if let Some(earlier) = self.offers.insert(from, Offer { link, certificate, answered })
                    && earlier.link != link
                {
                    cx.close(earlier.link);
                }
            }
            (Voting::Promised(term), Some(candidacy))
                if is_canvassed && term >= candidacy.certificate.term =>
            {
                let certificate =
                    Certificate { term: term.saturating_add(TERM_STEP), ..candidacy.certificate.clone() };
                if !certificate.is_sound() {
                    return;
                }
                // Those who had accepted vote again by themselves.
                for canvassed in candidacy.canvassed.values_mut() {
                    canvassed.ballot = None;
                    cx.send(canvassed.link, Voting::Offer(certificate.clone()));
                }
                self.promised = Some((certificate.term, certificate.to));
                candidacy.certificate = certificate;
            }
            (Voting::Seen(stamp), Some(candidacy)) => candidacy.note_seen(link, stamp),
            (Voting::Follow(ballot), Some(candidacy)) if ballot.vote.voter == from => {
                candidacy.take_ballot(cx.now, roster, link, *ballot);
            }
            _ => {}
        }
    }

    /// The answer that is owed to the offer that the player has accepted.
    pub fn vote(&mut self, cx: &Context, player: &Player) -> Option<(LinkId, Voting)> {
        let offer = self.offers.get_mut(&self.following?).filter(|offer| !offer.answered)?;
        offer.answered = true;
        let promise = (offer.certificate.term, offer.certificate.to);
        if let Some((term, _)) = self.promised.filter(|&earlier| earlier.0 >= promise.0 && earlier != promise)
        {
            return Some((offer.link, Voting::Promised(term)));
        }
        self.promised = Some(promise);
        Some((offer.link, Voting::Follow(Box::new(ballot(cx, player, &offer.certificate)))))
    }

    /// A seated browser has accepted this device's offer. It has no vote, only keys.
    pub fn take_keys(&mut self, now: Duration, player: &Player, member: MemberId, keys: Keys) {
        let is_seated = player.situation().roster.seat_of(member).is_some();
        if let Some(candidacy) = self.candidacy.as_mut().filter(|_| is_seated && keys.is_sound()) {
            candidacy.take_keys(now, member, keys);
        }
    }

    /// The new table, once a majority has followed and the newest copy opens. `gives_up_game`: even if it does not.
    pub fn count(
        &mut self,
        cx: &mut Context,
        player: &Player,
        host_info: &HostInfo,
        gives_up_game: bool,
    ) -> Option<Table> {
        match self.candidacy.as_mut()?.count(cx, player, host_info, &self.departed, gives_up_game) {
            Count::Waiting => None,
            Count::Won(table) => Some(*table),
            Count::NoPlace => {
                self.withdraw(cx);
                None
            }
        }
    }
}
