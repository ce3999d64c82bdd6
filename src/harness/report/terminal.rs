//! The report as text for a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::digest::{Digest, Loss};
use super::marks;
use super::pictures::{panels, side_by_side};
use super::{CaseReport, Example, Notice, SubmissionReport};
use crate::harness::assignment::Assignment;
use crate::harness::text::{counted, harmless, one_line};

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const CAUTION: Style = AnsiColor::Yellow.on_default();
const WIDTH: usize = 96;
/// Without `--all`, a list stops after so many entries.
const MOST_LISTED: usize = 4;

/// Writes feedback. Every text that a submission had a hand in goes through [`Self::text`].
pub struct Feedback<'a> {
    pub out: &'a mut dyn Write,
    pub assignment: &'a Assignment,
    /// Show every failure in full, not one for each function.
    pub all: bool,
}

impl Feedback<'_> {
    pub fn submission(&mut self, report: &SubmissionReport) -> io::Result<()> {
        let style = if report.passed() { GOOD } else { BAD };
        writeln!(
            self.out,
            "{BOLD}{}{BOLD:#}  {style}{}{style:#}",
            name(report),
            score(report)
        )?;
        if !report.files.is_empty() {
            self.prose(2, &format!("graded: {}", report.files.join(", ")))?;
        }
        self.notices(BAD, "problem", &report.problems)?;
        self.notices(
            CAUTION,
            if report.review { "check" } else { "note" },
            &report.notes,
        )?;
        self.notices(CAUTION, "warning", &report.warnings)?;
        for adjustment in &report.adjustments {
            self.prose(2, &format!("adjusted: {adjustment}"))?;
        }
        for comment in &report.comments {
            self.prose(2, &format!("comment: {comment}"))?;
        }
        match Digest::sole_cause(report) {
            _ if report.unopened => {}
            Some(cause) => self.prose(2, cause)?,
            None => self.digest(&Digest::of(report))?,
        }
        writeln!(self.out)
    }

    pub fn digest(&mut self, digest: &Digest) -> io::Result<()> {
        digest.losses.iter().try_for_each(|loss| self.loss(loss))?;
        for (reason, titles) in &digest.blocked {
            writeln!(self.out)?;
            self.prose(
                2,
                &format!("Blocked, since {reason}: {}.", titles.join(", ")),
            )?;
        }
        if !digest.blocked.is_empty() {
            self.prose(
                2,
                &format!(
                    "The blocked cases are worth {} in all.",
                    marks(digest.blocked_marks)
                ),
            )?;
        }
        if !digest.carried.is_empty() {
            writeln!(self.out)?;
            let titles = digest.carried.join(", ");
            self.prose(
                2,
                &format!("No marks were lost for faults inherited by: {titles}."),
            )?;
        }
        Ok(())
    }

    fn loss(&mut self, loss: &Loss) -> io::Result<()> {
        let (title, lost) = (harmless(loss.title), marks(loss.marks));
        let share = if loss.of > 1 {
            format!(
                " in {} of {}",
                loss.others.len() + 1,
                counted(loss.of, "case")
            )
        } else {
            String::new()
        };
        writeln!(self.out, "\n  {BAD}{title}{BAD:#}  loses {lost}{share}")?;
        if loss.forfeit > 0.0 {
            self.prose(
                4,
                &format!(
                    "Of that, {} is from cases that are marked together with these.",
                    marks(loss.forfeit)
                ),
            )?;
        }
        self.case(loss.lead)?;
        if let Some(rule) = loss
            .lead
            .example
            .as_ref()
            .and(loss.lead.clause.as_ref())
            .and_then(|id| Some((id, self.assignment.statement.rule(id)?)))
        {
            self.prose(4, &format!("The rule, {}: {}", rule.0, rule.1))?;
        }
        let news: Vec<_> = loss.news().collect();
        if self.all {
            return news
                .into_iter()
                .try_for_each(|case| writeln!(self.out).and_then(|()| self.case(case)));
        }
        for case in news.iter().take(MOST_LISTED) {
            self.text(
                4,
                &one_line(
                    &format!(
                        "also {}: {}",
                        case.id,
                        case.message.as_deref().unwrap_or_default()
                    ),
                    2 * WIDTH,
                ),
            )?;
        }
        self.more(4, news.len())
    }

    fn case(&mut self, case: &CaseReport) -> io::Result<()> {
        let Some(example) = &case.example else {
            let subject =
                if case.score > 0.0 || case.verdict == crate::harness::grade::Verdict::Pass {
                    format!("{}: ", case.id)
                } else {
                    String::new()
                };
            return self.prose(
                4,
                &format!("{subject}{}", case.message.as_deref().unwrap_or_default()),
            );
        };
        if let Some(says) = &case.says {
            self.prose(4, &format!("{}: {says} [{}]", case.id, case.verdict))?;
        }
        if !case.causes.is_empty() && !case.carried {
            self.prose(4, &format!("At fault: {}.", case.causes.join(", ")))?;
        }
        self.example(example)?;
        self.text(4, "To see it, paste this after loading your file:")?;
        self.text(6, &example.paste)
    }

    /// The form, the pictures, and whichever of the two values has no picture.
    pub fn example(&mut self, example: &Example) -> io::Result<()> {
        for given in &example.givens {
            self.text(
                4,
                &format!("given:    {}", given.replace('\n', "\n          ")),
            )?;
        }
        self.text(4, &format!("form:     {}", example.form))?;
        for (label, shown) in [("expected", &example.expected), ("actual", &example.actual)] {
            if shown.picture.is_none() {
                self.text(
                    4,
                    &format!(
                        "{:10}{}",
                        format!("{label}:"),
                        shown.text.replace('\n', "\n          ")
                    ),
                )?;
            }
        }
        let panels = panels(example);
        if panels.is_empty() {
            Ok(())
        } else {
            self.text(4, &side_by_side(&panels).join("\n"))
        }
    }

    fn notices(&mut self, style: Style, label: &str, notices: &[Notice]) -> io::Result<()> {
        for notice in notices
            .iter()
            .take(if self.all { usize::MAX } else { MOST_LISTED })
        {
            writeln!(
                self.out,
                "  {style}{label}:{style:#} {}",
                harmless(&one_line(&notice.to_string(), 4 * WIDTH))
            )?;
        }
        if self.all {
            Ok(())
        } else {
            self.more(2, notices.len())
        }
    }

    fn more(&mut self, indent: usize, count: usize) -> io::Result<()> {
        match count.saturating_sub(MOST_LISTED) {
            0 => Ok(()),
            more => self.text(indent, &format!("and {more} more (--all shows them)")),
        }
    }

    pub fn prose(&mut self, indent: usize, text: &str) -> io::Result<()> {
        let options = textwrap::Options::new(WIDTH - indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.text(indent, &textwrap::fill(text, options))
    }

    pub fn text(&mut self, indent: usize, text: &str) -> io::Result<()> {
        text.lines()
            .try_for_each(|line| writeln!(self.out, "{:indent$}{}", "", harmless(line)))
    }
}

/// One submission's line in the table of a class.
pub struct Row {
    name: String,
    score: String,
    remark: String,
    unopened: bool,
}

impl Row {
    pub fn of(report: &SubmissionReport) -> Self {
        let faulty = match report.faulty.split_at_checked(MOST_LISTED) {
            Some((first, rest)) if !rest.is_empty() => {
                format!("{} and {} more", first.join(", "), rest.len())
            }
            _ => report.faulty.join(", "),
        };
        let problem = report
            .problems
            .first()
            .map(ToString::to_string)
            .unwrap_or_default();
        let review = report
            .notes
            .first()
            .filter(|_| report.review && !report.reviewed)
            .map(|note| format!("check: {note}"))
            .unwrap_or_default();
        let adjusted = report.adjustments.iter().join("; ");
        let remarks: Vec<String> = [problem, review, adjusted, faulty]
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect();
        Self {
            name: name(report),
            score: score(report),
            unopened: report.unopened && report.final_score.is_none(),
            remark: harmless(&one_line(&remarks.join("; "), 2 * WIDTH)).into_owned(),
        }
    }
}

pub fn table(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let unopened = rows.iter().filter(|row| row.unopened);
    let unopened: Vec<&str> = unopened.map(|row| row.name.as_str()).collect();
    if !unopened.is_empty() {
        let (count, names) = (counted(unopened.len(), "submission"), unopened.join(", "));
        writeln!(
            out,
            "{CAUTION}No mark for {count} that could not be opened:{CAUTION:#} {names}\n"
        )?;
    }
    let widest = |cell: fn(&Row) -> &String| {
        rows.iter()
            .map(|row| cell(row).chars().count())
            .max()
            .unwrap_or(0)
    };
    let (names, scores) = (widest(|row| &row.name), widest(|row| &row.score));
    rows.iter().try_for_each(
        |Row {
             name,
             score,
             remark,
             ..
         }| {
            writeln!(
                out,
                "{}",
                format!("{name:names$}  {score:>scores$}  {remark}").trim_end()
            )
        },
    )
}

fn name(report: &SubmissionReport) -> String {
    harmless(&one_line(&report.name, WIDTH)).into_owned()
}

fn score(report: &SubmissionReport) -> String {
    report.final_score.map_or("no mark".to_owned(), |score| {
        format!("{} / {}", marks(score), marks(report.max_score))
    })
}
