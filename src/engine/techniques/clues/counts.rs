//! A house holds each digit of a class once. If its clues and cells need all of those between them, the other cells
//! hold none, and no clue holds more than it must. With two digits, that is a killer pair.

use std::cmp::Reverse;
use std::slice;
use std::sync::Arc;

use super::balance::Balance;
use super::engine::grid::{CandidateSet, CellSet, Condition, DigitSet, House, Layout, Position, Proof, Share};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use super::pieces;
use crate::model::{Cost, Technique, Term};

/// Nobody keeps more clues in view.
const MOST_GROUPS: usize = 4;
const MOST_CELLS: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub house: House,
    /// The digits that the house lacks: those that are counted, and the others.
    pub digits: [DigitSet; 2],
    /// First the clues, then the cells that can hold only counted digits, if there are any, and last the rest.
    pub balance: Balance,
}

/// The low digits and the high ones, and the odd and the even.
pub(crate) fn classes(layout: &Layout) -> [[DigitSet; 2]; 2] {
    let (size, all) = (layout.size(), layout.digits());
    let odd = all.filter(|digit| digit.get() % 2 == 1);
    [[DigitSet::up_to(size / 2), all - DigitSet::up_to(size.div_ceil(2))], [odd, all - odd]]
}

impl Count {
    pub fn groups(&self) -> impl Iterator<Item = (&Share, &Arc<Condition>)> {
        self.balance.shares.iter().filter_map(|share| Some((share, share.by.as_ref()?)))
    }

    fn fewest_digits(&self) -> usize {
        self.digits[0].len().min(self.digits[1].len())
    }
}

fn is_parity([counted, others]: [DigitSet; 2], layout: &Layout) -> bool {
    let [odd, even] = classes(layout)[1];
    counted.has_many()
        && others.has_many()
        && (counted.is_subset(odd) && others.is_subset(even) || counted.is_subset(even) && others.is_subset(odd))
}

impl Logic for Count {
    fn technique(&self, position: &Position) -> Technique {
        if is_parity(self.digits, position.layout()) { Technique::Parity } else { Technique::DigitCount }
    }

    fn cost(&self, position: &Position) -> Cost {
        let groups: usize =
            self.groups().map(|(share, clue)| share.plus.len() + if clue.clue().is_none() { 5 } else { 1 }).sum();
        self.technique(position).base_cost().plus(groups.saturating_sub(3) + 2 * (self.fewest_digits() - 1))
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.balance.victims())
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let terms = [vec![Term::House(self.house.into())], Vec::new()];
        self.balance.prove(terms, &position.domains(), position.layout(), proof);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        let cells = self.groups().fold(self.house.cells(position.layout()), |cells, (_, clue)| cells | clue.area);
        position.digits_placed(cells)
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        self.groups().map(|(_, clue)| clue).collect()
    }
}

/// The part of a clue that lies in one house.
struct Group {
    clue: Arc<Condition>,
    cells: CellSet,
    /// Each set of digits that it can hold, with the candidates that this uses.
    sets: Vec<(DigitSet, CandidateSet)>,
}

impl Group {
    fn new(at: &Context, clue: &Arc<Condition>, cells: CellSet) -> Option<Self> {
        let (ways, mut sets) =
            (pieces::ways(at, slice::from_ref(clue), cells)?, Vec::<(DigitSet, CandidateSet)>::new());
        for way in ways.iter() {
            let digits = way.iter().copied().collect();
            let place = sets.iter().position(|&(own, _)| own == digits).unwrap_or_else(|| {
                sets.push((digits, CandidateSet::EMPTY));
                sets.len() - 1
            });
            ways.candidates(way).for_each(|candidate| sets[place].1.insert(candidate));
        }
        Some(Self { clue: Arc::clone(clue), cells, sets })
    }

    /// The fewest and the most of these digits that it can hold.
    fn range(&self, counted: DigitSet) -> [usize; 2] {
        let counts = self.sets.iter().map(|&(digits, _)| (digits & counted).len());
        counts.fold([usize::MAX, 0], |[least, most], count| [least.min(count), most.max(count)])
    }

    fn share(&self, counted: DigitSet, least: usize, spare: usize) -> Share {
        let used = |most: usize| -> CandidateSet {
            self.sets.iter().filter(|&&(digits, _)| (digits & counted).len() <= most).map(|&(_, used)| used).collect()
        };
        Share {
            by: Some(Arc::clone(&self.clue)),
            victims: used(9) - used(least + spare),
            ..Share::of(self.cells, least)
        }
    }
}

struct Counts(Vec<Count>);

pub(in super::super) fn count(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    let find = || {
        let clues: Vec<_> = pieces::all(at.position).collect();
        let mut found: Vec<_> =
            at.layout().in_search_order().iter().flat_map(|&house| in_house(at, house, &clues)).collect();
        found.sort_by_cached_key(|count| (count.cost(at.position), Reverse(count.balance.victims().len())));
        Counts(found)
    };
    let own = at.shared(find).0.iter().filter(|count| count.technique(at.position) == technique);
    own.filter(|&count| pieces::is_checkable(count, at.position)).try_for_each(|count| sink.offer(count.clone()))?;
    GO
}

fn in_house(at: &Context, house: House, clues: &[&Arc<Condition>]) -> Vec<Count> {
    let (position, layout) = (at.position, at.layout());
    let (open, lacking) =
        (house.cells(layout) & position.open(), layout.digits() - position.grid().digits_in(house, layout));
    let within =
        clues.iter().map(|clue| (clue, clue.area & open)).filter(|(_, cells)| (2..=MOST_CELLS).contains(&cells.len()));
    let groups: Vec<_> = within.filter_map(|(clue, cells)| Group::new(at, clue, cells)).collect();
    let mut found = Vec::new();
    for digits @ [counted, _] in lacking
        .subsets()
        .filter(|_| !groups.is_empty())
        .map(|own| [own, lacking - own])
        .filter(|digits| !digits.contains(&DigitSet::EMPTY))
    {
        let bound = open.filter(|cell| position.marks(cell).is_subset(counted));
        let ranges: Vec<_> = groups.iter().map(|group| (group, group.range(counted))).collect();
        let gain = |&&(group, [least, _]): &&(&Group, [usize; 2])| least.saturating_sub((group.cells & bound).len());
        let mut needy: Vec<_> = ranges.iter().filter(|own| gain(own) > 0).collect();
        needy.sort_by_key(|own| (Reverse(gain(own)), own.0.cells.len(), own.0.clue.clue().is_none()));
        let mut known = CandidateSet::EMPTY;
        for first in ranges.iter().filter(|own| gain(own) > 0 || own.1[0] < own.1[1]) {
            let (mut taken, mut chosen) = (CellSet::EMPTY, Vec::new());
            for &(group, range) in [first].into_iter().chain(needy.iter().copied()) {
                if !group.cells.meets(taken) && chosen.len() < MOST_GROUPS {
                    taken |= group.cells;
                    chosen.push((group, range));
                }
            }
            let needed = chosen.iter().map(|(_, [least, _])| least).sum::<usize>() + (bound - taken).len();
            let Some(spare) = counted.len().checked_sub(needed) else { continue };
            if spare > 0 && spare >= first.1[1] - first.1[0] || spare == 0 && needy.is_empty() && first.1[0] == 0 {
                continue;
            }
            let mut shares: Vec<_> =
                chosen.iter().map(|&(group, [least, _])| group.share(counted, least, spare)).collect();
            let rest = house.cells(layout) - taken - bound;
            let victims =
                CandidateSet::product(if spare == 0 { rest } else { CellSet::EMPTY }, counted) & position.candidates();
            shares.extend([Share::of(bound - taken, (bound - taken).len()), Share { victims, ..Share::of(rest, 0) }]);
            shares.retain(|share| !share.plus.is_empty());
            let balance = Balance { counted: Some(counted), shares, spare: spare as i32 };
            if !(balance.victims() - known).is_empty() {
                known |= balance.victims();
                found.push(Count { house, digits, balance });
            }
        }
    }
    found
}
