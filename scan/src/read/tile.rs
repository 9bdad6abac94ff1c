//! Cuts the straightened board into cells. Ink is whatever differs from a cell's own ground, so that dark themes,
//! highlights and shadows all look alike to the networks. `training/cells.py` does the same.

use std::array;

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma, RgbImage};

use super::quad::Point;
use crate::reading::{distance, median, quantile};

/// The side of a cell in the straightened board.
pub const CELL: u32 = 56;
/// How much is kept around a cell, and so around the board.
pub const MARGIN: u32 = 12;
pub const TILE: u32 = CELL + 2 * MARGIN;
/// The side of the part that shows a cell with its lines.
pub const WHOLE: u32 = 64;
/// The part of a tile that is clear of lines.
const INNER: std::ops::Range<u32> = MARGIN + 6..TILE - MARGIN - 6;

pub struct Tile {
    pub colours: RgbImage,
    pub ground: [u8; 3],
    pub ink: GrayImage,
}

/// The 81 tiles, row by row.
pub fn cut(board: &RgbImage) -> Vec<Tile> {
    let crop = |cell: u32| imageops::crop_imm(board, cell % 9 * CELL, cell / 9 * CELL, TILE, TILE).to_image();
    let parts: Vec<_> = (0..81).map(crop).map(|colours| (ground(&colours), colours)).collect();
    let peak =
        |(ground, colours): &([u8; 3], RgbImage)| quantile(inner(colours, 1).map(|it| distance(it, *ground)), 0.995);
    let peaks: Vec<f32> = parts.iter().map(peak).collect();
    // An empty cell is measured against the board's digits, or its noise would look like one.
    let least = (quantile(peaks.iter().copied(), 0.86) / 2.0).max(12.0);
    let tile = |((ground, colours), peak): (([u8; 3], RgbImage), f32)| {
        let level = |x, y| Luma([(distance(colours[(x, y)].0, ground) * 200.0 / peak.max(least)) as u8]);
        Tile { ink: GrayImage::from_fn(TILE, TILE, level), colours, ground }
    };
    parts.into_iter().zip(peaks).map(tile).collect()
}

impl Tile {
    /// The corner and the side of the square nearest to this one that lies within a tile.
    pub fn square(middle: Point, side: f32) -> ([u32; 2], u32) {
        let side = (side.round() as u32).clamp(16, TILE);
        (middle.map(|at| ((at - side as f32 / 2.0).round() as u32).min(TILE - side)), side)
    }

    /// The ink in a square, at `pixels` a side.
    pub fn view(&self, middle: Point, side: f32, pixels: u32) -> GrayImage {
        let ([left, top], side) = Self::square(middle, side);
        let part = imageops::crop_imm(&self.ink, left, top, side, side).to_image();
        imageops::resize(&part, pixels, pixels, FilterType::Triangle)
    }

    /// The cell with its lines.
    pub fn whole(&self, pixels: u32) -> GrayImage {
        self.view([TILE as f32 / 2.0; 2], WHOLE as f32, pixels)
    }
}

fn inner(colours: &RgbImage, step: usize) -> impl Iterator<Item = [u8; 3]> {
    INNER.step_by(step).flat_map(move |y| INNER.step_by(step).map(move |x| colours[(x, y)].0))
}

fn ground(colours: &RgbImage) -> [u8; 3] {
    array::from_fn(|channel| median(inner(colours, 3).map(|colour| colour[channel].into())) as u8)
}
