//! Two cells that must hold the same digit have only their common candidates, and each sees all that the other sees.
//! A clue may make them equal. So does a house in which one cell's digit has a single place.

use std::sync::Arc;

use super::Squeeze;
use crate::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Condition, Constraint, Digit, DigitSet, Domains, Fact, House, Layout,
    Position, Proof,
};
use crate::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::{Cost, Technique};

/// Nobody keeps more pairs in mind.
const MOST_TWINS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Twins {
    pub cells: [Cell; 2],
    pub why: Why,
}

#[derive(Clone, Debug)]
pub(crate) enum Why {
    Clue(Arc<Condition>),
    /// The first cell's digit has no other place in this house than the second. Clues keep it from some that it does not see.
    House(House, Vec<(Cell, Arc<Condition>)>),
}

#[derive(Clone, Debug)]
pub(crate) struct Equals {
    pub twins: Vec<Twins>,
    /// The digit that a victim would leave without a place, unless the twins just lose what they do not share.
    pub homeless: Option<(House, Digit)>,
    victims: CandidateSet,
}

impl Twins {
    fn other(&self, cell: Cell) -> Option<Cell> {
        self.cells.iter().position(|&own| own == cell).map(|place| self.cells[1 - place])
    }

    /// With this candidate of one true, proves the same digit in the other.
    fn prove(&self, held @ Candidate { cell, digit }: Candidate, position: &Position, proof: &mut Proof) {
        let (layout, twin) = (position.layout(), Candidate::new(self.other(cell).unwrap_or(cell), digit));
        let mut squeeze = |clue: &Arc<Condition>, victims| {
            let gone = CandidateSet::product(CellSet::of(cell), layout.digits().without(digit));
            Squeeze { condition: Arc::clone(clue), gone, victims }.prove(proof, layout.size());
        };
        match &self.why {
            Why::Clue(clue) => {
                squeeze(clue, CandidateSet::product(CellSet::of(twin.cell), layout.digits().without(digit)))
            }
            Why::House(house, barred) if cell == self.cells[0] => {
                barred.iter().for_each(|(other, clue)| squeeze(clue, CandidateSet::of(Candidate::new(*other, digit))));
                return proof.last(Constraint::Digit(*house, digit), twin);
            }
            Why::House(..) => {
                for other in
                    position.marks(twin.cell).without(held.digit).iter().map(|other| Candidate::new(twin.cell, other))
                {
                    proof.refute(Fact::on(other), |proof| self.prove(other, position, proof));
                }
            }
        }
        proof.last(Constraint::Cell(twin.cell), twin);
    }
}

impl Logic for Equals {
    fn technique(&self, _: &Position) -> Technique {
        Technique::EqualCells
    }

    fn cost(&self, _: &Position) -> Cost {
        let found = self.twins.iter().map(|twins| if matches!(twins.why, Why::Clue(_)) { 1 } else { 6 });
        Technique::EqualCells.base_cost().plus(found.sum::<usize>() + 2 * usize::from(self.homeless.is_some()) - 1)
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.victims)
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let spread = |held: Candidate, proof: &mut Proof| {
            self.twins
                .iter()
                .filter(|twins| twins.cells.contains(&held.cell))
                .for_each(|twins| twins.prove(held, position, proof));
        };
        for victim in self.victims.iter() {
            proof.refute(Fact::on(victim), |proof| {
                spread(victim, proof);
                let Some((house, digit)) = self.homeless else {
                    return proof.exhaust(Constraint::Cell(self.twins[0].other(victim.cell).unwrap_or(victim.cell)));
                };
                for place in position.places_in(house, digit).iter().map(|cell| Candidate::new(cell, digit)) {
                    proof.refute(Fact::on(place), |proof| spread(place, proof));
                }
                proof.exhaust(Constraint::Digit(house, digit));
            });
        }
    }

    /// The words say that the other cells of a house share no candidate with the cell.
    fn backdrop(&self, position: &Position) -> CandidateSet {
        let gone = |twins: &Twins| {
            let (Why::House(house, _), [cell, twin]) = (&twins.why, twins.cells) else { return CandidateSet::EMPTY };
            let unseen = house.cells(position.layout()).without(twin) - cell.peers(position.layout());
            let lost = CandidateSet::product(unseen, position.marks(cell))
                | CandidateSet::product(CellSet::of(cell), position.layout().digits());
            lost - position.candidates()
        };
        self.twins.iter().map(gone).collect()
    }
}

pub(in crate::engine::techniques) fn equal_cells(at: &Context, sink: &mut Sink) -> Flow {
    let (position, all) = (at.position, twins(at.position));
    sink.sorted(
        |found| found.cost,
        |sink| {
            for twins in &all {
                let [one, other] = twins.cells.map(|cell| position.marks(cell));
                let victims = CandidateSet::product(twins.cells.into_iter().collect(), (one | other) - (one & other));
                sink.offer(Equals {
                    twins: vec![twins.clone()],
                    homeless: None,
                    victims: victims & position.candidates(),
                })?;
            }
            let houses = at.layout().in_search_order().iter().filter(|_| !all.is_empty());
            houses.flat_map(|&house| Digit::ALL.map(|digit| (house, digit))).try_for_each(|(house, digit)| {
                locked(house, digit, &all, position).map_or(GO, |found| sink.offer(found))
            })
        },
    )
}

fn twins(position: &Position) -> Vec<Twins> {
    let (layout, open, clues) = (position.layout(), position.open(), position.rules().conditions());
    let equates = |clue: &&Arc<Condition>| {
        clue.cells.len() == 2
            && clue.area.is_subset(open)
            && layout.digits().iter().all(|digit| {
                partners(clue, Candidate::new(clue.cells[0], digit), clue.cells[1], layout) == DigitSet::of(digit)
            })
    };
    let by_clue =
        |clue: &Arc<Condition>| Twins { cells: [clue.cells[0], clue.cells[1]], why: Why::Clue(Arc::clone(clue)) };
    let mut all: Vec<_> = clues.iter().filter(equates).map(by_clue).collect();
    for cell in open {
        let sharing: CellSet = position.marks(cell).iter().map(|digit| position.places(digit)).collect();
        let mut barred = Vec::new();
        for clue in clues.iter().filter(|clue| clue.area.contains(cell)) {
            let is_unlike = |other| {
                position
                    .marks(cell)
                    .iter()
                    .all(|digit| !partners(clue, Candidate::new(cell, digit), other, layout).contains(digit))
            };
            let unseen = (clue.area & sharing).without(cell) - cell.peers(layout);
            barred.extend(unseen.filter(is_unlike).iter().map(|other| (other, Arc::clone(clue))));
        }
        let places = sharing - cell.peers(layout) - barred.iter().map(|&(other, _)| other).collect();
        for house in layout.houses() - cell.houses(layout) {
            let is_lacking = !position.grid().digits_in(house, layout).meets(position.marks(cell));
            let twin = (places & house.cells(layout)).only().filter(|_| is_lacking);
            if let Some(twin) = twin.filter(|&twin| !all.iter().any(|known| known.other(cell) == Some(twin))) {
                let barred = barred.iter().filter(|(other, _)| house.cells(layout).contains(*other)).cloned().collect();
                all.push(Twins { cells: [cell, twin], why: Why::House(house, barred) });
            }
        }
    }
    all
}

/// The digits that a clue by itself leaves to one cell, beside a candidate of another.
fn partners(clue: &Condition, held: Candidate, other: Cell, layout: &Layout) -> DigitSet {
    let mut domains = Domains::all(layout);
    domains.keep(held.cell, DigitSet::of(held.digit));
    if clue.narrow(&mut domains) { domains.of(other) } else { DigitSet::EMPTY }
}

/// The cells that see each place of a digit in a house, or its twin, themselves or by a twin of their own.
fn locked(house: House, digit: Digit, all: &[Twins], position: &Position) -> Option<Equals> {
    let (layout, places) =
        (position.layout(), Some(position.places_in(house, digit)).filter(|places| places.has_many())?);
    let twins_of =
        |cell: Cell| all.iter().enumerate().filter_map(move |(index, twins)| Some((index, twins.other(cell)?)));
    let needed = |victim: Cell| {
        let mut used = Vec::new();
        for place in places - victim.peers(layout) {
            let mut seeing = twins_of(place)
                .map(|(index, twin)| (index, twin.sees(victim, layout)))
                .chain(twins_of(victim).map(|(index, twin)| (index, twin.sees(place, layout))));
            let (index, _) = seeing.find(|&(_, sees)| sees)?;
            used.extend((!used.contains(&index)).then_some(index));
        }
        (1..=MOST_TWINS).contains(&used.len()).then_some(used)
    };
    let found: Vec<_> =
        (position.places(digit) - places).iter().filter_map(|victim| Some((victim, needed(victim)?))).collect();
    let (_, fewest) = found.iter().min_by_key(|(_, used)| used.len())?;
    let victims =
        found.iter().filter(|(_, used)| used == fewest).map(|&(cell, _)| Candidate::new(cell, digit)).collect();
    Some(Equals {
        twins: fewest.iter().map(|&index| all[index].clone()).collect(),
        homeless: Some((house, digit)),
        victims,
    })
}
