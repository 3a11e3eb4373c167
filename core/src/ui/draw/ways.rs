//! The three ways to start, each with its length.

use super::TablePainter;
use crate::referee::Order;
use crate::rules::DealSize;
use crate::ui::{Action, Control};

/// Each with its deal, and the games of its series.
const WAYS: [(&str, DealSize, u8); 3] = [
    ("way-classic", DealSize::All, 0),
    ("way-quick", DealSize::Quick, 0),
    ("way-evening", DealSize::Quick, 3),
];

impl TablePainter<'_> {
    pub(super) fn ways(self) -> Vec<Control> {
        let roster = self.situation.roster;
        let way = |(id, deal, games): (&'static str, DealSize, u8)| {
            let options = roster.options.with_way(deal, games);
            let minutes = options.usual_minutes(roster.next_players().len()) * u32::from(games.max(1));
            let length = |id| self.words.say(id).with("games", games).with("count", minutes).text();
            let button = self.painter.button(id, id, Action::SetWay { deal, games });
            let spoken = format!("{}, {}", button.label, length("way-length-spoken"));
            button.detail(length("way-length")).spoken(spoken).chosen(options == roster.options)
        };
        let allowed =
            WAYS.into_iter().filter(|&(_, deal, games)| self.player.may_order(Order::SetWay(deal, games)));
        allowed.map(way).collect()
    }
}
