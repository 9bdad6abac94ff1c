//! Sets of digits, of cells and of candidates, with room for any board.

use std::array::from_fn;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use super::{Candidate, Cell, Digit, WIDEST};

macro_rules! set_operators {
    ($name:ident, |$a:ident, $b:ident| $and:expr, $or:expr, $sub:expr) => {
        set_operators!($name, BitAnd, bitand, BitAndAssign, bitand_assign, |$a, $b| $and);
        set_operators!($name, BitOr, bitor, BitOrAssign, bitor_assign, |$a, $b| $or);
        set_operators!($name, Sub, sub, SubAssign, sub_assign, |$a, $b| $sub);
    };
    ($name:ident, $op:ident, $method:ident, $assign:ident, $assign_method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl $op for $name {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $body
            }
        }

        impl $assign for $name {
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}
pub(crate) use set_operators;

/// What every kind of set can do, given `EMPTY`, `insert` and `iter`.
macro_rules! set {
    ($name:ident, $item:ident) => {
        #[allow(dead_code, reason = "not every kind of set needs every operation")]
        impl $name {
            pub fn of(item: $item) -> Self {
                Self::from_iter([item])
            }

            pub fn is_empty(self) -> bool {
                self == Self::EMPTY
            }

            pub fn len(self) -> usize {
                self.iter().count()
            }

            pub fn has_many(self) -> bool {
                self.iter().nth(1).is_some()
            }

            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            pub fn meets(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            pub fn without(self, item: $item) -> Self {
                self - Self::of(item)
            }

            pub fn first(self) -> Option<$item> {
                self.iter().next()
            }

            /// The member, if there is exactly one.
            pub fn only(self) -> Option<$item> {
                self.first().filter(|_| !self.has_many())
            }

            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::EMPTY
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let mut set = Self::EMPTY;
                items.into_iter().for_each(|item| set.insert(item));
                set
            }
        }

        /// The union.
        impl FromIterator<$name> for $name {
            fn from_iter<I: IntoIterator<Item = $name>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, Self::bitor)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Digits(u16);

impl Digits {
    pub const EMPTY: Self = Self(0);

    /// From 1 to this value.
    pub const fn up_to(value: usize) -> Self {
        Self(((1_u32 << value) - 1) as u16)
    }

    /// As other programs store them, with bit 0 for digit 1.
    pub const fn from_mask(mask: u16) -> Self {
        Self(mask)
    }

    pub const fn mask(self) -> u16 {
        self.0
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    pub fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let least = (self.0 != 0).then(|| Digit::from_index(self.0.trailing_zeros() as usize))?;
            self.0 &= self.0 - 1;
            Some(least)
        })
    }

    /// The ways in which so many of these make a sum.
    pub fn making(self, sum: usize, count: usize) -> impl Iterator<Item = Self> {
        let makes = move |some: &Self| some.iter().map(|digit| usize::from(digit.get())).sum::<usize>() == sum;
        (0..=self.0).map(Self).filter(move |some| some.is_subset(self) && some.len() == count).filter(makes)
    }
}

/// Side by side, as pencil marks are written: `179`.
impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

set!(Digits, Digit);
set_operators!(Digits, |a, b| Self(a.0 & b.0), Self(a.0 | b.0), Self(a.0 & !b.0));

/// For each row, the numbers of its columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cells([Digits; WIDEST]);

/// The cells of a board of this size.
pub(crate) fn board(size: usize) -> Cells {
    Cells(from_fn(|row| Digits::up_to(if row < size { size } else { 0 })))
}

impl Cells {
    pub const EMPTY: Self = Self([Digits::EMPTY; WIDEST]);

    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.slot() / WIDEST].contains(Digit::from_index(cell.slot() % WIDEST))
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.slot() / WIDEST].insert(Digit::from_index(cell.slot() % WIDEST));
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        (0..WIDEST).flat_map(move |row| self.0[row].iter().map(move |col| Cell::from_slot(row * WIDEST + col.index())))
    }

    /// The cells that share an edge with this one.
    pub fn beside(cell: Cell) -> Self {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(|(down, right)| cell.moved(down, right)).collect()
    }

    /// Whether it is one patch, whose cells share edges.
    pub fn is_connected(self) -> bool {
        self.pieces().nth(1).is_none()
    }

    /// Its parts that hold together by their edges.
    pub fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let grow = |patch: Self| self & (patch | patch.iter().map(Self::beside).collect());
            let start = Some(Self::of(self.first()?));
            let piece =
                std::iter::successors(start, |&patch| Some(grow(patch)).filter(|&grown| grown != patch)).last()?;
            self -= piece;
            Some(piece)
        })
    }
}

set!(Cells, Cell);
set_operators!(
    Cells,
    |a, b| Self(zip(&a.0, &b.0, BitAnd::bitand)),
    Self(zip(&a.0, &b.0, BitOr::bitor)),
    Self(zip(&a.0, &b.0, Sub::sub))
);

/// Some digits in each cell: pencil marks, or any set of candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Marks([Digits; WIDEST * WIDEST]);

impl Marks {
    pub const EMPTY: Self = Self([Digits::EMPTY; WIDEST * WIDEST]);

    pub fn new(cells: Cells, mut digits: impl FnMut(Cell) -> Digits) -> Self {
        let mut marks = Self::EMPTY;
        cells.iter().for_each(|cell| marks[cell] = digits(cell));
        marks
    }

    /// Each of these digits in each of these cells.
    pub fn product(cells: Cells, digits: Digits) -> Self {
        Self::new(cells, |_| digits)
    }

    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self[cell].contains(digit)
    }

    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self[cell].insert(digit);
    }

    /// By digit, then by cell.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        self.digits()
            .iter()
            .flat_map(move |digit| self.places(digit).iter().map(move |cell| Candidate::new(cell, digit)))
    }

    /// The cells that have some.
    pub fn cells(&self) -> Cells {
        self.cells_where(|digits| !digits.is_empty())
    }

    pub fn places(&self, digit: Digit) -> Cells {
        self.cells_where(|digits| digits.contains(digit))
    }

    fn cells_where(&self, holds: impl Fn(Digits) -> bool) -> Cells {
        let columns = |row: &[Digits]| row.iter().rfold(0, |columns, &digits| columns << 1 | u16::from(holds(digits)));
        Cells(from_fn(|row| Digits(columns(&self.0[row * WIDEST..][..WIDEST]))))
    }

    pub fn digits(&self) -> Digits {
        self.0.into_iter().collect()
    }

    /// A string such as `"179"` for each cell of a board.
    pub fn to_strings(self, size: usize) -> Vec<String> {
        board(size).iter().map(|cell| self[cell].to_string()).collect()
    }
}

set!(Marks, Candidate);
set_operators!(
    Marks,
    |a, b| Self(zip(&a.0, &b.0, BitAnd::bitand)),
    Self(zip(&a.0, &b.0, BitOr::bitor)),
    Self(zip(&a.0, &b.0, Sub::sub))
);

impl Index<Cell> for Marks {
    type Output = Digits;

    fn index(&self, cell: Cell) -> &Digits {
        &self.0[cell.slot()]
    }
}

impl IndexMut<Cell> for Marks {
    fn index_mut(&mut self, cell: Cell) -> &mut Digits {
        &mut self.0[cell.slot()]
    }
}

fn zip<const N: usize>(a: &[Digits; N], b: &[Digits; N], combine: impl Fn(Digits, Digits) -> Digits) -> [Digits; N] {
    from_fn(|index| combine(a[index], b[index]))
}
