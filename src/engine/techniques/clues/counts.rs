//! A house holds each digit of a class once. If its clues and cells need all of those between them, the other cells
//! hold none, and no clue holds more than it must. With two digits, that is a killer pair.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::slice;
use std::sync::Arc;

use super::balance::Balance;
use super::engine::grid::{CandidateSet, CellSet, Condition, DigitSet, House, Layout, Position, Proof, Share, Ways};
use super::engine::techniques::{Context, Effect, Flow, Logic, Sink};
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

    fn may_be_too_long(&self) -> bool {
        true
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
    /// For each set of digits, the fewest of them that it can hold.
    least: [u16; 512],
}

impl Group {
    fn new(clue: &Arc<Condition>, ways: &Ways) -> Self {
        let (mut sets, mut least) = (Vec::<(DigitSet, CandidateSet)>::new(), [u16::MAX; 512]);
        for way in ways.iter() {
            let digits: DigitSet = way.iter().copied().collect();
            let place = sets.iter().position(|&(own, _)| own == digits).unwrap_or_else(|| {
                sets.push((digits, CandidateSet::EMPTY));
                sets.len() - 1
            });
            ways.candidates(way).for_each(|candidate| sets[place].1.insert(candidate));
        }
        for (digits, _) in &sets {
            for (counted, least) in least.iter_mut().enumerate() {
                *least = (*least).min((counted as u16 & digits.bits()).count_ones() as u16);
            }
        }
        Self { clue: Arc::clone(clue), cells: ways.cells.iter().copied().collect(), sets, least }
    }

    /// The fewest and the most that it can hold of the first digits, given the others.
    fn range(&self, digits: [DigitSet; 2]) -> [usize; 2] {
        let [least, others] = digits.map(|digits| usize::from(self.least[usize::from(digits.bits())]));
        [least, self.cells.len() - others]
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
            at.layout().in_search_order().iter().flat_map(|&house| recalled(at, house, &clues)).collect();
        found.sort_by_cached_key(|count| (count.cost(at.position), Reverse(count.balance.victims().len())));
        Counts(found)
    };
    let mut own = at.shared(find).0.iter().filter(|count| count.technique(at.position) == technique);
    own.try_for_each(|count| sink.offer(count.clone()))
}

/// Each house's last counts, with the digits of its cells and the ways of its groups that they came from.
#[derive(Default)]
struct Last(RefCell<HashMap<House, (Grounds, Vec<Count>)>>);

type Grounds = (Vec<DigitSet>, Vec<*const Ways>);

/// Most steps leave most houses as they were.
fn recalled(at: &Context, house: House, clues: &[&Arc<Condition>]) -> Vec<Count> {
    let (position, cells) = (at.position, house.cells(at.layout()));
    let with_ways = |&clue: &&Arc<Condition>| {
        let own = Some(clue.area & cells & position.open()).filter(|own| (2..=MOST_CELLS).contains(&own.len()))?;
        Some((Arc::clone(clue), pieces::ways(at, slice::from_ref(clue), own)?))
    };
    let within: Vec<_> = clues.iter().filter_map(with_ways).collect();
    let lacking = at.layout().digits() - position.grid().digits_in(house, at.layout());
    let marks = cells.iter().map(|cell| position.marks(cell)).chain([lacking]).collect();
    let grounds = (marks, within.iter().map(|(_, ways)| Arc::as_ptr(ways)).collect());
    let mut last = at.memo::<Last>().0.borrow_mut();
    let (known, counts) = last.entry(house).or_default();
    if *known != grounds {
        let groups: Vec<_> = within.iter().map(|(clue, ways)| Group::new(clue, ways)).collect();
        (*known, *counts) = (grounds, in_house(position, house, lacking, &groups));
    }
    counts.clone()
}

fn in_house(position: &Position, house: House, lacking: DigitSet, groups: &[Group]) -> Vec<Count> {
    let layout = position.layout();
    let (open, mut ranges, mut found) = (house.cells(layout) & position.open(), Vec::new(), Vec::new());
    for digits @ [counted, others] in lacking
        .subsets()
        .filter(|_| !groups.is_empty())
        .map(|own| [own, lacking - own])
        .filter(|digits| !digits.contains(&DigitSet::EMPTY))
    {
        let bound = open - others.iter().map(|digit| position.places(digit)).collect();
        ranges.clear();
        ranges.extend(groups.iter().map(|group| (group, group.range(digits))));
        let gain = |&&(group, [least, _]): &&(&Group, [usize; 2])| least.saturating_sub((group.cells & bound).len());
        // Even if all groups could be taken at once, there is too much to spare.
        let needed = bound.len() + ranges.iter().map(|own| gain(&own)).sum::<usize>();
        if ranges.iter().all(|&(_, [least, most])| counted.len() >= needed + (most - least).max(1)) {
            continue;
        }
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
