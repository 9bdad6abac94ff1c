//! A position as a link to f-puzzles.

use serde_json::{Map, Value, json};

use super::fields::{DIRECTIONS, FLAGS, LINES, OUTSIDE, PICTURES};
use super::prose::ruleset;
use crate::formats::puzzle::Content;
use crate::language::Language;
use crate::model::{Cell, Clue, ClueKind, Description, Digits, Publication, Puzzle, Rules, Which, board, windows};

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
    let Publication { author, fog, .. } = puzzle.publication();
    fields.extend(author.as_deref().map(|author| ("author".into(), author.into())));
    fields.extend(
        fog.as_ref().map(|fog| ("foglight".into(), fog.lit.iter().map(|cell| cell.name().to_uppercase()).collect())),
    );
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
    let has_valued_dots = rules.has(ClueKind::Difference) || rules.has(ClueKind::Ratio);
    let has_dots = rules.has(ClueKind::WhiteDot) || rules.has(ClueKind::BlackDot) || has_valued_dots;
    Some(match clue {
        Diagonals(which) => {
            let sides = [("diagonal-", Which::Main), ("diagonal+", Which::Anti)].into_iter();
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
        AllDots(which) => {
            let both = [(Which::White, ("nonconsecutive", true.into())), (Which::Black, ("negative", "ratio".into()))];
            let own = both.into_iter().filter(|&(color, _)| which.is_none_or(|which| which == color));
            (!has_valued_dots).then(|| own.map(|(_, entry)| entry).collect())?
        }
        AllXv(None) => vec![("negative", "xv".into())],
        AllXv(_) | Sum(..) | EqualSums(_) | TenLine(..) | ParityLine(_) | Circles(_) | Table(..) => return None,
        Difference(_, value) | Ratio(_, value) => {
            vec![(clue.kind().id(), json!({"cells": cells, "value": value.to_string()}))]
        }
        Indexer(_, which) => {
            vec![(if which.is_some() { "rowindexer" } else { "columnindexer" }, json!({"cells": cells}))]
        }
        Greater(pair) => vec![("thermometer", json!({"lines": [names(&mut pair.iter().rev().copied())]}))],
        Arrow(line, pill) => {
            let (pill, shaft) = line.split_at(pill.unwrap_or(1) as usize);
            let start = pill.iter().find(|cell| cell.touches(shaft[0])).unwrap_or(&pill[0]);
            let line = names(&mut [start].into_iter().chain(shaft).copied());
            pill.is_sorted()
                .then(|| vec![("arrow", json!({"cells": names(&mut pill.iter().copied()), "lines": [line]}))])?
        }
        WhiteDot(_) => vec![("difference", json!({"cells": cells}))],
        BlackDot(_) => vec![("ratio", json!({"cells": cells}))],
        X(_) | V(_) => vec![("xv", json!({"cells": cells, "value": clue.kind().id().to_uppercase()}))],
        Quadruple(_, digits) => vec![("quadruple", json!({"cells": cells, "values": digits}))],
        LittleKiller(..) | Sandwich(..) | XSum(..) | Skyscraper(..) | NumberedRoom(..) => {
            let (([row, col], way), number) = clue.outside(rules.size).zip(clue.in_margin())?;
            let mut entry = json!({"cell": format!("R{row}C{col}"), "value": number.to_string()});
            if matches!(clue, LittleKiller(..)) {
                (entry["direction"], entry["cells"]) =
                    (DIRECTIONS.into_iter().find(|&(_, own)| own == way)?.0.into(), cells);
            }
            vec![(OUTSIDE.into_iter().find(|(_, own)| own(Vec::new(), 0).kind() == clue.kind())?.0, entry)]
        }
        AntiKnight | AntiKing | DisjointGroups => {
            vec![(FLAGS.into_iter().find(|(_, own)| own == clue)?.0, true.into())]
        }
        Thermo(_) | Whisper(..) | Renban(_) | Palindrome(_) | Between(_) | RegionSum(_) | Entropic(_) | Modular(_)
        | Nabner(_) | DoubleArrow(_) | Zipper(_) | SlowThermo(_) => {
            let (key, mut entry) =
                (LINES.into_iter().find(|&(_, own)| own == clue.kind())?.0, json!({"lines": [cells]}));
            if let Whisper(_, Some(gap)) = clue {
                entry["value"] = gap.to_string().into();
            }
            let picture = PICTURES.into_iter().find(|&(own, ..)| own == clue.kind()).map(|(_, name, color, width)| {
                let color = if clue.sort(rules.size).1.is_some() { "#FF9A00" } else { color };
                ("line", json!({"lines": [cells], "outlineC": color, "width": width, "fromConstraint": name}))
            });
            [(key, entry)].into_iter().chain(picture).collect()
        }
    })
}
