//! Fits the effort's constants to measured solving times, which are not in the repository:
//!
//! ```sh
//! STEPDOKU_TIMES=times.tsv cargo test --lib rating::fit -- --ignored --nocapture
//! ```
//!
//! The table is tab-separated, with the columns `puzzle` and `mean_seconds`.

use std::error::Error;

use super::effort::{Model, Move, moves};
use super::engine::grid::{Position, Rules};
use super::engine::solver::Engine;
use super::engine::techniques::Stop;
use crate::model;
use crate::model::{Pipeline, TechniqueSet};

/// A miss in the logarithm of the time that is larger than this counts only in proportion.
const OUTLIER: f64 = 0.2;

#[derive(serde::Deserialize)]
struct Row {
    puzzle: String,
    mean_seconds: f64,
}

struct Timed {
    moves: Vec<Move>,
    seconds: f64,
}

#[test]
#[ignore = "needs a table of times"]
fn the_constants_in_use_fit_nearly_as_well_as_any() -> Result<(), Box<dyn Error>> {
    let path = std::env::var_os("STEPDOKU_TIMES").ok_or("set STEPDOKU_TIMES to the path of a table of times")?;
    let (mut timed, stop) = (Vec::new(), Stop::new(&|| false));
    for row in csv::ReaderBuilder::new().delimiter(b'\t').from_path(path)?.deserialize() {
        let Row { puzzle, mean_seconds } = row?;
        let engine = Engine::new(Pipeline::Default, TechniqueSet::ALL, true, &stop);
        let plain = engine.plain(Position::new(&(&puzzle.parse::<model::Grid>()?).into(), &Rules::CLASSIC), None);
        timed.push(Timed { moves: moves(&plain), seconds: mean_seconds });
    }
    let [in_use, fitted] = [("in use", Model::FITTED), ("fitted", fit(&timed))].map(|(title, model)| {
        let (loss, correlation) = (loss(&model, &timed), rank_correlation(&model, &timed));
        println!("{title}: loss {loss:.5}, rank correlation {correlation:.3}\n{model:.2?}");
        loss
    });
    assert!(in_use <= 1.05 * fitted, "copy the fitted constants into effort.rs");
    Ok(())
}

/// Scales one constant at a time for as long as that helps, by ever smaller factors.
fn fit(timed: &[Timed]) -> Model {
    let (mut best, mut least) = (Model::FITTED, loss(&Model::FITTED, timed));
    for factor in [1.2, 1.1, 1.05, 1.02, 1.01] {
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for (index, scale) in (0..10).flat_map(|index| [(index, factor), (index, 1.0 / factor)]) {
                let mut model = best;
                constants(&mut model).skip(index).take(1).for_each(|constant| *constant *= scale);
                let loss = loss(&model, timed);
                if loss < least * 0.9999 {
                    (best, least, has_improved) = (model, loss, true);
                }
            }
        }
    }
    best
}

fn constants(Model { start, deduction, single, sight, powers }: &mut Model) -> impl Iterator<Item = &mut f64> {
    [start, deduction, single].into_iter().chain(sight).chain(powers)
}

/// Huber's loss, on the logarithms.
fn loss(model: &Model, timed: &[Timed]) -> f64 {
    let misses = timed.iter().map(|puzzle| (model.seconds(&puzzle.moves) / puzzle.seconds).ln().abs());
    misses.map(|miss| miss.min(OUTLIER) * (miss - miss.min(OUTLIER) / 2.0)).sum::<f64>() / timed.len() as f64
}

fn rank_correlation(model: &Model, timed: &[Timed]) -> f64 {
    let predicted = centred_ranks(timed.iter().map(|puzzle| model.seconds(&puzzle.moves)).collect());
    let measured = centred_ranks(timed.iter().map(|puzzle| puzzle.seconds).collect());
    let product = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    product(&predicted, &measured) / (product(&predicted, &predicted) * product(&measured, &measured)).sqrt()
}

/// For each value, the number below it less the number above it.
fn centred_ranks(values: Vec<f64>) -> Vec<f64> {
    values.iter().map(|value| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum()).collect()
}
