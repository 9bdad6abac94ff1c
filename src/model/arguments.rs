//! Each kind of thing as the argument of a message.

use super::{Candidate, Cell, Cells, Digit, Digits, Fact, House, HouseKind, Symbols};
use crate::language::{Arg, Message, arguments, msg};

arguments! {
    cell in Cell => cell.name().into();
    digit in Digit => Arg::Digit(digit.index());
    cells in Cells => Arg::list(cells.iter());
    digits in Digits => Arg::list(digits.iter());
    house in House => named(house).into();
    Candidate { cell, digit } in Candidate => msg!("digit-in-cell", digit, cell).into();
    Fact { candidate: Candidate { cell, digit }, on } in Fact => {
        if on { msg!("fact-is", cell, digit) } else { msg!("fact-is-not", cell, digit) }.into()
    };
}

impl House {
    /// Such as "rows 2 and 6 and box 5". They must be in order.
    pub(crate) fn together(houses: &[Self]) -> Arg {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Region];
        let numbered =
            kinds.into_iter().filter_map(|kind| listed(houses.iter().copied().filter(move |own| own.kind == kind)));
        let others = houses.iter().copied().filter(|house| !kinds.contains(&house.kind)).map(named);
        Arg::Grouped(houses.len(), numbered.chain(others).map(Arg::from).collect())
    }
}

impl Digits {
    /// Each as `1+2+9`.
    pub(crate) fn combinations(all: impl IntoIterator<Item = Self>, joint: &str) -> Arg {
        let mut all: Vec<Vec<_>> = all.into_iter().map(|digits| digits.iter().map(Digit::symbol).collect()).collect();
        all.sort_unstable();
        Arg::list(all.iter().map(|digits| digits.join(joint)))
    }
}

fn number(house: House) -> Arg {
    // A house keeps its number, whatever the digits are called.
    Digit::new(house.number())
        .map_or_else(|| house.number().to_string().into(), |digit| Symbols::Numbers.of(digit).into())
}

fn named(house: House) -> Message {
    // The catalogue selects on a count, which takes longer to write than a digit.
    let (number, count) = (number(house), usize::from(house.number()));
    match house.kind {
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
fn listed(houses: impl Iterator<Item = House> + Clone) -> Option<Message> {
    let (first, numbers) = (houses.clone().next()?, Arg::list(houses.map(number)));
    Some(match first.kind {
        _ if numbers.count() == 1 => named(first),
        HouseKind::Row => msg!("rows", numbers),
        HouseKind::Column => msg!("columns", numbers),
        HouseKind::Region => msg!("regions", numbers),
        _ => msg!("boxes", numbers),
    })
}
