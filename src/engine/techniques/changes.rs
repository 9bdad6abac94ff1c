//! A finder that found nothing need look again only where candidates have gone since.

use super::engine::grid::{CandidateSet, CellSet, DigitSet};

/// Where a finder may find something. It is free to look everywhere.
#[derive(Clone, Copy)]
pub(crate) struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Changes {
    pub const EVERYWHERE: Self = Self { cells: CellSet::ALL, digits: DigitSet::ALL };

    /// `barren` has the candidates among which it found nothing.
    pub fn since(barren: &CandidateSet, now: &CandidateSet) -> Self {
        let gone = *barren - *now;
        if (*now - *barren).is_empty() { Self { cells: gone.cells(), digits: gone.digits() } } else { Self::EVERYWHERE }
    }
}
