use std::collections::BTreeMap;

use minicbor::{Decode, Encode};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{
    Card, Cards, Claim, Holding, Illegal, Lie, Move, PublicState, Rank, Reveal, Rules, Seat, SeatSet,
    SeatStats, SeatView,
};

/// The whole truth of one game. Only the host may hold one.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Game {
    #[n(0)]
    pub(super) open: PublicState,
    #[n(1)]
    pub(super) holdings: Vec<Holding>,
    #[n(2)]
    pub(super) pile: Cards,
    #[cbor(n(3), with = "crate::sparse", has_nil)]
    pub(super) aside: Cards,
    /// Each seat's boldest lie, once it has one. No view holds it, so that it costs a move nothing.
    #[cbor(n(4), with = "crate::sparse", has_nil)]
    pub(super) lies: BTreeMap<Seat, Lie>,
}

impl Game {
    /// Deals from a random seat. The first ace of spades dealt opens, or after a quick deal that seat.
    pub fn deal(rules: Rules, players: usize, decks: u8, rng: &mut impl Rng) -> Self {
        let mut pack: Vec<Card> = Cards::pack(decks).iter().collect();
        pack.shuffle(rng);
        Self::deal_from(pack, rules, players, rng.random_range(0..players))
    }

    /// Deals whole decks in this order, beginning at the seat `first`.
    pub fn deal_from(mut pack: Vec<Card>, rules: Rules, players: usize, first: usize) -> Self {
        let decks = (pack.len() / Card::COUNT) as u8;
        let aside: Cards = pack
            .split_off(rules.hand_size(players).map_or(pack.len(), |each| each * players))
            .into_iter()
            .collect();
        let mut hands = vec![Cards::NONE; players];
        for (dealt, &card) in pack.iter().enumerate() {
            let hand = &mut hands[(first + dealt) % players];
            *hand = hand.with(card.into());
        }
        let before_ace = pack
            .iter()
            .take_while(|&&card| rules.ace_of_spades_opens() && card != Card::ACE_OF_SPADES)
            .count();
        let mut game = Self::with_hands(&hands, decks, Seat::default().after(first + before_ace, players));
        game.aside = aside;
        game.open.aside = aside.len() as u8;
        game.under(rules)
    }

    /// A game that starts from given hands, as the guided game does.
    pub fn with_hands(hands: &[Cards], decks: u8, opener: Seat) -> Self {
        let open = PublicState::dealt(hands.iter().map(|hand| hand.len() as u8).collect(), decks, opener);
        let holdings = hands.iter().map(|&hand| Holding { hand, ..Holding::default() }).collect();
        Self { open, holdings, pile: Cards::NONE, aside: Cards::NONE, lies: BTreeMap::new() }
    }

    pub fn under(mut self, rules: Rules) -> Self {
        self.open.rules = rules;
        self.open.lead_goes_round = rules.lead_goes_round();
        self
    }

    pub fn open(&self) -> &PublicState {
        &self.open
    }

    pub fn view(&self, seat: Option<Seat>) -> SeatView {
        let own = seat.map(|seat| self.holdings[seat]).unwrap_or_default();
        SeatView { seat, open: self.open.clone(), own }
    }

    /// What a save of format 1 or 2 had counted for each seat.
    pub fn take_older_stats(&mut self) -> impl Iterator<Item = (Seat, SeatStats)> {
        Seat::each(&mut self.holdings).filter_map(|(seat, holding)| Some((seat, holding.older_stats.take()?)))
    }

    /// The open claim, and whether it is a lie.
    pub fn judged_claim(&self) -> Option<(Claim, bool)> {
        let claim = self.open.claim?;
        let cards = self.holdings[claim.seat].claimed;
        Some((claim, cards.of_rank(claim.rank) != cards))
    }

    pub fn boldest_lie(&self, seat: Seat) -> Option<Lie> {
        self.lies.get(&seat).copied()
    }

    fn note_lie(&mut self, seat: Seat, lie: Lie) {
        if self.boldest_lie(seat).is_none_or(|boldest| lie.boldness() >= boldest.boldness()) {
            self.lies.insert(seat, lie);
        }
    }

    pub fn check(&self, seat: Seat, choice: Move) -> Result<(), Illegal> {
        match choice {
            Move::Play(cards, rank) => {
                self.open.may_play(seat)?;
                if self.holdings[seat].can_lay(cards) {
                    self.open.may_claim(rank)
                } else {
                    Err(Illegal::BadCards)
                }
            }
            Move::Bull => self.open.may_call(seat).map(drop),
            Move::Pass => self.open.may_pass(seat).map(drop),
            Move::Skip => self.open.may_skip(seat).map(drop),
        }
    }

    /// An illegal move changes nothing.
    pub fn apply(&mut self, seat: Seat, choice: Move) -> Result<(), Illegal> {
        self.check(seat, choice)?;
        match choice {
            Move::Play(cards, rank) => self.play(seat, cards, rank.unwrap_or(self.open.rank)),
            Move::Skip => self.skip(),
            Move::Bull => self.call(seat),
            Move::Pass => self.pass(seat),
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, cards: Cards, rank: Rank) {
        self.let_claim_stand();
        let holding = &mut self.holdings[seat];
        holding.hand = holding.hand.without(cards);
        holding.laid = holding.laid.with(cards);
        holding.claimed = cards;
        self.pile = self.pile.with(cards);

        let count = cards.len() as u8;
        let open = &mut self.open;
        open.counts[seat] -= count;
        open.pile += count;
        let claim = Claim { seat, count, rank };
        open.claim = Some(claim);
        open.reveal = None;
        open.follow_play(claim);
    }

    fn skip(&mut self) {
        if self.open.claim.is_some_and(|claim| self.open.follow_skip(claim)) {
            self.let_claim_stand();
            let cleared = self.lift_pile();
            self.aside = self.aside.with(cleared);
            self.open.aside += cleared.len() as u8;
        }
    }

    fn lift_pile(&mut self) -> Cards {
        for holding in &mut self.holdings {
            holding.laid = Cards::NONE;
            holding.claimed = Cards::NONE;
        }
        self.open.pile = 0;
        std::mem::take(&mut self.pile)
    }

    fn call(&mut self, caller: Seat) {
        let Some(claim) = self.open.claim.take() else { return };
        let reveal =
            Reveal { claim, cards: self.holdings[claim.seat].claimed, caller, taken: self.open.pile };

        let pile = self.lift_pile();
        let taker = &mut self.holdings[reveal.taker()];
        taker.hand = taker.hand.with(pile);

        let open = &mut self.open;
        open.counts[reveal.taker()] += reveal.taken;
        open.follow_call(claim, caller, reveal.was_lie());
        open.reveal = Some(reveal);
        open.passed = SeatSet::NONE;
        open.calls = open.calls.saturating_add(1);
        open.winner = (open.counts[claim.seat] == 0).then_some(claim.seat);
    }

    fn pass(&mut self, seat: Seat) {
        self.open.passed.insert(seat);
        if self.open.passed.len() + 1 == self.open.players() {
            self.open.winner = self.open.claim.map(|claim| claim.seat);
            self.open.passed = SeatSet::NONE;
            self.let_claim_stand();
        }
    }

    fn let_claim_stand(&mut self) {
        let Some(claim) = self.open.claim.take() else { return };
        let holding = &mut self.holdings[claim.seat];
        let cards = std::mem::take(&mut holding.claimed);
        if cards.of_rank(claim.rank) != cards {
            self.note_lie(claim.seat, Lie { rank: claim.rank, cards, stake: self.open.pile });
        }
    }

    /// What its encoding lacks of the longest that it could have, whoever holds what.
    pub fn spare_bytes(&self) -> usize {
        const MOST_BYTES_A_SEAT: usize = 100;
        const MOST_BYTES_UNHELD: usize = 48;
        let most = minicbor::to_vec(&self.open).map_or(0, |open| open.len())
            + MOST_BYTES_A_SEAT * self.holdings.len()
            + MOST_BYTES_UNHELD;
        let taken = minicbor::to_vec(self).map_or(0, |game| game.len());
        debug_assert!(taken <= most, "a game has outgrown its length");
        most.saturating_sub(taken)
    }

    /// Whether every card of the pack is in exactly one place, and the counts say so.
    pub fn is_sound(&self) -> bool {
        let pack = Cards::pack(self.open.decks);
        let mut all = self.pile.with(self.aside);
        let mut unlaid = self.pile;
        let holdings_fit =
            Seat::each(self.holdings.iter().zip(&self.open.counts)).all(|(seat, (own, &count))| {
                let claimed =
                    self.open.claim.filter(|claim| claim.seat == seat).map_or(0, |claim| claim.count);
                let on_pile = unlaid.contains_all(own.laid);
                all = all.with(own.hand);
                unlaid = unlaid.without(own.laid);
                on_pile
                    && own.hand.len() == usize::from(count)
                    && own.claimed.len() == usize::from(claimed)
                    && own.laid.contains_all(own.claimed)
            });
        self.open.is_sound()
            && self.holdings.len() == self.open.players()
            && holdings_fit
            && self.pile.len() == usize::from(self.open.pile)
            && self.aside.len() == usize::from(self.open.aside)
            && self.lies.values().all(Lie::is_sound)
            && all == pack
            && self.pile.len()
                + self.aside.len()
                + self.holdings.iter().map(|own| own.hand.len()).sum::<usize>()
                == pack.len()
    }

    #[cfg(test)]
    pub fn after_plays(mut self, plays: u32) -> Self {
        self.open.plays = plays;
        self
    }

    /// The same game as `viewer` knows it, with every card that it may not see dealt anew.
    #[cfg(test)]
    pub fn reshuffled_for(&self, viewer: Option<Seat>, rng: &mut impl Rng) -> Self {
        let known = self.view(viewer).own;
        let mut hidden: Vec<Card> =
            Cards::pack(self.open.decks).without(known.hand).without(known.laid).iter().collect();
        hidden.shuffle(rng);
        let mut hidden = hidden.into_iter();
        let mut draw = |count: usize| hidden.by_ref().take(count).collect::<Cards>();
        let mut game = self.clone();
        game.pile = known.laid;
        for (_, other) in Seat::each(&mut game.holdings).filter(|(seat, _)| Some(*seat) != viewer) {
            other.hand = draw(other.hand.len());
            let earlier = draw(other.laid.len() - other.claimed.len());
            other.claimed = draw(other.claimed.len());
            other.laid = earlier.with(other.claimed);
            game.pile = game.pile.with(other.laid);
        }
        game.aside = draw(self.aside.len());
        game.pile = game.pile.with(draw(usize::MAX));
        for (_, lie) in game.lies.iter_mut().filter(|(seat, _)| Some(**seat) != viewer) {
            let others: Vec<Card> = Cards::pack(1).iter().filter(|card| card.rank() != lie.rank).collect();
            lie.cards =
                rand::seq::IndexedRandom::sample(&others[..], rng, lie.cards.len()).copied().collect();
        }
        game
    }
}
