//! Which rows of a gradebook each submission belongs to. Where there is doubt, none.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::Platform;
use crate::harness::intake::Student;
use crate::harness::report::summary::Summary;
use crate::harness::report::table::folded;

/// A student, as one row of a gradebook or a roster knows them.
pub struct Person {
    /// The number that the platform also puts in the names of its zip.
    pub id: String,
    pub name: String,
    pub group: String,
    pub usernames: Vec<String>,
}

pub type Seats = BTreeSet<usize>;
pub type Found = Result<Seats, Doubt>;

pub struct Doubt {
    pub why: String,
    /// Those who may have been meant.
    pub among: Seats,
}

impl Person {
    /// Whether the row says more than a group.
    pub fn is_named(&self) -> bool {
        !self.name.is_empty() || !self.usernames.is_empty()
    }

    pub fn label(&self) -> &str {
        let names = [&self.name, &self.id].into_iter().chain(&self.usernames);
        names
            .map(String::as_str)
            .find(|it| !it.is_empty())
            .unwrap_or(&self.group)
    }
}

#[derive(Default)]
struct Lookup(BTreeMap<String, Seats>);

impl Lookup {
    fn add(&mut self, key: &str, seat: usize) {
        for key in spellings(key).into_iter().filter(|key| !key.is_empty()) {
            self.0.entry(key).or_default().insert(seat);
        }
    }

    fn get(&self, key: &str) -> Seats {
        self.0.get(&folded(key)).cloned().unwrap_or_default()
    }
}

pub struct Index<'a> {
    platform: Option<Platform>,
    seats: Vec<&'a Person>,
    ids: Lookup,
    /// By full name, and by username.
    people: Lookup,
    groups: Lookup,
}

impl<'a> Index<'a> {
    pub fn of(platform: Option<Platform>, seats: Vec<&'a Person>) -> Self {
        let [mut ids, mut people, mut groups]: [Lookup; 3] = Default::default();
        for (index, seat) in seats.iter().enumerate() {
            ids.add(&seat.id, index);
            groups.add(&seat.group, index);
            let given_first = seat
                .name
                .split_once(',')
                .map(|(surname, given)| format!("{given} {surname}"));
            for key in seat
                .usernames
                .iter()
                .chain([&seat.name])
                .chain(&given_first)
            {
                people.add(key, index);
            }
        }
        Self {
            platform,
            seats,
            ids,
            people,
            groups,
        }
    }

    /// One answer for each author that the submission names.
    pub fn find(&self, submission: &Summary) -> Vec<Found> {
        match (&submission.student, self.platform) {
            (Some(Student::Moodle { name, id: Some(id) }), Some(Platform::Moodle)) => {
                vec![self.participant(name, id)]
            }
            (Some(Student::Canvas { id, .. }), Some(Platform::Canvas)) => {
                vec![only(self.ids.get(id), &format!("the ID {id}"))]
            }
            (Some(Student::Fenix { usernames, .. }), _) if !usernames.is_empty() => usernames
                .iter()
                .map(|name| only(self.people.get(name), &format!("the username {name}")))
                .collect(),
            (Some(Student::Moodle { name, .. } | Student::Canvas { name, .. }), _) => {
                vec![self.named(name)]
            }
            _ => vec![self.named(without_number(&submission.name))],
        }
    }

    /// The row of someone from another list. A mistyped number must not outvote a name.
    pub fn person(&self, other: &Person) -> Found {
        let numbered = other.usernames.iter().flat_map(|it| self.people.get(it));
        let (numbered, named) = (Seats::from_iter(numbered), self.people.get(&other.name));
        let (either, both) = (&numbered | &named, &numbered & &named);
        if both.is_empty() && !numbered.is_empty() && !named.is_empty() {
            let why = "the name and the number are on different rows".to_owned();
            return Err(Doubt { why, among: either });
        }
        let seats = if both.is_empty() { either } else { both };
        only(&seats & &self.ids.get(&other.id), "that identifier")
            .or_else(|_| only(seats, "that name or number"))
    }

    /// A team's number may equal some participant's, so the name has to agree as well.
    fn participant(&self, name: &str, id: &str) -> Found {
        let (mut person, team) = (self.ids.get(id), self.groups.get(name));
        person.retain(|&seat| {
            agrees(name, &self.seats[seat].name) || (team.is_empty() && is_anonymous(name))
        });
        if person.is_empty() && !team.is_empty() {
            self.one_team(team, name)
        } else {
            only(person, &format!("both that name and the identifier {id}"))
        }
    }

    /// Groups whose names fold alike are still different groups.
    fn one_team(&self, mut seats: Seats, name: &str) -> Found {
        let group = |seat: &usize| self.seats[*seat].group.as_str();
        let is_exact = |seat: &usize| group(seat) == name || as_in_zip(group(seat)) == name;
        if seats.iter().any(is_exact) {
            seats.retain(is_exact);
        }
        match seats.iter().map(group).collect::<BTreeSet<_>>().len() {
            1 => Ok(seats),
            several => Err(Doubt {
                why: format!("{several} groups have that name"),
                among: seats,
            }),
        }
    }

    pub fn named(&self, name: &str) -> Found {
        let (person, team) = (self.people.get(name), self.groups.get(name));
        if !team.is_empty() && person.is_subset(&team) {
            self.one_team(team, name)
        } else {
            only(&person | &team, "that name")
        }
    }
}

fn only(seats: Seats, what: &str) -> Found {
    let why = match seats.len() {
        1 => return Ok(seats),
        0 => format!("no row has {what}"),
        several => format!("{several} rows have {what}"),
    };
    Err(Doubt { why, among: seats })
}

/// Whether a zip's name has every word of the row's. Some sites put the surname or a team first.
fn agrees(in_zip: &str, in_row: &str) -> bool {
    let in_zip = folded(in_zip);
    let is_in_zip = |word| in_zip.split(' ').any(|other| other == word);
    (spellings(in_row).iter()).any(|name| name.split(' ').all(is_in_zip))
}

/// A name as the gradebook has it and as Moodle's zip would, both folded.
fn spellings(name: &str) -> [String; 2] {
    // An editor may have curled the quotes that Moodle deleted.
    let straight = deunicode::deunicode(name);
    [folded(name), folded(&as_in_zip(&straight))]
}

fn as_in_zip(name: &str) -> String {
    let deleted = ['&', '<', '>', '"', '`', '|', '\'', ':', '/', '\\'];
    name.replace(deleted, "").replace('_', " ")
}

/// Under blind marking, Moodle puts "Participant" or "Participante" for the name.
fn is_anonymous(name: &str) -> bool {
    folded(name)
        .split(' ')
        .any(|word| word.starts_with("participant"))
}

/// `ana~2` has as good a claim to Ana's row as `ana` has.
pub fn without_number(name: &str) -> &str {
    match name.rsplit_once('~') {
        Some((stem, number)) if number.parse::<usize>().is_ok() => stem,
        _ => name,
    }
}
