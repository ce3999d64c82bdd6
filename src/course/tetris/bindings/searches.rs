//! Runs the Rust searches on problems whose states, actions and functions are Lisp's.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::ops::Add;
use std::slice::from_ref;

use super::values::BoardArray;
use crate::harness::lisp::{
    FromLisp, Interpreter, Library, Number, Result, Signal, Structure, Value, budget,
};
use crate::procura::{Problema, procura_a_estrela, procura_pp};
use crate::solver::procura_best;
use crate::tetris::Peca;

/// The most nodes that one search may generate.
const MAX_NODES: usize = 200_000;

/// The steps that `procura-best` is charged: so many for a game, and more for each piece.
const STEPS_PER_GAME: usize = 200_000;
const STEPS_PER_PIECE: usize = 1_000;

const PROBLEMA: Structure = Structure {
    name: "PROBLEMA",
    slots: &[
        "ESTADO-INICIAL",
        "SOLUCAO",
        "ACCOES",
        "RESULTADO",
        "CUSTO-CAMINHO",
    ],
};

pub fn define(library: &mut Library) {
    library.structure(PROBLEMA, &[]);
    library.function(
        "procura-pp problema",
        |lisp: &mut Interpreter, problema: Value| Search::new(lisp, problema).run(procura_pp),
    );
    library.function(
        "procura-A* problema heuristica",
        |lisp: &mut Interpreter, problema: Value, heuristica: Value| {
            let search = Search::new(lisp, problema);
            search.run(|problema| {
                procura_a_estrela(problema, |estado| {
                    search
                        .call(&heuristica, from_ref(estado))
                        .map_err(|signal| signal.about("argument HEURISTICA"))
                })
            })
        },
    );
    library.function(
        "procura-best array pecas",
        |BoardArray(array): BoardArray, pecas: Vec<Peca>| {
            spend_on_plan(pecas.len()).map(|()| procura_best(&array, &pecas))
        },
    );
}

pub fn spend_on_plan(pieces: usize) -> Result<()> {
    budget::spend(
        pieces
            .saturating_mul(STEPS_PER_PIECE)
            .saturating_add(STEPS_PER_GAME),
    )
}

/// A search in progress. The problem's four functions take turns with the interpreter.
struct Search<'a> {
    lisp: RefCell<&'a mut Interpreter>,
    problema: Value,
    nodes: Cell<usize>,
}

impl<'a> Search<'a> {
    fn new(lisp: &'a mut Interpreter, problema: Value) -> Self {
        Self {
            lisp: RefCell::new(lisp),
            problema,
            nodes: Cell::new(0),
        }
    }

    fn run<Plan>(
        &self,
        procura: impl FnOnce(&Problema<Value, Value, Cost, Signal>) -> Result<Plan>,
    ) -> Result<Plan> {
        procura(&Problema {
            estado_inicial: PROBLEMA
                .get(&self.problema, "ESTADO-INICIAL")
                .map_err(|signal| signal.about("argument PROBLEMA"))?,
            solucao: &|estado| self.call_slot("SOLUCAO", from_ref(estado)),
            accoes: &|estado| self.call_slot("ACCOES", from_ref(estado)),
            resultado: &|estado, accao| {
                self.count_node()?;
                self.call_slot("RESULTADO", &[estado.clone(), accao.clone()])
            },
            custo_caminho: &|estado| self.call_slot("CUSTO-CAMINHO", from_ref(estado)),
        })
    }

    fn call<T: FromLisp>(&self, function: &Value, arguments: &[Value]) -> Result<T> {
        self.lisp.borrow_mut().call(function, arguments)?.to()
    }

    fn call_slot<T: FromLisp>(&self, slot: &str, arguments: &[Value]) -> Result<T> {
        let function = PROBLEMA.get(&self.problema, slot)?;
        self.call(&function, arguments)
            .map_err(|signal| signal.about(format!("argument PROBLEMA: slot {slot}")))
    }

    fn count_node(&self) -> Result<()> {
        self.nodes.set(self.nodes.get() + 1);
        if self.nodes.get() > MAX_NODES {
            return Err(Signal::timeout(format!(
                "the search outgrew {MAX_NODES} nodes"
            )));
        }
        Ok(())
    }
}

/// A Lisp number, added and compared as Lisp does it.
struct Cost(Number);

impl FromLisp for Cost {
    fn from_lisp(value: &Value) -> Result<Self> {
        value.to().map(Self)
    }
}

impl Add for Cost {
    type Output = Self;

    /// A sum that no float can hold is kept exactly.
    fn add(self, other: Self) -> Self {
        Self(
            self.0
                .plus(&other.0)
                .unwrap_or_else(|_| (self.0.to_ratio() + other.0.to_ratio()).into()),
        )
    }
}

impl PartialEq for Cost {
    fn eq(&self, other: &Self) -> bool {
        self.0.compare(&other.0).is_eq()
    }
}

impl PartialOrd for Cost {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.0.compare(&other.0))
    }
}
