//! The scale's breadth-first search from one candidate.

use super::engine::grid::{CLASSIC, CandidateSet, CellSet, Constraint};
use super::engine::techniques::chains::{Bond, Chain, Link, Reach};
use super::engine::techniques::forcing::web::Id;
use super::found::Found;
use super::pairs::{NOBODY, Pairs, Sweep};
use crate::model::Technique;

/// From a candidate that is on, by a rival that goes off, to the partner that a set then turns on.
#[derive(Clone, Copy)]
struct Move {
    from: Id,
    off: Id,
    on: Id,
    set: u16,
}

pub(super) struct Search<'a> {
    pairs: &'a Pairs<'a>,
    sweep: Sweep,
    failing: CandidateSet,
    /// Each candidate's moves, in the scale's order, listed when first needed.
    moves: Vec<Move>,
    ranges: Vec<Option<(usize, usize)>>,
    /// For each candidate that is on, the move that first reached it.
    reached_by: Vec<Option<Move>>,
    queue: Vec<Id>,
}

impl<'a> Search<'a> {
    pub fn new(pairs: &'a Pairs, sweep: Sweep, failing: CandidateSet) -> Self {
        let (ranges, reached_by) = (vec![None; pairs.nodes.len()], vec![None; pairs.nodes.len()]);
        let (moves, queue) = (Vec::with_capacity(1024), Vec::with_capacity(pairs.linked + 1));
        Self { pairs, sweep, failing, moves, ranges, reached_by, queue }
    }

    fn moves_from(&mut self, from: Id) -> (usize, usize) {
        if let Some(range) = self.ranges[usize::from(from)] {
            return range;
        }
        let first = self.moves.len();
        self.pairs.each_rival(from, self.sweep, |off| {
            let partners = self.pairs.node(off).partners(self.sweep).filter(|&(on, _)| on != from);
            self.moves.extend(partners.map(|(on, set)| Move { from, off, on, set }));
        });
        *self.ranges[usize::from(from)].insert((first, self.moves.len()))
    }

    fn reach(&mut self, by: Move) {
        if self.reached_by[usize::from(by.on)].is_none() {
            self.reached_by[usize::from(by.on)] = Some(by);
            self.queue.push(by.on);
        }
    }

    /// The scale's searches for cycles and for a removal reach each fact by the same parent, so one serves both.
    pub fn explore(&mut self, found: &mut Found, start: Id, on: bool, mut wants_cycles: bool, mut wants_chain: bool) {
        let (pairs, sweep, origin) = (self.pairs, self.sweep, self.pairs.node(start).candidate);
        if on {
            self.reach(Move { from: NOBODY, off: NOBODY, on: start, set: 0 });
        } else {
            pairs
                .node(start)
                .partners(sweep)
                .for_each(|(on, set)| self.reach(Move { from: NOBODY, off: start, on, set }));
        }
        let rivals = sweep.rivals(origin);
        let (mut done, mut links, mut chain) = (0, 0, None);
        let ends_chain = |&id: &Id| if on { rivals.contains(pairs.node(id).candidate) } else { id == start };
        while done < self.queue.len() {
            let wave = std::mem::replace(&mut done, self.queue.len())..done;
            if wants_chain {
                chain = self.queue[wave.clone()].iter().copied().find(ends_chain);
            }
            // A step has two facts for each link. A chain has two more: its victim's, or those of its first link.
            links += 1;
            wants_cycles &= found.can_win(sweep, 2 * links);
            wants_chain &= chain.is_none() && found.can_win(sweep, 2 * links + 2);
            if !wants_cycles && !wants_chain {
                break;
            }
            for index in wave {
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
        std::iter::successors(Some(last), before).filter(|next| next.off != NOBODY)
    }

    /// Whether a move back to the start makes a cycle that may remove something.
    fn closes(&self, last: Move) -> bool {
        let (mut by_on, mut by_off, mut cells) = (CandidateSet::EMPTY, CandidateSet::EMPTY, CellSet::EMPTY);
        for (index, next) in self.trail(last).enumerate() {
            if index > 0 && next.off == last.off {
                return false;
            }
            let (on, off) = (self.pairs.node(next.on).candidate, self.pairs.node(next.off).candidate);
            by_on[on.digit] |= on.cell.peers(CLASSIC);
            by_off[off.digit] |= off.cell.peers(CLASSIC);
            cells = cells.with(on.cell).with(off.cell);
        }
        !(by_on & by_off & self.failing).cells().is_subset(cells)
    }

    fn links(&self, last: Move) -> Vec<Link> {
        let link = |Move { off, on, set, .. }| Link {
            from: self.pairs.node(off).candidate.into(),
            to: self.pairs.node(on).candidate.into(),
            bond: Bond::Constraint(Constraint::from_index(usize::from(set))),
        };
        let mut links: Vec<_> = self.trail(last).map(link).collect();
        links.reverse();
        links
    }
}
