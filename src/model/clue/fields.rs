//! The fields of clues that are no plain numbers or cells.

use serde::{Deserialize, Serialize};

use crate::language::{Message, msg};
use crate::model::Cell;

/// The one diagonal, dot or letter that a clue is about, or the line along which an indexer points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Which {
    /// The diagonal from r1c1.
    Main,
    /// The diagonal from the top right corner.
    Anti,
    White,
    Black,
    X,
    V,
    /// The indexer's digit is a row.
    Row,
}

impl Which {
    pub fn id(self) -> &'static str {
        ["main", "anti", "white", "black", "x", "v", "row"][self as usize]
    }
}

/// Lists of cells, one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Groups {
    cells: Vec<Cell>,
    lengths: Vec<usize>,
}

impl Groups {
    pub fn new(groups: &[Vec<Cell>]) -> Self {
        Self { cells: groups.concat(), lengths: groups.iter().map(Vec::len).collect() }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        self.lengths.iter().scan(&self.cells[..], |rest, &length| rest.split_off(..length))
    }
}

impl From<Groups> for Vec<Vec<Cell>> {
    fn from(groups: Groups) -> Self {
        groups.iter().map(<[_]>::to_vec).collect()
    }
}

/// From a record's field to a clue's.
pub(super) trait Fit<T> {
    fn fit(self, field: &'static str) -> Result<T, Message>;
}

impl<T> Fit<T> for T {
    fn fit(self, _: &'static str) -> Result<T, Message> {
        Ok(self)
    }
}

impl Fit<u32> for Option<u32> {
    fn fit(self, field: &'static str) -> Result<u32, Message> {
        self.ok_or(msg!("clue-needs-field", field))
    }
}

impl<const N: usize> Fit<[Cell; N]> for Vec<Cell> {
    fn fit(self, _: &'static str) -> Result<[Cell; N], Message> {
        self.try_into().map_err(|cells: Self| wrong_count(cells.len(), N, N))
    }
}

impl Fit<Groups> for Vec<Vec<Cell>> {
    fn fit(self, _: &'static str) -> Result<Groups, Message> {
        Ok(Groups::new(&self))
    }
}

pub(super) fn wrong_count(count: usize, least: usize, most: usize) -> Message {
    msg!("clue-cell-count", least, most, count, exact = least == most)
}
