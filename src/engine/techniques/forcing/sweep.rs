//! Tries hundreds of suppositions at once, one to a bit, and keeps no trail. It only says which of them lead
//! anywhere, so that the propagator need follow no others.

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
    let sets: Vec<_> = web.all_sets().filter(|set| set.len() > 1).collect();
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

/// For each candidate, whether it is in a set whose members agree on something by plain chains. They all turn a
/// candidate off just if that one turns them all off.
pub(super) fn agreeing(web: &Web) -> Vec<bool> {
    let (ids, mut agreeing) = (web.ids().collect::<Vec<_>>(), vec![false; web.len()]);
    let links: Vec<_> = web.all_sets().filter(|set| set.len() <= 2).map(|set| [set[0], set[set.len() - 1]]).collect();
    for starts in ids.chunks(Wide::COUNT) {
        let off = turned_off(web, &links, starts);
        for set in web.all_sets().filter(|set| set.len() > 1) {
            if !set.iter().fold(!Wide::default(), |all, &id| all & off[usize::from(id)]).is_empty() {
                set.iter().for_each(|&id| agreeing[usize::from(id)] = true);
            }
        }
    }
    agreeing
}

/// For each candidate, the starts that turn it off by a plain chain with these strong links.
fn turned_off(web: &Web, links: &[[Id; 2]], starts: &[Id]) -> Vec<Wide> {
    let (mut on, mut off) = (vec![Wide::default(); web.len()], vec![Wide::default(); web.len()]);
    let mut turn_on = |id: Id, lanes: Wide, off: &mut [Wide]| {
        let is_news = lanes.meets(!on[usize::from(id)]);
        if is_news {
            on[usize::from(id)] = on[usize::from(id)] | lanes;
            web.rivals(id, true).iter().for_each(|&rival| off[usize::from(rival)] = off[usize::from(rival)] | lanes);
        }
        is_news
    };
    for (lane, &id) in starts.iter().enumerate() {
        turn_on(id, Lanes::of(lane), &mut off);
    }
    loop {
        let mut has_changed = false;
        for &[one, other] in links {
            has_changed |= turn_on(one, off[usize::from(other)], &mut off);
            has_changed |= turn_on(other, off[usize::from(one)], &mut off);
        }
        if !has_changed {
            return off;
        }
    }
}
