//! Hands one link's messages from the app to the link's task.

use std::sync::Mutex;

use tokio::sync::{Notify, SetOnce};

use super::framing;
use crate::runtime::lock;
use crate::session::{Queueing, SendQueue};

#[derive(Default)]
pub(super) struct Outbox {
    unsent: Mutex<SendQueue>,
    changed: Notify,
    closed: SetOnce<()>,
}

impl Outbox {
    /// A peer that lets too many pile up loses its link.
    pub fn push(&self, message: Vec<u8>, queueing: Queueing) {
        if !self.closed.initialized() && !lock(&self.unsent).push(message, queueing) {
            self.close();
        }
        self.changed.notify_one();
    }

    /// What was pushed can still be taken.
    pub fn close(&self) {
        let _ = self.closed.set(());
        self.changed.notify_one();
    }

    pub async fn closed(&self) {
        self.closed.wait().await;
    }

    /// All that waits, framed, so that it leaves in one packet. Nothing once closed and empty.
    pub async fn take(&self) -> Option<Vec<u8>> {
        loop {
            let mut stream = Vec::new();
            for message in lock(&self.unsent).drain() {
                if framing::append(&mut stream, &message).is_err() {
                    tracing::error!(bytes = message.len(), "a message is too long to send");
                    self.close();
                    break;
                }
            }
            if !stream.is_empty() {
                return Some(stream);
            }
            if self.closed.initialized() {
                return None;
            }
            self.changed.notified().await;
        }
    }
}
