use serde::Serialize;

/// What an app tells a browser beside its frames, so that the page can find the table wherever it goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Directions {
    /// The page names it on each later line.
    pub table: String,
    pub standing: Standing,
    /// The likeliest to have the table comes first.
    pub stops: Vec<Stop>,
    /// From a host. The page takes another app for the host only if it gives the same, or after a tap.
    /// Without one, the page takes any.
    pub watchword: Option<String>,
    /// From a host: what opens the apps' copies of the table. The page gives it back only with a tap on an [`Offer`].
    pub keys: String,
    /// Nothing would be interrupted if the page were loaded anew, from the host's address.
    pub may_move: bool,
}

/// What the app at the other end of the line is to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// Its frames are the table's.
    Hosts,
    /// It has lost the host too, and will say when it hears more.
    Waits,
    /// It offers to be the host.
    Offers,
    /// The page should go to the first stop.
    SendsOn,
}

/// An app at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stop {
    /// What it proves in the handshake.
    pub key: String,
    /// Each with its port.
    pub addresses: Vec<String>,
    /// What to show if it offers to be the host. Only a host gives these, so no candidate chooses its own words.
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub text: String,
    pub button: String,
    /// In place of both, after the tap.
    pub accepted: String,
}
