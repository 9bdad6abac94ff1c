use colored::Colorize;
use textwrap::core::display_width;

use crate::cli::args::{Restrictions, pipelines};
use crate::cli::clues;
use crate::cli::failure::Failure;
use crate::cli::output::{Exit, Output};
use crate::cli::report::padded;
use crate::cli::session::Session;
use crate::cli::steps::{Detail, Draw};
use crate::language::{Language, msg};
use crate::show::LessonRecord;
use crate::{Command, Pipeline, Puzzle, Request, Solver, Step, Technique, TechniqueSet};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(value_name = "ID")]
    id: Option<TechniqueSet>,
    #[arg(long, value_parser = pipelines())]
    pipeline: Option<Pipeline>,
    #[arg(long, conflicts_with = "id")]
    markdown: bool,
    #[command(flatten)]
    restrictions: Restrictions,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = Request { id: args.id, pipeline: args.pipeline, ..args.restrictions.request(Command::Techniques) };
    let mut out = session.output();
    match &request.lessons()[..] {
        _ if args.markdown => markdown(&mut out),
        lessons if session.json => lessons.iter().for_each(|lesson| out.json(lesson)),
        [lesson] if args.id.is_some() => teach(lesson, &mut out),
        lessons => list(lessons, &mut out),
    }
    session.finish(out)
}

fn list(lessons: &[LessonRecord], out: &mut Output) {
    // A name says little that its id does not, so a narrow terminal does without.
    let widest = lessons.iter().map(|lesson| display_width(&lesson.name) + 2).fold(26, usize::max);
    let has_names = out.width >= 41 + widest;
    let row = |[id, name, family, cost]: [&str; 4]| {
        let name = if has_names { padded(name, widest) } else { String::new() };
        format!(
            "{}{name}{}{}{cost}",
            padded(id, 22),
            padded(family, 15),
            padded("", 4_usize.saturating_sub(display_width(cost)))
        )
    };
    let head = [msg!("head-id"), msg!("head-name"), msg!("head-family"), msg!("head-cost")]
        .map(|head| out.language.text(&head));
    out.line(row(head.each_ref().map(String::as_str)).bold().to_string());
    for LessonRecord { id, name, family, cost, .. } in lessons {
        out.line(row([id.id(), name, family, &format!("{cost:.1}")]));
    }
    out.gap();
    out.say([msg!("more-lesson", id = "ID")]);
}

fn teach(lesson: &LessonRecord, out: &mut Output) {
    out.paragraph(&format!("{} ({})", lesson.name.bold(), facts(lesson, out.language)));
    for (label, text) in parts(lesson, out.language) {
        out.gap();
        out.paragraph(&format!("{} {text}", label.bold()));
    }
    out.heading(&msg!("lesson-example"));
    show_example(lesson.id, out);
}

fn markdown(out: &mut Output) {
    out.width = 80;
    out.line("# Techniques");
    out.gap();
    out.paragraph(
        "In the order in which the default pipeline tries them; the four `direct` ones belong to the SE pipeline alone. \
         The cost is that of the simplest form. `stepdoku techniques --markdown` writes this page from \
         `locales/en` and `puzzles/lessons.txt`.",
    );
    for &technique in Technique::ALL {
        let lesson = LessonRecord::new(technique, out.language);
        out.gap();
        out.line(format!("## {}\n\n{}", lesson.name, facts(&lesson, out.language)));
        for (label, text) in parts(&lesson, out.language) {
            out.gap();
            out.paragraph(&format!("**{label}** {text}"));
        }
        let mut example = Output::new(out.width, out.language);
        show_example(technique, &mut example);
        out.line("\n```text");
        out.append(example);
        out.line("```");
    }
}

fn facts(&LessonRecord { id, family, cost, .. }: &LessonRecord, language: &Language) -> String {
    language.text(&msg!("lesson-facts", id = id.id(), family, cost = format!("{cost:.1}")))
}

fn parts<'a>(lesson: &'a LessonRecord, language: &Language) -> Vec<(String, &'a str)> {
    let labels =
        [msg!("lesson-look-for"), msg!("lesson-why"), msg!("lesson-also-called")].map(|label| language.text(&label));
    let texts = [&lesson.look_for, &lesson.why, &lesson.also_called].map(String::as_str);
    labels.into_iter().zip(texts).filter(|(_, text)| !text.is_empty()).collect()
}

fn show_example(technique: Technique, out: &mut Output) {
    if let Some(step) = example(technique, out.language) {
        Detail { draw: None, full: true }.one(&step, None, Draw::All, out);
        clues::draw(step.taken.position.rules(), out);
    }
}

/// The step is found afresh, so that a lesson shows just what the solver says.
fn example(technique: Technique, language: &Language) -> Option<Step> {
    let puzzle: Puzzle = technique.lesson().example.parse().ok()?;
    let solver = Solver::new().language(language.clone()).techniques(technique.into());
    if technique == Technique::Guess {
        return solver.explain(&puzzle).ok()?.steps.into_iter().next();
    }
    solver.pipeline(if technique.is_direct() { Pipeline::Se } else { Pipeline::Default }).next_step(&puzzle).ok()?
}
