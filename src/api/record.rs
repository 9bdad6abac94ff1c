use serde::{Serialize, Serializer};

use crate::coach::Problem;
use crate::formats::Puzzle;

/// A puzzle with its answer, or its problem. It serialises as the JSON record that the command line prints.
///
/// ```
/// use stepdoku::{Puzzle, Record, Solver, Verdict};
///
/// let puzzle: Puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
/// let json = serde_json::to_string(&Record::new(&puzzle, &Solver::new().explain(&puzzle)))?;
/// assert!(matches!(stepdoku::verify(&json)?, Verdict::Verified { guesses: 0, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Record<'a, T> {
    puzzle: &'a Puzzle,
    answer: &'a Result<T, Problem>,
}

impl<'a, T> Record<'a, T> {
    /// `answer` is what a method of [`Solver`](crate::Solver) returned for `puzzle`.
    pub fn new(puzzle: &'a Puzzle, answer: &'a Result<T, Problem>) -> Self {
        Self { puzzle, answer }
    }
}

impl<T: Serialize> Serialize for Record<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a, T> {
            #[serde(flatten)]
            puzzle: &'a Puzzle,
            #[serde(flatten)]
            answer: &'a T,
        }
        match self.answer {
            Ok(answer) => Json { puzzle: self.puzzle, answer }.serialize(serializer),
            Err(answer) => Json { puzzle: self.puzzle, answer }.serialize(serializer),
        }
    }
}
