use crate::api::request::{About, Answered, Asked, Outcome, Request, options};
use crate::language::msg;
use crate::model::{Rating, Scale};

options! {
    /// The SE rating, the effort and the level.
    Rate {
        /// Compute just this rating.
        scale: Option<Scale>,
    }
}

impl About for Rate {
    type Answer = Rating;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        if request.job.scale == Some(Scale::Se) {
            asked.require_se_scale()?;
        }
        asked.notes.extend((!asked.puzzle.rules.is_classic()).then(|| msg!("note-classic-ratings")));
        Ok(request.solver(asked.stop.clone()).rate(&asked.puzzle, request.job.scale.unwrap_or_default()))
    }
}

impl Outcome for Rating {}
