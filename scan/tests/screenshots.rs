use image::imageops;
use stepdoku_scan::{Cage, Error};

use crate::app::{App, BLACK, LIGHT, Lines, Marks, WHITE, draw_cages, draw_jigsaw, draw_sums};
use crate::canvas::{Face, beside, middle};
use crate::puzzle::{GIVENS, MARKS, PLAYED, SOLUTION, digits, marks, text};
use crate::scan;

const PLAIN: App = App { selection: None, ..LIGHT };

#[track_caller]
fn assert_reads_game(app: App) {
    let board = scan(&app.game().picture).unwrap();
    assert_eq!(text(&board.cells), PLAYED);
    assert_eq!(text(&board.givens), GIVENS);
    assert_eq!(marks(&board), MARKS);
    assert!(board.told_apart && board.cages.is_empty() && board.doubts.len() <= 1, "{board:?}");
}

#[test]
fn entries_are_told_by_colour() {
    assert_reads_game(LIGHT);
}

#[test]
fn entries_are_told_by_weight() {
    assert_reads_game(App { given: (Face::Bold, BLACK, WHITE), entry: BLACK, marks: Marks::Corners, ..LIGHT });
}

#[test]
fn entries_are_told_by_shade() {
    assert_reads_game(App { given: (Face::Regular, BLACK, [215; 3]), entry: BLACK, marks: Marks::Row, ..PLAIN });
}

#[test]
fn a_dark_theme_is_read() {
    let ground = [24, 26, 32];
    let (lines, given) = (Lines::Ruled([55; 3], [130; 3]), (Face::Regular, [230; 3], ground));
    assert_reads_game(App { ground, lines, given, entry: [120, 200, 160], selection: Some([44, 48, 60]), ..LIGHT });
}

#[test]
fn tiles_are_read() {
    assert_reads_game(App { lines: Lines::Gaps([215, 190, 150]), ..LIGHT });
}

#[test]
fn a_board_without_thin_lines_is_read() {
    assert_reads_game(App { lines: Lines::OnlyBoxes([120; 3]), ..PLAIN });
}

#[test]
fn a_board_that_fills_the_picture_is_read() {
    let picture = imageops::crop_imm(&LIGHT.game().picture, 19, 73, 463, 463).to_image();
    assert_eq!(text(&scan(&picture).unwrap().cells), PLAYED);
}

#[test]
fn a_small_board_on_a_desktop_is_read() {
    let mut desktop = image::RgbImage::from_pixel(1920, 1080, image::Rgb([60, 90, 120]));
    imageops::replace(&mut desktop, &LIGHT.game().picture, 1200, 200);
    assert_eq!(text(&scan(&desktop).unwrap().cells), PLAYED);
}

#[test]
fn digits_that_look_alike_are_not_told_apart() {
    let board = scan(&App { entry: BLACK, ..LIGHT }.game().picture).unwrap();
    assert!(!board.told_apart);
    assert_eq!([text(&board.givens), text(&board.cells)], [PLAYED; 2]);
}

#[test]
fn a_lone_mark_in_the_middle_is_no_digit() {
    let mut canvas = LIGHT.showing(GIVENS);
    canvas.digit(5, middle(40), 0.24, Face::Regular, BLACK);
    let board = scan(&canvas.picture).unwrap();
    assert_eq!(text(&board.cells), GIVENS);
    assert_eq!(marks(&board), [(40, &[5][..])]);
}

/// Each box is cut into an upright pair, a level pair, a corner of three and another pair.
fn cages() -> Vec<Cage> {
    let shapes: [&[usize]; 4] = [&[0, 9], &[1, 2], &[10, 11, 20], &[18, 19]];
    let mut cages: Vec<Cage> = (0..9)
        .flat_map(|house| shapes.map(|shape| shape.iter().map(|cell| cell + house / 3 * 27 + house % 3 * 3).collect()))
        .map(|cells: Vec<usize>| Cage { sum: cells.iter().map(|&cell| digits(SOLUTION)[cell]).sum(), cells })
        .collect();
    cages.sort_by_key(|cage| cage.cells[0]);
    cages
}

#[test]
fn a_killer_is_read_with_its_cages() {
    let empty = ".".repeat(81);
    for (cells, cages) in [(GIVENS, &cages()[..]), (&empty, &cages()[..]), (GIVENS, &cages()[7..12])] {
        let mut canvas = PLAIN.showing(cells);
        draw_cages(&mut canvas, cages);
        draw_sums(&mut canvas, cages);
        let board = scan(&canvas.picture).unwrap();
        assert_eq!(board.cages, cages);
        assert_eq!((text(&board.cells).as_str(), marks(&board)), (cells, Vec::new()));
    }
}

#[test]
fn cages_without_sums_and_sums_without_cages_are_refused() {
    for draw in [draw_cages, draw_sums] {
        let mut canvas = PLAIN.showing(GIVENS);
        draw(&mut canvas, &cages());
        assert_eq!(scan(&canvas.picture), Err(Error::OtherRules));
    }
}

#[test]
fn a_thermometer_is_refused() {
    let mut canvas = PLAIN.showing(&".".repeat(81));
    canvas.line(middle(28), middle(28), 0.75, [200; 3]);
    canvas.line(middle(28), middle(30), 0.28, [200; 3]);
    canvas.line(middle(30), middle(48), 0.28, [200; 3]);
    PLAIN.write(&mut canvas, GIVENS);
    assert_eq!(scan(&canvas.picture), Err(Error::OtherRules));
}

#[test]
fn diagonals_are_refused() {
    let mut canvas = PLAIN.showing(GIVENS);
    canvas.line([0.0, 0.0], [9.0, 9.0], 0.03, [80, 160, 230]);
    canvas.line([9.0, 0.0], [0.0, 9.0], 0.03, [80, 160, 230]);
    assert_eq!(scan(&canvas.picture), Err(Error::OtherRules));
}

#[test]
fn dots_are_refused() {
    let mut canvas = PLAIN.showing(GIVENS);
    for place in [6, 28, 41, 47, 64, 73].map(|cell| beside(cell, [0.5, 0.0])) {
        canvas.line(place, place, 0.25, BLACK);
    }
    assert_eq!(scan(&canvas.picture), Err(Error::OtherRules));
}

#[test]
fn a_jigsaw_is_refused() {
    let mut canvas = PLAIN.blank();
    draw_jigsaw(&mut canvas);
    PLAIN.write(&mut canvas, GIVENS);
    assert_eq!(scan(&canvas.picture), Err(Error::OtherRules));
}

#[test]
fn a_smaller_board_is_refused() {
    let mut canvas = PLAIN.showing(SOLUTION);
    (0..81)
        .filter(|cell| cell / 9 >= 6 || cell % 9 >= 6)
        .for_each(|cell| canvas.square(beside(cell, [0.1; 2]), 1.1, WHITE));
    assert_eq!(scan(&canvas.picture), Err(Error::NoBoard));
}

#[test]
fn a_picture_without_a_puzzle_is_refused() {
    let (empty, table) = (".".repeat(81), "112".repeat(27));
    for canvas in [PLAIN.blank(), PLAIN.showing(&empty), PLAIN.showing(&table)] {
        assert_eq!(scan(&canvas.picture), Err(Error::NoBoard));
    }
}
