use serde::Serialize;

use crate::api::after_position;
use crate::cli::Outcome;
use crate::cli::args::Puzzles;
use crate::cli::session::Session;
use crate::render::english::or;
use crate::{Cell, Digit, View};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The cell, such as r2c3
    #[arg(long)]
    cell: Cell,
    #[command(flatten)]
    puzzles: Puzzles,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "ok")]
struct Facts {
    cell: Cell,
    /// 0 for a blank.
    value: u8,
    /// The record's `candidates` are those of the whole position.
    cell_candidates: Vec<Digit>,
    locations: ByView<(usize, usize)>,
    regions: ByView<[u8; 8]>,
}

#[derive(Serialize)]
struct ByView<T> {
    row: T,
    col: T,
    r#box: T,
}

fn by_view<T>(value: impl Fn(View) -> T) -> ByView<T> {
    ByView { row: value(View::Row), col: value(View::Column), r#box: value(View::Box) }
}

pub(super) fn run(&Args { cell, ref puzzles }: &Args, session: &Session) -> Outcome {
    session.sections(puzzles, |puzzle, out| {
        let (grid, marks) = (puzzle.cells(), puzzle.position().marks(cell));
        let facts = Facts {
            cell,
            value: grid.get(cell).map_or(0, Digit::get),
            cell_candidates: marks.iter().collect(),
            locations: by_view(|view| cell.location(view)),
            regions: by_view(|view| grid.region(cell, view)),
        };
        if session.json {
            return out.json(&after_position(puzzle, facts));
        }
        out.line(match (grid.get(cell), puzzle.givens().get(cell)) {
            (_, Some(digit)) => format!("{cell} is {digit}, which is given."),
            (Some(digit), None) => format!("{cell} is {digit}, which was filled in."),
            _ if marks.is_empty() => format!("{cell} is open, and has no candidate left."),
            _ => format!("{cell} is open, and may be {}.", or(marks)),
        });
        out.gap();
        out.line("house     place, from 0  other values");
        for view in [View::Row, View::Column, View::Box] {
            let others =
                grid.region(cell, view).map(|value| if value == 0 { ".".to_owned() } else { value.to_string() });
            out.line(format!(
                "{:10}{:15}{}",
                cell.house(view).to_string(),
                format!("{:?}", cell.location(view)),
                others.join(" ")
            ));
        }
    })
}
