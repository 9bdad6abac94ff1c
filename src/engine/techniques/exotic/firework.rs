//! Outside a corner cell's box, let a digit have just one place in the corner's row and one in its column: the wings. If
//! it is in neither wing, both lines have it inside the box, and so in the corner. Three digits with the same wings
//! therefore fill those three cells. Each is in only one of them, so some line has it inside the box.

use super::engine::grid::{
    CLASSIC, CandidateSet, Cell, CellSet, Constraint, DigitSet, House, HouseSet, Position, Proof, View,
};
use super::engine::techniques::prover::{Case, Leap, Prover};
use super::engine::techniques::{Context, Effect, Flow, GO, Lock, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Firework {
    pub corner: Cell,
    /// In its row, and in its column.
    pub wings: [Cell; 2],
    pub digits: DigitSet,
}

impl Firework {
    pub fn cells(&self) -> CellSet {
        CellSet::from_iter(self.wings).with(self.corner)
    }

    pub fn lines(&self) -> HouseSet {
        HouseSet::of(self.corner.house(View::Row)).with(self.corner.house(View::Column))
    }

    fn block(&self) -> House {
        self.corner.house(View::Box)
    }

    /// Both lines need each digit that the corner does not take, and only the box and the wings can supply them.
    fn count(&self, case: &Case) -> Option<Leap> {
        let digits = self.digits.without(case.digit(self.corner)?);
        let bases = self.lines().iter().flat_map(|line| Constraint::digits(line, digits));
        let covers = Constraint::digits(self.block(), digits).chain(self.wings.map(Constraint::Cell));
        Some(Leap::Count(Lock::new(bases, covers)))
    }
}

impl Logic for Firework {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Firework
    }

    fn effect(&self, _: &Position) -> Effect {
        let off_the_lines =
            CandidateSet::product(self.block().cells(CLASSIC) - self.lines().cells(CLASSIC), self.digits);
        Effect::Remove(CandidateSet::product(self.cells(), DigitSet::ALL - self.digits) | off_the_lines)
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let leaps = |case: &Case| Vec::from_iter(self.count(case));
        Prover { splits: vec![Constraint::Cell(self.corner)], leaps }.prove(position, effect, proof);
    }

    fn backdrop(&self, _: &Position) -> CandidateSet {
        CandidateSet::product(self.lines().cells(CLASSIC) - self.block().cells(CLASSIC) - self.cells(), self.digits)
    }
}

pub(in super::super) fn firework(at: &Context, sink: &mut Sink) -> Flow {
    let position = at.position;
    for corner in position.open() {
        let ([block, row, column], marks) = (corner.homes(CLASSIC), position.marks(corner));
        let wings = |digit| {
            let wing = |line| (position.places_in(line, digit) - block.cells(CLASSIC)).only();
            Some([wing(row)?, wing(column)?])
        };
        for (first, shared) in marks.iter().filter_map(|digit| Some((digit, wings(digit)?))) {
            let digits = marks.filter(|digit| wings(digit) == Some(shared));
            if digits.len() == 3 && digits.first() == Some(first) {
                sink.offer(Firework { corner, wings: shared, digits })?;
            }
        }
    }
    GO
}
