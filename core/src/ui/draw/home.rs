//! The home page: an app's, and the one that welcomes a browser.

use super::Painter;
use crate::session::Problem;
use crate::ui::{Action, Control, HomePage, HomeState, NameEntry, Tone, WelcomeState};
use crate::wire::MemberId;

impl Painter<'_> {
    fn title_page(
        self,
        name: &str,
        needs_name: bool,
        pitch: Vec<String>,
        table_status: Option<String>,
    ) -> HomePage {
        HomePage {
            title: "Deckhand".to_owned(),
            pitch,
            table_status,
            asks_name: true,
            name: NameEntry {
                label: self.words.text("your-name"),
                value: name.to_owned(),
                placeholder: self.words.text("name-placeholder"),
                error: needs_name.then(|| Problem::BadName.message(self.words)),
            },
            main: Vec::new(),
            minor: Vec::new(),
            menu: self.menu_button(),
            open_in_app: None,
        }
    }

    pub(super) fn home(self, home: &HomeState) -> HomePage {
        let words = self.words;
        let shared = vec![
            self.button("start", "start-table", Action::StartTable).key("s"),
            self.button("join", "join-with-code", Action::OpenJoin).key("j"),
        ];
        let others = vec![self.alone_button().key("p"), self.rules_button()];
        let (mut main, minor) = match &home.waiting_link {
            Some(link) => {
                let join = self.button("join-link", "join-this-table", Action::Join { text: link.clone() });
                ([vec![join], shared].concat(), others)
            }
            None if home.first_launch && self.device.saved_tables.is_empty() => {
                let first_rival = Action::PlayRival { rung: self.device.record.next_rival().rung() };
                let alone = self.button("play-now", "practice", first_rival).key("p");
                (vec![self.button("learn", "learn", Action::Learn).key("l")], [shared, vec![alone]].concat())
            }
            None => ([self.resume_buttons(), shared].concat(), others),
        };
        main[0].tone = Tone::Primary;
        let pitch = vec![words.text("motto"), words.text("tagline")];
        HomePage { main, minor, ..self.title_page(&home.name, home.needs_name, pitch, None) }
    }

    pub(super) fn welcome(self, welcome: &WelcomeState) -> HomePage {
        let words = self.words;
        let about_host = |id| words.say(id).name("name", &welcome.visitor.host).text();
        let is_waiting = welcome.visitor.asked_as.is_some();
        let asks_as_screen = welcome.visitor.is_asking && welcome.visitor.asked_as.is_none();
        let status = match &welcome.problem {
            _ if welcome.is_elsewhere => about_host("welcome-looking"),
            Some(problem) => problem.message(words),
            None if is_waiting || asks_as_screen => about_host("welcome-waiting"),
            None if welcome.visitor.has_place && welcome.has_left => words.text("welcome-left"),
            None if welcome.visitor.has_place => about_host("welcome-back"),
            None => about_host("welcome-table"),
        };
        let page =
            self.title_page(&welcome.name, welcome.needs_name, vec![words.text("tagline")], Some(status));
        if welcome.is_turned_away || welcome.is_elsewhere {
            return HomePage { menu: page.menu.enabled(false), asks_name: false, ..page };
        }
        let reclaim = |(member, name): &(MemberId, String)| {
            let label = words.say("ask-for-seat").name("name", name).text();
            Control::new(format!("ask-for-seat-{}", member.0), label, Action::AskForSeat { member: member.0 })
        };
        let places = welcome.visitor.places.iter().filter(|_| !welcome.visitor.has_place && !is_waiting);
        HomePage {
            main: [self
                .button(
                    "play-here",
                    if welcome.visitor.has_place { "take-back" } else { "play-here" },
                    Action::PlayHere,
                )
                .tone(Tone::Primary)
                .busy(is_waiting)]
            .into_iter()
            .chain(places.map(reclaim))
            .collect(),
            minor: [
                if welcome.visitor.is_asking {
                    self.button("cancel", "cancel", Action::Leave)
                } else {
                    self.button("learn", "learn", Action::Learn)
                },
                self.rules_button(),
            ]
            .into_iter()
            .chain(
                (!welcome.visitor.has_place)
                    .then(|| self.button("be-screen", "be-screen", Action::BeScreen).busy(asks_as_screen)),
            )
            .collect(),
            open_in_app: welcome.visitor.has_link.then(|| words.text("open-in-app")),
            ..page
        }
    }
}
