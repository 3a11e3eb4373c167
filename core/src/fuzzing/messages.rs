//! A link's bytes. The first two choose who speaks to whom, and at which moment of a game.

use std::time::Duration;

use super::evening::{EVENING, Moment};
use super::subject::{GUEST, HOST, ONE_DRAWN_IN, OTHER_GUEST, STRANGER, Subject, is_one_in};
use crate::app::Input;
use crate::rules::Story;
use crate::runtime::{append_message, take_message};
use crate::session::{IoEvent, LinkId};
use crate::wire::{
    Backup, BackupUpdate, Ballot, Certificate, Creature, Entrance, Farewell, Hosting, Hunch, MemberId,
    Message, Name, Pairing, Refusal, Request, TableView, ToHost, ToPlayer, Vote, Voting, decode, encode,
};

const HOST_TO_GUEST: u8 = 0;
const GUEST_TO_GUEST: u8 = 1;
const GUEST_TO_HOST: u8 = 2;
const STRANGER_TO_HOST: u8 = 3;
/// More would only make each try slower.
const MESSAGES_A_TRY: usize = 16;

fn listener(speakers: u8, moment: &Moment) -> (Subject, LinkId) {
    let accepted = LinkId::Accepted(1);
    let (mut subject, speaker) = match speakers % 4 {
        HOST_TO_GUEST => (Subject::resumed(GUEST, &moment.guest_save), HOST),
        GUEST_TO_GUEST => (Subject::resumed(GUEST, &moment.guest_save), OTHER_GUEST),
        GUEST_TO_HOST => (Subject::resumed(HOST, &moment.host_save), GUEST),
        _ => (Subject::resumed(HOST, &moment.host_save), STRANGER),
    };
    let link = if speaker == HOST { subject.dials[0].0 } else { accepted };
    if speaker == OTHER_GUEST {
        // Long enough without a host for both to offer, so that votes are counted too.
        subject.wait(Duration::from_secs(40));
        subject.command("takeover");
    }
    subject.greet(link, speaker);
    (subject, link)
}

pub fn run(input: &[u8]) {
    let Some((&[speakers, moment], mut stream)) = input.split_first_chunk() else { return };
    let messages: Vec<_> =
        std::iter::from_fn(|| take_message(&mut stream).ok()?).take(MESSAGES_A_TRY).collect();
    let mut is_readable = true;
    for bytes in &messages {
        match decode(bytes) {
            Ok(message) => assert!(decode(&encode(&message)).is_ok(), "a message cannot be passed on"),
            Err(_) => is_readable = false,
        }
    }
    // The app does the same with all that it cannot read, and drawing costs more than all the rest.
    let is_drawn = is_one_in(ONE_DRAWN_IN, input);
    if !is_drawn && (messages.is_empty() || !is_readable) {
        return;
    }
    let (mut subject, link) = listener(speakers, EVENING.moment(moment));
    for bytes in messages {
        subject.feed(Input::Io(IoEvent::Received { link, message: bytes.to_vec() }));
        is_drawn.then(|| subject.draw());
    }
    if is_drawn {
        subject.carry_on();
    }
}

fn story(view: &TableView) -> Story {
    let mut story = Story::default();
    view.game.iter().for_each(|game| story.follow(&game.open));
    story
}

fn updated(updates: &[BackupUpdate]) -> Option<Backup> {
    updates.iter().cloned().try_fold(Backup::default(), Backup::updated).ok()
}

fn from_host(moment: &Moment, next: &Moment) -> Vec<Message> {
    let state = |moment: &Moment| {
        [
            Message::ToPlayer(ToPlayer::Roster(Box::new(moment.roster.clone()))),
            Message::ToPlayer(ToPlayer::View(moment.view.clone())),
        ]
    };
    let rest = [
        Message::ToPlayer(ToPlayer::answer(1, Err(Refusal::TooLate))),
        Message::ToPlayer(ToPlayer::Nudged(MemberId(0))),
        Message::ToPlayer(ToPlayer::SeatDenied),
        Message::ToPlayer(ToPlayer::Story(next.view.deal, story(&moment.view))),
        Message::Hosting(Hosting::Handover(moment.host_save.clone())),
        Message::Pairing(Pairing::Waiting(Name::fixed("Bo"))),
        Message::Farewell(Farewell::Closed),
    ];
    let backup = next.backup.iter().map(|update| ToPlayer::Backup(update.clone()).into());
    state(moment).into_iter().chain(backup).chain(state(next)).chain(rest).collect()
}

fn from_other_guest(Moment { roster, view, backup, .. }: &Moment) -> Option<Vec<Message>> {
    let (host_info, key) = (roster.host_info()?, roster.seats.last()?.key()?);
    let vote = Vote { voter: key, signature: vec![0; 64] };
    let ballot = Ballot {
        vote,
        roster: roster.clone(),
        stamp: view.stamp,
        deal: view.deal,
        is_playing: true,
        backup: updated(backup)?,
    };
    Some(vec![
        Message::Voting(Voting::Offer(Certificate::new(1, host_info.host, key))),
        Message::Voting(Voting::Seen(view.stamp)),
        Message::Voting(Voting::Promised(2)),
        Message::Voting(Voting::Follow(Box::new(ballot))),
        Message::Hosting(Hosting::HostInfo(host_info)),
    ])
}

/// A resumed table numbers its turns anew, so these are read from its welcome.
fn from_guest(moment: &Moment) -> Option<Vec<Message>> {
    let (table, name) = (Some(moment.roster.table), Name::fixed("Zoë"));
    let enter =
        Message::Pairing(Pairing::Enter(Entrance { table, name, addresses: Vec::new(), proof: None }));
    let (mut host, link) = listener(GUEST_TO_HOST, moment);
    host.feed(Input::Io(IoEvent::Received { link, message: encode(&enter) }));
    let view = host.sent.iter().find_map(|(_, bytes)| {
        if let Ok(Message::ToPlayer(ToPlayer::View(view))) = decode(bytes) { Some(view) } else { None }
    })?;
    let cards = view.game.iter().flat_map(|game| game.own.hand.iter().take(2)).collect();
    let requests = [
        Request::Nudge,
        Request::Pass(view.claim_id),
        Request::Bull(view.claim_id),
        Request::Hunch(view.claim_id, Hunch::Fishy),
        Request::Queue { turn: view.turn_id, cards: Vec::clone(&cards), rank: None },
        Request::Unqueue(view.turn_id),
        Request::Play { turn: view.turn_id, cards, rank: view.game.as_ref().map(|game| game.open.rank) },
        Request::Skip(view.turn_id),
        Request::Creature(Creature::numbered(3)),
        Request::Ready(true),
        Request::Gloat,
        Request::Aids(crate::wire::Aids { hints: true, learning: true }),
        Request::PlayForMe(true),
        Request::SitOut(true),
        Request::AskForSeat(MemberId(3)),
        Request::Leave,
    ];
    let asks = (1..).zip(requests).map(|(number, request)| Message::ToHost(ToHost::Ask { number, request }));
    Some(
        [
            enter,
            Message::ToHost(ToHost::StoryWanted),
            Message::ToHost(ToHost::ServesPage(8080)),
            Message::ToHost(ToHost::Moved(moment.roster.host_info()?.addresses)),
        ]
        .into_iter()
        .chain(asks)
        .collect(),
    )
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (index, moment) in (0..).zip(&EVENING.moments) {
        let conversations = [
            (HOST_TO_GUEST, Some(from_host(moment, EVENING.moment(index + 1)))),
            (GUEST_TO_GUEST, from_other_guest(moment)),
            (GUEST_TO_HOST, from_guest(moment)),
            (STRANGER_TO_HOST, Some(EVENING.from_guest[1..].to_vec())),
            (
                STRANGER_TO_HOST,
                moment
                    .roster
                    .host_info()
                    .map(|host_info| vec![Message::Hosting(Hosting::HostInfo(host_info))]),
            ),
        ];
        for (speakers, messages) in conversations {
            let mut seed = vec![speakers, index];
            for message in messages.expect("a seated guest") {
                append_message(&mut seed, &encode(&message)).expect("a message of a real size");
            }
            seeds.push(seed);
        }
    }
    seeds
}
