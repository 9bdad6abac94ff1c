//! Other boards and clues: no step is false under their rules, and the words name what does the work.

mod draw;
mod faithful;
mod ideas;
mod jobs;
mod links;
mod mistakes;
mod reading;
mod setting;

use std::collections::BTreeSet;

use draw::{KINDS, Solved};
use fastrand::Rng;
use serde_json::json;
use stepdoku::{Family, Puzzle, Solver, Technique, TechniqueSet};

use crate::common::program::*;
use crate::common::*;

const LAYOUTS: [&str; 14] = [
    "--size 4",
    "--size 5 --rules jigsaw",
    "--size 6 --rules diagonals",
    "--size 7 --rules jigsaw",
    "--size 8",
    "--size 6 --rules anti-knight",
    "--size 8 --rules anti-king",
    "--rules jigsaw",
    "--rules diagonals",
    "--rules windows",
    "--rules disjoint-groups",
    "--rules anti-knight",
    "--rules diagonals,anti-king",
    "--size 6 --rules jigsaw,diagonals",
];

fn generated(wishes: &str) -> Vec<Puzzle> {
    let made = run(&format!("generate --json {wishes}"));
    assert_eq!(made.status, 0, "{}", made.err);
    made.out.lines().map(puzzle).collect()
}

fn solutions(size: usize, count: usize) -> Vec<Solved> {
    generated(&format!("--size {size} --count {count} --seed 1")).iter().map(Solved::from_puzzle).collect()
}

/// Checks the path, and every step that there is at its start and at its hardest point. Gives their techniques.
fn assert_sound(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let (path, solution) = (plain(puzzle), stepdoku::solve(puzzle).unwrap());
    assert!(path.iter().all(|step| step.technique() != Technique::Guess), "{}", json!(puzzle));
    assert_replays(puzzle, &path);
    assert_replays(puzzle, &Solver::new().explain(puzzle).unwrap().steps);
    let hardest = path.iter().max_by(|a, b| a.cost().total_cmp(&b.cost())).unwrap();
    let solver = Solver::new().techniques(TechniqueSet::ALL - Family::Forcing.into());
    let forcing = Solver::new().techniques(TechniqueSet::from(Family::Forcing) - Technique::NestedChain.into());
    let mut steps = solver.steps(&hardest.before()).unwrap();
    steps.extend(forcing.next_step(&hardest.before()).unwrap());
    steps.iter().for_each(|step| assert_true_to(&solution, step));
    assert_eq!(rejection(&record(&hardest.before(), "available", &steps)), None, "in {}", json!(puzzle));
    path.iter().chain(&steps).map(|step| step.technique()).collect()
}

#[test]
fn every_technique_is_sound_on_every_layout() {
    let puzzles = LAYOUTS.iter().flat_map(|layout| generated(&format!("{layout} --minimal --seed 4")));
    let used: BTreeSet<_> = puzzles.flat_map(|puzzle| assert_sound(&puzzle)).collect();
    let expected = [Technique::LockedPlaces, Technique::Leftovers, Technique::XWing, Technique::Aic, Technique::AlsXz];
    assert!(expected.iter().all(|technique| used.contains(technique)), "{used:?}");
    assert!(used.iter().all(|technique| technique.family() != Family::Uniqueness));
}

#[test]
fn every_kind_of_clue_is_sound_alone_and_with_others() {
    let (mut rng, solutions, mut used) = (Rng::with_seed(1), solutions(6, 12), BTreeSet::new());
    for (index, one) in KINDS.iter().enumerate() {
        for other in KINDS.iter().cycle().skip(index).step_by(7).take(5) {
            let solved = &solutions[rng.usize(..solutions.len())];
            let clues: Vec<_> =
                [one, other].repeat(3).into_iter().filter_map(|kind| solved.true_clue(kind, &mut rng)).collect();
            used.extend(assert_sound(&solved.puzzle(&clues, &mut rng)));
        }
    }
    let unused =
        Technique::ALL.iter().filter(|technique| technique.family() == Family::Clues && !used.contains(technique));
    assert_eq!(unused.collect::<Vec<_>>(), [&Technique::Guess; 0]);
}

#[test]
fn killers_have_no_givens_and_the_level_that_was_asked_for() {
    for level in ["easy", "medium", "hard", "expert"] {
        let killer = generated(&format!("--rules killer --level {level} --seed 2")).remove(0);
        assert_eq!(killer.givens().to_string(), ".".repeat(81));
        assert_eq!(records(&piped("rate --json", &json!(killer).to_string()))[0]["level"], level);
        assert_sound(&killer);
    }
    generated("--rules non-consecutive --size 6 --count 3 --seed 2")
        .iter()
        .for_each(|puzzle| drop(assert_sound(puzzle)));
}

/// All 288 of them.
fn small_grids() -> Vec<Solved> {
    let mut grids = vec![Vec::new()];
    for cell in 0..16 {
        let sees = move |other: usize| {
            other / 4 == cell / 4 || other % 4 == cell % 4 || (other / 8, other % 4 / 2) == (cell / 8, cell % 4 / 2)
        };
        let longer = |digits: Vec<usize>| {
            let free = (1..=4).filter(|&digit| (0..cell).all(|other| !sees(other) || digits[other] != digit));
            free.map(|digit| [&digits[..], &[digit]].concat()).collect::<Vec<_>>()
        };
        grids = grids.into_iter().flat_map(longer).collect();
    }
    grids.into_iter().map(Solved::of).collect()
}

#[test]
fn the_search_counts_just_the_grids_that_obey_the_clues() {
    let (mut rng, grids) = (Rng::with_seed(2), small_grids());
    assert_eq!(grids.len(), 288);
    for kind in KINDS.repeat(4) {
        let (solved, other) = (rng.choice(&grids).unwrap(), rng.choice(KINDS).unwrap());
        let clues: Vec<_> = [kind, kind, other].iter().filter_map(|kind| solved.true_clue(kind, &mut rng)).collect();
        let count = grids.iter().filter(|grid| clues.iter().all(|clue| grid.obeys(clue))).count();
        assert_eq!(stepdoku::check(&solved.with_clues(&".".repeat(16), &clues), 300).solutions, count, "{clues:?}");
    }
}

#[test]
fn a_proof_fails_under_other_rules() {
    for technique in [Technique::LockedPlaces, Technique::Leftovers, Technique::RuleOf45, Technique::ClueBounds] {
        let position = puzzle(technique.lesson().example);
        let step = Solver::new().techniques(technique.into()).next_step(&position).unwrap().unwrap();
        let mut forged = record(&position, "steps", &[step]);
        assert_eq!(rejection(&forged), None);
        // The position stays, and still has solutions under these looser rules. So only the proof can be at fault.
        let size = position.rules().size();
        let rows: String = (0..size * size).map(|cell| (cell / size).to_string()).collect();
        let no_rule =
            vec![json!({"kind": "cage", "cells": ["r1c1"]}); forged["rules"]["clues"].as_array().unwrap().len()];
        forged["rules"]["clues"] = json!(no_rule);
        if technique.family() == Family::Layouts {
            forged["rules"]["regions"] = json!(rows);
        }
        let reason = rejection(&forged).unwrap();
        assert!(reason.contains("the proof"), "{technique}: {reason}");
    }
}

#[test]
fn a_killer_and_a_jigsaw_read_as_a_player_would_say_them() {
    crate::snapshot!(
        "variants",
        transcript(&[
            "hint puzzles/killer.json -l 3",
            "explain puzzles/jigsaw.json",
            "rate puzzles/killer.json --scale se"
        ])
    );
}
