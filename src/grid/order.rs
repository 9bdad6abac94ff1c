//! One stable sort for every type. The standard one is compiled anew for each use, and those copies were an eighth of
//! the engine that a phone has to fetch.

use std::cmp::Ordering;

pub(crate) trait OrderBy<T> {
    /// Equal items stay in order, and each key is made once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            arrange(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
        }
    }
}

#[inline(never)]
fn arrange(count: usize, compare: &dyn Fn(usize, usize) -> Ordering, swap: &mut dyn FnMut(usize, usize)) {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that stood before this place has been swapped on, to where that place's own item came from.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
        swap(place, sources[place]);
    }
}

#[test]
fn it_agrees_with_the_standard_sort() {
    let mut rng = fastrand::Rng::with_seed(1);
    for count in 0..100 {
        let mut own: Vec<_> = (0..count).map(|place| (rng.u8(..20), place)).collect();
        let mut standard = own.clone();
        own.order_by(|item| item.0);
        standard.sort_by_key(|item| item.0);
        assert_eq!(own, standard);
    }
}
