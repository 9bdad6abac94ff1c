use crate::api::{CellFacts, Outcome};
use crate::cli::args::Puzzles;
use crate::cli::failure::Failure;
use crate::cli::output::{Exit, Output};
use crate::cli::report::padded;
use crate::cli::session::Session;
use crate::language::msg;
use crate::{Cell, Command, Puzzle, Request, View};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long)]
    cell: Cell,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = Request { cell: Some(args.cell), ..args.puzzles.request(Command::Cell) };
    session.sections(&args.puzzles, &request, |puzzle, outcome, out| {
        if let Outcome::Cell(facts) = outcome {
            tell(puzzle, facts, out);
        }
    })
}

fn tell(puzzle: &Puzzle, facts @ &CellFacts { cell, .. }: &CellFacts, out: &mut Output) {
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
        let others: Vec<_> =
            others.iter().map(|&value| if value == 0 { ".".into() } else { value.to_string() }).collect();
        row([language.item(&cell.home(view, puzzle.layout()).into()), format!("{location:?}"), others.join(" ")]);
    }
}
