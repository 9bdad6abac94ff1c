//! A sandwich, told by where its crusts can go: the 1 and the highest digit.

use super::clues::MOST_LISTED;
use super::engine::grid::{Cell, CellSet, Combinations, Digit, DigitSet, Domains};
use super::{Teller, phrases, say};
use crate::language::{Arg, msg};

impl Teller<'_> {
    pub(super) fn sandwich(&mut self, cells: &[Cell], sum: usize, after: &Domains) {
        let (size, before, lost) = (cells.len(), self.position.domains(), self.lost(after));
        let (crusts, fillings) =
            ([Digit::ALL[0], Digit::ALL[size - 1]], DigitSet::up_to(size - 1) - DigitSet::up_to(1));
        let sets: Vec<_> = (0..size).flat_map(|count| phrases::making(sum, count, fillings)).collect();
        let lengths: Vec<_> = (0..size).filter(|&count| sets.iter().any(|set| set.len() == count)).collect();
        let outside = fillings.sum() - sum;
        match lengths[..] {
            [0] => say!(self, "sandwich-empty", size),
            _ => say!(self, "sandwich-lengths", counts = lengths.clone(), most = lengths.last().copied().unwrap_or(0)),
        }
        if 3 * outside < 2 * sum + 5 {
            say!(self, "sandwich-outside", rest = phrases::arithmetic([fillings.sum() as i32, -(sum as i32)]));
        }
        let reach = |place: usize| {
            (0..size)
                .filter(|&other| other != place && lengths.contains(&(other.abs_diff(place) - 1)))
                .collect::<Vec<_>>()
        };
        let (mut sentences, mut unfit_places) = (Vec::new(), Vec::new());
        for [digit, other] in [crusts, [crusts[1], crusts[0]]] {
            let [mut cramped, mut lonely, mut partners, mut unfit] = [CellSet::EMPTY; 4];
            for place in (0..size).filter(|&place| lost[digit].contains(cells[place])) {
                let own: CellSet = reach(place).into_iter().map(|place| cells[place]).collect();
                match own.iter().any(|cell| before.of(cell).contains(other)) {
                    _ if own.is_empty() => cramped.insert(cells[place]),
                    false => (lonely, partners) = (lonely.with(cells[place]), partners | own),
                    true => unfit.insert(cells[place]),
                }
            }
            sentences.extend(
                (!cramped.is_empty())
                    .then(|| msg!("sandwich-cramped", cells = cramped))
                    .filter(|own| !sentences.contains(own)),
            );
            sentences
                .extend((!lonely.is_empty()).then(|| msg!("sandwich-lonely", digit, cells = lonely, other, partners)));
            unfit_places.push((digit, unfit));
        }
        unfit_places.retain(|(_, cells)| !cells.is_empty());
        for alike in unfit_places.chunk_by(|a, b| a.1 == b.1) {
            sentences.push(msg!(
                "sandwich-unfit",
                digits = Arg::list(alike.iter().map(|own| own.0)),
                cells = alike[0].1,
                sum
            ));
        }
        sentences.iter().for_each(|sentence| self.say(sentence));
        if !(lost.digits() & fillings).is_empty() {
            self.sandwich_fillings(cells, crusts, &sets, after);
        }
    }

    /// The places that are left for the crusts, and the sets that fit between them.
    fn sandwich_fillings(&mut self, cells: &[Cell], crusts: [Digit; 2], sets: &[DigitSet], after: &Domains) {
        let (size, mut ends, mut fitting) = (cells.len(), Vec::new(), Vec::new());
        for (left, right) in (0..size).flat_map(|left| (left + 1..size).map(move |right| (left, right))) {
            let holds = |[one, other]: [Digit; 2]| {
                after.of(cells[left]).contains(one) && after.of(cells[right]).contains(other)
            };
            let marks =
                |cells: &[Cell]| Combinations::fitting(&Vec::from_iter(cells.iter().map(|&cell| after.of(cell))));
            let (inside, outside) =
                (marks(&cells[left + 1..right]), marks(&[&cells[..left], &cells[right + 1..]].concat()));
            let rest = |set: DigitSet| DigitSet::up_to(size) - set - DigitSet::from_iter(crusts);
            let own: Vec<_> = inside
                .iter()
                .filter(|set| sets.contains(set) && outside.iter().any(|other| other == rest(*set)))
                .collect();
            if !own.is_empty() && (holds(crusts) || holds([crusts[1], crusts[0]])) {
                ends.push(format!("{}/{}", cells[left], cells[right]));
                fitting.extend(own.into_iter().filter(|set| !set.is_empty()));
            }
        }
        fitting.sort_by_key(|set| set.bits());
        fitting.dedup();
        if ends.len() <= MOST_LISTED {
            say!(self, "sandwich-ends", size, ends = Arg::list(ends));
        }
        if (1..=MOST_LISTED).contains(&fitting.len()) {
            say!(self, "sandwich-fillings", combinations = phrases::combinations(fitting, "+"));
        }
    }
}
