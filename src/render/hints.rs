//! The four levels of a hint, each giving away a little more.

use super::english::{and, counted, instance, name, number, one_or};
use super::{Highlight, Role, words};
use crate::grid::{CandidateSet, CellSet, Constraint, DigitSet, House, Position, View};
use crate::language::Language;
use crate::solver::Step;
use crate::techniques::forcing::Forcing;
use crate::techniques::singles::{Kind, Single};
use crate::techniques::{Pattern, Technique};

pub(crate) fn levels(start: &Position, steps: &[Step], learn: Option<Technique>) -> [String; 4] {
    let Some(first) = steps.first() else {
        let text = match learn {
            _ if start.is_solved() => "The grid is full, and correct.".to_owned(),
            Some(next) => format!(
                "The allowed techniques lead to no digit from here. The easiest one to learn next is {} ({next}).",
                name(next)
            ),
            None => "The allowed techniques lead to no digit from here.".to_owned(),
        };
        return std::array::from_fn(|_| text.clone());
    };
    let (house, what) = (whereabouts(first), instance(first.deduction.technique));
    let rest = match (steps.len() - 1, first.deduction.effect.placement()) {
        (_, Some(_)) => String::new(),
        (1, _) => " It only removes candidates, but then a digit follows.".to_owned(),
        (more, _) => format!(" It only removes candidates; a digit is {} after it.", counted(more, "step")),
    };
    let answer = steps
        .iter()
        .map(|step| format!("{}. {}", step.deduction.technique.name(), words::tell(step, Language::english()).text));
    [
        format!("Look at {house}."),
        format!("Look for {what}, starting from {house}.{rest}"),
        format!("{}. {}", first.deduction.technique.name(), clue(first)),
        answer.collect::<Vec<_>>().join("\n"),
    ]
}

/// The house in which to start looking.
fn whereabouts(step: &Step) -> House {
    let highlight = words::tell(step, Language::english()).highlight;
    let start = highlight.candidates.iter().map(|mark| mark.candidate.cell).next();
    let by_cell = highlight.cells.iter().find(|mark| mark.role == Role::Pattern).map(|mark| mark.cell).or(start);
    highlight
        .houses
        .first()
        .map(|mark| mark.house)
        .or(by_cell.map(|cell| cell.house(View::Box)))
        .unwrap_or(House::ALL[0])
}

/// The pattern, without what follows from it.
fn clue(step: &Step) -> String {
    let story = words::tell(step, Language::english());
    match &step.deduction.pattern {
        Pattern::Single(Single { candidate, kind }) => match kind {
            Kind::FullHouse(house) => format!("There is one open cell in {house}. Which digit is missing?"),
            Kind::Hidden(house) => format!("In {house}, {} has only one place left. Where?", candidate.digit),
            Kind::Naked => format!("{} has only one candidate left. Which?", candidate.cell),
        },
        _ if story.clue > 0 && step.deduction.effect.placement().is_none() => {
            format!("{} What follows?", &story.text[..story.clue])
        }
        Pattern::Deadly(_) => {
            "Nearly every open cell has two candidates. Which candidate keeps the grid from having two solutions?"
                .to_owned()
        }
        Pattern::Chain(chain) => {
            let cells: CellSet = chain.links.iter().map(|link| link.from.cells | link.to.cells).collect();
            format!(
                "It has {} strong links, and runs through {}. What do its ends rule out?",
                number(chain.links.len()),
                and(cells)
            )
        }
        Pattern::Forcing(forcing) => {
            let trials = match trials(forcing) {
                Constraint::Cell(cell) => format!("the candidates of {cell}"),
                Constraint::Digit(house, digit) => format!("the places for {digit} in {house}"),
            };
            format!("Try {trials} one at a time, and follow each as far as it goes.")
        }
        Pattern::Template(template) => {
            format!("Try to lay out all nine {}s. Which places can never be used?", template.digit)
        }
        _ => {
            let cells: CellSet =
                story.highlight.cells.iter().filter(|mark| mark.role == Role::Pattern).map(|mark| mark.cell).collect();
            format!(
                "Try the ways to fill {}. Which digit never works in {}?",
                and(cells),
                one_or(cells.len(), "it", "one of them")
            )
        }
    }
}

/// The set whose candidates a forcing chain tries, or one of which it tries.
fn trials(Forcing { argument, .. }: &Forcing) -> Constraint {
    argument.over.unwrap_or(Constraint::Cell(argument.cases[0].start.candidate.cell))
}

/// What to draw beside a hint at a level from 1 to 3.
pub(crate) fn teaser(step: &Step, level: usize) -> Highlight {
    if level < 3 {
        let mut teaser = Highlight::default();
        teaser.mark_houses([whereabouts(step)], Role::Base);
        return teaser;
    }
    let (mut teaser, position) = (words::tell(step, Language::english()).highlight, &step.position);
    let places = step.deduction.effect.placement().is_some();
    // The marks and arrows of these would point straight at the answer, so they get bare candidates.
    let bare = match &step.deduction.pattern {
        Pattern::Single(_) => return Highlight { candidates: Vec::new(), ..teaser },
        Pattern::Forcing(forcing) => trials(forcing).candidates(),
        Pattern::Template(template) => CandidateSet::of_digit(template.digit, CellSet::ALL),
        Pattern::Deadly(_) if places => CandidateSet::ALL,
        _ if places => {
            let marked = teaser.candidates.iter().filter(|mark| mark.role != Role::Cleared);
            CandidateSet::product(marked.map(|mark| mark.candidate.cell).collect(), DigitSet::ALL)
        }
        _ => {
            teaser.candidates.retain(|mark| mark.role != Role::Removed);
            return teaser;
        }
    };
    teaser = Highlight::default();
    teaser.mark(bare & position.candidates(), Role::Pattern, None);
    teaser
}
