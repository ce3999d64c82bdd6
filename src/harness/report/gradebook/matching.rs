//! Which rows of a gradebook each submission belongs to. Where there is doubt, none.

use std::collections::{BTreeMap, BTreeSet};

use super::folded;
use super::layout::{Platform, Seat};
use crate::harness::intake::Student;
use crate::harness::report::summary::Summary;

/// For each seat the submissions that claim it, and a line for each claim that found no seat.
pub fn claims<'a>(
    platform: Platform,
    seats: &[Seat],
    class: &'a [Summary],
) -> (Vec<Vec<&'a Summary>>, Vec<String>) {
    let index = Index::of(platform, seats);
    let (mut claims, mut unmatched) = (vec![Vec::new(); seats.len()], Vec::new());
    for submission in class {
        let mut own = Seats::new();
        for found in index.find(submission) {
            match found {
                Ok(seats) => own.extend(seats),
                Err(why) => unmatched.push(format!("submission {}: {why}", submission.name)),
            }
        }
        own.into_iter()
            .for_each(|seat| claims[seat].push(submission));
    }
    (claims, unmatched)
}

type Seats = BTreeSet<usize>;
type Found = Result<Seats, String>;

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

struct Index<'a> {
    platform: Platform,
    seats: &'a [Seat],
    ids: Lookup,
    /// By full name, and by username.
    people: Lookup,
    groups: Lookup,
}

impl<'a> Index<'a> {
    fn of(platform: Platform, seats: &'a [Seat]) -> Self {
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
    fn find(&self, submission: &Summary) -> Vec<Found> {
        match (&submission.student, self.platform) {
            (Some(Student::Moodle { name, id: Some(id) }), Platform::Moodle) => {
                vec![self.participant(name, id)]
            }
            (Some(Student::Canvas { id, .. }), Platform::Canvas) => {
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
            several => Err(format!("{several} groups have that name")),
        }
    }

    fn named(&self, name: &str) -> Found {
        let (person, team) = (self.people.get(name), self.groups.get(name));
        if !team.is_empty() && person.is_subset(&team) {
            self.one_team(team, name)
        } else {
            only(&person | &team, "that name")
        }
    }
}

fn only(seats: Seats, what: &str) -> Found {
    match seats.len() {
        1 => Ok(seats),
        0 => Err(format!("no row has {what}")),
        several => Err(format!("{several} rows have {what}")),
    }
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
fn without_number(name: &str) -> &str {
    match name.rsplit_once('~') {
        Some((stem, number)) if number.parse::<usize>().is_ok() => stem,
        _ => name,
    }
}
