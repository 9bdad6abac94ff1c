use colored::Colorize;

use crate::api::walkthroughs;
use crate::cli::Outcome;
use crate::cli::args::Puzzles;
use crate::cli::batch::{Batch, Chunk};
use crate::cli::files::{Html, with_only_puzzle};
use crate::cli::output::{Exit, Output};
use crate::cli::session::{self, Entry, READ_AHEAD, Session, settle_marks, solver, tell_problem};
use crate::cli::steps::{Detail, Draw};
use crate::render::english::name;
use crate::{Comparison, Problem, Puzzle, TechniqueSet, TechniqueUse};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    html: Html,
    #[command(flatten)]
    puzzles: Puzzles,
}

struct Column {
    number: usize,
    puzzle: Puzzle,
    answer: Result<Comparison, Problem>,
}

impl Chunk for (Vec<Column>, Output) {
    fn bytes(&self) -> usize {
        self.0.len() * 4096 + self.1.bytes()
    }
}

const LABEL: usize = 25;
const COLUMN: usize = 11;

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let compare = |puzzle: &Puzzle, out: &mut Output| {
        let answer = solver(&args.puzzles).compare(puzzle);
        if !answer.as_ref().is_ok_and(|comparison| comparison.solved) {
            out.fail(Exit::Negative);
        }
        answer
    };
    if args.html.is_wanted() {
        args.html.spares_inputs(&args.puzzles)?;
        return with_only_puzzle(session, &args.puzzles, |puzzle, out| {
            let answer = compare(puzzle, out);
            args.html.write(puzzle, || walkthroughs::comparison(puzzle, &answer, &solver(&args.puzzles)))?;
            if let Some(comparison) = session.deliver(puzzle, &answer, 3, out) {
                one(puzzle, comparison, &args.detail, out);
            }
            Ok(())
        });
    }
    if session.json {
        return session.sections(&args.puzzles, |puzzle, out| {
            session.deliver(puzzle, &compare(puzzle, out), 3, out);
        });
    }
    let work = |Entry { index, content }, (columns, out): &mut (Vec<Column>, Output)| match content {
        Ok(puzzle) => {
            let puzzle = settle_marks(puzzle, args.puzzles.marks, out);
            columns.push(Column { number: index + 1, answer: compare(&puzzle, out), puzzle });
        }
        Err(unreadable) => session.unreadable(&unreadable, out),
    };
    let mut last = session.output();
    let (mut waiting, mut is_table, per_table) =
        (Vec::new(), false, (last.width.saturating_sub(LABEL) / COLUMN).max(2));
    let batch = Batch { threads: session.threads, read_ahead: READ_AHEAD, progress: &session::progress };
    batch.run(
        session.entries(&args.puzzles)?,
        || (Vec::new(), session.output()),
        work,
        |(columns, mut out)| {
            waiting.extend(columns);
            while waiting.len() > per_table {
                table(&waiting.drain(..per_table).collect::<Vec<_>>(), &mut out);
                out.gap();
                is_table = true;
            }
            last.fail(out.exit);
            session::print(&out)
        },
    );
    match &waiting[..] {
        [] => {}
        [Column { answer: Ok(comparison), puzzle, .. }] if !is_table => {
            one(puzzle, comparison, &args.detail, &mut last)
        }
        [Column { answer: Err(problem), puzzle, .. }] if !is_table => tell_problem(puzzle, problem, 3, &mut last),
        columns => {
            table(columns, &mut last);
            last.gap();
            last.paragraph("A number is a technique's uses, and * marks one that the puzzle needs.");
        }
    }
    session.finish(last)
}

fn one(puzzle: &Puzzle, comparison: &Comparison, detail: &Detail, out: &mut Output) {
    puzzle.name().iter().for_each(|title| out.paragraph(&title.bold().to_string()));
    let Some((hardest, bottleneck)) = comparison.hardest.zip(comparison.bottleneck.as_ref()) else {
        return out.line(if comparison.solved { "The grid is already full." } else { "No allowed technique applies." });
    };
    let outcome = if comparison.solved { "Solved by logic" } else { "The allowed techniques get stuck" };
    out.paragraph(&format!("{outcome}. The hardest technique used is {}.", name(hardest)));
    out.gap();
    out.line(format!("{:LABEL$}uses  cost  needed?", "technique").bold().to_string());
    let most_substitutes = if detail.full { usize::MAX } else { 4 };
    for part @ TechniqueUse { technique, cost, uses, needed, substitutes } in &comparison.techniques {
        let verdict = match (needed, &substitutes[..]) {
            _ if !comparison.solved => "-".to_owned(),
            (false, _) => "no: the others get by without it".to_owned(),
            (true, []) => "yes".to_owned(),
            (true, _) => format!("yes, unless you use {}", part.some_substitutes(most_substitutes)),
        };
        let lead = format!("{:LABEL$}{uses:>4}  {cost:>4.1}  ", technique.name());
        out.hanging(&lead, lead.len(), &verdict);
    }
    out.gap();
    let knowledge = if comparison.solved { "knowledge" } else { "the allowed techniques" };
    out.line(format!("How far each level of {knowledge} gets").bold().to_string());
    let width = out.width.saturating_sub(LABEL + 15).clamp(5, 30);
    for reach in comparison.reach_until_full() {
        let bar = "#".repeat(reach.cells * width / comparison.open);
        out.line(format!("{:LABEL$}{bar:.<width$} {:>2} of {} cells", reach.name(), reach.cells, comparison.open));
    }
    out.gap();
    out.line("Difficulty along the solution".bold().to_string());
    chart(&comparison.costs, out);
    out.gap();
    out.line(if comparison.solved { "The bottleneck" } else { "The costliest step so far" }.bold().to_string());
    detail.one(bottleneck, comparison.bottleneck_number(), Draw::Advanced, out);
}

/// A bar for each step, or for the hardest of a few neighbours.
fn chart(costs: &[f64], out: &mut Output) {
    const ROWS: u8 = 6;
    let per_bar = costs.len().div_ceil(out.width.min(80) - 7);
    let bars: Vec<f64> = costs.chunks(per_bar).map(|some| some.iter().copied().fold(0.0, f64::max)).collect();
    let top = bars.iter().copied().fold(0.0, f64::max);
    for row in (1..=ROWS).rev() {
        let height = top * f64::from(row) / f64::from(ROWS);
        let reaches = |&cost: &f64| if row == 1 || cost + top / f64::from(2 * ROWS) > height { '#' } else { ' ' };
        out.line(format!("{height:>4.1} |{}", bars.iter().map(reaches).collect::<String>()));
    }
    out.line(format!("     +{}", "-".repeat(bars.len())));
    out.line(format!("      step 1{:>width$}", format!(" {}", costs.len()), width = bars.len().saturating_sub(6)));
}

fn table(columns: &[Column], out: &mut Output) {
    let comparisons = || columns.iter().filter_map(|column| column.answer.as_ref().ok());
    let row = |label: &str, cell: &dyn Fn(&Comparison) -> Option<String>| {
        let cells =
            columns.iter().map(|column| column.answer.as_ref().ok().and_then(cell).unwrap_or_else(|| "- ".to_owned()));
        format!("{label:LABEL$}{}", cells.map(|cell| format!("{cell:>COLUMN$}")).collect::<String>())
    };
    let heads = columns.iter().map(|column| format!("{:>COLUMN$}", format!("puzzle {} ", column.number)));
    out.line(format!("{:LABEL$}{}", "", heads.collect::<String>()).trim_end().bold().to_string());
    let used: TechniqueSet =
        comparisons().flat_map(|comparison| &comparison.techniques).map(|part| part.technique).collect();
    for technique in used.iter() {
        out.line(row(technique.name(), &|comparison| {
            let part = comparison.techniques.iter().find(|part| part.technique == technique)?;
            Some(format!("{}{}", part.uses, if part.needed && comparison.solved { '*' } else { ' ' }))
        }));
    }
    out.gap();
    out.line(row("steps", &|comparison| Some(format!("{} ", comparison.costs.len()))));
    out.line(row("cost of the bottleneck", &|comparison| {
        Some(format!("{:.1} ", comparison.bottleneck.as_ref()?.cost()))
    }));
    for (index, reach) in comparisons().take(1).flat_map(|comparison| &comparison.reach).enumerate() {
        let cells = |comparison: &Comparison| Some(format!("{}/{} ", comparison.reach[index].cells, comparison.open));
        out.line(row(&format!("cells by {}", reach.name()), &cells));
    }
    out.gap();
    for Column { number, puzzle, answer } in columns {
        let verdict = match answer {
            Ok(Comparison { solved: true, hardest: Some(hardest), .. }) => format!("hardest is {}", name(*hardest)),
            Ok(comparison) => if comparison.solved { "already full" } else { "stuck" }.to_owned(),
            Err(problem) => problem.to_string(),
        };
        let title = puzzle.name().map(|title| format!(" ({title})")).unwrap_or_default();
        out.hanging("", 4, &format!("puzzle {number}{title}: {verdict}"));
    }
}
