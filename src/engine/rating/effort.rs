//! How long a person takes. What predicts that is how scarce the next move is, not how hard the
//! hardest is. `docs/rating.md` tells how the constants were fitted.

use super::engine::SIDE;
use fastrand::Rng;

use super::engine::grid::{Candidate, CellSet, Digit, Layout, Position, View};
use super::engine::solver::{Goal, Step, prune};
use crate::model::Family;

/// The singles are placed in this many random orders, since no order is the player's.
const ORDERS: u32 = 48;

/// A basic step at a clue takes this share of the time, since the clue shows where to look. It is a judgement, not a fit.
const AT_A_CLUE: f64 = 0.25;

/// The fitted constants. `fit.rs` fits them afresh.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    /// Seconds to get started.
    pub start: f64,
    /// Seconds for a step beyond singles, for each open cell and each point of its cost.
    pub deduction: f64,
    /// Seconds for a single in a typical position.
    pub single: f64,
    /// How much is in sight for each single hidden only in a line, for each naked one, and when there is none.
    pub sight: [f64; 3],
    /// The powers of the open cells, what is in sight, that with what pointing reveals, and the marks in a cell.
    pub powers: [f64; 4],
}

/// What a player faces before one step.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    /// The numbers of singles on offer, by how they are seen, and of open cells and their candidates.
    Single { in_box: u8, in_line: u8, naked: u8, by_pointing: u8, open: u8, candidates: u16 },
    /// The open cells times the step's cost.
    Deduction(f64),
}

impl Model {
    /// The constants in use.
    pub const FITTED: Self = Self {
        start: 76.0,
        deduction: 0.43,
        single: 37.7,
        sight: [0.35, 0.06, 0.3],
        powers: [1.49, -0.51, -0.42, -1.28],
    };

    /// The time that a puzzle with these moves takes.
    pub fn seconds(&self, moves: &[Move]) -> f64 {
        self.start + moves.iter().map(|&one| self.share(one)).sum::<f64>()
    }

    fn share(&self, one: Move) -> f64 {
        match one {
            Move::Deduction(size) => self.deduction * size,
            Move::Single { in_box, in_line, naked, by_pointing, open, candidates } => {
                let [in_box, in_line, naked, by_pointing, open] =
                    [in_box, in_line, naked, by_pointing, open].map(f64::from);
                let sight = in_box + self.sight[0] * in_line + self.sight[1] * naked + self.sight[2];
                let factors = [open / 45.0, sight, sight + by_pointing, f64::from(candidates) / open / 3.0];
                let logarithm: f64 = factors.iter().zip(self.powers).map(|(factor, power)| power * factor.ln()).sum();
                self.single * logarithm.exp() / f64::from(ORDERS)
            }
        }
    }
}

/// Predicted minutes, given the plain path.
pub(crate) fn effort(plain: &[Step]) -> f64 {
    if plain.is_empty() { 0.0 } else { (Model::FITTED.seconds(&moves(plain)) / 60.0 * 100.0).round() / 100.0 }
}

/// The moves along the pruned path, with each run of singles in every one of the random orders.
pub(super) fn moves(plain: &[Step]) -> Vec<Move> {
    let (mut rng, path, mut moves) = (Rng::with_seed(0), prune(plain.to_vec(), Goal::Placements), Vec::new());
    let is_single = |step: &Step| step.deduction.technique.is_single();
    for run in path.chunk_by(|a, b| is_single(a) && is_single(b)) {
        if is_single(&run[0]) {
            (0..ORDERS).for_each(|_| place_singles(run[0].position.clone(), run.len(), &mut rng, &mut moves));
        } else {
            let Step { position, deduction, .. } = &run[0];
            let is_shown = deduction.technique.family() == Family::Clues && deduction.technique.is_basic();
            moves.push(Move::Deduction(
                position.open().len() as f64 * deduction.cost.points() * if is_shown { AT_A_CLUE } else { 1.0 },
            ));
        }
    }
    moves
}

/// Places this many singles in a random order, hidden ones first.
fn place_singles(mut position: Position, count: usize, rng: &mut Rng, moves: &mut Vec<Move>) {
    let mut digits = [Singles::default(); SIDE];
    for _ in 0..count {
        for (singles, digit) in digits.iter_mut().zip(Digit::ALL) {
            if singles.places != position.places(digit) {
                *singles = Singles::among(position.places(digit), position.layout());
            }
        }
        let all = |kind: fn(&Singles) -> CellSet| digits.iter().map(kind).collect::<CellSet>();
        let (in_box, in_line, naked) = (all(|digit| digit.in_box), all(|digit| digit.in_line), position.cells_with(1));
        moves.push(Move::Single {
            in_box: in_box.len() as u8,
            in_line: (in_line - in_box).len() as u8,
            naked: naked.len() as u8,
            by_pointing: (all(|digit| digit.by_pointing) - in_box).len() as u8,
            open: position.open().len() as u8,
            candidates: digits.iter().map(|digit| digit.count).sum::<usize>() as u16,
        });

        let choices = if (in_box | in_line).is_empty() { naked } else { in_box | in_line };
        let Some(cell) = choices.iter().nth(rng.u32(..choices.len().max(1) as u32) as usize) else { break };
        let is_hidden = |digit: &Digit| (digits[digit.index()].in_box | digits[digit.index()].in_line).contains(cell);
        let Some(digit) = position.marks(cell).iter().find(is_hidden).or(position.marks(cell).first()) else { break };
        position.place(Candidate::new(cell, digit));
    }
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
    fn among(places: CellSet, layout: &Layout) -> Self {
        let in_each = |view, places: CellSet| layout.all_in(view).iter().map(move |house| places & house.cells(layout));
        let lone = |view, places| in_each(view, places).filter(|some| !some.has_many()).collect::<CellSet>();
        let pointed_at = |some: CellSet| some.shared_houses(layout).nth(1).map(|line| line.cells(layout) - some);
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
