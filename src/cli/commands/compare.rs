use std::ops::ControlFlow;

use crate::cli::args::Puzzles;
use crate::cli::batch::Chunk;
use crate::cli::entries::{self, Entry};
use crate::cli::failure::Failure;
use crate::cli::files::{Files, Html};
use crate::cli::output::{Exit, Output};
use crate::cli::problems;
use crate::cli::session::{self, Manner, Session};
use crate::language::msg;
use crate::model::{Comparison, Puzzle, Versus};
use crate::show::terminal::{self, Detail};
use crate::{Record, jobs};
use colored::Colorize;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "A,B")]
    versus: Option<Versus>,
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    html: Html,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = args.puzzles.request(jobs::Compare { versus: args.versus.clone() });
    let tell =
        |_: &Puzzle, comparison: &Comparison, out: &mut Output| terminal::comparison(comparison, &args.detail, out);
    if session.json || args.html.html.is_some() || args.versus.is_some() {
        return Files::from(args.html.clone()).sections(session, &args.puzzles, request, Manner::PLAIN, tell);
    }
    let work = |Entry { index, content, .. }, (columns, out): &mut (Vec<Numbered>, Output)| match content {
        Ok(puzzle) => columns.extend(session.ask(&request, puzzle, out).map(|record| (index + 1, record))),
        Err(unreadable) => problems::unreadable(&unreadable, false, out),
    };
    let mut last = session.output();
    let (mut waiting, mut is_table, per_table) = (Vec::new(), false, terminal::columns_that_fit(&last));
    let emit = |(columns, mut out): (Vec<Numbered>, Output)| {
        waiting.extend(columns);
        while waiting.len() > per_table {
            table(waiting.drain(..per_table), &mut out);
            out.gap();
            is_table = true;
        }
        last.fail(out.exit);
        session::print(&out).map(ControlFlow::Continue)
    };
    let (entries, start) = (entries::puzzles(&args.puzzles, false)?, || (Vec::new(), session.output()));
    session.batch(entries::read_ahead(&args.puzzles)).run(entries, start, work, emit, |done| session.progress(done))?;
    match &waiting[..] {
        [] => {}
        [(_, record)] if !is_table => {
            record.puzzle.name().iter().for_each(|title| last.paragraph(&title.bold().to_string()));
            session.deliver(record, Manner::PLAIN, tell, &mut last);
        }
        _ => {
            table(waiting, &mut last);
            last.gap();
            last.say([msg!("table-meaning")]);
        }
    }
    session.finish(last)
}

/// A puzzle's number, and its record.
type Numbered = (usize, Record<Comparison>);

impl Chunk for (Vec<Numbered>, Output) {
    fn bytes(&self) -> usize {
        self.0.len() * (64 << 10) + self.1.bytes()
    }
}

fn table(records: impl IntoIterator<Item = Numbered>, out: &mut Output) {
    let column = |(number, record): Numbered| terminal::Column {
        number,
        name: record.puzzle.name.map(Into::into),
        answer: record.answer,
    };
    terminal::side_by_side(&records.into_iter().map(column).collect::<Vec<_>>(), out);
}
