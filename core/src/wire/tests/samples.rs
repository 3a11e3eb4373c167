//! Values in which every field differs from its neighbours, and one of every message.

use super::*;
use crate::rules::{
    Claim, DealSize, Holding, Lie, PublicState, Rank, Reveal, Rival, RuleSet, Rules, SeatSet, SeatStats,
    SeatView, Story, cards,
};

pub(super) fn certificate() -> Certificate {
    let certificate = Certificate::new(2, device(1).key(), device(0).key());
    Certificate { votes: vec![certificate.vote(TABLE, &device(2))], ..certificate }
}

/// No two fields of one type are alike in all of these, so no two can change places unseen.
pub(super) fn rosters() -> Vec<Roster> {
    let invite = Invite {
        code: Code::parse("482913").ok(),
        code_shut: true,
        token: Secret([1; 12]),
        password: Secret([2; 12]),
        page_port: Some(8080),
    };
    let seats = vec![
        Member { wins: 7, stand_in: Some(StandIn::WhileAway), ..member(0) },
        Member { kind: Kind::Browser, sits_out: true, stand_in: Some(StandIn::UntilAsked), ..member(1) },
        Member { kind: Kind::Bot(BotLevel::Easy), status: Status::Left, ..member(2) },
    ];
    let full = Roster {
        seats,
        watchers: vec![member(3)],
        invite: Some(invite),
        certificates: vec![certificate()],
        removed: vec![device(9).key()],
        news_number: 6,
        ..roster(0)
    };
    let plain = |decks, bot_level| Options::new(decks, Some(2000), bot_level);
    [
        (News::SeatMoved(MemberId(1)), Options { brisk: true, ..plain(Decks::Auto, BotLevel::Easy) }),
        (News::GameEnded, Options { locked: true, ..plain(Decks::One, BotLevel::Normal) }),
        (News::NewHost, plain(Decks::Two, BotLevel::Hard)),
        (News::GameLost, full.options),
    ]
    .map(|(news, options)| Roster { news: Some(news), options, ..full.clone() })
    .into()
}

/// Not a game that could be, but one with something different in each field.
pub(super) fn view(kind: PauseKind) -> TableView {
    let claim = Claim { seat: Seat::at(1), count: 2, rank: Rank::ACE.after(3) };
    let open = PublicState {
        pile: 9,
        rank: Rank::ACE.after(4),
        claim: Some(claim),
        reveal: Some(Reveal { claim, cards: cards("4S 9D"), caller: Seat::at(0), taken: 11 }),
        passed: SeatSet::from_iter([0, 2].map(Seat::at)),
        winner: Some(Seat::at(0)),
        plays: 30,
        calls: 6,
        ..PublicState::dealt(vec![12, 13, 14], 1, Seat::at(2))
    };
    let stats = SeatStats { lies_unseen: 1, calls: 3, right_calls: 2 };
    let own = Holding {
        hand: cards("AS AS KC"),
        laid: cards("2H 3H"),
        claimed: cards("3H"),
        older_stats: Some(stats),
    };
    TableView {
        stamp: Stamp { epoch: 7, serial: 8 },
        viewer: Viewer::Member(MemberId(1)),
        deal: 3,
        turn_id: ClaimId(5),
        claim_id: ClaimId(4),
        game: Some(SeatView { seat: Some(Seat::at(1)), open, own }),
        overdue: true,
        pause: Some(Pause { kind, total_ms: 4000, left_ms: 100, running: true }),
        highlights: None,
        lies_landed: 0,
        hunch: None,
        queued: None,
        awards: Some(Awards {
            bluffer: Some((Seat::at(1), 6)),
            caller: Some((Seat::at(2), 3, 4)),
            by_bot: false,
        }),
    }
}

pub(super) fn house_roster(set: RuleSet, news: News) -> Roster {
    let mut roster = Roster { news: Some(news), players: Some(3), ..rosters().remove(0) };
    roster.options.rules = Rules { set, deal: DealSize::Quick };
    roster.options.match_wins = 5;
    let [first, second, third] = &mut roster.seats[..] else { panic!() };
    (first.creature, first.chose_creature, first.points) = (Creature::numbered(4), true, 2);
    (second.is_ready, third.gloats, third.rival) = (true, true, Rival::new(3));
    roster.certificates[0].since = Some(Stamp { epoch: 5, serial: 6 });
    roster.certificates[0].departed = certificate().votes;
    roster
}

pub(super) fn house_view() -> TableView {
    let (mut view, seats) = (view(PauseKind::Reveal), |seat| SeatSet::from_iter([Seat::at(seat)]));
    let open = &mut view.game.as_mut().unwrap().open;
    open.rules = Rules { set: RuleSet::Rounds, deal: DealSize::All };
    (open.aside, open.skipped, open.idle_turns, open.plays_by) = (4, seats(1), 5, vec![9, 10, 11]);
    let lie = |stake| Lie { rank: Rank::ACE.after(6), cards: cards("2S 9D"), stake };
    view.highlights = Some(Highlights {
        own_lie: Some(lie(12)),
        shown: vec![(Seat::at(2), lie(13))],
        bluffers: seats(0),
        callers: seats(2),
        hunches: Vec::new(),
    });
    view.awards.as_mut().unwrap().by_bot = true;
    view
}

fn totals() -> Totals {
    let mut totals = Totals::begun_in(1);
    totals.add_game(true, 2);
    totals.add_game(false, 3);
    totals
}

fn view_with_hunches() -> TableView {
    let mut view = house_view();
    view.game.as_mut().unwrap().open.lead_goes_round = true;
    view.highlights.as_mut().unwrap().hunches = vec![None, Some(HunchTotal { right: 4, made: 7 }), None];
    let queued = QueuedPlay { cards: cards("AS KC"), rank: Rank::ACE.after(2) };
    TableView { hunch: Some(Hunch::Fishy), queued: Some(queued), ..view }
}

pub(super) fn story() -> Story {
    let (mut story, mut open) = (Story::default(), house_view().game.unwrap().open);
    story.follow(&open);
    open.reveal = None;
    story.follow(&open);
    assert_eq!(story.calls().count(), 1);
    story
}

/// With fixed randomness, so that a change in how the secret is bound or confirmed shows.
fn pairing() -> [Message; 4] {
    let start = |side, seed| Exchange::start(side, b"482913", &[7; 32], &mut seeded(seed));
    let ((guest, opening), (host, reply)) = (start(Side::Guest, 1), start(Side::Host, 2));
    let (guest, host) = (guest.finish(&reply).unwrap(), host.finish(&opening).unwrap());
    let (name, addresses) = (Name::fixed("Zoë"), member(1).addresses().to_vec());
    let proof = Some(Proof { tag: Some(48), opening });
    [
        Message::Pairing(Pairing::Enter(Entrance { table: Some(TABLE), name, addresses, proof })),
        Message::Pairing(Pairing::Spake2(reply)),
        Message::Pairing(Pairing::Confirm(guest.tag(Side::Guest))),
        Message::Pairing(Pairing::Confirm(host.tag(Side::Host))),
    ]
}

fn farewells() -> [Farewell; 11] {
    use Farewell::*;
    [Garbled, OtherTable, Stranger, WrongCode, CodeShut, Removed, Locked, Full, Closed, Busy, Replaced]
}

fn refusals() -> [Refusal; 21] {
    use Refusal::*;
    [
        NotNow,
        TooLate,
        NoSuchClaim,
        OwnClaim,
        AlreadyPassed,
        NotLastCall,
        LastCall,
        Watching,
        HostOnly,
        TooFewPlayers,
        NotYourTurn,
        BadCards,
        TooEarly,
        TooFast,
        NoRoom,
        NotThatSeat,
        Offline,
        BadRank,
        NoSkipping,
        CreatureTaken,
        HadHunch,
    ]
}

fn requests() -> [Request; 16] {
    use Request::*;
    let cards = Vec::from_iter(cards("AS 10H KC").iter());
    [
        Play { turn: ClaimId(5), rank: Some(Rank::ACE.after(8)), cards: cards.clone() },
        Bull(ClaimId(4)),
        Pass(ClaimId(4)),
        Nudge,
        PlayForMe(true),
        SitOut(true),
        AskForSeat(MemberId(2)),
        Leave,
        Skip(ClaimId(6)),
        Creature(super::Creature::numbered(7)),
        Ready(true),
        Gloat,
        Aids(crate::wire::Aids { hints: true, learning: true }),
        Hunch(ClaimId(4), super::Hunch::Fishy),
        Queue { turn: ClaimId(5), rank: Some(Rank::ACE.after(8)), cards },
        Unqueue(ClaimId(5)),
    ]
}

fn backup_updates(base_bytes: usize, steps: usize, keys: usize) -> Vec<BackupUpdate> {
    let mut seal = Seal::new(CopyKey([1; 32]), u64::MAX);
    let mut updates = vec![BackupUpdate::Keys(Keys(vec![CopyKey([2; 32]); keys]))];
    updates.extend(seal.base(vec![3; base_bytes]));
    updates.extend((0..steps).filter_map(|_| seal.step(vec![4; crate::limits::STEP_BYTES])));
    updates
}

pub(super) fn backup(base_bytes: usize, steps: usize, keys: usize) -> Backup {
    backup_updates(base_bytes, steps, keys).into_iter().try_fold(Backup::default(), Backup::updated).unwrap()
}

pub(super) fn ballot(roster: Roster, backup: Backup) -> Message {
    let (vote, TableView { stamp, deal, .. }) = (certificate().votes.remove(0), house_view());
    Message::Voting(Voting::Follow(Box::new(Ballot { vote, roster, stamp, deal, is_playing: true, backup })))
}

pub(super) fn every_message() -> Vec<Message> {
    let roster = house_roster(RuleSet::Rounds, News::Reunited);
    let info = roster.host_info().unwrap();
    let mut messages = vec![Message::Hello(Greeting::new(PROTOCOL_VERSION))];
    messages.extend(pairing());
    messages.extend(farewells().map(Message::Farewell));
    messages.extend(refusals().map(|refusal| Message::ToPlayer(ToPlayer::answer(9, Err(refusal)))));
    messages.extend(requests().map(|request| Message::ToHost(ToHost::Ask { number: 9, request })));
    messages.extend(backup_updates(3, 1, 1).into_iter().map(|update| ToPlayer::Backup(update).into()));
    messages.extend([
        Message::ToPlayer(ToPlayer::answer(9, Ok(()))),
        Message::Pairing(Pairing::Waiting(Name::fixed("Zoë"))),
        Message::ToPlayer(ToPlayer::Roster(Box::new(roster.clone()))),
        Message::ToPlayer(ToPlayer::View(view_with_hunches())),
        Message::ToPlayer(ToPlayer::Nudged(MemberId(2))),
        Message::ToPlayer(ToPlayer::SeatDenied),
        Message::ToPlayer(ToPlayer::Story(3, story())),
        Message::ToHost(ToHost::StoryWanted),
        Message::ToHost(ToHost::ServesPage(8080)),
        Message::ToHost(ToHost::Moved(vec!["10.0.0.1:1".parse().unwrap(), "[fd00::1]:2".parse().unwrap()])),
        Message::Hosting(Hosting::HostInfo(info.clone())),
        Message::Hosting(Hosting::Handover(vec![4; 3])),
        Message::Hosting(Hosting::Closed(Box::new(Closure::new(
            info.clone(),
            vec![(device(1).key(), totals())],
            &device(0),
        )))),
        Message::Hosting(Hosting::Leaving(Departure::new(&info, &device(1)))),
        Message::Voting(Voting::Offer(certificate())),
        Message::Voting(Voting::Promised(3)),
        ballot(roster, backup(3, 1, 1)),
        Message::Voting(Voting::Seen(house_view().stamp)),
        Message::Voting(Voting::Afresh("a link".to_owned())),
    ]);
    messages
}
