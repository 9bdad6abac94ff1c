//! The rules in f-puzzles' JSON.

use std::collections::HashSet;

use serde_json::Value;

use super::fields::{DIRECTIONS, DRAWINGS, FLAGS, LINES};
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::formats::rules::{is_rule_key, is_set, refusal};
use crate::language::msg;
use crate::model::{Cell, Cells, Clue, Description, Diagonal, Regions, board, usual_boxes, windows};

/// Add-ons keep inventing keys, so any that is not here and is not read is taken for a rule.
const WITHOUT_RULES: [&str; 11] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "metadata",
];

type Read<T> = Result<T, ReadError>;

/// `cells` are the grid's objects, in reading order.
pub(super) fn read(file: &Value, cells: &[&Value]) -> Read<Description> {
    let (size, mut clues, mut unknown) = (cells.len().isqrt(), Vec::new(), Vec::new());
    let metadata = file["metadata"].as_object().into_iter().flatten();
    let in_metadata = metadata.filter(|(key, _)| is_rule_key(key) || *key == "norowcol");
    let fields = file.as_object().into_iter().flatten().chain(in_metadata);
    for (key, value) in fields.filter(|(key, value)| {
        is_set(value) && !WITHOUT_RULES.contains(&key.as_str()) && !DRAWINGS.contains(&key.as_str())
    }) {
        match (Field { key, value, size }).clues()? {
            Some(own) => clues.extend(own),
            None => unknown.push(quoted(key)),
        }
    }
    if !unknown.is_empty() {
        return Err(refusal(unknown[..unknown.len().min(5)].join(", ")));
    }
    for (word, kind) in [("odd", Clue::Odd as fn(_) -> _), ("even", Clue::Even)] {
        let has_it = |(_, fields): &(Cell, &&Value)| {
            fields["parity"].as_str().is_some_and(|parity| parity.eq_ignore_ascii_case(word))
        };
        clues.extend(
            Some(kind(board(size).iter().zip(cells).filter(has_it).map(|(cell, _)| cell).collect()))
                .filter(|clue| !clue.cells().is_empty()),
        );
    }
    let which = match ["diagonal-", "diagonal+"].map(|key| flag(file, key)) {
        [false, false] => None,
        [true, true] => Some(None),
        [is_main, _] => Some(Some(if is_main { Diagonal::Main } else { Diagonal::Anti })),
    };
    let globals = which.map(Clue::Diagonals).into_iter().chain(negatives(file)?);
    Ok(Description { size, regions: Some(regions(cells)?), clues: with_windows(globals.chain(clues).collect()) })
}

fn flag(file: &Value, key: &str) -> bool {
    is_set(&file[key]) || is_set(&file["metadata"][key])
}

/// Only a cell that leaves its usual box says so. Without usual boxes, the rows take their place.
fn regions(cells: &[&Value]) -> Read<Regions> {
    let size = cells.len().isqrt();
    let usual = usual_boxes(size).unwrap_or_else(|| Regions::rows(size).0);
    let label = |(cell, fields): (Cell, &&Value)| {
        let own = fields
            .get("region")
            .map_or(usual.iter().position(|region| region.contains(cell)).map(|index| index as u64), Value::as_u64);
        own.and_then(|index| char::from_digit(index.try_into().ok()?, 36))
            .ok_or_else(|| ReadError::new(msg!("in-no-region", cell)))
    };
    Ok(Regions::from_labels(&board(size).iter().zip(cells).map(label).collect::<Read<Vec<_>>>()?)?)
}

/// `nonconsecutive` says that all white dots are given, and `ratio` that all black ones are.
fn negatives(file: &Value) -> Read<Vec<Clue>> {
    let names: Vec<_> =
        file["negative"].as_array().into_iter().flatten().map(|name| name.as_str().unwrap_or_default()).collect();
    if let Some(other) = names.iter().find(|name| !["ratio", "xv"].contains(name)) {
        return Err(refusal(msg!("negative-rule", name = quoted(other))));
    }
    let dots = match (flag(file, "nonconsecutive"), names.contains(&"ratio")) {
        (true, true) => Some(Clue::AllDots),
        (false, false) => None,
        (false, true) => return Err(refusal(msg!("negative-black"))),
        _ if is_set(&file["difference"]) || is_set(&file["ratio"]) => {
            return Err(refusal(msg!("negative-white")));
        }
        _ => Some(Clue::NonConsecutive),
    };
    Ok(dots.into_iter().chain(names.contains(&"xv").then_some(Clue::AllXv)).collect())
}

/// Windoku has no field, and comes as four extra regions.
fn with_windows(mut clues: Vec<Clue>) -> Vec<Clue> {
    let is_window = |clue: &Clue, window: &Cells| matches!(clue, Clue::Cage(_, None)) && clue.area() == *window;
    let shown = &windows()[..4];
    if shown.iter().all(|window| clues.iter().any(|clue| is_window(clue, window))) {
        clues.retain(|clue| !shown.iter().any(|window| is_window(clue, window)));
        clues.insert(0, Clue::Windows);
    }
    clues
}

struct Field<'a> {
    key: &'a str,
    value: &'a Value,
    size: usize,
}

impl Field<'_> {
    /// `None` for a field that is not known.
    fn clues(&self) -> Read<Option<Vec<Clue>>> {
        if let Some((_, clue)) = FLAGS.into_iter().find(|&(key, _)| key == self.key) {
            return Ok(Some(vec![clue]));
        }
        let entries = self.value.as_array().map_or(std::slice::from_ref(self.value), Vec::as_slice);
        let marked = || entries.iter().map(|entry| self.cell(&entry["cell"])).collect::<Read<Cells>>();
        Ok(Some(match self.key {
            "diagonal-" | "diagonal+" | "nonconsecutive" | "negative" => Vec::new(),
            "odd" => vec![Clue::Odd(marked()?.iter().collect())],
            "even" => vec![Clue::Even(marked()?.iter().collect())],
            "maximum" | "minimum" => {
                let (marked, is_least) = (marked()?, self.key == "minimum");
                let against = |cell: Cell| {
                    ((Cells::beside(cell) & board(self.size)) - marked)
                        .iter()
                        .map(move |other| if is_least { [other, cell] } else { [cell, other] })
                };
                marked.iter().flat_map(against).map(Clue::Greater).collect()
            }
            _ => {
                return Ok(entries
                    .iter()
                    .map(|entry| self.entry(entry))
                    .collect::<Read<Option<Vec<_>>>>()?
                    .map(|all| all.concat()));
            }
        }))
    }

    fn entry(&self, entry: &Value) -> Read<Option<Vec<Clue>>> {
        let text = entry["value"].as_str().map_or_else(
            || entry["value"].as_f64().map(|number| number.to_string()).unwrap_or_default(),
            |text| text.trim().to_owned(),
        );
        let other_value = || refusal(msg!("rule-with-value", key = self.key.to_owned(), value = quoted(&text)));
        let number = || (!text.is_empty()).then(|| text.parse::<u32>().map_err(|_| other_value())).transpose();
        let usual =
            |value: usize| if number()?.is_none_or(|own| own as usize == value) { Ok(()) } else { Err(other_value()) };
        let (cells, pair) = (|| self.cells(&entry["cells"]), || self.so_many(&entry["cells"]));
        let lines =
            || entry["lines"].as_array().into_iter().flatten().map(|line| self.cells(line)).collect::<Read<Vec<_>>>();
        Ok(Some(match self.key {
            "killercage" => vec![Clue::Cage(cells()?, number()?.filter(|&sum| sum > 0))],
            "extraregion" => vec![Clue::Cage(cells()?, None)],
            "difference" => vec![Clue::WhiteDot(usual(1).and_then(|()| pair())?)],
            "ratio" => vec![Clue::BlackDot(usual(2).and_then(|()| pair())?)],
            "xv" => match text.as_str() {
                "" => Vec::new(),
                "X" | "x" => vec![Clue::X(pair()?)],
                "V" | "v" => vec![Clue::V(pair()?)],
                _ => return Err(other_value()),
            },
            "quadruple" => {
                let digits = entry["values"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(|digit| digit.as_u64().map_or(0, |digit| digit.min(99) as u32));
                match digits.collect::<Vec<_>>() {
                    none if none.is_empty() => Vec::new(),
                    digits => vec![Clue::Quadruple(self.so_many(&entry["cells"])?, digits)],
                }
            }
            "arrow" => match (&cells()?[..], lines()?) {
                (_, lines) if lines.is_empty() => Vec::new(),
                (&[circle], lines) => {
                    let shafts = lines.into_iter().filter(|line| line.len() > 1);
                    shafts.map(|line| Clue::Arrow([&[circle], &line[1..]].concat())).collect()
                }
                _ => return Err(refusal(msg!("arrow-from-pill"))),
            },
            "littlekillersum" | "sandwichsum" => {
                number()?.map(|sum| self.outside(entry, sum)).transpose()?.into_iter().collect()
            }
            _ => {
                let Some((_, kind)) = LINES.into_iter().find(|&(key, _)| key == self.key) else { return Ok(None) };
                (self.key == "whispers").then(|| usual(self.size.div_ceil(2))).transpose()?;
                let shortest = if self.key == "betweenline" { 3 } else { 2 };
                lines()?.into_iter().filter(|line| line.len() >= shortest).map(|line| drawn(kind(line))).collect()
            }
        }))
    }

    /// A clue in the margin, with the cells that it looks along.
    fn outside(&self, entry: &Value, sum: u32) -> Read<Clue> {
        let ([row, col], beyond) = (self.place(&entry["cell"])?, self.size as i8 + 1);
        let inward = |line: i8| i8::from(line == 0) - i8::from(line == beyond);
        let (kind, way): (fn(_, _) -> _, _) = match self.key {
            "sandwichsum" => (Clue::Sandwich, Some([inward(row), inward(col)])),
            _ => (
                Clue::LittleKiller,
                DIRECTIONS.into_iter().find(|(name, _)| entry["direction"] == *name).map(|(_, way)| way),
            ),
        };
        let [down, right] = way.ok_or_else(|| self.damaged(&entry["direction"]))?;
        let at = |steps: i8| {
            Cell::new((row + steps * down) as u8, (col + steps * right) as u8)
                .filter(|&cell| board(self.size).contains(cell))
        };
        Ok(kind((1..beyond).map_while(at).collect(), sum))
    }

    fn place(&self, name: &Value) -> Read<[i8; 2]> {
        let numbers = name.as_str().and_then(|name| name.strip_prefix(['R', 'r'])?.split_once(['C', 'c']));
        let number = |text: &str| text.parse().ok().filter(|number| (0..=self.size as i8 + 1).contains(number));
        numbers.and_then(|(row, col)| Some([number(row)?, number(col)?])).ok_or_else(|| self.damaged(name))
    }

    fn cell(&self, name: &Value) -> Read<Cell> {
        let [row, col] = self.place(name)?;
        Cell::new(row as u8, col as u8)
            .filter(|&cell| board(self.size).contains(cell))
            .ok_or_else(|| self.damaged(name))
    }

    fn cells(&self, names: &Value) -> Read<Vec<Cell>> {
        names.as_array().into_iter().flatten().map(|name| self.cell(name)).collect()
    }

    fn so_many<const N: usize>(&self, names: &Value) -> Read<[Cell; N]> {
        self.cells(names)?.try_into().map_err(|_| self.damaged(names))
    }

    fn damaged(&self, value: &Value) -> ReadError {
        ReadError::new(msg!("rule-off-board", key = self.key.to_owned(), value = quoted(&value.to_string())))
    }
}

/// A renban line may be drawn through a cell twice, and means it once.
fn drawn(mut clue: Clue) -> Clue {
    if let Clue::Renban(line) = &mut clue {
        let mut seen = HashSet::new();
        line.retain(|&cell| seen.insert(cell));
    }
    clue
}
