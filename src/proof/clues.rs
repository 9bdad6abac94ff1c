//! The checker's own account of each kind of clue.

use super::board::Board;
use super::circles;
use super::reading::{Reading, VALUE_BITS};
use crate::model::{Cell, Clue, ClueKind, HouseKind, Which};

/// Nothing for a layout, whose houses and moves every line knows.
pub(super) fn readings<'a>(clue: &'a Clue, board: &'a Board) -> Vec<Reading<'a>> {
    use Clue::*;
    let (cells, size) = (clue.cells(), board.rules.size() as u32);
    let last = cells.len().saturating_sub(1);
    let reading = match *clue {
        Diagonals(_) | Windows | DisjointGroups | AntiKnight | AntiKing => return Vec::new(),
        NonConsecutive => return unmarked(board, &[], |a, b| a.abs_diff(b) != 1),
        AllDots(which) => {
            let (white, black) = (which != Some(Which::Black), which != Some(Which::White));
            let holds = move |a: u32, b: u32| !(white && a.abs_diff(b) == 1 || black && (a == 2 * b || b == 2 * a));
            return unmarked(board, &[ClueKind::WhiteDot, ClueKind::BlackDot], holds);
        }
        AllXv(which) => {
            let holds = move |a: u32, b: u32| {
                (a + b != 5 || which == Some(Which::X)) && (a + b != 10 || which == Some(Which::V))
            };
            return unmarked(board, &[ClueKind::X, ClueKind::V], holds);
        }
        Palindrome(_) => {
            return (0..cells.len() / 2).map(|at| neighbors(&[cells[at], cells[last - at]], |a, b| a == b)).collect();
        }
        Whisper(_, gap) => {
            let gap = gap.unwrap_or(size.div_ceil(2));
            return cells.windows(2).map(|pair| neighbors(pair, move |a, b| a.abs_diff(b) >= gap)).collect();
        }
        ParityLine(_) => return cells.windows(2).map(|pair| neighbors(pair, |a, b| (a + b) % 2 == 1)).collect(),
        SlowThermo(_) => {
            let pairs = (0..last).flat_map(|at| cells[at + 1..].iter().map(move |&later| [cells[at], later]));
            let rises =
                |pair: [Cell; 2]| neighbors(&pair, move |a, b| a < b || a == b && !board.sees(pair[0], pair[1]));
            return pairs.map(rises).collect();
        }
        Odd(_) | Even(_) => {
            let has_parity = move |_, _, value: u32| ((value % 2 == 1) == matches!(clue, Odd(_))).then_some(0);
            return cells.chunks(1).map(|cell| Reading::new(cell, has_parity)).collect();
        }
        Indexer(_, which) => {
            let across = |cell: Cell| if which.is_some() { [cell.col(), cell.row()] } else { [cell.row(), cell.col()] };
            let line = |own: Cell| Vec::from_iter(board.cells.filter(|cell| across(cell)[0] == across(own)[0]).iter());
            return cells.iter().map(|&cell| pointing(cell, line(cell), across(cell)[1].into())).collect();
        }
        NumberedRoom(_, value) => pointing(cells[0], cells.to_vec(), value),
        Circles(_) => Reading::direct(board.cells, move |marks| circles::narrow(clue.area(), board, marks)),
        Thermo(_) => neighbors(cells, |a, b| a < b),
        Greater(_) => neighbors(cells, |a, b| a > b),
        WhiteDot(_) => neighbors(cells, |a, b| a.abs_diff(b) == 1),
        BlackDot(_) => neighbors(cells, |a, b| a == 2 * b || b == 2 * a),
        Difference(_, value) => neighbors(cells, move |a, b| a.abs_diff(b) == value),
        Ratio(_, value) => neighbors(cells, move |a, b| a == value * b || b == value * a),
        X(_) => neighbors(cells, |a, b| a + b == 10),
        V(_) => neighbors(cells, |a, b| a + b == 5),
        Entropic(_) => in_turn(cells, move |value| (value - 1) * 3 / size),
        Modular(_) => in_turn(cells, |value| value % 3),
        Cage(_, sum) => different(cells, move |used| sum.is_none_or(|sum| total(used) == sum)),
        Renban(_) => different(cells, |used| ((used >> used.trailing_zeros()) + 1).is_power_of_two()),
        Nabner(_) => different(cells, |used| used & used << 1 == 0),
        Arrow(_, pill) => arrow(cells, pill.unwrap_or(1) as usize, board),
        // The ends are read first, and the state is what is left of their sum.
        DoubleArrow(_) => {
            Reading::new(&[&cells[last..], &cells[..last]].concat(), move |left, place, value| match place {
                0 | 1 => Some(left + value),
                _ => left.checked_sub(value).filter(|&left| place < last || left == 0),
            })
        }
        LittleKiller(_, sum) | Sum(_, sum) => Reading::new(cells, move |made, place, value| {
            Some(made + value).filter(|&made| place < last || made == sum)
        }),
        // The state is the present stretch's sum in hundreds, and the last value.
        TenLine(_, sum) => Reading::new(cells, move |state, place, value| {
            let (made, sum) = (state / 100 + value, sum.unwrap_or(Clue::TEN));
            let repeats = value == state % 100 && board.sees(cells[place - 1], cells[place]);
            (!repeats && made <= sum && (place < last || made == sum)).then_some(made % sum * 100 + value)
        }),
        // The ends are read first, and kept as hundreds and ones.
        Between(_) => Reading::new(&[&cells[last..], &cells[..last]].concat(), |ends, place, value| match place {
            0 | 1 => Some(100 * ends + value),
            _ => ((ends / 100).min(ends % 100) < value && value < (ends / 100).max(ends % 100)).then_some(ends),
        }),
        RegionSum(_) | Zipper(_) | EqualSums(_) => equal(&stretches(clue, board)),
        // Above the values so far, the state has the sum between the crusts.
        Sandwich(_, sum) => whole_line(cells, move |used, made, place, value| {
            let is_inside = used >> 1 & 1 != used >> size & 1 && value != 1 && value != size;
            Some(made + if is_inside { value } else { 0 }).filter(|&made| made <= sum && (place < last || made == sum))
        }),
        // Here it has the first value.
        XSum(_, sum) => whole_line(cells, move |used, first, place, value| {
            Some(if place == 0 { value } else { first })
                .filter(|&first| first as usize != place + 1 || total(used) + value == sum)
        }),
        // Here it has how many are seen.
        Skyscraper(_, count) => whole_line(cells, move |used, seen, place, value| {
            Some(seen + u32::from(used >> value == 0)).filter(|&seen| seen <= count && (place < last || seen == count))
        }),
        // The state has a bit for each listed digit that has been met.
        Quadruple(_, ref digits) => Reading::new(cells, move |met, place, value| {
            let unmet = (0..digits.len()).find(|&at| met >> at & 1 == 0 && digits[at] == value);
            Some(met | unmet.map_or(0, |at| 1 << at))
                .filter(|met| place < last || met.count_ones() as usize == digits.len())
        }),
        Table(_, ref allowed) => table(cells, allowed.iter().map(Vec::as_slice).collect()),
    };
    vec![reading]
}

/// The parts of a clue that all have one sum, if it has such.
pub(super) fn stretches(clue: &Clue, board: &Board) -> Vec<Vec<Cell>> {
    let regions = || [HouseKind::Box, HouseKind::Region].into_iter().flat_map(|kind| &board.houses[kind as usize]);
    match clue {
        Clue::RegionSum(line) => line
            .chunk_by(|&a, &b| regions().any(|region| region.contains(a) && region.contains(b)))
            .map(<[_]>::to_vec)
            .collect(),
        Clue::Zipper(line) => {
            let (before, after) = (&line[..line.len() / 2], &line[line.len().div_ceil(2)..]);
            let middle = (line.len() % 2 == 1).then(|| vec![line[line.len() / 2]]);
            middle.into_iter().chain(before.iter().rev().zip(after).map(|(&one, &other)| vec![one, other])).collect()
        }
        Clue::EqualSums(groups) => groups.clone().into(),
        _ => Vec::new(),
    }
}

/// The sum of the values that have a bit.
fn total(used: u32) -> u32 {
    (1..VALUE_BITS).filter(|value| used >> value & 1 == 1).sum()
}

fn neighbors<'a>(cells: &[Cell], holds: impl Fn(u32, u32) -> bool + 'a) -> Reading<'a> {
    Reading::new(cells, move |before, place, value| (place == 0 || holds(before, value)).then_some(value))
}

/// Each two cells that share an edge, and no clue of these kinds.
fn unmarked<'a>(board: &Board, kinds: &[ClueKind], holds: impl Fn(u32, u32) -> bool + Copy + 'a) -> Vec<Reading<'a>> {
    let marks = || board.rules.clues().iter().filter(|mark| kinds.contains(&mark.kind()));
    let is_marked = |pair: &[Cell; 2]| marks().any(|mark| pair.iter().all(|cell| mark.cells().contains(cell)));
    let after = |cell: Cell| {
        [(0, 1), (1, 0)].map(|(down, right)| Some([cell, Cell::new(cell.row() + down, cell.col() + right)?]))
    };
    let edges = board.cells.iter().flat_map(after).flatten();
    edges.filter(|pair| board.cells.contains(pair[1]) && !is_marked(pair)).map(|pair| neighbors(&pair, holds)).collect()
}

/// The state has a bit for each value so far.
fn different<'a>(cells: &'a [Cell], ends_well: impl Fn(u32) -> bool + 'a) -> Reading<'a> {
    Reading::new(cells, move |used, place, value| {
        Some(used | 1 << value).filter(|&now| now != used && (place + 1 < cells.len() || ends_well(now)))
    })
}

/// The same, with a number above those bits. `next` gets both, and gives the next number.
fn whole_line<'a>(cells: &[Cell], next: impl Fn(u32, u32, usize, u32) -> Option<u32> + 'a) -> Reading<'a> {
    Reading::new(cells, move |state, place, value| {
        let used = Some(state % (1 << VALUE_BITS)).filter(|used| used >> value & 1 == 0)?;
        Some(next(used, state >> VALUE_BITS, place, value)? << VALUE_BITS | used | 1 << value)
    })
}

/// The state has the classes of the last two values, from 1, as tens and ones.
fn in_turn<'a>(cells: &[Cell], class: impl Fn(u32) -> u32 + 'a) -> Reading<'a> {
    Reading::new(cells, move |state, _, value| {
        Some(class(value) + 1).filter(|&own| own != state / 10 && own != state % 10).map(|own| state % 10 * 10 + own)
    })
}

/// The state has what is left of the circle's number, above a bit for each value of the present run of cells that all
/// see each other.
fn arrow<'a>(cells: &'a [Cell], pill: usize, board: &Board) -> Reading<'a> {
    let (mut start, mut ends_run) = (pill, vec![true; cells.len()]);
    for place in pill + 1..cells.len() {
        ends_run[place - 1] = !cells[start..place].iter().all(|&earlier| board.sees(earlier, cells[place]));
        start = if ends_run[place - 1] { place } else { start };
    }
    Reading::new(cells, move |state, place, value| {
        let (left, used) = (state >> VALUE_BITS, state % (1 << VALUE_BITS));
        if place < pill {
            return Some((10 * left + value) << VALUE_BITS);
        }
        let left =
            left.checked_sub(value).filter(|&left| used >> value & 1 == 0 && (place + 1 < cells.len() || left == 0))?;
        Some(left << VALUE_BITS | if ends_run[place] { 0 } else { used | 1 << value })
    })
}

/// The state is the first stretch's sum in thousands, and the present one's.
fn equal(stretches: &[Vec<Cell>]) -> Reading<'static> {
    let ends: Vec<_> = stretches.iter().flat_map(|stretch| (1..=stretch.len()).map(|at| at == stretch.len())).collect();
    Reading::new(&stretches.concat(), move |state, place, value| {
        match (ends[place], state / 1000, state % 1000 + value) {
            (false, ..) => Some(state + value),
            (true, first, made) => (first == 0 || first == made).then_some(1000 * made),
        }
    })
}

/// The pointer is read first, and its value is the state. Then the line has the target at that place, and only there.
fn pointing(pointer: Cell, line: Vec<Cell>, target: u32) -> Reading<'static> {
    Reading::new(&[&[pointer], &line[..]].concat(), move |index, place, value| match place {
        0 => Some(value),
        _ => ((value == target) == (place == index as usize) && (line[place - 1] != pointer || value == index))
            .then_some(index),
    })
}

/// The state is the first of the sorted ways that starts with the values so far.
fn table<'a>(cells: &[Cell], mut ways: Vec<&'a [u32]>) -> Reading<'a> {
    ways.sort_unstable();
    Reading::new(cells, move |state, place, value| {
        let start = (&ways[state as usize][..place], value);
        let first = ways.partition_point(|way| (&way[..place], way[place]) < start);
        ways.get(first).filter(|way| (&way[..place], way[place]) == start).map(|_| first as u32)
    })
}
