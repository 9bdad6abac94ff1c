//! A Sudoku solver that reasons like a person and shows its work. Every step is a proof that a small
//! checker can verify.
//!
//! Parse a [`Puzzle`] from any common format, and ask a [`Solver`]:
//!
//! ```
//! use stepdoku::{Puzzle, Solver};
//!
//! let mut puzzle: Puzzle = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".parse()?;
//! let solver = Solver::new();
//!
//! for step in solver.explain(&puzzle)?.steps {
//!     println!("{}. {}", step.technique().name(), step.text());
//! }
//!
//! let hint = solver.hint(&puzzle)?;
//! println!("{}", hint.levels[0]);
//! hint.steps.iter().try_for_each(|step| puzzle.apply(step))?;
//! assert_ne!(puzzle.cells(), puzzle.givens());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | read and write puzzles | [`Puzzle`], [`Reader`], [`OutputFormat`] |
//! | play in a position | [`Puzzle::enter`], [`Puzzle::set_marks`], [`Puzzle::apply`] |
//! | explain, hint, ask why, compare, rate, list steps | [`Solver`], with a [`TechniqueSet`] |
//! | show a step, and teach its technique | [`Step`], [`Highlight`], [`Lesson`] |
//! | solve or count by search | [`solve`], [`check`], [`count_solutions`], [`solve_board`] |
//! | write the command line's JSON, and check its proofs | [`Record`], [`verify`] |
//! | ask as every other door does, with the options of the flags | [`Request`], [`jobs`], [`answer_json`] |
//! | have the words in another language, or in your own | [`Language`] |
//! | make practice puzzles | [`Generator`] |
//!
//! Nothing here panics on input, reads a clock or a file, or starts a thread. The default features
//! build the command line; turn them off to use the library alone.

mod api;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engines;
mod formats;
mod language;
#[cfg(test)]
mod layers;
mod model;
mod proof;
mod show;

pub use api::{
    BoardOptions, Caller, FogChoice, Form, Input, Job, MarksMeaning, Reader, Record, Request, RequestError,
    Restrictions, RuleKinds, Solver, Source, Square, Upto, VerifyError, answer_json, check, count_solutions,
    is_valid_board, jobs, solve, solve_board, verify,
};
pub use engines::Generator;
pub use formats::{InputFormat, OutputFormat, ReadError};
pub use language::{Language, LanguageError};
pub use model::{
    Appraisal, Arrow, BrokenClue, Candidate, Cell, CellFacts, CellMark, Clash, Comparison, Digit, EditError,
    Explanation, Family, Grid, Highlight, Hint, House, HouseMark, Level, Line, Mark, Mistake, MistakeKind,
    NotationError, Path, Pipeline, Problem, Puzzle, Rating, Reach, Report, Role, Rules, Scale, SeRating, Span,
    Standing, Step, StepFields, Symmetry, Technique, TechniqueSet, TechniqueUse, UnknownTechnique, Unsettled, Verdict,
    Versus, View, Why, WishError, WishPart,
};
pub use show::Lesson;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Guide;
