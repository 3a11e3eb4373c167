//! What a person did at the table, as far as the whole room knows it.

use minicbor::{Decode, Encode};

/// One person's own moves in a game, or over a match or series. Those of a stand-in are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Deeds {
    #[n(0)]
    pub calls: u16,
    #[n(1)]
    pub right_calls: u16,
}

impl Deeds {
    /// Right calls less wrong ones, and then right calls. `None` without a right call.
    pub fn sharpness(self) -> Option<(i32, u16)> {
        (self.right_calls > 0)
            .then_some((2 * i32::from(self.right_calls) - i32::from(self.calls), self.right_calls))
    }
}
