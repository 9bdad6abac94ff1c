//! Replays a record's steps through the checker.

use crate::model::Allowance;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::engines;
use crate::language::{Door, Language, Message, msg};
use crate::model::{Candidate, Position, Problem, Proof, Puzzle, Technique, Verdict};
use crate::proof::{self, Board, Theorem};

/// Why [`verify`] has no verdict.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The text is not a record with steps.
    #[error("{cause}")]
    #[non_exhaustive]
    Unreadable {
        /// What is wrong with it.
        cause: String,
    },
    /// The starting position has no solution, so that anything would follow from it.
    #[error(transparent)]
    Position(Problem),
}

#[derive(Deserialize)]
struct Trace {
    steps: Option<Vec<Claim>>,
    available: Option<Vec<Claim>>,
    solution: Option<String>,
    guesses: Option<usize>,
}

#[derive(Deserialize)]
struct Claim {
    technique: String,
    #[serde(default)]
    placements: Vec<Candidate>,
    #[serde(default)]
    eliminations: Vec<Candidate>,
    proof: Option<Box<RawValue>>,
}

/// Checks the JSON record of an explanation, a hint, a why or a list of steps. See [`Record`](crate::Record) for an example.
pub fn verify(record: &str) -> Result<Verdict, VerifyError> {
    let unreadable = |cause: Message| VerifyError::Unreadable { cause: cause.to_string() };
    let puzzle = read(record).map_err(unreadable)?;
    verify_from(&puzzle, record, Language::english()).map_err(unreadable)?.map_err(VerifyError::Position)
}

pub(crate) fn read<'a, T: Deserialize<'a>>(record: &'a str) -> Result<T, Message> {
    serde_json::from_str(record)
        .map_err(|error| msg!("bad-request", cause = error.to_string().chars().take(300).collect::<String>()))
}

/// The version comes first, because another one may have other rules.
fn theorem(proof: &RawValue, board: &Board) -> Result<Theorem, Message> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    let unreadable = |error: Message| msg!("proof-unreadable", error);
    let proof = match read(proof.get()).map_err(unreadable)? {
        Head { version: 1..=proof::VERSION } => read(proof.get()).map_err(unreadable)?,
        Head { version } => Proof { version, lines: Vec::new() },
    };
    proof::check(&proof, board)
}

/// The outer error says why the record cannot be read.
pub(crate) fn verify_from(
    puzzle: &Puzzle,
    record: &str,
    language: &Language,
) -> Result<Result<Verdict, Problem>, Message> {
    let (trace, start): (Trace, _) = (read(record)?, puzzle.position());
    // Here a `solution` is one more claim of the record's, which the replay tests. Proofs are about the rules as
    // they stand, however those were come by.
    let puzzle = &Puzzle { stated_solution: None, publication: None, ..puzzle.clone() };
    let unique = match engines::solve(puzzle, &Allowance::usual(puzzle)) {
        Ok((_, by_marks)) => !by_marks,
        // Only a variant is given up, and no proof of one rests on its solutions.
        Err(Problem::Timeout { .. }) => false,
        Err(Problem::Multiple { .. }) if engines::has_solution(&start) => false,
        Err(Problem::Multiple { .. } | Problem::NoSolution { within_marks: true, .. }) => {
            return Ok(Err(engines::mistaken(puzzle, Vec::new(), false)));
        }
        Err(problem) => return Ok(Err(problem)),
    };
    if trace.steps.is_none() && trace.available.is_none() {
        return Err(msg!("no-steps-to-verify"));
    }
    let shown = puzzle.allowed().candidates;
    let assumed = (puzzle.cells.filled() - start.givens.filled()).len() + (shown - start.candidates).len();
    let mut replay = Replay { board: &Board::of(&puzzle.rules), unique, checked: 0, guesses: 0 };
    let outcome = replay.trace(&trace, start);
    let Replay { checked, guesses, .. } = replay;
    Ok(Ok(match outcome {
        Ok(()) => Verdict::Verified { checked, guesses, assumed },
        Err(reason) => Verdict::Rejected {
            checked,
            guesses,
            assumed,
            step: checked + guesses + 1,
            reason: language.worded(&reason, Door::Program),
        },
    }))
}

struct Replay<'a> {
    board: &'a Board,
    unique: bool,
    checked: usize,
    guesses: usize,
}

impl Replay<'_> {
    fn trace(&mut self, trace: &Trace, start: Position) -> Result<(), Message> {
        let end = trace.steps.iter().flatten().try_fold(start.clone(), |position, claim| self.step(claim, position))?;
        trace.available.iter().flatten().try_for_each(|claim| self.step(claim, start.clone()).map(drop))?;
        if trace.solution.as_ref().is_some_and(|solution| !end.is_solved() || *solution != end.grid.to_string()) {
            return Err(msg!("other-ending"));
        }
        match trace.guesses {
            Some(claimed) if claimed != self.guesses => Err(msg!("other-guess-count", claimed, count = self.guesses)),
            _ => Ok(()),
        }
    }

    fn step(&mut self, claim: &Claim, mut position: Position) -> Result<Position, Message> {
        let Claim { technique, placements, eliminations, proof } = claim;
        if let Some(gone) = placements.iter().chain(eliminations).find(|&&candidate| !position.has(candidate)) {
            return Err(msg!("candidate-gone", cell = gone.cell, digit = gone.digit));
        }
        if technique == Technique::Guess.id() {
            let ([guess], []) = (&placements[..], &eliminations[..]) else {
                return Err(msg!("bad-guess"));
            };
            self.guesses += 1;
            position.place(*guess);
            return Ok(position);
        }
        if placements.is_empty() && eliminations.is_empty() {
            return Err(msg!("idle-step"));
        }
        let theorem = theorem(proof.as_ref().ok_or(msg!("no-proof"))?, self.board)?;
        theorem.applies(&position, self.unique)?;
        if self.guesses > 0 && !engines::has_solution(&position) {
            return Err(msg!("after-wrong-guess"));
        }
        if let Some(unproved) = eliminations.iter().find(|&&victim| !theorem.falsehoods.contains(victim)) {
            return Err(msg!("removal-unproved", cell = unproved.cell, digit = unproved.digit));
        }
        position = position.without(eliminations.iter().copied().collect());
        for &placement in placements {
            if !theorem.truths.contains(placement) || !position.allows(placement) {
                return Err(msg!("placement-unproved", cell = placement.cell, digit = placement.digit));
            }
            position.place(placement);
        }
        self.checked += 1;
        Ok(position)
    }
}
