//! What the host says on a line, before it is encrypted. `page/line.js` reads it.
//!
//! Frames, directions and the end are lines of JSON in one compressed stream. Each of them, and each beat,
//! sends one envelope, with a piece of that stream. An envelope's size is settled without a look at the stream:
//! what is short is padded, and what does not fit waits for the next.

use std::io::{self, Write};

use deckhand_core::{Directions, Frame};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::limits::UNSENT_BYTES;
use crate::outline::{Outline, QUIET, SCENE};
use crate::patch;

/// Whether it is a beat; how many actions were taken since the last; and the piece's length, in two bytes.
pub(crate) const HEADER: usize = 4;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ToPage {
    Frame {
        patch: Value,
    },
    Directions {
        patch: Value,
    },
    /// The last frame says why. The page stops reconnecting.
    End,
}

pub(crate) struct Envelopes {
    /// It writes to what has yet to be sent.
    stream: DeflateEncoder<Vec<u8>>,
    frame: Value,
    directions: Value,
    outline: Option<Outline>,
    taken: u8,
}

impl Envelopes {
    pub fn new() -> Self {
        let stream = DeflateEncoder::new(Vec::new(), Compression::default());
        Self { stream, frame: Value::Null, directions: Value::Null, outline: None, taken: 0 }
    }

    /// The next envelope tells the page.
    pub fn note_action_taken(&mut self) {
        self.taken = self.taken.saturating_add(1);
    }

    pub fn frame(&mut self, frame: &Frame) -> io::Result<Vec<u8>> {
        let outline = Outline::of(&frame.screen);
        let room = outline.room_after(self.outline.as_ref());
        self.outline = Some(outline);

        let frame = serde_json::to_value(frame)?;
        self.write(&ToPage::Frame { patch: patch::between(&self.frame, &frame) })?;
        self.frame = frame;
        Ok(self.fill(room, false))
    }

    /// Their length depends on names and addresses, and on no card. Even keys in base64 shrink to three quarters.
    pub fn directions(&mut self, directions: &Directions) -> io::Result<Vec<u8>> {
        let directions = serde_json::to_value(directions)?;
        let patch = patch::between(&self.directions, &directions);
        let room = (patch.to_string().len() * 3 / 4 + QUIET / 2).next_multiple_of(QUIET);
        self.write(&ToPage::Directions { patch })?;
        self.directions = directions;
        Ok(self.fill(room, false))
    }

    pub fn beat(&mut self) -> Vec<u8> {
        self.fill(QUIET, true)
    }

    pub fn end(&mut self) -> io::Result<Vec<Vec<u8>>> {
        self.write(&ToPage::End)?;
        let count = self.stream.get_ref().len().div_ceil(SCENE);
        Ok((0..count).map(|_| self.fill(SCENE, false)).collect())
    }

    fn write(&mut self, message: &ToPage) -> io::Result<()> {
        if self.stream.get_ref().len() > UNSENT_BYTES {
            return Err(io::Error::other("the page has fallen too far behind"));
        }
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.stream.write_all(&line)?;
        self.stream.flush()
    }

    fn fill(&mut self, room: usize, is_beat: bool) -> Vec<u8> {
        let unsent = self.stream.get_mut();
        let length = unsent.len().min(room);
        let mut envelope = vec![is_beat.into(), std::mem::take(&mut self.taken)];
        envelope.extend((length as u16).to_be_bytes());
        envelope.extend(unsent.drain(..length));
        envelope.resize(HEADER + room, 0);
        envelope
    }
}

#[cfg(test)]
mod tests {
    use deckhand_core::{FaceKind, Page, Screen, Standing, Stop, Wants, sample_screens};
    use serde_json::json;

    use super::*;
    use crate::noise;
    use crate::page_end::{Reader, to_text};

    fn frame(screen: Screen) -> Frame {
        Frame { screen, cues: Vec::new(), wants: Wants::default(), choices: Vec::new() }
    }

    fn told(frame: &Frame) -> Value {
        json!({"type": "frame", "frame": frame})
    }

    #[test]
    fn every_sample_screen_fits_the_first_envelope_of_a_line() {
        for sample in
            ["en", "de", "es", "fr"].into_iter().flat_map(|tag| sample_screens(FaceKind::Browser, tag))
        {
            let frame = frame(sample.screen);
            let said = Reader::new().read(&Envelopes::new().frame(&frame).unwrap());
            assert!(said == [told(&frame)], "{} in {}", sample.name, frame.screen.language);
        }
    }

    /// A turn, whose hand and tray hold `bytes` of text that hardly compresses.
    fn turn_with_secret(bytes: u64) -> Frame {
        let sample = sample_screens(FaceKind::Browser, "en").into_iter().find(|one| one.name == "your-turn");
        let mut screen = sample.unwrap().screen;
        let Page::Playing { table } = &mut screen.page else { panic!() };
        let noise = (0..bytes / 16).map(|number| format!("{:x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        table.hand.stacks[0].spoken = noise.collect();
        table.hand.stacks.truncate(1 + bytes as usize);
        table.tray.cards[0].face.rank = bytes.to_string();
        frame(screen)
    }

    #[test]
    fn whatever_the_cards_take_the_envelopes_are_the_same_and_the_rest_follows_with_the_beats() {
        let sizes = |bytes| {
            let (mut envelopes, mut reader) = (Envelopes::new(), Reader::new());
            let frames = [turn_with_secret(0), turn_with_secret(bytes)];
            let mut sent = Vec::from(frames.each_ref().map(|frame| envelopes.frame(frame).unwrap()));
            sent.extend((0..20).map(|_| envelopes.beat()));
            let said = sent.iter().flat_map(|envelope| reader.read(envelope));
            assert!(said.filter(|message| message["type"] == "frame").eq(frames.iter().map(told)));
            Vec::from_iter(sent.iter().map(Vec::len))
        };
        assert_eq!(sizes(0), sizes(50));
        assert_eq!(sizes(0), sizes(4000));
    }

    #[test]
    fn the_directions_of_a_table_of_any_size_fit_their_envelope() {
        let random = |seed: u8, bytes: u8| {
            to_text(&Vec::from_iter((0..bytes).flat_map(|at| noise::public_key([seed ^ (at << 5); 32]))))
        };
        for apps in 1..=20 {
            let stop = |app: u8| Stop {
                key: random(app, 1),
                addresses: vec![format!("10.0.0.{app}:5{app}71")],
                offer: None,
            };
            let directions = Directions {
                table: u64::MAX.to_string(),
                standing: Standing::Hosts,
                stops: (0..apps).map(stop).collect(),
                watchword: None,
                keys: random(31, apps.min(8)),
                may_move: false,
            };
            let said = Reader::new().read(&Envelopes::new().directions(&directions).unwrap());
            assert_eq!(said, [json!({"type": "directions", "directions": directions})]);
        }
    }

    #[test]
    fn what_waits_is_bounded() {
        let mut envelopes = Envelopes::new();
        let frames = [turn_with_secret(0), turn_with_secret(80_000)];
        assert!(frames.iter().cycle().take(20).any(|frame| envelopes.frame(frame).is_err()));
    }
}
