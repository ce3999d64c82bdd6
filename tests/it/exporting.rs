//! Each export, run as the system that it is for would run it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::fixtures::Source;
use crate::support::{Need, Ran, bare_lisp, folder_of, gabarito, read, root, test, tests, write};

const OTHER_ASSIGNMENTS: [&str; 6] = [
    "tetris-especial",
    "rastros",
    "forca",
    "bpgame",
    "puzzle",
    "pokemon",
];

pub fn tests() -> Vec<Trial> {
    let mut tests = tests![
        course_folders_pass_check_and_a_bare_clisp: Clisp,
        the_driver_prints_the_courses_own_outputs: Clisp & CourseTests,
        an_export_never_mixes_with_other_files,
        a_teachers_own_values_are_exported,
        the_driver_says_why_a_file_cannot_be_read: Clisp,
        mooshak_marks_by_the_points_of_its_tests: Clisp,
        gradescope_gets_marks_feedback_and_visibility: Clisp,
        a_folder_exports_like_a_built_in_assignment: Clisp,
        gradescope_takes_a_folder_and_the_one_that_it_extends: Clisp,
    ];
    tests.extend(OTHER_ASSIGNMENTS.map(|name| {
        test(&format!("exporting::{name}"), &[Need::Clisp], move || {
            let solution = root(&format!("lisp-fixtures/{name}/samples/solution.lisp"));
            passes_its_export(name, &fs::read_to_string(solution).unwrap());
        })
    }));
    tests
}

fn export(folder: impl AsRef<Path>, arguments: &str) -> Ran {
    let ran = gabarito(
        folder,
        &Vec::from_iter(["export"].into_iter().chain(arguments.split(' '))),
    );
    assert_eq!(ran.status, 0, "{ran}");
    ran
}

fn unzip(zip: PathBuf, folder: PathBuf) {
    zip::ZipArchive::new(File::open(zip).unwrap())
        .unwrap()
        .extract(folder)
        .unwrap();
}

/// What the exported driver prints for an input, in a CLISP with nothing of ours around it.
fn drive(driver: &Path, solution: &str, input: &str) -> String {
    let scratch = tempfile::tempdir().unwrap();
    write(scratch.path().join("projeto.lisp"), solution);
    Ran::of(
        bare_lisp("clisp", &scratch, driver).arg("projeto.lisp"),
        input,
    )
    .stdout
}

/// Returns how many tests there were. They run one after another in one CLISP, to save time.
fn passes_its_export(assignment: &str, solution: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    export(
        &folder,
        &format!("course out --effort 0.03 --assignment {assignment}"),
    );
    let checked = gabarito(&folder, &["check", "out", "--assignment", assignment]);
    assert_eq!(checked.status, 0, "{checked}");
    let (out, mut input, mut output) = (folder.path().join("out"), String::new(), String::new());
    let marks = read(out.join("marks.txt"));
    let tests: Vec<_> = marks
        .lines()
        .skip(1)
        .filter_map(|it| it.split('\t').next())
        .collect();
    for test in &tests {
        input += &read(out.join(test).join("input"));
        output += &read(out.join(test).join("output"));
    }
    assert_eq!(drive(&out.join("driver.lisp"), solution, &input), output);
    assert_eq!(
        checked.stdout,
        format!("{} passed, 0 failed\n", tests.len())
    );
    tests.len()
}

fn a_folder_exports_like_a_built_in_assignment() {
    for name in ["runs", "sets"] {
        let folder = root(&format!("examples/{name}"));
        let model = read(folder.join("model.lisp"));
        assert!(passes_its_export(folder.to_str().unwrap(), &model) > 3);
    }
}

fn gradescope_takes_a_folder_and_the_one_that_it_extends() {
    let manifest = format!(
        "format = 1\nname = 'the resit'\nextends = {:?}",
        root("examples/sets")
    );
    let model = read(root("examples/sets/model.lisp"));
    let folder = folder_of(&[
        ("resit/assignment.toml", &manifest),
        ("submission/a.lisp", &model),
    ]);
    export(&folder, "gradescope autograder.zip --assignment resit");
    let home = folder.path();
    unzip(home.join("autograder.zip"), home.join("source"));
    fs::remove_dir_all(home.join("resit")).unwrap();
    fs::create_dir(home.join("results")).unwrap();
    Ran::of(
        Command::new("bash")
            .arg("source/run_autograder")
            .current_dir(home),
        "",
    )
    .shows(0, &[]);
    let results: Value = serde_json::from_str(&read(home.join("results/results.json"))).unwrap();
    assert_eq!(results["score"], 5.0);
}

fn course_folders_pass_check_and_a_bare_clisp() {
    // A student's own names may be those that the cases use.
    let solution = Source::solution().text().replace("piece-actions", "moves");
    let solution = solution.replace("remove-full-rows!", "rows") + "(defconstant b 0)";
    assert!(passes_its_export("tetris", &solution) > 250);
}

fn the_driver_prints_the_courses_own_outputs() {
    let folder = tempfile::tempdir().unwrap();
    export(&folder, "course out --effort 0 --delivery 1");
    let tests = crate::course::folders().into_iter();
    for test in
        tests.filter(|it| it.ends_with("entrega1/test14") || it.ends_with("entrega1/test13"))
    {
        let (driver, input) = (
            folder.path().join("out/driver.lisp"),
            read(test.join("input")),
        );
        let printed = drive(&driver, &Source::solution().text(), &input);
        assert_eq!(printed, crate::course::printed_output(&test));
    }
}

fn an_export_never_mixes_with_other_files() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("out/test001/input"), "mine");
    let ran = gabarito(&folder, &["export", "course", "out", "--effort", "0"]);
    assert_eq!(
        (ran.status, &*ran.stderr),
        (
            2,
            "error: out: gabarito did not write this, and will not replace it; move it or name another\n"
        )
    );
    assert_eq!(read(folder.path().join("out/test001/input")), "mine");
}

fn a_teachers_own_values_are_exported() {
    let folder = tempfile::tempdir().unwrap();
    let case =
        "(case mine :clause jog-7 :says \"Mine.\" (expect (qualidade e1) 5) (expect-error 1))";
    write(folder.path().join("suite/mine.lisp"), case);
    write(folder.path().join("suite/test01/input"), "(loop return 7)");
    write(folder.path().join("suite/test01/output"), "7");
    export(&folder, "course out --suite suite --effort 0");
    let output = |test| read(folder.path().join(format!("out/{test}/output")));
    assert_eq!(output("test01"), ";;; mine\n;;; JOG-7: Mine.\n5\nERROR\n");
    assert_eq!(output("test02"), "7");

    let slip = gabarito(
        &folder,
        &["export", "mooshak", "suite/mine.lisp", "--effort", "0"],
    );
    assert_eq!(
        (slip.status, &*read(folder.path().join("suite/mine.lisp"))),
        (2, case)
    );
    for _ in 0..2 {
        export(&folder, "mooshak A.zip --suite suite --effort 0");
    }
}

fn the_driver_says_why_a_file_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    export(&folder, "course out --effort 0 --delivery 1");
    let run = |file| {
        Ran::of(
            bare_lisp("clisp", &folder, "out/driver.lisp").arg(file),
            "(f)",
        )
    };
    write(folder.path().join("open.lisp"), "(defun f ()");
    write(
        folder.path().join("failing.lisp"),
        "(error \"left over\") (defun f () 1)",
    );
    for file in ["open.lisp", "absent.lisp"] {
        let ran = run(file);
        assert!(
            ran.status == 1 && ran.stderr.contains(&format!("{file} cannot be read")),
            "{ran}"
        );
    }
    assert_eq!(run("failing.lisp").stdout, "1\n");
}

const SUITE: &str = r#######"
(case top-empties :clause tab-7 :says "Row 17 {empties} [exec x] & <stays> so."
  (setf b (board "#........." 17 ".........."))
  (tabuleiro-remove-linha! b 3)
  (expect (tabuleiro-topo-preenchido-p b) nil))
(case secret-top :clause tab-7 :says "A secret."
  (setf b (board "##........" 17 ".........."))
  (tabuleiro-remove-linha! b 17)
  (expect (rows b) nil))
(case best :clause pro-5 :says "The best plan."
  (expect-plan (procura-best (grid "######....") (list 'i 'o)) :board ("######....") :pieces (i o) :optimum 100))
"#######;

/// A folder with a suite and a policy in it.
fn teachers_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("suite.lisp"), SUITE);
    write(
        folder.path().join("policy.toml"),
        "effort = 0\nhidden = ['secret-*']",
    );
    folder
}

fn mooshak_marks_by_the_points_of_its_tests() {
    let folder = teachers_folder();
    export(
        &folder,
        "mooshak A.zip --suite suite.lisp --policy policy.toml",
    )
    .shows(
        0,
        &[
            "/usr/bin/clisp",
            "$environment $file",
            "ExecTimeout: 23 seconds",
        ],
    );
    let problem = folder.path().join("A");
    unzip(folder.path().join("A.zip"), problem.clone());
    let content = read(problem.join("Content.xml"));
    let hidden_files = ["", "tests/", "tests/T1/"].map(|it| {
        read(problem.join(it).join(".class.tcl")) + &read(problem.join(it).join(".data.tcl"))
    });
    insta::assert_snapshot!("mooshak", format!("{content}\n{}", hidden_files.join("\n")));

    let xml = roxmltree::Document::parse(&content).unwrap();
    let file = |key| problem.join(xml.root_element().attribute(key).unwrap());
    let points = |solution: &str| -> u32 {
        let points_of = |test: roxmltree::Node| {
            let id = test
                .attribute(("http://www.w3.org/XML/1998/namespace", "id"))
                .unwrap();
            let text = |key| {
                read(
                    problem
                        .join(id.replace('.', "/"))
                        .join(test.attribute(key).unwrap()),
                )
            };
            let is_accepted =
                drive(&file("Environment"), solution, &text("input")) == text("output");
            u32::from(is_accepted) * test.attribute("Points").unwrap().parse::<u32>().unwrap()
        };
        xml.descendants()
            .filter(|it| it.has_tag_name("Test"))
            .map(points_of)
            .sum()
    };
    assert_eq!(points(&Source::solution().text()), 3000);
    for entry in walkdir::WalkDir::new(&problem).into_iter().flatten() {
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        assert!(!text.contains("(defun resultado"), "{entry:?}");
    }
    assert_eq!(
        points(&Source::solution().with_fault("top-row-stays").text()),
        1000
    );
    assert_eq!(
        points(&Source::solution().with_fault("unfinished-plan").text()),
        2000
    );
}

fn gradescope_gets_marks_feedback_and_visibility() {
    let folder = teachers_folder();
    export(
        &folder,
        "gradescope autograder.zip --suite suite.lisp --policy policy.toml",
    );
    let home = folder.path().join("autograder");
    unzip(folder.path().join("autograder.zip"), home.join("source"));
    fs::copy(
        home.join("source/run_autograder"),
        home.join("run_autograder"),
    )
    .unwrap();
    fs::create_dir(home.join("results")).unwrap();
    let run = |script: &str, path: &str| {
        Ran::of(
            Command::new("/bin/bash")
                .arg(script)
                .current_dir(&home)
                .env("PATH", path),
            "",
        )
    };
    assert!(read(home.join("source/policy.toml")).contains("wall-seconds = 420"));
    let path = std::env::var("PATH").unwrap();
    assert_eq!(run("source/setup.sh", &path).status, 0);
    let results = |source: Source, path: &str| -> Option<Value> {
        write(home.join("submission/projeto.lisp"), source.text());
        fs::remove_file(home.join("results/results.json")).ok();
        run("run_autograder", path);
        serde_json::from_slice(&fs::read(home.join("results/results.json")).ok()?).unwrap()
    };
    assert_eq!(results(Source::solution(), &path).unwrap()["score"], 3.0);
    let faulty = results(Source::solution().with_fault("top-row-stays"), &path).unwrap();
    insta::assert_snapshot!("gradescope", serde_json::to_string_pretty(&faulty).unwrap());

    // With no Lisp there is no result, which is not a zero. With no sandbox there is one.
    #[cfg(unix)]
    {
        let few = folder.path().join("bin");
        fs::create_dir(&few).unwrap();
        let lend = |name: &str| {
            std::os::unix::fs::symlink(crate::support::program(name).unwrap(), few.join(name))
                .unwrap()
        };
        ["chmod", "mv", "prlimit"].into_iter().for_each(lend);
        assert_eq!(results(Source::solution(), few.to_str().unwrap()), None);
        lend("clisp");
        assert_eq!(
            results(Source::solution(), few.to_str().unwrap()).unwrap()["score"],
            3.0
        );
    }
}
