//! The board's place in a view. Paper curves, so each corner of each box may move by itself.

use std::array;

use image::{GrayImage, Luma, imageops};

use super::lines::View;
use super::quad::Point;

/// What it costs to move a corner by a cell, so that digits do not pull it where lines are missing.
const STIFFNESS: f32 = 90.0;

/// The corners of the boxes, by row and column, in the view's pixels.
#[derive(Clone)]
pub struct Mesh([[Point; 4]; 4]);

impl Mesh {
    /// `place` takes a column and a row, from 0 to 9.
    pub fn new(place: impl Fn(Point) -> Point) -> Self {
        Self(array::from_fn(|row| array::from_fn(|column| place([3.0 * column as f32, 3.0 * row as f32]))))
    }

    pub fn at(&self, place: Point) -> Point {
        let [column, row] = place.map(|at| ((at / 3.0) as usize).min(2));
        let between = |a: Point, b: Point, share: f32| [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
        let [top, bottom] = [row, row + 1]
            .map(|row| between(self.0[row][column], self.0[row][column + 1], place[0] / 3.0 - column as f32));
        between(top, bottom, place[1] / 3.0 - row as f32)
    }

    /// A place on one of an axis's lines, as an index into [`View::lines`].
    pub fn on_line(&self, axis: usize, line: f32, along: f32) -> Point {
        let at = self.at(if axis == 0 { [line, along] } else { [along, line] });
        [at[axis], at[1 - axis]]
    }

    /// About the side of a cell.
    pub fn pitch(&self) -> f32 {
        let (first, last) = (self.0[0][0], self.0[3][3]);
        (last[0] - first[0] + last[1] - first[1]) / 18.0
    }

    /// The shorter side over the longer.
    pub fn squareness(&self) -> f32 {
        let [width, height] = [0, 1].map(|axis| self.0[3][3][axis] - self.0[0][0][axis]);
        width.min(height) / width.max(height)
    }

    /// Moves each corner in turn to where the lines around it fit best, in ever finer steps.
    pub fn bent_to(mut self, ridges: &Ridges) -> Self {
        let (pitch, unbent) = (self.pitch(), self.0);
        for step in [0.06, 0.05, 0.03, 0.01] {
            for (axis, line, along) in (0..32).map(|i| (i / 16, [1, 2, 0, 3][i / 4 % 4], [1, 2, 0, 3][i % 4])) {
                let (row, column) = if axis == 0 { (along, line) } else { (line, along) };
                let start = self.0[row][column][axis];
                let mut best = (f32::MIN, start);
                for steps in [0, 1, -1, 2, -2, 3, -3, 4, -4] {
                    let moved = start + steps as f32 * step * pitch;
                    self.0[row][column][axis] = moved;
                    let strain = (moved - unbent[row][column][axis]).abs() / pitch;
                    let fit = self.fit(ridges, axis, line, along) - STIFFNESS * strain;
                    if fit > best.0 {
                        best = (fit, moved);
                    }
                }
                self.0[row][column][axis] = best.1;
            }
        }
        self
    }

    /// How well the lines that one corner moves lie on ridges, from 0 to 255.
    fn fit(&self, ridges: &Ridges, axis: usize, line: usize, along: usize) -> f32 {
        let lines = (3 * line).saturating_sub(2)..(3 * line + 3).min(10);
        let halves = 6 * along.saturating_sub(1)..6 * (along + 1).min(3);
        let count = lines.len() * halves.len();
        let places = lines.flat_map(|line| halves.clone().map(move |half| (line as f32, (half as f32 + 0.5) / 2.0)));
        places.map(|(line, along)| ridges.at(axis, self.on_line(axis, line, along))).sum::<f32>() / count as f32
    }
}

/// A view's lines, blurred until the two edges of a line are one ridge.
pub struct Ridges([GrayImage; 2]);

impl Ridges {
    pub fn new(view: &View, pitch: f32) -> Self {
        Self(view.lines.each_ref().map(|lines| {
            let level = |along: u32, across: u32| Luma([(255.0 * lines[[across as usize, along as usize]]) as u8]);
            let sharp = GrayImage::from_fn(lines.ncols() as u32, lines.nrows() as u32, level);
            imageops::fast_blur(&sharp, (0.06 * pitch).max(1.5))
        }))
    }

    fn at(&self, axis: usize, [across, along]: Point) -> f32 {
        let level = |across: f32| self.0[axis].get_pixel_checked(along as u32, across as u32).map_or(0, |it| it[0]);
        let share = across - 0.5 - (across - 0.5) as u32 as f32;
        f32::from(level(across - 0.5)) * (1.0 - share) + f32::from(level(across + 0.5)) * share
    }
}
