//! Who has won what: this game, the table, and the match or series.

use std::cmp::Reverse;

use super::TablePainter;
use crate::rules::{Seat, SeatSet};
use crate::ui::Line;
use crate::wire::{Member, Options};

/// A longer match is written in figures.
const MOST_PIPS: u8 = 5;

impl<'a> TablePainter<'a> {
    pub(super) fn cards_left(self, member: &Member) -> Option<u8> {
        Some(self.situation.open()?.cards_left(self.situation.roster.seat_of(member.id)?))
    }

    /// Those who sit out keep their place, also once they have asked to be dealt in again.
    pub(super) fn by_score(self) -> Vec<&'a Member> {
        let roster = self.situation.roster;
        let next = roster.next_players();
        let has_place = |member: &&Member| {
            member.sits_out || member.wins > 0 || member.series_points > 0 || next.contains(&member.id)
        };
        let mut members: Vec<_> =
            roster.seats.iter().chain(roster.watchers.iter().filter(has_place)).collect();
        let is_over = self.player.shown_winner(self.painter.now).is_some();
        members.sort_by_key(|member| {
            (Reverse(roster.standing(member)), self.cards_left(member).filter(|_| is_over).unwrap_or(u8::MAX))
        });
        members
    }

    pub(super) fn contest_title(self) -> Option<String> {
        let roster = self.situation.roster;
        let Options { match_wins, series_games, .. } = roster.options;
        if series_games == 0 {
            return (match_wins > 0).then(|| self.match_name(match_wins));
        }
        let game = roster.series_played.saturating_add(self.situation.running().is_some().into()).max(1);
        Some(self.words.say("series-game").with("game", game).with("count", series_games).text())
    }

    pub(super) fn score_in_words(self, member: &Member) -> String {
        let roster = self.situation.roster;
        let saying =
            self.words.say(if roster.options.series_games > 0 { "series-points" } else { "tag-wins" });
        saying.with("count", roster.score(member)).text()
    }

    pub(super) fn score_line(self, member: &Member, detail: String) -> Line {
        let (wins, score) = (self.situation.roster.options.match_wins, self.situation.roster.score(member));
        let line = Line::new(
            format!("member-{}", member.id.0),
            self.narrator.about_member("seat-name", member.id).text(),
            detail,
        );
        Line {
            score: Some(match wins {
                0 => score.to_string(),
                1..=MOST_PIPS => {
                    (0..wins).map(|pip| if u32::from(pip) < score { '●' } else { '○' }).collect()
                }
                _ => format!("{score}/{wins}"),
            }),
            spoken: format!("{}, {}", line.spoken, self.score_in_words(member)),
            strong: self.player.shown_winner(self.painter.now).is_some()
                && self.cards_left(member) == Some(0),
            ..line.avatar(self.avatar(member))
        }
    }

    fn state_of(self, member: &Member) -> Option<String> {
        let states = [
            (member.has_left(), "tag-left"),
            (!member.is_here(), "tag-away"),
            (member.sits_out, "tag-sits-out"),
            (member.is_ready, "tag-ready"),
        ];
        states.iter().find(|(holds, _)| *holds).map(|(_, id)| self.words.text(id))
    }

    /// Whoever made the last call was seen to take the pile, which does not count against them.
    fn words_for_cards_left(self, member: &Member, left: u8) -> &'static str {
        let taker = self.situation.open().and_then(|open| open.reveal).map(|reveal| reveal.taker());
        match left {
            0 => "tag-won",
            _ if taker == self.situation.roster.seat_of(member.id) => "cards-before-call",
            _ => "cards-left",
        }
    }

    pub(super) fn scoreboard(self) -> Vec<Line> {
        let line = |member| {
            let left = self.cards_left(member).map(|left| {
                self.words.say(self.words_for_cards_left(member, left)).with("count", left).text()
            });
            self.score_line(member, Vec::from_iter(left.into_iter().chain(self.state_of(member))).join(" · "))
        };
        self.by_score().into_iter().map(line).collect()
    }

    pub(super) fn awards(self) -> Vec<Line> {
        let (words, view) = (self.words, self.situation.view);
        let (Some(awards), highlights) = (view.awards, view.highlights.clone().unwrap_or_default()) else {
            return Vec::new();
        };
        let about = |id, seat: Seat, tied: SeatSet| match tied.len() {
            0 | 1 => self.narrator.about(id, seat),
            _ => words.say(id).flag("you", false).with(
                "name",
                self.narrator.list(tied.iter().map(|seat| self.situation.roster.seats[seat].id)),
            ),
        };
        let bluffer = awards.bluffer.map(|(seat, lies)| {
            (
                "bluffer",
                "award-bluffer",
                about("award-bluffer-detail", seat, highlights.bluffers).with("count", lies),
            )
        });
        let caller = awards.caller.map(|(seat, right, calls)| {
            (
                "caller",
                "award-caller",
                about("award-caller-detail", seat, highlights.callers)
                    .with("right", right)
                    .with("count", calls),
            )
        });
        bluffer
            .into_iter()
            .chain(caller)
            .map(|(id, label, detail)| Line::new(id, words.text(label), detail.text()))
            .collect()
    }
}
