//! Two or three cells where a box and a line cross, with some cells from the rest of each. If they
//! have as many digits as cells, each counted once for the house in which it lies, every one of
//! those digits is used, and the rest of its house loses it.

use super::each_group;
use super::engine::grid::{CandidateSet, CellSet, Constraint, DigitSet, House, Position, Proof, View};
use super::engine::techniques::{Context, Deduction, Effect, Flow, GO, Lock, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq {
    pub core: CellSet,
    /// The digits that only the core holds.
    pub own: DigitSet,
    /// In the line, and in the box.
    pub wings: [Wing; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl SueDeCoq {
    pub fn cells(&self) -> CellSet {
        self.core | self.wings[0].cells | self.wings[1].cells
    }

    /// The core's own digits can be counted with either house.
    fn locks(&self) -> impl Iterator<Item = Lock> {
        self.wings.iter().take(if self.own.is_empty() { 1 } else { 2 }).map(|owner| {
            let in_wings = self.wings.iter().flat_map(|wing| Constraint::digits(wing.house, wing.digits));
            Lock::new(Constraint::cells(self.cells()), in_wings.chain(Constraint::digits(owner.house, self.own)))
        })
    }
}

impl Logic for SueDeCoq {
    fn technique(&self, _: &Position) -> Technique {
        Technique::SueDeCoq
    }

    fn effect(&self, position: &Position) -> Effect {
        let cleared = |wing: &Wing| {
            CandidateSet::product(wing.house.cells(position.layout()) - self.cells(), wing.digits | self.own)
        };
        Effect::Remove(self.wings.iter().map(cleared).collect())
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.locks().for_each(|lock| lock.prove(proof));
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.gone_from(self.cells())
    }
}

pub(in super::super) fn sue_de_coq(at: &Context, sink: &mut Sink) -> Flow {
    let layout = at.layout();
    let size = |found: &Deduction| found.pattern.as_::<SueDeCoq>().map(|pattern| pattern.cells().len());
    sink.sorted(size, |sink| {
        for block in at.layout().all_in(View::Box) {
            for line in block.cells(layout).houses(layout).iter().filter(|house| house.is_line()) {
                let crossing = block.cells(layout) & line.cells(layout) & at.position.open();
                let smaller = crossing.iter().map(|cell| crossing.without(cell));
                for core in smaller.chain([crossing]).filter(|core| core.has_many()) {
                    around(at.position, sink, core, [line, block])?;
                }
            }
        }
        GO
    })
}

fn around(position: &Position, sink: &mut Sink, core: CellSet, houses: [House; 2]) -> Flow {
    let (digits, size) = (position.marks_in(core), core.len());
    if digits.len() < size + 2 {
        return GO;
    }
    // Each wing must take more digits from the core than it brings in new, and together they take the surplus.
    let wings = |house: House| {
        let mut wings = Vec::new();
        each_group(
            position,
            (house.cells(position.layout()) & position.open()) - core,
            size - 1,
            &mut |cells, held, spare| {
                if let Some(taken @ 1..) = (held & digits).len().checked_sub(spare) {
                    wings.push((Wing { house, cells, digits: held }, taken));
                }
            },
        );
        wings
    };
    let in_line = wings(houses[0]);
    let in_box = if in_line.is_empty() { Vec::new() } else { wings(houses[1]) };
    for &(line, line_takes) in &in_line {
        for &(block, box_takes) in &in_box {
            if line_takes + box_takes == digits.len() - size
                && !line.cells.meets(block.cells)
                && !digits.meets(line.digits & block.digits)
            {
                sink.offer(SueDeCoq { core, own: digits - line.digits - block.digits, wings: [line, block] })?;
            }
        }
    }
    GO
}
