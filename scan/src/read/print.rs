//! Reads a cell's small print: pencil marks, a cage's sum, and the cage's walls.

use std::array;
use std::sync::LazyLock;

use image::GrayImage;
use ndarray::s;

use super::network::{Network, softmax};
use super::quad::Point;
use super::tile::{CELL, Tile, WHOLE};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("../../weights/print.bin")));
/// The network answers at every fourth pixel.
const STRIDE: usize = 4;
/// A small digit is taken to be there from this chance.
const LIKELY: f32 = 0.5;

/// Fainter ink is the paper's grain, or shows through from its back.
const FAINTEST: u8 = 70;

pub struct Print {
    /// The surest first.
    figures: Vec<Figure>,
    /// Scores for a cage's wall at the top, right, bottom and left. Above 0 it is likely.
    pub walls: [f32; 4],
}

/// A small digit.
#[derive(Clone, Copy, Debug)]
struct Figure {
    digit: u8,
    chance: f32,
    /// In cells, from the cell's top left corner.
    place: Point,
}

impl Figure {
    /// Whether the two are answers for one digit. In a tight row, two sure digits may be as near.
    fn overlaps(&self, surer: &Self) -> bool {
        let is_beside = (0..2).all(|axis| (self.place[axis] - surer.place[axis]).abs() < 0.1);
        is_beside && (self.digit == surer.digit || self.chance < 0.8)
    }
}

impl Print {
    pub fn of(tile: &Tile) -> Self {
        let ink = tile.whole(WHOLE);
        let outputs = NETWORK.run(&ink);
        let side = outputs.dim().0;
        let mut answers = Vec::new();
        for (y, x) in (0..side * side).map(|at| (at / side, at % side)).filter(|&(y, x)| is_inked(&ink, x, y)) {
            // The digits 0 to 9, and then none.
            let chances: [f32; 11] = softmax(array::from_fn(|class| outputs[[y, x, class]]));
            let place = [x, y].map(|at| ((at * STRIDE) as f32 + 0.5 - (WHOLE - CELL) as f32 / 2.0) / CELL as f32);
            let possible = (0..10).zip(chances).filter(|&(_, chance)| chance > 0.25);
            answers.extend(possible.map(|(digit, chance)| Figure { digit, chance, place }));
        }
        answers.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let mut figures: Vec<Figure> = Vec::new();
        for answer in answers {
            if !figures.iter().any(|surer| answer.overlaps(surer)) {
                figures.push(answer);
            }
        }
        let bands = [s![2..4, 4..13, 11], s![4..13, 13..15, 12], s![13..15, 4..13, 13], s![4..13, 2..4, 14]];
        Self { figures, walls: bands.map(|band| outputs.slice(band).mean().unwrap_or(0.0)) }
    }

    /// Takes away the number in the top left corner, and gives it with its chance.
    pub fn take_sum(&mut self) -> Option<(u8, f32)> {
        let leftmost = |a: &&Figure, b: &&Figure| a.place[0].total_cmp(&b.place[0]);
        let in_corner = |it: &&Figure| it.place[0] < 0.3 && it.place[1] < 0.32;
        let first = *self.figures.iter().filter(in_corner).min_by(leftmost)?;
        let follows = |it: &Figure| {
            (0.05..0.26).contains(&(it.place[0] - first.place[0])) && (it.place[1] - first.place[1]).abs() < 0.1
        };
        let second = self.figures.iter().copied().find(follows);
        self.figures.retain(|it| it.place != first.place && !follows(it));
        Some(second.map_or((first.digit, first.chance), |it| (10 * first.digit + it.digit, first.chance * it.chance)))
    }

    pub fn marks(&self) -> Vec<u8> {
        (1..=9).filter(|&digit| self.figures.iter().any(|it| it.digit == digit && it.chance >= LIKELY)).collect()
    }

    pub fn is_unclear(&self) -> bool {
        self.figures.iter().any(|it| (0.4..0.6).contains(&it.chance))
    }
}

/// Whether there is ink near one of the network's answers.
fn is_inked(ink: &GrayImage, x: usize, y: usize) -> bool {
    let near = |at: usize| (at * STRIDE).saturating_sub(STRIDE) as u32..(((at + 1) * STRIDE) as u32).min(WHOLE);
    near(y).any(|y| near(x).any(|x| ink[(x, y)][0] >= FAINTEST))
}
