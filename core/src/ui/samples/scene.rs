//! Making up a table for a sample.

use std::net::SocketAddr;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::FIVE;
use crate::config::FaceKind;
use crate::rules::{
    BotLevel, Cards, Claim, Decks, Holding, PublicState, Rank, Reveal, Rules, Seat, SeatView, Story, cards,
};
use crate::seat::{Picking, Player};
use crate::session::Problem;
use crate::ui::{DeviceState, Dialog, Presenter, Screen, SheetId, StartPage, Wants};
use crate::wire::{
    ClaimId, Code, Deeds, DeviceKey, Invite, Kind, Member, MemberId, Mode, Name, Options, Pause, PauseKind,
    Roster, Secret, Stamp, TableView, ToPlayer, Viewer,
};
use crate::words::Words;

/// A table, and what lies over it, in the making.
#[derive(Clone)]
pub(super) struct Scene {
    pub roster: Roster,
    pub view: TableView,
    pub device: DeviceState,
    pub seated: bool,
    pub offline: bool,
    pub hidden: bool,
    pub picked: Vec<Rank>,
    pub claiming: Option<Rank>,
    pub sheet: Option<SheetId>,
    pub dialog: Option<Dialog>,
    pub complaint: Option<Problem>,
    /// Whose lie has the screen.
    pub liar: Option<MemberId>,
}

impl Scene {
    pub fn lobby(names: &[&str], you: u32) -> Self {
        let member = |(id, name): (u32, &&str)| {
            let addresses = vec![SocketAddr::from(([192, 168, 1, 20 + id as u8], 47913))];
            let kind = match *name {
                "Squalo" | "Tux" | "Crabo" | "Moby" => Kind::Bot(BotLevel::Normal),
                "Cy" => Kind::Browser,
                _ => Kind::App { key: DeviceKey([id as u8; 32]), addresses },
            };
            Some(Member::new(MemberId(id), Name::clean(name)?, kind))
        };
        let secret = |seed| Secret(rand::RngExt::random(&mut ChaCha8Rng::seed_from_u64(seed)));
        let code = Code::parse("482913").ok();
        let invite =
            Invite { code, code_shut: false, token: secret(1), password: secret(2), page_port: None };
        let roster = Roster {
            seats: (0..).zip(names).filter_map(member).collect(),
            next_member: MemberId(20),
            ..Roster::empty(1, Mode::Shared, Options::new(Decks::Auto, None, BotLevel::Normal), Some(invite))
        };
        let stamp = Stamp::default();
        let view = TableView {
            stamp,
            viewer: Viewer::Member(MemberId(you)),
            deal: 1,
            turn_id: ClaimId(18),
            claim_id: ClaimId(17),
            game: None,
            overdue: false,
            pause: None,
            awards: None,
            highlights: None,
            lies_landed: 0,
            hunch: None,
            queued: None,
        };
        let device = DeviceState::default();
        Self {
            roster,
            view,
            device,
            seated: true,
            offline: false,
            hidden: false,
            picked: Vec::new(),
            claiming: None,
            sheet: None,
            dialog: None,
            complaint: None,
            liar: None,
        }
    }

    pub fn start_page(start_page: StartPage) -> Self {
        Self::lobby(&FIVE, 0).with(|scene| {
            scene.seated = false;
            scene.device.start_page = start_page;
        })
    }

    /// The others' hand sizes are `counts`, with anything in your own place.
    pub fn game(
        names: &[&str],
        you: usize,
        hand: Cards,
        counts: &[u8],
        pile: u8,
        turn: usize,
        rank: Rank,
    ) -> Self {
        let mut counts = counts.to_vec();
        counts[you] = hand.len() as u8;
        let open =
            PublicState { pile, rank, plays: 17, calls: 3, ..PublicState::dealt(counts, 2, Seat::at(turn)) };
        let game = SeatView { seat: Some(Seat::at(you)), open, own: Holding { hand, ..Holding::default() } };
        Self::lobby(names, you as u32).with(|scene| scene.view.game = Some(game))
    }

    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub fn open(mut self, change: impl FnOnce(&mut PublicState)) -> Self {
        if let Some(game) = &mut self.view.game {
            change(&mut game.open);
        }
        self
    }

    /// The seat before the one on turn has just played.
    pub fn claimed(self, count: u8) -> Self {
        self.open(|open| {
            let seat = open.turn.after(open.players() - 1, open.players());
            open.claim = Some(Claim { seat, count, rank: open.rank.after(Rank::COUNT - 1) });
        })
    }

    pub fn called(self, played: &str, caller: usize, taken: u8) -> Self {
        let cards = cards(played);
        self.claimed(cards.len() as u8).open(|open| {
            open.reveal =
                open.claim.take().map(|claim| Reveal { claim, cards, caller: Seat::at(caller), taken })
        })
    }

    pub fn played_by(self, rules: Rules) -> Self {
        self.open(|open| open.rules = rules).with(|scene| scene.roster.options.rules = rules)
    }

    /// A match, with each seat's wins in it.
    pub fn scored(mut self, wins: &[u8]) -> Self {
        self.roster.options = self.roster.options.with_match(3);
        for (member, &wins) in self.roster.seats.iter_mut().zip(wins) {
            member.wins = wins.into();
            member.points = wins;
        }
        self
    }

    /// A series of three games, with each seat's points in it.
    pub fn in_series(mut self, played: u8, points: &[u16]) -> Self {
        self.roster.options = self.roster.options.with_series(3);
        self.roster.series_played = played;
        for (index, (member, &points)) in (0..).zip(self.roster.seats.iter_mut().zip(points)) {
            member.series_points = points;
            member.deeds = Deeds {
                games: played.max(1).into(),
                plays: 12,
                big_plays: index % 3,
                cards_laid: 20 + index,
                caught: index % 4,
                misjudged: (index + 1) % 3,
                calls: 5 - index % 5,
                right_calls: 4 - index % 5,
                cards_taken: [12, 20, 61][usize::from(index % 3)] - index / 3,
                biggest_pickup: 9,
                best_bluff: if index == 3 { 6 } else { 0 },
                hunches: 18,
                right_hunches: if index == 1 { 14 } else { 9 },
            };
        }
        self
    }

    pub fn on_table_screen(mut self) -> Self {
        self.view.viewer = Viewer::TableScreen;
        self.view.game = self.view.game.map(|game| SeatView { seat: None, own: Holding::default(), ..game });
        if let Some(highlights) = &mut self.view.highlights {
            highlights.own_lie = None;
        }
        self
    }

    pub fn paused(self, kind: PauseKind, total_ms: u32, left_ms: u32) -> Self {
        self.with(|scene| scene.view.pause = Some(Pause { kind, total_ms, left_ms, running: true }))
    }

    pub fn under(self, sheet: SheetId) -> Self {
        Self { sheet: Some(sheet), ..self }
    }

    pub fn question(self, dialog: Dialog) -> Self {
        Self { dialog: Some(dialog), ..self }
    }

    pub fn draw(self, words: Words) -> Option<Screen> {
        let now = Duration::from_secs(1);
        let roster = if words.kind == FaceKind::Browser {
            self.roster.for_browser(self.view.viewer)
        } else {
            self.roster
        };
        let story =
            self.view.game.as_ref().map(|game| ToPlayer::Story(self.view.deal, story_behind(&game.open)));
        let mut player = Player::new(now, roster, self.view).ok()?;
        if let Some(story) = story {
            player.receive(now, story).ok()?;
        }
        if let Some(rank) = self.claiming {
            player.change_picks(now, Picking::Claim(rank));
        }
        for rank in self.picked {
            player.pick(now, rank);
        }
        if self.offline {
            player.lose_link(now);
        }
        let player = self.seated.then_some(&player);
        let mut presenter = Presenter::new(words);
        presenter.sheet = self.sheet;
        presenter.dialog = self.dialog;
        presenter.hand_hidden = self.hidden;
        presenter.hints = player.and_then(|player| player.situation().me()).is_some_and(|me| me.aids.hints);
        presenter.nudge_at = Some(Duration::MAX);
        if let Some(liar) = self.liar {
            presenter.shown_lies.add(liar);
        }
        if let Some(problem) = self.complaint {
            presenter.complain(now, &problem);
        }
        Some(presenter.frame(now, player, &self.device, Wants::default()).screen)
    }
}

/// Claims and calls that could have led to `open`.
fn story_behind(open: &PublicState) -> Story {
    let (mut story, players) = (Story::default(), open.players());
    let back = |seat: Seat| seat.after(players - 1, players);
    for (calls, (seat, played, taken)) in (1..=open.calls).zip([(1, "2S", 3), (2, "AS", 5), (0, "9D", 14)]) {
        let claim = Claim { seat: Seat::at(seat), count: 1, rank: Rank::ACE };
        let reveal = Reveal { claim, cards: cards(played), caller: back(claim.seat), taken };
        story.follow(&PublicState { calls, pile: 0, claim: None, reveal: Some(reveal), ..open.clone() });
    }
    let Some(top) = open.claim.or(open.reveal.map(|reveal| reveal.claim)) else { return story };
    let (calls, mut left) =
        open.reveal.map_or((open.calls, open.pile), |reveal| (open.calls - 1, reveal.taken));
    let earlier = std::iter::successors(Some(top), |claim| {
        let rank = claim.rank.after(if open.rules.has_skips() { 0 } else { Rank::COUNT - 1 });
        Some(Claim { seat: back(claim.seat), count: 1 + (claim.count + rank.index() as u8) % 3, rank })
    });
    let mut claims = Vec::new();
    for (plays, claim) in (1..=open.plays).rev().zip(earlier) {
        let count = claim.count.min(left);
        left -= count;
        claims.extend((count > 0).then_some((plays, Claim { count, ..claim })));
    }
    let mut pile = Story::default();
    for (plays, claim) in claims.into_iter().rev() {
        pile.follow(&PublicState { plays, calls, pile: 1, claim: Some(claim), reveal: None, ..open.clone() });
    }
    story.merge(&pile, open);
    story
}
