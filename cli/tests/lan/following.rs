//! Real Chromium follows its table from one address to another.

use std::thread;
use std::time::Instant;

use serde_json::{Value, json};

use crate::network::{Addresses, Lan, Machine};
use crate::page::page_address;
use crate::support::{Player, can, play_to_the_end};
use crate::table::{Table, timed};
use crate::visitor::Visitor;

const LIVE_GAME: &str = "[data-link=live] .playing";

/// Ann hosts Bo, who has the app, and Cy, who has a browser. A table screen shows the game.
struct Evening {
    ann: Player,
    bo: Player,
    cy: Visitor,
    screen: Visitor,
    hand: Value,
    machines: Vec<Machine>,
}

impl Evening {
    fn dealt(lan: &Lan) -> Self {
        let machines = Table::machines(lan, 4);
        let ann = machines[0].device("Ann").start(&["host", "--hold", "0", "--browsers", "--deal", "quick"]);
        let link = ann.link();
        let bo = machines[1].device("Bo").start(&["join", &link]);
        bo.wait_for_phase("lobby");
        let [mut cy, mut screen] = [2, 3].map(|place| Visitor::on(&machines[place]));
        cy.ask(json!(["visit", link]));
        cy.ask(json!(["sit", "Cy"]));
        screen.ask(json!(["visit", link]));
        screen.ask(json!(["askToBeScreen"]));
        ann.wait_for("the screen's question", |view| view["question"]["kind"] == "screen");
        ann.send("yes");
        ann.send("start");
        bo.wait_for_phase("playing");
        screen.ask(json!(["await", LIVE_GAME]));
        cy.ask(json!(["await", LIVE_GAME]));
        Self { hand: cy.ask(json!(["hand"])), ann, bo, cy, screen, machines }
    }

    fn await_browsers(&mut self, what: &str) {
        timed(what, || {
            self.bo.wait_for("Cy's return", |view| {
                view["phase"] == "playing" && view["seats"][2]["present"] == true
            });
            self.cy.ask(json!(["await", LIVE_GAME]));
            self.screen.ask(json!(["await", LIVE_GAME]));
        });
        assert_eq!(self.cy.ask(json!(["hand"])), self.hand);
    }

    fn await_silence(&mut self) {
        for browser in [&mut self.cy, &mut self.screen] {
            browser.ask(json!(["await", "[data-link=offline]"]));
        }
    }

    /// A bot plays for Ann. Afterwards Cy's page is at Bo's address.
    fn finish(mut self) {
        self.bo
            .wait_for("Ann's absence", |view| view["seats"][0]["present"] == false && can(view, "standin"));
        self.bo.send("standin 0");
        let address = page_address(&self.bo.link()).to_string();
        thread::scope(|scope| {
            scope.spawn(|| self.cy.ask(json!(["playToTheEnd"])));
            play_to_the_end([&self.bo]);
        });
        self.screen.ask(json!(["await", "[data-link=live] .outcome"]));
        self.cy.ask(json!(["awaitAddress", address]));
        self.cy.ask(json!(["await", "[data-link=live] .outcome"]));
    }
}

#[test]
fn browsers_follow_a_host_to_another_address_and_then_a_handover_untouched() {
    let lan = Lan::new(Addresses::Ipv4Only);
    let mut evening = Evening::dealt(&lan);
    lan.cut_off(&evening.machines[0]);
    evening.await_silence();
    evening.machines[0].run("ip address flush dev wlan0; ip address add 192.168.7.99/24 dev wlan0");
    lan.reconnect(&evening.machines[0]);
    evening.await_browsers("browsers are back at the host's new address");

    evening.ann.send("handover 1");
    evening.bo.wait_for("the table", |view| view["host"] == 1);
    lan.cut_off(&evening.machines[0]);
    evening.await_browsers("browsers are back after a handover");
    evening.finish();
}

#[test]
fn one_app_and_one_browser_take_over_with_one_tap_and_a_table_screen_with_none() {
    let lan = Lan::new(Addresses::Usual);
    let mut evening = Evening::dealt(&lan);
    let hand = evening.bo.view()["hand"].clone();
    evening.ann.kill();
    evening.await_silence();
    let (packets, since) = (evening.machines[2].packets(), Instant::now());
    evening.bo.wait_for("takeover", |view| can(view, "takeover"));
    let rate = (evening.machines[2].packets() - packets) as f64 / since.elapsed().as_secs_f64();
    println!("{rate:>8.1}    packets a second, for a page that looks for its table");

    evening.bo.send("takeover");
    timed("the browser has the offer", || evening.cy.ask(json!(["awaitText", r"Continue on\W+Bo"])));
    assert_eq!(evening.bo.view()["phase"], "reconnecting");
    evening.cy.ask(json!(["press", "follow"]));
    evening.await_browsers("browsers are back after the tap");
    assert_eq!(evening.bo.view()["hand"], hand);
    evening.finish();
}
