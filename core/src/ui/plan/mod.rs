//! Where everything on the table page lies, for both apps. It measures no text: words get a box.
//!
//! The top line, the seats, Bull and Play follow from the window and the number of seats alone. The own row,
//! Pass and the hunches also follow the number of rows in the hand, which picking a card never changes.

#![allow(missing_docs, reason = "a field has a comment only where its name does not say it all")]

mod area;
mod bands;
mod face_off;
mod own_row;
mod seats;
mod sizes;
mod stage;
#[cfg(test)]
mod tests;

pub use area::Area;
use bands::Bands;
use seats::Seating;
use sizes::Sizes;

use super::{StageKind, TablePage};
use crate::rules::Rank;

/// A window can have no size for a moment, and nothing can be drawn at a scale of zero.
const LEAST_FIT: f64 = 0.1;

/// The room that an app has for the table, inside the system's bars.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    /// The player's text size, where 1 is the system's usual one.
    pub text_scale: f64,
    /// The least width and height of anything that is tapped: 44 on iOS and 48 on Android.
    pub target: f64,
}

/// The table page, laid out. What has no area is not drawn.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TablePlan {
    /// The viewport, unless that is under 320 by 480 or 480 by 272.
    pub whole: Area,
    /// The face scales the whole by this, which is below 1 only in such a small viewport.
    pub fit: f64,
    /// Above 1 on a tablet. It multiplies strokes, corners and the stage's text.
    pub zoom: f64,
    /// Multiplies all text outside `stage`, in place of the system's scale. It includes `zoom`.
    pub text_scale: f64,
    pub story: Area,
    pub hide_hand: Option<Area>,
    pub menu: Area,
    pub cloth: ClothPlan,
    pub seat_style: SeatStyle,
    /// One for each seat but the player's own, in the page's order. A face-off is drawn in their place.
    pub seats: Vec<SeatPlan>,
    pub middle: MiddlePlan,
    pub face_off: Option<FaceOffPlan>,
    pub stage: StagePlan,
    pub tray: TrayPlan,
    pub own_row: OwnRowPlan,
    /// One target for each stack. They touch, so a tap between two cards still picks one.
    pub stacks: Vec<Area>,
    /// Of the card in the middle of a stack's target.
    pub stack_card_width: f64,
    /// In a low row it is less than a card's usual shape would give, so that the rank stays large.
    pub stack_card_height: f64,
    pub bull: Option<Area>,
    pub play: Option<Area>,
}

/// The cloth, with the rail just inside its edge.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ClothPlan {
    pub area: Area,
    pub top_radius: f64,
    pub bottom_radius: f64,
    pub rail: f64,
}

/// How the other players are seated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum SeatStyle {
    /// Round the cloth, clockwise from the left.
    Ring,
    /// In balanced rows above the cloth.
    Rows,
    /// In one row, too narrow for names or taps: a plate holds the count alone.
    Strip,
}

/// One seat. Its fan lies at the creature's lower right.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SeatPlan {
    pub area: Area,
    pub creature: Area,
    /// The most room for the name and the count.
    pub plate: Area,
    /// Where the plate is too narrow for both: the count lies here, in place of the fan.
    pub count: Option<Area>,
}

/// What lies between the seats and the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MiddlePlan {
    pub pile: Option<PilePlan>,
    /// The most room for the claim's bubble, with its tail.
    pub bubble: Option<Area>,
    /// Of each card in the bubble. Four fit.
    pub bubble_card_width: f64,
    /// The card that shows the due rank.
    pub due: Option<Area>,
}

/// The pile: `area` is the target, and holds the other two.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PilePlan {
    pub area: Area,
    /// A card that lies straight in the pile's middle.
    pub card: Area,
    /// The most room for the count, which may need two lines.
    pub label: Area,
}

/// A call. It takes the place of the cloth, the seats and the middle.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct FaceOffPlan {
    pub caller: SeatPlan,
    pub claimant: SeatPlan,
    pub cards: Vec<Area>,
    /// It lies over the cards' lower edge.
    pub stamp: Area,
}

/// The stage's words, and the buttons that are pinned below them.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct StagePlan {
    /// The headline, the countdown, the notes and the coach. They scroll if they must.
    pub words: Area,
    /// One for each of the stage's controls.
    pub controls: Vec<Area>,
    /// One for each of the page's claims.
    pub claims: Vec<Area>,
    pub skip: Option<Area>,
    /// One for each of the stage's hunches.
    pub hunches: Vec<Area>,
}

/// The picked cards: on the cloth on the player's turn if there is room, and otherwise in the own row.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TrayPlan {
    /// A target for each card, and on the player's turn for each outline.
    pub slots: Vec<Area>,
    pub card_width: f64,
    pub put_back: Option<Area>,
}

/// The row above the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct OwnRowPlan {
    /// Cards fly from and to its middle.
    pub area: Area,
    pub creature: Option<Area>,
    /// The hand's title and the coming ranks, or the tray's label.
    pub caption: Option<Area>,
    /// No other button is ever here.
    pub pass: Option<Area>,
}

/// All that the plan needs to know of a page.
#[derive(Clone, Copy, Debug)]
struct Counts {
    kind: StageKind,
    /// Seats other than the player's own.
    others: usize,
    watching: bool,
    coached: bool,
    stacks: usize,
    picked: usize,
    /// The cards of a claim that was called.
    revealed: usize,
    controls: usize,
    claims: usize,
    hunches: usize,
    has_skip: bool,
    has_pass: bool,
}

impl Counts {
    fn of(table: &TablePage) -> Self {
        Self {
            kind: table.stage.kind,
            others: table.seats.iter().filter(|seat| !seat.you).count(),
            watching: table.watching,
            coached: table.coach.is_some(),
            stacks: table.hand.stacks.len(),
            picked: table.tray.cards.len(),
            revealed: table.face_off.as_ref().map_or(0, |call| call.cards.len()),
            controls: table.stage.controls.len(),
            claims: table.claims.len(),
            hunches: table.stage.hunches.len(),
            has_skip: table.skip.is_some(),
            has_pass: table.pass.is_some(),
        }
    }
}

/// Lays out a table page. Nothing that it offers overlaps anything else, or is smaller than the target.
pub fn plan_table(viewport: Viewport, table: &TablePage) -> TablePlan {
    plan(viewport, Counts::of(table))
}

fn plan(viewport: Viewport, counts: Counts) -> TablePlan {
    let (sizes, seating) = seat_everyone(viewport, counts);
    let bands = Bands::new(sizes, counts.watching, counts.stacks);
    let cloth = seating.cloth(sizes, bands.table);
    let (face_off, floor) = if counts.kind == StageKind::Reveal {
        let (face_off, floor) = face_off::plan(sizes, counts, bands.table);
        (Some(face_off), floor)
    } else {
        (None, stage::plan(sizes, counts, &seating, cloth))
    };
    let (own_row, own_tray) = own_row::plan(sizes, counts, &bands, floor.tray.is_none());
    TablePlan {
        whole: sizes.whole,
        fit: (viewport.width / sizes.whole.width).min(viewport.height / sizes.whole.height).max(LEAST_FIT),
        zoom: sizes.zoom,
        text_scale: sizes.text,
        story: bands.story,
        hide_hand: bands.hide_hand,
        menu: bands.menu,
        cloth,
        seat_style: seating.style,
        seats: seating.seats,
        middle: floor.middle,
        face_off,
        stage: floor.stage,
        tray: floor.tray.unwrap_or(own_tray),
        own_row,
        stacks: bands.stacks,
        stack_card_width: bands.stack_card_width,
        stack_card_height: bands.stack_card_height,
        bull: bands.bull,
        play: bands.play,
    }
}

/// Takes the largest text that leaves the stage its room, and at that size a ring before rows.
/// It judges by a hand of every rank, so that the seats stay put as cards come and go.
fn seat_everyone(viewport: Viewport, counts: Counts) -> (Sizes, Seating) {
    let least_table = |sizes| Bands::new(sizes, counts.watching, Rank::COUNT);
    for sizes in Sizes::from_largest_text(viewport) {
        let bands = least_table(sizes);
        let seating = Seating::ring(sizes, counts, bands.table).or(Seating::rows(sizes, counts, bands.table));
        if let Some(seating) = seating.filter(|_| bands.fits) {
            return (sizes, seating);
        }
    }
    let sizes = Sizes::new(viewport, 1.0);
    (sizes, Seating::squeezed(sizes, counts, least_table(sizes).table))
}
