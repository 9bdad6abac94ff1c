//! A multi-sector locked set is a locked set (see `locked_set`) of the open cells where some rows cross some columns.
//! Counting the digits that those rows must hold outside the set tells the same pattern as a multi-fish.
//!
//! There are some hundred thousand choices of lines. So the links along lines are counted for all of them at once, in
//! tables, and boxes are tried only where that count comes close.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::engine::grid::{CLASSIC, Digit, DigitSet, House, HouseSet, Position, View, bits};
use super::engine::techniques::{Context, Flow, Sink};
use super::locked_set::{self, Outline};

/// Smaller techniques do the work of smaller sets.
const FEWEST_CELLS: usize = 12;
const MOST_LINES: usize = 10;
/// How many links the boxes may be hoped to save.
const SAVED_BY_BOXES: i8 = 1;

/// A number for each choice of columns.
type Counts = [i8; 512];

static ONES: [Counts; 512] = {
    let (mut ones, mut index) = ([[0; 512]; 512], 0_usize);
    while index < 512 * 512 {
        ones[index / 512][index % 512] = ((index / 512) & (index % 512)).count_ones() as i8;
        index += 1;
    }
    ones
};

/// They are large, so their memory is kept from step to step.
#[derive(Default)]
struct Tables {
    spare: Vec<Counts>,
    links: Vec<Counts>,
}

pub(in super::super) fn msls(at: &Context, sink: &mut Sink) -> Flow {
    let position = at.position;
    let size = |lines: usize| DigitSet::from_bits(lines as u16).len();
    let lines = |view, chosen: usize| bits(chosen as u64).map(move |index| House::in_view(view, index));
    let search = |sink: &mut Sink| {
        let Tables { spare, links } = &mut *at.memo::<RefCell<Tables>>().borrow_mut();
        count_spare_links(position, spare, links);
        let is_close = |spare: &Counts| spare.iter().fold(false, |any, &spare| any | (spare <= SAVED_BY_BOXES));
        for (rows, spare) in
            spare.iter().enumerate().filter(|&(rows, spare)| (3..=6).contains(&size(rows)) && is_close(spare))
        {
            let sizes = 3..=(MOST_LINES - size(rows)).min(6);
            for columns in
                (0..512).filter(|&columns| spare[columns] <= SAVED_BY_BOXES && sizes.contains(&size(columns)))
            {
                let lines: HouseSet = lines(View::Row, rows).chain(lines(View::Column, columns)).collect();
                let cells = lines.overlap(CLASSIC) & position.open();
                if cells.len() >= FEWEST_CELLS && lines.iter().all(|line| (line.cells(CLASSIC) & cells).has_many()) {
                    locked_set::offer(position, Outline::Crossing(lines), cells, CLASSIC.houses(), sink)?;
                }
            }
        }
        at.stop.poll()
    };
    sink.sorted(|step| Reverse(step.effect.victims().len()), search)
}

/// For each choice of rows and of columns: the fewest links along lines that hold its candidates, less its open cells.
/// Choices of too few or too many columns get a high count.
fn count_spare_links(position: &Position, spare: &mut Vec<Counts>, links: &mut Vec<Counts>) {
    spare.resize(512, [0; 512]);
    links.resize(512, [0; 512]);
    spare[0] = ONES[511].map(|columns| if (3..=6).contains(&columns) { 0 } else { 32 });
    let tables = Digit::ALL.map(|digit| position.places(digit).rows());
    for rows in 1..512_usize {
        let open = tables.iter().fold(0, |open, table| open | table[rows.trailing_zeros() as usize]);
        spare[rows] = spare[rows & (rows - 1)];
        combine(&mut spare[rows], &ONES[usize::from(open)], i8::wrapping_sub);
    }
    for table in tables {
        // A row without a place for the digit makes no difference.
        let used = (0..9).filter(|&row| table[row] != 0).fold(0, |used, row| used | 1 << row);
        for rows in (0..512_usize).filter(|rows| rows.count_ones() <= 6) {
            if rows & !used == 0 {
                // Either columns hold all the places, or some row is a link.
                let mut fewest = ONES[bits(rows as u64).fold(0, |columns, row| columns | usize::from(table[row]))];
                for row in bits(rows as u64) {
                    combine(&mut fewest, &links[rows ^ 1 << row], |fewest, others| fewest.min(others.wrapping_add(1)));
                }
                links[rows] = fewest;
            }
            combine(&mut spare[rows], &links[rows & used], i8::wrapping_add);
        }
    }
}

fn combine(counts: &mut Counts, others: &Counts, with: impl Fn(i8, i8) -> i8) {
    counts.iter_mut().zip(others).for_each(|(count, &other)| *count = with(*count, other));
}
