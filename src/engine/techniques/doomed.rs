//! A digit's places in a solution make a template: one in each house. No pattern of one digit can remove a
//! place that some template uses, so the single-digit finders look only at digits with other places.

use super::engine::SIDE;
use std::cell::Cell;

use super::Context;
use super::engine::grid::{CellSet, Digit, Layout, View};

/// For each digit: its places, and those of them that no template uses.
#[derive(Default)]
struct Doomed([Cell<(CellSet, CellSet)>; SIDE]);

impl Context<'_> {
    /// The places of a digit that no template uses.
    pub(super) fn doomed(&self, digit: Digit) -> CellSet {
        let (known, places) = (&self.memo::<Doomed>().0[digit.index()], self.position.places(digit));
        if known.get().0 != places {
            known.set((places, unused(places, self.position.layout())));
        }
        known.get().1
    }

    /// Those from which a pattern of one digit may have something new to remove.
    pub(super) fn doomed_digits(&self) -> impl Iterator<Item = Digit> {
        self.changes.digits.iter().filter(|&digit| !self.doomed(digit).is_empty())
    }
}

fn unused(places: CellSet, layout: &Layout) -> CellSet {
    // A place in each row is also one in each column and box, but need not be one in a diagonal.
    let houses = layout.all_in(View::Row) | layout.further_houses();
    let rows: Vec<_> = houses.iter().map(|house| house.cells(layout)).filter(|house| house.meets(places)).collect();
    let (mut untried, mut unused) = (places, CellSet::EMPTY);
    while let Some(cell) = untried.first() {
        match complete(&rows, places - cell.peers(layout), untried, layout) {
            Some(template) => untried -= template,
            None => unused.insert(cell),
        }
        untried.remove(cell);
    }
    unused
}

/// A place in each row, no two of which see each other. It prefers those not yet seen in a template.
fn complete(rows: &[CellSet], free: CellSet, untried: CellSet, layout: &Layout) -> Option<CellSet> {
    let Some((&row, rest)) = rows.split_first() else { return Some(CellSet::EMPTY) };
    if !rest.iter().all(|row| row.meets(free)) {
        return None;
    }
    let mut choices = (row & free & untried).iter().chain((row & free) - untried);
    choices.find_map(|cell| Some(complete(rest, free - cell.peers(layout), untried, layout)?.with(cell)))
}
