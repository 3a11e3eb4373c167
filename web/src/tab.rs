//! One browser tab's conversation, over either kind of line. `page/link.js` is the other end.

use std::net::IpAddr;

use deckhand_core::rate::Allowance;
use deckhand_core::{BrowserSeat, PageHost};
use snow::TransportState;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout, timeout_at};

use crate::envelopes::Envelopes;
use crate::files::EDITION;
use crate::guard::Origin;
use crate::limits::{HEARTBEAT, MESSAGES, REQUEST_TIME, SILENCE};
use crate::line::{FOREIGN, Heard, Line, Parting, TOO_FAST, welcome};
use crate::messages::{FromPage, Hello};
use crate::noise;
use crate::taps::Taps;
use crate::tickets::Tickets;

struct Tab<L> {
    line: L,
    shared: Shared,
    address: IpAddr,
    messages: Allowance<Instant>,
    heard: Instant,
}

impl From<snow::Error> for Parting {
    fn from(_: snow::Error) -> Self {
        FOREIGN
    }
}

/// What all lines share.
#[derive(Clone)]
pub(crate) struct Shared {
    pub host: PageHost,
    pub taps: Taps,
    pub tickets: Tickets,
}

pub(crate) async fn run(line: impl Line, shared: Shared, address: IpAddr, origin: Origin) {
    let now = Instant::now();
    let mut tab = Tab { line, shared, address, messages: Allowance::new(MESSAGES, now), heard: now };
    let parting = match timeout(REQUEST_TIME, tab.shake_hands(origin)).await.unwrap_or(Err(Parting::Lost)) {
        Ok((seat, mut cipher)) => match tab.relay(&seat, &mut cipher).await {
            // While the seat is held, a device that is stopping waits a moment.
            Ok(()) => return tab.close(None).await,
            Err(parting) => parting,
        },
        Err(parting) => parting,
    };
    if let Parting::Refused(reason) = parting {
        tab.close(Some(reason)).await;
    }
}

impl<L: Line> Tab<L> {
    async fn shake_hands(&mut self, origin: Origin) -> Result<(BrowserSeat, TransportState), Parting> {
        self.line.greet(welcome(&EDITION)).await?;
        let mut handshake = noise::as_host(&self.shared.host.private_key())?;
        let ticket = noise::run(&self.next_message().await?, |from, to| handshake.read_message(from, to))?;
        let secret = self.shared.tickets.secret(self.address, &ticket, self.heard.into_std());
        self.line
            .send(noise::run(secret.as_slice().as_flattened(), |from, to| handshake.write_message(from, to))?)
            .await?;
        let hello = noise::run(&self.next_message().await?, |from, to| handshake.read_message(from, to))?;
        let hello = Hello::parse(&hello).ok_or(FOREIGN)?;
        let key = handshake.get_remote_static().and_then(|key| key.try_into().ok()).ok_or(FOREIGN)?;
        self.shared.tickets.use_up(self.address, &ticket);

        let choices = hello.choices();
        let seat = self.shared.host.open(key, hello.for_core(origin == Origin::Nearby));
        // Before the first frame, so that a hidden hand is never sent face up.
        for choice in choices {
            seat.send(choice);
        }
        Ok((seat, handshake.into_transport_mode()?))
    }

    /// Returns `Ok` when the core has no more frames for this browser.
    async fn relay(&mut self, seat: &BrowserSeat, cipher: &mut TransportState) -> Result<(), Parting> {
        let mut directions = seat.directions();
        let mut envelopes = Envelopes::new();
        let mut beats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let deadline = self.heard + SILENCE;
            // In this order, so that a host that was held up reads what came before it judges.
            let envelope = tokio::select! {
                biased;
                heard = self.listen() => {
                    let Some(sealed) = heard? else { continue };
                    let padded = noise::run(&sealed, |from, to| cipher.read_message(from, to))?;
                    match FromPage::parse(&padded).ok_or(FOREIGN)? {
                        FromPage::Beat => continue,
                        FromPage::Action { action, tap } => {
                            if tap.is_none_or(|tap| self.shared.taps.is_new(tap)) {
                                seat.send(action);
                            }
                        }
                        FromPage::Accept { keys } => seat.accept_offer(keys.0),
                        FromPage::Ticket { id, secret } => {
                            self.shared.tickets.leave(self.address, id.0, secret.0, self.heard.into_std());
                        }
                    }
                    envelopes.note_action_taken();
                    continue;
                }
                () = sleep_until(deadline) => return Err(Parting::Lost),
                Ok(()) = directions.changed() => match &*directions.borrow_and_update() {
                    Some(directions) => envelopes.directions(directions).map_err(|_| Parting::Lost)?,
                    None => continue,
                },
                frame = seat.next_frame() => match frame {
                    Some(frame) => envelopes.frame(&frame).map_err(|_| Parting::Lost)?,
                    None if seat.was_dismissed() => break,
                    None => return Err(Parting::Lost),
                },
                _ = beats.tick() => envelopes.beat(),
            };
            self.send(cipher, &envelope).await?;
        }
        for envelope in envelopes.end().map_err(|_| Parting::Lost)? {
            self.send(cipher, &envelope).await?;
        }
        Ok(())
    }

    /// `None` for what only keeps the line alive. Cancel-safe.
    async fn listen(&mut self) -> Result<Option<Vec<u8>>, Parting> {
        let heard = self.line.receive().await?;
        self.heard = Instant::now();
        match heard {
            // It is the host that sets their pace.
            Heard::Poll => Ok(None),
            _ if !self.messages.spend(self.heard) => Err(Parting::Refused(TOO_FAST)),
            Heard::Ping => Ok(None),
            Heard::Message(bytes) => Ok(Some(bytes)),
        }
    }

    async fn next_message(&mut self) -> Result<Vec<u8>, Parting> {
        loop {
            if let Some(bytes) = self.listen().await? {
                return Ok(bytes);
            }
        }
    }

    /// A page that does not read counts as silent, so nothing piles up for it.
    async fn send(&mut self, cipher: &mut TransportState, envelope: &[u8]) -> Result<(), Parting> {
        let sealed = noise::run(envelope, |from, to| cipher.write_message(from, to))?;
        timeout_at(self.heard + SILENCE, self.line.send(sealed)).await.map_err(|_| Parting::Lost)?
    }

    async fn close(&mut self, refusal: Option<&'static str>) {
        let _ = timeout(SILENCE, self.line.close(refusal)).await;
    }
}
