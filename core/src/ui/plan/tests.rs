use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::config::FaceKind;
use crate::ui::{Page, sample_screens};

/// What a rounding may cost.
const SLACK: f64 = 1e-6;
const KINDS: [StageKind; 6] = [
    StageKind::Waiting,
    StageKind::Claim,
    StageKind::YourTurn,
    StageKind::Reveal,
    StageKind::LastCall,
    StageKind::Offline,
];
const PHONE: Viewport = Viewport { width: 393.0, height: 759.0, text_scale: 1.0, target: 44.0 };
const SIX_AT_A_CLAIM: Counts = Counts {
    kind: StageKind::Claim,
    others: 5,
    watching: false,
    coached: false,
    stacks: 7,
    picked: 0,
    revealed: 0,
    controls: 0,
    claims: 0,
    hunches: 2,
    has_skip: false,
    has_pass: false,
};

/// Half of the sides are at or near the least, where room runs out.
fn any_viewport(rng: &mut ChaCha8Rng) -> Viewport {
    let is_wide = rng.random_bool(0.4);
    let mut side = |least: u32| {
        let most = [0, 120, 500, 1000][rng.random_range(0..4)];
        f64::from(least + rng.random_range(0..=most))
    };
    let (long, short) = (side(480), side(if is_wide { 272 } else { 320 }));
    let (long, short) = (long.max(short + 1.0), short);
    let (width, height) = if is_wide { (long, short) } else { (short, long) };
    let text_scale = [0.85, 1.0, 1.15, 1.3, 1.5, 2.0, 3.1][rng.random_range(0..7)];
    Viewport { width, height, text_scale, target: if rng.random() { 44.0 } else { 48.0 } }
}

/// Any moment at the table of `like`.
fn any_moment(rng: &mut ChaCha8Rng, like: Counts) -> Counts {
    let kind = KINDS[rng.random_range(0..KINDS.len())];
    let kind = if like.watching && kind == StageKind::YourTurn { StageKind::Waiting } else { kind };
    let is_seated = !like.watching;
    Counts {
        kind,
        stacks: if is_seated { rng.random_range(0..=Rank::COUNT) } else { 0 },
        picked: if is_seated { rng.random_range(0..=4) } else { 0 },
        revealed: rng.random_range(1..=4),
        controls: rng.random_range(0..=3),
        claims: if kind == StageKind::YourTurn { rng.random_range(0..=3) } else { 0 },
        hunches: if matches!(kind, StageKind::Claim | StageKind::LastCall) && rng.random() { 2 } else { 0 },
        has_skip: is_seated && rng.random(),
        has_pass: is_seated && rng.random(),
        ..like
    }
}

fn for_any_table(check: impl Fn(&mut ChaCha8Rng, Viewport, Counts)) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10_000 {
        let watching = rng.random_bool(0.15);
        let others = rng.random_range(2..=9) + usize::from(watching);
        let table = Counts { others, watching, coached: rng.random_bool(0.1), ..SIX_AT_A_CLAIM };
        let (viewport, counts) = (any_viewport(&mut rng), any_moment(&mut rng, table));
        check(&mut rng, viewport, counts);
    }
}

fn named(name: &'static str, areas: impl IntoIterator<Item = Area>) -> Vec<(&'static str, Area)> {
    areas.into_iter().map(|area| (name, area)).collect()
}

fn targets(plan: &TablePlan) -> Vec<(&'static str, Area)> {
    let has_seats = plan.face_off.is_none() && plan.seat_style != SeatStyle::Strip;
    [
        named("top line", [plan.story, plan.menu].into_iter().chain(plan.hide_hand)),
        named("seat", plan.seats.iter().map(|seat| seat.area).filter(|_| has_seats)),
        named("pile", plan.middle.pile.map(|pile| pile.area)),
        named("control", plan.stage.controls.clone()),
        named("claim", plan.stage.claims.clone()),
        named("skip", plan.stage.skip),
        named("hunch", plan.stage.hunches.clone()),
        named("tray", plan.tray.slots.iter().copied().chain(plan.tray.put_back)),
        named("pass", plan.own_row.pass),
        named("stack", plan.stacks.clone()),
        named("move", plan.bull.into_iter().chain(plan.play)),
    ]
    .concat()
}

fn scenery(plan: &TablePlan) -> Vec<(&'static str, Area)> {
    let has_strip = plan.face_off.is_none() && plan.seat_style == SeatStyle::Strip;
    let call = plan.face_off.iter();
    [
        named("strip", plan.seats.iter().map(|seat| seat.area).filter(|_| has_strip)),
        named("words", [plan.stage.words]),
        named("middle", plan.middle.bubble.into_iter().chain(plan.middle.due)),
        named("own row", plan.own_row.creature.into_iter().chain(plan.own_row.caption)),
        named("caller or claimant", call.clone().flat_map(|call| [call.caller.area, call.claimant.area])),
        named("revealed", call.flat_map(|call| call.cards.clone())),
    ]
    .concat()
}

fn shared(a: Area, b: Area) -> (f64, f64) {
    (a.right().min(b.right()) - a.x.max(b.x), a.bottom().min(b.bottom()) - a.y.max(b.y))
}

fn fault(viewport: Viewport, counts: Counts) -> Option<String> {
    let plan = plan(viewport, counts);
    let window = Area { x: 0.0, y: 0.0, width: viewport.width, height: viewport.height };
    let all = [targets(&plan), scenery(&plan)].concat();
    for (place, &(name, area)) in all.iter().enumerate() {
        let (width, height) = shared(area, window);
        if !(width > 0.0 && height > 0.0 && width > area.width - SLACK && height > area.height - SLACK) {
            return Some(format!("{name} is empty or outside the window: {area:?}"));
        }
        for &(other, theirs) in &all[..place] {
            let (width, height) = shared(area, theirs);
            if width > SLACK && height > SLACK {
                return Some(format!("{name} {area:?} overlaps {other} {theirs:?}"));
            }
        }
    }
    let is_small = |area: Area| area.width.min(area.height) < viewport.target - SLACK;
    if let Some(target) = targets(&plan).into_iter().find(|&(_, area)| is_small(area)) {
        return Some(format!("{target:?} is too small to hit"));
    }
    let has_all = plan.seats.len() == counts.others
        && plan.stacks.len() == counts.stacks
        && plan.tray.slots.len() >= counts.picked
        && (counts.picked == 0 || plan.tray.put_back.is_some())
        && plan.stage.controls.len() == counts.controls
        && plan.stage.claims.len() == counts.claims
        && plan.stage.hunches.len() == counts.hunches
        && plan.stage.skip.is_some() == counts.has_skip
        && plan.own_row.pass.is_some() == counts.has_pass
        && plan.bull.and(plan.play).is_some() != counts.watching;
    (!has_all || plan.stage.words.height < 20.0).then(|| format!("something has no room: {plan:?}"))
}

#[test]
fn whatever_is_offered_is_in_sight_apart_and_large_enough() {
    for_any_table(|_, viewport, counts| assert_eq!(fault(viewport, counts), None, "{viewport:?} {counts:?}"));
}

#[test]
fn every_sample_table_has_a_sound_plan() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut tables = 0;
    for sample in sample_screens(FaceKind::Ios, "en") {
        let Page::Playing { table } = sample.screen.page else { continue };
        tables += 1;
        for viewport in (0..50).map(|_| any_viewport(&mut rng)) {
            assert_eq!(fault(viewport, Counts::of(&table)), None, "{} in {viewport:?}", sample.name);
        }
    }
    assert!(tables > 10);
}

#[test]
fn the_seats_bull_and_play_stay_put_through_a_game() {
    for_any_table(|rng, viewport, counts| {
        let fixed = |plan: TablePlan| (plan.seats, plan.bull, plan.play, plan.menu, plan.text_scale);
        let later = any_moment(rng, counts);
        assert_eq!(fixed(plan(viewport, counts)), fixed(plan(viewport, later)), "{viewport:?} {later:?}");
    });
}

#[test]
fn a_button_that_comes_moves_no_stack_picked_card_or_hunch() {
    for_any_table(|_, viewport, counts| {
        let fixed = |plan: TablePlan| (plan.stacks, plan.tray, plan.stage.hunches, plan.stage.claims);
        let bare = Counts { controls: 0, has_pass: false, ..counts };
        let (with, without) = (fixed(plan(viewport, counts)), fixed(plan(viewport, bare)));
        assert_eq!(format!("{with:.3?}"), format!("{without:.3?}"), "{viewport:?} {counts:?}");
    });
}

#[test]
fn no_other_button_is_ever_where_pass_is() {
    for_any_table(|rng, viewport, counts| {
        let Some(pass) = plan(viewport, counts).own_row.pass else { return };
        let later = Counts { stacks: counts.stacks, has_pass: false, ..any_moment(rng, counts) };
        for (name, area) in targets(&plan(viewport, later)) {
            let (width, height) = shared(area, pass);
            assert!(width < SLACK || height < SLACK, "{name} in {viewport:?} {later:?}");
        }
    });
}

#[test]
fn a_watcher_has_the_room_of_the_hand_and_its_buttons() {
    let watcher = plan(PHONE, Counts { watching: true, stacks: 0, ..SIX_AT_A_CLAIM });
    assert!(watcher.cloth.area.bottom() > PHONE.height - 50.0);
}

#[test]
fn a_usual_phone_seats_any_table_in_a_ring_with_the_claim_or_the_due_card_in_it() {
    for (others, stacks) in (2..=9).flat_map(|others| [(others, 1), (others, Rank::COUNT)]) {
        let claim = plan(PHONE, Counts { others, stacks, ..SIX_AT_A_CLAIM });
        let turn =
            plan(PHONE, Counts { others, stacks, kind: StageKind::YourTurn, hunches: 0, ..SIX_AT_A_CLAIM });
        assert_eq!(claim.seat_style, SeatStyle::Ring, "{others}");
        assert!(claim.middle.bubble_card_width >= 20.0 && turn.middle.due.is_some(), "{others}");
    }
}

#[test]
fn a_narrow_seat_keeps_its_whole_plate_for_the_name() {
    let small = plan(Viewport { width: 320.0, height: 528.0, ..PHONE }, SIX_AT_A_CLAIM);
    assert_eq!(small.seat_style, SeatStyle::Rows);
    for seat in small.seats {
        let count = seat.count.unwrap();
        let (width, height) = shared(count, seat.area);
        assert!(width > count.width - SLACK && height > count.height - SLACK && count.width >= 20.0);
        assert!(count.bottom() < seat.plate.y + SLACK);
    }
}

#[test]
fn large_text_is_given_in_full_where_it_fits() {
    let plan =
        plan(Viewport { text_scale: 2.0, height: 840.0, ..PHONE }, Counts { others: 3, ..SIX_AT_A_CLAIM });
    assert_eq!(plan.text_scale, 2.0);
}

#[test]
fn a_window_that_is_too_small_or_no_number_gets_the_least_plan() {
    for side in [0.0, -5.0, 100.0, f64::NAN] {
        let viewport = Viewport { width: side, height: side, text_scale: side, target: side };
        let whole = plan(viewport, Counts { others: 0, ..SIX_AT_A_CLAIM }).whole;
        assert_eq!((whole.width, whole.height), (320.0, 480.0));
    }
}
