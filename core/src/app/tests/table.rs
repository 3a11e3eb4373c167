//! A table of friends, and the ways in which the tests look at it.

use serde_json::Value;

use super::room::{Id, Room};
use crate::app::Input;
pub(super) use crate::rules::cards;
use crate::rules::{Cards, Game, Seat};
use crate::{Action, Control, FaceKind, Frame, Page, RankStack, Report, Screen, ShownCard, TablePage};

pub const ANN: Id = 0;
pub const BO: Id = 1;
pub const CY: Id = 2;
pub const DEV: Id = 3;
/// For so long a device that has left a table still answers those who look for it.
pub const LINGERING_MS: u64 = 15 * 60_000;
pub const NAMES: [&str; 11] = ["Ann", "Bo", "Cy", "Dev", "Eli", "Flo", "Gran", "Hal", "Ida", "Jo", "Kit"];

/// Ann hosts, and the others have joined in the order of their ids.
pub fn lobby_of(face: FaceKind, players: usize, hold_ms: u32) -> Room {
    let mut room = Room::new(1);
    room.add("Ann", face, |config| config.hold_ms = Some(hold_ms));
    room.act(ANN, Action::StartTable);
    room.run(400);
    (1..players).for_each(|id| _ = room.arrive(NAMES[id], face));
    room
}

pub fn lobby(players: usize) -> Room {
    lobby_of(FaceKind::Script, players, 0)
}

/// Ann opens. The last player holds whatever is not named.
pub fn game_of(face: FaceKind, hands: &[&str], hold_ms: u32) -> Room {
    let mut room = lobby_of(face, hands.len() + 1, hold_ms);
    room.command(ANN, "start");
    room.stack(hands);
    room
}

/// Likewise, after the host has said `line`.
pub fn game_after(line: &str, face: FaceKind, hands: &[&str], hold_ms: u32) -> Room {
    let mut room = lobby_of(face, hands.len() + 1, hold_ms);
    [line, "start"].into_iter().for_each(|line| room.accept(ANN, line));
    room.stack(hands);
    room
}

pub fn game(hands: &[&str]) -> Room {
    game_of(FaceKind::Script, hands, 0)
}

pub fn ms_until(room: &mut Room, done: impl Fn(&mut Room) -> bool) -> u128 {
    let start = room.now;
    room.within(30_000, done);
    (room.now - start).as_millis()
}

pub fn controls(screen: &Screen) -> Vec<Control> {
    top_layer(screen).into_iter().chain(screen.bull.clone()).collect()
}

fn top_layer(screen: &Screen) -> Vec<Control> {
    if let Some(prompt) = &screen.prompt {
        return prompt.controls.clone();
    }
    if let Some(sheet) = &screen.sheet {
        return sheet
            .passages
            .iter()
            .flat_map(|passage| passage.controls.clone())
            .chain(sheet.footer.clone())
            .chain([sheet.dismiss.clone()])
            .collect();
    }
    match screen.page.clone() {
        Page::Home { home } => [home.main, home.minor, vec![home.menu]].concat(),
        Page::Alone { alone } => {
            let crew = alone.crew.into_iter().map(|rung| rung.control);
            crew.chain(alone.daily)
                .chain(alone.share)
                .chain(alone.controls)
                .chain([alone.back, alone.menu])
                .collect()
        }
        Page::Join { join } => [join.keys, join.nearby, vec![join.help, join.back]].concat(),
        Page::Lobby { lobby } => [
            lobby.controls,
            lobby.offers,
            lobby.ways,
            lobby.add_bot.into_iter().chain(lobby.help).collect(),
            vec![lobby.leave, lobby.menu],
        ]
        .concat(),
        Page::Playing { table } => [
            table.stage.hunches,
            table.stage.controls,
            table.claims,
            [table.pass, table.skip, table.tray.empty].into_iter().flatten().collect(),
            vec![table.story, table.bull, table.play, table.menu],
        ]
        .concat(),
        Page::ShownLie { lie } => Vec::from_iter(lie.go_on),
        Page::Outcome { result } => [
            result.controls,
            result.own_lie.into_iter().filter_map(|boast| boast.show).collect(),
            vec![result.leave],
        ]
        .concat(),
    }
}

pub fn control(screen: &Screen, id: &str) -> Option<Control> {
    controls(screen).into_iter().find(|control| control.id == id)
}

/// The cards of the claim that was called.
pub fn played_cards(table: &TablePage) -> Vec<ShownCard> {
    table.face_off.clone().map_or_else(Vec::new, |face_off| face_off.cards)
}

/// How many cards a stack is drawn with.
pub fn height(stack: &RankStack) -> usize {
    stack.badge.as_ref().map_or(stack.top.iter().len(), |badge| badge.parse().unwrap())
}

impl Room {
    /// The lines below the headline.
    pub fn stage_lines(&mut self, id: Id) -> Vec<String> {
        let stage = self.table_page(id).stage;
        stage.lead.into_iter().chain(stage.notes).collect()
    }

    pub fn code(&self) -> String {
        self.player(ANN).unwrap().situation().roster.code().unwrap().digits()
    }

    pub fn join(&mut self, id: Id, text: &str) {
        self.act(id, Action::Join { text: text.to_owned() });
        self.within(10_000, |room| room.player(id).is_some() || room.is_idle(id));
        self.run(10);
    }

    pub fn arrive_with(&mut self, name: &str, face: FaceKind, text: &str) -> Id {
        let id = self.add(name, face, |_| {});
        self.join(id, text);
        id
    }

    pub fn arrive(&mut self, name: &str, face: FaceKind) -> Id {
        self.arrive_with(name, face, &self.code())
    }

    /// Replaces the game on Ann's device.
    pub fn swap_game(&mut self, swap: impl FnOnce(&Game) -> Game) {
        let game = self.app(ANN).session.table_mut().game_mut();
        *game = Some(swap(game.as_ref().unwrap()));
        self.input(ANN, Input::Tick);
    }

    pub fn stack(&mut self, named: &[&str]) {
        let mut hands: Vec<Cards> = named.iter().map(|hand| cards(hand)).collect();
        hands.push(hands.iter().fold(Cards::pack(1), |rest, &hand| rest.without(hand)));
        self.swap_game(|dealt| Game::with_hands(&hands, 1, Seat::at(0)).under(dealt.open().rules));
        self.run(10);
    }

    /// From the lobby or a result, with hands as for `stack`.
    #[track_caller]
    pub fn deal(&mut self, hands: &[&str]) {
        let line = if self.can(ANN, "start") { "start" } else { "rematch" };
        self.accept(ANN, line);
        self.stack(hands);
    }

    /// A game of three that Ann or Bo wins honestly, with the other second. Cy calls the last play.
    #[track_caller]
    pub fn let_win(&mut self, winner: Id) {
        if winner == ANN {
            self.deal(&["AS", "2S 7S"]);
            self.play_out(&[(ANN, "play AS")]);
        } else {
            self.deal(&["AS 6S", "2S"]);
            self.play_out(&[(ANN, "play AS"), (BO, "play 2S")]);
        }
        self.play_out(&[(CY, "bull CLAIM")]);
    }

    /// Sends a line without waiting for what comes of it.
    pub fn say(&mut self, id: Id, line: &str) {
        let claim = self.player(id).map_or(0, |player| player.situation().view.claim_id.0);
        self.input(id, Input::Line(line.replace("CLAIM", &claim.to_string())));
    }

    /// The codes of the errors that a line gives.
    pub fn command(&mut self, id: Id, line: &str) -> Vec<&'static str> {
        self.reports(id);
        self.say(id, line);
        self.run(10);
        self.errors(id)
    }

    #[track_caller]
    pub fn accept(&mut self, id: Id, line: &str) {
        assert_eq!(self.command(id, line), [""; 0], "{line}");
    }

    pub fn reports(&mut self, id: Id) -> Vec<Report> {
        self.app(id).take_reports()
    }

    pub fn complaints(&mut self, id: Id) -> Vec<(&'static str, String)> {
        let error =
            |report| if let Report::Error { code, message } = report { Some((code, message)) } else { None };
        self.reports(id).into_iter().filter_map(error).collect()
    }

    pub fn errors(&mut self, id: Id) -> Vec<&'static str> {
        self.complaints(id).into_iter().map(|(code, _)| code).collect()
    }

    pub fn view(&mut self, id: Id) -> Value {
        let session = &self.app(id).session;
        serde_json::to_value(crate::ScriptView::of(
            session.player(crate::session::User::Own),
            &session.overview(),
            None,
        ))
        .unwrap()
    }

    pub fn can(&mut self, id: Id, command: &str) -> bool {
        self.view(id)["can"].as_array().is_some_and(|can| can.iter().any(|name| name == command))
    }

    pub fn hand(&self, id: Id) -> Cards {
        self.player(id).unwrap().situation().view.game.as_ref().unwrap().own.hand
    }

    pub fn is_online(&self, id: Id) -> bool {
        self.player(id).is_some_and(|player| player.is_online())
    }

    pub fn frame(&mut self, id: Id) -> Frame {
        let now = self.now;
        let app = self.app(id);
        let frame = app.ui.local.frame(now, &app.session);
        self.read_deadline(id);
        frame
    }

    pub fn screen(&mut self, id: Id) -> Screen {
        self.frame(id).screen
    }

    #[track_caller]
    pub fn table_page(&mut self, id: Id) -> TablePage {
        match self.screen(id).page {
            Page::Playing { table } => table,
            page => panic!("not at the table: {page:?}"),
        }
    }

    #[track_caller]
    pub fn alone_page(&mut self, id: Id) -> crate::AlonePage {
        self.act(id, Action::OpenAlone);
        match self.screen(id).page {
            Page::Alone { alone } => alone,
            page => panic!("not on the page for playing alone: {page:?}"),
        }
    }

    #[track_caller]
    pub fn result_page(&mut self, id: Id) -> crate::ResultPage {
        match self.screen(id).page {
            Page::Outcome { result } => result,
            page => panic!("not at the result: {page:?}"),
        }
    }

    /// Each line is accepted, and its pause is waited out.
    #[track_caller]
    pub fn play_out(&mut self, lines: &[(Id, &str)]) {
        for &(id, line) in lines {
            self.accept(id, line);
            self.within(30_000, |room| room.player(id).unwrap().situation().view.pause.is_none());
            self.run(10);
        }
    }

    /// The action of a control that the player has had a moment to see.
    #[track_caller]
    pub fn aim(&mut self, id: Id, name: &str) -> Action {
        if control(&self.screen(id), name).is_some_and(|control| control.action.is_none()) {
            self.run(500);
        }
        let screen = self.screen(id);
        control(&screen, name)
            .and_then(|control| control.action)
            .unwrap_or_else(|| panic!("no {name} in {:?}", controls(&screen)))
    }

    #[track_caller]
    pub fn tap(&mut self, id: Id, name: &str) {
        let action = self.aim(id, name);
        self.act(id, action);
        self.run(10);
    }

    pub fn pick(&mut self, id: Id, names: &str) {
        cards(names).iter().for_each(|card| self.act(id, Action::Pick { rank: card.rank().index() as u8 }));
    }
}
