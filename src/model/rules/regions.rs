//! The usual boxes, and a jigsaw's regions.

use std::fmt;
use std::str::FromStr;

use super::error::{RulesError, check_size};
use crate::language::msg;
use crate::model::{Cell, Cells, Digit, board, serde_as_text};

/// The height and the width of the usual boxes. A board of a prime size has none.
pub(crate) fn box_shape(size: usize) -> Option<[usize; 2]> {
    (2..=size.isqrt()).rfind(|height| size.is_multiple_of(*height)).map(|height| [height, size / height])
}

pub(crate) fn usual_boxes(size: usize) -> Option<Vec<Cells>> {
    box_shape(size).map(boxes_of)
}

/// The boxes of this height and width, in reading order.
pub(crate) fn boxes_of([height, width]: [usize; 2]) -> Vec<Cells> {
    let mut boxes = vec![Cells::EMPTY; height * width];
    for cell in board(height * width).iter() {
        boxes[usize::from(cell.row() - 1) / height * height + usize::from(cell.col() - 1) / width].insert(cell);
    }
    boxes
}

/// A jigsaw's regions, in the order of their labels.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Regions(pub Vec<Cells>);

/// The same walls are the same rule, however they are numbered.
impl PartialEq for Regions {
    fn eq(&self, other: &Self) -> bool {
        self.in_reading_order().0 == other.in_reading_order().0
    }
}

impl Regions {
    /// From patches that cover a board.
    pub fn new(regions: Vec<Cells>, size: usize) -> Result<Self, RulesError> {
        match regions.iter().find_map(|region| region.first().filter(|_| region.len() != size).zip(Some(region.len())))
        {
            Some((first, count)) => Err(RulesError(msg!("region-size", first, count, size))),
            None => Ok(Self(regions)),
        }
    }

    /// In the order of their first cells.
    pub fn in_reading_order(&self) -> Self {
        let mut regions = self.0.clone();
        regions.sort_by_key(|region| region.first());
        Self(regions)
    }

    /// Regions that add nothing to the rows.
    pub fn rows(size: usize) -> Self {
        Self(boxes_of([1, size]))
    }

    /// From a label for each cell of a square board, in reading order.
    pub fn from_labels(labels: &[char]) -> Result<Self, RulesError> {
        let size = labels.len().isqrt();
        if size * size != labels.len() || check_size(size).is_err() {
            return Err(RulesError(msg!("map-size", count = labels.len())));
        }
        Self::new(Self::patches(labels), size)
    }

    /// The cells of each label, however many they are.
    pub fn patches(labels: &[char]) -> Vec<Cells> {
        let (size, mut patches) = (labels.len().isqrt(), Vec::new());
        let (mut left, label) = (board(size), |cell: Cell| labels[cell.place(size)]);
        while let Some(first) = left.first() {
            patches.push(left.filter(|cell| label(cell) == label(first)));
            left -= patches[patches.len() - 1];
        }
        patches.sort_by_key(|patch| patch.first().map(label));
        patches
    }
}

/// Any symbols will do, and spaces and line breaks between them are passed over.
impl FromStr for Regions {
    type Err = RulesError;

    fn from_str(map: &str) -> Result<Self, RulesError> {
        Self::from_labels(&map.chars().filter(|symbol| !symbol.is_whitespace()).collect::<Vec<_>>())
    }
}

/// Each cell's region, from 1.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |cell| self.0.iter().position(|region| region.contains(cell)).unwrap_or_default();
        board(self.0.len()).iter().try_for_each(|cell| Digit::from_index(number(cell)).fmt(f))
    }
}

serde_as_text!(Regions);
