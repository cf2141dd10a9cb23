//! Today's date, which is the Descent's number of the day.

use std::time::{SystemTime, UNIX_EPOCH};

/// As 20270131. It is in UTC, so that friends anywhere have the same.
pub fn today() -> Option<u32> {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_secs();
    date_of(seconds / 86_400)
}

/// `days` are counted from 1 January 1970.
fn date_of(mut days: u64) -> Option<u32> {
    for year in 1970..=9999_u32 {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let months = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        for (month, length) in (1..).zip(months) {
            if days < length {
                return Some(year * 10_000 + month * 100 + days as u32 + 1);
            }
            days -= length;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::date_of;

    #[test]
    fn days_become_dates_across_leap_years() {
        let dates = [0, 11_016, 20_819, 47_541].map(date_of);
        assert_eq!(dates, [19700101, 20000229, 20270101, 21000301].map(Some));
        assert_eq!(date_of(u64::MAX), None);
    }
}
