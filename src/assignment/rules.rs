//! The text of each clause, whose one home is the reference's rustdoc.

/// One file of a reference.
#[derive(Clone, Copy)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

/// Embeds files of the crate, given by their paths under `src/`.
macro_rules! sources {
    ($($path:literal),* $(,)?) => {
        vec![$($crate::assignment::Source {
            path: concat!("src/", $path),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)),
        }),*]
    };
}
pub(super) use sources;

/// The doc paragraph that starts with the clause's id in bold, on one line and without the id.
pub fn rule(sources: &[Source], clause: &str) -> Option<String> {
    let opening = format!("**{}**", clause.to_uppercase());
    let mut lines = sources
        .iter()
        .flat_map(|source| source.text.lines())
        .map(doc_text);
    let first = lines
        .by_ref()
        .find_map(|line| line?.strip_prefix(&opening))?;
    let rest = lines.map_while(|line| line.filter(|text| !text.is_empty()));
    Some(
        std::iter::once(first.trim())
            .chain(rest)
            .collect::<Vec<_>>()
            .join(" "),
    )
}

fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("///")
        .or_else(|| line.strip_prefix("//!"))
        .map(str::trim)
}
