//! The techniques that only other boards than the classic one need.

mod leftovers;
mod locked_places;

use super::engine;
pub(crate) use leftovers::Leftovers;
pub(super) use leftovers::leftovers;
pub(crate) use locked_places::LockedPlaces;
pub(super) use locked_places::locked_places;
