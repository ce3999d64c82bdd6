//! `solve`, `replay`, `study` and `compete`.

mod comparing;
mod replaying;

use std::fs;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::{Ran, command, data, gabarito, tests, write};

pub fn tests() -> Vec<Trial> {
    let own = tests![
        json_follows_the_contract,
        the_printed_plan_is_lisp_that_wins_its_points,
        an_unproved_plan_says_how_far_the_bound_is,
        every_way_to_write_a_game_reads_alike,
        bad_games_are_refused_by_line,
        other_assignments_are_refused,
        the_known_optima_are_proved: Data("GABARITO_GAMES"),
    ];
    [own, replaying::tests(), comparing::tests()]
        .into_iter()
        .flatten()
        .collect()
}

/// Four rows that an upright `i` clears.
const WELL: &str = "######.###,######.###,######.###,######.###";

fn piped(arguments: &[&str], input: &str) -> Ran {
    Ran::of(&mut command(".", arguments), input)
}

/// The lines of `solve --format json`, without what varies from run to run.
fn answers(ran: &Ran) -> Vec<Value> {
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    let answer = |line: &str| {
        let mut answer: Value = line.parse().unwrap();
        for varying in ["ms", "nodes"] {
            assert!(
                answer
                    .as_object_mut()
                    .unwrap()
                    .remove(varying)
                    .unwrap()
                    .is_u64()
            );
        }
        answer
    };
    ran.stdout.lines().map(answer).collect()
}

fn solved(games: &str) -> Vec<Value> {
    answers(&piped(&["solve", "-", "--format", "json"], games))
}

fn json_follows_the_contract() {
    let tower = |rows| vec!["#.#.#.#.#."; rows].join(",");
    let lost = json!({"points": null, "optimal": true, "plan": [], "bound": null});
    assert_eq!(
        solved(&format!("{WELL} i\n\n{} o\n{} o\n", tower(17), tower(18))),
        [
            json!({"points": 800, "optimal": true, "plan": [[6, "i0"]], "bound": 800}),
            lost.clone(),
            lost
        ]
    );
}

fn the_printed_plan_is_lisp_that_wins_its_points() {
    let plan = piped(&["solve", "-"], &format!("{WELL} lotjs")).stdout;
    let points = solved(&format!("{WELL} lotjs"))[0]["points"].to_string();
    assert!(
        plan.starts_with(&format!(";; Game 1: {points} points, proved optimal (")),
        "{plan}"
    );
    let start = "(make-estado :pecas-por-colocar '(l o t j s) :tabuleiro (board 4 \"######.###\"))";
    let played = piped(
        &["run", "-"],
        &format!("(executa-jogadas {start} {plan} nil)"),
    );
    assert_eq!(
        (played.stdout.trim(), points != "0"),
        (points.as_str(), true)
    );
}

fn an_unproved_plan_says_how_far_the_bound_is() {
    let game = format!("- {}", "tlsjzoi".repeat(40));
    let answer = answers(&piped(
        &["solve", "-", "--time", "0.001", "--format", "json"],
        &game,
    ))
    .remove(0);
    assert_eq!(
        (&answer["optimal"], answer["plan"].as_array().map(Vec::len)),
        (&json!(false), Some(280))
    );
    assert!(answer["points"].as_i64() < answer["bound"].as_i64());
    let text = piped(&["solve", "-", "--time", "0.001"], &game).stdout;
    assert!(
        text.contains(" points, not proved: the best is at most "),
        "{text}"
    );
}

fn every_way_to_write_a_game_reads_alike() {
    let row = "(T T T T T T NIL NIL NIL NIL)";
    let array = format!(
        "#2A({row}\n{row}{})",
        "(nil nil nil nil nil nil nil nil nil nil)".repeat(16)
    );
    let clean = solved("######....,######.... llt");
    assert_eq!(clean[0]["points"], 300);
    for text in [
        "\u{feff}; a comment (of one line)\r\n\r\n  ######...., ######....\tL L T \r\n".to_owned(),
        format!("{array} (L L T)"),
        format!(";; A call\n(procura-best {array} '(l l t))"),
        format!("'#2A({row} {row}) (list 'l 'l t)"),
    ] {
        assert_eq!(solved(&text), clean, "{text}");
    }
}

fn bad_games_are_refused_by_line() {
    let folder = tempfile::tempdir().unwrap();
    let row = "(t nil nil nil nil nil nil nil nil nil)";
    let mut all = String::new();
    for games in [
        "- o\n\n####### o".to_owned(),
        "- o\n#########.,####x##### o".to_owned(),
        "- ob".to_owned(),
        "#########.".to_owned(),
        format!("{} o", ["#........."; 19].join(",")),
        format!("- {}", "o".repeat(5001)),
        "\n".to_owned(),
        format!("\n#2A({}) (o)", row.repeat(19)),
        format!("#2A({}) (o)", row.replace('t', "1")),
        format!("#2A({row})\n(o\n oh)"),
        format!("#2A({row})"),
        format!("(o) #2A({row})"),
        format!("#2A({row}"),
        "#x........ o".to_owned(),
    ] {
        write(folder.path().join("games.txt"), games);
        let ran = gabarito(&folder, &["solve", "games.txt"]);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        all += &ran.stderr;
    }
    insta::assert_snapshot!("bad_games", all);
}

fn other_assignments_are_refused() {
    for command in [
        &["solve", "-"][..],
        &["replay", "-"],
        &["study"],
        &["compete", "."],
    ] {
        let ran = piped(&[command, &["--assignment", "forca"]].concat(), "- o");
        let message = format!(
            "error: {} plays Tetris, so it does not take --assignment forca\n",
            command[0]
        );
        assert_eq!((ran.status, ran.stderr), (2, message));
    }
}

fn the_known_optima_are_proved() {
    let folder = data("GABARITO_GAMES").unwrap();
    for pieces in [3, 4, 5, 6, 8] {
        let read = |kind| fs::read_to_string(folder.join(format!("{pieces}.{kind}"))).unwrap();
        let known = |line: &str| json!([line.parse::<i64>().ok(), true]);
        let found = |answer: &Value| json!([answer["points"], answer["optimal"]]);
        let ran = piped(
            &["solve", "-", "--format", "json", "--time", "600"],
            &read("txt"),
        );
        assert_eq!(
            answers(&ran).iter().map(found).collect::<Vec<_>>(),
            read("optimum").lines().map(known).collect::<Vec<_>>(),
        );
    }
}
