use super::room::{Id, Room};
use super::table::*;
use crate::app::Input;
use crate::session::{BrowserKey, Call};
use crate::{Action, Page, Screen};

impl Room {
    pub fn open_page(&mut self, browser: u8, by_link: bool) -> Screen {
        let link = self.view(ANN)["link"].as_str().unwrap().to_owned();
        let token = link.split(['#', '.']).nth_back(1).filter(|_| by_link).map(str::to_owned);
        self.input(
            ANN,
            Input::BrowserOpened {
                browser: BrowserKey([browser; 32]),
                call: Call { token, ..Call::default() },
                languages: Vec::new(),
            },
        );
        self.page(browser)
    }

    /// By the bare address, and with its first frame not yet taken.
    pub fn open_line(&mut self, host: Id, browser: BrowserKey) {
        self.input(host, Input::BrowserOpened { browser, call: Call::default(), languages: Vec::new() });
    }

    /// A browser that has a secret from before there were keys.
    pub fn open_old_page(&mut self, browser: u8, secret: u8) -> Screen {
        let call = Call { former: vec![BrowserKey::of_former_secret(&[secret; 16])], ..Call::default() };
        self.input(
            ANN,
            Input::BrowserOpened { browser: BrowserKey([browser; 32]), call, languages: Vec::new() },
        );
        self.page(browser)
    }

    pub fn page(&mut self, browser: u8) -> Screen {
        let now = self.now;
        self.app(ANN).take_browser_frame(now, BrowserKey([browser; 32])).unwrap().screen
    }

    pub fn close_page(&mut self, browser: u8) {
        self.input(ANN, Input::BrowserClosed { browser: BrowserKey([browser; 32]) });
    }

    /// What the first page says about the table.
    #[track_caller]
    pub fn door(&mut self, browser: u8) -> String {
        match self.page(browser).page {
            Page::Home { home } => home.table_status.unwrap(),
            page => panic!("not at the door: {page:?}"),
        }
    }

    pub fn click(&mut self, browser: u8, action: Action) {
        self.input(ANN, Input::BrowserAction { browser: BrowserKey([browser; 32]), action });
    }

    pub fn ask_in(&mut self, browser: u8, by_link: bool) {
        self.open_page(browser, by_link);
        self.click(browser, Action::SetName { name: "Web".to_owned() });
        self.click(browser, Action::PlayHere);
    }

    pub fn seated(&mut self) -> usize {
        self.view(ANN)["seats"].as_array().unwrap().len()
    }
}

#[test]
fn the_host_is_asked_once_for_browsers_with_the_link_and_each_time_for_those_without() {
    let mut room = lobby(1);
    room.reports(ANN);
    room.ask_in(1, true);
    assert_eq!(serde_json::to_value(room.reports(ANN)).unwrap()[0]["question"]["name"], "Web");
    room.ask_in(2, true);
    assert_eq!(room.seated(), 1);
    room.accept(ANN, "yes");
    room.ask_in(3, true);
    assert_eq!(room.seated(), 4);
    for (answer, seated) in [("no", 4), ("yes", 5)] {
        room.ask_in(4, false);
        room.accept(ANN, answer);
        assert_eq!(room.seated(), seated);
    }
    assert!(room.view(ANN)["question"].is_null());
}

#[test]
fn a_browser_holds_no_secret_and_no_power_of_the_host() {
    let mut room = lobby(3);
    room.ask_in(1, true);
    room.accept(ANN, "yes");
    let before = room.view(ANN);
    for action in [
        Action::Deal { game: 0 },
        Action::AddBot,
        Action::NewCode,
        Action::HandOver { member: 1 },
        Action::AskToRemove { member: 1 },
        Action::Confirm,
        Action::StartTable,
    ] {
        room.click(1, action);
    }
    assert_eq!(room.view(ANN), before);
    room.click(1, Action::Open { sheet: crate::SheetId::Menu });
    let screen = room.page(1);
    let (link, invitation) = (
        room.view(ANN)["link"].as_str().unwrap().to_owned(),
        screen.sheet.clone().unwrap().invitation.unwrap(),
    );
    let (for_browsers, for_apps) = link.rsplit_once('.').unwrap();
    assert_eq!((invitation.link.as_deref(), invitation.code), (Some(for_browsers), None));
    let sent = serde_json::to_string(&screen).unwrap();
    assert!(!sent.contains(for_apps) && !sent.replace(' ', "").contains(&room.code()));
}

#[test]
fn a_browser_that_returns_between_games_gets_its_corrected_name() {
    let mut room = lobby(2);
    room.accept(ANN, "browsers on");
    room.ask_in(1, true);
    room.accept(ANN, "start");
    room.stack(&["AS", "2H 3H"]);
    room.play_out(&[(ANN, "play AS"), (BO, "bull CLAIM")]);
    [Action::Leave, Action::SetName { name: "Webb".to_owned() }, Action::PlayHere]
        .into_iter()
        .for_each(|action| room.click(1, action));
    assert_eq!(room.view(ANN)["seats"][2]["name"], "Webb");
}

#[test]
fn the_question_about_an_apps_place_goes_when_the_app_stops_asking() {
    let mut room = game(&["AS 2S", "2H 3H"]);
    room.accept(ANN, "lock");
    room.kill(BO);
    room.run(5000);
    let again = room.add("Bo", crate::FaceKind::Android, |_| {});
    room.act(again, Action::Join { text: room.code() });
    room.run(30_000);
    assert_eq!(room.view(ANN)["question"]["id"], 1);
    room.act(again, Action::Leave);
    room.run(11_000);
    assert!(room.view(ANN)["question"].is_null());
}

#[test]
fn a_table_that_comes_back_to_a_host_does_not_reuse_a_questions_id() {
    let mut room = lobby(3);
    room.ask_in(1, false);
    let first = room.view(ANN)["question"]["id"].clone();
    room.accept(ANN, "no");
    for (host, line) in [(ANN, "handover 1"), (BO, "handover 0")] {
        room.accept(host, line);
        room.run(2000);
    }
    room.ask_in(2, false);
    assert_eq!(room.command(ANN, &format!("yes {first}")), ["too_late"]);
}

#[test]
fn browsers_screens_the_hosts_yes_and_open_questions_go_with_the_table() {
    let mut room = lobby(2);
    room.ask_in(1, true);
    room.accept(ANN, "yes");
    room.open_page(2, false);
    room.click(2, Action::BeScreen);
    room.accept(ANN, "yes");
    room.ask_in(3, false);
    room.accept(ANN, "handover 1");
    room.run(2000);

    assert_eq!(room.view(BO)["question"]["name"], "Web");
    assert_eq!(room.table(BO).unwrap().browsers_welcome(), Some(true));
    let [player, screen] = [1, 2].map(|number| {
        let (browser, now) = (BrowserKey([number; 32]), room.now);
        room.open_line(BO, browser);
        room.app(BO).take_browser_frame(now, browser).unwrap().screen
    });
    assert!(matches!(player.page, Page::Lobby { .. }) && screen.table_screen.is_some());
}

#[test]
fn a_screen_a_request_and_a_removal_pass_from_an_old_secret_to_the_browsers_key() {
    let mut room = lobby(1);
    let ask_as_of_old = |room: &mut Room, secret: u8, request: Action| {
        let browser = BrowserKey::of_former_secret(&[secret; 16]);
        room.open_line(ANN, browser);
        for action in [Action::SetName { name: "Web".to_owned() }, request] {
            room.input(ANN, Input::BrowserAction { browser, action });
        }
        room.input(ANN, Input::BrowserClosed { browser });
    };
    ask_as_of_old(&mut room, 1, Action::BeScreen);
    room.accept(ANN, "yes");
    ask_as_of_old(&mut room, 2, Action::PlayHere);
    room.accept(ANN, "yes");
    room.accept(ANN, "remove 1");
    ask_as_of_old(&mut room, 3, Action::PlayHere);
    room.kill(ANN);
    room.resume(ANN);
    room.run(100);

    assert!(room.open_old_page(1, 1).table_screen.is_some());
    assert!(serde_json::to_string(&room.open_old_page(2, 2)).unwrap().contains("removed"));
    room.open_old_page(3, 3);
    room.accept(ANN, "yes");
    assert!(matches!(room.page(3).page, Page::Lobby { .. }));
}

#[test]
fn a_browser_that_is_turned_away_keeps_its_choices() {
    let mut room = lobby(1);
    room.ask_in(1, true);
    ["yes", "remove 1"].into_iter().for_each(|line| room.accept(ANN, line));
    room.page(1);
    let (browser, now) = (BrowserKey([1; 32]), room.now);
    room.open_line(ANN, browser);
    let choices = [Action::SetLanguage { tag: Some("de".to_owned()) }, Action::HideHand { hidden: true }];
    choices.iter().for_each(|choice| room.click(1, choice.clone()));
    let frame = room.app(ANN).take_browser_frame(now, browser).unwrap();
    assert!(choices.iter().all(|choice| frame.choices.contains(choice)), "{:?}", frame.choices);
    assert!(!room.app(ANN).has_browser(browser));
}
