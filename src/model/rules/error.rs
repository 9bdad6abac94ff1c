use crate::language::{Message, msg};

/// Rules that make no sense, or that are not supported. It names the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct RulesError(pub(super) Message);

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        error.0
    }
}

pub(crate) fn check_size(size: usize) -> Result<(), RulesError> {
    match size {
        4..=9 => Ok(()),
        12 | 16 if cfg!(feature = "wide") => Ok(()),
        12 | 16 => Err(RulesError(msg!("size-needs-feature", side = size))),
        _ => Err(RulesError(msg!("size-unsupported", side = size))),
    }
}
