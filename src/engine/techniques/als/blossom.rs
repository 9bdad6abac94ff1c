//! Whichever digit a stem cell takes, it locks an almost locked set (a petal), which then must hold
//! `z`; or the digit is `z` itself. So whatever sees all those places of `z` goes.

use super::Als;
use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, Fact, Position, Proof};
use super::engine::techniques::node::Node;
use super::engine::techniques::{Context, Deduction, Effect, Flow, GO, Logic, Sink};
use crate::model::{Cost, Technique};

#[derive(Clone, Debug)]
pub(crate) struct Blossom {
    pub technique: Technique,
    pub stem: Cell,
    pub digit: Digit,
    /// Whether the stem itself may be `digit`.
    pub in_stem: bool,
    pub petals: Vec<Petal>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Petal {
    pub set: Als,
    /// The set's places for a digit of the stem, all of which see the stem.
    pub key: Node,
    /// Its places for the blossom's digit.
    pub tip: Node,
}

impl Blossom {
    pub fn new(position: &Position, technique: Technique, stem: Cell, digit: Digit, sets: Vec<(Digit, Als)>) -> Self {
        let petal =
            |(key, set): (Digit, Als)| Petal { set, key: set.node(position, key), tip: set.node(position, digit) };
        let in_stem = position.marks(stem).contains(digit);
        Self { technique, stem, digit, in_stem, petals: sets.into_iter().map(petal).collect() }
    }

    /// The number of cells in its petals.
    fn size(&self) -> usize {
        self.petals.iter().map(|petal| petal.set.cells.len()).sum()
    }
}

impl Logic for Blossom {
    fn technique(&self, _: &Position) -> Technique {
        self.technique
    }

    fn cost(&self, _: &Position) -> Cost {
        let bulk = if self.technique == Technique::DeathBlossom { self.size().saturating_sub(2) } else { 0 };
        self.technique.base_cost().plus(bulk / 2)
    }

    fn effect(&self, position: &Position) -> Effect {
        let tips: CellSet = self.petals.iter().map(|petal| petal.tip.cells).collect();
        let places = if self.in_stem { tips.with(self.stem) } else { tips };
        Effect::Remove(CandidateSet::of_digit(self.digit, places.common_peers(position.layout()).without(self.stem)))
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        for victim in effect.victims().iter() {
            proof.refute(Fact::on(victim), |proof| {
                for Petal { set, key, .. } in &self.petals {
                    set.prove(self.digit, *key, Node::at(self.stem, key.digit), proof, position.layout());
                }
                proof.exhaust(Constraint::Cell(self.stem));
            });
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let cells: CellSet = self.petals.iter().map(|petal| petal.set.cells).collect();
        position.gone_from(cells.with(self.stem))
    }
}

/// Small petals first.
pub(in super::super) fn death_blossom(at: &Context, sink: &mut Sink) -> Flow {
    let size = |found: &Deduction| found.pattern.as_().map(Blossom::size);
    sink.sorted(size, |sink| each_stem(at, sink))
}

fn each_stem(at: &Context, sink: &mut Sink) -> Flow {
    let position = at.position;
    // For each set, the candidates that see all its places of their digit.
    let seen = |set: &Als| {
        set.digits.iter().map(|digit| set.node(position, digit).seen(at.layout())).collect::<CandidateSet>()
    };
    let reaches: Vec<_> = at.sets().iter().map(|set| (set, seen(set) & position.candidates())).collect();
    let mut removed_by = vec![CandidateSet::EMPTY; Candidate::COUNT];
    for (_, reach) in &reaches {
        reach.iter().for_each(|key| removed_by[key.index()] |= *reach);
    }
    for stem in position.open().filter(|cell| position.marks(cell).has_many()) {
        let keys = || position.marks(stem).iter().map(|digit| Candidate::new(stem, digit));
        let mut victims = keys().fold(position.candidates(), |victims, key| {
            let mut removed = removed_by[key.index()];
            removed[key.digit] = stem.peers(at.layout());
            victims & removed
        });
        while let Some(victim) = victims.iter().next() {
            let petal = |key: Candidate| {
                let (set, _) = reaches.iter().find(|(_, reach)| reach.contains(key) && reach.contains(victim))?;
                Some((key.digit, **set))
            };
            let petals: Vec<_> = keys().filter(|key| key.digit != victim.digit).filter_map(petal).collect();
            let blossom = Blossom::new(position, Technique::DeathBlossom, stem, victim.digit, petals);
            victims -= blossom.effect(position).victims() | CandidateSet::of(victim);
            if blossom.petals.len() > 1 {
                sink.offer(blossom)?;
            }
        }
    }
    GO
}
