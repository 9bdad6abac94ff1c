//! A digit's places in a solution make a template: one in each house. No pattern of one digit can remove a
//! place that some template uses, so the single-digit finders look only at digits with other places.

use crate::grid::Layout;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::{Context, Flow, GO, Sink, Technique};
use crate::grid::{CellSet, Digit, View};

/// For each digit: its places, and those of them that no template uses.
#[derive(Default)]
struct Doomed([Cell<(CellSet, CellSet)>; 9]);

/// The places in which a single-digit finder last found nothing.
#[derive(Default)]
struct Barren(RefCell<HashMap<(Technique, Digit), CellSet>>);

impl Context<'_> {
    /// The places of a digit that no template uses.
    pub(super) fn doomed(&self, digit: Digit) -> CellSet {
        let (known, places) = (&self.memo::<Doomed>().0[digit.index()], self.position.places(digit));
        if known.get().0 != places {
            known.set((places, unused(places, self.position.layout())));
        }
        known.get().1
    }

    /// Runs a costly single-digit search on each digit that may have something new to remove.
    pub(super) fn each_digit(
        &self,
        technique: Technique,
        sink: &mut Sink,
        mut search: impl FnMut(Digit, &mut Sink) -> Flow,
    ) -> Flow {
        let Barren(barren) = self.memo();
        for digit in Digit::ALL.into_iter().filter(|&digit| !self.doomed(digit).is_empty()) {
            let places = self.position.places(digit);
            let is_new = self.all || barren.borrow().get(&(technique, digit)) != Some(&places);
            if is_new && sink.is_barren(|sink| search(digit, sink))? {
                barren.borrow_mut().insert((technique, digit), places);
            }
        }
        GO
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
