//! Where a finder's patterns go.

use super::engine::grid::Position;
use super::{Context, Deduction, Flow, GO, Logic};

/// Offers its patterns to the sink, simplest first, until the sink has had enough.
pub(crate) type Finder = fn(&Context, &mut Sink) -> Flow;

/// Takes patterns, and passes on those that change something.
pub(crate) struct Sink<'a> {
    position: &'a Position,
    accept: &'a mut dyn FnMut(Deduction) -> Flow,
}

impl<'a> Sink<'a> {
    pub fn new(position: &'a Position, accept: &'a mut dyn FnMut(Deduction) -> Flow) -> Self {
        Self { position, accept }
    }

    pub fn offer(&mut self, pattern: impl Logic) -> Flow {
        Deduction::new(pattern, self.position).map_or(GO, |deduction| self.pass(deduction))
    }

    pub(super) fn pass(&mut self, deduction: Deduction) -> Flow {
        (self.accept)(deduction)
    }

    /// Runs a finder to its end, and offers what it found in the order of a key.
    pub(super) fn sorted<K: Ord>(
        &mut self,
        key: impl FnMut(&Deduction) -> K,
        find: impl FnOnce(&mut Sink) -> Flow,
    ) -> Flow {
        let mut found = Self::gather(self.position, find);
        found.sort_by_cached_key(key);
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
