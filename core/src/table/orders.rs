//! Carrying out the host's own orders.

use std::time::Duration;

use super::hunches::HunchTotals;
use super::{Notice, Pacing, Private, Table};
use crate::daily;
use crate::referee::Order;
use crate::rules::{Decks, Game, MIN_PLAYERS, Story};
use crate::wire::{Kind, Mode, News, Options, Refusal, Situation, StandIn, Viewer};

impl Table {
    /// `Order::HandOver` is only checked here: it ends this table, which is for the caller to do.
    pub fn order(&mut self, now: Duration, order: Order) -> Result<Vec<Notice>, Refusal> {
        let view = self.view(now, Viewer::Member(self.roster().host));
        Situation { roster: self.roster(), view: &view }.check_order(order)?;
        if self.roster().mode.is_a_challenge() && self.is_another_game_after(order) {
            self.state.roster.mode = Mode::Practice;
        }
        match order {
            Order::Start | Order::Rematch => self.deal(now),
            Order::StartWithBots => {
                for _ in self.roster().next_players().len()..MIN_PLAYERS {
                    self.add_bot(self.roster().options.bot_level);
                }
                self.deal(now);
            }
            Order::SetRules(rules) => self.set_options(|options| options.rules = rules),
            Order::SetMatch(wins) => self.set_contest(self.roster().options.with_match(wins)),
            Order::SetSeries(games) => self.set_contest(self.roster().options.with_series(games)),
            Order::SetWay(deal, games) => self.set_contest(self.roster().options.with_way(deal, games)),
            Order::DismissScreens => self.state.roster.browsers.screens.clear(),
            Order::BackToLobby => {
                if self.is_playing() {
                    self.tell(News::GameEnded);
                }
                self.end_game();
            }
            Order::AddBot(level) => self.add_bot(level.unwrap_or(self.roster().options.bot_level)),
            Order::SetBotLevel(id, level) => {
                self.update_member(id, |bot| {
                    bot.kind = Kind::Bot(level);
                    bot.rival = None;
                });
                self.set_options(|options| options.bot_level = level);
            }
            Order::MoveSeat(id, place) => {
                if let Some(seat) = self.roster().seat_of(id) {
                    let member = self.state.roster.seats.remove(seat.index());
                    self.state.roster.seats.insert(place, member);
                }
            }
            Order::Remove(id) => self.remove(now, id),
            Order::SetDecks(decks) => self.set_options(|options| options.decks = decks),
            Order::SetTimeToCall(ms) => self.set_options(|options| {
                options.time_to_call_ms = ms.min(Options::LONGEST_TIME_TO_CALL_MS);
                options.brisk &= ms == 0;
            }),
            Order::Lock(locked) => self.set_options(|options| options.locked = locked),
            // The tag stays, so that links stay whole.
            Order::NewCode => {
                if let Some(code) = self.roster().code() {
                    self.set_code(code.tag);
                }
            }
            Order::Browsers(welcome) => self.welcome_browsers(welcome),
            Order::Drop(id) => self.let_go(now, id),
            Order::StandIn(id) => {
                let present = self.roster().member(id).is_some_and(|member| member.is_here());
                self.set_stand_in(
                    now,
                    id,
                    Some(if present { StandIn::UntilAsked } else { StandIn::WhileAway }),
                );
            }
            Order::Decide { question, yes } => return self.decide(now, question, yes),
            Order::HandOver(_) => {}
        }
        Ok(Vec::new())
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest concern the pace or other people")]
    fn is_another_game_after(&self, order: Order) -> bool {
        match order {
            Order::AddBot(_) | Order::SetBotLevel(..) | Order::Remove(_) => true,
            Order::MoveSeat(..) => self.roster().mode.day().is_some(),
            Order::SetRules(rules) => rules != self.roster().options.rules,
            Order::SetWay(deal, _) => deal != self.roster().options.rules.deal,
            Order::SetDecks(decks) => decks == Decks::Two,
            _ => false,
        }
    }

    fn set_options(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.state.roster.options);
        self.reseat_lobby();
    }

    fn deal(&mut self, now: Duration) {
        self.end_game();
        if let Some(day) = self.roster().mode.day() {
            return self.begin(now, daily::deal(day));
        }
        let (players, Options { rules, decks, .. }) = (self.roster().seats.len(), self.roster().options);
        let rng = self.seeded_deals.as_mut().unwrap_or(&mut self.rng);
        let game = Game::deal(rules, players, rules.decks(decks, players), rng);
        self.begin(now, game);
    }

    /// A match or a series that only changes its length goes on, unless it is over by either length.
    fn set_contest(&mut self, options: Options) {
        let roster = &mut self.state.roster;
        if options == roster.options {
            return;
        }
        let kind = |options: Options| (options.match_wins > 0, options.series_games > 0);
        let goes_on = kind(options) == kind(roster.options) && !roster.is_contest_over();
        roster.options = options;
        if !goes_on || roster.is_contest_over() {
            roster.begin_contest();
        }
    }

    fn end_game(&mut self) {
        if self.roster().mode.is_guided() {
            self.state.roster.mode = Mode::Practice;
            self.state.roster.options = self.roster().options.after_lesson();
            for member in self.state.roster.members_mut() {
                member.wins = 0;
            }
        }
        if self.roster().is_contest_over() {
            self.state.roster.begin_contest();
        }
        self.state.game = None;
        self.state.history = None;
        self.state.won_by_bot = false;
        self.state.tally.clear_game();
        self.state.story = Story::default();
        for member in self.state.roster.members_mut() {
            member.is_ready = false;
            member.gloats = false;
        }
        self.state.hunches = HunchTotals::default();
        self.pacing = Pacing::default();
        self.private = Private::default();
        self.bots.clear();
        self.reseat();
    }
}
