//! The menu and the sheets of choices.

use super::{Painter, TablePainter};
use crate::config::FaceKind;
use crate::referee::Order;
use crate::ui::{Action, Control, Passage, Sheet, SheetId, StartPage, Tone};
use crate::wire::{Member, MemberId, Request};
use crate::words::LANGUAGES;

impl Painter<'_> {
    /// `None` if what the sheet was about has gone.
    pub(super) fn sheet(self, sheet: SheetId) -> Option<Sheet> {
        let (words, seated) = (self.words, self.seated());
        let (mut invitation, mut footer) = (None, Vec::new());
        let (id, title, mut passages) = match sheet {
            SheetId::Menu => {
                invitation = seated.and_then(|seated| seated.invitation(true));
                let paused = seated.is_some_and(|TablePainter { situation, .. }| {
                    situation.is_host() && situation.roster.is_solo() && situation.running().is_some()
                });
                ("menu", words.text(if paused { "paused" } else { "menu" }), self.menu())
            }
            SheetId::Invite => {
                invitation = Some(seated?.invitation(false)?);
                ("invite", words.text("invite-sheet"), seated?.scanning_help())
            }
            SheetId::Rules => ("rules", words.text("how-to-play"), self.rules()),
            SheetId::NoWifi => ("no-wifi", words.text("no-wifi"), self.no_wifi()),
            SheetId::Report => ("report", words.text("report"), self.report()),
            SheetId::Privacy => ("privacy", words.text("privacy"), self.privacy()),
            SheetId::Licences => ("licences", words.text("licences"), self.licences()),
            SheetId::Language => ("language", words.text("language"), vec![self.languages()]),
            SheetId::Settings => ("settings", words.text("settings"), vec![seated?.settings()?]),
            SheetId::DeckChoice => ("decks", words.text("decks"), vec![seated?.deck_choices()]),
            SheetId::TimeToCall => ("time-to-call", words.text("time-to-call"), vec![seated?.time_choices()]),
            SheetId::RuleChoice => ("rule-set", words.text("rule-set"), vec![seated?.rule_choices()]),
            SheetId::DealChoice => ("deal-size", words.text("deal-size"), vec![seated?.deal_choices()]),
            SheetId::SeriesChoice => ("series", words.text("series-option"), vec![seated?.series_choices()]),
            SheetId::MatchChoice => ("match", words.text("match"), vec![seated?.match_choices()]),
            SheetId::ClaimChoice => ("claim", words.text("claim-title"), vec![seated?.rank_choices()?]),
            SheetId::Story => ("story", words.text("story-title"), seated?.story()?),
            SheetId::Replay => ("replay", words.text("replay"), seated?.replay()?),
            SheetId::Creature => ("creature", words.text("creature"), vec![self.creatures()?]),
            SheetId::TableScreen => ("table-screen", words.text("table-screen"), seated?.screen_help()?),
            SheetId::Record | SheetId::FreePlay if seated.is_some() || words.kind == FaceKind::Browser => {
                return None;
            }
            SheetId::Record => ("record", words.text("record"), Vec::from_iter(self.record())),
            SheetId::FreePlay => {
                footer = vec![self.button("deal", "deal", Action::FreePlay).key("d").tone(Tone::Primary)];
                ("free-play", words.text("free-play"), self.free_play())
            }
            SheetId::SavedTables => ("saved-tables", words.text("saved-tables"), self.saved_tables()),
            SheetId::HandOver => ("hand-over", words.text("hand-over"), vec![seated?.heirs()]),
            SheetId::Member { member } => {
                let member = seated?.situation.roster.member(MemberId(member))?;
                ("member", words.name(member.name.as_str()), seated?.member_passages(member))
            }
        };
        passages.retain(|passage| !passage.is_empty());
        let dismiss = self.button("close", "close", Action::CloseSheet).key("escape");
        (!passages.is_empty())
            .then(|| Sheet { footer, ..Sheet::new(sheet, id, title, invitation, passages, dismiss) })
    }

    fn menu(self) -> Vec<Passage> {
        let (words, seated, muted) = (self.words, self.seated(), self.presenter.muted);
        let language =
            LANGUAGES.iter().find(|language| language.tag == words.tag()).map_or(words.tag(), |l| l.name);
        let mut general = vec![
            self.opener("rules", "how-to-play", SheetId::Rules),
            self.switch("sound", !muted, Action::SetMuted { muted: !muted }),
        ];
        let announces = self.presenter.announces;
        let announcer = self.switch("announcer", announces, Action::SetAnnouncer { on: !announces });
        general.extend(seated.is_some_and(|seated| seated.narrator.may_announce()).then_some(announcer));
        if words.kind == FaceKind::Browser {
            let keeps_awake = self.presenter.keeps_awake;
            general.push(self.switch("keep-awake", keeps_awake, Action::KeepAwake { on: !keeps_awake }));
        }
        general.extend(self.creature_button());
        general.push(self.opener("language", "language", SheetId::Language).detail(language.to_owned()));
        general.extend(self.no_wifi_button());
        general.push(self.opener("privacy", "privacy", SheetId::Privacy));
        if words.kind != FaceKind::Browser {
            general.push(self.opener("licences", "licences", SheetId::Licences));
            general.push(self.opener("report", "report", SheetId::Report));
        }
        match seated {
            Some(seated) => vec![
                seated.seat_menu(),
                seated.host_menu(),
                Passage::of(general),
                Passage::of([self.end_lesson_button().unwrap_or_else(|| {
                    self.button("leave", "leave", Action::AskToLeave).tone(Tone::Danger)
                })]),
            ],
            None => {
                let saved = (!self.device.saved_tables.is_empty())
                    .then(|| self.opener("saved-tables", "saved-tables", SheetId::SavedTables));
                let alone = matches!(self.device.start_page, StartPage::Home(_)).then(|| self.alone_button());
                vec![
                    Passage::of(
                        [self.button("learn", "learn", Action::Learn)].into_iter().chain(alone).chain(saved),
                    ),
                    Passage::of(general),
                ]
            }
        }
    }

    pub(super) fn switch(self, id: &'static str, is_on: bool, action: Action) -> Control {
        self.button(id, id, action).chosen(is_on).detail(self.words.text(if is_on { "on" } else { "off" }))
    }

    fn languages(self) -> Passage {
        let chosen = self.device.language.as_deref();
        let automatic = self.button("language-auto", "language-auto", Action::SetLanguage { tag: None });
        let each = LANGUAGES.iter().map(|language| {
            let action = Action::SetLanguage { tag: Some(language.tag.to_owned()) };
            Control::new(format!("language-{}", language.tag), language.name.to_owned(), action)
                .chosen(chosen == Some(language.tag))
        });
        Passage::of([automatic.chosen(chosen.is_none())].into_iter().chain(each))
    }
}

impl TablePainter<'_> {
    fn seat_menu(self) -> Passage {
        let on = self.situation.me().is_some_and(|me| me.stand_in.is_none());
        let play_for_me = self.painter.button(
            "play-for-me",
            if on { "play-for-me" } else { "take-back" },
            Action::PlayForMe { on },
        );
        let is_shared = !self.situation.roster.is_solo() && self.player.may_ask(&Request::SitOut(true));
        let claims = self.situation.roster.members().filter_map(|member| self.ask_for_seat_button(member));
        let own = [
            self.player.may_ask(&Request::PlayForMe(on)).then_some(play_for_me),
            is_shared.then(|| self.sit_out_button()),
            is_shared.then(|| self.hints_switch()),
        ];
        Passage::of(own.into_iter().flatten().chain(claims))
    }

    fn host_menu(self) -> Passage {
        let (painter, roster) = (self.painter, self.situation.roster);
        let (locked, time) = (roster.options.locked, self.time_name(roster.options.time_to_call_ms));
        let lock = painter.button("lock", "lock-table", Action::Lock { locked: !locked }).chosen(locked);
        let admits = painter.device.overview.browsers_welcome != Some(false);
        let browsers = painter.button(
            "allow-browsers",
            "allow-browsers",
            if admits { Action::KeepBrowsersOut } else { Action::AllowBrowsers },
        );
        let controls = [
            (
                roster.mode.is_adjustable(),
                painter.opener("time-to-call", "time-to-call", SheetId::TimeToCall).detail(time),
            ),
            (
                self.player.may_order(Order::Lock(!locked)),
                lock.detail(self.words.text(if locked { "on" } else { "off" })),
            ),
            (self.player.may_order(Order::NewCode), painter.button("new-code", "new-code", Action::NewCode)),
            (
                self.player.may_order(Order::Browsers(!admits)),
                browsers.chosen(admits).detail(self.words.text(if admits { "on" } else { "off" })),
            ),
            (
                roster.mode.is_networked(),
                painter.opener("table-screen", "table-screen", SheetId::TableScreen),
            ),
            (self.player.has_heir(), painter.opener("hand-over", "hand-over", SheetId::HandOver)),
            (
                self.situation.running().is_some() && roster.mode.is_adjustable() && !self.is_first_try(),
                painter.button("end-game", "end-game", Action::AskToEndGame),
            ),
        ];
        let watchers =
            roster.watchers.iter().filter(|_| self.situation.open().is_some()).filter_map(|watcher| {
                let control = Control::new(
                    format!("watcher-{}", watcher.id.0),
                    self.words.name(watcher.name.as_str()),
                    self.member_action(watcher)?,
                );
                Some(control.detail(self.words.text("tag-watching")))
            });
        let offered = controls.into_iter().filter_map(|(offered, control)| offered.then_some(control));
        Passage::of(offered.chain(watchers).filter(|_| self.situation.is_host()))
    }

    fn heirs(self) -> Passage {
        let button = |heir: &Member| {
            Control::new(
                format!("heir-{}", heir.id.0),
                self.words.name(heir.name.as_str()),
                Action::HandOver { member: heir.id.0 },
            )
        };
        let about =
            self.words.text(if self.player.has_heir() { "hand-over-about" } else { "hand-over-nobody" });
        Passage::new(None, vec![about], self.player.heirs().map(button).collect())
    }
}
