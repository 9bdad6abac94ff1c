//! What a finder is given.

use std::any::Any;
use std::cell::Cell;
use std::ops::ControlFlow;

use super::Changes;
use super::engine::grid::{House, Layout, Position};
use super::slots::Slots;
use crate::model::{Cost, TechniqueSet};

pub(crate) type Flow = ControlFlow<()>;
pub(crate) const GO: Flow = ControlFlow::Continue(());

/// The caller's way to end a long search. Once it has said stop, it stays stopped.
pub(crate) struct Stop<'a> {
    asked: &'a dyn Fn() -> bool,
    stopped: Cell<bool>,
}

impl<'a> Stop<'a> {
    pub fn new(asked: &'a dyn Fn() -> bool) -> Self {
        Self { asked, stopped: Cell::new(false) }
    }

    pub fn poll(&self) -> Flow {
        self.stopped.set(self.stopped.get() || (self.asked)());
        if self.stopped.get() { ControlFlow::Break(()) } else { GO }
    }

    pub fn has_stopped(&self) -> bool {
        self.stopped.get()
    }
}

/// What finders remember from step to step of one puzzle.
#[derive(Default)]
pub(crate) struct Memo(Slots);

pub(crate) struct Context<'a> {
    pub position: &'a Position,
    /// Whether the puzzle is known to have one solution.
    pub unique: bool,
    /// Whether every step is wanted, rather than the first.
    pub all: bool,
    /// For a pass that names several techniques and keeps only its best step.
    pub allowed: TechniqueSet,
    /// Costlier steps are of no use, so a finder need not make them.
    pub ceiling: Cost,
    pub changes: Changes,
    pub stop: &'a Stop<'a>,
    memo: &'a Memo,
    shared: Slots,
}

impl<'a> Context<'a> {
    pub fn new(position: &'a Position, stop: &'a Stop<'a>, memo: &'a Memo) -> Self {
        Self {
            position,
            unique: false,
            all: false,
            allowed: TechniqueSet::ALL,
            ceiling: Cost::MAX,
            changes: Changes::EVERYWHERE,
            stop,
            memo,
            shared: Slots::default(),
        }
    }

    pub fn layout(&self) -> &'a Layout {
        self.position.layout()
    }

    /// In the order of search.
    pub(super) fn changed_houses(&self) -> impl Iterator<Item = House> {
        let (layout, cells) = (self.layout(), self.changes.cells);
        layout.in_search_order().iter().copied().filter(move |house| house.cells(layout).meets(cells))
    }

    /// For the search of every step inside a supposition.
    pub(super) fn inside<'b>(&'b self, position: &'b Position) -> Context<'b> {
        Context { all: true, ..Context::new(position, self.stop, self.memo) }
    }

    /// What several finders work out from this position, made once.
    pub(super) fn shared<T: Any>(&self, make: impl FnOnce() -> T) -> &T {
        self.shared.get(make)
    }

    /// What a finder keeps from step to step. It never changes an answer.
    pub(super) fn memo<T: Any + Default>(&self) -> &T {
        self.memo.0.get(T::default)
    }
}
