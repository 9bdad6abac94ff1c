//! Notices houses that are not boxes: regions of nine cells that bold walls or colours mark out.

use std::array;

use super::regions::regions;
use super::tile::{CELL, MARGIN, TILE, Tile};
use crate::reading::{box_of, distance, median, quantile};

/// How far a wall reaches to each side of its line, in pixels.
const REACH: u32 = 7;
/// Highlights and shaded givens may form a region of nine by chance, but not this many.
const LEAST_REGIONS: usize = 3;

pub fn is_jigsaw(tiles: &[Tile]) -> bool {
    let walls: Vec<[f32; 2]> = tiles.iter().map(|tile| [0, 1].map(|axis| boldness(tile, axis))).collect();
    let by_walls = |share: f32| {
        let thin = quantile(walls.as_flattened().iter().copied(), share);
        are_irregular(&regions(|cell, side, next| walls[cell.max(next)][side % 2] <= thin))
    };
    let by_colours = regions(|cell, _, next| distance(tiles[cell].ground, tiles[next].ground) < 10.0);
    // Between a third and a half of the sides are walls.
    (16..29).any(|fortieths| by_walls(fortieths as f32 / 40.0)) || are_irregular(&by_colours)
}

fn are_irregular(regions: &[Vec<usize>]) -> bool {
    let is_odd = |region: &&Vec<usize>| {
        let spans = |house: fn(usize) -> usize| region.iter().any(|&cell| house(cell) != house(region[0]));
        region.len() == 9 && spans(box_of) && spans(|cell| cell / 9) && spans(|cell| cell % 9)
    };
    regions.iter().filter(is_odd).count() >= LEAST_REGIONS && regions.len() <= 14
}

/// The ink across a cell's top or left side: what differs from the ground on both hands.
fn boldness(tile: &Tile, axis: usize) -> f32 {
    let ink = median((MARGIN + CELL / 7..TILE - MARGIN - CELL / 7).step_by(4).map(|along| {
        let colours: [[u8; 3]; 2 * REACH as usize] = array::from_fn(|i| {
            let across = MARGIN - REACH + i as u32;
            tile.colours[if axis == 0 { (along, across) } else { (across, along) }].0
        });
        let [before, .., after] = colours;
        colours.into_iter().map(|colour| distance(colour, before).min(distance(colour, after))).sum()
    }));
    // A shadow dims paper and ink alike.
    ink / distance(tile.ground, [0; 3]).max(150.0)
}
