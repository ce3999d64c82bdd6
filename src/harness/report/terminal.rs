//! The report as text for a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::digest::{Digest, Loss};
use super::pictures::{panels, side_by_side};
use super::{CaseReport, Example, HintReport, Notice, SubmissionReport, local_marks, wording};
use crate::harness::assignment::Assignment;
use crate::harness::grade::Verdict;
use crate::harness::language::tr;
use crate::harness::text::{harmless, one_line};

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
            self.prose(2, &labelled("label-graded", report.files.join(", ")))?;
        }
        self.notices(BAD, "label-problem", &report.problems)?;
        let note = if report.review {
            "label-check"
        } else {
            "label-note"
        };
        self.notices(CAUTION, note, &report.notes)?;
        self.notices(CAUTION, "label-warning", &report.warnings)?;
        for adjustment in &report.adjustments {
            self.prose(2, &labelled("label-adjusted", adjustment))?;
        }
        for comment in &report.comments {
            self.prose(2, &labelled("label-comment", comment))?;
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
        for hints in (digest.other_hints).chunk_by(|a, b| a.hint.function == b.hint.function) {
            writeln!(
                self.out,
                "\n  {BAD}{}{BAD:#}",
                harmless(&hints[0].hint.function)
            )?;
            self.hints(hints)?;
        }
        for &(reason, ref titles) in &digest.blocked {
            writeln!(self.out)?;
            let titles = titles.join(", ");
            self.prose(
                2,
                &tr!("blocked-since", reason = reason, functions = titles),
            )?;
        }
        if !digest.blocked.is_empty() {
            let marks = local_marks(digest.blocked_marks);
            self.prose(2, &tr!("blocked-worth", marks = marks))?;
        }
        if !digest.carried.is_empty() {
            writeln!(self.out)?;
            self.prose(2, &tr!("carried", functions = digest.carried.join(", ")))?;
        }
        Ok(())
    }

    fn loss(&mut self, loss: &Loss) -> io::Result<()> {
        let (marks, lost) = (local_marks(loss.marks), loss.others.len() + 1);
        let cost = match loss.of {
            ..=1 => tr!("loses", marks = marks),
            cases => tr!("loses-in", marks = marks, lost = lost, cases = cases),
        };
        writeln!(self.out, "\n  {BAD}{}{BAD:#}  {cost}", harmless(loss.title))?;
        if loss.forfeit > 0.0 {
            self.prose(4, &tr!("forfeit", marks = local_marks(loss.forfeit)))?;
        }
        self.case(loss.lead)?;
        if let Some(id) = loss.lead.example.as_ref().and(loss.lead.clause.as_ref())
            && let Some(rule) = self.assignment.local_statement().rule(id)
        {
            self.prose(4, &tr!("the-rule", id = id, rule = rule))?;
        }
        self.hints(&loss.hints)?;
        let news: Vec<_> = loss.news().collect();
        if self.all {
            return news
                .into_iter()
                .try_for_each(|case| writeln!(self.out).and_then(|()| self.case(case)));
        }
        for case in news.iter().take(MOST_LISTED) {
            let message = case.message.as_deref().unwrap_or_default();
            let line = tr!("also", case = &case.id, message = message);
            self.text(4, &one_line(&line, 2 * WIDTH))?;
        }
        self.more(4, news.len())
    }

    /// A fix makes the other lines needless.
    fn hints(&mut self, hints: &[&HintReport]) -> io::Result<()> {
        let place = |it: &HintReport| format!("{}:{}", it.hint.file, it.hint.line);
        let Some(first) = hints.first() else {
            return Ok(());
        };
        if let Some(diff) = &first.diff {
            self.prose(
                4,
                &tr!(
                    "hint-fix",
                    characters = diff.characters,
                    place = place(first)
                ),
            )?;
            return self.text(6, &diff.lines.join("\n"));
        }
        self.text(4, &tr!("hint-lines", count = hints.len()))?;
        (hints.iter()).try_for_each(|it| self.text(6, &format!("{}: {}", place(it), it.code)))
    }

    fn case(&mut self, case: &CaseReport) -> io::Result<()> {
        let Some(example) = &case.example else {
            let subject = if case.score > 0.0 || case.verdict == Verdict::Pass {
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
            self.prose(
                4,
                &format!("{}: {says} [{}]", case.id, wording::verdict(case.verdict)),
            )?;
        }
        if !case.causes.is_empty() && !case.carried {
            self.prose(
                4,
                &format!("{} {}.", tr!("at-fault"), case.causes.join(", ")),
            )?;
        }
        self.example(example)?;
        self.text(4, &tr!("paste-this"))?;
        self.text(6, &example.paste)
    }

    /// The form, the pictures, and whichever of the two values has no picture.
    pub fn example(&mut self, example: &Example) -> io::Result<()> {
        for given in &example.givens {
            self.field("label-given", given)?;
        }
        self.field("label-form", &example.form)?;
        for (label, shown) in [
            ("label-expected", &example.expected),
            ("label-actual", &example.actual),
        ] {
            if shown.picture.is_none() {
                self.field(label, &shown.text)?;
            }
        }
        let panels = panels(example);
        if panels.is_empty() {
            Ok(())
        } else {
            self.text(4, &side_by_side(&panels).join("\n"))
        }
    }

    fn field(&mut self, label: &str, value: &str) -> io::Result<()> {
        let (label, value) = (labelled(label, ""), value.replace('\n', "\n          "));
        self.text(4, &format!("{label:10}{value}"))
    }

    fn notices(&mut self, style: Style, label: &str, notices: &[Notice]) -> io::Result<()> {
        for notice in notices
            .iter()
            .take(if self.all { usize::MAX } else { MOST_LISTED })
        {
            writeln!(
                self.out,
                "  {style}{}:{style:#} {}",
                tr!(label),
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
            more => self.text(indent, &tr!("more-with-all", more = more)),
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
        let faulty = wording::at_most(MOST_LISTED, &report.faulty);
        let problem = report
            .problems
            .first()
            .map(ToString::to_string)
            .unwrap_or_default();
        let review = report
            .notes
            .first()
            .filter(|_| report.review && !report.reviewed)
            .map(|note| labelled("label-check", note))
            .unwrap_or_default();
        let adjusted = report.adjustments.iter().map(ToString::to_string);
        let adjusted = adjusted
            .map(|it| it.trim_end_matches('.').to_owned())
            .join("; ");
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
        let heading = tr!("class-unopened", count = unopened.len());
        writeln!(
            out,
            "{CAUTION}{heading}{CAUTION:#} {}\n",
            unopened.join(", ")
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

/// `text` after the message `label`.
pub fn labelled(label: &str, text: impl Display) -> String {
    format!("{}: {text}", tr!(label))
}

fn name(report: &SubmissionReport) -> String {
    harmless(&one_line(&report.name, WIDTH)).into_owned()
}

fn score(report: &SubmissionReport) -> String {
    report.final_score.map_or(tr!("no-mark"), |score| {
        format!("{} / {}", local_marks(score), local_marks(report.max_score))
    })
}
