//! Steps as text, with their pictures.

use clap::{Args, ValueEnum};
use colored::Colorize;
use textwrap::core::display_width;

use super::board;
use super::report::padded;
use super::text::Text;
use crate::formats::OutputFormat;
use crate::language::msg;
use crate::model::{MOST_LINES, Puzzle, Step, Technique};

#[derive(Args)]
pub(crate) struct Detail {
    #[arg(long, value_name = "STEPS")]
    pub draw: Option<Draw>,
    #[arg(long)]
    pub full: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Draw {
    All,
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
    pub fn list(&self, steps: &[Step], usual: Draw, out: &mut Text) {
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

    pub fn one(&self, step: &Step, number: Option<usize>, usual: Draw, out: &mut Text) {
        let (story, lead) = (step.story(), number.map(|number| format!("{number:>2}. ")).unwrap_or_default());
        let (technique, cost, language) = (step.technique(), step.deduced.cost(), out.language);
        let name = language.text(&technique.message()).bold().to_string();
        let title = language.text(&msg!("step-title", technique = name, guess = technique == Technique::Guess, cost));
        out.gap();
        if story.lines.is_empty() || story.lines.len() > MOST_LINES && !self.full {
            let more =
                language.paragraph((!story.lines.is_empty()).then(|| msg!("step-cut", lines = story.lines.len())));
            out.hanging(&lead, lead.len(), &language.join([title.as_str(), &story.text, &more]));
        } else {
            out.hanging(&lead, lead.len(), &title);
            for line in &story.lines {
                let indent = lead.len() + 2 * line.depth;
                out.hanging(&" ".repeat(indent), indent + 4, &line.text);
            }
        }
        if let Some(notation) = story.notation.filter(|_| !step.technique().is_basic()) {
            out.hanging(&" ".repeat(lead.len()), lead.len() + 4, &language.text(&msg!("step-notation", notation)));
        }
        if self.draws(step, usual) {
            out.gap();
            board::draw(&step.position(), &story.highlight, out);
        }
    }
}

fn singles(run: &[Step], first: usize, out: &mut Text) {
    const COLUMN: usize = 37;
    out.gap();
    out.line(format!("{first:>2}-{}. {}", first + run.len() - 1, out.language.text(&msg!("singles-run")).bold()));
    let language = out.language;
    let brief = |step: &Step| {
        let Some((placed, why)) = step.placement().zip(step.deduced.brief()) else { return String::new() };
        format!("{} = {}  {}", placed.cell, language.item(&placed.digit.into()), language.text(&why))
    };
    let briefs: Vec<_> = run.iter().map(brief).collect();
    let column = briefs.iter().map(|brief| display_width(brief) + 2).fold(COLUMN, usize::max);
    // They read down each column, in the order in which they are placed.
    let rows = run.len().div_ceil(((out.width - 4) / column).clamp(1, 3));
    for row in 0..rows {
        out.line(format!(
            "    {}",
            briefs[row..].iter().step_by(rows).map(|brief| padded(brief, column)).collect::<String>()
        ));
    }
}

pub(super) fn offer_lessons(techniques: &[Technique], out: &mut Text) {
    techniques.iter().for_each(|technique| out.say([msg!("more-lesson", id = technique.id())]));
}

/// A position to go on from: one line that keeps everything, and for a person the candidates too.
pub(crate) fn position_after(puzzle: &Puzzle, out: &mut Text) {
    let is_classic = puzzle.rules().is_classic();
    if is_classic && out.is_for_a_person {
        out.puzzle(OutputFormat::Marks, puzzle);
    }
    out.puzzle(if is_classic { OutputFormat::Hodoku } else { OutputFormat::Json }, puzzle);
}
