//! Rastros: the worked examples, the interpreter, the bot, and the samples' marks.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use tempfile::tempdir;

use crate::companion::{assert_marks, value_of};
use crate::support::{Ran, command, data, gabarito, tests, write};

const SAVES: &str = "GABARITO_RASTROS";
const AFTER_D4: &str = "\
.......2\n........\n........\n....#...\n...*....\n........\n........\n1.......\n\n01: d4\n";

pub fn tests() -> Vec<Trial> {
    tests![
        the_worked_examples_hold,
        a_bad_argument_is_named,
        a_session_shows_every_command,
        pos_goes_forward_until_a_move_or_a_load,
        a_failed_command_names_its_cause_and_loses_nothing,
        a_save_reads_alike_however_it_was_saved,
        jog2_plays_to_an_end_that_its_seed_fixes,
        the_bot_moves_once_and_announces_the_end,
        the_bot_writes_nothing_for_a_bad_save,
        the_real_saves_load: Data(SAVES),
        the_solution_has_full_marks: Clisp,
        the_faulty_sample_is_blamed_exactly: Clisp,
    ]
}

fn session(folder: impl AsRef<Path>, commands: &str) -> Ran {
    let arguments = ["play", "rastros", "--seed", "1"];
    let ran = Ran::of(&mut command(folder, &arguments), commands);
    assert_eq!(ran.status, 0, "{ran}");
    ran
}

/// The moves of the game that these commands leave.
fn moves_after(folder: impl AsRef<Path>, commands: &str) -> String {
    let ran = session(folder, &format!("{commands}\nmovs\n"));
    let listed = ran.stdout.rsplit('>').nth(1).unwrap().lines();
    let rounds = listed.filter_map(|line| Some(line.split_once(": ")?.1));
    Vec::from_iter(rounds).join(" ")
}

fn the_worked_examples_hold() {
    let sequences = "(defun ways (game n)
          (if (= n 1)
              (length (jogadas-possiveis game))
              (reduce #'+ (mapcar (lambda (casa) (ways (jogar game casa) (1- n)))
                                  (jogadas-possiveis game)))))
        (mapcar (lambda (n) (ways nil n)) '(1 2 3 4 5))";
    let duel = "(do ((game nil (jogar game (jog game 8))))
        ((plusp (fim-de-jogo game))
         (list (pos game 3) (length game) (last game) (fim-de-jogo game))))";
    for (forms, value) in [
        ("(jogadas-possiveis nil)", "(d4 e4 f4 d5 f5 d6 e6 f6)"),
        ("(jog2 nil 11)", "d5"),
        (sequences, "(8 56 368 2173 11688)"),
        (r#"(fim-de-jogo '("d4" "c3" "b2" "a1"))"#, "1"),
        (r#"(fim-de-jogo '("d6" "c7" "b8" "b7" "a7" "a8"))"#, "2"),
        (r#"(fim-de-jogo '("f6" "g7" "g8" "h7" "h8"))"#, "2"),
        ("(jog nil 8)", "d4"),
        (r#"(jog '("d4") 8)"#, "d5"),
        (r#"(jog '("d4" "e4" "e3" "f4" "f3") 8)"#, "g4"),
        (r#"(jog '("d4" "c3" "b2") 8)"#, "c1"),
        (duel, "((d4 d5 c4 c5 b4 a3) 51 (c8) 1)"),
    ] {
        assert_eq!(value_of("rastros", forms), value, "{forms}");
    }
}

fn a_bad_argument_is_named() {
    for (form, cause) in [
        (
            r#"(jogar nil "e7")"#,
            "e7 cannot be played: it is not next to the piece, on e5",
        ),
        (r#"(movs '("d4" "z9"))"#, r#""z9" is not a square"#),
        ("(pos nil 1)", "there is no round 1"),
        ("(jog nil 60)", "still running after"),
    ] {
        let arguments = ["run", "--assignment", "rastros", "-"];
        let ran = Ran::of(&mut command(".", &arguments), form);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran}");
    }
}

fn a_session_shows_every_command() {
    let folder = tempdir().unwrap();
    let commands = "d4\ngr my game\ne5\nhello\nc3\nb2\nmovs\na1\na2\njog\njog2\n\
                    pos 1\njog\nler my game\nmovs\nQ\nd5\n";
    insta::assert_snapshot!("session", session(&folder, commands));
    let saved = fs::read_to_string(folder.path().join("my game"));
    assert_eq!(saved.unwrap(), AFTER_D4);
}

fn pos_goes_forward_until_a_move_or_a_load() {
    let folder = tempdir().unwrap();
    write(folder.path().join("save"), AFTER_D4);
    for (then, moves) in [
        ("pos 0", ""),
        ("pos 0\npos 3", "d4 e4 e3 f4 f3"),
        (
            "pos 1\npos 4\npos -1\nh1\nler nothing\ngr other\npos 2",
            "d4 e4 e3 f4",
        ),
        ("pos 1\nd3\npos 2", "d4 e4 d3"),
        ("pos 0\njog\npos 1", "d4"),
        ("pos 2\nler save\npos 1", "d4"),
    ] {
        let commands = format!("d4\ne4\ne3\nf4\nf3\n{then}");
        assert_eq!(moves_after(&folder, &commands), moves, "{then}");
    }
    let after_jog2 = moves_after(&folder, "d4\ne4\npos 0\njog2\npos 1");
    assert_eq!(after_jog2.len(), "d4".len());
}

fn a_failed_command_names_its_cause_and_loses_nothing() {
    let folder = tempdir().unwrap();
    let mut commands = "f6\n".to_owned();
    for (name, text) in [
        ("empty", String::new()),
        ("short-row", AFTER_D4.replace("...*....", "...*")),
        ("no-gap", AFTER_D4.replace("\n\n", "\n")),
        ("number", AFTER_D4.replace("01", "02")),
        ("jump", AFTER_D4.replace("d4", "a1")),
        ("square", AFTER_D4.replace("d4", "\u{1b}[2J")),
        ("three", AFTER_D4.replace("d4", "d4 d3 d2")),
        ("half-round", format!("{AFTER_D4}02: d3\n")),
        ("board", AFTER_D4.replace("d4", "d5")),
    ] {
        write(folder.path().join(name), text);
        commands += &format!("ler {name}\n");
    }
    write(folder.path().join("old/save"), AFTER_D4);
    commands += "ler missing\nler -\nler\ngr old\ngr\npos 2\npos x\ni9\n";
    commands += &"x".repeat(20_000);
    insta::assert_snapshot!("failures", session(&folder, &commands).stderr);
    assert_eq!(moves_after(&folder, &commands), "f6");
    assert_eq!(
        fs::read_to_string(folder.path().join("old/save")).unwrap(),
        AFTER_D4
    );
}

fn a_save_reads_alike_however_it_was_saved() {
    let folder = tempdir().unwrap();
    let windows = format!("\u{feff}{}\r\n\r\n", AFTER_D4.replace('\n', " \r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [windows.as_bytes(), &utf16, AFTER_D4.trim_end().as_bytes()] {
        write(folder.path().join("save"), bytes);
        assert_eq!(moves_after(&folder, "\u{feff}ler save \r\nd5\r"), "d4 d5");
    }
}

fn jog2_plays_to_an_end_that_its_seed_fixes() {
    let play = |seed| {
        let arguments = ["play", "rastros", "--seed", seed];
        Ran::of(&mut command(".", &arguments), &"jog2\n".repeat(63)).stdout
    };
    assert!(play("1").contains("Fim de jogo!"));
    assert!(play("1") == play("1") && play("1") != play("2"));
}

fn the_bot_moves_once_and_announces_the_end() {
    let folder = tempdir().unwrap();
    let won = "Fim de jogo! O jogador 1 venceu.\n";
    for (before, said, after) in [
        ("d4", "", "d4 d5"),
        ("d4 c3 c2 b2", won, "d4 c3 c2 b2 a1"),
        ("d4 c3 b2 a1", won, "d4 c3 b2 a1"),
    ] {
        session(&folder, &format!("{}\ngr in", before.replace(' ', "\n")));
        let ran = gabarito(&folder, &["play", "rastros", "in", "out"]);
        assert_eq!((ran.status, ran.stdout.as_str()), (0, said));
        assert_eq!(moves_after(&folder, "ler out"), after);
    }
    let piped = Ran::of(
        &mut command(&folder, &["play", "rastros", "-", "out"]),
        AFTER_D4,
    );
    assert_eq!(
        (piped.status, moves_after(&folder, "ler out")),
        (0, "d4 d5".into())
    );
}

fn the_bot_writes_nothing_for_a_bad_save() {
    let folder = tempdir().unwrap();
    write(folder.path().join("in"), AFTER_D4.replace("d4", "e5"));
    let ran = gabarito(&folder, &["play", "rastros", "in", "out"]);
    let error = "error: in:10: e5 cannot be played: the piece has been there\n";
    assert_eq!((ran.status, ran.stderr.as_str()), (2, error));
    assert!(!folder.path().join("out").exists());
}

fn the_real_saves_load() {
    let saves = data(SAVES).unwrap();
    let games = ["", "d4", "d4 e4 e3 f4 f3", "d4 e4 e3 f4", "d4 d5"];
    for (number, moves) in (1..).zip(games) {
        // Had the load failed, h6 would be on the list.
        let commands = format!("f6\ng6\nh6\nler tab0{number}.txt");
        assert_eq!(moves_after(&saves, &commands), moves);
    }
    assert_eq!(
        moves_after(&saves, "ler tab03.txt\njog"),
        "d4 e4 e3 f4 f3 g4"
    );
}

fn the_solution_has_full_marks() {
    assert_marks("rastros", "solution.lisp", &[]);
}

fn the_faulty_sample_is_blamed_exactly() {
    assert_marks("rastros", "faulty.lisp", &["fim-de-jogo", "movs"]);
}
