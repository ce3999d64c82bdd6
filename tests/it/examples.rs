//! The two real years in `examples`.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{Ran, bare_lisp, copy_folder, data, folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        the_racer_gives_the_official_answers: Clisp & Data("GABARITO_VECTOR_RACER"),
        fill_a_pix_passes_the_official_tests: Clisp & Data("GABARITO_FILL_A_PIX"),
        each_wrong_edit_is_blamed_alone_and_shrunk: Clisp,
    ]
}

fn the_racer_gives_the_official_answers() {
    let files = [
        "examples/vector-racer/support/datastructures.lisp",
        "examples/vector-racer/support/auxfuncs.lisp",
        "examples/vector-racer/model.lisp",
        "tests/it/examples/vector-racer-answers.lisp",
    ];
    let texts = files.map(|file| read(root(file))).concat();
    let lines = texts.lines().filter(|line| !line.starts_with("(load "));
    let scratch = folder_of(&[("all.lisp", &Vec::from_iter(lines).join("\n"))]);
    let answers = data("GABARITO_VECTOR_RACER").unwrap();
    Ran::of(
        &mut bare_lisp("clisp", answers, scratch.path().join("all.lisp")),
        "",
    )
    .shows(0, &["16 of 16"]);
}

fn fill_a_pix_passes_the_official_tests() {
    let (folder, official) = (folder_of(&[]), data("GABARITO_FILL_A_PIX").unwrap());
    copy_folder(&root("examples/fill-a-pix"), folder.path());
    copy_folder(&official.join("entrega2"), &folder.path().join("official"));
    write(
        folder.path().join("support/puzzles.txt"),
        read(official.join("puzzles.txt")),
    );
    run(&folder, "grade model.lisp --assignment . --suite official").shows(0, &["26 / 26"]);
}

fn each_wrong_edit_is_blamed_alone_and_shrunk() {
    for year in ["vector-racer", "fill-a-pix"] {
        let (year, class) = (root("examples").join(year), folder_of(&[]));
        let model = crate::fixtures::Source::new(&read(year.join("model.lisp")));
        write(class.path().join("class/model.lisp"), model.text());
        for edit in year.join("wrong").read_dir().unwrap().map(Result::unwrap) {
            let source = model.clone().with(&read(edit.path()));
            write(
                class.path().join("class").join(edit.file_name()),
                source.text(),
            );
        }
        let line = format!("grade class --format json --assignment {}", year.display());
        for report in run(&class, &line).json()["submissions"].as_array().unwrap() {
            let name = report["name"].as_str().unwrap();
            if name == "model" {
                assert_eq!(report["score"], report["max_score"]);
                continue;
            }
            let edit = read(year.join(format!("wrong/{name}.lisp"))).to_lowercase();
            let function = edit.split([' ', ':']).nth(1).unwrap();
            assert_eq!(report["faulty"], serde_json::json!([function]), "{name}");
            let mut cases = report["cases"].as_array().unwrap().iter();
            assert!(
                cases.any(|case| case["example"]["shrunk"] == true),
                "{name}"
            );
        }
    }
}
