//! The course's test format: an `input` of comments and forms, and the `output` that it prints.

use crate::harness::assignment::Assignment;
use crate::harness::lisp::{self, Evaluation, Form, Interpreter, Outcome};
use crate::harness::text::InputError;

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
    let mut interpreter = Interpreter::new(&assignment.native.library);
    let mut done = 0;
    for form in read_input(file, input)? {
        echo_comments(text, input, done..form.span().start);
        done = form.span().end;
        let Evaluation { outcome, printed } = interpreter.eval(&form);
        *text += &printed;
        match outcome {
            Outcome::Value(value) => *text += &(value.transcript() + "\n"),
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
pub fn read_test(file: &str, input: &str) -> Result<Vec<Form>, InputError> {
    let forms = read_input(file, input)?;
    if forms.is_empty() {
        return Err(InputError::new(file, "there is no form to evaluate"));
    }
    Ok(forms)
}

fn read_input(file: &str, input: &str) -> Result<Vec<Form>, InputError> {
    lisp::read(input)
        .map_err(|error| InputError::new(format!("{file}:{}", error.position), error.message))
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
