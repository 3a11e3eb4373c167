//! Samples of the big moments, house rules, the ladder and the table screen.

use std::sync::Arc;

use super::scene::Scene;
use super::{FIVE, TEN, playing_scenes, rank};
use crate::bot::{Moment, Slip};
use crate::daily::{Outcome, Today};
use crate::rules::{BotLevel, Call, Claim, DealSize, Rival, RuleSet, Rules, Seat, SeatSet, cards};
use crate::session::HostQuestion;
use crate::table::{OpenPlay, Replay, rival_creature};
use crate::ui::SheetId;
use crate::ui::device_state::{DeviceState, StartPage};
use crate::wire::{Day, Kind, Mode, PauseKind};

type Scenes = Vec<(&'static str, Scene)>;

const SIX: [&str; 6] = ["Ann", "Alexandra", "Alexander", "Gran", "Dev", "Tux"];
const NEW_YEAR: i64 = 1_798_761_600;

fn quick(set: RuleSet) -> Rules {
    Rules { set, deal: DealSize::Quick }
}

/// One of `playing_scenes`.
fn basic(name: &str) -> Scene {
    let found = playing_scenes().into_iter().find(|(known, _)| *known == name);
    found.map_or_else(|| Scene::lobby(&FIVE, 1), |(_, scene)| scene)
}

fn six(counts: [u8; 6], pile: u8, turn: usize, next: usize) -> Scene {
    Scene::game(&SIX, 4, cards("AS 3D 3C 4C 7S 7H 9H 9D 9C JD QS QH"), &counts, pile, turn, rank(next))
        .scored(&[0, 1, 0, 2])
}

pub(super) fn at_a_table() -> Scenes {
    let neighbours = six([9, 5, 6, 4, 0, 3], 5, 4, 9).claimed(1).played_by(quick(RuleSet::Neighbours));
    let leading = six([9, 5, 6, 4, 0, 3], 0, 4, 9)
        .played_by(quick(RuleSet::Rounds))
        .with(|scene| scene.picked = vec![rank(7)]);
    let round = six([9, 5, 6, 4, 0, 3], 6, 4, 8).claimed(2).played_by(quick(RuleSet::Rounds));
    vec![
        (
            "six-players",
            six([8, 2, 23, 11, 0, 9], 12, 2, 12).claimed(3).paused(PauseKind::TimeToCall, 4000, 2400),
        ),
        ("one-left", six([8, 1, 9, 2, 0, 9], 31, 2, 5).claimed(2).paused(PauseKind::TimeToCall, 4000, 2400)),
        (
            "vindicated",
            six([30, 4, 9, 2, 0, 9], 0, 2, 5).called("4S 4H 4D 4C", 0, 21).paused(
                PauseKind::Reveal,
                7100,
                1000,
            ),
        ),
        ("story", basic("claim").under(SheetId::Story)),
        (
            "neighbours",
            neighbours.with(|scene| {
                scene.picked = vec![rank(9), rank(3)];
                scene.claiming = Some(rank(9));
            }),
        ),
        ("leading", leading.clone()),
        ("claim-choice", leading.under(SheetId::ClaimChoice)),
        (
            "rounds",
            round.open(|open| {
                open.rank = rank(7);
                open.skipped = SeatSet::from_iter([0, 5].map(Seat::at));
            }),
        ),
        ("creature", Scene::lobby(&FIVE, 1).under(SheetId::Creature)),
        ("series-result", basic("result-guest").in_series(2, &[4, 7, 3, 9, 2])),
        ("podium", basic("result-guest").in_series(3, &[9, 11, 5, 13, 3])),
        ("podium-shared", basic("result-guest").in_series(3, &[9, 12, 5, 12, 3])),
        (
            "match-won",
            basic("result-guest")
                .in_series(0, &[0; 5])
                .scored(&[1, 3, 0, 2])
                .open(|open| {
                    open.reveal = None;
                    open.winner = Some(Seat::at(1));
                    open.counts = vec![8, 0, 7, 3, 6];
                })
                .with(|scene| {
                    if let Some(game) = &mut scene.view.game {
                        game.own.hand = cards("");
                    }
                }),
        ),
    ]
}

fn replay() -> Replay {
    let plays = ["AS AH", "2D 9C", "3C", "4S 9H JD QC", "5H", "6S 6D KH", "7C"];
    let plays = (0..).zip(plays.map(cards)).map(|(turn, cards)| {
        let claim = Claim { seat: Seat::at(turn % 4), count: cards.len() as u8, rank: rank(turn + 1) };
        let call = (turn == 4).then_some(Call { claim, caller: Seat::at(1), was_lie: false, taken: 10 });
        OpenPlay { number: turn as u32 + 1, claim, cards, begins_pile: turn % 5 == 0, call }
    });
    let moments = [(4, Slip::MissedProofInHand, 9), (1, Slip::HeldBack, 1)];
    Replay {
        plays: plays.collect(),
        moments: moments.map(|(play, slip, cards)| Moment { play, slip, cards }).into(),
    }
}

pub(super) fn in_an_app() -> Scenes {
    let home = Scene::start_page(StartPage::Alone).with(|scene| {
        let record = &mut scene.device.record;
        record.games = 15;
        record.wins = 7;
        record.streak = 1;
        record.best_streak = 3;
        record.lies_landed = 41;
        record.right_calls = 18;
        Rival::all().zip([5, 8, 20]).for_each(|(rival, turns)| record.note_win(rival, turns));
    });
    let day =
        |number: i64| Day::at(NEW_YEAR + number * 86_400, 0).map(|day| Today { day, utc_offset_seconds: 0 });
    let played = |scene: &mut Scene, number: i64| {
        if let Some(today) = day(number) {
            scene.device.record.daily.note_end(today.day, (1, 1), Outcome::Won { turns: 8 }, Some(today));
        }
    };
    let home = home.with(|scene| {
        (0..3).for_each(|number| played(scene, number));
        (scene.device.today, scene.device.par) = (day(3), Some(9));
    });
    let home_played = home.clone().with(|scene| played(scene, 3));
    let rung = Scene::game(&["Ann", "Shelly", "Moss", "Dozy"], 0, cards(""), &[0, 9, 6, 4], 0, 1, rank(4));
    let rung = rung
        .called("3S 3H", 1, 5)
        .open(|open| (open.winner, open.plays) = (Some(Seat::at(0)), 29))
        .with(|scene| {
            scene.roster.invite = None;
            scene.roster.mode = Rival::new(1).map_or(Mode::Practice, Mode::Ladder);
            scene.device.record = home.device.record.clone();
            scene.device.replay = Some(Arc::new(replay()));
            scene.roster.seats[0].wins = 1;
            for (bot, rival) in scene.roster.seats[1..].iter_mut().zip(Rival::new(1).into_iter().cycle()) {
                bot.kind = Kind::Bot(BotLevel::Easy);
                bot.rival = Some(rival);
                bot.creature = rival_creature(rival);
            }
        });
    let daily = rung.clone().with(|scene| {
        scene.device = DeviceState { replay: scene.device.replay.take(), ..home_played.device.clone() };
        scene.roster.mode = day(3).map_or(Mode::Practice, |today| Mode::Daily(today.day));
    });
    let host = Scene::lobby(&SIX, 0);
    vec![
        ("alone", home.clone()),
        ("alone-played", home_played),
        ("daily-won", daily),
        ("replay", rung.clone().under(SheetId::Replay)),
        ("record", home.clone().under(SheetId::Record)),
        ("free-play", home.under(SheetId::FreePlay)),
        ("rung-won", rung),
        ("lobby-of-two", Scene::lobby(&FIVE[..2], 0)),
        ("rule-choice", host.clone().under(SheetId::RuleChoice)),
        (
            "table-screen",
            host.clone().with(|scene| scene.device.overview.screens = 1).under(SheetId::TableScreen),
        ),
        (
            "screen-asks",
            host.with(|scene| scene.device.overview.question = Some(HostQuestion::Screen { id: 1 })),
        ),
    ]
}

fn with_ten_watchers(scene: Scene) -> Scene {
    let watchers = ["Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max", "Ned", "Oz", "Wolfgang Amadeus"];
    scene.with(|scene| {
        let mut everyone = Scene::lobby(&[TEN, watchers].concat(), 1).roster.seats;
        scene.roster.watchers = everyone.split_off(TEN.len());
        scene.roster.watchers.iter_mut().for_each(|watcher| watcher.sits_out = true);
    })
}

pub(super) fn on_a_table_screen() -> Scenes {
    let table = |name| {
        at_a_table()
            .into_iter()
            .find(|(known, _)| *known == name)
            .map_or_else(|| basic(name), |(_, scene)| scene)
    };
    let result_of_ten = Scene::game(&TEN, 0, cards("AS"), &[1, 6, 2, 0, 7, 3, 4, 5, 4, 9], 0, 4, rank(1))
        .called("KS KH", 1, 5)
        .open(|open| open.winner = Some(Seat::at(3)))
        .with(|scene| {
            let won = basic("result-guest").view;
            (scene.view.awards, scene.view.highlights) = (won.awards, won.highlights);
        });
    let scenes = [
        ("screen-lobby", Scene::lobby(&TEN, 1)),
        ("screen-claim", table("six-players")),
        ("screen-ten-players", table("ten-players")),
        ("screen-reveal", table("reveal")),
        ("screen-last-call", table("last-call")),
        ("screen-result", table("result-guest")),
        ("screen-series", table("six-players").in_series(1, &[4, 6, 1, 3, 2, 0])),
        ("screen-podium", table("podium")),
        ("screen-podium-of-ten", result_of_ten.clone().in_series(3, &[21, 9, 19, 27, 6, 17, 14, 11, 12, 2])),
        ("screen-shown-lie", table("shown-lie")),
        ("screen-lobby-of-twenty", with_ten_watchers(Scene::lobby(&TEN, 1))),
        ("screen-result-of-twenty", with_ten_watchers(result_of_ten)),
        ("screen-menu", table("six-players").under(SheetId::Menu)),
    ];
    scenes.map(|(name, scene)| (name, scene.on_table_screen())).into()
}
