//! Forcing chains: suppose a fact and follow it. A supposition that contradicts itself is false, and
//! whatever follows from every case of a cell or a house is true.

mod argument;
mod branch;
mod cases;
mod clued;
mod contest;
mod lanes;
mod lemma;
mod nested;
mod sweep;
mod unary;
mod web;
mod worth;

use super::engine;
use crate::model::TechniqueSet;
use std::sync::Arc;

pub(crate) use argument::{Argument, Case, Choice, Inference, Inner, Reason};
pub(super) use cases::{dynamic, dynamic_at, multiple, nishio};
pub(super) use nested::{nested, refute_by_one_digit};
pub(crate) use unary::chain_victims;
pub(super) use unary::unary_chains;

use super::exotic::{Finding, Subject};
use super::{Effect, Logic};
use crate::model::{Cost, Technique};
use engine::grid::{CandidateSet, Position, Proof};

#[derive(Clone, Debug)]
pub(crate) struct Forcing {
    pub technique: Technique,
    /// The cost before the length is added, which depends on the rules that the search allowed.
    pub base: Cost,
    /// The number of facts, as the SE scale counts them.
    pub complexity: usize,
    pub argument: Arc<Argument>,
    /// What earlier steps of its path have told, so that it need only cite it.
    pub told: Vec<Subject>,
}

impl Forcing {
    fn new(technique: Technique, base: Cost, complexity: usize, argument: Argument) -> Self {
        Self { technique, base, complexity, argument: Arc::new(argument), told: Vec::new() }
    }
}

impl Logic for Forcing {
    fn technique(&self, _: &Position) -> Technique {
        self.technique
    }

    fn cost(&self, _: &Position) -> Cost {
        let patterns = self.argument.findings().into_iter().map(|finding| finding.source.technique().base_cost());
        patterns.fold(self.base.with_length(self.complexity), Cost::max)
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::of(self.argument.claim)
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.argument.prove(proof);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let patterns = self.argument.patterns().map(|inner| inner.reads - position.candidates());
        self.argument.findings().into_iter().map(Finding::backdrop).chain(patterns).collect()
    }

    fn needs(&self) -> TechniqueSet {
        let patterns = self.argument.patterns().map(|inner| inner.step.technique);
        self.argument.findings().into_iter().flat_map(|finding| finding.source.needs()).chain(patterns).collect()
    }
}
