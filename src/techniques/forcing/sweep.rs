//! Tries hundreds of suppositions at once, one to a bit, and keeps no trail. It only says which of
//! them fail, so that the propagator need follow no others.

use std::ops::{BitAnd, BitOr, Not};

use super::web::{Id, Web};
use crate::grid::bits;

const WORDS: usize = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Lanes([u64; WORDS]);

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Not for Lanes {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// The lanes in which at least one of some candidates has a property, and those in which two have.
#[derive(Clone, Copy, Default)]
struct Count {
    one: Lanes,
    two: Lanes,
}

impl Count {
    fn add(self, lanes: Lanes) -> Self {
        Self { one: self.one | lanes, two: self.two | (self.one & lanes) }
    }

    /// The lanes in which some candidate other than this one has it.
    fn besides(self, own: Lanes) -> Lanes {
        self.two | (self.one & !own)
    }
}

#[derive(Clone, Copy, Default)]
struct State {
    on: Lanes,
    off: Lanes,
}

/// The candidates that lead to a contradiction by singles alone.
pub(super) fn refuted(web: &Web) -> Vec<Id> {
    let open: Vec<_> = web.ids().filter(|&id| web.cell_size(id) > 1).collect();
    let sets: Vec<_> = (0..web.tallies.len() as u16).map(|set| web.members(set)).filter(|set| set.len() > 1).collect();
    open.chunks(WORDS * 64).flat_map(|ids| refute(web, &sets, ids)).collect()
}

fn refute(web: &Web, sets: &[&[Id]], ids: &[Id]) -> Vec<Id> {
    let mut states = vec![State::default(); web.len()];
    for (lane, &id) in ids.iter().enumerate() {
        states[usize::from(id)].on.0[lane / 64] |= 1 << (lane % 64);
    }
    let mut failed = Lanes::default();
    loop {
        let mut changed = Lanes::default();
        for set in sets {
            let on = set.iter().fold(Count::default(), |count, &id| count.add(states[usize::from(id)].on));
            let mut alive = Count::default();
            for &id in *set {
                let state = &mut states[usize::from(id)];
                let off = on.besides(state.on);
                changed = changed | (off & !state.off);
                state.off = state.off | off;
                alive = alive.add(!state.off);
            }
            failed = failed | !alive.one;
            for &id in *set {
                let state = &mut states[usize::from(id)];
                let on = !alive.besides(!state.off);
                changed = changed | (on & !state.on);
                state.on = state.on | on;
            }
        }
        if changed & !failed == Lanes::default() {
            return (0..WORDS).flat_map(|word| bits(failed.0[word]).map(move |bit| ids[word * 64 + bit])).collect();
        }
    }
}
