use std::num::NonZero;

use colored::Colorize;
use textwrap::core::display_width;

use crate::api::{Outcome, options};
use crate::cli::args::{Puzzles, StepRecords, choices};
use crate::cli::failure::Failure;
use crate::cli::output::{Exit, Output};
use crate::cli::report::padded;
use crate::cli::session::Session;
use crate::cli::steps::{Detail, Draw, position_after};
use crate::engine::words::phrases;
use crate::language::msg;
use crate::{Cell, Command, Digit, Request, Sort, Step};

#[derive(clap::Args)]
#[command(after_help = "Each effect is listed once, under its simplest name, unless --only names the techniques.
The forcing family is listed only when --only or --upto names it.")]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "ORDER", value_parser = choices::<Sort>(&["cost", "progress"]))]
    sort: Option<Sort>,
    #[arg(long)]
    cell: Option<Cell>,
    #[arg(long)]
    digit: Option<Digit>,
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<u32>>,
    #[arg(long, value_name = "N", value_parser = options::step_number)]
    apply: Option<NonZero<usize>>,
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    records: StepRecords,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(
    args @ &Args { sort, cell, digit, limit, apply, .. }: &Args,
    session: &Session,
) -> Result<Exit, Failure> {
    let request = Request { sort, cell, digit, limit, apply, ..args.puzzles.request(Command::Steps) };
    session.sections(&args.puzzles, &args.records.added_to(request), |puzzle, outcome, out| {
        let Outcome::Steps { available, more } = outcome else { return position_after(puzzle, out) };
        let (count, is_brief) =
            (available.len(), !args.detail.full && args.detail.draw.is_none() && !available.is_empty());
        if is_brief {
            one_line_each(available, out);
        } else {
            available.iter().zip(1..).for_each(|(step, number)| args.detail.one(step, Some(number), Draw::None, out));
        }
        out.gap();
        let total = if *more { msg!("steps-cut", count) } else { msg!("steps-available", count) };
        out.say([total].into_iter().chain(is_brief.then(|| msg!("steps-meaning"))));
    })
}

fn one_line_each(steps: &[Step], out: &mut Output) {
    let text = |message| out.language.text(&message);
    let head = [msg!("head-technique"), msg!("head-cost"), msg!("head-fills"), msg!("head-result")].map(text);
    let row = |step: &Step| {
        let result = out.language.item(&phrases::effect(&step.taken.deduction.effect));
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
