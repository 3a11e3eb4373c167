use super::Move::{Bull, Pass};
use super::*;

const ANN: Seat = Seat::at(0);
const BO: Seat = Seat::at(1);
const CY: Seat = Seat::at(2);

fn fresh() -> Game {
    table(&["AS AH 4S 9S 9H KD", "2S 2H 5S 7D"])
}

/// Ann has laid her only card and claimed it as a king, on a pile of five.
fn last_call_with(card: &str) -> Game {
    let mut game = table(&[card, "2S 2H 5S 7D"]);
    (game.open.turn, game.open.rank) = (BO, rank("J"));
    after(game, &[(BO, play("2S 2H")), (CY, play("3S 3H")), (ANN, play(card))])
}

#[track_caller]
fn assert_refused(game: &Game, seat: Seat, choice: Move, why: Illegal) {
    let mut tried = game.clone();
    assert_eq!(tried.apply(seat, choice), Err(why));
    assert_eq!(&tried, game);
}

#[test]
fn the_opener_need_not_play_the_ace_of_spades() {
    assert!(hand(&after(fresh(), &[(ANN, play("AH"))]), ANN).contains_all(cards("AS")));
}

#[test]
fn ranks_climb_by_one_a_turn_and_aces_follow_kings() {
    let mut game = Game::deal(Rules::STANDARD, 4, 1, &mut dice(1));
    let opener = game.open().turn;
    for (turn, symbol) in "A 2 3 4 5 6 7 8 9 10 J Q K A 2".split(' ').enumerate() {
        let seat = opener.after(turn, 4);
        game.apply(seat, Move::Play(hand(&game, seat).iter().take(1).collect(), None)).unwrap();
        assert_eq!(game.open().claim, Some(Claim { seat, count: 1, rank: rank(symbol) }));
    }
}

#[test]
fn a_turn_is_one_to_four_cards_of_any_rank() {
    for (count, chosen) in (1..).zip(["KD", "AS 9S", "4S 9S 9H", "AS AH 4S KD"]) {
        let game = after(fresh(), &[(ANN, play(chosen))]);
        assert_eq!(hand(&game, ANN), hand(&fresh(), ANN).without(cards(chosen)));
        assert_eq!(game.open().pile, count);
        assert_eq!(game.open().claim, Some(Claim { seat: ANN, count, rank: Rank::ACE }));
    }
    assert_refused(&fresh(), ANN, play("AS AH 4S 9S 9H"), Illegal::BadCards);
}

#[test]
fn only_cards_in_the_hand_can_be_played() {
    for chosen in ["2S", "AS 2S", "AS AS"] {
        assert_refused(&fresh(), ANN, play(chosen), Illegal::BadCards);
    }
}

#[test]
fn a_turn_cannot_be_skipped() {
    let game = after(fresh(), &[(ANN, play("AS"))]);
    assert_refused(&game, BO, play(""), Illegal::BadCards);
    assert_refused(&game, BO, Pass, Illegal::NotLastCall);
    assert_refused(&game, CY, play("3S"), Illegal::NotYourTurn);
    assert_refused(&game, ANN, play("AH"), Illegal::NotYourTurn);
}

#[test]
fn with_two_decks_a_play_is_still_at_most_four_cards() {
    let (aces, twos) = (Cards::pack(2).of_rank(Rank::ACE), Cards::pack(2).of_rank(rank("2")));
    let game = Game::with_hands(&[aces, twos, Cards::pack(2).without(aces).without(twos)], 2, ANN);
    assert_refused(&game, ANN, play("AS AS AH AH AD"), Illegal::BadCards);
    assert_eq!(after(game, &[(ANN, play("AS AS AH AH"))]).open().pile, 4);
}

#[test]
fn every_other_player_may_call_until_the_next_play_is_down() {
    let game = after(fresh(), &[(ANN, play("KD"))]);
    assert_eq!((game.check(BO, Bull), game.check(CY, Bull)), (Ok(()), Ok(())));

    let game = after(game, &[(BO, play("2S")), (CY, Bull)]);
    assert_eq!(game.open().reveal.unwrap().claim.seat, BO);
    assert_eq!(game.open().counts[ANN], 5, "her lie is out of reach");
}

#[test]
fn a_call_turns_over_that_play_and_no_other() {
    let game = after(fresh(), &[(ANN, play("KD 9S")), (BO, play("2S 7D")), (CY, Bull)]);
    let claim = Claim { seat: BO, count: 2, rank: rank("2") };
    assert_eq!(game.open().reveal, Some(Reveal { claim, cards: cards("2S 7D"), caller: CY, taken: 4 }));
}

#[test]
fn one_wrong_card_gives_the_liar_the_whole_pile() {
    let game = after(fresh(), &[(ANN, play("AS")), (BO, play("2S 2H 7D")), (CY, Bull)]);
    assert_eq!(hand(&game, BO), cards("AS 2S 2H 5S 7D"));
    assert_eq!(hand(&game, CY), hand(&fresh(), CY));
    assert_eq!(game.open().pile, 0);
}

#[test]
fn a_true_claim_gives_the_caller_the_whole_pile() {
    let game = after(fresh(), &[(ANN, play("KD")), (BO, play("2S 2H")), (CY, Bull)]);
    assert_eq!(hand(&game, CY), hand(&fresh(), CY).with(cards("KD 2S 2H")));
    assert_eq!(hand(&game, BO), cards("5S 7D"));
    assert_eq!(game.open().pile, 0);
}

#[test]
fn a_pickup_changes_neither_the_order_nor_the_rank() {
    for (chosen, caller) in [("AS", BO), ("AS", CY), ("KD", BO), ("KD", CY)] {
        let game = after(fresh(), &[(ANN, play(chosen)), (caller, Bull)]);
        assert_eq!((game.open().turn, game.open().rank), (BO, rank("2")));
    }
}

#[test]
fn an_emptied_hand_starts_last_call_at_which_nobody_plays() {
    let game = last_call_with("KS");
    assert!(game.open().is_last_call());
    assert_eq!(game.open().winner, None);
    assert_refused(&game, BO, play("5S"), Illegal::LastCall);
    assert_refused(&game, ANN, Pass, Illegal::OwnClaim);
}

#[test]
fn a_lie_called_at_last_call_takes_the_pile_and_the_game_goes_on() {
    let game = after(last_call_with("9S"), &[(BO, Pass), (CY, Bull)]);
    assert_eq!(game.open().winner, None);
    assert_eq!(hand(&game, ANN), cards("2S 2H 3S 3H 9S"));
    assert_eq!((game.open().turn, game.open().rank), (BO, Rank::ACE));

    let game = after(game, &[(BO, play("5S")), (CY, play("4S"))]);
    assert_eq!(game.check(BO, Bull), Ok(()), "his pass ended with that last call");
}

#[test]
fn a_wrong_call_at_last_call_takes_the_pile_and_the_player_wins() {
    let before = last_call_with("KS");
    let game = after(before.clone(), &[(BO, Pass), (CY, Bull)]);
    assert_eq!(game.open().winner, Some(ANN));
    assert_eq!(hand(&game, CY), hand(&before, CY).with(cards("2S 2H 3S 3H KS")));
}

#[test]
fn a_pass_from_everyone_wins_even_for_a_lie_which_stays_hidden() {
    let game = after(last_call_with("9S"), &[(CY, Pass), (BO, Pass)]);
    assert_eq!((game.open().winner, game.open().reveal), (Some(ANN), None));
}

#[test]
fn a_pass_is_final_and_everyone_sees_who_has_yet_to_answer() {
    let game = last_call_with("9S");
    assert_eq!(game.open().awaited(), SeatSet::from_iter([BO, CY]));
    let game = after(game, &[(BO, Pass)]);
    assert_eq!(game.view(None).open.awaited(), SeatSet::from_iter([CY]));
    assert_refused(&game, BO, Bull, Illegal::AlreadyPassed);
    assert_refused(&game, BO, Pass, Illegal::AlreadyPassed);
}

#[test]
fn nothing_moves_after_the_win() {
    let game = after(last_call_with("KS"), &[(CY, Bull)]);
    assert_refused(&game, BO, play("5S"), Illegal::GameOver);
    assert_refused(&game, BO, Bull, Illegal::NoClaim);
    assert_refused(&game, BO, Pass, Illegal::NoClaim);
    assert_eq!(game.open().awaited(), SeatSet::NONE);
}

#[test]
fn the_first_call_counts_and_closes_the_play_for_good() {
    let game = after(fresh(), &[(ANN, play("AS")), (CY, Bull)]);
    for caller in [CY, CY, CY, CY, BO] {
        assert_refused(&game, caller, Bull, Illegal::NoClaim);
    }
    assert_eq!(game.open().reveal.unwrap().caller, CY);
    assert_eq!(game.open().counts, [5, 4, 43]);
}

#[test]
fn an_empty_pile_and_ones_own_play_cannot_be_called() {
    assert_refused(&fresh(), CY, Bull, Illegal::NoClaim);
    assert_refused(&after(fresh(), &[(ANN, play("AS")), (BO, play("7D"))]), BO, Bull, Illegal::OwnClaim);
}

#[test]
fn others_learn_how_many_cards_were_played_and_never_which() {
    let [truth, lie] = ["AS AH", "9S KD"].map(|chosen| after(fresh(), &[(ANN, play(chosen))]));
    for viewer in [Some(BO), Some(CY), None] {
        assert_eq!(truth.view(viewer), lie.view(viewer));
    }
    assert_ne!(truth.view(Some(ANN)), lie.view(Some(ANN)));
    assert_eq!(truth.view(None).own, Holding::default());
}

#[test]
fn a_card_once_revealed_cannot_be_followed() {
    let shown = after(fresh(), &[(ANN, play("KD")), (CY, Bull), (BO, play("2S")), (CY, play("3S"))]);
    let [same, other] = ["KD", "9S"].map(|chosen| after(shown.clone(), &[(ANN, play(chosen))]));
    for viewer in [Some(BO), Some(CY), None] {
        assert_eq!(
            minicbor::to_vec(same.view(viewer)).unwrap(),
            minicbor::to_vec(other.view(viewer)).unwrap()
        );
    }
}

#[test]
fn a_picked_up_pile_is_sorted_into_the_hand_and_does_not_show_who_laid_what() {
    let pickup = |hands: [&str; 2], first, second| {
        let moves = [(ANN, play(first)), (BO, play(second)), (CY, play("KS")), (ANN, Bull)];
        after(table(&hands), &moves).view(Some(CY))
    };
    let view = pickup(["AS 5S", "2S 6S"], "AS", "2S");
    assert_eq!(view, pickup(["2S 5S", "AS 6S"], "2S", "AS"));
    assert!(view.own.hand.iter().is_sorted());
}

#[test]
fn a_last_call_that_could_never_end_is_not_sound() {
    let with_passes = |game: Game, seats: &[Seat]| {
        PublicState { passed: seats.iter().copied().collect(), ..game.open }.is_sound()
    };
    assert!(with_passes(last_call_with("KS"), &[BO]));
    assert!(!with_passes(last_call_with("KS"), &[BO, CY]));
    assert!(!with_passes(last_call_with("KS"), &[ANN]));
    assert!(!with_passes(fresh(), &[BO]));
}
