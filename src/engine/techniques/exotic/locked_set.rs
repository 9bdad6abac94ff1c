//! A link is one digit in one house, and can fill only one cell. If every candidate of `n` cells lies in one of `n`
//! links, the cells use them all. So a link's digit goes from the rest of its house, and a candidate that would use up
//! two links goes too.

use std::cmp::Reverse;

use super::engine::grid::{
    CLASSIC, CandidateSet, CellSet, Constraint, Digit, DigitSet, House, HouseSet, Position, Proof,
};
use super::engine::techniques::{Effect, Flow, GO, Lock, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LockedSet {
    pub outline: Outline,
    pub cells: CellSet,
    /// For each digit, the houses in which it is a link.
    pub links: [HouseSet; Digit::ALL.len()],
}

/// How the cells are found.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Outline {
    /// They are the open ones where these rows and columns cross.
    Crossing(HouseSet),
    /// They are the open ones beside these four pivots.
    Ring(CellSet),
}

impl LockedSet {
    /// The digits that are links in a house.
    pub fn digits_in(&self, house: House) -> DigitSet {
        DigitSet::ALL.filter(|digit| self.links[digit.index()].contains(house))
    }

    pub fn lock(&self) -> Lock {
        let links = |digit: Digit| self.links[digit.index()].iter().map(move |house| Constraint::Digit(house, digit));
        Lock::new(Constraint::cells(self.cells), Digit::ALL.into_iter().flat_map(links))
    }
}

impl Logic for LockedSet {
    fn technique(&self, _: &Position) -> Technique {
        match self.outline {
            Outline::Crossing(_) => Technique::Msls,
            Outline::Ring(_) => Technique::SkLoop,
        }
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.lock().victims(CLASSIC))
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.lock().prove(proof);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.digits_placed(match self.outline {
            Outline::Crossing(lines) => lines.overlap(CLASSIC),
            Outline::Ring(pivots) => pivots | beside(pivots),
        })
    }
}

/// The cells that share a box and a line with one of these.
pub(super) fn beside(pivots: CellSet) -> CellSet {
    let cross = |[block, row, column]: [CellSet; 3]| block & (row | column);
    pivots.iter().map(|pivot| cross(pivot.homes(CLASSIC).map(|house| house.cells(CLASSIC)))).collect::<CellSet>()
        - pivots
}

/// Offers the cells, if as many links in these houses hold all their candidates. A digit may have several smallest
/// covers: those that remove most come first, and then any that remove something else.
pub(super) fn offer(position: &Position, outline: Outline, cells: CellSet, houses: HouseSet, sink: &mut Sink) -> Flow {
    let places = Digit::ALL.map(|digit| position.places(digit) & cells);
    if places.iter().map(|&places| places.apart(houses, CLASSIC).count()).sum::<usize>() > cells.len() {
        return GO;
    }
    let mut covers = places.map(|places| smallest_covers(places, houses));
    if covers.iter().map(|covers| covers[0].len()).sum::<usize>() != cells.len() {
        return GO;
    }
    let victims =
        |digit, cover: HouseSet| position.places(digit) & ((cover.cells(CLASSIC) - cells) | cover.overlap(CLASSIC));
    for (covers, digit) in covers.iter_mut().zip(Digit::ALL) {
        covers.sort_by_cached_key(|&cover| Reverse(victims(digit, cover).len()));
    }
    let best = LockedSet { outline, cells, links: covers.each_ref().map(|covers| covers[0]) };
    sink.offer(best)?;
    for (covers, digit) in covers.iter().zip(Digit::ALL) {
        let mut removed = victims(digit, covers[0]);
        for &cover in covers {
            if !victims(digit, cover).is_subset(removed) {
                let mut other = best;
                other.links[digit.index()] = cover;
                removed |= victims(digit, cover);
                sink.offer(other)?;
            }
        }
    }
    GO
}

/// Each smallest choice of houses that holds all the places. Each place must lie in one of the houses.
fn smallest_covers(places: CellSet, houses: HouseSet) -> Vec<HouseSet> {
    let mut found = Vec::new();
    for size in places.apart(houses, CLASSIC).count()..=places.len() {
        each_cover(places, houses, size, HouseSet::EMPTY, &mut |cover| found.push(cover));
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// Visits the ways to hold the places in at most `size` more of the houses.
pub(super) fn each_cover(
    places: CellSet,
    mut houses: HouseSet,
    size: usize,
    chosen: HouseSet,
    visit: &mut impl FnMut(HouseSet),
) {
    let Some(first) = places.first() else { return visit(chosen) };
    if size == 0 {
        return;
    }
    // Lines are easier to follow than boxes.
    for house in first.homes(CLASSIC).into_iter().rev() {
        if houses.contains(house) {
            houses.remove(house);
            each_cover(places - house.cells(CLASSIC), houses, size - 1, chosen.with(house), visit);
        }
    }
}
