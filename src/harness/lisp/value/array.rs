//! Arrays of any rank. A string is a vector that holds only characters.

use std::rc::Rc;

use super::{Cell, Symbol, Value};
use crate::harness::lisp::{Result, Signal};

/// The shape and the elements of an array.
pub struct Array {
    dimensions: Vec<usize>,
    cells: Vec<Cell>,
    kind: Kind,
}

enum Kind {
    General,
    String,
    /// The string that names this symbol. There is only one, and it cannot be changed.
    Name(Symbol),
}

impl Value {
    /// A new array. `items` holds one element for each position, in row-major order.
    pub(in crate::harness::lisp) fn array(dimensions: Vec<usize>, items: Vec<Self>) -> Self {
        let cells = items.into_iter().map(Cell::new).collect();
        Self::Array(Rc::new(Array {
            dimensions,
            cells,
            kind: Kind::General,
        }))
    }

    pub(in crate::harness::lisp) fn vector(items: Vec<Self>) -> Self {
        Self::array(vec![items.len()], items)
    }

    /// A new string.
    pub fn string(text: &str) -> Self {
        Self::characters(text, Kind::String)
    }

    pub(in crate::harness::lisp) fn name_of(symbol: &Symbol) -> Self {
        let name = symbol.name();
        Self::characters(
            name.strip_prefix(':').unwrap_or(name),
            Kind::Name(symbol.clone()),
        )
    }

    fn characters(text: &str, kind: Kind) -> Self {
        let cells: Vec<_> = text
            .chars()
            .map(|c| Cell::new(Self::Character(c)))
            .collect();
        Self::Array(Rc::new(Array {
            dimensions: vec![cells.len()],
            cells,
            kind,
        }))
    }
}

impl Array {
    pub(in crate::harness::lisp) fn dimensions(&self) -> &[usize] {
        &self.dimensions
    }

    pub(in crate::harness::lisp) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(in crate::harness::lisp) fn is_vector(&self) -> bool {
        self.dimensions.len() == 1
    }

    pub(in crate::harness::lisp) fn is_string(&self) -> bool {
        !matches!(self.kind, Kind::General)
    }

    pub(super) fn names_the_same_symbol(&self, other: &Self) -> bool {
        matches!((&self.kind, &other.kind), (Kind::Name(a), Kind::Name(b)) if a == b)
    }

    /// The elements in row-major order.
    pub(in crate::harness::lisp) fn items(&self) -> Vec<Value> {
        self.cells.iter().map(Cell::get).collect()
    }

    pub(in crate::harness::lisp) fn text(&self) -> String {
        self.cells
            .iter()
            .filter_map(|cell| cell.get().to::<char>().ok())
            .collect()
    }

    pub(in crate::harness::lisp) fn get(&self, subscripts: &[usize]) -> Result<Value> {
        Ok(self.cell(subscripts)?.get())
    }

    pub(in crate::harness::lisp) fn set(
        &self,
        subscripts: &[usize],
        value: Value,
    ) -> Result<Value> {
        match self.kind {
            Kind::General => {}
            Kind::String => drop(value.to::<char>()?),
            Kind::Name(_) => return Err(Signal::error("a symbol's name cannot be changed")),
        }
        Ok(self.cell(subscripts)?.set(value))
    }

    fn cell(&self, subscripts: &[usize]) -> Result<&Cell> {
        let mut axes = subscripts.iter().zip(&self.dimensions);
        let index = axes.try_fold(0, |index, (&at, &size)| {
            (at < size).then(|| index * size + at)
        });
        let index = index.filter(|_| subscripts.len() == self.dimensions.len());
        index
            .and_then(|index| self.cells.get(index))
            .ok_or_else(|| {
                let listed =
                    |numbers: &[usize]| format!("{numbers:?}").replace([',', '[', ']'], "");
                let (subscripts, dimensions) = (listed(subscripts), listed(&self.dimensions));
                Signal::error(format!(
                    "({subscripts}) is outside an array of dimensions ({dimensions})"
                ))
            })
    }
}
