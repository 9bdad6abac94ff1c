use std::ops::ControlFlow;

use colored::Colorize;

use crate::api::{Outcome, comparison_report as words};
use crate::cli::args::Puzzles;
use crate::cli::batch::Chunk;
use crate::cli::entries::{self, Entry};
use crate::cli::failure::Failure;
use crate::cli::files::{Files, Html};
use crate::cli::output::{Exit, Output};
use crate::cli::session::{self, Session};
use crate::cli::steps::{Detail, Draw, offer_lessons};
use crate::cli::{board, problems, report};
use crate::language::{Message, msg};
use crate::{Command, Comparison, Highlight, Puzzle, Reply, Request, Step, TechniqueSet, Versus};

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

/// A puzzle's number, and its reply.
type Column = (usize, Reply);

impl Chunk for (Vec<Column>, Output) {
    fn bytes(&self) -> usize {
        self.0.len() * (64 << 10) + self.1.bytes()
    }
}

const LABEL: usize = 25;
const COLUMN: usize = 11;

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = Request { versus: args.versus.clone(), ..args.puzzles.request(Command::Compare) };
    let tell = |_: &Puzzle, outcome: &Outcome, out: &mut Output| {
        if let Outcome::Comparison(comparison) = outcome {
            one(comparison, &args.detail, out);
        }
    };
    if session.json || args.html.html.is_some() || args.versus.is_some() {
        return Files::from(args.html.clone()).sections(session, &args.puzzles, request, tell);
    }
    let work = |Entry { index, content, .. }, (columns, out): &mut (Vec<Column>, Output)| match content {
        Ok(puzzle) => columns.extend(session.ask(&request, puzzle, out).map(|reply| (index + 1, reply))),
        Err(unreadable) => problems::unreadable(&unreadable, false, out),
    };
    let mut last = session.output();
    let (mut waiting, mut is_table, per_table) =
        (Vec::new(), false, (last.width.saturating_sub(LABEL) / COLUMN).max(2));
    let emit = |(columns, mut out): (Vec<Column>, Output)| {
        waiting.extend(columns);
        while waiting.len() > per_table {
            table(&waiting.drain(..per_table).collect::<Vec<_>>(), &mut out);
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
        [(_, reply)] if !is_table => {
            reply.puzzle.iter().flat_map(Puzzle::name).for_each(|title| last.paragraph(&title.bold().to_string()));
            session.deliver(&request, reply, tell, &mut last);
        }
        columns => {
            table(columns, &mut last);
            last.gap();
            last.say([msg!("table-meaning")]);
        }
    }
    session.finish(last)
}

fn one(comparison: &Comparison, detail: &Detail, out: &mut Output) {
    out.say(words::answer(comparison));
    offer_lessons(&comparison.to_learn, out);
    report::print(&words::sections(comparison), out);
    if comparison.solved && !comparison.path.is_empty() && comparison.versus.is_empty() {
        out.heading(&msg!("chart"));
        chart(&comparison.path.iter().map(Step::cost).collect::<Vec<_>>(), out);
    }
    if let Some(position) = &comparison.bottleneck_position {
        out.heading(&words::bottleneck(comparison));
        match &comparison.bottleneck {
            Some(step) => detail.one(step, comparison.bottleneck_number, Draw::Advanced, out),
            None => board::draw(position, &Highlight::default(), out),
        }
    }
    for side in &comparison.versus {
        out.gap();
        out.say([words::at_bottleneck(side)]);
        side.step.iter().for_each(|step| detail.one(step, None, Draw::Advanced, out));
    }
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
    let first = report::padded(&out.language.text(&msg!("chart-first-step")), 6);
    out.line(format!("      {first}{:>width$}", format!(" {}", costs.len()), width = bars.len().saturating_sub(6)));
}

fn compared((_, reply): &Column) -> Option<&Comparison> {
    if let Ok(Outcome::Comparison(comparison)) = &reply.outcome { Some(comparison) } else { None }
}

fn table(columns: &[Column], out: &mut Output) {
    let (language, comparisons) = (out.language, || columns.iter().filter_map(compared));
    let row = |label: Message, cell: &dyn Fn(&Comparison) -> Option<String>| {
        let cells = columns.iter().map(|column| compared(column).and_then(cell).unwrap_or_else(|| "- ".to_owned()));
        [language.text(&label)].into_iter().chain(cells).collect()
    };
    let heads = columns.iter().map(|&(number, _)| language.text(&msg!("table-puzzle", number)) + " ");
    let mut rows = vec![[String::new()].into_iter().chain(heads).collect()];
    let used: TechniqueSet =
        comparisons().flat_map(|comparison| &comparison.techniques).map(|part| part.technique).collect();
    for technique in used.iter() {
        rows.push(row(technique.message(), &|comparison| {
            let part = comparison.techniques.iter().find(|part| part.technique == technique)?;
            Some(format!("{}{}", part.uses, if part.needed && comparison.solved { '*' } else { ' ' }))
        }));
    }
    rows.extend([Vec::new(), row(msg!("head-steps"), &|comparison| Some(format!("{} ", comparison.costs.len())))]);
    let cost = |comparison: &Comparison| Some(format!("{:.1} ", comparison.bottleneck.as_ref()?.cost()));
    rows.push(row(msg!("table-bottleneck"), &cost));
    for (index, reach) in comparisons().take(1).flat_map(|comparison| &comparison.reach).enumerate() {
        let cells =
            |comparison: &Comparison| Some(format!("{}/{} ", comparison.reach.get(index)?.cells, comparison.open));
        rows.push(row(msg!("table-reach", tier = msg!("tier", tier = reach.level)), &cells));
    }
    report::table(&rows, out);
    out.gap();
    for column @ (number, reply) in columns {
        let sentences = compared(column).map(words::answer).or(reply.problem().map(|problem| problem.messages(1)));
        let (verdict, name) =
            (language.paragraph(sentences.into_iter().flatten()), reply.puzzle.as_ref().and_then(Puzzle::name));
        let (named, name) = (name.is_some(), name.unwrap_or_default().to_owned());
        out.hanging("", 4, &language.text(&msg!("table-verdict", named, number = *number, name, verdict)));
    }
}
