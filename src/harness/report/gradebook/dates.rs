//! Dates as Moodle writes them in English and Portuguese, and as a spreadsheet saves them again.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};

use crate::harness::report::table::folded;

const MONTHS: [[&str; 2]; 12] = [
    ["january", "janeiro"],
    ["february", "fevereiro"],
    ["march", "marco"],
    ["april", "abril"],
    ["may", "maio"],
    ["june", "junho"],
    ["july", "julho"],
    ["august", "agosto"],
    ["september", "setembro"],
    ["october", "outubro"],
    ["november", "novembro"],
    ["december", "dezembro"],
];
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday \
    segunda terca quarta quinta sexta sabado domingo";
const LINKS: [&str; 4] = ["feira", "de", "as", "at"];

enum Doubt {
    Unreadable,
    DayOrMonth,
}

/// The time in a cell, which has none when it is empty or a dash.
pub fn read(cell: &str) -> Result<Option<NaiveDateTime>, String> {
    if matches!(cell, "" | "-" | "'-") {
        return Ok(None);
    }
    moment(&deunicode::deunicode(cell))
        .map(Some)
        .map_err(|doubt| {
            let cause = match doubt {
                Doubt::Unreadable => "is not a date and a time",
                Doubt::DayOrMonth => "may start with the day or with the month",
            };
            format!("\"{cell}\" {cause}; write it like 2015-12-14 23:58")
        })
}

fn moment(text: &str) -> Result<NaiveDateTime, Doubt> {
    let (before, _) = text.split_once(':').ok_or(Doubt::Unreadable)?;
    let without_hour = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let (day, clock) = text.split_at(without_hour.len());
    let day = date(day.trim_end_matches('T'))?;
    Ok(day.and_time(time(clock).ok_or(Doubt::Unreadable)?))
}

/// A time zone is refused, since nothing says which one the other times are in.
fn time(clock: &str) -> Option<NaiveTime> {
    let clock = clock.to_lowercase().replace([' ', '.'], "");
    let digits = clock.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let numbers: Option<Vec<u32>> = digits.split(':').map(|it| it.parse().ok()).collect();
    let (hour, minute, second) = match numbers?[..] {
        [hour, minute] => (hour, minute, 0),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };
    let hour = match (&clock[digits.len()..], hour) {
        ("", _) | ("pm", 13..) => hour,
        ("am", ..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    NaiveTime::from_hms_opt(hour, minute, second)
}

fn date(text: &str) -> Result<NaiveDate, Doubt> {
    let (mut numbers, mut months) = (Vec::new(), Vec::new());
    for word in folded(text).split(' ') {
        let shortens = |name: &str| word.len() >= 3 && name.starts_with(word);
        let month = (1..)
            .zip(MONTHS)
            .find(|(_, it)| it.iter().any(|it| shortens(it)));
        if let Ok(number) = word.parse::<u16>() {
            numbers.push(u32::from(number));
        } else if let Some((month, _)) = month {
            months.push(month);
        } else if !LINKS.contains(&word) && !WEEKDAYS.split(' ').any(shortens) {
            return Err(Doubt::Unreadable);
        }
    }
    let (year, month, day) = match (&numbers[..], &months[..]) {
        (&[day, year @ 1000..=9999], &[month]) | (&[year @ 1000..=9999, month, day], []) => {
            (year, month, day)
        }
        (&[one, other, year @ 1000..=9999], []) if one == other || one.max(other) > 12 => {
            (year, one.min(other), one.max(other))
        }
        ([_, _, 1000..=9999], []) => return Err(Doubt::DayOrMonth),
        _ => return Err(Doubt::Unreadable),
    };
    NaiveDate::from_ymd_opt(year as i32, month, day).ok_or(Doubt::Unreadable)
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn every_spelling_gives_the_same_time() {
        for cell in [
            "Monday, 14 December 2015, 11:58 PM",
            "segunda-feira, 14 de dezembro de 2015 às 23:58",
            "segunda, 14 dez. 2015, 23:58",
            "December 14, 2015, 11:58\u{202f}PM",
            "2015-12-14T23:58:00",
            "2015-12-14 23:58",
            "14/12/2015 23:58",
            "12/14/2015 11:58 p.m.",
        ] {
            let time = read(cell).unwrap().unwrap();
            assert_eq!(time.to_string(), "2015-12-14 23:58:00", "{cell}");
        }
    }

    #[test]
    fn twelve_starts_each_half_of_the_day() {
        for (clock, time) in [("12:05 AM", "00:05:00"), ("12:05 PM", "12:05:00")] {
            let read = read(&format!("terça, 1 março 2016, {clock}"));
            assert_eq!(
                read.unwrap().unwrap().to_string(),
                format!("2016-03-01 {time}")
            );
        }
    }

    #[test]
    fn a_doubtful_date_is_never_guessed() {
        for (cell, cause) in [
            ("01/02/2016 10:00", "the day or with the month"),
            ("14/12/15 10:00", "not a date"),
            ("14 December 2015", "not a date"),
            ("30 February 2016, 10:00", "not a date"),
            ("lundi 14 décembre 2015, 23:58", "not a date"),
            ("2015-12-14T23:58:00Z", "not a date"),
            ("2015-12-14T23:58+01:00", "not a date"),
            (":", "not a date"),
        ] {
            assert!(read(cell).unwrap_err().contains(cause), "{cell}");
        }
    }
}
