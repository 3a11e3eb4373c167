//! A date, which names the deal of a day.

use std::fmt;
use std::str::FromStr;

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use time::{Date, Month, OffsetDateTime};

use super::typed_digit;
use crate::limits::TYPED_BYTES;

/// A day of the calendar, written as `2026-12-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// The text names no [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a date as year, month and day, such as 2026-12-31")]
pub struct BadDay;

impl Day {
    /// `None` beyond the calendar.
    pub(crate) fn at(unix_seconds: i64, utc_offset_seconds: i32) -> Option<Self> {
        let local = unix_seconds.checked_add(utc_offset_seconds.into())?;
        OffsetDateTime::from_unix_timestamp(local).ok().map(|time| Self(time.date()))
    }

    /// Rises by one each day.
    pub(crate) fn number(self) -> i32 {
        self.0.to_julian_day()
    }
}

impl FromStr for Day {
    type Err = BadDay;

    /// The digits may be of any script, with any signs between the three numbers, or none.
    fn from_str(typed: &str) -> Result<Self, BadDay> {
        let numbers = typed.split(|c: char| !c.is_alphanumeric() || "ー年月日".contains(c));
        let numbers = numbers
            .filter(|number| !number.is_empty())
            .map(|number| number.chars().map(typed_digit).collect());
        let numbers: Option<Vec<Vec<u8>>> = (typed.len() <= TYPED_BYTES).then(|| numbers.collect()).flatten();
        let numbers = numbers.ok_or(BadDay)?;
        let [year, month, day] = match &numbers[..] {
            [all] if all.len() == 8 => [&all[..4], &all[4..6], &all[6..]],
            [year, month, day] if year.len() == 4 && month.len().max(day.len()) <= 2 => {
                [year, month, day].map(Vec::as_slice)
            }
            _ => return Err(BadDay),
        };
        let value = |digits: &[u8]| digits.iter().fold(0, |value, &digit| value * 10 + i32::from(digit));
        let month = Month::try_from(value(month) as u8).map_err(|_| BadDay)?;
        Date::from_calendar_date(value(year), month, value(day) as u8).map(Self).map_err(|_| BadDay)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<C> Encode<C> for Day {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.i32(self.number())?.ok()
    }
}

impl<C> Decode<'_, C> for Day {
    fn decode(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Self, decode::Error> {
        Date::from_julian_day(decoder.i32()?).map(Self).map_err(|_| decode::Error::message("no such day"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_people_type_it() {
        let typed =
            ["2026-03-07", " 2026-3-7\n", "2026/03/07", "2026.3.7", "20260307", "2026 03 07", "2026–03–07"];
        for text in typed.into_iter().chain([
            "２０２６－０３－０７",
            "٢٠٢٦-٠٣-٠٧",
            "2026年3月7日",
            "\u{200e}2026-03-07",
        ]) {
            assert_eq!(text.parse().map(|day: Day| day.to_string()), Ok("2026-03-07".to_owned()), "{text}");
        }
    }

    #[test]
    fn what_is_no_date_or_could_be_two_is_refused() {
        let long = format!("{}2026-03-07", " ".repeat(TYPED_BYTES));
        let typed =
            ["", "today", "2026-02-29", "2026-13-01", "2026-00-01", "2026-01-257", "07-03-2026", "26-03-07"];
        for text in typed.into_iter().chain(["2026-03", "2026037", "2026-03-07-01", "2026-03-07x", &long]) {
            assert_eq!(text.parse::<Day>(), Err(BadDay), "{text}");
        }
        assert!("2028-02-29".parse::<Day>().is_ok());
    }
}
