//! How hard a puzzle is: on the SE scale, and in a person's time.

mod effort;
#[cfg(test)]
mod fit;
mod level;
mod se;

pub(crate) use effort::effort;
pub(crate) use level::level;
pub(crate) use se::{Unrated, se_rating};
