//! Houses and sums, added and subtracted so that what is left has little room. They depend on the rules alone.

use std::collections::HashSet;
use std::sync::Arc;

use super::engine::grid::{Cell, CellSet, House, HouseSet, Layout, View};
use super::{Condition, Domains, Share};
use crate::model::{Clue, Term};

/// So many are kept, of each kind.
const MOST_KEPT: usize = 200;
/// So many go on from one round of adding a clue to the next.
const BEAM: usize = 40;
const MOST_JOINED: usize = 5;
const MOST_LINES: usize = 4;
/// With more to spare than this on an empty grid, or more cells left, it is not worth a look later on.
const MOST_SPARE: i32 = 14;
const MOST_CELLS: usize = 14;

type Rises = Vec<([Cell; 2], Arc<Condition>)>;

/// An equation that follows from the rules: a multiple of each cell makes the total.
#[derive(Clone, Debug)]
pub(crate) struct Reckoning {
    /// Those that are added, and those that are subtracted.
    pub houses: [HouseSet; 2],
    pub sums: [Vec<Arc<Condition>>; 2],
    pub weights: [i8; Cell::COUNT],
    pub total: i32,
    rises: Arc<Rises>,
}

impl Reckoning {
    fn new(own: &[Arc<Condition>], clues: &[Clue]) -> Self {
        let mut rises = Rises::new();
        for condition in own {
            let rising = match condition.clue().map(|index| &clues[index]) {
                Some(Clue::Thermo(_)) => condition.cells.clone(),
                Some(Clue::Greater(_)) => condition.cells.iter().rev().copied().collect(),
                _ => continue,
            };
            for steps in (1..rising.len()).rev() {
                rises.extend(rising.windows(steps + 1).map(|run| ([run[steps], run[0]], Arc::clone(condition))));
            }
        }
        Self {
            houses: Default::default(),
            sums: Default::default(),
            weights: [0; Cell::COUNT],
            total: 0,
            rises: rises.into(),
        }
    }

    /// The shares of its left side, and how much more than their least they make.
    pub fn shares(&self, domains: &Domains, layout: &Layout) -> Option<(Vec<Share>, i32)> {
        let shares = Share::divide(self.weights, &self.rises, domains, layout)?;
        let spare = self.total - shares.iter().map(|share| share.times * share.least).sum::<i32>();
        Some((shares, spare))
    }

    pub fn terms(&self) -> [Vec<Term>; 2] {
        [0, 1].map(|side| {
            let houses = self.houses[side].iter().map(|house| Term::House(house.into()));
            let own = self.sums[side].iter().flat_map(|sum| sum.terms()[0].clone());
            houses.chain(own).chain(self.sums[1 - side].iter().flat_map(|sum| sum.terms()[1].clone())).collect()
        })
    }

    pub fn len(&self) -> usize {
        self.houses[0].len() + self.houses[1].len() + self.sums[0].len() + self.sums[1].len()
    }

    fn add_house(&mut self, house: House, side: usize, layout: &Layout) {
        house.cells(layout).iter().for_each(|cell| self.weights[cell.index()] += SIGNS[side]);
        self.total += i32::from(SIGNS[side]) * layout.digits().sum() as i32;
        self.houses[side].insert(house);
    }

    fn add_sum(&mut self, sum: &Arc<Condition>, side: usize) {
        signed(sum).for_each(|(cell, sign)| self.weights[cell.index()] += SIGNS[side] * sign);
        self.total += i32::from(SIGNS[side]) * sum.equation().map_or(0, |equation| equation.total);
        self.sums[side].push(Arc::clone(sum));
    }

    fn has(&self, sum: &Arc<Condition>) -> bool {
        self.sums.iter().flatten().any(|own| Arc::ptr_eq(own, sum))
    }

    fn negated(&self) -> Self {
        let ([added, subtracted], [sums, others]) = (self.houses, self.sums.clone());
        let (weights, rises) = (self.weights.map(|weight| -weight), Arc::clone(&self.rises));
        Self { houses: [subtracted, added], sums: [others, sums], weights, total: -self.total, rises }
    }

    /// How many fewer cells it has with these cells added, and with them subtracted.
    fn savings(&self, cells: impl Iterator<Item = (Cell, i8)>) -> [i8; 2] {
        cells.fold([0; 2], |[added, subtracted], (cell, sign)| {
            let own = self.weights[cell.index()];
            [added + own.abs() - (own + sign).abs(), subtracted + own.abs() - (own - sign).abs()]
        })
    }

    /// Takes in every sum that saves at least so many cells, the best first.
    fn cancel(&mut self, sums: &[Arc<Condition>], least: i8) {
        for wanted in [2, least] {
            for sum in sums {
                let savings = self.savings(signed(sum));
                let side = usize::from(savings[1] > savings[0]);
                let is_near = savings[0] != savings[1];
                if is_near && savings[side] >= wanted && !self.has(sum) {
                    self.add_sum(sum, side);
                }
            }
        }
    }

    /// The number of its cells, but for those that a rise pairs off.
    fn unpaired(&self) -> usize {
        let mut weights = self.weights;
        for ([high, low], _) in self.rises.iter() {
            if weights[high.index()] * weights[low.index()] < 0 {
                (weights[high.index()], weights[low.index()]) = (0, 0);
            }
        }
        weights.iter().filter(|&&weight| weight != 0).count()
    }
}

const SIGNS: [i8; 2] = [1, -1];

fn signed(sum: &Condition) -> impl Iterator<Item = (Cell, i8)> {
    sum.sides().into_iter().zip(SIGNS).flat_map(|(side, sign)| side.iter().map(move |&cell| (cell, sign)))
}

fn sums_among(own: &[Arc<Condition>]) -> Vec<Arc<Condition>> {
    own.iter().filter(|condition| condition.equation().is_some()).cloned().collect()
}

/// What the clues allow on an empty grid.
fn unfilled(own: &[Arc<Condition>], layout: &Layout) -> Domains {
    let mut domains = Domains::all(layout);
    own.iter().for_each(|condition| _ = condition.narrow(&mut domains));
    domains
}

fn best(mut found: Vec<(i32, Reckoning)>, count: usize) -> Vec<(i32, Reckoning)> {
    let mut seen = HashSet::new();
    found.sort_by_key(|(spare, reckoning)| (2 * spare + reckoning.len() as i32, reckoning.len()));
    found.into_iter().filter(|(_, reckoning)| seen.insert(reckoning.weights)).take(count).collect()
}

/// A few sums that have less to spare together than apart, because their cells see each other or cancel.
pub(in super::super) fn joint_sums(own: &[Arc<Condition>], clues: &[Clue], layout: &Layout) -> Vec<Reckoning> {
    let (nothing, domains) = (Reckoning::new(own, clues), unfilled(own, layout));
    let with = |before: &Reckoning, sum: &Arc<Condition>, side: usize| {
        let mut joined = before.clone();
        joined.add_sum(sum, side);
        Some((joined.shares(&domains, layout)?.1, joined))
    };
    let sums = sums_among(own);
    let sided = sums.iter().flat_map(|sum| [0, 1].map(|side| (sum, side)));
    let alone: Vec<_> = sided.filter_map(|(sum, side)| Some((sum, side, with(&nothing, sum, side)?))).collect();
    let mut round = best(alone.iter().map(|(.., own)| own.clone()).collect(), 2 * BEAM);
    let mut found = Vec::new();
    for _ in 1..MOST_JOINED {
        let grown = round.iter().flat_map(|(spare, before)| {
            alone.iter().filter(|(sum, ..)| !before.has(sum)).filter_map(|(sum, side, (own, _))| {
                with(before, sum, *side).filter(|(joint, _)| *joint < *spare + own && *joint <= MOST_SPARE)
            })
        });
        round = best(grown.collect(), MOST_KEPT);
        found.extend(round.iter().cloned());
        round.truncate(BEAM);
    }
    best(found, MOST_KEPT).into_iter().map(|(_, reckoning)| reckoning).collect()
}

/// Any few houses of one kind, or lines against lines or boxes, with the sums that cancel most of their cells.
pub(in super::super) fn sums_over_houses(own: &[Arc<Condition>], clues: &[Clue], layout: &Layout) -> Vec<Reckoning> {
    let (nothing, domains, sums) = (Reckoning::new(own, clues), unfilled(own, layout), sums_among(own));
    if sums.is_empty() && nothing.rises.is_empty() {
        return Vec::new();
    }
    let (mut seen, mut found) = (HashSet::new(), [Vec::new(), Vec::new()]);
    each_start(&nothing, layout, |start| {
        let is_one_sided = start.houses[1].is_empty();
        for least in if is_one_sided { 0..2 } else { 1..2 } {
            let mut reckoning = start.clone();
            reckoning.cancel(&sums, least);
            let most = if is_one_sided { 2 * MOST_CELLS } else { MOST_CELLS };
            let uses_clues = reckoning.len() > start.len() || !nothing.rises.is_empty();
            if uses_clues && reckoning.unpaired() <= most && seen.insert(reckoning.weights) {
                let both = [reckoning.negated(), reckoning].into_iter();
                let tight = both.filter_map(|own| {
                    let (shares, spare) = own.shares(&domains, layout)?;
                    let uses_clues = own.len() > start.len() || shares.iter().any(|share| share.by.is_some());
                    (uses_clues && !shares.is_empty() && spare <= MOST_SPARE).then_some((spare, own))
                });
                found[usize::from(!is_one_sided)].extend(tight);
            }
        }
    });
    found.into_iter().flat_map(|found| best(found, MOST_KEPT)).map(|(_, reckoning)| reckoning).collect()
}

fn each_start(nothing: &Reckoning, layout: &Layout, mut visit: impl FnMut(&Reckoning)) {
    let [boxes, rows, columns] = View::ALL.map(|view| choices(layout.all_in(view)));
    let with = |before: &Reckoning, houses: HouseSet, side: usize| {
        let mut after = before.clone();
        houses.iter().for_each(|house| after.add_house(house, side, layout));
        after
    };
    [&boxes, &rows, &columns].into_iter().flatten().for_each(|&houses| visit(&with(nothing, houses, 0)));
    for (ones, others) in [(&rows, &columns), (&rows, &boxes), (&columns, &boxes)] {
        for &added in ones {
            let (start, cells) = (with(nothing, added, 0), added.cells(layout));
            // A house that they hardly meet cancels nothing.
            let is_near = |houses: &&HouseSet| {
                let meets = |house: House| 3 * (house.cells(layout) & cells).len() >= layout.size() || house.is_line();
                houses.len() == added.len() && houses.iter().all(meets)
            };
            others.iter().filter(is_near).for_each(|&subtracted| visit(&with(&start, subtracted, 1)));
        }
    }
    // Rows with columns, less the boxes that they mostly cover: Phistomefel's ring is one of these.
    let few = |choices: &[HouseSet]| Vec::from_iter(choices.iter().copied().filter(|lines| lines.len() <= 2));
    let crossed = few(&rows).into_iter().flat_map(|lines| few(&columns).into_iter().map(move |others| lines | others));
    for lines in crossed.chain(rows.iter().zip(&columns).map(|(&lines, &others)| lines | others)) {
        let mut start = with(nothing, lines, 0);
        for house in layout.all_in(View::Box) {
            let cells: CellSet = house.cells(layout);
            if start.savings(cells.iter().map(|cell| (cell, 1)))[1] > 0 {
                start.add_house(house, 1, layout);
            }
        }
        visit(&start);
    }
}

/// Each way to choose a few of these.
fn choices(houses: HouseSet) -> Vec<HouseSet> {
    let mut all = vec![HouseSet::EMPTY];
    for house in houses {
        all.extend(all.clone().into_iter().filter(|few| few.len() < MOST_LINES).map(|few| few.with(house)));
    }
    all.sort_by_key(|few| few.len());
    all.split_off(1)
}
