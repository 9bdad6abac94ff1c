//! Frames of any even length on one pair of digits, found as the SE scale finds them.

use super::engine::grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, Layout, Position, View};
use super::engine::techniques::{Context, Deduction, Flow, GO, Sink};
use super::{Deadly, Escape, Frame, Partners, confined, naked_sets};
use crate::model::Technique;

pub(in super::super) fn long_loops(at: &Context, sink: &mut Sink) -> Flow {
    loops(at, sink, 6)
}

pub(in super::super) fn all_loops(at: &Context, sink: &mut Sink) -> Flow {
    loops(at, sink, 4)
}

fn loops(at: &Context, sink: &mut Sink, shortest: usize) -> Flow {
    let position = at.position;
    let mut found: Vec<Frame> = Vec::new();
    let starts = if at.unique { position.cells_with(2) } else { CellSet::EMPTY };
    for start in starts {
        let pair = position.marks(start);
        // Every loop through an earlier start has been found from there.
        let spent = starts.before(start);
        let holders =
            paired(pair.iter().fold(CellSet::ALL - spent, |cells, digit| cells & position.places(digit)), at.layout());
        if holders.contains(start) && holders.len() >= shortest {
            let mut walk = Walk { position, pair, path: Vec::new(), found: &mut found };
            walk.enter(start, None, [HouseSet::EMPTY; 2], [holders; 2], CellSet::EMPTY);
        }
    }
    let cheapest_then_by_type =
        |step: &Deduction| (step.cost, step.pattern.as_::<Deadly>().map(|deadly| deadly.escape.loop_type()));
    sink.sorted(cheapest_then_by_type, |sink| {
        found.iter().filter(|frame| frame.0.len() >= shortest).try_for_each(|frame| escapes(position, frame, sink))
    })
}

/// The largest part of these cells in which each has company in all three of its houses.
fn paired(cells: CellSet, layout: &Layout) -> CellSet {
    let kept =
        cells.filter(|cell| cell.homes(layout).into_iter().all(|house| (cells & house.cells(layout)).has_many()));
    if kept == cells || kept.len() < 4 { kept } else { paired(kept, layout) }
}

struct Walk<'a> {
    position: &'a Position,
    pair: DigitSet,
    path: Vec<Cell>,
    found: &'a mut Vec<Frame>,
}

impl Walk<'_> {
    /// `touched` has the houses of the path's even cells, and those of its odd ones. `free` has the holders that are still
    /// open to either.
    fn enter(
        &mut self,
        cell: Cell,
        by: Option<View>,
        mut touched: [HouseSet; 2],
        mut free: [CellSet; 2],
        mut loose: CellSet,
    ) {
        let layout = self.position.layout();
        let (parity, houses) = (self.path.len() % 2, HouseSet::from_iter(cell.homes(layout)));
        if self.position.marks(cell) != self.pair {
            loose.insert(cell);
        }
        if loose.len() > 2 && (self.position.marks_in(loose) - self.pair).has_many() {
            return;
        }
        touched[parity] |= houses;
        self.path.push(cell);
        free = free.map(|cells| cells.without(cell));
        free[parity] -= cell.peers(layout);
        let is_known = |frame: &Frame| frame.cells() == self.path.iter().copied().collect();
        if touched[0] == touched[1] && !loose.is_empty() && !self.found.iter().any(is_known) {
            self.found.push(Frame::uniform(&self.path, self.pair));
        }
        // A house that lacks its second cell, and has none left to take, ends the walk.
        let [next_turn, this_turn] = [free[1 - parity], free[parity]];
        let can_fill = |houses: HouseSet, free: CellSet| houses.iter().all(|house| house.cells(layout).meets(free));
        let (own, other) = (touched[parity], touched[1 - parity]);
        let is_alive = can_fill(own - other, next_turn) && can_fill(other - own, this_turn);
        for view in View::ALL.into_iter().filter(|&view| is_alive && Some(view) != by) {
            for next in next_turn & cell.home(view, layout).cells(layout) {
                self.enter(next, Some(view), touched, free, loose);
            }
        }
        self.path.pop();
    }
}

impl Escape {
    /// The number by which rectangles and loops with this escape are known.
    pub fn loop_type(&self) -> u8 {
        match self {
            Self::Lone | Self::Forced(_) => 1,
            Self::Shared(_) | Self::Common { .. } => 2,
            Self::Naked(_) | Self::Hidden(_) => 3,
            Self::Confined { .. } => 4,
        }
    }
}

fn escapes(position: &Position, frame: &Frame, sink: &mut Sink) -> Flow {
    let extras = frame.extras(position);
    let loose = extras.cells();
    let mut offer = |escape: Escape| {
        let technique = match (frame.0.len(), escape.loop_type()) {
            (4, 1) => Technique::UniqueRectangle1,
            (4, 2) if loose.shared_houses(position.layout()).next().is_some() => Technique::UniqueRectangle2,
            (4, 2) => Technique::UniqueRectangle5,
            (4, 3) => Technique::UniqueRectangle3,
            (4, _) => Technique::UniqueRectangle4,
            _ => Technique::UniqueLoop,
        };
        sink.offer(Deadly { technique, frame: frame.clone(), escape })
    };
    match (loose.has_many(), extras.digits().only()) {
        (false, _) => return offer(Escape::Lone),
        (true, Some(digit)) => offer(Escape::Shared(digit))?,
        (true, None) => (2..=4).try_for_each(|size| {
            loose
                .shared_houses(position.layout())
                .try_for_each(|house| sets(position, frame, &extras, house, size, &mut offer))
        })?,
    }
    confined(position, frame, loose).try_for_each(offer)
}

fn sets(
    position: &Position,
    frame: &Frame,
    extras: &CandidateSet,
    house: House,
    size: usize,
    offer: &mut impl FnMut(Escape) -> Flow,
) -> Flow {
    let (loose, pair) = (extras.cells(), frame.0[0].1);
    let open = (position.open() & house.cells(position.layout())).len();
    if open >= 2 * size {
        let in_both = extras.digits().filter(|digit| extras[digit] == loose);
        naked_sets(position, extras, house, size, &mut |others| {
            if others.digits.is_subset(position.marks_in(others.cells) | in_both) {
                offer(Escape::Naked(others))
            } else {
                GO
            }
        })?;
    }
    // The two cells with extras hold only one of the set's digits between them, so they count as one place.
    let others = (position.marks_in(house.cells(position.layout())) - pair - extras.digits())
        .filter(|digit| position.places_in(house, digit).has_many());
    for digits in others.subsets().filter(|more| open > 2 * size && more.len() + 2 == size).map(|more| more | pair) {
        let cells = digits.iter().map(|digit| position.places_in(house, digit)).collect::<CellSet>() - loose;
        if cells.len() + 1 == size {
            offer(Escape::Hidden(Partners { house, cells, digits }))?;
        }
    }
    GO
}
