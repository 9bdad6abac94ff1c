//! A pattern of any type, once it has turned out to change something.

use std::any::Any;
use std::sync::Arc;

use super::engine::grid::{CandidateSet, Position, Proof, Theorem};
use super::single::Single;
use super::{Effect, Logic};
use crate::model::{Cost, Technique, TechniqueSet};

#[derive(Clone, Debug)]
pub(crate) struct Pattern(Kept);

#[derive(Clone, Debug)]
enum Kept {
    /// Most steps are singles, which take little longer to find than memory does to allocate.
    Single(Single),
    Shared(Arc<dyn Logic>),
}

impl Pattern {
    pub fn new(pattern: impl Logic) -> Self {
        Self(match (&pattern as &dyn Any).downcast_ref() {
            Some(&single) => Kept::Single(single),
            None => Kept::Shared(Arc::new(pattern)),
        })
    }

    pub fn cut_to(&self, needed: CandidateSet) -> Option<Self> {
        self.logic().cut_to(needed).map(|cut| Self(Kept::Shared(cut)))
    }

    pub fn logic(&self) -> &dyn Logic {
        match &self.0 {
            Kept::Single(single) => single,
            Kept::Shared(pattern) => &**pattern,
        }
    }

    pub fn as_<T: Logic>(&self) -> Option<&T> {
        match &self.0 {
            Kept::Single(single) => (single as &dyn Any).downcast_ref(),
            Kept::Shared(pattern) => (&**pattern as &dyn Any).downcast_ref(),
        }
    }

    pub fn is<T: Logic>(&self) -> bool {
        self.as_::<T>().is_some()
    }

    /// To keep it without copying it. A single is not shared.
    pub fn into_shared<T: Logic>(self) -> Option<Arc<T>> {
        let Kept::Shared(pattern) = self.0 else { return None };
        Arc::<dyn Any + Send + Sync>::downcast(pattern).ok()
    }
}

/// A pattern, with what it comes to in one position.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub pattern: Pattern,
    pub technique: Technique,
    pub cost: Cost,
    pub effect: Effect,
}

impl Deduction {
    /// `None` if the pattern changes nothing here.
    pub fn new(pattern: impl Logic, position: &Position) -> Option<Self> {
        let effect = pattern.effect(position).within(position)?;
        let (technique, cost) = (pattern.technique(position), pattern.cost(position));
        Some(Self { pattern: Pattern::new(pattern), technique, cost, effect })
    }

    /// What the same pattern comes to in another position.
    pub fn afresh(self, position: &Position) -> Option<Self> {
        let logic = self.pattern.logic();
        let effect = logic.effect(position).within(position)?;
        Some(Self { technique: logic.technique(position), cost: logic.cost(position), effect, ..self })
    }

    /// What must be allowed for it to be found.
    pub fn needs(&self) -> TechniqueSet {
        self.pattern.logic().needs().iter().chain([self.technique]).collect()
    }

    pub fn is_checkable(&self, position: &Position) -> bool {
        !self.pattern.logic().may_be_too_long() || self.argument(position).check(position.rules()).is_ok()
    }

    /// Its proof, and what the checker makes of that. A guess has none.
    pub fn proven(&self, position: &Position) -> Option<(Proof, Theorem)> {
        (self.technique != Technique::Guess).then(|| {
            let mut proof = self.argument(position);
            // No input can cause this, only a fault in a finder. Going on would show a step that is not proved.
            let broken = |flaw| panic!("a step of {} does not hold: {flaw}", self.technique);
            let theorem = proof.check(position.rules()).unwrap_or_else(broken);
            let open = CandidateSet::product(position.open(), position.layout().digits());
            let unread = (self.pattern.logic().backdrop(position) & open) - theorem.premises;
            proof.take_for_granted(unread);
            (proof, Theorem { premises: theorem.premises | unread, ..theorem })
        })
    }

    /// The lines of its proof, unchecked.
    pub fn argument(&self, position: &Position) -> Proof {
        let mut proof = Proof::new(position.rules());
        self.pattern.logic().prove(position, &self.effect, &mut proof);
        proof
    }
}
