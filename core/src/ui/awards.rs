//! One true award for each person at the end of a match or a series, and no two alike.
//!
//! They follow from the roster alone, so they tell no secret, and every device finds the same ones.

use std::cmp::Reverse;

use crate::wire::Deeds;

/// What an award says of its winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Award {
    /// Its message, which takes `$count` and `$right`.
    pub id: &'static str,
    pub count: u16,
    pub right: u16,
}

/// How well an award suits someone of whom it is true. At 0 it is true only because they did nothing.
#[derive(Clone, Copy)]
struct Fit {
    merit: (i32, u16),
    count: u16,
    right: u16,
}

struct Kind {
    id: &'static str,
    /// It says that nobody did better.
    is_superlative: bool,
    fit: fn(Deeds) -> Option<Fit>,
}

const fn best(id: &'static str, fit: fn(Deeds) -> Option<Fit>) -> Kind {
    Kind { id, is_superlative: true, fit }
}

const fn fact(id: &'static str, fit: fn(Deeds) -> Option<Fit>) -> Kind {
    Kind { id, is_superlative: false, fit }
}

fn figure(count: u16) -> Fit {
    Fit { merit: (0, count), count, right: 0 }
}

fn some(count: u16) -> Option<Fit> {
    (count > 0).then(|| figure(count))
}

/// It suits best whoever had the most `chances`.
fn never(count: u16, chances: u16) -> Option<Fit> {
    (count == 0).then(|| figure(chances))
}

fn lie_detector(Deeds { hunches: count, right_hunches: right, .. }: Deeds) -> Option<Fit> {
    let lead = 2 * i32::from(right) - i32::from(count);
    (lead > 0).then_some(Fit { merit: (lead, right), count, right })
}

fn sharpest_caller(deeds: Deeds) -> Option<Fit> {
    Some(Fit { merit: deeds.sharpness()?, count: deeds.calls, right: deeds.right_calls })
}

fn wrong_calls(deeds: Deeds) -> u16 {
    deeds.calls.saturating_sub(deeds.right_calls)
}

fn times_called(deeds: Deeds) -> u16 {
    deeds.caught.saturating_add(deeds.misjudged)
}

/// The best first. Ten of the facts are true of anyone: one of each of seven opposites, and the last three. So a table
/// of ten never runs out.
const KINDS: [Kind; 25] = [
    best("award-lie-detector", lie_detector),
    best("award-best-bluffer", |deeds| some(deeds.best_bluff)),
    best("award-sharpest-caller", sharpest_caller),
    best("award-collector", |deeds| some(deeds.cards_taken)),
    fact("award-never-caught", |deeds| never(deeds.caught, deeds.plays)),
    best("award-misjudged", |deeds| some(deeds.misjudged)),
    best("award-foghorn", |deeds| some(deeds.calls)),
    best("award-red-handed", |deeds| some(deeds.caught)),
    best("award-big-gulp", |deeds| some(deeds.biggest_pickup)),
    fact("award-clean-hands", |deeds| never(deeds.cards_taken, deeds.plays)),
    fact("award-above-suspicion", |deeds| never(times_called(deeds), deeds.plays)),
    fact("award-fair-judge", |deeds| never(wrong_calls(deeds), deeds.calls)),
    fact("award-lie-catcher", |deeds| some(deeds.right_calls)),
    fact("award-trusting", |deeds| never(deeds.calls, deeds.plays)),
    fact("award-big-spender", |deeds| some(deeds.big_plays)),
    fact("award-daredevil", |deeds| some(deeds.caught)),
    fact("award-suspicious", |deeds| some(wrong_calls(deeds))),
    fact("award-good-sport", |deeds| some(deeds.cards_taken)),
    fact("award-talk-of-the-table", |deeds| some(times_called(deeds))),
    fact("award-small-steps", |deeds| never(deeds.big_plays, deeds.plays)),
    fact("award-doubter", |deeds| some(deeds.calls)),
    fact("award-soft-heart", |deeds| never(deeds.right_calls, deeds.plays)),
    fact("award-card-shedder", |deeds| Some(figure(deeds.cards_laid))),
    fact("award-steady-hand", |deeds| Some(figure(deeds.plays))),
    fact("award-sea-legs", |deeds| Some(figure(deeds.games))),
];

/// In the order of `people`, which also breaks ties.
pub(super) fn share_out(people: &[Deeds]) -> Vec<Option<Award>> {
    let mut awards: Vec<Option<Award>> = vec![None; people.len()];
    for may_be_hollow in [false, true] {
        for kind in &KINDS {
            let fits =
                || people.iter().enumerate().filter_map(|(index, &deeds)| Some((index, (kind.fit)(deeds)?)));
            let most = fits().map(|(_, fit)| fit.merit).max();
            let winner = fits()
                .filter(|&(index, fit)| awards[index].is_none() && (may_be_hollow || fit.merit.1 > 0))
                .filter(|(_, fit)| !kind.is_superlative || Some(fit.merit) == most)
                .min_by_key(|(_, fit)| Reverse(fit.merit));
            let is_given = awards.iter().flatten().any(|award| award.id == kind.id);
            if let Some((index, Fit { count, right, .. })) = winner.filter(|_| !is_given) {
                awards[index] = Some(Award { id: kind.id, count, right });
            }
        }
    }
    awards
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::rules::MAX_PLAYERS;

    fn anyone(rng: &mut ChaCha8Rng, most: u16) -> Deeds {
        let mut any = || rng.random_range(0..=most);
        let (right_calls, right_hunches, plays, cards_taken) = (any(), any(), any(), any());
        Deeds {
            games: 1 + any(),
            plays,
            big_plays: any().min(plays),
            cards_laid: plays * 2,
            caught: any().min(plays),
            misjudged: any().min(plays),
            calls: right_calls + any(),
            right_calls,
            cards_taken,
            biggest_pickup: any().min(cards_taken),
            best_bluff: any().min(plays),
            hunches: right_hunches + any(),
            right_hunches,
        }
    }

    /// What each award's English sentence says, written out apart from `KINDS`.
    fn is_true(Award { id, count, right }: Award, own: Deeds, all: &[Deeds]) -> bool {
        let is_most =
            |of: fn(&Deeds) -> u16| count > 0 && count == of(&own) && all.iter().all(|any| of(any) <= count);
        let is_keenest = |of: fn(&Deeds) -> (u16, u16)| {
            let lead = |(right, all): (u16, u16)| i32::from(right) - i32::from(all - right);
            let mut others = all.iter().map(of).filter(|&(right, _)| right > 0);
            (right, count) == of(&own) && others.all(|other| lead(other) <= lead((right, count)))
        };
        match id.strip_prefix("award-").unwrap() {
            "lie-detector" => is_keenest(|deeds| (deeds.right_hunches, deeds.hunches)),
            "sharpest-caller" => is_keenest(|deeds| (deeds.right_calls, deeds.calls)),
            "best-bluffer" => is_most(|deeds| deeds.best_bluff),
            "collector" => is_most(|deeds| deeds.cards_taken),
            "misjudged" => is_most(|deeds| deeds.misjudged),
            "foghorn" => is_most(|deeds| deeds.calls),
            "red-handed" => is_most(|deeds| deeds.caught),
            "big-gulp" => is_most(|deeds| deeds.biggest_pickup),
            "never-caught" => own.caught == 0,
            "clean-hands" => own.cards_taken == 0,
            "above-suspicion" => own.caught + own.misjudged == 0,
            "fair-judge" => own.calls == own.right_calls,
            "trusting" => own.calls == 0,
            "small-steps" => own.big_plays == 0,
            "soft-heart" => own.right_calls == 0,
            "lie-catcher" => count == own.right_calls,
            "big-spender" => count == own.big_plays,
            "daredevil" => count == own.caught,
            "suspicious" => count == own.calls - own.right_calls,
            "good-sport" => count == own.cards_taken,
            "talk-of-the-table" => count == own.caught + own.misjudged,
            "doubter" => count == own.calls,
            "card-shedder" => count == own.cards_laid,
            "steady-hand" => count == own.plays,
            "sea-legs" => count == own.games,
            other => panic!("{other}"),
        }
    }

    #[test]
    fn ten_people_each_get_a_true_award_of_their_own_however_alike_they_played() {
        let (mut rng, mut given) = (ChaCha8Rng::seed_from_u64(1), BTreeSet::new());
        for round in 0..1200 {
            let (most, are_alike) = ([0, 1, 3, 20][round % 4], round % 3 == 0);
            let first = anyone(&mut rng, most);
            let people = [(); MAX_PLAYERS].map(|()| if are_alike { first } else { anyone(&mut rng, most) });
            let awards: Vec<Award> = share_out(&people).into_iter().map(Option::unwrap).collect();
            assert_eq!(BTreeSet::from_iter(awards.iter().map(|award| award.id)).len(), MAX_PLAYERS);
            for (&award, &own) in awards.iter().zip(&people) {
                assert!(is_true(award, own, &people), "{award:?} for {own:?}");
            }
            given.extend(awards.iter().map(|award| award.id));
        }
        assert_eq!(given.len(), KINDS.len());
    }
}
