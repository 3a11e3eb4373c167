//! The row above the hand: the player's creature, cards picked ahead, the caption, and Pass.

use super::bands::{Bands, tray_width};
use super::sizes::Sizes;
use super::{Counts, OwnRowPlan, TrayPlan};
use crate::rules::MAX_CARDS_A_PLAY;
use crate::ui::StageKind;

pub(super) fn plan(sizes: Sizes, counts: Counts, bands: &Bands, holds_tray: bool) -> (OwnRowPlan, TrayPlan) {
    let mut row = bands.own_row;
    let slots = match (holds_tray, counts.kind == StageKind::YourTurn) {
        (false, _) => 0,
        (true, true) => MAX_CARDS_A_PLAY,
        (true, false) => counts.picked,
    };
    let pass_width =
        if bands.pass.y == row.y && bands.pass.x >= row.x { bands.pass.width + sizes.gap } else { 0.0 };
    // Judged with a full tray and with Pass, so that neither moves a picked card when it comes.
    let has_room = row.width - pass_width - tray_width(sizes) >= sizes.target;
    let creature = (!counts.watching && (slots == 0 || has_room))
        .then(|| row.cut_left(sizes.target).centred(40.0 * sizes.zoom, 40.0 * sizes.zoom));
    if counts.has_pass {
        row.cut_right(pass_width);
    }
    let mut tray = TrayPlan::default();
    if slots > 0 {
        tray.put_back = Some(row.cut_left(sizes.target));
        tray.slots = (0..slots).map(|_| row.cut_left(sizes.target)).collect();
        tray.card_width = sizes.card_in(tray.slots[0]);
    }
    let caption = (row.width >= 120.0 * sizes.text).then_some(row);
    (OwnRowPlan { area: bands.own_row, creature, caption, pass: counts.has_pass.then_some(bands.pass) }, tray)
}
