//! `gabarito similar`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Format, Status};
use crate::harness::assignment::{Assignment, Delivery};
use crate::harness::grade::Policy;
use crate::harness::intake::{Entry, Occasion, find_submissions};
use crate::harness::record::adjustments::Adjustments;
use crate::harness::similar::{Given, Ranking, Work, gather, listing, page};
use crate::harness::text::harmless;

/// Show which submissions are alike, in any Lisp homework
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gabarito similar turma.zip --out notas\n  \
    gabarito similar turma.zip --base skeleton.lisp --against 2014.zip")]
pub struct Args {
    /// Lisp files, or folders or zips with one submission for each child
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Take each PATH as one submission
    #[arg(long)]
    single: bool,
    /// Code that was handed out, and counts for nothing; may be repeated
    #[arg(long, value_name = "PATH")]
    base: Vec<PathBuf>,
    /// An earlier year or a public solution, to compare the class with; may be repeated
    #[arg(long, value_name = "PATH")]
    against: Vec<PathBuf>,
    /// Write similar.html in this folder, with each pair side by side
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Choose files as `grade` does for this delivery
    #[arg(long)]
    delivery: Option<Delivery>,
    /// Follow this policy's choice of files
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    args.out.as_deref().map(page::check).transpose()?;
    let given = gather::given(assignment, &args.base)?;
    let mut works = args.works(assignment, &given)?;
    let mut status = Status::Passed;
    for work in works.extract_if(.., |it| !it.has_files()) {
        let cause = work.problem.map(|it| format!(": {it}")).unwrap_or_default();
        say!(
            "warning: {}",
            harmless(&format!("{} is not compared{cause}", work.name))
        );
        status = Status::Failed;
    }
    ensure!(
        matches!(&works[..], [first, _, ..] if !first.is_earlier),
        "{}: there is no pair to compare; name more submissions, or add --against",
        args.paths[0].display()
    );
    let ranking = Ranking::of(&works, &given);
    if let Some(folder) = &args.out {
        page::write(&ranking, folder)?;
    }
    match args.format {
        Format::Text => listing::text(&ranking, out)?,
        Format::Json => listing::json(&ranking, out)?,
    }
    match &args.out {
        Some(folder) => say!("Open {}", folder.join(page::FILE).display()),
        None if args.format == Format::Text => say!("Add --out DIR to see the code side by side."),
        None => {}
    }
    Ok(status)
}

impl Args {
    /// The class, and then the earlier years.
    fn works(&self, assignment: &Assignment, given: &Given) -> Result<Vec<Work>> {
        let find = |paths: &[PathBuf], single| {
            let occasion = Occasion {
                delivery: self.delivery,
                ..Occasion::default()
            };
            find_submissions(assignment, paths, single, occasion)
        };
        let class = find(&self.paths, self.single)?;
        let mut works = gather::works(assignment, &class, &self.choices(&class)?, given)?;
        for path in &self.against {
            let entries = find(std::slice::from_ref(path), false)?;
            let year = gather::works(assignment, &entries, &BTreeMap::new(), given)?;
            gather::add_earlier(&mut works, year, path);
        }
        Ok(works)
    }

    /// The files that the teacher chose for grading.
    fn choices(&self, class: &[Entry]) -> Result<BTreeMap<String, Vec<String>>> {
        let policy = self.policy.as_deref().map(Policy::read).transpose()?;
        let mut chosen = policy.unwrap_or_default().files(class)?;
        if let Some(out) = &self.out {
            chosen.extend(Adjustments::read(out)?.choices());
        }
        Ok(chosen)
    }
}
