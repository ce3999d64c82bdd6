//! Functions that print, and `error`.

use crate::harness::lisp::printer::Style;
use crate::harness::lisp::{Datum, Interpreter, Library, Result, Signal, Value, budget};

pub fn define(library: &mut Library) {
    library.function("format destination control &rest arguments", format);
    library.function("princ object", |lisp: &mut Interpreter, object: Value| {
        write(lisp, "~A", object)
    });
    library.function("prin1 object", |lisp: &mut Interpreter, object: Value| {
        write(lisp, "~S", object)
    });
    library.function("print object", |lisp: &mut Interpreter, object: Value| {
        write(lisp, "~%~S ", object)
    });
    library.function("terpri", |lisp: &mut Interpreter| lisp.print("\n"));
    library.function("princ-to-string object", |object: Value| {
        Text::default().format("~A", &[object])
    });
    library.function("prin1-to-string object", |object: Value| {
        Text::default().format("~S", &[object])
    });
    library.function(
        "error control &rest arguments",
        |control: String, arguments: Vec<Value>| -> Result<()> {
            Err(Signal::error(Text::default().format(&control, &arguments)?).at(None))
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
        written: String::new(),
        starts_mid_line: lisp.is_mid_line(),
    };
    lisp.print(&text.format(control, arguments)?)
}

/// What one call of `format` has produced so far.
#[derive(Default)]
struct Text {
    written: String,
    starts_mid_line: bool,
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
                Some('A' | 'D') => self.write(&next()?, Style::Plain)?,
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
        let text = datum.pretty(style);
        if text.contains('\n') && !matches!(datum, Datum::String(_) | Datum::Character(_)) {
            self.fresh_line();
        }
        self.written.push_str(&text);
        budget::spend(text.len())
    }
}
