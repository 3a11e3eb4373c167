//! Part D of the rules, line by line.

use super::*;

const SEATS: [Seat; 4] = [Seat::at(0), Seat::at(1), Seat::at(2), Seat::at(3)];
const A: Seat = SEATS[0];
const B: Seat = SEATS[1];
const C: Seat = SEATS[2];
const D: Seat = SEATS[3];

fn under(set: RuleSet) -> Game {
    let mut game = table(&["AS 7S 7H KD", "7D 8S 2H", "9S"]);
    game.open.rules.set = set;
    game
}

fn claim(text: &str, symbol: &str) -> Move {
    Move::Play(cards(text), Some(rank(symbol)))
}

fn ranks(game: &Game) -> String {
    Vec::from_iter(game.open.ranks().into_iter().map(Rank::symbol)).join(" ")
}

#[test]
fn the_standard_game_has_no_choice_of_rank_and_no_skip() {
    let game = after(under(RuleSet::Standard), &[(A, claim("7S", "A"))]);
    assert_eq!(game.check(B, claim("7D", "7")), Err(Illegal::BadRank));
    assert_eq!(game.check(B, Move::Skip), Err(Illegal::NoSkipping));
}

#[test]
fn neighbours_open_with_any_rank_and_then_keep_within_one_round_the_corner() {
    let game = under(RuleSet::Neighbours);
    assert_eq!(game.open.ranks().len(), 13);
    for (first, next) in [("7", "6 7 8"), ("A", "K A 2"), ("K", "Q K A")] {
        assert_eq!(ranks(&after(game.clone(), &[(A, claim("7S", first))])), next);
    }
    let game = after(game, &[(A, claim("7S", "7"))]);
    assert_eq!(game.check(B, claim("8S", "9")), Err(Illegal::BadRank));
    assert_eq!(game.check(B, Move::Skip), Err(Illegal::NoSkipping));
}

#[test]
fn after_a_pickup_among_neighbours_the_next_player_claims_any_rank() {
    for played in ["7S", "KD"] {
        let game = after(under(RuleSet::Neighbours), &[(A, claim(played, "7")), (D, Move::Bull)]);
        assert_eq!((game.open.turn, game.open.ranks().len()), (B, 13));
    }
}

#[test]
fn a_leader_must_play_and_the_round_keeps_that_rank() {
    let game = under(RuleSet::Rounds);
    assert_eq!((game.check(A, Move::Skip), game.open.ranks().len()), (Err(Illegal::NoSkipping), 13));
    assert_eq!(ranks(&after(game, &[(A, claim("7S", "7")), (B, play("8S"))])), "7");
}

#[test]
fn a_skip_leaves_the_claim_open_and_its_player_out_of_the_round_but_free_to_call() {
    let game = after(under(RuleSet::Rounds), &[(A, claim("KD", "7")), (B, Move::Skip), (C, Move::Skip)]);
    assert_eq!((game.open.claim.unwrap().seat, game.check(B, Move::Bull)), (A, Ok(())));
    let game = after(game, &[(D, play("7C")), (A, play("7S"))]);
    assert_eq!(game.open.turn, D);
}

#[test]
fn a_call_ends_the_round_and_whoever_was_right_leads() {
    for (played, leader, taker) in [("KD", D, A), ("7S", A, D)] {
        let game =
            after(under(RuleSet::Rounds), &[(A, claim(played, "7")), (B, Move::Skip), (D, Move::Bull)]);
        assert_eq!((game.open.turn, game.open.reveal.unwrap().taker()), (leader, taker));
        assert_eq!((game.open.skipped, game.open.ranks().len()), (SeatSet::NONE, 13));
    }
}

#[test]
fn when_the_others_have_skipped_the_pile_leaves_unseen_and_the_last_to_play_leads() {
    let moves =
        [(A, claim("7S", "7")), (B, play("8S 2H")), (C, Move::Skip), (D, Move::Skip), (A, Move::Skip)];
    let game = after(under(RuleSet::Rounds), &moves);
    assert_eq!((game.open.turn, game.open.pile, game.open.aside), (B, 0, 3));
    assert_eq!(
        (game.open.claim, game.open.reveal, game.check(C, Move::Bull)),
        (None, None, Err(Illegal::NoClaim))
    );
    assert_eq!(game.boldest_lie(B), Some(Lie { rank: rank("7"), cards: cards("8S 2H"), stake: 3 }));
}

fn quick_rounds() -> Game {
    let game = table(&["AS 7S 7H KD", "7D 8S 2H", "9S 9H"]);
    game.under(Rules { set: RuleSet::Rounds, deal: DealSize::Quick })
}

#[test]
fn after_a_quick_deal_the_player_after_the_claimant_leads_whoever_was_right() {
    let circle = [(A, claim("AS", "7")), (B, play("2H")), (C, play("9S")), (D, play("7C"))];
    for played in ["KD", "7S"] {
        let game = after(after(quick_rounds(), &circle), &[(A, play(played)), (D, Move::Bull)]);
        assert_eq!((game.open.turn, game.open.ranks().len()), (B, 13));
    }
}

#[test]
fn after_a_quick_deal_a_cleared_pile_passes_the_lead_on_too() {
    let moves = [(A, claim("7S", "7")), (B, Move::Skip), (C, Move::Skip), (D, Move::Skip)];
    let game = after(quick_rounds(), &moves);
    assert_eq!((game.open.turn, game.open.pile), (B, 0));
}

#[test]
fn after_a_quick_deal_whoever_has_yet_to_play_leads_first() {
    let moves = [(A, claim("7S", "7")), (B, Move::Skip), (C, Move::Skip), (D, play("7C")), (A, Move::Bull)];
    assert_eq!(after(quick_rounds(), &moves).open.turn, B);
}

#[test]
fn those_who_skipped_answer_at_last_call() {
    let game = after(under(RuleSet::Rounds), &[(A, claim("7S", "7")), (B, Move::Skip), (C, play("9S"))]);
    assert_eq!(game.open.awaited(), SeatSet::from_iter([A, B, D]));
    assert_eq!(game.check(D, Move::Skip), Err(Illegal::LastCall));
}

#[test]
fn a_quick_deal_is_seven_cards_or_five_from_eight_players_with_one_deck_and_any_seat_opens() {
    let rules = Rules { deal: DealSize::Quick, ..Rules::STANDARD };
    for (players, each) in (3..=10).zip([7, 7, 7, 7, 7, 5, 5, 5]) {
        assert_eq!((rules.decks(Decks::Auto, players), rules.decks(Decks::Two, players)), (1, 2));
        let games: Vec<Game> = (0..100).map(|seed| Game::deal(rules, players, 1, &mut dice(seed))).collect();
        assert!(games.iter().all(|game| game.open.counts == vec![each; players]
            && usize::from(game.open.aside) == 52 - players * usize::from(each)));
        assert_eq!(games.iter().map(|game| game.open.turn).collect::<SeatSet>().len(), players);
        assert!(games.iter().any(|game| !hand(game, game.open.turn).contains_all(cards("AS"))));
    }
}

#[test]
fn the_boldest_lie_has_the_most_false_cards_and_was_never_called() {
    let game = table(&["AS 5S 6S 9S 9H 9D JS", "2S 2H 6H", "3S 3H 7H"]);
    let round = |own: &str, [b, c, d]: [&str; 3]| [(A, play(own)), (B, play(b)), (C, play(c)), (D, play(d))];
    let game = after(after(game, &round("6S JS", ["2S", "3S", "4C"])), &round("AS", ["6H", "7H", "8C"]));
    let game = after(game, &[(A, play("5S 9S 9H")), (B, Move::Bull)]);
    assert_eq!(game.boldest_lie(A).map(|lie| lie.cards), Some(cards("6S JS")));
    assert_eq!(game.boldest_lie(B), None);
}
