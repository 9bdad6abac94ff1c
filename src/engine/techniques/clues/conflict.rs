//! A way to fill a clue is no good if it would empty a cell nearby, leave a house no place for a digit, or leave another
//! clue with no way of its own. A candidate that only such ways go with is false.

use std::slice;
use std::sync::Arc;

use super::pieces;
use super::squeeze::line;
use crate::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Condition, Constraint, Digit, DigitSet, Domains, Fact, House, Position,
    Proof, Ways,
};
use crate::engine::techniques::{Context, Effect, Flow, Logic, Sink};
use crate::model::{Cost, Technique};

/// Nobody goes through the ways to fill more open cells, or through more sets of digits, or keeps more things in view.
const MOST_OPEN: usize = 6;
const MOST_SETS: usize = 4;
const MOST_CULPRITS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Conflict {
    pub condition: Arc<Condition>,
    /// The candidate with which the ways are spoiled, unless their digits are spoiled in any order.
    pub supposed: Option<Candidate>,
    pub ways: Vec<(Vec<Candidate>, Culprit)>,
    victims: CandidateSet,
}

#[derive(Clone, Debug)]
pub(crate) enum Culprit {
    Cell(Cell),
    Place(House, Digit),
    Clue(Arc<Condition>),
}

impl Culprit {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(*cell),
            Self::Place(..) => CellSet::EMPTY,
            Self::Clue(condition) => condition.area,
        }
    }
}

impl PartialEq for Culprit {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cell(a), Self::Cell(b)) => a == b,
            (Self::Place(house, digit), Self::Place(other, its)) => (house, digit) == (other, its),
            (Self::Clue(a), Self::Clue(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}

impl Conflict {
    pub fn culprits(&self) -> Vec<&Culprit> {
        let mut culprits = Vec::new();
        for (_, culprit) in &self.ways {
            culprits.extend((!culprits.contains(&culprit)).then_some(culprit));
        }
        culprits
    }

    fn cells(&self) -> CellSet {
        self.culprits().into_iter().map(Culprit::cells).collect::<CellSet>() | self.condition.area
    }

    /// Tries each place of each digit that a house would lose. With those placed, the cells cannot be filled.
    fn refute(
        &self,
        homeless: &[(House, Digit)],
        domains: Domains,
        victims: CandidateSet,
        position: &Position,
        proof: &mut Proof,
    ) {
        let (own, layout) = (self.condition.area, position.layout());
        let Some((&(house, digit), later)) = homeless.split_first() else {
            let cells = own.iter().chain(self.cells() - own).map(|cell| (cell, domains.of(cell)));
            return proof.unfillable_under(cells, line(self.conditions().into_iter().map(|own| &**own), victims));
        };
        for cell in house.cells(layout).filter(|cell| domains.of(cell).contains(digit)) {
            let (place, mut with) = (Candidate::new(cell, digit), domains);
            with.settle(place, layout.cells(), layout);
            proof.refute(Fact::on(place), |proof| self.refute(later, with, victims, position, proof));
        }
        proof.exhaust(Constraint::Digit(house, digit));
    }
}

impl Logic for Conflict {
    fn technique(&self, _: &Position) -> Technique {
        Technique::ClueConflict
    }

    fn cost(&self, position: &Position) -> Cost {
        let hidden = self.conditions().iter().filter(|condition| condition.clue().is_none()).count();
        let (open, culprits) = ((self.condition.area & position.open()).len(), self.culprits().len());
        let further = open.saturating_sub(2) + culprits.saturating_sub(1) + usize::from(self.supposed.is_some());
        Technique::ClueConflict.base_cost().plus(6 * hidden + 3 * further)
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.victims)
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let homeless =
            |culprit: &Culprit| if let &Culprit::Place(house, digit) = culprit { Some((house, digit)) } else { None };
        let (homeless, layout): (Vec<_>, _) =
            (self.culprits().into_iter().filter_map(homeless).collect(), position.layout());
        if homeless.is_empty() {
            return self.refute(&[], position.domains(), self.victims, position, proof);
        }
        for victim in self.victims.iter() {
            let mut with = position.domains();
            with.settle(victim, layout.cells(), layout);
            proof.refute(Fact::on(victim), |proof| self.refute(&homeless, with, CandidateSet::EMPTY, position, proof));
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.digits_placed(self.cells())
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        let others = self
            .culprits()
            .into_iter()
            .filter_map(|culprit| if let Culprit::Clue(other) = culprit { Some(other) } else { None });
        [&self.condition].into_iter().chain(others).collect()
    }
}

pub(in crate::engine::techniques) fn conflict(at: &Context, sink: &mut Sink) -> Flow {
    let (position, mut found) = (at.position, Vec::new());
    let pieces: Vec<_> = pieces::all(position).collect();
    for condition in pieces.iter().filter(|piece| (piece.area & position.open()).len() <= MOST_OPEN) {
        at.stop.poll()?;
        if let Some(ways) = pieces::ways(at, slice::from_ref(condition), condition.area & position.open()) {
            found.extend(Trial::new(condition, &ways, &pieces, position).conflicts());
        }
    }
    found.sort_by_cached_key(|conflict| (conflict.cost(position), std::cmp::Reverse(conflict.victims.len())));
    found
        .into_iter()
        .filter(|conflict| pieces::is_checkable(conflict, position))
        .try_for_each(|conflict| sink.offer(conflict))
}

/// One clue's ways, held against what is near it.
struct Trial<'a> {
    condition: &'a Arc<Condition>,
    position: &'a Position,
    others: Vec<&'a Arc<Condition>>,
    /// Each with the candidates that it rules out.
    ways: Vec<(Vec<Candidate>, CandidateSet)>,
    culprits: Vec<std::cell::OnceCell<Option<Culprit>>>,
}

impl<'a> Trial<'a> {
    fn new(condition: &'a Arc<Condition>, ways: &Ways, pieces: &[&'a Arc<Condition>], position: &'a Position) -> Self {
        let (layout, open) = (position.layout(), condition.area & position.open());
        let near = (open.any_peers(layout) | open) & position.open();
        let others =
            pieces.iter().copied().filter(|other| other.area.meets(near) && !Arc::ptr_eq(other, condition)).collect();
        let listed =
            |way| (ways.candidates(way).collect(), ways.candidates(way).map(|own| own.rivals(layout)).collect());
        Self {
            condition,
            position,
            others,
            ways: ways.iter().map(listed).collect(),
            culprits: vec![Default::default(); ways.len()],
        }
    }

    fn culprit(&self, index: usize) -> Option<&Culprit> {
        let (position, layout, (way, ruled_out)) = (self.position, self.position.layout(), &self.ways[index]);
        let find = || {
            let (mut after, lost) = (position.domains(), *ruled_out & position.candidates());
            way.iter().for_each(|&candidate| _ = after.settle(candidate, position.open(), layout));
            let emptied = after.changed.iter().find(|&cell| after.of(cell).is_empty()).map(Culprit::Cell);
            let homeless = || {
                lost.digits().iter().find_map(|digit| {
                    let left = position.places(digit) - lost[digit];
                    let house = lost[digit].houses(layout).iter().find(|house| !house.cells(layout).meets(left))?;
                    Some(Culprit::Place(house, digit))
                })
            };
            let spoiled =
                || self.others.iter().find(|other| other.area.meets(after.changed) && !other.is_possible(&after));
            emptied.or_else(homeless).or_else(|| spoiled().map(|&other| Culprit::Clue(Arc::clone(other))))
        };
        self.culprits[index].get_or_init(find).as_ref()
    }

    fn digits(&self, index: usize) -> DigitSet {
        self.ways[index].0.iter().map(|own| own.digit).collect()
    }

    fn conflicts(&self) -> Vec<Conflict> {
        let (all, mut doomed) = (0..self.ways.len(), self.position.candidates());
        for index in all.clone() {
            if !(doomed - self.ways[index].1).is_empty() && self.culprit(index).is_none() {
                doomed &= self.ways[index].1;
            }
        }
        if doomed == self.position.candidates() {
            return Vec::new();
        }
        // One that no way goes with needs no conflict.
        let ruled_out_by =
            |ways: &mut dyn Iterator<Item = usize>| ways.fold(doomed, |left, index| left & self.ways[index].1);
        let (idle, mut found) = (ruled_out_by(&mut all.clone()), Vec::<Conflict>::new());
        for victim in (doomed - idle).iter() {
            let with: Vec<_> = all.clone().filter(|&index| !self.ways[index].1.contains(victim)).collect();
            let mut sets: Vec<_> = with.iter().map(|&index| self.digits(index).bits()).collect();
            sets.sort_unstable();
            sets.dedup();
            if sets.len() > MOST_SETS || found.iter().any(|conflict| conflict.victims.contains(victim)) {
                continue;
            }
            let (alike, others): (Vec<_>, Vec<_>) =
                all.clone().partition(|&index| sets.contains(&self.digits(index).bits()));
            let in_any_order = self.conflict(&alike, None, ruled_out_by(&mut others.into_iter()) - idle);
            found.extend(in_any_order.or_else(|| self.conflict(&with, Some(victim), CandidateSet::of(victim))));
        }
        found
    }

    fn conflict(&self, ways: &[usize], supposed: Option<Candidate>, victims: CandidateSet) -> Option<Conflict> {
        let ways = ways.iter().map(|&index| Some((self.ways[index].0.clone(), self.culprit(index)?.clone())));
        let conflict =
            Conflict { condition: Arc::clone(self.condition), supposed, ways: ways.collect::<Option<_>>()?, victims };
        (conflict.culprits().len() <= MOST_CULPRITS).then_some(conflict)
    }
}
