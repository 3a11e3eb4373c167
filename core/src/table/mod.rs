//! The authority: lobby, seats and pacing. It alone holds the `Game`.

mod attendance;
mod browser_key;
mod cast;
mod change_of_host;
mod changes;
mod copies;
mod former_members;
mod handover;
mod history;
mod hunches;
mod members;
mod orders;
mod pacing;
mod pages;
mod play;
mod private;
mod questions;
mod result;
mod state;
mod step;
mod tally;

use std::collections::BTreeMap;
use std::time::Duration;

pub(crate) use cast::{rival_creature, rival_name};
use changes::Committed;
pub(crate) use changes::Notice;
pub(crate) use history::{OpenPlay, Replay};
pub(crate) use members::Arrival;
#[cfg(test)]
pub(crate) use members::WORDS_FOR_YOU;
use pacing::Pacing;
pub(crate) use pages::Watchword;
use private::Private;
pub(crate) use questions::{Newcomer, Question, Topic};
use rand::rngs::ChaCha20Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
pub(crate) use state::TableState;
pub(crate) use step::Step;

use crate::bot::Bot;
use crate::limits;
use crate::rules::{BotLevel, Game, Move, lesson};
pub(crate) use crate::wire::BrowserKey;
use crate::wire::{
    Code, DeviceKey, Invite, Kind, Mode, Name, News, Options, QueuedPlay, Refusal, Request, Roster, Secret,
    Situation, StandIn, TableView, ToPlayer, Viewer,
};

pub(crate) struct Table {
    state: TableState,
    pacing: Pacing,
    private: Private,
    /// By seat, for those that a bot plays or has played.
    bots: Vec<Option<Bot>>,
    /// Apps that the host has refused a place, until each has been told.
    denied: Vec<DeviceKey>,
    /// Apps that ask for a place do so again and again. Each has given up if it is not heard by then.
    seekers: BTreeMap<DeviceKey, Duration>,
    committed: Option<Committed>,
    /// The moves since then.
    steps: Vec<Step>,
    rng: ChaCha20Rng,
    /// Apart from `rng`, so that what a bot holds cannot shift anyone's timing.
    bot_rng: ChaCha20Rng,
    /// Likewise, for ids, and the keys to the guests' copies.
    key_rng: ChaCha20Rng,
    /// Shuffles in place of `rng`, which also makes codes.
    seeded_deals: Option<ChaCha20Rng>,
}

impl Table {
    fn with_state(state: TableState, rng: &mut impl Rng) -> Self {
        Self {
            state,
            pacing: Pacing::default(),
            private: Private::default(),
            bots: Vec::new(),
            denied: Vec::new(),
            seekers: BTreeMap::new(),
            committed: None,
            steps: Vec::new(),
            rng: ChaCha20Rng::from_rng(rng),
            bot_rng: ChaCha20Rng::from_rng(rng),
            key_rng: ChaCha20Rng::from_rng(rng),
            seeded_deals: None,
        }
    }

    /// From now on the deals and the bots' choices follow from `seed`.
    pub fn seed_games(&mut self, seed: u64) {
        let mut deals = ChaCha20Rng::seed_from_u64(seed);
        self.bot_rng = ChaCha20Rng::from_rng(&mut deals);
        self.seeded_deals = Some(deals);
    }

    /// A lobby with the host in it.
    pub fn open(key: DeviceKey, name: Name, mode: Mode, options: Options, rng: &mut impl Rng) -> Self {
        let invite = mode.is_networked().then(|| Invite {
            code: None,
            code_shut: false,
            token: Secret(rng.random()),
            password: Secret(rng.random()),
            page_port: None,
        });
        let roster = Roster::empty(rng.random(), mode, options, invite);
        let mut table = Self::with_state(TableState::new(roster), rng);
        table.state.roster.host = table.add_member(name, Kind::App { key, addresses: Vec::new() });
        table.add_crew();
        table
    }

    /// The guided game, already dealt.
    pub fn lesson(now: Duration, key: DeviceKey, name: Name, options: Options, rng: &mut impl Rng) -> Self {
        let mut table = Self::open(key, name, Mode::Lesson, options.for_lesson(), rng);
        let hands = lesson::hands();
        for _ in 1..hands.len() {
            table.add_bot(BotLevel::Easy);
        }
        table.begin(now, Game::with_hands(&hands, 1, lesson::LEARNER));
        table
    }

    /// Carries on from a save or a handover, in a new epoch and with every guest yet to return.
    pub fn resume(now: Duration, state: TableState, rng: &mut impl Rng) -> Self {
        let mut table = Self::with_state(state, rng);
        let people: Vec<_> =
            table.roster().members().filter(|member| !member.is_bot()).map(|member| member.id).collect();
        for id in people {
            table.mark_absent(id);
        }
        if let Some(game) = &mut table.state.game {
            table.state.tally.adopt(game);
        }
        table.state.begin_epoch(&mut table.key_rng);
        let host = table.state.roster.host;

        table.welcome_back(now, host);
        if let Some(game) = &table.state.game {
            table.state.story.follow(game.open());
        }
        table.brief_bots();
        table.interrupt(now);
        table
    }

    pub fn state(&self) -> &TableState {
        &self.state
    }

    pub fn roster(&self) -> &Roster {
        &self.state.roster
    }

    pub fn is_playing(&self) -> bool {
        self.state.game.as_ref().is_some_and(|game| game.open().winner.is_none())
    }

    /// Whether a claim is open that the next play could close.
    pub fn is_claim_timed(&self) -> bool {
        let open = self.state.game.as_ref().map(Game::open);
        open.is_some_and(|open| open.claim.is_some() && !open.is_last_call())
    }

    pub fn view(&self, now: Duration, viewer: Viewer) -> TableView {
        let (state, seat) = (&self.state, viewer.member().and_then(|id| self.roster().seat_of(id)));
        let (awards, highlights) = state.result(seat).unzip();
        TableView {
            stamp: state.stamp,
            viewer,
            deal: state.deal,
            turn_id: state.turn_id,
            claim_id: state.claim_id,
            game: state.game.as_ref().map(|game| game.view(seat)),
            overdue: self.pacing.overdue,
            pause: self.pacing.pause_at(now),
            awards,
            highlights,
            lies_landed: viewer
                .member()
                .and_then(|id| state.roster.member(id))
                .map_or(0, |member| state.tally.lies_landed(member)),
            hunch: viewer.member().and_then(|id| self.private.hunches.get(&id).copied()),
            queued: viewer.member().and_then(|id| self.private.queued_by(id)),
        }
    }

    /// It holds only what the whole room saw.
    pub fn story(&self) -> Option<ToPlayer> {
        self.state.game.as_ref().map(|_| ToPlayer::Story(self.state.deal, self.state.story.clone()))
    }

    /// The one way in for every player's wishes, the host's included.
    pub fn request(
        &mut self,
        now: Duration,
        viewer: Viewer,
        request: &Request,
    ) -> Result<Vec<Notice>, Refusal> {
        let from = viewer.member().ok_or(Refusal::Watching)?;
        let view = self.view(now, viewer);
        let situation = Situation { roster: self.roster(), view: &view };
        situation.check(request)?;
        if let (Some(Move::Play(cards, rank)), Some(open)) = (request.as_move(), situation.open())
            && situation.would_wait(request)
        {
            self.private.queued = Some((from, QueuedPlay { cards, rank: rank.unwrap_or(open.rank) }));
            return Ok(vec![Notice::OwnView(from)]);
        } else if let (Some(choice), Some(seat)) = (request.as_move(), situation.seat()) {
            self.make_own_move(now, from, seat, choice)?;
            return Ok(Vec::new());
        }
        match *request {
            Request::Nudge => {
                let awaited = situation.awaited_people();
                if self.pacing.may_nudge(now) {
                    let ids =
                        awaited.iter().map(|seat| self.state.roster.seats[seat].id).filter(|&id| id != from);
                    return Ok(ids.map(|member| Notice::Nudged { member, by: from }).collect());
                }
            }
            Request::PlayForMe(on) => self.set_stand_in(now, from, on.then_some(StandIn::UntilAsked)),
            Request::SitOut(on) => {
                self.update_member(from, |member| {
                    member.sits_out = on;
                    member.is_ready = member.is_ready && !on;
                });
                self.reseat_lobby();
            }
            Request::AskForSeat(seat) => self.ask(Topic::Seat { asker: from, seat }),
            Request::Leave => self.let_go(now, from),
            Request::Creature(creature) => self.choose_creature(from, creature),
            Request::Ready(on) => self.update_member(from, |member| {
                member.is_ready = on;
                member.sits_out = member.sits_out && !on;
            }),
            Request::Aids(aids) => self.update_member(from, |member| member.aids = aids),
            Request::Gloat => self.update_member(from, |member| member.gloats = true),
            Request::Hunch(_, hunch) => {
                self.note_hunch(from, hunch);
                return Ok(vec![Notice::OwnView(from)]);
            }
            Request::Unqueue(_) => {
                self.private.unqueue(from);
                return Ok(vec![Notice::OwnView(from)]);
            }
            Request::Play { .. }
            | Request::Queue { .. }
            | Request::Skip(_)
            | Request::Bull(_)
            | Request::Pass(_) => {}
        }
        Ok(Vec::new())
    }

    /// Picks the code, with a tag that is not `in_use` if there is one.
    pub fn choose_code(&mut self, in_use: &[u8]) {
        let free: Vec<u8> = (0..Code::TAGS).filter(|tag| !in_use.contains(tag)).collect();
        let tag = free.choose(&mut self.rng).copied().unwrap_or_default();
        self.set_code(tag);
    }

    fn set_code(&mut self, tag: u8) {
        let code = Code::random(tag, &mut self.rng);
        self.state.wrong_codes = 0;
        self.update_invite(|invite| *invite = Invite { code: Some(code), code_shut: false, ..*invite });
    }

    pub fn count_wrong_code(&mut self) {
        self.state.wrong_codes = self.state.wrong_codes.saturating_add(1);
        let shut = self.state.wrong_codes >= limits::WRONG_CODES;
        self.update_invite(|invite| invite.code_shut |= shut);
    }

    fn update_invite(&mut self, change: impl FnOnce(&mut Invite)) {
        if let Some(invite) = &mut self.state.roster.invite {
            change(invite);
        }
    }

    fn tell(&mut self, news: News) {
        let roster = &mut self.state.roster;
        roster.news_number = roster.news_number.wrapping_add(1);
        roster.news = Some(news);
    }

    #[cfg(test)]
    pub fn game_mut(&mut self) -> &mut Option<Game> {
        self.state.history = None;
        &mut self.state.game
    }
}
