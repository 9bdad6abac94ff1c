//! The kinds of clue, each with its own fields, and how a record states them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, board, serde_as_text};
use crate::language::{Arg, Message, msg};

macro_rules! clues {
    ($($variant:ident $id:literal $(($($field:ident: $type:ty),*))?;)*) => {
        /// One constraint beyond the rows, the columns and the regions.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Clue { $($variant $(($($type),*))?,)* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum ClueKind { $($variant,)* }

        impl ClueKind {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// The id of its words.
            fn message(self) -> &'static str {
                [$(concat!("kind-", $id),)*][self as usize]
            }
        }

        impl Clue {
            pub fn kind(&self) -> ClueKind {
                match self { $(Self::$variant { .. } => ClueKind::$variant,)* }
            }

            pub fn stated(&self) -> Stated {
                let mut stated = Stated::from(self.kind());
                match self.clone() { $(Self::$variant $(($($field),*))? => { $($(stated.$field = $field.into();)*)? })* }
                stated
            }
        }

        impl Stated {
            fn with_own_fields(&self) -> Result<Clue, Message> {
                Ok(match self.kind { $(ClueKind::$variant => Clue::$variant $(($(self.$field.clone().fit()?),*))?,)* })
            }
        }
    };
}

// A field has the name that it has in a record. `docs/variants.md` says what each kind demands.
clues! {
    Diagonals      "diagonals"       (which: Option<Diagonal>);
    Windows        "windows";
    DisjointGroups "disjoint-groups";
    AntiKnight     "anti-knight";
    AntiKing       "anti-king";
    Cage           "cage"            (cells: Vec<Cell>, sum: Option<u32>);
    Odd            "odd"             (cells: Vec<Cell>);
    Even           "even"            (cells: Vec<Cell>);
    NonConsecutive "non-consecutive";
    Thermo         "thermo"          (cells: Vec<Cell>);
    Greater        "greater"         (cells: [Cell; 2]);
    Arrow          "arrow"           (cells: Vec<Cell>);
    WhiteDot       "white-dot"       (cells: [Cell; 2]);
    BlackDot       "black-dot"       (cells: [Cell; 2]);
    X              "x"               (cells: [Cell; 2]);
    V              "v"               (cells: [Cell; 2]);
    AllDots        "all-dots";
    AllXv          "all-xv";
    Whisper        "whisper"         (cells: Vec<Cell>);
    Renban         "renban"          (cells: Vec<Cell>);
    Palindrome     "palindrome"      (cells: Vec<Cell>);
    Between        "between"         (cells: Vec<Cell>);
    RegionSum      "region-sum"      (cells: Vec<Cell>);
    LittleKiller   "little-killer"   (cells: Vec<Cell>, sum: u32);
    Sandwich       "sandwich"        (cells: Vec<Cell>, sum: u32);
    Quadruple      "quadruple"       (cells: [Cell; 4], digits: Vec<u32>);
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

impl Clue {
    pub fn cells(&self) -> &[Cell] {
        use Clue::*;
        match self {
            Diagonals(_) | Windows | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots | AllXv => &[],
            Odd(cells) | Even(cells) | Cage(cells, _) | LittleKiller(cells, _) | Sandwich(cells, _) => cells,
            Thermo(line) | Arrow(line) | Whisper(line) | Renban(line) | Palindrome(line) | Between(line)
            | RegionSum(line) => line,
            Greater(pair) | WhiteDot(pair) | BlackDot(pair) | X(pair) | V(pair) => pair,
            Quadruple(cells, _) => cells,
        }
    }

    pub fn area(&self) -> Cells {
        self.cells().iter().copied().collect()
    }

    /// The sum that is written on it.
    pub fn sum(&self) -> Option<u32> {
        match *self {
            Self::Cage(_, sum) => sum,
            Self::LittleKiller(_, sum) | Self::Sandwich(_, sum) => Some(sum),
            _ => None,
        }
    }

    /// Its name, whose attributes say what this one demands, and what any of its kind does.
    pub fn name(&self, size: usize) -> Message {
        self.stated().name(size)
    }

    pub fn is_named_by_all_cells(&self) -> bool {
        matches!(self, Self::Greater(_) | Self::WhiteDot(_) | Self::BlackDot(_) | Self::X(_) | Self::V(_))
    }

    /// Whether its cells all see each other.
    pub fn parts_its_cells(&self) -> bool {
        matches!(self, Self::Cage(..) | Self::Renban(_))
    }

    /// Whether it is a cage that holds every digit.
    pub fn is_house(&self, size: usize) -> bool {
        matches!(self, Self::Cage(cells, _) if cells.len() == size)
    }

    /// If its cells cross the board in a straight line, the row and the column in the margin from which they start, and
    /// their way from there.
    pub fn outside(&self, size: usize) -> Option<([i8; 2], [i8; 2])> {
        let place = |cell: &Cell| [cell.row() as i8, cell.col() as i8];
        let [row, col] = place(self.cells().first()?);
        let corner = [if row == 1 { -1 } else { 1 }, if col == 1 { 1 } else { -1 }];
        let way @ [down, right] =
            self.cells().get(1).map(place).map_or(corner, |[next_row, next_col]| [next_row - row, next_col - col]);
        let onward =
            |cell: Cell, sign: i8| cell.moved(sign * down, sign * right).filter(|&next| board(size).contains(next));
        let is_whole =
            std::iter::successors(Some(self.cells()[0]), |&cell| onward(cell, 1)).eq(self.cells().iter().copied());
        (is_whole && down.abs().max(right.abs()) == 1 && onward(self.cells()[0], -1).is_none())
            .then_some(([row - down, col - right], way))
    }

    /// Why its fields make no sense on a board of this size, as the end of a sentence.
    pub fn fault(&self, size: usize) -> Option<Message> {
        use Clue::*;
        let (cells, count, long) = (self.cells(), self.cells().len(), size.max(9));
        let (counts, may_return) = match self {
            Diagonals(_) | Windows | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots | AllXv => {
                (0..=0, false)
            }
            Greater(_) | WhiteDot(_) | BlackDot(_) | X(_) | V(_) | Quadruple(..) => (count..=count, false),
            Cage(..) | Renban(_) => (1..=size, false),
            Odd(_) | Even(_) => (1..=long * long, false),
            Thermo(_) => (2..=long, false),
            LittleKiller(..) => (1..=long, false),
            Sandwich(..) => (4..=long, false),
            Arrow(_) => (2..=long + 1, true),
            Whisper(_) | Palindrome(_) | RegionSum(_) => (2..=long * long, true),
            Between(_) => (3..=long * long, true),
        };
        let returns_to = || (1..count).find(|&index| cells[..index].contains(&cells[index])).map(|index| cells[index]);
        Some(if !counts.contains(&count) {
            wrong_count(count, *counts.start(), *counts.end())
        } else if let Some(outside) = (self.area() - board(size)).first() {
            msg!("clue-off-board", outside, size)
        } else if let Some(twice) = returns_to().filter(|_| !may_return) {
            msg!("clue-cell-twice", twice)
        } else if self.sum().is_some_and(|sum| sum as usize > size * count) {
            self.unfillable()
        } else {
            self.own_fault(size)?
        })
    }

    fn own_fault(&self, size: usize) -> Option<Message> {
        match self {
            Self::Windows => (size != 9).then(|| msg!("clue-needs-nine")),
            Self::Arrow(line) => line[1..].contains(&line[0]).then(|| msg!("clue-circle-on-shaft")),
            Self::Whisper(line) => {
                Some(msg!("clue-beside-itself", cell = line.windows(2).find(|pair| pair[0] == pair[1])?[0]))
            }
            Self::Sandwich(cells, _) => {
                let is_along = |line: fn(Cell) -> u8| cells.iter().all(|&cell| line(cell) == line(cells[0]));
                let is_whole = cells.len() == size && (cells.is_sorted() || cells.iter().rev().is_sorted());
                (!is_whole || !is_along(Cell::row) && !is_along(Cell::col)).then(|| msg!("clue-needs-line"))
            }
            Self::Quadruple(_, digits) => {
                let fits = (1..=4).contains(&digits.len())
                    && digits.iter().all(|&digit| (1..=size).contains(&(digit as usize)));
                (!fits).then(|| msg!("clue-needs-digits", size))
            }
            _ => None,
        }
    }

    /// The fault of a clue that no digits can fill.
    pub fn unfillable(&self) -> Message {
        self.sum().map_or_else(|| msg!("clue-unfillable"), |sum| msg!("clue-cannot-make", sum = sum as usize))
    }
}

fn wrong_count(count: usize, least: usize, most: usize) -> Message {
    msg!("clue-cell-count", least, most, count, exact = least == most)
}

impl ClueKind {
    /// The clue of this kind, if it holds for the whole board and so needs no fields.
    pub fn global(self) -> Option<Clue> {
        Stated::from(self).read().ok().filter(|clue| clue.fault(9).is_none())
    }
}

impl fmt::Display for ClueKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for ClueKind {
    type Err = Message;

    fn from_str(id: &str) -> Result<Self, Message> {
        let unknown = || msg!("rule-unsupported", kind = id.chars().take(40).collect::<String>());
        Self::ALL.iter().copied().find(|kind| kind.id() == id).ok_or_else(unknown)
    }
}

serde_as_text!(ClueKind);

/// One constraint beyond the rows, the columns and the regions. It has the fields of its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Clue"))]
#[serde(deny_unknown_fields, expecting = "a clue with a `kind`")]
pub(crate) struct Stated {
    pub kind: ClueKind,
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

impl From<ClueKind> for Stated {
    fn from(kind: ClueKind) -> Self {
        Self { kind, cells: Vec::new(), sum: None, digits: Vec::new(), which: None }
    }
}

impl Stated {
    /// The clue, if these are just the fields of its kind.
    pub fn read(&self) -> Result<Clue, Message> {
        let clue = self.with_own_fields()?;
        let Self { cells, sum, digits, which, .. } = clue.stated();
        let kept = [
            ("cells", cells == self.cells),
            ("sum", sum == self.sum),
            ("digits", digits == self.digits),
            ("which", which == self.which),
        ];
        kept.into_iter()
            .find(|(_, is_kept)| !is_kept)
            .map_or(Ok(clue), |(field, _)| Err(msg!("clue-foreign-field", field)))
    }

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
}

/// From a record's field to a clue's.
trait Fit<T> {
    fn fit(self) -> Result<T, Message>;
}

impl<T> Fit<T> for T {
    fn fit(self) -> Result<T, Message> {
        Ok(self)
    }
}

impl Fit<u32> for Option<u32> {
    fn fit(self) -> Result<u32, Message> {
        self.ok_or(msg!("clue-needs-sum"))
    }
}

impl<const N: usize> Fit<[Cell; N]> for Vec<Cell> {
    fn fit(self) -> Result<[Cell; N], Message> {
        self.try_into().map_err(|cells: Self| wrong_count(cells.len(), N, N))
    }
}
