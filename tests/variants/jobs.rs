//! Every job and path, on every kind, layout and size, with givens and without, goes through the checker.

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::{Cell, Puzzle, Solver, Step, Technique, TechniqueSet};

use super::draw::{KINDS, Solved};
use super::{LAYOUTS, generated};
use crate::common::*;

/// `SEEDS=40 cargo test variants::jobs` looks further.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(1, |count| count.parse().unwrap())
}

fn boards(seed: u64) -> impl Iterator<Item = Solved> {
    let others = ["--size 6", "--size 9", "--size 6 --rules non-consecutive"];
    let board = move |layout| Solved::from_puzzle(&generated(&format!("{layout} --seed {seed}"))[0]);
    LAYOUTS.into_iter().chain(others).map(board)
}

fn assert_every_job_is_proved(puzzle: &Puzzle, rng: &mut Rng) {
    let size = puzzle.rules().size() as u8;
    // Nested chains have tests of their own, and would take most of the time.
    let allowed = TechniqueSet::ALL - Technique::NestedChain.into();
    let (solver, solution) = (Solver::new().techniques(allowed), stepdoku::solve(puzzle).unwrap());
    let assert_proved = |start: &Puzzle, steps: &[Step]| {
        steps.iter().for_each(|step| assert_true_to(&solution, step));
        assert_eq!(rejection(&record(start, "steps", steps)), None, "{} in {}", json!(steps.last()), json!(start));
    };
    let explained = |path| solver.clone().path(path).explain(puzzle).unwrap().steps;
    let [plain, pruned] = [stepdoku::Path::Plain, stepdoku::Path::Pruned].map(explained);
    let short = if size < 7 { explained(stepdoku::Path::Short) } else { Vec::new() };
    for path in [&plain, &pruned, &short].into_iter().filter(|path| !path.is_empty()) {
        assert_proved(puzzle, path);
        assert_eq!(path.iter().filter_map(Step::placement).count(), plain.iter().filter_map(Step::placement).count());
    }
    for start in [puzzle.clone(), rng.choice(&plain).unwrap().before()] {
        let hint = solver.hint(&start).unwrap();
        assert_proved(&start, &hint.steps);
        assert!(hint.more() || hint.steps.last().is_none_or(|last| last.placement().is_some()), "in {}", json!(start));
        assert!(hint.steps.len() <= 25 || start.rules().is_classic());
        let cell = Cell::new(rng.u8(1..=size), rng.u8(1..=size)).unwrap();
        for digit in [None, rng.choice(start.candidates(cell))] {
            let why = solver.why(&start, cell, digit).unwrap();
            let mut end = why.reopened.unwrap_or(start.clone());
            assert_proved(&end, &why.steps);
            why.steps.iter().for_each(|step| end.apply(step).unwrap());
            let is_settled = digit.map_or(end.cells().get(cell).is_some(), |d| !end.candidates(cell).contains(&d));
            assert_eq!(is_settled, why.solved, "{cell} in {}", json!(start));
        }
    }
}

#[test]
fn each_kind_of_clue_in_every_job() {
    for seed in seeds() {
        let mut rng = Rng::with_seed(seed);
        // The larger boards take minutes, so they wait for the further seeds.
        let boards = boards(seed).filter(|solved| seed > 0 || solved.size < 8);
        for (solved, kinds) in boards.zip(KINDS.chunks(6).cycle().skip(seed as usize)) {
            let kinds = [kinds, &[rng.choice(KINDS).unwrap()]].concat().repeat(solved.size / 3);
            let clues: Vec<_> = kinds.into_iter().filter_map(|kind| solved.true_clue(kind, &mut rng)).collect();
            assert_every_job_is_proved(&solved.puzzle(&clues, &mut rng), &mut rng);
        }
    }
}

#[test]
fn every_dot_or_every_x_and_v_shown() {
    for seed in seeds() {
        let mut rng = Rng::with_seed(seed);
        for (size, count) in [(4, 30), (5, 6), (6, 8), (9, 1)] {
            for puzzle in generated(&format!("--size {size} --count {count} --seed {seed}")) {
                let solved = Solved::from_puzzle(&puzzle);
                for (kinds, rule) in [(["white-dot", "black-dot"], "all-dots"), (["x", "v"], "all-xv")] {
                    assert_every_job_is_proved(&solved.puzzle(&solved.all_marks(kinds, rule), &mut rng), &mut rng);
                }
            }
        }
    }
}

#[test]
fn clues_alone_without_a_given() {
    for seed in seeds() {
        let mut rng = Rng::with_seed(seed);
        for solved in boards(seed).filter(|solved| solved.size < 8) {
            let (blank, mut clues) = (".".repeat(solved.digits.len()), Vec::new());
            while stepdoku::solve(&solved.with_clues(&blank, &clues)).is_err() {
                clues.extend(solved.true_clue(rng.choice(KINDS).unwrap(), &mut rng));
            }
            assert_every_job_is_proved(&solved.with_clues(&blank, &clues), &mut rng);
        }
        for wish in ["--size 6 --count 8", "--size 7 --count 1", "--count 2"] {
            let killers = generated(&format!("--rules killer {wish} --seed {seed}"));
            killers.iter().for_each(|killer| assert_every_job_is_proved(killer, &mut rng));
        }
    }
}

#[test]
fn an_empty_board_has_room_for_every_link() {
    for solved in boards(0) {
        let blank = solved.with_clues(&".".repeat(solved.digits.len()), &[]);
        let steps = Solver::new().techniques(Technique::ForcingChain.into()).steps(&blank).unwrap();
        assert_eq!(rejection(&record(&blank, "available", &steps)), None, "in {}", json!(blank));
    }
}

#[test]
fn why_holds_for_each_cell_of_a_kropki_that_once_broke_it() {
    let kropki = puzzle(include_str!("../data/faults/kropki.json"));
    for cell in cells().into_iter().filter(|cell| usize::from(cell.row().max(cell.col())) <= kropki.rules().size()) {
        let request = json!({"input": kropki, "cell": cell}).to_string();
        let why: Value = stepdoku::answer_json("why", &request, |_| false).unwrap().parse().unwrap();
        assert_eq!((&why["status"], rejection(&why)), (&json!("solved"), None), "{cell}");
    }
}
