//! What was seen in a picture, before the rules have their say.

use serde::{Deserialize, Serialize};

/// No classic puzzle has fewer givens.
pub(crate) const LEAST_GIVENS: usize = 17;

/// A board's corners, clockwise from that of r1c1. Each is `[x, y]`, in fractions of the upright picture's width and
/// height. A corner that the picture cuts off lies a little outside 0 to 1.
pub type Corners = [[f32; 2]; 4];

/// A killer's cage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    /// One to nine cells, each from 0 to 80, row by row. No cell is in two cages.
    pub cells: Vec<usize>,
    /// What their digits add up to, from 1 to 45.
    pub sum: u8,
}

/// What the networks saw, for [`settle`](crate::settle). It is checked when it is deserialised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Sight")]
pub struct Reading(pub(crate) Sight);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sight {
    pub cells: Vec<Seen>,
    pub cages: Vec<Cage>,
    pub corners: Corners,
}

/// One cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen {
    /// The chance that it is empty, and then of each digit.
    pub chances: [f32; 10],
    /// The chance that the digit is handwritten.
    pub written: f32,
    /// The width of the digit's strokes, in cells.
    pub weight: f32,
    pub ink: [u8; 3],
    pub ground: [u8; 3],
    pub marks: Vec<u8>,
    /// Whether its marks or its cage's sum may be misread.
    pub unclear_print: bool,
}

impl Seen {
    /// The likeliest digit, or 0.
    pub fn digit(&self) -> u8 {
        (0..10).max_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b))).unwrap_or(0)
    }

    pub fn chance(&self, digit: u8) -> f32 {
        self.chances[usize::from(digit)]
    }

    pub fn confidence(&self) -> f32 {
        self.chance(self.digit())
    }

    pub fn contrast(&self) -> f32 {
        distance(self.ink, self.ground)
    }

    fn is_valid(&self) -> bool {
        self.chances.iter().chain([&self.written, &self.weight]).all(|share| (0.0..=1.0).contains(share))
            && self.marks.iter().all(|mark| (1..=9).contains(mark))
            && self.marks.is_sorted_by(|a, b| a < b)
    }
}

impl TryFrom<Sight> for Reading {
    type Error = &'static str;

    fn try_from(sight: Sight) -> Result<Self, Self::Error> {
        let mut free = [true; 81];
        let mut claim = |&cell: &usize| free.get_mut(cell).is_some_and(std::mem::take);
        let valid = sight.cells.len() == 81
            && sight.cells.iter().all(Seen::is_valid)
            && sight.corners.as_flattened().iter().all(|at| at.is_finite())
            && sight.cages.iter().all(|Cage { cells, sum }| {
                (1..=9).contains(&cells.len()) && (1..=45).contains(sum) && cells.iter().all(&mut claim)
            });
        if valid { Ok(Self(sight)) } else { Err("not a reading of a board") }
    }
}

/// Whether the picture is a screenshot. In a photograph, light and shade change from each cell to the next.
pub(crate) fn is_screen(cells: &[Seen]) -> bool {
    cells.windows(2).filter(|pair| pair[0].ground == pair[1].ground).count() >= 20
}

pub(crate) fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// Whether another cell of this one's row, column or box has its digit.
pub(crate) fn clashes(digits: &[u8; 81], cell: usize) -> bool {
    let houses = |cell: usize| [cell / 9, cell % 9, box_of(cell)];
    let sees = |other: usize| houses(cell).into_iter().zip(houses(other)).any(|(a, b)| a == b);
    digits[cell] != 0 && (0..81).any(|other| other != cell && digits[other] == digits[cell] && sees(other))
}

/// Between two colours.
pub(crate) fn distance<T: Copy + Into<f32>>(a: [T; 3], b: [T; 3]) -> f32 {
    let change: [f32; 3] = std::array::from_fn(|channel| a[channel].into() - b[channel].into());
    (change[0] * change[0] + change[1] * change[1] + change[2] * change[2]).sqrt()
}

/// The value that this share of the values lie below, or 0 if there are none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}
