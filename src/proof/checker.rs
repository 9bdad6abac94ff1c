//! The checker. It knows the candidates, the sets of which exactly one is true, and no technique.
//!
//! It needs no position either. Whenever a line needs a candidate to be false and no earlier line
//! has shown that, the candidate becomes a premise. The result is a theorem, which holds in every
//! position that has lost those candidates.

use super::board::Board;
use super::{balance, fillings};
use crate::language::{Message, msg};
use crate::model::{
    Balance, Candidate, Cells, Constraint, Digit, Digits, Marks, Pair, Position, Proof, ProofLine, Unfillable,
};

/// The latest version of the JSON form of a proof. A proof bears the first version that has all its rules.
pub(crate) const VERSION: u32 = 3;

const MAX_LINES: usize = 1_000_000;
const MAX_DEPTH: usize = 64;

/// What a proof shows, and what it rests on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Theorem {
    /// The candidates that must already be false.
    pub premises: Marks,
    /// The cells of every swap. If there are any, none may be given and the solution must be unique.
    pub swapped: Cells,
    pub truths: Marks,
    pub falsehoods: Marks,
}

impl Theorem {
    /// Whether the theorem can be used in this position.
    pub fn applies(&self, position: &Position, unique: bool) -> Result<(), Message> {
        let placed = position.grid.entries().find(|&entry| self.premises.contains(entry));
        if let Some(live) = (self.premises & position.candidates).iter().next().or(placed) {
            return Err(msg!("proof-premise", candidate = live.to_string()));
        }
        if !self.swapped.is_empty() && !unique {
            return Err(msg!("proof-not-unique"));
        }
        (self.swapped & position.givens.filled()).first().map_or(Ok(()), |cell| Err(msg!("proof-swaps-given", cell)))
    }
}

pub(crate) fn check(proof: &Proof, board: &Board) -> Result<Theorem, Message> {
    if !(1..=VERSION).contains(&proof.version) {
        return Err(msg!("proof-version", version = proof.version.to_string(), latest = VERSION as usize));
    }
    if proof.lines.len() > MAX_LINES {
        return Err(msg!("proof-too-long", most = MAX_LINES));
    }
    if proof.version < 2 && !board.rules.is_classic() {
        return Err(msg!("proof-classic-only"));
    }
    if proof.version < 3 && board.rules.has_own_numbers() {
        return check(proof, &Board::of(&board.rules.in_reading_order()));
    }
    let (premises, swapped, known, scopes) = Default::default();
    let mut checker = Checker { board, premises, swapped, known, scopes };
    for (index, line) in proof.lines.iter().enumerate() {
        checker.read(line, proof.version).map_err(|fault| msg!("proof-line", line = index + 1, fault))?;
    }
    let Checker { premises, swapped, known: Known { truths, falsehoods, .. }, scopes, .. } = checker;
    if scopes.is_empty() { Ok(Theorem { premises, swapped, truths, falsehoods }) } else { Err(msg!("proof-unclosed")) }
}

#[derive(Clone, Copy, Default)]
struct Known {
    truths: Marks,
    falsehoods: Marks,
    absurd: bool,
}

struct Checker<'a> {
    board: &'a Board,
    premises: Marks,
    swapped: Cells,
    known: Known,
    /// What each open scope supposed, and what was known before it.
    scopes: Vec<(Candidate, bool, Known)>,
}

type Checked = Result<(), Message>;

impl Checker<'_> {
    fn read(&mut self, line: &ProofLine, version: u32) -> Checked {
        match line {
            ProofLine::Gone { candidates } => {
                self.require_false(candidates.iter().map(|candidate| candidate.0).collect());
                Ok(())
            }
            ProofLine::Last { set, candidate } => self.last(*set, candidate.0),
            ProofLine::Count { bases, covers } => self.count(bases, covers),
            ProofLine::Swap { pairs } => self.swap(pairs),
            ProofLine::Unfillable(_) if version < 2 => Err(msg!("line-version", version = 2_usize)),
            ProofLine::Unfillable(line) => self.unfillable(line),
            ProofLine::Balance(_) if version < 3 => Err(msg!("line-version", version = 3_usize)),
            ProofLine::Balance(line) => self.balance(line),
            ProofLine::Suppose { candidate, holds } => self.suppose(candidate.0, *holds),
            ProofLine::End => self.end(),
        }
    }

    fn last(&mut self, set: Constraint, candidate: Candidate) -> Checked {
        let members = self.board.members(set)?;
        if !members.contains(candidate) {
            return Err(msg!("line-not-in-set"));
        }
        self.require_false(members - Marks::of(candidate));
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
        if !self.board.rules.is_classic() {
            return Err(msg!("line-swap-variant"));
        }
        let mut allowed = Marks::EMPTY;
        for &Pair { cell, digits } in pairs {
            let digits: Digits = digits.into_iter().filter_map(Digit::new).collect();
            if (digits & self.board.digits).len() != 2 || !(self.board.cells - allowed.cells()).contains(cell) {
                return Err(msg!("line-pairs"));
            }
            allowed[cell] = digits;
        }
        let balanced = |digit| {
            let places = allowed.places(digit);
            self.board.houses.iter().flatten().all(|&house| matches!((places & house).len(), 0 | 2))
        };
        if pairs.is_empty() || !allowed.digits().iter().all(balanced) {
            return Err(msg!("line-unbalanced"));
        }
        self.require_false(Marks::product(allowed.cells(), self.board.digits) - allowed);
        self.swapped |= allowed.cells();
        self.known.absurd = true;
        Ok(())
    }

    fn unfillable(&mut self, line: &Unfillable) -> Checked {
        self.require_false(fillings::check(line, &line.with, None, self.board, &mut Default::default())?);
        self.known.falsehoods |= line.with.iter().map(|candidate| candidate.0).collect();
        self.known.absurd |= line.with.is_empty();
        Ok(())
    }

    fn balance(&mut self, line: &Balance) -> Checked {
        let (gone, is_absurd) = balance::check(line, self.board)?;
        self.require_false(gone);
        self.known.falsehoods |= line.parts.iter().flat_map(|part| &part.under.with).map(|victim| victim.0).collect();
        self.known.absurd |= is_absurd;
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
        if !self.known.absurd && !self.known.truths.meets(self.known.falsehoods) {
            return Err(msg!("line-no-contradiction"));
        }
        self.known = outer;
        self.learn(candidate, !holds);
        Ok(())
    }

    fn require_false(&mut self, candidates: Marks) {
        self.premises |= candidates - self.known.falsehoods;
    }

    fn learn(&mut self, candidate: Candidate, holds: bool) {
        if !holds {
            return self.known.falsehoods.insert(candidate);
        }
        self.known.truths.insert(candidate);
        self.board.add_rivals(candidate, &mut self.known.falsehoods);
    }
}

/// The candidates in at least one of the sets, and those in at least two.
fn tally(board: &Board, sets: &[Constraint]) -> Result<(Marks, Marks), Message> {
    sets.iter().try_fold((Marks::EMPTY, Marks::EMPTY), |(once, twice), &set| {
        board.members(set).map(|members| (once | members, twice | (once & members)))
    })
}
