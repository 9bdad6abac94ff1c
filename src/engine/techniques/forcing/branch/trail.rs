//! Reads a branch's trail backwards: what a fact rests on, how much that is, and the argument that it makes.

use std::sync::Arc;

use super::engine::grid::{CandidateSet, Fact};
use super::engine::techniques::forcing::lemma::{self, Lemma};
use super::engine::techniques::forcing::web::{Id, MOST_IDS};
use super::engine::techniques::forcing::{Case, Inference, Reason};
use super::why::Cause;
use super::{Branch, End};

/// A bit for each id, and then for each of the first uses of clues.
pub(super) struct Seen([u64; MOST_IDS.div_ceil(64) + 2]);

impl Default for Seen {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Seen {
    /// Whether it is new. One that has no bit always is.
    fn insert(&mut self, index: usize) -> bool {
        let bit = 1 << (index % 64);
        self.0.get_mut(index / 64).is_none_or(|word| std::mem::replace(word, *word | bit) & bit == 0)
    }
}

impl Branch<'_> {
    fn each_parent(&self, End(id, why): End, mut visit: impl FnMut(Id)) {
        match why.cause() {
            Cause::Supposed => {}
            Cause::Rival(rival) => visit(rival),
            Cause::Last(set) => {
                self.web.members(set).iter().filter(|&&other| other != id).for_each(|&other| visit(other))
            }
            Cause::Lemma(index) => self.lemmas[index].1.iter().for_each(|&parent| visit(parent)),
            Cause::Clue(number) => {
                self.clued.iter().flat_map(|clued| clued.parents(number)).for_each(|&parent| visit(parent))
            }
        }
    }

    /// Visits a fact's ancestors that are not yet in `seen`, parents first, and then the fact.
    pub(super) fn walk(&self, end: End, seen: &mut Seen, visit: &mut impl FnMut(End)) {
        // All that one use of a clue shows has the same parents, and they are many.
        if !matches!(end.1.cause(), Cause::Clue(number) if !seen.insert(MOST_IDS + number)) {
            self.each_parent(end, |parent| {
                if seen.insert(parent.into()) {
                    self.walk(self.end(parent), seen, visit);
                }
            });
        }
        visit(end);
    }

    /// The number of facts among this one and its ancestors. The count ends early once it is past `most`.
    pub fn size(&self, end: End, most: usize) -> usize {
        let mut size = 1;
        self.count_parents(end, &mut Seen::default(), &mut size, most);
        size
    }

    fn count_parents(&self, end: End, seen: &mut Seen, size: &mut usize, most: usize) {
        self.each_parent(end, |parent| {
            if *size <= most && seen.insert(parent.into()) {
                *size += 1;
                self.count_parents(self.end(parent), seen, size, most);
            }
        });
    }

    /// About how many lines it takes to tell these ends.
    pub fn lines(&self, ends: &[End]) -> usize {
        let (mut lines, mut seen, mut lemmas, mut clues) = (0, Seen::default(), Vec::new(), Vec::new());
        for &end in ends {
            self.walk(end, &mut seen, &mut |End(_, why)| match why.cause() {
                Cause::Lemma(index) if !lemmas.contains(&index) => lemmas.push(index),
                Cause::Clue(number) if !clues.contains(&number) => clues.push(number),
                Cause::Supposed | Cause::Last(_) => lines += 1,
                Cause::Rival(_) | Cause::Lemma(_) | Cause::Clue(_) => {}
            });
        }
        lines + clues.len() + lemmas.into_iter().map(|index| self.lemmas[index].0.lines()).sum::<usize>()
    }

    /// The uses of clues that these ends rest on, in order, each with the victims that count.
    pub(super) fn clue_uses(&self, ends: &[End]) -> Vec<(usize, CandidateSet)> {
        let (mut uses, mut seen) = (Vec::<(usize, CandidateSet)>::new(), Seen::default());
        for &end in ends.iter().filter(|_| self.clued.is_some()) {
            self.walk(end, &mut seen, &mut |End(id, why)| {
                let Cause::Clue(number) = why.cause() else { return };
                let place = uses.partition_point(|&(earlier, _)| earlier < number);
                if uses.get(place).is_none_or(|&(known, _)| known != number) {
                    uses.insert(place, (number, CandidateSet::EMPTY));
                }
                if !self.clued.as_ref().is_some_and(|clued| clued.is_absurd(number)) {
                    uses[place].1.insert(self.web.candidate(id));
                }
            });
        }
        uses
    }

    /// Those of the claim, or else of the contradiction.
    pub fn ends(&self, claim: Option<Id>) -> Vec<End> {
        claim.map_or_else(|| self.contradiction().into_iter().flatten().collect(), |claim| vec![self.end(claim)])
    }

    /// The number of facts that the SE scale counts for these ends.
    pub fn complexity(&self, ends: &[End]) -> usize {
        let mut inner = Vec::new();
        ends.iter().for_each(|&end| self.inner_chains(end, &mut inner));
        ends.iter().map(|&end| self.size(end, usize::MAX)).sum::<usize>() + lemma::complexity(inner)
    }

    /// Adds the inner chains that a fact rests on.
    pub fn inner_chains<'s>(&'s self, end: End, found: &mut Vec<&'s Lemma>) {
        if self.lemmas.iter().any(|(lemma, _)| lemma.complexity > 0) {
            self.walk(end, &mut Seen::default(), &mut |End(_, why)| {
                if let Cause::Lemma(index) = why.cause() {
                    found.push(&self.lemmas[index].0);
                }
            });
        }
    }

    /// The trail, cut down to what these ends use.
    pub fn case(&self, ends: &[End]) -> Case {
        let (mut inferences, mut seen) = (Vec::new(), Seen::default());
        let mut told = [CandidateSet::EMPTY; 2];
        let reason = |(number, victims)| {
            let squeeze = self.clued.as_ref()?.squeeze(self.web, number, victims);
            Some((number, Reason::Clue(Arc::new(squeeze), self.web.position.layout().size())))
        };
        let clues: Vec<_> = self.clue_uses(ends).into_iter().filter_map(reason).collect();
        for &end in ends {
            self.walk(end, &mut seen, &mut |End(id, why)| {
                let fact = Fact { candidate: self.web.candidate(id), on: why.is_on() };
                let reason = match why.cause() {
                    Cause::Supposed => return,
                    _ if told[usize::from(fact.on)].contains(fact.candidate) => return,
                    Cause::Rival(rival) => self.web.rivalry(id, rival),
                    Cause::Last(set) => Reason::Last(self.web.choice(set)),
                    Cause::Lemma(index) => self.lemmas[index].0.reason(&self.web.position, fact.candidate),
                    Cause::Clue(number) => clues[clues.partition_point(|&(earlier, _)| earlier < number)].1.clone(),
                };
                told[usize::from(fact.on)].insert(fact.candidate);
                inferences.push(Inference { fact, reason });
            });
        }
        Case { start: self.start, inferences }
    }
}
