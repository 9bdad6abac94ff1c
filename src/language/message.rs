use std::borrow::Cow;

use super::variables;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Fact, House, HouseKind, HouseSet};

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(super) id: &'static str,
    pub(super) args: Vec<(&'static str, Arg)>,
}

/// What a message is about. The catalogue chooses its form, its number and its place in the sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Count(usize),
    /// The same in every language: a cell, a digit, a cost, a user's text, or a key for the catalogue to select on.
    Literal(Cow<'static, str>),
    /// A thing or a fact that has words of its own, such as a house or "r1c2 is 5".
    Phrase(Message),
    List(Vec<Arg>),
    /// A list that counts more things than it has items, such as "rows 2 and 6 and box 5".
    Grouped(usize, Vec<Arg>),
}

/// `msg!("id", cell, digit = found.digit)`. A test reads every use, and holds it against the catalogue.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new($id, vec![$((stringify!($name), $crate::language::msg!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::language::Arg::from($name) };
    (@ $name:ident $value:expr) => { $crate::language::Arg::from($value) };
}
pub(crate) use msg;

impl Message {
    /// Use [`msg!`], unless the id comes from a table.
    pub const fn new(id: &'static str, args: Vec<(&'static str, Arg)>) -> Self {
        Self { id, args }
    }

    /// The argument that a pattern's variable asks for, and the forms in which it does.
    pub(super) fn arg<'a>(&self, variable: &'a str) -> Option<(&Arg, &'a str)> {
        let (name, forms) = variables::split(variable);
        self.args.iter().find(|(known, _)| *known == name).map(|(_, arg)| (arg, forms))
    }
}

impl Arg {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(super) fn count(&self) -> usize {
        match self {
            Self::Count(count) | Self::Grouped(count, _) => *count,
            Self::List(items) => items.len(),
            Self::Literal(_) | Self::Phrase(_) => 1,
        }
    }
}

macro_rules! arguments {
    ($($value:pat_param in $kind:ty => $arg:expr;)*) => {$(
        impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        }
    )*};
}

arguments! {
    count in usize => Arg::Count(count);
    key in &'static str => Arg::Literal(key.into());
    text in String => Arg::Literal(text.into());
    flag in bool => if flag { "yes" } else { "no" }.into();
    phrase in Message => Arg::Phrase(phrase);
    cell in Cell => cell.name().into();
    digit in Digit => "123456789"[digit.index()..][..1].into();
    cells in CellSet => Arg::list(cells);
    digits in DigitSet => Arg::list(digits);
    house in House => named(house).into();
    houses in HouseSet => {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Region];
        let numbered = kinds.into_iter().filter_map(|kind| listed(houses & HouseSet::of_kind(kind)));
        let others = houses.iter().filter(|house| !kinds.contains(&house.kind())).map(named);
        Arg::Grouped(houses.len(), numbered.chain(others).map(Arg::from).collect())
    };
    Candidate { cell, digit } in Candidate => msg!("digit-in-cell", digit, cell).into();
    Fact { candidate: Candidate { cell, digit }, on } in Fact => {
        if on { msg!("fact-is", cell, digit) } else { msg!("fact-is-not", cell, digit) }.into()
    };
}

/// A list of one or none.
impl<T: Into<Arg>> From<Option<T>> for Arg {
    fn from(item: Option<T>) -> Self {
        Self::list(item)
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

fn number(house: House) -> Arg {
    Digit::new(house.number()).map_or_else(|| house.number().to_string().into(), Arg::from)
}

fn named(house: House) -> Message {
    // The catalogue selects on a count, which takes longer to write than a digit.
    let (number, count) = (number(house), usize::from(house.number()));
    match house.kind() {
        HouseKind::Row => msg!("row", number),
        HouseKind::Column => msg!("column", number),
        HouseKind::Box => msg!("box", number),
        HouseKind::Region => msg!("region", number),
        HouseKind::Diagonal => msg!("diagonal", number = count),
        HouseKind::Window => msg!("window", number = count),
        HouseKind::Group => msg!("group", number),
        HouseKind::Extra => msg!("extra-region", number),
    }
}

/// Rows, columns, boxes or regions, of one kind.
fn listed(houses: HouseSet) -> Option<Message> {
    let (first, numbers) = (houses.first()?, Arg::list(houses.iter().map(number)));
    Some(match first.kind() {
        _ if !houses.has_many() => named(first),
        HouseKind::Row => msg!("rows", numbers),
        HouseKind::Column => msg!("columns", numbers),
        HouseKind::Region => msg!("regions", numbers),
        _ => msg!("boxes", numbers),
    })
}
