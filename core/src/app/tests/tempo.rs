//! How long whole games take on the made-up clock. `tempo_figures` prints the figures in `docs/arena.md`.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::Script;
use crate::bot::{Bot, Easy};
use crate::rules::{DealSize, Decks, Move, RuleSet, Rules, SeatView};

const CASUAL: Bot = Bot::Easy(Easy::CASUAL);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    /// They give no hunch, and take their time over each move even after the time to call.
    Unhurried,
    /// They give no hunch, but play the moment that the time to call ends.
    Prompt,
    /// They have a hunch about each claim, and queue their plays.
    Eager,
}

/// People who play as the arena's `casual` does. A seed gives the same moves to the prompt as to the eager.
struct Sitting {
    room: Room,
    rng: ChaCha8Rng,
    pace: Pace,
}

impl Sitting {
    fn seen_by(&self, id: Id) -> SeatView {
        self.room.player(id).unwrap().situation().view.game.clone().unwrap()
    }

    /// One person's time to make up their mind about a claim, or to pick cards.
    fn deciding_ms(&mut self) -> u64 {
        self.rng.random_range(if self.pace == Pace::Unhurried { 1000..=3000 } else { 500..=2000 })
    }

    /// The command for the next player's move, with `verb` if it is a play.
    fn next_move(&mut self, verb: &str) -> (Id, String) {
        let id = self.seen_by(ANN).open.turn.index();
        let Move::Play(cards, Some(rank)) = CASUAL.play(&self.seen_by(id), &mut self.rng) else {
            return (id, "skip".to_owned());
        };
        let cards = Vec::from_iter(cards.iter().map(|card| card.to_string())).join(" ");
        (id, format!("{verb} {cards} as {}", rank.symbol()))
    }

    fn wait_out_the_pause(&mut self) {
        self.room.within(30_000, |room| room.player(ANN).unwrap().situation().view.pause.is_none());
        self.room.run(2);
    }

    fn pick_and_move(&mut self) {
        self.wait_out_the_pause();
        let ms = self.deciding_ms();
        self.room.run(ms);
        let (id, line) = self.next_move("play");
        self.room.accept(id, &line);
    }

    /// From a fresh claim until the move after it.
    fn answer_claim(&mut self, claimant: Id) {
        let (start, open) = (self.room.now, self.seen_by(ANN).open);
        let next = (!open.is_last_call()).then(|| self.next_move("queue"));
        let others = (0..open.players()).filter(|&id| id != claimant);
        let mut answers = Vec::from_iter(others.map(|id| (self.deciding_ms(), id)));
        answers.sort_unstable();
        let mut is_queued = false;
        for (ms, id) in answers {
            self.room.run(ms.saturating_sub((self.room.now - start).as_millis() as u64));
            if CASUAL.calls(&self.seen_by(id), &mut self.rng) {
                return self.room.accept(id, "bull CLAIM");
            }
            let play = next.as_ref().filter(|(next, line)| *next == id && line != "skip");
            is_queued |= self.pace == Pace::Eager && play.is_some();
            if self.pace == Pace::Eager {
                self.room.say(id, play.map_or("hunch CLAIM true", |(_, line)| line));
            }
        }
        if is_queued {
            self.room.within(30_000, |room| {
                room.table(ANN).unwrap().state().game().unwrap().open().plays > open.plays
            });
            self.room.run(10);
        } else if self.pace == Pace::Unhurried && next.is_some() {
            self.pick_and_move();
        } else if let Some((id, line)) = next {
            self.wait_out_the_pause();
            self.room.accept(id, &line);
        }
    }
}

/// From the deal to the result, and how many plays that took.
fn timed_game(rules: Rules, players: usize, seed: u64, pace: Pace) -> (Duration, u32) {
    let mut room = lobby_of(Script, players, 4000);
    room.app(ANN).session.table_mut().seed_games(seed);
    for line in [&format!("rules {}", rules.set.name()), &format!("deal {}", rules.deal.name()), "start"] {
        room.accept(ANN, line);
    }
    let (start, mut answered) = (room.now, 0);
    let mut sitting = Sitting { room, rng: ChaCha8Rng::seed_from_u64(seed), pace };
    loop {
        let open = sitting.seen_by(ANN).open;
        if open.winner.is_some() {
            sitting.wait_out_the_pause();
            return (sitting.room.now - start, open.plays);
        }
        match open.claim.filter(|_| open.plays > answered) {
            Some(claim) => sitting.answer_claim(claim.seat.index()),
            None => sitting.pick_and_move(),
        }
        answered = open.plays;
    }
}

/// For games of six: with neither hunches nor queued plays, and with both.
fn total_times(rules: Rules, games: u64) -> [Duration; 2] {
    let mut totals = [Duration::ZERO; 2];
    for seed in 0..games {
        let [(slow, plays), (eager, eager_plays)] =
            [Pace::Prompt, Pace::Eager].map(|pace| timed_game(rules, 6, seed, pace));
        assert_eq!(plays, eager_plays, "seed {seed} gave two different games");
        totals = [totals[0] + slow, totals[1] + eager];
    }
    totals
}

#[test]
fn with_hunches_and_queued_plays_a_game_of_six_takes_at_most_two_thirds_of_the_time() {
    let [slow, eager] = total_times(Rules::STANDARD, 2);
    assert!(3 * eager <= 2 * slow, "{eager:?} of {slow:?}");
}

/// The median time of unhurried games, over what the lobby expects.
fn time_over_estimate(rules: Rules, players: usize, games: u64) -> f64 {
    let mut times =
        Vec::from_iter((0..games).map(|seed| timed_game(rules, players, seed, Pace::Unhurried).0));
    times.sort_unstable();
    let estimate = rules.usual_ms(players, rules.decks(Decks::Auto, players), 4000);
    times[times.len() / 2].as_millis() as f64 / estimate as f64
}

#[test]
fn the_lobbys_estimate_allows_each_play_the_time_that_it_takes() {
    for set in [RuleSet::Standard, RuleSet::Rounds] {
        let rules = Rules { set, deal: DealSize::Quick };
        let games = Vec::from_iter((0..4).map(|seed| timed_game(rules, 4, seed, Pace::Unhurried)));
        let taken =
            games.iter().map(|game| game.0).sum::<Duration>() / games.iter().map(|game| game.1).sum::<u32>();
        let allowed = rules.usual_ms(4, 1, 4000) / u64::from(rules.usual_plays(4, 1));
        assert!(
            allowed.abs_diff(taken.as_millis() as u64) < allowed / 8,
            "{set:?}: {taken:?}, not {allowed} ms"
        );
    }
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn tempo_figures() {
    const GAMES: u32 = 100;
    for rules in Rules::every() {
        let [slow, eager] = total_times(rules, GAMES.into()).map(|total| (total / GAMES).as_secs_f64());
        println!("{rules:?}: a mean of {slow:.0} s, and {eager:.0} s when eager: {:.2}", eager / slow);
        let lengths = [3, 6, 10].map(|players| time_over_estimate(rules, players, 101));
        println!("    at three, six and ten seats, over the estimate: {lengths:.2?}");
    }
}
