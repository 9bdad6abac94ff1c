//! A digit's nine places make a template: one in each row, column and box. A candidate that is in
//! no template is false. The proof follows the candidate until every way to go on has failed.

use super::forcing::{self, Argument};
use super::{Context, Effect, Flow, GO, Logic, Sink, Technique};
use crate::grid::{Candidate, CellSet, Digit, House, Position, View};
use crate::proof::Proof;

#[derive(Clone, Debug)]
pub(crate) struct Template {
    pub digit: Digit,
    /// One for each candidate that goes.
    pub arguments: Vec<Argument>,
}

impl Logic for Template {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Template
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.arguments.iter().map(|argument| argument.claim.candidate).collect())
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.arguments.iter().for_each(|argument| argument.prove(proof));
    }
}

pub(super) fn template(at: &Context, sink: &mut Sink) -> Flow {
    for digit in Digit::ALL {
        let refute = |cell| forcing::refute_by_one_digit(at, Candidate::new(cell, digit));
        sink.offer(Template { digit, arguments: at.doomed(digit).iter().filter_map(refute).collect() })?;
    }
    GO
}

/// The places that no template uses.
pub(super) fn unused(places: CellSet) -> CellSet {
    let rows: Vec<CellSet> =
        House::all_in(View::Row).into_iter().map(House::cells).filter(|row| row.meets(places)).collect();
    let (mut untried, mut unused) = (places, CellSet::EMPTY);
    while let Some(cell) = untried.first() {
        match complete(&rows, places - cell.peers(), untried) {
            Some(template) => untried -= template,
            None => unused.insert(cell),
        }
        untried.remove(cell);
    }
    unused
}

/// A place in each row, no two of which see each other. It prefers those not yet seen in a template.
fn complete(rows: &[CellSet], free: CellSet, untried: CellSet) -> Option<CellSet> {
    let Some((&row, rest)) = rows.split_first() else { return Some(CellSet::EMPTY) };
    if !rest.iter().all(|row| row.meets(free)) {
        return None;
    }
    let mut choices = (row & free & untried).iter().chain((row & free) - untried);
    choices.find_map(|cell| Some(complete(rest, free - cell.peers(), untried)?.with(cell)))
}
