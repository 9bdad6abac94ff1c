//! What to tell a player whose puzzle or position is wrong.

use super::phrases::{and, capitalized, commas, counted, houses, one_or, or};
use super::{Highlight, Role};
use crate::coach::{Mistake, MistakeKind, Problem};
use crate::grid::{Candidate, CellSet, Digit, House, HouseSet, View};

impl Problem {
    /// The problem in words, at a hint level from 1 to 4.
    ///
    /// Of a mistake, level 1 says only that there is one, level 2 in which box, level 3 in which
    /// cell, and level 4 which candidate was crossed out. No level gives a wrong digit's right one.
    pub fn describe(&self, level: usize) -> String {
        match self {
            Self::Conflict { conflicts, .. } => format!("The grid breaks the rules: {}.", repeats(conflicts)),
            Self::NoSolution { suspects } if suspects.is_empty() => {
                "The grid has no solution, and no single digit is to blame. At least two are wrong.".to_owned()
            }
            Self::NoSolution { suspects } => {
                let listed = or(suspects.iter().map(|suspect| format!("the {} in {}", suspect.digit, suspect.cell)));
                format!("The grid has no solution. It would have one without {listed}.")
            }
            Self::Multiple { differences, .. } if differences.len() <= 12 => {
                format!("The puzzle has more than one solution. Two of them differ in {}.", and(differences))
            }
            Self::Multiple { differences, .. } => {
                let some = commas(&differences[..8]);
                format!(
                    "The puzzle has more than one solution. Two of them differ in {some} and {} more cells.",
                    differences.len() - 8
                )
            }
            Self::Mistake { mistakes, .. } if mistakes.is_empty() => {
                "The digits and marks so far rule out every solution.".to_owned()
            }
            Self::Mistake { mistakes, .. } => describe_mistakes(mistakes, level),
            Self::Timeout { er_at_least: Some(bound) } => {
                format!("The time ran out. The SE rating is at least {bound:.1}.")
            }
            Self::Timeout { .. } | Self::Stuck {} => capitalized(&format!("{self}.")),
        }
    }

    /// What to draw beside [`describe`](Self::describe) at the same level.
    pub fn highlight(&self, level: usize) -> Highlight {
        let mut highlight = Highlight::default();
        let cells = |candidates: &[Candidate]| candidates.iter().map(|candidate| candidate.cell).collect();
        match self {
            Self::Conflict { conflicts, .. } => highlight.mark_cells(cells(conflicts), Role::Removed),
            Self::NoSolution { suspects } => highlight.mark_cells(cells(suspects), Role::Removed),
            Self::Multiple { differences, .. } => {
                highlight.mark_cells(differences.iter().copied().collect(), Role::Pattern)
            }
            Self::Mistake { mistakes, .. } if level == 2 => highlight.mark_houses(boxes(mistakes), Role::Base),
            Self::Mistake { mistakes, .. } if level > 2 => {
                highlight.mark_cells(mistakes.iter().map(|mistake| mistake.candidate.cell).collect(), Role::Removed);
            }
            Self::Mistake { .. } | Self::Timeout { .. } | Self::Stuck {} => {}
        }
        highlight
    }
}

fn repeats(conflicts: &[Candidate]) -> String {
    let mut told = Vec::new();
    let mut clauses = Vec::new();
    for house in House::ALL.into_iter().rev() {
        for digit in Digit::ALL {
            let cells =
                conflicts.iter().filter(|entry| entry.digit == digit).map(|entry| entry.cell).collect::<CellSet>()
                    & house.cells();
            if cells.has_many() && !told.contains(&cells) {
                told.push(cells);
                clauses.push(format!("{house} repeats {digit}, in {}", and(cells)));
            }
        }
    }
    let more = clauses.split_off(clauses.len().min(4)).len();
    clauses.extend((more > 0).then(|| format!("and {more} more")));
    clauses.join("; ")
}

fn boxes(mistakes: &[Mistake]) -> HouseSet {
    mistakes.iter().map(|mistake| mistake.candidate.cell.house(View::Box)).collect()
}

fn describe_mistakes(mistakes: &[Mistake], level: usize) -> String {
    let there_are = format!(
        "There {} {}",
        one_or(mistakes.len(), "is", "are"),
        one_or(mistakes.len(), "a mistake", &counted(mistakes.len(), "mistake"))
    );
    let one = |&Mistake { candidate: Candidate { cell, digit }, kind }: &Mistake| match kind {
        MistakeKind::WrongDigit => format!("the {digit} in {cell} is wrong"),
        MistakeKind::MissingCandidate if level < 4 => {
            format!("the true digit of {cell} is missing from its pencil marks")
        }
        MistakeKind::MissingCandidate => format!("{cell} should still have {digit} among its pencil marks"),
    };
    match level {
        ..=1 => format!("{there_are} in your grid."),
        2 => format!("{there_are} in your grid. Look at {}.", houses(boxes(mistakes))),
        _ => format!("{there_are}: {}.", mistakes.iter().map(one).collect::<Vec<_>>().join("; ")),
    }
}
