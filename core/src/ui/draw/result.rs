//! The end of a game.

use super::TablePainter;
use crate::art::CreatureFace;
use crate::referee::Order;
use crate::rules::{PublicState, Seat};
use crate::seat::Beat;
use crate::ui::{Action, Control, Mood, ResultPage, Tone};
use crate::wire::Request;

impl TablePainter<'_> {
    pub(super) fn result(self, open: &PublicState, winner: Seat) -> ResultPage {
        let (painter, words, mood) = (self.painter, self.words, self.narrator.mood_of_win(winner));
        let (status, controls) = self.next_steps(winner);
        let last_claim =
            self.player.shown_claims(painter.now).first().copied().filter(|claim| claim.seat == winner);
        let result = ResultPage {
            leave: self.leave_button(),
            rules: painter.rules_button(),
            menu: painter.menu_button(),
            cards: match open.reveal {
                Some(reveal) => self.revealed_cards(reveal, Beat::Verdict),
                None => self.face_down_cards(last_claim.map_or(0, |claim| claim.count)),
            },
            headline: self.narrator.win(winner),
            detail: open.reveal.map_or_else(
                || words.text("won-unchallenged"),
                |reveal| words.say("won-truly").claim(reveal.claim).text(),
            ),
            awards: [self.stars_line(), self.daily_line(), self.replay_line()]
                .into_iter()
                .flatten()
                .chain(self.awards())
                .chain(self.hunch_lines())
                .collect(),
            status,
            controls,
            winner: self.avatar_with(&self.situation.roster.seats[winner], CreatureFace::Smug),
            podium: Vec::new(),
            mood,
            scoreboard: self.scoreboard(),
            scoreboard_title: self.contest_title(),
            boasts: self.boasts(),
            own_lie: self.own_lie(),
            coach: match self.situation.roster.mode.day() {
                Some(day) => painter.line_to_share(day).filter(|_| !words.kind.is_phone()),
                None => self.ladder_advice(winner),
            },
            confetti: if mood == Mood::Won
                && (self.situation.seat().is_some()
                    || self.situation.is_screen()
                    || self.narrator.has_won_contest())
            {
                self.confetti()
            } else {
                Vec::new()
            },
        };
        if self.situation.roster.is_contest_over() { self.with_podium(result) } else { result }
    }

    fn next_steps(self, winner: Seat) -> (Option<String>, Vec<Control>) {
        let (painter, roster) = (self.painter, self.situation.roster);
        let label = match (roster.options.series_games > 0, roster.is_contest_over()) {
            (true, true) => "new-series",
            (true, false) => "next-game",
            (false, true) => "new-match",
            (false, false) => "play-again",
        };
        let (status, mut controls) = self.between_games("rematch", label, "r", Order::Rematch);
        let done = || painter.button("done", "done", Action::Leave);
        if roster.mode.is_guided() {
            let controls = match painter.end_lesson_button() {
                Some(back) => vec![Control { id: "done".to_owned(), ..back }.tone(Tone::Primary)],
                None => vec![done(), painter.rival_button(painter.device.record.next_rival())],
            };
            return (Some(self.words.text("coach-done")), controls);
        } else if let Some(rival) = roster.mode.rival() {
            let next = rival.next().filter(|&next| {
                Some(winner) == self.situation.seat() && painter.device.record.may_play(next)
            });
            let onward = next.map_or(controls, |next| vec![painter.rival_button(next)]);
            return (status, [vec![done()], onward].concat());
        } else if let Some(day) = roster.mode.day() {
            let again = controls.into_iter().map(|again| again.tone(Tone::Plain));
            let share = painter.share_button(day).map(|share| share.tone(Tone::Primary));
            return (status, [done()].into_iter().chain(again).chain(share).collect());
        } else if self.player.may_order(Order::BackToLobby) {
            controls = controls.into_iter().map(|deal| self.with_readiness(deal)).collect();
            controls.insert(0, painter.button("lobby", "change-table", Action::BackToLobby).key("l"));
        } else if controls.iter().all(|control| control.tone != Tone::Primary) {
            controls.extend(self.again_button());
        }
        (status, controls)
    }

    fn with_readiness(self, control: Control) -> Control {
        let roster = self.situation.roster;
        let players = roster.next_players();
        let guests = || {
            roster
                .members()
                .filter(|member| players.contains(&member.id) && !member.is_bot() && member.id != roster.host)
        };
        match guests().filter(|member| member.is_ready).count() {
            0 => control,
            ready => control.detail(
                self.words.say("ready-count").with("ready", ready).with("count", guests().count()).text(),
            ),
        }
    }

    fn again_button(self) -> Option<Control> {
        let me = self.situation.me().filter(|_| self.player.may_ask(&Request::Ready(true)))?;
        let (is_ready, has_seat) = (me.is_ready, self.situation.roster.next_players().contains(&me.id));
        let label = match (is_ready, has_seat) {
            (false, _) => "again",
            (true, true) => "again-chosen",
            (true, false) => "again-no-seat",
        };
        let button = self.painter.button("again", label, Action::Ready { on: !is_ready });
        let button = button.tone(if is_ready { Tone::Plain } else { Tone::Primary });
        Some(
            self.with_readiness(self.painter.unlisted_key("r", button))
                .busy(self.player.is_pending(|sent| matches!(sent, Request::Ready(_)))),
        )
    }
}
