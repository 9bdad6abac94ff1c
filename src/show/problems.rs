//! What to tell a player whose puzzle or position is wrong.

use crate::language::{Arg, Language, Message, msg};
use crate::model::{BrokenClue, Candidate, Cells, Highlight, House, Mistake, MistakeKind, Problem, Role, Rules, View};

/// Longer lists are cut, and the rest is counted.
const MOST_REPEATS: usize = 4;
const MOST_BROKEN: usize = 2;
const MOST_DIFFERENCES: usize = 12;

impl Problem {
    /// The problem in words, at a hint stage from 1 to 4.
    ///
    /// Of a mistake, stage 1 says only that there is one, stage 2 in which box, stage 3 in which
    /// cell, and stage 4 which candidate was crossed out. No stage gives a wrong digit's right one.
    pub fn describe(&self, stage: usize) -> String {
        Language::english().paragraph(self.messages(stage))
    }

    pub(crate) fn messages(&self, stage: usize) -> Vec<Message> {
        match self {
            Self::Conflict { conflicts, rules, .. } => broken_rules(conflicts, &[], rules),
            Self::NoSolution { broken, rules, .. } if !broken.is_empty() => broken_rules(&[], broken, rules),
            Self::NoSolution { rules, .. } if !rules.miscounts().is_empty() => {
                [vec![msg!("no-solution")], rules.miscounts()].concat()
            }
            Self::Misread { has_solution: false, .. } => vec![msg!("misread-link")],
            Self::Misread { .. } => vec![msg!("misread")],
            Self::Partial { .. } => vec![msg!("partial")],
            Self::NoSolution { within_marks: true, .. } => vec![msg!("no-solution-within-marks")],
            Self::NoSolution { suspects, has_clues: true, .. } if suspects.is_empty() => {
                vec![msg!("no-solution-by-clues")]
            }
            Self::NoSolution { suspects, .. } if suspects.is_empty() => vec![msg!("no-solution-two-wrong")],
            Self::NoSolution { suspects, .. } => {
                vec![msg!("no-solution"), msg!("no-solution-without", suspects = suspects.clone())]
            }
            Self::Multiple { differences, .. } if differences.len() <= MOST_DIFFERENCES => {
                vec![msg!("many-solutions"), msg!("solutions-differ", cells = differences.clone())]
            }
            Self::Multiple { differences, .. } => {
                let (some, rest) = differences.split_at(8);
                vec![msg!("many-solutions"), msg!("solutions-differ-widely", cells = some.to_vec(), more = rest.len())]
            }
            Self::Mistake { mistakes, .. } if mistakes.is_empty() => vec![msg!("mistakes-unplaced")],
            Self::Mistake { fits_box_marks: true, .. } if stage < 4 => vec![msg!("marks-fit-boxes")],
            Self::Mistake { mistakes, conflicts, broken, fits_box_marks, rules } => {
                let lead =
                    if *fits_box_marks { vec![msg!("as-cell-marks")] } else { broken_rules(conflicts, broken, rules) };
                [lead, describe_mistakes(mistakes, stage, rules)].concat()
            }
            Self::Timeout { gave_up: true, .. } => vec![msg!("search-given-up")],
            Self::Timeout { er_at_least, .. } => {
                let bound = er_at_least.map(|bound| msg!("timeout-bound", rating = format!("{bound:.1}")));
                [msg!("timeout")].into_iter().chain(bound).collect()
            }
            Self::Stuck {} => vec![msg!("stuck")],
        }
    }

    /// What to draw beside [`describe`](Self::describe) at the same stage.
    pub fn highlight(&self, stage: usize) -> Highlight {
        let mut highlight = Highlight::default();
        let cells =
            |candidates: &[Candidate]| candidates.iter().map(|candidate| candidate.cell).collect::<Cells>().iter();
        match self {
            Self::Conflict { conflicts, .. } => highlight.mark_cells(cells(conflicts), Role::Removed),
            Self::NoSolution { broken, .. } if !broken.is_empty() => highlight.mark_cells(
                cells(&broken.iter().flat_map(|broken| broken.digits.clone()).collect::<Vec<_>>()),
                Role::Removed,
            ),
            Self::Misread { differences, .. } => highlight.mark_cells(differences.iter().copied(), Role::Removed),
            Self::Mistake { fits_box_marks: true, .. } if stage < 4 => {}
            Self::NoSolution { suspects, .. } => highlight.mark_cells(cells(suspects), Role::Removed),
            Self::Multiple { differences, .. } => highlight.mark_cells(differences.iter().copied(), Role::Pattern),
            Self::Mistake { mistakes, rules, .. } if stage == 2 => {
                highlight.mark_houses(boxes(mistakes, rules), Role::Base)
            }
            Self::Mistake { mistakes, rules, .. } if stage > 2 => {
                // The cell that box marks miss is the digit's true place, which only the last stage gives away.
                let (secret, shown): (Vec<_>, Vec<_>) =
                    mistakes.iter().partition(|mistake| mistake.by_box && stage < 4);
                highlight.mark_houses(boxes(&secret, rules), Role::Base);
                highlight.mark_cells(shown.iter().map(|mistake| mistake.candidate.cell), Role::Removed);
            }
            Self::Mistake { .. } | Self::Partial { .. } | Self::Timeout { .. } | Self::Stuck {} => {}
        }
        highlight
    }
}

/// What anyone can see in the grid, so it gives nothing away.
pub(crate) fn broken_rules(conflicts: &[Candidate], broken: &[BrokenClue], rules: &Rules) -> Vec<Message> {
    let breach = |BrokenClue { clue, digits }: &BrokenClue| {
        msg!("clue-broken", digits = digits.clone(), clue = rules.clue_name(clue - 1))
    };
    let more = Some(broken.len().saturating_sub(MOST_BROKEN)).filter(|&more| more > 0);
    let repeats = (!conflicts.is_empty()).then(|| conflict(conflicts, rules));
    let clues = broken.iter().take(MOST_BROKEN).map(breach).chain(more.map(|more| msg!("more-broken", more)));
    repeats.into_iter().chain(clues).collect()
}

fn conflict(conflicts: &[Candidate], rules: &Rules) -> Message {
    let (mut told, mut clauses) = (Vec::new(), Vec::new());
    let holding =
        |digit| conflicts.iter().filter(|entry| entry.digit == digit).map(|entry| entry.cell).collect::<Cells>();
    for clue in rules.clues().iter().filter(|clue| clue.parts_its_cells() && !clue.is_house(rules.size())) {
        for (digit, cells) in rules.digits().iter().map(|digit| (digit, holding(digit) & clue.area())) {
            if cells.has_many() && !told.contains(&cells) {
                told.push(cells);
                clauses.push(msg!("fact-repeats-in-clue", cells, digit, clue = clue.name(rules.size())));
            }
        }
    }
    for (house, own) in rules.houses().rev() {
        for digit in rules.digits().iter() {
            let cells = holding(digit) & own;
            if cells.has_many() && !told.contains(&cells) {
                told.push(cells);
                clauses.push(msg!("fact-repeats", house, digit, cells));
            }
        }
    }
    for pair in conflicts.iter().flat_map(|&one| conflicts.iter().map(move |&other| [one, other])) {
        let (cells, digit) = (pair.map(|entry| entry.cell).into_iter().collect::<Cells>(), pair[0].digit);
        let is_told = told.iter().any(|&told| cells.is_subset(told));
        if pair[0] < pair[1] && rules.rivals(pair[0]).contains(pair[1]) && !is_told {
            clauses.push(msg!("fact-repeats-apart", cells, digit, how = rules.sight(cells)));
        }
    }
    let more = clauses.split_off(clauses.len().min(MOST_REPEATS)).len();
    msg!("conflict", repeats = clauses, more)
}

fn boxes(mistakes: &[Mistake], rules: &Rules) -> impl Iterator<Item = (House, Cells)> {
    rules.all_in(View::Box).filter(|(_, cells)| mistakes.iter().any(|mistake| cells.contains(mistake.candidate.cell)))
}

fn describe_mistakes(mistakes: &[Mistake], stage: usize, rules: &Rules) -> Vec<Message> {
    let one = |&Mistake { candidate: Candidate { cell, digit }, kind, by_box }: &Mistake| match kind {
        _ if by_box && stage < 4 => msg!("fact-box-marks-wrong", digit, house = rules.home(cell, View::Box).0),
        _ if by_box => msg!("fact-box-marks-lack", digit, cell),
        MistakeKind::WrongDigit => msg!("fact-wrong-digit", digit, cell),
        MistakeKind::MissingCandidate if stage < 4 => msg!("fact-marks-lack-truth", cell),
        MistakeKind::MissingCandidate => msg!("fact-marks-lack", cell, digit),
    };
    let somewhere = msg!("mistakes-somewhere", count = mistakes.len());
    match stage {
        ..=1 => vec![somewhere],
        2 => vec![
            somewhere,
            msg!(
                "look-at",
                houses = House::together(&boxes(mistakes, rules).map(|(house, _)| house).collect::<Vec<_>>())
            ),
        ],
        _ => vec![msg!("mistakes", mistakes = Arg::list(mistakes.iter().map(one)))],
    }
}
