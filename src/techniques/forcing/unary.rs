//! The SE scale's cycles and forcing chains. They are plain chains, but the scale is defined by the
//! very ones that its breadth-first search meets first, so that search is followed to the letter.

use super::web::{Id, Web};
use crate::grid::{CandidateSet, CellSet, Constraint, OrderBy};
use crate::techniques::chains::{Bond, Chain, Link, Reach};
use crate::techniques::matrix::{Matrix, Row};
use crate::techniques::{Context, Cost, Deduction, Flow, GO, Sink, Technique};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sweep {
    /// No cell links.
    X,
    /// Off gives on by cell links only.
    Y,
    Xy,
}

/// Cost, complexity and rank.
type Key = (Cost, usize, Sweep);

pub(in crate::techniques) fn unary_chains(at: &Context, sink: &mut Sink) -> Flow {
    at.stop.poll()?;
    let web = at.web();
    let closure = implications(web);
    let failing = self_denying(web, &closure);
    if failing.is_empty() {
        return GO;
    }
    let cyclic = on_useful_cycles(web, &closure, &failing);
    let mut found = Found { at, steps: Vec::new() };
    for sweep in [Sweep::X, Sweep::Y, Sweep::Xy] {
        if !found.can_win(sweep, 4) {
            break;
        }
        let digits = failing.digits().filter(|digit| sweep != Sweep::X || failing[digit].meets(at.doomed(digit)));
        let mut search = Search::new(web, sweep, failing);
        for id in web.ids().filter(|&id| sweep != Sweep::X || digits.contains(web.candidate(id).digit)) {
            let candidate = web.candidate(id);
            let is_linked = search.partners(id).next().is_some();
            let cycles = is_linked && cyclic.has(usize::from(id));
            let falls = sweep != Sweep::Y && failing.contains(candidate);
            if cycles || falls {
                search.explore(&mut found, id, true, cycles, falls);
            }
            if is_linked
                && sweep != Sweep::Y
                && web.rivals(id, true).iter().all(|&rival| failing.contains(web.candidate(rival)))
            {
                search.explore(&mut found, id, false, false, true);
            }
        }
    }
    found.steps.order_by(|(key, _)| *key);
    let mut removed = Vec::new();
    for (_, step) in found.steps {
        let removals = step.effect.as_removals(at.position);
        if !removed.contains(&removals) {
            removed.push(removals);
            sink.pass(step)?;
        }
    }
    GO
}

fn partners(web: &Web, id: Id) -> impl Iterator<Item = Id> {
    web.sets(id, true).iter().filter_map(move |&set| web.partner(id, set))
}

/// For each candidate, all that are on if it is.
fn implications(web: &Web) -> Matrix {
    let mut strong = Matrix::new(web.len(), web.len());
    let mut next = strong.clone();
    for id in web.ids() {
        partners(web, id).for_each(|partner| strong[usize::from(id)].set(usize::from(partner)));
    }
    for id in web.ids() {
        web.rivals(id, true).iter().for_each(|&rival| next[usize::from(id)].add(&strong[usize::from(rival)]));
    }
    next.closure(web.len())
}

/// The candidates that lead from on to off. Every step of this pass removes only such candidates,
/// or places one whose rivals all are.
fn self_denying(web: &Web, closure: &Matrix) -> CandidateSet {
    let fails = |&id: &Id| web.rivals(id, true).iter().any(|&rival| closure[usize::from(id)].has(usize::from(rival)));
    web.ids().filter(fails).map(|id| web.candidate(id)).collect()
}

/// The ons of a cycle all imply each other, and its offs are their partners. Such a ring of
/// candidates is worth a search only if something that fails sees both an on and an off.
fn on_useful_cycles(web: &Web, closure: &Matrix, failing: &CandidateSet) -> Vec<u64> {
    let (mut useful, mut met, mut ring) = (closure.blank_row(), closure.blank_row(), Vec::new());
    for start in 0..web.len() {
        if met.has(start) {
            continue;
        }
        ring.clear();
        closure[start].each(|id| ring.extend(closure[id].has(start).then_some(id as Id)));
        ring.iter().for_each(|&id| met.set(usize::from(id)));
        if ring.len() > 1 {
            let offs = ring.iter().flat_map(|&id| partners(web, id));
            if (seen_by(web, ring.iter().copied()) & seen_by(web, offs)).meets(failing) {
                ring.iter().for_each(|&id| useful.set(usize::from(id)));
            }
        }
    }
    useful
}

/// Each candidate that sees one of these with its own digit.
fn seen_by(web: &Web, ids: impl Iterator<Item = Id>) -> CandidateSet {
    let mut seen = CandidateSet::EMPTY;
    ids.map(|id| web.candidate(id))
        .for_each(|candidate| seen[candidate.digit] |= candidate.cell.peers(web.position.layout()));
    seen
}

/// Every step, or each that was the best when it was found.
struct Found<'a> {
    at: &'a Context<'a>,
    steps: Vec<(Key, Deduction)>,
}

impl Found<'_> {
    fn admits(&self, key: Key) -> bool {
        self.at.all || self.steps.last().is_none_or(|(best, _)| key < *best)
    }

    /// Cycles are the cheapest steps of a sweep.
    fn can_win(&self, sweep: Sweep, complexity: usize) -> bool {
        self.admits((sweep.cycle().base_cost().with_length(complexity), complexity, sweep))
    }

    fn add(&mut self, sweep: Sweep, chain: Chain) {
        let complexity = chain.complexity();
        let step = Some(chain).filter(|chain| self.at.allowed.contains(chain.technique));
        if let Some(step) = step.and_then(|chain| Deduction::new(chain.into(), self.at.position))
            && self.admits((step.cost, complexity, sweep))
        {
            self.steps.push(((step.cost, complexity, sweep), step));
        }
    }
}

impl Sweep {
    fn cycle(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Y => Technique::XyChain,
            Self::Xy => Technique::AicLoop,
        }
    }
}

/// From a candidate that is on, by a rival that goes off, to the partner that a set then turns on.
#[derive(Clone, Copy)]
struct Move {
    from: Id,
    off: Id,
    on: Id,
    set: u16,
}

struct Search<'a> {
    web: &'a Web,
    sweep: Sweep,
    failing: CandidateSet,
    /// Each candidate's moves, in the scale's order, listed when first needed.
    moves: Vec<Move>,
    ranges: Vec<Option<(usize, usize)>>,
    /// For each candidate that is on, the move that first reached it.
    reached_by: Vec<Option<Move>>,
    queue: Vec<Id>,
}

/// Where the first move of a search from off comes from.
const NOWHERE: Id = Id::MAX;

impl<'a> Search<'a> {
    fn new(web: &'a Web, sweep: Sweep, failing: CandidateSet) -> Self {
        let (ranges, reached_by) = (vec![None; web.len()], vec![None; web.len()]);
        Self { web, sweep, failing, moves: Vec::with_capacity(1024), ranges, reached_by, queue: Vec::new() }
    }

    /// The candidates that are on if this one is off, with the set that says so.
    fn partners(&self, id: Id) -> impl Iterator<Item = (Id, u16)> + use<'a> {
        let (web, sets) = (self.web, self.web.sets(id, self.sweep != Sweep::X));
        let sets = if self.sweep == Sweep::Y { &sets[..1] } else { sets };
        sets.iter().filter_map(move |&set| Some((web.partner(id, set)?, set)))
    }

    fn moves_from(&mut self, from: Id) -> (usize, usize) {
        if let Some(range) = self.ranges[usize::from(from)] {
            return range;
        }
        let first = self.moves.len();
        for &off in self.web.rivals(from, self.sweep != Sweep::X) {
            let partners = self.partners(off).filter(|&(on, _)| on != from);
            self.moves.extend(partners.map(|(on, set)| Move { from, off, on, set }));
        }
        *self.ranges[usize::from(from)].insert((first, self.moves.len()))
    }

    fn reach(&mut self, by: Move) {
        if self.reached_by[usize::from(by.on)].is_none() {
            self.reached_by[usize::from(by.on)] = Some(by);
            self.queue.push(by.on);
        }
    }

    /// The scale's searches for cycles and for a removal reach each fact by the same parent, so one serves both.
    fn explore(&mut self, found: &mut Found, start: Id, on: bool, mut wants_cycles: bool, mut wants_chain: bool) {
        let layout = self.web.position.layout();
        let (web, sweep, origin) = (self.web, self.sweep, self.web.candidate(start));
        if on {
            self.reach(Move { from: NOWHERE, off: NOWHERE, on: start, set: 0 });
        } else {
            self.partners(start).for_each(|(on, set)| self.reach(Move { from: NOWHERE, off: start, on, set }));
        }
        let rivals = if sweep == Sweep::X {
            CandidateSet::of_digit(origin.digit, origin.cell.peers(layout))
        } else {
            origin.rivals(layout)
        };
        let (mut done, mut links, mut chain) = (0, 0, None);
        let ends_chain = |&id: &Id| if on { rivals.contains(web.candidate(id)) } else { id == start };
        while done < self.queue.len() {
            let level = std::mem::replace(&mut done, self.queue.len())..done;
            if wants_chain {
                chain = self.queue[level.clone()].iter().copied().find(ends_chain);
            }
            // A step has two facts for each link. A chain has two more: its victim's, or those of its first link.
            links += 1;
            wants_cycles &= found.can_win(sweep, 2 * links);
            wants_chain &= chain.is_none() && found.can_win(sweep, 2 * links + 2);
            if !wants_cycles && !wants_chain {
                break;
            }
            for index in level {
                let (first, end) = self.moves_from(self.queue[index]);
                for index in first..end {
                    let next = self.moves[index];
                    if wants_cycles && next.on == start && self.closes(next) {
                        found.add(
                            sweep,
                            Chain { technique: sweep.cycle(), links: self.links(next), reach: Reach::Outside },
                        );
                    }
                    self.reach(next);
                }
            }
        }
        if let Some(last) = chain.and_then(|last| self.reached_by[usize::from(last)]) {
            let technique = if sweep == Sweep::X { Technique::XChain } else { Technique::Aic };
            found.add(
                sweep,
                Chain { technique, links: self.links(last), reach: if on { Reach::Only(origin) } else { Reach::Ends } },
            );
        }
        self.queue.drain(..).for_each(|id| self.reached_by[usize::from(id)] = None);
    }

    /// This move and those that led to it, backwards.
    fn trail(&self, last: Move) -> impl Iterator<Item = Move> {
        let before = |next: &Move| *self.reached_by.get(usize::from(next.from))?;
        std::iter::successors(Some(last), before).filter(|next| next.off != NOWHERE)
    }

    /// Whether a move back to the start makes a cycle that may remove something.
    fn closes(&self, last: Move) -> bool {
        let layout = self.web.position.layout();
        let (mut by_on, mut by_off, mut cells) = (CandidateSet::EMPTY, CandidateSet::EMPTY, CellSet::EMPTY);
        for (index, next) in self.trail(last).enumerate() {
            if index > 0 && next.off == last.off {
                return false;
            }
            let (on, off) = (self.web.candidate(next.on), self.web.candidate(next.off));
            by_on[on.digit] |= on.cell.peers(layout);
            by_off[off.digit] |= off.cell.peers(layout);
            cells = cells.with(on.cell).with(off.cell);
        }
        !(by_on & by_off & self.failing).cells().is_subset(cells)
    }

    fn links(&self, last: Move) -> Vec<Link> {
        let link = |Move { off, on, set, .. }| Link {
            from: self.web.candidate(off).into(),
            to: self.web.candidate(on).into(),
            bond: Bond::Constraint(Constraint::from_index(usize::from(set))),
        };
        let mut links: Vec<_> = self.trail(last).map(link).collect();
        links.reverse();
        links
    }
}
