use std::net::{Ipv4Addr, UdpSocket};

use super::{Rig, lock, send};
use crate::app::Input;
use crate::limits::{MESSAGE_BYTES, UNSENT_MESSAGES};
use crate::session::{Effect, IoEvent, LinkId, Queueing};

const DIALED: LinkId = LinkId::Dialed(1);

/// A host, a guest linked to it, and the host's name for the link.
fn pair() -> (Rig, Rig, LinkId) {
    let ((host, address), (guest, _)) = (Rig::listening(), Rig::listening());
    let link = guest.join(1, &host, address);
    (host, guest, link)
}

#[test]
fn both_ends_learn_the_others_key_and_a_secret_of_that_link_alone() {
    let ((host, address), (guest, _)) = (Rig::listening(), Rig::listening());
    let bindings = [1, 2].map(|number| {
        guest.act([Effect::Dial { link: LinkId::Dialed(number), address }]);
        let ((_, host_key, binding), (_, guest_key, same)) = (guest.link_up(), host.link_up());
        assert_eq!((host_key, guest_key, binding), (host.key, guest.key, same));
        binding
    });
    assert_ne!(bindings[0], bindings[1]);
}

#[test]
fn the_accepting_end_may_speak_first_and_the_longest_message_fits() {
    let (host, guest, link) = pair();
    host.act([send(link, b"hello")]);
    assert_eq!(guest.message().unwrap(), b"hello");
    guest.act([send(DIALED, &[7; MESSAGE_BYTES])]);
    assert_eq!(host.message().unwrap(), [7; MESSAGE_BYTES]);
}

#[test]
fn a_newer_view_replaces_an_unsent_one_and_is_not_overtaken() {
    let (host, guest, link) = pair();
    let view = |message: &[u8]| Effect::Send { link, message: message.to_vec(), queueing: Queueing::View };
    host.act([view(b"old"), send(link, b"news"), view(b"new")]);
    assert_eq!([guest.message().unwrap(), guest.message().unwrap()], [&b"new"[..], b"news"]);
}

#[test]
fn what_was_sent_before_a_close_and_a_shutdown_arrives_before_the_link_goes_down() {
    let (host, guest, link) = pair();
    host.act([send(link, &[1; MESSAGE_BYTES]), send(link, b"bye"), Effect::Close { link }]);
    host.device.shutdown();
    assert_eq!(guest.message().unwrap().len(), MESSAGE_BYTES);
    assert_eq!(guest.message().unwrap(), b"bye");
    assert_eq!(guest.message(), None);
    assert!(host.heard.try_iter().all(|input| !matches!(input, Input::Io(IoEvent::LinkDown { .. }))));
}

#[test]
fn too_many_unsent_messages_end_the_link() {
    let (host, _guest, link) = pair();
    host.act((0..=UNSENT_MESSAGES).map(|_| send(link, b"more")));
    assert_eq!(host.message(), None);
}

#[test]
fn a_dial_that_nobody_answers_ends() {
    let silent = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let (guest, _) = Rig::listening();
    guest.act([Effect::Dial { link: DIALED, address: silent.local_addr().unwrap() }]);
    assert_eq!(guest.message(), None);
}

#[test]
fn both_ends_notice_silence() {
    let (host, guest, _) = pair();
    // The puppet's lock stops the guest's whole thread, as a suspension would.
    let frozen = lock(&guest.strings);
    guest.device.send(super::PULL);
    assert_eq!(host.message(), None);
    drop(frozen);
    assert_eq!(guest.message(), None);
}

#[test]
fn a_deadline_that_is_always_due_starves_no_link() {
    let (host, guest, link) = pair();
    lock(&host.strings).always_due = true;
    host.act([send(link, b"out")]);
    assert_eq!(guest.message().unwrap(), b"out");
    guest.act([send(DIALED, b"in")]);
    assert_eq!(host.message().unwrap(), b"in");
}
