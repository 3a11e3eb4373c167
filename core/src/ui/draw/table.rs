//! The table page: seats and buttons round the stage.

use super::TablePainter;
use crate::rules::{PublicState, SeatView};
use crate::ui::{Action, Bubble, Control, FaceOff, Portrait, StageKind, TablePage, Tone};
use crate::wire::Request;

impl TablePainter<'_> {
    pub(super) fn table(self, game: &SeatView) -> TablePage {
        let (painter, words, open) = (self.painter, self.words, &game.open);
        let hidden = painter.presenter.hand_hidden;
        let is_revealing = self.player.reveal(painter.now).is_some();
        let step = self.situation.lesson_step();
        let stage = self.stage(game);
        TablePage {
            pile: words.say("pile").with("count", self.player.shown_pile(painter.now)).phrase(),
            hide_hand: (game.seat).map(|_| {
                painter
                    .button(
                        "hide-hand",
                        if hidden { "show-hand" } else { "hide-hand" },
                        Action::HideHand { hidden: !hidden },
                    )
                    .key("f")
            }),
            rules: painter.rules_button(),
            menu: painter.menu_button(),
            seats: self.seats(game),
            heap: self.heap(open),
            bubble: open
                .claim
                .filter(|_| matches!(stage.kind, StageKind::Claim | StageKind::LastCall))
                .map(|claim| Bubble { rank: claim.rank.symbol().to_owned(), count: claim.count.into() }),
            due_rank: self.due_rank(open, stage.kind),
            face_off: self.face_off(open),
            story: self.story_button(),
            claims: self.claim_buttons(stage.kind),
            skip: self.skip_button(game),
            bindings: self.bindings(),
            coach: (self.situation.roster.mode.is_guided()).then(|| {
                words.text(step.filter(|_| !is_revealing).map_or("coach-reveal", |step| step.advice))
            }),
            tray: self.tray(game, stage.kind),
            stage,
            hand: self.hand(game),
            pass: self.pass_button(game),
            bull: self.bull_button(open),
            play: self.play_button(open),
            watching: game.seat.is_none(),
            peek_keys: vec!["p".to_owned()],
        }
    }

    /// Where there is a choice, it shows what the player has chosen.
    fn due_rank(self, open: &PublicState, stage: StageKind) -> Option<String> {
        let rank = match (stage, &open.ranks()[..]) {
            (StageKind::YourTurn, _) => self.player.claiming(),
            (StageKind::Waiting, &[only]) => Some(only),
            _ => None,
        };
        rank.map(|rank| rank.symbol().to_owned())
    }

    fn face_off(self, open: &PublicState) -> Option<FaceOff> {
        let (reveal, beat) = self.player.reveal(self.painter.now)?;
        let portrait = |seat| Portrait {
            avatar: self.avatar_in_game(open, seat),
            name: self.narrator.about("seat-name", seat).text(),
        };
        Some(FaceOff {
            caller: portrait(reveal.caller),
            claimant: portrait(reveal.claim.seat),
            cards: self.revealed_cards(reveal, beat),
        })
    }

    fn bull_button(self, open: &PublicState) -> Control {
        let id = self.situation.view.claim_id;
        let button =
            self.painter.button("bull", "bull", Action::Bull { claim: id.0 }).key("b").tone(Tone::Danger);
        let Some(claim) = open.claim.filter(|_| self.player.may_ask(&Request::Bull(id))) else {
            return button.enabled(false);
        };
        let stakes = self.narrator.about("bull-stakes", claim.seat).with("count", open.pile).text();
        let button = if self.is_choosing() { button.tone(Tone::Outlined) } else { button };
        let is_sent = self.player.is_pending(|sent| *sent == Request::Bull(id));
        button.detail(stakes).enabled(is_sent || !self.player.is_answering(id)).busy(is_sent)
    }

    fn pass_button(self, game: &SeatView) -> Option<Control> {
        let id = self.situation.view.claim_id;
        game.open.may_pass(game.seat?).ok().filter(|_| self.player.is_online())?;
        let is_sent = self.player.is_pending(|sent| *sent == Request::Pass(id));
        let enabled = self.player.may_ask(&Request::Pass(id)) && (is_sent || !self.player.is_answering(id));
        let button = self
            .painter
            .button("pass", "pass", Action::Pass { claim: id.0 })
            .key("x")
            .enabled(enabled)
            .busy(is_sent);
        Some(button)
    }
}
