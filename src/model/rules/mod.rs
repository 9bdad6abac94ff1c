//! The rules of a puzzle: its size, its regions and its clues. Classic Sudoku is one such value.

mod description;
mod error;
mod houses;
mod regions;
mod tally;
mod words;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub(crate) use description::{Description, Written};
pub(crate) use error::{RulesError, check_size};
pub(crate) use houses::windows;
pub(crate) use regions::{Regions, box_shape, boxes_of, usual_boxes};

use super::{Candidate, Cell, Cells, Clue, Digit, Digits, Grid, House, Marks, Symbols, View, board};
use crate::language::{Message, msg};

/// The rules of a puzzle. By default they are those of classic 9x9 Sudoku.
///
/// They read and write as the field `rules` of a JSON record.
///
/// ```
/// let rules: stepdoku::Rules = serde_json::from_str(r#"{"size": 6, "clues": [{"kind": "diagonals"}]}"#)?;
/// assert!(rules.size() == 6 && !rules.is_classic());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Default, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "Written"))]
#[serde(try_from = "Written")]
pub struct Rules(
    /// Classic rules are `None`, so that copying a classic position counts no references.
    Option<Arc<Board>>,
);

struct Board {
    description: Description,
    houses: Vec<(House, Cells)>,
    peers: Vec<Cells>,
}

impl Board {
    fn new(description: Description) -> Self {
        let houses = houses::houses(&description);
        Self { peers: houses::peers(&description, &houses), houses, description }
    }
}

impl Rules {
    pub(crate) const CLASSIC: Self = Self(None);

    /// Those of bare cells. At a size with no usual boxes the rows stand in, until a map comes.
    pub(crate) fn bare(size: usize) -> Result<Self, RulesError> {
        if size == Description::CLASSIC.size {
            return Ok(Self::CLASSIC);
        }
        check_size(size)?;
        Description { regions: box_shape(size).is_none().then(|| Regions::rows(size)), ..Description::plain(size) }
            .try_into()
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.description().size
    }

    /// Whether it is 9x9 with the usual boxes, and nothing else.
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn symbols(&self) -> Symbols {
        self.description().symbols
    }

    /// Whether the size says all.
    pub(crate) fn is_plain(&self) -> bool {
        self.description().regions.is_none() && self.clues().is_empty()
    }

    /// Whether a jigsaw's regions are numbered otherwise than by their first cells.
    pub(crate) fn has_own_numbers(&self) -> bool {
        self.description().regions.as_ref().is_some_and(|regions| !regions.0.is_sorted_by_key(|region| region.first()))
    }

    /// The same rules, with a jigsaw's regions numbered by their first cells.
    pub(crate) fn in_reading_order(&self) -> Self {
        let regions = self.description().regions.as_ref().map(Regions::in_reading_order);
        Description { regions, ..self.description().clone() }.try_into().unwrap_or_else(|_| self.clone())
    }

    pub(crate) fn description(&self) -> &Description {
        static CLASSIC: Description = Description::CLASSIC;
        self.0.as_ref().map_or(&CLASSIC, |board| &board.description)
    }

    fn board(&self) -> &Board {
        static CLASSIC: LazyLock<Board> = LazyLock::new(|| Board::new(Description::CLASSIC));
        self.0.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.description().clues
    }

    pub(crate) fn cells(&self) -> Cells {
        board(self.size())
    }

    pub(crate) fn digits(&self) -> Digits {
        Digits::up_to(self.size())
    }

    /// Says which of these the board does not have, if either.
    pub(crate) fn lacking(&self, cell: Option<Cell>, digit: Option<Digit>) -> Option<Message> {
        let off_board = cell
            .filter(|&cell| !self.cells().contains(cell))
            .map(|cell| msg!("no-such-cell", size = self.size(), cell));
        off_board.or(digit
            .filter(|&digit| !self.digits().contains(digit))
            .map(|digit| msg!("no-such-digit", size = self.size(), digit)))
    }

    /// In their order, each with its cells.
    pub(crate) fn houses(&self) -> impl DoubleEndedIterator<Item = (House, Cells)> + Clone {
        self.board().houses.iter().copied()
    }

    /// The rows, the columns, or the boxes or regions.
    pub(crate) fn all_in(&self, view: View) -> impl Iterator<Item = (House, Cells)> {
        self.houses().filter(move |(house, _)| house.view() == view).take(self.size())
    }

    /// The row, the column, or the box or region of a cell that is on the board.
    pub(crate) fn home(&self, cell: Cell, view: View) -> (House, Cells) {
        self.all_in(view).find(|(_, cells)| cells.contains(cell)).unwrap_or(self.board().houses[0])
    }

    /// The houses that hold all of these cells.
    pub(crate) fn shared_houses(&self, cells: Cells) -> impl Iterator<Item = House> {
        self.houses().filter(move |&(_, own)| cells.is_subset(own)).map(|(house, _)| house)
    }

    /// The cells that cannot hold the same digit.
    pub(crate) fn peers(&self, cell: Cell) -> Cells {
        self.board().peers[cell.slot()]
    }

    /// The candidates that are false if this one is true.
    pub(crate) fn rivals(&self, Candidate { cell, digit }: Candidate) -> Marks {
        let mut rivals = Marks::product(self.peers(cell), Digits::of(digit));
        rivals[cell] = self.digits().without(digit);
        rivals
    }

    /// The digits in a cell's peers.
    pub(crate) fn seen(&self, cell: Cell, grid: &Grid) -> Digits {
        self.peers(cell).iter().filter_map(|peer| grid.get(peer)).collect()
    }

    /// The digits that one of their peers holds too.
    pub(crate) fn clashes(&self, grid: &Grid) -> Vec<Candidate> {
        grid.entries().filter(|entry| self.seen(entry.cell, grid).contains(entry.digit)).collect()
    }

    /// How some cells see each other: in a house, a cage or a line that they share, or else by a move.
    pub(crate) fn sight(&self, cells: Cells) -> Message {
        let group = || self.clues().iter().find(|clue| clue.parts_its_cells() && cells.is_subset(clue.area()));
        let Some(house) = self.shared_houses(cells).last() else {
            return match (group(), &cells.iter().collect::<Vec<_>>()[..]) {
                (Some(Clue::Cage(..)), _) => msg!("sight-cage"),
                (Some(Clue::Nabner(_)), _) => msg!("sight-nabner"),
                (Some(_), _) => msg!("sight-renban"),
                (_, &[one, other]) if one.touches(other) => msg!("sight-king"),
                (_, [_, _]) => msg!("sight-knight"),
                _ => msg!("sight-several"),
            };
        };
        msg!("sight-house", house)
    }
}

impl TryFrom<Description> for Rules {
    type Error = RulesError;

    fn try_from(description: Description) -> Result<Self, RulesError> {
        let description = description.checked()?;
        Ok(Self((description != Description::CLASSIC).then(|| Arc::new(Board::new(description)))))
    }
}

impl TryFrom<Written> for Rules {
    type Error = RulesError;

    fn try_from(written: Written) -> Result<Self, RulesError> {
        written.read()?.try_into()
    }
}

impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.description().written().serialize(serializer)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.description() == other.description()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.description().fmt(f)
    }
}
