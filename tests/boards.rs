//! Plain boards of characters and integers.

use stepdoku::{Cell, Digit, is_valid_board, solve_board};

use crate::common::*;

fn rows<T>(text: &str, square: impl Fn(char) -> T) -> Vec<Vec<T>> {
    text.as_bytes().chunks(9).map(|row| row.iter().map(|&symbol| square(symbol.into())).collect()).collect()
}

#[test]
fn boards_are_solved_in_place() {
    let mut characters = rows(STUCK_ON_SINGLES, |symbol| symbol);
    assert!(is_valid_board(&characters) && solve_board(&mut characters));
    assert_eq!(
        characters,
        rows("519748632783652419426139875357986241264317598198524367975863124832491756641275983", |symbol| symbol)
    );

    let integer = |symbol: char| symbol.to_digit(10).unwrap();
    let mut integers = rows(EASY, integer);
    assert!(solve_board(&mut integers));
    assert_eq!(
        integers,
        rows("175284936342569178896713245213946857687352419954871623761438592528197364439625781", integer)
    );
}

#[test]
fn a_board_without_a_solution_is_left_untouched() {
    for (first, is_valid) in [('1', true), ('9', false), ('0', false), ('k', false)] {
        let mut board = rows(&format!("{first}{}", &STUCK_ON_SINGLES[1..]), |symbol| symbol);
        let before = board.clone();
        assert_eq!(is_valid_board(&board), is_valid, "{first}");
        assert!(!solve_board(&mut board) && board == before);
    }
    assert!(!is_valid_board(&[[0; 9]; 8]) && !is_valid_board(&[[0; 10]; 9]) && !solve_board(&mut [[-1; 9]; 9]));
}

#[test]
fn search_agrees_with_the_reference_solutions() {
    for row in rated() {
        assert_eq!(stepdoku::solve(&puzzle(row[0])).unwrap().to_string(), row[1]);
    }
}

#[test]
fn entering_a_digit_keeps_the_other_marks_and_the_givens() {
    let [given, open, other] = ["r1c3", "r1c1", "r1c2"].map(|cell| cell.parse::<Cell>().unwrap());
    let [one, three, five] = [1, 3, 5].map(|digit| Digit::new(digit).unwrap());
    let mut position = puzzle(STUCK_ON_SINGLES).with_all_marks();
    position.set_marks(other, [one, five]).unwrap();
    position.enter(open, Some(five)).unwrap();
    assert_eq!((position.marks(other), position.candidates(other)), (Some(vec![one, five]), vec![one]));
    assert!(position.enter(given, None).is_err() && position.set_marks(open, [three]).is_err());
    assert_eq!(position.givens(), puzzle(STUCK_ON_SINGLES).givens());
}

#[test]
fn a_step_applies_only_where_its_proof_holds() {
    let steps = plain(&puzzle(STUCK_ON_SINGLES));
    let (mut start, mut other) = (puzzle(STUCK_ON_SINGLES), puzzle(EASY));
    assert!(start.apply(&steps[steps.len() - 1]).is_err() && other.apply(&steps[0]).is_err());
    assert_eq!((&start, other), (&puzzle(STUCK_ON_SINGLES), puzzle(EASY)));
    steps.iter().chain(&steps).for_each(|step| start.apply(step).unwrap());
    assert_eq!(Ok(*start.cells()), stepdoku::solve(&start));
}
