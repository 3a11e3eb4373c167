//! The replay of a game alone: what cost the player most, who was lying, and every play.

use super::TablePainter;
use crate::art::CreatureFace;
use crate::bot::{Moment, Slip};
use crate::rules::Seat;
use crate::table::{OpenPlay, Replay};
use crate::ui::{Action, Avatar, Bubble, Line, Passage, Picture, SheetId, ShownCard};

/// More would be too small to read on a narrow phone.
const MOST_BESIDE_A_BUBBLE: u8 = 2;

impl TablePainter<'_> {
    pub(super) fn replay_line(self) -> Option<Line> {
        let replay = self.painter.device.replay.as_ref()?;
        let about =
            self.words.text(if replay.moments.is_empty() { "replay-about" } else { "replay-about-slips" });
        Some(
            Line::new("replay", self.words.text("replay"), about)
                .opening(Some(Action::Open { sheet: SheetId::Replay })),
        )
    }

    pub(super) fn replay(self) -> Option<Vec<Passage>> {
        let (words, replay) = (self.words, self.painter.device.replay.as_deref()?);
        let headings = ["replay-costliest", "replay-costly"];
        let moments =
            replay.moments.iter().zip(headings).filter_map(|(&moment, id)| self.moment(replay, moment, id));
        let text = |id| Passage::new(None, vec![words.text(id)], Vec::new());
        let list = |heading, lines| Passage { lines, ..Passage::new(Some(heading), Vec::new(), Vec::new()) };

        let mut passages = Vec::from_iter(moments);
        passages.extend(replay.moments.is_empty().then(|| text("replay-no-slips")));
        passages.extend(replay.plays.first().filter(|first| first.number > 1).map(|_| text("replay-cut")));
        let liars = self.situation.open()?.seats().map(|seat| self.liar(replay, seat));
        passages.push(list(words.text("replay-liars"), liars.collect()));
        for (number, pile) in (1..).zip(replay.plays.chunk_by(|_, next| !next.begins_pile)) {
            let lines = pile.iter().map(|play| self.play_line(replay, play)).collect();
            passages.push(list(words.say("replay-pile").with("number", number).text(), lines));
        }
        Some(passages)
    }

    fn open_cards(self, play: &OpenPlay) -> Vec<ShownCard> {
        let cards = (0..).zip(play.cards.iter()).map(|(place, card)| ShownCard {
            wrong: card.rank() != play.claim.rank,
            ..self.painter.shown_card(format!("play-{}-{place}", play.number), Some(card))
        });
        cards.collect()
    }

    fn claimant(self, play: &OpenPlay) -> Avatar {
        let face = match (play.is_lie(), play.call) {
            (true, Some(_)) => CreatureFace::Caught,
            (true, None) => CreatureFace::Smug,
            (false, _) => CreatureFace::Calm,
        };
        Avatar { crowned: false, ..self.avatar_with(&self.situation.roster.seats[play.claim.seat], face) }
    }

    fn play_line(self, replay: &Replay, play: &OpenPlay) -> Line {
        let (words, cards) = (self.words, self.open_cards(play));
        let said = self.narrator.about("lie-said", play.claim.seat).claim(play.claim).text();
        let spoken = format!("{said}: {}", words.list(cards.iter().map(|card| card.spoken.clone())));
        let strong = replay.moments.iter().any(|moment| moment.play == play.number);
        let line = Line::new(format!("play-{}", play.number), said, String::new());
        let line = Line { spoken, strong, cards, ..line }.avatar(self.claimant(play));
        match play.call {
            Some(call) => {
                let pickup = self.narrator.about("took", call.taker()).with("count", call.taken).text();
                line.note(format!("{}. {pickup}.", self.call_sentence(call)))
            }
            None if play.is_lie() => line.note(words.text("replay-unseen")),
            None => line,
        }
    }

    fn liar(self, replay: &Replay, seat: Seat) -> Line {
        let plays = || replay.plays.iter().filter(|play| play.claim.seat == seat);
        let lies = self.words.say("replay-lies").with("lies", plays().filter(|play| play.is_lie()).count());
        let name = self.narrator.about("seat-name", seat).text();
        Line::new(format!("liar-{}", seat.index()), name, lies.with("count", plays().count()).text())
            .avatar(self.avatar_at(seat))
    }

    fn moment(self, replay: &Replay, moment: Moment, heading: &'static str) -> Option<Passage> {
        let play = replay.plays.iter().find(|play| play.number == moment.play)?;
        let about = |id| self.narrator.about(id, play.claim.seat).with("count", moment.cards);
        let advice = match moment.slip {
            Slip::LetLastCallGo => about("slip-last-call"),
            Slip::MissedProofInHand => about("slip-proof-in-hand"),
            Slip::MissedProofSeen => about("slip-proof-seen"),
            Slip::LongShot { percent } => about("slip-long-shot").with("percent", percent),
            Slip::LiedToGoOut => about("slip-last-lie"),
            Slip::NeedlessLie => about("slip-needless-lie"),
            Slip::LiedOverSkipping => about("slip-no-skip"),
            Slip::BigLie => about("slip-big-lie"),
            Slip::ShedNextCard => about("slip-shed"),
            Slip::HeldBack => about("slip-held-back"),
        };
        let line = self.play_line(replay, play);
        let bubble = Bubble { rank: play.claim.rank.symbol().to_owned(), count: play.claim.count.into() };
        let bubble = Some(bubble).filter(|_| play.claim.count <= MOST_BESIDE_A_BUBBLE);
        let text =
            if bubble.is_some() { advice.text() } else { format!("{}. {}", line.label, advice.text()) };
        let picture = Picture { avatar: line.avatar, bubble, cards: line.cards, spoken: line.spoken };
        Some(Passage {
            picture: Some(picture),
            ..Passage::new(Some(self.words.text(heading)), vec![text], Vec::new())
        })
    }
}
