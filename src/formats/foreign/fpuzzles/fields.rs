//! The kinds of clue that are one field of f-puzzles each, in either direction.

use crate::model::{Cell, Clue, ClueKind};

pub(super) const FLAGS: [(&str, Clue); 3] =
    [("antiknight", Clue::AntiKnight), ("antiking", Clue::AntiKing), ("disjointgroups", Clue::DisjointGroups)];

/// Each entry has `lines`.
pub(super) const LINES: [(&str, ClueKind); 12] = [
    ("thermometer", ClueKind::Thermo),
    ("whispers", ClueKind::Whisper),
    ("renban", ClueKind::Renban),
    ("palindrome", ClueKind::Palindrome),
    ("betweenline", ClueKind::Between),
    ("regionsumline", ClueKind::RegionSum),
    ("entropicline", ClueKind::Entropic),
    ("modularline", ClueKind::Modular),
    ("nabner", ClueKind::Nabner),
    ("doublearrow", ClueKind::DoubleArrow),
    ("zipperline", ClueKind::Zipper),
    ("slowthermometer", ClueKind::SlowThermo),
];

type Outside = fn(Vec<Cell>, u32) -> Clue;

/// Each entry has a `cell` in the margin, and a `value`.
pub(super) const OUTSIDE: [(&str, Outside); 5] = [
    ("littlekillersum", Clue::LittleKiller),
    ("sandwichsum", Clue::Sandwich),
    ("xsum", Clue::XSum),
    ("skyscraper", Clue::Skyscraper),
    ("numberedroom", Clue::NumberedRoom),
];

/// A little killer's way from the margin, down and to the right.
pub(super) const DIRECTIONS: [(&str, [i8; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];

/// These hold no rule of their own.
pub(super) const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The lines that only add-ons know, with the name, color and width of the drawing that shows them to everyone else.
pub(super) const PICTURES: [(ClueKind, &str, &str, f64); 9] = [
    (ClueKind::Renban, "Renban", "#F067F0", 0.25),
    (ClueKind::Whisper, "German Whispers", "#67F067", 0.1875),
    (ClueKind::RegionSum, "Region Sum Line", "#2ECBFF", 0.15625),
    (ClueKind::Entropic, "Entropic Line", "#FFCCAA", 0.15625),
    (ClueKind::Modular, "Modular Line", "#33BBBB", 0.15625),
    (ClueKind::Nabner, "Nabner", "#C9C883", 0.25),
    (ClueKind::DoubleArrow, "Double Arrow", "#C54B8B", 0.15),
    (ClueKind::Zipper, "Zipper Line", "#CDB1EC", 0.15625),
    (ClueKind::SlowThermo, "Slow Thermometer", "#6495ED", 0.3),
];
