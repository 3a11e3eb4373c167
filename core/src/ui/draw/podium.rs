//! The end of a match or a series: a podium, and an award for each person.

use std::cmp::Reverse;

use super::TablePainter;
use super::avatars::avatar;
use crate::art::CreatureFace;
use crate::ui::awards::share_out;
use crate::ui::{Avatar, Line, Mood, PodiumStep, Portrait, ResultPage};
use crate::wire::Member;

/// The first three, from left to right.
const STEPS: [usize; 3] = [1, 0, 2];

impl<'a> TablePainter<'a> {
    /// The last game's result, with the whole contest in the place of its own awards and scoreboard.
    pub(super) fn with_podium(self, result: ResultPage) -> ResultPage {
        let standings = self.standings();
        let steps = STEPS.iter().filter_map(|&index| standings.get(index));
        ResultPage {
            podium: steps.map(|member| self.podium_step(member, &standings)).collect(),
            awards: self.award_lines(&standings).into_iter().chain(self.replay_line()).collect(),
            scoreboard: Vec::new(),
            scoreboard_title: None,
            // The podium stands on gold for everyone.
            mood: Mood::Won,
            // A table screen cannot scroll.
            boasts: if self.situation.is_screen() { Vec::new() } else { result.boasts },
            ..result
        }
    }

    /// Everyone who took part, best first, also if they have gone home.
    fn standings(self) -> Vec<&'a Member> {
        let roster = self.situation.roster;
        let took_part =
            |member: &&Member| member.is_bot() || member.deeds.games > 0 || roster.score(member) > 0;
        let mut standings: Vec<&Member> = roster.everyone().filter(took_part).collect();
        standings.sort_by_key(|member| {
            (Reverse(roster.standing(member)), self.cards_left(member).unwrap_or(u8::MAX))
        });
        standings
    }

    fn place_of(self, member: &Member, standings: &[&Member]) -> u32 {
        let roster = self.situation.roster;
        1 + standings.iter().filter(|other| roster.standing(other) > roster.standing(member)).count() as u32
    }

    fn avatar_in_place(member: &Member, place: u32) -> Avatar {
        let face = if place == 1 { CreatureFace::Smug } else { CreatureFace::Calm };
        Avatar { crowned: place == 1, ..avatar(member.creature, face) }
    }

    fn podium_step(self, member: &Member, standings: &[&Member]) -> PodiumStep {
        let (place, score) = (self.place_of(member, standings), self.score_in_words(member));
        let name = self.narrator.about_member("seat-name", member.id).text();
        let spoken =
            format!("{}, {name}, {score}", self.words.say("podium-place").with("place", place).text());
        PodiumStep {
            portrait: Portrait { avatar: Self::avatar_in_place(member, place), name },
            score,
            place,
            spoken,
        }
    }

    /// A bot has a line for its score, and no award.
    fn award_lines(self, standings: &[&Member]) -> Vec<Line> {
        let people =
            Vec::from_iter(standings.iter().filter(|member| !member.is_bot()).map(|member| member.deeds));
        let mut awards = share_out(&people).into_iter();
        let line = |member: &&Member| {
            let award = if member.is_bot() { None } else { awards.next().flatten() };
            let detail = award.map(|award| {
                self.words.say(award.id).with("count", award.count).with("right", award.right).text()
            });
            let place = self.place_of(member, standings);
            Line {
                strong: place == 1,
                score: Some(self.situation.roster.score(member).to_string()),
                ..self
                    .score_line(member, detail.unwrap_or_default())
                    .avatar(Self::avatar_in_place(member, place))
            }
        };
        standings.iter().map(line).collect()
    }
}
