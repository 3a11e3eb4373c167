//! The ladder gets harder, and each habit can be used. `ladder_figures` prints the shares in `docs/arena.md`.

use super::*;
use crate::bot::plain_play;
use crate::rules::{Claim, Rival};

/// Lays up to `most` cards, so as to go out on the first of its ranks that it can reach.
fn unload(view: &SeatView, most: usize) -> Move {
    let (hand, ahead) = (view.own.hand, view.open.ranks_ahead(view.seat.unwrap()));
    let goals = ahead.take(13).map(|rank| hand.of_rank(rank)).enumerate();
    let mut goals = goals.filter(|&(turns, last)| {
        !last.is_empty() && (turns..=3 * turns + 1).contains(&hand.without(last).len())
    });
    match goals.next() {
        Some((turns @ 1.., last)) if most > 1 => {
            let (spare, truth) = (hand.without(last), hand.of_rank(view.open.rank));
            let count = most.max(truth.len()).min(4).min(spare.len() + 1 - turns);
            Move::Play(truth.iter().chain(spare.without(truth).iter()).take(count).collect(), None)
        }
        _ => plain_play(view),
    }
}

/// Calls every last call, what its own hand disproves, and whatever `suspect` says.
fn doubts(view: &SeatView, suspect: impl Fn(Claim, usize) -> bool) -> bool {
    let claim = view.open.claim.unwrap();
    let held = view.own.hand.of_rank(claim.rank).len();
    view.open.is_last_call() || held + usize::from(claim.count) > 4 || suspect(claim, held)
}

fn careful(view: &SeatView) -> bool {
    doubts(view, |_, _| false)
}

/// What a person might do who has spotted the habit. It remembers nothing.
fn using_the_habit(rival: Rival) -> Entrant {
    match rival.rung() {
        0 => Entrant::Styled(|view| unload(view, 5_usize.saturating_sub(view.open.pile.into())), careful),
        1 => Entrant::Styled(|view| unload(view, 4), careful),
        2 => Entrant::Styled(plain_play, |view| doubts(view, |claim, _| claim.count > 1)),
        3 => Entrant::Styled(plain_play, |view| doubts(view, |claim, _| claim.count == 2)),
        _ => Entrant::Styled(|view| unload(view, if view.open.pile > 4 { 4 } else { 1 }), careful),
    }
}

/// The turns of each win, against three of the rival.
fn wins_of(entrant: impl Fn() -> Entrant, rival: Rival, games: usize) -> Vec<u32> {
    let rng = &mut dice(7);
    let wins = (0..games).filter_map(|_| {
        let crew = [(); 3].map(|()| Entrant::Bot(Bot::of_rival(rival)));
        let mut bout =
            Bout::new(Game::deal(Rules::STANDARD, 4, 1, rng), [entrant()].into_iter().chain(crew).collect());
        bout.finish(rng);
        bout.game.open().turns_to_win(Seat::at(0))
    });
    wins.collect()
}

/// In percent of the games, as is the next.
fn share_of(entrant: impl Fn() -> Entrant, rival: Rival, games: usize) -> f64 {
    100.0 * wins_of(entrant, rival, games).len() as f64 / games as f64
}

fn three_star_share(entrant: impl Fn() -> Entrant, rival: Rival, games: usize) -> f64 {
    let wins =
        wins_of(entrant, rival, games).into_iter().filter(|&turns| rival.stars(turns) == Rival::MOST_STARS);
    100.0 * wins.count() as f64 / games as f64
}

fn hard() -> Entrant {
    Entrant::Bot(Bot::new(crate::BotLevel::Hard))
}

fn casual() -> Entrant {
    Entrant::new(Strategy::Casual)
}

#[test]
fn a_casual_player_wins_less_on_each_rung_and_meets_no_cliff() {
    let shares = Vec::from_iter(
        Rival::all().map(|rival| share_of(casual, rival, if rival.next().is_some() { 2000 } else { 100 })),
    );
    assert!(shares[0] >= 45.0 && shares[5] <= 10.0 && shares.is_sorted_by(|a, b| a > b), "{shares:?}");
    assert!(shares.windows(2).all(|rungs| rungs[0] - rungs[1] <= 15.0), "{shares:?}");
}

#[test]
fn using_a_habit_beats_playing_casually_and_never_calling() {
    for rival in Rival::all().take(5) {
        let [habit, casual, meek] = [
            share_of(|| using_the_habit(rival), rival, 300),
            share_of(casual, rival, 300),
            share_of(|| Entrant::NeverCalls, rival, 300),
        ];
        assert!(habit > casual.max(meek) + 10.0, "{rival:?}: {habit}, {casual}, {meek}");
        assert!(meek < casual.max(25.0), "never calling must not pay: {rival:?}: {casual}, {meek}");
    }
}

#[test]
fn three_stars_are_within_reach_of_good_play_and_seldom_come_by_luck() {
    for rival in Rival::all() {
        let good =
            three_star_share(hard, rival, 30).max(three_star_share(|| using_the_habit(rival), rival, 30));
        let lucky = three_star_share(casual, rival, if rival.next().is_some() { 300 } else { 30 });
        assert!(good > lucky && lucky < 12.0, "{rival:?}: {good}, {lucky}");
    }
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn ladder_figures() {
    println!("rung casual never-calls careful habit, and three stars for casual, habit and hard");
    for rival in Rival::all() {
        let share = |entrant: &dyn Fn() -> Entrant| {
            format!("{:.0}", share_of(entrant, rival, if rival.next().is_some() { 4000 } else { 500 }))
        };
        let habit = rival.next().map(|_| share(&|| using_the_habit(rival))).unwrap_or_default();
        let others =
            [share(&casual), share(&|| Entrant::NeverCalls), share(&|| Entrant::Styled(plain_play, careful))];
        let players: [&dyn Fn() -> Entrant; 3] = [&casual, &|| using_the_habit(rival), &hard];
        let stars = players.map(|entrant| three_star_share(entrant, rival, 500));
        println!("{} {} {habit} {stars:.0?}", rival.rung() + 1, others.join(" "));
    }
}
