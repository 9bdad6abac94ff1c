//! Each answer as slides, for `--html` and for the page.

use std::iter::once;

use super::{Explanation, Hint, Path, Solver, Why};
use crate::coach::{Comparison, Problem};
use crate::grid::{Cell, CellSet, Position, Puzzle};
use crate::language::{Language, Message, msg};
use crate::render::english::{counted, name};
use crate::render::html::{Slide, Walkthrough};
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
            _ => note(msg!("title-puzzle"), &start, &summary),
        };
        let title = if explanation.solution.is_some() { msg!("title-solved") } else { msg!("title-unfinished") };
        let last = slide(title, &Picture::new(&explanation.end, &nothing).with_all_marks(), &summary);
        Walkthrough::open(
            msg!("title-solution"),
            once(first).chain(Slide::of_steps(&explanation.steps, Language::english())).chain([last]),
        )
    })
}

pub(crate) fn hint(puzzle: &Puzzle, answer: &Result<Hint, Problem>, level: usize) -> Walkthrough {
    or_problem(puzzle, answer, level, |hint| {
        let Some(first) = hint.steps.first() else {
            let title = if hint.solved { msg!("title-solved") } else { msg!("title-no-hint") };
            let slide = note(title, &puzzle.position(), &hint.levels[0]);
            return Walkthrough::open(msg!("title-hint"), [hint.learn.into_iter().fold(slide, Slide::teaching)]);
        };
        let teaser = |level: usize, title| {
            let highlight = hint.highlight(level);
            let picture = Picture::new(&first.position, &highlight);
            let needs_marks = !first.technique().is_single() && highlight.candidates.is_empty();
            slide(title, &if needs_marks { picture.with_all_marks() } else { picture }, &hint.levels[level - 1])
        };
        let teasers = [
            teaser(1, msg!("title-hint-where")),
            teaser(2, msg!("title-hint-technique")).teaching(first.technique()).led_by(msg!("ask-technique")),
            teaser(3, msg!("title-hint-pattern")).teaching(first.technique()).led_by(msg!("ask-pattern")),
        ];
        let mut steps = Slide::of_steps(&hint.steps, Language::english());
        let answer = steps.next().map(|slide| slide.led_by(msg!("ask-answer")));
        Walkthrough::graded(msg!("title-hint"), teasers.into_iter().chain(answer).chain(steps), level)
    })
}

pub(crate) fn why(puzzle: &Puzzle, answer: &Result<Why, Problem>, cell: Cell) -> Walkthrough {
    or_problem(puzzle, answer, PLAINLY, |why| {
        let (start, mut asked) = (puzzle.position(), Highlight::default());
        asked.mark_cells(CellSet::of(cell), Role::Pattern);
        let question = (!why.steps.is_empty()).then(|| {
            let text = format!("The answer for {cell} rests on {}.", counted(why.steps.len(), "step"));
            slide(msg!("title-why-cell", cell), &Picture::new(&start, &asked), &text)
        });
        let end = why.steps.last().map_or(start, Step::outcome);
        let picture = Picture::new(&end, &asked);
        let picture = if end.open().contains(cell) { picture.with_all_marks() } else { picture };
        let answer = slide(msg!("title-answer"), &picture, &why.answer);
        Walkthrough::open(
            msg!("title-why"),
            question.into_iter().chain(Slide::of_steps(&why.steps, Language::english())).chain([answer]),
        )
    })
}

/// The tables, and then the path that they were read from, which the solver finds again.
pub(crate) fn comparison(puzzle: &Puzzle, answer: &Result<Comparison, Problem>, solver: &Solver) -> Walkthrough {
    or_problem(puzzle, answer, PLAINLY, |comparison| {
        let outcome = if comparison.solved { "Logic solves it." } else { "The allowed techniques get stuck." };
        let hardest = comparison.hardest.map(|last| format!(" The hardest technique used is {}.", name(last)));
        let text = outcome.to_owned() + &hardest.unwrap_or_default();
        let tables = note(msg!("title-compared"), &puzzle.position(), &text).with_tables(comparison);
        let path = solver.clone().path(Path::Plain).guess(false).explain(puzzle);
        let steps = path.map(|explanation| explanation.steps).unwrap_or_default();
        Walkthrough::open(msg!("title-comparison"), once(tables).chain(Slide::of_steps(&steps, Language::english())))
    })
}

#[cfg(feature = "serve")]
pub(crate) fn report(puzzle: &Puzzle, answer: &Result<super::Report, Problem>) -> Walkthrough {
    let verdict = answer.clone().and_then(|report| report.problem.map_or(Ok(()), Err));
    or_problem(puzzle, &verdict, PLAINLY, |()| {
        let position = puzzle.position();
        let (title, text) = match position.open().len() {
            0 => (msg!("title-solved"), "The grid is full, and correct.".to_owned()),
            open => (msg!("title-no-mistakes"), format!("All is right so far, with {} to go.", counted(open, "cell"))),
        };
        Walkthrough::open(msg!("title-check"), [note(title, &position, &text)])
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
            let more = [(2, msg!("ask-box")), (3, msg!("ask-cell")), (4, msg!("ask-digit"))]
                .into_iter()
                .filter(|&(next, _)| next > level && problem.messages(next) != problem.messages(next - 1))
                .map(|(next, lead)| problem_slide(&position, problem, next).led_by(lead));
            Walkthrough::graded(msg!("title-problem"), once(problem_slide(&position, problem, level)).chain(more), 1)
        },
        show,
    )
}

fn problem_slide(position: &Position, problem: &Problem, level: usize) -> Slide {
    let title = match problem {
        Problem::Mistake { .. } => msg!("title-mistake"),
        Problem::Timeout { .. } | Problem::Stuck {} => msg!("title-no-answer"),
        _ => msg!("title-improper"),
    };
    slide(title, &Picture::new(position, &problem.highlight(level)), &problem.describe(level))
}

fn note(title: Message, position: &Position, text: &str) -> Slide {
    slide(title, &Picture::new(position, &Highlight::default()), text)
}

fn slide(title: Message, picture: &Picture, text: &str) -> Slide {
    Slide::new(&title, picture, text, Language::english())
}
