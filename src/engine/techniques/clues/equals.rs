//! Two cells that must hold the same digit have only their common candidates, and each sees all that the other sees.
//! A clue may make them equal. So does a house in which one cell's digit has a single place.

use std::sync::Arc;

use super::Squeeze;
use super::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Condition, Constraint, Digit, DigitSet, Domains, Fact, House, Layout,
    Position, Proof,
};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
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
    /// Cells with the same two candidates, each of which sees the next, from the one to the other. They alternate.
    Pairs(Vec<Cell>),
    /// The first cell's digit has no other place in this house than the second. It is kept from some that it does not see.
    House(House, Vec<(Cell, Bar)>),
}

#[derive(Clone, Debug)]
pub(crate) enum Bar {
    Clue(Arc<Condition>),
    /// Its twin sees the place.
    Twin(Twins),
}

#[derive(Clone, Debug)]
pub(crate) struct Equals {
    pub twins: Vec<Twins>,
    /// The digit that a victim would leave without a place, unless the twins just lose what they do not share.
    pub homeless: Option<(House, Digit)>,
    victims: CandidateSet,
}

impl Twins {
    /// The twins that these rest on, and then these.
    pub fn with_grounds(&self) -> Vec<&Self> {
        let mut all = Vec::<&Self>::new();
        if let Why::House(_, barred) = &self.why {
            all.extend(
                barred.iter().filter_map(|(_, bar)| if let Bar::Twin(twins) = bar { Some(twins) } else { None }),
            );
        }
        all.dedup_by_key(|twins| twins.cells);
        all.into_iter().chain([self]).collect()
    }

    pub fn other(&self, cell: Cell) -> Option<Cell> {
        self.cells.iter().position(|&own| own == cell).map(|place| self.cells[1 - place])
    }

    /// With this candidate of one true, proves the same digit in the other.
    fn prove(&self, held @ Candidate { cell, digit }: Candidate, position: &Position, proof: &mut Proof) {
        let (layout, twin) = (position.layout(), Candidate::new(self.other(cell).unwrap_or(cell), digit));
        let squeeze = |clue: &Arc<Condition>, victims, proof: &mut Proof| {
            let gone = CandidateSet::product(CellSet::of(cell), layout.digits().without(digit));
            Squeeze { condition: Arc::clone(clue), gone, victims }.prove(proof, layout.size());
        };
        match &self.why {
            Why::Clue(clue) => {
                squeeze(clue, CandidateSet::product(CellSet::of(twin.cell), layout.digits().without(digit)), proof)
            }
            Why::Pairs(path) => {
                let digits = position.marks(cell).without(digit).iter().chain([digit]).cycle();
                let onward: Vec<_> = if path[0] == cell { path.clone() } else { path.iter().rev().copied().collect() };
                return onward[1..]
                    .iter()
                    .zip(digits)
                    .for_each(|(&cell, digit)| proof.last(Constraint::Cell(cell), Candidate::new(cell, digit)));
            }
            Why::House(house, barred) if cell == self.cells[0] => {
                for (other, bar) in barred {
                    match bar {
                        Bar::Clue(clue) => squeeze(clue, CandidateSet::of(Candidate::new(*other, digit)), proof),
                        Bar::Twin(twins) => twins.prove(held, position, proof),
                    }
                }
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
        let found: usize = self
            .twins
            .iter()
            .flat_map(Twins::with_grounds)
            .map(|twins| if matches!(twins.why, Why::Clue(_)) { 1 } else { 6 })
            .sum();
        Technique::EqualCells.base_cost().plus(found + 2 * usize::from(self.homeless.is_some()) - 1)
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
        self.twins.iter().flat_map(Twins::with_grounds).map(gone).collect()
    }
}

pub(in super::super) fn equal_cells(at: &Context, sink: &mut Sink) -> Flow {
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
        in_houses(cell, &[], position, &mut all);
    }
    // A cell also sees what its twins see, which may leave its digit one place in a further house.
    let known = all.clone();
    for cell in open {
        let own: Vec<_> = known
            .iter()
            .filter(|twins| twins.cells.contains(&cell))
            .cloned()
            .chain(alternating(cell, position))
            .collect();
        if !own.is_empty() {
            in_houses(cell, &own, position, &mut all);
        }
    }
    all
}

/// The twins that a cell with two candidates has among the cells with the same two.
fn alternating(cell: Cell, position: &Position) -> Vec<Twins> {
    let marks = position.marks(cell);
    let (mut left, mut paths, mut next) =
        (position.cells_with(2).filter(|other| other != cell && position.marks(other) == marks), vec![vec![cell]], 0);
    while let Some(path) = paths.get(next).cloned() {
        let onward = left & path[path.len() - 1].peers(position.layout());
        paths.extend(onward.iter().map(|cell| [&path[..], &[cell]].concat()));
        (left, next) = (left - onward, next + 1);
    }
    let even = paths.into_iter().skip(1).filter(|path| path.len() % 2 == 1);
    even.map(|path| Twins { cells: [cell, path[path.len() - 1]], why: Why::Pairs(path) }).collect()
}

/// Adds the cells that are the one place in some house for a cell's digit. `own` are twins that it is known to have.
fn in_houses(cell: Cell, own: &[Twins], position: &Position, all: &mut Vec<Twins>) {
    let (layout, marks) = (position.layout(), position.marks(cell));
    let mut places =
        marks.iter().map(|digit| position.places(digit)).collect::<CellSet>().without(cell) - cell.peers(layout);
    let mut barred = Vec::new();
    for clue in position.rules().conditions().iter().filter(|clue| clue.area.contains(cell)) {
        let is_unlike = |other| {
            marks.iter().all(|digit| !partners(clue, Candidate::new(cell, digit), other, layout).contains(digit))
        };
        let unlike = (clue.area & places).filter(is_unlike);
        barred.extend(unlike.iter().map(|other| (other, Bar::Clue(Arc::clone(clue)))));
        places -= unlike;
    }
    let mut houses = layout.houses() - cell.houses(layout);
    for (twins, twin) in own.iter().filter_map(|twins| Some((twins, twins.other(cell)?))) {
        barred.extend((places & twin.peers(layout)).iter().map(|other| (other, Bar::Twin(twins.clone()))));
        (places, houses) = (places - twin.peers(layout), houses - twin.houses(layout));
    }
    for house in houses.iter().filter(|&house| !position.grid().digits_in(house, layout).meets(marks)) {
        let twin = (places & house.cells(layout)).only();
        if let Some(twin) = twin.filter(|&twin| !all.iter().any(|known| known.other(cell) == Some(twin))) {
            let barred = barred.iter().filter(|(other, _)| house.cells(layout).contains(*other)).cloned().collect();
            all.push(Twins { cells: [cell, twin], why: Why::House(house, barred) });
        }
    }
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
