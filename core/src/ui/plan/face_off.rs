//! A call: the two players, the cards between or below them, and the verdict.

use super::sizes::{CARD_SHAPE, Sizes};
use super::stage::{self, Floor};
use super::{Area, Counts, FaceOffPlan, SeatPlan};

pub(super) fn plan(sizes: Sizes, counts: Counts, mut table: Area) -> (FaceOffPlan, Floor) {
    let zoom = sizes.zoom;
    let (mut stage, _) = stage::buttons(sizes, counts, &mut table);
    let words = sizes.words(counts.coached) + 30.0 * sizes.stage_text;
    let height = (table.height - words).max(0.5 * table.height).min(400.0 * zoom);
    // What is left over goes above the scene and below it.
    table.cut_top(((table.height - words - height) / 2.0).max(0.0));
    let mut scene = table.cut_top(height);
    stage.words = table;

    let stamp_height = (0.16 * height).max(26.0 * zoom).min(0.4 * height);
    scene.cut_bottom(0.7 * stamp_height);
    let (caller, claimant) = if height >= 200.0 * zoom {
        // A crown stands above its creature.
        scene.cut_top(0.05 * scene.height);
        let pair = scene.cut_top(0.52 * scene.height).columns(2, 190.0 * zoom, sizes.gap);
        scene.cut_top(sizes.gap);
        (pair[0], pair[1])
    } else {
        let width = 0.2 * scene.width;
        let beside = |area: Area| area.centred(width, width + sizes.plate());
        let pair = (beside(scene.cut_left(width)), beside(scene.cut_right(width)));
        scene = scene.narrowed(scene.width - 2.0 * sizes.gap);
        pair
    };
    let widest = (scene.height / CARD_SHAPE).min(96.0 * zoom);
    let places = scene.columns(counts.revealed, widest, sizes.gap);
    let cards =
        Vec::from_iter(places.iter().map(|place| place.centred(place.width, place.width * CARD_SHAPE)));
    let edge = cards.first().map_or(scene.bottom(), |card| card.bottom());
    let stamp = Area { y: edge - 0.3 * stamp_height, height: stamp_height, ..scene }.narrowed(260.0 * zoom);
    let seat = |area: Area| SeatPlan::filling(area, sizes.plate().min(area.height / 2.0));
    (
        FaceOffPlan { caller: seat(caller), claimant: seat(claimant), cards, stamp },
        Floor { stage, ..Floor::default() },
    )
}
