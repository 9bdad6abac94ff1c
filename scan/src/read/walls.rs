//! Notices a jigsaw: its bold walls leave the boxes, so that a line is bold in one place and thin in another.

use std::array;

use image::RgbImage;

use super::tile::{CELL, MARGIN, distance};
use crate::reading::{median, quantile};

/// How far a wall reaches to each side of its line, in pixels.
const REACH: u32 = 7;
/// A jigsaw has at least this many bold sides within boxes, and as many thin ones between them.
const LEAST_STRAYS: usize = 4;

pub fn are_irregular(board: &RgbImage) -> bool {
    let sides = (0..2).flat_map(|axis| (1..9).flat_map(move |line| (0..9).map(move |cell| (axis, line, cell))));
    let sides: Vec<(bool, f32)> =
        sides.map(|(axis, line, cell)| (line % 3 == 0, boldness(board, axis, line, cell))).collect();
    // A quarter of the sides are walls, and more in a jigsaw.
    let [thin, bold] = [0.3, 0.87].map(|share| quantile(sides.iter().map(|side| side.1), share));
    let strays = |between_boxes: bool, is_stray: &dyn Fn(f32) -> bool| {
        sides.iter().filter(|side| side.0 == between_boxes && is_stray((side.1 - thin) / (bold - thin))).count()
    };
    if std::env::var("DBG").is_ok() {
        eprintln!(
            "jig {:.1} {} {}",
            bold / thin,
            strays(false, &|share| share > 0.7),
            strays(true, &|share| share < 0.25)
        );
    }
    bold > 1.8 * thin
        && strays(false, &|share| share > 0.7) >= LEAST_STRAYS
        && strays(true, &|share| share < 0.25) >= LEAST_STRAYS
}

/// The ink across one side of a cell: what differs from the ground on both hands.
fn boldness(board: &RgbImage, axis: usize, line: u32, cell: u32) -> f32 {
    median((8..CELL - 8).step_by(4).map(|along| {
        let colours: [[u8; 3]; 2 * REACH as usize] = array::from_fn(|i| {
            let (across, along) = (MARGIN + line * CELL - REACH + i as u32, MARGIN + cell * CELL + along);
            board[if axis == 0 { (across, along) } else { (along, across) }].0
        });
        let [before, .., after] = colours;
        colours.into_iter().map(|colour| distance(colour, before).min(distance(colour, after))).sum()
    }))
}
