use std::collections::BTreeSet;

use super::*;
use crate::FaceKind::{Android, Browser, Ios, Terminal};
use crate::words::LANGUAGES;

fn names(samples: &[Sample]) -> Vec<&str> {
    samples.iter().map(|sample| sample.name.as_str()).collect()
}

/// A message that is missing or lacks an argument fails while it is drawn.
#[test]
fn each_face_has_the_same_distinct_samples_in_every_language() {
    for face in [Android, Ios, Terminal, Browser] {
        let english = sample_screens(face, "en");
        assert_eq!(BTreeSet::from_iter(names(&english)).len(), english.len(), "{face:?}");
        for tag in LANGUAGES[1..].iter().map(|language| language.tag).chain(["ar-XB"]) {
            let samples = sample_screens(face, tag);
            assert_eq!(names(&samples), names(&english));
            assert!(samples.iter().all(|sample| sample.screen.language == tag));
        }
    }
}

#[test]
fn the_samples_show_every_page_and_stage() {
    let (mut pages, mut stages) = (BTreeSet::new(), BTreeSet::new());
    for sample in sample_screens(Android, "en") {
        let page = serde_json::to_value(sample.screen.page).unwrap();
        pages.extend(page["type"].as_str().map(str::to_owned));
        stages.extend(page["table"]["stage"]["kind"].as_str().map(str::to_owned));
    }
    assert_eq!(Vec::from_iter(pages), ["alone", "home", "join", "lobby", "outcome", "playing", "shown_lie"]);
    assert_eq!(Vec::from_iter(stages), ["claim", "last_call", "offline", "reveal", "waiting", "your_turn"]);
}
