//! Tells givens from the player's digits.

use crate::reading::Seen;

pub(crate) fn givens(seen: &[Seen], _count: &mut impl FnMut(&[u8; 81]) -> usize) -> Option<[u8; 81]> {
    Some(std::array::from_fn(|cell| if seen[cell].written < 0.5 { seen[cell].digit() } else { 0 }))
}
