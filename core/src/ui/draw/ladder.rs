//! Playing alone: the ladder of rivals, the record, and free play.

use super::avatars::avatar;
use super::{Painter, TablePainter};
use crate::art::CreatureFace;
use crate::rules::{BotLevel, Call, DealSize, MAX_PLAYERS, MIN_PLAYERS, Rival, RuleSet, Rules, Seat};
use crate::session::FreePlay;
use crate::table::{rival_creature, rival_name};
use crate::ui::{Action, Control, Line, Passage, SheetId, Tone};
use crate::words::Saying;

/// Picking up this many cards in one way is the likeliest reason for a loss.
const COSTLY_CARDS: u32 = 10;

impl Painter<'_> {
    fn about_rival(self, id: &'static str, rival: Rival) -> Saying {
        self.words.say(id).name("name", rival_name(rival)).with("rung", rival.rung() + 1)
    }

    pub(super) fn rival_button(self, rival: Rival) -> Control {
        Control::new(
            "play-rival",
            self.about_rival("play-rival", rival).text(),
            Action::PlayRival { rung: rival.rung() },
        )
        .tone(Tone::Primary)
        .key("p")
    }

    fn rung(self, rival: Rival) -> Control {
        let record = &self.device.record;
        let (state, habit, tone, face) = match (record.has_beaten(rival), record.may_play(rival)) {
            (true, _) => ("rung-beaten", "rival-habit", Tone::Plain, CreatureFace::Caught),
            (false, true) => ("rung-next", "rival-unknown", Tone::Primary, CreatureFace::Shifty),
            (false, false) => ("rung-locked", "rival-unknown", Tone::Plain, CreatureFace::Asleep),
        };
        Control::new(
            format!("rival-{}", rival.rung() + 1),
            self.words.name(rival_name(rival)),
            Action::PlayRival { rung: rival.rung() },
        )
        .detail(self.words.text(state))
        .note(self.about_rival(habit, rival).text())
        .avatar(avatar(rival_creature(rival), face))
        .tone(tone)
        .enabled(record.may_play(rival))
    }

    /// The passages and the footer, as for the next.
    pub(super) fn ladder(self) -> (Vec<Passage>, Vec<Control>) {
        let (words, record) = (self.words, &self.device.record);
        let figures = [
            ("record-games", record.games),
            ("record-wins", record.wins),
            ("record-streak", record.streak),
            ("record-best-streak", record.best_streak),
            ("record-lies", record.lies_landed),
            ("record-calls", record.right_calls),
        ];
        let summary = Passage {
            heading: Some(words.text("record")),
            lines: figures.map(|(id, figure)| Line::new(id, words.text(id), figure.to_string())).into(),
            ..Passage::of([self
                .button("reset-record", "reset-record", Action::AskToResetRecord)
                .tone(Tone::Danger)])
        };
        let rungs = Passage::new(
            None,
            vec![words.text("ladder-about")],
            Rival::all().map(|rival| self.rung(rival)).collect(),
        );
        let footer = vec![
            self.opener("free-play", "free-play", SheetId::FreePlay).key("f"),
            self.rival_button(record.next_rival()),
        ];
        ([rungs].into_iter().chain((record.games > 0).then_some(summary)).collect(), footer)
    }

    pub(super) fn free_play(self) -> (Vec<Passage>, Vec<Control>) {
        let (words, now) = (self.words, self.device.free_play);
        let choice = |id: String, label, setup: FreePlay| {
            let action = Action::SetFreePlay {
                level: setup.level,
                seats: setup.seats,
                rules: setup.rules.set,
                deal: setup.rules.deal,
            };
            Control::new(id, label, action).chosen(setup == now)
        };
        let under = |rules| FreePlay { rules, ..now };
        let levels = BotLevel::ALL.map(|level| {
            choice(format!("level-{}", level.name()), self.level_name(level), FreePlay { level, ..now })
        });
        let seats = (MIN_PLAYERS as u8..=MAX_PLAYERS as u8)
            .map(|seats| choice(format!("seats-{seats}"), seats.to_string(), FreePlay { seats, ..now }));
        let sets = RuleSet::ALL.map(|set| Rules { set, ..now.rules }).map(|rules| {
            choice(
                format!("rules-{}", rules.set.name()),
                self.about_rules("rule-set-name", rules).text(),
                under(rules),
            )
        });
        let deals = DealSize::ALL.map(|deal| Rules { deal, ..now.rules }).map(|rules| {
            choice(
                format!("deal-{}", rules.deal.name()),
                self.about_rules("deal-size-name", rules).text(),
                under(rules),
            )
        });
        let explained = |heading, about, choices: Vec<Control>| Passage {
            paragraphs: vec![self.about_rules(about, now.rules).text()],
            ..Passage::inline(Some(words.text(heading)), choices)
        };
        let passages = vec![
            Passage::inline(Some(words.text("free-level")), levels),
            Passage::inline(Some(words.text("free-seats")), seats),
            explained("rule-set", "rule-set-about", sets.into()),
            explained("deal-size", "deal-size-about", deals.into()),
        ];
        (passages, vec![self.button("deal", "deal", Action::FreePlay).key("d").tone(Tone::Primary)])
    }
}

impl TablePainter<'_> {
    /// A win names the rival's habit. A loss gets one hint, from the calls that everyone saw.
    pub(super) fn ladder_advice(self, winner: Seat) -> Option<String> {
        let (rival, me) = (self.situation.roster.mode.rival()?, self.situation.seat()?);
        let calls = self.player.shown_calls(self.painter.now);
        let cost = |was_lie| {
            let own = |call: &&Call| call.taker() == me && call.was_lie == was_lie;
            // The call that ends a game is one that somebody had to make.
            let chosen =
                calls.iter().skip(self.situation.open().and_then(|open| open.reveal).is_some().into());
            chosen.map(|(_, call)| call).filter(own).map(|call| u32::from(call.taken)).sum::<u32>()
        };
        let (caught, wrong) = (cost(true), cost(false));
        let id = match () {
            () if winner == me => "rival-beaten",
            () if self.situation.open()?.reveal.is_none() => "hint-last-call",
            () if caught.max(wrong) < COSTLY_CARDS => "hint-rival",
            () if caught >= wrong => "hint-caught",
            () => "hint-wrong-calls",
        };
        Some(self.painter.about_rival(id, rival).with("count", caught.max(wrong)).text())
    }
}
