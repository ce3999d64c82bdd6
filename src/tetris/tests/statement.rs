//! The documentation is the statement, so no clause may hide on a private item.

const FILES: [&str; 10] = [
    include_str!("../accao.rs"),
    include_str!("../tabuleiro.rs"),
    include_str!("../estado.rs"),
    include_str!("../../procura/problema.rs"),
    include_str!("../jogo.rs"),
    include_str!("../../procura/mod.rs"),
    include_str!("../../procura/search.rs"),
    include_str!("../../solver/mod.rs"),
    include_str!("../utils.rs"),
    include_str!("../mod.rs"),
];

/// The clauses stated in a module's own documentation or in that of a public item.
fn published_clauses() -> Vec<&'static str> {
    let is_published = |item: &&str| {
        let starts_it = |line: &str| line.starts_with("//!") || line.starts_with("pub ");
        item.lines().any(starts_it)
    };
    let items = FILES.iter().flat_map(|file| file.split("\n\n"));
    items
        .filter(is_published)
        .flat_map(|item| item.split("**").skip(1).step_by(2))
        .collect()
}

#[test]
fn every_clause_is_published_in_order() {
    let published = published_clauses();
    for (group, last) in [
        ("ACC", 2),
        ("TAB", 12),
        ("EST", 4),
        ("PRB", 1),
        ("JOG", 8),
        ("PRO", 5),
        ("UTL", 4),
        ("OPEN", 11),
        ("REG", 4),
    ] {
        let wanted: Vec<_> = (1..=last).map(|n| format!("{group}-{n}")).collect();
        let found = published.iter().filter(|it| it.starts_with(group));
        assert_eq!(found.copied().collect::<Vec<_>>(), wanted);
    }
}
