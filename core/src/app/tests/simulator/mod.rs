//! Seeded evenings of play under every fault at once. `scripts/simulate` runs many.

mod browsers;
mod evening;
mod goings;
mod healing;
mod mishaps;
mod people;
mod playing;
mod records;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use evening::Evening;

const GAMES_AN_EVENING: u64 = 4;
const FAILURES_SHOWN: usize = 5;

fn simulate(seeds: impl Iterator<Item = u64>) -> BTreeMap<&'static str, u64> {
    let (mut tally, mut failures) = (BTreeMap::new(), Vec::new());
    for seed in seeds {
        let evening = catch_unwind(AssertUnwindSafe(|| {
            let mut evening = Evening::begin(seed);
            (0..GAMES_AN_EVENING).for_each(|_| evening.play_game());
            if evening.chance(8) {
                evening.end_without_a_majority()
            } else {
                evening.end()
            }
            evening
        }));
        let Ok(evening) = evening else {
            eprintln!("Seed {seed} failed. Replay it with: scripts/simulate 1 {seed}");
            failures.push(seed);
            assert!(failures.len() < FAILURES_SHOWN, "seeds {failures:?} failed");
            continue;
        };
        evening
            .room
            .audit
            .tally
            .into_iter()
            .for_each(|(what, count)| *tally.entry(what).or_default() += count);
    }
    assert!(failures.is_empty(), "seeds {failures:?} failed");
    tally
}

#[test]
fn evenings_of_faults_end_at_one_table_with_a_winner() {
    // Then a watcher whom a takeover seats, a leaver who is on the way back, and a power cut behind a takeover.
    let tally = simulate((0..24).chain([149, 1986, 2949]));
    for what in ["hunches", "queued plays", "queued plays taken back"] {
        assert!(tally.contains_key(what), "these seeds have no {what}");
    }
    for what in [
        "handover",
        "death during a handover",
        "takeover in play",
        "host lost twice in a game",
        "series played to a podium",
        "pages that moved",
    ] {
        assert!(tally.contains_key(what), "these seeds never reach: {what}\n{tally:?}");
    }
}

#[test]
#[ignore = "long: scripts/simulate runs it"]
fn many_evenings() {
    let setting = |name| std::env::var(name).unwrap().parse::<u64>().unwrap();
    let (first, evenings) = (setting("SIMULATE_SEED"), setting("SIMULATE_GAMES").div_ceil(GAMES_AN_EVENING));
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let tallies: Vec<_> = std::thread::scope(|scope| {
        let share =
            |thread| scope.spawn(move || simulate((first..first + evenings).skip(thread).step_by(threads)));
        (0..threads).map(share).collect::<Vec<_>>().into_iter().map(|share| share.join().unwrap()).collect()
    });
    let mut total = BTreeMap::<_, u64>::new();
    tallies.into_iter().flatten().for_each(|(what, count)| *total.entry(what).or_default() += count);
    total.iter().for_each(|(what, count)| println!("{count:>9}  {what}"));
}
