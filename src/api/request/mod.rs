//! One typed request, with all policy behind it: what pencil marks mean, the defaults, and which techniques.

mod available;
mod error;
mod fields;
mod marks;
pub(crate) mod options;
mod remarks;
mod reply;
mod respond;

pub use error::RequestError;
pub use fields::Request;
pub use options::{Command, Input, LevelOption, MarksMeaning, Sort};
#[cfg(test)]
pub(super) use reply::Extras;
#[cfg(feature = "cli")]
pub(crate) use reply::Outcome;
pub use reply::Reply;
