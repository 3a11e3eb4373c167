//! One player's side of the table: what it was last told, what it has picked, what it has asked.

mod event;
mod hunches;
mod picking;
mod requests;
mod showing;

use std::time::Duration;

use event::Glance;
pub(crate) use event::TableEvent;
use hunches::Streak;
pub(crate) use picking::Picking;
use requests::Pending;
pub(crate) use showing::Beat;

use crate::referee::Order;
use crate::rules::{Card, Cards, PublicState, Rank, Story};
use crate::wire::{
    Backup, Garbled, Member, News, Refusal, Request, Roster, Situation, Status, TableView, ToHost, ToPlayer,
};

#[derive(Clone)]
pub(crate) struct Player {
    roster: Roster,
    view: TableView,
    /// Takes effect with the next view.
    next_roster: Option<Roster>,
    backup: Backup,
    /// Likewise, so that the copy is always of the table in `roster` and `view`.
    next_backup: Option<Backup>,
    received_at: Duration,
    /// `None` while the host is sending views.
    offline_since: Option<Duration>,
    /// The hand before a pickup, shown until the verdict has stood.
    hand_before_pickup: Option<Cards>,
    picked: Vec<Card>,
    /// The rank that the player has chosen to claim on this turn.
    claiming: Option<Rank>,
    streak: Streak,
    story: Story,
    /// The host sends it after a first view. A newer view may have taken that one's place in the outbox.
    awaits_story: bool,
    pending: Vec<Pending>,
    asked: u32,

    glance: Glance,
}

/// What comes of one message from the host.
#[derive(Default)]
pub(crate) struct Reaction {
    pub events: Vec<TableEvent>,
    pub refused: Option<(Request, Refusal)>,
    /// To send: after a break the requests that did not arrive, and after a missed view `StoryWanted`.
    pub asks: Vec<ToHost>,
}

/// A player to be. The first roster and the view that follows it make one.
#[derive(Default)]
pub(crate) struct Welcome {
    roster: Option<Roster>,
    backup: Backup,
}

impl Welcome {
    pub fn hear(&mut self, now: Duration, message: ToPlayer) -> Result<Option<Player>, Garbled> {
        if let ToPlayer::View(view) = message {
            let Self { roster, backup } = std::mem::take(self);
            return Ok(Some(Player::new(now, roster.ok_or(Garbled)?, view)?.with_backup(backup)));
        } else if let ToPlayer::Roster(roster) = message {
            self.roster = Some(*roster);
        } else if let ToPlayer::Backup(update) = message {
            self.backup = std::mem::take(&mut self.backup).updated(update)?;
        }
        Ok(None)
    }
}

impl Player {
    pub fn new(now: Duration, roster: Roster, view: TableView) -> Result<Self, Garbled> {
        if !(Situation { roster: &roster, view: &view }).is_sound() {
            return Err(Garbled);
        }
        let mut player = Self {
            roster,
            view,
            next_roster: None,
            backup: Backup::default(),
            next_backup: None,
            received_at: now,
            offline_since: None,
            hand_before_pickup: None,
            picked: Vec::new(),
            claiming: None,
            streak: Streak::default(),
            story: Story::default(),
            awaits_story: true,
            pending: Vec::new(),
            asked: 0,

            glance: Glance::default(),
        };
        if let Some(game) = &player.view.game {
            player.story.follow(&game.open);
        }
        player.pick_queued_play();
        player.glance = Glance::of(&player, now);
        Ok(player)
    }

    pub fn situation(&self) -> Situation<'_> {
        Situation { roster: &self.roster, view: &self.view }
    }

    pub fn with_backup(self, backup: Backup) -> Self {
        Self { backup, ..self }
    }

    pub fn backup(&self) -> &Backup {
        &self.backup
    }

    pub fn is_online(&self) -> bool {
        self.offline_since.is_none()
    }

    /// The table waits for this player to play, and no bot does it for them.
    pub fn has_turn(&self) -> bool {
        let situation = self.situation();
        situation.me().is_some_and(|me| me.stand_in.is_none()) && situation.may_play()
    }

    pub fn offline_since(&self) -> Option<Duration> {
        self.offline_since
    }

    /// Whether the host would accept it now.
    pub fn may_ask(&self, request: &Request) -> bool {
        self.is_online() && self.situation().check(request).is_ok()
    }

    pub fn may_order(&self, order: Order) -> bool {
        self.is_online() && self.situation().check_order(order).is_ok()
    }

    /// Those to whom this player could hand the table.
    pub fn heirs(&self) -> impl Iterator<Item = &Member> {
        self.roster.seats.iter().filter(|member| self.may_order(Order::HandOver(member.id)))
    }

    pub fn has_heir(&self) -> bool {
        self.heirs().next().is_some()
    }

    /// From `now` on, this player waits for a host.
    pub fn lose_link(&mut self, now: Duration) {
        self.offline_since = Some(now);
        self.next_roster = None;
        self.next_backup = None;
    }

    /// The table may go on to games that this player knows nothing of.
    pub fn note_leaving(&mut self) {
        let me = self.view.viewer.member();
        if let Some(me) = self.roster.members_mut().find(|member| Some(member.id) == me) {
            me.status = Status::Left;
        }
    }

    fn progress(&self) -> (u32, u32) {
        (self.view.deal, self.situation().open().map_or(0, PublicState::turns))
    }

    /// Takes one message from the host. What cannot be true changes nothing.
    pub fn receive(&mut self, now: Duration, message: ToPlayer) -> Result<Reaction, Garbled> {
        let told = |event| Reaction { events: vec![event], ..Reaction::default() };
        Ok(match message {
            ToPlayer::Roster(roster) => {
                self.next_roster = Some(Some(*roster).filter(Roster::is_sound).ok_or(Garbled)?);
                Reaction::default()
            }
            ToPlayer::Backup(update) => {
                let backup = self.next_backup.take().unwrap_or_else(|| self.backup.clone());
                self.next_backup = Some(backup.updated(update)?);
                Reaction::default()
            }
            ToPlayer::View(view) => self.take_view(now, view)?,
            ToPlayer::Answer { number, refusal } => self.take_answer(number, refusal.map_or(Ok(()), Err)),
            ToPlayer::Nudged(by) => told(TableEvent::Nudged(by)),
            ToPlayer::SeatDenied => told(TableEvent::SeatDenied),
            ToPlayer::Story(deal, story) => {
                if let Some(game) = self.view.game.as_ref().filter(|_| deal == self.view.deal) {
                    self.story.merge(&story, &game.open);
                }
                Reaction { asks: Vec::from_iter(self.check_story(false)), ..Reaction::default() }
            }
        })
    }

    fn take_view(&mut self, now: Duration, view: TableView) -> Result<Reaction, Garbled> {
        let roster = self.next_roster.as_ref().unwrap_or(&self.roster);
        if !(Situation { roster, view: &view }).view_fits_roster() {
            return Err(Garbled);
        }
        let mut reaction = Reaction::default();
        if let Some(roster) = self.next_roster.take() {
            let before = std::mem::replace(&mut self.roster, roster);
            event::of_rosters(&before, &self.roster, view.viewer, &mut reaction.events);
        }
        let before = std::mem::replace(&mut self.view, view);
        if let Some(backup) = self.next_backup.take() {
            self.backup = backup;
        }
        // Nobody keeps the copy of a watcher or a host up to date.
        if self.situation().seat().is_none() || self.situation().is_host() {
            self.backup = Backup::default();
        }
        self.received_at = now;
        self.remember_hand_before_pickup(&before);
        self.keep_picks_still_held(&before);
        self.follow_streak(&before);
        if before.deal != self.view.deal || reaction.events.contains(&TableEvent::News(News::Reunited)) {
            self.story = Story::default();
        }
        if let Some(game) = &self.view.game {
            self.story.follow(&game.open);
        }
        if self.offline_since.take().is_some() {
            reaction.asks = self.ask_again();
            self.awaits_story = true;
        } else {
            reaction.asks.extend(self.check_story(self.has_missed_a_move(&before)));
            self.pending.retain(|pending| !pending.is_accepted);
        }
        Ok(reaction)
    }

    fn remember_hand_before_pickup(&mut self, before: &TableView) {
        let was_open = before.game.as_ref().filter(|game| game.open.claim.is_some());
        if before.claim_id != self.view.claim_id {
            self.hand_before_pickup = None;
        } else if let Some(game) = was_open {
            self.hand_before_pickup = Some(game.own.hand);
        }
    }

    fn has_missed_a_move(&self, before: &TableView) -> bool {
        let moves = |open: &PublicState| u64::from(open.plays) + u64::from(open.calls);
        let seen = before
            .game
            .as_ref()
            .filter(|_| before.deal == self.view.deal)
            .map_or(0, |game| moves(&game.open));
        self.situation().open().is_some_and(|open| moves(open) > seen + 1)
    }

    /// Asks once for each gap, since a new host's story may have it too.
    fn check_story(&mut self, has_missed_a_move: bool) -> Option<ToHost> {
        let is_in_doubt = std::mem::take(&mut self.awaits_story) || has_missed_a_move;
        (is_in_doubt && !self.story.is_whole(self.situation().open()?)).then_some(ToHost::StoryWanted)
    }

    #[cfg(test)]
    pub fn story(&self) -> &Story {
        &self.story
    }

    /// What the game has done since the last look.
    pub fn look(&mut self, now: Duration) -> Vec<TableEvent> {
        let (glance, mut events) = (Glance::of(self, now), Vec::new());
        glance.changes_since(std::mem::replace(&mut self.glance, glance), &mut events);
        events
    }
}
