//! The clues' part in a branch. When the singles are done, a condition whose cells have changed narrows them.

use std::sync::Arc;

use super::web::{Id, Web};
use crate::grid::{Agenda, Candidate, CandidateSet, Domains};
use crate::techniques::clues::Squeeze;

#[derive(Clone)]
pub(super) struct Clued {
    domains: Domains,
    agenda: Agenda,
    /// How many of the branch's false candidates the domains have lost.
    noticed: usize,
    /// Each use of a condition, by its index, with the false candidates that it rests on.
    uses: Vec<(usize, Vec<Id>)>,
    /// Whether the last use found no filling.
    has_failed: bool,
}

/// What a use of a condition has shown.
pub(super) enum Shown {
    Off(usize, Domains),
    Absurd(usize),
}

impl Clued {
    pub fn new(web: &Web) -> Option<Box<Self>> {
        let agenda = web.position.rules().propagation().1.clone();
        web.domains.map(|domains| Box::new(Self { domains, agenda, noticed: 0, uses: Vec::new(), has_failed: false }))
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
            let is_possible = conditions[index].enforce(&mut after, web.position.layout());
            if is_possible && after.changed.is_empty() {
                continue;
            }
            let lost = |cell| {
                (web.position.marks(cell) - self.domains.of(cell))
                    .iter()
                    .map(move |digit| web.id(Candidate::new(cell, digit)))
            };
            self.uses.push((index, conditions[index].area.iter().flat_map(lost).collect()));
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
        &self.uses[number].1
    }

    /// A use, as far as it shows these victims.
    pub fn squeeze(&self, web: &Web, number: usize, victims: CandidateSet) -> Squeeze {
        let (index, parents) = &self.uses[number];
        let condition = Arc::clone(&web.position.rules().propagation().0[*index]);
        let outside = web.position.gone_from(condition.area) - web.position.digits_placed(condition.area);
        Squeeze { gone: outside | parents.iter().map(|&id| web.candidate(id)).collect(), condition, victims }
    }

    /// Lets a use rest on no more than these victims need. It tries first to do without the earliest of `spare`.
    pub fn loosen(&mut self, web: &Web, number: usize, victims: CandidateSet, spare: &[Id]) {
        let mut squeeze = self.squeeze(web, number, victims);
        squeeze.spare(spare.iter().map(|&id| CandidateSet::of(web.candidate(id))), web.position.layout());
        self.uses[number].1.retain(|&id| squeeze.gone.contains(web.candidate(id)));
    }
}
