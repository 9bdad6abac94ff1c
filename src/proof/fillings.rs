//! The local rule: some cells have no filling from their digits.

use super::board::Board;
use super::clues::readings;
use super::reading::Reading;
use crate::language::{Message, msg};
use crate::model::{Candidate, Cell, Cells, Digit, Digits, Marks, Short, Unfillable};

/// How many digits may be tried in the cells, in all.
const MAX_FILLINGS: usize = 10_000;
/// How many times a digit may be tried on a state of a clue or a sum, in all.
const MAX_MOVES: usize = 10_000_000;
const MAX_NAMED: usize = 16;

/// The work that one line has taken.
#[derive(Default)]
pub(super) struct Spent {
    fillings: usize,
    moves: usize,
}

struct Search<'a> {
    board: &'a Board,
    listed: Cells,
    readings: Vec<Reading<'a>>,
    spent: &'a mut Spent,
}

/// If no filling goes with any of `with`, or there is none at all, gives the candidates that the cells must have lost.
pub(super) fn check(
    line: &Unfillable,
    with: &[Short],
    further: Option<Reading<'static>>,
    board: &Board,
    spent: &mut Spent,
) -> Result<Marks, Message> {
    let (mut marks, mut listed) = (Marks::product(board.cells, board.digits), Cells::EMPTY);
    for confined in &line.cells {
        let digits: Option<Digits> = confined.digits.iter().map(|&digit| Digit::new(digit)).collect();
        let digits = digits.filter(|_| (board.cells - listed).contains(confined.cell));
        marks[confined.cell] &= digits.ok_or(msg!("line-cells"))?;
        listed.insert(confined.cell);
    }
    if line.clues.len() + line.sums.len() > MAX_NAMED || with.len() > board.rules.size().pow(3) {
        return Err(msg!("line-too-many"));
    }
    let mut search = Search { board, listed, readings: Vec::new(), spent };
    for &number in &line.clues {
        let clue = board.rules.clues().get(number.wrapping_sub(1)).ok_or(msg!("line-unknown-clue"))?;
        search.readings.extend(readings(clue, board).into_iter().filter(|reading| reading.is_within(listed)));
    }
    for sum in &line.sums {
        search.readings.push(sum.reading(board)?);
    }
    search.readings.extend(further);
    let lost = Marks::product(listed, board.digits) - marks;
    let order: Vec<_> = line.cells.iter().map(|confined| confined.cell).collect();
    let Some(marks) = search.narrowed(marks)? else { return Ok(lost) };
    if with.is_empty() {
        search.fill(&order, marks)?;
    }
    with.iter().try_for_each(|candidate| search.attempt(candidate.0, &order, marks))?;
    Ok(lost)
}

impl Search<'_> {
    /// Every way to fill these cells must fail.
    fn fill(&mut self, cells: &[Cell], marks: Marks) -> Result<(), Message> {
        let (&cell, rest) = cells.split_first().ok_or(msg!("line-fillable"))?;
        marks[cell].iter().try_for_each(|digit| self.attempt(Candidate::new(cell, digit), rest, marks))
    }

    fn attempt(
        &mut self,
        Candidate { cell, digit }: Candidate,
        rest: &[Cell],
        mut marks: Marks,
    ) -> Result<(), Message> {
        if !marks[cell].contains(digit) {
            return Ok(());
        }
        self.spent.fillings += 1;
        if self.spent.fillings > MAX_FILLINGS {
            return Err(msg!("line-fillings"));
        }
        marks[cell] = Digits::of(digit);
        (self.board.peers[cell.slot()] & self.listed).iter().for_each(|peer| marks[peer] -= Digits::of(digit));
        self.narrowed(marks)?.map_or(Ok(()), |marks| self.fill(rest, marks))
    }

    /// Each clue and sum, once and in order, keeps the digits that it can use. `None` if a cell has none left.
    fn narrowed(&mut self, mut marks: Marks) -> Result<Option<Marks>, Message> {
        for reading in &self.readings {
            let spent = reading.narrow(&mut marks, MAX_MOVES - self.spent.moves);
            self.spent.moves += spent.ok_or(msg!("line-too-slow"))?;
            if reading.cells.iter().any(|&cell| marks[cell].is_empty()) {
                return Ok(None);
            }
        }
        Ok(self.listed.iter().all(|cell| !marks[cell].is_empty()).then_some(marks))
    }
}
