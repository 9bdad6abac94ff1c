//! The SE scale's cycles and forcing chains. They are plain chains, but the scale is defined by the
//! very ones that its breadth-first search meets first, so that search is followed to the letter.

use super::web::{Id, Web};
use crate::grid::{Constraint, DigitSet};
use crate::techniques::chains::{Bond, Chain, Link, Reach};
use crate::techniques::matrix::{Matrix, Row};
use crate::techniques::{Context, Cost, Deduction, Flow, GO, Sink, Technique, TechniqueSet};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sweep {
    /// No cell links.
    X,
    /// Off gives on by cell links only.
    Y,
    Xy,
}

pub(in crate::techniques) fn unary_chains(at: &Context, sink: &mut Sink) -> Flow {
    at.stop.poll()?;
    let web = at.web();
    let mut search = Search::new(at);
    let failing = self_denying(web);
    let digits: DigitSet = web.ids().filter(|&id| failing[usize::from(id)]).map(|id| web.candidate(id).digit).collect();
    if digits.is_empty() {
        return GO;
    }
    let falls = |id: Id| failing[usize::from(id)];
    for sweep in [Sweep::X, Sweep::Y, Sweep::Xy] {
        search.sweep = sweep;
        for id in web.ids().filter(|&id| web.cell_size(id) > 1) {
            if sweep == Sweep::X && !digits.contains(web.candidate(id).digit) {
                continue;
            }
            let is_linked = search.partners(id).next().is_some();
            if is_linked || sweep != Sweep::Y && falls(id) {
                search.explore(id, true);
            }
            if is_linked && sweep != Sweep::Y && web.rivals(id, true).iter().all(|&rival| falls(rival)) {
                search.explore(id, false);
            }
        }
    }
    search.found.sort_by_key(|(key, _)| *key);
    let mut removed = Vec::new();
    for (_, step) in search.found {
        let removals = step.effect.placement().map_or(step.effect.victims(), |placed| {
            at.position.options(Constraint::Cell(placed.cell)) & placed.rivals()
        });
        if !removed.contains(&removals) {
            removed.push(removals);
            sink.pass(step)?;
        }
    }
    GO
}

/// Which candidates lead from on to off. Every step of this pass removes only such candidates, or
/// places one whose rivals all are.
fn self_denying(web: &Web) -> Vec<bool> {
    let partners = |id: Id| web.sets(id, true).iter().filter_map(move |&set| web.partner(id, set));
    let mut strong = Matrix::new(web.len(), web.len());
    let (mut weak, mut next) = (strong.clone(), strong.clone());
    for id in web.ids() {
        partners(id).for_each(|partner| strong[usize::from(id)].set(usize::from(partner)));
    }
    for id in web.ids() {
        for &rival in web.rivals(id, true) {
            weak[usize::from(id)].set(usize::from(rival));
            next[usize::from(id)].add(&strong[usize::from(rival)]);
        }
    }
    let closure = next.closure(web.len());
    (0..web.len()).map(|id| closure[id].meets(&weak[id])).collect()
}

/// Cost, complexity and rank.
type Key = (Cost, usize, Sweep);

const UNSEEN: u16 = u16::MAX;

struct Search<'a> {
    web: &'a Web,
    all: bool,
    allowed: TechniqueSet,
    sweep: Sweep,
    /// For each candidate, the on that first turned it off.
    off_by: Vec<Id>,
    /// For each candidate, the set that first turned it on.
    on_by: Vec<u16>,
    ons: Vec<Id>,
    offs: Vec<Id>,
    found: Vec<(Key, Deduction)>,
}

impl<'a> Search<'a> {
    fn new(at: &'a Context) -> Self {
        let (web, all, allowed) = (at.web(), at.all, at.allowed);
        let (off_by, on_by) = (vec![UNSEEN; web.len()], vec![UNSEEN; web.len()]);
        Self { web, all, allowed, sweep: Sweep::X, off_by, on_by, ons: Vec::new(), offs: Vec::new(), found: Vec::new() }
    }

    /// The candidates that are on if this one is off, with the set that says so.
    fn partners(&self, id: Id) -> impl Iterator<Item = (Id, u16)> + use<'a> {
        let (web, sets) = (self.web, self.web.sets(id, self.sweep != Sweep::X));
        let sets = if self.sweep == Sweep::Y { &sets[..1] } else { sets };
        sets.iter().filter_map(move |&set| Some((web.partner(id, set)?, set)))
    }

    fn can_win(&self, base: Cost, complexity: usize) -> bool {
        let key = (base.with_length(complexity), complexity, self.sweep);
        self.all || self.found.last().is_none_or(|(best, _)| key < *best)
    }

    /// One search from on serves both the cycles and the removal, since it reaches each fact by the same parent.
    fn explore(&mut self, start: Id, on: bool) {
        let cycle_cost = if self.sweep == Sweep::Xy { Technique::AicLoop } else { Technique::XChain }.base_cost();
        let closers: Vec<_> = if on { self.partners(start).collect() } else { Vec::new() };
        let (parents, queue) = if on { (&mut self.on_by, &mut self.ons) } else { (&mut self.off_by, &mut self.offs) };
        parents[usize::from(start)] = start;
        queue.push(start);
        let (mut ons_done, mut offs_done, mut links) = (0, 0, 0);
        let mut forced = None;
        while (ons_done < self.ons.len() || offs_done < self.offs.len()) && self.can_win(cycle_cost, 2 * links + 2) {
            for index in std::mem::replace(&mut ons_done, self.ons.len())..ons_done {
                let from = self.ons[index];
                for &rival in self.web.rivals(from, self.sweep != Sweep::X) {
                    if self.off_by[usize::from(rival)] == UNSEEN {
                        self.off_by[usize::from(rival)] = from;
                        self.offs.push(rival);
                        forced = forced.or((on && rival == start).then_some(from));
                    }
                    if from != start
                        && let Some(&(_, set)) = closers.iter().find(|closer| closer.0 == rival)
                    {
                        self.close(start, from, rival, set);
                    }
                }
            }
            for index in std::mem::replace(&mut offs_done, self.offs.len())..offs_done {
                for (partner, set) in self.partners(self.offs[index]) {
                    if self.on_by[usize::from(partner)] == UNSEEN {
                        self.on_by[usize::from(partner)] = set;
                        self.ons.push(partner);
                        forced = forced.or((!on && partner == start).then_some(start));
                    }
                }
            }
            links += 1;
            if forced.is_some() && closers.is_empty() {
                break;
            }
        }
        if let Some(last) = forced.filter(|_| self.sweep != Sweep::Y) {
            let technique = if self.sweep == Sweep::X { Technique::XChain } else { Technique::Aic };
            let reach = if on { Reach::Only(self.web.candidate(start)) } else { Reach::Ends };
            self.keep(Chain { technique, links: self.path(start, on, last), reach });
        }
        self.ons.drain(..).for_each(|id| self.on_by[usize::from(id)] = UNSEEN);
        self.offs.drain(..).for_each(|id| self.off_by[usize::from(id)] = UNSEEN);
    }

    fn link(&self, to: Id, set: u16) -> (Link, Id) {
        let from = self.web.partner(to, set).unwrap_or(to);
        let bond = Bond::Constraint(Constraint::from_index(usize::from(set)));
        (Link { from: self.web.candidate(from).into(), to: self.web.candidate(to).into(), bond }, from)
    }

    /// The strong links from the start to an on fact.
    fn path(&self, start: Id, on: bool, mut last: Id) -> Vec<Link> {
        let mut links = Vec::new();
        while !on || last != start {
            let (link, from) = self.link(last, self.on_by[usize::from(last)]);
            links.push(link);
            if !on && from == start {
                break;
            }
            last = self.off_by[usize::from(from)];
        }
        links.reverse();
        links
    }

    fn close(&mut self, start: Id, last: Id, closer: Id, set: u16) {
        let mut links = self.path(start, true, last);
        let closing = self.link(start, set).0;
        if links.iter().all(|link| link.from != self.web.candidate(closer).into()) {
            links.push(closing);
            let technique = match self.sweep {
                Sweep::X => Technique::XChain,
                Sweep::Y => Technique::XyChain,
                Sweep::Xy => Technique::AicLoop,
            };
            self.keep(Chain { technique, links, reach: Reach::Outside });
        }
    }

    fn keep(&mut self, chain: Chain) {
        let complexity = chain.complexity();
        if self.allowed.contains(chain.technique)
            && let Some(step) = Deduction::new(chain.into(), &self.web.position)
        {
            let key = (step.cost, complexity, self.sweep);
            if self.all || self.found.last().is_none_or(|(best, _)| key < *best) {
                self.found.push((key, step));
            }
        }
    }
}
