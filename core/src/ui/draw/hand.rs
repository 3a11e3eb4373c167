//! The hand and the tray. Without hints, nothing here says whether the picked cards are true to the rank.

use super::{TablePainter, keys};
use crate::rules::{Cards, MAX_CARDS_A_PLAY, Rank, SeatView};
use crate::ui::{Action, CardFace, Hand, RankStack, StageKind, Tray, TrayCard, TraySize};

const RANKS_AHEAD: usize = 3;

impl TablePainter<'_> {
    pub(super) fn tray(self, game: &SeatView, stage: StageKind) -> Tray {
        let is_sent = self.player.unanswered_play().is_some();
        let picked = self.player.picked();
        let cards = picked.iter().enumerate().map(|(place, &card)| {
            let copy = picked[..place].iter().filter(|&&earlier| earlier == card).count();
            TrayCard {
                id: format!("picked-{card}-{copy}"),
                spoken: self.words.say("picked-spoken").with("card", self.narrator.card_name(card)).text(),
                face: CardFace::of(card),
                action: (!is_sent).then_some(Action::Unpick { card: card.index() }),
                keys: Vec::from_iter((place + 1 == picked.len()).then(|| keys::PUT_BACK.to_owned())),
            }
        });
        let hint = self.tray_hint(game);
        let (size, empty_slots) = if stage == StageKind::YourTurn {
            (Some(TraySize::Large), MAX_CARDS_A_PLAY.saturating_sub(picked.len()) as u32)
        } else {
            ((!picked.is_empty()).then_some(TraySize::Small), 0)
        };
        let label = (size == Some(TraySize::Small))
            .then(|| self.words.say("tray-label").with("count", picked.len()).text());
        let empty = (!picked.is_empty()).then(|| {
            self.painter
                .button("empty-tray", "empty-tray", Action::EmptyTray)
                .key(keys::EMPTY_TRAY)
                .enabled(!self.player.is_tray_sent())
        });
        Tray { face_up: self.shows_picks(), label, empty, cards: cards.collect(), hint, size, empty_slots }
    }

    pub(super) fn hand(self, game: &SeatView) -> Hand {
        let words = self.words;
        let Some(seat) = game.seat else {
            let sits_out = self.situation.me().is_some_and(|me| me.sits_out);
            let title = words.text(
                match self.situation.roster.next_players().into_iter().any(|id| self.situation.is_me(id)) {
                    true => "hand-watching",
                    false if sits_out => "hand-sitting-out",
                    false => "hand-no-seat",
                },
            );
            return Hand { title, next_ranks: None, hidden: false, stacks: Vec::new() };
        };
        let held = self.player.shown_hand(self.painter.now);
        let ranks: Vec<&str> = game.open.ranks_ahead(seat).take(RANKS_AHEAD).map(Rank::symbol).collect();
        let due = self.due_ranks(game);
        let is_marked = |rank| match self.situation.roster.mode.is_guided() {
            true => self.player.pickable(self.painter.now, rank).is_some(),
            false => self.has_hints() && due.contains(&rank),
        };
        Hand {
            title: words.say("hand-title").with("count", held.len()).text(),
            next_ranks: (!ranks.is_empty())
                .then(|| words.say("next-ranks").with("ranks", ranks.join("\u{a0}·\u{a0}")).phrase()),
            hidden: self.painter.presenter.hand_hidden,
            stacks: Rank::all().filter_map(|rank| self.stack(held.of_rank(rank), is_marked(rank))).collect(),
        }
    }

    fn stack(self, cards: Cards, marked: bool) -> Option<RankStack> {
        let left = cards.without(self.player.picked().iter().copied().collect());

        let (rank, count) = (cards.iter().next()?.rank(), left.len());
        Some(RankStack {
            id: format!("stack-{}", rank.symbol()),
            badge: (count > 1).then(|| count.to_string()),
            // On an outline, the mark would give the rank away.
            marked: marked && count > 0,
            top: left.iter().next().map(CardFace::of),
            keys: keys::of_rank(rank),
            spoken: self.words.say("stack-spoken").rank(rank).with("count", count).text(),
            action: self
                .player
                .pickable(self.painter.now, rank)
                .map(|_| Action::Pick { rank: rank.index() as u8 }),
        })
    }
}
