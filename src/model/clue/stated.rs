//! A clue as a record states it.

use serde::{Deserialize, Serialize};

use super::faults::wrong_count;
use super::{Clue, ClueKind, Which};
use crate::language::{Arg, Message, msg};
use crate::model::Cell;

/// A table with more ways is not spelled out.
const MOST_SPELLED: usize = 24;

macro_rules! stated {
    ($($(#[$doc:meta])* $field:ident: $type:ty, unless $is_empty:literal;)*) => {
        /// One constraint beyond the rows, the columns and the regions. It has the fields of its kind.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Clue"))]
        #[serde(deny_unknown_fields, expecting = "a clue with a `kind`")]
        pub(crate) struct Stated {
            pub kind: ClueKind,
            $($(#[$doc])* #[serde(default, skip_serializing_if = $is_empty)] pub $field: $type,)*
        }

        impl From<ClueKind> for Stated {
            fn from(kind: ClueKind) -> Self {
                Self { kind, $($field: Default::default(),)* }
            }
        }

        impl Stated {
            /// The clue, if these are just the fields of its kind.
            pub fn read(&self) -> Result<Clue, Message> {
                let clue = self.with_own_fields()?;
                let kept = clue.stated();
                $(if kept.$field != self.$field {
                    return Err(msg!("clue-foreign-field", field = stringify!($field)));
                })*
                Ok(clue)
            }
        }
    };
}

stated! {
    cells: Vec<Cell>, unless "Vec::is_empty";
    /// Of a cage, a sum, a little killer, a sandwich, an X-sum, or each stretch of a ten-line.
    sum: Option<u32>, unless "Option::is_none";
    /// Of a quadruple.
    digits: Vec<u32>, unless "Vec::is_empty";
    /// Of the diagonals, the dots, or X and V, if it is only one. Of an indexer, if its digit is a row.
    which: Option<Which>, unless "Option::is_none";
    /// Of a difference, a ratio, a skyscraper or a numbered room.
    value: Option<u32>, unless "Option::is_none";
    /// The least difference on a whisper, by default half the size.
    gap: Option<u32>, unless "Option::is_none";
    /// How many first cells of an arrow are read as one number.
    pill: Option<u32>, unless "Option::is_none";
    /// Those that have equal sums.
    groups: Vec<Vec<Cell>>, unless "Vec::is_empty";
    /// The ways to fill a table's cells.
    allowed: Vec<Vec<u32>>, unless "Vec::is_empty";
}

impl Stated {
    pub fn name(&self, size: usize) -> Message {
        let cells = if self.groups.is_empty() { self.cells.clone() } else { self.groups.concat() };
        let (head, rest) = cells.split_at(cells.len().min(self.pill.unwrap_or(1) as usize));
        let number = |number: Option<u32>| Arg::from(number.map(|number| number as usize));
        let joined = |cells: &Vec<Cell>| cells.iter().map(|cell| cell.name()).collect::<Vec<_>>().join("+");
        let spelled = |way: &Vec<u32>| way.iter().map(u32::to_string).collect::<Vec<_>>().join("-");
        let thirds = (1..=3).map(|third| format!("{}-{}", (third - 1) * size / 3 + 1, third * size / 3));
        let residues =
            (1..=3).map(|first| (first..=size).step_by(3).map(|digit| digit.to_string()).collect::<Vec<_>>().join("/"));
        let args = [
            ("cells", cells.clone().into()),
            ("first", cells.first().copied().into()),
            ("head", head.to_vec().into()),
            ("rest", rest.to_vec().into()),
            ("inner", rest[..rest.len().saturating_sub(1)].to_vec().into()),
            ("last", rest.last().copied().into()),
            ("sum", number(self.sum.or((self.kind == ClueKind::TenLine).then_some(Clue::TEN)))),
            ("value", number(self.value)),
            ("digits", Arg::list(self.digits.iter().map(|&digit| digit as usize))),
            ("groups", Arg::list(self.groups.iter().map(joined))),
            ("ways", Arg::list(self.allowed.iter().filter(|_| self.allowed.len() <= MOST_SPELLED).map(spelled))),
            ("classes", if self.kind == ClueKind::Modular { Arg::list(residues) } else { Arg::list(thirds) }),
            ("which", self.which.map_or("both", Which::id).into()),
            ("size", size.into()),
            ("gap", self.gap.map_or(size.div_ceil(2), |gap| gap as usize).into()),
            (
                "tone",
                if self.gap.is_some_and(|gap| gap as usize != size.div_ceil(2)) { "orange" } else { "green" }.into(),
            ),
        ];
        Message::new(self.kind.message(), args.into())
    }
}

/// Lists of cells, one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Groups {
    cells: Vec<Cell>,
    lengths: Vec<usize>,
}

impl Groups {
    pub fn new(groups: &[Vec<Cell>]) -> Self {
        Self { cells: groups.concat(), lengths: groups.iter().map(Vec::len).collect() }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        self.lengths.iter().scan(&self.cells[..], |rest, &length| rest.split_off(..length))
    }
}

impl From<Groups> for Vec<Vec<Cell>> {
    fn from(groups: Groups) -> Self {
        groups.iter().map(<[_]>::to_vec).collect()
    }
}

/// From a record's field to a clue's.
pub(super) trait Fit<T> {
    fn fit(self, field: &'static str) -> Result<T, Message>;
}

impl<T> Fit<T> for T {
    fn fit(self, _: &'static str) -> Result<T, Message> {
        Ok(self)
    }
}

impl Fit<u32> for Option<u32> {
    fn fit(self, field: &'static str) -> Result<u32, Message> {
        self.ok_or(msg!("clue-needs-field", field))
    }
}

impl<const N: usize> Fit<[Cell; N]> for Vec<Cell> {
    fn fit(self, _: &'static str) -> Result<[Cell; N], Message> {
        self.try_into().map_err(|cells: Self| wrong_count(cells.len(), N, N))
    }
}

impl Fit<Groups> for Vec<Vec<Cell>> {
    fn fit(self, _: &'static str) -> Result<Groups, Message> {
        Ok(Groups::new(&self))
    }
}
