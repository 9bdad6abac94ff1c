//! A puzzle as a link to SudokuPad, drawn as the setting programs draw it.

use serde_json::{Map, Value, json};

use super::scene::{Point, center};
use crate::formats::foreign::setter;
use crate::language::{Language, msg};
use crate::model::{Cell, Cells, Clue, ClueKind, Description, Publication, Puzzle, Rules, Which, windows};

const GRAY: &str = "#CFCFCF";
const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";

pub(super) fn write(puzzle: &Puzzle, language: &Language, out: &mut String) {
    let (rules, Publication { author, fog, .. }) = (puzzle.rules.description(), puzzle.publication());
    let fields = |cell: Cell| match (puzzle.cells.get(cell), puzzle.given_marks.as_ref().or(puzzle.marks.as_ref())) {
        (Some(digit), _) => json!({"value": digit.get()}),
        (_, Some(marks)) if !marks[cell].is_empty() => {
            json!({"centremarks": Vec::from_iter(marks[cell].iter().map(|digit| digit.get()))})
        }
        _ => json!({}),
    };
    let cells: Vec<_> = puzzle.rules.cells().iter().map(fields).collect();
    let prose =
        [ruleset(&puzzle.rules, language).as_str()].into_iter().chain(puzzle.prose()).collect::<Vec<_>>().join("\n\n");
    let mut metadata = json!({"rules": prose, "stepdoku": {"rules": puzzle.rules}});
    let solution = puzzle.stated_solution().map(ToString::to_string);
    for (key, text) in [("title", puzzle.name()), ("author", author.as_deref()), ("solution", solution.as_deref())] {
        text.into_iter().for_each(|text| metadata[key] = text.into());
    }
    for (key, kind) in [("antiknight", ClueKind::AntiKnight), ("antiking", ClueKind::AntiKing)] {
        if rules.has(kind) {
            metadata[key] = true.into();
        }
    }
    if let Some(marks) = &puzzle.given_marks {
        metadata["stepdoku"]["given_candidates"] = marks.to_strings(rules.size).into();
    }
    let mut file = Value::from(drawings(rules));
    (file["cells"], file["metadata"]) = (cells.chunks(rules.size).map(Value::from).collect(), metadata);
    if let Some(fog) = fog {
        file["foglight"] = places(fog.lit.iter().copied());
        let effect = |(cell, lifted): (&Cell, &Vec<Cell>)| {
            let cells: String = lifted.iter().map(|cell| cell.name()).collect();
            json!({"trigger": {"type": "cellvalue", "cell": cell}, "effect": {"type": "foglight", "cells": cells}})
        };
        fog.lifts.iter().for_each(|lifts| file["triggereffect"] = lifts.iter().map(effect).collect());
    }
    // SudokuPad keeps a player's progress under the id.
    file["id"] = format!("stepdoku{:08x}", miniz_oxide::mz_adler32_oxide(1, file.to_string().as_bytes())).into();
    let packed = lz_str::compress_to_base64(file.to_string().as_str());
    *out +=
        &format!("https://sudokupad.app/scl{}\n", packed.trim_end_matches('=').replace('/', "%2F").replace('+', "%2B"));
}

/// A clue that its drawing does not explain is spelled out.
pub(super) fn ruleset(rules: &Rules, language: &Language) -> String {
    let has_several_outside = rules.description().by_kind().filter(|clues| clues[0].in_margin().is_some()).count() > 1;
    let is_unclear = |clue: &&Clue| match clue {
        Clue::Table(..) | Clue::EqualSums(_) => true,
        Clue::LittleKiller(..) => clue.outside(rules.size()).is_none(),
        Clue::Quadruple(cells, _) => !cells.iter().all(|&cell| cell == cells[0] || cell.touches(cells[0])),
        _ if clue.is_named_by_all_cells() => !clue.area().is_connected(),
        _ => has_several_outside && clue.in_margin().is_some(),
    };
    let spelled = rules.clues().iter().filter(is_unclear).map(|clue| msg!("clue-says", clue = clue.name(rules.size())));
    language.paragraph(setter::ruleset(rules.description()).chain(spelled))
}

pub(super) fn drawings(rules: &Description) -> Map<String, Value> {
    let mut sheet = Sheet { size: rules.size, lists: Map::new() };
    ["cages", "lines", "arrows", "underlays", "overlays"]
        .into_iter()
        .for_each(|key| _ = sheet.lists.insert(key.into(), json!([])));
    sheet.lists.insert("regions".into(), rules.boxes().into_iter().map(|region| places(region.iter())).collect());
    rules.clues.iter().for_each(|clue| sheet.clue(clue));
    sheet.lists
}

fn places(cells: impl Iterator<Item = Cell>) -> Value {
    cells.map(|cell| json!([cell.row() - 1, cell.col() - 1])).collect()
}

fn middle(cells: &[Cell]) -> Point {
    [0, 1].map(|axis| cells.iter().map(|&cell| center(cell)[axis]).sum::<f64>() / cells.len() as f64)
}

/// So far from one point toward another.
fn toward(from: Point, to: Point, length: f64) -> Point {
    let whole = (to[0] - from[0]).hypot(to[1] - from[1]).max(f64::EPSILON);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * length / whole)
}

/// Two decimals are fine enough, and read back as they were.
fn rounded(point: Point) -> Point {
    point.map(|line| (line * 100.0).round() / 100.0)
}

struct Sheet {
    size: usize,
    lists: Map<String, Value>,
}

impl Sheet {
    fn add(&mut self, key: &str, drawing: Value) {
        self.lists[key].as_array_mut().into_iter().for_each(|list| list.push(drawing.clone()));
    }

    fn line(&mut self, key: &str, points: &[Point], color: &str, thickness: f64) {
        let mut line = json!({"wayPoints": Vec::from_iter(points.iter().copied().map(rounded)), "color": color, "thickness": thickness});
        if key == "arrows" {
            line["headLength"] = 0.3.into();
        }
        self.add(key, line);
    }

    fn shape(&mut self, key: &str, at: Point, extent: Point, is_round: bool, [fill, border]: [&str; 2]) {
        let [height, width] = rounded(extent);
        self.add(key, json!({"center": rounded(at), "width": width, "height": height, "rounded": is_round, "backgroundColor": fill, "borderColor": border}));
    }

    fn text(&mut self, at: Point, text: impl ToString, font_size: u8, color: &str) {
        self.add("overlays", json!({"center": rounded(at), "width": 0.25, "height": 0.25, "text": text.to_string(), "fontSize": font_size, "color": color}));
    }

    fn cage(&mut self, cells: Cells, label: impl ToString, is_unique: bool) {
        self.add("cages", json!({"cells": places(cells.iter()), "value": label.to_string(), "unique": is_unique}));
    }

    fn shade(&mut self, cells: Cells, color: &str) {
        cells.iter().for_each(|cell| self.shape("underlays", center(cell), [1.0; 2], false, [color, "#00000000"]));
    }

    /// A group without repeats that has no outline.
    fn house(&mut self, cells: Cells) {
        self.add("cages", json!({"cells": places(cells.iter()), "unique": true, "hidden": true}));
    }

    fn dot(&mut self, at: Point, fill: &str, number: Option<u32>) {
        self.shape("overlays", at, [if number.is_some() { 0.4 } else { 0.3 }; 2], true, [fill, BLACK]);
        number.into_iter().for_each(|number| self.text(at, number, 17, if fill == BLACK { WHITE } else { BLACK }));
    }

    fn clue(&mut self, clue: &Clue) {
        use Clue::*;
        let (cells, side) = (clue.cells(), self.size as f64);
        let (points, at) = (Vec::from_iter(cells.iter().copied().map(center)), middle(cells));
        let mut band = |color, thickness| self.line("lines", &points, color, thickness);
        match *clue {
            Whisper(..) if clue.sort(side as usize).1.is_some() => band("#FFA600", 9.6),
            Whisper(..) => band("#67F067", 9.6),
            Renban(_) => band("#F067F0", 14.0),
            Palindrome(_) => band("#BBBBBB", 7.0),
            RegionSum(_) => band("#2ECBFF", 9.6),
            Entropic(_) => band("#FFCCAA", 14.0),
            Modular(_) => band("#33BBAA", 9.6),
            ParityLine(_) => band("#FF6666", 9.6),
            Nabner(_) => band("#E6CC4C", 12.0),
            TenLine(..) => band("#B8977A", 9.6),
            Zipper(_) => {
                band("#CDB1EC", 9.6);
                self.shape("underlays", middle(&cells[(cells.len() - 1) / 2..=cells.len() / 2]), [0.4; 2], true, ["#CDB1EC"; 2]);
            }
            Thermo(_) | SlowThermo(_) => {
                let color = if matches!(clue, Thermo(_)) { GRAY } else { "#BCD2F5" };
                band(color, 21.0);
                self.shape("underlays", points[0], [0.85; 2], true, [color; 2]);
            }
            Between(_) | DoubleArrow(_) => {
                let (color, thickness) = if matches!(clue, Between(_)) { ("#AAAAAA", 6.4) } else { ("#C54B8B", 4.8) };
                band(color, thickness);
                [points[0], points[points.len() - 1]].into_iter().for_each(|end| self.shape("overlays", end, [0.82; 2], true, [WHITE, color]));
            }
            Arrow(_, pill) => self.arrow(cells, pill.unwrap_or(1) as usize),
            Diagonals(which) => {
                for (own, left) in [(Which::Main, 0.0), (Which::Anti, side)].into_iter().filter(|&(own, _)| which.is_none_or(|which| which == own)) {
                    self.line("lines", &[[0.0, left], [side, side - left]], "#34BBE6", 2.0);
                    let column = |row: u8| if own == Which::Main { row } else { side as u8 + 1 - row };
                    self.house((1..=side as u8).filter_map(|row| Cell::new(row, column(row))).collect());
                }
            }
            Windows => windows()[..4].iter().for_each(|&window| self.extra_region(window)),
            Cage(_, None) if clue.is_house(self.size) => self.extra_region(clue.area()),
            Cage(_, sum) => self.cage(clue.area(), sum.map(|sum| sum.to_string()).unwrap_or_default(), true),
            Sum(_, sum) if cells.len() == 2 && clue.area().is_connected() => self.dot(at, "#E4DAF8", Some(sum)),
            Sum(_, sum) => self.add("cages", json!({"cells": places(cells.iter().copied()), "value": sum.to_string(), "unique": false, "outlineC": "#7B5BD6", "fontC": "#7B5BD6"})),
            EqualSums(ref groups) => groups.iter().for_each(|group| self.cage(group.iter().copied().collect(), "=", false)),
            Table(..) => self.cage(clue.area(), "*", false),
            Odd(_) | Even(_) => points.iter().for_each(|&at| self.shape("underlays", at, [0.7; 2], matches!(clue, Odd(_)), [GRAY; 2])),
            Circles(_) => points.iter().for_each(|&at| self.shape("overlays", at, [0.9; 2], true, ["#FFFFFF00", BLACK])),
            Indexer(_, which) => self.shade(clue.area(), if which.is_some() { "#7C9CF055" } else { "#F9000055" }),
            WhiteDot(_) => self.dot(at, WHITE, None),
            BlackDot(_) => self.dot(at, BLACK, None),
            Difference(_, value) => self.dot(at, WHITE, Some(value)),
            Ratio(_, value) => self.dot(at, BLACK, Some(value)),
            X(_) | V(_) => {
                self.shape("overlays", at, [0.35; 2], true, [WHITE; 2]);
                self.text(at, clue.kind().id().to_uppercase(), 21, BLACK);
            }
            Greater(_) => {
                let (apex, base) = (toward(at, points[1], 0.08), toward(at, points[0], 0.08));
                let arm = |sign: f64| [base[0] + sign * 1.6 * (apex[1] - at[1]), base[1] - sign * 1.6 * (apex[0] - at[0])];
                self.line("lines", &[arm(1.0), apex, arm(-1.0)], BLACK, 2.0);
            }
            Quadruple(_, ref digits) => {
                self.shape("overlays", at, [0.7; 2], true, [WHITE, BLACK]);
                let rows = digits.chunks(2).map(|pair| pair.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
                self.text(at, rows.collect::<Vec<_>>().join("\n"), 16, BLACK);
            }
            LittleKiller(_, number) | Sandwich(_, number) | XSum(_, number) | Skyscraper(_, number) | NumberedRoom(_, number) => {
                let Some((start, _)) = clue.outside(self.size) else { return self.cage(clue.area(), number, false) };
                let at = start.map(|line| f64::from(line) - 0.5);
                match clue {
                    LittleKiller(..) => self.line("arrows", &[toward(at, points[0], 0.4), toward(at, points[0], 0.7)], BLACK, 2.0),
                    XSum(..) | NumberedRoom(..) => self.shape("overlays", at, [0.75; 2], matches!(clue, XSum(..)), [WHITE, BLACK]),
                    _ => {}
                }
                self.text(at, number, 28, BLACK);
            }
            // These are said in words.
            DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots(_) | AllXv(_) => {}
        }
    }

    fn extra_region(&mut self, cells: Cells) {
        self.shade(cells, "#00000022");
        self.house(cells);
    }

    fn arrow(&mut self, cells: &[Cell], length: usize) {
        let (pill, shaft) = cells.split_at(length);
        let start = center(*pill.iter().find(|cell| cell.touches(shaft[0])).unwrap_or(&pill[0]));
        let points =
            Vec::from_iter([toward(start, center(shaft[0]), 0.4)].into_iter().chain(shaft.iter().copied().map(center)));
        self.line("arrows", &points, "#A1A1A1", 5.0);
        let (first, last) = (center(pill[0]), center(pill[length - 1]));
        let extent = [0, 1].map(|axis| (first[axis] - last[axis]).abs() + 0.83);
        self.shape("overlays", middle(pill), extent, true, [WHITE, "#A1A1A1"]);
    }
}
