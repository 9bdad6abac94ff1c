//! The steps of the course.

use super::engine::coach::drill::{self, Verdict};
use super::engine::solver;
use super::engine::techniques::Stop;
use super::engine::words::hints::Teaser;
use crate::model::{Fact, Step, Style, Technique};

/// The step of a technique's lesson.
pub(crate) fn lesson(technique: Technique, style: &Style, stop: &dyn Fn() -> bool) -> Option<Step> {
    drill::lesson(technique, &Stop::new(stop)).map(|step| style.step(step))
}

/// A position in which one technique is the next step.
pub(crate) struct Drill {
    pub step: Step,
    own: solver::Step,
}

impl Drill {
    /// The same round and seed give the same drill.
    pub fn new(technique: Technique, round: u32, seed: u32, style: &Style, stop: &dyn Fn() -> bool) -> Option<Self> {
        drill::drill(technique, round, seed, &Stop::new(stop)).map(|own| Self { step: style.step(own.clone()), own })
    }

    /// Those of a hint.
    pub fn levels(&self) -> [String; 4] {
        Teaser { steps: std::slice::from_ref(&self.own), few_marks: false, language: &self.step.style.language }
            .levels()
            .0
    }

    /// The marks must lie on the board.
    pub fn judge(&self, marks: &[Fact], stop: &dyn Fn() -> bool) -> Option<Verdict> {
        let marks: Vec<_> = marks.iter().map(|&mark| mark.into()).collect();
        drill::judge(&self.own, &marks, &self.step.style, &Stop::new(stop))
    }
}
