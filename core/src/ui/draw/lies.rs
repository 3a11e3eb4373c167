//! Lies that nobody called: the player's own, and those that are shown to the table.

use std::cmp::Reverse;

use super::TablePainter;
use crate::art::CreatureFace;
use crate::config::FaceKind;
use crate::rules::{Claim, Lie, Seat};
use crate::ui::{Action, Boast, LiePage};
use crate::wire::{Highlights, Request};

/// As many as can be read across a room.
const ON_A_TABLE_SCREEN: usize = 2;

impl<'a> TablePainter<'a> {
    fn highlights(self) -> Option<&'a Highlights> {
        self.situation.view.highlights.as_ref().filter(|_| self.situation.roster.mode.counts())
    }

    fn boast(self, sentence: &'static str, seat: Seat, lie: Lie) -> Boast {
        let claim = Claim { seat, count: lie.cards.len() as u8, rank: lie.rank };
        let label = self.narrator.about(sentence, seat).claim(claim).text();
        let cards: Vec<_> = (0..)
            .zip(lie.cards.iter())
            .map(|(place, card)| self.painter.shown_card(format!("lie-{place}"), Some(card)))
            .collect();
        let spoken = format!("{label}: {}", self.words.list(cards.iter().map(|card| card.spoken.clone())));
        Boast {
            id: format!("boast-{}", seat.index()),
            avatar: self.avatar_with(&self.situation.roster.seats[seat], CreatureFace::Smug),
            label,
            note: None,
            cards,
            spoken,
            show: None,
        }
    }

    pub(super) fn own_lie(self) -> Option<Boast> {
        let (roster, seat) = (self.situation.roster, self.situation.seat()?);
        let boast = self.boast("boast", seat, self.highlights()?.own_lie?);
        if roster.seats[seat].gloats || !roster.mode.is_networked() {
            return Some(boast);
        }
        let show = self
            .painter
            .unlisted_key("g", self.painter.button("gloat", "gloat", Action::Gloat))
            .enabled(self.player.may_ask(&Request::Gloat));
        Some(Boast { note: Some(self.words.text("boast-secret")), show: Some(show), ..boast })
    }

    pub(super) fn boasts(self) -> Vec<Boast> {
        let (roster, me) = (self.situation.roster, self.situation.seat());
        let shown = self.highlights().into_iter().flat_map(|highlights| &highlights.shown);
        let mut shown = Vec::from_iter(shown.filter(|(seat, _)| Some(*seat) != me));
        shown.sort_by_key(|(seat, lie)| (roster.seats[*seat].is_bot(), Reverse(lie.boldness())));
        if self.situation.is_screen() {
            shown.truncate(ON_A_TABLE_SCREEN);
        }
        shown.into_iter().map(|&(seat, lie)| self.boast("boast", seat, lie)).collect()
    }

    pub(super) fn lie_page(self) -> Option<LiePage> {
        let member = self.painter.presenter.shown_lies.current()?;
        let seat = self.situation.roster.seat_of(member)?;
        let &(_, lie) = self.highlights()?.shown.iter().find(|(liar, _)| *liar == seat)?;
        let Boast { id, avatar, label, cards, spoken, .. } = self.boast("lie-said", seat, lie);
        let stamp = self.words.text("stamp-got-away");
        let go_on = (!self.situation.is_screen()).then(|| {
            let label = if self.words.kind == FaceKind::Terminal { "go-on-keys" } else { "go-on" };
            let button = self.painter.button("go-on", label, Action::GoOn { member: member.0 });
            self.painter.unlisted_key("space", button)
        });
        Some(LiePage {
            id,
            avatar,
            headline: label,
            cards,
            spoken: format!("{spoken}. {stamp}"),
            stamp,
            go_on,
        })
    }
}
