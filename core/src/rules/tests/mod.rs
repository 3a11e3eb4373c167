mod cards;
mod deal;
mod house;
mod moves;
mod properties;
mod story;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;

type Dice = Xoshiro256PlusPlus;

fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

fn rank(symbol: &str) -> Rank {
    Rank::all().find(|rank| rank.symbol() == symbol).unwrap()
}

fn play(text: &str) -> Move {
    Move::Play(cards(text), None)
}

fn hand(game: &Game, seat: Seat) -> Cards {
    game.view(Some(seat)).own.hand
}

/// One deck, and seat 0 opens. One more seat, the last, holds the rest of the pack.
fn table(hands: &[&str]) -> Game {
    let mut hands: Vec<Cards> = hands.iter().map(|hand| cards(hand)).collect();
    hands.push(hands.iter().fold(Cards::pack(1), |rest, &hand| rest.without(hand)));
    let game = Game::with_hands(&hands, 1, Seat::at(0));
    assert!(game.is_sound());
    game
}

fn after(mut game: Game, moves: &[(Seat, Move)]) -> Game {
    for &(seat, choice) in moves {
        game.apply(seat, choice).unwrap();
    }
    game
}

/// Every table size with one deck and with two, which covers what Auto picks.
fn every_table() -> impl Iterator<Item = (usize, u8)> {
    (MIN_PLAYERS..=MAX_PLAYERS).flat_map(|players| [(players, 1), (players, 2)])
}

/// Those, under every combination of rules.
fn every_game() -> impl Iterator<Item = (Rules, usize, u8)> {
    Rules::every().flat_map(|rules| every_table().map(move |(players, decks)| (rules, players, decks)))
}

/// A legal move, careless enough to reach every phase and honest enough to end games.
fn any_move(game: &Game, dice: &mut Dice) -> (Seat, Move) {
    let open = game.open();
    let callers = open.seats().filter(|&seat| open.may_call(seat).is_ok());
    if open.is_last_call() || (open.claim.is_some() && dice.random_bool(0.2)) {
        let passes = open.is_last_call() && dice.random_bool(0.8);
        return (callers.choose(dice).unwrap(), if passes { Move::Pass } else { Move::Bull });
    }
    if open.may_skip(open.turn).is_ok() && dice.random_bool(0.4) {
        return (open.turn, Move::Skip);
    }
    let (held, rank) = (hand(game, open.turn), open.ranks().into_iter().choose(dice).unwrap());
    let honest = held.of_rank(rank);
    let from = if honest.is_empty() || dice.random_bool(0.6) { held } else { honest };
    let count = dice.random_range(1..=MAX_CARDS_A_PLAY).min(from.len());
    let skipped = dice.random_range(0..=from.len() - count);
    (open.turn, Move::Play(from.iter().skip(skipped).take(count).collect(), Some(rank)))
}

/// Every state of one game, from the deal to the win, and the moves between them.
fn whole_game(rules: Rules, players: usize, decks: u8, dice: &mut Dice) -> (Vec<Game>, Vec<(Seat, Move)>) {
    let mut game = Game::deal(rules, players, decks, dice);
    let (mut states, mut moves) = (vec![game.clone()], Vec::new());
    while game.open().winner.is_none() {
        assert!(moves.len() < 20_000, "the game does not end");
        let (seat, choice) = any_move(&game, dice);
        game.apply(seat, choice).unwrap();
        states.push(game.clone());
        moves.push((seat, choice));
    }
    (states, moves)
}
