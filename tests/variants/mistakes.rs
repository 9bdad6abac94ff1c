//! A rule that the digits break is named, and work that cannot succeed comes to an end.

use fastrand::Rng;
use serde_json::json;
use stepdoku::{Problem, Solver};

use super::draw::{KINDS, Solved};
use super::solutions;
use crate::common::program::*;

#[test]
fn every_kind_of_clue_is_named_when_a_digit_breaks_it() {
    let (mut rng, solved) = (Rng::with_seed(3), solutions(6, 1).remove(0));
    let mut told = String::new();
    // An indexer is broken by a digit that is not its own.
    for kind in KINDS.into_iter().filter(|&kind| kind != "indexer") {
        let (clue, wrong) = std::iter::repeat_with(|| {
            let mut wrong = Solved::of(solved.digits.clone());
            wrong.digits.swap(rng.usize(..36), rng.usize(..36));
            (solved.true_clue(kind, &mut rng).unwrap(), wrong)
        })
        // A sandwich needs its crusts, and a clash in a house would be told first.
        .find(|(clue, wrong)| wrong.is_distinct(clue) && !wrong.obeys(clue))
        .unwrap();
        let in_clue = |cell: usize| solved.cells(&clue).contains(&cell);
        let digit = |cell| if in_clue(cell) { wrong.digits[cell].to_string() } else { ".".to_owned() };
        let position = solved.with_clues(&(0..36).map(digit).collect::<String>(), std::slice::from_ref(&clue));
        let problem = Solver::new().hint(&position).unwrap_err();
        assert!(matches!(&problem, Problem::NoSolution { broken, .. } if broken[0].clue == 1), "{clue}: {problem:?}");
        told += &format!("{}\n", problem.describe(1));
    }
    crate::snapshot!("broken_clues", told);
}

#[test]
fn a_repeat_in_a_cage_is_named_at_every_level() {
    for level in 1..=4 {
        let told = run(&format!("hint tests/data/faults/repeat-in-cage.json --level {level}")).out;
        assert!(told.starts_with("The grid breaks the rules: r3c3 and r4c4 are both 3 in the 8 cage"), "{told}");
    }
}

#[test]
fn a_search_that_would_take_hours_is_given_up() {
    let done = run("check tests/data/faults/empty-jigsaw.json --rules non-consecutive --json");
    assert_eq!((done.status, &records(&done)[0]["gave_up"]), (1, &json!(true)));
}

#[test]
fn a_wish_that_nothing_meets_is_blamed() {
    assert!(run("generate --rules anti-knight,diagonals,anti-king").err.contains("no grid obeys"));
    let wishes = [
        (json!({"rules": "diagonals", "clues": "..5", "level": "easy"}), "clues"),
        (json!({"rules": "killer", "only": "singles"}), "techniques"),
        (json!({"clues": "50..", "level": "extreme"}), "level"),
        (json!({"level": "easy", "se": "7..8"}), "se"),
    ];
    for (mut wish, unmet) in wishes {
        wish["tries"] = json!(5);
        let answer = stepdoku::answer_json("generate", &wish.to_string(), |_| false).unwrap();
        assert!(answer.contains(&format!(r#""unmet":"{unmet}""#)), "{wish}: {answer}");
    }
    let by_default = run("generate --rules diagonals --clues ..5");
    assert!(by_default.status == 1 && by_default.err.contains("number of givens"), "{}", by_default.err);
}
