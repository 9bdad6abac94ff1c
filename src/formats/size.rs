//! Boards smaller than 9x9. A line of 36 cells may be a classic one that was cut short, so something must say its size.

use super::ReadError;
use super::error::is_small;
use crate::language::msg;
use crate::model::{Puzzle, Regions, check_size};

/// What is known of the size of the boards to come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Size {
    #[default]
    Unstated,
    Stated(usize),
    /// A player's grid, which is held against its puzzle afterwards.
    Any,
}

impl Size {
    /// Whether so many cells in a row are a small board.
    pub(super) fn takes(self, cells: usize) -> bool {
        let side = cells.isqrt();
        side * side == cells && is_small(side) && (self == Self::Stated(side) || self == Self::Any)
    }
}

/// Refuses bare cells whose map has not come.
pub(super) fn require_map(Puzzle { rules, states_rules, .. }: &Puzzle, stated: Size) -> Result<(), ReadError> {
    let size = rules.size();
    if is_small(size)
        && !states_rules
        && !stated.takes(size * size)
        && rules.description().regions == Some(Regions::rows(size))
    {
        return Err(ReadError::new(msg!("needs-map", size)));
    }
    Ok(())
}

/// For a format whose larger boards are not known.
pub(super) fn require_narrow(side: usize) -> Result<(), ReadError> {
    if side > 9 { Err(ReadError::new(msg!("only-up-to-nine", side))) } else { Ok(check_size(side)?) }
}
