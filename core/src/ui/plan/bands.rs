//! The window's bands: the top line, the table, the own row, the hand, and Bull and Play.

use super::Area;
use super::sizes::{CARD_SHAPE, Sizes};
use crate::rules::{MAX_CARDS_A_PLAY, Rank};

/// Half of the ranks, so that any hand fits two rows.
const STACKS_IN_A_ROW: usize = 7;
const MOST_IN_A_ROW: usize = 9;
/// The height over the width of the squattest card in a hand.
const SQUAT: f64 = 1.15;
const NARROWEST_PASS: f64 = 64.0;

#[derive(Default)]
pub(super) struct Bands {
    pub story: Area,
    pub hide_hand: Option<Area>,
    pub menu: Area,
    /// For the seats and the cloth.
    pub table: Area,
    pub own_row: Area,
    /// At the end of the own row, or above one that is too narrow, or in the top line if there is no room above.
    pub pass: Area,
    pub stacks: Vec<Area>,
    pub stack_card_width: f64,
    pub stack_card_height: f64,
    pub bull: Option<Area>,
    pub play: Option<Area>,
    /// No band had to be made lower than its text needs.
    pub fits: bool,
}

impl Bands {
    pub fn new(sizes: Sizes, watching: bool, stacks: usize) -> Self {
        let Sizes { whole, zoom, gap, target, .. } = sizes;
        let widest = if sizes.is_wide { 1000.0 } else { 560.0 } * zoom;
        // A margin gives way before a row of seven stacks does.
        let seven = STACKS_IN_A_ROW as f64 * target;
        let margin = if whole.width < seven + 2.0 * gap { 4.0 } else { gap };
        let mut page = whole.narrowed(widest.min(whole.width - 2.0 * margin));
        page.cut_bottom(gap);
        let mut bands = Self { fits: true, ..Self::default() };
        if watching {
            bands.top_line(sizes, &mut page, false);
            bands.own_row = page.cut_bottom(2.0 * sizes.plate());
        } else if sizes.is_wide {
            bands.side_by_side(sizes, &mut page, stacks);
        } else {
            bands.top_line(sizes, &mut page, true);
            let hand = page.height * if sizes.is_tight() { 0.24 } else { 0.2 };
            bands.own_side(sizes, &mut page, hand, stacks);
        }
        bands.table = page;
        bands
    }

    fn top_line(&mut self, sizes: Sizes, column: &mut Area, has_hand: bool) {
        let mut line = column.cut_top(sizes.row());
        self.menu = line.cut_right(sizes.target);
        self.hide_hand = has_hand.then(|| line.cut_right(sizes.target));
        self.story = line;
    }

    fn side_by_side(&mut self, sizes: Sizes, page: &mut Area, stacks: usize) {
        let seven = STACKS_IN_A_ROW as f64 * sizes.target;
        let is_narrow = page.width < seven + 260.0;
        let mut column =
            page.cut_right(if is_narrow { tray_width(sizes) } else { seven.max(page.width * 0.42) });
        page.cut_right(sizes.gap);
        let mut pass = None;
        if is_narrow {
            self.top_line(sizes, page, true);
            let rows = Rank::COUNT.div_ceil(stacks_in_a_row(sizes, column)) as f64;
            let needed = 2.0 * sizes.row() + rows * sizes.target + moves_height(sizes) + sizes.gap;
            let place = if column.height >= needed {
                column.cut_top(sizes.row())
            } else {
                self.story.cut_right(NARROWEST_PASS)
            };
            pass = Some(place);
        } else {
            self.top_line(sizes, &mut column, true);
            page.cut_top(sizes.gap);
        }
        let hand = column.height - sizes.row() - moves_height(sizes) - sizes.gap;
        self.fits = hand >= Rank::COUNT.div_ceil(stacks_in_a_row(sizes, column)) as f64 * sizes.target;
        self.own_side(sizes, &mut column, hand, stacks);
        self.pass = pass.unwrap_or(self.pass);
    }

    /// Cuts the buttons, the hand and the own row off the bottom. A hand of every rank aims at `full_hand`.
    fn own_side(&mut self, sizes: Sizes, column: &mut Area, full_hand: f64, stacks: usize) {
        let moves = column.cut_bottom(moves_height(sizes)).columns(2, column.width, sizes.gap.max(8.0));
        self.bull = Some(moves[0]);
        self.play = Some(moves[1]);
        column.cut_bottom(sizes.gap);

        let across = stacks_in_a_row(sizes, *column);
        let width = (column.width / across as f64).min(58.0 * sizes.zoom);
        let share = full_hand / Rank::COUNT.div_ceil(across) as f64;
        let height = share.min(width * CARD_SHAPE + sizes.gap).max(sizes.target);
        let rows = stacks.div_ceil(across).max(1);
        self.stacks = column.cut_bottom(rows as f64 * height).balanced_rows(stacks, rows, width);
        let tallest = height - sizes.gap.max(6.0);
        self.stack_card_width = (width - 4.0 * sizes.zoom).min(tallest / SQUAT);
        self.stack_card_height = tallest.min(self.stack_card_width * CARD_SHAPE);

        self.own_row = column.cut_bottom(sizes.row());
        let beside_tray = column.width - tray_width(sizes) - sizes.gap;
        self.pass = { self.own_row }.cut_right(beside_tray.min(104.0 * sizes.text).max(NARROWEST_PASS));
    }
}

/// Of a full tray and the button that puts it back.
pub(super) fn tray_width(sizes: Sizes) -> f64 {
    (MAX_CARDS_A_PLAY + 1) as f64 * sizes.target
}

fn stacks_in_a_row(sizes: Sizes, column: Area) -> usize {
    // A column that was cut to hold whole targets may fall short of them by a rounding.
    ((column.width / sizes.target + 1e-9) as usize).clamp(1, MOST_IN_A_ROW)
}

fn moves_height(sizes: Sizes) -> f64 {
    (if sizes.is_tight() { sizes.target } else { 58.0 * sizes.zoom }).max(42.0 * sizes.text)
}
