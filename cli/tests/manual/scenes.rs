//! Each name of `docs/scripting.md`, once, with the effect that the page gives it. `cli/tests/script` has
//! the edge cases.

use std::fs;

use serde_json::{Value, json};

use crate::actor::{Actor, note, note_arguments, note_fields};
use crate::names;
use crate::support::window::Window;
use crate::support::{Setup, can, hand, let_children_hear_hangups, play_until, seats};

pub const ALL: [fn(); 15] = [
    commands_with_no_table,
    the_flags_of_a_table,
    the_host_arranges_the_lobby,
    joins_that_fail,
    a_host_that_does_not_answer,
    starts_that_fail_and_signals,
    a_game_to_its_result,
    a_series,
    the_deal_of_a_day,
    a_round_with_a_skip,
    hunches_and_a_queued_play,
    a_seat_changes_hands,
    a_guest_is_replaced,
    a_takeover,
    a_fresh_start_with_no_majority,
];

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn join(name: &str, host: &Actor) -> Actor {
    let guest = Actor::start(name, &format!("join {}", host.link()));
    guest.wait_for("a table", |view| view["phase"] != "connecting");
    guest
}

#[track_caller]
fn all_see(players: &[Actor], what: &str, wanted: impl Fn(&Value) -> bool) {
    for player in players {
        player.wait_for(what, &wanted);
    }
}

/// A host and its guests in seat order, just dealt.
fn game(size: usize, flags: &str) -> Vec<Actor> {
    let mut players = vec![Actor::start("Ann", &format!("host {flags}"))];
    for name in &["Bo", "Cy", "Dev", "Eli"][..size - 1] {
        players.push(join(name, &players[0]));
    }
    players[0].wait_for("everyone", |view| seats(view).len() == size && can(view, "start"));
    players[0].does("start", |view| view["phase"] == "playing");
    all_see(&players, "the deal", |view| view["phase"] == "playing");
    players
}

/// The three players, from the one on turn.
fn in_turn(players: &[Actor]) -> [&Actor; 3] {
    let turn = number(&players[0].view()["turn"]);
    [0, 1, 2].map(|later| &players[(turn + later) % 3])
}

fn output_of(line: &str, status: i32) -> String {
    let args: Vec<_> = line.split(' ').collect();
    let device = Setup::loopback("Ann");
    let output = device.command(&args).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{line}");
    note(names::command(Some(args[0])));
    note(format!("status {status}"));
    note_arguments(&device.command(&args));
    String::from_utf8(output.stdout).unwrap()
}

fn commands_with_no_table() {
    let arena = output_of("arena --games 2 --rules rounds --deal quick easy easy easy", 0);
    assert_eq!(serde_json::from_str::<Value>(&arena).unwrap()["games"], 2);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(output_of(&format!("completions {shell}"), 0).contains("practice"));
    }
    assert_eq!(output_of("join", 2), "");
    Window::open(&Setup::loopback("Ann"), &[], "").shows("Start a table");
    note(names::command(None));
}

fn the_flags_of_a_table() {
    let choices = [
        ("auto", "standard", "all", "easy"),
        ("1", "neighbours", "quick", "normal"),
        ("2", "rounds", "all", "hard"),
        ("1", "rounds", "quick", "friendly"),
    ];
    for command in ["host --browsers", "practice"] {
        for (decks, rules, deal, level) in choices {
            let flags = format!("--decks {decks} --rules {rules} --deal {deal} --bot-level {level}");
            let player = Actor::start("Zoë", &format!("{command} {flags} --bots 4 --match 7 --hold 0.5"));
            let view = player.wait_for("four bots", |view| seats(view).len() == 5);
            let options = ["decks", "rules", "deal", "match", "hold"].map(|option| &view["options"][option]);
            assert_eq!(json!(options), json!([decks, rules, deal, 7, 0.5]));
            assert_eq!(view["seats"][0]["name"], "Zoë");
        }
    }
    let french = Actor::start("Ann", "resume --lang fr").is_told("no_save");
    assert_ne!(french["message"], Actor::start("Ann", "resume").is_told("no_save")["message"]);
}

fn the_host_arranges_the_lobby() {
    let mut host = Actor::start("Ann", "host");
    let (code, mut guest) = (host.code(), join("Bo", &host));
    host.is_refused("start", "too_few_players");
    host.is_refused("deal me in", "bad_command");
    guest.is_refused("lock", "not_allowed");
    for (size, line) in
        (3..).zip(["addbot", "addbot easy", "addbot friendly", "addbot normal", "addbot hard"])
    {
        host.does(line, |view| seats(view).len() == size);
    }
    host.does("remove 5", |view| seats(view).len() == 6);
    host.does("move 1 3", |view| view["seats"][3]["name"] == "Bo");
    let options = [
        ("decks 1", json!("1")),
        ("decks 2", json!("2")),
        ("decks auto", json!("auto")),
        ("hold 1.5", json!(1.5)),
        ("rules neighbours", json!("neighbours")),
        ("rules rounds anyway", json!("rounds")),
        ("rules standard", json!("standard")),
        ("deal quick anyway", json!("quick")),
        ("deal all", json!("all")),
        ("match 3", json!(3)),
        ("match 0 anyway", json!(0)),
    ];
    for (line, value) in options {
        host.does(line, |view| view["options"][line.split(' ').next().unwrap()] == value);
    }
    host.does("lock", |view| view["options"]["locked"] == true);
    host.does("unlock", |view| view["options"]["locked"] == false);
    host.does("newcode", |view| view["code"].is_string() && view["code"] != *code);
    guest.does("sitout on", |view| view["watchers"] == json!(["Bo"]));
    guest.does("sitout off", |view| view["watchers"] == json!([]));
    for creature in ["octopus", "crab", "whale"] {
        host.is_accepted(&format!("creature {creature}"));
    }
    for line in ["browsers on", "browsers off", "screens off", "address 127.0.0.1"] {
        host.is_accepted(line);
    }
    host.send("quit");
    host.ends_with(0);
    guest.is_told("table_closed");
    guest.ends_with(0);
    note("input quit".to_owned());
}

fn joins_that_fail() {
    let mut host = Actor::start("Ann", "host --bots 8");
    let (code, link) = (host.code(), host.link());
    let try_with = |text: &str| Actor::start("Cy", &format!("join {text}"));
    Actor::start("", &format!("join {code}")).fails("bad_name");
    try_with("48291").fails("bad_code");
    try_with(&format!("{}{}", &code[..5], if code.ends_with('1') { 2 } else { 1 })).fails("wrong_code");
    let guest = Actor::start("Bo", &format!("join {} {}", &code[..3], &code[3..]));
    guest.wait_for_phase("lobby");
    try_with(&link).fails("table_full");
    host.does("remove 9", |view| seats(view).len() == 9);
    guest.is_told("removed");
    host.does("lock", |view| view["options"]["locked"] == true);
    try_with(&link).fails("table_locked");
    host.kill();

    // Other tests' tables have some of the hundred beginnings, but never all.
    let error_of = |start| try_with(&format!("{start:02}0000")).next_error()["code"].take();
    assert!((0..100).any(|start| error_of(start) == "no_table"));
    note("error no_table".to_owned());
}

fn a_host_that_does_not_answer() {
    let host = Actor::start("Ann", "host");
    let link = host.link();
    host.signal("STOP");
    Actor::start("Bo", &format!("join {link}")).fails("unreachable");
}

fn starts_that_fail_and_signals() {
    let_children_hear_hangups();
    let mut player = Actor::start("Ann", "practice");
    let device = player.setup();
    player.wait_for_phase("lobby");
    Actor::on(&device, "practice").fails("data_dir_in_use");
    for (signal, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
        player.signal(signal);
        player.ends_with(128 + number);
        player = Actor::on(&device, "resume");
        player.wait_for_phase("lobby");
        note(format!("signal SIG{signal}"));
    }
    drop(player);

    let damaged = Setup::loopback("Ann");
    fs::write(damaged.data_dir().join("save"), "not a save").unwrap();
    Actor::on(&damaged, "resume").fails("bad_save");
    Actor::start("Ann", "practice --data-dir /dev/null/deckhand").fails("cannot_start");
}

fn a_game_to_its_result() {
    let players = game(3, "--hold 0 --match 1");
    let [first, second, third] = in_turn(&players);
    let last_card = |player: &Actor| hand(&player.view()).pop().unwrap().to_owned();
    second.is_refused(&format!("play {}", last_card(second)), "not_your_turn");
    first.is_refused(&format!("play {}", last_card(second)), "bad_cards");
    first.is_refused("play AS as 7", "bad_rank");
    let id = first.does("play AS", |view| view["pile"] == 1)["claim"]["id"].take();
    third.wait_for("the claim", |view| can(view, "bull"));
    third.does(&format!("bull {id}"), |view| view["reveal"]["cards"] == json!(["AS"]));
    second.wait_for("the reveal", |view| view["reveal"]["id"] == id);
    second.is_refused(&format!("bull {id}"), "too_late");

    // A lie that nobody calls, to gloat over.
    let lie = hand(&second.view()).into_iter().find(|card| !card.starts_with('2')).unwrap().to_owned();
    second.does(&format!("play {lie}"), |view| view["pile"] == 1);
    third.wait_for("its turn", |view| can(view, "play"));
    third.does(&format!("play {}", last_card(third)), |view| view["pile"] == 2);
    all_see(&players, "the play", |view| view["pile"] == 2);

    play_until(players.iter().map(|player| &**player), |views| views.iter().any(|view| can(view, "pass")));
    all_see(&players, "last call", |view| view["phase"] == "last_call");
    let claim = players[0].view()["claim"].take();
    for later in [1, 2] {
        let seat = (number(&claim["seat"]) + later) % 3;
        players[seat].does(&format!("pass {}", claim["id"]), |view| {
            view["phase"] == "over" || view["passed"].as_array().unwrap().contains(&seat.into())
        });
    }
    all_see(&players, "the result", |view| {
        view["winner"] == claim["seat"] && view["match_winner"] == claim["seat"]
    });
    second.does("gloat", |view| view["gloats"] == json!([view["lie"]]));
    players[1].does("ready on", |view| view["ready"] == json!([1]));
    players[1].does("ready off", |view| view["ready"] == json!([]));
    players[0].does("rematch", |view| view["phase"] == "playing");
    players[0].does("end", |view| view["phase"] == "lobby");
}

fn a_series() {
    let player = Actor::start("Ann", "practice --hold 0 --deal quick --series 2");
    player.wait_for("the series", |view| view["options"]["series"] == 2);
    player.does("series 1", |view| view["options"]["series"] == 1);
    player.does("start", |view| view["phase"] != "lobby");
    play_until([&*player], |views| views[0]["phase"] == "over");
    let view = player.view();
    assert_eq!(view["scores"][number(&view["winner"])], 4);
    assert_eq!((&view["series_played"], &view["series_winners"]), (&json!(1), &json!([view["winner"]])));
    player.does("rematch", |view| view["series_played"] == 0);
    let record = player.setup().record();
    assert_eq!((&record["games"], &record["wins"]), (&json!(1), &view["wins"][0]));
    note(names::command(Some("record")));
    note_fields(&record);
}

fn the_deal_of_a_day() {
    let of_a_date = Actor::start("Ann", "practice --daily 2026-12-31 --hold 3600");
    of_a_date.wait_for("a lobby", |view| view["daily"] == "2026-12-31");
    let view = of_a_date.does("start", |view| view["phase"] == "playing");
    assert_eq!(hand(&view).join(" "), "AD 3S 3D 4H 5D 8D 9C JS JD QS QD KD KC");

    let player = Actor::start("Bo", "practice --daily --hold 0");
    let today = player.wait_for("a lobby", |view| can(view, "start"))["daily"].take();
    player.send("start");
    play_until([&*player], |views| views[0]["phase"] == "over");
    let record = player.setup().record();
    assert_eq!((&record["last_day"], &record["days_running"]), (&today, &json!(1)));
    note_fields(&record);
}

fn a_round_with_a_skip() {
    let players = game(3, "--hold 0 --rules rounds --deal quick");
    let [first, second, third] = in_turn(&players);
    first.does(&format!("play {} as 7", hand(&first.view())[0]), |view| view["claim"]["rank"] == "7");
    second.wait_for("its turn", |view| can(view, "skip"));
    second.does("skip", |view| view["skipped"] == json!([view["you"]]));
    third.wait_for("its turn", |view| can(view, "play"));
    players[0].does("hold 3600", |view| view["options"]["hold"] == 3600.0);
    third.does(&format!("play {}", hand(&third.view())[0]), |view| view["pile"] == 2);
    first.wait_for("the play", |view| view["pile"] == 2);
    first.is_refused(&format!("play {}", hand(&first.view())[0]), "too_early");
}

fn hunches_and_a_queued_play() {
    let players = game(3, "--hold 3600");
    let [first, second, third] = in_turn(&players);
    let id = first.does("play AS", |view| view["pile"] == 1)["claim"]["id"].take();
    second.wait_for("the claim", |view| can(view, "queue"));
    let queue = format!("queue {} as 2", hand(&second.view())[0]);
    second.does(&queue, |view| view["queued"]["rank"] == "2" && can(view, "unqueue"));
    second.does("unqueue", |view| view["queued"].is_null());
    second.does(&queue, |view| !view["queued"].is_null());
    third.wait_for("the claim", |view| can(view, "hunch"));
    third.does(&format!("hunch {id} true"), |view| view["hunch"] == "true");
    let id = first.wait_for("the queued play", |view| view["pile"] == 2)["claim"]["id"].take();
    players[0].does("hold 0", |view| view["options"]["hold"] == 0.0);
    first.does(&format!("hunch {id} fishy"), |view| view["hunch"] == "fishy");
    first.does(&format!("bull {id}"), |view| view["hunch_right"].is_boolean());

    // Each has a hunch about every claim, on a way to the result that takes more than five.
    let everyone = || players.iter().map(|player| &**player);
    while players[0].view()["phase"] != "over" {
        let seen = players[0].view()["claim"]["id"].take();
        play_until(everyone(), |views| {
            views[0]["phase"] == "over" || (!views[0]["claim"].is_null() && views[0]["claim"]["id"] != seen)
        });
        everyone()
            .for_each(|player| player.send(&format!("hunch {} true", players[0].view()["claim"]["id"])));
    }
    players[0].wait_for("the totals", |view| view["hunches"][0][1].as_u64() >= Some(5));
}

fn a_seat_changes_hands() {
    // The time to call keeps the bots from finishing the game.
    let mut players = game(4, "--hold 3600");
    let turn = number(&players[0].view()["turn"]);
    players[(turn + 1) % 4].is_accepted("nudge");
    players[1].does("auto on", |view| view["seats"][1]["bot"] == true);
    players[1].does("auto off", |view| view["seats"][1]["bot"] == false);

    players.truncate(2);
    let host = &players[0];
    host.wait_for("two absences", |view| seats(view)[2..].iter().all(|seat| seat["present"] == false));
    host.does("standin 3", |view| view["seats"][3]["bot"] == true);
    let newcomer = join("Eli", host);
    let ask = || {
        newcomer.send("claim 2");
        host.wait_for("the question", |view| view["question"]["seat"] == 2)["question"]["id"].take()
    };
    ask();
    host.does("no", |view| view["question"].is_null());
    host.does(&format!("yes {}", ask()), |view| view["question"].is_null());
    newcomer.wait_for("the seat", |view| view["you"] == 2);
    note("input claim".to_owned());

    host.does("end", |view| view["phase"] == "lobby");
    host.does("drop 3", |view| seats(view).len() == 3);
    host.does("handover 1", |view| view["host"] == 1);
}

fn a_guest_is_replaced() {
    let host = Actor::start("Ann", "host");
    let guest = join("Bo", &host);
    let twin = Setup::loopback("Bo");
    fs::copy(guest.setup().data_dir().join("key"), twin.data_dir().join("key")).unwrap();
    let twin = Actor::on(&twin, &format!("join {}", host.link()));
    twin.wait_for("the seat", |view| view["you"] == 1);
    guest.is_told("replaced");
}

fn a_takeover() {
    let guests = game(3, "--hold 0").split_off(1);
    guests[0].wait_for("a takeover", |view| can(view, "takeover"));
    guests[0].does("takeover", |view| can(view, "withdraw"));
    guests[1].wait_for("the offer", |view| can(view, "follow"));
    guests[1].does("follow", |view| view["host"] == 1 && view["phase"] == "playing");
}

fn a_fresh_start_with_no_majority() {
    let guest = game(5, "--hold 0").remove(1);
    guest.wait_for("a takeover", |view| can(view, "takeover"));
    guest.does("takeover", |view| can(view, "withdraw"));
    guest.does("withdraw", |view| can(view, "takeover"));
    guest.does("takeover", |view| can(view, "afresh"));
    guest.does("afresh", |view| view["phase"] == "lobby" && view["host"] == view["you"]);
}
