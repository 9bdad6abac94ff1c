//! The kinds of clue, each with its own fields, and a clue as a record states it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::fields::{Fit, Groups, Which};
use crate::language::{Message, msg};
use crate::model::{Cell, serde_as_text};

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
            pub(super) fn message(self) -> &'static str {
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
                Ok(match self.kind { $(ClueKind::$variant => Clue::$variant $(($(self.$field.clone().fit(stringify!($field))?),*))?,)* })
            }
        }
    };
}

// A field has the name that it has in a record. `docs/variants.md` says what each kind demands.
clues! {
    Diagonals      "diagonals"       (which: Option<Which>);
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
    Arrow          "arrow"           (cells: Vec<Cell>, pill: Option<u32>);
    WhiteDot       "white-dot"       (cells: [Cell; 2]);
    BlackDot       "black-dot"       (cells: [Cell; 2]);
    X              "x"               (cells: [Cell; 2]);
    V              "v"               (cells: [Cell; 2]);
    AllDots        "all-dots"        (which: Option<Which>);
    AllXv          "all-xv"          (which: Option<Which>);
    Whisper        "whisper"         (cells: Vec<Cell>, gap: Option<u32>);
    Renban         "renban"          (cells: Vec<Cell>);
    Palindrome     "palindrome"      (cells: Vec<Cell>);
    Between        "between"         (cells: Vec<Cell>);
    RegionSum      "region-sum"      (cells: Vec<Cell>);
    LittleKiller   "little-killer"   (cells: Vec<Cell>, sum: u32);
    Sandwich       "sandwich"        (cells: Vec<Cell>, sum: u32);
    Quadruple      "quadruple"       (cells: [Cell; 4], digits: Vec<u32>);
    Difference     "difference"      (cells: [Cell; 2], value: u32);
    Ratio          "ratio"           (cells: [Cell; 2], value: u32);
    Sum            "sum"             (cells: Vec<Cell>, sum: u32);
    EqualSums      "equal-sums"      (groups: Groups);
    SlowThermo     "slow-thermo"     (cells: Vec<Cell>);
    DoubleArrow    "double-arrow"    (cells: Vec<Cell>);
    Zipper         "zipper"          (cells: Vec<Cell>);
    TenLine        "ten-line"        (cells: Vec<Cell>, sum: Option<u32>);
    Entropic       "entropic"        (cells: Vec<Cell>);
    Modular        "modular"         (cells: Vec<Cell>);
    ParityLine     "parity-line"     (cells: Vec<Cell>);
    Nabner         "nabner"          (cells: Vec<Cell>);
    Circles        "counting-circles" (cells: Vec<Cell>);
    Indexer        "indexer"         (cells: Vec<Cell>, which: Option<Which>);
    XSum           "x-sum"           (cells: Vec<Cell>, sum: u32);
    Skyscraper     "skyscraper"      (cells: Vec<Cell>, value: u32);
    NumberedRoom   "numbered-room"   (cells: Vec<Cell>, value: u32);
    Table          "table"           (cells: Vec<Cell>, allowed: Vec<Vec<u32>>);
}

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
