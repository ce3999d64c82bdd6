//! The course's test format: an `input` of comments and forms, and the `output` that it prints.

use crate::harness::assignment::Assignment;
use crate::harness::lisp::{Datum, Evaluation, Form, Outcome};
use crate::harness::text::InputError;

/// What CLISP prints as it leaves.
pub const FAREWELL: &str = "Bye.";

/// What the reference prints for an input, as far as it got.
pub struct Transcript {
    pub text: String,
    /// What stopped it.
    pub error: Option<InputError>,
}

/// Echoes each comment line of `input` and prints the value of each form, as the course did.
pub fn transcript(assignment: &Assignment, file: &str, input: &str) -> Transcript {
    let mut text = String::new();
    let error = write(&mut text, assignment, file, input).err();
    Transcript { text, error }
}

fn write(
    text: &mut String,
    assignment: &Assignment,
    file: &str,
    input: &str,
) -> Result<(), InputError> {
    let forms = read_input(assignment, file, input)?;
    let evaluations = assignment
        .answer(&forms)
        .map_err(|it| InputError::new(file, it))?;
    let mut done = 0;
    for (form, Evaluation { outcome, printed }) in forms.iter().zip(evaluations) {
        echo_comments(text, input, done..form.span().start);
        done = form.span().end;
        *text += &printed;
        match outcome {
            Outcome::Value(value) => *text += &(readings(assignment, &value).swap_remove(0) + "\n"),
            Outcome::Error {
                message, position, ..
            } => {
                return Err(InputError::new(
                    format!("{file}:{}", position.unwrap_or(form.position())),
                    message,
                ));
            }
            Outcome::Timeout(message) | Outcome::Memory(message) => {
                return Err(InputError::new(
                    format!("{file}:{}", form.position()),
                    message,
                ));
            }
        }
    }
    echo_comments(text, input, done..input.len());
    Ok(())
}

/// The forms of a test, which must have some: an empty one would pass on anything.
pub fn read_test(
    assignment: &Assignment,
    file: &str,
    input: &str,
) -> Result<Vec<Form>, InputError> {
    let forms = read_input(assignment, file, input)?;
    if forms.is_empty() {
        return Err(InputError::new(file, "there is no form to evaluate"));
    }
    Ok(forms)
}

/// A real Lisp's transcript has all the values of each form.
fn read_input(assignment: &Assignment, file: &str, input: &str) -> Result<Vec<Form>, InputError> {
    let forms = assignment.read_forms(input);
    let forms =
        forms.map_err(|it| InputError::new(format!("{file}:{}", it.position), it.message))?;
    Ok(match assignment.model() {
        Some(_) => forms
            .iter()
            .map(|it| it.inside("multiple-value-list"))
            .collect(),
        None => forms,
    })
}

/// How the answer to a form of a test may print: whole, and then without its last values, which
/// the statement may never have asked for.
pub fn readings(assignment: &Assignment, answer: &Datum) -> Vec<String> {
    let Some(values @ [_, ..]) = answer.as_list().filter(|_| assignment.model().is_some()) else {
        return vec![answer.transcript()];
    };
    let values: Vec<String> = values.iter().map(Datum::transcript).collect();
    (1..=values.len())
        .rev()
        .map(|count| values[..count].join("; "))
        .collect()
}

/// A comment that shares its line with a form is not a comment line.
fn echo_comments(text: &mut String, input: &str, gap: std::ops::Range<usize>) {
    let rest_of_a_line = usize::from(gap.start > 0);
    for line in input[gap]
        .lines()
        .skip(rest_of_a_line)
        .filter(|line| is_comment(line))
    {
        *text += line.trim_start();
        text.push('\n');
    }
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(';')
}

/// The lines of a transcript that carry meaning. Comments and blanks never cost a mark.
pub fn significant_lines(text: &str) -> Vec<&str> {
    text.lines()
        .map(str::trim_end)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .collect()
}

/// How many of the first `lines` show `printed` and then `value`. Printing keeps its layout, and a
/// value that `may_wrap` can be broken at any margin.
pub fn lines_taken(lines: &[&str], printed: &str, value: &str, may_wrap: bool) -> Option<usize> {
    let whole = format!("{printed}{value}");
    let exact = significant_lines(&whole);
    if lines.starts_with(&exact) {
        return Some(exact.len());
    }
    let (printed, wrapped) = whole.split_at(printed.rfind('\n').unwrap_or(0));
    let printed = significant_lines(printed);
    let rest = lines.strip_prefix(&printed[..]).filter(|_| may_wrap)?;
    let (wanted, mut seen) = (unwrapped(wrapped), String::new());
    for (count, line) in (1..).zip(rest) {
        seen = unwrapped(&format!("{seen}\n{line}"));
        if seen.len() >= wanted.len() {
            return (seen == wanted).then_some(printed.len() + count);
        }
    }
    None
}

fn unwrapped(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").replace("( ", "(").replace(" )", ")")
}
