use serde_json::{Value, json};
use stepdoku_scan::{Board, Reading, settle};

use crate::puzzle::{GIVENS, MISTAKE, PLAYED, digits, solutions, text};

/// A sure reading of the game, in black and blue.
pub fn reading() -> Value {
    let cells = digits(PLAYED).into_iter().zip(digits(GIVENS)).map(|(digit, given)| {
        let chances: Vec<f32> = (0..10).map(|other| f32::from(other == digit)).collect();
        let ink = if digit == given { [0, 0, 0] } else { [0, 0, 200] };
        json!({
            "chances": chances, "written": 0.0, "weight": 0.05, "ink": ink, "ground": [255, 255, 255],
            "marks": [], "unclear_print": false,
        })
    });
    json!({ "cells": cells.collect::<Vec<_>>(), "cages": [], "corners": [[0, 0], [1, 0], [1, 1], [0, 1]] })
}

/// Settles the reading after some cells were seen as one digit, and with a second chance as another.
fn settled(changes: &[(usize, usize, usize, f32)]) -> Board {
    let mut reading = reading();
    for &(cell, first, second, chance) in changes {
        let mut chances = [0.0; 10];
        (chances[first], chances[second]) = (1.0 - chance, chance);
        reading["cells"][cell]["chances"] = json!(chances);
    }
    settle(&serde_json::from_value(reading).unwrap(), solutions)
}

#[test]
fn unclear_givens_are_settled_and_doubted() {
    let board = settled(&[(0, 6, 5, 0.03), (80, 4, 9, 0.05)]);
    assert_eq!([text(&board.givens), text(&board.cells)], [GIVENS, PLAYED]);
    assert_eq!(board.doubts, [0, 80]);
}

#[test]
fn sure_givens_that_clash_are_only_doubted() {
    let board = settled(&[(0, 6, 5, 0.0)]);
    assert_eq!((board.givens[0], board.doubts), (6, vec![0, 9]));
}

#[test]
fn an_unclear_entry_is_not_moved_toward_the_solution() {
    let board = settled(&[(MISTAKE, 2, 6, 0.45)]);
    assert_eq!((text(&board.cells).as_str(), board.doubts), (PLAYED, vec![MISTAKE]));
}

#[test]
fn a_reading_that_makes_no_sense_is_refused() {
    let faults = [
        ("/cells", json!([])),
        ("/cells/3/chances/0", json!(1.5)),
        ("/cells/3/marks", json!([0])),
        ("/cells/3/marks", json!([2, 2])),
        ("/corners/0/0", json!(1e300)),
        ("/cages", json!([{ "cells": [81], "sum": 5 }])),
        ("/cages", json!([{ "cells": [], "sum": 5 }])),
        ("/cages", json!([{ "cells": [1], "sum": 5 }, { "cells": [1], "sum": 5 }])),
    ];
    for (path, fault) in faults {
        let mut reading = reading();
        *reading.pointer_mut(path).unwrap() = fault;
        assert!(serde_json::from_value::<Reading>(reading).is_err(), "{path}");
    }
}
