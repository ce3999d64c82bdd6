//! A picture cut into tiles.
//!
//! **PUZ-1** A puzzle has `F >= 2` rows and `C >= 1` columns, and at most 32 tiles, which are
//! numbered from 0 in reading order. A picture of `W` by `H` pixels must have `W >= 2C` and
//! `H >= 2F`. The tile in row `i` and column `j` has the colour of one pixel: the one at
//! `x = 1 + floor(j*W/C)` and `y = 1 + floor(i*H/F)`.

use std::ops::Range;

use anyhow::{Result, ensure};
use image::RgbImage;

use crate::companions::puzzle::{Colour, Grid};

pub struct Tiles {
    picture: RgbImage,
    /// The columns and rows of pixels of each tile.
    areas: Vec<(Range<u32>, Range<u32>)>,
}

impl Tiles {
    pub fn new(picture: RgbImage, grid: Grid) -> Result<Self> {
        let (width, height) = picture.dimensions();
        let (rows, columns) = (grid.rows() as u32, grid.columns() as u32);
        ensure!(
            width >= 2 * columns && height >= 2 * rows,
            "the picture is {width} pixels wide and {height} high, \
             and these tiles need at least {} and {}",
            2 * columns,
            2 * rows
        );
        let share = |n: u32, pixels: u32, parts: u32| n * pixels / parts..(n + 1) * pixels / parts;
        let area = |k| {
            (
                share(k % columns, width, columns),
                share(k / columns, height, rows),
            )
        };
        let areas = (0..rows * columns).map(area).collect();
        Ok(Self { picture, areas })
    }

    pub fn colours(&self) -> Vec<Colour> {
        let areas = self.areas.iter();
        areas
            .map(|(xs, ys)| self.picture[(xs.start + 1, ys.start + 1)].0)
            .collect()
    }

    /// The picture with its tiles in this order. Tiles may differ in size by a pixel, so one that
    /// moves may lose its last line of pixels, or repeat it.
    pub fn arranged(&self, order: &[usize]) -> RgbImage {
        let stretched = |from: &Range<u32>| from.clone().chain(std::iter::repeat(from.end - 1));
        let mut arranged = RgbImage::new(self.picture.width(), self.picture.height());
        for ((xs, ys), &tile) in self.areas.iter().zip(order) {
            let (from_xs, from_ys) = &self.areas[tile];
            for (y, from_y) in ys.clone().zip(stretched(from_ys)) {
                for (x, from_x) in xs.clone().zip(stretched(from_xs)) {
                    arranged[(x, y)] = self.picture[(from_x, from_y)];
                }
            }
        }
        arranged
    }
}
