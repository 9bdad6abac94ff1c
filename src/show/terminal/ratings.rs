//! A rating as a line of text, or as a row of CSV.

use crate::formats::{csv_row, rules_tag};
use crate::language::{Language, msg};
use crate::model::{Problem, Puzzle, Rating};

/// The last four make a row read back as the puzzle that was rated.
pub(crate) const CSV_HEADER: [&str; 15] = [
    "puzzle",
    "name",
    "status",
    "er",
    "ep",
    "ed",
    "effort",
    "level",
    "hardest",
    "er_at_least",
    "note",
    "rules",
    "candidates",
    "prose",
    "stated_solution",
];

pub(crate) fn rating_line(puzzle: &Puzzle, answer: Result<&Rating, &Problem>, language: &Language) -> String {
    let mut parts = vec![puzzle.cells().to_string()];
    match answer {
        Ok(Rating { se, effort, level, hardest }) => {
            parts.extend(se.map(|se| format!("ED={se}")));
            parts.extend(effort.zip(*level).map(|(minutes, level)| {
                let rating = msg!("rating-effort", level = level.to_string(), minutes = format!("{minutes:.0}"));
                language.text(&if puzzle.rules().is_classic() { rating } else { msg!("rating-estimate", rating) })
            }));
            parts.extend(hardest.map(|hardest| hardest.to_string()));
        }
        Err(problem) => parts.push(language.paragraph(problem.messages(3))),
    }
    parts.extend(rules_tag(puzzle.rules()));
    parts.extend(puzzle.name().map(|name| format!("# {name}")));
    parts.join("  ")
}

pub(crate) fn error_row(cause: &str) -> String {
    csv_row(&CSV_HEADER.map(|column| match column {
        "status" => "error",
        "note" => cause,
        _ => "",
    }))
}

pub(crate) fn rating_row(puzzle: &Puzzle, answer: Result<&Rating, &Problem>, language: &Language) -> String {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let (rating, position) = (answer.ok(), puzzle.position());
    let has_marks = position != puzzle.allowed();
    let se = rating.and_then(|rating| rating.se).map(|se| [se.er, se.ep, se.ed]);
    let [er, ep, ed] = [0, 1, 2].map(|index| text(se.map(|se| format!("{:.1}", se[index]))));
    let bound = if let Err(Problem::Timeout { er_at_least, .. }) = answer { *er_at_least } else { None };
    csv_row(&[
        &puzzle.cells().to_string(),
        puzzle.name().unwrap_or_default(),
        answer.map_or_else(Problem::status, |_| "rated"),
        &er,
        &ep,
        &ed,
        &text(rating.and_then(|rating| rating.effort)),
        &text(rating.and_then(|rating| rating.level)),
        &text(rating.and_then(|rating| rating.hardest)),
        &text(bound.map(|bound| format!("{bound:.1}"))),
        &text(answer.err().map(|problem| language.paragraph(problem.messages(3)))),
        &text((!puzzle.rules().is_classic()).then(|| serde_json::json!(puzzle.rules()))),
        &text(has_marks.then(|| position.candidates.to_strings(puzzle.rules.size()).join(","))),
        puzzle.prose().unwrap_or_default(),
        &text(puzzle.stated_solution()),
    ])
}
