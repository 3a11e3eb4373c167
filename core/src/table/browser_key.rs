//! How a browser's place passes to its key, from an older save or from a key that it had before.

use minicbor::Decode;

use super::{Arrival, BrowserKey, Table, TableState};
use crate::wire::{Browsers, SeatedBrowser};

/// Saves of formats 1 and 2 have these beside the roster.
#[derive(Decode)]
struct OlderBrowsers {
    #[n(7)]
    members: Vec<SeatedBrowser>,
    #[cbor(n(14), with = "crate::sparse", has_nil)]
    screens: Vec<BrowserKey>,
}

impl TableState {
    /// `body` is what this state was read from.
    pub fn read_older_browsers(&mut self, body: &[u8]) -> Option<()> {
        let OlderBrowsers { members, screens } = minicbor::decode(body).ok()?;
        self.roster.browsers = Browsers { members, screens, ..Browsers::default() };
        Some(())
    }
}

impl Table {
    /// Gives `key` whatever `former` has here, unless it has something already. The secret behind `former`
    /// has left its browser, so it works only this once.
    pub fn pass_to_key(&mut self, former: BrowserKey, key: BrowserKey) {
        let (then, now) = (Arrival::Browser(former), Arrival::Browser(key));
        if self.viewer(now).is_some() || self.is_asking(key) || self.was_removed(now) {
            return;
        }
        let state = &mut self.state;
        let Browsers { members, screens, .. } = &mut state.roster.browsers;
        let seated = members.iter_mut().map(|seated| &mut seated.browser);
        let asking = state.questions.iter_mut().filter_map(|question| question.topic.browser_mut());
        for browser in seated.chain(asking).chain(screens).filter(|browser| **browser == former) {
            *browser = key;
        }
        for removed in state.roster.removed.iter_mut().filter(|removed| **removed == then.key()) {
            *removed = now.key();
        }
    }
}
