use std::sync::Arc;
use std::time::Duration;

use super::{PULL, Rig, block_on, config, lock};
use crate::app::Input;
use crate::limits::QUEUED_INPUTS;
use crate::session::{BrowserKey, Effect, IoEvent, NetworkPlan};
use crate::{Action, Config, Device, FaceKind, Frame, PageHost, PlatformEvent, Report, StartError, Wants};

fn page_host(rig: &Rig) -> PageHost {
    let mut given = None;
    rig.device.host_page(|host| {
        given = Some(host);
        async {}
    });
    given.unwrap()
}

#[test]
fn a_burst_of_taps_before_a_shutdown_is_handled_in_order() {
    let rig = Rig::new();
    (0..=255).for_each(|rank| rig.device.send(Action::Pick { rank }));
    rig.device.shutdown();
    let picked = rig.heard.try_iter().map(|input| match input {
        Input::Action(Action::Pick { rank }) => rank,
        other => panic!("{other:?}"),
    });
    assert!(picked.eq(0..=255));
}

#[test]
fn reports_are_built_only_for_a_face_that_waits_and_outlive_a_cancelled_wait() {
    let rig = Rig::new();
    for _ in 0..2 {
        block_on(rig.device.command("anything".into()));
        rig.hear(Some);
    }
    assert_eq!(lock(&rig.strings).times_asked_for_reports, 0);

    let cancelled = block_on(async { tokio::time::timeout(Duration::ZERO, rig.device.next_reports()).await });
    assert!(cancelled.is_err());
    lock(&rig.strings).reports.push(Report::Ended { ok: true });
    rig.device.send(PULL);
    assert_eq!(block_on(rig.device.next_reports()), Some(vec![Report::Ended { ok: true }]));
}

#[test]
fn a_shutdown_ends_a_wait_and_frees_the_directory() {
    let rig = Rig::new();
    assert!(matches!(Device::new(config(&rig.directory)), Err(StartError::InUse { .. })));
    std::thread::scope(|scope| {
        let device = &rig.device;
        let waiting = scope.spawn(|| block_on(device.next_frame()));
        device.shutdown();
        assert_eq!(waiting.join().unwrap(), None);
    });
    assert!(Device::new(config(&rig.directory)).is_ok());
}

#[test]
fn a_task_that_a_shutdown_ends_may_ask_for_one_too() {
    struct ShutsDown(Arc<Device>);
    impl Drop for ShutsDown {
        fn drop(&mut self) {
            self.0.shutdown();
        }
    }
    let rig = Rig::new();
    let device = Arc::new(rig.device);
    let held = ShutsDown(device.clone());
    device.host_page(|_| async move {
        let _held = held;
        std::future::pending().await
    });
    let (done, is_done) = tokio::sync::oneshot::channel();
    std::thread::spawn(move || {
        device.shutdown();
        done.send(())
    });
    block_on(is_done).unwrap();
}

#[test]
fn only_a_command_line_is_told_of_a_directory_and_a_flag() {
    let rig = Rig::new();
    let in_use = config(&rig.directory);
    let unusable = Config { data_dir: format!("{}/key", in_use.data_dir), ..in_use.clone() };
    for config in [in_use, unusable] {
        for (face, has_flags) in [(FaceKind::Terminal, true), (FaceKind::Android, false)] {
            let message = Device::new(Config { face, ..config.clone() }).err().unwrap().to_string();
            assert_eq!(message.contains(&config.data_dir), has_flags, "{message}");
            assert_eq!(message.contains("--data-dir"), has_flags, "{message}");
        }
    }
}

#[test]
fn a_page_server_hears_of_the_port_and_again_after_a_suspension() {
    let rig = Rig::new();
    let mut host = page_host(&rig);
    assert_eq!(block_on(host.next_port()), None);
    rig.act([Effect::Network(NetworkPlan { serve: Some(80), ..NetworkPlan::default() })]);
    assert_eq!(block_on(host.next_port()), Some(80));
    assert_eq!(block_on(host.clone().next_port()), Some(80));
    rig.device.report(PlatformEvent::Foreground);
    assert_eq!(block_on(host.next_port()), Some(80));
}

#[test]
fn the_port_of_the_page_gets_past_a_script_that_fills_the_queue() {
    let rig = Rig::new();
    let host = page_host(&rig);
    // The puppet's lock stops the device's thread.
    let frozen = lock(&rig.strings);
    (0..2 * QUEUED_INPUTS).for_each(|_| rig.device.send(PULL));
    host.serving(80);
    drop(frozen);
    rig.hear(|input| matches!(input, Input::Io(IoEvent::Serving { port: 80 })).then_some(()));
}

/// The puppet turns the next browser away with this frame.
fn last_frame(rig: &Rig) -> Frame {
    let screen = crate::sample_screens(FaceKind::Browser, "en").remove(0).screen;
    let frame = Frame { screen, cues: Vec::new(), wants: Wants::default(), choices: Vec::new() };
    lock(&rig.strings).browser_frame = Some(frame.clone());
    frame
}

#[test]
fn a_browser_that_is_turned_away_gets_its_last_frame_and_is_closed() {
    let rig = Rig::new();
    let frame = last_frame(&rig);
    let tab = page_host(&rig).open([1; 32], crate::TabHello::default());
    assert_eq!([block_on(tab.next_frame()), block_on(tab.next_frame())], [Some(frame), None]);
    rig.hear(|input| matches!(input, Input::BrowserClosed { .. }).then_some(()));
    assert!(tab.was_dismissed());
}

#[test]
fn a_browser_that_is_let_go_without_a_word_may_come_back() {
    let rig = Rig::new();
    let tab = page_host(&rig).open([1; 32], crate::TabHello::default());
    assert_eq!((block_on(tab.next_frame()), tab.was_dismissed()), (None, false));
}

#[test]
fn a_shutdown_lets_the_server_finish_with_a_browser_that_was_turned_away() {
    let rig = Rig::new();
    last_frame(&rig);
    let (said_goodbye, goodbye) = std::sync::mpsc::channel();
    rig.device.host_page(|host| async move {
        let tab = host.open([1; 32], crate::TabHello::default());
        while tab.next_frame().await.is_some() {}
        tokio::time::sleep(Duration::from_millis(100)).await;
        said_goodbye.send(()).unwrap();
    });
    rig.hear(|input| matches!(input, Input::BrowserClosed { .. }).then_some(()));
    rig.device.shutdown();
    assert_eq!(goodbye.try_recv(), Ok(()));
}

#[test]
fn a_browser_closes_with_its_last_tab() {
    let rig = Rig::new();
    lock(&rig.strings).browsers.push(BrowserKey([1; 32]));
    let host = page_host(&rig);
    let [first, second] = [(); 2].map(|()| host.open([1; 32], crate::TabHello::default()));
    drop(first);
    second.send(Action::Leave);
    drop(second);
    let after_openings =
        || rig.hear(|input| (!matches!(input, Input::BrowserOpened { .. })).then_some(input));
    assert!(matches!(after_openings(), Input::BrowserAction { action: Action::Leave, .. }));
    assert!(matches!(after_openings(), Input::BrowserClosed { .. }));
}
