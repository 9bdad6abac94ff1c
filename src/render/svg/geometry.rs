//! Where things are on the board. The origin is the top left corner of r1c1.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::grid::{Candidate, Cell, Digit};

pub(super) const CELL: f64 = 66.0;
pub(super) const GRID: f64 = 9.0 * CELL;
/// The room for the numbers of the rows and columns.
pub(super) const MARGIN: f64 = 24.0;
/// The side of the whole board. The page's `play/grid.css` and `learn/learn.css` lay their grids over it by these measures.
pub(super) const SIDE: f64 = MARGIN + GRID + 4.0;
/// The distance between two pencil marks of a cell.
const PITCH: f64 = 20.0;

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

    pub fn of(Candidate { cell, digit }: Candidate) -> Self {
        let index = digit.get() - 1;
        Self::center(cell) + Self::new(f64::from(index % 3) - 1.0, f64::from(index / 3) - 1.0) * PITCH
    }

    /// The candidate whose ninth of a cell this point is in.
    pub fn candidate(self) -> Option<Candidate> {
        let third = |at: f64| (0.0..GRID).contains(&at).then_some((at * 3.0 / CELL) as u8);
        let (across, down) = (third(self.x)?, third(self.y)?);
        Some(Candidate::new(Cell::new(down / 3 + 1, across / 3 + 1)?, Digit::new(down % 3 * 3 + across % 3 + 1)?))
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
