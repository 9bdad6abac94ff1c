//! The kinds of clue that are one field of f-puzzles each, in either direction.

use crate::model::{Cell, Clue, ClueKind};

pub(super) const FLAGS: [(&str, Clue); 3] =
    [("antiknight", Clue::AntiKnight), ("antiking", Clue::AntiKing), ("disjointgroups", Clue::DisjointGroups)];

type Line = fn(Vec<Cell>) -> Clue;

/// Each entry has `lines`.
pub(super) const LINES: [(&str, Line); 6] = [
    ("thermometer", Clue::Thermo),
    ("whispers", Clue::Whisper),
    ("renban", Clue::Renban),
    ("palindrome", Clue::Palindrome),
    ("betweenline", Clue::Between),
    ("regionsumline", Clue::RegionSum),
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
