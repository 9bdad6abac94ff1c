//! The search for conflicts: one clue's ways, held against what is near it.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::slice;
use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, CellSet, Condition, DigitSet, Domains, Position, Ways};
use super::engine::techniques::{Context, Flow, GO, Sink};
use super::{Conflict, Culprit, pieces};

/// Nobody goes through the ways to fill more open cells, or through more sets of digits, or keeps more things in view.
const MOST_OPEN: usize = 6;
const MOST_SETS: usize = 4;
const MOST_CULPRITS: usize = 3;

/// First the sets of digits that do harm by themselves, and then those that do it together with some candidate.
pub(in super::super) fn conflict(at: &Context, sink: &mut Sink) -> Flow {
    let position = at.position;
    let with_ways = |condition| {
        let open = position.open() & Arc::<Condition>::as_ref(condition).area;
        (condition, (open.len() <= MOST_OPEN).then(|| pieces::ways(at, slice::from_ref(condition), open)).flatten())
    };
    let pieces: Vec<Piece> = pieces::all(position).map(with_ways).collect();
    let trials: Vec<_> = pieces.iter().map(|piece| (piece, OnceCell::new())).collect();
    for (supposes, find) in [false, true].into_iter().zip([Trial::spoiled_sets, Trial::spoiled_candidates]) {
        let priced = trials.iter().map(|trial| (Conflict::least_cost(trial.0.0, supposes, position), trial));
        pieces::cheapest_first(at, sink, priced, |(piece, trial)| {
            find(trial.get_or_init(|| Trial::new(piece, &pieces, position)))
        })?;
    }
    GO
}

/// A clue with its ways, unless those are too many.
type Piece<'a> = (&'a Arc<Condition>, Option<Arc<Ways>>);

struct Way {
    candidates: Vec<Candidate>,
    digits: DigitSet,
    ruled_out: CandidateSet,
    /// The digits that it leaves to all cells.
    after: OnceCell<Domains>,
    culprit: OnceCell<Option<Culprit>>,
}

struct Trial<'a> {
    condition: &'a Arc<Condition>,
    position: &'a Position,
    domains: Domains,
    others: Vec<&'a Piece<'a>>,
    /// None, if they are too many.
    ways: Vec<Way>,
}

impl<'a> Trial<'a> {
    fn new((condition, ways): &'a Piece<'a>, pieces: &'a [Piece<'a>], position: &'a Position) -> Self {
        let (layout, open) = (position.layout(), condition.area & position.open());
        let near = (open.any_peers(layout) | open) & position.open();
        let others =
            pieces.iter().filter(|(other, _)| other.area.meets(near) && !Arc::ptr_eq(other, condition)).collect();
        let listed = |ways: &Ways| {
            let way = |way| {
                let (candidates, ruled_out) =
                    (ways.candidates(way).collect(), ways.candidates(way).map(|own| own.rivals(layout)).collect());
                Way {
                    candidates,
                    digits: way.iter().copied().collect(),
                    ruled_out,
                    after: OnceCell::new(),
                    culprit: OnceCell::new(),
                }
            };
            ways.iter().map(way).collect()
        };
        Self {
            condition,
            position,
            domains: position.domains(),
            others,
            ways: ways.as_deref().map(listed).unwrap_or_default(),
        }
    }

    /// What these candidates would spoil, beside the narrowing so far.
    fn harm(&self, mut after: Domains, placed: impl IntoIterator<Item = Candidate>) -> Option<Culprit> {
        let (position, layout, open) = (self.position, self.position.layout(), self.position.open());
        placed.into_iter().for_each(|candidate| _ = after.settle(candidate, open, layout));
        let beside = after.changed - self.condition.area;
        let emptied = beside
            .iter()
            .find(|&cell| after.of(cell).is_empty())
            .map(|cell| Culprit::Cells(CellSet::of(cell), DigitSet::EMPTY));
        let homeless = || {
            let lost = after.lost_since(&self.domains);
            lost.digits().iter().find_map(|digit| {
                let left = position.places(digit) - lost[digit];
                Some(Culprit::Place(
                    lost[digit].houses(layout).iter().find(|house| !house.cells(layout).meets(left))?,
                    digit,
                ))
            })
        };
        // Finding a way that is left is much quicker than narrowing.
        let has_a_way = |ways: &Ways| ways.has_one_within(&after);
        let spoiled = || {
            self.others.iter().find(|(other, ways)| {
                other.area.meets(after.changed) && !ways.as_deref().is_some_and(has_a_way) && !other.is_possible(&after)
            })
        };
        let crowded = || {
            beside.iter().filter(|&cell| after.of(cell).len() <= 2).find_map(|cell| {
                let alike = ((cell.peers(layout) & open) - self.condition.area)
                    .filter(|peer| after.of(peer).is_subset(after.of(cell)));
                let within = cell.houses(layout).iter().map(|house| alike & house.cells(layout));
                Some(Culprit::Cells(
                    within.into_iter().find(|peers| peers.len() >= after.of(cell).len())?.with(cell),
                    after.of(cell),
                ))
            })
        };
        emptied
            .or_else(homeless)
            .or_else(|| spoiled().map(|&&(other, _)| Culprit::Clue(Arc::clone(other))))
            .or_else(crowded)
    }

    fn after(&self, way: &Way) -> Domains {
        *way.after.get_or_init(|| {
            let mut after = self.domains;
            way.candidates.iter().for_each(|&own| _ = after.settle(own, self.position.open(), self.position.layout()));
            after
        })
    }

    fn culprit<'b>(&self, way: &'b Way) -> Option<&'b Culprit> {
        way.culprit.get_or_init(|| self.harm(self.after(way), [])).as_ref()
    }

    fn conflict(
        &self,
        ways: Vec<(Vec<Candidate>, Culprit)>,
        supposed: Option<Candidate>,
        victims: CandidateSet,
    ) -> Option<Conflict> {
        let conflict = Conflict { condition: Arc::clone(self.condition), supposed, ways, victims };
        (conflict.culprits().len() <= MOST_CULPRITS).then_some(conflict)
    }

    /// The ways that go with a candidate, if it rules out some, and the rest have few sets of digits.
    fn beside(&self, candidate: Candidate) -> Option<(Vec<&Way>, Vec<DigitSet>)> {
        let (mut ways, mut sets) = (Vec::new(), Vec::new());
        for way in self.ways.iter().filter(|way| !way.ruled_out.contains(candidate)) {
            sets.extend((!sets.contains(&way.digits)).then_some(way.digits));
            (sets.len() <= MOST_SETS).then(|| ways.push(way))?;
        }
        (1..self.ways.len()).contains(&ways.len()).then_some((ways, sets))
    }

    fn spoiled_sets(&self) -> Vec<Conflict> {
        let (mut doomed, mut found) = (self.position.candidates(), Vec::<Conflict>::new());
        for way in &self.ways {
            if !(doomed - way.ruled_out).is_empty() && self.culprit(way).is_none() {
                doomed &= way.ruled_out;
            }
        }
        // One that no way goes with needs no conflict.
        doomed -= self.ways.iter().fold(doomed, |idle, way| idle & way.ruled_out);
        for victim in doomed.iter() {
            let Some((_, sets)) =
                self.beside(victim).filter(|_| found.iter().all(|known| !known.victims.contains(victim)))
            else {
                continue;
            };
            let (alike, others): (Vec<_>, Vec<_>) = self.ways.iter().partition(|way| sets.contains(&way.digits));
            let ways: Option<_> =
                alike.into_iter().map(|way| Some((way.candidates.clone(), self.culprit(way)?.clone()))).collect();
            found.extend(ways.and_then(|ways| {
                self.conflict(ways, None, others.iter().fold(doomed, |left, way| left & way.ruled_out))
            }));
        }
        found
    }

    fn spoiled_candidates(&self) -> Vec<Conflict> {
        let (layout, open) = (self.position.layout(), self.condition.area & self.position.open());
        let near = (CandidateSet::product(open, layout.digits()) & self.position.candidates())
            .iter()
            .map(|own| own.rivals(layout));
        let near = (near.collect::<CandidateSet>() | CandidateSet::product(open, layout.digits()))
            & self.position.candidates();
        // Candidates that take the same from the clue narrow it alike, and most do not narrow it at all.
        let mut narrows = HashMap::new();
        let spoiled = |victim: Candidate| {
            let taken = victim.cell.peers(layout) & open & self.position.places(victim.digit);
            let narrows = open.contains(victim.cell)
                || *narrows.entry((victim.digit, taken)).or_insert_with(|| self.narrowing(victim).is_some());
            let ways = narrows.then(|| self.narrowed(victim)).flatten().or_else(|| self.tried(victim))?;
            self.conflict(ways, Some(victim), CandidateSet::of(victim))
        };
        near.iter().filter_map(spoiled).collect()
    }

    /// The digits that a candidate leaves, and then those that the clue does, if they are fewer.
    fn narrowing(&self, candidate: Candidate) -> Option<[Domains; 2]> {
        let mut before = self.domains;
        before.settle(candidate, self.position.open(), self.position.layout()).then_some(())?;
        let mut after = before;
        (self.condition.narrow(&mut after) && after.marks != before.marks).then_some([before, after])
    }

    /// What a candidate leaves to the cells that it changes by way of the clue, if that does harm.
    fn narrowed(&self, victim: Candidate) -> Option<Vec<(Vec<Candidate>, Culprit)>> {
        let [before, after] = self.narrowing(victim)?;
        let changed = self.condition.area.filter(|cell| after.of(cell) != before.of(cell));
        let left: Vec<_> = changed
            .iter()
            .flat_map(|cell| after.of(cell).iter().map(move |digit| Candidate::new(cell, digit)))
            .collect();
        let culprit = self.harm(after, left.iter().copied().filter(|own| !after.of(own.cell).has_many()))?;
        self.harm(before, []).is_none().then(|| vec![(left, culprit)])
    }

    fn tried(&self, victim: Candidate) -> Option<Vec<(Vec<Candidate>, Culprit)>> {
        let harmed = |way: &Way| {
            let with = || self.harm(self.after(way), [victim]);
            Some((way.candidates.clone(), self.culprit(way).cloned().or_else(with)?))
        };
        let ways = self.beside(victim)?.0.into_iter().map(harmed).collect::<Option<_>>()?;
        self.harm(self.domains, [victim]).is_none().then_some(ways)
    }
}
