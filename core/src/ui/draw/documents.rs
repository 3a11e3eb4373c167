//! The sheets that are read: the rules, the privacy policy, the licences.

use super::Painter;
use super::aids::Illustration;
use crate::config::FaceKind;
use crate::ui::device_state::StartPage;
use crate::ui::{Action, Passage};
use crate::wire::Options;

const LICENCES: &str = include_str!("../../../licences.txt");

impl Painter<'_> {
    pub(super) fn passage(self, heading: &'static str, paragraphs: &[&'static str]) -> Passage {
        Passage::new(
            Some(self.words.text(heading)),
            paragraphs.iter().map(|id| self.words.text(id)).collect(),
            Vec::new(),
        )
    }

    /// As this table plays them, or as a new one would.
    pub(super) fn rules(self) -> Vec<Passage> {
        let (words, seated) = (self.words, self.seated());
        let welcome = if let StartPage::Welcome(welcome) = &self.device.start_page {
            Some(&welcome.visitor)
        } else {
            None
        };
        let table = seated
            .map(|seated| (seated.situation.roster.options, seated.situation.roster.seats.len()))
            .or(welcome.and_then(|welcome| Some((welcome.options?, welcome.players))));
        let ms = table.map_or(Options::USUAL_TIME_TO_CALL_MS, |(options, _)| options.time_to_call_ms);
        let running = seated.and_then(|seated| seated.situation.running());
        let rules =
            running.map(|open| open.rules).or(table.map(|(options, _)| options.rules)).unwrap_or_default();
        let decks = running
            .map(|open| open.decks)
            .or(table.map(|(options, players)| rules.decks(options.decks, players)));
        let passage = |heading, ids: &[&'static str]| {
            Passage::new(
                Some(words.text(heading)),
                ids.iter().map(|id| self.about_rules(id, rules).text()).collect(),
                Vec::new(),
            )
        };
        let mut aim = passage("rules-aim-heading", &["rules-aim", "rules-deal"]);
        aim.paragraphs.push(decks.map_or_else(
            || words.text("rules-decks-auto"),
            |count| words.say("rules-decks").with("count", count).text(),
        ));
        let calling = passage("rules-call-heading", &["rules-call"]);
        let mut verdict = Passage {
            heading: None,
            ..passage("rules-call-heading", &["rules-verdict", "rules-after-call"])
        };
        verdict.paragraphs.push(
            words
                .say(if ms == 0 { "rules-time-off" } else { "rules-time" })
                .with("seconds", f64::from(ms) / 1000.0)
                .text(),
        );
        verdict.paragraphs.push(words.text("rules-hunches"));
        vec![
            Passage::of(self.learn_button()),
            aim,
            self.illustrated(
                passage("rules-turn-heading", &["rules-ranks", "rules-play"]),
                Illustration::Claim,
            ),
            self.illustrated(calling, Illustration::Call),
            self.illustrated(verdict, Illustration::Verdict),
            self.illustrated(self.passage("rules-last-heading", &["rules-last"]), Illustration::LastCall),
        ]
    }

    pub(super) fn privacy(self) -> Vec<Passage> {
        let link = self.button("open-policy", "open-policy", Action::OpenPrivacyPolicy);
        vec![
            Passage::of(self.presenter.privacy_url.is_some().then_some(link)),
            self.passage("privacy-collected-heading", &["privacy-collected"]),
            self.passage("privacy-shared-heading", &["privacy-shared", "privacy-host", "privacy-browser"]),
            self.passage("privacy-stored-heading", &["privacy-stored", "privacy-log"]),
        ]
    }

    pub(super) fn licences(self) -> Vec<Passage> {
        let ours = self.words.say("licences-about").with("version", env!("CARGO_PKG_VERSION")).text();
        let theirs = LICENCES
            .split("\n\n")
            // Nothing of another platform ships, and the App Store allows no mention of one.
            .filter(|paragraph| self.words.kind == FaceKind::Android || !paragraph.contains("Android"))
            .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
        vec![Passage::new(
            None,
            [ours].into_iter().chain(theirs.filter(|text| !text.is_empty())).collect(),
            Vec::new(),
        )]
    }
}
