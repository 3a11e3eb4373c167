//! The ways back to a saved table.

use super::Painter;
use crate::session::SavedTable;
use crate::ui::{Action, Control, Passage, Tone};
use crate::wire::Mode;

impl Painter<'_> {
    fn saved_table_name(self, saved: &SavedTable) -> String {
        let words = self.words;
        match saved.mode {
            Mode::Ladder(rival) => words.about_rival("resume-rival", rival).text(),
            Mode::Daily(day) => words.say("resume-daily").name("date", &day.to_string()).text(),
            Mode::Practice | Mode::Lesson => words.text("resume-alone"),
            Mode::Shared => {
                words.say("resume-detail").name("name", &saved.host).flag("you", saved.is_hosted).text()
            }
        }
    }

    /// The newest game in company and the newest alone, the newer of them first.
    pub(super) fn resume_buttons(self) -> Vec<Control> {
        let Some((newest, older)) = self.device.saved_tables.split_first() else { return Vec::new() };
        let button = |id, saved: &SavedTable| {
            self.button(id, "resume", Action::ResumeSaved { number: saved.number })
                .detail(self.saved_table_name(saved))
        };
        let other = older.iter().find(|saved| saved.mode.is_networked() != newest.mode.is_networked());
        [button("resume", newest).key("r")]
            .into_iter()
            .chain(other.map(|saved| button("resume-other", saved)))
            .collect()
    }

    pub(super) fn saved_tables(self) -> Vec<Passage> {
        let passage = |saved: &SavedTable| {
            let number = saved.number;
            let button = |id, action| Control::new(format!("{id}-{number}"), self.words.text(id), action);
            Passage::new(
                Some(self.saved_table_name(saved)),
                vec![self.words.list(saved.players.iter().map(|name| self.words.name(name)))],
                vec![
                    button("resume", Action::ResumeSaved { number }),
                    button("forget", Action::AskToForget { number }).tone(Tone::Danger),
                ],
            )
        };
        self.device.saved_tables.iter().map(passage).collect()
    }
}
