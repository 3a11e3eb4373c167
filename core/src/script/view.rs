//! The table as a script sees it. `docs/scripting.md` describes the JSON that these types become.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::referee::Order;
use crate::rules::{Cards, Decks, Lie, Rank, Seat};
use crate::seat::Player;
use crate::session::{HostQuestion, Overview, TakeoverState};
use crate::wire::{ClaimId, Hunch, InviteUrl, Member, Request, Situation};

/// The table as one seat sees it. Its fields are reached by serialising it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScriptView(Arc<Fields>);

impl Serialize for ScriptView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

#[derive(Debug, Default, PartialEq, Serialize)]
struct Fields {
    phase: &'static str,
    code: Option<String>,
    link: Option<String>,
    /// What `link` was written from. Writing it costs a third of a view, and it seldom changes.
    #[serde(skip)]
    url: Option<InviteUrl>,
    you: Option<Seat>,
    host: Option<Seat>,
    seats: Vec<SeatReport>,
    hand: Names,
    turn: Option<Seat>,
    rank: Option<&'static str>,
    pile: u8,
    claim: Option<ClaimReport>,
    reveal: Option<RevealReport>,
    passed: Vec<Seat>,
    winner: Option<Seat>,
    can: Vec<&'static str>,
    wins: Vec<u32>,
    watchers: Vec<String>,
    options: Option<OptionsReport>,
    question: Option<QuestionReport>,
    ranks: Vec<&'static str>,
    skipped: Vec<Seat>,
    aside: u8,
    points: Vec<u8>,
    match_winner: Option<Seat>,
    scores: Vec<u16>,
    series_played: u8,
    series_winners: Vec<Seat>,
    ready: Vec<Seat>,
    lie: Option<LieReport>,
    gloats: Vec<LieReport>,
    screens: usize,
    hunch: Option<Hunch>,
    hunch_right: Option<bool>,
    hunches: Vec<Option<[u16; 2]>>,
    queued: Option<QueuedReport>,
    daily: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct SeatReport {
    name: String,
    cards: u8,
    present: bool,
    bot: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct LieReport {
    seat: Seat,
    rank: &'static str,
    cards: Names,
}

impl LieReport {
    fn of((seat, lie): (Seat, Lie)) -> Self {
        Self { seat, rank: lie.rank.symbol(), cards: Names(lie.cards) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct QueuedReport {
    cards: Names,
    rank: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct ClaimReport {
    id: ClaimId,
    seat: Seat,
    count: u8,
    rank: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct RevealReport {
    id: ClaimId,
    cards: Names,
    caller: Seat,
    taker: Seat,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct OptionsReport {
    decks: &'static str,
    hold: f64,
    locked: bool,
    rules: &'static str,
    deal: &'static str,
    r#match: u8,
    series: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct QuestionReport {
    id: u32,
    kind: &'static str,
    name: String,
    seat: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Names(Cards);

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|card| card.to_string()))
    }
}

impl ScriptView {
    pub(super) fn question(&self) -> Option<u32> {
        self.0.question.as_ref().map(|question| question.id)
    }

    pub(crate) fn of(player: Option<&Player>, overview: &Overview, last: Option<&Self>) -> Option<Self> {
        Fields::of(player, overview, last.map(|last| &*last.0)).map(|fields| Self(Arc::new(fields)))
    }
}

impl Fields {
    fn of(player: Option<&Player>, overview: &Overview, last: Option<&Self>) -> Option<Self> {
        let Some(player) = player else {
            return overview.is_joining.then(|| Self { phase: "connecting", ..Self::default() });
        };
        let situation @ Situation { roster, view } = player.situation();
        // A lobby is of no use to a script until it can say how to join.
        if situation.open().is_none() && overview.is_choosing_code {
            return None;
        }
        let open = situation.open();
        let next = situation.running().filter(|open| !open.is_last_call());
        let url = roster.link();
        let is_series = roster.options.series_games > 0;
        let host = overview.takeover.host_of(roster);
        let seat = |(seat, member): (Seat, &Member)| SeatReport {
            name: member.name.as_str().to_owned(),
            cards: open.map_or(0, |open| open.counts[seat]),
            present: member.is_here() && (player.is_online() || member.id != host),
            bot: member.is_played_by_bot(),
        };
        Some(Self {
            phase: match open {
                _ if !player.is_online() => "reconnecting",
                None => "lobby",
                Some(open) if open.winner.is_some() => "over",
                Some(open) if open.is_last_call() => "last_call",
                Some(_) => "playing",
            },
            code: roster.code().map(|code| code.digits()),
            link: match last.filter(|last| last.url == url) {
                Some(last) => last.link.clone(),
                None => url.as_ref().map(InviteUrl::to_string),
            },
            url,
            you: situation.seat(),
            host: roster.seat_of(host),
            seats: Seat::each(&roster.seats).map(seat).collect(),
            hand: view.game.as_ref().map(|game| Names(game.own.hand)).unwrap_or_default(),
            turn: next.map(|open| open.turn),
            rank: next.map(|open| open.rank.symbol()),
            pile: open.map_or(0, |open| open.pile),
            claim: (open.and_then(|open| open.claim)).map(|claim| ClaimReport {
                id: view.claim_id,
                seat: claim.seat,
                count: claim.count,
                rank: claim.rank.symbol(),
            }),
            reveal: (open.and_then(|open| open.reveal)).map(|reveal| RevealReport {
                id: view.claim_id,
                cards: Names(reveal.cards),
                caller: reveal.caller,
                taker: reveal.taker(),
            }),
            passed: open.map(|open| open.passed.iter().collect()).unwrap_or_default(),
            winner: open.and_then(|open| open.winner),
            can: accepted_commands(player, &overview.takeover),
            wins: roster.seats.iter().map(|member| member.wins).collect(),
            watchers: roster.watchers.iter().map(|member| member.name.as_str().to_owned()).collect(),
            options: Some(OptionsReport {
                decks: match roster.options.decks {
                    Decks::Auto => "auto",
                    Decks::One => "1",
                    Decks::Two => "2",
                },
                hold: f64::from(roster.options.time_to_call_ms) / 1000.0,
                locked: roster.options.locked,
                rules: roster.options.rules.set.name(),
                deal: roster.options.rules.deal.name(),
                r#match: roster.options.match_wins,
                series: roster.options.series_games,
            }),
            ranks: next.iter().flat_map(|open| open.ranks()).map(Rank::symbol).collect(),
            skipped: situation.running().iter().flat_map(|open| open.skipped.iter()).collect(),
            aside: open.map_or(0, |open| open.aside),
            points: roster.seats.iter().map(|member| if is_series { 0 } else { member.points }).collect(),
            scores: roster.seats.iter().map(|member| member.series_points).collect(),
            series_played: roster.series_played,
            series_winners: roster
                .contest_winners()
                .filter(|_| is_series)
                .filter_map(|winner| roster.seat_of(winner.id))
                .collect(),
            match_winner: roster.match_winner().and_then(|winner| roster.seat_of(winner.id)),
            ready: Seat::each(&roster.seats)
                .filter(|(_, member)| member.is_ready)
                .map(|(seat, _)| seat)
                .collect(),
            lie: situation
                .seat()
                .zip(view.highlights.as_ref().and_then(|highlights| highlights.own_lie))
                .map(LieReport::of),
            gloats: view
                .highlights
                .iter()
                .flat_map(|highlights| &highlights.shown)
                .copied()
                .map(LieReport::of)
                .collect(),
            screens: overview.screens,
            daily: roster.mode.day().map(|day| day.to_string()),
            hunch: view.hunch.filter(|_| open.is_some_and(|open| open.claim.is_some())),
            hunch_right: situation.was_hunch_right(),
            hunches: (view.highlights.iter().flat_map(|highlights| &highlights.hunches))
                .map(|total| total.map(|total| [total.right, total.made]))
                .collect(),
            queued: (view.queued)
                .map(|play| QueuedReport { cards: Names(play.cards), rank: play.rank.symbol() }),
            question: overview.question.clone().map(|question| match question {
                HostQuestion::Browser { id, name, .. } => {
                    QuestionReport { id, kind: "browser", name, seat: None }
                }
                HostQuestion::Screen { id } => {
                    QuestionReport { id, kind: "screen", name: String::new(), seat: None }
                }
                HostQuestion::Seat { id, asker, seat } => {
                    QuestionReport { id, kind: "seat", name: asker, seat: roster.seat_of(seat) }
                }
            }),
        })
    }
}

fn accepted_commands(player: &Player, takeover: &TakeoverState) -> Vec<&'static str> {
    let situation = player.situation();
    let claim = situation.view.claim_id;
    let mut stand_ins = situation.roster.seats.iter().map(|member| Order::StandIn(member.id));
    let commands = [
        ("play", player.is_online() && situation.may_play()),
        ("skip", player.may_ask(&Request::Skip(situation.view.turn_id))),
        ("bull", player.may_ask(&Request::Bull(claim))),
        ("pass", player.may_ask(&Request::Pass(claim))),
        ("hunch", player.may_have_hunch()),
        ("queue", player.is_online() && situation.may_queue()),
        ("unqueue", player.may_ask(&Request::Unqueue(situation.view.turn_id))),
        ("start", player.may_order(Order::Start)),
        ("rematch", player.may_order(Order::Rematch)),
        ("standin", stand_ins.any(|order| player.may_order(order))),
        ("handover", player.has_heir()),
        ("takeover", takeover.may_offer),
        ("follow", takeover.offer.is_some()),
        ("withdraw", takeover.may_withdraw()),
        ("afresh", takeover.may_start_afresh),
    ];
    commands.into_iter().filter_map(|(name, accepted)| accepted.then_some(name)).collect()
}
