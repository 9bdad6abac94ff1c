//! The search against known answers and against a naive solver, on every kind of lanes that this processor has.

use fastrand::Rng;

use super::*;
use super::engine::grid::{Candidate, CandidateSet, Cell, Digit};

const KNOWN: [(&str, &str); 3] = [
    (
        ".3..8...57...5...3...2....8.6..74...3.....6...85.....7....3..2....62895......5..4",
        "234789165798156243651243798162874539347591682985362417519437826473628951826915374",
    ),
    (
        "6....5...3..2..4..15..49..2....7.......6..32....4.1..77..5..249.....7..3....6.5..",
        "624135798397286415158749632849372156571698324263451987786513249415927863932864571",
    ),
    (
        "85.........34.5..62...18.3.63..8..1..........1...64.8..8.2..4...9......33.6....5.",
        "857632149913475826264918735632789514548321697179564382785293461491856273326147958",
    ),
];

fn grid(text: &str) -> Grid {
    (&text.parse::<crate::model::Grid>().unwrap()).into()
}

fn clashes(grid: &Grid) -> bool {
    !crate::model::Rules::default().clashes(&grid.into()).is_empty()
}

fn naive_count(position: &Position, limit: usize) -> usize {
    let Some(cell) = position.open().iter().min_by_key(|&cell| position.marks(cell).len()) else { return 1 };
    let mut count = 0;
    for digit in position.marks(cell) {
        if count < limit {
            let mut next = position.clone();
            next.place(Candidate::new(cell, digit));
            count += naive_count(&next, limit - count);
        }
    }
    count
}

/// Searches, and checks that every kind of lanes agrees and that the solutions are real and different.
fn checked_search(position: &Position, limit: usize) -> Solutions {
    let (marks, found) = (marks_of(position), solve_within(position, limit));
    assert_eq!(found, tree::search::<lanes::Portable>(&marks, limit.into()), "{position:?}");
    #[cfg(target_arch = "x86_64")]
    for other in
        [x86::search_avx2(&marks, limit.into()), x86::search_avx512(&marks, limit.into())].into_iter().flatten()
    {
        assert_eq!(found, other, "{position:?}");
    }

    assert_eq!((found.first.is_some(), found.second.is_some()), (found.count >= 1, found.count >= 2));
    assert!(found.count == 0 || found.first != found.second);
    for solution in [found.first, found.second].into_iter().flatten() {
        let allowed = |entry: &Candidate| position.has(*entry) || position.grid().get(entry.cell) == Some(entry.digit);
        assert_eq!(solution.entries().filter(allowed).count(), 81, "{position:?}");
        assert!(!clashes(&solution));
    }
    found
}

fn random_candidate(rng: &mut Rng) -> Candidate {
    Candidate::new(Cell::ALL[rng.usize(..81)], Digit::ALL[rng.usize(..9)])
}

/// Clues that do not conflict, but need not have a solution.
fn scattered_clues(rng: &mut Rng, tries: usize) -> Grid {
    let mut position = Position::new(&Grid::EMPTY, &Rules::CLASSIC);
    for _ in 0..tries {
        let candidate = random_candidate(rng);
        if position.has(candidate) {
            position.place(candidate);
        }
    }
    *position.grid()
}

/// This many cells of a random full grid.
fn solvable_clues(rng: &mut Rng, clues: usize) -> Grid {
    let mut grid =
        std::iter::repeat_with(|| solve(&scattered_clues(rng, 12), &Rules::CLASSIC, 1).first).flatten().next().unwrap();
    let mut cells = Cell::ALL;
    rng.shuffle(&mut cells);
    cells[clues..].iter().for_each(|&cell| grid.set(cell, None));
    grid
}

#[test]
fn a_proper_puzzle_has_its_one_solution() {
    for (puzzle, solution) in KNOWN {
        let expected = Solutions { count: 1, first: Some(grid(solution)), second: None, stopped: false, branches: 0 };
        assert_eq!(solve(&grid(puzzle), &Rules::CLASSIC, 2), expected);
        assert_eq!(solve(&grid(solution), &Rules::CLASSIC, 2), expected);
        assert_eq!(checked_search(&Position::new(&grid(puzzle), &Rules::CLASSIC), 2), expected);
    }
}

#[test]
fn counting_stops_at_the_limit_and_keeps_its_order() {
    let empty = Position::new(&Grid::EMPTY, &Rules::CLASSIC);
    let many = checked_search(&empty, 1000);
    assert_eq!(many.count, 1000);
    assert_eq!(checked_search(&empty, 2), Solutions { count: 2, ..many });
    assert_eq!(checked_search(&empty, 1), Solutions { count: 1, second: None, ..many });
    assert_eq!(checked_search(&empty, 0), Solutions::default());
}

#[test]
fn any_two_clues_in_conflict_leave_no_solution() {
    for cell in Cell::ALL {
        for (peer, digit) in cell.peers(Rules::CLASSIC.layout()).iter().zip(Digit::ALL.into_iter().cycle()) {
            let mut grid = Grid::EMPTY;
            grid.set(cell, Some(digit));
            grid.set(peer, Some(digit));
            assert_eq!(solve(&grid, &Rules::CLASSIC, 2).count, 0, "{grid:?}");
            assert_eq!(checked_search(&Position::new(&grid, &Rules::CLASSIC), 2).count, 0, "{grid:?}");
        }
    }
}

#[test]
fn a_full_grid_with_a_wrong_digit_is_no_solution() {
    let solution = grid(KNOWN[0].1);
    for Candidate { cell, digit } in CandidateSet::ALL.iter() {
        let mut changed = solution;
        changed.set(cell, Some(digit));
        assert_eq!(solve(&changed, &Rules::CLASSIC, 2).count, usize::from(changed == solution), "{changed:?}");
    }
}

#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    for text in [
        "...1........4.6..........17......2.........5.....2...12..6...8.3....1....7...4...",
        ".....5.8....6.1..3............5........1.6...3.......55......61........4.........",
        "...............3...1.......6.54.......4.....8..................5.6......4.1..25..",
        "........5...4...........1......5.3.8...3.8.5..4.....................3....5..4.6..",
    ] {
        assert_eq!(checked_search(&Position::new(&grid(text), &Rules::CLASSIC), 1000).count, 0, "{text}");
    }
}

#[test]
fn sparse_grids_get_the_same_answer_on_all_lanes() {
    let mut rng = Rng::with_seed(1);
    for round in 0..2000 {
        let grid = scattered_clues(&mut rng, round % 50);
        assert_eq!(
            solve(&grid, &Rules::CLASSIC, 20).count,
            checked_search(&Position::new(&grid, &Rules::CLASSIC), 20).count,
            "{grid:?}"
        );
    }
}

#[test]
fn counts_match_the_naive_solver() {
    let mut rng = Rng::with_seed(2);
    for round in 0..1000 {
        let mut grid = solvable_clues(&mut rng, 26 + round % 20);
        if rng.bool() {
            let stray = random_candidate(&mut rng);
            grid.set(stray.cell, Some(stray.digit));
        }
        let (position, limit) = (Position::new(&grid, &Rules::CLASSIC), [1, 2, 300][round % 3]);
        let expected = if !clashes(&grid) { naive_count(&position, limit) } else { 0 };
        assert_eq!(solve(&grid, &Rules::CLASSIC, limit).count, expected, "{grid:?}");
        assert_eq!(checked_search(&position, limit).count, expected, "{grid:?}");
    }
}

#[test]
fn removed_candidates_stay_out_of_the_solutions() {
    let mut rng = Rng::with_seed(3);
    for round in 0..1000 {
        let mut position = Position::new(&solvable_clues(&mut rng, 26 + round % 7), &Rules::CLASSIC);
        for _ in 0..round % 60 {
            position.remove(random_candidate(&mut rng));
        }
        assert_eq!(checked_search(&position, 100).count, naive_count(&position, 100), "{position:?}");
    }
}
