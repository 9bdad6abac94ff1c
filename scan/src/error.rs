use std::fmt;

use serde::{Deserialize, Serialize};

/// Why a picture gives no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Error {
    /// The file is cut short or is no picture, or the pixels do not match their width and height.
    Damaged,
    /// The picture has too many pixels.
    TooLarge {
        /// The most pixels that are read.
        limit: u64,
    },
    /// No 9x9 board with a puzzle on it is seen.
    NoBoard,
    /// The corners do not go clockwise around a part of the picture.
    BadCorners,
    /// The board has lines, dots, irregular walls, or cages that cannot be read.
    OtherRules,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("the picture is damaged"),
            Self::TooLarge { limit } => write!(f, "the picture has more than {limit} pixels"),
            Self::NoBoard => f.write_str("the picture shows no board"),
            Self::BadCorners => f.write_str("the corners do not go clockwise around a board"),
            Self::OtherRules => f.write_str("the board shows rules that cannot be read"),
        }
    }
}

impl std::error::Error for Error {}
