//! A table's settings: their row in the lobby, their list, and the sheet of each.

use super::{Painter, TablePainter};
use crate::rules::{BotLevel, DealSize, Decks, RuleSet, Rules};
use crate::ui::{Action, Control, Line, Passage, SheetId};
use crate::wire::Options;
use crate::words::Saying;

const TIMES_TO_CALL_MS: [u32; 4] = [2000, Options::USUAL_TIME_TO_CALL_MS, 8000, 0];
const MATCHES: [u8; 4] = [0, 2, 3, 5];
const SERIES: [u8; 4] = [0, 3, 5, 7];

impl Painter<'_> {
    /// A message that chooses its words by `$rules` and `$deal`.
    pub(super) fn about_rules(self, id: &'static str, rules: Rules) -> Saying {
        self.words.say(id).with("rules", rules.set.name()).with("deal", rules.deal.name())
    }

    pub(super) fn level_name(self, level: BotLevel) -> String {
        self.words.text(match level {
            BotLevel::Easy => "level-easy",
            BotLevel::Friendly => "level-friendly",
            BotLevel::Normal => "level-normal",
            BotLevel::Hard => "level-hard",
        })
    }
}

impl TablePainter<'_> {
    fn decks_name(self, decks: Decks) -> String {
        let count = self.situation.roster.options.rules.decks(decks, self.situation.roster.seats.len());
        self.words
            .say(if decks == Decks::Auto { "decks-auto" } else { "decks-count" })
            .with("count", count)
            .text()
    }

    pub(super) fn time_name(self, ms: u32) -> String {
        self.words
            .say(if ms == 0 { "time-off" } else { "time-seconds" })
            .with("seconds", f64::from(ms) / 1000.0)
            .text()
    }

    pub(super) fn match_name(self, wins: u8) -> String {
        self.words.say("match-name").with("count", wins).text()
    }

    fn series_name(self, games: u8) -> String {
        self.words.say("series-length").with("count", games).text()
    }

    /// It leaves out a full deal, no match and no series, which go without saying.
    pub(super) fn settings_line(self) -> Line {
        let (words, roster) = (self.words, self.situation.roster);
        let Options { rules, decks, time_to_call_ms: ms, match_wins, series_games, .. } = roster.options;
        let parts = [
            Some(self.painter.about_rules("settings-rules", rules).text()),
            (rules.deal == DealSize::Quick).then(|| words.text("settings-quick")),
            Some(words.say("decks-count").with("count", rules.decks(decks, roster.seats.len())).text()),
            Some(words.say("settings-time").with("seconds", f64::from(ms) / 1000.0).text()),
            (match_wins > 0).then(|| self.match_name(match_wins)),
            (series_games > 0).then(|| self.series_name(series_games)),
        ];
        let label = Vec::from_iter(parts.into_iter().flatten()).join(" · ");
        let line = match self.situation.is_host() {
            true => Line::new("settings", label, words.text("settings-change"))
                .opening(Some(Action::Open { sheet: SheetId::Settings })),
            false => Line::new("settings", label, String::new()),
        };
        match rules.set {
            RuleSet::Standard => line,
            RuleSet::Neighbours | RuleSet::Rounds => {
                line.note(self.painter.about_rules("rule-set-about", rules).text())
            }
        }
    }

    pub(super) fn settings(self) -> Option<Passage> {
        let options = self.situation.roster.options;
        let row = |id, value, sheet| self.painter.opener(id, id, sheet).detail(value);
        let of_rules = |id| self.painter.about_rules(id, options.rules).text();
        let rows = [
            row("rule-set", of_rules("rule-set-name"), SheetId::RuleChoice).note(of_rules("rule-set-about")),
            row("deal-size", of_rules("deal-size-name"), SheetId::DealChoice)
                .note(of_rules("deal-size-about")),
            row("decks", self.decks_name(options.decks), SheetId::DeckChoice),
            row("time-to-call", self.time_name(options.time_to_call_ms), SheetId::TimeToCall),
            row("match", self.match_name(options.match_wins), SheetId::MatchChoice),
            row("series-option", self.series_name(options.series_games), SheetId::SeriesChoice),
        ];
        self.situation.is_host().then(|| Passage::of(rows))
    }

    fn rules_choice(self, id: String, [name, about]: [&'static str; 2], rules: Rules) -> Control {
        let action = Action::SetRules { rules: rules.set, deal: rules.deal };
        Control::new(id, self.painter.about_rules(name, rules).text(), action)
            .note(self.painter.about_rules(about, rules).text())
            .chosen(rules == self.situation.roster.options.rules)
    }

    pub(super) fn rule_choices(self) -> Passage {
        let choice = |set: RuleSet| {
            self.rules_choice(
                format!("rules-{}", set.name()),
                ["rule-set-name", "rule-set-about"],
                Rules { set, ..self.situation.roster.options.rules },
            )
        };
        Passage::of(RuleSet::ALL.map(choice))
    }

    pub(super) fn deal_choices(self) -> Passage {
        let choice = |deal: DealSize| {
            self.rules_choice(
                format!("deal-{}", deal.name()),
                ["deal-size-name", "deal-size-about"],
                Rules { deal, ..self.situation.roster.options.rules },
            )
        };
        Passage::of(DealSize::ALL.map(choice))
    }

    pub(super) fn match_choices(self) -> Passage {
        let choice = |wins| {
            Control::new(format!("match-{wins}"), self.match_name(wins), Action::SetMatch { wins })
                .chosen(wins == self.situation.roster.options.match_wins)
        };
        Passage::new(None, vec![self.words.text("match-about")], MATCHES.map(choice).into())
    }

    pub(super) fn series_choices(self) -> Passage {
        let choice = |games| {
            Control::new(format!("series-{games}"), self.series_name(games), Action::SetSeries { games })
                .chosen(games == self.situation.roster.options.series_games)
        };
        Passage::new(None, vec![self.words.text("series-about")], SERIES.map(choice).into())
    }

    pub(super) fn deck_choices(self) -> Passage {
        let choice = |(id, decks)| {
            Control::new(id, self.decks_name(decks), Action::SetDecks { decks })
                .chosen(decks == self.situation.roster.options.decks)
        };
        let choices =
            [("decks-auto", Decks::Auto), ("decks-1", Decks::One), ("decks-2", Decks::Two)].map(choice);
        Passage::new(None, vec![self.words.text("decks-about")], choices.into())
    }

    pub(super) fn time_choices(self) -> Passage {
        let chosen = self.situation.roster.options.time_to_call_ms;
        let choice = |ms| {
            Control::new(format!("time-{ms}"), self.time_name(ms), Action::SetTimeToCall { ms })
                .chosen(ms == chosen)
        };
        Passage::new(None, vec![self.words.text("time-about")], TIMES_TO_CALL_MS.map(choice).into())
    }
}
