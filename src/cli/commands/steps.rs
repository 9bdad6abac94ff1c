use std::num::NonZero;

use crate::api::request::Flag;
use crate::cli::args::{Puzzles, StepRecords, choices};
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::session::{Manner, Session};
use crate::jobs;
use crate::jobs::Sort;
use crate::model::Cell;
use crate::show::terminal::{self, Detail, answers};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "ORDER", value_parser = choices::<Sort>(&["cost", "progress"]))]
    sort: Option<Sort>,
    #[arg(long)]
    cell: Option<Cell>,
    #[arg(long)]
    digit: Option<String>,
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<u32>>,
    #[arg(long, value_name = "N", value_parser = NonZero::<usize>::parse)]
    apply: Option<NonZero<usize>>,
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    records: StepRecords,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let &Args { sort, cell, limit, apply, .. } = args;
    let request = args.records.added_to(args.puzzles.request(jobs::Steps {
        cell,
        digit: None,
        symbol: args.digit.clone(),
        apply,
        sort,
        limit,
    }));
    let manner = Manner { prints_position: apply.is_some(), ..Manner::PLAIN };
    session.sections(&args.puzzles, &request, manner, |puzzle, answer, out| match answer.found() {
        Some(list) => answers::available(&list.available, list.more, &args.detail, out),
        None => terminal::position_after(puzzle, out),
    })
}
