//! What a finder is given, and where its patterns go.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::ops::ControlFlow;

use super::als::{self, Als};
use super::chains::Graphs;
use super::forcing::{Lemmas, Web};
use super::{Cost, Deduction, Pattern, Technique, TechniqueSet, templates};
use crate::grid::{CandidateSet, CellSet, Digit, Position};

pub(crate) type Flow = ControlFlow<()>;
pub(crate) const GO: Flow = ControlFlow::Continue(());

/// Offers its patterns to the sink, simplest first, until the sink has had enough.
pub(crate) type Finder = fn(&Context, &mut Sink) -> Flow;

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

/// What finders remember from step to step of one puzzle. It never changes an answer.
#[derive(Default)]
pub(crate) struct Memo {
    /// For each digit: its places, and those of them that no template uses.
    doomed: Cell<[(CellSet, CellSet); 9]>,
    /// The places in which a single-digit finder last found nothing.
    barren: RefCell<HashMap<(Technique, Digit), CellSet>>,
    pub(super) aligned_pairs: LastBarren,
    pub(super) aligned_triples: LastBarren,
    pub(super) lemmas: Lemmas,
}

/// The position in which a finder last found nothing.
#[derive(Default)]
pub(super) struct LastBarren(Cell<Option<CandidateSet>>);

impl LastBarren {
    /// Runs a search, and tells it which cells have changed since. A pattern that involves none of them is not there.
    pub fn search(&self, sink: &mut Sink, search: impl FnOnce(CellSet, &mut Sink) -> Flow) -> Flow {
        let (now, offered) = (sink.position.candidates(), sink.offered);
        search(self.0.get().map_or(CellSet::ALL, |then| ((then - now) | (now - then)).cells()), sink)?;
        if sink.offered == offered {
            self.0.set(Some(now));
        }
        GO
    }
}

pub(crate) struct Context<'a> {
    pub position: &'a Position,
    /// Whether the puzzle is known to have one solution.
    pub unique: bool,
    /// Whether every step is wanted, rather than the first.
    pub all: bool,
    /// Whether to search as the SE scale does, oddities included.
    pub se: bool,
    /// For a pass that names several techniques and keeps only its best step.
    pub allowed: TechniqueSet,
    /// Costlier steps are of no use, so a finder need not make them.
    pub ceiling: Cost,
    pub stop: &'a Stop<'a>,
    pub(super) memo: &'a Memo,
    sets: OnceCell<Vec<Als>>,
    web: OnceCell<Box<Web>>,
    pub(super) graphs: Graphs,
}

impl<'a> Context<'a> {
    pub fn new(position: &'a Position, stop: &'a Stop<'a>, memo: &'a Memo) -> Self {
        let (sets, web, graphs) = Default::default();
        Self {
            position,
            unique: false,
            all: false,
            se: false,
            allowed: TechniqueSet::ALL,
            ceiling: Cost::MAX,
            stop,
            memo,
            sets,
            web,
            graphs,
        }
    }

    /// For the search of every step inside a supposition, which works as the SE scale does.
    pub(super) fn inside<'b>(&'b self, position: &'b Position) -> Context<'b> {
        Context { all: true, se: true, ..Context::new(position, self.stop, self.memo) }
    }

    /// Every almost locked set, smallest first.
    pub(super) fn sets(&self) -> &[Als] {
        self.sets.get_or_init(|| als::all(self.position))
    }

    pub(super) fn web(&self) -> &Web {
        self.web.get_or_init(|| Box::new(Web::new(self.position)))
    }

    /// The places of a digit that no full layout of that digit uses. No pattern of one digit can remove others.
    pub(super) fn doomed(&self, digit: Digit) -> CellSet {
        let (mut known, places) = (self.memo.doomed.get(), self.position.places(digit));
        if known[digit.index()].0 != places {
            known[digit.index()] = (places, templates::unused(places));
            self.memo.doomed.set(known);
        }
        known[digit.index()].1
    }

    /// Runs a costly single-digit search on each digit that may have something new to remove.
    pub(super) fn each_digit(
        &self,
        technique: Technique,
        sink: &mut Sink,
        mut search: impl FnMut(Digit, &mut Sink) -> Flow,
    ) -> Flow {
        for digit in Digit::ALL.into_iter().filter(|&digit| !self.doomed(digit).is_empty()) {
            let (places, offered) = (self.position.places(digit), sink.offered);
            if self.all || self.memo.barren.borrow().get(&(technique, digit)) != Some(&places) {
                search(digit, sink)?;
                if sink.offered == offered {
                    self.memo.barren.borrow_mut().insert((technique, digit), places);
                }
            }
        }
        GO
    }
}

/// Takes patterns, and passes on those that change something.
pub(crate) struct Sink<'a> {
    position: &'a Position,
    accept: &'a mut dyn FnMut(Deduction) -> Flow,
    offered: usize,
}

impl<'a> Sink<'a> {
    pub fn new(position: &'a Position, accept: &'a mut dyn FnMut(Deduction) -> Flow) -> Self {
        Self { position, accept, offered: 0 }
    }

    pub fn offer(&mut self, pattern: impl Into<Pattern>) -> Flow {
        Deduction::new(pattern.into(), self.position).map_or(GO, |deduction| self.pass(deduction))
    }

    /// Tries a costlier search only if the first offers nothing.
    pub(super) fn or_else(
        &mut self,
        first: impl FnOnce(&mut Sink) -> Flow,
        second: impl FnOnce(&mut Sink) -> Flow,
    ) -> Flow {
        let offered = self.offered;
        first(self)?;
        if self.offered == offered { second(self) } else { GO }
    }

    pub(super) fn pass(&mut self, deduction: Deduction) -> Flow {
        self.offered += 1;
        (self.accept)(deduction)
    }

    /// Runs a finder to its end, and offers what it found in the order of a key.
    pub(super) fn sorted<K: Ord>(
        &mut self,
        key: impl FnMut(&Deduction) -> K,
        find: impl FnOnce(&mut Sink) -> Flow,
    ) -> Flow {
        let mut found = Self::gather(self.position, find);
        found.sort_by_key(key);
        found.into_iter().try_for_each(|deduction| self.pass(deduction))
    }

    /// All that a finder offers, or all that it had offered when the caller stopped it.
    pub fn gather(position: &Position, find: impl FnOnce(&mut Sink) -> Flow) -> Vec<Deduction> {
        let mut found = Vec::new();
        let _ = find(&mut Sink::new(position, &mut |deduction| {
            found.push(deduction);
            GO
        }));
        found
    }
}
