//! Tests of what the conformance suite leaves open: the reference's own choices and its errors.

use pretty_assertions::assert_eq;

use super::library;
use crate::harness::lisp::{Evaluation, Interpreter, Outcome, read};

fn evaluate(text: &str) -> Evaluation {
    Interpreter::new(&library()).eval(&read(&format!("(progn {text})")).unwrap()[0])
}

fn run(text: &str) -> String {
    match evaluate(text).outcome {
        Outcome::Value(datum) => datum.to_string(),
        Outcome::Error { message, .. } | Outcome::Timeout(message) | Outcome::Memory(message) => {
            message
        }
    }
}

#[test]
fn objects_keep_their_identity() {
    assert_eq!(run("(eq (accao-peca (cria-accao 1 peca-t0)) peca-t0)"), "T");
    assert_eq!(
        run("(tabuleiro-preenche! t1 17 0) (estado-final-p e1)"),
        "T"
    );
    assert_eq!(
        run("(setf e (copia-estado e1)) (list (eq (estado-tabuleiro e) t1) (equalp e e1))"),
        "(NIL T)"
    );
    assert_eq!(run("(eq (estado-tabuleiro (copy-estado e1)) t1)"), "T");
}

#[test]
fn open_points_go_the_way_of_the_reference() {
    assert_eq!(
        run("(list (tabuleiro-preenche! t1 0 0) (tabuleiro-remove-linha! t1 0))"),
        "(T T)"
    );
    assert_eq!(
        run("(list (tabuleiro-preenche! t1 -1 0) (tabuleiro-preenche! t1 0 (expt 10 30)))"),
        "(NIL NIL)"
    );
    assert_eq!(
        run("(make-estado)"),
        "#S(ESTADO :PONTOS 0 :PECAS-POR-COLOCAR NIL :PECAS-COLOCADAS NIL :TABULEIRO NIL)"
    );
    assert_eq!(
        run("(custo-oportunidade (make-estado :pontos 100 :pecas-colocadas '(i)))"),
        "700"
    );
    assert_eq!(
        run("(setf (problema-custo-caminho p1) nil) (length (procura-pp p1))"),
        "6"
    );
}

#[test]
fn an_invalid_argument_is_named() {
    for (text, expected) in [
        (
            "(tabuleiro-altura-coluna t1 10)",
            "TABULEIRO-ALTURA-COLUNA: coluna is 10, but columns go from 0 to 9",
        ),
        (
            "(tabuleiro-remove-linha! t1 -1)",
            "TABULEIRO-REMOVE-LINHA!: argument LINHA: -1 is out of range",
        ),
        (
            "(cria-accao 0 'i)",
            "CRIA-ACCAO: argument PECA: I is not an array",
        ),
        (
            "(array->tabuleiro peca-i1)",
            "ARRAY->TABULEIRO: argument ARRAY: #2A((T T T T)) is not an array of 18 rows by 10 columns",
        ),
        (
            "(push 'x (estado-pecas-por-colocar e1)) (accoes e1)",
            "ACCOES: argument ESTADO: slot PECAS-POR-COLOCAR: X is not a piece: I, L, J, O, S, Z or T",
        ),
        (
            "(procura-pp (make-problema))",
            "PROCURA-PP: argument PROBLEMA: slot SOLUCAO: NIL is not a function",
        ),
        (
            "(procura-a* p1 (lambda (e) 'far))",
            "PROCURA-A*: argument HEURISTICA: FAR is not a number",
        ),
    ] {
        assert_eq!(run(text), expected);
    }
}

#[test]
fn an_endless_search_runs_out_of_nodes() {
    let search = "(procura-pp (make-problema :estado-inicial 0 :solucao #'null :accoes #'list :resultado #'max))";
    assert_eq!(
        evaluate(search).outcome,
        Outcome::Timeout("the search outgrew 200000 nodes (at 1:8)".into())
    );
}

#[test]
fn random_games_repeat_in_a_fresh_environment_and_not_within_one() {
    assert_eq!(run("(random-pecas 20)"), run("(random-pecas 20)"));
    assert_eq!(run("(equal (random-pecas 20) (random-pecas 20))"), "NIL");
}

#[test]
fn a_replay_draws_unless_told_not_to() {
    let drawings = |desenha| {
        let evaluation = evaluate(&format!(
            "(executa-jogadas e1 (list (cria-accao 9 peca-i0)) {desenha})"
        ));
        assert_eq!(evaluation.outcome, Outcome::Value(300.into()));
        evaluation.printed.matches("pontos").count()
    };
    assert_eq!((drawings(""), drawings("nil")), (2, 0));
}
