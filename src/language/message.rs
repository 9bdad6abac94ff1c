use std::borrow::Cow;

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Fact, House, HouseSet, View};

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
    house in House => houses_in(house.view(), HouseSet::of(house)).into();
    houses in HouseSet => {
        let of_view = |view| Some(houses & HouseSet::of_view(view)).filter(|some| !some.is_empty());
        let kinds = [View::Row, View::Column, View::Box].into_iter();
        Arg::Grouped(houses.len(), kinds.filter_map(|view| Some(houses_in(view, of_view(view)?).into())).collect())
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

fn houses_in(view: View, houses: HouseSet) -> Message {
    let number = |house: House| Digit::from_index(usize::from(house.number()) - 1);
    let numbers = || Arg::list(houses.iter().map(number));
    match (view, houses.only().map(number)) {
        (View::Row, Some(number)) => msg!("row", number),
        (View::Column, Some(number)) => msg!("column", number),
        (View::Box, Some(number)) => msg!("box", number),
        (View::Row, None) => msg!("rows", numbers = numbers()),
        (View::Column, None) => msg!("columns", numbers = numbers()),
        (View::Box, None) => msg!("boxes", numbers = numbers()),
    }
}
