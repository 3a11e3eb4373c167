//! A table's whereabouts, in the form and the words that a page keeps.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::{Directions, Offer, Standing, Stop};
use crate::session::{AppAtTable, Part, Whereabouts};
use crate::wire::encode;
use crate::words::Words;

pub(super) fn directions(words: Words, whereabouts: &Whereabouts, may_move: bool) -> Directions {
    let stop = |app: &AppAtTable| {
        Some(Stop {
            key: BASE64.encode(app.key.on_a_line()?),
            addresses: app.pages.iter().map(ToString::to_string).collect(),
            offer: whereabouts.watchword.map(|_| Offer {
                text: words.say("offered").name("name", &app.name).text(),
                button: words.say("follow").name("name", &app.name).text(),
                accepted: words.say("following").name("name", &app.name).text(),
            }),
        })
    };
    Directions {
        table: whereabouts.table.to_string(),
        standing: match whereabouts.part {
            Part::Host => Standing::Hosts,
            Part::Waiter => Standing::Waits,
            Part::Candidate => Standing::Offers,
            Part::Signpost => Standing::SendsOn,
        },
        stops: whereabouts.apps.iter().filter_map(stop).collect(),
        watchword: whereabouts.watchword.map(|watchword| BASE64.encode(watchword)),
        keys: BASE64.encode(encode(&whereabouts.keys)),
        may_move,
    }
}
