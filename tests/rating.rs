//! The SE scale against reference ratings and steps, and the effort.

use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;
use serde_json::json;
use stepdoku::{Level, Pipeline, Problem, Puzzle, Scale, Solver, Step};

use crate::common::*;

#[test]
fn se_ratings_match_the_reference() {
    for row in rated() {
        assert_eq!(
            Solver::new().rate(&puzzle(row[0]), Scale::Se).unwrap().se.unwrap().to_string(),
            row[2],
            "{}",
            row[0]
        );
    }
}

#[test]
fn se_steps_match_the_reference() {
    for row in table(include_str!("data/se-steps.tsv")) {
        let position = json!({"puzzle": row[0], "cells": row[2], "candidates": row[3].split(',').collect::<Vec<_>>()});
        let position: Puzzle = serde_json::from_value(position).unwrap();
        let step = Solver::new().pipeline(Pipeline::Se).next_step(&position).unwrap().unwrap();
        let mut expected: Vec<_> =
            row[6..].iter().flat_map(|field| field.split_whitespace()).map(|item| item.parse().unwrap()).collect();
        expected.sort();
        let effect: Vec<_> = step.eliminations().into_iter().chain(step.placement()).collect();
        assert_eq!((format!("{:.1}", step.cost()).as_str(), effect), (row[4], expected), "{} in {}", row[5], row[0]);
        assert_replays(&position, &[step]);
    }
}

#[test]
fn a_rating_can_be_explained_even_with_nested_chains() {
    for puzzle in rated_within(8.4..12.0).into_iter().chain([extreme()]) {
        let steps = Solver::new().pipeline(Pipeline::Se).explain(&puzzle).unwrap().steps;
        assert_replays(&puzzle, &steps);
        let er = Solver::new().rate(&puzzle, Scale::Se).unwrap().se.unwrap().er;
        assert_eq!(steps.iter().map(Step::cost).fold(0.0, f64::max), er);
    }
}

#[test]
fn a_stopped_rating_gives_a_true_lower_bound() {
    let er = Solver::new().rate(&extreme(), Scale::Se).unwrap().se.unwrap().er;
    for patience in [0, 10, 30, 300] {
        let polls = AtomicUsize::new(0);
        let stopped = Solver::new()
            .stop_when(move || polls.fetch_add(1, Ordering::Relaxed) >= patience)
            .rate(&extreme(), Scale::Se);
        assert!(
            matches!(stopped, Err(Problem::Timeout { er_at_least: Some(bound), .. }) if bound > 1.0 && bound <= er)
        );
    }
}

#[test]
fn effort_hardly_moves_when_a_puzzle_is_shuffled() {
    let (mut rng, effort) =
        (Rng::with_seed(6), |puzzle: &Puzzle| Solver::new().rate(puzzle, Scale::Effort).unwrap().effort.unwrap());
    for puzzle in rated_within(0.0..2.4).into_iter().take(30) {
        assert_eq!(effort(&puzzle), effort(&puzzle));
        let ratio = effort(&shuffled(&puzzle, &mut rng)) / effort(&puzzle);
        assert!((0.8..1.25).contains(&ratio), "{ratio} for {}", puzzle.givens());
    }
}

#[test]
fn effort_rises_with_the_se_rating() {
    let mean_effort = |range| {
        let puzzles = rated_within(range);
        let efforts = puzzles.iter().map(|puzzle| Solver::new().rate(puzzle, Scale::Effort).unwrap().effort.unwrap());
        efforts.sum::<f64>() / puzzles.len() as f64
    };
    let means = [0.0..1.6, 1.6..4.0, 4.0..7.0, 7.0..8.0, 8.0..12.0].map(mean_effort);
    assert!(means.is_sorted(), "{means:?}");
}

#[test]
fn the_sample_puzzles_have_the_levels_of_their_names() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme] {
        let sample = puzzle(&std::fs::read_to_string(format!("puzzles/{level}.txt")).unwrap());
        assert_eq!(Solver::new().rate(&sample, Scale::Effort).unwrap().level, Some(level));
    }
}
