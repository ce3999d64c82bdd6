//! Sheets whose rows name students or groups: the roster, and those with marks given by hand.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::harness::report::gradebook::layout::{self, Platform};
use crate::harness::report::gradebook::matching::Person;
use crate::harness::report::table::{Flaw, Row, Table, folded};
use crate::harness::text::{self, InputError};

const NAME: &[&str] = &[
    "Name",
    "Student name",
    "Nome do aluno",
    "Student",
    "Aluno",
    "Estudante",
];
const GIVEN_NAME: &[&str] = &["First name", "FirstName", "Primeiro nome", "Nome próprio"];
const SURNAME: &[&str] = &["Last name", "LastName", "Surname", "Apelido", "Sobrenome"];
const NUMBER: &[&str] = &[
    "Number",
    "Student number",
    "Student ID",
    "Número",
    "Número de aluno",
    "Nº de aluno",
    "Nº aluno",
    "Nº",
    "N.º",
    "N°",
    "Num",
    "Matrícula",
    "ID",
];
const LOGIN: &[&str] = &["Login", "Email", "E-mail"];
const TEAM: &[&str] = &[
    "Groups",
    "Grupos",
    "Group name",
    "Group number",
    "Número do grupo",
    "Nº do grupo",
    "Nº grupo",
    "Team",
    "Equipa",
    "Equipe",
];

/// The headings that the teacher named, which outrank the usual ones.
pub struct Headings {
    pub name: Option<String>,
    pub number: Option<String>,
    pub group: Option<String>,
}

pub struct Roster {
    path: PathBuf,
    table: Table,
    columns: Columns,
}

struct Columns {
    /// One column, or the given name's and the surname's.
    name: Vec<usize>,
    /// Numbers, usernames and addresses. The first is the one to show.
    numbers: Vec<usize>,
    /// The platform's own number.
    id: Option<usize>,
    group: Option<usize>,
}

impl Columns {
    fn of(row: &Row, named: &Headings) -> Option<Self> {
        let find = |own: &Option<String>, usual: &[&[&str]]| {
            let names = own.as_deref().into_iter().chain(usual.concat());
            Vec::from_iter(names.flat_map(|name| row.columns(&[name])))
        };
        let first = |own, usual| find(own, usual).first().copied();
        let whole = first(&named.name, &[layout::FULL_NAME, NAME]);
        let name = match (first(&None, &[GIVEN_NAME]), whole, first(&None, &[SURNAME])) {
            (Some(given), None, Some(surname)) => vec![given, surname],
            // Beside a surname, "Nome" is the given name.
            (None, Some(given), Some(surname))
                if ["nome", "name"].contains(&&*folded(row.cell(given))) =>
            {
                vec![given, surname]
            }
            _ => Vec::from_iter(whole),
        };
        let columns = Self {
            name,
            numbers: find(&named.number, &[NUMBER, layout::USERNAMES, LOGIN]),
            id: first(&None, &[layout::IDENTIFIER, &["ID"]]),
            group: first(&named.group, &[layout::GROUP, TEAM]),
        };
        (columns.name_students() || columns.group.is_some()).then_some(columns)
    }

    fn name_students(&self) -> bool {
        !self.name.is_empty() || !self.numbers.is_empty()
    }
}

impl Roster {
    /// Reads the list of the class, which has each student once.
    pub fn read(path: &Path, named: &Headings) -> Result<Self, InputError> {
        let roster = Self::read_any(path, named, |_, columns| columns.name_students())?;
        for heading in [&named.name, &named.number, &named.group]
            .into_iter()
            .flatten()
        {
            roster.column(heading)?;
        }
        if roster.table.rows.is_empty() {
            return Err(InputError::new(
                path.display(),
                "the roster lists no students",
            ));
        }
        let mut lines = BTreeMap::new();
        for (row, number) in roster.table.rows.iter().zip(roster.numbers()) {
            if !roster.person(row).is_named() {
                return Err(roster.error(row, "the row has no student's name or number"));
            }
            if let Some(line) = lines.insert(folded(&number), row.line)
                && !folded(&number).is_empty()
            {
                return Err(roster.error(row, format!("\"{number}\" is also on line {line}")));
            }
        }
        Ok(roster)
    }

    /// Reads a sheet that has a column with this heading, and gives that column.
    pub fn read_with(
        path: &Path,
        named: &Headings,
        heading: &str,
    ) -> Result<(Self, usize), InputError> {
        let sheet = Self::read_any(path, named, |row, _| !row.columns(&[heading]).is_empty())
            // Without the column, the message can still list those that there are.
            .or_else(|first| Self::read_any(path, named, |_, _| true).map_err(|_| first))?;
        sheet.column(heading).map(|column| (sheet, column))
    }

    fn read_any(
        path: &Path,
        named: &Headings,
        fits: impl Fn(&Row, &Columns) -> bool,
    ) -> Result<Self, InputError> {
        let otherwise = "found no heading such as Name, Nome, Number or Número; \
            give yours as `name-column` or `number-column`";
        let recognise = |row: &Row| Columns::of(row, named).filter(|columns| fits(row, columns));
        let read = Table::read(&text::read_bytes(path)?, recognise, otherwise);
        let (mut table, columns) = read.map_err(|flaw: Flaw| flaw.in_file(path))?;
        // Canvas has rows of settings above its students.
        if Platform::of(&table.headings) == Some(Platform::Canvas) {
            let is_setting = |row: &Row| ["", "points possible"].contains(&&*folded(row.cell(0)));
            let settings = table.rows.iter().take_while(|row| is_setting(row)).count();
            table.rows.drain(..settings);
        }
        Ok(Self {
            path: path.to_owned(),
            table,
            columns,
        })
    }

    fn column(&self, heading: &str) -> Result<usize, InputError> {
        let headings = &self.table.headings;
        let cause = match headings.columns(&[heading])[..] {
            [column] => return Ok(column),
            [] => format!(
                "no column is headed \"{heading}\"; there are \"{}\"",
                headings.cells.join("\", \"")
            ),
            _ => format!("several columns are headed \"{heading}\""),
        };
        Err(self.error(headings, cause))
    }

    pub fn error(&self, row: &Row, cause: impl Into<String>) -> InputError {
        row.flaw(cause).in_file(&self.path)
    }

    pub fn platform(&self) -> Option<Platform> {
        Platform::of(&self.table.headings)
    }

    pub fn rows(&self) -> &[Row] {
        &self.table.rows
    }

    /// Everyone, in the usual groups or in those of another column.
    pub fn people(&self, group_column: Option<&str>) -> Result<Vec<Person>, InputError> {
        let column = group_column.map(|it| self.column(it)).transpose()?;
        let person = |row: &Row| Person {
            group: cell(row, column.or(self.columns.group)).to_owned(),
            ..self.person(row)
        };
        Ok(self.rows().iter().map(person).collect())
    }

    pub fn numbers(&self) -> impl Iterator<Item = String> {
        let column = self.columns.numbers.first().copied();
        self.rows()
            .iter()
            .map(move |row| cell(row, column).to_owned())
    }

    pub fn person(&self, row: &Row) -> Person {
        let Columns {
            name,
            numbers,
            id,
            group,
        } = &self.columns;
        let name = Vec::from_iter(name.iter().map(|&column| row.cell(column))).join(" ");
        let mut usernames = layout::usernames_in(row, numbers);
        // A spreadsheet drops the zeros that a number starts with.
        let bare = numbers
            .iter()
            .map(|&it| cell(row, Some(it)).trim_start_matches('0'));
        usernames.extend(bare.map(folded));
        usernames.retain(|it| !it.is_empty());
        Person {
            id: cell(row, *id)
                .trim_start_matches(|c: char| !c.is_ascii_digit())
                .to_owned(),
            name: name.trim().to_owned(),
            group: cell(row, *group).to_owned(),
            usernames,
        }
    }
}

/// A number or a group, less what a spreadsheet added to it. A dash stands for none.
fn cell(row: &Row, column: Option<usize>) -> &str {
    match column.map_or("", |column| row.cell(column).trim_start_matches('\'')) {
        "-" => "",
        cell => layout::without_decimals(cell),
    }
}
