//! Builds a tree from tokens.

use super::{Entry, Error, Kind, Origin, Problem, Tree};

/// A form is known to be unclosed only at the end of the text, so going back costs a pass over
/// it. After this many passes the parser no longer goes back, which keeps its time linear.
pub(super) const MOST_PASSES: usize = 42;

pub(super) struct Parser<'a> {
    text: &'a str,
    origin: Origin,
    at: usize,
    entries: Vec<Entry>,
    errors: Vec<Error>,
    /// The nodes that have yet to end, outermost first.
    open: Vec<Open>,
    /// The bytes that were lexed, counting each time.
    pub(super) work: usize,
}

struct Open {
    index: usize,
    /// A list takes any number.
    forms_wanted: Option<u8>,
}

impl<'a> Parser<'a> {
    pub(super) fn run(text: &'a str, origin: Origin) -> Self {
        let mut parser = Self {
            text,
            origin,
            at: 0,
            entries: Vec::new(),
            errors: Vec::new(),
            open: Vec::new(),
            work: 0,
        };
        parser.push(Kind::Root, 0);
        while parser.at < text.len() {
            parser.top_level();
        }
        parser.end(0, true);
        parser
    }

    pub(super) fn into_tree(self) -> Tree {
        Tree {
            text: self.text.to_owned(),
            entries: self.entries,
            errors: self.errors,
        }
    }

    fn top_level(&mut self) {
        let (start, form, errors) = (self.at, self.entries.len(), self.errors.len());
        let Some((problem, at)) = self.node(self.text.len()) else {
            return;
        };
        if self.origin == Origin::Source && self.work / MOST_PASSES < self.text.len() {
            self.at = start;
            self.entries.truncate(form);
            self.errors.truncate(errors);
            self.node(next_definition(self.text, start));
        }
        self.errors.push(Error { problem, at, form });
    }

    /// Parses one top-level node. If `limit` cuts it short, says how and where.
    fn node(&mut self, limit: usize) -> Option<(Problem, usize)> {
        let (start, form) = (self.at, self.entries.len());
        let mut cut = None;
        while let Some((kind, length)) = self.origin.first_token(&self.text[self.at..limit]) {
            if let Kind::Unfinished(what) = kind {
                cut = Some((Problem::Unfinished(what), self.at));
            }
            self.token(kind, length, form);
            if self.open.is_empty() {
                return cut;
            }
        }
        let list = self.open.iter().find(|it| it.forms_wanted.is_none());
        let unclosed = list.map(|it| (Problem::UnclosedList, self.entries[it.index].span.start));
        while let Some(open) = self.open.pop() {
            self.end(open.index, false);
        }
        cut.or(unclosed).or(Some((Problem::EndsEarly, start)))
    }

    fn token(&mut self, kind: Kind, length: usize, form: usize) {
        match kind {
            Kind::List => self.start(kind, Kind::Open, length, None),
            Kind::Prefixed(_) => self.start(kind, Kind::Marker, length, Some(1)),
            Kind::Conditional => self.start(kind, Kind::Marker, length, Some(2)),
            Kind::Close => self.close(form),
            Kind::Blank | Kind::Comment | Kind::Unfinished(_) => self.push(kind, length),
            _ => {
                self.push(kind, length);
                self.count_form();
            }
        }
    }

    fn start(&mut self, node: Kind, token: Kind, length: usize, forms_wanted: Option<u8>) {
        self.open.push(Open {
            index: self.entries.len(),
            forms_wanted,
        });
        self.push(node, 0);
        self.push(token, length);
    }

    fn close(&mut self, form: usize) {
        let at = self.at;
        let error = |problem| Error { problem, at, form };
        match self.open.pop() {
            None => {
                self.errors.push(error(Problem::StrayClose));
                self.push(Kind::Stray, 1);
            }
            Some(list) if list.forms_wanted.is_none() => {
                self.push(Kind::Close, 1);
                self.end(list.index, true);
                self.count_form();
            }
            // The parenthesis is left for whatever is around the marker.
            Some(marked) => {
                self.errors.push(error(Problem::MissingForm));
                self.end(marked.index, false);
            }
        }
    }

    /// Ends each node that was waiting for just the form that has ended.
    fn count_form(&mut self) {
        while let Some(open) = self.open.pop_if(|it| it.forms_wanted == Some(1)) {
            self.end(open.index, true);
        }
        if let Some(open) = self.open.last_mut() {
            open.forms_wanted = open.forms_wanted.map(|wanted| wanted - 1);
        }
    }

    fn push(&mut self, kind: Kind, length: usize) {
        self.entries.push(Entry {
            kind,
            span: self.at..self.at + length,
            after: self.entries.len() + 1,
            is_whole: !matches!(kind, Kind::Stray | Kind::Unfinished(_)),
        });
        self.at += length;
        self.work += length;
    }

    fn end(&mut self, index: usize, is_whole: bool) {
        let after = self.entries.len();
        let entry = &mut self.entries[index];
        (entry.span.end, entry.after, entry.is_whole) = (self.at, after, is_whole);
    }
}

/// Where the next line that opens a definition starts: the least indented ones are the
/// top level, whatever the parentheses say.
fn next_definition(text: &str, broken: usize) -> usize {
    let indentation = broken - text[..broken].rfind('\n').map_or(0, |newline| newline + 1);
    let opens_definition = |line: &str| {
        let code = line.trim_start_matches([' ', '\t']);
        line.len() - code.len() <= indentation
            && code
                .get(..4)
                .is_some_and(|start| start.eq_ignore_ascii_case("(def"))
    };
    text[broken..]
        .match_indices('\n')
        .map(|(offset, _)| broken + offset + 1)
        .find(|&start| opens_definition(&text[start..]))
        .unwrap_or(text.len())
}
