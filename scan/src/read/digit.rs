//! Reads a cell's large digit. A glance at the whole cell finds it, and closer looks say which it is.

use std::array;
use std::sync::LazyLock;

use image::GrayImage;

use super::network::{Network, sigmoid, softmax};
use super::quad::Point;
use super::tile::{CELL, TILE, Tile};
use crate::reading::{Seen, median, quantile};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("../../weights/digit.bin")));
const PIXELS: u32 = 32;
/// The sides of the closer looks, in the digit's size.
const ZOOMS: [f32; 2] = [1.3, 1.55];

/// The network's outputs for one view.
pub struct Glance {
    /// Scores for an empty cell, and then for each digit.
    digits: [f32; 10],
    written: f32,
    /// Scores for each number of quarter turns to the right that would set the digit upright.
    turns: [f32; 4],
    /// The chance that a variant's line or dot is in the cell.
    pub crossed: f32,
    /// The digit's middle and longer side, in the tile's pixels.
    middle: Point,
    size: f32,
}

impl Glance {
    pub fn at(tile: &Tile) -> Self {
        Self::new(&tile.whole(PIXELS))
    }

    fn new(ink: &GrayImage) -> Self {
        let outputs = NETWORK.run(ink);
        let output = |channel: usize| outputs[[0, 0, channel]];
        let pixels = |channel: usize| output(channel) / 4.0 * CELL as f32;
        Self {
            digits: array::from_fn(output),
            written: output(10),
            turns: array::from_fn(|turn| output(11 + turn)),
            crossed: sigmoid(output(15)),
            middle: [16, 17].map(|channel| TILE as f32 / 2.0 + pixels(channel)),
            size: pixels(18),
        }
    }

    fn emptiness(&self) -> f32 {
        softmax(self.digits)[0]
    }
}

/// How many quarter turns to the right set the board upright.
pub fn turns(glances: &[Glance]) -> usize {
    let votes = |turn: usize| glances.iter().map(|glance| (softmax(glance.turns)[turn] + 0.01).ln()).sum::<f32>();
    // A board with hardly a digit stays as it is.
    let merit = |turn: usize| votes(turn) + if turn == 0 { 8.0 } else { 0.0 };
    (0..4).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(0)
}

/// Each cell, but for its small print.
pub fn read(tiles: &[Tile], glances: &[Glance]) -> Vec<Seen> {
    let (written, printed): (Vec<_>, Vec<_>) =
        glances.iter().filter(|glance| glance.emptiness() < 0.1).partition(|glance| glance.written > 0.0);
    // A lone pencil mark in the middle of a cell differs from a digit only in its size. Handwriting has any size.
    let least_size =
        if written.len() < 4 { 0.7 * quantile(printed.iter().map(|glance| glance.size), 0.6) } else { 0.0 };
    tiles.iter().zip(glances).map(|(tile, glance)| look_closer(tile, glance, least_size)).collect()
}

fn look_closer(tile: &Tile, glance: &Glance, least_size: f32) -> Seen {
    let is_mark = glance.size < least_size && glance.written < 2.0;
    let emptiness = if is_mark { 1.0 } else { glance.emptiness() };
    let zooms = if emptiness < 0.998 { &ZOOMS[..] } else { &[] };
    let closer: Vec<_> =
        zooms.iter().map(|zoom| Glance::new(&tile.view(glance.middle, zoom * glance.size, PIXELS))).collect();
    let mean = |score: &dyn Fn(&Glance) -> f32| {
        (0.5 * score(glance) + closer.iter().map(score).sum::<f32>()) / (0.5 + closer.len() as f32)
    };
    let digits: [f32; 9] = softmax(array::from_fn(|i| mean(&|glance| glance.digits[i + 1])));
    let (ink, weight) = strokes(tile, glance);
    Seen {
        chances: array::from_fn(|digit| if digit == 0 { emptiness } else { (1.0 - emptiness) * digits[digit - 1] }),
        written: sigmoid(mean(&|glance| glance.written)),
        weight,
        ink,
        ground: tile.ground,
        marks: Vec::new(),
        unclear_print: false,
    }
}

/// The colour of a digit's strokes, and their width: twice their area over their outline.
fn strokes(tile: &Tile, glance: &Glance) -> ([u8; 3], f32) {
    let ([left, top], side) = Tile::square(glance.middle, 1.1 * glance.size);
    let places = || (top..top + side - 1).flat_map(|y| (left + side / 10..left + side * 9 / 10).map(move |x| (x, y)));
    let level = |place| f32::from(tile.ink[place][0]);
    let full = quantile(places().map(level), 0.97).max(1.0);
    let core = || places().filter(|&place| level(place) >= full);
    let colour = array::from_fn(|channel| median(core().map(|place| tile.colours[place][channel].into())) as u8);

    let cover = |place| (level(place) / full * 1.25 - 0.125).clamp(0.0, 1.0);
    let edge = |(x, y)| f32::hypot(cover((x + 1, y)) - cover((x, y)), cover((x, y + 1)) - cover((x, y)));
    let (area, outline): (f32, f32) = (places().map(cover).sum(), places().map(edge).sum());
    (colour, (2.0 * area / outline.max(1.0) / CELL as f32).min(1.0))
}
