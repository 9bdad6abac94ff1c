//! Pencil marks, and the two ways in which people keep them.

use std::ops::{Index, IndexMut};

use super::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, Layout, Position, View};

/// The digits written in each cell. A filled cell has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marks(Box<[DigitSet; 81]>);

/// What a grid's pencil marks are taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    /// A cell holds one of the digits marked in it.
    Candidates,
    /// A digit that is marked in a box has no other place in that box.
    BoxMarks,
    /// Partial notes, which say nothing for sure.
    Notes,
}

impl Marks {
    pub fn new(digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(Box::new(Cell::ALL.map(digits)))
    }

    pub fn none() -> Self {
        Self::new(|_| DigitSet::EMPTY)
    }

    pub fn written(&self) -> CandidateSet {
        Cell::ALL.into_iter().map(|cell| CandidateSet::product(CellSet::of(cell), self[cell])).collect()
    }

    /// Those that a position still has.
    pub fn within(&self, position: &Position) -> Self {
        Self::new(|cell| self[cell] & position.marks(cell))
    }

    /// A string such as `"179"` for each cell of the board.
    pub fn to_strings(&self, layout: &Layout) -> Vec<String> {
        layout.cells().iter().map(|cell| self[cell].to_string()).collect()
    }

    /// The cells that have some.
    pub fn cells(&self) -> CellSet {
        CellSet::ALL.filter(|cell| !self[cell].is_empty())
    }

    /// The candidates that they deny when read in this way. Notes deny at most the other digits of their own cells.
    pub fn ruled_out(&self, reading: Reading, layout: &Layout) -> CandidateSet {
        let written = self.written();
        let spoken_for = match reading {
            Reading::Candidates => CandidateSet::ALL,
            Reading::Notes => CandidateSet::product(written.cells(), DigitSet::ALL),
            Reading::BoxMarks => in_each_box(written, layout)
                .map(|(block, digit, _)| CandidateSet::of_digit(digit, block.cells(layout)))
                .collect(),
        };
        spoken_for - written
    }

    /// How to read marks that came with no word of their meaning, given all that the digits allow.
    ///
    /// Right candidates leave out no cell, and no digit that a box lacks. Where neither is left out, the two styles
    /// say the same. So the style matters only when a digit is, and then only box marks can be right.
    pub fn reading(&self, allowed: &Position) -> Reading {
        let (live, layout) = (self.written() & allowed.candidates(), allowed.layout());
        let is_unmarked = |(block, digit, _): (House, Digit, _)| !live[digit].meets(block.cells(layout));
        if !allowed.open().is_subset(self.cells()) {
            Reading::Notes
        } else if in_each_box(allowed.candidates(), layout).any(is_unmarked)
            && self.within(allowed).could_be_box_marks(layout)
        {
            Reading::BoxMarks
        } else {
            Reading::Candidates
        }
    }

    /// Whether no digit is marked in more places of a box than a keeper of box marks would mark.
    pub fn could_be_box_marks(&self, layout: &Layout) -> bool {
        in_each_box(self.written(), layout).all(|(.., places)| is_few(places, layout))
    }

    /// Whether they are plainly the cells' candidates, though some cells have none: they hold most of what the digits
    /// allow, and more than box marks would.
    pub fn are_written_out(&self, allowed: &Position) -> bool {
        let live = self.within(allowed);
        2 * live.written().len() > allowed.candidates().len() && !live.could_be_box_marks(allowed.layout())
    }

    /// Whether each digit that is marked in a box has two places there, or three in a line.
    pub fn are_box_pairs(&self, layout: &Layout) -> bool {
        in_each_box(self.written(), layout).all(|(.., places)| places.has_many() && is_few(places, layout))
    }
}

/// Whether a player who keeps box marks would mark these places of a digit in a box.
fn is_few(places: CellSet, layout: &Layout) -> bool {
    places.len() <= 2 || places.len() == 3 && places.shared_houses(layout).any(House::is_line)
}

/// Each box and digit that some of the candidates are in, with their cells.
fn in_each_box(candidates: CandidateSet, layout: &Layout) -> impl Iterator<Item = (House, Digit, CellSet)> {
    let in_box = move |block: House| Digit::ALL.map(|digit| (block, digit, candidates[digit] & block.cells(layout)));
    layout.all_in(View::Box).iter().flat_map(in_box).filter(|(.., places)| !places.is_empty())
}

impl From<[DigitSet; 81]> for Marks {
    fn from(digits: [DigitSet; 81]) -> Self {
        Self(Box::new(digits))
    }
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
