//! Of a cell's only two candidates, or a digit's only two places in a house, exactly one is true. So a web of such
//! pairs, over any digits, falls into two colors, one wholly true and the other wholly false.

use super::engine::grid::{Candidate, CandidateSet, Cell, Constraint, Fact, Layout, Position, Proof};
use super::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Debug)]
pub(crate) struct Medusa {
    pub colors: [CandidateSet; 2],
    /// The pairs that hold it together.
    pub links: Vec<Pair>,
    pub verdict: Verdict,
}

type Pair = (Constraint, [Candidate; 2]);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Verdict {
    /// Whatever clashes with both colors is false.
    Trap,
    /// The first color is false, because these two of its members clash.
    Clash([Candidate; 2]),
    /// The first color is false, because it would leave this cell without a candidate.
    Empties(Cell),
}

fn rivals(color: CandidateSet, layout: &Layout) -> CandidateSet {
    color.iter().map(|candidate| candidate.rivals(layout)).collect()
}

impl Logic for Medusa {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Medusa
    }

    fn effect(&self, position: &Position) -> Effect {
        let layout = position.layout();
        let [first, second] = self.colors;
        Effect::Remove(match self.verdict {
            Verdict::Trap => (rivals(first, layout) & rivals(second, layout)) - first - second,
            Verdict::Clash(_) | Verdict::Empties(_) => first,
        })
    }

    /// Supposing a victim settles one pair after another.
    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let layout = position.layout();
        for victim in effect.victims().iter() {
            let (mut waiting, mut off) = (self.links.clone(), victim.rivals(layout));
            proof.refute(Fact::on(victim), |proof| {
                while let Some(next) = waiting.iter().position(|(_, ends)| ends.iter().any(|&end| off.contains(end))) {
                    let (set, [a, b]) = waiting.remove(next);
                    let on = if off.contains(a) { b } else { a };
                    proof.last(set, on);
                    if off.contains(on) {
                        return;
                    }
                    off |= on.rivals(layout);
                }
                if let Verdict::Empties(cell) = self.verdict {
                    proof.exhaust(Constraint::Cell(cell));
                }
            });
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let emptied = if let Verdict::Empties(cell) = self.verdict { Some(Constraint::Cell(cell)) } else { None };
        let sets = self.links.iter().map(|link| link.0).chain(emptied);
        sets.map(|set| set.candidates(position.layout())).collect::<CandidateSet>() - position.candidates()
    }
}

pub(super) fn medusa(at: &Context, sink: &mut Sink) -> Flow {
    let position = at.position;
    // A web of one digit is simple coloring.
    for (colors, links) in webs(position).into_iter().filter(|(colors, _)| colors[0].digits().has_many()) {
        for colors in [colors, [colors[1], colors[0]]] {
            let ruled_out = rivals(colors[0], at.layout());
            let clash =
                |one: Candidate| Some(Verdict::Clash([one, (one.rivals(at.layout()) & colors[0]).iter().next()?]));
            let emptied = (position.open() - (position.candidates() - ruled_out).cells()).first();
            if let Some(verdict) = colors[0].iter().find_map(clash).or(emptied.map(Verdict::Empties)) {
                sink.offer(Medusa { colors, links: links.clone(), verdict })?;
            }
        }
        sink.offer(Medusa { colors, links, verdict: Verdict::Trap })?;
    }
    GO
}

fn webs(position: &Position) -> Vec<([CandidateSet; 2], Vec<Pair>)> {
    let partner = |from: Candidate, set| match set {
        Constraint::Cell(cell) => Some(Candidate::new(cell, position.marks(cell).without(from.digit).only()?)),
        Constraint::Digit(house, digit) => {
            Some(Candidate::new(position.places_in(house, digit).without(from.cell).only()?, digit))
        }
    };
    let (mut colored, mut webs) = (CandidateSet::EMPTY, Vec::new());
    for seed in position.candidates().iter() {
        if colored.contains(seed) {
            continue;
        }
        let (mut colors, mut links) = ([CandidateSet::of(seed), CandidateSet::EMPTY], Vec::<Pair>::new());
        let (mut next, mut done) = (Some(seed), 0);
        colored.insert(seed);
        while let Some(from) = next {
            for set in from.constraints(position.layout()) {
                if let Some(to) = partner(from, set).filter(|&to| !colored.contains(to)) {
                    colored.insert(to);
                    colors[usize::from(colors[0].contains(from))].insert(to);
                    links.push((set, [from, to]));
                }
            }
            (next, done) = (links.get(done).map(|&(_, [_, to])| to), done + 1);
        }
        if links.len() > 2 {
            webs.push((colors, links));
        }
    }
    webs
}
