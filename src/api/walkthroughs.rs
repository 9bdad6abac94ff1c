//! Each answer as slides, for `--html` and for the page.

use std::iter::once;

use super::{Explanation, Hint, Path, Solver, Why};
use crate::coach::{Comparison, Problem};
use crate::grid::{Cell, CellSet, Position, Puzzle};
use crate::render::html::{Slide, Walkthrough};
use crate::render::phrases::{counted, name};
use crate::render::svg::Picture;
use crate::render::{Highlight, Role};
use crate::solver::Step;

/// The level at which a problem names its cells, as the commands other than `hint` do.
const PLAINLY: usize = 3;

pub(crate) fn explanation(puzzle: &Puzzle, answer: &Result<Explanation, Problem>) -> Walkthrough {
    or_problem(puzzle, answer, PLAINLY, |explanation| {
        let (start, summary, nothing) = (puzzle.position(), explanation.summary(), Highlight::default());
        let first = match &explanation.problem {
            Some(many @ Problem::Multiple { .. }) => problem_slide(&start, many, PLAINLY),
            _ => note("The puzzle", &start, &summary),
        };
        let title = if explanation.solution.is_some() { "Solved" } else { "As far as it goes" };
        let last = Slide::new(title, &Picture::new(&explanation.end, &nothing).with_all_marks(), &summary);
        Walkthrough::open("Solution", once(first).chain(Slide::of_steps(&explanation.steps)).chain([last]))
    })
}

pub(crate) fn hint(puzzle: &Puzzle, answer: &Result<Hint, Problem>, level: usize) -> Walkthrough {
    or_problem(puzzle, answer, level, |hint| {
        let Some(first) = hint.steps.first() else {
            let title = if hint.solved { "Solved" } else { "No hint" };
            let slide = note(title, &puzzle.position(), &hint.levels[0]);
            return Walkthrough::open("Hint", [hint.learn.into_iter().fold(slide, Slide::teaching)]);
        };
        let teaser = |level: usize, title| {
            let highlight = hint.highlight(level);
            let picture = Picture::new(&first.position, &highlight);
            let needs_marks = !first.technique().is_single() && highlight.candidates.is_empty();
            Slide::new(title, &if needs_marks { picture.with_all_marks() } else { picture }, &hint.levels[level - 1])
        };
        let teasers = [
            teaser(1, "Hint 1 of 4: where"),
            teaser(2, "Hint 2 of 4: the technique").teaching(first.technique()).led_by("Which technique?"),
            teaser(3, "Hint 3 of 4: the pattern").teaching(first.technique()).led_by("Show the pattern"),
        ];
        let mut steps = Slide::of_steps(&hint.steps);
        let answer = steps.next().map(|slide| slide.led_by("Show the answer"));
        Walkthrough::graded("Hint", teasers.into_iter().chain(answer).chain(steps), level)
    })
}

pub(crate) fn why(puzzle: &Puzzle, answer: &Result<Why, Problem>, cell: Cell) -> Walkthrough {
    or_problem(puzzle, answer, PLAINLY, |why| {
        let (start, mut asked) = (puzzle.position(), Highlight::default());
        asked.mark_cells(CellSet::of(cell), Role::Pattern);
        let question = (!why.steps.is_empty()).then(|| {
            let text = format!("The answer for {cell} rests on {}.", counted(why.steps.len(), "step"));
            Slide::new(&format!("Why {cell}?"), &Picture::new(&start, &asked), &text)
        });
        let end = why.steps.last().map_or(start, Step::outcome);
        let picture = Picture::new(&end, &asked);
        let picture = if end.open().contains(cell) { picture.with_all_marks() } else { picture };
        let answer = Slide::new("The answer", &picture, &why.answer);
        Walkthrough::open("Why", question.into_iter().chain(Slide::of_steps(&why.steps)).chain([answer]))
    })
}

/// The tables, and then the path that they were read from, which the solver finds again.
pub(crate) fn comparison(puzzle: &Puzzle, answer: &Result<Comparison, Problem>, solver: &Solver) -> Walkthrough {
    or_problem(puzzle, answer, PLAINLY, |comparison| {
        let outcome = if comparison.solved { "Logic solves it." } else { "The allowed techniques get stuck." };
        let hardest = comparison.hardest.map(|last| format!(" The hardest technique used is {}.", name(last)));
        let text = outcome.to_owned() + &hardest.unwrap_or_default();
        let tables = note("Techniques compared", &puzzle.position(), &text).with_tables(comparison);
        let path = solver.clone().path(Path::Plain).guess(false).explain(puzzle);
        let steps = path.map(|explanation| explanation.steps).unwrap_or_default();
        Walkthrough::open("Comparison", once(tables).chain(Slide::of_steps(&steps)))
    })
}

#[cfg(feature = "serve")]
pub(crate) fn report(puzzle: &Puzzle, answer: &Result<super::Report, Problem>) -> Walkthrough {
    let verdict = answer.clone().and_then(|report| report.problem.map_or(Ok(()), Err));
    or_problem(puzzle, &verdict, PLAINLY, |()| {
        let position = puzzle.position();
        let (title, text) = match position.open().len() {
            0 => ("Solved", "The grid is full, and correct.".to_owned()),
            open => ("No mistakes", format!("All is right so far, with {} to go.", counted(open, "cell"))),
        };
        Walkthrough::open("Check", [note(title, &position, &text)])
    })
}

/// A mistake is given away level by level, as a hint is.
fn or_problem<T>(
    puzzle: &Puzzle,
    answer: &Result<T, Problem>,
    level: usize,
    show: impl FnOnce(&T) -> Walkthrough,
) -> Walkthrough {
    answer.as_ref().map_or_else(
        |problem| {
            let position = puzzle.position();
            let more = [(2, "Which box?"), (3, "Which cell?"), (4, "Which digit?")]
                .into_iter()
                .filter(|&(next, _)| next > level && problem.describe(next) != problem.describe(next - 1))
                .map(|(next, lead)| problem_slide(&position, problem, next).led_by(lead));
            Walkthrough::graded("Problem", once(problem_slide(&position, problem, level)).chain(more), 1)
        },
        show,
    )
}

fn problem_slide(position: &Position, problem: &Problem, level: usize) -> Slide {
    let title = match problem {
        Problem::Mistake { .. } => "Something is wrong",
        Problem::Timeout { .. } | Problem::Stuck {} => "No answer",
        _ => "Not a proper puzzle",
    };
    Slide::new(title, &Picture::new(position, &problem.highlight(level)), &problem.describe(level))
}

fn note(title: &str, position: &Position, text: &str) -> Slide {
    Slide::new(title, &Picture::new(position, &Highlight::default()), text)
}
