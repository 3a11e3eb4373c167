//! The scores of a table: wins, a match and a series.

use super::{Deeds, Member, MemberId, Roster};
use crate::rules::{PublicState, Seat};

/// A point for each player with more cards, and one more for the win.
fn series_points(open: &PublicState, seat: Seat) -> u16 {
    let behind = open.seats().filter(|&other| open.cards_left(other) > open.cards_left(seat)).count();
    behind as u16 + u16::from(open.winner == Some(seat))
}

impl Roster {
    /// What the scoreboard goes by.
    pub fn score(&self, member: &Member) -> u32 {
        if self.options.series_games > 0 {
            member.series_points.into()
        } else if self.options.match_wins > 0 {
            member.points.into()
        } else {
            member.wins
        }
    }

    /// The higher is ahead. In a series, a tie goes to wins.
    pub fn standing(&self, member: &Member) -> (u32, u8) {
        (self.score(member), member.points)
    }

    /// Nobody, if the best standing is shared.
    pub fn leader(&self) -> Option<&Member> {
        let best = self.members().map(|member| self.standing(member)).max().filter(|best| best.0 > 0)?;
        let mut leaders = self.members().filter(|member| self.standing(member) == best);
        leaders.next().filter(|_| leaders.next().is_none())
    }

    pub fn match_winner(&self) -> Option<&Member> {
        self.everyone().find(|member| self.options.match_wins > 0 && member.points >= self.options.match_wins)
    }

    /// The match has been won, or the series has had all its games.
    pub fn is_contest_over(&self) -> bool {
        self.match_winner().is_some() || (1..=self.series_played).contains(&self.options.series_games)
    }

    /// Those who share the first place of a match or a series that is over.
    pub fn contest_winners(&self) -> impl Iterator<Item = &Member> {
        let best =
            self.everyone().map(|member| self.standing(member)).max().filter(|_| self.is_contest_over());
        self.everyone().filter(move |member| Some(self.standing(member)) == best)
    }

    pub fn begin_contest(&mut self) {
        self.series_played = 0;
        let former = self.former.iter_mut().map(|former| &mut former.member);
        for member in self.seats.iter_mut().chain(&mut self.watchers).chain(former) {
            member.points = 0;
            member.series_points = 0;
            member.deeds = Deeds::default();
        }
    }

    /// The scores of one person who has had two places here. They cannot take a match that way.
    pub fn merge_scores(&mut self, place: MemberId, other: &Member) {
        let short_of_match = self.options.match_wins.checked_sub(1).unwrap_or(u8::MAX);
        let Some(member) = self.members_mut().find(|member| member.id == place) else { return };
        let sum = member.points.saturating_add(other.points).min(short_of_match);
        member.points = sum.max(member.points).max(other.points);
        member.wins = member.wins.saturating_add(other.wins);
        member.deeds = member.deeds.and(other.deeds);
        member.series_points = member.series_points.saturating_add(other.series_points);
    }

    /// Adds a game that has just ended. A bot scores nothing for a player who has left.
    pub fn add_scores(&mut self, open: &PublicState) {
        self.change_scores(open, 1);
    }

    /// Undoes `add_scores`, for a screen that has yet to show the verdict.
    pub fn take_back_scores(&mut self, open: &PublicState) {
        self.change_scores(open, -1);
    }

    fn change_scores(&mut self, open: &PublicState, sign: i8) {
        let (is_series, is_contest) = (self.options.series_games > 0, self.options.has_contest());
        if is_series {
            self.series_played = self.series_played.saturating_add_signed(sign);
        }
        for (seat, member) in Seat::each(&mut self.seats).filter(|(_, member)| !member.has_left()) {
            if open.winner == Some(seat) {
                member.wins = member.wins.saturating_add_signed(sign.into());
                member.points = member.points.saturating_add_signed(if is_contest { sign } else { 0 });
            }
            if is_series {
                let points = series_points(open, seat).cast_signed() * i16::from(sign);
                member.series_points = member.series_points.saturating_add_signed(points);
            }
        }
    }
}
