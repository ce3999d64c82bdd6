//! A Mooshak problem, as a zip to import.

use std::io;

use quick_xml::Writer;
use quick_xml::escape::escape;
use quick_xml::events::{BytesDecl, Event};

use super::{Bundle, DRIVER, Frozen};
use crate::harness::assignment::{Assignment, Limits};
use crate::harness::text::{harmless, one_line};

const NAMESPACE: &str = "http://www.ncc.up.pt/mooshak/";
/// Mooshak's points are whole numbers.
pub const POINTS_A_MARK: f64 = 1000.0;

/// A folder of the problem. Mooshak keeps its fields in two hidden files, and in `Content.xml`.
struct Folder {
    class: &'static str,
    path: String,
    fields: Vec<(&'static str, String)>,
    children: Vec<Folder>,
}

pub fn bundle(assignment: &Assignment, tests: &[Frozen]) -> io::Result<Bundle> {
    let mut bundle = Bundle::default();
    let (mut folders, mut marks) = (Vec::new(), 0.0);
    let digits = tests.len().to_string().len();
    for (number, test) in (1..).zip(tests) {
        let path = format!("tests/T{number:0digits$}/");
        bundle.add(format!("{path}in.txt"), test.input.as_str());
        bundle.add(format!("{path}out.txt"), test.output.as_str());
        // Rounding the running total keeps the sum exact.
        let points =
            ((marks + test.worth) * POINTS_A_MARK).round() - (marks * POINTS_A_MARK).round();
        marks += test.worth;
        folders.push(test_folder(path, test, points));
    }
    let problem = Folder {
        class: "Problem",
        path: String::new(),
        fields: fields([
            ("Name", "A"),
            ("Title", &assignment.name),
            ("Description", "description.html"),
            ("Environment", DRIVER),
        ]),
        children: vec![Folder {
            class: "Tests",
            path: "tests/".into(),
            fields: Vec::new(),
            children: folders,
        }],
    };
    bundle.add("description.html", description(assignment));
    bundle.add_driver(assignment);
    problem.add_hidden_files(&mut bundle);
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    problem.write_xml(&mut xml)?;
    bundle.add("Content.xml", xml.into_inner());
    Ok(bundle)
}

/// What an administrator must set, since a problem cannot.
pub fn instructions(limits: &Limits) -> String {
    let seconds = (limits.play + limits.form).as_secs_f64().ceil();
    format!(
        "In the contest's Languages, set these, since Mooshak ignores a problem's own limits:\n  \
         the command that executes: /usr/bin/clisp -q -norc -E ISO-8859-1 $environment $file\n  \
         ExecTimeout: {seconds} seconds\n  \
         the memory limit: {} MiB",
        limits.memory_mib
    )
}

fn fields<const N: usize>(pairs: [(&'static str, &str); N]) -> Vec<(&'static str, String)> {
    let on_one_line = |(key, value)| (key, harmless(&one_line(value, 1000)).into_owned());
    pairs.map(on_one_line).into()
}

fn test_folder(path: String, test: &Frozen, points: f64) -> Folder {
    let feedback = match &test.case.topic {
        Some(topic) if test.hidden => format!("A hidden case of {} was lost.", topic.part.name()),
        Some(topic) => format!("{} ({}): {}", topic.part.name(), topic.clause, topic.says),
        None => String::new(),
    };
    let fields = fields([
        ("input", "in.txt"),
        ("output", "out.txt"),
        ("Points", &points.to_string()),
        ("Feedback", &feedback),
        ("Show", if test.hidden { "no" } else { "yes" }),
    ]);
    Folder {
        class: "Test",
        path,
        fields,
        children: Vec::new(),
    }
}

impl Folder {
    fn add_hidden_files(&self, bundle: &mut Bundle) {
        let line = |(key, value): &(&str, String)| format!("set {key} {}\n", tcl_word(value));
        bundle.add(
            format!("{}.class.tcl", self.path),
            format!("return {}\n", self.class),
        );
        bundle.add(
            format!("{}.data.tcl", self.path),
            self.fields.iter().map(line).collect::<String>(),
        );
        for child in &self.children {
            child.add_hidden_files(bundle);
        }
    }

    fn write_xml(&self, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let id = self.path.trim_end_matches('/').replace('/', ".");
        let identity = match id.as_str() {
            "" => vec![("xmlns", NAMESPACE), ("xml:id", "A")],
            id => vec![("xml:id", id)],
        };
        let fields = self
            .fields
            .iter()
            .map(|(key, value)| (*key, value.as_str()));
        let element = xml
            .create_element(self.class)
            .with_attributes(identity.into_iter().chain(fields));
        if self.children.is_empty() {
            element.write_empty()?;
        } else {
            element.write_inner_content(|xml| {
                self.children.iter().try_for_each(|it| it.write_xml(xml))
            })?;
        }
        Ok(())
    }
}

/// Braces keep a value from being run as Tcl, provided that it has none of its own.
fn tcl_word(value: &str) -> String {
    if !value.is_empty() && value.chars().all(|c| c.is_ascii_alphanumeric() || c == '.') {
        return value.to_owned();
    }
    format!(
        "{{{}}}",
        value.replace('{', "(").replace('}', ")").replace('\\', "/")
    )
}

/// The rules, as the page that students see.
fn description(assignment: &Assignment) -> String {
    let mut clauses: Vec<&str> = Vec::new();
    for clause in assignment.parts.iter().flat_map(|part| &part.clauses) {
        if !clauses.contains(&clause.as_str()) {
            clauses.push(clause);
        }
    }
    let mut page = format!(
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{0}</title>\n<h1>{0}</h1>\n",
        escape(&assignment.name)
    );
    for clause in clauses {
        let rule = assignment.statement.rule(clause).unwrap_or_default();
        let piece = |(index, text): (usize, &str)| match index % 2 {
            0 => escape(text).into_owned(),
            _ => format!("<code>{}</code>", escape(text)),
        };
        let rule: String = rule.split('`').enumerate().map(piece).collect();
        page += &format!("<p><b>{clause}</b> {rule}</p>\n");
    }
    page
}
