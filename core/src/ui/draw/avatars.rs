//! What players look like, and the choice of a creature.

use unicode_segmentation::UnicodeSegmentation;

use super::{Painter, TablePainter};
use crate::art::{Art, CreatureFace};
use crate::rules::{PublicState, Seat};
use crate::seat::Beat;
use crate::ui::{Action, Avatar, Control, Passage, SheetId};
use crate::wire::{Creature, Member, Request};

pub(super) fn avatar(creature: Creature, face: CreatureFace) -> Avatar {
    Avatar { art: Art::of(creature, face), crowned: false }
}

fn width(letter: &str) -> usize {
    if letter.chars().any(|c| c >= '\u{1100}' && !('\u{1E00}'..'\u{2000}').contains(&c)) { 2 } else { 1 }
}

fn fitting<'a>(letters: &[&'a str], room: usize) -> Vec<&'a str> {
    let fits = |count: &usize| letters[..*count].iter().map(|letter| width(letter)).sum::<usize>() <= room;
    letters[..(0..=letters.len()).take_while(fits).last().unwrap_or_default()].to_vec()
}

/// Cuts a name to `room` narrow letters. It keeps its beginning. If another name begins alike, it also keeps the part where they differ.
pub(super) fn short_name<'a>(name: &str, room: usize, others: impl Iterator<Item = &'a str>) -> String {
    let letters: Vec<&str> = name.graphemes(true).collect();
    let head = fitting(&letters, room - 1);
    if fitting(&letters, room).len() == letters.len() {
        return name.to_owned();
    }
    let shared = |other: &str| {
        other.graphemes(true).zip(&letters).take_while(|(theirs, ours)| theirs == *ours).count()
    };
    let differences: Vec<usize> = others.map(shared).filter(|&at| at >= head.len()).collect();
    let Some(&first) = differences.iter().min() else { return head.concat().trim_end().to_owned() + "…" };
    let (stem, from) = (fitting(&letters, 3).concat(), first.min(letters.len() - 3));
    let mut tail = fitting(&letters[from..], room - 4);
    // Three names can part in two places.
    let later = differences.iter().filter(|&&at| at >= from + tail.len()).max();
    if let (Some(&at), Some(last)) = (later, tail.last_mut()) {
        *last = letters[at.min(letters.len() - 1)];
    }
    format!("{stem}…{}", tail.concat())
}

impl TablePainter<'_> {
    pub(super) fn avatar_with(self, member: &Member, face: CreatureFace) -> Avatar {
        let crowned = self.situation.roster.leader().is_some_and(|leader| leader.id == member.id);
        Avatar { crowned, ..avatar(member.creature, face) }
    }

    /// With no part in what is happening.
    pub(super) fn avatar(self, member: &Member) -> Avatar {
        self.avatar_with(member, if self.is_away(member) { CreatureFace::Asleep } else { CreatureFace::Calm })
    }

    pub(super) fn avatar_at(self, seat: Seat) -> Avatar {
        self.avatar(&self.situation.roster.seats[seat])
    }

    /// As the latest claim or call leaves this seat.
    pub(super) fn avatar_in_game(self, open: &PublicState, seat: Seat) -> Avatar {
        let member = &self.situation.roster.seats[seat];
        let beat = self.player.reveal(self.painter.now).map(|(_, beat)| beat);
        let sleeps = self.is_away(member) && !member.is_played_by_bot() && beat.is_none();
        match face_in_game(open, beat, seat) {
            Some(face) if !sleeps => self.avatar_with(member, face),
            _ => self.avatar(member),
        }
    }

    /// Without a link, only the host is known to be gone.
    pub(super) fn is_away(self, member: &Member) -> bool {
        if self.player.is_online() {
            !member.is_here()
        } else {
            member.id == self.painter.device.overview.takeover.host_of(self.situation.roster)
        }
    }
}

/// It is given only what the whole room knows, and reads a reveal's cards only once they have all turned.
fn face_in_game(open: &PublicState, beat: Option<Beat>, seat: Seat) -> Option<CreatureFace> {
    if let Some(claim) = open.claim {
        return (claim.seat == seat).then_some(CreatureFace::Shifty);
    }
    let reveal = open.reveal.filter(|reveal| seat == reveal.caller || seat == reveal.claim.seat)?;
    Some(match beat {
        Some(Beat::Flipped(_)) if seat == reveal.caller => CreatureFace::Shouting,
        Some(Beat::Flipped(_)) => CreatureFace::Shifty,
        _ if seat == reveal.taker() => CreatureFace::Caught,
        _ => CreatureFace::Smug,
    })
}

impl Painter<'_> {
    fn may_wear(self, creature: Creature) -> bool {
        match self.player {
            Some(player) => {
                self.presenter.learner().is_none() && player.may_ask(&Request::Creature(creature))
            }
            None => self.device.visitor().is_none_or(|visitor| !visitor.taken_creatures.contains(&creature)),
        }
    }

    fn worn(self) -> Option<Creature> {
        self.player
            .and_then(|player| player.situation().me())
            .map(|me| me.creature)
            .or(self.presenter.creature)
    }

    pub(super) fn creature_button(self) -> Option<Control> {
        let button = Control {
            avatar: self.worn().map(|worn| avatar(worn, CreatureFace::Calm)),
            ..self.opener("creature", "creature", SheetId::Creature)
        };
        Creature::all().any(|creature| self.may_wear(creature)).then_some(button)
    }

    pub(super) fn creatures(self) -> Option<Passage> {
        let choice = |creature: Creature| {
            let name = self.words.say("creature-name").with("creature", creature.name()).text();
            let choice = Control::new(
                format!("creature-{}", creature.name()),
                name,
                Action::SetCreature { creature: creature.number() },
            )
            .avatar(avatar(creature, CreatureFace::Calm))
            .chosen(self.worn() == Some(creature));
            if self.may_wear(creature) {
                choice
            } else {
                choice.enabled(false).detail(self.words.text("creature-taken"))
            }
        };
        self.creature_button().map(|_| Passage::inline(None, Creature::all().map(choice)))
    }
}
