//! The checker. It knows 729 candidates and 324 sets of which exactly one is true, and no technique.
//!
//! It needs no position either. Whenever a line needs a candidate to be false and no earlier line
//! has shown that, the candidate becomes a premise. The result is a theorem, which holds in every
//! position that has lost those candidates.

use super::{Confined, Line, Pair, Proof, VERSION};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Position};

const MAX_LINES: usize = 1_000_000;
const MAX_DEPTH: usize = 64;
/// How many ways there may be to fill the first cell of an `unfillable` line, its first two, and so on, in all.
const MAX_FILLINGS: usize = 10_000;

/// What a proof shows, and what it rests on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Theorem {
    /// The candidates that must already be false.
    pub premises: CandidateSet,
    /// The cells of every swap. If there are any, none may be given and the solution must be unique.
    pub swapped: CellSet,
    pub truths: CandidateSet,
    pub falsehoods: CandidateSet,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the proof has version {0}, and this program reads versions 1 to {VERSION}")]
    Version(u32),
    #[error("the proof has more than {MAX_LINES} lines")]
    TooLong,
    #[error("line {0} of the proof {1}")]
    Line(usize, &'static str),
    #[error("the proof leaves a supposition open")]
    Unclosed,
    #[error("the proof needs {0} to be ruled out, and it is not")]
    Premise(Candidate),
    #[error("the proof needs the puzzle to have one solution, and it does not")]
    NotUnique,
    #[error("the proof swaps {0}, which is a given")]
    Given(Cell),
}

impl Theorem {
    /// Whether the theorem can be used in this position.
    pub fn applies(&self, position: &Position, unique: bool) -> Result<(), Flaw> {
        let placed = position.grid().entries().find(|&entry| self.premises.contains(entry));
        if let Some(live) = (self.premises & position.candidates()).iter().next().or(placed) {
            return Err(Flaw::Premise(live));
        }
        if !self.swapped.is_empty() && !unique {
            return Err(Flaw::NotUnique);
        }
        (self.swapped & position.givens()).first().map_or(Ok(()), |cell| Err(Flaw::Given(cell)))
    }
}

pub(crate) fn check(proof: &Proof) -> Result<Theorem, Flaw> {
    if !(1..=VERSION).contains(&proof.version) {
        return Err(Flaw::Version(proof.version));
    }
    if proof.lines.len() > MAX_LINES {
        return Err(Flaw::TooLong);
    }
    let mut checker = Checker::default();
    for (index, line) in proof.lines.iter().enumerate() {
        checker.read(line, proof.version).map_err(|fault| Flaw::Line(index + 1, fault))?;
    }
    let Checker { premises, swapped, known: Known { truths, falsehoods, .. }, scopes } = checker;
    if scopes.is_empty() { Ok(Theorem { premises, swapped, truths, falsehoods }) } else { Err(Flaw::Unclosed) }
}

#[derive(Clone, Copy, Default)]
struct Known {
    truths: CandidateSet,
    falsehoods: CandidateSet,
    absurd: bool,
}

#[derive(Default)]
struct Checker {
    premises: CandidateSet,
    swapped: CellSet,
    known: Known,
    /// What each open scope supposed, and what was known before it.
    scopes: Vec<(Candidate, bool, Known)>,
}

type Checked = Result<(), &'static str>;

impl Checker {
    fn read(&mut self, line: &Line, version: u32) -> Checked {
        match line {
            Line::Gone { candidates } => {
                self.require_false(candidates.iter().map(|candidate| candidate.0).collect());
                Ok(())
            }
            Line::Last { set, candidate } => self.last(*set, candidate.0),
            Line::Count { bases, covers } => self.count(bases, covers),
            Line::Swap { pairs } => self.swap(pairs),
            Line::Unfillable { .. } if version < 2 => Err("uses a rule of version 2"),
            Line::Unfillable { cells } => self.unfillable(cells),
            Line::Suppose { candidate, holds } => self.suppose(candidate.0, *holds),
            Line::End => self.end(),
        }
    }

    fn last(&mut self, set: Constraint, candidate: Candidate) -> Checked {
        if !members(set).contains(candidate) {
            return Err("names a candidate that is not in its set");
        }
        self.require_false(members(set) - CandidateSet::of(candidate));
        self.learn(candidate, true);
        Ok(())
    }

    fn count(&mut self, bases: &[Constraint], covers: &[Constraint]) -> Checked {
        if covers.len() > bases.len() {
            return Err("has more covers than bases");
        }
        let ((based, based_twice), (covered, covered_twice)) = (tally(bases), tally(covers));
        self.require_false((based - covered) | based_twice);
        if covers.len() < bases.len() {
            self.known.absurd = true;
        } else {
            self.known.falsehoods |= (covered - based) | covered_twice;
        }
        Ok(())
    }

    fn swap(&mut self, pairs: &[Pair]) -> Checked {
        let mut allowed = CandidateSet::EMPTY;
        for &Pair { cell, digits } in pairs {
            let digits: DigitSet = digits.into_iter().filter_map(Digit::new).collect();
            if digits.len() != 2 || allowed.cells().contains(cell) {
                return Err("must give each of its cells once, with two digits");
            }
            allowed |= CandidateSet::product(CellSet::of(cell), digits);
        }
        let balanced = |digit| HOUSES.iter().all(|&house| matches!((allowed[digit] & house).len(), 0 | 2));
        if pairs.is_empty() || !Digit::ALL.into_iter().all(balanced) {
            return Err("must have each digit in none or two of each house's pairs");
        }
        self.require_false(CandidateSet::product(allowed.cells(), DigitSet::ALL) - allowed);
        self.swapped |= allowed.cells();
        self.known.absurd = true;
        Ok(())
    }

    fn unfillable(&mut self, cells: &[Confined]) -> Checked {
        let (mut choices, mut listed) = (Vec::new(), CellSet::EMPTY);
        for Confined { cell, digits } in cells {
            let digits: Option<DigitSet> = digits.iter().map(|&digit| Digit::new(digit)).collect();
            let digits = digits.filter(|_| !listed.contains(*cell));
            choices.push((*cell, digits.ok_or("must give each of its cells once, with digits from 1 to 9")?));
            listed.insert(*cell);
        }
        fill(&choices, [DigitSet::EMPTY; 27], &mut 0)?;
        for (cell, digits) in choices {
            self.require_false(CandidateSet::product(CellSet::of(cell), DigitSet::ALL - digits));
        }
        self.known.absurd = true;
        Ok(())
    }

    fn suppose(&mut self, candidate: Candidate, holds: bool) -> Checked {
        if self.scopes.len() == MAX_DEPTH {
            return Err("is nested too deeply");
        }
        self.scopes.push((candidate, holds, self.known));
        self.learn(candidate, holds);
        Ok(())
    }

    fn end(&mut self) -> Checked {
        let (candidate, holds, outer) = self.scopes.pop().ok_or("ends a scope that was never opened")?;
        if !self.known.absurd && !self.known.truths.meets(&self.known.falsehoods) {
            return Err("ends a scope that met no contradiction");
        }
        self.known = outer;
        self.learn(candidate, !holds);
        Ok(())
    }

    fn require_false(&mut self, candidates: CandidateSet) {
        self.premises |= candidates - self.known.falsehoods;
    }

    fn learn(&mut self, candidate: Candidate, holds: bool) {
        if !holds {
            return self.known.falsehoods.insert(candidate);
        }
        let mut rivals = members(Constraint::Cell(candidate.cell));
        rivals[candidate.digit] = houses_of(candidate.cell.index()).into_iter().map(|house| HOUSES[house]).collect();
        rivals[candidate.digit].remove(candidate.cell);
        self.known.truths.insert(candidate);
        self.known.falsehoods |= rivals;
    }
}

/// Tries every way to go on filling these cells, given the digits that each house has so far. Each must fail.
fn fill(choices: &[(Cell, DigitSet)], used: [DigitSet; 27], fillings: &mut usize) -> Checked {
    let (&(cell, digits), rest) = choices.split_first().ok_or("names cells that can be filled")?;
    let houses = houses_of(cell.index());
    for digit in houses.into_iter().fold(digits, |digits, house| digits - used[house]) {
        *fillings += 1;
        if *fillings > MAX_FILLINGS {
            return Err("has too many fillings to try");
        }
        let mut used = used;
        houses.into_iter().for_each(|house| used[house].insert(digit));
        fill(rest, used, fillings)?;
    }
    Ok(())
}

/// The candidates in at least one of the sets, and those in at least two.
fn tally(sets: &[Constraint]) -> (CandidateSet, CandidateSet) {
    let start = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    sets.iter().fold(start, |(once, twice), &set| (once | members(set), twice | (once & members(set))))
}

fn members(set: Constraint) -> CandidateSet {
    match set {
        Constraint::Cell(cell) => CandidateSet::product(CellSet::of(cell), DigitSet::ALL),
        Constraint::Digit(house, digit) => CandidateSet::of_digit(digit, HOUSES[house.index()]),
    }
}

const fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 27 * 3 + cell % 9 / 3, 9 + cell / 9, 18 + cell % 9]
}

/// Worked out afresh, so that a fault in the solver's tables cannot hide here too.
static HOUSES: [CellSet; 27] = {
    let mut houses = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let house = houses_of(index / 3)[index % 3];
        houses[house] = houses[house].with(Cell::ALL[index / 3]);
        index += 1;
    }
    houses
};
