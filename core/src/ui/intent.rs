//! What each action means. A new `Action` does not compile until it has an arm here.

use super::{Action, Cue, Dialog, Haptic, Presenter, SheetId};
use crate::limits::TYPED_BYTES;
use crate::referee::Order;
use crate::rules::{Card, Rank, Rival, Rules};
use crate::seat::{Picking, Player};
use crate::session::save_format::SaveNumber;
use crate::session::{Command, FreePlay, Problem};
use crate::wire::{ClaimId, Creature, Day, Hunch, MemberId, Request};

/// Where a player at no table can go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Destination {
    NewTable,
    Practice,
    FreePlay,
    Rival(Rival),
    Daily(Day),
    Lesson,
    /// Without a number, the newest.
    SavedTable(Option<SaveNumber>),
    JoinPage,
    /// A code or a link, as it was typed.
    Table(String),
}

/// A key of the join page.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum KeypadKey {
    Type(String),
    Erase,
    Nearby(u8),
    Submit,
}

/// What is left to do after a presenter has dealt with its own layers.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Command(Command),
    Name(String),
    Muted(bool),
    Language(Option<String>),
    Key(KeypadKey),
    Go(Destination),
    /// Opens or closes the page for playing alone.
    ShowAlone(bool),
    /// The player has read why the system is about to ask.
    Understood(Destination),
    /// Leaves this table for the one of this link.
    Switch(String),
    AskPermissionAgain,
    Dismissed,
    SetFreePlay(FreePlay),
    ResetRecord,
    Share(String),
    PlayHere,
    Leave,
}

fn order(order: Order) -> Option<Intent> {
    Some(Intent::Command(Command::Order(order)))
}

/// A second tap before the answer does nothing.
fn request(player: Option<&Player>, request: Request) -> Option<Intent> {
    (!player?.is_pending(|pending| *pending == request)).then_some(Intent::Command(Command::Request(request)))
}

/// Call or pass, but not both, and not again once it has counted.
fn answer_claim(player: &Player, claim: ClaimId, answer: Request) -> Option<Intent> {
    let situation = player.situation();
    let has_counted = situation.open().zip(situation.seat()).is_some_and(|(open, seat)| {
        open.passed.contains(seat) || open.reveal.is_some_and(|reveal| reveal.caller == seat)
    });
    let is_repeat = player.is_answering(claim) || (has_counted && claim == situation.view.claim_id);
    (!is_repeat).then_some(Intent::Command(Command::Request(answer)))
}

impl Presenter {
    pub fn act(&mut self, player: Option<&Player>, action: Action) -> Option<Intent> {
        let intent = self.interpret(player, action);
        self.is_stale = true;
        self.tap_guard.is_answer_due = match &intent {
            Some(Intent::Command(command)) => matches!(command, Command::Pick(_)),
            // These uncover whatever lies behind, which the player has not asked for.
            Some(Intent::Leave | Intent::Dismissed) => false,
            _ => true,
        };
        intent
    }

    fn interpret(&mut self, player: Option<&Player>, action: Action) -> Option<Intent> {
        let situation = player.map(Player::situation);
        let command = |command| Some(Intent::Command(command));
        let go = |destination| Some(Intent::Go(destination));
        let key = |key| Some(Intent::Key(key));
        // A change of mind about a queued play first takes that back.
        let pick = |change| match situation.filter(|situation| situation.view.queued.is_some()) {
            Some(situation) => request(player, Request::Unqueue(situation.view.turn_id)),
            None => command(Command::Pick(change)),
        };
        match action {
            Action::SetName { name } => (name.len() <= TYPED_BYTES).then_some(Intent::Name(name)),
            Action::SetMuted { muted } => Some(Intent::Muted(muted)),
            Action::SetLanguage { tag } => Some(Intent::Language(tag.filter(|tag| tag.len() <= TYPED_BYTES))),

            Action::StartTable => go(Destination::NewTable),
            Action::Practice => go(Destination::Practice),
            Action::PlayDaily { date } => go(Destination::Daily(date.parse().ok()?)),
            Action::Learn => go(Destination::Lesson),
            Action::EndLesson => {
                self.end_lesson();
                self.aids_request(player).map(Intent::Command)
            }
            Action::Resume => go(Destination::SavedTable(None)),
            Action::ResumeSaved { number } => self.closing(go(Destination::SavedTable(Some(number)))),
            Action::AskToForget { number } => self.show_layers(self.sheet, Some(Dialog::Forget(number))),
            Action::OpenAlone => self.closing(Some(Intent::ShowAlone(true))),
            Action::CloseAlone => Some(Intent::ShowAlone(false)),
            Action::OpenJoin => go(Destination::JoinPage),
            Action::Join { text } => go(Destination::Table(text)),
            Action::TypeCode { text } => key(KeypadKey::Type(text)),
            Action::EraseDigit => key(KeypadKey::Erase),
            Action::PickNearby { tag } => key(KeypadKey::Nearby(tag)),
            Action::SubmitCode => key(KeypadKey::Submit),
            Action::PlayHere => Some(Intent::PlayHere),
            Action::Leave => Some(Intent::Leave),
            Action::PutAway => command(Command::PutAway),
            Action::UseNetwork { address } => command(Command::Prefer(address.parse().ok()?)),

            Action::Open { sheet } => {
                self.came_from_settings = self.sheet == Some(SheetId::Settings);
                self.show_layers(Some(sheet), None)
            }
            Action::CloseSheet => self.closing(None),
            Action::Dismiss => {
                self.dialog = None;
                Some(Intent::Dismissed)
            }
            Action::Confirm => self.confirm(),
            Action::AskToLeave => player.and_then(|_| self.show_layers(None, Some(Dialog::Leave))),
            Action::AskToEndGame => player.and_then(|_| self.show_layers(None, Some(Dialog::EndGame))),
            Action::AskToRemove { member } => {
                player.and_then(|_| self.show_layers(None, Some(Dialog::Remove(MemberId(member)))))
            }
            Action::HideHand { hidden } => {
                self.hand_hidden = hidden;
                None
            }
            Action::OpenPrivacyPolicy => {
                self.cue(Cue::OpenLink { url: self.privacy_url.clone()? });
                None
            }
            Action::Share { text } => Some(Intent::Share(text)),
            Action::Run { errand } => {
                if self.words.kind.is_phone() {
                    self.cue(Cue::Run { errand });
                }
                None
            }

            Action::Pick { rank } => pick(Picking::Pick(Rank::new(rank)?)),
            Action::Unpick { card } => pick(Picking::Unpick(Card::new(card)?)),
            Action::PutBack => pick(Picking::UnpickLatest),
            Action::EmptyTray => pick(Picking::Empty),
            Action::Claim { rank } => self.closing(pick(Picking::Claim(Rank::new(rank)?))),
            Action::ClaimNext => pick(Picking::ClaimNext),
            Action::Play { turn } => self.play(player?, ClaimId(turn)),
            Action::Skip { turn } => request(
                player.filter(|player| player.situation().view.turn_id.0 == turn),
                Request::Skip(ClaimId(turn)),
            ),
            Action::Ready { on } => request(player, Request::Ready(on)),
            Action::Gloat => request(player, Request::Gloat),
            Action::GoOn { member } => {
                self.shown_lies.end(MemberId(member));
                None
            }
            Action::SetCreature { creature } => {
                self.creature = Some(Creature::numbered(creature.into()));
                self.sheet.take_if(|sheet| *sheet == SheetId::Creature);
                self.creature_request(player).map(Intent::Command)
            }
            Action::SetHints { on } => {
                self.hints = on;
                self.aids_request(player).map(Intent::Command)
            }
            Action::SetAnnouncer { on } => {
                self.announces = on;
                None
            }
            Action::KeepAwake { on } => {
                self.keeps_awake = on;
                None
            }
            Action::PlayRival { rung } => go(Destination::Rival(Rival::new(rung)?)),
            Action::FreePlay => go(Destination::FreePlay),
            Action::SetFreePlay { level, seats, rules: set, deal } => {
                Some(Intent::SetFreePlay(FreePlay { level, seats, rules: Rules { set, deal } }))
            }
            Action::AskToResetRecord => self.show_layers(self.sheet, Some(Dialog::ResetRecord)),
            Action::BeScreen => command(Command::BeScreen),
            Action::DismissScreens => self.closing(order(Order::DismissScreens)),
            Action::DealWithBots { game } => {
                situation.filter(|situation| situation.view.deal == game).and(order(Order::StartWithBots))
            }
            Action::SetWay { deal, games } => order(Order::SetWay(deal, games)),
            Action::SetSeries { games } => self.set(Order::SetSeries(games)),
            Action::SetMatch { wins } => self.set(Order::SetMatch(wins)),
            Action::SetRules { rules: set, deal } => self.set(Order::SetRules(Rules { set, deal })),
            Action::Bull { claim } => {
                self.closing(answer_claim(player?, ClaimId(claim), Request::Bull(ClaimId(claim))))
            }
            Action::Pass { claim } => answer_claim(player?, ClaimId(claim), Request::Pass(ClaimId(claim))),
            Action::Hunch { claim, fishy } => {
                let hunch = Request::Hunch(ClaimId(claim), if fishy { Hunch::Fishy } else { Hunch::True });
                self.whisper(player.filter(|player| player.hunch().is_none())?, hunch)
            }
            Action::Unqueue { turn } => self.whisper(player?, Request::Unqueue(ClaimId(turn))),
            Action::Nudge => self.closing(request(player, Request::Nudge)),
            Action::PlayForMe { on } => self.closing(request(player, Request::PlayForMe(on))),
            Action::SitOut { on } => self.closing(request(player, Request::SitOut(on))),
            Action::AskForSeat { member } => {
                self.closing(request(player, Request::AskForSeat(MemberId(member))))
            }
            Action::Withdraw => command(Command::Withdraw),
            Action::StartAfresh => command(Command::StartAfresh),
            Action::TakeOver => command(Command::TakeOver),
            Action::Follow { member } => command(Command::Follow(Some(MemberId(member)))),

            Action::Deal { game } => {
                match situation.filter(|situation| situation.view.deal == game)?.open() {
                    None => order(Order::Start),
                    Some(_) => order(Order::Rematch),
                }
            }
            Action::BackToLobby => situation?.open()?.winner.and(order(Order::BackToLobby)),
            Action::AddBot => order(Order::AddBot(None)),
            Action::SetBotLevel { member, level } => order(Order::SetBotLevel(MemberId(member), level)),
            Action::MoveSeat { member, place } => order(Order::MoveSeat(MemberId(member), place.into())),
            Action::Lock { locked } => order(Order::Lock(locked)),
            Action::NewCode => order(Order::NewCode),
            Action::AllowBrowsers => order(Order::Browsers(true)),
            Action::KeepBrowsersOut => order(Order::Browsers(false)),
            Action::FreeSeat { member } => self.closing(order(Order::Drop(MemberId(member)))),
            Action::Decide { question, yes } => order(Order::Decide { question, yes }),
            Action::SetDecks { decks } => self.set(Order::SetDecks(decks)),
            Action::SetTimeToCall { ms } => self.set(Order::SetTimeToCall(ms)),
            Action::StandIn { member } => self.closing(order(Order::StandIn(MemberId(member)))),
            Action::HandOver { member } => self.closing(order(Order::HandOver(MemberId(member)))),
        }
    }

    /// It makes no sound for the room to hear, and a tap that comes as its chance ends is no mistake.
    fn whisper(&mut self, player: &Player, wish: Request) -> Option<Intent> {
        let intent = request(Some(player).filter(|player| player.may_ask(&wish)), wish)?;
        self.feel(Haptic::Pick);
        Some(intent)
    }

    /// A second tap finds the tray empty or the turn gone, and is no mistake.
    fn play(&mut self, player: &Player, turn: ClaimId) -> Option<Intent> {
        if turn != player.situation().view.turn_id || player.picked().is_empty() || player.is_tray_sent() {
            return None;
        }
        match player.play() {
            Some(play) => request(Some(player), play),
            None => self.show_layers(Some(SheetId::ClaimChoice), None),
        }
    }

    fn show_layers(&mut self, sheet: Option<SheetId>, dialog: Option<Dialog>) -> Option<Intent> {
        self.sheet = sheet;
        self.dialog = dialog;
        None
    }

    /// For what is chosen on a sheet, and is all that the sheet was opened for.
    fn closing(&mut self, intent: Option<Intent>) -> Option<Intent> {
        self.sheet = None;
        intent
    }

    /// A choice leads back to the list of settings that it was opened from.
    fn set(&mut self, setting: Order) -> Option<Intent> {
        self.sheet = self.sheet.and(self.came_from_settings.then_some(SheetId::Settings));
        order(setting)
    }

    fn confirm(&mut self) -> Option<Intent> {
        match self.dialog.take()? {
            Dialog::Leave => Some(Intent::Leave),
            Dialog::EndGame => order(Order::BackToLobby),
            Dialog::Remove(member) => order(Order::Remove(member)),
            Dialog::ResetRecord => Some(Intent::ResetRecord),
            Dialog::LowBattery => self.show_layers(Some(SheetId::HandOver), None),
            Dialog::Forget(number) => Some(Intent::Command(Command::Forget(number))),
            Dialog::Explain(destination) => Some(Intent::Understood(destination)),
            Dialog::Switch(link) => Some(Intent::Switch(link)),
            Dialog::Problem(Problem::PermissionDeclined) => Some(Intent::AskPermissionAgain),
            Dialog::Problem(Problem::PermissionRefused) => {
                self.cue(Cue::OpenSettings);
                None
            }
            Dialog::Problem(problem) => {
                self.cue(Cue::OpenLink { url: problem.page_url()? });
                None
            }
        }
    }
}
