//! What must hold of hunches and queued plays, after every step of every test.

use super::room::{Id, Room};
use crate::Action;
use crate::app::Input;
use crate::session::{Effect, IoEvent, LinkId};
use crate::wire::{FEWEST_HUNCHES_TOLD, Message, Request, TableView, ToHost, Viewer, decode};

/// A host is about to hear something that is for no other player.
pub struct Whisper {
    link: Option<LinkId>,
    /// What a table screen was to be told until now.
    before: TableView,
}

impl Room {
    fn public_view(&self, host: Id) -> Option<TableView> {
        Some(self.table(host)?.view(self.now, Viewer::TableScreen))
    }

    /// `is_quiet`: nothing else is due on that device.
    pub fn whisper(&mut self, host: Id, input: &Input, is_quiet: bool) -> Option<Whisper> {
        self.table(host).filter(|_| is_quiet)?;
        let (link, what) = match input {
            Input::Action(action) | Input::BrowserAction { action, .. } => match action {
                Action::Hunch { .. } => (None, "hunches"),
                Action::Unqueue { .. } => (None, "queued plays taken back"),
                _ => return None,
            },
            Input::Io(IoEvent::Received { link, message }) => match decode(message) {
                Ok(Message::ToHost(ToHost::Ask { request, .. })) => match request {
                    Request::Hunch(..) => (Some(*link), "hunches"),
                    Request::Unqueue(_) => (Some(*link), "queued plays taken back"),
                    Request::Queue { .. } if self.public_view(host)?.pause.is_some() => {
                        (Some(*link), "queued plays")
                    }
                    _ => return None,
                },
                _ => return None,
            },
            _ => return None,
        };
        self.audit.count(what);
        Some(Whisper { link, before: self.public_view(host)? })
    }

    pub fn audit_whisper(&self, host: Id, whisper: Whisper, effects: &[Effect]) {
        let after = self.public_view(host).unwrap();
        let has_time_to_call_ended = whisper.before.pause.is_some() && after.pause.is_none();
        if has_time_to_call_ended {
            return;
        }
        assert_eq!(after, whisper.before, "secrecy: the table shows a hunch or a queued play");
        let is_a_sign = |effect: &&Effect| match effect {
            Effect::Send { link, .. } => Some(*link) != whisper.link,
            other => matches!(other, Effect::Save { .. }),
        };
        assert_eq!(
            effects.iter().filter(is_a_sign).count(),
            0,
            "secrecy: a private word was saved or passed on"
        );
    }
}

pub fn audit_private_parts(view: &TableView) {
    let game = view.game.as_ref();
    let claim = game.and_then(|game| game.open.claim.or(game.open.reveal.map(|reveal| reveal.claim)));
    let seat = game.and_then(|game| game.seat);
    assert!(
        view.hunch.is_none() || claim.is_some_and(|claim| Some(claim.seat) != seat),
        "secrecy: a hunch that cannot be this player's"
    );
    assert!(
        view.queued.is_none() || game.is_some_and(|game| seat == Some(game.open.turn)),
        "secrecy: a queued play that cannot be this player's"
    );
    let mut totals = view.highlights.iter().flat_map(|highlights| &highlights.hunches).flatten();
    assert!(totals.all(|total| total.made >= FEWEST_HUNCHES_TOLD), "secrecy: a total of too few hunches");
}
