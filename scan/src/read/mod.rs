//! From pixels to a reading: find the board, straighten it, cut the cells, and read each one.

mod cages;
mod digit;
mod jigsaw;
mod lines;
mod mesh;
mod network;
mod perspective;
pub(crate) mod picture;
mod print;
mod quad;
mod regions;
mod search;
mod tile;

use std::array;

use image::{GrayImage, ImageBuffer, RgbImage, imageops};

use self::digit::Glance;
use self::lines::View;
use self::mesh::{Mesh, Ridges};
use self::print::Print;
use self::quad::{Point, Quad, UNIT_SQUARE};
use self::tile::{CELL, MARGIN, Tile};
use crate::reading::{LEAST_GIVENS, Seen, Sight, clashes, is_screen};
use crate::{Corners, Error, MAX_PIXELS, Reading};

/// A smaller picture has no room for 81 digits.
const LEAST_SIDE: u32 = 64;
/// A variant's lines or dots show in at least this many cells.
const LEAST_CROSSED: usize = 3;

/// Reads the board in a picture of four bytes a pixel, row by row, within `corners` if they are given.
///
/// # Errors
///
/// See [`Error`].
pub fn read_pixels(width: u32, height: u32, rgba: &[u8], corners: Option<Corners>) -> Result<Reading, Error> {
    check_size(width, height)?;
    let pixels = ImageBuffer::from_raw(width, height, rgba).filter(|_| rgba.len() == 4 * (width * height) as usize);
    look(&picture::from_rgba(&pixels.ok_or(Error::Damaged)?), corners)
}

pub(crate) fn check_size(width: u32, height: u32) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS { Err(Error::TooLarge { limit: MAX_PIXELS }) } else { Ok(()) }
}

pub(crate) fn look(picture: &RgbImage, corners: Option<Corners>) -> Result<Reading, Error> {
    if picture.width().min(picture.height()) < LEAST_SIDE {
        return Err(Error::NoBoard);
    }
    let (mut board, mut corners) = straighten(picture, corners)?;
    let glance = |board: &RgbImage| -> (Vec<Glance>, Vec<Tile>) {
        let tiles = tile::cut(board);
        (tiles.iter().map(Glance::at).collect(), tiles)
    };
    let (mut glances, mut tiles) = glance(&board);
    if let turns @ 1.. = digit::turns(&glances) {
        board = (0..turns).fold(board, |board, _| imageops::rotate90(&board));
        corners.rotate_right(turns);
        (glances, tiles) = glance(&board);
    }

    let mut cells = digit::read(&tiles, &glances);
    let mut prints: Vec<Print> = tiles.iter().map(Print::of).collect();
    if glances.iter().filter(|glance| glance.crossed > 0.95).count() >= LEAST_CROSSED || jigsaw::is_jigsaw(&tiles) {
        return Err(Error::OtherRules);
    }
    let cages = cages::read(&mut prints, &mut cells)?;
    note_marks(&mut cells, &prints);
    if cages.is_empty() && !is_puzzle(&cells) {
        return Err(Error::NoBoard);
    }
    Reading::try_from(Sight { cells, cages, corners }).map_err(|_| Error::NoBoard)
}

fn note_marks(cells: &mut [Seen], prints: &[Print]) {
    // Among other marks, the one in the middle is a mark too, though the first network may be unsure of it.
    for (cell, _) in cells
        .iter_mut()
        .zip(prints)
        .filter(|(cell, print)| cell.chance(0) > 0.02 && cell.written < 0.5 && print.marks().len() > 1)
    {
        cell.chances = array::from_fn(|digit| f32::from(digit == 0));
    }
    let empty: Vec<usize> = (0..81).filter(|&cell| cells[cell].digit() == 0).collect();
    // In a photograph, a few lone marks are specks on the paper.
    if is_screen(cells) || empty.iter().filter(|&&cell| prints[cell].marks().len() > 1).count() >= 3 {
        for cell in empty {
            cells[cell].marks = prints[cell].marks();
            cells[cell].unclear_print |= prints[cell].is_unclear();
        }
    }
}

/// A crossword, a calendar and a table are grids too.
fn is_puzzle(cells: &[Seen]) -> bool {
    let digits = array::from_fn(|cell| cells[cell].digit());
    let filled = cells.iter().filter(|cell| cell.digit() != 0 && cell.confidence() > 0.7).count();
    let marked = cells.iter().filter(|cell| cell.marks.len() > 1).count();
    let clashing = (0..81).filter(|&cell| clashes(&digits, cell)).count();
    filled + marked / 2 >= LEAST_GIVENS && 2 * clashing <= filled
}

/// The board with square cells and a margin, and its corners.
fn straighten(picture: &RgbImage, corners: Option<Corners>) -> Result<(RgbImage, Corners), Error> {
    let grey = picture::for_search(picture);
    let (view, mesh) = match corners {
        Some(corners) => within(&grey, corners).ok_or(Error::BadCorners)?,
        None => {
            let view = perspective::square_on(&grey).ok_or(Error::NoBoard)?;
            let mesh = search::find(&view).ok_or(Error::NoBoard)?;
            (view, mesh)
        }
    };
    let source = |place: Point| {
        let [x, y] = view.source(mesh.at(place));
        [x / grey.width() as f32, y / grey.height() as f32]
    };
    let corners = UNIT_SQUARE.map(|corner| source(corner.map(|at| 9.0 * at)));
    let [[left, top], _, [right, bottom], _] = corners;
    let diagonal = f32::hypot((right - left) * picture.width() as f32, (bottom - top) * picture.height() as f32);
    let step = diagonal / f32::sqrt(2.0) / (9 * CELL) as f32;
    let in_cells = |pixel: Point| pixel.map(|at| (at - MARGIN as f32) / CELL as f32);
    Ok((picture::warp(picture, 9 * CELL + 2 * MARGIN, step, |pixel| source(in_cells(pixel))), corners))
}

/// The board near corners that a person has placed.
fn within(grey: &GrayImage, corners: Corners) -> Option<(View, Mesh)> {
    let is_near = corners.as_flattened().iter().all(|at| (-0.5..=1.5).contains(at));
    let quad =
        Quad::new(corners.map(|[x, y]| [x * grey.width() as f32, y * grey.height() as f32])).filter(|_| is_near)?;
    // With a cell to spare on each side.
    let around = Quad::new(UNIT_SQUARE.map(|corner| quad.at(corner.map(|at| (11.0 * at - 1.0) / 9.0))))?;
    let view = View::new(grey, around, [11 * CELL as usize; 2]);
    let mesh = Mesh::new(|place| place.map(|at| (at + 1.0) * CELL as f32)).bent_to(&Ridges::new(&view, CELL as f32));
    Some((view, mesh))
}
