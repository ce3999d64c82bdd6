//! Grading the special season.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::fixtures::{Source, grade};
use crate::support::{Ran, command, root, tests};

pub fn tests() -> Vec<Trial> {
    tests![the_solution_passes_and_each_new_rule_is_blamed_alone: Clisp, solve_and_replay_know_the_bomb]
}

const DOUBLE: &str = "tabuleiro-linha-inferior-duplicada";

fn the_solution_passes_and_each_new_rule_is_blamed_alone() {
    let file = root("lisp-fixtures/tetris-especial/samples/solution.lisp");
    let solution = Source::new(&std::fs::read_to_string(file).unwrap());
    let edited = |old, new| solution.clone().edited(old, new);
    let sources = [
        ("solution", solution.clone()),
        (
            "tabuleiro-remove-bomba!",
            edited("(min +top-row+ (1+ row))", "row"),
        ),
        (
            DOUBLE,
            edited(
                "(dotimes (row +top-row+ raised)",
                "(dotimes (row 16 raised)",
            ),
        ),
        ("resultado", edited("(evenp (length", "(= 2 (length")),
    ];
    let sources = sources.map(|(name, source)| (name.trim_end_matches('!'), source));
    let class = grade(sources, &["--assignment", "tetris-especial"]);
    for (name, report) in &class.reports {
        let faulty: Vec<_> = report
            .faulty
            .iter()
            .map(|it| it.trim_end_matches('!'))
            .collect();
        assert_eq!(faulty, Vec::from_iter((name != "solution").then_some(name)));
    }
    let solution = &class["solution"];
    assert_eq!((solution.score, solution.max_score), (12.0, 12.0));
    assert!(solution.warnings.is_empty(), "{:?}", solution.warnings);
}

fn solve_and_replay_know_the_bomb() {
    let run = |arguments: &[&str]| {
        let arguments = [arguments, &["-", "--assignment", "tetris-especial"]].concat();
        Ran::of(&mut command(".", &arguments), "###.......,###....... b")
    };
    let solved = run(&["solve", "--format", "json"]).json();
    assert_eq!(solved["plan"], serde_json::json!([[1, "bomba"]]));
    assert_eq!(
        (solved["points"].as_i64(), solved["optimal"].as_bool()),
        (Some(40), Some(true))
    );
    assert!(run(&["replay"]).stdout.ends_with("for 40 points.\n"));
}
