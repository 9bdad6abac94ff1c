use crate::api::Outcome;
use crate::cli::args::{Puzzles, choices};
use crate::cli::entries::Entry;
use crate::cli::failure::{Failure, worded};
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::Session;
use crate::engine::grid::Marks;
use crate::formats::{csv_row, rules_tag};
use crate::language::{Language, msg};
use crate::{Command, Problem, Puzzle, Rating, Reply, Request, Scale};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_parser = choices::<Scale>(&["se", "effort"]))]
    scale: Option<Scale>,
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    puzzles: Puzzles,
}

/// The last four make a row read back as the puzzle that was rated.
const HEADER: [&str; 15] = [
    "puzzle",
    "name",
    "status",
    "er",
    "ep",
    "ed",
    "effort",
    "level",
    "hardest",
    "er_at_least",
    "note",
    "rules",
    "candidates",
    "prose",
    "stated_solution",
];

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    if args.csv && session.json {
        return Err(Failure::Usage(msg!("csv-or-json")));
    }
    let request = Request { scale: args.scale, ..args.puzzles.request(Command::Rate) };
    session.puzzles(&args.puzzles, |Entry { index, content, .. }, out| {
        if args.csv && index == 0 && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            out.raw(&csv_row(&HEADER));
        }
        let reply = match content {
            Ok(puzzle) if args.csv => {
                let reply = session.try_ask(&request, puzzle, out);
                reply.inspect_err(|refusal| out.raw(&error_row(&worded(&refusal.clone().into())))).ok()
            }
            Ok(puzzle) => session.ask(&request, puzzle, out),
            Err(unreadable) if args.csv && !unreadable.alone => {
                out.raw(&error_row(&unreadable.summary()));
                return problems::unreadable(&unreadable, false, out);
            }
            Err(unreadable) => return problems::unreadable_line(&unreadable, session.json, out),
        };
        match &reply {
            Some(reply) if session.json => out.json(reply),
            Some(Reply { puzzle: Some(puzzle), outcome, .. }) => {
                let answer = outcome
                    .as_ref()
                    .map(|outcome| if let Outcome::Rating(rating) = outcome { Some(rating) } else { None });
                let Some(answer) = answer.transpose() else { return };
                out.line(if args.csv { row(puzzle, answer, out.language) } else { line(puzzle, answer, out.language) });
            }
            _ => {}
        }
    })
}

fn line(puzzle: &Puzzle, answer: Result<&Rating, &Problem>, language: &Language) -> String {
    let mut parts = vec![puzzle.cells().to_string()];
    match answer {
        Ok(Rating { se, effort, level, hardest }) => {
            parts.extend(se.map(|se| format!("ED={se}")));
            parts.extend(effort.zip(*level).map(|(minutes, level)| {
                language.text(&msg!("rating-effort", level = level.to_string(), minutes = format!("{minutes:.0}")))
            }));
            parts.extend(
                level
                    .filter(|_| effort.is_none())
                    .map(|level| language.text(&msg!("level", level = level.to_string()))),
            );
            parts.extend(hardest.map(|hardest| hardest.to_string()));
        }
        Err(problem) => parts.push(language.paragraph(problem.messages(3))),
    }
    parts.extend(rules_tag(puzzle.rules()));
    parts.extend(puzzle.name().map(|name| format!("# {name}")));
    parts.join("  ")
}

fn error_row(cause: &str) -> String {
    csv_row(&HEADER.map(|column| match column {
        "status" => "error",
        "note" => cause,
        _ => "",
    }))
}

fn row(puzzle: &Puzzle, answer: Result<&Rating, &Problem>, language: &Language) -> String {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let (rating, position) = (answer.ok(), puzzle.position());
    let has_marks = position != puzzle.allowed();
    let se = rating.and_then(|rating| rating.se).map(|se| [se.er, se.ep, se.ed]);
    let [er, ep, ed] = [0, 1, 2].map(|index| text(se.map(|se| format!("{:.1}", se[index]))));
    let bound = if let Err(Problem::Timeout { er_at_least, .. }) = answer { *er_at_least } else { None };
    csv_row(&[
        &puzzle.cells().to_string(),
        puzzle.name().unwrap_or_default(),
        answer.map_or_else(Problem::status, |_| "rated"),
        &er,
        &ep,
        &ed,
        &text(rating.and_then(|rating| rating.effort)),
        &text(rating.and_then(|rating| rating.level)),
        &text(rating.and_then(|rating| rating.hardest)),
        &text(bound.map(|bound| format!("{bound:.1}"))),
        &text(answer.err().map(|problem| language.paragraph(problem.messages(3)))),
        &text((!puzzle.rules().is_classic()).then(|| serde_json::json!(puzzle.rules()))),
        &text(has_marks.then(|| Marks::new(|cell| position.marks(cell)).to_strings(puzzle.layout()).join(","))),
        puzzle.prose().unwrap_or_default(),
        &text(puzzle.stated_solution()),
    ])
}
