//! The bots under every combination of rules. `house_figures` prints the figures in `docs/arena.md`.

use super::*;
use crate::rules::SeatSet;

/// How strong Friendly may be, as a multiple of its fair share.
const FRIENDLY: std::ops::RangeInclusive<f64> = 0.7..=1.2;

fn games(rules: Rules, names: &str, decks: Decks, count: usize) -> Vec<ArenaGame> {
    let mut arena = Arena::new(&names.split_whitespace().collect::<Vec<_>>(), decks, 5)
        .unwrap()
        .with_rules(rules.set, rules.deal);
    (0..count).map(|_| arena.play()).collect()
}

fn first_share(rules: Rules, names: &str, count: usize) -> usize {
    100 * games(rules, names, Decks::Auto, count).iter().filter(|game| game.winner == Some(0)).count() / count
}

fn median_plays(rules: Rules, strategy: &str, players: usize, decks: Decks, count: usize) -> u32 {
    let games = games(rules, &format!("{strategy} ").repeat(players), decks, count);
    let mut plays = Vec::from_iter(games.iter().map(|game| game.plays));
    plays.sort_unstable();
    plays[count / 2]
}

#[test]
fn each_level_beats_three_of_the_level_below_under_every_house_rule() {
    for rules in Rules::every().skip(1) {
        let shares = [
            first_share(rules, "normal easy easy easy", 400),
            first_share(rules, "hard normal normal normal", 120),
        ];
        assert!(shares.iter().all(|&share| share >= 32), "{rules:?}: {shares:?}");
    }
}

#[test]
fn every_bot_table_finishes_under_every_house_rule() {
    for rules in Rules::every().skip(1) {
        for players in MIN_PLAYERS..=MAX_PLAYERS {
            let decks = if players % 2 == 0 { Decks::Auto } else { Decks::Two };
            for (mix, count) in
                [("easy", 10), ("normal", 10), ("hard", 1), ("hard easy normal easy normal", 1)]
            {
                let names = Vec::from_iter(mix.split(' ').cycle().take(players)).join(" ");
                assert!(
                    games(rules, &names, decks, count).iter().all(|game| game.winner.is_some()),
                    "{rules:?}: {names}"
                );
            }
        }
    }
}

/// Of `count` games at eight seats, in how many everyone lays a card.
fn games_in_which_all_play(rules: Rules, strategy: &str, count: u64) -> usize {
    let all_play = |&seed: &u64| {
        let states = states_under(rules, &format!("{strategy} ").repeat(8), Decks::Auto, seed);
        let claimants = states.iter().filter_map(|game| game.open().claim).map(|claim| claim.seat);
        claimants.collect::<SeatSet>().len() == 8
    };
    (0..count).filter(all_play).count()
}

#[test]
fn calling_everything_wins_at_most_three_games_in_ten_against_normal_bots() {
    for rules in Rules::every() {
        let share = first_share(rules, "always-calls normal normal normal", 200);
        assert!(share <= 30, "{rules:?}: {share}%");
    }
}

#[test]
fn at_eight_seats_everyone_lays_a_card_in_nineteen_games_of_twenty() {
    for (rules, strategy) in Rules::every().flat_map(|rules| [(rules, "normal"), (rules, "casual")]) {
        let games = games_in_which_all_play(rules, strategy, 40);
        assert!(games >= 38, "{rules:?}, {strategy}: {games} of 40");
    }
}

/// Its wins among casual players, over its fair share of them. A fair share is `fair_wins`.
fn friendly_strength(rules: Rules, players: usize, fair_wins: usize) -> f64 {
    let names = format!("friendly {}", "casual ".repeat(players - 1));
    let games = games(rules, &names, Decks::Auto, fair_wins * players);
    games.iter().filter(|game| game.winner == Some(0)).count() as f64 / fair_wins as f64
}

/// One table's figure takes thousands of games, so this pools them, by rules and by size. `friendly_figures` checks each.
#[test]
fn friendly_wins_about_its_fair_share_against_casual_players() {
    let strengths = Vec::from_iter(
        Rules::every().map(|rules| [3, 6, 10].map(|players| friendly_strength(rules, players, 30))),
    );
    let by_rules = strengths.iter().map(|row| row.iter().sum::<f64>() / 3.0);
    let by_size = (0..3).map(|size| strengths.iter().map(|row| row[size]).sum::<f64>() / 6.0);
    assert!(by_rules.chain(by_size).all(|strength| FRIENDLY.contains(&strength)), "{strengths:.2?}");
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn friendly_figures() {
    for rules in Rules::every() {
        let strengths =
            Vec::from_iter((MIN_PLAYERS..=MAX_PLAYERS).map(|players| friendly_strength(rules, players, 750)));
        println!("{rules:?}: {strengths:.2?}");
        assert!(strengths.iter().all(|strength| FRIENDLY.contains(strength)));
    }
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn fairness_figures() {
    for rules in Rules::every() {
        let caller = first_share(rules, "always-calls normal normal normal", 2000);
        let all_play = ["normal", "casual"].map(|strategy| games_in_which_all_play(rules, strategy, 1000));
        println!("{rules:?}: calling everything wins {caller}%, and of 1,000 games all play in {all_play:?}");
    }
}

#[test]
fn a_quick_deal_is_at_most_two_thirds_as_long_at_six_and_at_ten_seats() {
    for (set, players) in RuleSet::ALL.into_iter().flat_map(|set| [(set, 6), (set, 10)]) {
        let [full, quick] =
            DealSize::ALL.map(|deal| median_plays(Rules { set, deal }, "normal", players, Decks::Auto, 61));
        assert!(3 * quick <= 2 * full, "{set:?} at {players}: {quick} of {full}");
    }
}

#[test]
fn the_lobbys_estimate_is_within_a_third_of_the_arenas_median() {
    for (rules, players) in Rules::every().flat_map(|rules| [3, 6, 10].map(|players| (rules, players))) {
        let (usual, median) = (
            rules.usual_plays(players, rules.decks(Decks::Auto, players)),
            median_plays(rules, "casual", players, Decks::Auto, 101),
        );
        assert!(3 * usual.abs_diff(median) <= median, "{rules:?} at {players}: {usual}, not {median}");
    }
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn length_figures() {
    for (deal, decks) in
        [(DealSize::All, Decks::One), (DealSize::All, Decks::Two), (DealSize::Quick, Decks::One)]
    {
        let by_players = |set| {
            let median = |players| median_plays(Rules { set, deal }, "casual", players, decks, 1001);
            Vec::from_iter((MIN_PLAYERS..=MAX_PLAYERS).map(median))
        };
        println!("{deal:?}, {decks:?}: {:?}", RuleSet::ALL.map(by_players));
    }
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn house_figures() {
    for rules in Rules::every() {
        let shares = ["normal easy easy easy", "hard normal normal normal"]
            .map(|names| first_share(rules, names, 2000));
        let lengths = [6, 10].map(|players| median_plays(rules, "normal", players, Decks::Auto, 1001));
        let unfinished = (MIN_PLAYERS..=MAX_PLAYERS).flat_map(|players| {
            ["easy ", "normal ", "hard "].map(|level| games(rules, &level.repeat(players), Decks::Auto, 25))
        });
        let longest = unfinished.flatten().map(|game| game.plays).max();
        println!("{rules:?}: shares {shares:?}, plays at six and ten {lengths:?}, longest {longest:?}");
    }
}
