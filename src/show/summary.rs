//! What the terminal and the walkthrough both say of a whole answer.

use crate::language::{Arg, Language, Message, msg};
use crate::model::{Explanation, Problem, Puzzle, Step, Technique, TechniqueSet, learn};

/// How it ends, its hardest step, and on a second line the techniques used.
pub(crate) fn explanation(explanation: &Explanation, language: &Language) -> String {
    let (count, open, guesses) = (explanation.steps.len(), explanation.end.open().len(), explanation.guesses());
    let ending = match (&explanation.solution, &explanation.problem) {
        (Some(_), _) if count == 0 => return language.text(&msg!("already-full")),
        (Some(_), _) => msg!("solved-in", count, guesses),
        (None, None) => msg!("stuck-after", count, open),
        (None, Some(Problem::Multiple { .. })) => msg!("stopped-by-solutions", count, open),
        (None, Some(_)) => msg!("stopped-by-time", count, open),
    };
    let deductions = explanation.steps.iter().enumerate().filter(|(_, step)| step.technique() != Technique::Guess);
    let Some((index, hardest)) = deductions.rev().max_by_key(|(_, step)| step.deduced.cost()) else {
        return language.paragraph([ending].into_iter().chain(learn(&explanation.to_learn)));
    };
    let (technique, cost) = (hardest.technique(), hardest.deduced.cost());
    let used: TechniqueSet = explanation.steps.iter().map(Step::technique).collect();
    let count = |technique| explanation.steps.iter().filter(|step| step.technique() == technique).count();
    let uses = Arg::list(used.iter().map(|technique| msg!("uses-of", technique, count = count(technique))));
    let hardest = msg!("hardest-step", guesses, number = index + 1, technique, cost);
    let first = language.paragraph([ending, hardest].into_iter().chain(learn(&explanation.to_learn)));
    format!("{first}\n{}", language.text(&msg!("used", uses)))
}

/// It speaks only of what was checked.
pub(crate) fn right_so_far(puzzle: &Puzzle) -> Message {
    let allowed = puzzle.allowed();
    let mut all_marks = puzzle.marks.iter().chain(&puzzle.box_marks);
    let has_marks = all_marks.any(|marks| marks.meets(allowed.candidates));
    match allowed.open().len() {
        0 => msg!("full-and-correct"),
        open if has_marks => msg!("digits-and-marks-right", open),
        open => msg!("digits-right", open),
    }
}
