//! A hint engine: `cargo run --example hint_engine -- PUZZLE` plays a puzzle through, one hint at a time.

use stepdoku::{Puzzle, Solver, Technique, TechniqueSet};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or_else(|| include_str!("../puzzles/hard.txt").to_owned());
    let mut puzzle: Puzzle = text.parse()?;
    let solver = Solver::new().techniques(TechniqueSet::up_to(Technique::Aic));
    loop {
        let hint = solver.hint(&puzzle).map_err(|problem| problem.describe(3))?;
        if hint.steps.is_empty() {
            println!("{}", hint.levels[0]);
            return Ok(());
        }
        for (text, level) in hint.levels.iter().zip(1..) {
            println!("{level}: {text}");
        }
        println!();
        hint.steps.iter().try_for_each(|step| puzzle.apply(step))?;
    }
}
