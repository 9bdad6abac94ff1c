//! How hard a puzzle is: on the SE scale, and in a person's time.

mod effort;
mod level;
mod se;

engine::narrow_or_wide! { { #[cfg(test)] mod fit; } {} }

use super::engine;
pub(crate) use effort::effort;
pub(crate) use level::level;
pub(crate) use se::{Unrated, se_rating};
