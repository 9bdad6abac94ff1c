//! Random lines and dots on a solution. No two lines share a cell or cross, and none turns sharply.

use fastrand::Rng;

use super::grids::shuffled;
use crate::model::{Cell, Cells, Clue, ClueKind, Grid, board};

pub(crate) const KINDS: [ClueKind; 8] = {
    use ClueKind::*;
    [Thermo, Arrow, WhiteDot, BlackDot, X, V, Whisper, Renban]
};

/// The share of the board that the lines may cover, and the marks on edges for each cell.
const LINED: f64 = 0.62;
const MARKED: f64 = 0.36;
/// No cell has more marks on its edges.
const MOST_MARKS: usize = 2;
/// Each line is the best of so many walks.
const WALKS: usize = 120;

/// The kinds of mark of which this rule says that all are shown.
pub(super) fn all_shown(rule: &Clue) -> &'static [ClueKind] {
    match rule {
        Clue::AllDots(None) => &[ClueKind::WhiteDot, ClueKind::BlackDot],
        Clue::AllXv(None) => &[ClueKind::X, ClueKind::V],
        _ => &[],
    }
}

/// On each edge, the first of these marks that is true.
pub(super) fn every_mark(kinds: &[ClueKind], solution: &Grid) -> impl Iterator<Item = Clue> {
    edges(solution.size()).filter_map(move |pair| kinds.iter().find_map(|&kind| true_mark(kind, pair, solution)))
}

fn edges(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let later = move |cell| (Cells::beside(cell) & board(size)).iter().filter(move |&other| other > cell);
    board(size).iter().flat_map(move |cell| later(cell).map(move |other| [cell, other]))
}

fn true_mark(kind: ClueKind, pair: [Cell; 2], solution: &Grid) -> Option<Clue> {
    let [one, other] = [solution.get(pair[0])?.get(), solution.get(pair[1])?.get()];
    let (holds, clue) = match kind {
        ClueKind::WhiteDot => (one.abs_diff(other) == 1, Clue::WhiteDot(pair)),
        ClueKind::BlackDot => (one.max(other) == 2 * one.min(other), Clue::BlackDot(pair)),
        ClueKind::X => (one + other == 10, Clue::X(pair)),
        _ => (one + other == 5, Clue::V(pair)),
    };
    holds.then_some(clue)
}

pub(super) fn drawn(kinds: &[ClueKind], solution: &Grid, rng: &mut Rng) -> Vec<Clue> {
    let (lines, marks): (Vec<_>, Vec<_>) = kinds.iter().partition(|&&kind| Clue::line(kind).is_some());
    let share = |part: f64, others: &[ClueKind]| {
        (part * solution.size().pow(2) as f64 * if others.is_empty() { 1.0 } else { 0.6 }) as usize
    };
    let (mut sheet, mut clues) = (Sheet { solution, taken: Cells::EMPTY, lines: Vec::new() }, Vec::new());
    for &kind in lines.iter().cycle().take(solution.size().pow(2)) {
        let Some(line) = (sheet.taken.len() < share(LINED, &marks)).then(|| sheet.best_line(kind, rng)).flatten()
        else {
            continue;
        };
        sheet.taken |= line.iter().copied().collect();
        clues.extend(Clue::line(kind).map(|clue| clue(line.clone())));
        sheet.lines.push(line);
    }
    clues.sort_by_key(|clue| (clue.kind(), clue.cells()[0]));
    clues.extend(sheet.marks(&marks, share(MARKED, &lines), rng));
    clues
}

struct Sheet<'a> {
    solution: &'a Grid,
    taken: Cells,
    lines: Vec<Vec<Cell>>,
}

fn way(from: Cell, to: Cell) -> [i8; 2] {
    [Cell::row, Cell::col].map(|line| line(to) as i8 - line(from) as i8)
}

impl Sheet<'_> {
    fn value(&self, cell: Cell) -> usize {
        self.solution.get(cell).map_or(0, |digit| digit.get().into())
    }

    /// Long and smooth is best.
    fn best_line(&self, kind: ClueKind, rng: &mut Rng) -> Option<Vec<Cell>> {
        let free = Vec::from_iter((board(self.solution.size()) - self.taken).iter());
        let turns = |line: &Vec<Cell>| {
            line.windows(3).filter(|three| way(three[0], three[1]) != way(three[1], three[2])).count()
        };
        let walks = (0..WALKS).filter_map(|_| self.walk(kind, free[rng.u32(..free.len() as u32) as usize], rng));
        walks.max_by_key(|line| 3 * line.len() - turns(line))
    }

    /// The longest start of a random walk that obeys the kind's rule.
    fn walk(&self, kind: ClueKind, start: Cell, rng: &mut Rng) -> Option<Vec<Cell>> {
        let (mut line, mut best) = (vec![start], None);
        while line.len() < if kind == ClueKind::Whisper { 7 } else { 5 } {
            let around = (board(self.solution.size()) - self.taken).filter(|cell| cell.touches(line[line.len() - 1]));
            let fits = |next: &Cell| self.is_tidy(&line, *next) && self.may_be(kind, &[&line[..], &[*next]].concat());
            let Some(next) = shuffled(rng, around.iter()).into_iter().find(fits) else { break };
            line.push(next);
            best = if line.len() > 2 && self.is_whole(kind, &line) { Some(line.clone()) } else { best };
        }
        best
    }

    fn is_tidy(&self, line: &[Cell], next: Cell) -> bool {
        let (end, earlier) = (line[line.len() - 1], &line[..line.len().saturating_sub(2)]);
        let is_sharp = line.len() > 1
            && (0..2).map(|axis| way(line[line.len() - 2], end)[axis] * way(end, next)[axis]).sum::<i8>() < 0;
        let corners = [Cell::new(end.row(), next.col()), Cell::new(next.row(), end.col())];
        let crosses = |pair: &[Cell]| pair.iter().all(|&cell| corners.contains(&Some(cell)));
        let is_crossing = self.lines.iter().map(Vec::as_slice).chain([line]).any(|other| other.windows(2).any(crosses));
        !line.contains(&next)
            && !is_sharp
            && !is_crossing
            && !earlier.iter().any(|&cell| Cells::beside(cell).contains(next))
    }

    /// Whether the line could still become one of the kind.
    fn may_be(&self, kind: ClueKind, line: &[Cell]) -> bool {
        let values: Vec<_> = line.iter().map(|&cell| self.value(cell)).collect();
        let [.., before, last] = values[..] else { return true };
        match kind {
            ClueKind::Thermo => before < last,
            ClueKind::Whisper => before.abs_diff(last) >= self.solution.size().div_ceil(2),
            ClueKind::Arrow => values[1..].iter().sum::<usize>() <= values[0],
            _ => !values[..values.len() - 1].contains(&last) && values.iter().all(|value| value.abs_diff(last) < 5),
        }
    }

    fn is_whole(&self, kind: ClueKind, line: &[Cell]) -> bool {
        let values = || line.iter().map(|&cell| self.value(cell));
        match kind {
            ClueKind::Arrow => values().sum::<usize>() == 2 * self.value(line[0]),
            ClueKind::Renban => values().all(|one| values().all(|other| one.abs_diff(other) < line.len())),
            _ => true,
        }
    }

    /// The kinds take turns while each has edges left, and none lies under a line.
    fn marks(&self, kinds: &[ClueKind], count: usize, rng: &mut Rng) -> Vec<Clue> {
        let is_lined = |pair: &[Cell; 2]| {
            self.lines.iter().flat_map(|line| line.windows(2)).any(|own| own.iter().all(|cell| pair.contains(cell)))
        };
        let (mut edges, mut marks) =
            (shuffled(rng, edges(self.solution.size()).filter(|pair| !is_lined(pair))), Vec::<Clue>::new());
        for &kind in kinds.iter().cycle().take(4 * count) {
            let mark = |pair: [Cell; 2]| {
                let has_room = pair
                    .iter()
                    .all(|cell| marks.iter().filter(|mark| mark.cells().contains(cell)).count() < MOST_MARKS);
                true_mark(kind, pair, self.solution).filter(|_| has_room && marks.len() < count)
            };
            if let Some((index, clue)) = edges.iter().enumerate().find_map(|(index, &pair)| Some((index, mark(pair)?)))
            {
                edges.swap_remove(index);
                marks.push(clue);
            }
        }
        marks.sort_by_key(|mark| (mark.kind(), mark.cells().to_vec()));
        marks
    }
}
