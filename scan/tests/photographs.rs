use stepdoku_scan::{Corners, Error, settle};

use crate::paper::{BY_HAND, Camera, page};
use crate::puzzle::{GIVENS, MISTAKE, PLAYED, marks, solutions, text};
use crate::{look, scan};

#[track_caller]
fn assert_on_board(corners: Corners, camera: Camera) {
    for (corner, [column, row]) in corners.into_iter().zip([[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]]) {
        let [x, y] = camera.place(corner);
        assert!(f32::hypot(x - column, y - row) < 0.15, "{corners:?}");
    }
}

#[test]
fn print_is_read_whichever_way_is_up() {
    for degrees in [0.0, 7.0, -33.0, 94.0, 175.0, 262.0] {
        let camera = Camera { degrees, ..BY_HAND };
        let board = scan(&camera.photograph(&page(GIVENS))).unwrap();
        assert_eq!([text(&board.givens), text(&board.cells)], [GIVENS; 2], "at {degrees} degrees");
        assert!(board.told_apart && marks(&board).is_empty() && board.doubts.len() <= 1, "{board:?}");
        assert_on_board(board.corners, camera);
    }
}

#[test]
fn a_handwritten_mistake_is_kept() {
    let board = scan(&BY_HAND.photograph(&page(PLAYED))).unwrap();
    assert_eq!([text(&board.givens), text(&board.cells)], [GIVENS, PLAYED]);
    assert!(board.doubts.contains(&MISTAKE));
}

#[test]
fn rough_corners_are_fitted_to_the_board() {
    let photograph = BY_HAND.photograph(&page(GIVENS));
    let mut corners = scan(&photograph).unwrap().corners.map(|[x, y]| [x + 0.012, y - 0.01]);
    corners.rotate_left(1);
    let board = settle(&look(&photograph, Some(corners)).unwrap(), solutions);
    assert_eq!(text(&board.cells), GIVENS);
    assert_on_board(board.corners, BY_HAND);
}

#[test]
fn corners_must_go_clockwise_around_something() {
    let picture = page(GIVENS).picture;
    let [a, b, c, d] = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]];
    for corners in [[a, d, c, b], [a, c, b, d], [a; 4], [a, b, [9.0, 9.0], d], [a, b, [f32::NAN; 2], d]] {
        assert_eq!(look(&picture, Some(corners)), Err(Error::BadCorners));
    }
}
