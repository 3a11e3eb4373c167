//! A process that notes each name which it has seen at work.

use std::ops::{Deref, DerefMut};
use std::sync::Mutex;

use serde_json::Value;

use crate::names::{self, Names};
use crate::support::{Player, Setup};

static WORKED: Mutex<Names> = Mutex::new(Names::new());

pub fn names_that_worked() -> Names {
    WORKED.lock().unwrap().clone()
}

pub fn note(name: String) {
    WORKED.lock().unwrap().insert(name);
}

pub fn note_fields(object: &Value) {
    names::add_fields(&mut WORKED.lock().unwrap(), "", object);
}

pub fn note_arguments(command: &std::process::Command) {
    let words: Vec<_> = command.get_args().map(|word| word.to_string_lossy().replace('=', " ")).collect();
    for flag in words.join(" ").split("--").skip(1) {
        names::add_form(&mut WORKED.lock().unwrap(), "flag", &format!("--{flag}"));
    }
}

pub struct Actor(Player);

impl Actor {
    pub fn start(name: &str, line: &str) -> Self {
        Self::on(&Setup::loopback(name), line)
    }

    pub fn on(device: &Setup, line: &str) -> Self {
        let args: Vec<_> = line.split(' ').collect();
        note(names::command(Some(args[0])));
        note_arguments(&device.command(&args));
        Self(device.start(&args))
    }

    /// Sends the line, and waits for its effect.
    #[track_caller]
    pub fn does(&self, line: &str, effect: impl Fn(&Value) -> bool) -> Value {
        assert!(!effect(&self.view()), "{line} has nothing to change in {}", self.view());
        self.send(line);
        let view = self.wait_for(line, effect);
        names::add_form(&mut WORKED.lock().unwrap(), "input", line);
        view
    }

    /// For a line that changes no view. The host answers in order, so the next error must be a later line's.
    #[track_caller]
    pub fn is_accepted(&self, line: &str) {
        const NO_SUCH_CLAIM: &str = "bull 999999";
        self.take_errors();
        self.send(NO_SUCH_CLAIM);
        let refusal = self.next_error();
        self.send(line);
        self.send(NO_SUCH_CLAIM);
        assert_eq!(self.next_error(), refusal, "{line}");
        names::add_form(&mut WORKED.lock().unwrap(), "input", line);
    }

    #[track_caller]
    pub fn is_told(&self, code: &str) -> Value {
        let error = self.next_error();
        assert_eq!(error["code"], code, "{error}");
        note_fields(&error);
        note(format!("error {code}"));
        error
    }

    #[track_caller]
    pub fn is_refused(&self, line: &str, code: &str) {
        self.take_errors();
        self.send(line);
        self.is_told(code);
    }

    #[track_caller]
    pub fn ends_with(&mut self, status: i32) {
        assert_eq!(self.exit_status(), Some(status));
        note(format!("status {status}"));
    }

    #[track_caller]
    pub fn fails(mut self, code: &str) {
        self.is_told(code);
        self.ends_with(1);
    }
}

impl Deref for Actor {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.0
    }
}

impl DerefMut for Actor {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.0
    }
}

impl Drop for Actor {
    fn drop(&mut self) {
        let mut worked = WORKED.lock().unwrap();
        for view in self.views() {
            names::add_fields(&mut worked, "", &view);
            let commands = view["can"].as_array().unwrap().iter().map(|command| ("can", command));
            let choices =
                commands.chain([("phase", &view["phase"]), ("question", &view["question"]["kind"])]);
            worked
                .extend(choices.filter_map(|(field, choice)| Some(format!("{field} {}", choice.as_str()?))));
        }
    }
}
