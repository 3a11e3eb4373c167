//! Moves, and when the bots make theirs.

use std::time::Duration;

use rand::rngs::ChaCha20Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{Step, Table};
use crate::bot::Bot;
use crate::rules::{BotLevel, Game, Move, Seat, lesson};
use crate::wire::{Hunch, Kind, MemberId, Pause, PauseKind, Refusal, StandIn};

const THINKING_MS: std::ops::Range<u64> = 1000..2000;
/// Even with no time to call, people get to see a claim before a bot calls it.
const SOONEST_BOT_MOVE: Duration = Duration::from_secs(1);
/// Time to take in a new hand, before a bot opens.
const FIRST_LOOK: Duration = Duration::from_millis(2500);
/// One person alone with bots has nothing to decide about a claim of their own.
const OWN_CLAIM_ALONE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
enum BotStep {
    Judge,
    Play,
    Scripted(lesson::Step),
}

impl Table {
    pub(super) fn begin(&mut self, now: Duration, game: Game) {
        self.state.game = Some(game);
        // An earlier host, or a candidate, may know the old ones.
        self.state.copy_keys.clear();
        self.state.deal = self.state.deal.wrapping_add(1);
        if self.state.deal > 1 {
            // A play that was meant for the last game must not fit this one.
            self.state.next_turn_id();
        }
        self.brief_bots();
        self.restart_timers(now);
        self.pacing.bot_plays_at += self.unless_brisk(FIRST_LOOK);
    }

    pub(super) fn make_own_move(
        &mut self,
        now: Duration,
        member: MemberId,
        seat: Seat,
        choice: Move,
    ) -> Result<(), Refusal> {
        // A move of one's own takes the seat back from a stand-in.
        self.set_stand_in(now, member, None);
        if choice == Move::Bull {
            self.note_hunch(member, Hunch::Fishy);
        }
        self.make_move(now, seat, choice)?;
        self.state.note_move(member);
        Ok(())
    }

    fn make_move(&mut self, now: Duration, seat: Seat, choice: Move) -> Result<(), Refusal> {
        let step = Step { seat, choice, by_bot: self.is_bot(seat), hunches: self.seat_hunches() };
        self.state.apply(step)?;
        self.steps.push(step);
        self.forget_what_a_move_ends(choice);
        self.brief_bots();
        let reveal = self.state.game.as_ref().and_then(|game| game.open().reveal);
        match (choice, reveal) {
            (Move::Skip, _) => {
                let (is_unjudged, thinking) = (self.pacing.bots_judge_at.is_some(), self.thinking());
                self.pacing.restart(now, PauseKind::TimeToCall, Duration::ZERO, thinking);
                if is_unjudged && self.is_claim_timed() {
                    self.pacing.judge_after(now, self.unless_brisk(SOONEST_BOT_MOVE));
                }
            }
            (Move::Play(..), _) => {
                self.pacing.owe_nobody();
                self.restart_timers(now);
            }
            (Move::Bull, Some(reveal)) => {
                let ms = Pause::reveal_ms(reveal.claim.count, reveal.taken);
                let (length, thinking) =
                    (self.unless_brisk(Duration::from_millis(ms.into())), self.thinking());
                self.pacing.restart(now, PauseKind::Reveal, length, thinking);
            }
            _ => self.pacing.bot_plays_at = now + self.thinking(),
        }
        Ok(())
    }

    fn unless_brisk(&self, time: Duration) -> Duration {
        if self.roster().options.brisk { Duration::ZERO } else { time }
    }

    fn thinking(&mut self) -> Duration {
        let time = Duration::from_millis(self.rng.random_range(THINKING_MS));
        self.unless_brisk(time)
    }

    /// Gives the open claim, if there is one, its whole time to call.
    fn restart_timers(&mut self, now: Duration) {
        let timed = self.is_claim_timed();
        let roster = &self.state.roster;
        let mut length = Duration::from_millis(if timed { roster.options.time_to_call_ms.into() } else { 0 });
        let is_alone = roster.is_solo() && !roster.mode.is_guided();
        let claimant = self.state.game.as_ref().and_then(|game| game.open().claim).map(|claim| claim.seat);
        if is_alone && claimant == roster.seat_of(roster.host) {
            length = length.min(OWN_CLAIM_ALONE);
        }
        // With only bots to wait for, most of their thinking is done during the time to call.
        let thinking = self.thinking() / if is_alone && !length.is_zero() { 3 } else { 1 };
        self.pacing.restart(now, PauseKind::TimeToCall, length, thinking);
        if timed {
            self.pacing.judge_after(now, length.max(self.unless_brisk(SOONEST_BOT_MOVE)));
        }
    }

    /// The host was asleep, dead or cut off. Nobody loses the chance to call by that.
    pub fn interrupt(&mut self, now: Duration) {
        self.pacing.owe_everyone();
        self.restart_timers(now);
    }

    pub(super) fn give_time_owed(&mut self, now: Duration, seat: Seat) {
        let open = self.state.game.as_ref().map(Game::open);
        let could_call = open.is_some_and(|open| open.may_call(seat).is_ok());
        if self.pacing.take_owed(seat) && could_call {
            self.restart_timers(now);
        }
    }

    /// Stops the clock for one person alone with bots.
    pub fn set_paused(&mut self, now: Duration, paused: bool) {
        let paused = paused && self.roster().is_solo();
        if paused != self.pacing.is_frozen() {
            self.pacing.set_frozen(now, paused);
        }
    }

    pub(super) fn set_stand_in(&mut self, now: Duration, id: MemberId, stand_in: Option<StandIn>) {
        self.update_member(id, |member| member.stand_in = stand_in);
        if stand_in.is_some() {
            self.private.unqueue(id);
            self.brief_bots();
            self.pacing.bot_plays_at =
                self.pacing.bot_plays_at.max(now + self.unless_brisk(SOONEST_BOT_MOVE));
        }
    }

    /// Shows each bot its own seat's view, and nothing else.
    pub(super) fn brief_bots(&mut self) {
        let Some(game) = &self.state.game else { return };
        self.bots.resize(self.state.roster.seats.len(), None);
        for (seat, (member, bot)) in Seat::each(self.state.roster.seats.iter().zip(&mut self.bots)) {
            if member.is_played_by_bot() || bot.is_some() {
                let level = if let Kind::Bot(level) = member.kind { level } else { BotLevel::Friendly };
                bot.get_or_insert_with(|| member.rival.map_or_else(|| Bot::new(level), Bot::of_rival))
                    .observe(&game.view(Some(seat)));
            }
        }
    }

    fn is_bot(&self, seat: Seat) -> bool {
        self.roster().seats[seat].is_played_by_bot()
    }

    fn next_bot_step(&self) -> Option<(Duration, BotStep)> {
        let open = self.state.game.as_ref()?.open();
        if self.roster().mode.is_guided() {
            let step = lesson::step(open).filter(|step| step.seat != lesson::LEARNER)?;
            Some((self.pacing.bot_plays_at, BotStep::Scripted(step)))
        } else if open.is_last_call() {
            let people_have_answered = open.awaited().iter().all(|seat| self.is_bot(seat));
            people_have_answered.then_some((self.pacing.bot_plays_at, BotStep::Judge))
        } else if let Some(time) = self.pacing.bots_judge_at {
            Some((time, BotStep::Judge))
        } else {
            (open.winner.is_none() && self.is_bot(open.turn))
                .then_some((self.pacing.bot_plays_at, BotStep::Play))
        }
    }

    fn pacing_deadline(&self) -> Option<Duration> {
        let open = self.state.game.as_ref()?.open();
        self.pacing.deadline(open.awaited().iter().any(|seat| !self.is_bot(seat)))
    }

    pub fn next_deadline(&self) -> Option<Duration> {
        let bot_step = self.next_bot_step().map(|(time, _)| time);
        let deadlines = [bot_step, self.pacing_deadline(), self.early_end(), self.queued_play_due()];
        deadlines.into_iter().flatten().min().filter(|_| !self.pacing.is_frozen())
    }

    /// Makes at most one move, so that each gets a view of its own.
    pub fn tick(&mut self, now: Duration) {
        if self.pacing.is_frozen() {
            return;
        }
        // It goes a tick after the pause ends, so that the bots can call first and the others get the usual views.
        if self.queued_play_due().is_some() {
            return self.make_queued_play(now);
        }
        if self.early_end().is_some_and(|time| time <= now) {
            self.pacing.cut_short(now);
        }
        if self.pacing_deadline().is_some_and(|time| time <= now) {
            self.pacing.pass_deadline();
        }
        let Some((_, step)) = self.next_bot_step().filter(|&(time, _)| time <= now) else { return };
        if let Some((seat, choice)) = self.bot_move(step)
            && self.make_move(now, seat, choice).is_err()
        {
            tracing::error!("a bot's move was refused");
            self.pacing.bot_plays_at = now + SOONEST_BOT_MOVE;
        }
    }

    fn bot_move(&mut self, step: BotStep) -> Option<(Seat, Move)> {
        let game = self.state.game.as_ref()?;
        let open = game.open();
        if let Some(day) = self.roster().mode.day() {
            // Those who make the same moves meet the same answers, also across a resume.
            self.bot_rng = ChaCha20Rng::seed_from_u64(day.number().unsigned_abs().into());
            let choice = if matches!(step, BotStep::Judge) { 1 + open.passed.len() as u64 } else { 0 };
            self.bot_rng.set_stream(u64::from(open.plays) << u8::BITS | choice);
        }
        match step {
            BotStep::Scripted(step) => Some((step.seat, step.choice)),
            BotStep::Play => {
                let bot = self.bots.get(open.turn.index())?.as_ref()?;
                Some((open.turn, bot.play(&game.view(Some(open.turn)), &mut self.bot_rng)))
            }
            BotStep::Judge => {
                self.pacing.bots_judge_at = None;
                let mut judges: Vec<Seat> =
                    open.seats().filter(|&seat| self.is_bot(seat) && open.may_call(seat).is_ok()).collect();
                judges.shuffle(&mut self.bot_rng);
                let caller = judges.iter().copied().find(|&seat| {
                    let bot = self.bots[seat].as_ref();
                    bot.is_some_and(|bot| bot.calls(&game.view(Some(seat)), &mut self.bot_rng))
                });
                let passer = judges.first().filter(|_| open.is_last_call());
                caller.map(|seat| (seat, Move::Bull)).or(passer.map(|&seat| (seat, Move::Pass)))
            }
        }
    }
}
