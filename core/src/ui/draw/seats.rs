//! The players round the table.

use super::TablePainter;
use super::avatars::short_name;
use crate::rules::{Claim, MAX_CARDS_A_PLAY, PublicState, Seat, SeatView};
use crate::ui::SeatChip;

/// A hand this small can go in one play.
const LOW_HAND: u8 = MAX_CARDS_A_PLAY as u8;
const WIDEST_FAN: u8 = 6;
/// From this many seats on, names have less room.
const CROWD: usize = 7;

impl TablePainter<'_> {
    pub(super) fn seats(self, game: &SeatView) -> Vec<SeatChip> {
        let (open, claims) = (&game.open, self.player.shown_claims(self.painter.now));
        let first = game.seat.map_or(Seat::default(), |seat| seat.after(1, open.players()));
        (0..open.players())
            .map(|place| self.chip(open, first.after(place, open.players()), &claims))
            .collect()
    }

    /// In narrow letters.
    fn room_for_name(self) -> usize {
        let is_crowded = self.situation.roster.seats.len() >= CROWD;
        if self.situation.is_screen() {
            11
        } else if is_crowded {
            8
        } else {
            9
        }
    }

    fn chip(self, open: &PublicState, seat: Seat, claims: &[Claim]) -> SeatChip {
        let (words, roster, now) = (self.words, self.situation.roster, self.painter.now);
        let (member, reveal) = (&roster.seats[seat], self.player.reveal(now).map(|(reveal, _)| reveal));
        let count = self.player.shown_count(now, seat);
        let away = self.is_away(member);
        let on_turn = open.may_play(seat).is_ok() && reveal.is_none();
        let has_passed = open.passed.contains(seat);
        // The ids of the state as it is drawn, and as it is spoken.
        let (mark, state) = match () {
            () if has_passed => Some(("mark-passed", "tag-passed")),
            () if member.has_left() => Some(("tag-left", "tag-left")),
            () if member.stand_in.is_some() => Some(("mark-bot", "tag-stand-in")),
            () if away => Some(("tag-away", "tag-away")),
            () if open.skipped.contains(seat) && !open.is_last_call() => Some(("tag-skipped", "tag-skipped")),
            () => None,
        }
        .unzip();
        let open_claim = open.claim.or(reveal.map(|reveal| reveal.claim)).filter(|claim| claim.seat == seat);
        let last_claim = open_claim.or(claims.iter().copied().find(|claim| claim.seat == seat));
        let tag = mark.or(open.may_pass(seat).is_ok().then_some("mark-thinking")).map(|id| words.text(id));
        let name = self.narrator.about("seat-name", seat).text();
        let states = state.into_iter().chain(on_turn.then_some("tag-on-turn")).map(|id| words.text(id));
        let claimed = last_claim.map(|claim| words.say("tag-claimed").claim(claim).text());
        let spoken = [name.clone(), words.say("card-count").with("count", count).text()]
            .into_iter()
            .chain(states)
            .chain(claimed);
        let you = self.situation.is_me(member.id);
        let others =
            roster.seats.iter().filter(|other| other.id != member.id).map(|other| other.name.as_str());
        SeatChip {
            id: member.id.0,
            short_name: if you {
                name.clone()
            } else {
                words.name(&short_name(member.name.as_str(), self.room_for_name(), others))
            },
            name,
            cards: count.to_string(),
            fan: count.min(WIDEST_FAN).into(),
            spoken: spoken.collect::<Vec<_>>().join(", "),
            you,
            on_turn,
            speaking: open.claim.is_some_and(|claim| claim.seat == seat),
            low: count <= LOW_HAND,
            away,
            action: self.member_action(member),
            avatar: self.avatar_in_game(open, seat),
            tag,
        }
    }
}
