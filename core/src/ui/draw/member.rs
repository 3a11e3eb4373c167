//! The sheet about one player.

use super::TablePainter;
use crate::referee::Order;
use crate::rules::BotLevel;
use crate::ui::{Action, Control, Passage, SheetId, Tone};
use crate::wire::{Kind, Member, Request};

impl TablePainter<'_> {
    pub(super) fn ask_for_seat_button(self, member: &Member) -> Option<Control> {
        self.player.may_ask(&Request::AskForSeat(member.id)).then(|| {
            let label = self.narrator.about_member("ask-for-seat", member.id).text();
            Control::new(
                format!("ask-for-seat-{}", member.id.0),
                label,
                Action::AskForSeat { member: member.id.0 },
            )
        })
    }

    /// Someone who comes back on another device usually gives the same name.
    pub(super) fn own_place_buttons(self) -> Vec<Control> {
        let is_likely = |member: &&Member| self.situation.me().is_some_and(|me| me.may_be(member));
        let places = self.situation.roster.members().filter(is_likely);
        places.filter_map(|member| self.ask_for_seat_button(member)).collect()
    }

    /// Opens the member's sheet, if there is anything on it.
    pub(super) fn member_action(self, member: &Member) -> Option<Action> {
        let has_options = [Order::Remove(member.id), Order::MoveSeat(member.id, 0)]
            .into_iter()
            .any(|order| self.player.may_order(order))
            || self.player.may_ask(&Request::AskForSeat(member.id))
            || self.may_nudge(member);
        let is_me = self.situation.is_me(member.id);
        let sheet = has_options.then_some(Action::Open { sheet: SheetId::Member { member: member.id.0 } });
        sheet.or_else(|| is_me.then(|| self.painter.creature_button()?.action)?)
    }

    fn may_nudge(self, member: &Member) -> bool {
        let is_awaited = self
            .situation
            .roster
            .seat_of(member.id)
            .is_some_and(|seat| self.situation.awaited_people().contains(seat));
        is_awaited
            && member.is_here()
            && !self.situation.is_me(member.id)
            && self.player.may_ask(&Request::Nudge)
    }

    pub(super) fn member_passages(self, member: &Member) -> Vec<Passage> {
        let (painter, id, roster) = (self.painter, member.id, self.situation.roster);
        let levels = BotLevel::ALL
            .into_iter()
            .filter(|&level| self.player.may_order(Order::SetBotLevel(id, level)))
            .map(|level| {
                let action = Action::SetBotLevel { member: id.0, level };
                Control::new(format!("level-{}", level.name()), painter.level_name(level), action)
                    .chosen(member.kind == Kind::Bot(level))
            });

        let mut order = Passage::of([]);
        if let Some(seat) = roster
            .seat_of(id)
            .map(|seat| seat.index())
            .filter(|&seat| self.player.may_order(Order::MoveSeat(id, seat)))
        {
            let step = |name, place: usize| {
                painter
                    .button(name, name, Action::MoveSeat { member: id.0, place: place as u8 })
                    .enabled(self.player.may_order(Order::MoveSeat(id, place)))
            };
            order.paragraphs = vec![
                self.words.say("seat-place").with("place", seat + 1).with("count", roster.seats.len()).text(),
            ];
            order.controls = vec![step("move-earlier", seat.wrapping_sub(1)), step("move-later", seat + 1)];
        }

        let hand_over = Control::new(
            "hand-over",
            self.narrator.about_member("hand-over-to", id).text(),
            Action::HandOver { member: id.0 },
        );
        let others = [
            painter.creature_button().filter(|_| self.situation.is_me(id)),
            self.may_nudge(member).then(|| painter.button("nudge", "nudge", Action::Nudge)),
            self.stand_in_button(member),
            self.ask_for_seat_button(member),
            self.player.may_order(Order::HandOver(id)).then_some(hand_over),
            self.player
                .may_order(Order::Drop(id))
                .then(|| painter.button("free-seat", "free-seat", Action::FreeSeat { member: id.0 })),
            self.player.may_order(Order::Remove(id)).then(|| {
                painter.button("remove", "remove", Action::AskToRemove { member: id.0 }).tone(Tone::Danger)
            }),
        ];
        vec![Passage::of(levels), order, Passage::of(others.into_iter().flatten())]
    }

    pub(super) fn stand_in_button(self, member: &Member) -> Option<Control> {
        let label = self.narrator.about_member("stand-in", member.id).text();
        let is_other = !self.situation.is_me(member.id);
        (is_other && self.player.may_order(Order::StandIn(member.id)))
            .then(|| Control::new("stand-in", label, Action::StandIn { member: member.id.0 }))
    }
}
