//! The arena, and whatever about the bots takes whole games to show.

mod house;
mod ladder;

use std::time::{Duration, Instant};

use rand::RngExt;

use super::*;
use crate::bot::{Bot, Memory};
use crate::rules::{BotLevel, Cards, Seat};

fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn tournament(names: &str, decks: Decks, games: usize) -> Vec<ArenaGame> {
    let mut arena = Arena::new(&names.split_whitespace().collect::<Vec<_>>(), decks, 5).unwrap();
    (0..games).map(|_| arena.play()).collect()
}

/// The first strategy's share of the wins, in percent.
fn share(names: &str, games: usize) -> usize {
    100 * tournament(names, Decks::Auto, games).iter().filter(|game| game.winner == Some(0)).count() / games
}

/// Every state of one game between `names`, from the deal to the win.
fn states(names: &str, decks: Decks, seed: u64) -> Vec<Game> {
    states_under(Rules::STANDARD, names, decks, seed)
}

fn states_under(rules: Rules, names: &str, decks: Decks, seed: u64) -> Vec<Game> {
    let arena = Arena::new(&names.split_whitespace().collect::<Vec<_>>(), decks, seed)
        .unwrap()
        .with_rules(rules.set, rules.deal);
    let rng = &mut dice(seed);
    let game = arena.deal(rng);
    let mut states = vec![game.clone()];
    let mut bout = Bout::new(game, arena.strategies.into_iter().map(Entrant::new).collect());
    while !bout.is_over() {
        bout.step(rng);
        states.push(bout.game.clone());
    }
    states
}

fn decision(bot: &Bot, view: &SeatView, seed: u64) -> (Option<Move>, bool) {
    let may_play = view.seat.is_some_and(|seat| view.open.may_play(seat).is_ok());
    (may_play.then(|| bot.play(view, &mut dice(seed))), bot.calls(view, &mut dice(seed)))
}

#[test]
fn each_strategy_sits_in_each_seat_once_a_circle_and_neighbours_change() {
    let mut arena = Arena::new(&["easy"; 4], Decks::Auto, 1).unwrap();
    let mut after_the_first = Vec::new();
    for _ in 0..10 {
        let seat_of_first = |_| {
            arena.change_seats();
            let seat = arena.seating.iter().position(|&index| index == 0).unwrap();
            after_the_first.push(arena.seating[(seat + 1) % 4]);
            seat
        };
        let mut seats = [(); 4].map(seat_of_first);
        seats.sort_unstable();
        assert_eq!(seats, [0, 1, 2, 3]);
    }
    assert!((1..4).all(|index| after_the_first.contains(&index)));
}

#[test]
fn a_wrong_line_up_is_refused() {
    let refusal = |names: &[&str]| Arena::new(names, Decks::Auto, 1).unwrap_err();
    assert_eq!(refusal(&["easy"; 2]), ArenaError::Seats { count: 2 });
    assert_eq!(refusal(&["easy"; 11]), ArenaError::Seats { count: 11 });
    assert_eq!(refusal(&["easy", "sly", "easy"]), ArenaError::UnknownStrategy { name: "sly".into() });
}

#[test]
fn a_game_that_goes_round_for_ever_is_given_up() {
    let games = tournament(&"always-calls ".repeat(4), Decks::Two, 10);
    assert!(games.contains(&ArenaGame { winner: None, plays: MOST_PLAYS }));
}

#[test]
fn the_planner_tells_the_truth_or_sheds_one_card_and_calls_only_lies_and_last_plays() {
    let (mut lies, mut calls) = (0, 0);
    for seed in 0..20 {
        for pair in states("planner random planner planner", Decks::Auto, seed).windows(2) {
            let (before, after) = (pair[0].view(Some(Seat::at(0))), pair[1].view(Some(Seat::at(0))));
            let played = before.own.hand.without(after.own.hand);
            if let Some(card) = played.iter().next() {
                let held = |rank| before.own.hand.of_rank(rank);
                if held(before.open.rank).is_empty() {
                    let last = before
                        .open
                        .ranks_ahead(Seat::at(0))
                        .take(13)
                        .filter(|&rank| !held(rank).is_empty())
                        .last();
                    assert_eq!((played.len(), Some(card.rank())), (1, last));
                    lies += 1;
                } else {
                    assert_eq!(played, held(before.open.rank));
                }
            }
            if let Some(reveal) = after.open.reveal.filter(|reveal| reveal.caller == Seat::at(0)) {
                assert!(reveal.was_lie() || before.open.is_last_call());
                calls += 1;
            }
            assert!(!after.open.passed.contains(Seat::at(0)));
        }
    }
    assert!(lies > 20 && calls > 20, "{lies} lies, {calls} calls");
}

#[test]
fn memory_never_rules_out_a_card_that_is_there_and_knows_more_than_the_hand() {
    let mut remembered = 0;
    for seed in 0..60 {
        let decks = if seed % 2 == 0 { Decks::One } else { Decks::Two };
        let rules = Rules::every().cycle().nth(seed as usize / 2).unwrap();
        let states = states_under(
            rules,
            &format!("normal easy {}", "easy ".repeat(1 + seed as usize % 5)),
            decks,
            seed,
        );
        let mut memory = Memory::default();
        // Some start in mid-game, as a stand-in does.
        for game in states.iter().skip(seed as usize % 3 * 7) {
            let view = game.view(Some(Seat::at(0)));
            memory.observe(&view);
            let Ok(claim) = view.open.may_call(Seat::at(0)) else { continue };
            let theirs = game.view(Some(claim.seat)).own;
            let could_hold = memory.could_hold(&view, claim);
            assert!(could_hold >= theirs.hand.with(theirs.laid).of_rank(claim.rank).len(), "seed {seed}");
            remembered += usize::from(could_hold < Memory::default().could_hold(&view, claim));
        }
    }
    assert!(remembered > 300, "{remembered}");
}

fn assert_tables_finish(mixes: &[&str], games: usize) {
    for mix in mixes {
        for players in MIN_PLAYERS..=MAX_PLAYERS {
            let names: Vec<_> = mix.split(' ').cycle().take(players).collect();
            for decks in [Decks::One, Decks::Two] {
                for game in tournament(&names.join(" "), decks, games) {
                    assert!(game.winner.is_some(), "{names:?} with {decks:?}");
                }
            }
        }
    }
}

#[test]
fn tables_of_easy_and_normal_bots_finish() {
    assert_tables_finish(&["easy", "friendly", "normal", "easy normal"], 20);
}

#[test]
fn tables_of_hard_bots_finish() {
    assert_tables_finish(&["hard"], 1);
}

#[test]
fn mixed_tables_with_hard_bots_finish() {
    assert_tables_finish(&["hard easy easy", "hard normal normal", "hard normal easy"], 1);
}

#[test]
fn a_game_between_normal_bots_takes_35_to_85_plays() {
    for players in MIN_PLAYERS..=MAX_PLAYERS {
        let games = tournament(&"normal ".repeat(players), Decks::Auto, 61);
        let mut plays: Vec<_> = games.iter().map(|game| game.plays).collect();
        plays.sort_unstable();
        assert!((35..=85).contains(&plays[30]), "{} plays with {players} players", plays[30]);
    }
}

#[test]
fn each_level_beats_three_of_the_level_below() {
    assert!(share("normal easy easy easy", 200) > 45);
    assert!(share("hard normal normal normal", 100) > 45);
}

#[test]
fn hard_beats_three_planners() {
    let share = share("hard planner planner planner", 120);
    assert!(share > 65, "{share}%");
}

#[test]
fn hard_wastes_no_turn_at_a_table_where_every_claim_is_called() {
    let games = |first: &str| tournament(&format!("{first} planner planner always-calls"), Decks::Auto, 12);
    assert_eq!(games("hard"), games("planner"));
}

#[test]
fn hard_pads_its_plays_among_the_trusting_and_learns_not_to_among_callers() {
    let padded_plays = |others: &str| {
        let games = (0..6).map(|seed| states(&format!("hard {others} {others} {others}"), Decks::One, seed));
        let padded = |game: &Game, before: &Game| {
            let own = game.view(Some(Seat::at(0))).own;
            let held = before.view(Some(Seat::at(0))).own.hand.of_rank(before.open().rank).len();
            game.open().plays > before.open().plays.max(8) && held > 0 && own.claimed.len() > held
        };
        games.map(|states| states.windows(2).filter(|pair| padded(&pair[1], &pair[0])).count()).sum::<usize>()
    };
    let (trusting, callers) = (padded_plays("never-calls"), padded_plays("random"));
    assert!(
        trusting >= 6 && callers * 3 < trusting,
        "{trusting} among the trusting, {callers} among callers"
    );
}

#[test]
fn a_bots_moves_do_not_change_when_the_cards_it_may_not_see_are_reshuffled() {
    let rng = &mut dice(1);
    for level in BotLevel::ALL {
        for ((seed, rules), names) in (0..)
            .zip(Rules::every())
            .zip(["normal easy easy", "normal easy planner easy normal easy"].into_iter().cycle())
        {
            let (mut bot, mut twin) = (Bot::new(level), Bot::new(level));
            for game in states_under(rules, names, Decks::Auto, seed) {
                let other = game.reshuffled_for(Some(Seat::at(0)), rng);
                assert_ne!(other, game);
                let (view, other_view, seed) =
                    (game.view(Some(Seat::at(0))), other.view(Some(Seat::at(0))), rng.random());
                bot.observe(&view);
                twin.observe(&other_view);
                assert_eq!(decision(&bot, &view, seed), decision(&twin, &other_view, seed));
            }
        }
    }
}

#[test]
fn seeing_a_view_twice_changes_nothing() {
    for level in BotLevel::ALL {
        let (mut bot, mut twin) = (Bot::new(level), Bot::new(level));
        for (seed, game) in (0..).zip(states("normal easy easy planner", Decks::Auto, 3)) {
            let view = game.view(Some(Seat::at(0)));
            bot.observe(&view);
            twin.observe(&view);
            twin.observe(&view);
            assert_eq!(decision(&bot, &view, seed), decision(&twin, &view, seed));
        }
    }
}

#[test]
fn a_bot_moves_legally_after_any_jump_between_sound_views() {
    let rng = &mut dice(2);
    let tables =
        [("random easy easy", Decks::Two), ("easy easy easy", Decks::Two), (&"easy ".repeat(10), Decks::One)];
    let states: Vec<Game> = tables
        .iter()
        .cycle()
        .zip(Rules::every())
        .flat_map(|(&(names, decks), rules)| states_under(rules, names, decks, 4))
        .collect();
    for level in BotLevel::ALL {
        let mut bot = Bot::new(level);
        for _ in 0..300 {
            let first = rng.random_range(0..states.len());
            let seat = rng.random_bool(0.95).then(|| states[first].open().turn.after(0, 3));
            for game in states[first..].iter().take(4) {
                // A redeal leaves every count as it was, and gives the lie to all that the bot knew.
                let game = if rng.random_bool(0.2) { game.reshuffled_for(None, rng) } else { game.clone() };
                let mut view = game.view(seat);
                if rng.random_bool(0.1) {
                    view.own.laid = Cards::pack(2);
                }
                assert!(view.is_sound());
                if rng.random_bool(0.9) {
                    bot.observe(&view);
                }
                let (played, calls) = decision(&bot, &view, rng.random());
                assert!(played.is_none_or(|choice| game.check(game.open().turn, choice).is_ok()));
                assert_eq!(calls && seat.is_some_and(|seat| game.check(seat, Move::Bull).is_ok()), calls);
            }
        }
    }
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn slowest_decision() {
    for level in BotLevel::ALL {
        let (mut slowest, mut total, mut views) = (Duration::ZERO, Duration::ZERO, 0);
        for seed in 0..160 {
            let players = MIN_PLAYERS + seed as usize % 8;
            let names: Vec<_> = ["easy", "normal", "hard"].into_iter().cycle().take(players).collect();
            let mut bot = Bot::new(level);
            for game in states(&names.join(" "), if seed < 80 { Decks::One } else { Decks::Two }, seed) {
                let view = game.view(Some(Seat::at(0)));
                // The best of three leaves out the time that the computer gave to other programs.
                let tries = [bot.clone(), bot.clone(), bot.clone()].map(|mut bot| {
                    let start = Instant::now();
                    bot.observe(&view);
                    std::hint::black_box(decision(&bot, &view, seed));
                    start.elapsed()
                });
                let time = tries.into_iter().min().unwrap();
                (slowest, total, views) = (slowest.max(time), total + time, views + 1);
                bot.observe(&view);
            }
        }
        println!("{level:?}: mean {:?}, slowest {slowest:?}, over {views} views", total / views);
    }
}
