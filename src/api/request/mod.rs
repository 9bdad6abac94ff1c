//! One typed request, with all policy behind it: what pencil marks mean, the defaults, and which techniques.

mod available;
pub(crate) mod collections;
mod error;
mod fields;
mod marks;
pub(crate) mod options;
mod remarks;
mod reply;
mod respond;
mod rules;
mod wishes;

pub use error::RequestError;
pub use fields::Request;
pub use options::{Command, Input, LevelOption, MarksMeaning, Order, Sort};
#[cfg(test)]
pub(super) use reply::Extras;
#[cfg(feature = "cli")]
pub(crate) use reply::Outcome;
pub use reply::Reply;
pub use rules::RuleKinds;
pub use wishes::Bounds;
#[cfg(feature = "cli")]
pub(crate) use wishes::Run;
