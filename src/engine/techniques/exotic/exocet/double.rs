//! Two exocets in one band have four base digits between them. If one's base, or both its targets, see all of the
//! other's base, no digit is in both bases. Each of the four is then in one of them, so whatever either would bar goes.

use std::cmp::Reverse;

use super::engine::grid::{CLASSIC, CandidateSet, CellSet, Digit, DigitSet, Position, Proof};
use super::engine::techniques::prover::{Case, Prover};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use super::junior::Exocet;
use super::search::exocets;
use crate::model::Technique;

/// The first one's base or targets see the second one's base.
#[derive(Clone, Debug)]
pub(crate) struct DoubleExocet(pub Box<[Exocet; 2]>);

impl DoubleExocet {
    pub fn digits(&self) -> DigitSet {
        self.0[0].digits | self.0[1].digits
    }

    /// What the targets lose, and what goes whichever base has each digit.
    pub fn removals(&self) -> [CandidateSet; 2] {
        let foreign = |exocet: &Exocet| CandidateSet::product(exocet.target_cells(), DigitSet::ALL - exocet.digits);
        let barred = |digit: Digit| {
            let homes = self.0.iter().filter(|exocet| exocet.digits.contains(digit));
            CandidateSet::of_digit(digit, homes.fold(CellSet::ALL, |cells, exocet| cells & exocet.barred(digit)))
        };
        [self.0.iter().map(foreign).collect(), self.digits().iter().map(barred).collect()]
    }
}

impl Logic for DoubleExocet {
    fn technique(&self, _: &Position) -> Technique {
        Technique::DoubleExocet
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.removals().into_iter().collect())
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let [first, second] = *self.0;
        let leaps = |case: &Case| self.0.iter().flat_map(|exocet| exocet.counts(case)).collect();
        for victim in effect.victims().iter() {
            // The second's targets are quicker to settle by themselves. Otherwise the bases come before the targets.
            let order = if second.target_cells().contains(victim.cell) { [second, first] } else { [first, second] };
            let [ours, theirs] = order.map(|exocet| exocet.splits().collect::<Vec<_>>());
            let splits = [&ours[..2], &theirs[..2], &ours[2..], &theirs[2..]].concat();
            Prover { splits, leaps }.prove(position, &Effect::Remove(CandidateSet::of(victim)), proof);
        }
    }

    fn backdrop(&self, _: &Position) -> CandidateSet {
        self.0.iter().map(Exocet::conditions).collect()
    }
}

pub(in super::super::super) fn double_exocet(at: &Context, sink: &mut Sink) -> Flow {
    let search = |sink: &mut Sink| {
        for (first, second) in
            exocets(at).iter().flat_map(|first| exocets(at).iter().map(move |second| (first, second)))
        {
            let sees_base = |cells: CellSet| second.base_cells().is_subset(cells.common_peers(CLASSIC));
            if first.band() == second.band()
                && !first.base_cells().meets(second.base_cells())
                && (first.digits | second.digits).len() == 4
                && first.digits.meets(second.digits)
                && (sees_base(first.base_cells()) || sees_base(first.target_cells()))
            {
                sink.offer(DoubleExocet(Box::new([*first, *second])))?;
            }
        }
        GO
    };
    sink.sorted(|step| Reverse(step.effect.victims().len()), search)
}
