//! A job with the options that jobs share, and the policy behind those: what pencil marks mean, and which techniques.

mod about;
mod error;
mod flags;
mod input;
mod job;
mod marks;
mod published;
mod record;
mod rules;
mod shared;

pub(crate) use about::{About, Answered, Asked, nth};
pub use error::RequestError;
pub(crate) use flags::{Fields, Flag, Options, choice, flags, options};
pub use input::{Input, Source};
pub(crate) use job::Stop;
pub use job::{Job, Request};
pub use marks::MarksMeaning;
pub use published::FogChoice;
pub(crate) use published::fog_key;
#[cfg(test)]
pub(super) use record::Extras;
pub(crate) use record::Outcome;
pub use record::Record;
pub use rules::{BoardOptions, RuleKinds};
pub use shared::{Caller, Form, Restrictions, Upto};
