use colored::Colorize;

use super::explain::PipelineChoice;
use crate::cli::Outcome;
use crate::cli::args::Restrictions;
use crate::cli::output::Output;
use crate::cli::session::Session;
use crate::cli::steps::{Detail, Draw};
use crate::techniques::se;
use crate::{Lesson, Pipeline, Puzzle, Solver, Step, Technique, TechniqueSet};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A technique, for a lesson on it; or a family, to list its members
    #[arg(value_name = "ID")]
    id: Option<TechniqueSet>,
    /// Whose techniques to list
    #[arg(long, default_value = "default")]
    pipeline: PipelineChoice,
    /// Print every lesson, as the page docs/techniques.md
    #[arg(long, conflicts_with = "id")]
    markdown: bool,
    #[command(flatten)]
    restrictions: Restrictions,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let mut out = session.output();
    let named: Vec<_> = args.id.iter().flat_map(|set| set.iter()).collect();
    let mut listed: Vec<_> = match (&named[..], args.pipeline) {
        (&[one], _) => vec![one],
        (_, PipelineChoice::Default) => TechniqueSet::ALL.iter().filter(|technique| !technique.is_direct()).collect(),
        (_, PipelineChoice::Se) => se::passes().iter().flat_map(|pass| pass.techniques).copied().collect(),
    };
    let mut wanted = args.restrictions.techniques() & args.id.unwrap_or(TechniqueSet::ALL);
    listed.retain(|&technique| {
        let is_wanted = wanted.contains(technique);
        wanted = wanted - technique.into();
        is_wanted
    });
    if args.markdown {
        out.width = 80;
        markdown(&mut out);
    } else if session.json {
        listed.into_iter().for_each(|technique| out.json(&technique.lesson()));
    } else if let [technique] = named[..] {
        teach(technique, &mut out);
    } else {
        // A name says little that its id does not, so a narrow terminal does without.
        let names = if out.width < 67 { 0 } else { 26 };
        out.line(format!("{:22}{:names$.names$}{:15}cost", "id", "name", "family").bold().to_string());
        for technique in listed {
            let (name, family, cost) = (technique.name(), technique.family().id(), technique.cost());
            out.line(format!("{technique:22}{name:names$.names$}{family:15}{cost:>4.1}"));
        }
        out.gap();
        out.line("For a lesson: stepdoku techniques ID");
    }
    session.finish(out)
}

fn teach(technique: Technique, out: &mut Output) {
    out.paragraph(&format!("{} ({})", technique.name().bold(), facts(technique)));
    for (label, text) in parts(technique) {
        out.gap();
        out.paragraph(&format!("{} {text}", label.bold()));
    }
    out.gap();
    out.line("Example".bold().to_string());
    show_example(technique, out);
}

fn markdown(out: &mut Output) {
    out.line("# Techniques");
    out.gap();
    out.paragraph(
        "In the order in which the default pipeline tries them; the four `direct` ones belong to the SE pipeline alone. \
         The cost is that of the simplest form. `stepdoku techniques --markdown` writes this page from \
         `locales/en` and `puzzles/lessons.txt`.",
    );
    for &technique in Technique::ALL {
        out.gap();
        out.line(format!("## {}\n\n{}", technique.name(), facts(technique)));
        for (label, text) in parts(technique) {
            out.gap();
            out.paragraph(&format!("**{label}** {text}"));
        }
        let mut example = Output::new(out.width);
        show_example(technique, &mut example);
        out.line("\n```text");
        out.append(example);
        out.line("```");
    }
}

fn facts(technique: Technique) -> String {
    format!("`{technique}`, family `{}`, cost {:.1}", technique.family().id(), technique.cost())
}

fn parts(technique: Technique) -> impl Iterator<Item = (&'static str, &'static str)> {
    let Lesson { look_for, why, also_called, .. } = technique.lesson();
    [("Look for", look_for), ("Why it works.", why), ("Also called", also_called)]
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
}

fn show_example(technique: Technique, out: &mut Output) {
    if let Some(step) = example(technique) {
        Detail { draw: None, full: true }.one(&step, None, Draw::All, out);
    }
}

/// The step is found afresh, so that a lesson shows just what the solver says.
fn example(technique: Technique) -> Option<Step> {
    let puzzle: Puzzle = technique.lesson().example.parse().ok()?;
    let solver = Solver::new().techniques(technique.into());
    if technique == Technique::Guess {
        return solver.explain(&puzzle).ok()?.steps.into_iter().next();
    }
    solver.pipeline(if technique.is_direct() { Pipeline::Se } else { Pipeline::Default }).next_step(&puzzle).ok()?
}
