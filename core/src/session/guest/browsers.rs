//! A guest serves the page too, so that the table's browsers can find the table through it.

use super::Guest;
use crate::session::BrowserKey;
use crate::session::context::Context;
use crate::session::following::{Part, Whereabouts, seated_member};
use crate::wire::{Keys, ToHost};

impl Guest {
    /// The port stays as long as the table, since pages have been told of it.
    pub(super) fn page_port(&self, cx: &Context) -> Option<u16> {
        let situation = self.player.situation();
        let told = situation.me().and_then(|me| situation.roster.page_port_of(me.id));
        cx.plan().serve.or(told).or(cx.network.port)
    }

    pub(super) fn tell_page_port(&mut self, cx: &mut Context) {
        let situation = self.player.situation();
        let listed = situation.me().and_then(|me| situation.roster.page_port_of(me.id));
        let news = self.host_link().zip(cx.network.page_port.filter(|&port| Some(port) != listed));
        if let Some((link, port)) = news.filter(|_| news != self.told_page_port) {
            cx.send(link, ToHost::ServesPage(port));
        }
        self.told_page_port = news;
    }

    /// A browser's player has accepted this device's offer.
    pub fn take_keys(&mut self, cx: &Context, browser: BrowserKey, keys: Keys) {
        if let Some(member) = seated_member(self.player.situation().roster, browser) {
            self.election.take_keys(cx.now, &self.player, member, keys);
        }
    }

    pub fn whereabouts(&self, cx: &Context, browser: BrowserKey) -> Whereabouts {
        let (roster, takeover) = (self.player.situation().roster, self.takeover(cx));
        let candidate = takeover.following.or(takeover.offer).and_then(|id| roster.member(id)?.key());
        let has_new_host = takeover.host_of(roster) != roster.host && !takeover.is_doubtful;
        if self.player.is_online() {
            Whereabouts::signpost(roster, browser, &self.host_info)
        } else if let Some(candidate) = candidate {
            Whereabouts::new(roster, browser, Part::Signpost, (candidate, &[]))
        } else if has_new_host && !self.election.is_candidate() {
            Whereabouts::signpost(roster, browser, &self.host_info)
        } else {
            let may_accept = self.election.is_candidate() && seated_member(roster, browser).is_some();
            let part = if may_accept { Part::Candidate } else { Part::Waiter };
            Whereabouts::new(roster, browser, part, (self.host_info.host, &self.host_info.addresses))
        }
    }
}
