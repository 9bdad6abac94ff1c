use clap::ValueEnum;

use crate::cli::args::Puzzles;
use crate::cli::output::Exit;
use crate::cli::session::{Entry, READ_AHEAD, Session, settle_marks, solver};
use crate::cli::{Failure, Outcome};
use crate::formats::csv_row;
use crate::{Problem, Puzzle, Rating, Record, Scale};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Compute just this rating [default: both]
    #[arg(long)]
    scale: Option<ScaleChoice>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    puzzles: Puzzles,
}

#[derive(Clone, Copy, ValueEnum)]
enum ScaleChoice {
    /// ER/EP/ED, as Sudoku Explainer 1.2.1 gives them
    Se,
    /// A person's predicted minutes, a level, and the hardest technique
    Effort,
}

const HEADER: [&str; 11] =
    ["puzzle", "name", "status", "er", "ep", "ed", "effort", "level", "hardest", "er_at_least", "note"];

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    if args.csv && session.json {
        return Err(Failure::Usage("choose either --csv or --json".to_owned()));
    }
    let scale = match args.scale {
        None => Scale::Both,
        Some(ScaleChoice::Se) => Scale::Se,
        Some(ScaleChoice::Effort) => Scale::Effort,
    };
    session.stream(session.entries(&args.puzzles)?, READ_AHEAD, |Entry { index, content }, out| {
        if args.csv && index == 0 && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            out.raw(&csv_row(&HEADER));
        }
        let puzzle = match content {
            Ok(puzzle) => settle_marks(puzzle, args.puzzles.marks, out),
            Err(unreadable) if args.csv && !unreadable.alone => {
                out.raw(&csv_row(&["", "", "error", "", "", "", "", "", "", "", &unreadable.summary()]));
                return session.unreadable(&unreadable, out);
            }
            Err(unreadable) => return session.unreadable_line(&unreadable, out),
        };
        let answer = solver(&args.puzzles).rate(&puzzle, scale);
        if answer.is_err() {
            out.fail(Exit::Negative);
        }
        match (session.json, args.csv) {
            (true, _) => out.json(&Record::new(&puzzle, &answer)),
            (_, true) => out.raw(&row(&puzzle, &answer)),
            _ => out.line(line(&puzzle, &answer)),
        }
    })
}

fn line(puzzle: &Puzzle, answer: &Result<Rating, Problem>) -> String {
    let mut parts = vec![puzzle.cells().to_string()];
    match answer {
        Ok(Rating { se, effort, level, hardest }) => {
            parts.extend(se.map(|se| format!("ED={se}")));
            parts.extend(effort.zip(*level).map(|(minutes, level)| format!("{level}, {minutes:.0} min")));
            parts.extend(hardest.map(|hardest| hardest.to_string()));
        }
        Err(problem) => parts.push(problem.describe(3)),
    }
    parts.extend(puzzle.name().map(|name| format!("# {name}")));
    parts.join("  ")
}

fn row(puzzle: &Puzzle, answer: &Result<Rating, Problem>) -> String {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let rating = answer.as_ref().ok();
    let se = rating.and_then(|rating| rating.se).map(|se| [se.er, se.ep, se.ed]);
    let [er, ep, ed] = [0, 1, 2].map(|index| text(se.map(|se| format!("{:.1}", se[index]))));
    let bound = if let Err(Problem::Timeout { er_at_least }) = answer { *er_at_least } else { None };
    csv_row(&[
        &puzzle.cells().to_string(),
        puzzle.name().unwrap_or_default(),
        answer.as_ref().map_or_else(Problem::status, |_| "rated"),
        &er,
        &ep,
        &ed,
        &text(rating.and_then(|rating| rating.effort)),
        &text(rating.and_then(|rating| rating.level)),
        &text(rating.and_then(|rating| rating.hardest)),
        &text(bound.map(|bound| format!("{bound:.1}"))),
        &text(answer.as_ref().err().map(|problem| problem.describe(3))),
    ])
}
