//! How long whole games take on the made-up clock. `tempo_figures` prints the figures in `docs/arena.md`.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::Script;
use crate::bot::{Bot, Easy};
use crate::rules::{Move, Rules, SeatView};

const PLAYERS: usize = 6;
/// Each player makes up their mind about a claim in this time, and as long goes on picking cards after a reveal.
const DECIDING_MS: std::ops::RangeInclusive<u64> = 500..=2000;
const CASUAL: Bot = Bot::Easy(Easy::CASUAL);

/// Six people who play as the arena's `casual` does. A seed gives the same moves whether or not they are eager.
struct Sitting {
    room: Room,
    rng: ChaCha8Rng,
    /// They have a hunch about each claim, and queue their plays. Otherwise they play the moment that they may.
    is_eager: bool,
}

impl Sitting {
    fn seen_by(&self, id: Id) -> SeatView {
        self.room.player(id).unwrap().situation().view.game.clone().unwrap()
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
        self.room.run(self.rng.random_range(DECIDING_MS));
        let (id, line) = self.next_move("play");
        self.room.accept(id, &line);
    }

    /// From a fresh claim until the move after it.
    fn answer_claim(&mut self, claimant: Id) {
        let (start, open) = (self.room.now, self.seen_by(ANN).open);
        let next = (!open.is_last_call()).then(|| self.next_move("queue"));
        let others = (0..PLAYERS).filter(|&id| id != claimant);
        let mut answers = Vec::from_iter(others.map(|id| (self.rng.random_range(DECIDING_MS), id)));
        answers.sort_unstable();
        let mut is_queued = false;
        for (ms, id) in answers {
            self.room.run(ms.saturating_sub((self.room.now - start).as_millis() as u64));
            if CASUAL.calls(&self.seen_by(id), &mut self.rng) {
                return self.room.accept(id, "bull CLAIM");
            }
            let play = next.as_ref().filter(|(next, line)| *next == id && line != "skip");
            is_queued |= self.is_eager && play.is_some();
            if self.is_eager {
                self.room.say(id, play.map_or("hunch CLAIM true", |(_, line)| line));
            }
        }
        if is_queued {
            self.room.within(30_000, |room| {
                room.table(ANN).unwrap().state().game().unwrap().open().plays > open.plays
            });
            self.room.run(10);
        } else if let Some((id, line)) = next {
            self.wait_out_the_pause();
            self.room.accept(id, &line);
        }
    }
}

/// From the deal to the result, and how many plays that took.
fn game_of_six(rules: Rules, seed: u64, is_eager: bool) -> (Duration, u32) {
    let mut room = lobby_of(Script, PLAYERS, 4000);
    room.app(ANN).session.table_mut().seed_games(seed);
    for line in [&format!("rules {}", rules.set.name()), &format!("deal {}", rules.deal.name()), "start"] {
        room.accept(ANN, line);
    }
    let (start, mut answered) = (room.now, 0);
    let mut sitting = Sitting { room, rng: ChaCha8Rng::seed_from_u64(seed), is_eager };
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

/// With neither hunches nor queued plays, and with both.
fn total_times(rules: Rules, games: u64) -> [Duration; 2] {
    let mut totals = [Duration::ZERO; 2];
    for seed in 0..games {
        let [(slow, plays), (eager, eager_plays)] =
            [false, true].map(|is_eager| game_of_six(rules, seed, is_eager));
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

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn tempo_figures() {
    const GAMES: u32 = 100;
    for rules in Rules::every() {
        let [slow, eager] = total_times(rules, GAMES.into()).map(|total| (total / GAMES).as_secs_f64());
        println!("{rules:?}: a mean of {slow:.0} s, and {eager:.0} s when eager: {:.2}", eager / slow);
    }
}
