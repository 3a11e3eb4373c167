//! What lies on the cloth: from the bottom, rows of buttons, the words, and the pile with the bubble or due card.

use super::bands::tray_width;
use super::seats::{LOWEST_MIDDLE, Seating};
use super::sizes::{CARD_SHAPE, Sizes};
use super::{Area, ClothPlan, Counts, MiddlePlan, PilePlan, SeatStyle, StagePlan, TrayPlan};
use crate::rules::MAX_CARDS_A_PLAY;
use crate::ui::StageKind;

#[derive(Default)]
pub(super) struct Floor {
    pub middle: MiddlePlan,
    pub stage: StagePlan,
    /// `None` leaves the tray to the own row.
    pub tray: Option<TrayPlan>,
}

pub(super) fn plan(sizes: Sizes, counts: Counts, seating: &Seating, cloth: ClothPlan) -> Floor {
    let edge = cloth.rail + if sizes.is_tight() { 0.0 } else { sizes.gap / 2.0 };
    let mut free = cloth.area.centred(cloth.area.width - 2.0 * edge, cloth.area.height - 2.0 * edge);
    let is_ring = seating.style == SeatStyle::Ring;
    let lowest_middle = LOWEST_MIDDLE * sizes.zoom;
    if is_ring {
        free.cut_top(seating.inside.y - free.y);
    }
    let floor = free;
    let kept = if is_ring { seating.inside.height.max(lowest_middle) } else { 0.0 };
    free.cut_top(kept);
    let (mut stage, tray) = buttons(sizes, counts, &mut free);

    // The words take a share that does not depend on the first row of buttons, so the pile seldom moves.
    let usual = (sizes.words(counts.coached) + sizes.row() + sizes.gap).max(0.42 * floor.height);
    let wanted = match counts.kind {
        StageKind::Offline => free.height,
        StageKind::Waiting
        | StageKind::Claim
        | StageKind::YourTurn
        | StageKind::Reveal
        | StageKind::LastCall => sizes.words(counts.coached).max(usual - (floor.bottom() - free.bottom())),
    };
    stage.words = free.cut_bottom(wanted);
    let room = Area { height: free.bottom() - floor.y, ..floor };
    let middle = if is_ring && counts.kind == StageKind::Offline {
        // There is much to say, and the pile matters little.
        stage.words = Area { height: stage.words.bottom() - floor.y, ..floor }.narrowed(seating.inside.width);
        MiddlePlan::default()
    } else if is_ring {
        middle(sizes, counts.kind, room.narrowed(seating.inside.width))
    } else if room.height >= sizes.target {
        middle(sizes, counts.kind, room)
    } else {
        stage.words = Area { height: stage.words.bottom() - floor.y, ..floor };
        let has_pile = counts.kind != StageKind::Offline && stage.words.height >= sizes.target;
        let pile = has_pile.then(|| pile(sizes, stage.words.cut_left(0.28 * floor.width)));
        MiddlePlan { pile, ..MiddlePlan::default() }
    };
    Floor { middle, stage, tray }
}

/// Cuts the rows of buttons off the bottom of `free`, the least changeable first.
pub(super) fn buttons(sizes: Sizes, counts: Counts, free: &mut Area) -> (StagePlan, Option<TrayPlan>) {
    let (gap, zoom) = (sizes.gap, sizes.zoom);
    let answers = counts.claims + counts.hunches + usize::from(counts.has_skip);
    // The stage's controls come and go under a thumb, so nothing below them depends on whether they are there.
    let rows = if answers > 0 { 2.0 } else { 1.0 };
    let headline = 24.0 * zoom;
    let spare = free.height - (rows - 1.0) * (sizes.row() + gap) - sizes.words(counts.coached);

    let tray_height = (60.0 * zoom).min(spare).min(free.height - rows * (sizes.target + gap) - headline);
    let has_tray =
        counts.kind == StageKind::YourTurn && tray_height >= sizes.target && free.width >= tray_width(sizes);
    let tray = has_tray.then(|| tray(sizes, free.cut_bottom(tray_height)));

    let height = ((free.height - headline) / rows - gap).clamp(sizes.target, sizes.row());
    let mut row = |count: usize, widest: f64| {
        if count == 0 {
            return Vec::new();
        }
        let row = free.cut_bottom(height);
        free.cut_bottom(gap);
        row.columns(count, widest * sizes.text, gap)
    };
    let mut claims = row(answers, 140.0);
    let skip = if counts.has_skip { claims.pop() } else { None };
    let hunches = claims.split_off(counts.claims);
    // Offline, the buttons have long labels, so each has a row where there is room.
    let has_room = spare >= counts.controls as f64 * (sizes.row() + gap) + 40.0 * sizes.stage_text;
    let controls = if counts.kind == StageKind::Offline && has_room {
        let mut stacked = Vec::from_iter((0..counts.controls).flat_map(|_| row(1, 300.0)));
        stacked.reverse();
        stacked
    } else {
        row(counts.controls, 220.0)
    };
    (StagePlan { words: Area::default(), controls, claims, skip, hunches }, tray)
}

/// The slots are in the middle of `row` if that leaves room at their right to put them back.
fn tray(sizes: Sizes, row: Area) -> TrayPlan {
    let mut row = row.narrowed(tray_width(sizes) + sizes.target);
    let put_back = Some(row.cut_right(sizes.target));
    let slots = row.cut_right(tray_width(sizes) - sizes.target).columns(MAX_CARDS_A_PLAY, sizes.target, 0.0);
    TrayPlan { card_width: sizes.card_in(slots[0]), slots, put_back }
}

/// The bubble is above the pile and the due card below it. In a low room, each is beside it.
fn middle(sizes: Sizes, kind: StageKind, room: Area) -> MiddlePlan {
    let zoom = sizes.zoom;
    let mut room = room.centred(300.0 * zoom, 280.0 * zoom);
    let is_tall = room.height >= 120.0 * zoom + sizes.plate();
    let mut plan = MiddlePlan::default();
    match kind {
        StageKind::Claim | StageKind::LastCall => {
            let place =
                if is_tall { room.cut_top(0.36 * room.height) } else { room.cut_left(0.56 * room.width) };
            let bubble = place.centred(190.0 * zoom, 76.0 * zoom);
            let across = (bubble.width - 16.0 * zoom) / MAX_CARDS_A_PLAY as f64 - 4.0 * zoom;
            plan.bubble_card_width = across.min((bubble.height - 20.0 * zoom) / CARD_SHAPE);
            plan.bubble = Some(bubble);
        }
        StageKind::Waiting | StageKind::YourTurn => {
            let is_tall = is_tall && room.height >= 170.0 * zoom;
            let place =
                if is_tall { room.cut_bottom(0.45 * room.height) } else { room.cut_right(0.42 * room.width) };
            let width = sizes.card_in(place).min(64.0 * zoom);
            plan.due = Some(place.centred(width, width * CARD_SHAPE));
        }
        StageKind::Reveal | StageKind::Offline => {}
    }
    MiddlePlan { pile: Some(pile(sizes, room)), ..plan }
}

fn pile(sizes: Sizes, room: Area) -> PilePlan {
    // Cards lie askew and in a fan, so the heap is larger than one of them.
    let (across, down) = (2.3, 1.25 * CARD_SHAPE);
    let lines = if room.width < 112.0 * sizes.zoom { 1.6 } else { 1.0 };
    let label = (lines * sizes.plate()).min(0.56 * room.height);
    let width = ((room.height - label) / down).min(room.width / across).min(66.0 * sizes.zoom);
    let area = room.centred(170.0 * sizes.text, (width * down + label).max(sizes.target));
    let mut heap = area;
    let label = heap.cut_bottom(label);
    PilePlan { area, card: heap.centred(width, width * CARD_SHAPE), label }
}
