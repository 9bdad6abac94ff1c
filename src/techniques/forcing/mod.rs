//! Forcing chains: suppose a fact and follow it. A supposition that contradicts itself is false, and
//! whatever follows from every case of a cell or a house is true.

mod argument;
mod branch;
mod cases;
mod lemma;
mod nested;
mod sweep;
mod unary;
mod web;

use std::sync::Arc;

pub(crate) use argument::{Argument, Case, Inference, Reason};
pub(super) use cases::{dynamic, dynamic_at, multiple, nishio};
pub(super) use nested::{nested, refute_by_one_digit};
pub(super) use unary::unary_chains;

use super::{Cost, Effect, Logic, Technique};
use crate::grid::Position;
use crate::proof::Proof;

#[derive(Clone, Debug)]
pub(crate) struct Forcing {
    pub technique: Technique,
    /// The cost before the length is added, which depends on the rules that the search allowed.
    pub base: Cost,
    /// The number of facts, as the SE scale counts them.
    pub complexity: usize,
    pub argument: Arc<Argument>,
}

impl Logic for Forcing {
    fn technique(&self, _: &Position) -> Technique {
        self.technique
    }

    fn cost(&self, _: &Position) -> Cost {
        self.base.with_length(self.complexity)
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::of(self.argument.claim)
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.argument.prove(proof);
    }
}
