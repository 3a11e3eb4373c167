//! Everything on a screen that takes a tap.

use super::{Action, Control, Invitation, Line, Page, Prompt, Sheet, TablePage};

/// Something that takes a tap.
pub(super) enum Target<'a> {
    /// With its place in its row or list, and the length of that.
    Button(&'a mut Control, (usize, usize)),
    /// A button that makes a move in the game, or starts one.
    Move(&'a mut Control, (usize, usize)),
    Line(&'a mut Line, (usize, usize)),
    /// A card, which is one of many that are tapped in quick succession, or a seat, which never moves.
    Piece(&'a mut Option<Action>),
}

#[derive(Default)]
pub(super) struct Targets<'a>(pub Vec<Target<'a>>);

fn placed<T>(
    row: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
) -> impl Iterator<Item = (T, (usize, usize))> {
    let row = row.into_iter();
    let length = row.len();
    row.enumerate().map(move |(place, target)| (target, (place, length)))
}

impl<'a> Targets<'a> {
    fn buttons(&mut self, row: impl IntoIterator<Item = &'a mut Control, IntoIter: ExactSizeIterator>) {
        self.0.extend(placed(row).map(|(control, place)| Target::Button(control, place)));
    }

    pub fn moves(&mut self, row: impl IntoIterator<Item = &'a mut Control, IntoIter: ExactSizeIterator>) {
        self.0.extend(placed(row).map(|(control, place)| Target::Move(control, place)));
    }

    fn pieces(&mut self, actions: impl IntoIterator<Item = &'a mut Option<Action>>) {
        self.0.extend(actions.into_iter().map(Target::Piece));
    }

    fn lines(&mut self, list: &'a mut [Line]) {
        let opening = placed(list).filter(|(line, _)| line.opens);
        self.0.extend(opening.map(|(line, place)| Target::Line(line, place)));
    }

    fn invitation(&mut self, invitation: &'a mut Option<Invitation>) {
        self.buttons(invitation.as_mut().and_then(|invitation| invitation.enlarge.as_mut()));
    }

    fn table(&mut self, table: &'a mut TablePage) {
        self.buttons([&mut table.story, &mut table.rules, &mut table.menu]);
        self.buttons(&mut table.hide_hand);
        self.buttons(&mut table.claims);
        self.buttons(&mut table.tray.empty);
        self.moves(&mut table.stage.hunches);
        self.moves(&mut table.stage.controls);
        self.moves(&mut table.pass);
        self.moves(&mut table.skip);
        self.moves([&mut table.bull]);
        self.moves([&mut table.play]);
        self.pieces(table.seats.iter_mut().map(|seat| &mut seat.action));
        self.pieces(table.hand.stacks.iter_mut().map(|stack| &mut stack.action));
        self.pieces(table.tray.cards.iter_mut().map(|card| &mut card.action));
    }

    pub fn of_page(page: &'a mut Page) -> Self {
        let mut all = Self::default();
        match page {
            Page::Home { home } => {
                all.buttons([&mut home.menu]);
                all.buttons(&mut home.main);
                all.buttons(&mut home.minor);
            }
            Page::Alone { alone } => {
                all.buttons([&mut alone.back, &mut alone.rules, &mut alone.menu]);
                all.buttons(&mut alone.daily);
                all.buttons(&mut alone.share);
                all.buttons(alone.crew.iter_mut().map(|rung| &mut rung.control));
                all.lines(alone.record.as_mut_slice());
                all.buttons(&mut alone.controls);
            }
            Page::Join { join } => {
                all.buttons([&mut join.back, &mut join.rules, &mut join.help]);
                all.buttons(&mut join.keys);
                all.buttons(&mut join.nearby);
            }
            Page::Lobby { lobby } => {
                all.buttons([&mut lobby.leave, &mut lobby.rules, &mut lobby.menu]);
                all.buttons(&mut lobby.help);
                all.invitation(&mut lobby.invitation);
                all.lines(&mut lobby.seats);
                all.lines(std::slice::from_mut(&mut lobby.settings));
                all.buttons(&mut lobby.offers);
                all.buttons(&mut lobby.ways);
                all.buttons(&mut lobby.add_bot);
                all.moves(&mut lobby.controls);
            }
            Page::Playing { table } => all.table(table),
            Page::Outcome { result } => {
                all.buttons([&mut result.leave, &mut result.rules, &mut result.menu]);
                all.lines(&mut result.awards);
                all.lines(&mut result.scoreboard);
                all.moves(result.own_lie.as_mut().and_then(|lie| lie.show.as_mut()));
                all.moves(&mut result.controls);
            }
            Page::ShownLie { lie } => all.buttons(&mut lie.go_on),
        }
        all
    }

    pub fn of_sheet(sheet: &'a mut Sheet) -> Self {
        let mut all = Self::default();
        all.invitation(&mut sheet.invitation);
        for passage in &mut sheet.passages {
            all.lines(&mut passage.lines);
            all.buttons(&mut passage.controls);
        }
        all.buttons(&mut sheet.footer);
        all.buttons([&mut sheet.dismiss]);
        all
    }

    pub fn of_prompt(prompt: &'a mut Prompt) -> Self {
        let mut all = Self::default();
        all.buttons(&mut prompt.controls);
        all
    }
}
