//! Everything that can be refused or fail. `words` has the sentence and the code of each.

use std::net::SocketAddr;

use crate::wire::{CodeError, Farewell, InviteUrl, Refusal, Secret};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Refused(Refusal),
    /// Too late, because this player called first.
    CalledFirst(String),
    BadCommand,
    BadName,
    BadCode(CodeError),
    NoNetwork,
    PermissionRefused,
    /// Refused, but the system will ask again.
    PermissionDeclined,
    NoTable,
    Unreachable,
    /// A computer advertises the table, and does not answer on this port.
    Firewalled(u16),
    OtherVersion(Mismatch),
    WrongCode,
    CodeShut,
    Removed,
    Locked,
    Full,
    Busy,
    Garbled,
    Closed,
    /// Another device with a copy of this key has the seat.
    Replaced,
    /// The host does not know this guest any more, and its secrets no longer open the table.
    TurnedAway,
    /// The question that was answered is no longer asked.
    QuestionGone,
    NoSave,
    DamagedSave,
    NewerSave,
    /// The core panicked twice with this save.
    FatalSave,
    /// The core panicked, and was started again.
    Restarted,
    CannotSave,
    BrowserDeclined,
    ScreenDismissed,
    /// What became of a browser's place while it slept.
    PlaceFreed,
    PlaceMoved,
    /// The record could not be read, and was kept aside.
    BadRecord,
    /// Likewise the settings.
    BadSettings,
}

/// Two apps speak different protocol versions. The host's page speaks the host's, so the guest can play there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    pub is_ours_older: bool,
    /// The other device's, if this one is the guest.
    pub page: Option<SocketAddr>,
    /// Without it, the host is asked about the guest by name.
    pub token: Option<Secret>,
}

impl Problem {
    pub(super) fn with_token(self, token: Option<Secret>) -> Self {
        if let Self::OtherVersion(mismatch) = self {
            Self::OtherVersion(Mismatch { token, ..mismatch })
        } else {
            self
        }
    }

    /// Where the player can play meanwhile.
    pub fn page_url(&self) -> Option<String> {
        let Self::OtherVersion(Mismatch { page: Some(page), token, .. }) = *self else { return None };
        Some(token.map_or_else(|| format!("http://{page}/"), |token| InviteUrl::for_browsers(page, token)))
    }

    /// It could not be read, and was kept aside.
    pub fn is_of_a_file(&self) -> bool {
        matches!(
            self,
            Self::BadRecord | Self::BadSettings | Self::DamagedSave | Self::NewerSave | Self::FatalSave
        )
    }

    pub fn is_of_permission(&self) -> bool {
        matches!(self, Self::PermissionRefused | Self::PermissionDeclined)
    }
}

impl From<Farewell> for Problem {
    fn from(reason: Farewell) -> Self {
        match reason {
            Farewell::Garbled => Self::Garbled,
            Farewell::OtherTable | Farewell::Stranger => Self::NoTable,
            Farewell::WrongCode => Self::WrongCode,
            Farewell::CodeShut => Self::CodeShut,
            Farewell::Removed => Self::Removed,
            Farewell::Locked => Self::Locked,
            Farewell::Full => Self::Full,
            Farewell::Closed => Self::Closed,
            Farewell::Busy => Self::Busy,
            Farewell::Replaced => Self::Replaced,
        }
    }
}
