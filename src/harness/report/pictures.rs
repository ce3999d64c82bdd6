//! Pictures side by side, as text.

use super::Example;
use crate::harness::assignment::Picture;

/// A picture, and the one that its cells are compared with.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub picture: &'a Picture,
    pub against: Option<&'a Picture>,
}

impl Panel<'_> {
    pub fn differs(&self, row: usize, column: usize) -> bool {
        self.against
            .is_some_and(|other| other.cell(row, column) != self.picture.cell(row, column))
    }
}

/// An example's input, then its expected and actual values where they have pictures.
pub fn panels(example: &Example) -> Vec<Panel<'_>> {
    let (expected, actual) = (
        example.expected.picture.as_ref(),
        example.actual.picture.as_ref(),
    );
    let scene = example.scene.iter().map(|picture| Panel {
        picture,
        against: None,
    });
    let pair = [(expected, actual), (actual, expected)];
    scene
        .chain(pair.into_iter().filter_map(|(picture, against)| {
            Some(Panel {
                picture: picture?,
                against,
            })
        }))
        .collect()
}

/// The rows to draw, top first. `None` stands for a run of rows like the ones around it.
pub fn rows_to_draw(panels: &[Panel]) -> Vec<Option<usize>> {
    let height = panels
        .iter()
        .map(|panel| panel.picture.rows.len())
        .max()
        .unwrap_or(0);
    let is_same = |row: usize, other: usize| {
        panels.iter().all(|Panel { picture, .. }| {
            (0..picture.width()).all(|x| picture.cell(row, x) == picture.cell(other, x))
        })
    };
    let is_inside_a_run =
        |row: usize| row > 0 && row + 1 < height && is_same(row, row - 1) && is_same(row, row + 1);
    let is_left_out =
        |row: usize| is_inside_a_run(row) && (is_inside_a_run(row - 1) || is_inside_a_run(row + 1));
    let mut rows: Vec<_> = (0..height)
        .rev()
        .map(|row| (!is_left_out(row)).then_some(row))
        .collect();
    rows.dedup();
    rows
}

/// The panels in a row, with row and column numbers. Cells that differ are in brackets.
pub fn side_by_side(panels: &[Panel]) -> Vec<String> {
    let line = |label: String, part: &dyn Fn(&Panel) -> String| {
        let cell = |panel: &Panel| {
            format!(
                "{:width$}",
                part(panel),
                width =
                    (2 * panel.picture.width() + 1).max(panel.picture.title.chars().count() + 1)
            )
        };
        format!(
            "{label:>2} {}",
            panels.iter().map(cell).collect::<Vec<_>>().join(" ")
        )
        .trim_end()
        .to_owned()
    };
    let mut lines = vec![line(String::new(), &|panel| {
        format!(" {}", panel.picture.title)
    })];
    let pictures = panels.iter().map(|panel| panel.picture);
    let tallest = pictures.max_by_key(|picture| picture.rows.len());
    for row in rows_to_draw(panels) {
        lines.push(match row.zip(tallest) {
            Some((row, tallest)) => line(tallest.row_name(row).to_string(), &|panel| {
                row_text(panel, row)
            }),
            None => " :".to_owned(),
        });
    }
    lines.push(line(String::new(), &|panel| {
        (0..panel.picture.width())
            .map(|x| format!(" {}", panel.picture.column_name(x % 10)))
            .collect()
    }));
    lines
}

fn row_text(panel: &Panel, row: usize) -> String {
    let width = panel.picture.width();
    let differs = |column: Option<usize>| {
        column.is_some_and(|column| column < width && panel.differs(row, column))
    };
    let mut text = String::new();
    for column in 0..=width {
        text.push(
            match (differs(column.checked_sub(1)), differs(Some(column))) {
                (false, true) => '[',
                (true, false) => ']',
                _ => ' ',
            },
        );
        text.extend((column < width).then(|| panel.picture.cell(row, column)));
    }
    text
}
