//! Each command's answer about one puzzle.

use colored::Colorize;
use textwrap::core::display_width;

use super::report::padded;
use super::steps::{Detail, Draw, offer_lessons};
use super::text::Text;
use super::{board, clues, problems};
use crate::formats::write_marks;
use crate::language::{Arg, msg};
use crate::model::{
    Appraisal, CellFacts, Digit, Explanation, Highlight, Hint, Position, Problem, Puzzle, Report, Standing, Step,
    Verdict, View, Why,
};
use crate::show::forum::forum;
use crate::show::summary;
use std::num::NonZero;

pub(crate) fn post(puzzle: &Puzzle, explanation: &Explanation, out: &mut Text) {
    if let Some(problem @ Problem::Multiple { .. }) = &explanation.problem {
        problems::problem(puzzle, problem, 3, out);
    }
    out.raw(&forum(&explanation.steps, out.language));
    if explanation.solution.is_none() {
        out.paragraph(&summary::explanation(explanation, out.language));
    }
}

pub(crate) fn explanation(puzzle: &Puzzle, explanation: &Explanation, detail: &Detail, out: &mut Text) {
    let draws = detail.draw != Some(Draw::None);
    // The grid of a picture has been shown already.
    let draws_start = draws && puzzle.scanned.is_none();
    match &explanation.problem {
        Some(problem @ Problem::Multiple { .. }) => problems::problem(puzzle, problem, 3, out),
        // A killer's cages are all that there is to see.
        _ if puzzle.cells.is_blank() && puzzle.rules.clues().iter().any(|clue| !clue.cells().is_empty()) => {}
        _ if draws_start => board::draw(&puzzle.position(), &Highlight::default(), out),
        _ => {}
    }
    if draws_start {
        clues::draw(puzzle.rules(), out);
    }
    detail.list(&explanation.steps, Draw::Advanced, out);
    if draws && !explanation.steps.is_empty() {
        out.gap();
        board::draw(&explanation.end, &Highlight::default(), out);
    }
    out.gap();
    out.paragraph(&summary::explanation(explanation, out.language));
    offer_lessons(&explanation.to_learn, out);
}

/// `chosen` is the number of the step to show, if the player has named one.
pub(crate) fn hint(hint: &Hint, stage: usize, chosen: Option<NonZero<usize>>, detail: &Detail, out: &mut Text) {
    let (number, count) = (chosen.map_or(1, NonZero::get), hint.steps.len());
    let Some(step) = hint.steps.get(number - 1) else {
        out.paragraph(&hint.levels[0]);
        if hint.can_reveal {
            out.gap();
            out.say([msg!("more-reveal")]);
        }
        return offer_lessons(&hint.to_learn, out);
    };
    let draw_clues = |out: &mut Text| {
        if detail.draw != Some(Draw::None) {
            clues::draw(&step.position().rules, out);
        }
    };
    if stage == 4 && detail.full {
        return detail.list(&hint.steps, Draw::All, out);
    }
    if count > 1 && (stage > 2 || chosen.is_some()) {
        out.say([msg!("hint-step", number, count)]);
    }
    if stage == 4 {
        detail.one(step, None, Draw::All, out);
        draw_clues(out);
        if number < count {
            out.gap();
            hint.to_write[number - 1].iter().for_each(|advice| out.say([advice.clone()]));
            out.say([msg!("more-steps", next = number + 1, number)]);
        } else if hint.more() {
            out.gap();
            out.say([msg!("hint-ask-again")]);
        }
        return;
    }
    out.paragraph(&chosen.map_or(&hint.levels, |_| &hint.step_levels[number - 1])[stage - 1]);
    if detail.draw != Some(Draw::None) {
        out.gap();
        board::draw(&step.position(), &step.deduced.teaser(stage), out);
    }
    draw_clues(out);
    out.gap();
    out.say([msg!("more-hint", level = stage + 1)]);
    if stage > 1 {
        offer_lessons(&[step.technique()], out);
    }
}

pub(crate) fn why(why: &Why, detail: &Detail, out: &mut Text) {
    if let Some((last, before)) = why.steps.split_last() {
        detail.list(before, Draw::Advanced, out);
        detail.one(last, Some(why.steps.len()), Draw::All, out);
    }
    out.gap();
    out.paragraph(&why.answer);
    offer_lessons(&why.to_learn, out);
}

/// `more` says that the list was cut.
pub(crate) fn available(available: &[Step], more: bool, detail: &Detail, out: &mut Text) {
    let (count, is_brief) = (available.len(), !detail.full && detail.draw.is_none() && !available.is_empty());
    if is_brief {
        one_line_each(available, out);
    } else {
        available.iter().zip(1..).for_each(|(step, number)| detail.one(step, Some(number), Draw::None, out));
    }
    out.gap();
    let total = if more { msg!("steps-cut", count) } else { msg!("steps-available", count) };
    out.say([total].into_iter().chain(is_brief.then(|| msg!("steps-meaning"))));
}

fn one_line_each(steps: &[Step], out: &mut Text) {
    let text = |message| out.language.text(&message);
    let head = [msg!("head-technique"), msg!("head-cost"), msg!("head-fills"), msg!("head-result")].map(text);
    let row = |step: &Step| {
        let result = out.language.item(&step.deduced.result());
        [
            text(step.technique().message()),
            format!("{:.1}", step.cost()),
            step.progress.unwrap_or(0).to_string(),
            result,
        ]
    };
    let rows: Vec<_> = [head].into_iter().chain(steps.iter().map(row)).collect();
    let widths = [0, 1, 2].map(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0) + 2);
    for (number, row) in rows.iter().enumerate() {
        let columns: String = row.iter().zip(widths).map(|(text, width)| padded(text, width)).collect();
        match number {
            0 => out.line(format!("     {columns}{}", row[3]).bold().to_string()),
            _ => out.hanging(&format!("{number:>3}. {columns}"), 5 + widths.iter().sum::<usize>(), &row[3]),
        }
    }
}

pub(crate) fn checked(puzzle: &Puzzle, report: &Report, out: &mut Text) {
    if let Some(problem) = &report.problem {
        problems::problem(puzzle, problem, 3, out);
        if matches!(problem, Problem::Multiple { .. }) {
            out.gap();
            out.say([msg!("solution-count", capped = report.capped, count = report.solutions)]);
        }
        return;
    }
    if report.by_marks {
        return out.say([msg!("proper-by-marks")]);
    }
    out.say([msg!("proper")]);
    if !puzzle.is_untouched() {
        out.say([summary::right_so_far(puzzle)]);
    }
    if puzzle.givens().filled().is_empty() {
        return;
    }
    let symmetries = Arg::list(report.symmetry.iter().map(|symmetry| msg!("symmetry", id = symmetry.to_string())));
    out.say([msg!("givens", count = puzzle.givens().filled().len(), symmetries)]);
    out.say([match &report.redundant[..] {
        [] => msg!("minimal"),
        spare => msg!("redundant", cells = Arg::list(spare.iter().map(|given| given.cell))),
    }]);
}

pub(crate) fn appraisal(puzzle: &Puzzle, appraisal: &Appraisal, detail: &Detail, out: &mut Text) {
    out.paragraph(&appraisal.summary);
    if let Some(clash) = &appraisal.conflict {
        detail.list(&clash.steps, Draw::Advanced, out);
        out.gap();
        return out.paragraph(&clash.ending);
    }
    let Some(solution) = appraisal.solution.filter(|_| detail.draw != Some(Draw::None)) else { return };
    let is_proper = appraisal.status == Standing::Unique;
    if !is_proper {
        let mut marks = String::new();
        write_marks(&Puzzle::at(&appraisal.position), &mut marks);
        out.gap();
        out.say([msg!("draft-true-candidates")]);
        out.raw(&marks);
    }
    out.gap();
    out.say([msg!("draft-solution", only = is_proper)]);
    board::draw(&Position::new(puzzle.givens(), &solution, puzzle.rules()), &Highlight::default(), out);
}

pub(crate) fn cell(puzzle: &Puzzle, facts @ &CellFacts { cell, .. }: &CellFacts, out: &mut Text) {
    out.say([match (puzzle.cells().get(cell), puzzle.givens().get(cell)) {
        (_, Some(digit)) => msg!("cell-given", cell, digit),
        (Some(digit), None) => msg!("cell-entered", cell, digit),
        (None, None) => msg!("cell-open", cell, digits = facts.cell_candidates.clone()),
    }]);
    out.gap();
    let language = out.language;
    let mut row = |[house, place, others]: [String; 3]| {
        out.line(padded(&(house + " "), 10) + &padded(&(place + " "), 15) + &others)
    };
    row([msg!("head-house"), msg!("head-place"), msg!("head-others")].map(|head| language.text(&head)));
    let CellFacts { locations, regions, .. } = facts;
    let views = [
        (View::Row, locations.row, &regions.row),
        (View::Column, locations.col, &regions.col),
        (View::Box, locations.r#box, &regions.r#box),
    ];
    for (view, location, others) in views {
        let others: Vec<_> = others
            .iter()
            .map(|&value| Digit::new(value).map_or(".", |digit| puzzle.rules.symbols().of(digit)))
            .collect();
        row([language.item(&puzzle.rules.home(cell, view).0.into()), format!("{location:?}"), others.join(" ")]);
    }
}

pub(crate) fn verdict(puzzle: &Puzzle, verdict: &Verdict, out: &mut Text) {
    let text = match *verdict {
        Verdict::Verified { checked, guesses, assumed } => msg!("verified", checked, guesses, assumed),
        Verdict::Rejected { step, ref reason, .. } => msg!("rejected", step, reason = reason.clone()),
    };
    out.say([puzzle.name().into_iter().fold(text, |text, name| msg!("named", name = name.to_owned(), text))]);
}
