//! Where Moodle and Canvas keep students, maxima and marks.

use super::matching::Person;
use crate::harness::report::table::{Flaw, Row, Table, folded};

pub const IDENTIFIER: &[&str] = &["Identifier", "Identificador"];
pub const FULL_NAME: &[&str] = &["Full name", "Nome completo", "Nome"];
const GRADE: &[&str] = &["Grade", "Nota", "Avaliação", "Classificação"];
const MAXIMUM: &[&str] = &[
    "Maximum grade",
    "Nota máxima",
    "Avaliação máxima",
    "Classificação máxima",
];
const CHANGEABLE: &[&str] = &[
    "Grade can be changed",
    "Nota pode ser alterada",
    "A nota pode ser alterada",
];
pub const HANDED_IN: &[&str] = &[
    "Last modified (submission)",
    "Última modificação (submissão)",
    "Última alteração (submissão)",
    "Última modificação (envio)",
];
pub const COMMENTS: &[&str] = &[
    "Feedback comments",
    "Comentários de feedback",
    "Comentários do feedback",
];
/// An export can have the surname here, and the given name in a column of its own.
const STUDENT: &[&str] = &["Student", "LastName", "Last name"];
pub const GROUP: &[&str] = &["Group", "Grupo"];
pub const USERNAMES: &[&str] = &[
    "Email address",
    "Endereço de email",
    "Endereço de e-mail",
    "Username",
    "Nome de utilizador",
    "Identificação de usuário",
    "ID number",
    "Número de identificação",
    "SIS User ID",
    "SIS Login ID",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    Moodle,
    Canvas,
}

/// One student's row.
pub struct Seat {
    /// Its index among the table's rows.
    pub row: usize,
    pub person: Person,
    pub scale: Scale,
    pub is_locked: bool,
}

#[derive(Clone, Copy)]
pub struct Scale {
    maximum: f64,
    has_comma: bool,
}

impl Platform {
    pub fn of(headings: &Row) -> Option<Self> {
        let has = |names| !headings.columns(names).is_empty();
        if has(IDENTIFIER) {
            Some(Self::Moodle)
        } else {
            (has(STUDENT) && has(&["ID"])).then_some(Self::Canvas)
        }
    }
}

/// The column of marks and the students of a Moodle worksheet.
pub(super) fn moodle(table: &Table, title: Option<&str>) -> Result<(usize, Vec<Seat>), Flaw> {
    let headings = &table.headings;
    if title.is_some() {
        return Err(Flaw(
            None,
            "--column is for Canvas, and this is a Moodle worksheet".to_owned(),
        ));
    }
    let (id, grade, maximum) = (
        only(headings, IDENTIFIER)?,
        only(headings, GRADE)?,
        only(headings, MAXIMUM)?,
    );
    let (name, group, changeable) = (
        headings.columns(FULL_NAME),
        headings.columns(GROUP),
        headings.columns(CHANGEABLE),
    );
    let usernames = headings.columns(USERNAMES);
    let likes_commas = table.delimiter == b';' || folded(headings.cell(id)) == "identificador";
    let seat = |(index, row): (usize, &Row)| {
        let first = |columns: &[usize]| {
            columns
                .first()
                .map_or("", |&column| row.cell(column))
                .to_owned()
        };
        let number = row
            .cell(id)
            .trim_start_matches(|c: char| !c.is_ascii_digit());
        if number.is_empty() {
            return Err(row.flaw(format!(
                "\"{}\" is not a participant's identifier",
                row.cell(id)
            )));
        }
        Ok(Seat {
            row: index,
            person: Person {
                id: number.to_owned(),
                name: first(&name),
                group: first(&group),
                usernames: usernames_in(row, &usernames),
            },
            scale: Scale::read(row, maximum, likes_commas)?,
            is_locked: ["no", "nao"].contains(&&*folded(&first(&changeable))),
        })
    };
    some_students(
        grade,
        table
            .rows
            .iter()
            .enumerate()
            .map(seat)
            .collect::<Result<_, _>>()?,
    )
}

/// The column of marks and the students of a Canvas gradebook.
pub(super) fn canvas(table: &Table, title: Option<&str>) -> Result<(usize, Vec<Seat>), Flaw> {
    let headings = &table.headings;
    let (name, id, usernames) = (
        only(headings, STUDENT)?,
        only(headings, &["ID"])?,
        headings.columns(USERNAMES),
    );
    let maxima = table
        .rows
        .iter()
        .find(|row| folded(row.cell(name)) == "points possible");
    let maxima = maxima.ok_or_else(|| {
        Flaw(
            None,
            "there is no Points Possible row to scale the marks to".to_owned(),
        )
    })?;
    let column = assignment_column(headings, maxima, title)?;
    // Moodle never groups thousands, but Canvas does.
    let maximum = maxima.cell(column);
    if (maximum.rsplit_once(['.', ','])).is_some_and(|(_, fraction)| fraction.len() == 3) {
        return Err(maxima.flaw(format!(
            "the maximum \"{maximum}\" may have thousands or decimals; write it with two decimals"
        )));
    }
    let given_name = headings.columns(&["FirstName", "First name"]);
    let full_name = |row: &Row| {
        let parts = [name].into_iter().chain(given_name.iter().copied());
        let parts = parts
            .map(|column| row.cell(column))
            .filter(|it| !it.is_empty());
        Vec::from_iter(parts).join(", ")
    };
    let scale = Scale::read(maxima, column, table.delimiter == b';')?;
    let is_student = |row: &Row| {
        row.line != maxima.line && !(row.cell(name).is_empty() && row.cell(id).is_empty())
    };
    let seats = table
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| is_student(row))
        .map(|(index, row)| Seat {
            row: index,
            person: Person {
                id: without_decimals(row.cell(id)).to_owned(),
                name: full_name(row),
                group: String::new(),
                usernames: usernames_in(row, &usernames),
            },
            scale,
            is_locked: row.cell(column).eq_ignore_ascii_case("EX"),
        });
    some_students(column, seats.collect())
}

/// A spreadsheet may have saved the id `52` as `52.0`.
pub fn without_decimals(id: &str) -> &str {
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => id,
    }
}

fn assignment_column(headings: &Row, maxima: &Row, title: Option<&str>) -> Result<usize, Flaw> {
    let has_maximum = |&column: &usize| {
        maxima
            .cell(column)
            .starts_with(|c: char| c.is_ascii_digit())
    };
    let assignments: Vec<usize> = (0..headings.cells.len()).filter(has_maximum).collect();
    let is_meant = |heading: &str, title: &str| {
        let without_id = heading.rsplit_once(" (").map_or(heading, |(bare, _)| bare);
        [heading, without_id].map(folded).contains(&folded(title))
    };
    let meant: Vec<usize> = assignments
        .iter()
        .copied()
        .filter(|&column| title.is_none_or(|title| is_meant(headings.cell(column), title)))
        .collect();
    let titles: Vec<String> = assignments
        .iter()
        .map(|&column| format!("\"{}\"", headings.cell(column)))
        .collect();
    match meant[..] {
        [column] => Ok(column),
        _ if titles.is_empty() => Err(maxima.flaw("no assignment has its points in this row")),
        _ => Err(headings.flaw(format!(
            "choose the assignment with --column: one of {}",
            titles.join(", ")
        ))),
    }
}

fn only(headings: &Row, names: &[&str]) -> Result<usize, Flaw> {
    match headings.columns(names)[..] {
        [column] => Ok(column),
        ref found => Err(headings.flaw(format!(
            "one column must be headed \"{}\", but {} are",
            names.join("\" or \""),
            found.len()
        ))),
    }
}

fn some_students(column: usize, seats: Vec<Seat>) -> Result<(usize, Vec<Seat>), Flaw> {
    if seats.is_empty() {
        Err(Flaw(None, "the gradebook lists no students".to_owned()))
    } else {
        Ok((column, seats))
    }
}

/// An address counts whole, and by its part before the `@`.
pub fn usernames_in(row: &Row, columns: &[usize]) -> Vec<String> {
    let cells = columns.iter().map(|&column| row.cell(column));
    cells
        .flat_map(|cell| [cell, cell.split_once('@').map_or("", |(user, _)| user)])
        .map(folded)
        .collect()
}

impl Scale {
    /// Reads a maximum. Where it shows no decimal mark, `likes_commas` decides.
    fn read(row: &Row, column: usize, likes_commas: bool) -> Result<Self, Flaw> {
        let cell = row.cell(column);
        let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, ""));
        let number = format!(
            "{}.{fraction}",
            whole.replace(['.', ',', ' ', '\u{a0}', '\u{202f}'], "")
        );
        let maximum = number
            .parse()
            .ok()
            .filter(|maximum: &f64| maximum.is_finite() && *maximum > 0.0);
        Ok(Self {
            maximum: maximum.ok_or_else(|| {
                row.flaw(format!("the maximum \"{cell}\" is not a number above zero"))
            })?,
            has_comma: cell
                .chars()
                .rfind(|c| ".,".contains(*c))
                .map_or(likes_commas, |mark| mark == ','),
        })
    }

    /// A share of the maximum, to two decimals. Moodle skips a grade that is rounded up past it.
    pub fn write(self, share: f64) -> String {
        let hundredths = (share * self.maximum * 100.0)
            .round()
            .min((self.maximum * 100.0 + 1e-6).floor());
        let text = format!("{:.2}", hundredths / 100.0 + 0.0);
        if self.has_comma {
            text.replace('.', ",")
        } else {
            text
        }
    }
}
