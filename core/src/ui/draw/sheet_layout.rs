//! How much room a sheet needs, and where the focus starts in a sheet or a prompt.

use crate::ui::{Control, Invitation, Passage, Prompt, Sheet, SheetId, Tone};

/// What half of a phone's screen holds, with one paragraph above them.
const MOST_BRIEF_CONTROLS: usize = 5;
const INLINE_A_ROW: usize = 3;

impl Sheet {
    pub(super) fn new(
        kind: SheetId,
        id: &str,
        title: String,
        invitation: Option<Invitation>,
        passages: Vec<Passage>,
        dismiss: Control,
    ) -> Self {
        let controls: usize = passages
            .iter()
            .map(|passage| {
                if passage.inline {
                    passage.controls.len().div_ceil(INLINE_A_ROW)
                } else {
                    passage.controls.len() + passage.lines.len()
                }
            })
            .sum();
        let paragraphs: usize = passages.iter().map(|passage| passage.paragraphs.len()).sum();
        Self {
            brief: invitation.is_none()
                && (1..=MOST_BRIEF_CONTROLS).contains(&controls)
                && paragraphs <= 1
                && !matches!(kind, SheetId::Story | SheetId::Replay),
            prose: kind == SheetId::Replay || passages.iter().any(|passage| passage.paragraphs.len() > 1),
            takes_tips: kind == SheetId::Menu,
            id: id.to_owned(),
            title,
            invitation,
            passages,
            dismiss,
            footer: Vec::new(),
        }
    }
}

pub(super) fn first_focus(sheet: Option<&Sheet>, prompt: Option<&Prompt>) -> Option<String> {
    let control = match prompt.map(|prompt| prompt.controls.as_slice()) {
        Some([only]) => Some(only),
        Some(_) => None,
        None => safest_choice(sheet?),
    };
    control.map(|control| control.id.clone())
}

/// The chosen one of a set of choices, or else the first control that can be undone.
fn safest_choice(sheet: &Sheet) -> Option<&Control> {
    let controls = || sheet.passages.iter().flat_map(|passage| &passage.controls);
    if let Some(main) = sheet.footer.last() {
        Some(main)
    } else if controls().all(|control| control.chosen.is_some()) {
        controls().find(|control| control.chosen == Some(true))
    } else {
        controls().find(|control| control.tone != Tone::Danger)
    }
}
