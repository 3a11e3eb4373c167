use super::*;
use crate::rules::{Card, cards};

/// Worked out apart from this code, from the description in `docs/protocol.md`. No release may change them.
const RECORDED: [(&str, [u8; 3], [&str; 4]); 3] = [
    (
        "2026-12-31",
        [5, 4, 2],
        [
            "AD 3S 3D 4H 5D 8D 9C JS JD QS QD KD KC",
            "AH AC 2S 2H 3C 4D 6S 6H 7H 8S 9D JH QC",
            "2C 5C 6D 7S 7D 7C 8H 8C 9S 10H 10D QH KS",
            "AS 2D 3H 4S 4C 5S 5H 6C 9H 10S 10C JC KH",
        ],
    ),
    (
        "2027-01-01",
        [1, 3, 4],
        [
            "2S 2D 4D 5H 5C 6C 7S 7H 8C 9H 10S QC KH",
            "2H 2C 3H 4S 4C 6S 6H 7D 9S 9D QD KS KD",
            "AS AC 3S 3D 3C 4H 5D 6D 7C 8S JS JD JC",
            "AH AD 5S 8H 8D 9C 10H 10D 10C JH QS QH KC",
        ],
    ),
    (
        "2028-02-29",
        [1, 4, 3],
        [
            "AS 2S 3S 4C 5S 5D 8S 8D 9S 9D 10S 10H 10C",
            "AH AD 4S 4H 7C 8H 8C 9H 9C JH JD QS KC",
            "2H 3H 4D 5C 6H 6D 6C 7H 7D JS QH QD QC",
            "AC 2D 2C 3D 3C 5H 6S 7S 10D JC KS KH KD",
        ],
    ),
];

#[test]
fn three_dates_have_their_recorded_rivals_and_cards() {
    for (date, rungs, hands) in RECORDED {
        let day = date.parse().unwrap();
        assert_eq!(Vec::from_iter(rivals(day).into_iter().map(|rival| rival.rung() + 1)), rungs, "{date}");
        let game = deal(day);
        let dealt = Vec::from_iter(game.open().seats().map(|seat| game.view(Some(seat)).own.hand));
        assert_eq!(dealt, hands.map(cards), "{date}");
        assert!(game.is_sound() && dealt[game.open().turn].contains_all(Card::ACE_OF_SPADES.into()));
    }
}
