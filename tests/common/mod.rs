//! Puzzles and positions for the tests.

pub mod program;

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::{Grid, Path, Puzzle, Solver, Step, Verdict};

pub const STUCK_ON_SINGLES: &str = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..";
pub const EASY: &str = "000000906302060000800703005003906000600050000004801000700408002508090000000000701";

pub fn table(text: &str) -> Vec<Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

/// Puzzle, solution and SE rating.
pub fn rated() -> Vec<Vec<&'static str>> {
    table(include_str!("../data/rated.tsv"))
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

pub fn extreme() -> Puzzle {
    puzzle(include_str!("../../puzzles/extreme.txt"))
}

/// The puzzles whose SE rating is in a range.
pub fn rated_within(range: std::ops::Range<f64>) -> Vec<Puzzle> {
    let rows = rated().into_iter().filter(|row| range.contains(&row[2].split('/').next().unwrap().parse().unwrap()));
    rows.map(|row| puzzle(row[0])).collect()
}

/// The same puzzle, relabelled and permuted.
pub fn shuffled(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let mut three = || {
        let mut order = [0, 1, 2];
        rng.shuffle(&mut order);
        order
    };
    let [rows, cols] = [(); 2].map(|()| three().map(|band| three().map(|line| band * 3 + line)).concat());
    let (flip, mut labels) = (rng.bool(), *b"123456789");
    rng.shuffle(&mut labels);
    let old = puzzle.givens().to_string().into_bytes();
    let source =
        |cell: usize| if flip { rows[cell % 9] * 9 + cols[cell / 9] } else { rows[cell / 9] * 9 + cols[cell % 9] };
    let symbol =
        |cell| if old[source(cell)] == b'.' { '.' } else { labels[usize::from(old[source(cell)] - b'1')].into() };
    (0..81).map(symbol).collect::<String>().parse().unwrap()
}

pub fn plain(puzzle: &Puzzle) -> Vec<Step> {
    Solver::new().path(Path::Plain).explain(puzzle).unwrap().steps
}

/// Positions from the middle of shuffled puzzles, where singles have run out.
pub fn stuck_positions(count: usize, seed: u64) -> Vec<Puzzle> {
    let (mut rng, puzzles) = (Rng::with_seed(seed), rated_within(4.0..12.0));
    let position = |_| {
        let steps = plain(&shuffled(&puzzles[rng.usize(..puzzles.len())], &mut rng));
        let beyond_singles: Vec<_> = steps.iter().filter(|step| step.cost() > 2.3).collect();
        rng.choice(beyond_singles).unwrap().before()
    };
    (0..count).map(position).collect()
}

/// The record of a position with one more field.
pub fn record(position: &Puzzle, field: &str, steps: &[Step]) -> Value {
    let mut record = json!(position);
    record[field] = json!(steps);
    record
}

pub fn verdict(record: &Value) -> Verdict {
    stepdoku::verify(&record.to_string()).unwrap()
}

pub fn rejection(record: &Value) -> Option<String> {
    match verdict(record) {
        Verdict::Rejected { reason, .. } => Some(reason),
        _ => None,
    }
}

pub fn assert_true_to(solution: &Grid, step: &Step) {
    let holds = |candidate: &stepdoku::Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.placement().iter().all(holds) && !step.eliminations().iter().any(holds), "unsound: {}", step.text());
}

/// Checks steps in turn, against both the checker and the solution.
pub fn assert_replays(start: &Puzzle, steps: &[Step]) {
    let solution = stepdoku::solve(start).unwrap();
    steps.iter().for_each(|step| assert_true_to(&solution, step));
    assert_eq!(rejection(&record(start, "steps", steps)), None, "in {}", start.cells());
}

/// Snapshots are kept at the top of the project.
#[macro_export]
macro_rules! snapshot {
    ($name:expr, $text:expr) => {
        insta::with_settings!({snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots"), omit_expression => true}, { insta::assert_snapshot!($name, $text) })
    };
}

/// The cells of a classic board, in reading order.
pub fn cells() -> [stepdoku::Cell; 81] {
    Vec::from_iter(stepdoku::Grid::EMPTY.cells()).try_into().unwrap()
}
