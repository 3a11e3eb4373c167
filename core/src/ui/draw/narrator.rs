//! Sentences about the table that both the screen and the announcements use.

use crate::rules::{Card, Claim, PublicState, Reveal, Seat};
use crate::ui::Mood;
use crate::wire::{MemberId, News, Situation};
use crate::words::{Saying, Words};

#[derive(Clone, Copy)]
pub(in crate::ui) struct Narrator<'a> {
    pub words: Words,
    pub situation: Situation<'a>,
}

pub(super) fn card_name(words: Words, card: Card) -> String {
    let suit = ["spades", "hearts", "diamonds", "clubs"][card.suit() as usize];
    words.say("card").rank(card.rank()).with("suit", suit).text()
}

impl<'a> Narrator<'a> {
    pub fn name_of(self, member: MemberId) -> &'a str {
        let found = self.situation.roster.everyone().find(|known| known.id == member);
        found.map_or("", |member| member.name.as_str())
    }

    /// A message with `$name`, and `$you` for when that is the reader.
    pub fn about_member(self, id: &'static str, member: MemberId) -> Saying {
        self.words.say(id).name("name", self.name_of(member)).flag("you", self.situation.is_me(member))
    }

    pub fn about(self, id: &'static str, seat: Seat) -> Saying {
        self.about_member(id, self.situation.roster.seats[seat].id)
    }

    /// "Cy and you"
    pub fn list(self, members: impl IntoIterator<Item = MemberId>) -> String {
        let (me, others): (Vec<_>, Vec<_>) = members.into_iter().partition(|&id| self.situation.is_me(id));
        let me = me.iter().map(|_| self.words.text("you-in-list"));
        self.words.list(others.iter().map(|&id| self.words.name(self.name_of(id))).chain(me))
    }

    pub fn card_name(self, card: Card) -> String {
        card_name(self.words, card)
    }

    /// A message about a caller, with `$claimant`, and `$yours` for when that is the reader.
    pub fn about_call(self, id: &'static str, caller: Seat, claim: Claim) -> Saying {
        let claimant = &self.situation.roster.seats[claim.seat];
        self.about(id, caller)
            .claim(claim)
            .name("claimant", claimant.name.as_str())
            .flag("yours", self.situation.is_me(claimant.id))
    }

    pub fn call(self, reveal: Reveal) -> String {
        self.about_call("called", reveal.caller, reveal.claim).text()
    }

    /// Whose turn it is, and what they may claim.
    pub fn turn(self, open: &PublicState) -> Saying {
        self.about_turn(["turn", "turn-among", "turn-any"], open)
    }

    pub fn next_turn(self, open: &PublicState) -> Saying {
        self.about_turn(["plays-next", "plays-next-among", "plays-next-any"], open)
    }

    fn about_turn(self, [one, three, any]: [&'static str; 3], open: &PublicState) -> Saying {
        match open.ranks()[..] {
            [rank] => self.about(one, open.turn).rank(rank),
            [low, same, high] => self
                .about(three, open.turn)
                .with("low", low.symbol())
                .with("same", same.symbol())
                .with("high", high.symbol()),
            _ => self.about(any, open.turn),
        }
    }

    /// Whether this is a device that speaks to the room.
    pub fn may_announce(self) -> bool {
        self.situation.is_screen() || (self.situation.is_host() && self.words.kind.is_phone())
    }

    pub fn has_won_contest(self) -> bool {
        self.situation.roster.contest_winners().any(|winner| self.situation.is_me(winner.id))
    }

    /// At the end of a match or a series, it goes by the whole of that.
    pub fn mood_of_win(self, winner: Seat) -> Mood {
        let seat = self.situation.seat();
        let has_won = if self.situation.roster.is_contest_over() {
            self.has_won_contest()
        } else {
            seat == Some(winner)
        };
        if has_won || seat.is_none() { Mood::Won } else { Mood::Lost }
    }

    pub fn verdict(self, reveal: Reveal) -> Saying {
        self.about(if reveal.was_lie() { "verdict-lie" } else { "verdict-truth" }, reveal.claim.seat)
    }

    pub fn win(self, winner: Seat) -> String {
        let roster = self.situation.roster;
        let by_bot = self.situation.view.awards.is_some_and(|awards| awards.by_bot);
        let saying = match Vec::from_iter(roster.contest_winners())[..] {
            [] => self.about(if by_bot { "wins-by-bot" } else { "wins" }, winner),
            [one] if roster.options.match_wins > 0 => self.about_member("wins-match", one.id),
            [one] => self.about_member("wins-series", one.id),
            ref several => {
                let names =
                    self.words.list(several.iter().map(|member| self.words.name(member.name.as_str())));
                self.words.say("share-series").with("names", names)
            }
        };
        saying.text()
    }

    pub fn pickup(self, reveal: Reveal) -> String {
        self.about("takes", reveal.taker()).with("count", reveal.taken).text()
    }

    pub fn news(self, news: &News) -> Option<String> {
        let host = self.situation.roster.host;
        Some(match news {
            News::SeatMoved(member) => self.about_member("news-seat-moved", *member).text(),
            News::Left(member) if self.situation.is_me(*member) => return None,
            News::Left(member) => self.about_member("news-left", *member).text(),
            News::Reunited => self.about_member("news-reunited", host).text(),
            News::GameEnded => self.about_member("news-game-ended", host).text(),
            News::GameLost => {
                [self.about_member("news-new-host", host).text(), self.words.text("news-game-lost")].join(" ")
            }
            News::NewHost => self.about_member("news-new-host", host).text(),
        })
    }
}
