//! A clue as a record states it, and the table of kinds.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::kinds::{self, Definition, Presence, Repeats, Setting};
use super::{Condition, Domains};
use crate::engine::grid::{Cell, CellSet, Layout, board, serde_as_text};
use crate::language::{Arg, Message, msg};

/// One constraint beyond the rows, the columns and the regions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a clue with a `kind`")]
pub(crate) struct Clue {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
    /// Of a cage, a little killer or a sandwich.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<u32>,
    /// Of a quadruple.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<u32>,
    /// Of the diagonals, if it is only one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub which: Option<Diagonal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Diagonal {
    /// From r1c1.
    Main,
    /// From the top right corner.
    Anti,
}

macro_rules! kinds {
    ($($variant:ident $id:literal $definition:path;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Kind { $($variant,)* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// The id of its words.
            pub fn message(self) -> &'static str {
                [$(concat!("kind-", $id),)*][self as usize]
            }

            fn definition(self) -> &'static Definition {
                [$(&$definition,)*][self as usize]
            }
        }
    };
}

kinds! {
    Diagonals      "diagonals"       kinds::LAYOUT;
    Windows        "windows"         kinds::LAYOUT;
    DisjointGroups "disjoint-groups" kinds::LAYOUT;
    AntiKnight     "anti-knight"     kinds::LAYOUT;
    AntiKing       "anti-king"       kinds::LAYOUT;
    Cage           "cage"            kinds::cage::CAGE;
    Odd            "odd"             kinds::parity::ODD;
    Even           "even"            kinds::parity::EVEN;
    NonConsecutive "non-consecutive" kinds::dots::NON_CONSECUTIVE;
    Thermo         "thermo"          kinds::thermo::THERMO;
    Greater        "greater"         kinds::greater::GREATER;
    Arrow          "arrow"           kinds::arrow::ARROW;
    WhiteDot       "white-dot"       kinds::dots::WHITE;
    BlackDot       "black-dot"       kinds::dots::BLACK;
    X              "x"               kinds::xv::X;
    V              "v"               kinds::xv::V;
    AllDots        "all-dots"        kinds::dots::ALL_GIVEN;
    AllXv          "all-xv"          kinds::xv::ALL_GIVEN;
    Whisper        "whisper"         kinds::whisper::WHISPER;
    Renban         "renban"          kinds::renban::RENBAN;
    Palindrome     "palindrome"      kinds::palindrome::PALINDROME;
    Between        "between"         kinds::between::BETWEEN;
    RegionSum      "region-sum"      kinds::region_sum::REGION_SUM;
    LittleKiller   "little-killer"   kinds::little_killer::LITTLE_KILLER;
    Sandwich       "sandwich"        kinds::sandwich::SANDWICH;
    Quadruple      "quadruple"       kinds::quadruple::QUADRUPLE;
}

impl Kind {
    /// Whether it holds for the whole board, and so needs no fields.
    pub fn is_global(self) -> bool {
        *self.definition().cells.end() == 0
    }

    /// Whether its cells all see each other.
    pub fn parts_its_cells(self) -> bool {
        self.definition().repeats == Repeats::NoDigit
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Kind {
    type Err = Message;

    fn from_str(id: &str) -> Result<Self, Message> {
        let unknown = || msg!("rule-unsupported", kind = id.chars().take(40).collect::<String>());
        Self::ALL.iter().copied().find(|kind| kind.id() == id).ok_or_else(unknown)
    }
}

serde_as_text!(Kind);

impl From<Kind> for Clue {
    fn from(kind: Kind) -> Self {
        Self::on(kind, [])
    }
}

impl Clue {
    pub fn on(kind: Kind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), sum: None, digits: Vec::new(), which: None }
    }

    pub fn cage(cells: impl IntoIterator<Item = Cell>, sum: Option<u32>) -> Self {
        Self { sum, ..Self::on(Kind::Cage, cells) }
    }

    pub fn area(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Its name, whose attributes say what this one demands, and what any of its kind does.
    pub fn name(&self, size: usize) -> Message {
        let (first, rest) = self.cells.split_first().map_or((None, &[][..]), |(first, rest)| (Some(*first), rest));
        let which = match self.which {
            Some(Diagonal::Main) => "main",
            Some(Diagonal::Anti) => "anti",
            None => "both",
        };
        let args = [
            ("cells", self.cells.clone().into()),
            ("first", first.into()),
            ("rest", rest.to_vec().into()),
            ("last", rest.last().copied().into()),
            ("sum", Arg::from(self.sum.map(|sum| sum as usize))),
            ("digits", Arg::list(self.digits.iter().map(|&digit| digit as usize))),
            ("which", which.into()),
            ("size", size.into()),
            ("gap", size.div_ceil(2).into()),
        ];
        Message::new(self.kind.message(), args.into())
    }

    /// Whether it is a cage that holds every digit.
    pub fn is_house(&self, size: usize) -> bool {
        self.kind == Kind::Cage && self.cells.len() == size
    }

    /// If its cells cross the board in a straight line, the row and the column in the margin from which they start, and
    /// their way from there.
    pub fn outside(&self, size: usize) -> Option<([i8; 2], [i8; 2])> {
        let place = |cell: &Cell| [cell.row() as i8, cell.col() as i8];
        let [row, col] = place(self.cells.first()?);
        let corner = [if row == 1 { -1 } else { 1 }, if col == 1 { 1 } else { -1 }];
        let way @ [down, right] =
            self.cells.get(1).map(place).map_or(corner, |[next_row, next_col]| [next_row - row, next_col - col]);
        let onward =
            |cell: Cell, sign: i8| cell.moved(sign * down, sign * right).filter(|&next| board(size).contains(next));
        let is_whole =
            std::iter::successors(Some(self.cells[0]), |&cell| onward(cell, 1)).eq(self.cells.iter().copied());
        (is_whole && down.abs().max(right.abs()) == 1 && onward(self.cells[0], -1).is_none())
            .then_some(([row - down, col - right], way))
    }

    /// Why its fields make no sense on a board of this size, as the end of a sentence.
    pub fn fault(&self, size: usize) -> Option<Message> {
        let (Definition { cells, sum, repeats, fault, .. }, count) = (self.kind.definition(), self.cells.len());
        let most = if *repeats == Repeats::NoDigit { size } else { *cells.end() };
        let fields = [
            ("cells", count > 0 && most == 0),
            ("sum", self.sum.is_some() && *sum == Presence::Never),
            ("digits", !self.digits.is_empty() && self.kind != Kind::Quadruple),
            ("which", self.which.is_some() && self.kind != Kind::Diagonals),
        ];
        let is_repeated = |&(index, cell): &(usize, &Cell)| self.cells[..index].contains(cell);
        Some(if let Some((field, _)) = fields.into_iter().find(|&(_, is_foreign)| is_foreign) {
            msg!("clue-foreign-field", field)
        } else if !(*cells.start()..=most).contains(&count) {
            msg!("clue-cell-count", least = *cells.start(), most, count, exact = *cells.start() == most)
        } else if let Some(outside) = (self.area() - board(size)).first() {
            msg!("clue-off-board", outside, size)
        } else if let Some((_, twice)) =
            self.cells.iter().enumerate().filter(|_| *repeats != Repeats::Any).find(is_repeated)
        {
            msg!("clue-cell-twice", twice = *twice)
        } else if self.sum.is_none() && *sum == Presence::Always {
            msg!("clue-needs-sum")
        } else if let Some(sum) = self.sum.filter(|&sum| sum as usize > size * count) {
            msg!("clue-cannot-make", sum = sum as usize)
        } else {
            fault(self, size)?
        })
    }

    /// What `clues[index]` demands. Its fields must make sense.
    pub(in crate::engine::grid) fn conditions(
        clues: &[Self],
        index: usize,
        layout: &Layout,
    ) -> Result<Vec<Condition>, Message> {
        let clue = &clues[index];
        let conditions = (clue.kind.definition().conditions)(clue, &Setting { index, clues, layout });
        if conditions.iter().all(|condition| condition.is_possible(&Domains::all(layout))) {
            return Ok(conditions);
        }
        Err(clue.sum.map_or_else(|| msg!("clue-unfillable"), |sum| msg!("clue-cannot-make", sum = sum as usize)))
    }
}
