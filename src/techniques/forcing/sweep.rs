//! Tries hundreds of suppositions at once, one to a bit, and keeps no trail. It only says which of
//! them fail, so that the propagator need follow no others.

use super::lanes::{Count, Lanes};
use super::web::{Id, Web};

type Wide = Lanes<4>;

#[derive(Clone, Copy, Default)]
struct State {
    on: Wide,
    off: Wide,
}

/// The candidates that lead to a contradiction by singles alone.
pub(super) fn refuted(web: &Web) -> Vec<Id> {
    let open: Vec<_> = web.ids().filter(|&id| web.cell_size(id) > 1).collect();
    let sets: Vec<_> = (0..web.tallies.len() as u16).map(|set| web.members(set)).filter(|set| set.len() > 1).collect();
    open.chunks(Wide::COUNT).flat_map(|ids| refute(web, &sets, ids)).collect()
}

fn refute(web: &Web, sets: &[&[Id]], ids: &[Id]) -> Vec<Id> {
    let mut states = vec![State::default(); web.len()];
    for (lane, &id) in ids.iter().enumerate() {
        states[usize::from(id)].on = Lanes::of(lane);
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
        if (changed & !failed).is_empty() {
            return failed.iter().map(|lane| ids[lane]).collect();
        }
    }
}
