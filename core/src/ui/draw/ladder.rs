//! The ladder of rivals.

use super::avatars::avatar;
use super::{Painter, TablePainter};
use crate::art::CreatureFace;
use crate::rules::{Rival, Seat};
use crate::table::{rival_creature, rival_name};
use crate::ui::{Action, Control, Line, Rung, Tone};
use crate::words::{Saying, Words};

fn drawn_stars(stars: u8) -> String {
    (0..Rival::MOST_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

impl Words {
    pub(in crate::ui) fn about_rival(self, id: &'static str, rival: Rival) -> Saying {
        self.say(id).name("name", rival_name(rival)).with("rung", rival.rung() + 1)
    }
}

impl Painter<'_> {
    pub(super) fn rival_button(self, rival: Rival) -> Control {
        Control::new(
            "play-rival",
            self.words.about_rival("play-rival", rival).text(),
            Action::PlayRival { rung: rival.rung() },
        )
        .tone(Tone::Primary)
        .key("p")
    }

    pub(super) fn rung(self, rival: Rival) -> Rung {
        let (words, record) = (self.words, &self.device.record);
        let (id, name) = (format!("rival-{}", rival.rung() + 1), words.name(rival_name(rival)));
        let row = Control::new(id, name, Action::PlayRival { rung: rival.rung() });
        let looking = |face| avatar(rival_creature(rival), face);
        if !record.may_play(rival) {
            let control = row.detail(words.text("rung-locked")).avatar(looking(CreatureFace::Asleep));
            return Rung { control: control.enabled(false), stars: None };
        }
        let stars = record.stars(rival);
        let (note, tone, face) = match stars {
            0 => ("rival-clue", Tone::Primary, CreatureFace::Shifty),
            _ => ("rival-habit", Tone::Plain, CreatureFace::Caught),
        };
        let spoken = format!("{}, {}", row.label, words.say("stars").with("count", stars).text());
        let control = row.spoken(spoken).note(self.words.about_rival(note, rival).text());
        Rung { control: control.avatar(looking(face)).tone(tone), stars: Some(drawn_stars(stars)) }
    }
}

impl TablePainter<'_> {
    /// What a win has earned, and what the next star takes.
    pub(super) fn stars_line(self) -> Option<Line> {
        let (words, rival) = (self.words, self.situation.roster.mode.rival()?);
        let turns = self.situation.open()?.turns_to_win(self.situation.seat()?)?;
        let stars = rival.stars(turns);
        let line = Line::new("stars", words.say("out-in-turns").with("turns", turns).text(), String::new());
        let spoken = format!("{}, {}", line.spoken, words.say("stars").with("count", stars).text());
        let line = Line { spoken, score: Some(drawn_stars(stars)), strong: true, ..line };
        Some(match rival.turns_for_star_after(stars.max(self.painter.device.record.stars(rival))) {
            Some(turns) => line.note(words.say("next-star").with("turns", turns).text()),
            None => line,
        })
    }

    /// A win names the rival's habit, and a loss gets a nudge towards it.
    pub(super) fn ladder_advice(self, winner: Seat) -> Option<String> {
        let id = if winner == self.situation.seat()? { "rival-beaten" } else { "hint-rival" };
        Some(self.words.about_rival(id, self.situation.roster.mode.rival()?).text())
    }
}
