//! A digit's nine places make a template: one in each row, column and box. A candidate that is in
//! no template is false, and a cell that is in all of a digit's templates is closed to every other
//! digit's. The proof follows a candidate until every way to go on has failed.

use super::engine::grid::{Candidate, CandidateSet, CellSet, Constraint, Digit, Fact, Layout, Position, Proof, View};
use super::forcing::{Argument, refute_by_one_digit};
use super::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Debug)]
pub(crate) struct Template {
    pub digit: Digit,
    /// For each cell that another digit's templates are shown to take, and then for each other victim.
    pub arguments: Vec<Argument>,
    pub victims: CellSet,
}

impl Logic for Template {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Template
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(CandidateSet::of_digit(self.digit, self.victims))
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.arguments.iter().for_each(|argument| argument.prove(proof));
    }
}

/// Each digit by itself first, and then with the cells that the other digits take.
pub(super) fn template(at: &Context, sink: &mut Sink) -> Flow {
    offer_each_digit(at, at.position, &[], sink)?;
    let (mut narrowed, mut taken) = (at.position.clone(), Vec::new());
    while let Some(argument) = taken_cell(&at.inside(&narrowed)) {
        narrowed.remove_all(displaced(&argument, at.layout()));
        taken.push(argument);
    }
    if taken.is_empty() { GO } else { offer_each_digit(&at.inside(&narrowed), at.position, &taken, sink) }
}

/// Shows that all of some digit's templates use a cell which still has other candidates.
fn taken_cell(at: &Context) -> Option<Argument> {
    let cell_in = |digit, house| (at.position.places_in(house, digit) - at.doomed(digit)).only();
    let of_digit = |digit| {
        at.layout().all_in(View::Row).iter().filter_map(move |row| Some(Candidate::new(cell_in(digit, row)?, digit)))
    };
    let taken = Digit::ALL.into_iter().flat_map(of_digit).find(|taken| at.position.marks(taken.cell).has_many())?;
    refute_by_one_digit(at, Fact::off(taken))
}

fn displaced(taken: &Argument, layout: &Layout) -> CandidateSet {
    let candidate = taken.claim.candidate;
    Constraint::Cell(candidate.cell).candidates(layout) - CandidateSet::of(candidate)
}

fn offer_each_digit(narrowed: &Context, start: &Position, taken: &[Argument], sink: &mut Sink) -> Flow {
    let layout = start.layout();
    for digit in Digit::ALL {
        let refute = |cell| refute_by_one_digit(narrowed, Fact::on(Candidate::new(cell, digit)));
        let mut arguments: Vec<_> = narrowed.doomed(digit).iter().filter_map(refute).collect();
        let closed = start.places(digit) - narrowed.position.places(digit);
        let victims = closed | arguments.iter().map(|argument| argument.claim.candidate.cell).collect();
        let mut owed = CandidateSet::of_digit(digit, closed)
            | arguments.iter().map(|argument| argument.reads(start.layout())).collect();
        for argument in taken.iter().rev() {
            if owed.meets(&(displaced(argument, layout) & start.candidates())) {
                owed |= argument.reads(layout);
                arguments.insert(0, argument.clone());
            }
        }
        sink.offer(Template { digit, arguments, victims })?;
    }
    GO
}
