//! Suppose that some cells, none given, each held one of a pair of digits, and that every house had
//! each digit in none or two of those pairs. Then all of them could swap to their other digit, and
//! the puzzle would have a second solution. So one of the cells takes an *extra* digit.

mod bug;
mod extended;
mod loops;
mod rectangles;

use super::engine;
pub(super) use bug::{bug, bug_plus_one, bug_plus_two, se_bug_plus_one};
pub(super) use extended::extended_rectangle;
pub(crate) use extended::{Extended, WayOut};
pub(super) use loops::{all_loops, long_loops};
pub(super) use rectangles::{avoidable_rectangle, hidden_rectangle, rectangle};

use super::locked::locked_rows;
use super::subsets::marks_table;
use super::{Effect, Flow, GO, Logic};
use crate::model::{Cost, Technique};
use engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet, Position, Proof,
};

#[derive(Clone, Debug)]
pub(crate) struct Deadly {
    pub technique: Technique,
    pub frame: Frame,
    pub escape: Escape,
}

/// The cells that could swap, each with its pair.
#[derive(Clone, Debug)]
pub(crate) struct Frame(pub Vec<(Cell, DigitSet)>);

/// What follows from the need for an extra digit.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Escape {
    /// One cell has extras, so it loses its pair.
    Lone,
    /// There is a single extra candidate, so it is true.
    Forced(Candidate),
    /// All the extras are this digit, so cells that see them all lose it.
    Shared(Digit),
    /// The cells with extras act as one, in a naked set with these others.
    Naked(Partners),
    /// The cells with extras act as one, in a hidden set with these others.
    Hidden(Partners),
    /// In these houses the digit fits only in the frame, so a victim would leave no cell for an extra.
    Confined { digit: Digit, houses: HouseSet, victims: CandidateSet },
    /// The victim would rule out every extra: itself, or by the last candidates that it leaves in these sets.
    Common { victim: Candidate, relays: [Option<(Constraint, Candidate)>; 3] },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Partners {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Frame {
    fn uniform(cells: &[Cell], pair: DigitSet) -> Self {
        Self(cells.iter().map(|&cell| (cell, pair)).collect())
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn pairs(&self) -> CandidateSet {
        self.0.iter().flat_map(|&(cell, pair)| pair.iter().map(move |digit| Candidate::new(cell, digit))).collect()
    }

    pub fn extras(&self, position: &Position) -> CandidateSet {
        let extras = |&(cell, pair): &(Cell, DigitSet)| {
            (position.marks(cell) - pair).iter().map(move |digit| Candidate::new(cell, digit))
        };
        self.0.iter().flat_map(extras).collect()
    }
}

impl Logic for Deadly {
    fn technique(&self, _: &Position) -> Technique {
        self.technique
    }

    fn cost(&self, _: &Position) -> Cost {
        let base = match (self.technique, self.frame.0.len()) {
            (Technique::UniqueLoop, 8) => Cost(47),
            (Technique::UniqueLoop, 10..) => Cost(50),
            (technique, _) => technique.base_cost(),
        };
        match self.escape {
            Escape::Naked(others) => base.plus(others.cells.len()),
            Escape::Hidden(others) => base.plus(others.cells.len() - 1),
            _ => base,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        let loose = self.frame.extras(position).cells();
        Effect::Remove(match self.escape {
            Escape::Forced(candidate) => return Effect::Place(candidate),
            Escape::Lone => self.frame.pairs() & CandidateSet::product(loose, DigitSet::ALL),
            Escape::Shared(digit) => CandidateSet::of_digit(digit, loose.common_peers(position.layout())),
            Escape::Naked(others) => {
                CandidateSet::product(others.house.cells(position.layout()) - others.cells - loose, others.digits)
            }
            Escape::Hidden(others) => CandidateSet::product(others.cells, DigitSet::ALL - others.digits),
            Escape::Confined { victims, .. } => victims,
            Escape::Common { victim, .. } => CandidateSet::of(victim),
        })
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let loose = self.frame.extras(position).cells();
        for fact in effect.facts() {
            let Candidate { cell: victim, digit: lost } = fact.candidate;
            proof.refute(!fact, |proof| {
                match self.escape {
                    Escape::Lone | Escape::Forced(_) | Escape::Shared(_) => {}
                    Escape::Common { relays, .. } => {
                        relays.into_iter().flatten().for_each(|(set, last)| proof.last(set, last))
                    }
                    Escape::Naked(Partners { house, cells, digits }) => {
                        proof.count(Constraint::cells(cells), Constraint::digits(house, digits.without(lost)));
                    }
                    Escape::Hidden(Partners { house, cells, digits }) => {
                        proof
                            .count(Constraint::digits(house, digits), Constraint::cells(cells.without(victim) | loose));
                    }
                    Escape::Confined { digit, houses, .. } => {
                        for house in houses {
                            for cell in (loose & house.cells(position.layout())).without(victim) {
                                proof.last(Constraint::Digit(house, digit), Candidate::new(cell, digit));
                            }
                        }
                    }
                }
                proof.swap(&self.frame.0);
            });
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let open_pairs = self.frame.pairs() & CandidateSet::product(position.open(), DigitSet::ALL);
        let around = match self.escape {
            Escape::Confined { digit, houses, .. } => {
                CandidateSet::of_digit(digit, houses.cells(position.layout()) - self.frame.cells())
            }
            Escape::Hidden(others) => {
                CandidateSet::product(others.house.cells(position.layout()), others.digits) - position.candidates()
            }
            Escape::Naked(others) => position.gone_from(others.cells),
            Escape::Lone | Escape::Forced(_) | Escape::Shared(_) | Escape::Common { .. } => CandidateSet::EMPTY,
        };
        let is_grave = matches!(self.technique, Technique::BugPlusOne | Technique::Bug | Technique::BugPlusTwo);
        (position.gone_from(if is_grave { position.layout().cells() } else { self.frame.cells() }) - open_pairs)
            | around
    }
}

/// The naked sets of this size in which the cells with extras act as one cell that holds the extras.
fn naked_sets(
    position: &Position,
    extras: &CandidateSet,
    house: House,
    size: usize,
    visit: &mut impl FnMut(Partners) -> Flow,
) -> Flow {
    let (loose, mut table) = (extras.cells(), marks_table(position, house));
    let place = |cell| house.cells(position.layout()).before(cell).len();
    let Some(stand_in) = loose.first().map(place) else { return GO };
    loose.iter().for_each(|cell| table[place(cell)] = 0);
    table[stand_in] = extras.digits().bits();
    locked_rows(&table, size, &mut |places, digits| match places >> stand_in & 1 {
        1 => visit(Partners {
            house,
            cells: house.cells_at(places, position.layout()) - loose,
            digits: DigitSet::from_bits(digits),
        }),
        _ => GO,
    })
}

/// With two cells of extras in one house: if a digit of their pairs has no other place there, one of
/// them holds it, and the other must hold an extra.
fn confined(position: &Position, frame: &Frame, loose: CellSet) -> impl Iterator<Item = Escape> {
    let pairs = frame.pairs() & CandidateSet::product(loose, DigitSet::ALL);
    let extra_digits = frame.extras(position).digits();
    let shared = DigitSet::ALL.filter(|digit| loose.is_pair() && pairs[digit] == loose) - extra_digits;
    shared.iter().filter_map(move |digit| {
        let house =
            loose.shared_houses(position.layout()).find(|&house| position.places_in(house, digit).is_subset(loose))?;
        let victims = pairs - CandidateSet::of_digit(digit, loose);
        Some(Escape::Confined { digit, houses: HouseSet::of(house), victims })
    })
}
