//! The other players' seats, and the cloth that they sit round or above.

use super::sizes::Sizes;
use super::{Area, ClothPlan, Counts, SeatPlan, SeatStyle};

/// The least height of the pile and what lies beside it.
pub(super) const LOWEST_MIDDLE: f64 = 64.0;

pub(super) struct Seating {
    pub style: SeatStyle,
    pub seats: Vec<SeatPlan>,
    /// The room inside a ring, down to its lowest seat. Rows leave none.
    pub inside: Area,
}

impl SeatPlan {
    /// A creature above a plate, as large as `area` lets it be.
    pub(super) fn filling(area: Area, plate: f64) -> Self {
        let mut above = area;
        let plate = above.cut_bottom(plate);
        let side = above.width.min(above.height);
        Self { area, creature: above.cut_bottom(side).narrowed(side), plate, count: None }
    }

    /// A seat in a row. A narrow one keeps its whole plate for the name.
    fn in_row(sizes: Sizes, area: Area) -> Self {
        let seat = Self::filling(area, sizes.plate());
        if area.width >= 76.0 * sizes.text {
            return seat;
        }
        let (side, count) = (seat.creature.width, 22.0 * sizes.text);
        let mut pair = Area { x: area.x, width: area.width, ..seat.creature }.narrowed(0.85 * side + count);
        let creature = Area { x: pair.x, ..seat.creature };
        Self { creature, count: Some(pair.cut_right(count).cut_bottom(sizes.plate())), ..seat }
    }
}

/// The stage's words and one row of buttons.
fn lowest_stage(sizes: Sizes, counts: Counts) -> f64 {
    sizes.words(counts.coached) + sizes.row() + 2.0 * sizes.gap + 6.0 * sizes.zoom
}

impl Seating {
    /// The ring with the largest creatures, and then the fewest across its top, that leaves the stage its room.
    pub fn ring(sizes: Sizes, counts: Counts, table: Area) -> Option<Self> {
        let two_rows = 2.0 * sizes.target + 3.0 * sizes.gap + 38.0 * sizes.zoom;
        let room = Area { height: table.height - lowest_stage(sizes, counts).max(two_rows), ..table };
        let others = counts.others;
        let arcs = || {
            (others.min(3 - usize::from(others == 4))..=others).filter(|arc| (others - arc).is_multiple_of(2))
        };
        let mut rings =
            [68.0, 60.0, 52.0, 44.0].into_iter().flat_map(|size| arcs().map(move |arc| (size, arc)));
        rings.find_map(|(size, arc)| Self::ring_of(sizes, room, size * sizes.zoom, arc, (others - arc) / 2))
    }

    /// `arc` seats across the top, and `side` more down each side.
    fn ring_of(sizes: Sizes, room: Area, creature: f64, arc: usize, side: usize) -> Option<Self> {
        let share = room.width / arc as f64;
        let (width, height) = (share.min(84.0 * sizes.text), creature + sizes.plate());
        let drop = if arc > 2 { 0.4 * creature } else { 0.0 };
        let arc_bottom = room.y + drop + height;
        let inside_width = room.width - if side > 0 { 2.0 * width } else { 48.0 * sizes.zoom };
        let below_arc = room.bottom() - arc_bottom;
        let is_roomy = room.width >= 280.0 * sizes.zoom
            && width >= (68.0 * sizes.text).max(creature)
            && inside_width >= 150.0 * sizes.zoom
            && below_arc >= (side as f64 * height).max(1.25 * LOWEST_MIDDLE * sizes.zoom);
        if !is_roomy {
            return None;
        }
        let across = (0..arc).map(|place| {
            let from_middle = (2 * place + 1) as f64 / arc as f64 - 1.0;
            let outermost = (1.0 - 1.0 / arc as f64).max(0.5);
            let y = room.y + drop * (from_middle / outermost).powi(2);
            Area { x: room.x + place as f64 * share, y, width: share, height }.narrowed(width)
        });
        // The side seats spread out, but leave a second row of buttons its room where they can.
        let spare = below_arc - side as f64 * height - sizes.row() - sizes.gap;
        let step = height + (spare / side.max(1) as f64).clamp(0.0, 0.5 * height);
        let down =
            |x, level: usize| Area { x, y: arc_bottom + (level + 1) as f64 * step - height, width, height };
        let left = (0..side).rev().map(|level| down(room.x, level));
        let right = (0..side).map(|level| down(room.right() - width, level));
        let seats = left.chain(across).chain(right).map(|area| SeatPlan::filling(area, sizes.plate()));
        let inside = Area { y: arc_bottom, height: side as f64 * step, ..room }.narrowed(inside_width);
        Some(Self { style: SeatStyle::Ring, seats: seats.collect(), inside })
    }

    pub fn rows(sizes: Sizes, counts: Counts, table: Area) -> Option<Self> {
        let room = table.height - lowest_stage(sizes, counts) - LOWEST_MIDDLE * sizes.zoom;
        let rows = row_count(counts, table, 60.0 * sizes.text);
        let height = (room / rows as f64).min(56.0 * sizes.zoom + sizes.plate());
        (height >= 32.0 * sizes.zoom + sizes.plate())
            .then(|| Self::in_rows(sizes, counts, table, rows, height))
    }

    /// The last resort: the lowest rows that leave a headline and two rows of buttons, or else a strip.
    pub fn squeezed(sizes: Sizes, counts: Counts, table: Area) -> Self {
        let rows = row_count(counts, table, sizes.target);
        let has_room = table.height - rows as f64 * sizes.target >= 3.5 * sizes.row();
        if rows == 1 || has_room {
            return Self::in_rows(sizes, counts, table, rows, sizes.target);
        }
        let row = Self::in_rows(sizes, counts, table, 1, sizes.target);
        let seats = row.seats.iter().map(|seat| SeatPlan::filling(seat.area, sizes.plate()));
        Self { style: SeatStyle::Strip, seats: seats.collect(), ..row }
    }

    fn in_rows(sizes: Sizes, counts: Counts, mut table: Area, rows: usize, height: f64) -> Self {
        let cells = table.cut_top(rows as f64 * height).balanced_rows(counts.others, rows, 96.0 * sizes.text);
        let seats = cells.into_iter().map(|area| SeatPlan::in_row(sizes, area));
        Self { style: SeatStyle::Rows, seats: seats.collect(), inside: Area { height: 0.0, ..table } }
    }

    pub fn cloth(&self, sizes: Sizes, mut table: Area) -> ClothPlan {
        let zoom = sizes.zoom;
        if self.style == SeatStyle::Ring {
            table.cut_top(30.0 * zoom);
            let area = table.narrowed(table.width - 32.0 * zoom);
            let top_radius = (area.width * 0.38).min(area.height / 2.0);
            return ClothPlan { area, top_radius, bottom_radius: 40.0 * zoom, rail: 8.0 * zoom };
        }
        table.cut_top(self.inside.y - table.y + sizes.gap / 2.0);
        let radius = 3.0 * sizes.gap;
        ClothPlan { area: table, top_radius: radius, bottom_radius: radius, rail: 0.75 * sizes.gap }
    }
}

fn row_count(counts: Counts, table: Area, narrowest: f64) -> usize {
    counts.others.div_ceil(((table.width / narrowest) as usize).max(1)).max(1)
}
