//! Games that students have not seen.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::fixtures::{Source, grade};
use crate::support::{folder_of, read, root, run, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        a_table_of_the_public_plans_earns_nothing_on_secret_games: Clisp,
        a_game_that_cannot_be_won_is_refused,
    ]
}

/// A `procura-best` that knows the best plan for each public list of pieces, and nothing else.
fn table() -> Source {
    let cases = read(root("conformance/tetris/6-procura-best.lisp"));
    let calls = cases
        .split("(expect-plan ")
        .skip(1)
        .map(|it| it.split(":board").next().unwrap());
    let entry = |call: &str| {
        let folder = folder_of(&[("game.lisp", call)]);
        let pieces = call[call.find("(list").unwrap()..]
            .trim_end()
            .strip_suffix(')')
            .unwrap();
        let plan = run(&folder, "run game.lisp").shows(0, &[]).stdout.clone();
        format!(
            "\n    ((equal pieces {pieces}) '{})",
            plan.replace('\n', " ")
        )
    };
    let entries = String::from_iter(calls.map(entry));
    Source::solution().with(&format!(
        "(defun procura-best (cells pieces)\n  cells (cond{entries}))"
    ))
}

fn a_table_of_the_public_plans_earns_nothing_on_secret_games() {
    let folder = folder_of(&[
        ("drawn.toml", "seed = 77\ngames = 3"),
        ("written.toml", "games = 'games.txt'"),
        ("games.txt", "######....,######.... oo\r\n"),
    ]);
    let marks = |source: &Source, policy: Option<&str>| {
        let policy = policy.map(|it| format!("--policy={}", folder.path().join(it).display()));
        let options = ["--only=procura-best", "--effort=0"]
            .into_iter()
            .chain(policy.as_deref());
        let class = grade([("it", source.clone())], &Vec::from_iter(options));
        (class["it"].score, class["it"].cases.len())
    };
    let table = table();
    assert_eq!(marks(&table, None), (2.0, 5));
    assert_eq!(marks(&table, Some("drawn.toml")), (0.0, 3));
    assert_eq!(marks(&Source::solution(), Some("written.toml")), (2.0, 1));
}

fn a_game_that_cannot_be_won_is_refused() {
    let game = format!("{} o", ["#.#.#.#.#."; 17].join(","));
    let folder = folder_of(&[
        ("policy.toml", "games = 'games.txt'"),
        ("games.txt", &game),
        ("a.lisp", "(defun f ())"),
    ]);
    run(&folder, "grade a.lisp --policy policy.toml")
        .shows(2, &["games.txt: no plan was found that survives"]);
    run(
        &folder,
        "grade a.lisp --policy policy.toml --assignment puzzle",
    )
    .shows(2, &["policy.toml:1", "has no games"]);
}
