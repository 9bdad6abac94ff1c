//! Replays a record's steps through the checker.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::engine::coach::{Allowance, Problem, examine};
use crate::engine::grid::{Candidate, Position, Puzzle, Rules};
use crate::engine::search;
use crate::language::{Door, Language, Message, msg};
use crate::model::Technique;
use crate::proof::{self, Proof, Theorem};

/// What [`verify`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Each step's effect follows from its proof.
    #[non_exhaustive]
    Verified {
        /// The number of proofs checked.
        checked: usize,
        /// The number of guesses, which have none.
        guesses: usize,
        /// The number of starting entries and removals that the givens do not show directly.
        assumed: usize,
    },
    /// Something does not follow.
    #[non_exhaustive]
    Rejected {
        /// The number of proofs that passed first.
        checked: usize,
        /// The number of guesses before it.
        guesses: usize,
        /// As for a verified record.
        assumed: usize,
        /// The step at fault, from 1. It is one past the last if the record's totals are wrong.
        step: usize,
        /// What is wrong with it.
        reason: String,
    },
}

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
fn theorem(proof: &RawValue, rules: &Rules) -> Result<Theorem, Message> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    let unreadable = |error: Message| msg!("proof-unreadable", error);
    let proof = match read(proof.get()).map_err(unreadable)? {
        Head { version: 1..=proof::VERSION } => read(proof.get()).map_err(unreadable)?,
        Head { version } => Proof { version, lines: Vec::new() },
    };
    proof::check(&proof, rules)
}

/// The outer error says why the record cannot be read.
pub(crate) fn verify_from(
    puzzle: &Puzzle,
    record: &str,
    language: &Language,
) -> Result<Result<Verdict, Problem>, Message> {
    let (trace, start): (Trace, _) = (read(record)?, puzzle.position());
    // Here a `solution` is one more claim of the record's, which the replay tests.
    let puzzle = &Puzzle { stated_solution: None, ..puzzle.clone() };
    let unique = match examine(puzzle, &Allowance::usual(puzzle)) {
        Ok(proper) => !proper.by_marks,
        // Only a variant is given up, and no proof of one rests on its solutions.
        Err(Problem::Timeout { .. }) => false,
        Err(Problem::Multiple { .. }) if search::solve_within(&start, 1).count > 0 => false,
        Err(Problem::Multiple { .. } | Problem::NoSolution { within_marks: true, .. }) => {
            return Ok(Err(Problem::mistakes_in(puzzle, Vec::new(), false)));
        }
        Err(problem) => return Ok(Err(problem)),
    };
    if trace.steps.is_none() && trace.available.is_none() {
        return Err(msg!("no-steps-to-verify"));
    }
    let shown = puzzle.allowed().candidates();
    let assumed = (puzzle.cells.filled() - start.givens()).len() + (shown - start.candidates()).len();
    let mut replay = Replay { unique, checked: 0, guesses: 0 };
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

struct Replay {
    unique: bool,
    checked: usize,
    guesses: usize,
}

impl Replay {
    fn trace(&mut self, trace: &Trace, start: Position) -> Result<(), Message> {
        let end = trace.steps.iter().flatten().try_fold(start.clone(), |position, claim| self.step(claim, position))?;
        trace.available.iter().flatten().try_for_each(|claim| self.step(claim, start.clone()).map(drop))?;
        if trace.solution.as_ref().is_some_and(|solution| !end.is_solved() || *solution != end.grid().to_string()) {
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
        let theorem = theorem(proof.as_ref().ok_or(msg!("no-proof"))?, position.rules())?;
        theorem.applies(&position, self.unique)?;
        if self.guesses > 0 && search::solve_within(&position, 1).count == 0 {
            return Err(msg!("after-wrong-guess"));
        }
        if let Some(unproved) = eliminations.iter().find(|&&victim| !theorem.falsehoods.contains(victim)) {
            return Err(msg!("removal-unproved", cell = unproved.cell, digit = unproved.digit));
        }
        eliminations.iter().for_each(|&victim| position.remove(victim));
        for &placement in placements {
            let is_repeated = position.grid().get(placement.cell) == Some(placement.digit);
            if !theorem.truths.contains(placement) || !position.has(placement) && !is_repeated {
                return Err(msg!("placement-unproved", cell = placement.cell, digit = placement.digit));
            }
            position.place(placement);
        }
        self.checked += 1;
        Ok(position)
    }
}
