//! A path as forums post one: notation alone, with the pencil marks wherever a reader would need them afresh.

use crate::formats::write_marks;
use crate::language::{Language, msg};
use crate::model::{Family, Position, Puzzle, Step, Technique};

/// Any steps, each made where the one before it ends.
pub(crate) fn forum<'a>(steps: impl IntoIterator<Item = &'a Step>, language: &Language) -> String {
    let steps: Vec<_> = steps.into_iter().collect();
    let is_single = |step: &Step| step.technique().is_single();
    let is_solved = steps.last().is_some_and(|last| last.outcome().is_solved());
    let (mut text, mut shown, mut number) = (String::new(), None, 0);
    let mut runs = steps.chunk_by(|a, b| is_single(a) && is_single(b)).peekable();
    while let Some(run) = runs.next() {
        let (position, technique) = (&run[0].position(), run[0].technique());
        if !technique.is_basic() {
            // Each hard step gets a grid, unless the last one has the same digits.
            if shown.replace(position.open()) != Some(position.open()) {
                pencil_marks(position, &mut text);
            }
            number += 1;
            text += &format!("{number}. ");
        }
        text += &match run[0].notation() {
            Some(notation) => format!("{}: {}", name(technique, language), in_lines(&notation, run[0])),
            None if run[0].placement().is_none() => format!("{}: {}", name(technique, language), run[0].text()),
            None if !is_single(run[0]) => format!("{}: {}", name(technique, language), placements(run, language)),
            // Singles to the end.
            None if is_solved && runs.peek().is_none() && steps.len() > run.len() => "stte".to_owned(),
            None => placements(run, language),
        };
        text.push('\n');
    }
    // Nets have no settled notation.
    if steps.iter().any(|step| is_forcing(step)) {
        text += &format!("\n{}\n", language.text(&msg!("forum-signs")));
    }
    text
}

fn is_forcing(step: &Step) -> bool {
    step.technique().family() == Family::Forcing || step.technique() == Technique::Template
}

/// A forcing chain gets a line for each branch, and for each time that it goes on from an earlier truth.
fn in_lines(notation: &str, step: &Step) -> String {
    if is_forcing(step) { notation.replace("; ", ";\n   ").replace(" || ", "\n|| ") } else { notation.to_owned() }
}

fn name(technique: Technique, language: &Language) -> String {
    language.text(&technique.message())
}

fn placements(steps: &[&Step], language: &Language) -> String {
    let placed = steps.iter().filter_map(|step| step.placement());
    placed
        .map(|placed| format!("{}={}", placed.cell, language.item(&placed.digit.into())))
        .collect::<Vec<_>>()
        .join(", ")
}

fn pencil_marks(position: &Position, text: &mut String) {
    text.push_str("[code]\n");
    write_marks(&Puzzle::at(position), text);
    text.truncate(text.trim_end().len());
    text.push_str("\n[/code]\n");
}
