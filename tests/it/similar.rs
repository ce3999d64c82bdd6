//! `gabarito similar`.

use itertools::Itertools;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use regex_lite::Regex;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::chromium::Chromium;
use crate::support::{folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        independent_work_does_not_stand_out,
        no_disguise_hides_a_copy,
        a_file_that_does_not_parse_is_compared,
        a_copy_of_two_functions_stands_out,
        many_copies_of_one_solution_are_a_cluster,
        a_class_of_nothing_but_copies_stands_out,
        handed_out_code_counts_for_nothing,
        a_class_that_shares_a_skeleton_has_no_outlier,
        earlier_years_are_compared_with_the_class_alone,
        shared_oddities_are_evidence,
        it_chooses_files_as_grade_does,
        other_homework_needs_no_assignment,
        copies_that_were_disguised_blind_keep_their_ranks,
        bad_input_is_named,
        the_page_shows_one_pair_and_its_text_stays_text: Chromium,
    ]
}

type Disguise<'a> = &'a dyn Fn(&str) -> String;

fn style(name: &str) -> String {
    read(root(&format!("lisp-fixtures/tetris/styles/{name}.lisp")))
}

fn model(example: &str) -> String {
    read(root(&format!("examples/{example}/model.lisp")))
}

/// Four independent solutions in `class`, and these besides or instead.
fn class(more: &[(&str, &str)]) -> TempDir {
    let solution = read(root("lisp-fixtures/tetris/samples/solution.lisp"));
    let folder = folder_of(&[("class/solution.lisp", &solution)]);
    for name in ["beginner", "bit-masks", "cached-heights"] {
        write(
            folder.path().join(format!("class/{name}.lisp")),
            style(name),
        );
    }
    for (path, text) in more {
        write(folder.path().join(path), text);
    }
    folder
}

fn pairs(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let ran = run(folder, &format!("similar {arguments} --format json"));
    let json = ran.shows(0, &[]).json();
    assert_eq!(json["format"], 1);
    json["pairs"].as_array().unwrap().clone()
}

fn names(pair: &Value) -> String {
    ["a", "b"].map(|it| pair[it].as_str().unwrap()).join(" ")
}

fn outliers(pairs: &[Value]) -> Vec<String> {
    let outliers = pairs.iter().filter(|it| it["outlier"] == true);
    outliers.map(names).collect()
}

fn score(pairs: &[Value], of: &str) -> f64 {
    let pair = pairs.iter().find(|it| names(it) == of).unwrap();
    pair["score"].as_f64().unwrap()
}

fn forms(source: &str) -> Vec<String> {
    let forms = source.split("\n(").skip(1);
    forms.map(|form| format!("({form}\n")).collect()
}

fn definitions(source: &str, names: &[&str]) -> String {
    let is_wanted = |form: &String| names.contains(&form.split(' ').nth(1).unwrap_or_default());
    let found = Vec::from_iter(forms(source).into_iter().filter(is_wanted));
    assert_eq!(found.len(), names.len());
    found.concat()
}

/// Every replacement must change something.
fn replaced(source: &str, replacements: &[(&str, &str)]) -> String {
    replacements
        .iter()
        .fold(source.to_owned(), |text, (old, new)| {
            let changed = Regex::new(old).unwrap().replace_all(&text, *new);
            assert_ne!(changed, text, "{old}");
            changed.into_owned()
        })
}

fn renamed(source: &str) -> String {
    let names = r"([( ])(tab|lin|col|acc|novo|no|e|p|a|c|moves|bate|cai|limpa|insere)\b([ )\n])";
    replaced(source, &[(names, "${1}my-$2$3"), (names, "${1}my-$2$3")])
}

fn respelt(source: &str) -> String {
    let respellings = [
        (r"\(car ", "(first "),
        (r"\(cdr ", "(rest "),
        (r"\(null ", "(endp "),
        (r"\(\+ (\w+) 1\)", "(1+ $1)"),
        (r"\(= (\w+) 0\)", "(zerop $1)"),
        (r"\(if \((and|funcall|aref peca) ", "(when ($1 "),
        (r"\(dotimes \((\w) (\w)\)", "(loop for $1 below $2 do"),
    ];
    replaced(source, &respellings)
}

fn padded(source: &str) -> String {
    let dead = "$0 (when nil (print (list 1 2))) (let ((unused 3)) nil) ";
    replaced(source, &[(r"\(defun \S+ \([^)]*\)", dead)]) + &model("vector-racer")
}

fn independent_work_does_not_stand_out() {
    let folder = class(&[]);
    let pairs = pairs(&folder, "class");
    assert_eq!((pairs.len(), outliers(&pairs).len()), (6, 0));
    assert!(pairs.is_sorted_by_key(|it| -(it["score"].as_f64().unwrap() * 1e6) as i64));
    run(&folder, "similar class").shows(0, &["No pair stands out among 4 submissions."]);
}

fn no_disguise_hides_a_copy() {
    let reordered = |source: &str| forms(source).into_iter().rev().collect();
    let recommented = |source: &str| replaced(source, &[(";.*", ""), (r"\)\n", ") ; mine\n")]);
    let flattened = |source: &str| replaced(source, &[(";.*", ""), (r"\s+", " ")]);
    let disguises: [(&str, Disguise); 7] = [
        ("respelt", &respelt),
        ("renamed", &renamed),
        ("padded", &padded),
        ("reordered", &reordered),
        ("recommented", &recommented),
        ("flattened", &flattened),
        ("upper case", &str::to_uppercase),
    ];
    let original = style("beginner");
    let at_once = (disguises.iter()).fold(original.clone(), |text, (_, apply)| apply(&text));
    let singly = disguises.map(|(name, apply)| (name, apply(&original)));
    for (name, copy) in singly.into_iter().chain([("all at once", at_once)]) {
        let pairs = pairs(&class(&[("class/copy.lisp", &copy)]), "class");
        assert_eq!(outliers(&pairs), ["beginner copy"], "{name}");
        assert!(score(&pairs, "beginner copy") > 0.97, "{name}: {pairs:?}");
    }
}

fn a_file_that_does_not_parse_is_compared() {
    let slips = [
        (r"\(cons col peca\)\)", "(cons col peca)"),
        (r"\(equal t1 t2\)\)", "(equal t1 t2))))"),
        (r"\(equalp e1 e2\)", "(equalp \"e1 e2)"),
    ];
    let broken = replaced(&style("beginner"), &slips);
    let pairs = pairs(&class(&[("class/copy.lisp", &broken)]), "class");
    assert!(score(&pairs, "beginner copy") > 0.9, "{pairs:?}");
}

fn a_copy_of_two_functions_stands_out() {
    let disguised = renamed(&respelt(&style("beginner")));
    let taken = definitions(&disguised, &["resultado", "procura-pp"]);
    let folder = class(&[("class/bit-masks.lisp", &(style("bit-masks") + &taken))]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["beginner bit-masks"]);
}

fn many_copies_of_one_solution_are_a_cluster() {
    let (folder, copy) = (class(&[]), renamed(&style("beginner")));
    for number in 10..50 {
        write(folder.path().join(format!("class/{number}.lisp")), &copy);
    }
    let ran = run(&folder, "similar class --format json");
    let members = (10..50).map(|it| it.to_string()).chain(["beginner".into()]);
    assert_eq!(ran.json()["clusters"], json!([Vec::from_iter(members)]));
    assert_eq!(
        run(&folder, "similar class --format json").stdout,
        ran.stdout
    );
}

fn a_class_of_nothing_but_copies_stands_out() {
    let ran = run(root("lisp-fixtures/tetris"), "similar samples");
    ran.shows(0, &["6 pairs stand out among 4", "A cluster of 4"]);
}

fn handed_out_code_counts_for_nothing() {
    let (extra, support) = (
        model("fill-a-pix"),
        read(root("lisp-fixtures/tetris/utils.lisp")),
    );
    let edited = extra.to_uppercase().replace("(FIRST ", "(CAR ") + &support;
    let folder = class(&[
        (
            "class/beginner.lisp",
            &(style("beginner") + &extra + &support),
        ),
        ("class/bit-masks.lisp", &(style("bit-masks") + &edited)),
        ("given/extra.lisp", &extra),
    ]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["beginner bit-masks"]);
    assert_eq!(outliers(&pairs(&folder, "class --base given")), [""; 0]);
}

fn a_class_that_shares_a_skeleton_has_no_outlier() {
    let skeleton = model("fill-a-pix");
    let folder = folder_of(&[("skeleton.lisp", &skeleton)]);
    let own = forms(&model("vector-racer"));
    for (number, own) in own.chunks(2).enumerate() {
        // Only some keep the whole skeleton, so rarity alone would not excuse it.
        let kept = forms(&skeleton)
            .into_iter()
            .take(if number < 2 { 999 } else { 20 });
        let path = folder.path().join(format!("class/{number}.lisp"));
        write(path, String::from_iter(kept) + &own.concat());
    }
    assert_eq!(outliers(&pairs(&folder, "class")), ["0 1"]);
    let excused = pairs(&folder, "class --base skeleton.lisp");
    assert_eq!(outliers(&excused), [""; 0]);
}

fn earlier_years_are_compared_with_the_class_alone() {
    let (old, other) = (renamed(&style("beginner")), model("vector-racer"));
    let folder = class(&[
        ("2014/solution.lisp", &old),
        ("2014/one.lisp", &other),
        ("2014/two.lisp", &other),
    ]);
    let pairs = pairs(&folder, "class --against 2014");
    assert_eq!(outliers(&pairs), ["beginner 2014/solution"]);
    assert_eq!(pairs.iter().filter(|it| it["earlier"] == true).count(), 12);
    assert_eq!(pairs.len(), 6 + 12);
}

fn shared_oddities_are_evidence() {
    let with = |ours: &str, theirs: &str| {
        let folder = class(&[
            ("class/beginner.lisp", &(style("beginner") + ours)),
            ("class/bit-masks.lisp", &(style("bit-masks") + theirs)),
        ]);
        score(&pairs(&folder, "class"), "beginner bit-masks")
    };
    let comment = with(
        "; não mexer, funciona por magia",
        ";;; NAO mexer: funciona por magia!",
    );
    let [slip, name] = ["(defvar tabuliero)", "(defvar girafa)"].map(|it| with(it, it));
    let nothing = with("; only one of them says this", "(defvar tabuliero)");
    assert!(nothing < name && name + 0.003 < slip.min(comment));
}

fn it_chooses_files_as_grade_does() {
    let moodle = "class/Ana Dias_7_assignsubmission_file_";
    let folder = class(&[
        (&format!("{moodle}/projeto.lisp"), &style("bit-masks")),
        (&format!("{moodle}/old/draft.lisp"), &style("beginner")),
        ("policy.toml", "[files]\n'Ana Dias' = ['draft.lisp']"),
        (
            "out/adjustments.toml",
            "format = 1\n[[choose]]\nwho = 'Ana Dias'\nfiles = ['draft.lisp']",
        ),
    ]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["Ana Dias bit-masks"]);
    for arguments in ["class --policy policy.toml", "class --out out"] {
        assert_eq!(outliers(&pairs(&folder, arguments)), ["Ana Dias beginner"]);
    }
}

fn other_homework_needs_no_assignment() {
    let (racer, sets) = (model("vector-racer"), model("sets"));
    let folder = folder_of(&[
        ("class/ana/a.lisp", &sets),
        ("class/ana/z.lisp", &racer),
        ("class/eva.lisp", &model("fill-a-pix")),
        ("class/rui.lisp", &racer.to_uppercase()),
    ]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["ana rui"]);
}

/// The figures of `docs/accuracy.md` follow from these ranks.
fn copies_that_were_disguised_blind_keep_their_ranks() {
    let (folder, fixtures) = (folder_of(&[]), root("tests/fixtures/similar"));
    for name in (1..=20).map(|number| format!("s{number:02}.lisp")) {
        write(
            folder.path().join("class").join(&name),
            read(fixtures.join(name)),
        );
    }
    let copies = read(fixtures.join("copies.txt")).replace(".lisp", "");
    let pairs = pairs(&folder, "class");
    let ranks = pairs.iter().positions(|it| copies.contains(&names(it)));
    assert_eq!(
        Vec::from_iter(ranks.map(|it| it + 1)),
        [1, 2, 3, 6, 22, 31, 35, 173]
    );
    assert_eq!(outliers(&pairs).len(), 6);
}

fn bad_input_is_named() {
    let deep = format!("(defun f (x) {}", "(car ".repeat(20_000));
    let folder = class(&[
        ("class/binary.lisp", "\0\0\u{1}\u{2}"),
        ("class/deep.lisp", &deep),
        ("class/deeper.lisp", &deep),
        ("empty/notes.txt", "No code."),
        ("mine/similar.html", "My own notes."),
    ]);
    for (arguments, status, says) in [
        ("class --out out", 1, "binary is not compared: binary.lisp"),
        ("nowhere", 2, "nowhere"),
        ("class/beginner.lisp", 2, "beginner.lisp: there is no pair"),
        ("class --base empty", 2, "empty: it holds no Lisp source"),
        ("class --against 1999", 2, "1999"),
        (
            "class --out mine",
            2,
            "similar.html: gabarito did not write",
        ),
    ] {
        run(&folder, &format!("similar {arguments}")).shows(status, &[says]);
    }
    assert_eq!(
        read(folder.path().join("mine/similar.html")),
        "My own notes."
    );
}

fn the_page_shows_one_pair_and_its_text_stays_text() {
    let (name, markup) = (
        "<img src=x>",
        "</script></style><img src=x><script>alert(1)</script>",
    );
    let inside = format!("(defun {name} () ; {markup}\n (print \"{markup}\")");
    let copy = replaced(
        &style("beginner"),
        &[(r"\(defun resultado \(e acc\)", &inside)],
    );
    let folder = class(&[
        (&format!("class/{name}.lisp"), &copy),
        ("class/beginner.lisp", &copy),
    ]);
    for _ in 0..2 {
        run(&folder, "similar class --out out").shows(0, &["Open out/similar.html"]);
    }
    let mut tab = Chromium::start();
    tab.open(&format!(
        "file://{}/out/similar.html",
        folder.path().display()
    ));
    assert!(tab.text("main").contains("The closest pairs"));
    tab.click("#pairs a");
    tab.wait_for("location.hash == '#pair-1'");
    let shown = tab.text("main");
    assert!(shown.contains(&format!("{name} and beginner")) && shown.contains(markup));
    assert!(!shown.contains("The closest pairs"));
    assert_eq!(
        tab.value("document.images.length + document.scripts.length"),
        0
    );
    let colours = "[...document.querySelectorAll('#pair-1 .match')].slice(0, 8)
        .map((it) => getComputedStyle(it.querySelector('.shared')).backgroundColor)";
    let colours = tab.value(colours);
    assert_eq!(colours.as_array().unwrap().iter().unique().count(), 8);
}
