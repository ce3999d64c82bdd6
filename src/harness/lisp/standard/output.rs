//! Functions that print, and `error`.

use super::Lacking;
use crate::harness::lisp::printer::Style;
use crate::harness::lisp::reader::CHARACTER_NAMES;
use crate::harness::lisp::{Datum, Interpreter, Library, Result, Signal, Value, budget};

pub fn define(library: &mut Library) {
    library.function("format destination control &rest arguments", format);
    for (name, control) in [("princ", "~A"), ("prin1", "~S"), ("print", "~%~S ")] {
        library.function(
            &format!("{name} object &optional stream"),
            move |lisp: &mut Interpreter, object: Value, _: Lacking| write(lisp, control, object),
        );
    }
    library.function(
        "terpri &optional stream",
        |lisp: &mut Interpreter, _: Lacking| lisp.print("\n"),
    );
    library.function("princ-to-string object", |object: Value| {
        Text::default().format("~A", &[object])
    });
    library.function("prin1-to-string object", |object: Value| {
        Text::default().format("~S", &[object])
    });
    library.function(
        "error control &rest arguments",
        |control: String, arguments: Vec<Value>| -> Result<()> {
            let message = Text {
                is_message: true,
                ..Text::default()
            };
            Err(Signal::error(message.format(&control, &arguments)?).at(None))
        },
    );
}

fn format(
    lisp: &mut Interpreter,
    destination: Value,
    control: String,
    arguments: Vec<Value>,
) -> Result<Option<String>> {
    match destination {
        Value::Nil => Text::default().format(&control, &arguments).map(Some),
        _ if destination.eql(&true.into()) => print(lisp, &control, &arguments).map(|()| None),
        _ => Err(Signal::unsupported("a destination other than T or NIL")),
    }
}

fn write(lisp: &mut Interpreter, control: &str, object: Value) -> Result<Value> {
    print(lisp, control, std::slice::from_ref(&object)).map(|()| object)
}

fn print(lisp: &mut Interpreter, control: &str, arguments: &[Value]) -> Result<()> {
    let text = Text {
        starts_mid_line: lisp.is_mid_line(),
        ..Text::default()
    };
    lisp.print(&text.format(control, arguments)?)
}

/// What one call of `format` has produced so far.
#[derive(Default)]
struct Text {
    written: String,
    starts_mid_line: bool,
    /// An error's text, which no form can see and so need not be CLISP's.
    is_message: bool,
}

impl Text {
    fn format(mut self, control: &str, arguments: &[Value]) -> Result<String> {
        let mut arguments = arguments.iter();
        let mut next = || {
            arguments
                .next()
                .ok_or_else(|| Signal::error("the control string needs more arguments"))?
                .to_datum()
        };
        let mut characters = control.chars();
        while let Some(c) = characters.next() {
            if c != '~' {
                self.written.push(c);
                continue;
            }
            match characters
                .next()
                .map(|directive| directive.to_ascii_uppercase())
            {
                Some('A') => self.write(&next()?, Style::Plain)?,
                Some('D') => {
                    let text = self.text(&next()?, Style::Plain)?;
                    self.written.push_str(&text);
                }
                Some('S') => self.write(&next()?, Style::Readable)?,
                Some('%') => self.written.push('\n'),
                Some('&') => self.fresh_line(),
                Some('~') => self.written.push('~'),
                Some(other) => {
                    return Err(Signal::unsupported(format!(
                        "the directive that starts ~{other}"
                    )));
                }
                None => return Err(Signal::error("the control string ends in a tilde")),
            }
        }
        Ok(self.written)
    }

    fn fresh_line(&mut self) {
        if self
            .written
            .chars()
            .next_back()
            .map_or(self.starts_mid_line, |last| last != '\n')
        {
            self.written.push('\n');
        }
    }

    /// CLISP starts a value that takes several lines on a line of its own.
    fn write(&mut self, datum: &Datum, style: Style) -> Result<()> {
        let text = self.text(datum, style)?;
        if text.contains('\n') && !matches!(datum, Datum::String(_) | Datum::Character(_)) {
            self.fresh_line();
        }
        self.written.push_str(&text);
        Ok(())
    }

    fn text(&self, datum: &Datum, style: Style) -> Result<String> {
        if let Some(what) = printed_otherwise(datum, style).filter(|_| !self.is_message) {
            return Err(Signal::unsupported(format!("printing {what}")));
        }
        let text = datum.pretty(style);
        budget::spend(text.len()).map(|()| text)
    }
}

/// The first part of a datum that CLISP prints in a way of its own.
fn printed_otherwise(datum: &Datum, style: Style) -> Option<String> {
    let inner = |part| printed_otherwise(part, style);
    let has_name = |c: char| CHARACTER_NAMES.iter().any(|(_, named)| *named == c);
    match datum {
        Datum::Opaque(text) if text.starts_with("#<FUNCTION") => Some("a function".into()),
        Datum::Character(c) if style != Style::Plain && !c.is_ascii_graphic() && !has_name(*c) => {
            Some(format!("the name of the character U+{:04X}", u32::from(*c)))
        }
        Datum::List(items) | Datum::Array { cells: items, .. } => items.iter().find_map(inner),
        Datum::Dotted(items, tail) => items.iter().chain([&**tail]).find_map(inner),
        Datum::Structure { slots, .. } => slots.iter().map(|(_, value)| value).find_map(inner),
        _ => None,
    }
}
