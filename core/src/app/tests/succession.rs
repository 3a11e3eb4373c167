use serde_json::json;

use super::room::{Id, Room};
use super::table::*;
use crate::FaceKind::*;
use crate::PlatformEvent;
use crate::session::Queueing;
use crate::wire::{Certificate, Greeting, HostInfo, Hosting, Identity, Message, PROTOCOL_VERSION, encode};

const HANDS: [&str; 4] = ["AS 2S 3S 4S", "2H 3H 4H", "3D 4D 5D", "4C 5C 6C"];
const ELI: Id = 4;

pub fn hosts(room: &Room) -> Vec<Id> {
    (0..room.devices.len()).filter(|&id| room.table(id).is_some()).collect()
}

impl Room {
    pub fn offer(&mut self, id: Id) {
        self.accept(id, "takeover");
        self.run(100);
    }

    pub fn follow(&mut self, id: Id, leader: Id) {
        self.audit.consents.push((id, leader));
        self.accept(id, "follow");
    }

    pub fn bury(&mut self, host: Id) {
        self.kill(host);
        self.run(33_000);
    }
}

fn battery(percent: u8, plugged_in: bool) -> crate::app::Input {
    crate::app::Input::Platform(PlatformEvent::Battery { percent, plugged_in })
}

#[test]
fn a_handover_changes_nothing_but_the_host() {
    let mut room = game_of(Android, &HANDS, 4000);
    room.net.no_multicast = true;
    room.accept(ANN, "play AS");
    let mut before = room.view(CY);
    room.input(ANN, battery(15, false));
    room.tap(ANN, "confirm");
    room.tap(ANN, "heir-1");
    room.within(1000, |room| (0..5).all(|id| room.is_online(id)));
    room.run(10);
    assert_eq!(room.screen(ANN).prompt, None);
    let after = room.view(CY);
    (before["host"], before["link"]) = (json!(1), after["link"].clone());
    assert_eq!((after, hosts(&room), room.hand(ANN)), (before, vec![BO], cards("2S 3S 4S")));
    room.accept(ANN, "quit");
    room.accept(CY, "bull CLAIM");
}

#[test]
fn a_handover_survives_the_death_of_either_side() {
    for victim in [ANN, BO] {
        let mut room = game(&HANDS);
        room.say(ANN, "handover 1");
        room.kill(victim);
        room.run(5000);
        assert_eq!(hosts(&room), [0; 0]);
        room.devices[BO].port_taken = true;
        room.resume(victim);
        room.within(3000, |room| (0..5).all(|id| room.is_online(id)));
        assert_eq!(
            (hosts(&room), room.hand(ANN), room.hand(BO)),
            (vec![BO], cards(HANDS[0]), cards(HANDS[1]))
        );
    }
}

#[test]
fn a_minority_cannot_take_over_and_a_majority_brings_the_rest_along() {
    let mut room = game(&HANDS);
    let hand = room.hand(ELI);
    room.kill(ANN);
    room.run(29_000);
    assert!(!room.can(BO, "takeover"));
    room.run(4000);
    room.offer(BO);
    room.follow(CY, BO);
    room.run(60_000);
    assert_eq!(hosts(&room), [0; 0]);
    room.follow(DEV, BO);
    room.run(1500);
    assert!(hosts(&room) == [BO] && room.is_online(ELI));
    assert_eq!((room.hand(ELI), room.hand(DEV)), (hand, cards(HANDS[3])));
}

#[test]
fn of_two_offers_the_lower_seat_wins_even_after_a_vote_for_the_other() {
    let mut room = game(&HANDS);
    room.bury(ANN);
    room.offer(DEV);
    room.follow(ELI, DEV);
    room.offer(BO);
    assert!(!room.can(CY, "takeover"));
    [CY, DEV, ELI].into_iter().for_each(|id| room.follow(id, BO));
    room.run(500);
    assert_eq!((hosts(&room), room.hand(DEV)), (vec![BO], cards(HANDS[3])));
}

#[test]
fn nobody_follows_while_the_host_is_in_reach_and_its_return_ends_an_offer() {
    let mut room = game(&HANDS);
    room.bury(ANN);
    room.offer(BO);
    room.follow(CY, BO);
    room.resume(ANN);
    room.run(2000);
    assert_eq!(room.command(DEV, "follow"), ["not_allowed"]);
    room.run(60_000);
    assert!(hosts(&room) == [ANN] && (0..5).all(|id| room.is_online(id)));
}

#[test]
fn an_old_host_that_comes_back_yields_and_takes_its_own_seat() {
    let mut room = game(&HANDS);
    [ANN, ELI].into_iter().for_each(|id| room.move_to_island(id, 1));
    room.run(33_000);
    room.offer(BO);
    [CY, DEV].into_iter().for_each(|id| room.follow(id, BO));
    room.run(3000);
    assert_eq!(hosts(&room), [ANN, BO]);
    [ANN, ELI].into_iter().for_each(|id| room.move_to_island(id, 0));
    room.run(3000);
    assert_eq!(hosts(&room), [BO]);
    assert!(
        [ANN, ELI]
            .iter()
            .all(|&id| room.is_online(id) && room.view(id)["you"] == id && room.view(id)["host"] == 1)
    );
}

#[test]
fn one_guests_word_does_not_depose_the_host() {
    let mut room = game(&HANDS);
    let ours = room.table(ANN).unwrap().roster().host_info().unwrap();
    let certificate = Certificate::new(2, ours.host, room.devices[BO].key);
    let stranger = Identity::from_seed(&[9; 32]).unwrap();
    let own = certificate.vote(ours.table, room.app(BO).session.identity());
    let votes = vec![own.clone(), own.clone(), own, certificate.vote(ours.table, &stranger)];
    let theirs =
        HostInfo { host: certificate.to, certificates: vec![Certificate { votes, ..certificate }], ..ours };
    for id in [ANN, CY] {
        let link = crate::session::LinkId::Dialed(1_000_000 + id as u64);
        room.dial(BO, link, room.devices[id].address().unwrap());
        room.send(BO, link, encode(&Message::Hello(Greeting::new(PROTOCOL_VERSION))), Queueing::AfterView);
        room.send(
            BO,
            link,
            encode(&Message::Hosting(Hosting::HostInfo(theirs.clone()))),
            Queueing::AfterView,
        );
    }
    room.run(5000);
    assert!(hosts(&room) == [ANN] && (0..5).all(|id| room.is_online(id)));
}

#[test]
fn a_lone_guest_with_a_stale_roster_is_overruled_when_the_table_is_found_again() {
    let mut room = lobby(2);
    room.move_to_island(BO, 1);
    ["Cy", "Dev"].into_iter().for_each(|name| _ = room.arrive(name, Script));
    room.run(33_000);
    room.offer(BO);
    assert_eq!(hosts(&room), [ANN, BO]);
    room.move_to_island(BO, 0);
    room.run(4000);
    assert!(hosts(&room) == [ANN] && room.is_online(BO));
}

#[test]
fn the_table_outlives_two_hosts() {
    let mut room = game(&HANDS);
    room.bury(ANN);
    room.offer(BO);
    [CY, DEV, ELI].into_iter().for_each(|id| room.follow(id, BO));
    room.run(1000);
    room.bury(BO);
    room.offer(CY);
    [DEV, ELI].into_iter().for_each(|id| room.follow(id, CY));
    room.within(3000, |room| room.is_online(DEV) && room.is_online(ELI));
    assert_eq!(room.hand(DEV), cards(HANDS[3]));
    [ANN, BO].into_iter().for_each(|id| room.resume(id));
    room.run(4000);
    assert!(hosts(&room) == [CY] && (0..5).all(|id| room.is_online(id)));
}

#[test]
fn a_lone_guest_with_a_stale_roster_cannot_depose_a_later_host() {
    let mut room = lobby(2);
    room.move_to_island(BO, 1);
    ["Cy", "Dev"].into_iter().for_each(|name| _ = room.arrive(name, Script));
    ["start", "handover 2"].into_iter().for_each(|line| room.accept(ANN, line));
    let hand = room.hand(DEV);
    room.run(33_000);
    room.offer(BO);
    room.move_to_island(BO, 0);
    room.run(6000);
    assert!(hosts(&room) == [CY] && room.is_online(BO) && room.hand(DEV) == hand);
}

#[test]
fn an_heirs_move_that_crosses_the_handover_counts() {
    let mut room = game(&HANDS);
    room.accept(ANN, "play AS");
    room.say(BO, "play 2H");
    room.accept(ANN, "handover 1");
    assert_eq!((hosts(&room), room.hand(BO)), (vec![BO], cards("3H 4H")));
}

#[test]
fn a_follower_who_slept_through_a_handover_keeps_its_hand() {
    let mut room = game(&HANDS);
    room.suspend(ELI);
    let hand = room.hand(ELI);
    room.accept(ANN, "handover 1");
    room.run(1000);
    room.kill(BO);
    room.wake(ELI);
    room.run(40_000);
    room.offer(CY);
    [ANN, DEV, ELI].into_iter().for_each(|id| room.follow(id, CY));
    room.run(1000);
    assert!(room.is_online(ELI) && room.hand(ELI) == hand);
}

#[test]
fn a_battery_that_was_low_before_anyone_came_still_prompts_a_handover_once() {
    let mut room = lobby_of(Android, 1, 0);
    room.input(ANN, battery(15, false));
    room.arrive("Bo", Script);
    assert_eq!(room.screen(ANN).prompt.unwrap().id, "battery");
    room.tap(ANN, "dismiss");
    room.arrive("Cy", Script);
    assert_eq!(room.screen(ANN).prompt, None);
}

#[test]
fn a_battery_is_low_from_fifteen_percent_unless_it_is_plugged_in() {
    let mut room = lobby_of(Android, 2, 0);
    for (percent, plugged_in, is_low) in [(16, false, false), (5, true, false), (15, false, true)] {
        room.input(ANN, battery(percent, plugged_in));
        assert_eq!(room.screen(ANN).prompt.is_some(), is_low, "{percent}");
    }
    room.tap(ANN, "dismiss");
    room.input(ANN, battery(14, false));
    assert_eq!(room.screen(ANN).prompt, None);
}

#[test]
fn when_the_dead_host_was_the_hotspot_the_rest_go_on_on_another_network() {
    let mut room = game(&HANDS);
    room.bury(ANN);
    [BO, CY, DEV, ELI].into_iter().for_each(|id| room.change_address(id));
    room.offer(CY);
    [BO, DEV, ELI].into_iter().for_each(|id| room.follow(id, CY));
    room.within(1000, |room| (1..5).all(|id| room.is_online(id)));
    assert_eq!(room.hand(DEV), cards(HANDS[3]));
}
