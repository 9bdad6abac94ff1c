//! Writes out the proof of a pattern whose argument is a handful of cases. The pattern says which sets to split on, and
//! which count or swap each case allows.

use super::engine::grid::{
    CLASSIC, Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Fact, Position, Proof,
};
use super::{Effect, Lock};

/// A line that holds in some case.
pub(super) enum Leap {
    Count(Lock),
    Swap(Vec<(Cell, DigitSet)>),
}

/// What is known in one case.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub live: CandidateSet,
    pub truths: CandidateSet,
}

impl Case {
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.truths.digits_in(cell).first()
    }

    fn with(mut self, Fact { candidate, on }: Fact) -> Self {
        if on {
            self.truths.insert(candidate);
        }
        self.live -= if on { candidate.rivals(CLASSIC) } else { CandidateSet::of(candidate) };
        self
    }
}

/// The candidates, and the digits of the filled cells.
pub(super) fn live(position: &Position) -> CandidateSet {
    position.candidates() | position.digits_placed(CellSet::ALL - position.open())
}

pub(super) struct Prover<F> {
    /// In the order in which to split. One without a candidate left ends a case, wherever it stands.
    pub splits: Vec<Constraint>,
    pub leaps: F,
}

impl<F: Fn(&Case) -> Vec<Leap>> Prover<F> {
    pub fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        for fact in effect.facts() {
            proof.refute(!fact, |proof| self.contradict(position, [!fact], proof));
        }
    }

    /// Leads from facts that the proof already has to a contradiction.
    pub fn contradict(&self, position: &Position, facts: impl IntoIterator<Item = Fact>, proof: &mut Proof) {
        let start = Case { live: live(position), truths: CandidateSet::EMPTY };
        self.close(facts.into_iter().fold(start, Case::with), proof);
    }

    fn close(&self, case: Case, proof: &mut Proof) {
        if !(case.truths - case.live).is_empty() {
            return;
        }
        for leap in (self.leaps)(&case) {
            match leap {
                Leap::Swap(pairs) => return proof.swap(&pairs),
                Leap::Count(lock) if lock.covers.len() < lock.bases.len() => return lock.prove(proof),
                Leap::Count(lock) if lock.victims(CLASSIC).meets(&case.live) => {
                    lock.prove(proof);
                    return self.close(Case { live: case.live - lock.victims(CLASSIC), ..case }, proof);
                }
                Leap::Count(_) => {}
            }
        }
        let unsettled = || self.splits.iter().copied().filter(|set| !set.candidates(CLASSIC).meets(&case.truths));
        let emptied = unsettled().find(|set| !set.candidates(CLASSIC).meets(&case.live));
        // With nothing left to split on, the scope stays without a contradiction, and the checker says so.
        let Some(set) = emptied.or(unsettled().next()) else { return };
        let mut options: Vec<Candidate> = (set.candidates(CLASSIC) & case.live).iter().collect();
        let Some(last) = options.pop() else { return proof.exhaust(set) };
        for fact in options.into_iter().map(Fact::on) {
            proof.refute(fact, |proof| self.close(case.with(fact), proof));
        }
        proof.last(set, last);
        self.close(case.with(Fact::on(last)), proof);
    }
}
