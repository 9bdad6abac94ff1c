//! The kinds of clue that are one field of f-puzzles each, in either direction.

use crate::engine::grid::ClueKind;

pub(super) const FLAGS: [(&str, ClueKind); 3] = [
    ("antiknight", ClueKind::AntiKnight),
    ("antiking", ClueKind::AntiKing),
    ("disjointgroups", ClueKind::DisjointGroups),
];

/// Each entry has `lines`.
pub(super) const LINES: [(&str, ClueKind); 6] = [
    ("thermometer", ClueKind::Thermo),
    ("whispers", ClueKind::Whisper),
    ("renban", ClueKind::Renban),
    ("palindrome", ClueKind::Palindrome),
    ("betweenline", ClueKind::Between),
    ("regionsumline", ClueKind::RegionSum),
];

/// A little killer's way from the margin, down and to the right.
pub(super) const DIRECTIONS: [(&str, [i8; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];

/// These hold no rule of their own.
pub(super) const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The lines that only add-ons know, with the name, color and width of the drawing that shows them to everyone else.
pub(super) const PICTURES: [(ClueKind, &str, &str, f64); 3] = [
    (ClueKind::Renban, "Renban", "#F067F0", 0.25),
    (ClueKind::Whisper, "German Whispers", "#67F067", 0.1875),
    (ClueKind::RegionSum, "Region Sum Line", "#2ECBFF", 0.15625),
];
