//! What helps a newcomer: hints, the lesson, and the pictures in the rules.

use super::{Painter, TablePainter};
use crate::art::{Art, CreatureFace};
use crate::config::FaceKind;
use crate::rules::{Card, Rank, SeatView, cards};
use crate::ui::learning::may_learn;
use crate::ui::{Action, Avatar, Bubble, Control, Passage, Picture, ShownCard};
use crate::wire::Creature;

/// The scenes that the rules show.
#[derive(Clone, Copy)]
pub(super) enum Illustration {
    Claim,
    Call,
    Verdict,
    LastCall,
}

impl Painter<'_> {
    /// `None` where a lesson cannot begin.
    pub(super) fn learn_button(self) -> Option<Control> {
        self.player
            .map_or(!self.device.overview.is_joining, may_learn)
            .then(|| self.button("learn", "learn", Action::Learn))
    }

    /// From a lesson to the table that it was started at.
    pub(super) fn end_lesson_button(self) -> Option<Control> {
        self.presenter.learner().map(|_| self.button("end-lesson", "end-lesson", Action::EndLesson))
    }

    pub(super) fn illustrated(self, passage: Passage, scene: Illustration) -> Passage {
        let (spoken, creature, face, claim, backs) = match scene {
            Illustration::Claim => ("picture-claim", "octopus", CreatureFace::Shifty, Some(("J", 2)), 2),
            Illustration::Call => ("picture-call", "whale", CreatureFace::Shouting, None, 2),
            Illustration::Verdict => ("picture-verdict", "octopus", CreatureFace::Caught, None, 0),
            Illustration::LastCall => ("picture-last", "pufferfish", CreatureFace::Shifty, Some(("7", 1)), 1),
        };
        let turned = cards(if backs == 0 { "JS QH" } else { "" });
        let shown = |(place, card): (usize, Option<Card>)| ShownCard {
            wrong: card.is_some_and(|card| card.rank().symbol() != "J"),
            ..self.shown_card(format!("{spoken}-{place}"), card)
        };
        let in_play = std::iter::repeat_n(None, backs).chain(turned.iter().map(Some));
        let picture = Picture {
            avatar: Creature::named(creature)
                .map(|creature| Avatar { art: Art::of(creature, face), crowned: false }),
            bubble: claim.map(|(rank, count)| Bubble { rank: rank.to_owned(), count }),
            cards: in_play.enumerate().map(shown).collect(),
            spoken: self.words.text(spoken),
        };
        Passage { picture: Some(picture), ..passage }
    }
}

impl TablePainter<'_> {
    /// Alone with bots there is no neighbour to hide anything from.
    pub(super) fn has_hints(self) -> bool {
        self.painter.presenter.hints || self.situation.roster.is_solo()
    }

    pub(super) fn hints_switch(self) -> Control {
        let hints = self.painter.presenter.hints;
        self.painter.switch("hints", hints, Action::SetHints { on: !hints })
    }

    pub(super) fn offers(self) -> Vec<Control> {
        if !self.situation.roster.mode.is_networked() || self.situation.me().is_none() {
            return Vec::new();
        }
        let painter = self.painter;
        let hints = painter.unlisted_key("h", Control { detail: None, ..self.hints_switch() });
        [hints]
            .into_iter()
            .chain(painter.learn_button().map(|learn| painter.unlisted_key("l", learn)))
            .collect()
    }

    /// The ranks that this player may claim on their next turn. None where any rank will do.
    pub(super) fn due_ranks(self, game: &SeatView) -> Vec<Rank> {
        let next = game.seat.and_then(|seat| game.open.ranks_ahead(seat).next());
        let due = next.map_or_else(|| self.player.claimable(), |rank| vec![rank]);
        if due.len() < Rank::COUNT { due } else { Vec::new() }
    }

    /// Without hints it is the same whatever the hand holds, since a neighbour can read it.
    pub(super) fn tray_hint(self, game: &SeatView) -> String {
        let (due, hand) = (self.due_ranks(game), self.player.shown_hand(self.painter.now));
        let is_advised = self.shows_picks() && !self.situation.roster.mode.is_guided() && !due.is_empty();
        let may_skip = game.seat.is_some_and(|seat| game.open.may_skip(seat).is_ok());
        let has_none = due.iter().all(|&rank| hand.of_rank(rank).is_empty());
        self.words.text(match (is_advised, has_none) {
            (true, true) if may_skip => "hint-none-or-skip",
            (true, true) => "hint-none",
            (true, false) => "hint-marked",
            _ if self.shows_picks() || self.words.kind == FaceKind::Terminal => "tray-hint-plain",
            _ => "tray-hint",
        })
    }

    /// A hidden hand outranks hints.
    pub(super) fn shows_picks(self) -> bool {
        self.has_hints() && !self.painter.presenter.hand_hidden
    }
}
