//! All that the engines are asked, passed on by the size of the board.

use std::borrow::Cow;

use super::widths::at_width;
use crate::model::{
    Allowance, Appraisal, BrokenClue, Cell, Comparison, Digit, Explanation, Grid, Hint, Leaf, Marks, Mistake, Position,
    Problem, Puzzle, Rating, Report, Rules, RulesError, Scale, Settings, Step, Style, Technique, TechniqueSet, Versus,
    Why,
};

/// Each is described where the engine defines it.
macro_rules! functions {
    ($($name:ident($($argument:ident: $type:ty),*) -> $answer:ty, by $rules:expr;)*) => {$(
        pub(crate) fn $name($($argument: $type),*) -> $answer {
            at_width!($rules, engine::$name($($argument),*))
        }
    )*};
}

functions! {
    admit(rules: &Rules) -> Result<(), RulesError>, by rules;
    broken_clues(grid: &Grid, rules: &Rules) -> Vec<BrokenClue>, by rules;
    count_briefly(grid: &Grid, rules: &Rules) -> usize, by rules;
    fitting(rules: &Rules) -> TechniqueSet, by rules;
    has_solution(position: &Position) -> bool, by position.rules;
    mistaken(puzzle: &Puzzle, mistakes: Vec<Mistake>, fits_box_marks: bool) -> Problem, by puzzle.rules;
    obeys(grid: &Grid, rules: &Rules) -> bool, by rules;
    report(puzzle: &Puzzle, limit: usize, allowance: &Allowance) -> Report, by puzzle.rules;
    solutions(grid: &Grid, rules: &Rules, limit: usize) -> (usize, Option<Grid>), by rules;
    solve(puzzle: &Puzzle, allowance: &Allowance) -> Result<(Grid, bool), Problem>, by puzzle.rules;
}

/// The step of a technique's lesson.
pub(crate) fn lesson(technique: Technique, style: &Style, stop: &dyn Fn() -> bool) -> Option<Step> {
    at_width!(technique.example().parse::<Puzzle>().ok()?.rules, engine::lesson(technique, style, stop))
}

/// One puzzle with the settings for it.
pub(crate) struct Task<'a> {
    puzzle: &'a Puzzle,
    settings: Cow<'a, Settings>,
}

macro_rules! methods {
    ($($name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {$(
        pub fn $name(&self, $($argument: $type),*) -> $answer {
            at_width!(self.puzzle.rules, engine::Task::new(self.puzzle, &self.settings).$name($($argument),*))
        }
    )*};
}

impl<'a> Task<'a> {
    pub fn new(puzzle: &'a Puzzle, settings: &'a Settings) -> Self {
        let mut settings = Cow::Borrowed(settings);
        if let Some(language) = puzzle.rules.symbols().in_words(&settings.style.language) {
            settings.to_mut().style.language = language;
        }
        Self { puzzle, settings }
    }

    methods! {
        choices(once: bool) -> Result<Vec<Step>, Problem>;
        compare(versus: Option<&Versus>) -> Result<Comparison, Problem>;
        draft() -> Appraisal;
        explain() -> Result<Explanation, Problem>;
        hint(few_marks: bool) -> Result<Hint, Problem>;
        leaf() -> Result<Leaf, Problem>;
        next_step() -> Result<Option<Step>, Problem>;
        rate(scale: Scale) -> Result<Rating, Problem>;
        removals() -> Marks;
        solutions(limit: usize) -> (Vec<Grid>, bool);
        why(cell: Cell, digit: Option<Digit>) -> Result<Why, Problem>;
    }
}
