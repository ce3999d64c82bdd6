//! The report as JUnit XML: a suite for each submission, written as it comes.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use super::pictures::{panels, side_by_side};
use super::{CaseReport, Notice, SubmissionReport};
use crate::harness::grade::Verdict;
use crate::harness::text::{harmless, one_line};

pub struct Junit<'a>(Writer<&'a mut dyn Write>);

/// How a test case ended, when it did not pass.
struct Fault {
    element: &'static str,
    kind: String,
    message: String,
    detail: String,
}

impl<'a> Junit<'a> {
    pub fn start(out: &'a mut dyn Write, name: &str) -> io::Result<Self> {
        let mut xml = Writer::new_with_indent(out, ' ', 1);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.write_event(Event::Start(tag("testsuites", &[("name", name)])))?;
        Ok(Self(xml))
    }

    pub fn add(&mut self, report: &SubmissionReport) -> io::Result<()> {
        let cases = report
            .cases
            .iter()
            .map(|case| (case.id.as_str(), Fault::of(case)));
        let unread =
            Fault::in_reading(&report.problems).map(|fault| ("(reading the files)", Some(fault)));
        let tests: Vec<_> = unread.into_iter().chain(cases).collect();
        let count = |element| {
            tests
                .iter()
                .flat_map(|(_, fault)| fault)
                .filter(|fault| fault.element == element)
                .count()
                .to_string()
        };
        let totals = [
            ("name", &*report.name),
            ("tests", &tests.len().to_string()),
            ("failures", &count("failure")),
            ("errors", &count("error")),
        ];
        self.0
            .write_event(Event::Start(tag("testsuite", &totals)))?;
        for (id, fault) in &tests {
            self.test(
                tag("testcase", &[("classname", &report.name), ("name", id)]),
                fault.as_ref(),
            )?;
        }
        self.end("testsuite")
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.end("testsuites")?;
        writeln!(self.0.into_inner())
    }

    fn test(&mut self, test: BytesStart, fault: Option<&Fault>) -> io::Result<()> {
        let Some(Fault {
            element,
            kind,
            message,
            detail,
        }) = fault
        else {
            return self.0.write_event(Event::Empty(test));
        };
        self.0.write_event(Event::Start(test))?;
        self.0.write_event(Event::Start(tag(
            element,
            &[("type", kind), ("message", &one_line(message, 400))],
        )))?;
        self.0
            .write_event(Event::Text(BytesText::new(&harmless(detail))))?;
        self.end(element)?;
        self.end("testcase")
    }

    fn end(&mut self, element: &str) -> io::Result<()> {
        self.0.write_event(Event::End(BytesEnd::new(element)))
    }
}

impl Fault {
    fn of(case: &CaseReport) -> Option<Self> {
        let element = match case.verdict {
            Verdict::Pass => return None,
            // A blocked case earns nothing, so it must not look merely skipped.
            Verdict::Wrong | Verdict::Blocked => "failure",
            Verdict::Error | Verdict::Timeout | Verdict::Memory | Verdict::GraderError => "error",
        };
        Some(Self {
            element,
            kind: case.verdict.to_string(),
            message: case.message.clone().unwrap_or_default(),
            detail: detail(case),
        })
    }

    fn in_reading(problems: &[Notice]) -> Option<Self> {
        let lines: Vec<String> = problems.iter().map(Notice::to_string).collect();
        Some(Self {
            element: "error",
            kind: "problem".to_owned(),
            message: lines.first()?.clone(),
            detail: lines.join("\n"),
        })
    }
}

fn detail(case: &CaseReport) -> String {
    let mut lines = Vec::from_iter(case.says.clone());
    if let Some(example) = &case.example {
        lines.extend(example.givens.iter().map(|it| format!("given:    {it}")));
        lines.push(format!("form:     {}", example.form));
        lines.push(format!("expected: {}", example.expected.text));
        lines.push(format!("actual:   {}", example.actual.text));
        let panels = panels(example);
        if !panels.is_empty() {
            lines.extend(side_by_side(&panels));
        }
    }
    lines.join("\n")
}

fn tag(name: &'static str, attributes: &[(&str, &str)]) -> BytesStart<'static> {
    let mut tag = BytesStart::new(name);
    for &(key, value) in attributes {
        tag.push_attribute((key, &*harmless(value)));
    }
    tag
}
