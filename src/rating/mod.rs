//! How hard a puzzle is: on the SE scale, and in a person's time.

mod effort;
mod se;

pub use effort::Level;
pub(crate) use effort::effort;
pub use se::SeRating;
pub(crate) use se::{Unrated, se_rating};
