//! BPGame: the worked examples, the program, and the samples' marks.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use tempfile::tempdir;

use crate::companion::{assert_marks, value_of};
use crate::support::{Ran, command, tests, write};

/// Thirty obstacles from seed 7.
const FIELD: &str = "\
10111100111010
10101111110101
00111111110111
11011010011101
10101111101111
11111111110011
01100101010111
10111111111111
11111111110111
";

pub fn tests() -> Vec<Trial> {
    tests![
        the_worked_examples_hold,
        a_field_is_drawn_with_both_routes,
        a_field_reads_alike_however_it_was_saved,
        the_computer_shoots_to_each_turn_of_its_route,
        a_goal_counts_for_its_owner_and_returns_the_ball,
        the_computer_passes_without_a_route,
        a_bad_shot_is_named_and_asked_again,
        bad_input_is_named,
        the_solution_has_full_marks: Clisp,
        the_faulty_sample_is_blamed_exactly: Clisp,
    ]
}

/// Runs the program beside a file `field.txt`.
fn play(field: &str, options: &str, typed: &str) -> Ran {
    let folder = tempdir().unwrap();
    write(folder.path().join("field.txt"), field);
    let arguments = format!("play bpgame {options}");
    let arguments = Vec::from_iter(arguments.split_whitespace());
    Ran::of(&mut command(&folder, &arguments), typed)
}

/// What happened in a match, without the drawings.
fn events(ran: &Ran) -> Vec<&str> {
    assert_eq!(ran.status, 0, "{ran}");
    let lines = ran
        .stdout
        .lines()
        .skip(2)
        .filter(|line| line.ends_with('.'));
    let lines = lines.map(|line| line.trim_start_matches("shot> "));
    lines
        .filter(|line| line.starts_with(char::is_uppercase))
        .collect()
}

fn the_worked_examples_hold() {
    let fields = "(setf empty (crear-campo 9 14) ring #2A((1 1 1) (1 0 1) (1 1 1))
                        gap #2A((1 0) (0 1)) four (colocar-jugadores 3 1)
                        thirty (colocar-jugadores 30 7))";
    let is = |field: &str, digits: &str| {
        let rows = String::from_iter(digits.lines().map(|row| format!("{row:?} ")));
        format!("(equalp {field} (field {rows}))")
    };
    for (form, value) in [
        ("(ruta-backtracking empty '(4 7) '(3 0))", "ULLLLLLL"),
        (
            "(ruta-a-estrella empty '(4 7) '(3 13))",
            "(64 ((4 7) (3 8) (3 9) (3 10) (3 11) (3 12) (3 13)))",
        ),
        ("(ruta-backtracking ring '(0 0) '(2 2))", "RRDD"),
        (
            "(ruta-a-estrella ring '(0 0) '(2 2))",
            "(34 ((0 0) (0 1) (1 2) (2 2)))",
        ),
        ("(ruta-backtracking gap '(0 0) '(1 1))", "NIL"),
        ("(ruta-a-estrella gap '(0 0) '(1 1))", "(14 ((0 0) (1 1)))"),
        ("(equalp four (pitch '(6 6) '(4 5) '(5 8) '(5 7)))", "T"),
        ("(tirar four '(4 7) '(0 -1) 5)", "((4 6) NIL)"),
        ("(tirar four '(3 10) '(0 1) 9)", "((3 13) 1)"),
        (&is("thirty", FIELD), "T"),
        ("(ruta-backtracking thirty '(4 7) '(3 0))", "LLLDLLLLUU"),
        (
            "(ruta-a-estrella thirty '(4 7) '(3 13))",
            "(72 ((4 7) (4 8) (3 9) (3 10) (3 11) (2 12) (3 13)))",
        ),
    ] {
        assert_eq!(
            value_of("bpgame", &format!("{fields} {form}")),
            value,
            "{form}"
        );
    }
}

fn a_field_is_drawn_with_both_routes() {
    let ran = play("", "--obstacles 30 --seed 7", "");
    assert!(ran.stdout.starts_with(FIELD), "{ran}");
    insta::assert_snapshot!("routes", ran);
}

fn a_field_reads_alike_however_it_was_saved() {
    let drawn = play("", "--obstacles 30 --seed 7", "").stdout;
    let windows = format!("\u{feff}{}\r\n\r\n", FIELD.replace('\n', " \r\n"));
    assert_eq!(play(&windows, "field.txt", "").stdout, drawn);
    assert_eq!(play("", "-", FIELD.trim_end()).stdout, drawn);
}

fn the_computer_shoots_to_each_turn_of_its_route() {
    // Each of the person's shots is straight into an obstacle.
    let ran = play(
        FIELD,
        "field.txt --match 1",
        "U 1\nl 5\n(1 0) 2\n1 0 1\nU 1\n",
    );
    let shots = [
        "You shoot the ball to (4 7).",
        "The computer shoots L 3, to (4 4).",
        "You shoot the ball to (4 4).",
        "The computer shoots D 1, to (5 4).",
        "You shoot the ball to (5 4).",
        "The computer shoots L 4, to (5 0).",
        "You shoot the ball to (5 0).",
        "The computer shoots U 2, to (3 0).",
        "Goal for player 2: 0-1.",
        "Player 2 wins.",
    ];
    assert_eq!(events(&ran), shots);
}

fn a_goal_counts_for_its_owner_and_returns_the_ball() {
    let ran = play("", "--obstacles 0 --match 2", "UR 1\nL 1\nR 9\nR 9\n");
    let shots = [
        "You shoot the ball to (3 8).",
        "The computer shoots L 8, to (3 0).",
        "Goal for player 2: 0-1.",
        "You shoot the ball to (4 6).",
        "The computer shoots U 1, to (3 6).",
        "You shoot the ball to (3 13).",
        "Goal for player 1: 1-1.",
        "The computer shoots U 1, to (3 7).",
        "You shoot the ball to (3 13).",
        "Goal for player 1: 2-1.",
        "Player 1 wins.",
    ];
    assert_eq!(events(&ran), shots);
    let own_goal = play("", "--obstacles 0 --match 1", "R 1\nL 9\n");
    assert_eq!(
        events(&own_goal)[3..],
        ["Goal for player 2: 0-1.", "Player 2 wins."]
    );
}

fn the_computer_passes_without_a_route() {
    let ran = play(
        &"11101111111111\n".repeat(9),
        "field.txt --match 1",
        "R 1\nq\nR 1\n",
    );
    assert!(ran.stdout.contains("by backtracking: no route"), "{ran}");
    let shots = [
        "You shoot the ball to (4 8).",
        "The computer has no route, and passes.",
        "The match is left at 0-0.",
    ];
    assert_eq!(events(&ran), shots);
}

fn a_bad_shot_is_named_and_asked_again() {
    let ran = play(
        FIELD,
        "field.txt --match 1",
        "kick\n\n0 0 1\n2 0 1\nR 0\nR 1\r\n",
    );
    let errors = "\
error: that is no shot: type a direction and a strength, such as UR 3 or -1 1 3
error: a direction is two numbers from -1 to 1, not both 0
error: a direction is two numbers from -1 to 1, not both 0
error: a shot has a strength of at least 1
";
    assert_eq!(ran.stderr, errors);
    assert_eq!(events(&ran)[0], "You shoot the ball to (4 8).");
}

fn bad_input_is_named() {
    let lettered = FIELD.replace("00111111110111", "0011111x110111");
    let ragged = FIELD.replace("00111111110111", "001");
    let blocked = "11111110111111\n".repeat(9);
    for (field, options, cause) in [
        (
            &*lettered,
            "field.txt",
            "field.txt:3: a cell is 0 or 1, not 'x'",
        ),
        (
            &ragged,
            "field.txt",
            "field.txt:3: this row has width 3, and the first has 14",
        ),
        (
            "111\n111\n",
            "field.txt",
            "field.txt: a field is 9 rows by 14 columns, not 2 by 3",
        ),
        ("", "field.txt", "not 0 by 0"),
        (&"0".repeat(100 << 10), "field.txt", "not 100 KiB of text"),
        (
            &blocked,
            "field.txt --match 1",
            "a match starts on (4 7), and this field has an obstacle",
        ),
        (
            "",
            "--obstacles 123",
            "there is room for 122 obstacles, not 123",
        ),
        (
            "",
            "--seed 0",
            "a seed is a number from 1 to 2147483646, not 0",
        ),
        (FIELD, "field.txt --seed 3", "cannot be used with"),
    ] {
        let ran = play(field, options, "");
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran}");
    }
}

fn the_solution_has_full_marks() {
    assert_marks("bpgame", "solution.lisp", &[]);
}

fn the_faulty_sample_is_blamed_exactly() {
    assert_marks("bpgame", "faulty.lisp", &["heuristica", "tirar"]);
}
