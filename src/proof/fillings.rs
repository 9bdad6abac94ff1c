//! The local rule: some cells have no filling from their digits.

use super::Unfillable;
use super::board::Board;
use super::clues::{Marks, Reading, readings};
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Description, Digit, DigitSet};
use crate::language::{Message, msg};

/// How many digits may be tried in the cells, in all.
const MAX_FILLINGS: usize = 10_000;
/// How many times a digit may be tried on a state of a clue or a sum, in all.
const MAX_MOVES: usize = 10_000_000;
const MAX_NAMED: usize = 16;

struct Search<'a> {
    board: &'a Board,
    listed: CellSet,
    readings: Vec<Reading<'a>>,
    fillings: usize,
    moves: usize,
}

/// If the line is right, the candidates that it leaves to its cells.
pub(super) fn check(line: &Unfillable, board: &Board, rules: &Description) -> Result<CandidateSet, Message> {
    let (mut marks, mut listed, mut allowed) = ([board.digits; 81], CellSet::EMPTY, CandidateSet::EMPTY);
    for confined in &line.cells {
        let digits: Option<DigitSet> = confined.digits.iter().map(|&digit| Digit::new(digit)).collect();
        let digits = digits.filter(|_| (board.cells - listed).contains(confined.cell));
        marks[confined.cell.index()] &= digits.ok_or(msg!("line-cells"))?;
        listed.insert(confined.cell);
        allowed |= CandidateSet::product(CellSet::of(confined.cell), marks[confined.cell.index()]);
    }
    if line.clues.len() + line.sums.len() > MAX_NAMED || line.with.len() > 729 {
        return Err(msg!("line-too-many"));
    }
    let mut search = Search { board, listed, readings: Vec::new(), fillings: 0, moves: 0 };
    for &number in &line.clues {
        let clue = rules.clues.get(number.wrapping_sub(1)).ok_or(msg!("line-unknown-clue"))?;
        search.readings.extend(readings(clue, rules, board).into_iter().filter(|reading| reading.is_within(listed)));
    }
    for sum in &line.sums {
        search.readings.push(sum.reading(rules, board)?);
    }
    let order: Vec<_> = line.cells.iter().map(|confined| confined.cell).collect();
    let Some(marks) = search.narrowed(marks)? else { return Ok(allowed) };
    if line.with.is_empty() {
        search.fill(&order, marks)?;
    }
    line.with.iter().try_for_each(|candidate| search.attempt(candidate.0, &order, marks))?;
    Ok(allowed)
}

impl Search<'_> {
    /// Every way to fill these cells must fail.
    fn fill(&mut self, cells: &[Cell], marks: Marks) -> Result<(), Message> {
        let (&cell, rest) = cells.split_first().ok_or(msg!("line-fillable"))?;
        marks[cell.index()].iter().try_for_each(|digit| self.attempt(Candidate::new(cell, digit), rest, marks))
    }

    fn attempt(
        &mut self,
        Candidate { cell, digit }: Candidate,
        rest: &[Cell],
        mut marks: Marks,
    ) -> Result<(), Message> {
        if !marks[cell.index()].contains(digit) {
            return Ok(());
        }
        self.fillings += 1;
        if self.fillings > MAX_FILLINGS {
            return Err(msg!("line-fillings"));
        }
        marks[cell.index()] = DigitSet::of(digit);
        (self.board.peers[cell.index()] & self.listed).iter().for_each(|peer| marks[peer.index()].remove(digit));
        self.narrowed(marks)?.map_or(Ok(()), |marks| self.fill(rest, marks))
    }

    /// Each clue and sum, once and in order, keeps the digits that it can use. `None` if a cell has none left.
    fn narrowed(&mut self, mut marks: Marks) -> Result<Option<Marks>, Message> {
        for reading in &self.readings {
            let spent = reading.narrow(&mut marks, MAX_MOVES - self.moves);
            self.moves += spent.ok_or(msg!("line-too-slow"))?;
            if reading.cells.iter().any(|cell| marks[cell.index()].is_empty()) {
                return Ok(None);
            }
        }
        Ok(self.listed.iter().all(|cell| !marks[cell.index()].is_empty()).then_some(marks))
    }
}
