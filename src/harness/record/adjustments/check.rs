//! Whether each entry makes sense for a class.

use std::ops::Range;

use toml_edit::Document;
use wildmatch::WildMatch;

use super::edit::table_at;
use super::{Adjust, Adjustments, Entry, Waive};
use crate::harness::record::Roll;
use crate::harness::report::marks;
use crate::harness::text::InputError;

/// The key at fault, and what is wrong with it.
type Mistake = (&'static str, String);

impl Adjustments {
    pub(super) fn check(&self, roll: &Roll) -> Result<(), InputError> {
        for (header, entry) in &self.entries {
            check(entry, roll).map_err(|(key, cause)| {
                self.toml.error(
                    self.place_of(entry, header, key).unwrap_or(header.clone()),
                    cause,
                )
            })?;
        }
        Ok(())
    }

    fn place_of(&self, entry: &Entry, header: &Range<usize>, key: &str) -> Option<Range<usize>> {
        let document = Document::parse(self.text()).ok()?;
        table_at(&document, entry, header)?.get(key)?.span()
    }
}

fn check(entry: &Entry, roll: &Roll) -> Result<(), Mistake> {
    if let Some(who) = entry.who() {
        submission(who, roll).map_err(|cause| ("who", cause))?;
    }
    match entry {
        Entry::Adjust(adjust) => check_adjust(adjust, roll),
        Entry::Waive(waive) => check_waive(waive, roll),
        Entry::Comment(it) => said("text", &it.text),
        Entry::Choose(it) if it.files.is_empty() => Err(("files", "name at least one file".into())),
        Entry::Choose(_) | Entry::Reviewed(_) => Ok(()),
    }
}

pub(super) fn submission(who: &str, roll: &Roll) -> Result<(), String> {
    match roll.students.contains_key(who) {
        true => Ok(()),
        false => Err(unknown(
            "no submission has this name",
            who,
            roll.students.keys(),
        )),
    }
}

fn check_adjust(adjust: &Adjust, roll: &Roll) -> Result<(), Mistake> {
    let worth = match &adjust.function {
        None => roll.max_score(),
        Some(name) => {
            let known = roll
                .worths
                .iter()
                .find(|(it, _)| it.to_lowercase() == *name);
            let cause = || unknown("no marks go to such a function", name, roll.worths.keys());
            *known.ok_or_else(|| ("function", cause()))?.1
        }
    };
    let (key, mark, least) = match (adjust.set, adjust.add) {
        (Some(mark), None) => ("set", mark.0, 0.0),
        (None, Some(mark)) => ("add", mark.0, -worth),
        _ => return Err(("add", "give either `set` or `add`".into())),
    };
    // A worth of two thirds is shown, and so typed, as 0.67.
    if !(least - 0.005..=worth + 0.005).contains(&mark) {
        return Err((
            key,
            format!("this must be from {} to {}", marks(least), marks(worth)),
        ));
    }
    said("reason", &adjust.reason)
}

fn check_waive(waive: &Waive, roll: &Roll) -> Result<(), Mistake> {
    let (key, pattern, known) = match (&waive.case, &waive.clause) {
        (Some(case), None) => ("case", case, &roll.cases),
        (None, Some(clause)) => ("clause", clause, &roll.clauses),
        _ => return Err(("clause", "give either `case` or `clause`".into())),
    };
    let matcher = WildMatch::new_case_insensitive(pattern);
    if !known.iter().any(|it| matcher.matches(it)) {
        return Err((
            key,
            unknown(&format!("no marks go to such a {key}"), pattern, known),
        ));
    }
    said("reason", &waive.reason)
}

fn said(key: &'static str, text: &str) -> Result<(), Mistake> {
    match text.trim() {
        "" => Err((key, format!("the {key} must not be empty"))),
        _ => Ok(()),
    }
}

fn unknown<'a>(cause: &str, name: &str, known: impl IntoIterator<Item = &'a String>) -> String {
    let plain = |text: &str| deunicode::deunicode(text).to_lowercase();
    let likeness = |it: &String| strsim::jaro_winkler(&plain(name), &plain(it));
    let nearest = known
        .into_iter()
        .min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    nearest.map_or(cause.to_owned(), |it| {
        format!("{cause}; the nearest is \"{it}\"")
    })
}
