//! Saves and settings hold rosters, views and closures. Each field of those, as a release wrote it, still reads.

use minicbor::Decode;

use super::samples::{house_roster, house_view, rosters, story, view};
use super::*;
use crate::rules::{RuleSet, Story};

/// One `[kind, [fields…]]` a line, in hex.
const FORMAT_1: &str = include_str!("../../../fixtures/v1/vocabulary.txt");
const FORMAT_2: &str = include_str!("../../../fixtures/v2/vocabulary.txt");
/// Likewise, after the number of the device that heard it.
const EVENING: &str = include_str!("../../../fixtures/v1/conversation.txt");
const ROSTER: u8 = 5;
const VIEW: u8 = 6;
const CLOSURE: u8 = 17;
const STORY: u8 = 21;

fn fields<Fields: for<'b> Decode<'b, ()>>(lines: &str, kind: u8) -> Vec<Fields> {
    let lines = lines.lines().map(from_hex).filter(|bytes| bytes[1] == kind);
    lines.map(|bytes| minicbor::decode::<(u8, Fields)>(&bytes).unwrap().1).collect()
}

fn values<T: for<'b> Decode<'b, ()>>(lines: &str, kind: u8) -> Vec<T> {
    fields::<(T,)>(lines, kind).into_iter().map(|(value,)| value).collect()
}

#[test]
fn every_field_of_format_1_reads() {
    assert_eq!(values::<Roster>(FORMAT_1, ROSTER), rosters());
    assert_eq!(values::<TableView>(FORMAT_1, VIEW), [PauseKind::TimeToCall, PauseKind::Reveal].map(view));
}

#[test]
fn every_field_of_format_2_reads() {
    assert_eq!(values::<Roster>(FORMAT_2, ROSTER), [house_roster(RuleSet::Rounds, News::Reunited)]);
    assert_eq!(values::<TableView>(FORMAT_2, VIEW), [house_view()]);
    assert_eq!(fields::<(u32, Story)>(FORMAT_2, STORY), [(3, story())]);
    let info = house_roster(RuleSet::Neighbours, News::Left(MemberId(2))).host_info().unwrap();
    assert_eq!(values::<Closure>(FORMAT_2, CLOSURE), [Closure::new(info, Vec::new(), &device(0))]);
}

#[test]
fn each_roster_and_view_of_a_released_evening_is_sound() {
    let lines: String = EVENING.lines().map(|line| line[2..].to_owned() + "\n").collect();
    let (rosters, views) = (values::<Roster>(&lines, ROSTER), values::<TableView>(&lines, VIEW));
    assert!(!rosters.is_empty() && rosters.iter().all(Roster::is_sound));
    let fits_a_roster = |view| rosters.iter().any(|roster| Situation { roster, view }.is_sound());
    assert!(!views.is_empty() && views.iter().all(fits_a_roster));
}
