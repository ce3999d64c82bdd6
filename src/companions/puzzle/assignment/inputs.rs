//! What the checks draw: one kind of input, of which each check writes the part that it needs.

use super::drawing::picture;
use crate::companions::Seed;
use crate::companions::puzzle::{Colour, Grid, row_of, tiles_in};
use crate::companions::seed::{any_seed, smaller_seeds};
use crate::harness::assignment::choices::{between, one_of};
use crate::harness::assignment::{Input, Picture};
use crate::random::Random;

/// A puzzle, and all that a function may be given about it.
#[derive(Clone)]
pub struct Sample {
    pub grid: Grid,
    pub a: Vec<u32>,
    pub b: Vec<u32>,
    /// Any set of at most a row's tiles.
    pub partial: u32,
    /// Any set that leaves enough tiles for a row.
    pub used: u32,
    pub colours: Vec<Colour>,
    pub generations: usize,
    pub seed: Seed,
    /// Draws the part that the check is about.
    pub scene: Scene,
}

pub type Scene = fn(&Sample) -> Vec<(&'static str, Vec<u32>)>;

impl Sample {
    pub fn new(random: &mut Random, grid: Grid, scene: Scene) -> Self {
        let [a, b, other] = [(); 3].map(|()| arrangement(random, grid));
        let kept = between(random, 0..=grid.columns());
        let used = other.iter().take(random.below(grid.rows()));
        Self {
            grid,
            partial: row_of(shuffled(random, grid).into_iter().take(kept)),
            used: used.fold(0, |used, row| used | row),
            a,
            b,
            colours: palette(random, grid),
            generations: between(random, 1..=12),
            seed: any_seed(random),
            scene,
        }
    }

    /// The same on a smaller grid: tiles that it lacks are dropped, and the rest keep their order.
    fn cut_to(&self, rows: usize, columns: usize) -> Option<Self> {
        let grid = Grid::new(rows, columns).ok()?;
        let is_kept = |tile: &usize| *tile < grid.tiles();
        let cut = |individual: &[u32]| {
            let tiles = individual.iter().flat_map(|&row| tiles_in(row));
            in_rows(&Vec::from_iter(tiles.filter(is_kept)), grid)
        };
        let fewer = |set, most| row_of(tiles_in(set).filter(is_kept).take(most));
        Some(Self {
            grid,
            a: cut(&self.a),
            b: cut(&self.b),
            partial: fewer(self.partial, columns),
            used: fewer(self.used, grid.tiles() - columns),
            colours: self.colours[..grid.tiles()].to_vec(),
            ..*self
        })
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }
}

impl Input for Sample {
    fn smaller(&self) -> Vec<Self> {
        let (rows, columns) = (self.grid.rows(), self.grid.columns());
        let sizes = (2..=rows).flat_map(|rows| (1..=columns).map(move |columns| (rows, columns)));
        let sizes = sizes.filter(|&size| size != (rows, columns));
        let mut smaller: Vec<_> = sizes.filter_map(|(f, c)| self.cut_to(f, c)).collect();
        smaller.extend((1..self.generations).map(|count| self.with(|it| it.generations = count)));
        smaller.extend(smaller_seeds(self.seed).map(|seed| self.with(|it| it.seed = seed)));
        smaller.extend(tiles_in(self.partial).map(|k| self.with(|it| it.partial ^= 1 << k)));
        smaller.extend(tiles_in(self.used).map(|k| self.with(|it| it.used ^= 1 << k)));
        let coloured = (0..self.grid.tiles()).filter(|&k| self.colours[k] != [0; 3]);
        smaller.extend(coloured.map(|k| self.with(|it| it.colours[k] = [0; 3])));
        smaller
    }

    fn scene(&self) -> Vec<Picture> {
        let draw = |(title, sets): (_, Vec<_>)| picture(title, &sets, self.grid.tiles());
        (self.scene)(self).into_iter().map(draw).collect()
    }
}

/// Every grid of at most so many tiles, the fewest tiles first.
pub fn grids(most_tiles: usize) -> Vec<Grid> {
    let sizes = (1..=most_tiles).flat_map(|tiles| (1..=tiles).map(move |rows| (tiles, rows)));
    sizes
        .filter(|&(tiles, rows)| tiles.is_multiple_of(rows))
        .flat_map(|(tiles, rows)| Grid::new(rows, tiles / rows))
        .collect()
}

fn shuffled(random: &mut Random, grid: Grid) -> Vec<usize> {
    let mut tiles = Vec::new();
    for tile in 0..grid.tiles() {
        tiles.insert(random.below(tile + 1), tile);
    }
    tiles
}

fn arrangement(random: &mut Random, grid: Grid) -> Vec<u32> {
    in_rows(&shuffled(random, grid), grid)
}

pub fn in_rows(tiles: &[usize], grid: Grid) -> Vec<u32> {
    let rows = tiles.chunks(grid.columns());
    rows.map(|row| row_of(row.iter().copied())).collect()
}

/// Often of few shades: dark ones make a row's sum negative, and like ones make fitnesses tie.
fn palette(random: &mut Random, grid: Grid) -> Vec<Colour> {
    let shades = one_of(random, &[2, 8, 256, 256]);
    let colour = |_| [(); 3].map(|()| random.below(shades) as u8);
    (0..grid.tiles()).map(colour).collect()
}
