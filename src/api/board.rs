//! Plain 9x9 boards, of characters or of integers.

use crate::engines;
use crate::model::{Digit, Grid, Rules};

/// What a board may hold: `char`, with `.` for a blank, or an integer, with 0.
pub trait Square: sealed::Square {}

mod sealed {
    pub trait Square: Copy {
        /// From 0 for a blank to 9, or `None` for anything else.
        fn value(self) -> Option<u8>;
        fn from_digit(digit: u8) -> Self;
    }
}

impl Square for char {}

impl sealed::Square for char {
    fn value(self) -> Option<u8> {
        if self == '.' { Some(0) } else { Digit::from_char(self).map(Digit::get) }
    }

    fn from_digit(digit: u8) -> Self {
        char::from(b'0' + digit)
    }
}

macro_rules! integer_squares {
    ($($integer:ty),*) => {$(
        impl Square for $integer {}

        impl sealed::Square for $integer {
            fn value(self) -> Option<u8> {
                (0..=9).contains(&self).then_some(self as u8)
            }

            fn from_digit(digit: u8) -> Self {
                digit as Self
            }
        }
    )*};
}

integer_squares!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

fn grid<'a, T: Square + 'a>(rows: impl ExactSizeIterator<Item = &'a [T]>) -> Option<Grid> {
    let rows = Some(rows).filter(|rows| rows.len() == 9)?;
    let rows: Vec<&[T; 9]> = rows.map(|row| row.try_into().ok()).collect::<Option<_>>()?;
    let values: Vec<u8> = rows.into_iter().flatten().map(|square| square.value()).collect::<Option<_>>()?;
    Some(Grid::from_values(&values))
}

/// Whether a board is 9x9, holds only digits and blanks, and repeats no digit in a house. It need not be solvable.
pub fn is_valid_board<T: Square>(board: &[impl AsRef<[T]>]) -> bool {
    grid(board.iter().map(AsRef::as_ref)).is_some_and(|grid| Rules::CLASSIC.clashes(&grid).is_empty())
}

/// Fills a board with a solution, and says whether there is one. If not, the board is left untouched.
///
/// ```
/// let mut board = [[0; 9]; 9];
/// board[0][0] = 5;
/// assert!(stepdoku::solve_board(&mut board));
/// assert!(board[0][0] == 5 && stepdoku::is_valid_board(&board) && !board.as_flattened().contains(&0));
///
/// let mut board = vec![vec!['7'; 9]; 9];
/// assert!(!stepdoku::solve_board(&mut board));
/// ```
pub fn solve_board<T: Square>(board: &mut [impl AsMut<[T]>]) -> bool {
    let givens = grid(board.iter_mut().map(|row| &*row.as_mut()));
    let Some(solution) = givens.and_then(|givens| engines::solutions(&givens, &Rules::CLASSIC, 1).1) else {
        return false;
    };
    for (square, &digit) in board.iter_mut().flat_map(AsMut::as_mut).zip(solution.values()) {
        *square = T::from_digit(digit);
    }
    true
}
