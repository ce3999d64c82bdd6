//! Genetic Puzzle: the worked examples, the program, and marks.

use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::companion::{assert_marks, value_of};
use crate::support::{Ran, gabarito, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        the_worked_examples_hold,
        the_program_follows_example_5_in_every_format,
        tiles_move_as_the_best_individual_says,
        the_default_picture_needs_no_file,
        a_plain_ppm_reads_however_it_was_saved,
        bad_input_is_named_and_loses_nothing,
        the_solution_gets_full_marks: Clisp,
        the_faulty_fixture_is_blamed_exactly: Clisp,
    ]
}

fn the_worked_examples_hold() {
    let set_up = "
        (setf four '((255 0 0) (0 255 0) (0 0 255) (9 9 9)) nine nil)
        (dolist (k '(8 7 6 5 4 3 2 1 0)) (push (list (* 30 k) (- 255 (* 30 k)) (mod (* 7 k k) 256)) nine))
        (setf bests (evolucionar nine 3 3 25 1))
        (defun result (seed)
          (second (reduce (lambda (a b) (if (< (car b) (car a)) b a)) (evolucionar nine 3 3 25 seed))))";
    for (form, value) in [
        (
            "(list (cruzar-filas 7 56 3) (cruzar-filas 52 19 3))",
            "(35 20)",
        ),
        ("(completar-fila 0 0 3 3 1)", "(208 2078669041)"),
        ("(crear-individuo 3 3 1)", "((208 292 11) 1596680831)"),
        ("(representacion '(208 292 11))", "(4 6 7 2 5 8 0 1 3)"),
        (
            "(crear-hijo '(7 56 448) '(448 56 7) 3 1)",
            "((196 56 259) 407355683)",
        ),
        (
            "(mapcar (lambda (it) (calcular-fitness it four 2)) '((3 12) (5 10) (12 3)))",
            "(6 1022 1512)",
        ),
        (
            "(mapcar #'car (subseq bests 0 8))",
            "(635 521 651 883 427 763 403 27)",
        ),
        ("(mapcar #'car (subseq bests 21))", "(959 959 803 403)"),
        (
            "(mapcar #'second (list (nth 0 bests) (nth 7 bests)))",
            "((14 97 400) (7 56 448))",
        ),
        (
            "(let ((n 0)) (dotimes (s 100 n) (when (equal (result (1+ s)) '(7 56 448)) (incf n))))",
            "64",
        ),
    ] {
        assert_eq!(
            value_of("puzzle", &format!("{set_up}\n{form}")),
            value,
            "{form}"
        );
    }
}

fn play(folder: impl AsRef<Path>, arguments: &str) -> Ran {
    let arguments = ["play", "puzzle"]
        .into_iter()
        .chain(arguments.split_whitespace());
    gabarito(folder, &Vec::from_iter(arguments))
}

fn colour(k: u32) -> Rgb<u8> {
    Rgb([30 * k, 255 - 30 * k, 7 * k * k].map(|channel| channel as u8))
}

/// Example 5 in tiles of uneven sizes. Only the pixel that PUZ-1 names has its tile's colour.
fn dotted() -> RgbImage {
    let mut picture = RgbImage::from_fn(11, 7, |x, y| Rgb([x as u8, y as u8, 99]));
    for k in 0..9 {
        picture[([1, 4, 8][k % 3], [1, 3, 5][k / 3])] = colour(k as u32);
    }
    picture
}

fn open(folder: impl AsRef<Path>, name: &str) -> RgbImage {
    image::open(folder.as_ref().join(name)).unwrap().into_rgb8()
}

fn the_program_follows_example_5_in_every_format() {
    let scratch = tempfile::tempdir().unwrap();
    dotted().save(scratch.path().join("in.png")).unwrap();
    let first = play(&scratch, "in.png --out best.ppm");
    insta::assert_snapshot!("example_5", first);
    assert!(
        fs::read(scratch.path().join("best.ppm"))
            .unwrap()
            .starts_with(b"P6")
    );

    // The format is told by the content, and not by the name.
    fs::rename(
        scratch.path().join("best.ppm"),
        scratch.path().join("ppm.jpg"),
    )
    .unwrap();
    let second = play(&scratch, "ppm.jpg --out best.PNG");
    assert_eq!(second.stdout.replace("best.PNG", "best.ppm"), first.stdout);
    assert_eq!(open(&scratch, "best.PNG"), dotted());
}

fn tiles_move_as_the_best_individual_says() {
    let scratch = tempfile::tempdir().unwrap();
    let tiled = |order: [u32; 9]| {
        RgbImage::from_fn(48, 48, |x, y| colour(order[(y / 16 * 3 + x / 16) as usize]))
    };
    let path = scratch.path().join("in.png");
    tiled([0, 1, 2, 3, 4, 5, 6, 7, 8]).save(path).unwrap();
    let ran = play(&scratch, "in.png --generations 1");
    assert!(
        ran.stdout
            .contains("fitness 635. The true picture scores 27."),
        "{ran}"
    );
    assert_eq!(
        open(&scratch, "puzzle-best.png"),
        tiled([1, 2, 3, 0, 5, 6, 4, 7, 8])
    );
}

fn the_default_picture_needs_no_file() {
    let scratch = tempfile::tempdir().unwrap();
    let ran = play(&scratch, "--rows 4 --columns 8 --out sunset.jpg");
    assert_eq!((ran.status, ran.stdout.lines().count()), (0, 29), "{ran}");
    let again = play(&scratch, "sunset.jpg --rows 2 --columns 1 --out again.ppm");
    assert!(
        again.stdout.contains("fitness 0. It is the true picture."),
        "{again}"
    );
    assert_eq!(open(&scratch, "again.ppm"), open(&scratch, "sunset.jpg"));
}

fn a_plain_ppm_reads_however_it_was_saved() {
    let scratch = tempfile::tempdir().unwrap();
    let numbers = Vec::from_iter(dotted().iter().map(u8::to_string)).join(" ");
    let clean = format!("P3\n# by hand\n11 7\n255\n{numbers}\n");
    let windows = format!("\u{feff}{}\r\n\r\n", clean.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [clean.into_bytes(), windows.into_bytes(), utf16] {
        write(scratch.path().join("in.ppm"), bytes);
        assert_eq!(play(&scratch, "in.ppm").stderr, "");
        assert_eq!(open(&scratch, "puzzle-best.png"), dotted());
    }
}

fn bad_input_is_named_and_loses_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let path = |name| scratch.path().join(name);
    dotted().save(path("in.png")).unwrap();
    let png = fs::read(path("in.png")).unwrap();
    write(path("cut.png"), &png[..png.len() / 2]);
    write(path("cut.ppm"), "P6 11 7 255\nabc");
    write(path("huge.ppm"), "P6 60000 60000 255\n");
    write(path("empty.png"), "");
    write(path("notes.txt"), "Not a picture");
    write(path("puzzle-best.png"), "an earlier result");
    for (arguments, cause) in [
        ("missing.png", "missing.png: "),
        ("cut.png", "cut.png: the picture cannot be read: "),
        ("cut.ppm", "cut.ppm: the picture cannot be read: "),
        (
            "huge.ppm",
            "huge.ppm: 60000 by 60000 pixels is over the limit of 64 million",
        ),
        (
            "empty.png",
            "empty.png: this is not a PNG, JPEG or PPM picture",
        ),
        (
            "notes.txt",
            "notes.txt: this is not a PNG, JPEG or PPM picture",
        ),
        (
            "in.png --rows 4",
            "in.png: the picture is 11 pixels wide and 7 high, and these tiles need at least 6 and 8",
        ),
        (
            "in.png --out ./in.png",
            "in.png: --out would replace the picture itself",
        ),
        (
            "in.png --out best.gif",
            "best.gif: --out must end in .png, .jpg or .ppm",
        ),
        (
            "in.png --out nowhere/best.png",
            "cannot write nowhere/best.png: ",
        ),
        ("--rows 1", "so it cannot be 1 by 3"),
        ("--rows 3 --columns 11", "so it cannot be 3 by 11"),
        ("--seed 0", "a seed is a number from 1 to 2147483646, not 0"),
        ("--generations 0", "0 is not in 1..=100000"),
    ] {
        let ran = play(&scratch, arguments);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{arguments}");
        assert!(ran.stderr.contains(cause), "{arguments}: {ran}");
    }
    assert_eq!(fs::read(path("in.png")).unwrap(), png);
    assert_eq!(
        fs::read(path("puzzle-best.png")).unwrap(),
        b"an earlier result"
    );
}

fn the_solution_gets_full_marks() {
    assert_marks("puzzle", "solution.lisp", &[]);
}

fn the_faulty_fixture_is_blamed_exactly() {
    assert_marks("puzzle", "faulty.lisp", &["crear-hijo", "evolucionar"]);
}
