//! Whose work each submission or mark is. Where there is doubt, nobody's.

use itertools::Itertools;

use super::total::Earned;
use crate::harness::intake::Student;
use crate::harness::report::gradebook::layout::Platform;
use crate::harness::report::gradebook::matching::{
    Doubt, Found, Index, Person, Seats, without_number,
};
use crate::harness::report::summary::Summary;
use crate::harness::report::table::folded;

/// What people write before a group's number, with the longer words first.
const GROUP_WORDS: [&str; 7] = ["grupo", "group", "equipa", "equipe", "team", "gr", "g"];

/// A submission, or a mark given by hand.
pub struct Work {
    pub name: String,
    /// One answer for each author that it names.
    pub owners: Vec<Found>,
    /// Its mark as a share of the maximum, if it has one.
    pub share: Option<f64>,
    pub remarks: String,
}

impl Work {
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        let doubts = self.owners.iter().filter_map(|found| found.as_ref().err());
        doubts.map(|doubt| format!("{}: in the roster, {}", self.name, doubt.why))
    }

    fn is_by(&self, seat: usize) -> bool {
        self.owners
            .iter()
            .flatten()
            .any(|seats| seats.contains(&seat))
    }

    fn may_be_by(&self, seat: usize) -> bool {
        self.owners
            .iter()
            .any(|found| candidates(found).contains(&seat))
    }
}

/// What the student in `seat` gets from all the work of one part.
pub fn earned(seat: usize, work: &[Work]) -> Earned {
    match Vec::from_iter(work.iter().filter(|it| it.may_be_by(seat)))[..] {
        [] => Earned::Nothing,
        [one] if !one.is_by(seat) => {
            Earned::Unsettled(format!("{} may be someone else's", one.name))
        }
        [one] => match one.share {
            Some(share) => Earned::Mark {
                share,
                remarks: one.remarks.clone(),
            },
            None => Earned::Unsettled(format!("{} has no mark", one.name)),
        },
        ref several => {
            let names = Vec::from_iter(several.iter().map(|it| it.name.as_str()));
            Earned::Unsettled(format!("several match: {}", names.join(", ")))
        }
    }
}

/// The class, in the groups of one part.
pub struct Owners<'a> {
    people: &'a [Person],
    index: Index<'a>,
    /// Each student's group, in the form that all its spellings share.
    groups: Vec<String>,
}

impl<'a> Owners<'a> {
    pub fn of(platform: Option<Platform>, people: &'a [Person]) -> Self {
        Self {
            people,
            index: Index::of(platform, people.iter().collect()),
            groups: people.iter().map(|it| bare_group(&it.group)).collect(),
        }
    }

    /// A mark beside a student's name is that student's alone.
    pub fn of_row(&self, row: &Person) -> Found {
        if row.is_named() {
            self.index.person(row)
        } else {
            self.group(&row.group)
        }
    }

    pub fn of_submission(&self, submission: &Summary, is_individual: bool) -> Vec<Found> {
        let mut authors = self.authors(submission);
        if !is_individual {
            for Ok(seats) | Err(Doubt { among: seats, .. }) in &mut authors {
                *seats = self.with_partners(seats);
            }
        }
        authors
    }

    /// Moodle numbers its participants anew for each assignment, so names get a second chance.
    fn authors(&self, submission: &Summary) -> Vec<Found> {
        let found = self.index.find(submission);
        let is_unknown = found.iter().all(|it| candidates(it).is_empty());
        let second = match &submission.student {
            None => return vec![self.named(without_number(&submission.name))],
            _ if !is_unknown => return found,
            Some(Student::Fenix { group, .. }) => self.group(group),
            Some(Student::Canvas { name, .. }) => self.named(name),
            Some(Student::Moodle { name, .. }) => {
                self.member(name).map_or_else(|| self.named(name), Ok)
            }
        };
        if candidates(&second).is_empty() {
            found
        } else {
            vec![second]
        }
    }

    /// A student or a group. `7` may be a student's number and a group's.
    fn named(&self, name: &str) -> Found {
        let (direct, group) = (self.index.named(name), self.group(name));
        let (ones, others) = (candidates(&direct), candidates(&group));
        if ones.is_empty() && !others.is_empty() {
            group
        } else if others.is_empty() || ones.is_subset(others) {
            direct
        } else {
            let why = "a student and a group have that name".to_owned();
            Err(Doubt {
                why,
                among: ones | others,
            })
        }
    }

    /// Moodle's `TEAM-PERSON`, where either half may have hyphens of its own.
    fn member(&self, name: &str) -> Option<Seats> {
        name.match_indices('-').find_map(|(at, _)| {
            let team = self.group(&name[..at]).ok()?;
            let seats = &team & candidates(&self.index.named(&name[at + 1..]));
            (seats.len() == 1).then_some(seats)
        })
    }

    fn group(&self, name: &str) -> Found {
        let bare = bare_group(name);
        let is_alike = |&seat: &usize| !bare.is_empty() && self.groups[seat] == bare;
        let mut seats = Seats::from_iter((0..self.people.len()).filter(is_alike));
        let spelling = |seat: &usize| self.spelling(*seat);
        if seats
            .iter()
            .any(|seat| spelling(seat) == name.to_lowercase())
        {
            seats.retain(|seat| spelling(seat) == name.to_lowercase());
        }
        let why = match seats.iter().map(spelling).unique().count() {
            1 => return Ok(seats),
            0 => "no group has that name".to_owned(),
            several => format!("{several} groups have that name"),
        };
        Err(Doubt { why, among: seats })
    }

    fn with_partners(&self, seats: &Seats) -> Seats {
        let groups = seats.iter().map(|&seat| self.spelling(seat));
        let groups = Vec::from_iter(groups.filter(|group| !group.is_empty()));
        let is_partner = |seat: &usize| groups.contains(&self.spelling(*seat));
        seats | &(0..self.people.len()).filter(is_partner).collect()
    }

    /// Groups that the roster writes differently are different groups.
    fn spelling(&self, seat: usize) -> String {
        self.people[seat].group.to_lowercase()
    }
}

fn candidates(found: &Found) -> &Seats {
    let (Ok(seats) | Err(Doubt { among: seats, .. })) = found;
    seats
}

/// `7`, for `Grupo 7`, `G07` and the like.
fn bare_group(name: &str) -> String {
    let name = folded(name);
    let rest = GROUP_WORDS.iter().find_map(|word| name.strip_prefix(word));
    let number = rest.unwrap_or(&name).trim().parse::<u64>();
    number.map_or(name, |number| number.to_string())
}
