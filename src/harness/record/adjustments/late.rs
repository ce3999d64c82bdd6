//! Penalties for late work.

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};
use serde::Deserialize;
use toml::value::Datetime;
use toml::{Spanned, Value};
use unicode_normalization::UnicodeNormalization;

use super::entries::Mark;
use super::{Adjustments, check};
use crate::harness::intake::Student;
use crate::harness::language::tr;
use crate::harness::record::Roll;
use crate::harness::report::gradebook::Gradebook;
use crate::harness::report::summary::Summary;
use crate::harness::text::InputError;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Late {
    deadline: Moment,
    rate: Rate,
    #[serde(default)]
    per: Period,
    #[serde(default)]
    extensions: BTreeMap<Spanned<String>, Moment>,
    /// Times that the gradebook lacks, or has wrong.
    #[serde(default)]
    handed_in: BTreeMap<Spanned<String>, Moment>,
}

/// On the clock of the gradebook. A date alone is the end of that day.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Moment(NaiveDateTime);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
enum Rate {
    Marks(f64),
    /// Of the maximum.
    Percent(f64),
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Period {
    #[default]
    Day,
    Hour,
}

pub enum Lateness {
    Penalty {
        marks: f64,
        reason: String,
    },
    /// It may be late, and nothing says when it came.
    Unknown,
}

impl Adjustments {
    /// Of each submission that was not known to be on time.
    pub(super) fn lateness(
        &self,
        roll: &Roll,
        gradebook: Option<&Gradebook>,
    ) -> Result<BTreeMap<String, Lateness>, InputError> {
        let Some(table) = &self.toml.keys.late else {
            return Ok(BTreeMap::new());
        };
        let late = table.get_ref();
        let class = Vec::from_iter(roll.students.iter().map(|(name, student)| Summary {
            name: name.clone(),
            student: student.clone(),
            ..Summary::default()
        }));
        let exported = gradebook
            .map(|it| it.handed_in(&class))
            .transpose()?
            .flatten();
        let is_canvas = |it: &Summary| matches!(it.student, Some(Student::Canvas { .. }));
        let has_times = exported.is_some();
        if !has_times && late.handed_in.is_empty() && !class.iter().any(is_canvas) {
            let cause = "nothing says when work was handed in: name Moodle's worksheet with \
                --gradebook, or list the times under [late.handed-in]";
            return Err(self.toml.error(table.span(), cause));
        }
        let mut times = exported.unwrap_or_default();
        times.extend(self.moments(&late.handed_in, roll)?);
        let extensions = self.moments(&late.extensions, roll)?;
        let lateness = |it: Summary| {
            let deadline = *extensions.get(&it.name).unwrap_or(&late.deadline.0);
            let is_flagged = matches!(it.student, Some(Student::Canvas { late: true, .. }));
            let lateness = match times.get(&it.name) {
                Some(&time) => late.penalty(deadline, time, roll.max_score()),
                None => (has_times || is_flagged).then_some(Lateness::Unknown),
            };
            Some((it.name, lateness?))
        };
        Ok(class.into_iter().filter_map(lateness).collect())
    }

    fn moments(
        &self,
        table: &BTreeMap<Spanned<String>, Moment>,
        roll: &Roll,
    ) -> Result<BTreeMap<String, NaiveDateTime>, InputError> {
        let moment = |(key, moment): (&Spanned<String>, &Moment)| {
            let who: String = key.get_ref().nfc().collect();
            check::submission(&who, roll).map_err(|cause| self.toml.error(key.span(), cause))?;
            Ok((who, moment.0))
        };
        table.iter().map(moment).collect()
    }
}

impl Late {
    /// Every period that has begun counts.
    fn penalty(&self, deadline: NaiveDateTime, time: NaiveDateTime, most: f64) -> Option<Lateness> {
        let (length, message) = match self.per {
            Period::Day => (24 * 60, "late-days"),
            Period::Hour => (60, "late-hours"),
        };
        let minutes = usize::try_from((time - deadline).num_minutes()).ok();
        let periods = minutes.filter(|&it| it > 0)?.div_ceil(length);
        let rate = match self.rate {
            Rate::Marks(marks) => marks,
            Rate::Percent(percent) => most * percent / 100.0,
        };
        Some(Lateness::Penalty {
            marks: rate * periods as f64,
            reason: tr!(message, count = periods),
        })
    }
}

impl TryFrom<Value> for Moment {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let moment = |written: Datetime| {
            let date = written.date.filter(|_| written.offset.is_none())?;
            let date =
                NaiveDate::from_ymd_opt(date.year.into(), date.month.into(), date.day.into());
            let (hour, minute) = written.time.map_or((23, 59), |it| (it.hour, it.minute));
            Some(Self(date?.and_time(NaiveTime::from_hms_opt(
                hour.into(),
                minute.into(),
                0,
            )?)))
        };
        let written = value
            .as_datetime()
            .copied()
            .or_else(|| value.as_str()?.parse().ok());
        (written.and_then(moment)).ok_or("write a time as 2015-12-14 23:59, with no time zone")
    }
}

impl TryFrom<Value> for Rate {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let (kind, number): (fn(f64) -> Self, _) =
            match value.as_str().and_then(|it| it.strip_suffix('%')) {
                Some(percent) => (Self::Percent, percent.into()),
                None => (Self::Marks, value),
            };
        let number = Mark::try_from(number).ok().filter(|it| it.0 >= 0.0);
        number
            .map(|it| kind(it.0))
            .ok_or("write the rate in marks, as 0.5, or as \"10%\" of the maximum")
    }
}
