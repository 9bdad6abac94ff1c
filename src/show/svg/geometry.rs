//! Where things are on the board. The origin is the top left corner of r1c1.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::model::{Candidate, Cell, Clue, Description, Digit};

pub(super) const CELL: f64 = 66.0;
/// The room for the numbers of the rows and columns.
pub(super) const MARGIN: f64 = 24.0;
/// The room for clues outside the grid.
const OUTSIDE: f64 = 40.0;
/// The room for the outer line.
const EDGE: f64 = 4.0;

/// The measures of a whole board. The page lays its own grid over it by them.
#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Frame {
    /// From the top left corner to that of r1c1.
    pub margin: f64,
    pub grid: f64,
    pub side: f64,
    /// Whether the pencil marks leave room for a cage's sum above them.
    pub has_sums: bool,
    /// How many pencil marks stand side by side in a cell.
    pub across: u8,
}

impl Frame {
    pub fn new(rules: &Description, has_labels: bool) -> Self {
        let outside = if rules.clues.iter().any(|clue| clue.in_margin().is_some()) { OUTSIDE } else { 0.0 };
        let (margin, grid) = (outside + if has_labels { MARGIN } else { EDGE }, rules.size as f64 * CELL);
        let has_sums =
            rules.clues.iter().any(|clue| matches!(clue, Clue::Cage(_, Some(_)) | Clue::Sum(..) | Clue::EqualSums(_)));
        Self {
            margin,
            grid,
            side: margin + grid + outside + EDGE,
            has_sums,
            across: if rules.size > 9 { 4 } else { 3 },
        }
    }

    /// The distances between two pencil marks of a cell, and how far the middle one is below the cell's middle.
    fn spacing(self) -> (Point, f64) {
        if self.has_sums { (Point::new(18.0, 15.5), 5.0) } else { (Point::new(20.0, 20.0) * self.scale(), 0.0) }
    }

    /// The size of a pencil mark and its sign, against those of a 9x9.
    pub(super) fn scale(self) -> f64 {
        3.0 / f64::from(self.across)
    }

    pub(super) fn point(self, Candidate { cell, digit }: Candidate) -> Point {
        let ((pitch, drop), index) = (self.spacing(), digit.get() - 1);
        let [x, y] =
            [index % self.across, index / self.across].map(|place| f64::from(place) - f64::from(self.across - 1) / 2.0);
        Point::center(cell) + Point::new(x * pitch.x, y * pitch.y + drop)
    }

    /// The candidate whose part of a cell this point is in.
    pub(super) fn candidate(self, point: Point) -> Option<Candidate> {
        let count = self.across;
        let part = |at: f64| (0.0..self.grid).contains(&at).then_some((at * f64::from(count) / CELL) as u8);
        let (x, y) = (part(point.x)?, part(point.y)?);
        Some(Candidate::new(Cell::new(y / count + 1, x / count + 1)?, Digit::new(y % count * count + x % count + 1)?))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn corner(cell: Cell) -> Self {
        Self::new(f64::from(cell.col() - 1), f64::from(cell.row() - 1)) * CELL
    }

    pub fn center(cell: Cell) -> Self {
        Self::corner(cell) + Self::new(CELL, CELL) * 0.5
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// Turned by a right angle.
    pub fn normal(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Whole units are fine enough, and keep the files small.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x.round() as i32, self.y.round() as i32)
    }
}
