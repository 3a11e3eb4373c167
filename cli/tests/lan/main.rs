//! Real `deckhand` processes on LANs of network namespaces. `scripts/test lan` runs these.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod absence;
mod flood;
mod following;
mod house;
mod joining;
mod listening;
mod network;
mod page;
mod rooms;
mod succession;
#[path = "../support/mod.rs"]
mod support;
mod table;
mod untidy;
mod visitor;
