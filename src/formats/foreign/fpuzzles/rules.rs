//! The rules in f-puzzles' JSON.

use std::collections::HashSet;

use serde_json::Value;

use super::fields::{DIRECTIONS, DRAWINGS, FLAGS, LINES, OUTSIDE};
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::formats::foreign::setter::with_windows;
use crate::formats::rules::{is_rule_key, is_set, refusal};
use crate::language::msg;
use crate::model::{Cell, Cells, Clue, ClueKind, Description, Fog, Regions, Which, board, usual_boxes};

/// Add-ons keep inventing keys, so any that is not here and is not read is taken for a rule.
const WITHOUT_RULES: [&str; 13] = [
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
    "fogofwar",
    "foglight",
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
            Some(own) => clues.extend(own.into_iter().map(|clue| clue.plainest(size))),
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
        [is_main, _] => Some(Some(if is_main { Which::Main } else { Which::Anti })),
    };
    let globals = which.map(Clue::Diagonals).into_iter().chain(negatives(file)?);
    Ok(Description {
        size,
        regions: Some(regions(cells)?),
        clues: with_windows(globals.chain(clues).collect()),
        ..Description::CLASSIC
    })
}

/// A cell of `foglight` is lit at the start, and one of `fogofwar` with the cells around it.
pub(super) fn fog(file: &Value, size: usize) -> Read<Option<Fog>> {
    let cells = |key| Field { key, value: &file[key], size }.cells(&file[key]);
    let lamps = cells("fogofwar")?;
    let around = board(size).filter(|cell| lamps.iter().any(|&lamp| lamp == cell || lamp.touches(cell)));
    let lit = around | cells("foglight")?.into_iter().collect();
    Ok((!lit.is_empty()).then(|| Fog { lit: lit.iter().collect(), lifts: None }))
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
    let entries = ["difference", "ratio"]
        .into_iter()
        .flat_map(|key| file[key].as_array().into_iter().flatten().map(move |dot| (key, &dot["value"])));
    let is_usual = |(key, value): (&str, &Value)| {
        !is_set(value) || value.to_string().trim_matches('"') == if key == "ratio" { "2" } else { "1" }
    };
    let dots = match (flag(file, "nonconsecutive"), names.contains(&"ratio")) {
        (false, false) => None,
        _ if !entries.clone().all(is_usual) => return Err(refusal(msg!("negative-with-values"))),
        (true, true) => Some(Clue::AllDots(None)),
        (false, true) => Some(Clue::AllDots(Some(Which::Black))),
        _ if entries.count() > 0 => Some(Clue::AllDots(Some(Which::White))),
        _ => Some(Clue::NonConsecutive),
    };
    Ok(dots.into_iter().chain(names.contains(&"xv").then_some(Clue::AllXv(None))).collect())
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
        let (cells, pair) = (|| self.cells(&entry["cells"]), || self.so_many(&entry["cells"]));
        let lines =
            || entry["lines"].as_array().into_iter().flatten().map(|line| self.cells(line)).collect::<Read<Vec<_>>>();
        Ok(Some(match self.key {
            "killercage" => vec![Clue::Cage(cells()?, number()?.filter(|&sum| sum > 0))],
            "extraregion" => vec![Clue::Cage(cells()?, None)],
            "difference" => vec![Clue::Difference(pair()?, number()?.unwrap_or(1))],
            "ratio" => vec![Clue::Ratio(pair()?, number()?.unwrap_or(2))],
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
            "arrow" => {
                let mut pill = cells()?;
                pill.sort_unstable();
                let arrow = |line: Vec<Cell>| Clue::Arrow([&pill, &line[1..]].concat(), Some(pill.len() as u32));
                lines()?.into_iter().filter(|line| line.len() > 1).map(arrow).collect()
            }
            "rowindexer" => vec![Clue::Indexer(cells()?, Some(Which::Row))],
            "columnindexer" => vec![Clue::Indexer(cells()?, None)],
            // Two cells that are equal are the shortest palindrome.
            "clone" => match (cells()?, self.cells(&entry["cloneCells"])?) {
                (own, copies) if own.len() != copies.len() => return Err(self.damaged(&entry["cloneCells"])),
                (own, copies) => {
                    own.into_iter().zip(copies).map(|pair| Clue::Palindrome(<[_; 2]>::from(pair).into())).collect()
                }
            },
            "whispers" => {
                let gap = number()?;
                lines()?.into_iter().filter(|line| line.len() > 1).map(|line| Clue::Whisper(line, gap)).collect()
            }
            _ => {
                if let Some((_, kind)) = OUTSIDE.into_iter().find(|&(key, _)| key == self.key) {
                    return Ok(Some(Vec::from_iter(
                        number()?.map(|number| self.ray(entry).map(|ray| kind(ray, number))).transpose()?,
                    )));
                }
                let Some((_, kind)) = LINES.into_iter().find(|&(key, _)| key == self.key) else { return Ok(None) };
                let shortest =
                    if matches!(kind, ClueKind::Between | ClueKind::Zipper | ClueKind::DoubleArrow) { 3 } else { 2 };
                lines()?
                    .into_iter()
                    .filter(|line| line.len() >= shortest)
                    .filter_map(|line| Some(drawn(Clue::line(kind)?(line))))
                    .collect()
            }
        }))
    }

    /// The cells that a clue in the margin looks along.
    fn ray(&self, entry: &Value) -> Read<Vec<Cell>> {
        let ([row, col], beyond) = (self.place(&entry["cell"])?, self.size as i8 + 1);
        let inward = |line: i8| i8::from(line == 0) - i8::from(line == beyond);
        let way = match self.key {
            "littlekillersum" => {
                DIRECTIONS.into_iter().find(|(name, _)| entry["direction"] == *name).map(|(_, way)| way)
            }
            _ => Some([inward(row), inward(col)]),
        };
        let [down, right] = way.ok_or_else(|| self.damaged(&entry["direction"]))?;
        let at = |steps: i8| {
            Cell::new((row + steps * down) as u8, (col + steps * right) as u8)
                .filter(|&cell| board(self.size).contains(cell))
        };
        Ok((1..beyond).map_while(at).collect())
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

/// A line of different digits may be drawn through a cell twice, and means it once.
fn drawn(mut clue: Clue) -> Clue {
    if let Clue::Renban(line) | Clue::Nabner(line) = &mut clue {
        let mut seen = HashSet::new();
        line.retain(|&cell| seen.insert(cell));
    }
    clue
}
