//! A step crosses back as the model's data.

use super::engine::solver::Step;
use super::engine::words::{self, hints, phrases};
use crate::language::{Arg, Language, Message};
use crate::model::{Candidate, Cost, Deduced, Highlight, Position, Proof, Story, Technique};

impl Deduced for Step {
    fn technique(&self) -> Technique {
        self.deduction.technique
    }

    fn cost(&self) -> Cost {
        self.deduction.cost
    }

    fn placement(&self) -> Option<Candidate> {
        self.deduction.effect.placement().map(Into::into)
    }

    fn eliminations(&self) -> Vec<Candidate> {
        self.deduction.effect.victims().sorted().into_iter().map(Into::into).collect()
    }

    fn position(&self) -> Position {
        (&self.position).into()
    }

    fn proof(&self) -> Option<Proof> {
        Step::proof(self).map(|proof| proof.0)
    }

    fn story(&self, language: &Language) -> Story {
        words::tell(self, language)
    }

    fn notation(&self) -> Option<String> {
        words::notation(self)
    }

    fn result(&self) -> Arg {
        phrases::effect(&self.deduction.effect)
    }

    fn brief(&self) -> Option<Message> {
        hints::brief(self)
    }

    fn teaser(&self, stage: usize) -> Highlight {
        hints::teaser(self, stage)
    }
}
