//! Shares that make a known total, and are each worth at least so much, have only the rest to spare.

use std::slice;

use super::engine::grid::{CandidateSet, CellSet, DigitSet, Domains, Layout, Proof, Share, Ways, confined};
use super::squeeze::line;
use crate::model::{self, Part, Term};

#[derive(Clone, Debug)]
pub(crate) struct Balance {
    /// The digits that are worth 1, while the others are worth nothing. Without any, a digit is worth itself.
    pub counted: Option<DigitSet>,
    pub shares: Vec<Share>,
    pub spare: i32,
}

impl Balance {
    pub fn victims(&self) -> CandidateSet {
        self.shares.iter().map(|share| share.victims).collect()
    }

    /// `terms` are the houses and sums that give the total.
    pub fn prove(&self, [add, subtract]: [Vec<Term>; 2], domains: &Domains, layout: &Layout, proof: &mut Proof) {
        let part = |share: &Share| {
            let (own, loosened) = (share.cells(), self.loosened(share, *domains, layout));
            let cells = own.iter().chain(area(share) - own).map(|cell| (cell, loosened.of(cell)));
            let cells = cells.filter(|&(_, digits)| share.by.is_some() || digits != layout.digits());
            let [plus, minus] = [share.plus, share.minus].map(|side| side.iter().map(Into::into).collect());
            let under = confined(cells, line(share.by.as_deref(), share.victims));
            Part { plus, minus, times: share.times as u8, least: share.least as i16, under }
        };
        let counted = self.counted.into_iter().flatten().map(|digit| digit.get()).collect();
        proof.balance(model::Balance { counted, add, subtract, parts: self.shares.iter().map(part).collect() });
    }

    /// The candidates of a share's cells with all that it can bear given back, so that fewer steps are needed before it.
    fn loosened(&self, share: &Share, mut domains: Domains, layout: &Layout) -> Domains {
        let is_quick = self.counted.is_none() || share.by.is_none() || share.cells().len() <= 3;
        let whole = area(share).iter().map(|cell| (cell, layout.digits()));
        let each = CandidateSet::product(area(share), layout.digits()).iter().filter(|_| is_quick);
        for (cell, digits) in whole.chain(each.map(|candidate| (candidate.cell, DigitSet::of(candidate.digit)))) {
            let mut wider = domains;
            wider.marks[cell.index()] |= digits;
            if wider.of(cell) != domains.of(cell) && self.holds(share, &wider, layout) {
                domains = wider;
            }
        }
        domains
    }

    fn holds(&self, share: &Share, domains: &Domains, layout: &Layout) -> bool {
        let most = share.least + self.spare / share.times;
        let Some((counted, clue)) = self.counted.zip(share.by.as_ref()) else {
            let exceeds = |domains: &Domains, most: i32| {
                let held = |counted| Some(share.plus.filter(|cell| domains.of(cell).is_subset(counted)).len() as i32);
                self.counted.map_or_else(|| share.least_sum(domains), held).is_none_or(|least| least > most)
            };
            let is_too_much = |victim| {
                let mut with = *domains;
                !with.settle(victim, CellSet::EMPTY, layout) || exceeds(&with, most)
            };
            return exceeds(domains, share.least - 1) && share.victims.iter().all(is_too_much);
        };
        Ways::new(slice::from_ref(clue), share.plus, domains, layout).is_some_and(|ways| {
            ways.iter().all(|way| {
                let count = way.iter().filter(|&&digit| counted.contains(digit)).count() as i32;
                count >= share.least && (count > most || !ways.candidates(way).any(|own| share.victims.contains(own)))
            })
        })
    }
}

fn area(share: &Share) -> CellSet {
    share.by.as_ref().map_or(share.cells(), |clue| clue.area)
}
