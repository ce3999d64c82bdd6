//! Correct code is blamed for nothing, whatever its style and however it settles what is open.
//!
//! `scripts/seeds` repeats these tests with other seeds, through `GABARITO_SEED`.

use std::sync::LazyLock;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::fixtures::{Class, Report, Source, fixture, fixtures_in, grade};
use crate::support::tests;

pub fn tests() -> Vec<Trial> {
    let mut tests = tests![
        the_solution_earns_every_mark: Clisp,
        no_style_is_blamed_or_warned: Clisp,
        no_open_variant_is_blamed: Clisp,
        the_mixes_hold_every_open_variant_whole,
    ];
    let slow = tests![each_variant_alone_is_blamed_for_nothing: Clisp];
    tests.extend(slow.into_iter().map(|test| test.with_ignored_flag(true)));
    tests
}

/// The numbers of the open points, in sets whose variants replace different definitions.
const MIXES: [(&str, &[usize]); 2] = [
    ("first-mix", &[1, 3, 4, 5, 8, 9]),
    ("second-mix", &[2, 6, 7, 10, 11]),
];

static CLASS: LazyLock<Class> = LazyLock::new(|| {
    let styles = fixtures_in("styles");
    let styles = styles.iter().map(|it| (it.as_str(), Source::style(it)));
    let mixes = MIXES.map(|(name, points)| (name, mix(points)));
    let sources = styles
        .chain(mixes)
        .chain([("solution", Source::solution())]);
    match std::env::var("GABARITO_SEED") {
        Ok(seed) => grade(sources, &["--seed", &seed]),
        Err(_) => grade(sources, &[]),
    }
});

fn variant(point: usize) -> String {
    let overlay = fixture(&format!("open/{}", fixtures_in("open")[point - 1]));
    assert!(overlay.starts_with(&format!(";;; OPEN-{point}:")));
    overlay
}

fn mix(points: &[usize]) -> Source {
    let add = |source: Source, &point| source.with(&variant(point));
    points.iter().fold(Source::solution(), add)
}

fn assert_blameless(report: &Report) {
    let failures: Vec<_> = report.failures().collect();
    assert!(failures.is_empty(), "{}: {failures:#?}", report.name);
    assert_eq!(report.faulty, [""; 0], "{}", report.name);
    assert_eq!(report.carried(), [""; 0], "{}", report.name);
}

/// Only OPEN-2 deserves a warning.
fn assert_full_marks(report: &Report, points: &[usize]) {
    assert_blameless(report);
    assert_eq!(report.score, 12.0, "{}", report.name);
    let mut rules: Vec<_> = report
        .warnings
        .iter()
        .map(|it| it.rule.as_deref())
        .collect();
    rules.dedup();
    let deserved = Vec::from_iter(points.contains(&2).then_some(Some("OPEN-2")));
    assert_eq!(rules, deserved, "{}: {:#?}", report.name, report.warnings);
}

fn the_solution_earns_every_mark() {
    assert_full_marks(&CLASS["solution"], &[]);
}

fn no_style_is_blamed_or_warned() {
    for name in fixtures_in("styles") {
        let report = &CLASS[&name];
        assert_blameless(report);
        assert!(report.warnings.is_empty(), "{:#?}", report.warnings);
        // Their plans are legal, but need not be the best.
        let losing = report.losing();
        assert!(losing.iter().all(|&it| it == "procura-best"), "{losing:?}");
    }
}

fn no_open_variant_is_blamed() {
    for (name, points) in MIXES {
        assert_full_marks(&CLASS[name], points);
    }
}

fn the_mixes_hold_every_open_variant_whole() {
    for point in 1..=11 {
        let (_, points) = MIXES.iter().find(|it| it.1.contains(&point)).unwrap();
        let text = mix(points).text();
        for form in Source::new(&variant(point)).forms() {
            assert!(text.contains(form), "another variant hides {form}");
        }
    }
}

fn each_variant_alone_is_blamed_for_nothing() {
    let name = |point| format!("open-{point}");
    let class = grade((1..=11).map(|point| (name(point), mix(&[point]))), &[]);
    for point in 1..=11 {
        assert_full_marks(&class[&name(point)], &[point]);
    }
}
