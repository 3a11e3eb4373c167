//! The figures that need a LAN, as one JSON object. `scripts/bench-lan` runs this.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../tests/lan/network.rs"]
mod network;
#[path = "../tests/support/mod.rs"]
mod support;
#[path = "../tests/lan/table.rs"]
mod table;
#[path = "../tests/lan/visitor.rs"]
mod visitor;

use std::fs;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::{Duration, Instant};

use network::{Addresses, Lan, Machine};
use serde_json::{Value, json};
use support::{Player, can, next_move};
use table::{HOST, Table};
use visitor::Visitor;

const JOINS: usize = 21;
const VISITS: usize = 41;
const IDLE: Duration = Duration::from_secs(20);
const MOVES: usize = 1500;
const BURST: Duration = Duration::from_millis(100);
const LATENCY_MS: u32 = 50;
const LOSS_PERCENT: u32 = 5;

type Measure = fn() -> Value;

fn main() {
    let measures: [(&str, Measure); 9] = [
        ("join", || joining(Duration::from_millis(1500))),
        ("nine_join", nine_joining),
        ("idle", idling),
        ("browser", || browsing(false)),
        ("polling_browser", || browsing(true)),
        ("browser_on_bad_wifi", visiting_on_bad_wifi),
        ("bad_wifi", || moving_on_bad_wifi(false)),
        ("bursty_wifi", || moving_on_bad_wifi(true)),
        ("dead_host", waiting_for_a_dead_host),
    ];
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--json").collect();
    let wanted = measures
        .into_iter()
        .filter(|(name, _)| named.is_empty() || named.iter().any(|wanted| wanted == name));
    let figures: Value = wanted.map(|(name, measure)| (name, measure())).collect();
    if std::env::args().any(|argument| argument == "--json") {
        println!("{figures}");
        return;
    }
    for (group, figures) in figures.as_object().unwrap() {
        for (name, value) in figures.as_object().unwrap() {
            println!("{:<55} {value}", format!("{group}.{name}"));
        }
    }
}

/// From starting `deckhand join CODE` on a device with no key yet, until its first view of the lobby.
fn joining(pause: Duration) -> Value {
    let lan = Lan::new(Addresses::Usual);
    let machines = Table::machines(&lan, 2);
    let host = machines[0].device("Ann").start(HOST);
    let code = host.code();
    sleep(Duration::from_secs(3));
    let join = |_| {
        sleep(pause);
        let started = Instant::now();
        let mut guest = machines[1].device("Bo").start(&["join", &code]);
        guest.wait_for_phase("lobby");
        let took = started.elapsed();
        guest.send("quit");
        guest.exit_status();
        took
    };
    let mut times: Vec<Duration> = (0..JOINS).map(join).collect();
    json!({ "p50_ms": percentile(&mut times, 50), "max_ms": percentile(&mut times, 100) })
}

/// Nine new devices start `deckhand join CODE`, 0.2 s apart, at each of five tables.
fn nine_joining() -> Value {
    let slowest = |_| {
        let lan = Lan::new(Addresses::Usual);
        let machines = Table::machines(&lan, 10);
        let host = machines[0].device("Ann").start(HOST);
        let code = &host.code();
        sleep(Duration::from_secs(3));
        let join = |place: usize| {
            let device = machines[place].device(table::NAMES[place]);
            sleep(Duration::from_millis(200) * place as u32);
            let (started, guest) = (Instant::now(), device.start(&["join", code]));
            guest.wait_for_phase("lobby");
            (started.elapsed(), guest)
        };
        let joins: Vec<_> = std::thread::scope(|scope| {
            let threads: Vec<_> = (1..10).map(|place| scope.spawn(move || join(place))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        joins.iter().map(|(took, _)| *took).max().unwrap()
    };
    json!({ "slowest_ms": percentile(&mut (0..5).map(slowest).collect::<Vec<_>>(), 100) })
}

/// How fast `count` rises during `time`, a second.
fn rate(time: Duration, count: impl Fn() -> u64) -> f64 {
    let (before, started) = (count(), Instant::now());
    sleep(time);
    (count() - before) as f64 / started.elapsed().as_secs_f64()
}

/// Nine guests whose host is killed, and resumed five minutes later.
fn waiting_for_a_dead_host() -> Value {
    let lan = Lan::new(Addresses::Usual);
    let mut table = Table::by_code(&lan, 10);
    table.deal();
    table.players[0].kill();
    let killed = Instant::now();
    let packets = |time| rounded(rate(time, || table.machines[1..].iter().map(Machine::packets).sum()) / 9.0);
    table.wait_until_missed(0);
    let at_first = packets(Duration::from_secs(30));
    sleep(Duration::from_secs(125).saturating_sub(killed.elapsed()));
    let later = packets(Duration::from_secs(175));
    assert!(at_first <= 15.0 && later <= 3.0, "waiting costs {at_first} packets a second, and then {later}");
    let started = Instant::now();
    table.players[0] = table.players[0].setup().start(&["resume"]);
    table.wait_until_all_are_back();
    json!({
        "packets_a_second_per_guest_at_first": at_first,
        "packets_a_second_per_guest_after_two_minutes": later,
        "all_back_ms": percentile(&mut [started.elapsed()], 100),
    })
}

/// Real Chromium comes to a lobby of ten, fetches every sound, reloads, and then does nothing.
fn browsing(polls: bool) -> Value {
    let lan = Lan::new(Addresses::Ipv4Only);
    let machines = Table::machines(&lan, 2);
    let host = machines[0].device("Ann").start(&["host", "--browsers", "--bots", "8"]);
    let (machine, mut visitor) = (&machines[1], Visitor::on(&machines[1]));
    let mut kilobytes = |commands: &[Value]| {
        let before = machine.bytes();
        for command in commands {
            visitor.ask(command.clone());
        }
        rounded((machine.bytes() - before) as f64 / 1000.0)
    };
    json!({
        "first_visit_kb": kilobytes(&[json!(["visit", host.link(), polls]), json!(["sit", "Bo"]), json!(["fetchSounds"])]),
        "reload_kb": kilobytes(&[json!(["reload"]), json!(["fetchSounds"])]),
        "idle_packets_a_second": rounded(rate(3 * IDLE, || machine.packets())),
    })
}

/// From opening the link in a new browser until a name can be typed, in round trips of the slow wire.
fn visiting_on_bad_wifi() -> Value {
    let lan = Lan::new(Addresses::Ipv4Only);
    let sockets = tempfile::tempdir().unwrap();
    let (far, _wire) = lan.behind_a_slow_wire(LATENCY_MS, sockets.path().to_str().unwrap());
    let near = lan.machine();
    let host = far.device("Ann").start(&["host", "--browsers"]);
    let mut visitor = Visitor::on(&near);
    lose_some(&far);
    lose_some(&near);
    let visit =
        |_| Duration::from_secs_f64(visitor.ask(json!(["visit", host.link()])).as_f64().unwrap() / 1000.0);
    let mut times: Vec<Duration> = (0..VISITS).map(visit).collect();
    let mut round_trips = |percent| rounded(percentile(&mut times, percent) / f64::from(2 * LATENCY_MS));
    json!({ "round_trips_least": round_trips(1), "round_trips_p50": round_trips(50), "round_trips_p90": round_trips(90) })
}

fn lose_some(machine: &Machine) {
    machine.drop_incoming(&format!("numgen random mod 100 < {LOSS_PERCENT}"));
}

/// How often any thread of the process has gone to sleep.
fn wake_ups(player: &Player) -> u64 {
    let threads = fs::read_dir(format!("/proc/{}/task", player.id())).unwrap();
    let statuses = threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
    let count = |line: &str| line.strip_prefix("voluntary_ctxt_switches:")?.trim().parse::<u64>().ok();
    statuses.map(|status| status.lines().find_map(count).unwrap()).sum()
}

/// Ten players in a game in which nobody moves. The packets are all of a guest's UDP, mDNS included.
fn idling() -> Value {
    let lan = Lan::new(Addresses::Usual);
    let table = Table::by_code(&lan, 10);
    table.deal();
    sleep(Duration::from_secs(3));
    let guests = &table.machines[1..];
    let read =
        || (guests.iter().map(Machine::datagrams).sum::<u64>(), cpu_time(table.host()), Instant::now());
    let before = read();
    let wake_ups = rate(IDLE, || table.players[1..].iter().map(wake_ups).sum());
    let after = read();
    let seconds = (after.2 - before.2).as_secs_f64();
    json!({
        "packets_a_second_per_guest": rounded((after.0 - before.0) as f64 / seconds / guests.len() as f64),
        "wake_ups_a_second_per_guest": rounded(wake_ups / guests.len() as f64),
    "host_percent_of_a_core": rounded(100.0 * (after.1 - before.1).as_secs_f64() / seconds),
    })
}

fn cpu_time(player: &Player) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", player.id())).unwrap();
    let statistics =
        threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
    statistics.map(|line| Duration::from_nanos(line.split(' ').next().unwrap().parse().unwrap())).sum()
}

/// From a guest's move until it, and until the last of ten, has the new view.
fn moving_on_bad_wifi(in_bursts: bool) -> Value {
    let lan = Lan::new(Addresses::Ipv4Only);
    let sockets = tempfile::tempdir().unwrap();
    let (host, _wire) = lan.behind_a_slow_wire(LATENCY_MS, sockets.path().to_str().unwrap());
    let table = Table::gather([host].into_iter().chain(Table::machines(&lan, 9)).collect(), Player::code);
    table.machines.iter().filter(|_| !in_bursts).for_each(lose_some);
    let is_over = AtomicBool::new(!in_bursts);
    std::thread::scope(|scope| {
        for (seed, machine) in (0..).zip(&table.machines) {
            let is_over = &is_over;
            scope.spawn(move || deafen_in_bursts(machine, seed, is_over));
        }
        let figures = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| time_moves(&table)));
        is_over.store(true, Relaxed);
        figures.unwrap()
    })
}

/// The machine hears nothing for `BURST`, at uneven times that add up to the same share of loss.
fn deafen_in_bursts(machine: &Machine, seed: u32, is_over: &AtomicBool) {
    const GOLDEN_RATIO: f64 = 0.618_033_988_75;
    machine.run("nft 'add table inet lan; add set inet lan deaf { typeof meta l4proto; flags timeout; }'");
    machine.drop_incoming("meta l4proto @deaf");
    for burst in (seed * 1000..).take_while(|_| !is_over.load(Relaxed)) {
        let share = (f64::from(burst) * GOLDEN_RATIO).fract();
        sleep(BURST + (BURST * 2 * (100 - LOSS_PERCENT) / LOSS_PERCENT).mul_f64(share));
        machine.run(&format!("nft 'add element inet lan deaf {{ udp timeout {}ms }}'", BURST.as_millis()));
    }
}

fn time_moves(table: &Table) -> Value {
    table.deal();

    let (mut own, mut last) = (Vec::new(), Vec::new());
    while last.len() < MOVES {
        let state = |view: &Value| ["phase", "turn", "pile", "passed"].map(|field| view[field].clone());
        let before = state(&table.host().view());
        let command =
            |view: &Value| if can(view, "rematch") { Some("rematch".into()) } else { next_move(view) };
        let mut commands = table.players.iter().filter_map(|player| Some((player, command(&player.view())?)));
        let Some((mover, command)) = commands.next() else {
            table.wait_until_all_are_back();
            continue;
        };
        let started = Instant::now();
        mover.send(&command);
        let shown = |player: &Player| {
            player.wait_for("the move", |view| view["phase"] != "reconnecting" && state(view) != before);
            started.elapsed()
        };
        let times = (shown(mover), table.players.iter().map(shown).max().unwrap());
        if mover.id() != table.host().id() {
            own.push(times.0);
            last.push(times.1);
        }
    }
    json!({
        "latency_each_way_ms": LATENCY_MS,
        "loss_each_way_percent": LOSS_PERCENT,
        "mover_p50_ms": percentile(&mut own, 50),
        "mover_p99_ms": percentile(&mut own, 99),
        "last_of_ten_p50_ms": percentile(&mut last, 50),
        "last_of_ten_p99_ms": percentile(&mut last, 99),
    })
}

fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    rounded(times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0)
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}
