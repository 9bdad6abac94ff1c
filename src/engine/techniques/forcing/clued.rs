//! The clues' part in a branch. When the singles are done, a condition whose cells have changed narrows them.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::engine::grid::{Agenda, Candidate, CandidateSet, Domains, Recall};
use super::engine::techniques::Context;
use super::engine::techniques::clues::Squeeze;
use super::web::{Id, Web};

#[derive(Clone)]
pub(super) struct Clued {
    domains: Domains,
    agenda: Agenda,
    recall: Rc<RefCell<Recall>>,
    /// How many of the branch's false candidates the domains have lost.
    noticed: usize,
    /// Each use of a condition, by its index, and where `parents` has the false candidates that it rests on.
    uses: Vec<(usize, Range<usize>)>,
    parents: Vec<Id>,
    /// Whether the last use found no filling.
    has_failed: bool,
}

/// What a use of a condition has shown.
pub(super) enum Shown {
    Off(usize, Domains),
    Absurd(usize),
}

impl Clued {
    pub fn new(at: &Context, web: &Web) -> Option<Box<Self>> {
        let agenda = web.position.rules().propagation().1.clone();
        let (domains, recall, parents) = (web.domains?, Rc::clone(at.memo()), Vec::with_capacity(256));
        Some(Box::new(Self { domains, agenda, recall, noticed: 0, uses: Vec::new(), parents, has_failed: false }))
    }

    /// The next use that shows something, given all that is false.
    pub fn next(&mut self, web: &Web, offs: &[Id]) -> Option<Shown> {
        for &id in &offs[std::mem::replace(&mut self.noticed, offs.len())..] {
            let Candidate { cell, digit } = web.candidate(id);
            self.domains.keep(cell, self.domains.of(cell).without(digit));
        }
        self.agenda.notice(std::mem::take(&mut self.domains.changed));
        let (conditions, mut after) = (web.position.rules().propagation().0, self.domains);
        loop {
            let index = self.agenda.take()?;
            let is_possible =
                conditions[index].enforce(&mut after, web.position.layout(), &mut self.recall.borrow_mut(), index);
            if is_possible && after.changed.is_empty() {
                continue;
            }
            let (start, first) = (web.domains.as_ref()?, self.parents.len());
            for cell in conditions[index].area {
                let lost = start.of(cell) - self.domains.of(cell);
                self.parents.extend(lost.iter().map(|digit| web.id(Candidate::new(cell, digit))));
            }
            self.uses.push((index, first..self.parents.len()));
            // A cell beside the clue that is left with nothing is for the singles to find.
            self.has_failed = !is_possible && !conditions[index].is_possible(&self.domains);
            return Some(if self.has_failed {
                Shown::Absurd(self.uses.len() - 1)
            } else {
                Shown::Off(self.uses.len() - 1, after)
            });
        }
    }

    pub fn is_absurd(&self, number: usize) -> bool {
        self.has_failed && number + 1 == self.uses.len()
    }

    pub fn before(&self) -> &Domains {
        &self.domains
    }

    pub fn parents(&self, number: usize) -> &[Id] {
        &self.parents[self.uses[number].1.clone()]
    }

    /// A use, as far as it shows these victims.
    pub fn squeeze(&self, web: &Web, number: usize, victims: CandidateSet) -> Squeeze {
        let (index, parents) = (self.uses[number].0, self.parents(number));
        let condition = Arc::clone(&web.position.rules().propagation().0[index]);
        let outside = web.position.gone_from(condition.area) - web.position.digits_placed(condition.area);
        Squeeze { gone: outside | parents.iter().map(|&id| web.candidate(id)).collect(), condition, victims }
    }

    /// Lets a use rest on no more than these victims need. It tries first to do without the earliest of `spare`.
    pub fn loosen(&mut self, web: &Web, number: usize, victims: CandidateSet, spare: &[Id]) {
        let mut squeeze = self.squeeze(web, number, victims);
        let parts = spare.iter().map(|&id| CandidateSet::of(web.candidate(id)));
        squeeze.spare(parts, CandidateSet::EMPTY, web.position.layout());
        let (needed, first) = (self.parents(number).iter().copied(), self.parents.len());
        let needed: Vec<_> = needed.filter(|&id| squeeze.gone.contains(web.candidate(id))).collect();
        self.parents.extend(needed);
        self.uses[number].1 = first..self.parents.len();
    }
}
