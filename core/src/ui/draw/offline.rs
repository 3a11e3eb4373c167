//! What a guest is told, and offered, while the host cannot be reached.

use super::TablePainter;
use crate::config::FaceKind;
use crate::ui::{Action, Control, Phrase, Tone};

impl TablePainter<'_> {
    /// The headline, lines and buttons.
    pub(super) fn offline(self) -> (Phrase, Vec<String>, Vec<Control>) {
        let (painter, words, narrator, roster) =
            (self.painter, self.words, self.narrator, self.situation.roster);
        let takeover = &painter.device.overview.takeover;
        let host = takeover.host_of(roster);
        let fate_of_cards =
            self.situation.running().filter(|_| !takeover.lacks_key).map(|_| {
                words.text(if takeover.would_redeal { "would-be-redealt" } else { "no-card-moves" })
            });

        let mut controls = Vec::new();
        let first_line = if let Some(leader) = takeover.following {
            narrator.about_member("following", leader).text()
        } else if let Some((have, need)) = takeover.votes {
            controls.extend(
                takeover
                    .may_start_afresh
                    .then(|| painter.button("afresh", "afresh", Action::StartAfresh).tone(Tone::Primary)),
            );
            if takeover.lacks_key {
                words.text("offering-lacks-key")
            } else {
                words.say("offering").with("count", need.saturating_sub(have)).text()
            }
        } else if let Some(member) = takeover.offer {
            let button = Control::new(
                "follow",
                narrator.about_member("follow", member).text(),
                Action::Follow { member: member.0 },
            );
            controls.push(button.tone(Tone::Primary));
            narrator.about_member("offered", member).text()
        } else {
            let on_computer = words.kind == FaceKind::Terminal;
            let button = painter.button(
                "take-over",
                if on_computer { "take-over-computer" } else { "take-over" },
                Action::TakeOver,
            );
            controls.extend(takeover.may_offer.then_some(button));
            narrator
                .about_member(
                    match (painter.device.overview.no_network, takeover.is_doubtful) {
                        (true, _) => "off-the-network",
                        (false, true) => "may-have-closed",
                        (false, false) => "game-is-safe",
                    },
                    host,
                )
                .text()
        };
        let is_deciding = !controls.is_empty() || takeover.votes.is_some();
        let in_browsers = (!takeover.in_browsers.is_empty()).then(|| {
            words
                .say("offering-browsers")
                .with("names", narrator.list(takeover.in_browsers.iter().copied()))
                .text()
        });
        let lines = [first_line]
            .into_iter()
            .chain(in_browsers)
            .chain(fate_of_cards.filter(|_| is_deciding))
            .collect();
        controls
            .extend(takeover.may_withdraw().then(|| painter.button("withdraw", "cancel", Action::Withdraw)));
        controls.extend(takeover.is_doubtful.then(|| painter.button("go-home", "leave", Action::Leave)));
        controls.extend(painter.no_wifi_button().filter(|_| painter.device.overview.no_network));
        (narrator.about_member("waiting-for-host", host).phrase(), lines, controls)
    }
}
