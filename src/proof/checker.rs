//! The checker. It knows the candidates, the sets of which exactly one is true, and no technique.
//!
//! It needs no position either. Whenever a line needs a candidate to be false and no earlier line
//! has shown that, the candidate becomes a premise. The result is a theorem, which holds in every
//! position that has lost those candidates.

use super::board::Board;
use super::{Line, Pair, Proof, Unfillable, VERSION, fillings};
use crate::engine::grid::{
    Candidate, CandidateSet, CellSet, Constraint, Description, Digit, DigitSet, Position, Rules,
};
use crate::language::{Message, msg};

const MAX_LINES: usize = 1_000_000;
const MAX_DEPTH: usize = 64;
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

impl Theorem {
    /// Whether the theorem can be used in this position.
    pub fn applies(&self, position: &Position, unique: bool) -> Result<(), Message> {
        let placed = position.grid().entries().find(|&entry| self.premises.contains(entry));
        if let Some(live) = (self.premises & position.candidates()).iter().next().or(placed) {
            return Err(msg!("proof-premise", candidate = live.to_string()));
        }
        if !self.swapped.is_empty() && !unique {
            return Err(msg!("proof-not-unique"));
        }
        (self.swapped & position.givens()).first().map_or(Ok(()), |cell| Err(msg!("proof-swaps-given", cell)))
    }
}

pub(crate) fn check(proof: &Proof, rules: &Rules) -> Result<Theorem, Message> {
    if !(1..=VERSION).contains(&proof.version) {
        return Err(msg!("proof-version", version = proof.version.to_string(), latest = VERSION as usize));
    }
    if proof.lines.len() > MAX_LINES {
        return Err(msg!("proof-too-long", most = MAX_LINES));
    }
    if proof.version < 2 && !rules.is_classic() {
        return Err(msg!("proof-classic-only"));
    }
    let (board, (premises, swapped, known, scopes)) = (&Board::of(rules), Default::default());
    let mut checker = Checker { board, rules: rules.description(), premises, swapped, known, scopes };
    for (index, line) in proof.lines.iter().enumerate() {
        checker.read(line, proof.version).map_err(|fault| msg!("proof-line", line = index + 1, fault))?;
    }
    let Checker { premises, swapped, known: Known { truths, falsehoods, .. }, scopes, .. } = checker;
    if scopes.is_empty() { Ok(Theorem { premises, swapped, truths, falsehoods }) } else { Err(msg!("proof-unclosed")) }
}

#[derive(Clone, Copy, Default)]
struct Known {
    truths: CandidateSet,
    falsehoods: CandidateSet,
    absurd: bool,
}

struct Checker<'a> {
    board: &'a Board,
    rules: &'a Description,
    premises: CandidateSet,
    swapped: CellSet,
    known: Known,
    /// What each open scope supposed, and what was known before it.
    scopes: Vec<(Candidate, bool, Known)>,
}

type Checked = Result<(), Message>;

impl Checker<'_> {
    fn read(&mut self, line: &Line, version: u32) -> Checked {
        match line {
            Line::Gone { candidates } => {
                self.require_false(candidates.iter().map(|candidate| candidate.0).collect());
                Ok(())
            }
            Line::Last { set, candidate } => self.last(*set, candidate.0),
            Line::Count { bases, covers } => self.count(bases, covers),
            Line::Swap { pairs } => self.swap(pairs),
            Line::Unfillable(_) if version < 2 => Err(msg!("line-version")),
            Line::Unfillable(line) => self.unfillable(line),
            Line::Suppose { candidate, holds } => self.suppose(candidate.0, *holds),
            Line::End => self.end(),
        }
    }

    fn last(&mut self, set: Constraint, candidate: Candidate) -> Checked {
        let members = self.board.members(set)?;
        if !members.contains(candidate) {
            return Err(msg!("line-not-in-set"));
        }
        self.require_false(members - CandidateSet::of(candidate));
        self.learn(candidate, true);
        Ok(())
    }

    fn count(&mut self, bases: &[Constraint], covers: &[Constraint]) -> Checked {
        if covers.len() > bases.len() {
            return Err(msg!("line-covers"));
        }
        let ((based, based_twice), (covered, covered_twice)) = (tally(self.board, bases)?, tally(self.board, covers)?);
        self.require_false((based - covered) | based_twice);
        if covers.len() < bases.len() {
            self.known.absurd = true;
        } else {
            self.known.falsehoods |= (covered - based) | covered_twice;
        }
        Ok(())
    }

    fn swap(&mut self, pairs: &[Pair]) -> Checked {
        if !self.board.is_classic {
            return Err(msg!("line-swap-variant"));
        }
        let mut allowed = CandidateSet::EMPTY;
        for &Pair { cell, digits } in pairs {
            let digits: DigitSet = digits.into_iter().filter_map(Digit::new).collect();
            if digits.len() != 2 || allowed.cells().contains(cell) {
                return Err(msg!("line-pairs"));
            }
            allowed |= CandidateSet::product(CellSet::of(cell), digits);
        }
        let balanced = |digit| self.board.houses.iter().all(|&house| matches!((allowed[digit] & house).len(), 0 | 2));
        if pairs.is_empty() || !Digit::ALL.into_iter().all(balanced) {
            return Err(msg!("line-unbalanced"));
        }
        self.require_false(CandidateSet::product(allowed.cells(), DigitSet::ALL) - allowed);
        self.swapped |= allowed.cells();
        self.known.absurd = true;
        Ok(())
    }

    fn unfillable(&mut self, line: &Unfillable) -> Checked {
        let allowed = fillings::check(line, self.board, self.rules)?;
        self.require_false(
            CandidateSet::product(line.cells.iter().map(|listed| listed.cell).collect(), self.board.digits) - allowed,
        );
        self.known.falsehoods |= line.with.iter().map(|candidate| candidate.0).collect();
        self.known.absurd |= line.with.is_empty();
        Ok(())
    }

    fn suppose(&mut self, candidate: Candidate, holds: bool) -> Checked {
        if !self.board.members(Constraint::Cell(candidate.cell))?.contains(candidate) {
            return Err(msg!("line-off-board"));
        }
        if self.scopes.len() == MAX_DEPTH {
            return Err(msg!("line-too-deep"));
        }
        self.scopes.push((candidate, holds, self.known));
        self.learn(candidate, holds);
        Ok(())
    }

    fn end(&mut self) -> Checked {
        let (candidate, holds, outer) = self.scopes.pop().ok_or(msg!("line-never-opened"))?;
        if !self.known.absurd && !self.known.truths.meets(&self.known.falsehoods) {
            return Err(msg!("line-no-contradiction"));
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
        self.known.truths.insert(candidate);
        self.known.falsehoods |= self.board.rivals(candidate);
    }
}

/// The candidates in at least one of the sets, and those in at least two.
fn tally(board: &Board, sets: &[Constraint]) -> Result<(CandidateSet, CandidateSet), Message> {
    sets.iter().try_fold((CandidateSet::EMPTY, CandidateSet::EMPTY), |(once, twice), &set| {
        board.members(set).map(|members| (once | members, twice | (once & members)))
    })
}
