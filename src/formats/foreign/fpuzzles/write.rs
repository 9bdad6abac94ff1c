//! A position as a link to f-puzzles.

use serde_json::{Map, Value, json};

use super::fields::{DIRECTIONS, FLAGS, LINES, PICTURES};
use super::prose::ruleset;
use crate::formats::puzzle::Content;
use crate::language::Language;
use crate::model::{Cell, Clue, ClueKind, Description, Diagonal, Digits, Puzzle, Rules, board, windows};

pub(super) fn write(puzzle: &Puzzle, language: &Language, out: &mut String) {
    let rules = puzzle.rules.description();
    let mut fields = fields(rules).unwrap_or_default();
    let puzzle = &without_setters_marks(puzzle);
    let cells: Vec<_> = board(rules.size).iter().map(|cell| cell_of(puzzle, cell)).collect();
    let in_words = (!puzzle.rules.is_classic()).then(|| ruleset(rules, language));
    let prose = in_words.as_deref().into_iter().chain(puzzle.prose()).collect::<Vec<_>>().join("\n\n");
    fields.extend((!prose.is_empty()).then(|| ("ruleset".into(), prose.into())));
    if let Some(solution) = &puzzle.stated_solution {
        let value = |cell| solution.get(cell).map_or(".".into(), |digit| Value::from(digit.get()));
        fields.insert("solution".into(), board(rules.size).iter().map(value).collect());
    }
    fields.insert("grid".into(), cells.chunks(rules.size).map(Value::from).collect());
    fields.extend(puzzle.name().map(|name| ("title".into(), name.into())));
    // It is `size` in front that makes the code start as everyone expects.
    let file = format!(r#"{{"size":{},{}"#, rules.size, &Value::from(fields).to_string()[1..]);
    *out += &format!("https://www.f-puzzles.com/?load={}\n", lz_str::compress_to_base64(file.as_str()));
}

pub(super) fn holds(rules: &Rules) -> bool {
    fields(rules.description()).is_some()
}

/// Candidates that only repeat the setter's marks are no notes of the player's.
fn without_setters_marks(puzzle: &Puzzle) -> Puzzle {
    let unmarked = Puzzle { marks: None, complete: false, ..puzzle.clone() };
    if puzzle.given_marks.is_some() && unmarked.position() == puzzle.position() { unmarked } else { puzzle.clone() }
}

fn cell_of(puzzle: &Puzzle, cell: Cell) -> Value {
    let list = |marks: Digits| marks.iter().map(|digit| digit.get()).collect::<Value>();
    let mut fields = match puzzle.content(cell) {
        Content::Given(digit) => json!({"value": digit.get(), "given": true}),
        Content::Entered(digit) => json!({"value": digit.get()}),
        Content::Open(centre) => {
            let corner = puzzle.box_marks.as_ref().map_or(Digits::EMPTY, |marks| marks[cell]);
            let kinds = [("centerPencilMarks", centre), ("cornerPencilMarks", corner)];
            kinds.into_iter().filter(|(_, marks)| !marks.is_empty()).map(|(key, marks)| (key, list(marks))).collect()
        }
    };
    if let Some(given) = puzzle.given_marks.as_ref().map(|marks| marks[cell]).filter(|given| !given.is_empty()) {
        fields["givenPencilMarks"] = list(given);
    }
    if let Some(regions) = &puzzle.rules.description().regions {
        fields["region"] = regions.0.iter().position(|region| region.contains(cell)).into();
    }
    fields
}

fn fields(rules: &Description) -> Option<Map<String, Value>> {
    let mut fields = Map::new();
    for clue in &rules.clues {
        for (key, entry) in entries(clue, rules)? {
            let list = fields.entry(key).or_insert_with(|| if entry == true { entry.clone() } else { json!([]) });
            list.as_array_mut().into_iter().for_each(|list| list.push(entry.clone()));
        }
    }
    Some(fields)
}

/// A flag's entry is `true`, and any other is an item of its field's list.
fn entries(clue: &Clue, rules: &Description) -> Option<Vec<(&'static str, Value)>> {
    use Clue::*;
    let names = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|cell| cell.name().to_uppercase()).collect::<Value>();
    let (cells, value) = (names(&mut clue.cells().iter().copied()), clue.sum().map(|sum| sum.to_string()));
    let has_dots = rules.has(ClueKind::WhiteDot) || rules.has(ClueKind::BlackDot);
    Some(match clue {
        Diagonals(which) => {
            let sides = [("diagonal-", Diagonal::Main), ("diagonal+", Diagonal::Anti)].into_iter();
            sides
                .filter(|&(_, side)| which.is_none_or(|which| which == side))
                .map(|(key, _)| (key, true.into()))
                .collect()
        }
        Windows => {
            windows()[..4].iter().map(|window| ("extraregion", json!({"cells": names(&mut window.iter())}))).collect()
        }
        Cage(_, None) if clue.is_house(rules.size) => vec![("extraregion", json!({"cells": cells}))],
        Cage(..) => vec![("killercage", json!({"cells": cells, "value": value.unwrap_or_default()}))],
        Odd(own) | Even(own) => {
            own.iter().map(|cell| (clue.kind().id(), json!({"cell": cell.name().to_uppercase()}))).collect()
        }
        // There, a dot would spare its two cells.
        NonConsecutive => (!has_dots).then(|| vec![("nonconsecutive", true.into())])?,
        AllDots => vec![("nonconsecutive", true.into()), ("negative", "ratio".into())],
        AllXv => vec![("negative", "xv".into())],
        Greater(pair) => vec![("thermometer", json!({"lines": [names(&mut pair.iter().rev().copied())]}))],
        Arrow(_) => vec![("arrow", json!({"cells": [cells[0]], "lines": [cells]}))],
        WhiteDot(_) => vec![("difference", json!({"cells": cells}))],
        BlackDot(_) => vec![("ratio", json!({"cells": cells}))],
        X(_) | V(_) => vec![("xv", json!({"cells": cells, "value": clue.kind().id().to_uppercase()}))],
        Quadruple(_, digits) => vec![("quadruple", json!({"cells": cells, "values": digits}))],
        LittleKiller(..) | Sandwich(..) => {
            let ([row, col], way) = clue.outside(rules.size)?;
            let mut entry = json!({"cell": format!("R{row}C{col}"), "value": value});
            if matches!(clue, Sandwich(..)) {
                return Some(vec![("sandwichsum", entry)]);
            }
            (entry["direction"], entry["cells"]) =
                (DIRECTIONS.into_iter().find(|&(_, own)| own == way)?.0.into(), cells);
            vec![("littlekillersum", entry)]
        }
        AntiKnight | AntiKing | DisjointGroups => {
            vec![(FLAGS.into_iter().find(|(_, own)| own == clue)?.0, true.into())]
        }
        Thermo(line) | Whisper(line) | Renban(line) | Palindrome(line) | Between(line) | RegionSum(line) => {
            let key = LINES.into_iter().find(|(_, own)| own(line.clone()) == *clue)?.0;
            let picture = PICTURES.into_iter().find(|&(own, ..)| own == clue.kind()).map(|(_, name, color, width)| {
                ("line", json!({"lines": [cells], "outlineC": color, "width": width, "fromConstraint": name}))
            });
            [(key, json!({"lines": [cells]}))].into_iter().chain(picture).collect()
        }
    })
}
