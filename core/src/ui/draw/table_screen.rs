//! The table screen: what it shows beside the page, and how the host sets one up.

use super::{Painter, TablePainter};
use crate::rules::MAX_PLAYERS;
use crate::session::Problem;
use crate::ui::{Action, Control, Line, Passage, StartPage, TableScreen, Tone};

impl Painter<'_> {
    /// The evening's scores stay up when the host closes the table.
    pub(super) fn closed_table_screen(self) -> Option<TableScreen> {
        let StartPage::Welcome(welcome) = &self.device.start_page else { return None };
        let (title, lines) = &welcome.last_scores;
        if welcome.problem != Some(Problem::Closed) || lines.is_empty() {
            return None;
        }
        // Who is ready or away is no longer true.
        let score = |line: &Line| Line {
            detail: String::new(),
            spoken: format!("{}, {}", line.label, line.score.as_deref().unwrap_or_default()),
            ..line.clone()
        };
        Some(TableScreen {
            scores_title: Some(title.clone().unwrap_or_else(|| self.words.text("scores-title"))),
            scores: lines.iter().map(score).collect(),
            invitation: None,
            sounds: false,
        })
    }
}

impl TablePainter<'_> {
    pub(super) fn table_screen(self) -> Option<TableScreen> {
        if !self.situation.is_screen() {
            return None;
        }
        // The lobby and the result have their own lists.
        let is_playing =
            self.situation.open().is_some() && self.player.shown_winner(self.painter.now).is_none();
        let roster = self.situation.roster;
        let title = self.contest_title().or_else(|| {
            roster.members().any(|member| roster.score(member) > 0).then(|| self.words.text("scores-title"))
        });
        let scores_title = title.filter(|_| is_playing);
        let listed = self.by_score().into_iter().take(MAX_PLAYERS).filter(|_| scores_title.is_some());
        Some(TableScreen {
            scores: listed.map(|member| self.score_line(member, String::new())).collect(),
            scores_title,
            invitation: self.invitation(false),
            sounds: !self.painter.presenter.muted || self.painter.presenter.announces,
        })
    }

    pub(super) fn screen_help(self) -> Option<Vec<Passage>> {
        let (words, screens) = (self.words, self.painter.device.overview.screens);
        if !self.situation.is_host() {
            return None;
        }
        let address = match self.situation.roster.page() {
            Some(page) => Passage::new(
                Some(words.name(&page.to_string())),
                vec![words.text("screen-steps"), words.text("screen-warning")],
                Vec::new(),
            ),
            None => Passage::new(None, vec![words.text("invite-no-network")], Vec::new()),
        };
        let dismiss = Some(words.say("screen-dismiss").with("count", screens).text()).filter(|_| screens > 0);
        let dismiss = dismiss
            .map(|label| Control::new("dismiss-screens", label, Action::DismissScreens).tone(Tone::Danger));
        Some(vec![
            Passage::new(None, vec![words.text("screen-about")], Vec::new()),
            address,
            Passage::of(dismiss),
        ])
    }
}
