//! How long a person takes. What predicts that is how scarce the next move is, not how hard the
//! hardest is. `docs/rating.md` tells how the constants were fitted.

use fastrand::Rng;

use crate::grid::{Candidate, CellSet, Digit, House, Position, View};
use crate::solver::{Goal, Step, prune};

/// The singles are placed in this many random orders, since no order is the player's.
const ORDERS: u32 = 48;
const SECONDS_TO_START: f64 = 76.0;
/// For a step beyond singles, for each open cell and each point of its cost.
const SECONDS_TO_DEDUCE: f64 = 0.43;

/// Predicted minutes, given the plain path.
pub(crate) fn effort(plain: &[Step]) -> f64 {
    let (mut rng, path) = (Rng::with_seed(0), prune(plain.to_vec(), Goal::Placements));
    let is_single = |step: &Step| step.deduction.technique.is_single();
    let seconds = |run: &[Step]| {
        if is_single(&run[0]) {
            (0..ORDERS).map(|_| place_singles(run[0].position, run.len(), &mut rng)).sum::<f64>() / f64::from(ORDERS)
        } else {
            SECONDS_TO_DEDUCE * run[0].position.open().len() as f64 * run[0].deduction.cost.points()
        }
    };
    let total: f64 = path.chunk_by(|a, b| is_single(a) && is_single(b)).map(seconds).sum();
    if path.is_empty() { 0.0 } else { ((SECONDS_TO_START + total) / 60.0 * 100.0).round() / 100.0 }
}

/// The seconds that it takes to place this many singles in a random order, hidden ones first.
fn place_singles(mut position: Position, count: usize, rng: &mut Rng) -> f64 {
    let (mut seconds, mut digits) = (0.0, [Singles::default(); 9]);
    for _ in 0..count {
        for (singles, digit) in digits.iter_mut().zip(Digit::ALL) {
            if singles.places != position.places(digit) {
                *singles = Singles::among(position.places(digit));
            }
        }
        let all = |kind: fn(&Singles) -> CellSet| digits.iter().map(kind).collect::<CellSet>();
        let (in_box, in_line, naked) = (all(|digit| digit.in_box), all(|digit| digit.in_line), position.cells_with(1));
        let plain_sight =
            in_box.len() as f64 + 0.35 * (in_line - in_box).len() as f64 + 0.06 * naked.len() as f64 + 0.3;
        let by_pointing = (all(|digit| digit.by_pointing) - in_box).len() as f64;
        let open = position.open().len() as f64;
        let candidates_per_cell = digits.iter().map(|digit| digit.count).sum::<usize>() as f64 / open;
        let logarithm = 1.49 * (open / 45.0).ln()
            - 0.51 * plain_sight.ln()
            - 0.42 * (plain_sight + by_pointing).ln()
            - 1.28 * (candidates_per_cell / 3.0).ln();
        seconds += 37.7 * logarithm.exp();

        let choices = if (in_box | in_line).is_empty() { naked } else { in_box | in_line };
        let Some(cell) = choices.iter().nth(rng.u32(..choices.len().max(1) as u32) as usize) else { break };
        let is_hidden = |digit: &Digit| (digits[digit.index()].in_box | digits[digit.index()].in_line).contains(cell);
        let Some(digit) = position.marks(cell).iter().find(is_hidden).or(position.marks(cell).first()) else { break };
        position.place(Candidate::new(cell, digit));
    }
    seconds
}

/// Where one digit can be placed, by how it is seen.
#[derive(Clone, Copy, Default)]
struct Singles {
    places: CellSet,
    count: usize,
    in_box: CellSet,
    in_line: CellSet,
    /// In a box, once the other boxes' pointing pairs are taken into account.
    by_pointing: CellSet,
}

impl Singles {
    fn among(places: CellSet) -> Self {
        let in_each = |view, places: CellSet| House::all_in(view).into_iter().map(move |house| places & house.cells());
        let lone = |view, places| in_each(view, places).filter(|some| !some.has_many()).collect::<CellSet>();
        let pointed_at = |some: CellSet| some.shared_houses().nth(1).map(|line| line.cells() - some);
        let cleared: CellSet =
            in_each(View::Box, places).filter(|some| some.has_many()).filter_map(pointed_at).collect();
        Self {
            places,
            count: places.len(),
            in_box: lone(View::Box, places),
            in_line: lone(View::Row, places) | lone(View::Column, places),
            by_pointing: lone(View::Box, places - cleared),
        }
    }
}
