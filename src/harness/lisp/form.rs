//! Data together with where they were read.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::Datum;
use crate::harness::syntax::Position;

/// Where a datum was read and, for a list, where each of its items was.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub position: Position,
    pub span: Range<usize>,
    pub items: Vec<Origin>,
}

/// A datum with places. Cloning one is cheap.
#[derive(Clone)]
pub struct Form(Arc<Node>);

struct Node {
    datum: Datum,
    origin: Option<Origin>,
    /// Built on demand: most forms are only ever evaluated whole.
    items: OnceLock<Vec<Form>>,
}

impl Form {
    pub(super) fn new(datum: Datum, origin: Option<Origin>) -> Self {
        Self(Arc::new(Node {
            datum,
            origin,
            items: OnceLock::new(),
        }))
    }

    /// The data, without places.
    pub fn datum(&self) -> &Datum {
        &self.0.datum
    }

    /// Where it starts; 1:1 for a form built in code.
    pub fn position(&self) -> Position {
        self.origin()
            .map_or(Position::START, |origin| origin.position)
    }

    /// Its bytes in the text that was read; empty for a form built in code.
    pub fn span(&self) -> Range<usize> {
        self.origin().map_or(0..0, |origin| origin.span.clone())
    }

    /// The elements of a proper list. Anything else has none.
    pub fn items(&self) -> &[Self] {
        self.0.items.get_or_init(|| {
            let mut origins = self.origin().into_iter().flat_map(|origin| &origin.items);
            let items = self.datum().as_list().unwrap_or_default();
            items
                .iter()
                .map(|item| Self::new(item.clone(), origins.next().cloned()))
                .collect()
        })
    }

    /// `(operator THIS)`, at the same place.
    pub fn inside(&self, operator: &str) -> Self {
        let origin = self.origin().map(|it| Origin {
            items: Vec::new(),
            ..it.clone()
        });
        Self::new(Datum::call(operator, [self.datum().clone()]), origin)
    }

    pub(super) fn origin(&self) -> Option<&Origin> {
        self.0.origin.as_ref()
    }
}

impl From<Datum> for Form {
    fn from(datum: Datum) -> Self {
        Self::new(datum, None)
    }
}

/// Forms are equal when their data are, wherever they were read.
impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        self.datum() == other.datum()
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.datum().fmt(f)
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.datum(), self.position())
    }
}
