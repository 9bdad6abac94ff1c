use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::ArgGroup;

use crate::cli::args::{Puzzles, choices};
use crate::cli::entries::{self, Entry};
use crate::cli::failure::Failure;
use crate::cli::files::{self};
use crate::cli::output::{Exit, Output};
use crate::cli::problems;
use crate::cli::session::{self, Session};
use crate::jobs::Order;
use crate::language::msg;
use crate::model::{Leaf, Problem, Puzzle};
use crate::{Request, jobs};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("files").required(true).multiple(true)))]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "FILE", group = "files")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", group = "files")]
    svg: Option<PathBuf>,
    #[arg(long)]
    title: Option<String>,
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    #[arg(long, value_parser = choices::<Order>(&["input", "effort"]))]
    order: Option<Order>,
    #[arg(long, value_name = "HEADING=COUNT")]
    section: Vec<String>,
    #[arg(long, value_name = "N", conflicts_with = "dates")]
    first: Option<usize>,
    #[arg(long, value_name = "YYYY-MM-DD")]
    dates: Option<jobs::Day>,
    #[arg(long)]
    guide: bool,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let mut request = args.puzzles.request(jobs::Book {
        title: args.title.clone(),
        per_page: args.per_page,
        order: args.order,
        sections: args.section.iter().collect(),
        first: args.first,
        dates: args.dates,
        guide: args.guide,
    });
    request.form.svg = args.svg.is_some();
    files::check_paths([args.html.as_deref(), None], &args.puzzles)?;
    let mut earlier = args.svg.as_deref().map(files::earlier_pictures).transpose()?.unwrap_or_default();
    let puzzles = request.gathered(entries::puzzles(&args.puzzles, session.json)?)?;
    let (mut leaves, mut out) = (Vec::new(), session.output());
    let work = |entry, chunk: &mut Vec<_>| {
        let mut own = session.output();
        chunk.push((leaf(entry, &request, session.json, &mut own), own));
    };
    let gather = |chunk: Vec<(Option<Leaf>, Output)>| {
        for (leaf, own) in chunk {
            leaves.extend(leaf);
            out.append(own);
        }
        Ok(ControlFlow::Continue(()))
    };
    session.batch(16).run(puzzles.into_iter(), Vec::new, work, gather, |done| session.progress(done))?;
    // A book with a puzzle missing would be printed unnoticed.
    if out.exit != Exit::Success {
        out.remark(&msg!("book-not-written"));
        return session.finish(out);
    }
    let book = request.bound(leaves);
    args.html.iter().try_for_each(|path| files::write(path, &book.book))?;
    if let Some(folder) = &args.svg {
        fs::create_dir_all(folder).map_err(|error| files::cannot_write(folder, error.to_string()))?;
        for (pictures, number) in book.pictures.iter().zip(1..) {
            let name =
                |kind| folder.join(format!("{kind}-{number:0digits$}.svg", digits = book.count.to_string().len()));
            ["puzzle", "solution"]
                .into_iter()
                .zip(pictures)
                .try_for_each(|(kind, picture)| files::write(&name(kind), picture))?;
            earlier.retain(|path| *path != name("puzzle") && *path != name("solution"));
        }
        for path in earlier {
            fs::remove_file(&path).map_err(|error| files::cannot_write(&path, error.to_string()))?;
        }
    }
    if session.json {
        out.json(&serde_json::json!({"status": "ok", "count": book.count}));
    } else {
        out.say([msg!("book-written", count = book.count)]);
    }
    session.finish(out)
}

fn leaf(
    Entry { content, source, .. }: Entry<Puzzle>,
    request: &Request<jobs::Book>,
    json: bool,
    out: &mut Output,
) -> Option<Leaf> {
    let puzzle = content.inspect_err(|unreadable| problems::unreadable(unreadable, json, out)).ok()?;
    let name = msg!("line-of", line = puzzle.line, file = Some(source.to_owned()));
    let leaf = request.leaf(puzzle, session::stopwatch(&request.caller));
    let report = |problem: &Problem| {
        out.remark(&msg!("named", name, text = request.caller.language().paragraph(problem.messages(3))));
        out.fail(Exit::Negative);
    };
    match leaf {
        Ok(leaf) => leaf.inspect_err(report).ok(),
        Err(refusal) => {
            problems::refused(&refusal, json, out);
            None
        }
    }
}
