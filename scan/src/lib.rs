//! Reads a Sudoku from a photograph or a screenshot.
//!
//! There are two steps, so that a page can fetch the larger one when it is first used. `read` (with the feature
//! `decode`) or `read_pixels` (with the feature `read`) looks at the picture and gives a [`Reading`]. Then [`settle`]
//! makes a [`Board`] of it, with the help of the caller's solver.

#[cfg(feature = "decode")]
mod decode;
mod error;
#[cfg(feature = "read")]
mod read;
mod reading;
mod settle;
mod style;

#[cfg(feature = "decode")]
pub use decode::read;
pub use error::Error;
#[cfg(feature = "read")]
pub use read::read_pixels;
pub use reading::{Cage, Corners, Reading};
pub use settle::{Board, settle};

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 100_000_000;

/// Whether a file starts as a PNG, a JPEG or a WebP picture does.
///
/// ```
/// assert!(stepdoku_scan::is_picture(b"\x89PNG\r\n\x1a\n"));
/// assert!(!stepdoku_scan::is_picture(b"53..7...."));
/// ```
pub fn is_picture(bytes: &[u8]) -> bool {
    Format::of(bytes).is_some()
}

enum Format {
    Png,
    Jpeg,
    WebP,
}

impl Format {
    fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::WebP),
            _ => None,
        }
    }
}
