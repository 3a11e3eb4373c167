//! Every kind of screen, drawn by the real builders from made-up tables.

mod evening;
mod scene;

use self::scene::Scene;
use super::{Destination, Dialog, HomeState, JoinState, Screen, SheetId, StartPage, WelcomeState};
use crate::config::FaceKind;
use crate::rules::{Cards, DealSize, Holding, Lie, Rank, Seat, SeatSet, SeatView, cards};
use crate::session::{HostQuestion, Problem, SavedTable, TakeoverState, Visitor};
use crate::wire::{
    Awards, Highlights, Hunch, HunchTotal, MemberId, Mode, PauseKind, QueuedPlay, Refusal, StandIn,
};
use crate::words::Words;

/// A screen with a name, for previews and screenshot tests.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Sample {
    /// The same in every language, and fit for a file name.
    pub name: String,
    /// Drawn from a made-up table, so its actions lead nowhere.
    pub screen: Screen,
}

const FIVE: [&str; 5] = ["Ann", "Bo", "Cy", "Gran", "Squalo"];
const TEN: [&str; 10] = ["Ann", "Bo", "Cy", "Gran", "Squalo", "Dev", "Eli", "Sam", "Sam 2", "Flo"];
const ODD: [&str; 5] =
    ["👨‍👩‍👧‍👦", "عبد الرحمن", "<b>Cy</b>", "Wolfgang Amadeus Mozart", "\u{202E}\u{1B}[31m李小龍"];

fn rank(number: usize) -> Rank {
    Rank::ACE.after(number - 1)
}

fn playing_scenes() -> Vec<(&'static str, Scene)> {
    let hand = cards("AS 3D 3C 4C 7S 7H 9H 9D 9C JD QS QH KD");
    let five = |counts: [u8; 5], pile, turn, next| {
        Scene::game(&FIVE, 1, hand, &counts, pile, turn, rank(next)).scored(&[1, 0, 0, 2])
    };
    let your_turn =
        five([8, 0, 11, 2, 9], 9, 1, 7).claimed(1).with(|scene| scene.picked = vec![rank(7), rank(3)]);
    let claim = five([8, 0, 11, 2, 9], 12, 3, 12).claimed(3);
    let reveal = five([8, 0, 25, 2, 9], 0, 3, 12).called("JS JD QH", 3, 14);
    let huge = Cards::pack(2).without(cards("AS 5H 9D KC 2S 7C"));
    let crowded = Scene::game(
        &TEN,
        9,
        Cards::pack(1).with(cards("AS 2H 3D 3C 5S 7H 9D JC KS")),
        &[4, 6, 2, 5, 7, 3, 4, 5, 4, 0],
        3,
        2,
        rank(12),
    );
    let hardest =
        Scene::game(&TEN, 1, huge.without(cards("3S 4S 6S 8S")), &[1; 10], 1, 1, rank(12)).claimed(1);
    let host_gone = Scene { offline: true, ..five([13, 0, 11, 2, 9], 9, 2, 7) };
    let result = five([8, 0, 24, 0, 6], 0, 4, 1)
        .called("KS KH", 2, 17)
        .open(|open| open.winner = Some(Seat::at(3)))
        .with(|scene| {
            scene.view.awards = Some(Awards {
                bluffer: Some((Seat::at(3), 6)),
                caller: Some((Seat::at(0), 3, 4)),
                by_bot: false,
            });
            let lie = |number, played, stake| Lie { rank: rank(number), cards: cards(played), stake };
            let shown = vec![(Seat::at(4), lie(12, "7D 9H KC", 9))];
            let hunches = [(14, 18), (5, 9)].map(|(right, made)| Some(HunchTotal { right, made })).into();
            scene.view.highlights = Some(Highlights {
                own_lie: Some(lie(5, "3H 8C JS KD", 11)),
                shown,
                hunches,
                ..Highlights::default()
            });
            scene.roster.seats[2].is_ready = true;
        });
    let watcher = Scene::lobby(&["Ann", "Bo", "Cy", "Gran", "Squalo", "Dev"], 5).with(|scene| {
        scene.roster.watchers = scene.roster.seats.split_off(5);
        scene.view.game =
            claim.view.game.clone().map(|game| SeatView { seat: None, own: Holding::default(), ..game });
    });
    let guided =
        Scene::game(&["Ann", "Crabo", "Moby"], 0, cards("5C 7D 7H"), &[0, 6, 1], 6, 0, rank(4)).claimed(2);
    let guided = guided
        .open(|open| {
            open.plays = 3;
            open.calls = 0;
        })
        .with(|scene| {
            scene.roster.mode = Mode::Lesson;
            scene.roster.invite = None;
            scene.roster.options = scene.roster.options.for_lesson();
        });
    vec![
        ("your-turn", your_turn.clone()),
        (
            "claim",
            claim
                .clone()
                .paused(PauseKind::TimeToCall, 4000, 2400)
                .with(|scene| scene.picked = vec![rank(9)]),
        ),
        (
            "ten-players",
            crowded
                .claimed(3)
                .paused(PauseKind::TimeToCall, 4000, 2400)
                .with(|scene| scene.roster.seats[7].go_away()),
        ),
        (
            "hand-of-98",
            Scene::game(&FIVE, 1, huge, &[1, 0, 1, 2, 1], 1, 1, rank(12))
                .claimed(1)
                .with(|scene| scene.picked = vec![rank(12)]),
        ),
        ("ten-players-hand-of-94", hardest.clone().with(|scene| scene.picked = vec![rank(12); 4])),
        ("ten-players-last-call", hardest.open(|open| open.counts[0] = 0)),
        ("call", reveal.clone().paused(PauseKind::Reveal, 6000, 3600)),
        ("reveal", reveal.clone().paused(PauseKind::Reveal, 6000, 1000)),
        (
            "hunch-verdict",
            reveal
                .clone()
                .paused(PauseKind::Reveal, 6000, 1000)
                .with(|scene| scene.view.hunch = Some(Hunch::Fishy)),
        ),
        (
            "hunches",
            claim
                .clone()
                .paused(PauseKind::TimeToCall, 4000, 2400)
                .with(|scene| scene.view.hunch = Some(Hunch::Fishy)),
        ),
        (
            "play-queued",
            five([8, 0, 11, 2, 9], 9, 1, 7).claimed(1).paused(PauseKind::TimeToCall, 4000, 2400).with(
                |scene| {
                    scene.view.queued = Some(QueuedPlay { cards: cards("7S 7H"), rank: rank(7) });
                },
            ),
        ),
        ("waiting", reveal),
        (
            "last-call",
            five([14, 0, 7, 0, 6], 17, 4, 1)
                .claimed(2)
                .open(|open| open.passed = SeatSet::from_iter([0].map(Seat::at))),
        ),
        (
            "hints",
            five([8, 0, 11, 2, 9], 9, 1, 2).claimed(1).with(|scene| {
                scene.picked = vec![rank(7)];
                scene.roster.seats[1].aids.hints = true;
            }),
        ),
        ("stack-emptied", your_turn.clone().with(|scene| scene.picked = vec![rank(4)])),
        ("hand-hidden", Scene { hidden: true, ..your_turn.clone() }),
        ("too-late", Scene { complaint: Some(Problem::Refused(Refusal::TooLate)), ..claim.clone() }),
        (
            "player-away",
            Scene::game(&FIVE, 0, hand, &[0, 8, 11, 2, 9], 12, 3, rank(12))
                .claimed(3)
                .with(|scene| scene.roster.seats[3].go_away()),
        ),
        ("stand-in", claim.clone().with(|scene| scene.roster.seats[1].stand_in = Some(StandIn::UntilAsked))),
        (
            "odd-names",
            Scene::game(&ODD, 2, hand, &[25, 8, 0, 2, 9], 0, 1, rank(9)).called("8S 2H", 1, 14).paused(
                PauseKind::Reveal,
                4100,
                500,
            ),
        ),
        ("watching", watcher),
        ("guided", guided),
        ("reconnecting", host_gone.clone()),
        (
            "host-gone",
            host_gone.clone().with(|scene| {
                scene.device.overview.takeover =
                    TakeoverState { may_offer: true, is_doubtful: true, ..TakeoverState::default() }
            }),
        ),
        (
            "no-majority",
            host_gone.clone().with(|scene| {
                scene.device.overview.takeover = TakeoverState {
                    votes: Some((1, 2)),
                    may_start_afresh: true,
                    is_doubtful: true,
                    ..TakeoverState::default()
                }
            }),
        ),
        (
            "host-offer",
            host_gone.with(|scene| {
                scene.device.overview.takeover =
                    TakeoverState { offer: Some(MemberId(3)), is_doubtful: true, ..TakeoverState::default() }
            }),
        ),
        ("result", result.clone().with(|scene| scene.roster.host = MemberId(1))),
        ("shown-lie", Scene { liar: Some(MemberId(4)), ..result.clone() }),
        ("result-guest", result),
        ("menu", your_turn.clone().under(SheetId::Menu)),
        ("rules", your_turn.clone().under(SheetId::Rules)),
        ("leave", your_turn.question(Dialog::Leave)),
    ]
}

fn app_scenes() -> Vec<(&'static str, Scene)> {
    let home = HomeState { name: "Ann".to_owned(), ..HomeState::default() };
    let join =
        JoinState { digits: vec![4, 8, 2, 9], nearby: vec![(48, "Ann".to_owned())], ..JoinState::default() };
    let host = Scene::lobby(&FIVE, 0);
    let browser = HostQuestion::Browser { id: 1, name: "Dev".to_owned(), has_link: true, first: true };
    let at_home = Scene::start_page(StartPage::Home(home.clone()));
    vec![
        ("home", at_home.clone()),
        (
            "home-first",
            Scene::start_page(StartPage::Home(HomeState { first_launch: true, ..HomeState::default() })),
        ),
        (
            "home-resume",
            Scene::start_page(StartPage::Home(home)).with(|scene| {
                let saved = |number, mode| SavedTable {
                    number,
                    mode,
                    game: None,
                    is_hosted: false,
                    host: "Bo".to_owned(),
                    players: Vec::new(),
                };
                scene.device.saved_tables = vec![saved(2, Mode::Shared), saved(1, Mode::Practice)];
            }),
        ),
        ("join", Scene::start_page(StartPage::Join(join.clone()))),
        (
            "join-busy",
            Scene::start_page(StartPage::Join(JoinState {
                digits: vec![4, 8, 2, 9, 1, 3],
                busy: true,
                ..join.clone()
            })),
        ),
        (
            "join-failed",
            Scene::start_page(StartPage::Join(JoinState {
                digits: vec![4, 8, 2, 9, 1, 3],
                problem: Some(Problem::Unreachable),
                ..join
            })),
        ),
        ("permission", at_home.clone().question(Dialog::Problem(Problem::PermissionRefused))),
        ("table-closed", at_home.clone().question(Dialog::Problem(Problem::Closed))),
        ("explain", at_home.clone().question(Dialog::Explain(Destination::JoinPage))),
        ("no-wifi", at_home.clone().under(SheetId::NoWifi)),
        ("report", at_home.clone().under(SheetId::Report)),
        ("privacy", at_home.under(SheetId::Privacy)),
        (
            "lobby",
            host.clone().with(|scene| {
                scene.roster.seats[2].aids.learning = true;
                scene.roster.seats[3].aids.hints = true;
            }),
        ),
        ("rules-pictures", host.clone().under(SheetId::Rules)),
        (
            "lobby-ways",
            Scene::lobby(&TEN[..6], 0).with(|scene| {
                scene.roster.options.rules.deal = DealSize::Quick;
                scene.roster.options.series_games = 3;
            }),
        ),
        ("lobby-alone", Scene::lobby(&FIVE[..1], 0)),
        ("invite", host.clone().under(SheetId::Invite)),
        ("host-menu", host.clone().under(SheetId::Menu)),
        ("settings", host.clone().under(SheetId::Settings)),
        ("time-to-call", host.clone().under(SheetId::TimeToCall)),
        ("member", host.clone().under(SheetId::Member { member: 4 })),
        ("hand-over", host.clone().under(SheetId::HandOver)),
        ("browser-asks", host.with(|scene| scene.device.overview.question = Some(browser))),
    ]
}

fn browser_scenes() -> Vec<(&'static str, Scene)> {
    let visitor = Visitor { host: "Ann".to_owned(), has_link: true, ..Visitor::default() };
    let welcome = WelcomeState { visitor: visitor.clone(), ..WelcomeState::default() };
    vec![
        ("home", Scene::start_page(StartPage::Welcome(welcome.clone()))),
        (
            "home-waiting",
            Scene::start_page(StartPage::Welcome(WelcomeState {
                name: "Cy".to_owned(),
                visitor: Visitor { asked_as: Some("Cy".to_owned()), ..visitor },
                ..welcome.clone()
            })),
        ),
        (
            "table-closed",
            Scene::start_page(StartPage::Welcome(WelcomeState {
                problem: Some(Problem::Closed),
                is_turned_away: true,
                ..welcome
            })),
        ),
    ]
}

/// Every kind of screen that `face` can be asked to draw, the hardest cases included.
pub fn sample_screens(face: FaceKind, language: &str) -> Vec<Sample> {
    let words = Words::new(face, [&language.to_owned()]);
    let mut scenes = if face == FaceKind::Browser { browser_scenes() } else { app_scenes() };
    scenes.push(("lobby-guest", Scene::lobby(&TEN, 1).with(|scene| scene.roster.seats[7].go_away())));
    // A browser is never the host, and cannot outlive it.
    let is_possible = |scene: &Scene| {
        !scene.offline
            && (scene.view.viewer.member() != Some(scene.roster.host) || scene.roster.mode.is_guided())
    };
    scenes.extend(
        playing_scenes()
            .into_iter()
            .chain(evening::at_a_table())
            .filter(|(_, scene)| face != FaceKind::Browser || is_possible(scene)),
    );
    scenes.extend(if face == FaceKind::Browser {
        evening::on_a_table_screen()
    } else {
        evening::in_an_app()
    });
    let draw = |(name, scene): (&str, Scene)| {
        let screen = scene.draw(words);
        debug_assert!(screen.is_some(), "the sample {name} is not a sound table");
        Some(Sample { name: name.to_owned(), screen: screen? })
    };
    scenes.into_iter().filter_map(draw).collect()
}
