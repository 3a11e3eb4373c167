//! The palette, at the depth of colour that the terminal has.

use std::env;

use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Theme {
    TrueColour,
    Indexed,
    /// `NO_COLOR`: outlines, bold and reverse video say everything.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Felt,
    Panel,
    Edge,
    Text,
    Dim,
    Faded,
    Card,
    CardEdge,
    Black,
    Red,
    Gold,
    GoldOff,
    Bull,
    BullOff,
    Alarm,
    Back,
    BackPattern,
    True,
    Cloth,
    ClothCalled,
    ClothCaught,
    ClothTrue,
    Wood,
    Right,
    Gloat,
    Wave,
}

impl Ink {
    /// Red, green and blue, and what stands for them among a terminal's 256 colours.
    fn values(self) -> (u32, u8) {
        match self {
            Self::Felt => (0x0b2530, 233),
            Self::Panel => (0x143c47, 236),
            Self::Edge => (0x2f6679, 23),
            Self::Text => (0xfff8e8, 230),
            Self::Dim => (0xb4d0d5, 152),
            Self::Faded => (0x86a6ad, 245),
            Self::Card => (0xfffaf0, 231),
            Self::CardEdge => (0xa39d8c, 247),
            Self::Black => (0x16262b, 16),
            Self::Red => (0xc32a22, 124),
            Self::Gold => (0xffc845, 221),
            Self::GoldOff => (0x3c4634, 58),
            Self::Bull => (0xd9382a, 160),
            Self::BullOff => (0x3f2a2f, 52),
            Self::Alarm => (0xff9d8f, 217),
            Self::Back => (0x1c4166, 24),
            Self::BackPattern => (0x2f6496, 25),
            Self::True => (0x2a6fb0, 26),
            Self::Cloth => (0x12493f, 22),
            Self::ClothCalled => (0x4d3f14, 58),
            Self::ClothCaught => (0x5c1815, 52),
            Self::ClothTrue => (0x153a63, 17),
            Self::Wood => (0x94592b, 94),
            Self::Right => (0x7fe0ad, 121),
            Self::Gloat => (0x3d2b6e, 54),
            Self::Wave => (0x1a6d86, 24),
        }
    }
}

impl Theme {
    pub fn of_this_terminal() -> Self {
        let set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
        if set("NO_COLOR") {
            Self::Plain
        } else if set("WT_SESSION") || matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit")) {
            Self::TrueColour
        } else {
            Self::Indexed
        }
    }

    pub fn is_plain(self) -> bool {
        self == Self::Plain
    }

    pub fn colour(self, ink: Ink) -> Color {
        match self {
            Self::TrueColour => Color::from_u32(ink.values().0),
            Self::Indexed => Color::Indexed(ink.values().1),
            Self::Plain => Color::Reset,
        }
    }

    /// For a picture's pixel.
    pub fn nearest(self, rgb: [u8; 3]) -> Color {
        // The steps of the 256 colours' cube are 0, 95, 135, 175, 215 and 255.
        let step = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
        match self {
            Self::TrueColour => Color::Rgb(rgb[0], rgb[1], rgb[2]),
            Self::Indexed => Color::Indexed(16 + 36 * step(rgb[0]) + 6 * step(rgb[1]) + step(rgb[2])),
            Self::Plain => Color::Reset,
        }
    }

    /// Text in this ink, on whatever is behind it.
    pub fn style(self, ink: Ink) -> Style {
        let style = Style::new().fg(self.colour(ink));
        if self.is_plain() && matches!(ink, Ink::Faded | Ink::Edge) { style.dim() } else { style }
    }

    pub fn strong(self, ink: Ink) -> Style {
        self.style(ink).bold()
    }

    /// Text on a patch of colour that must stand out even where there is no colour.
    pub fn patch(self, ink: Ink, ground: Ink) -> Style {
        let style = self.style(ink).bg(self.colour(ground));
        if self.is_plain() { style.reversed() } else { style }
    }
}
