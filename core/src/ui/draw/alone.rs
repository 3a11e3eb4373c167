//! The page for playing alone, and its sheets: the record and free play.

use super::Painter;
use crate::rules::{BotLevel, DealSize, MAX_PLAYERS, MIN_PLAYERS, Rival, RuleSet, Rules};
use crate::session::FreePlay;
use crate::ui::{Action, AlonePage, Control, Line, Passage, SheetId, Tone};

impl Painter<'_> {
    pub(super) fn alone_button(self) -> Control {
        let button = self.button("practice", "practice", Action::OpenAlone);
        self.daily_news().into_iter().fold(button, Control::detail)
    }

    pub(super) fn alone(self) -> AlonePage {
        let (words, record) = (self.words, &self.device.record);
        let wins = words.say("tag-wins").with("count", record.wins).text();
        let record_line = Line::new("record", words.text("record"), wins)
            .opening(Some(Action::Open { sheet: SheetId::Record }));
        AlonePage {
            back: self.button("back", "back", Action::CloseAlone).key("escape"),
            rules: self.rules_button(),
            menu: self.menu_button(),
            daily: self.daily_card(),
            share: self.device.today.and_then(|today| self.share_button(today.day)),
            crew_title: words.text("ladder-title"),
            crew: Rival::all().map(|rival| self.rung(rival)).collect(),
            record: (record.games > 0).then_some(record_line),
            controls: vec![
                self.opener("free-play", "free-play", SheetId::FreePlay).key("f"),
                self.rival_button(record.next_rival()),
            ],
        }
    }

    /// `None` once it has been reset.
    pub(super) fn record(self) -> Option<Passage> {
        let record = &self.device.record;
        let figures = [
            ("record-games", record.games),
            ("record-wins", record.wins),
            ("record-streak", record.streak),
            ("record-best-streak", record.best_streak),
            ("record-best-days", record.daily.best_streak),
            ("record-lies", record.lies_landed),
            ("record-calls", record.right_calls),
        ];
        let reset = self.button("reset-record", "reset-record", Action::AskToResetRecord).tone(Tone::Danger);
        (record.games > 0).then(|| Passage {
            lines: figures.map(|(id, figure)| Line::new(id, self.words.text(id), figure.to_string())).into(),
            ..Passage::of([reset])
        })
    }

    pub(super) fn free_play(self) -> Vec<Passage> {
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
        vec![
            Passage::inline(Some(words.text("free-level")), levels),
            Passage::inline(Some(words.text("free-seats")), seats),
            explained("rule-set", "rule-set-about", sets.into()),
            explained("deal-size", "deal-size-about", deals.into()),
        ]
    }
}
