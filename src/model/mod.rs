//! Plain data, for a board of any size: puzzles, their rules, steps and answers.

mod allowance;
mod answers;
mod appraisal;
mod arguments;
mod cell;
mod clue;
mod comparison;
mod facts;
mod fog;
mod grid;
mod highlight;
mod house;
mod marks;
mod mistakes;
mod notation;
mod position;
mod problem;
mod proof;
mod publication;
mod puzzle;
mod rating;
mod rules;
mod scanned;
mod sets;
mod settings;
mod step;
mod symbols;
mod symmetry;
mod techniques;
mod wish;

pub(crate) use allowance::Allowance;
pub(crate) use answers::{Advice, Leaf, learn, solved_or_stuck};
#[cfg(test)]
pub(crate) use answers::{CheckRecord, ExplanationRecord, HintRecord, WhyRecord};
pub use answers::{Explanation, Hint, Report, Why};
pub use appraisal::{Appraisal, Clash, Standing, Unsettled};
pub use cell::{Candidate, Cell, Digit};
pub(crate) use cell::{Fact, WIDEST};
pub(crate) use clue::{Clue, ClueKind, Groups, Stated as StatedClue, Which};
#[cfg(test)]
pub(crate) use comparison::ComparisonRecord;
pub(crate) use comparison::Side;
pub use comparison::{Comparison, Reach, TechniqueUse, Versus};
pub use facts::CellFacts;
pub use grid::Grid;
pub use highlight::{Arrow, CellMark, Highlight, HouseMark, Mark, Role, Span};
pub(crate) use house::{Constraint, HouseKind};
pub use house::{House, View};
pub(crate) use marks::Reading;
pub use mistakes::{Mistake, MistakeKind};
pub use notation::NotationError;
pub(crate) use notation::serde_as_text;
pub(crate) use position::Position;
pub use problem::{BrokenClue, Problem};
pub use proof::Verdict;
pub(crate) use proof::{Balance, Confined, Pair, Part, Proof, ProofLine, Short, Sum, Term, Unfillable};
pub(crate) use publication::{Choice, Fog, Publication};
pub use puzzle::{EditError, Puzzle};
pub(crate) use rating::MEDIUM_MINUTES;
pub use rating::{Level, Rating, SeRating};
pub use rules::Rules;
pub(crate) use rules::{
    Description, Regions, RulesError, Written, box_shape, boxes_of, check_size, usual_boxes, windows,
};
pub(crate) use scanned::Scanned;
pub(crate) use sets::{Cells, Digits, Marks, board, set_operators};
pub(crate) use settings::Settings;
pub use settings::{Path, Pipeline, Scale};
pub(crate) use step::{Deduced, MOST_LINES, Story, Style};
pub use step::{Line, Step, StepFields};
pub(crate) use symbols::Symbols;
pub use symmetry::Symmetry;
pub(crate) use techniques::{Assumption, Cost, Tier};
pub use techniques::{Family, Technique, TechniqueSet, UnknownTechnique};
pub(crate) use wish::{Cause, Wish};
pub use wish::{WishError, WishPart};
