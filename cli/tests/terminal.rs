//! The real program on a pseudo-terminal.
// On macOS a pseudo-terminal cannot be kept open beyond the program that ran in it.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[allow(dead_code, reason = "only the panic test uses it")]
#[path = "../src/face/console.rs"]
mod console;
#[path = "../src/face/input.rs"]
mod input;
mod support;

use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use pty_process::Size;
use pty_process::blocking::Command;
use ratatui::style::Style;
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
use support::window::Window;
use support::{PATIENCE, Setup, seats};

#[test]
fn home_opens_and_escape_gives_the_terminal_back() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &[], "");
    window.shows("Deckhand");
    assert!(window.emulator.screen().alternate_screen());
    window.press("\x1b");
    assert_eq!(window.exit_status(), Some(0));
}

#[test]
fn control_c_and_signals_give_the_terminal_back_and_keep_the_table() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &["host"], "");
    window.shows("[D]");
    window.press("\x03");
    assert_eq!(window.exit_status(), Some(130));
    window.shows("deckhand resume --data-dir");

    support::let_children_hear_hangups();
    for (signal, status) in [(Signal::HUP, 129), (Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)]
    {
        let mut window = Window::open(&device, &["resume"], "");
        window.shows("[D]");
        kill_process(Pid::from_child(&window.process.0), signal).unwrap();
        assert_eq!(window.exit_status(), Some(status));
    }
}

#[test]
fn a_game_that_is_not_saved_is_not_said_to_be_kept() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &[], "");
    window.shows("[L]");
    window.press("l");
    window.shows("[B]");
    window.press("\x03");
    assert_eq!(window.exit_status(), Some(130));
    assert!(!window.text().contains("resume"), "{}", window.text());
    assert_eq!(device.start(&["resume"]).next_error()["code"], "no_save");
}

/// The program has no way to be made to panic, so this test runs itself with the program's console.
#[test]
fn a_panic_on_any_thread_gives_the_terminal_back_and_can_be_read() {
    const CULPRIT: &str = "DECKHAND_TEST_PANIC";
    if let Ok(culprit) = env::var(CULPRIT) {
        return panic_while_drawing(&culprit);
    }
    for culprit in ["face", "device"] {
        let this_test =
            Command::new(env::current_exe().unwrap()).args(["a_panic_on_any_thread", "--nocapture"]);
        let mut window = Window::running(this_test.env(CULPRIT, culprit).env("RUST_BACKTRACE", "0"));
        window.exit_status();
        let text = window.text();
        assert!(text.contains(&format!("\nthe {culprit} gives up")) && !text.contains('♠'), "{text}");
    }
}

fn panic_while_drawing(culprit: &str) {
    let mut console = console::Console::open().unwrap();
    console.draw(|_| {}).unwrap();
    let (alive, ended) = mpsc::channel::<()>();
    let mut device = None;
    let _ = console.draw(|buffer| {
        buffer.set_string(0, 20, "♠", Style::new());
        assert!(culprit != "face", "the face gives up");
        device = Some(thread::spawn(move || {
            let _alive = alive;
            panic!("the device gives up")
        }));
        // Its chance to take the terminal away in the middle of a frame.
        let _ = ended.recv_timeout(Duration::from_millis(200));
    });
    device.unwrap().join().unwrap_err();
    let _ = console.draw(|buffer| buffer.set_string(1, 20, "♠", Style::new()));
}

#[test]
fn closing_the_window_ends_the_program_and_keeps_the_table() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &["host"], "");
    window.shows("[D]");
    let Window { pty, mut process, .. } = window;
    drop(pty);
    let started = Instant::now();
    while process.0.try_wait().unwrap().is_none() {
        assert!(started.elapsed() < PATIENCE, "it outlived its window");
        thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(process.0.wait().unwrap().code(), Some(129));
    device.start(&["resume"]).wait_for_phase("lobby");
}

#[test]
fn a_failed_join_leaves_its_reason_on_the_screen() {
    let device = Setup::loopback("Ann");
    let reason = device.start(&["join", "48291"]).next_error()["message"].as_str().unwrap().to_owned();
    let mut window = Window::open(&device, &["join", "48291"], "");
    assert_eq!(window.exit_status(), Some(1));
    window.shows(&reason);
}

#[test]
fn a_table_is_joined_by_typed_code_by_pasted_link_and_by_typed_link() {
    let host = Setup::loopback("Gran").start(&["host"]);
    let (code, link) = (host.code(), host.link());
    let pasted = format!("\x1b[200~{}\r  {}\x1b[201~", &link[..30], &link[30..]);
    let devices = [(); 3].map(|()| Setup::loopback("Ann"));
    let mut windows = Vec::new();
    for (device, keys) in devices.iter().zip([code, pasted, link + "\r"]) {
        let mut window = Window::open(device, &[], "");
        window.shows("[J]");
        window.press("j");
        window.shows("0-9");
        window.press(&keys);
        windows.push(window);
        let size = windows.len() + 1;
        windows[size - 2].wait_until("seat", |_| seats(&host.view()).len() == size);
    }
}

#[test]
fn a_guest_is_told_when_the_host_closes_the_table() {
    let (host, device) = (Setup::loopback("Gran").start(&["host"]), Setup::loopback("Ann"));
    let mut window = Window::open(&device, &["join", &host.code()], "");
    window.shows("Waiting for");
    host.send("quit");
    assert_eq!(window.exit_status(), Some(0));
    window.shows("closed");
}

#[test]
fn no_color_is_honoured_and_a_small_window_is_told_so() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &["practice"], "1");
    window.shows("[B]");
    let screen = window.emulator.screen();
    let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(cells.all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2]));

    window.pty.resize(Size::new(12, 40)).unwrap();
    window.shows("too small");
    window.pty.resize(Size::new(24, 80)).unwrap();
    window.shows("[B]");
}

#[test]
fn a_terminal_that_takes_no_output_does_not_outlast_a_signal() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &["host"], "");
    window.shows("[D]");
    rustix::termios::tcflow(&window.pts, rustix::termios::Action::OOff).unwrap();
    window.press("a");
    std::thread::sleep(std::time::Duration::from_millis(300));
    kill_process(Pid::from_child(&window.process.0), Signal::TERM).unwrap();
    window.wait_until("the end", |window| window.process.0.try_wait().unwrap().is_some());
    assert_eq!(window.process.0.wait().unwrap().code(), Some(143));
}

#[test]
fn the_c_locale_outranks_the_weaker_variables() {
    let device = Setup::loopback("Ann");
    for (all, word) in [("C", "Start a table"), ("", "Tisch")] {
        let command = Command::new(env!("CARGO_BIN_EXE_deckhand"))
            .arg("--loopback")
            .arg("--data-dir")
            .arg(device.data_dir());
        let locales = [("LC_ALL", all), ("LANGUAGE", "de"), ("LC_MESSAGES", ""), ("LANG", "de_DE.UTF-8")];
        Window::running(command.envs(locales)).shows(word);
    }
}

#[test]
fn an_arrow_with_option_held_or_cut_in_two_presses_no_key() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &["host"], "");
    window.shows("[D]");
    // As keys, each of these would close the rules and add a bot.
    window.press("?");
    window.shows("empty hand");
    window.press("\x1b\x1b[A\x1b\x1bOA\x1b\x1b[1;2A\x1b\x1b[B");
    window.press("\x1b[F");
    window.shows("Last call");

    // Here the Esc is long gone when the rest comes.
    window.press("\x1b");
    window.wait_until("lobby", |window| !window.text().contains("Last call"));
    window.press("[Am");
    window.shows("Privacy");
    window.press("\x03");
    window.exit_status();
    let resumed = device.start(&["resume"]);
    resumed.wait_for_phase("lobby");
    assert_eq!(seats(&resumed.view()).len(), 1);
}

#[test]
fn whoever_is_asked_for_a_name_can_type_it_at_once() {
    let device = Setup::loopback("Ann");
    let mut window = Window::open(&device, &[], "");
    window.shows("[S]");
    window.press("n\x7f\x7f\x7f\r");
    // The second time, the question is on the screen already.
    for _ in 0..2 {
        window.wait_until("empty name", |window| {
            window.text().contains("[N]") && !window.text().contains("Ann")
        });
        window.press("s");
        window.wait_until("cursor in the field", |window| !window.text().contains("[N]"));
        window.press("\r");
    }
    window.shows("[N]");
    window.press("s");
    window.wait_until("cursor in the field", |window| !window.text().contains("[N]"));
    window.press("Paul\rs");
    window.shows("[D]");
    window.shows("Paul");
}

#[test]
fn after_a_stop_and_fg_keys_count_and_are_not_echoed() {
    let is_cooked = |window: &mut Window| {
        tcgetattr(&window.pts).unwrap().local_modes.intersects(LocalModes::ECHO | LocalModes::ICANON)
    };
    for signal in [Signal::STOP, Signal::TSTP] {
        let device = Setup::loopback("Ann");
        let mut window = Window::open(&device, &["host"], "");
        window.shows("[D]");
        let pid = Pid::from_child(&window.process.0);
        kill_process(pid, signal).unwrap();
        let status = format!("/proc/{}/status", window.process.0.id());
        window.wait_until("stop", |_| std::fs::read_to_string(&status).unwrap().contains("(stopped)"));
        if signal == Signal::TSTP {
            window.wait_until("shell's screen", |window| !window.emulator.screen().alternate_screen());
        }
        // What a shell does for its prompt.
        let mut settings = tcgetattr(&window.pts).unwrap();
        settings.local_modes |= LocalModes::ECHO | LocalModes::ICANON;
        tcsetattr(&window.pts, OptionalActions::Now, &settings).unwrap();
        window.emulator.process(b"\x1b[2J$ fg");

        kill_process(pid, Signal::CONT).unwrap();
        window.wait_until("raw mode", |window| !is_cooked(window));
        window.shows("[D]");
        window.press("m");
        window.shows("Privacy");
        window.press("\x03");
        assert_eq!(window.exit_status(), Some(130));
    }
}
