//! Questions and errors. The last control of each is the harmless one, which Back takes.

use super::Painter;
use crate::config::FaceKind;
use crate::session::{HostQuestion, Problem};
use crate::ui::{Action, Control, Dialog, Prompt, SheetId, Tone};

impl Painter<'_> {
    pub(super) fn prompt(self) -> Option<Prompt> {
        self.presenter
            .dialog
            .as_ref()
            .and_then(|dialog| self.dialog(dialog))
            .or_else(|| self.question(self.device.overview.question.as_ref()?))
    }

    fn confirmation(
        self,
        id: &str,
        title: String,
        body: String,
        (label, tone): (&'static str, Tone),
    ) -> Prompt {
        let controls = vec![
            self.button("confirm", label, Action::Confirm).key("y").tone(tone),
            self.button("dismiss", "not-now", Action::Dismiss).key("n"),
        ];
        Prompt { id: id.to_owned(), title, body, controls }
    }

    fn notice(self, id: &'static str, title: String, body: String) -> Prompt {
        let controls = vec![self.button("dismiss", "ok", Action::Dismiss).key("n").tone(Tone::Primary)];
        Prompt { id: id.to_owned(), title, body, controls }
    }

    /// A host who is about to leave can keep the table going.
    fn hand_over_first(self) -> Option<Control> {
        let button = self.opener("hand-over", "hand-over", SheetId::HandOver).tone(Tone::Primary);
        self.player?.has_heir().then_some(button)
    }

    fn dialog(self, dialog: &Dialog) -> Option<Prompt> {
        let (words, seated) = (self.words, self.seated());
        let ask = |id, title, body, yes| self.confirmation(id, words.text(title), words.text(body), yes);
        Some(match dialog {
            Dialog::Leave => {
                let situation = seated?.situation;
                let mut prompt = match (situation.is_host(), situation.running()) {
                    (true, _) if situation.roster.has_guests() => {
                        ask("leave", "close-title", "close-body", ("close-table", Tone::Danger))
                    }
                    (true, Some(_)) if seated?.is_first_try() => {
                        let mut prompt =
                            ask("leave", "leave-title", "leave-daily-body", ("leave", Tone::Danger));
                        let later = self.button("finish-later", "finish-later", Action::PutAway);
                        prompt.controls.insert(0, later.key("f").tone(Tone::Primary));
                        prompt
                    }
                    (true, _) => ask("leave", "leave-title", "leave-alone-body", ("leave", Tone::Danger)),
                    (false, Some(_)) if situation.seat().is_some() => {
                        ask("leave", "leave-title", "leave-game-body", ("leave", Tone::Danger))
                    }
                    (false, _) if situation.is_screen() => {
                        ask("leave", "leave-title", "leave-screen-body", ("leave", Tone::Danger))
                    }
                    (false, _) if words.kind == FaceKind::Browser => {
                        ask("leave", "leave-title", "leave-browser-body", ("leave", Tone::Danger))
                    }
                    (false, _) => ask("leave", "leave-title", "leave-lobby-body", ("leave", Tone::Danger)),
                };
                prompt.controls.splice(..0, self.hand_over_first());
                prompt
            }
            Dialog::ResetRecord => ask("reset-record", "reset-title", "reset-body", ("reset", Tone::Danger)),
            Dialog::EndGame => ask("end-game", "end-title", "end-body", ("end-game", Tone::Danger)),
            Dialog::Remove(id) => {
                let is_bot = seated?.situation.roster.member(*id)?.is_bot();
                let body = words.text(if is_bot { "remove-bot-body" } else { "remove-body" });
                self.confirmation(
                    "remove",
                    seated?.narrator.about_member("remove-title", *id).text(),
                    body,
                    ("remove", Tone::Danger),
                )
            }
            Dialog::Forget(_) => ask("forget", "forget-title", "forget-body", ("forget", Tone::Danger)),
            // Apple allows no way round the system's own prompt.
            Dialog::Explain(_) => Prompt {
                id: "explain".to_owned(),
                title: words.text("title-permission"),
                body: words.text("explain-body"),
                controls: vec![
                    self.button("confirm", "continue", Action::Confirm).key("y").tone(Tone::Primary),
                ],
            },
            Dialog::Switch(_) if !seated?.situation.roster.mode.is_networked() => {
                ask("switch", "switch-title", "switch-body", ("switch", Tone::Primary))
            }
            Dialog::Switch(_) => {
                let leaving = self.dialog(&Dialog::Leave)?;
                let switch = ask("switch", "switch-title", "switch-body", ("switch", Tone::Danger));

                Prompt {
                    body: format!("{} {}", switch.body, leaving.body),
                    controls: self.hand_over_first().into_iter().chain(switch.controls).collect(),
                    ..switch
                }
            }
            Dialog::LowBattery => {
                ask("battery", "battery-title", "battery-body", ("hand-over", Tone::Primary))
            }
            Dialog::Problem(problem @ Problem::PermissionRefused) => self.confirmation(
                "permission",
                problem.title(words),
                problem.message(words),
                ("open-settings", Tone::Primary),
            ),
            Dialog::Problem(problem @ Problem::PermissionDeclined) => self.confirmation(
                "permission",
                problem.title(words),
                problem.message(words),
                ("ask-again", Tone::Primary),
            ),
            Dialog::Problem(problem) if words.kind.is_phone() && problem.page_url().is_some() => self
                .confirmation(
                    problem.code(),
                    problem.title(words),
                    problem.message(words),
                    ("play-in-browser", Tone::Primary),
                ),
            Dialog::Problem(problem) => {
                self.notice(problem.code(), problem.title(words), problem.message(words))
            }
        })
    }

    fn question(self, question: &HostQuestion) -> Option<Prompt> {
        let (words, narrator) = (self.words, self.seated()?.narrator);
        let (kind, question, title, body) = match question {
            HostQuestion::Browser { id, name, has_link, first } => {
                let parts = [
                    (!has_link).then_some("browser-no-link"),
                    first.then_some("browser-opens-table"),
                    (*has_link && !first).then_some("browser-after-removal"),
                ];
                let body: Vec<String> = parts
                    .into_iter()
                    .flatten()
                    .map(|part| words.say(part).name("name", name).text())
                    .collect();
                ("browser", *id, words.say("browser-title").name("name", name).text(), body.join(" "))
            }
            HostQuestion::Screen { id } => {
                ("screen", *id, words.text("screen-title"), words.text("screen-warning"))
            }
            HostQuestion::Seat { id, asker, seat } => {
                let body = narrator.about_member("seat-body", *seat).name("asker", asker).text();
                ("seat", *id, narrator.about_member("seat-title", *seat).text(), body)
            }
        };
        let answer = |id, label, yes| -> Control { self.button(id, label, Action::Decide { question, yes }) };
        let controls = vec![
            answer("confirm", "allow", true).key("y").tone(Tone::Primary),
            answer("dismiss", "refuse", false).key("n"),
        ];
        Some(Prompt { id: kind.to_owned(), title, body, controls })
    }
}
