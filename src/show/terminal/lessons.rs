//! The list of techniques, and their lessons.

use colored::Colorize;
use textwrap::core::display_width;

use super::clues;
use super::report::padded;
use super::steps::{Detail, Draw};
use super::text::Text;
use crate::language::{Language, msg};
use crate::model::{Step, Technique};
use crate::show::LessonRecord;

pub(crate) fn lessons(lessons: &[LessonRecord], out: &mut Text) {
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

pub(crate) fn lesson(lesson: &LessonRecord, example: Option<Step>, out: &mut Text) {
    out.paragraph(&format!("{} ({})", lesson.name.bold(), facts(lesson, out.language)));
    for (label, text) in parts(lesson, out.language) {
        out.gap();
        out.paragraph(&format!("{} {text}", label.bold()));
    }
    out.heading(&msg!("lesson-example"));
    show_example(example, out);
}

pub(crate) fn markdown(example_of: impl Fn(Technique) -> Option<Step>, out: &mut Text) {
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
        let mut example = out.fresh();
        show_example(example_of(technique), &mut example);
        out.line("\n```text");
        out.bytes.extend(example.bytes);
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

fn show_example(example: Option<Step>, out: &mut Text) {
    if let Some(step) = example {
        Detail { draw: None, full: true }.one(&step, None, Draw::All, out);
        clues::draw(&step.position().rules, out);
    }
}
