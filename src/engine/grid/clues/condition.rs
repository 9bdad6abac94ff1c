//! What a clue demands of some cells, and how that narrows their digits.

use std::fmt;
use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, HouseSet, Layout};
use super::{Equation, Recall};
use crate::model::Term;

/// The digits that each cell can still take. A filled cell has its own.
#[derive(Clone, Copy)]
pub(crate) struct Domains {
    pub marks: [DigitSet; Cell::COUNT],
    /// The cells that have lost some since this was last cleared.
    pub changed: CellSet,
}

#[derive(Debug)]
pub(crate) struct Condition {
    pub origin: Origin,
    /// In the order in which the demand reads them. A line may pass a cell twice.
    pub cells: Vec<Cell>,
    pub area: CellSet,
    pub demand: Demand,
}

/// Clues count from 0 here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Clue(usize),
    /// Two stretches of a line have one sum.
    Stretches(usize, [usize; 2]),
    /// The rule of 45: these houses, less these clues.
    Houses(HouseSet, Vec<usize>),
}

/// Narrows the cells' digits, and gives some that every filling has. `None` if there is no filling.
type Narrow = dyn Fn(&mut [DigitSet]) -> Option<DigitSet> + Send + Sync;

/// For each set of digits of either cell, those that the other may have with one of them.
type Partners = [[DigitSet; 512]; 2];

pub(crate) enum Demand {
    Sum(Equation),
    /// As the clue has it, and for cells that also differ.
    Pair(Arc<[Partners; 2]>),
    Other(Box<Narrow>),
}

impl Domains {
    pub fn all(layout: &Layout) -> Self {
        Self { marks: [layout.digits(); Cell::COUNT], changed: CellSet::EMPTY }
    }

    /// Says whether the cell has any digit left.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> bool {
        let marks = &mut self.marks[cell.index()];
        if !marks.is_subset(digits) {
            *marks &= digits;
            self.changed.insert(cell);
        }
        !marks.is_empty()
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.of(candidate.cell).contains(candidate.digit)
    }

    /// Leaves a cell one digit, and takes that from its peers among these. Says whether all have a digit left.
    pub fn settle(&mut self, Candidate { cell, digit }: Candidate, among: CellSet, layout: &Layout) -> bool {
        let peers = (cell.peers(layout) & among).iter();
        peers.fold(self.keep(cell, DigitSet::of(digit)), |all, peer| {
            self.keep(peer, DigitSet::ALL.without(digit)) && all
        })
    }

    /// What the changed cells had in an earlier state, and have no more.
    pub fn lost_since(&self, earlier: &Self) -> CandidateSet {
        let mut lost = CandidateSet::EMPTY;
        for cell in self.changed {
            (earlier.of(cell) - self.of(cell)).iter().for_each(|digit| lost[digit].insert(cell));
        }
        lost
    }
}

impl Condition {
    pub(super) fn new(origin: Origin, cells: Vec<Cell>, demand: Demand) -> Self {
        Self { origin, area: cells.iter().copied().collect(), cells, demand }
    }

    pub(super) fn sum(origin: Origin, sides: [&[Cell]; 2], total: i32, layout: &Layout) -> Self {
        let (equation, cells) = Equation::new(sides, total, layout);
        Self::new(origin, cells, Demand::Sum(equation))
    }

    /// The cells that are added, and those that are subtracted.
    pub fn sides(&self) -> [&[Cell]; 2] {
        let added =
            self.equation().map_or(self.cells.len(), |equation| equation.sides[0].last().map_or(0, |last| last.end));
        self.cells.split_at(added).into()
    }

    /// The sum, if it is that of cells which all differ.
    pub fn cage_sum(&self) -> Option<usize> {
        self.equation().filter(|equation| equation.groups() == 1).map(|equation| equation.total.unsigned_abs() as usize)
    }

    /// The houses and clues that a sum is made of: those that are added, and those that are subtracted.
    pub fn terms(&self) -> [Vec<Term>; 2] {
        match &self.origin {
            Origin::Clue(index) => [vec![Term::Clue(index + 1)], Vec::new()],
            Origin::Stretches(index, pair) => pair.map(|stretch| vec![Term::Stretch(index + 1, stretch + 1)]),
            Origin::Houses(houses, clues) => [
                houses.iter().map(|house| Term::House(house.into())).collect(),
                clues.iter().map(|index| Term::Clue(index + 1)).collect(),
            ],
        }
    }

    /// The clue that it is a part of, unless it is only implied.
    pub fn clue(&self) -> Option<usize> {
        match self.origin {
            Origin::Clue(index) | Origin::Stretches(index, _) => Some(index),
            Origin::Houses(..) => None,
        }
    }

    pub fn equation(&self) -> Option<&Equation> {
        if let Demand::Sum(equation) = &self.demand { Some(equation) } else { None }
    }

    pub fn is_possible(&self, domains: &Domains) -> bool {
        self.narrow(&mut { *domains })
    }

    /// Whether it still is once a candidate is placed, in one of its cells or beside them.
    pub fn is_possible_with(&self, Candidate { cell, digit }: Candidate, domains: &Domains, layout: &Layout) -> bool {
        let mut domains = *domains;
        domains.marks[cell.index()] = DigitSet::of(digit);
        (cell.peers(layout) & self.area).iter().all(|peer| domains.keep(peer, DigitSet::ALL.without(digit)))
            && self.is_possible(&domains)
    }

    /// Takes from its cells the digits that no filling uses, and says whether there is a filling.
    pub fn narrow(&self, domains: &mut Domains) -> bool {
        self.with_narrowed(domains, |marks| self.demand.narrow(marks), |_, _, _| true)
    }

    /// The same, and a digit that every filling has goes from the cells that see all its places. `number` is what the
    /// recall knows this condition by.
    #[inline]
    pub fn enforce(&self, domains: &mut Domains, layout: &Layout, recall: &mut Recall, number: usize) -> bool {
        if let (Demand::Pair(tables), &[one, other]) = (&self.demand, &self.cells[..]) {
            let tables = &tables[usize::from(one.peers(layout).contains(other))];
            return domains.keep(other, tables[0][usize::from(domains.of(one).bits())])
                && domains.keep(one, tables[1][usize::from(domains.of(other).bits())]);
        }
        let narrow = |marks: &mut [DigitSet]| {
            let needed = self.demand.narrow(marks)?;
            Some(needed - marks.iter().copied().filter(|digits| !digits.has_many()).collect())
        };
        self.with_narrowed(
            domains,
            |marks| recall.answer(number, marks, narrow),
            |domains, marks, needed| {
                needed.iter().all(|digit| {
                    let places = self.cells.iter().zip(marks).filter(|(_, digits)| digits.contains(digit));
                    let seeing = places.fold(CellSet::ALL - self.area, |seeing, (cell, _)| seeing & cell.peers(layout));
                    seeing.iter().all(|cell| domains.keep(cell, DigitSet::ALL.without(digit)))
                })
            },
        )
    }

    #[inline]
    fn with_narrowed(
        &self,
        domains: &mut Domains,
        narrow: impl FnOnce(&mut [DigitSet]) -> Option<DigitSet>,
        then: impl FnOnce(&mut Domains, &[DigitSet], DigitSet) -> bool,
    ) -> bool {
        let marks = &mut [DigitSet::EMPTY; Cell::COUNT][..self.cells.len()];
        marks.iter_mut().zip(&self.cells).for_each(|(digits, &cell)| *digits = domains.of(cell));
        let Some(needed) = narrow(marks) else { return false };
        self.cells.iter().zip(&*marks).all(|(&cell, &digits)| domains.keep(cell, digits))
            && then(domains, marks, needed)
    }
}

impl Demand {
    /// Those of a pair. The relation is asked about the digits' values.
    pub(super) fn tables(holds: &dyn Fn(u8, u8) -> bool) -> Arc<[Partners; 2]> {
        let table = |holds: &dyn Fn(u8, u8) -> bool| {
            let mut table = [DigitSet::EMPTY; 512];
            for one in Digit::ALL {
                let (without, with) = table.split_at_mut(1 << one.index());
                let partners = DigitSet::ALL.filter(|other| holds(one.get(), other.get()));
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | partners);
            }
            table
        };
        let both_ways = |holds: &dyn Fn(u8, u8) -> bool| [table(holds), table(&|one, other| holds(other, one))];
        Arc::new([both_ways(holds), both_ways(&|one, other| one != other && holds(one, other))])
    }

    fn narrow(&self, marks: &mut [DigitSet]) -> Option<DigitSet> {
        match self {
            Self::Sum(equation) => equation.narrow(marks),
            Self::Pair(tables) => {
                for (from, to) in [(0, 1), (1, 0)] {
                    marks[to] &= tables[0][from][usize::from(marks[from].bits())];
                }
                (!marks[0].is_empty()).then_some(DigitSet::EMPTY)
            }
            Self::Other(narrow) => narrow(marks).filter(|_| !marks.contains(&DigitSet::EMPTY)),
        }
    }
}

impl fmt::Debug for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sum(_) => "Sum",
            Self::Pair(_) => "Pair",
            Self::Other(_) => "Other",
        })
    }
}
