//! Take the six cells where two lines cross three. If they held only three digits, each of the two lines would have all
//! three there, and the lines could exchange them. That keeps every box complete too, if the two lines run through the
//! same boxes or the three do. So one of the cells takes an extra digit.

use super::engine::grid::{CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, Position, Proof, View};
use super::engine::techniques::prover::{Case, Leap, Prover};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Extended {
    /// The cells that would exchange digits with each other.
    pub rungs: [[Cell; 2]; 3],
    pub digits: DigitSet,
    pub way_out: WayOut,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum WayOut {
    /// One cell has extras, so it loses the three digits.
    Lone,
    /// All the extras are this digit, so cells that see them all lose it.
    Shared(Digit),
    /// Two cells have extras, and one of them must hold this digit for the house. The other holds an extra.
    Confined(House, Digit),
}

impl Extended {
    pub fn cells(&self) -> CellSet {
        self.rungs.into_iter().flatten().collect()
    }

    pub fn extras(&self, position: &Position) -> CandidateSet {
        CandidateSet::product(self.cells(), DigitSet::ALL - self.digits) & position.candidates()
    }

    fn confinement(&self) -> Option<Constraint> {
        if let WayOut::Confined(house, digit) = self.way_out { Some(Constraint::Digit(house, digit)) } else { None }
    }

    /// The swap, once the cells are filled from the three digits.
    fn swap(&self, case: &Case) -> Option<Leap> {
        let mut pairs = Vec::new();
        for rung in self.rungs {
            let pair: DigitSet = rung.into_iter().map(|cell| case.digit(cell)).collect::<Option<_>>()?;
            pairs.extend(rung.map(|cell| (cell, pair)));
        }
        pairs.iter().all(|(_, pair)| pair.is_subset(self.digits)).then_some(Leap::Swap(pairs))
    }
}

impl Logic for Extended {
    fn technique(&self, _: &Position) -> Technique {
        Technique::ExtendedRectangle
    }

    fn effect(&self, position: &Position) -> Effect {
        let loose = self.extras(position).cells();
        Effect::Remove(match self.way_out {
            WayOut::Lone => CandidateSet::product(loose, self.digits),
            WayOut::Shared(digit) => CandidateSet::of_digit(digit, loose.common_peers(position.layout())),
            WayOut::Confined(_, digit) => CandidateSet::product(loose, self.digits.without(digit)),
        })
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let splits = self.confinement().into_iter().chain(Constraint::cells(self.cells())).collect();
        Prover { splits, leaps: |case: &Case| Vec::from_iter(self.swap(case)) }.prove(position, effect, proof);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let confined = self.confinement().map(|set| set.candidates(position.layout())).unwrap_or_default();
        (CandidateSet::product(self.cells(), DigitSet::ALL - self.digits) | confined) - position.candidates()
    }
}

pub(in super::super) fn extended_rectangle(at: &Context, sink: &mut Sink) -> Flow {
    let (position, layout, open) = (at.position, at.layout(), at.position.open());
    if !at.unique {
        return GO;
    }
    for along in [View::Row, View::Column] {
        let lines = layout.all_in(along);
        for (first, second) in
            lines.iter().flat_map(|second| lines.before(second).iter().map(move |first| (first, second)))
        {
            let (near, far) = (first.places(layout), second.places(layout));
            let rungs = near.iter().zip(far).filter(|&(&one, &other)| open.contains(one) && open.contains(other));
            let feet: CellSet = rungs.map(|(&one, _)| one).collect();
            let rung = |foot: Cell| [foot, far[first.cells(layout).before(foot).len()]];
            // Lines through the same boxes have a rung in each box. Other lines have all three in one box.
            let box_of = |cell: Cell| cell.home(View::Box, layout).cells(layout);
            let share_boxes = box_of(near[0]).contains(far[0]);
            let after =
                |foot, feet: CellSet| if share_boxes { feet - box_of(foot) } else { feet & box_of(foot) }.after(foot);
            for a in feet {
                let rest = after(a, feet);
                for b in rest {
                    after(b, rest).iter().try_for_each(|c| offer(position, [a, b, c].map(rung), sink))?;
                }
            }
        }
    }
    GO
}

fn offer(position: &Position, rungs: [[Cell; 2]; 3], sink: &mut Sink) -> Flow {
    let cells: CellSet = rungs.into_iter().flatten().collect();
    let tight = cells.filter(|cell| position.marks(cell).len() <= 3);
    if tight.len() < 4 {
        return GO;
    }
    let pairs = tight.iter().flat_map(|one| tight.before(one).iter().map(move |other| CellSet::of(one).with(other)));
    let mut triples: Vec<_> = pairs.map(|pair| position.marks_in(pair)).filter(|digits| digits.len() == 3).collect();
    triples.sort_unstable();
    triples.dedup();
    for digits in triples {
        let loose = cells.filter(|cell| !position.marks(cell).is_subset(digits));
        if !(1..=2).contains(&loose.len()) || cells.iter().any(|cell| !position.marks(cell).meets(digits)) {
            continue;
        }
        let mut offer = |way_out| sink.offer(Extended { rungs, digits, way_out });
        if !loose.has_many() {
            offer(WayOut::Lone)?;
            continue;
        }
        (position.marks_in(loose) - digits).only().map_or(GO, |extra| offer(WayOut::Shared(extra)))?;
        for house in loose.shared_houses(position.layout()) {
            for digit in digits.filter(|digit| position.places_in(house, digit) == loose) {
                offer(WayOut::Confined(house, digit))?;
            }
        }
    }
    GO
}
