//! Where a digit has two places in a house, exactly one is true. So a web of such pairs falls into
//! two colors, one wholly true and the other wholly false.

use super::chains::conjugates;
use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, Fact, House, Position, Proof};
use super::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Debug)]
pub(crate) struct Coloring {
    pub digit: Digit,
    /// One for simple coloring, and two for multi-coloring.
    pub clusters: Vec<Cluster>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug)]
pub(crate) struct Cluster {
    pub colors: [CellSet; 2],
    /// The pairs that hold it together.
    pub links: Vec<(House, Cell, Cell)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The very first color is false: it sees itself, or both colors of the second cluster.
    Wrap,
    /// Whatever sees both colors is false. With two clusters, their first colors see each other, and
    /// whatever sees both second colors is false.
    Trap,
}

impl Coloring {
    /// The two colors of which one is true, in a trap.
    pub fn jaws(&self) -> [CellSet; 2] {
        match &self.clusters[..] {
            [first, second] => [first.colors[1], second.colors[1]],
            clusters => clusters[0].colors,
        }
    }
}

impl Logic for Coloring {
    fn technique(&self, _: &Position) -> Technique {
        if self.clusters.len() == 1 { Technique::SimpleColoring } else { Technique::MultiColoring }
    }

    fn effect(&self, position: &Position) -> Effect {
        let layout = position.layout();
        let colored: CellSet = self.clusters.iter().flat_map(|cluster| cluster.colors).collect();
        let victims = match self.verdict {
            Verdict::Wrap => self.clusters[0].colors[0],
            Verdict::Trap => (self.jaws()[0].any_peers(layout) & self.jaws()[1].any_peers(layout)) - colored,
        };
        Effect::Remove(CandidateSet::of_digit(self.digit, victims))
    }

    /// Supposing a victim settles every pair, one after another, and some pair then has no true end.
    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let layout = position.layout();
        for victim in effect.victims().iter() {
            let mut waiting: Vec<_> = self.clusters.iter().flat_map(|cluster| &cluster.links).collect();
            let mut off = victim.cell.peers(layout);
            proof.refute(Fact::on(victim), |proof| {
                while let Some(next) = waiting.iter().position(|&&(_, a, b)| off.contains(a) || off.contains(b)) {
                    let &(house, a, b) = waiting.remove(next);
                    let on = if off.contains(a) { b } else { a };
                    proof.last(Constraint::Digit(house, self.digit), Candidate::new(on, self.digit));
                    off |= on.peers(layout);
                }
            });
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let houses =
            self.clusters.iter().flat_map(|cluster| &cluster.links).map(|link| link.0.cells(position.layout()));
        CandidateSet::of_digit(self.digit, houses.collect()) - position.candidates()
    }
}

pub(super) fn simple(at: &Context, sink: &mut Sink) -> Flow {
    at.doomed_digits().try_for_each(|digit| {
        for cluster in clusters(at.position, digit).into_iter().filter(|cluster| cluster.links.len() > 1) {
            let mut offer = |cluster, verdict| sink.offer(Coloring { digit, clusters: vec![cluster], verdict });
            for side in cluster
                .both_ways()
                .into_iter()
                .filter(|side| side.colors[0].any_peers(at.layout()).meets(side.colors[0]))
            {
                offer(side, Verdict::Wrap)?;
            }
            offer(cluster, Verdict::Trap)?;
        }
        GO
    })
}

pub(super) fn multi(at: &Context, sink: &mut Sink) -> Flow {
    at.doomed_digits().try_for_each(|digit| {
        let sides: Vec<_> = clusters(at.position, digit).iter().flat_map(Cluster::both_ways).enumerate().collect();
        for (index, first) in &sides {
            let seen = first.colors[0].any_peers(at.layout());
            for (_, second) in
                sides.iter().filter(|(other, second)| other / 2 != index / 2 && seen.meets(second.colors[0]))
            {
                let verdict = if seen.meets(second.colors[1]) { Verdict::Wrap } else { Verdict::Trap };
                sink.offer(Coloring { digit, clusters: vec![first.clone(), second.clone()], verdict })?;
            }
        }
        GO
    })
}

impl Cluster {
    fn both_ways(&self) -> [Self; 2] {
        [self.clone(), Self { colors: [self.colors[1], self.colors[0]], links: self.links.clone() }]
    }
}

fn clusters(position: &Position, digit: Digit) -> Vec<Cluster> {
    let (pairs, mut colored, mut clusters) = (conjugates(position, digit), CellSet::EMPTY, Vec::new());
    while let Some(&(_, seed, _)) = pairs.iter().find(|pair| !colored.contains(pair.1)) {
        let mut cluster = Cluster { colors: [CellSet::of(seed), CellSet::EMPTY], links: Vec::new() };
        colored.insert(seed);
        while let Some(&(house, from, to)) =
            pairs.iter().find(|pair| colored.contains(pair.1) && !colored.contains(pair.2))
        {
            cluster.colors[usize::from(cluster.colors[0].contains(from))].insert(to);
            cluster.links.push((house, from, to));
            colored.insert(to);
        }
        clusters.push(cluster);
    }
    clusters
}
