//! What every role works with: the time, the network, and the output so far.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::links::Links;
use super::network::Network;
use super::save_slots::SaveSlots;
use super::{Effect, Event, NetworkPlan, Output, Problem, User};
use crate::seat::{Picking, Player};
use crate::wire::{Garbled, Identity, PROTOCOL_VERSION, Refusal, Request, Situation, ToHost, ToPlayer};

const BETWEEN_HAILS: Duration = Duration::from_secs(3);

pub(super) struct Context {
    pub now: Duration,
    pub rng: ChaCha20Rng,
    pub identity: Identity,
    /// Only a test changes it.
    pub version: u16,
    pub on_computer: bool,
    pub network: Network,
    pub links: Links,
    pub saves: SaveSlots,
    plan: NetworkPlan,
    output: Output,
}

fn problem_of(situation: Situation<'_>, request: &Request, refusal: Refusal) -> Problem {
    let caller = situation.open().and_then(|open| open.reveal).map(|reveal| reveal.caller);
    let lost_the_race = refusal == Refusal::TooLate && *request == Request::Bull(situation.view.claim_id);
    match caller.filter(|&caller| lost_the_race && Some(caller) != situation.seat()) {
        Some(caller) => Problem::CalledFirst(situation.roster.seats[caller].name.as_str().to_owned()),
        None => Problem::Refused(refusal),
    }
}

impl Context {
    pub fn new(identity: Identity, seed: [u8; 32], on_computer: bool) -> Self {
        Self {
            on_computer,
            now: Duration::ZERO,
            rng: ChaCha20Rng::from_seed(seed),
            identity,
            version: PROTOCOL_VERSION,
            network: Network::default(),
            links: Links::default(),
            saves: SaveSlots::default(),
            plan: NetworkPlan::default(),
            output: Output::default(),
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }

    pub fn tell(&mut self, user: User, event: Event) {
        self.output.events.push((user, event));
    }

    pub fn output(&mut self) -> Output {
        std::mem::take(&mut self.output)
    }

    /// Gives a player one message from its host. Returns what the player sends back.
    pub fn relay(
        &mut self,
        user: User,
        player: &mut Player,
        message: ToPlayer,
    ) -> Result<Vec<ToHost>, Garbled> {
        let is_shown = !matches!(message, ToPlayer::Backup(_));
        let event = if matches!(message, ToPlayer::View(_)) { Event::Viewed } else { Event::Changed };
        let reaction = player.receive(self.now, message)?;
        if is_shown {
            self.tell(user, event);
        }
        for event in reaction.events {
            self.tell(user, Event::Table(event));
        }
        if let Some((request, refusal)) = reaction.refused {
            self.tell(user, Event::Refused(problem_of(player.situation(), &request, refusal)));
        }
        Ok(reaction.asks)
    }

    /// The message that makes a player's request, unless it is refused on the spot.
    pub fn ask(&mut self, user: User, player: &mut Player, request: Request) -> Option<ToHost> {
        let ask = player.ask(request);
        let refusal = ask.as_ref().err().map(|&refusal| Event::Refused(Problem::Refused(refusal)));
        self.tell(user, refusal.unwrap_or(Event::Changed));
        ask.ok()
    }

    pub fn pick(&mut self, user: User, player: Option<&mut Player>, change: Picking) {
        if player.is_some_and(|player| player.change_picks(self.now, change)) {
            self.tell(user, Event::Picked);
        }
    }

    pub fn plan(&self) -> &NetworkPlan {
        &self.plan
    }

    pub fn set_plan(&mut self, plan: NetworkPlan) {
        if plan == self.plan {
            return;
        }
        if !plan.discover {
            self.network.forget_nearby();
        }
        if plan.listen.is_none() {
            self.network.port = None;
        }
        if plan.serve.is_none() {
            self.network.page_port = None;
        }
        // A socket opens before the dials that need it, and closes after the goodbyes.
        let place = if self.plan.listen.is_none() { 0 } else { self.output.effects.len() };
        self.output.effects.insert(place, Effect::Network(plan.clone()));
        if plan.discover && !self.plan.discover {
            self.hail_soon();
        }
        self.plan = plan;
        self.tell(User::Own, Event::Changed);
    }

    /// The next `hail_if_due` asks for tables.
    pub fn hail_soon(&mut self) {
        self.network.next_hail = Some(self.now);
    }

    /// While a person `is_looking` for a table, it goes on asking.
    pub fn hail_if_due(&mut self, is_looking: bool) {
        let is_due = self.network.next_hail.map_or(is_looking, |time| time <= self.now);
        if is_due && self.plan.discover {
            self.emit(Effect::Hail { afresh: false });
        }
        if is_due {
            self.network.next_hail = is_looking.then_some(self.now + BETWEEN_HAILS);
        }
    }
}
