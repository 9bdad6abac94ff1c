//! The symmetries of the pattern of givens.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Cells, Grid, NotationError};
use serde::{Serialize, Serializer};

/// A symmetry of the pattern of givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None is asked for.
    None,
    /// A half turn, as most newspapers have.
    Rotational,
    /// A quarter turn.
    QuarterTurn,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// About the diagonal from r1c1 to r9c9.
    Diagonal,
    /// About the diagonal from r1c9 to r9c1.
    AntiDiagonal,
}

const NAMES: [(Symmetry, &str); 7] = [
    (Symmetry::None, "none"),
    (Symmetry::Rotational, "rotational"),
    (Symmetry::QuarterTurn, "quarter-turn"),
    (Symmetry::Mirror, "mirror"),
    (Symmetry::Flip, "flip"),
    (Symmetry::Diagonal, "diagonal"),
    (Symmetry::AntiDiagonal, "anti-diagonal"),
];

impl Symmetry {
    #[cfg(test)]
    pub(crate) fn all() -> [Self; 7] {
        NAMES.map(|(symmetry, _)| symmetry)
    }

    /// Those that a grid's filled cells have.
    pub(crate) fn all_of(grid: &Grid) -> Vec<Self> {
        let filled = grid.filled();
        let holds = |symmetry: &Self| filled.iter().all(|cell| filled.contains(symmetry.image(cell, grid.size())));
        NAMES[1..].iter().map(|&(symmetry, _)| symmetry).filter(holds).collect()
    }

    fn image(self, cell: Cell, size: usize) -> Cell {
        let (row, col, end) = (cell.row(), cell.col(), size as u8 + 1);
        let (row, col) = match self {
            Self::None => (row, col),
            Self::Rotational => (end - row, end - col),
            Self::QuarterTurn => (col, end - row),
            Self::Mirror => (row, end - col),
            Self::Flip => (end - row, col),
            Self::Diagonal => (col, row),
            Self::AntiDiagonal => (end - col, end - row),
        };
        Cell::new(row, col).unwrap_or(cell)
    }

    /// Some cells, and each other place that the symmetry takes them to.
    pub(crate) fn images(self, cells: Cells, size: usize) -> Vec<Cells> {
        let next =
            |own: &Cells| Some(own.iter().map(|cell| self.image(cell, size)).collect()).filter(|&image| image != cells);
        std::iter::successors(Some(cells), next).collect()
    }

    /// The cells that must be given or blank together with this one.
    pub(crate) fn orbit(self, cell: Cell, size: usize) -> Cells {
        std::iter::successors(Some(cell), |&cell| Some(self.image(cell, size))).take(4).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

impl FromStr for Symmetry {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = match text {
            "180" | "rotate180" | "central" => "rotational",
            "90" | "rotate90" => "quarter-turn",
            other => other,
        };
        let found = NAMES.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        found.map(|(symmetry, _)| symmetry).ok_or_else(|| NotationError::among(text, NAMES.map(|(_, name)| name)))
    }
}

impl Serialize for Symmetry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
