//! Random puzzles with true clues. What each kind means is written out here once more, to hold the engine against.

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::Puzzle;

pub const KINDS: [&str; 36] = [
    "cage",
    "odd",
    "even",
    "thermo",
    "greater",
    "arrow",
    "white-dot",
    "black-dot",
    "x",
    "v",
    "whisper",
    "renban",
    "palindrome",
    "between",
    "region-sum",
    "little-killer",
    "sandwich",
    "quadruple",
    "difference",
    "ratio",
    "sum",
    "equal-sums",
    "slow-thermo",
    "double-arrow",
    "zipper",
    "ten-line",
    "entropic",
    "modular",
    "parity-line",
    "nabner",
    "counting-circles",
    "indexer",
    "x-sum",
    "skyscraper",
    "numbered-room",
    "table",
];

/// A full board.
pub struct Solved {
    pub size: usize,
    pub digits: Vec<usize>,
    /// The rules that it was made under, to which clues are added.
    pub rules: Value,
}

impl Solved {
    pub fn new(text: &str) -> Self {
        Self::of(text.bytes().map(|digit| usize::from(digit - b'0')).collect())
    }

    pub fn of(digits: Vec<usize>) -> Self {
        let size = digits.len().isqrt();
        Self { size, digits, rules: json!({ "size": size, "clues": [] }) }
    }

    pub fn from_puzzle(puzzle: &Puzzle) -> Self {
        Self { rules: json!(puzzle.rules()), ..Self::new(&stepdoku::solve(puzzle).unwrap().to_string()) }
    }

    fn region(&self, cell: usize) -> usize {
        let (size, height) = (self.size, if self.size == 9 { 3 } else { 2 });
        let by_box = cell / size / height * size + cell % size / (size / height);
        self.rules["regions"].as_str().map_or(by_box, |map| map.as_bytes()[cell].into())
    }

    pub fn name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    /// One of these marks on every edge that can have one, and the rule that says so.
    pub fn all_marks(&self, kinds: [&str; 2], rule: &str) -> Vec<Value> {
        let (size, count) = (self.size, self.digits.len());
        let edges = (0..count).flat_map(|cell| [[cell, cell + 1], [cell, cell + size]]);
        let edges = edges.filter(|&[cell, next]| next < count && (next == cell + size || next % size > 0));
        let mark = |edge: [usize; 2]| {
            let cells = edge.map(|cell| self.name(cell));
            kinds.into_iter().map(|kind| json!({ "kind": kind, "cells": cells })).find(|mark| self.obeys(mark))
        };
        edges.filter_map(mark).chain([json!({ "kind": rule })]).collect()
    }

    pub fn cells(&self, clue: &Value) -> Vec<usize> {
        if let Some(groups) = clue["groups"].as_array() {
            return groups.iter().flat_map(|group| self.cells(&json!({ "cells": group }))).collect();
        }
        let index = |name: &Value| {
            let name = name.as_str().unwrap().as_bytes();
            usize::from(name[1] - b'1') * self.size + usize::from(name[3] - b'1')
        };
        clue["cells"].as_array().unwrap().iter().map(index).collect()
    }

    /// Whether no digit comes twice in the clue.
    pub fn is_distinct(&self, clue: &Value) -> bool {
        let line: Vec<_> = self.cells(clue).into_iter().map(|cell| self.digits[cell]).collect();
        (0..line.len()).all(|place| !line[..place].contains(&line[place]))
    }

    pub fn obeys(&self, clue: &Value) -> bool {
        let cells = self.cells(clue);
        let line: Vec<_> = cells.iter().map(|&cell| self.digits[cell]).collect();
        let mut sorted = line.clone();
        sorted.sort_unstable();
        let (first, last, sum) = (line[0], line[line.len() - 1], line.iter().sum::<usize>());
        match clue["kind"].as_str().unwrap() {
            "cage" => sorted.is_sorted_by(|a, b| a < b) && clue["sum"] == sum,
            "odd" => line.iter().all(|digit| digit % 2 == 1),
            "even" => line.iter().all(|digit| digit % 2 == 0),
            "thermo" => line.is_sorted_by(|a, b| a < b),
            "greater" => first > last,
            "arrow" => sum == 2 * first,
            "white-dot" => first.abs_diff(last) == 1,
            "black-dot" => first.max(last) == 2 * first.min(last),
            "x" => sum == 10,
            "v" => sum == 5,
            "whisper" => line.is_sorted_by(|a, b| 2 * a.abs_diff(*b) >= self.size),
            "renban" => sorted.is_sorted_by(|a, b| *a + 1 == *b),
            "palindrome" => line.iter().eq(line.iter().rev()),
            "between" => {
                line[1..line.len() - 1].iter().all(|&digit| first.min(last) < digit && digit < first.max(last))
            }
            "region-sum" => {
                let stretches = cells.chunk_by(|&a, &b| self.region(a) == self.region(b));
                let sums: Vec<usize> =
                    stretches.map(|cells| cells.iter().map(|&cell| self.digits[cell]).sum()).collect();
                sums.len() > 1 && sums.iter().all(|&sum| sum == sums[0])
            }
            "little-killer" | "sum" => clue["sum"] == sum,
            "sandwich" => {
                clue["sum"]
                    == line.split(|&digit| digit == 1 || digit == self.size).nth(1).unwrap().iter().sum::<usize>()
            }
            "quadruple" => {
                let wanted: Vec<usize> = serde_json::from_value(clue["digits"].clone()).unwrap();
                let count = |digits: &[usize], digit| digits.iter().filter(|&own| own == digit).count();
                wanted.iter().all(|digit| count(&line, digit) >= count(&wanted, digit))
            }
            "difference" => clue["value"] == first.abs_diff(last),
            "ratio" => first.max(last) % first.min(last) == 0 && clue["value"] == first.max(last) / first.min(last),
            "equal-sums" => 2 * (first + line[1]) == sum,
            "slow-thermo" => line.is_sorted(),
            "double-arrow" => 2 * (first + last) == sum,
            "zipper" => {
                let wanted = if line.len() % 2 == 1 { line[line.len() / 2] } else { first + last };
                line.iter().zip(line.iter().rev()).take(line.len() / 2).all(|(a, b)| a + b == wanted)
            }
            "ten-line" => {
                line.iter().try_fold(0, |run, digit| (run + digit <= 10).then_some((run + digit) % 10)) == Some(0)
            }
            "entropic" => self.size.is_multiple_of(3) && takes_turns(&line, |digit| (digit - 1) * 3 / self.size),
            "modular" => takes_turns(&line, |digit| digit % 3),
            "parity-line" => line.is_sorted_by(|a, b| (a + b) % 2 == 1),
            "nabner" => sorted.is_sorted_by(|a, b| *a + 1 < *b),
            "counting-circles" => line.iter().all(|digit| line.iter().filter(|&own| own == digit).count() == *digit),
            "indexer" => cells
                .iter()
                .all(|cell| self.digits[cell - cell % self.size + self.digits[*cell] - 1] == cell % self.size + 1),
            "x-sum" => clue["sum"] == line[..first].iter().sum::<usize>(),
            "skyscraper" => {
                clue["value"]
                    == (0..line.len()).filter(|&at| line[..at].iter().all(|&before| before < line[at])).count()
            }
            "numbered-room" => clue["value"] == line[first - 1],
            "table" => clue["allowed"].as_array().unwrap().contains(&json!(line)),
            kind => panic!("{kind}"),
        }
    }

    /// Nothing if it finds no place for one.
    pub fn true_clue(&self, kind: &str, rng: &mut Rng) -> Option<Value> {
        (0..2000).filter_map(|_| self.any_clue(kind, rng)).find(|clue| self.obeys(clue))
    }

    fn any_clue(&self, kind: &str, rng: &mut Rng) -> Option<Value> {
        let (size, start) = (self.size, rng.usize(..self.digits.len()));
        let cells: Vec<_> = match kind {
            "odd" | "even" | "indexer" => vec![start],
            "counting-circles" => rng.choose_multiple(0..self.digits.len(), 3 + start % 3),
            "equal-sums" => self.walk(start, 4, 2, rng)?,
            "greater" | "white-dot" | "black-dot" | "x" | "v" | "difference" | "ratio" | "table" => {
                self.walk(start, 2, 1, rng)?
            }
            "cage" => self.walk(start, rng.usize(2..5), 1, rng)?,
            "little-killer" => (start % (size - 1)..size).enumerate().map(|(row, col)| row * size + col).collect(),
            "sandwich" | "x-sum" | "skyscraper" | "numbered-room" => match rng.bool() {
                true => (0..size).map(|col| start / size * size + col).collect(),
                false => (0..size).map(|row| row * size + start % size).collect(),
            },
            "quadruple" if start % size == size - 1 || start / size == size - 1 => return None,
            "quadruple" => vec![start, start + 1, start + size, start + size + 1],
            _ => self.walk(start, rng.usize(3..6), 2, rng)?,
        };
        let names: Vec<_> = cells.iter().map(|&cell| self.name(cell)).collect();
        let mut clue = json!({ "kind": kind, "cells": names });
        match kind {
            "cage" | "little-killer" | "sandwich" | "sum" | "x-sum" => clue["sum"] = json!(rng.usize(..5 * size)),
            "difference" | "ratio" | "skyscraper" | "numbered-room" => clue["value"] = json!(rng.usize(3..size)),
            "equal-sums" => clue = json!({ "kind": kind, "groups": [names[..2], names[2..]] }),
            "table" => clue["allowed"] = (1..=size).map(|digit| json!([digit, rng.usize(1..=size)])).collect(),
            "quadruple" => clue["digits"] = json!([rng.usize(1..=size), rng.usize(1..=size)]),
            _ => {}
        }
        Some(clue)
    }

    /// `reach` is the square of the longest stride.
    fn walk(&self, start: usize, length: usize, reach: usize, rng: &mut Rng) -> Option<Vec<usize>> {
        let (size, mut cells) = (self.size, vec![start]);
        while cells.len() < length {
            let last = cells[cells.len() - 1];
            let is_near = |cell: &usize| {
                (cell / size).abs_diff(last / size).pow(2) + (cell % size).abs_diff(last % size).pow(2) <= reach
            };
            let next: Vec<_> = (0..size * size).filter(is_near).filter(|cell| !cells.contains(cell)).collect();
            cells.push(rng.choice(next)?);
        }
        Some(cells)
    }

    /// With as few givens as keep the solution the only one.
    pub fn puzzle(&self, clues: &[Value], rng: &mut Rng) -> Puzzle {
        let mut givens: Vec<_> = self.digits.iter().map(usize::to_string).collect();
        let mut order: Vec<_> = (0..givens.len()).collect();
        rng.shuffle(&mut order);
        for cell in order {
            let digit = std::mem::replace(&mut givens[cell], ".".into());
            if stepdoku::solve(&self.with_clues(&givens.concat(), clues)).is_err() {
                givens[cell] = digit;
            }
        }
        self.with_clues(&givens.concat(), clues)
    }

    pub fn with_clues(&self, givens: &str, clues: &[Value]) -> Puzzle {
        let mut rules = self.rules.clone();
        rules["clues"].as_array_mut().unwrap().extend_from_slice(clues);
        json!({ "puzzle": givens, "rules": rules }).to_string().parse().unwrap()
    }
}

/// Whether digits one or two apart are all of different classes.
fn takes_turns(line: &[usize], class: impl Fn(usize) -> usize) -> bool {
    (0..line.len()).all(|at| line[at.saturating_sub(2)..at].iter().all(|&before| class(before) != class(line[at])))
}
