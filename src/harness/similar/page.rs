//! The page that a teacher judges from.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde::Serialize;

use super::listing::{Row, verdict};
use super::matching::{Echo, Match, Oddity};
use super::phrases::Sort;
use super::plot::{self, Bar};
use super::quote::Quote;
use super::ranking::{Judge, Pair};
use super::work::Passage;
use super::{Given, Ranking, Work};
use crate::harness::files::{guard, make_folder, starts_with_mention, write_atomically};
use crate::harness::report::html::Templates;
use crate::harness::report::html::code::{self, Line};
use crate::harness::syntax::Positions;

pub const FILE: &str = "similar.html";

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/harness/similar/templates");

/// The first pairs are always shown. A later one must be an outlier, and bring in somebody new.
const ALWAYS_SHOWN: usize = 20;
const MOST_PAIRS: usize = 200;
const MOST_MATCHES: usize = 40;
const MOST_ODDITIES: usize = 12;
const MOST_DETAILS: usize = 16;
const MOST_EXCERPT_BYTES: usize = 16 << 10;
/// A match with less evidence is a scrap of a line.
const WORTH_SHOWING: f32 = 0.3;
/// A detail that is less rare is one that much of the class has.
const RARE_ENOUGH: f32 = 0.3;

#[derive(Serialize)]
struct Page<'a> {
    verdict: String,
    threshold: usize,
    compared: usize,
    bars: Vec<Bar>,
    clusters: Vec<Vec<&'a str>>,
    pairs: Vec<Shown<'a>>,
    outliers: usize,
}

#[derive(Serialize)]
struct Shown<'a> {
    row: Row<'a>,
    percent: usize,
    matches: Vec<[Excerpt<'a>; 2]>,
    more_matches: usize,
    details: Vec<[Quote<'a>; 2]>,
    oddities: Vec<(Sort, [Quote<'a>; 2])>,
    /// The rare names in both.
    names: Vec<String>,
}

#[derive(Serialize)]
struct Excerpt<'a> {
    file: &'a str,
    name: Option<&'a str>,
    lines: Vec<Line>,
    is_cut: bool,
    /// The numbers of the lines that the other side has too.
    shared: BTreeSet<usize>,
    /// Where it lies in the submission, in percent of all its text.
    start: f64,
    length: f64,
}

/// Whether `out` holds the page.
pub fn is_in(out: &Path) -> bool {
    starts_with_mention(&out.join(FILE), r#"content="gabarito similar""#)
}

/// Refuses to go on when the page would replace a file that we did not write.
pub fn check(out: &Path) -> io::Result<()> {
    guard(&out.join(FILE), |_| is_in(out))
}

pub fn write(ranking: &Ranking, out: &Path) -> io::Result<()> {
    let judge = ranking.judge();
    let page = Page {
        verdict: verdict(ranking),
        threshold: ranking.threshold,
        compared: ranking.pairs.len(),
        bars: plot::bars(&ranking.pairs),
        clusters: ranking.clusters(),
        pairs: Vec::from_iter(chosen(ranking).map(|it| shown(it, ranking, &judge))),
        outliers: ranking.outliers().len(),
    };
    let html = Templates::new()?.with(&TEMPLATES)?.render(FILE, &page)?;
    make_folder(out)?;
    check(out)?;
    write_atomically(&out.join(FILE), |file| file.write_all(html.as_bytes()))
}

fn chosen<'a>(ranking: &'a Ranking) -> impl Iterator<Item = &'a Pair> {
    let (outliers, mut seen) = (ranking.outliers().len(), BTreeSet::new());
    let is_wanted = move |(rank, pair): &(usize, &Pair)| {
        let is_news = pair.works.map(|it| seen.insert(it)).contains(&true);
        pair.percent() > 0 && (*rank < ALWAYS_SHOWN || (*rank < outliers && is_news))
    };
    let pairs = ranking.pairs.iter().enumerate().filter(is_wanted);
    pairs.map(|(_, pair)| pair).take(MOST_PAIRS)
}

fn shown<'a>(pair: &Pair, ranking: &Ranking<'a>, judge: &Judge) -> Shown<'a> {
    let works = pair.works.map(|it| &ranking.works[it]);
    let (mut matches, oddities) = judge.evidence(pair.works);
    matches.retain(|it| it.evidence >= WORTH_SHOWING);
    let excerpts = |found: &Match| {
        let passages = [0, 1].map(|side| &works[side].passages[found.passages[side]]);
        [0, 1].map(|side| {
            excerpt(
                works[side],
                passages[side],
                passages[1 - side],
                ranking.given,
            )
        })
    };
    let quotes =
        |oddity: &Oddity| [0, 1].map(|side| Quote::of_phrase(works[side], oddity.phrases[side]));
    let (names, oddities): (Vec<_>, _) = oddities.iter().partition(|it| it.sort == Sort::Name);
    let (names, oddities) = (names.into_iter(), oddities.into_iter().take(MOST_ODDITIES));
    Shown {
        row: Row::of(pair, ranking),
        percent: pair.percent(),
        matches: matches.iter().take(MOST_MATCHES).map(excerpts).collect(),
        more_matches: matches.len().saturating_sub(MOST_MATCHES),
        details: details(pair, works, judge),
        oddities: oddities.map(|it| (it.sort, quotes(it))).collect(),
        names: (names.take(MOST_ODDITIES))
            .map(|it| Quote::of_phrase(works[0], it.phrases[0]).text)
            .collect(),
    }
}

/// The rarest first.
fn details<'a>(pair: &Pair, works: [&'a Work; 2], judge: &Judge) -> Vec<[Quote<'a>; 2]> {
    let mut echoes = judge.echoes(pair.works);
    echoes.retain(|it| pair.details_count && it.rarity >= RARE_ENOUGH);
    echoes.sort_by(|a, b| b.rarity.total_cmp(&a.rarity));
    let quotes = |echo: Echo| [0, 1].map(|side| Quote::of_detail(works[side], echo.details[side]));
    let distinct = (echoes.into_iter().map(quotes)).unique_by(|[a, b]| [a.line, b.line]);
    distinct.take(MOST_DETAILS).collect()
}

fn excerpt<'a>(
    work: &'a Work,
    passage: &'a Passage,
    other: &Passage,
    given: &Given,
) -> Excerpt<'a> {
    let (file, span) = (&work.files[passage.file], &passage.span);
    let text = &file.text[span.clone()];
    let kept = &text[..text.floor_char_boundary(MOST_EXCERPT_BYTES)];
    let mut positions = Positions::new(&file.text);
    let first = positions.at(span.start).line;
    let shared = passage.bytes_shared_with(other, given).into_iter();
    let bytes_in = |files| work.files.iter().take(files).map(|it| it.text.len());
    let percent = |bytes| 100.0 * bytes as f64 / bytes_in(usize::MAX).sum::<usize>() as f64;
    Excerpt {
        file: &file.name,
        name: passage.name.as_deref(),
        lines: code::lines(kept, first),
        is_cut: kept.len() < text.len(),
        shared: shared.map(|byte| positions.at(byte).line).collect(),
        start: percent(bytes_in(passage.file).sum::<usize>() + span.start),
        length: percent(span.len()),
    }
}
