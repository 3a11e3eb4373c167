use minicbor::{Decode, Decoder, Encode, decode};
use unicode_segmentation::UnicodeSegmentation;

use crate::limits::{NAME_BYTES, NAME_CHARACTERS};

/// Room for the longest emoji, but not for a tower of accents.
const CHARACTER_BYTES: usize = 40;

/// A player's name: visible, short, and unable to steer a terminal or reorder the text round it.
#[derive(Clone, Debug, PartialEq, Eq, Encode)]
#[cbor(transparent)]
pub(crate) struct Name(String);

fn steers_text(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{206F}' | '\u{E000}'..='\u{F8FF}' | '\u{FEFF}' | '\u{FFF9}'..='\u{FFFB}')
}

fn leaves_no_mark(c: char) -> bool {
    matches!(c, ' ' | '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{180B}'..='\u{180F}' | '\u{200C}' | '\u{200D}')
        || matches!(c, '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{E0000}'..='\u{E0FFF}')
}

fn cut(text: &str, characters: usize, bytes: usize) -> String {
    let mut kept = String::new();
    for character in text.graphemes(true).take(characters) {
        let first_char = character.chars().next().map_or(0, char::len_utf8);
        let character = if character.len() > CHARACTER_BYTES { &character[..first_char] } else { character };
        if kept.len() + character.len() > bytes {
            break;
        }
        kept.push_str(character);
    }
    kept.trim_end().to_owned()
}

impl Name {
    /// `None` if nothing visible is left.
    pub fn clean(typed: &str) -> Option<Self> {
        let tame: String = typed.chars().filter(|&c| c.is_whitespace() || !steers_text(c)).collect();
        let tidy = |text: &str| {
            cut(&text.split_whitespace().collect::<Vec<_>>().join(" "), NAME_CHARACTERS, NAME_BYTES)
        };
        // Felling a tower of accents can bring two spaces or two halves of a character together.
        let mut name = tidy(&tame);
        while let Some(shorter) = Some(tidy(&name)).filter(|again| again.len() < name.len()) {
            name = shorter;
        }
        name.chars().any(|c| !leaves_no_mark(c)).then_some(Self(name))
    }

    /// For names of our own.
    pub fn fixed(name: &'static str) -> Self {
        Self(name.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whatever the letter case, the way that accents were typed, or the script of a letter.
    pub fn looks_like(&self, other: &Self) -> bool {
        let shape =
            |text: &str| unicode_security::skeleton(&text.replace(leaves_no_mark, "")).collect::<String>();
        // A capital and its small letter can each look like another script's, and not like the same one.
        shape(&self.0) == shape(&other.0) || shape(&self.0.to_lowercase()) == shape(&other.0.to_lowercase())
    }

    /// Whether both could have been typed alike, and told apart by a number: "Sam", "Sam 2" and "Sam 3".
    pub fn is_namesake_of(&self, other: &Self) -> bool {
        let unnumbered = |name: &Self| {
            let (stem, number) = name.0.rsplit_once(' ')?;
            number.parse::<u8>().ok().map(|_| Self(stem.to_owned()))
        };
        self.looks_like(other)
            || self.is_numbered(other)
            || other.is_numbered(self)
            || unnumbered(other).is_some_and(|stem| self.is_numbered(&stem))
    }

    /// Whether this is `other` with a number after it.
    fn is_numbered(&self, other: &Self) -> bool {
        let number = self.0.rsplit_once(' ').and_then(|(_, number)| number.parse::<u8>().ok());
        number.is_some_and(|number| self.looks_like(&other.numbered(number.into())))
    }

    /// "Sam 2"
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        let name = cut(&self.0, NAME_CHARACTERS - suffix.len(), NAME_BYTES - suffix.len()) + &suffix;
        Self(name.trim_start().to_owned())
    }
}

impl<C> Decode<'_, C> for Name {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        Self::clean(decoder.str()?).ok_or_else(|| decode::Error::message("a blank name"))
    }
}
