//! The names and creatures that a table gives out.

use super::Table;
use crate::daily;
use crate::rules::{BotLevel, Rival};
use crate::wire::{Creature, Kind, Member, MemberId, Name};

/// Each creature's name as a bot, in the order that bots get them. A table has one set of names for all its
/// languages, so none of these is the word for another animal in any of them.
const BOTS: [(&str, &str); Creature::NAMES.len()] = [
    ("shrimp", "Scampi"),
    ("pufferfish", "Fugu"),
    ("dolphin", "Delfi"),
    ("fish", "Blub"),
    ("squid", "Calamari"),
    ("bird", "Pluma"),
    ("penguin", "Tux"),
    ("shark", "Squalo"),
    ("turtle", "Lento"),
    ("whale", "Moby"),
    ("crab", "Crabo"),
    ("octopus", "Octo"),
];

/// Each rival's creature, and its name with those of its two mates.
const CREW: [(&str, [&str; Rival::AT_A_TABLE]); Rival::COUNT] = [
    ("bird", ["Gull", "Skua", "Pip"]),
    ("turtle", ["Shelly", "Moss", "Dozy"]),
    ("crab", ["Pinch", "Nipper", "Snip"]),
    ("pufferfish", ["Puff", "Huff", "Spike"]),
    ("squid", ["Inky", "Blot", "Smudge"]),
    ("shark", ["Fin", "Gill", "Chomp"]),
];

pub(crate) fn rival_name(rival: Rival) -> &'static str {
    CREW[rival.index()].1[0]
}

pub(crate) fn rival_creature(rival: Rival) -> Creature {
    Creature::named(CREW[rival.index()].0).unwrap_or(Creature::numbered(0))
}

fn bot_name(creature: Creature) -> Name {
    Name::fixed(BOTS.into_iter().find(|(kind, _)| *kind == creature.name()).unwrap_or(BOTS[0]).1)
}

impl Table {
    pub fn add_bot(&mut self, level: BotLevel) {
        let is_taken = |creature: &Creature| {
            let name = bot_name(*creature);
            self.roster()
                .members()
                .any(|member| member.creature == *creature || member.name.looks_like(&name))
        };
        let creatures = BOTS.into_iter().filter_map(|(kind, _)| Creature::named(kind));
        let creature = creatures.min_by_key(is_taken).unwrap_or(Creature::numbered(0));
        let id = self.add_member(bot_name(creature), Kind::Bot(level));
        self.dress(id, creature);
        self.tell_apart();
    }

    /// The rivals that belong to this kind of table.
    pub(super) fn add_crew(&mut self) {
        let mode = self.roster().mode;
        let of_a_rung =
            mode.rival().into_iter().flat_map(|rival| CREW[rival.index()].1.map(|name| (rival, name)));
        let of_a_day = mode.day().into_iter().flat_map(daily::rivals).map(|rival| (rival, rival_name(rival)));
        for (rival, name) in of_a_rung.chain(of_a_day) {
            let id = self.add_member(Name::fixed(name), Kind::Bot(BotLevel::Easy));
            let name = self.free_name(Name::fixed(name), Some(id));
            self.update_member(id, |bot| {
                bot.name = name;
                bot.rival = Some(rival);
                bot.creature = rival_creature(rival);
                bot.chose_creature = true;
            });
        }
        self.tell_apart();
    }

    /// A game alone is dealt at once, too soon to ask for a creature. A rival keeps its own.
    pub fn with_host_as(mut self, creature: Option<Creature>) -> Self {
        let is_free = |creature: &Creature| {
            self.roster().members().all(|member| member.rival.is_none() || member.creature != *creature)
        };
        if let Some(creature) = creature.filter(is_free) {
            self.choose_creature(self.roster().host, creature);
        }
        self
    }

    pub(super) fn choose_creature(&mut self, id: MemberId, creature: Creature) {
        self.update_member(id, |member| {
            member.creature = creature;
            member.chose_creature = true;
        });
        self.tell_apart();
    }

    /// Of two with one creature, whoever did not choose it, or else the later, gets a free one.
    pub(super) fn tell_apart(&mut self) {
        let roster = self.roster();
        let mut worn: Vec<Creature> =
            roster.members().filter(|member| member.chose_creature).map(|member| member.creature).collect();
        let mut free: Vec<Creature> = Creature::all()
            .filter(|&creature| roster.seats.iter().all(|member| member.creature != creature))
            .collect();
        free.sort_by_key(|&creature| {
            roster.watchers.iter().any(|member: &Member| member.creature == creature)
        });
        let mut free = free.into_iter();
        let given = roster.members().filter(|member| !member.chose_creature);
        for (id, mut creature) in Vec::from_iter(given.map(|member| (member.id, member.creature))) {
            if worn.contains(&creature)
                && let Some(other) = free.find(|creature| !worn.contains(creature))
            {
                creature = other;
                self.dress(id, creature);
            }
            worn.push(creature);
        }
    }

    /// A bot's name goes with its creature.
    fn dress(&mut self, id: MemberId, creature: Creature) {
        let name = self.free_name(bot_name(creature), Some(id));
        self.update_member(id, |member| {
            member.creature = creature;
            if member.is_bot() {
                member.name = name;
            }
        });
    }
}
