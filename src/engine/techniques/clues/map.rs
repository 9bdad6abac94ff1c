//! A few houses and clues must each hold one digit, and have few ways to do so together. A place that sees that digit in
//! every way cannot have it. Fish do this for houses alone, where nothing but houses makes cells see each other.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Condition, Constraint, Digit, Domains, Fact, House, Position, Proof,
};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use super::{Squeeze, pieces};
use crate::model::{Cost, Technique};

const MOST_HOLDERS: usize = 5;
const MOST_PLACES: usize = 6;
/// The reader is shown every way. On the way to those, a few more are borne.
const MOST_LISTED: usize = 8;
const MOST_BORNE: usize = 14;
const MOST_TRIED: usize = 400;

#[derive(Clone, Debug)]
pub(crate) enum Holder {
    House(House),
    Clue(Arc<Condition>),
}

#[derive(Clone, Debug)]
pub(crate) struct DigitMap {
    pub digit: Digit,
    /// Each with its places.
    pub holders: Vec<(Holder, CellSet)>,
    pub ways: Vec<CellSet>,
    victims: CellSet,
}

impl DigitMap {
    /// With the digit in these cells, shows that one of the holders is left without it.
    fn refute(&self, chosen: CellSet, position: &Position, proof: &mut Proof) {
        let (layout, digit) = (position.layout(), self.digit);
        let left = |places: CellSet| places - chosen.any_peers(layout);
        let unmet = self.holders.iter().filter(|(_, places)| !places.meets(chosen));
        let Some((holder, places)) = unmet.min_by_key(|(_, places)| left(*places).len()) else { return };
        for cell in left(*places) {
            proof
                .refute(Fact::on(Candidate::new(cell, digit)), |proof| self.refute(chosen.with(cell), position, proof));
        }
        match holder {
            Holder::House(house) => proof.exhaust(Constraint::Digit(*house, digit)),
            Holder::Clue(clue) => {
                Squeeze::new(clue, &without(digit, clue.area, position), CandidateSet::EMPTY, layout)
                    .prove(proof, layout.size());
            }
        }
    }
}

fn without(digit: Digit, cells: CellSet, position: &Position) -> Domains {
    let mut domains = position.domains();
    (cells & position.open()).iter().for_each(|cell| domains.marks[cell.index()].remove(digit));
    domains
}

impl Logic for DigitMap {
    fn technique(&self, _: &Position) -> Technique {
        Technique::DigitMap
    }

    fn cost(&self, _: &Position) -> Cost {
        Technique::DigitMap.base_cost().plus(5 * (self.holders.len() - 2) + self.ways.len().saturating_sub(2))
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(CandidateSet::of_digit(self.digit, self.victims))
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        for victim in effect.victims().iter() {
            proof.refute(Fact::on(victim), |proof| self.refute(CellSet::of(victim.cell), position, proof));
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let others = self.holders.iter().map(|(holder, places)| match holder {
            Holder::House(house) => house.cells(position.layout()) - *places,
            Holder::Clue(clue) => (clue.area & position.open()) - *places,
        });
        CandidateSet::of_digit(self.digit, others.collect())
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        self.holders
            .iter()
            .filter_map(|(holder, _)| if let Holder::Clue(clue) = holder { Some(clue) } else { None })
            .collect()
    }
}

pub(in super::super) fn digit_map(at: &Context, sink: &mut Sink) -> Flow {
    let mut found = Vec::new();
    for digit in at.layout().digits() {
        at.stop.poll()?;
        found.extend(maps(digit, at.position));
    }
    found.sort_by_cached_key(|map| (map.cost(at.position), Reverse(map.victims.len())));
    found.into_iter().try_for_each(|map| sink.offer(map))?;
    GO
}

/// Those with the fewest holders that rule anything out.
fn maps(digit: Digit, position: &Position) -> Vec<DigitMap> {
    let (layout, all) = (position.layout(), position.places(digit));
    let houses = layout.in_search_order().iter().map(|&house| (Holder::House(house), all & house.cells(layout)));
    let clues = pieces::all(position)
        .filter(|clue| clue.area.meets(all) && !clue.is_possible(&without(digit, clue.area, position)));
    let mut holders = Vec::<(Holder, CellSet)>::new();
    for (holder, places) in houses.chain(clues.map(|clue| (Holder::Clue(Arc::clone(clue)), all & clue.area))) {
        let is_new = (2..=MOST_PLACES).contains(&places.len()) && holders.iter().all(|(_, known)| *known != places);
        holders.extend((is_new && holders.len() < 64).then_some((holder, places)));
    }
    let by_houses = |cell: Cell| cell.houses(layout).cells(layout);
    let is_unusual = |cells: CellSet| cells.iter().any(|cell| (cell.peers(layout) - by_houses(cell)).meets(cells));
    if !is_unusual(all) && holders.iter().all(|(holder, _)| matches!(holder, Holder::House(_))) {
        return Vec::new();
    }
    let (mut round, mut seen, mut found) = (vec![(0_u64, vec![CellSet::EMPTY])], HashSet::new(), Vec::new());
    for _ in 0..MOST_HOLDERS {
        let mut next = Vec::new();
        for (chosen, ways) in &round {
            let seen_by: Vec<_> = ways.iter().map(|way| way.any_peers(layout)).collect();
            for (index, &(_, places)) in holders.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 0) {
                // A way that has the digit in one of the places already goes on as it is.
                let onward = || {
                    ways.iter()
                        .zip(&seen_by)
                        .map(|(&way, &seen)| (way, if way.meets(places) { way & places } else { places - seen }))
                };
                let count: usize = onward().map(|(_, cells)| cells.len()).sum();
                let is_tighter = *chosen == 0 || count < ways.len() * places.len();
                if is_tighter && (1..=MOST_BORNE).contains(&count) && seen.insert(chosen | 1 << index) {
                    let mut longer: Vec<_> =
                        onward().flat_map(|(way, cells)| cells.iter().map(move |cell| way.with(cell))).collect();
                    longer.dedup();
                    next.push((chosen | 1 << index, longer));
                }
            }
        }
        next.sort_by_key(|(_, ways)| ways.len());
        next.truncate(MOST_TRIED);
        for (chosen, ways) in next.iter().filter(|(chosen, ways)| chosen.count_ones() > 1 && ways.len() <= MOST_LISTED)
        {
            let victims = ways.iter().fold(all, |victims, way| victims & way.any_peers(layout));
            let own =
                || holders.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1).map(|(_, holder)| holder);
            let cells = own().fold(victims, |cells, (_, places)| cells | *places);
            if !victims.is_empty() && (own().any(|(holder, _)| matches!(holder, Holder::Clue(_))) || is_unusual(cells))
            {
                found.push(DigitMap { digit, holders: own().cloned().collect(), ways: ways.clone(), victims });
            }
        }
        round = if found.is_empty() { next } else { Vec::new() };
    }
    found
}
