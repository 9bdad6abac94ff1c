//! Between the engine's indices and the model's plain data. What crosses in must lie on the board.

use super::engine::SIDE;
use std::fmt;

use super::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Fact, Grid, House, HouseSet, Position, Rules,
};
use crate::language::{Arg, arguments};
use crate::model;

macro_rules! conversions {
    ($($value:pat_param in $from:ty => $to:ty: $converted:expr;)*) => {$(
        impl From<$from> for $to {
            #[inline]
            fn from($value: $from) -> Self {
                $converted
            }
        }
    )*};
}

conversions! {
    cell in model::Cell => Cell: Self::from_index(cell.place(SIDE));
    digit in model::Digit => Digit: Self::from_index(digit.index());
    candidate in model::Candidate => Candidate: Self::new(candidate.cell.into(), candidate.digit.into());
    fact in model::Fact => Fact: Self { candidate: fact.candidate.into(), on: fact.on };
    cells in model::Cells => CellSet: cells.iter().map(Cell::from).collect();
    marks in &model::Marks => CandidateSet: {
        let mut candidates = Self::EMPTY;
        for cell in Cell::ALL {
            DigitSet::from_bits(marks[cell.into()].mask()).iter().for_each(|digit| candidates[digit].insert(cell));
        }
        candidates
    };
    grid in &model::Grid => Grid: Self::from_values(grid.values().try_into().unwrap_or_else(|_| {
        let mut values = [0; Cell::COUNT];
        grid.entries().for_each(|entry| values[entry.cell.place(SIDE)] = entry.digit.get());
        values
    })).with_size(grid.size());

    cell in Cell => model::Cell: Self::at(cell.index(), SIDE);
    digit in Digit => model::Digit: Self::from_index(digit.index());
    candidate in Candidate => model::Candidate: Self::new(candidate.cell.into(), candidate.digit.into());
    fact in Fact => model::Fact: Self { candidate: fact.candidate.into(), on: fact.on };
    house in House => model::House: Self::new(house.kind(), usize::from(house.number() - 1));
    digits in DigitSet => model::Digits: Self::from_mask(digits.bits());
    cells in CellSet => model::Cells: cells.iter().map(model::Cell::from).collect();
    set in Constraint => model::Constraint: match set {
        Constraint::Cell(cell) => Self::Cell(cell.into()),
        Constraint::Digit(house, digit) => Self::Digit(house.into(), digit.into()),
    };
    grid in &Grid => model::Grid: match grid.size() {
        SIDE => Self::from_values(grid.values()),
        size => Self::from_values(&grid.values().chunks(SIDE).take(size).flat_map(|row| &row[..size]).copied().collect::<Vec<_>>()),
    };
    position in &Position => model::Position: {
        let (mut givens, mut candidates) = (*position.grid(), model::Marks::EMPTY);
        (CellSet::ALL - position.givens()).iter().for_each(|cell| givens.set(cell, None));
        position.open().iter().for_each(|cell| candidates[cell.into()] = position.marks(cell).into());
        Self { givens: (&givens).into(), grid: position.grid().into(), candidates, rules: position.rules().stated().clone() }
    };
    position in &Position => model::Puzzle: Self::at(&position.into());
    position in &model::Position => Position: {
        let mut own = Self::in_progress(&(&position.givens).into(), &(&position.grid).into(), &Rules::new(&position.rules));
        own.remove_all(CandidateSet::ALL - (&position.candidates).into());
        own
    };
}

arguments! {
    cell in Cell => model::Cell::from(cell).into();
    digit in Digit => model::Digit::from(digit).into();
    house in House => model::House::from(house).into();
    candidate in Candidate => model::Candidate::from(candidate).into();
    fact in Fact => model::Fact::from(fact).into();
    cells in CellSet => Arg::list(cells);
    digits in DigitSet => Arg::list(digits);
    houses in HouseSet => model::House::together(&houses.iter().map(Into::into).collect::<Vec<_>>());
}

macro_rules! written_as_in_the_model {
    ($($name:ident),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                model::$name::from(*self).fmt(f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{self}")
            }
        }
    )*};
}

written_as_in_the_model!(Cell, Digit, Candidate, House);
