//! The lobby, and the parts of it that other pages borrow.

use super::TablePainter;
use super::avatars::short_name;
use crate::config::FaceKind;
use crate::referee::Order;
use crate::rules::MIN_PLAYERS;
use crate::ui::{Action, Control, Line, LobbyPage, Tone};
use crate::wire::{Kind, Member, Request};

/// In narrow letters: a third of a phone's width.
const ROOM_FOR_NAME: usize = 12;

impl TablePainter<'_> {
    pub(super) fn lobby(self) -> LobbyPage {
        let (words, roster) = (self.words, self.situation.roster);
        let (status, mut controls) = self.between_games("deal", "deal", "d", Order::Start);
        let players = roster.next_players().len();
        let ways = self.ways();
        if self.player.may_order(Order::Start) && ways.iter().all(|way| way.chosen == Some(false)) {
            let length = words.say("game-length").with("count", roster.options.usual_minutes(players)).text();
            controls = controls.into_iter().map(|deal| deal.detail(length.clone())).collect();
        } else if players + 1 == MIN_PLAYERS && self.player.may_order(Order::StartWithBots) {
            let game = self.situation.view.deal;
            let offer = self
                .painter
                .button("deal-with-bot", "deal-with-bot", Action::DealWithBots { game })
                .key("b")
                .tone(Tone::Primary);
            controls.push(offer);
        }
        LobbyPage {
            leave: self.leave_button(),
            rules: self.painter.rules_button(),
            menu: self.painter.menu_button(),
            invitation: self.invitation(true),
            seats_title: words.say("seats-title").with("count", roster.seats.len()).text(),
            add_bot: (self.situation.is_host()).then(|| {
                self.painter
                    .button("add-bot", "add-bot", Action::AddBot)
                    .key("a")
                    .enabled(self.player.may_order(Order::AddBot(None)))
            }),
            seats: roster.members().map(|member| self.member_line(member)).collect(),
            offers: self.offers(),
            ways,
            settings: self.settings_line(),
            status,
            controls,
            help: self
                .painter
                .no_wifi_button()
                .filter(|_| roster.mode.is_networked() && self.situation.is_host())
                .map(|help| help.key("w")),
        }
    }

    /// The status line and the bottom buttons of the lobby and the result.
    pub(super) fn between_games(
        self,
        id: &'static str,
        label: &'static str,
        key: &str,
        deal: Order,
    ) -> (Option<String>, Vec<Control>) {
        let (words, situation) = (self.words, self.situation);
        if !self.player.is_online() {
            let (headline, lines, controls) = self.offline();
            return (Some(format!("{}. {}", headline.text(), lines.join(" "))), controls);
        }
        if situation.is_host() {
            let missing = MIN_PLAYERS.saturating_sub(situation.roster.next_players().len());
            let status = (missing > 0).then(|| words.say("need-players").with("count", missing).text());
            let control = self
                .painter
                .button(id, label, Action::Deal { game: situation.view.deal })
                .key(key)
                .tone(Tone::Primary);
            (status, vec![control.enabled(self.player.may_order(deal))])
        } else {
            let status = self.narrator.about_member("waiting-to-deal", situation.roster.host).text();
            if situation.is_screen() {
                return (Some(status), Vec::new());
            }
            let places = self.own_place_buttons().into_iter();
            let mut controls = Vec::from_iter(places.map(|own| own.tone(Tone::Primary)));
            if controls.is_empty() {
                controls.push(self.painter.unlisted_key("s", self.sit_out_button()));
            }
            (Some(status), controls)
        }
    }

    pub(super) fn sit_out_button(self) -> Control {
        let sits_out = self.situation.me().is_some_and(|me| me.sits_out);
        let label = if sits_out { "deal-me-in" } else { "sit-out" };
        let pending = self.player.is_pending(|request| matches!(request, Request::SitOut(_)));
        self.painter.button("sit-out", label, Action::SitOut { on: !sits_out }).busy(pending)
    }

    fn member_line(self, member: &Member) -> Line {
        let (words, roster) = (self.words, self.situation.roster);
        let is_me = self.situation.is_me(member.id);
        let is_seated = roster.seat_of(member.id).is_some();
        let tags = [
            (is_me, "tag-you"),
            (member.id == roster.host && !roster.is_solo(), "tag-host"),
            (member.kind == Kind::Browser, "tag-browser"),
            (!member.is_here() || (member.id == roster.host && !self.player.is_online()), "tag-away"),
            (!is_seated && member.sits_out, "tag-sits-out"),
            (!is_seated && !member.sits_out, "tag-watching"),
            (member.aids.learning && member.is_here(), "tag-learning"),
            (member.aids.hints, "tag-hints"),
        ];
        let mut tags: Vec<String> =
            tags.iter().filter(|(holds, _)| *holds).map(|(_, id)| words.text(id)).collect();
        if let (Kind::Bot(level), None) = (&member.kind, member.rival) {
            tags.push(words.say("tag-bot").with("level", self.painter.level_name(*level)).text());
        }
        tags.extend((member.wins > 0).then(|| words.say("tag-wins").with("count", member.wins).text()));
        let (name, note) = (member.name.as_str(), tags.join(", "));
        let others = roster.members().filter(|other| other.id != member.id).map(|other| other.name.as_str());
        let label = if words.kind == FaceKind::Terminal {
            words.name(name)
        } else {
            words.name(&short_name(name, ROOM_FOR_NAME, others))
        };
        Line {
            label,
            detail: String::new(),
            note: Some(note.clone()).filter(|note| !note.is_empty()),
            strong: is_me,
            ..Line::new(format!("member-{}", member.id.0), words.name(name), note).avatar(self.avatar(member))
        }
        .opening(self.member_action(member))
    }
}
