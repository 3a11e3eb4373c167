//! Each problem's code for scripts, and its sentence for people.

use super::Words;
use crate::config::FaceKind;
use crate::session::Problem;
use crate::wire::{CodeError, Refusal};

impl Problem {
    /// The script's error code, and the message's id.
    fn names(&self) -> (&'static str, &'static str) {
        match self {
            Self::Refused(refusal) => match refusal {
                Refusal::TooLate => ("too_late", "refused-too-late"),
                Refusal::NotNow => ("not_allowed", "refused-not-now"),
                Refusal::NoSuchClaim => ("not_allowed", "refused-no-such-claim"),
                Refusal::OwnClaim => ("not_allowed", "refused-own-claim"),
                Refusal::AlreadyPassed => ("not_allowed", "refused-already-passed"),
                Refusal::HadHunch => ("not_allowed", "refused-had-hunch"),
                Refusal::NotLastCall => ("not_allowed", "refused-not-last-call"),
                Refusal::LastCall => ("not_allowed", "refused-last-call"),
                Refusal::Watching => ("not_allowed", "refused-watching"),
                Refusal::HostOnly => ("not_allowed", "refused-host-only"),
                Refusal::TooFast => ("not_allowed", "refused-too-fast"),
                Refusal::NotThatSeat => ("not_allowed", "refused-not-that-seat"),
                Refusal::Offline => ("not_allowed", "refused-offline"),
                Refusal::NoRoom => ("table_full", "refused-no-room"),
                Refusal::TooFewPlayers => ("too_few_players", "refused-too-few-players"),
                Refusal::NotYourTurn => ("not_your_turn", "refused-not-your-turn"),
                Refusal::BadCards => ("bad_cards", "refused-bad-cards"),
                Refusal::BadRank => ("bad_rank", "refused-bad-rank"),
                Refusal::NoSkipping => ("not_allowed", "refused-no-skipping"),
                Refusal::CreatureTaken => ("not_allowed", "refused-creature-taken"),
                Refusal::TooEarly => ("too_early", "refused-too-early"),
            },
            Self::CalledFirst(_) => ("too_late", "refused-called-first"),
            Self::BadCommand => ("bad_command", "problem-bad-command"),
            Self::BadName => ("bad_name", "problem-bad-name"),
            Self::BadCode(CodeError::Digits(_)) => ("bad_code", "problem-code-length"),
            Self::BadCode(CodeError::NotDigits) => ("bad_code", "problem-code-not-digits"),
            Self::BadCode(CodeError::BadLink) => ("bad_code", "problem-bad-link"),
            Self::NoNetwork => ("no_table", "problem-no-network"),
            Self::PermissionRefused => ("unreachable", "problem-permission"),
            Self::PermissionDeclined => ("unreachable", "problem-permission-declined"),
            Self::NoTable => ("no_table", "problem-no-table"),
            Self::Unreachable => ("unreachable", "problem-unreachable"),
            Self::Firewalled(_) => ("unreachable", "problem-firewalled"),
            Self::Busy => ("unreachable", "problem-busy"),
            Self::Garbled => ("unreachable", "problem-garbled"),
            Self::OtherVersion(mismatch) if mismatch.is_ours_older => {
                ("version_mismatch", "problem-this-app-older")
            }
            Self::OtherVersion(_) => ("version_mismatch", "problem-other-app-older"),
            Self::WrongCode => ("wrong_code", "problem-wrong-code"),
            Self::PlaceFreed => ("removed", "problem-place-freed"),
            Self::PlaceMoved => ("replaced", "problem-place-moved"),
            Self::ScreenDismissed => ("removed", "problem-screen-dismissed"),
            Self::BadSettings => ("bad_save", "problem-bad-settings"),
            Self::BadRecord => ("bad_save", "problem-bad-record"),
            Self::Removed => ("removed", "problem-removed"),
            Self::BrowserDeclined => ("removed", "problem-browser-declined"),
            Self::CodeShut => ("table_locked", "problem-code-shut"),
            Self::Locked => ("table_locked", "problem-locked"),
            Self::Full => ("table_full", "problem-full"),
            Self::Closed => ("table_closed", "problem-closed"),
            Self::Replaced => ("replaced", "problem-replaced"),
            Self::TurnedAway => ("unreachable", "problem-turned-away"),
            Self::QuestionGone => ("too_late", "problem-question-gone"),
            Self::NoSave => ("no_save", "problem-no-save"),
            Self::DamagedSave => ("bad_save", "problem-damaged-save"),
            Self::NewerSave => ("bad_save", "problem-newer-save"),
            Self::FatalSave => ("bad_save", "problem-fatal-save"),
            Self::Restarted => ("cannot_start", "problem-restarted"),
            Self::CannotSave => ("bad_save", "problem-cannot-save"),
        }
    }

    pub fn code(&self) -> &'static str {
        self.names().0
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "a message that lacks its argument fails the tests")]
    pub fn message(&self, words: Words) -> String {
        let saying = words.say(match (self, words.kind) {
            (Self::PermissionRefused, FaceKind::Android) => "problem-permission-nearby-devices",
            _ => self.names().1,
        });
        match self {
            Self::CalledFirst(name) => saying.name("name", name),
            Self::OtherVersion(_) => saying.with("meanwhile", self.way_to_the_page(words)),
            Self::Firewalled(port) => saying.with("port", port.to_string()),
            Self::BadCode(CodeError::Digits(count)) => saying.with("count", *count),
            _ => saying,
        }
        .text()
    }

    fn way_to_the_page(&self, words: Words) -> String {
        match self.page_url() {
            None => words.text("meanwhile-scan"),
            Some(_) if words.kind.is_phone() => words.text("meanwhile-browser"),
            Some(url) => words.say("meanwhile-browser-at").with("url", url).text(),
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "most problems end a join")]
    pub fn title(&self, words: Words) -> String {
        words.text(match self {
            Self::PermissionRefused | Self::PermissionDeclined => "title-permission",
            Self::Restarted => "title-restarted",
            Self::Closed => "title-closed",
            Self::Removed => "title-removed",
            Self::Replaced => "title-replaced",
            Self::OtherVersion(_) => "title-versions",
            Self::NoSave | Self::DamagedSave | Self::NewerSave | Self::FatalSave => "title-cannot-resume",
            Self::CannotSave => "title-cannot-save",
            Self::BadRecord => "record",
            Self::BadSettings => "title-settings",
            _ => "title-cannot-join",
        })
    }
}
