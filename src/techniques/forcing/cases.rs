//! Nishio, multiple and dynamic chains: grow a branch from each candidate, on and off, and compare them.

use std::sync::Arc;

use super::branch::{Branch, End, Mode};
use super::lemma::{self, Rule};
use super::web::{Id, Web};
use super::{Argument, Forcing, unary_chains};
use crate::grid::{Constraint, Fact};
use crate::techniques::{Context, Cost, Flow, GO, Sink, Technique, fish, intersections, subsets};

pub(in crate::techniques) fn nishio(at: &Context, sink: &mut Sink) -> Flow {
    let mode = Mode { dynamic: true, cell_links: false, rules: &[] };
    search(at, sink, mode, Technique::Nishio, Technique::Nishio.base_cost())
}

pub(in crate::techniques) fn multiple(at: &Context, sink: &mut Sink) -> Flow {
    let mode = Mode { dynamic: false, cell_links: true, rules: &[] };
    search(at, sink, mode, Technique::ForcingChain, Technique::ForcingChain.base_cost())
}

/// With singles alone if that is enough, and otherwise with intersections, pairs and X-wings too.
pub(in crate::techniques) fn dynamic(at: &Context, sink: &mut Sink) -> Flow {
    sink.or_else(|sink| dynamic_level(at, sink, 0), |sink| dynamic_level(at, sink, 1))
}

pub(in crate::techniques) fn dynamic_at<const LEVEL: u8>(at: &Context, sink: &mut Sink) -> Flow {
    dynamic_level(at, sink, LEVEL)
}

fn dynamic_level(at: &Context, sink: &mut Sink, level: u8) -> Flow {
    let technique = if level < 2 { Technique::DynamicChain } else { Technique::NestedChain };
    let base = Technique::DynamicChain.base_cost().plus(5 * usize::from(level.min(4)));
    search(at, sink, Mode { dynamic: true, cell_links: true, rules: rules(level) }, technique, base)
}

/// The rules of each level of dynamic chain. Levels 5 to 7 are the SE scale's further passes of level 4.
pub(super) fn rules(level: u8) -> &'static [Rule] {
    const INTERSECTIONS: Rule = Rule::Quick(|at, sink| {
        intersections::pointing(at, sink)?;
        intersections::claiming(at, sink)
    });
    macro_rules! locks_and {
        ($($rule:expr),*) => {
            &[INTERSECTIONS, Rule::Quick(subsets::hidden::<2>), Rule::Quick(subsets::naked::<2>), Rule::Quick(fish::basic::<2>), $($rule),*]
        };
    }
    const CHAINS: Rule = Rule::Slow(2, unary_chains);
    match level {
        0 => &[],
        1 => locks_and!(),
        2 => locks_and!(CHAINS),
        3 => locks_and!(CHAINS, Rule::Slow(3, multiple)),
        4 => locks_and!(Rule::Slow(4, dynamic_at::<0>)),
        5 => locks_and!(Rule::Slow(5, dynamic_at::<1>)),
        6 => locks_and!(Rule::Slow(6, dynamic_at::<2>)),
        _ => locks_and!(Rule::Slow(7, dynamic_at::<3>)),
    }
}

fn search(at: &Context, sink: &mut Sink, mode: Mode, technique: Technique, base: Cost) -> Flow {
    let Some(longest) = base.longest_within(at.ceiling) else { return GO };
    let web = at.web();
    let mut branches = Vec::with_capacity(2 * web.len());
    for id in web.ids() {
        let candidate = web.candidate(id);
        let is_open = web.cell_size(id) > 1 && (mode.cell_links || !at.doomed(candidate.digit).is_empty());
        let has_partner = || web.sets(id, mode.cell_links).iter().any(|&set| web.partner(id, set).is_some());
        let off_leads_on = mode.dynamic && (!mode.rules.is_empty() || has_partner());
        let grow = |fact| Branch::grow(at, web, mode, fact);
        branches.push([
            (is_open && off_leads_on).then(|| grow(Fact::off(candidate))),
            is_open.then(|| grow(Fact::on(candidate))),
        ]);
    }
    at.stop.poll()?;
    let mut contest = Contest { web, branches: &branches, all: at.all, longest, best: Vec::new(), entries: 0 };
    contest.best.resize(if at.all { 2 * web.len() } else { 1 }, None);
    contest.run(mode, if at.se && !mode.dynamic { 3 } else { 2 });

    let mut winners: Vec<_> = contest.best.iter().flatten().collect();
    winners.sort_by_key(|entry| entry.key);
    let mut removed = Vec::new();
    for entry in winners {
        // In a cell of two, a placement and the other candidate's removal are the same step.
        let (id, on) = entry.claim;
        let same = web.partner(id, web.sets(id, true)[0]).filter(|_| on).map_or(entry.claim, |other| (other, false));
        if !removed.contains(&same) {
            removed.push(same);
            sink.offer(Forcing {
                technique,
                base,
                complexity: entry.key.0,
                argument: Arc::new(contest.argument(entry)),
            })?;
        }
    }
    GO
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

#[derive(Clone, Copy)]
struct Entry {
    /// Complexity, rank, and the order in which it was found.
    key: (usize, Rank, usize),
    claim: (Id, bool),
    split: Split,
}

struct Contest<'a> {
    web: &'a Web,
    /// For each candidate, the branch from off and the branch from on.
    branches: &'a [[Option<Branch<'a>>; 2]],
    all: bool,
    /// The greatest complexity that is of any use.
    longest: usize,
    /// The best step for each conclusion, or just the best.
    best: Vec<Option<Entry>>,
    entries: usize,
}

impl<'a> Contest<'a> {
    /// Only cells with at least `smallest_cell` candidates start a step.
    fn run(&mut self, mode: Mode, smallest_cell: usize) {
        let web = self.web;
        for id in web.ids().filter(|&id| web.cell_size(id) >= smallest_cell) {
            for on in [true, false] {
                if mode.dynamic && self.branch(id, on).is_some_and(|branch| branch.contradiction().is_some()) {
                    self.enter((id, !on), Split::Contradiction(id, on), Rank::Contradiction);
                }
            }
            if !mode.cell_links {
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
        let Some(cases) = self.cases(split).collect::<Option<Vec<_>>>() else { return };
        let Some((first, rest)) = cases.split_first() else { return };
        for on in [true, false] {
            for &id in first.known(on) {
                if rest.iter().all(|branch| branch.knows(id, on)) && (!on || self.web.cell_size(id) > 1) {
                    self.enter((id, on), split, rank);
                }
            }
        }
    }

    fn ends(&self, split: Split, claim: Id) -> impl Iterator<Item = (&'a Branch<'a>, End)> + Clone + use<'a> {
        self.cases(split).flatten().enumerate().map(move |(index, branch)| match (split, branch.contradiction()) {
            (Split::Contradiction(..), Some(ends)) => (branch, ends[index]),
            _ => (branch, branch.end(claim)),
        })
    }

    fn enter(&mut self, claim: (Id, bool), split: Split, rank: Rank) {
        let slot = if self.all { 2 * usize::from(claim.0) + usize::from(claim.1) } else { 0 };
        let best = self.best[slot];
        let is_beaten = |complexity| {
            complexity > self.longest || best.is_some_and(|best| (best.key.0, best.key.1) <= (complexity, rank))
        };
        let (ends, mut complexity) = (self.ends(split, claim.0), 0);
        for (branch, end) in ends.clone() {
            complexity += branch.size(end);
            if is_beaten(complexity) {
                return;
            }
        }
        let mut inner = Vec::new();
        ends.for_each(|(branch, end)| branch.inner_chains(end, &mut inner));
        complexity += lemma::complexity(inner);
        if !is_beaten(complexity) {
            self.entries += 1;
            self.best[slot] = Some(Entry { key: (complexity, rank, self.entries), claim, split });
        }
    }

    fn argument(&self, &Entry { claim: (id, on), split, .. }: &Entry) -> Argument {
        let ends: Vec<_> = self.ends(split, id).collect();
        let over = match split {
            Split::Contradiction(..) => return Argument::contradiction(ends[0].0.case(&[ends[0].1, ends[1].1])),
            Split::BothWays(_) => None,
            Split::Set(set) => Some(Constraint::from_index(usize::from(set))),
        };
        let cases = ends.into_iter().map(|(branch, end)| branch.case(&[end])).collect();
        Argument { claim: Fact { candidate: self.web.candidate(id), on }, cases, over }
    }
}
