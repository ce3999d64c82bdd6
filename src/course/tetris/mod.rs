//! The Tetris assignment, as the harness sees it.

pub mod bindings;
pub mod checks;
pub mod drawing;
pub mod plan;
pub mod twins;

use include_dir::{Dir, include_dir};

use crate::harness::assignment::sources;
use crate::harness::assignment::{
    Abstraction, Assignment, Delivery, Kind, LispFiles, Part, Printer, with_helpers,
};
use crate::harness::lisp::Fault;
use crate::tetris::Peca;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/tetris");
const HELPERS: &str = include_str!("../../../lisp-fixtures/tetris/helpers.lisp");

const ESTADO: Kind = Kind::Structure(&[
    "make-estado",
    "estado-p",
    "estado-pontos",
    "estado-pecas-por-colocar",
    "estado-pecas-colocadas",
    "estado-tabuleiro",
]);
const PROBLEMA: Kind = Kind::Structure(&[
    "make-problema",
    "problema-estado-inicial",
    "problema-solucao",
    "problema-accoes",
    "problema-resultado",
    "problema-custo-caminho",
]);

pub fn assignment() -> Result<Assignment, Fault> {
    Ok(Assignment {
        name: "tetris",
        library: twins::with_twins(with_helpers(bindings::library(), HELPERS)?),
        parts: [actions(), boards(), game(), searches(), support()].concat(),
        sources: sources![
            "tetris/mod.rs",
            "tetris/peca.rs",
            "tetris/accao.rs",
            "tetris/tabuleiro.rs",
            "tetris/estado.rs",
            "procura/problema.rs",
            "tetris/jogo.rs",
            "procura/mod.rs",
            "procura/search.rs",
            "solver/mod.rs",
            "tetris/utils.rs",
        ],
        cases: vec![&CASES],
        generators: checks::all(),
        judges: vec![("expect-plan", plan::read::<Peca>)],
        lisp: LispFiles {
            support: include_str!("../../../lisp-fixtures/tetris/utils.lisp").to_owned(),
            helpers: HELPERS.to_owned(),
            symbols: vec![
                "i",
                "l",
                "j",
                "o",
                "s",
                "z",
                "estado",
                "problema",
                "copy-estado",
                "copy-problema",
            ],
            printers: vec![
                Printer::new("desenha-estado", None),
                Printer::new("executa-jogadas", Some(2)),
            ],
            model: include_str!("../../../lisp-fixtures/tetris/samples/solution.lisp").to_owned(),
            detours: vec![
                include_str!("../../../lisp-fixtures/tetris/detours-by-cell.lisp"),
                include_str!("../../../lisp-fixtures/tetris/detours-by-array.lisp"),
            ],
        },
        abstraction: Some(abstraction()),
        course_rules: true,
        draw: drawing::draw,
        plain: drawing::plain,
    })
}

fn actions() -> Vec<Part> {
    vec![
        Part::new("cria-accao", &["ACC-1"], 0.1),
        Part::new("accao-coluna", &["ACC-2"], 0.05),
        Part::new("accao-peca", &["ACC-2"], 0.05),
    ]
}

/// Those that write a board come before those that read one: a height that a writer forgot
/// to update is mended by replacing either, and is the writer's fault.
fn boards() -> Vec<Part> {
    vec![
        Part::new("cria-tabuleiro", &["TAB-1"], 0.1),
        Part::new("tabuleiro-preenche!", &["TAB-6"], 0.2),
        Part::new("array->tabuleiro", &["TAB-11"], 0.2),
        Part::new("copia-tabuleiro", &["TAB-2"], 0.2),
        Part::new("tabuleiro-remove-linha!", &["TAB-7"], 0.4),
        Part::new("tabuleiro-preenchido-p", &["TAB-3"], 0.1).kind(Kind::Predicate),
        Part::new("tabuleiro->array", &["TAB-10"], 0.2),
        Part::new("tabuleiro-altura-coluna", &["TAB-4"], 0.2),
        Part::new("tabuleiro-linha-completa-p", &["TAB-5"], 0.2).kind(Kind::Predicate),
        Part::new("tabuleiro-topo-preenchido-p", &["TAB-8"], 0.2).kind(Kind::Predicate),
        Part::new("tabuleiros-iguais-p", &["TAB-9"], 0.2).kind(Kind::Predicate),
    ]
}

fn game() -> Vec<Part> {
    // The course first asked for no actions on a final state in the second delivery.
    let accoes = vec![(Delivery::First, 0.6), (Delivery::Second, 0.1)];
    let parts = [
        Part::new("estado", &["EST-1"], 0.2).kind(ESTADO),
        Part::new("copia-estado", &["EST-2"], 0.2),
        Part::new("estados-iguais-p", &["EST-3"], 0.2).kind(Kind::Predicate),
        Part::new("estado-final-p", &["EST-4"], 0.2).kind(Kind::Predicate),
        Part::new("problema", &["PRB-1"], 0.1).kind(PROBLEMA),
        Part::new("solucao", &["JOG-1"], 0.2).kind(Kind::Predicate),
        Part {
            weights: accoes,
            ..Part::new("accoes", &["JOG-2"], 0.0)
        },
        Part::new("resultado", &["JOG-3", "JOG-4", "JOG-5", "JOG-6"], 1.5),
        Part::new("qualidade", &["JOG-7"], 0.1),
        Part::new("custo-oportunidade", &["JOG-8"], 0.3),
    ];
    parts.map(|part| part.stage(1)).to_vec()
}

fn searches() -> Vec<Part> {
    let second = |name, clauses, weight| Part {
        weights: vec![(Delivery::Second, weight)],
        ..Part::new(name, clauses, 0.0)
    };
    vec![
        second("procura-pp", &["PRO-1", "PRO-2", "PRO-3"], 1.4).stage(2),
        second("procura-a*", &["PRO-1", "PRO-2", "PRO-4"], 2.0).stage(2),
        second("procura-best", &["PRO-5"], 2.0)
            .stage(3)
            .kind(Kind::Player),
    ]
}

fn support() -> Vec<Part> {
    vec![Part::new("utils", &["UTL-1", "UTL-2", "UTL-3", "UTL-4"], 0.0).kind(Kind::Support)]
}

fn abstraction() -> Abstraction {
    let stranger = include_str!("../../../lisp-fixtures/tetris/strange-board.lisp");
    Abstraction {
        functions: boards().iter().map(|part| part.name).collect(),
        // What the two mutators return (OPEN-1) and whether the floor and walls read as filled
        // (OPEN-3) are open, so relying on either is given the benefit.
        strangers: [("nil", "nil"), ("t", "nil"), ("nil", "t"), ("t", "t")]
            .map(|(board, walls)| {
                format!("{stranger}(setq *return-the-board* {board} *solid-walls* {walls})")
            })
            .to_vec(),
        witnesses: vec!["procura-pp", "procura-a*"],
        clause: "TAB-12",
        says: "Only the board functions look inside a board.",
        delivery: Delivery::Second,
        weight: 0.5,
    }
}
