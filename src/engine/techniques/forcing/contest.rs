//! Compares the branches from every candidate, and picks the best arguments among all that they allow.

use super::branch::{Branch, End, Mode};
use super::engine::grid::Fact;
use super::engine::techniques::Context;
use super::web::{Id, Web};
use super::{Argument, lemma, worth};

/// How many of the best arguments are tightened before one is taken.
const SHORTLIST: usize = 8;

/// What makes one argument better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The fewest facts, as on the SE scale.
    Simplest,
    /// The same, for each conclusion.
    Each,
    /// The most progress for its length.
    Thrifty,
}

/// The kinds of step, in the order in which they win a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    BothWays,
    Cell,
    House,
    Contradiction,
}

/// Which branches a step uses.
#[derive(Clone, Copy)]
enum Split {
    Contradiction(Id, bool),
    BothWays(Id),
    Set(u16),
}

type Claim = (Id, bool);

#[derive(Clone, Copy)]
struct Entry {
    /// Its complexity or its price, its rank, and the order in which it was found.
    key: (usize, Rank, usize),
    claim: Claim,
    split: Split,
}

pub(super) struct Contest<'a> {
    at: &'a Context<'a>,
    web: &'a Web,
    /// For each candidate, the branch from off and the branch from on.
    branches: &'a [[Option<Branch<'a>>; 2]],
    aim: Aim,
    /// The greatest complexity that is of any use, and the greatest price.
    longest: usize,
    dearest: usize,
    /// The best step for each conclusion, or just the best.
    best: Vec<Option<Entry>>,
    /// What each conclusion is worth, once that is known.
    progress: Vec<Option<usize>>,
    entries: usize,
    /// Room for the facts that some cases have in common.
    common: Vec<Id>,
}

impl<'a> Contest<'a> {
    pub fn new(
        at: &'a Context<'a>,
        web: &'a Web,
        branches: &'a [[Option<Branch<'a>>; 2]],
        aim: Aim,
        longest: usize,
    ) -> Self {
        let slots = if aim == Aim::Simplest { 1 } else { 2 * web.len() };
        let (best, progress) = (vec![None; slots], vec![None; if aim == Aim::Thrifty { slots } else { 0 }]);
        Self { at, web, branches, aim, longest, dearest: usize::MAX, best, progress, entries: 0, common: Vec::new() }
    }

    /// The winners with their complexities, best first. Cells with fewer candidates than `smallest_cell` start none.
    pub fn run(mut self, mode: Mode, smallest_cell: usize) -> Vec<(usize, Argument)> {
        self.enter_all(mode, smallest_cell);
        let (web, mut winners) = (self.web, self.best.iter().flatten().copied().collect::<Vec<_>>());
        winners.sort_by_key(|entry| entry.key);
        // In a cell of two, a placement and the other candidate's removal are the same step.
        let mut removed = Vec::new();
        winners.retain(|&Entry { claim: (id, on), .. }| {
            let same = web.partner(id, web.sets(id, true)[0]).filter(|_| on).map_or((id, on), |other| (other, false));
            let is_new = !removed.contains(&same);
            removed.push(same);
            is_new
        });
        if self.aim != Aim::Thrifty {
            return winners.iter().map(|entry| (entry.key.0, self.argument(entry, &self.used(entry)))).collect();
        }
        let mut shortlist: Vec<_> = winners.iter().take(SHORTLIST).map(|entry| self.tightened(entry)).collect();
        shortlist.retain(|&(_, complexity, _)| complexity <= self.longest);
        shortlist.sort_by_key(|&(price, ..)| price);
        shortlist.into_iter().map(|(_, complexity, argument)| (complexity, argument)).collect()
    }

    fn enter_all(&mut self, mode: Mode, smallest_cell: usize) {
        let web = self.web;
        // With clues, branches reach far, and comparing them takes far longer than taking a contradiction.
        let has_failure = || self.branches.iter().flatten().flatten().any(|branch| branch.contradiction().is_some());
        let compares =
            mode.cell_links && !(self.aim == Aim::Thrifty && mode.dynamic && web.domains.is_some() && has_failure());
        for id in web.ids().filter(|&id| web.cell_size(id) >= smallest_cell) {
            for on in [true, false] {
                if mode.dynamic && self.branch(id, on).is_some_and(|branch| branch.contradiction().is_some()) {
                    self.enter((id, !on), Split::Contradiction(id, on), Rank::Contradiction);
                }
            }
            if !compares {
                continue;
            }
            if mode.dynamic && web.cell_size(id) > 2 {
                self.compare(Split::BothWays(id), Rank::BothWays);
            }
            for &set in web.sets(id, false) {
                if matches!(web.members(set), [first, _, ..] if *first == id) {
                    self.compare(Split::Set(set), Rank::House);
                }
            }
            let cell = web.sets(id, true)[0];
            if web.members(cell).last() == Some(&id) {
                self.compare(Split::Set(cell), Rank::Cell);
            }
        }
    }

    fn branch(&self, id: Id, on: bool) -> Option<&'a Branch<'a>> {
        self.branches[usize::from(id)][usize::from(on)].as_ref()
    }

    /// The branches of a split. A contradiction takes its branch twice, once for each end.
    fn cases(&self, split: Split) -> impl Iterator<Item = Option<&'a Branch<'a>>> + Clone + use<'a> {
        let (one, members) = match split {
            Split::Contradiction(id, on) => (Some([(id, on); 2]), &[][..]),
            Split::BothWays(id) => (Some([(id, true), (id, false)]), &[][..]),
            Split::Set(set) => (None, self.web.members(set)),
        };
        let (facts, branches) = (one.into_iter().flatten().chain(members.iter().map(|&id| (id, true))), self.branches);
        facts.map(move |(id, on)| branches[usize::from(id)][usize::from(on)].as_ref())
    }

    /// Enters each fact that follows from every case.
    fn compare(&mut self, split: Split, rank: Rank) {
        let mut cases = self.cases(split);
        let Some(Some(first)) = cases.next().filter(|_| cases.clone().all(|case| case.is_some())) else { return };
        let mut common = std::mem::take(&mut self.common);
        for on in [true, false] {
            common.clear();
            common.extend_from_slice(first.known(on));
            for branch in cases.clone().flatten() {
                // Which facts a branch knows is too hard to predict, so each is copied, and kept by being counted.
                let kept = (0..common.len()).fold(0, |kept, place| {
                    common[kept] = common[place];
                    kept + usize::from(branch.knows(common[kept], on))
                });
                common.truncate(kept);
            }
            for &id in common.iter().filter(|&&id| !on || self.web.cell_size(id) > 1) {
                self.enter((id, on), split, rank);
            }
        }
        self.common = common;
    }

    fn ends(&self, split: Split, claim: Id) -> impl Iterator<Item = (&'a Branch<'a>, End)> + Clone + use<'a> {
        self.cases(split).flatten().enumerate().map(move |(index, branch)| match (split, branch.contradiction()) {
            (Split::Contradiction(..), Some(ends)) => (branch, ends[index]),
            _ => (branch, branch.end(claim)),
        })
    }

    fn enter(&mut self, claim: Claim, split: Split, rank: Rank) {
        let slot = if self.aim == Aim::Simplest { 0 } else { 2 * usize::from(claim.0) + usize::from(claim.1) };
        let best = self.best[slot];
        let wins = |measure| best.is_none_or(|best| (measure, rank) < (best.key.0, best.key.1));
        let measure = match self.aim {
            Aim::Simplest | Aim::Each => {
                let to_beat = best.map(|best| best.key.0 - usize::from(rank >= best.key.1));
                self.complexity(claim, split, to_beat.unwrap_or(usize::MAX))
            }
            Aim::Thrifty => self.price(slot, claim, split, wins),
        };
        if let Some(measure) = measure {
            self.entries += 1;
            self.best[slot] = Some(Entry { key: (measure, rank, self.entries), claim, split });
        }
    }

    /// `None` as soon as it is past `most`.
    fn complexity(&self, claim: Claim, split: Split, most: usize) -> Option<usize> {
        let most = most.min(self.longest);
        let within = |complexity| Some(complexity).filter(|&complexity| complexity <= most);
        let ends = self.ends(split, claim.0);
        let outer = ends
            .clone()
            .try_fold(0, |complexity, (branch, end)| within(complexity + branch.size(end, most - complexity)))?;
        let mut inner = Vec::new();
        ends.for_each(|(branch, end)| branch.inner_chains(end, &mut inner));
        within(outer + lemma::complexity(inner))
    }

    /// `None` as soon as it cannot win.
    fn price(&mut self, slot: usize, claim: Claim, split: Split, wins: impl Fn(usize) -> bool) -> Option<usize> {
        let fact = self.fact(claim);
        let progress = *self.progress[slot].get_or_insert_with(|| worth::progress(self.at, self.web, fact));
        let price = |lines| Some(worth::price(lines, progress)).filter(|&price| price <= self.dearest && wins(price));
        let lines = match split {
            Split::Contradiction(id, on) => self.branch(id, on).map(|branch| branch.lines(&branch.ends(None))),
            _ => self
                .ends(split, claim.0)
                .try_fold(0, |lines, (branch, end)| price(lines).map(|_| lines + 1 + branch.lines(&[end]))),
        };
        let price = price(lines?)?;
        if self.longest < usize::MAX {
            self.complexity(claim, split, usize::MAX)?;
        }
        // Tightening seldom makes up for more.
        self.dearest = self.dearest.min(price + price / 2);
        Some(price)
    }

    fn fact(&self, (id, on): Claim) -> Fact {
        Fact { candidate: self.web.candidate(id), on }
    }

    fn used(&self, entry: &Entry) -> Vec<&'a Branch<'a>> {
        self.cases(entry.split).flatten().take(entry.goal().map_or(1, |_| usize::MAX)).collect()
    }

    /// Its price, its complexity and its argument.
    fn tightened(&self, entry: &Entry) -> (usize, usize, Argument) {
        let mut branches: Vec<_> = self.used(entry).into_iter().cloned().collect();
        branches.iter_mut().for_each(|branch| branch.tighten(entry.goal()));
        let complexity = branches.iter().map(|branch| branch.complexity(&branch.ends(entry.goal()))).sum();
        let argument = self.argument(entry, &branches.iter().collect::<Vec<_>>());
        (worth::price(argument.lines(), worth::progress(self.at, self.web, argument.claim)), complexity, argument)
    }

    fn argument(&self, entry: &Entry, branches: &[&Branch]) -> Argument {
        let cases = branches.iter().map(|branch| branch.case(&branch.ends(entry.goal()))).collect();
        let over = if let Split::Set(set) = entry.split { Some(self.web.choice(set)) } else { None };
        Argument { claim: self.fact(entry.claim), cases, over }
    }
}

impl Entry {
    /// The candidate that each case reaches, unless there is one case and it ends in a contradiction.
    fn goal(&self) -> Option<Id> {
        Some(self.claim.0).filter(|_| !matches!(self.split, Split::Contradiction(..)))
    }
}
