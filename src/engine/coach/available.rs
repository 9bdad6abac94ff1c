//! The steps that a position offers, for an expert to choose from.

use std::collections::HashSet;

use super::engine::solver::{Engine, Step};

/// Of the steps with one effect, keeps the first. An XY-wing is also an XY-chain, an AIC and a chain of sets.
pub(crate) fn simplest_names(steps: &mut Vec<Step>) {
    let mut seen = HashSet::new();
    steps.retain(|step| seen.insert(step.deduction.effect));
}

/// The number of cells that a step and then the basics fill.
pub(crate) fn progress(basics: &Engine, step: &Step) -> usize {
    step.position.open().len() - basics.advance(step.outcome()).open().len()
}
