//! The terminal face: draws each screen, and turns keys into the actions that its controls carry.

mod console;
mod draw;
mod input;
mod job_control;
mod keys;
mod targets;
mod text;
mod theme;
mod ui;

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::pin::pin;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use console::Console;
pub(crate) use console::is_present as has_terminal;
use deckhand_core::{Action, Cue, Device, Page, Report};
use job_control::{Job, JobControl};
use keys::Reaction;
use theme::Theme;
use tokio::time::sleep_until;
use ui::Ui;

use crate::signals::{HUNG_UP, INTERRUPTED};
use crate::system;

/// Keys typed ahead wait this long for the screen that the key before them brings.
const ANSWER_TIME: Duration = Duration::from_millis(100);
/// On the way straight to a table, home is not shown for this long, so that it does not flash by.
const OPENING_TIME: Duration = Duration::from_millis(500);
/// A terminal can go without a signal.
const PRESENCE_CHECK: Duration = Duration::from_secs(1);

enum Ending {
    Left { ok: bool, message: Option<String> },
    Stopped { status: u8 },
}

/// Without an `opening` it starts at home and stays until the player quits. With one it ends when the
/// device leaves that table. `resume` is the command that leads back after an interruption.
pub(crate) async fn run(
    device: &Device,
    opening: Option<Action>,
    resume: &str,
    stop: impl Future<Output = u8>,
) -> io::Result<ExitCode> {
    let one_table = opening.is_some();
    if let Some(action) = opening {
        device.send(action);
    }
    let mut face = Face { device, console: Console::open()?, ui: None, one_table };
    let ending = face.play(stop).await;
    let kept = face.ui.as_ref().filter(|ui| ui.screen.resumable);
    let way_back =
        kept.and_then(|ui| ui.screen.words.get("terminal-kept")).map(|kept| format!("{kept} {resume}"));
    drop(face);
    device.shutdown();

    let (status, message) = match ending {
        Ok(Ending::Left { ok, message }) => (u8::from(!ok), message),
        Ok(Ending::Stopped { status }) => (status, way_back),
        Err(_) if !has_terminal() => (HUNG_UP, None),
        Err(error) => return Err(error),
    };
    if let Some(message) = message {
        let _ = writeln!(io::stderr(), "{}", text::printable(&message));
    }
    Ok(status.into())
}

struct Face<'a> {
    device: &'a Device,
    console: Console,
    /// From the first frame on.
    ui: Option<Ui>,
    one_table: bool,
}

impl Face<'_> {
    async fn play(&mut self, stop: impl Future<Output = u8>) -> io::Result<Ending> {
        let mut stop = pin!(stop);
        let mut jobs = JobControl::listen()?;
        let mut answer_by = None;
        let home_from = Instant::now() + if self.one_table { OPENING_TIME } else { Duration::ZERO };
        let mut date = system::now().date();
        while has_terminal() {
            let clock = system::now();
            if std::mem::replace(&mut date, clock.date()) != clock.date() {
                self.device.report(system::clock(clock));
            }
            let now = Instant::now();
            if let Some(ui) = &mut self.ui
                && (now >= home_from || !matches!(ui.screen.page, Page::Home { .. }))
            {
                self.console.draw(|buffer| ui.draw(buffer, now))?;
            }
            let motion = self.ui.as_ref().and_then(|ui| ui.next_motion(now));
            let wake = [motion, answer_by].into_iter().flatten().fold(now + PRESENCE_CHECK, Instant::min);
            tokio::select! {
                biased;
                status = &mut stop => return Ok(Ending::Stopped { status }),
                job = jobs.next() => {
                    if matches!(job, Job::Stopping) {
                        console::give_back();
                        jobs.stop()?;
                    }
                    self.console.borrow_again()?;
                }
                reports = self.device.next_reports() => {
                    if let Some(ending) = left_table(&reports.ok_or_else(stopped)?).filter(|_| self.one_table) {
                        return Ok(ending);
                    }
                }
                event = self.console.events.recv(), if answer_by.is_none() => {
                    let Some(event) = event else { break };
                    match self.ui.as_mut().and_then(|ui| ui.handle(&event, Instant::now())) {
                        Some(Reaction::Send(action)) => {
                            self.device.send(action);
                            answer_by = Some(Instant::now() + ANSWER_TIME);
                        }
                        Some(Reaction::Copy(link)) => self.console.copy(&link),
                        Some(Reaction::Repaint) => self.console.forget()?,
                        Some(Reaction::Quit) => return Ok(Ending::Left { ok: true, message: None }),
                        Some(Reaction::Interrupt) => return Ok(Ending::Stopped { status: INTERRUPTED }),
                        None => {}
                    }
                }
                frame = self.device.next_frame() => {
                    self.show(frame.ok_or_else(stopped)?)?;
                    answer_by = None;
                }
                () = sleep_until(wake.into()) => answer_by = None,
            }
        }
        Ok(Ending::Stopped { status: HUNG_UP })
    }

    fn show(&mut self, frame: deckhand_core::Frame) -> io::Result<()> {
        let now = Instant::now();
        let ui = self.ui.get_or_insert_with(|| Ui::new(frame.screen.clone(), Theme::of_this_terminal(), now));
        ui.show(frame.screen, now);
        for cue in &frame.cues {
            if let Cue::Share { text } = cue {
                self.console.copy(text);
            }
        }
        let rings = frame.cues.iter().filter(|cue| ui.cue(cue, now)).count();
        if rings > 0 { self.console.ring() } else { Ok(()) }
    }
}

/// The reason for leaving a table comes just before the end.
fn left_table(reports: &[Report]) -> Option<Ending> {
    match reports {
        [.., Report::Error { message, .. }, Report::Ended { ok, .. }] => {
            Some(Ending::Left { ok: *ok, message: Some(message.clone()) })
        }
        [.., Report::Ended { ok, .. }] => Some(Ending::Left { ok: *ok, message: None }),
        _ => None,
    }
}

fn stopped() -> io::Error {
    io::Error::other("the game stopped unexpectedly; deckhand.log in the data directory may say why")
}
