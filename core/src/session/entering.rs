//! Coming to a table: opening one, setting out to join one, or resuming a saved one.

use super::guest::Guest;
use super::joining::Joining;
use super::leaving::Exit;
use super::roles::{Role, Transition};
use super::save_format::{Save, SaveNumber};
use super::{Event, NewTable, Problem, Session, User};
use crate::config::{Config, FaceKind};
use crate::rules::{BotLevel, Decks, MAX_PLAYERS, MIN_PLAYERS, Rules};
use crate::table::Table;
use crate::wire::{Creature, Mode, Name, Options, Ticket};

const PRACTICE_BOTS: u8 = 3;

/// How the tables that this device opens are set up.
pub(super) struct Presets {
    options: Options,
    bots: Option<u8>,
    /// For the bots that are added in a shared table's lobby.
    lobby_level: BotLevel,
    pub welcomes_browsers: bool,
    pub seed: Option<u64>,
}

impl Presets {
    pub fn of(config: &Config) -> Self {
        let (decks, level) = (config.decks.unwrap_or_default(), config.bot_level.unwrap_or_default());
        let rules = Rules { set: config.rules.unwrap_or_default(), deal: config.deal.unwrap_or_default() };
        let mut options = Options::new(decks, config.hold_ms, level);
        options.rules = rules;
        options = options.with_match(config.match_wins.unwrap_or_default());
        options = options.with_series(config.series_games.unwrap_or_default());
        // A script's bare `addbot` follows the flag, and its default.
        let lobby_level = if config.face == FaceKind::Script {
            level
        } else {
            config.bot_level.unwrap_or(BotLevel::Friendly)
        };
        Self {
            options,
            bots: config.bots,
            lobby_level,
            welcomes_browsers: config.browsers,
            seed: config.seed,
        }
    }
}

impl Session {
    pub(super) fn open_table(&mut self, kind: NewTable, name: Name, creature: Option<Creature>) {
        if !self.is_idle() {
            return;
        }
        let (key, mut options, rng) = (self.cx.identity.key(), self.presets.options, &mut self.cx.rng);
        let mut level = options.bot_level;
        let (mode, bots) = match kind {
            NewTable::Shared => {
                options.bot_level = self.presets.lobby_level;
                (Mode::Shared, self.presets.bots.unwrap_or(0))
            }
            NewTable::Practice => (Mode::Practice, self.presets.bots.unwrap_or(PRACTICE_BOTS)),
            NewTable::FreePlay(setup) => {
                options.rules = setup.rules;
                options.bot_level = setup.level;
                level = setup.level;
                (Mode::Practice, setup.seats.max(MIN_PLAYERS as u8) - 1)
            }
            NewTable::Ladder(rival) => (Mode::Ladder(rival), 0),
            NewTable::Daily(day) => (Mode::Daily(day), 0),
            NewTable::Lesson => {
                let lesson = Table::lesson(self.cx.now, key, name, options, rng);
                return self.host(lesson.with_host_as(creature));
            }
        };
        if mode.is_a_challenge() {
            options = Options { rules: Rules::STANDARD, decks: Decks::Auto, ..options.without_contest() };
        }
        let mut table = Table::open(key, name, mode, options, rng);
        for _ in 0..usize::from(bots).min(MAX_PLAYERS - 1) {
            table.add_bot(level);
        }
        self.host(table.with_host_as(creature));
    }

    pub(super) fn join(&mut self, ticket: Ticket, name: Name) {
        if !self.is_idle() {
            return;
        }
        let mut remembered = Vec::new();
        for (_, save) in self.cx.saves.waiting() {
            if let Save::Seated(seat) = save
                && seat.roster.code().is_some_and(|code| code.tag == ticket.tag())
            {
                remembered.extend(seat.host_info.addresses.iter().chain(&seat.hints));
            }
        }
        self.role = Role::Joining(Box::new(Joining::new(self.cx.now, ticket, name, remembered)));
    }

    pub(super) fn resume(&mut self, wanted: Option<SaveNumber>) {
        if !self.is_idle() {
            return;
        }
        let found = self.cx.saves.waiting().find(|&(number, _)| wanted.is_none_or(|wanted| wanted == number));
        let Some((number, save)) = found.map(|(number, save)| (number, save.clone())) else {
            return self.go_home(Exit::Lost, self.bad_save.clone().or(Some(Problem::NoSave)));
        };
        // The one that could not be opened may have been the newest.
        if let Some(problem) = self.bad_save.take().filter(|_| wanted.is_none()) {
            self.cx.tell(User::Own, Event::Warned(problem));
        }
        let transition = match save {
            // It may have been hosted under a key that this device no longer has.
            Save::Hosted(state) => {
                let is_ours =
                    state.roster.host_info().is_some_and(|info| info.host == self.cx.identity.key());
                is_ours.then(|| {
                    Transition::BecomeHost(Box::new(Table::resume(self.cx.now, *state, &mut self.cx.rng)))
                })
            }
            Save::Seated(seat) => Guest::resume(&self.cx, *seat).map(Box::new).map(Transition::BecomeGuest),
        };
        if transition.is_none() {
            self.cx.set_save_aside(number);
        }
        self.change_role(transition.or(Some(Transition::failure(Problem::DamagedSave))));
    }
}
