//! Hunches: their buttons, how one fared, and the totals at the result.

use super::TablePainter;
use crate::config::FaceKind;
use crate::rules::Seat;
use crate::ui::{Action, Control, HunchVerdict, Line, StageKind};
use crate::wire::{Hunch, HunchTotal};

impl TablePainter<'_> {
    /// Whoever must still answer a last call has Pass and Bull! instead.
    pub(super) fn hunch_buttons(self, stage: StageKind) -> Vec<Control> {
        let is_awaited =
            self.situation.seat().is_some_and(|seat| self.situation.awaited_people().contains(seat));
        let is_the_moment = stage == StageKind::Claim || (stage == StageKind::LastCall && !is_awaited);
        let chosen = self.player.hunch();
        if !is_the_moment || (chosen.is_none() && !self.player.may_have_hunch()) {
            return Vec::new();
        }
        let claim = self.situation.view.claim_id.0;
        // In a browser, Space presses whatever has the focus.
        let true_key = if self.words.kind == FaceKind::Browser { "x" } else { "space" };
        let button = |(hunch, id, key)| {
            let button = self.painter.button(id, id, Action::Hunch { claim, fishy: hunch == Hunch::Fishy });
            match chosen {
                None => button.key(key),
                Some(chosen) => {
                    Control { action: None, ..button.chosen(hunch == chosen).enabled(hunch == chosen) }
                }
            }
        };
        [(Hunch::True, "hunch-true", true_key), (Hunch::Fishy, "hunch-fishy", "i")].map(button).into()
    }

    pub(super) fn hunch_verdict(self) -> Option<HunchVerdict> {
        let right = self.situation.was_hunch_right()?;
        let text = match self.player.hunch_streak() {
            streak @ 2.. => self.words.say("hunch-streak").with("count", streak).text(),
            _ => self.narrator.hunch_verdict()?,
        };
        Some(HunchVerdict { text, right })
    }

    /// The player who was right most often beyond chance, and this player's own total.
    pub(super) fn hunch_lines(self) -> Vec<Line> {
        let told = self.situation.view.highlights.iter().flat_map(|highlights| &highlights.hunches);
        let totals = Vec::from_iter(Seat::each(told).filter_map(|(seat, total)| Some((seat, (*total)?))));
        let merit = |total: HunchTotal| (2 * i32::from(total.right) - i32::from(total.made), total.right);
        let most = totals.iter().map(|&(_, total)| merit(total)).max().filter(|most| most.0 > 0);
        let best = Vec::from_iter(totals.iter().filter(|&&(_, total)| Some(merit(total)) == most));
        let score = |total: HunchTotal| {
            self.words.say("hunches-score").with("right", total.right).with("count", total.made).text()
        };
        let best_line = best.first().map(|&&(_, total)| {
            let names =
                self.narrator.list(best.iter().map(|&&(seat, _)| self.situation.roster.seats[seat].id));
            Line::new("best-hunches", self.words.text("hunches-best"), format!("{names}, {}", score(total)))
        });
        let own = totals.iter().find(|own| Some(own.0) == self.situation.seat() && !best.contains(own));
        let own_line =
            own.map(|&(_, total)| Line::new("own-hunches", self.words.text("hunches-own"), score(total)));
        best_line.into_iter().chain(own_line).collect()
    }
}

impl super::Narrator<'_> {
    pub(in crate::ui) fn hunch_verdict(self) -> Option<String> {
        Some(self.words.text(if self.situation.was_hunch_right()? { "hunch-right" } else { "hunch-wrong" }))
    }
}
