//! Whether a frame's words, figures and cues agree with each other, and suit their reader.

use super::super::room::Id;
use super::super::table::height;
use super::Walk;
use crate::{Cue, Frame, Haptic, Page, ResultPage, StageKind, TablePage};

fn first_number(text: &str) -> Option<usize> {
    text.split(' ').find_map(|word| word.parse().ok())
}

impl Walk<'_> {
    pub(super) fn check_words(&mut self, id: Id, frame: &Frame) {
        match &frame.screen.page {
            Page::Playing { table } => {
                self.check_counts(table);
                self.check_reader(table, &frame.cues);
            }
            Page::Outcome { result } => self.check_standings(id, result),
            _ => {}
        }
    }

    fn check_counts(&mut self, table: &TablePage) {
        let said = || format!("{} {}", table.hand.title, table.stage.spoken);
        if let Some(own) = table.seats.iter().find(|seat| seat.you) {
            let drawn = table.hand.stacks.iter().map(height).sum::<usize>() + table.tray.cards.len();
            let counts = [first_number(&own.cards), first_number(&table.hand.title)];
            self.expect(counts.iter().flatten().all(|&count| count == drawn), "a hand has two sizes", said);
        }
        let speakers = table.seats.iter().filter(|seat| seat.speaking).count();
        let claimed = table.heap.iter().filter(|card| card.claimed).count();
        let fits = table.bubble.iter().all(|bubble| bubble.count as usize == claimed && speakers == 1);
        self.expect(fits, "the bubble does not fit the pile or the seats", said);
        if let Some(stakes) = table.bull.detail.as_ref().and_then(|detail| detail.rsplit('·').next()) {
            let is_same = first_number(stakes) == first_number(&table.pile.text());
            self.expect(is_same, "Bull! and the pile give two stakes", said);
        }
    }

    fn check_reader(&mut self, table: &TablePage, cues: &[Cue]) {
        let own = table.seats.iter().find(|seat| seat.you);
        let is_urgent = |cue: &Cue| {
            matches!(cue, Cue::Rhythm { urgent: true, .. } | Cue::Feel { haptic: Haptic::YourTurn })
        };
        if table.stage.kind == StageKind::LastCall {
            self.findings.reached.insert("last call".to_owned());
            let may_answer = own.is_some_and(|own| !own.speaking);
            let suits = may_answer || !cues.iter().any(is_urgent);
            self.expect(suits, "someone who cannot answer is asked to", || table.stage.spoken.clone());
        }
        if let Some(context) = table.stage.context.as_ref().filter(|context| context.contains("out of play"))
        {
            self.findings.reached.insert("a cleared pile".to_owned());
            let suits = !context.contains("others") || own.is_some_and(|own| own.on_turn);
            self.expect(suits, "a round's end is told to the wrong reader", || context.clone());
        }
    }

    fn check_standings(&mut self, id: Id, result: &ResultPage) {
        // A lesson's result is not that of the player's table.
        let Some(situation) = self.player(id).map(|player| player.situation()) else { return };
        let Some(open) = situation.open() else { return };
        let held = situation.roster.seats.iter().zip(open.counts.clone());
        let held = Vec::from_iter(held.map(|(member, count)| (format!("member-{}", member.id.0), count)));
        for line in &result.scoreboard {
            let count = held.iter().find(|(id, _)| *id == line.id).map(|&(_, count)| usize::from(count));
            let is_true = !line.detail.contains("cards left") || first_number(&line.detail) == count;
            self.expect(is_true, "the cards left are not those that were seen", || line.spoken.clone());
            self.expect(line.detail.matches("left").count() < 2, "a word means two things", || {
                line.spoken.clone()
            });
        }
    }
}
