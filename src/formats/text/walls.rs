//! The regions of a jigsaw that is drawn with lines.

use std::collections::VecDeque;

use super::line::Line;
use super::row::Row;
use crate::formats::ReadError;
use crate::formats::map::Map;
use crate::language::msg;
use crate::model::Regions;

/// The signs of a wall down and of one across. Where every cell has a thin frame, only the thick lines are walls.
const STRENGTHS: [[&str; 2]; 2] = [["┃║‖#", "━═=#"], ["┃║‖#|│!", "━═=#-─_–—"]];

/// The latest lines that were rules, with their numbers.
#[derive(Default)]
pub(super) struct Walls(VecDeque<(usize, Vec<char>)>);

impl Walls {
    pub fn push(&mut self, line: &Line) {
        self.0.push_front((line.number, line.written.chars().take(200).collect()));
        self.0.truncate(24);
    }

    /// `None` unless the walls show something other than the usual boxes.
    pub fn regions(&self, rows: &[Row]) -> Result<Option<Regions>, ReadError> {
        let above = |row: &Row| self.0.iter().find(|(number, _)| number + 1 == row.line.number);
        let rules: Vec<_> = rows.iter().skip(1).map(|row| above(row).map_or(&[][..], |(_, rule)| rule)).collect();
        let ruled = rules.iter().filter(|rule| !rule.is_empty()).count();
        if ruled == 0 || !(4..=9).contains(&rows.len()) || rows.iter().any(|row| row.width() < rows.len()) {
            return Ok(None);
        }
        let drawings = STRENGTHS.map(|signs| Drawing::new(rows, &rules, signs));
        match drawings.iter().find_map(|drawing| Map::of(drawing.patches())) {
            Some(map) => Ok(map.jigsaw()),
            // With few rules, an uneven bar is a slip in a classic frame.
            None if 2 * ruled < rows.len() || drawings.iter().all(Drawing::is_straight) => Ok(None),
            None => Err(rows[0].line.rejected(msg!("walls-unfit", size = rows.len()))),
        }
    }
}

/// For each cell in reading order, whether it has a wall to its left and one above.
struct Drawing {
    size: usize,
    walls: Vec<[bool; 2]>,
}

impl Drawing {
    /// Any further squares of a row are its labels, on the left.
    fn new(rows: &[Row], rules: &[&[char]], [down, across]: [&str; 2]) -> Self {
        let (size, mut walls) = (rows.len(), Vec::new());
        for (index, row) in rows.iter().enumerate() {
            let squares = &row.squares[row.width() - size..];
            for (column, square) in squares.iter().enumerate() {
                let between = || row.line.original(squares[column - 1].range.end..square.range.start);
                let over = || rules[index - 1].get(row.line.column(square.range.start));
                walls.push([
                    column == 0 || between().contains(|sign| down.contains(sign)),
                    index == 0 || over().is_some_and(|&sign| across.contains(sign)),
                ]);
            }
        }
        Self { size, walls }
    }

    /// For each cell, the first one of its patch.
    fn patches(&self) -> Vec<u8> {
        let mut labels: Vec<u8> = (0..self.walls.len() as u8).collect();
        for (cell, walls) in self.walls.iter().enumerate() {
            for (_, step) in walls.iter().zip([1, self.size]).filter(|&(&is_walled, _)| !is_walled) {
                let (one, other) = (labels[cell], labels[cell - step]);
                labels.iter_mut().filter(|label| **label == one.max(other)).for_each(|label| *label = one.min(other));
            }
        }
        labels
    }

    /// Whether each wall down runs through the whole grid, as in any frame of a classic puzzle.
    fn is_straight(&self) -> bool {
        self.walls.iter().enumerate().all(|(cell, [left, _])| *left == self.walls[cell % self.size][0])
    }
}
