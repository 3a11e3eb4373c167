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

#[test]
fn every_day_of_a_month_has_a_par() {
    let pars = Vec::from_iter((1..=31).map(|date| par(format!("2027-01-{date}").parse().unwrap()).unwrap()));
    // Thirteen cards take four turns at least.
    assert!(
        pars.iter().all(|par| (4..=20).contains(par)) && pars.iter().any(|&par| par != pars[0]),
        "{pars:?}"
    );
}

const LOS_ANGELES: i32 = -8;
const LONDON: i32 = 0;
const SYDNEY: i32 = 11;

fn january(date: u8, zone: i32) -> Today {
    Today { day: format!("2027-01-{date}").parse().unwrap(), utc_offset_seconds: zone * 3600 }
}

fn after_playing(days: &[Today]) -> DailyLog {
    let mut log = DailyLog::default();
    for (table, &today) in (0..).zip(days) {
        log.note_end(today.day, (table, 1), Outcome::Lost { cards_left: 3 }, Some(today));
    }
    log
}

#[test]
fn a_streak_lasts_until_a_day_is_missed() {
    let log = after_playing(&[1, 2, 2, 3].map(|date| january(date, LONDON)));
    assert_eq!([3, 4, 5].map(|date| log.days_running(january(date, LONDON))), [3, 3, 0]);
    let log = after_playing(&[1, 2, 3, 5].map(|date| january(date, LONDON)));
    assert_eq!((log.days_running(january(5, LONDON)), log.best_streak), (1, 3));
}

#[test]
fn a_change_of_time_zone_breaks_no_streak() {
    let over_the_date_line = [january(1, LOS_ANGELES), january(3, SYDNEY), january(4, SYDNEY)];
    assert_eq!(after_playing(&over_the_date_line[..1]).days_running(january(3, SYDNEY)), 1);
    assert_eq!(after_playing(&over_the_date_line).days_running(january(4, SYDNEY)), 3);
    assert_eq!(after_playing(&over_the_date_line[..1]).days_running(january(4, SYDNEY)), 0);

    let back = [january(2, SYDNEY), january(3, SYDNEY), january(2, LOS_ANGELES), january(4, LOS_ANGELES)];
    assert_eq!(after_playing(&back[..2]).days_running(january(2, LOS_ANGELES)), 2);
    assert_eq!(after_playing(&back).days_running(january(4, LOS_ANGELES)), 3);
}

#[test]
fn only_the_deal_of_today_or_of_last_night_adds_to_a_streak() {
    for (dealt, days) in [(3, 0), (4, 1), (5, 1), (6, 0)] {
        let (mut log, today) = (DailyLog::default(), january(5, LONDON));
        log.note_end(january(dealt, LONDON).day, (1, 1), Outcome::Won { turns: 9 }, Some(today));
        assert_eq!(log.days_running(today), days, "{dealt}");
    }
}

#[test]
fn a_clock_that_was_far_ahead_does_not_hold_up_the_next_streak() {
    let log = after_playing(&[30, 1, 2].map(|date| january(date, LONDON)));
    assert_eq!(log.days_running(january(2, LONDON)), 2);
}

#[test]
fn a_deal_that_is_finished_further_west_on_the_day_before_counts() {
    let (mut log, begun) = (after_playing(&[january(1, SYDNEY)]), january(2, SYDNEY));
    log.note_deal(begun.day, (9, 1), Some(begun));
    log.note_end(begun.day, (9, 1), Outcome::Won { turns: 9 }, Some(january(1, LOS_ANGELES)));
    assert_eq!(log.days_running(january(3, LOS_ANGELES)), 2);
}

#[test]
fn last_nights_deal_mends_a_long_streak_also_after_todays() {
    let mut log = after_playing(&Vec::from_iter((1..=20).chain([22]).map(|date| january(date, LONDON))));
    let today = january(22, LONDON);
    assert_eq!(log.days_running(today), 1);
    log.note_end(january(21, LONDON).day, (99, 1), Outcome::Won { turns: 9 }, Some(today));
    assert_eq!((log.days_running(today), log.best_streak), (22, 22));
}

#[test]
fn summer_time_forgives_no_day() {
    assert_eq!(after_playing(&[january(1, LONDON)]).days_running(january(3, LONDON + 1)), 0);
}
