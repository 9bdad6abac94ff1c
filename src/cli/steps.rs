//! Steps as text, with their pictures.

use clap::{Args, ValueEnum};
use colored::Colorize;

use super::board;
use super::output::Output;
use crate::Step;
use crate::language::Language;
use crate::render::words::{self, MOST_LINES};
use crate::techniques::Pattern;
use crate::techniques::singles::Kind;

#[derive(Args)]
pub(super) struct Detail {
    /// Which steps get a picture
    #[arg(long, value_name = "STEPS")]
    pub draw: Option<Draw>,
    /// Spell out every single, and the whole of long arguments
    #[arg(long)]
    pub full: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Draw {
    All,
    /// Those beyond singles, intersections and subsets
    Advanced,
    None,
}

/// Runs of singles shorter than this are spelled out.
const SHORTEST_RUN: usize = 3;

impl Detail {
    fn draws(&self, step: &Step, usual: Draw) -> bool {
        match self.draw.unwrap_or(usual) {
            Draw::All => true,
            Draw::Advanced => !step.technique().is_basic(),
            Draw::None => false,
        }
    }

    /// Numbered steps. Runs of singles are grouped, so that the real steps stand out.
    pub fn list(&self, steps: &[Step], usual: Draw, out: &mut Output) {
        let is_routine = |step: &Step| step.technique().is_single() && !self.full && !self.draws(step, usual);
        let mut number = 1;
        for run in steps.chunk_by(|a, b| is_routine(a) && is_routine(b)) {
            if run.len() >= SHORTEST_RUN {
                singles(run, number, out);
            } else {
                run.iter().zip(number..).for_each(|(step, number)| self.one(step, Some(number), usual, out));
            }
            number += run.len();
        }
    }

    pub fn one(&self, step: &Step, number: Option<usize>, usual: Draw, out: &mut Output) {
        let (story, lead) =
            (words::tell(step, Language::english()), number.map(|number| format!("{number:>2}. ")).unwrap_or_default());
        let cost = if step.technique() == crate::Technique::Guess {
            String::new()
        } else {
            format!(" ({})", step.deduction.cost)
        };
        let title = format!("{}{cost}.", step.technique().name().bold());
        out.gap();
        if story.lines.is_empty() || story.lines.len() > MOST_LINES && !self.full {
            let more = if story.lines.is_empty() {
                String::new()
            } else {
                format!(" (--full shows all {} lines.)", story.lines.len())
            };
            out.hanging(&lead, lead.len(), &format!("{title} {}{more}", story.text));
        } else {
            out.hanging(&lead, lead.len(), &title);
            for line in &story.lines {
                let indent = lead.len() + 2 * line.depth;
                out.hanging(&" ".repeat(indent), indent + 4, &line.text);
            }
        }
        if let Some(notation) = story.notation {
            out.hanging(&" ".repeat(lead.len()), lead.len() + 4, &format!("Eureka: {notation}"));
        }
        if self.draws(step, usual) {
            out.gap();
            board::draw(&step.position, &story.highlight, out);
        }
    }
}

fn singles(run: &[Step], first: usize, out: &mut Output) {
    const COLUMN: usize = 37;
    out.gap();
    out.line(format!("{first:>2}-{}. {}", first + run.len() - 1, "Singles.".bold()));
    let brief = |step: &Step| {
        let Pattern::Single(single) = &step.deduction.pattern else { return String::new() };
        let why = match single.kind {
            Kind::FullHouse(house) => format!("last cell of {house}"),
            Kind::Hidden(house) => format!("only place in {house}"),
            Kind::Naked => "only candidate left".to_owned(),
        };
        format!("{:COLUMN$}", format!("{} = {}  {why}", single.candidate.cell, single.candidate.digit))
    };
    // They read down each column, in the order in which they are placed.
    let rows = run.len().div_ceil(((out.width - 4) / COLUMN).clamp(1, 3));
    for row in 0..rows {
        out.line(format!("    {}", run[row..].iter().step_by(rows).map(brief).collect::<String>()));
    }
}
