//! What every search is told, and what it answers.

use super::engine::grid::Grid;

/// What a search found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solutions {
    /// How many there are, up to the limit.
    pub count: usize,
    pub first: Option<Grid>,
    pub second: Option<Grid>,
    /// Whether the count was given up.
    pub stopped: bool,
    /// How many branches were tried. The search for classic rules does not count them.
    pub branches: usize,
}

/// When to stop looking for more.
#[derive(Clone, Copy)]
pub(super) struct Bound<'a> {
    pub limit: usize,
    pub stop: &'a dyn Fn() -> bool,
}

#[cfg(test)]
impl From<usize> for Bound<'_> {
    fn from(limit: usize) -> Self {
        Self { limit, stop: &|| false }
    }
}

impl Solutions {
    /// Only the first two are kept, so only they are made.
    #[inline(always)]
    pub(super) fn add(&mut self, grid: impl FnOnce() -> Grid) {
        match self.count {
            0 => self.first = Some(grid()),
            1 => self.second = Some(grid()),
            _ => {}
        }
        self.count += 1;
    }
}
