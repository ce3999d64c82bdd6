//! The size of a puzzle, and sets of its tiles as bits.

use super::Error;

/// A set of tiles fits in a `u32`.
pub const MOST_TILES: usize = u32::BITS as usize;

/// A size that PUZ-1 allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    columns: usize,
}

impl Grid {
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows < 2 || columns < 1 || rows.saturating_mul(columns) > MOST_TILES {
            return Err(Error::BadSize { rows, columns });
        }
        Ok(Self { rows, columns })
    }

    /// The puzzle that `individual` arranges, if it is an individual (PUZ-2).
    pub fn of(individual: &[u32], columns: usize) -> Result<Self, Error> {
        let grid = Self::new(individual.len(), columns)?;
        let mut used = 0;
        for &row in individual {
            grid.check_tiles(row)?;
            check_row(row, columns)?;
            if let Some(tile) = tiles_in(row & used).next() {
                return Err(Error::RepeatedTile(tile));
            }
            used |= row;
        }
        Ok(grid)
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn columns(self) -> usize {
        self.columns
    }

    pub fn tiles(self) -> usize {
        self.rows * self.columns
    }

    /// Every tile that is not in `set`.
    pub fn all_but(self, set: u32) -> u32 {
        row_of(0..self.tiles()) & !set
    }

    pub(super) fn check_tiles(self, set: u32) -> Result<(), Error> {
        let stray = tiles_in(set).find(|&tile| tile >= self.tiles());
        stray.map_or(Ok(()), |tile| Err(Error::NoSuchTile(tile)))
    }
}

pub(super) fn check_row(row: u32, columns: usize) -> Result<(), Error> {
    if count(row) != columns {
        return Err(Error::NotARow { row, columns });
    }
    Ok(())
}

pub(super) fn count(set: u32) -> usize {
    set.count_ones() as usize
}

/// The tiles of a set, in ascending order.
pub fn tiles_in(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

/// The set of these tiles.
pub fn row_of(tiles: impl IntoIterator<Item = usize>) -> u32 {
    tiles.into_iter().fold(0, |set, tile| set | 1 << tile)
}
