//! A strong link says that at least one of its two ends is true. When the far end of each link and
//! the near end of the next cannot both be true, a false first end forces a true last end. So one of
//! the chain's two ends is true, and whatever both would rule out goes.
//!
//! If the two ends cannot both be true either, the chain is a loop, and the same holds at every joint.

mod graph;
mod named;
mod search;

use super::engine;
pub(super) use named::{
    aic, aic_loop, als_chain, als_xy_wing, als_xz, grouped_aic, grouped_aic_loop, remote_pair, x_chain, xy_chain,
};

use super::als::Als;
use super::clues::{Squeeze, link_between};
pub(crate) use super::node::Node;
use super::{Effect, Logic};
use crate::model::{Cost, Technique};
use engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, Layout, Position, Proof,
};
use engine::techniques::Lock;

/// Why one end of a link must be true.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bond {
    Constraint(Constraint),
    Set(Als),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub bond: Bond,
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    pub technique: Technique,
    pub links: Vec<Link>,
    pub reach: Reach,
}

/// What a chain is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Ends,
    Loop,
    /// The SE scale takes a single removal from an open chain.
    Only(Candidate),
    /// It takes from a loop only what lies outside the loop's cells.
    Outside,
}

impl Link {
    pub fn in_house(house: House, from: Node, to: Node) -> Self {
        Self { from, to, bond: Bond::Constraint(Constraint::Digit(house, from.digit)) }
    }

    pub fn in_cell(cell: Cell, from: Digit, to: Digit) -> Self {
        Self { from: Node::at(cell, from), to: Node::at(cell, to), bond: Bond::Constraint(Constraint::Cell(cell)) }
    }

    /// In a loop, a set loses exactly one of the link's two digits, so it holds each of these.
    pub fn locked(&self, position: &Position) -> impl Iterator<Item = Node> {
        let set = if let Bond::Set(set) = self.bond { Some(set) } else { None };
        let others = |set: Als| set.digits.without(self.from.digit).without(self.to.digit);
        set.into_iter().flat_map(move |set| others(set).iter().map(move |digit| set.node(position, digit)))
    }

    /// The clue by which its far end rules out the next node, if the plain rules do not.
    pub fn clue_against(&self, next: Node, position: &Position) -> Option<Squeeze> {
        link_between(self.to.candidate()?, next.candidate()?, position)
    }

    /// With `from` false, shows that `target` is false.
    fn prove(&self, target: Node, proof: &mut Proof, layout: &Layout) {
        match (self.bond, self.to.candidate()) {
            (Bond::Set(set), _) => set.prove(self.from.digit, self.to, target, proof, layout),
            (Bond::Constraint(set), Some(candidate)) => proof.last(set, candidate),
            (Bond::Constraint(set), None) => self.to.prove_excludes(target, &Lock::new([set], []), proof, layout),
        }
    }
}

impl Chain {
    pub fn open(technique: Technique, links: Vec<Link>) -> Self {
        Self { technique, links, reach: Reach::Ends }
    }

    pub fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.reach, Reach::Loop | Reach::Outside)
    }

    /// The number of facts, as the SE scale counts them.
    pub fn complexity(&self) -> usize {
        // A removal adds two facts of its own: its victim, on and then off.
        let [first, last] = self.ends();
        let places = self.reach == Reach::Ends && first == last;
        2 * self.links.len() + if self.is_loop() || places { 0 } else { 2 }
    }

    /// The links that lead from something a victim rules out to something that rules it out.
    pub fn route(&self, position: &Position, victim: Candidate) -> Vec<Link> {
        let rivals = victim.rivals(position.layout());
        let falls = |node: Node| node.cells.is_subset(rivals[node.digit]);
        let around = |start: usize| self.links.iter().copied().cycle().skip(start).take(self.links.len());
        if self.technique == Technique::RemotePair && !falls(self.links[0].from) {
            return self.links.iter().map(|link| Link { from: link.to, to: link.from, ..*link }).collect();
        }
        if !self.is_loop() {
            return self.links.clone();
        }
        if let Some(start) = self.links.iter().position(|link| falls(link.from))
            && let Some(last) = around(start).position(|link| falls(link.to))
        {
            return around(start).take(last + 1).collect();
        }
        // The victim sees a digit that is locked in a set: leave that set by the digit, and come back to it.
        let locked =
            |(start, link): (usize, &Link)| Some((start, *link, link.locked(position).find(|&node| falls(node))?));
        self.links.iter().enumerate().find_map(locked).map_or_else(Vec::new, |(start, link, node)| {
            let (out, back) = (Link { from: node, ..link }, Link { to: node, ..link });
            [out].into_iter().chain(around(start).skip(1)).chain([back]).collect()
        })
    }
}

impl Logic for Chain {
    fn technique(&self, _: &Position) -> Technique {
        self.technique
    }

    fn cost(&self, _: &Position) -> Cost {
        use Technique::*;
        // Each cell of a group or an almost locked set beyond its first is one more thing to hold in mind.
        let bulk = |link: &Link| match link.bond {
            Bond::Set(set) => set.cells.len() - 1,
            Bond::Constraint(_) => link.from.cells.len() + link.to.cells.len() - 2,
        };
        let (base, bulk) = (self.technique.base_cost(), self.links.iter().map(bulk).sum::<usize>());
        match self.technique {
            XChain if !self.is_loop() => base.plus(1).with_length(self.complexity()),
            XyChain if !self.is_loop() => Aic.base_cost().with_length(self.complexity()),
            AlsXz => base.plus(bulk),
            XChain | XyChain | Aic | AicLoop | GroupedAic | GroupedAicLoop | AlsXyWing | AlsChain => {
                base.with_length(self.complexity()).plus(bulk / 2)
            }
            _ => base,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        let layout = position.layout();
        let [first, last] = self.ends();
        let links = || self.links.iter();
        Effect::Remove(match self.reach {
            Reach::Only(victim) => CandidateSet::of(victim),
            Reach::Ends => match first.candidate() {
                Some(candidate) if first == last => return Effect::Place(candidate),
                _ if self.technique == Technique::RemotePair => {
                    let digits = self.links[0].to.candidates().digits().with(first.digit);
                    CandidateSet::product((first.cells | last.cells).common_peers(position.layout()), digits)
                }
                _ => first.rivals(layout) & last.rivals(layout),
            },
            Reach::Loop => {
                let joints = links()
                    .zip(links().cycle().skip(1))
                    .map(|(link, next)| link.to.rivals(layout) & next.from.rivals(layout));
                joints.chain(links().flat_map(|link| link.locked(position)).map(|node| node.seen(layout))).collect()
            }
            Reach::Outside => {
                let cells: CellSet = links().map(|link| link.from.cells | link.to.cells).collect();
                let near: CandidateSet = links().map(|link| link.from.seen(layout)).collect();
                let far: CandidateSet = links().map(|link| link.to.seen(layout)).collect();
                (near & far) - CandidateSet::product(cells, DigitSet::ALL)
            }
        })
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        for fact in effect.facts() {
            let links = if fact.on { self.links.clone() } else { self.route(position, fact.candidate) };
            let targets = links.iter().skip(1).map(|link| link.from).chain([Node::from(fact.candidate)]);
            proof.refute(!fact, |proof| {
                for (link, target) in links.iter().zip(targets) {
                    link.prove(target, proof, position.layout());
                    link.clue_against(target, position)
                        .iter()
                        .for_each(|clue| clue.prove(proof, position.layout().size()));
                }
            });
        }
    }

    /// A count can put up with more places in a group or a set, but the nodes as drawn cannot.
    fn backdrop(&self, position: &Position) -> CandidateSet {
        let gone = |link: &Link| match link.bond {
            Bond::Constraint(set) => set.candidates(position.layout()) - position.candidates(),
            Bond::Set(set) => position.gone_from(set.cells),
        };
        self.links.iter().map(gone).collect()
    }
}

/// The houses in which a digit has two places, with those places in both orders.
pub(super) fn conjugates(position: &Position, digit: Digit) -> Vec<(House, Cell, Cell)> {
    let pairs =
        position.layout().houses().iter().filter_map(|house| Some((house, position.places_in(house, digit).pair()?)));
    pairs.flat_map(|(house, [a, b])| [(house, a, b), (house, b, a)]).collect()
}
