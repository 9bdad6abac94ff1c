//! The options that most jobs have.

use std::borrow::Cow;
use std::num::NonZero;
use std::time::Duration;

use super::error::RequestError;
use super::flags::{flags, options};
use super::published::with_solution;
use crate::formats::OutputFormat;
use crate::language::{Arg, Door, Language, Message, msg};
use crate::model::{Puzzle, StepFields, Technique, TechniqueSet};

options! {
    /// Who asks.
    Caller {
    /// The language of all words, by default English.
    lang: Option<Language>,
        /// Who reads the errors and the notes.
        #[doc(hidden)]
        #[cfg_attr(test, schemars(skip))]
        door: Door,
        /// Give up on logic after this many seconds.
        #[cfg_attr(test, schemars(with = "Option<f64>"))]
        time_limit: Option<Duration>,
    }
}

impl Caller {
    pub(crate) fn language(&self) -> &Language {
        self.lang.as_ref().unwrap_or_else(|| Language::english())
    }
}

options! {
    /// The techniques that may be used.
    Restrictions {
    /// Use exactly these techniques.
    only: Option<TechniqueSet>,
    /// Leave out these techniques.
    without: Option<TechniqueSet>,
    /// Use this technique and the easier ones.
    upto: Option<Upto>,
    }
}

impl Restrictions {
    pub(crate) fn allowed(&self) -> TechniqueSet {
        let easier = self.upto.map_or(TechniqueSet::ALL, |Upto(last)| TechniqueSet::up_to(last));
        (self.only.unwrap_or(TechniqueSet::ALL) & easier) - self.without.unwrap_or(TechniqueSet::EMPTY)
    }
}

/// The last technique that may be used. The id of a family stands for its last one.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(transparent))]
pub struct Upto(pub Technique);

flags! {
    Upto => |id| id.parse::<TechniqueSet>()?.iter().last().filter(|_| !id.contains(',')).map(Upto).ok_or(msg!("give-one-id"));
}

options! {
    /// What a record holds beside its answer.
    Form {
    /// The fields that each step has. By default, all but `after`.
    fields: Option<StepFields>,
    /// Adds `after` to each step: the position that it leaves.
    positions: bool,
    /// `convert`, `solve`, `generate`: adds `text`, the grid in this format.
    to: Option<OutputFormat>,
    /// Adds `html`: the walkthrough's markup, for a page that has its style sheet and script.
    html: bool,
    /// Adds `walkthrough`: a whole HTML document that needs nothing else.
    walkthrough: bool,
    /// Adds `svg`: the picture of the step `step`, by default the first.
    svg: bool,
    /// Which step `svg` draws, from 1. `hint`: the step to show. `apply`: the last step to make.
    step: Option<NonZero<usize>>,
    /// Adds `forum`: the steps in notation, with pencil marks at the hard ones, to paste into a post.
    forum: bool,
    }
}

impl Form {
    /// Refuses a format `to` that would drop the rules.
    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<(), RequestError> {
        match self.to.filter(|format| !format.holds_puzzle(puzzle)) {
            Some(format) => Err(RequestError::new(msg!("format-lacks-rules", format = format.id()))),
            None => Ok(()),
        }
    }

    /// The puzzle in the format `to`, if there is one.
    pub(crate) fn text(&self, puzzle: &Puzzle, language: &Language) -> Result<Option<String>, RequestError> {
        self.check(puzzle)?;
        Ok(self.to.map(|format| {
            let mut text = format.header().unwrap_or_default().to_owned();
            format.write_in(&Self::for_writing(puzzle, format), language, &mut text);
            text
        }))
    }

    pub(crate) fn for_writing(puzzle: &Puzzle, format: OutputFormat) -> Cow<'_, Puzzle> {
        if format == OutputFormat::Sudokupad { Cow::Owned(with_solution(puzzle)) } else { Cow::Borrowed(puzzle) }
    }

    /// What the format `to` does not keep of a puzzle, if anything.
    pub(crate) fn losses(&self, puzzle: &Puzzle) -> Option<Message> {
        let (format, losses) = self.to.map(|format| (format, format.losses(puzzle)))?;
        (!losses.is_empty()).then(|| msg!("format-drops", format = format.id(), losses = Arg::list(losses)))
    }
}
