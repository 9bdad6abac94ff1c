//! Each kind of thing as the argument of a message.

use crate::engine::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Fact, House, HouseKind, HouseSet};
use crate::language::{Arg, Message, msg};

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
