//! A turn's buttons: the rank to claim, Play and Skip. None of them depends on which cards are picked.

use super::{TablePainter, keys};
use crate::config::FaceKind;
use crate::rules::{PublicState, Rank, SeatView};
use crate::ui::{Action, Control, KeyBinding, Passage, SheetId, StageKind, Tone};
use crate::wire::Request;

/// More ranks than this are chosen on a sheet.
const MOST_ON_STAGE: usize = 3;

impl TablePainter<'_> {
    fn rank_choice(self, rank: Rank) -> Control {
        let label = self.words.say("rank-many").rank(rank).text();
        let spoken = self.words.say("claim-spoken").rank(rank).text();
        Control::new(format!("claim-{}", rank.symbol()), label, Action::Claim { rank: rank.index() as u8 })
            .spoken(spoken)
            .chosen(self.player.claiming() == Some(rank))
    }

    pub(super) fn claim_buttons(self, stage: StageKind) -> Vec<Control> {
        let ranks = self.player.claimable();
        if stage != StageKind::YourTurn || ranks.len() < 2 {
            return Vec::new();
        }
        let claiming = self.player.claiming();
        if ranks.len() <= MOST_ON_STAGE {
            // One key steps through them.
            let next =
                ranks.iter().position(|&rank| Some(rank) == claiming).map_or(0, |at| (at + 1) % ranks.len());
            let mut buttons = Vec::from_iter(ranks.into_iter().map(|rank| self.rank_choice(rank)));
            buttons[next].keys = vec![keys::NEXT_CLAIM.to_owned()];
            return buttons;
        }
        let opener = self.painter.opener("claim", "choose-rank", SheetId::ClaimChoice);
        let button = match claiming.map(|rank| self.rank_choice(rank).detail(self.words.text("change-rank")))
        {
            Some(chosen) => Control { id: opener.id, action: opener.action, ..chosen },
            None => opener,
        };
        vec![button.key(keys::NEXT_CLAIM)]
    }

    pub(super) fn rank_choices(self) -> Option<Passage> {
        let ranks = Some(self.player.claimable()).filter(|ranks| ranks.len() > 1)?;
        let choice = |rank: Rank| Control { keys: keys::of_rank(rank), ..self.rank_choice(rank) };
        Some(Passage::inline(None, ranks.into_iter().map(choice)))
    }

    pub(super) fn play_button(self, open: &PublicState) -> Control {
        let (turn, count) = (self.situation.view.turn_id, self.player.picked().len());
        let button = |label| {
            Control::new("play", label, Action::Play { turn: turn.0 }).key(keys::PLAY).tone(Tone::Primary)
        };
        if !self.player.is_online() || self.player.claimable().is_empty() {
            return button(self.words.text("play")).enabled(false);
        }
        let button = button(match (count, self.player.claiming()) {
            (0, _) => self.words.text("play"),
            (_, None) => self.words.text("choose-rank"),
            (_, Some(rank)) => self.words.say("play-as").rank(rank).with("count", count).text(),
        });
        if self.situation.view.queued.is_some() {
            let button = Control { label: self.words.text("play-queued"), ..button }
                .detail(self.words.text("play-unqueue"))
                .chosen(true);
            let is_sent = self.player.is_pending(|sent| *sent == Request::Unqueue(turn));
            let take_back = Control { action: Some(Action::Unqueue { turn: turn.0 }), ..button };
            return take_back.busy(is_sent);
        }
        let is_held = !self.situation.may_play() && open.claim.is_some();
        let button = if is_held { button.detail(self.words.text("play-held")) } else { button };
        let enabled =
            self.player.play().map_or(count > 0 && self.may_press_play(), |play| self.player.may_ask(&play));
        button.enabled(enabled).busy(self.player.unanswered_play().is_some())
    }

    fn may_press_play(self) -> bool {
        let has_queued = self.situation.view.queued.is_some();
        self.player.is_online() && !has_queued && (self.situation.may_play() || self.situation.may_queue())
    }

    pub(super) fn skip_button(self, game: &SeatView) -> Option<Control> {
        let skip = Request::Skip(self.situation.view.turn_id);
        game.open.may_skip(game.seat?).ok()?;
        let turn = self.situation.view.turn_id.0;
        let enabled = self.player.may_ask(&skip) && self.player.unanswered_play().is_none();
        let button = self.painter.button("skip", "skip", Action::Skip { turn }).key("s").enabled(enabled);
        Some(button.busy(self.player.is_pending(|sent| *sent == skip)))
    }

    /// What these keys do is settled when they arrive, so they count in the order typed.
    pub(super) fn bindings(self) -> Vec<KeyBinding> {
        if self.words.kind != FaceKind::Browser || self.situation.seat().is_none() {
            return Vec::new();
        }
        let (hand, turn) = (self.player.shown_hand(self.painter.now), self.situation.view.turn_id.0);
        let held = Rank::all().filter(|&rank| !hand.of_rank(rank).is_empty());
        let picks = held.map(|rank| (keys::of_rank(rank), Action::Pick { rank: rank.index() as u8 }));
        let others = [
            (keys::PUT_BACK, Some(Action::PutBack)),
            (keys::EMPTY_TRAY, Some(Action::EmptyTray)),
            (keys::NEXT_CLAIM, (self.player.claimable().len() > 1).then_some(Action::ClaimNext)),
            (keys::PLAY, self.may_press_play().then_some(Action::Play { turn })),
        ];
        let others = others.into_iter().filter_map(|(key, action)| Some((vec![key.to_owned()], action?)));
        picks.chain(others).map(|(keys, action)| KeyBinding { keys, action }).collect()
    }
}
