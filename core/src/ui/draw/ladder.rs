//! The ladder of rivals.

use super::avatars::avatar;
use super::{Painter, TablePainter};
use crate::art::CreatureFace;
use crate::rules::{Call, Rival, Seat};
use crate::table::{rival_creature, rival_name};
use crate::ui::{Action, Control, Rung, Tone};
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

    pub(super) fn rung(self, rival: Rival) -> Rung {
        let record = &self.device.record;
        let (state, habit, tone, face) = match (record.has_beaten(rival), record.may_play(rival)) {
            (true, _) => ("rung-beaten", "rival-habit", Tone::Plain, CreatureFace::Caught),
            (false, true) => ("rung-next", "rival-unknown", Tone::Primary, CreatureFace::Shifty),
            (false, false) => ("rung-locked", "rival-unknown", Tone::Plain, CreatureFace::Asleep),
        };
        let control = Control::new(
            format!("rival-{}", rival.rung() + 1),
            self.words.name(rival_name(rival)),
            Action::PlayRival { rung: rival.rung() },
        )
        .detail(self.words.text(state))
        .note(self.about_rival(habit, rival).text())
        .avatar(avatar(rival_creature(rival), face))
        .tone(tone)
        .enabled(record.may_play(rival));
        Rung { control }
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
