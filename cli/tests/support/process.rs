use std::cell::Cell;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// How long a test waits for what should happen at once, on a machine that may be very busy.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Fixes every deal and bot. `DECKHAND_SEED` chooses another, and a test must pass with any.
pub fn seed() -> u64 {
    let seed = env::var("DECKHAND_SEED").map_or(1, |seed| seed.parse().expect("a whole number"));
    if !HAS_PRINTED_SEED.replace(true) {
        println!("DECKHAND_SEED={seed}");
    }
    seed
}

thread_local! {
    /// Each test has a thread of its own.
    static HAS_PRINTED_SEED: Cell<bool> = const { Cell::new(false) };
}

/// One device: a name, a data directory, and where its processes run.
#[derive(Clone)]
pub struct Setup {
    name: Option<String>,
    data_dir: Arc<TempDir>,
    prefix: Vec<String>,
}

impl Setup {
    /// A device that runs with `--loopback`.
    pub fn loopback(name: &str) -> Self {
        Self::behind(&[], name)
    }

    /// A device on the network that a prefix such as `ip netns exec NAME` leads to. The prefix must
    /// replace itself with the program, so that signals reach it.
    pub fn behind(prefix: &[&str], name: &str) -> Self {
        let prefix = prefix.iter().map(ToString::to_string).collect();
        Self { name: Some(name.to_owned()), data_dir: Arc::new(TempDir::new().unwrap()), prefix }
    }

    /// A `--loopback` device that starts with a copy of these files, and so with the name in them.
    pub fn copy_of(directory: &Path) -> Self {
        let device = Self { name: None, ..Self::loopback("") };
        for file in fs::read_dir(directory).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), device.data_dir().join(file.file_name())).unwrap();
        }
        device
    }

    pub fn data_dir(&self) -> &Path {
        self.data_dir.path()
    }

    /// The command that `start` runs, for a test that wants its own pipes.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut words = self.prefix.iter().map(String::as_str).chain([env!("CARGO_BIN_EXE_deckhand")]);
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .args(["--json", "--lang", "en"])
            .args(self.name.iter().map(|name| format!("--name={name}")));
        command.arg("--data-dir").arg(self.data_dir()).arg(format!("--seed={}", seed()));
        command.args(self.prefix.is_empty().then_some("--loopback")).args(args);
        command
    }

    /// Starts a process, as in `start(&["host", "--hold", "0"])`.
    pub fn record(&self) -> Value {
        serde_json::from_slice(&self.command(&["record"]).output().unwrap().stdout).unwrap()
    }

    pub fn start(&self, args: &[&str]) -> Player {
        let mut child = self.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let heard = Arc::new((Mutex::new(Heard::default()), Condvar::new()));
        let listener = Arc::clone(&heard);
        thread::spawn(move || {
            let (heard, changed) = &*listener;
            for line in stdout.lines().map_while(Result::ok) {
                heard.lock().unwrap().add(line);
                changed.notify_all();
            }
            heard.lock().unwrap().ended = true;
            changed.notify_all();
        });
        Player { setup: self.clone(), stdin: child.stdin.take(), child, heard }
    }
}

#[derive(Debug, Default)]
struct Heard {
    view: Value,
    earlier_views: Vec<Value>,
    errors: Vec<Value>,
    strays: Vec<String>,
    ended: bool,
}

impl Heard {
    fn add(&mut self, line: String) {
        match serde_json::from_str::<Value>(&line) {
            Ok(view) if view["type"] == "view" => {
                self.earlier_views.push(std::mem::replace(&mut self.view, view))
            }
            Ok(error) if error["type"] == "error" => self.errors.push(error),
            _ => self.strays.push(line),
        }
    }
}

/// A running process. Dropping it kills it.
pub struct Player {
    setup: Setup,
    child: Child,
    stdin: Option<ChildStdin>,
    heard: Arc<(Mutex<Heard>, Condvar)>,
}

impl Player {
    /// The device, to start again after this process has gone.
    pub fn setup(&self) -> Setup {
        self.setup.clone()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&self, line: &str) {
        self.send_bytes(format!("{line}\n").as_bytes());
    }

    pub fn send_bytes(&self, bytes: &[u8]) {
        // A process that has gone shows in whatever the test waits for next.
        let _ = self.stdin.as_ref().unwrap().write_all(bytes);
    }

    pub fn end_input(&mut self) {
        self.stdin = None;
    }

    /// The newest view, or null before the first.
    pub fn view(&self) -> Value {
        self.heard.0.lock().unwrap().view.clone()
    }

    /// Every view so far, oldest first.
    pub fn views(&self) -> Vec<Value> {
        let heard = self.heard.0.lock().unwrap_or_else(PoisonError::into_inner);
        heard.earlier_views.iter().chain([&heard.view]).filter(|view| !view.is_null()).cloned().collect()
    }

    /// Waits until the newest view is one that `wanted` accepts.
    #[track_caller]
    pub fn wait_for(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        self.wait(what, |heard| (!heard.view.is_null() && wanted(&heard.view)).then(|| heard.view.clone()))
    }

    #[track_caller]
    pub fn wait_for_phase(&self, phase: &str) -> Value {
        self.wait_for(phase, |view| view["phase"] == phase)
    }

    #[track_caller]
    pub fn code(&self) -> String {
        self.wait("a code", |heard| heard.view["code"].as_str().map(str::to_owned))
    }

    #[track_caller]
    pub fn link(&self) -> String {
        self.wait("a link", |heard| heard.view["link"].as_str().map(str::to_owned))
    }

    /// Waits for the oldest error not yet taken, and takes it.
    #[track_caller]
    pub fn next_error(&self) -> Value {
        self.wait("an error", |heard| (!heard.errors.is_empty()).then(|| heard.errors.remove(0)))
    }

    /// Takes the errors so far, without waiting.
    pub fn take_errors(&self) -> Vec<Value> {
        std::mem::take(&mut self.heard.0.lock().unwrap().errors)
    }

    /// Sends a signal such as `TERM`, `STOP` or `CONT` to this process alone.
    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -s {name} {}", self.id())]).status();
        assert!(sent.unwrap().success());
    }

    /// `kill -9`. All that the process wrote can still be read.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.exit_status();
    }

    /// Waits for the process to end. `None` if a signal killed it.
    #[track_caller]
    pub fn exit_status(&mut self) -> Option<i32> {
        self.wait("its end", |heard| heard.ended.then_some(()));
        self.child.wait().unwrap().code()
    }

    #[track_caller]
    fn wait<T>(&self, what: &str, mut found: impl FnMut(&mut Heard) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        let mut heard = self.heard.0.lock().unwrap();
        loop {
            assert!(heard.strays.is_empty(), "{:?} wrote {:?}", self.setup.name, heard.strays);
            if let Some(found) = found(&mut heard) {
                return found;
            }
            let left = deadline.saturating_duration_since(Instant::now());
            assert!(
                !heard.ended && !left.is_zero(),
                "{:?} waited in vain for {what} (ended: {})\nview: {}\nerrors: {}\nlog: {}",
                self.setup.name,
                heard.ended,
                heard.view,
                Value::from(heard.errors.clone()),
                fs::read_to_string(self.setup.data_dir().join("deckhand.log")).unwrap_or_default(),
            );
            heard = self.heard.1.wait_timeout(heard, left).unwrap().0;
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Children inherit a signal that is ignored, as under `nohup`, but not one that is handled.
#[cfg(unix)]
pub fn let_children_hear_hangups() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
    drop(runtime.block_on(async { tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup()) }));
}
