//! What a book says of one puzzle.

use super::engine::grid::CandidateSet;
use super::engine::solver::{self, Goal, Step};
use super::engine::words::hints::Teaser;
use super::engine::{rating, words};
use super::task::Task;
use crate::language::{Message, msg};
use crate::model::{Cost, Family, House, Leaf, Pipeline, Problem, Technique, View};

/// A longer account of a pattern is more than a hint.
const LONGEST_PATTERN: usize = 200;

impl Task<'_> {
    /// No hint of a book may point to a guess.
    pub fn leaf(&self) -> Result<Leaf, Problem> {
        let (proper, start, puzzle) = (self.examine()?, self.puzzle.position(), self.puzzle.stated.clone());
        let (plain, stopped) =
            self.with_engine(Pipeline::Default, Some(&proper), |engine| engine.plain(start.clone(), None));
        if !plain.last().map_or(start, Step::outcome).is_solved() {
            return Err(if stopped { Problem::TIMEOUT } else { Problem::Stuck {} });
        }
        let (level, effort) = (rating::level(&plain), rating::effort(&plain));
        let hints = self.obstacle(&solver::prune(plain, Goal::Placements));
        let (language, regions) = (&self.settings.style.language, puzzle.rules.all_in(View::Box));
        let hint = language.text(&hints[0]).to_lowercase();
        let is_named = |house: House| {
            puzzle.rules.description().regions.is_some() && hint.contains(&language.item(&house.into()).to_lowercase())
        };
        let named = regions.into_iter().filter(|&(house, _)| is_named(house));
        let regions = named.map(|(house, cells)| msg!("book-region", house, cell = cells.first())).collect();
        Ok(Leaf { puzzle, solution: (&proper.solution).into(), level, effort, hints, regions })
    }

    /// The step at which a solver is likeliest to be stuck, in each of a few wordings. It gives no digit's cell away.
    fn obstacle(&self, path: &[Step]) -> [Message; 3] {
        let singles = |step: &Step| {
            let (found, _) = self
                .with_techniques(Family::Singles.into(), Pipeline::Default, None, |engine| engine.all(&step.position));
            found.iter().filter_map(|single| single.effect.placement()).collect::<CandidateSet>().len()
        };
        // Everyone writes the first marks, and the last cells hold nobody up.
        let hardness = |step: &&Step| match step.deduction.technique {
            Technique::FirstMarks => (false, Cost::default(), 0),
            technique if technique.is_single() => {
                (false, Cost::default(), 100 * step.position.open().len() / (1 + singles(step)))
            }
            _ => (true, step.deduction.cost, 0),
        };
        let Some(step) = path.iter().rev().max_by_key(hardness) else {
            return std::array::from_fn(|_| msg!("already-full"));
        };
        let (technique, open, language) =
            (step.deduction.technique, step.position.open().len(), &self.settings.style.language);
        let story = words::tell(step, language);
        let house = story.highlight.whereabouts(&self.puzzle.stated.rules).0;
        let pattern = Teaser { steps: std::slice::from_ref(step), few_marks: false, language }.clue(step, &story);
        let pattern =
            Some(pattern).filter(|pattern| !technique.is_single() && pattern.chars().count() <= LONGEST_PATTERN);
        let early = path[0].position.open().len() - open < 3;
        ["a", "b", "c"].map(|wording| {
            let when = msg!("book-when", open, wording = if early { "start" } else { wording });
            let what = match technique.is_single() {
                true => msg!("book-hint-single", technique, house = house, wording),
                false => msg!("book-hint-step", technique, house = house, wording),
            };
            msg!("book-hint", when, what, pattern = pattern.clone())
        })
    }
}
