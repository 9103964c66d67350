//! When a game was played, in the many ways that files write it.

use std::fmt;

const DAY_SECONDS: u64 = 24 * 60 * 60;
const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// A date and a time with no zone: the player's local time or, where a file counts from 1970, UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayedAt {
    /// Since 1970.
    seconds: u64,
}

fn month_lengths(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// The days from 1970 to the start of a year.
fn days_before(year: u32) -> u32 {
    let leap_days = |year: u32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    365 * (year - FIRST_YEAR) + leap_days(year) - leap_days(FIRST_YEAR)
}

impl PlayedAt {
    /// Nothing for a day or a time that does not exist.
    pub(super) fn new([year, month, day]: [u32; 3], [hour, minute, second]: [u32; 3]) -> Option<Self> {
        let months = month_lengths(year);
        let (&length, earlier) = months.get(..month as usize)?.split_last()?;
        let is_date = (FIRST_YEAR..=LAST_YEAR).contains(&year) && (1..=length).contains(&day);
        if !is_date || hour >= 24 || minute >= 60 || second >= 60 {
            return None;
        }
        let days = days_before(year) + earlier.iter().sum::<u32>() + day - 1;
        Self::from_seconds(u64::from(days) * DAY_SECONDS + u64::from(hour * 3600 + minute * 60 + second))
    }

    /// Since 1970. Nothing for its first day, which is what a program writes that has no date.
    pub(crate) fn from_seconds(seconds: u64) -> Option<Self> {
        let end = u64::from(days_before(LAST_YEAR + 1)) * DAY_SECONDS;
        (DAY_SECONDS..end).contains(&seconds).then_some(Self { seconds })
    }

    /// Programs count from 1970 in seconds, milliseconds or microseconds. The size of the count tells which.
    fn from_count(count: u64) -> Option<Self> {
        match count {
            ..100_000_000_000 => Self::from_seconds(count),
            100_000_000_000..100_000_000_000_000 => Self::from_seconds(count / 1000),
            _ => Self::from_seconds(count / 1_000_000),
        }
    }

    /// Reads a count from 1970, a date with its year first, or Arbiter's `day.month.year.h:m:s`.
    /// Nothing for any other text: in `3/4/2021` the day and the month cannot be told apart.
    pub fn read(text: &[u8]) -> Option<Self> {
        let text = str::from_utf8(text).ok()?.trim();
        if let Ok(count) = text.parse() {
            return Self::from_count(count);
        }
        let mut numbers = text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let mut next = || numbers.next().map_or(Some(0), |digits| digits.parse::<u32>().ok());
        let date = match [next()?, next()?, next()?] {
            [year, month, day] if year >= FIRST_YEAR => [year, month, day],
            [day, month, year] if text.trim_start_matches(char::is_numeric).starts_with('.') => [year, month, day],
            _ => return None,
        };
        let [hour, minute, second] = [next()?, next()?, next()?];
        let hour = match text.rsplit(' ').next() {
            Some("AM" | "am") => hour % 12,
            Some("PM" | "pm") => hour % 12 + 12,
            _ => hour,
        };
        Self::new(date, [hour, minute, second])
    }

    pub(super) fn microseconds(self) -> u64 {
        self.seconds * 1_000_000
    }
}

/// As `YYYY-MM-DDTHH:MM:SS`.
impl fmt::Display for PlayedAt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let days = (self.seconds / DAY_SECONDS) as u32;
        let mut year = FIRST_YEAR + days / 366;
        while days_before(year + 1) <= days {
            year += 1;
        }
        let mut day = days - days_before(year) + 1;
        let mut month = 1;
        for length in month_lengths(year) {
            if day <= length {
                break;
            }
            day -= length;
            month += 1;
        }
        let hour = self.seconds % DAY_SECONDS / 3600;
        let minute = self.seconds / 60 % 60;
        let second = self.seconds % 60;
        write!(formatter, "{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
    }
}
