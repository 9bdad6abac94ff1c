//! Follows every plain chain at once, a link at a time, and keeps no trail. It says which candidates lead from on to
//! off, so that the search which keeps one need start from no others.

use super::engine::grid::CandidateSet;
use super::engine::techniques::forcing::lanes::{Count, Lanes};
use super::engine::techniques::forcing::web::Id;
use super::pairs::{Node, Pairs, SETS, Sweep};

const WORDS: usize = 2;

/// Some of the candidates that have a partner.
type Linked = Lanes<WORDS>;

pub(super) struct Survey<'a> {
    pairs: &'a Pairs<'a>,
    sweep: Sweep,
    /// The two ends of each strong link.
    links: Vec<[Id; 2]>,
    /// Each part follows chains to as many candidates as it has lanes.
    parts: Vec<Part>,
}

struct Part {
    tracks: Vec<Track>,
    /// For each set, its members, and the ends of their chains.
    members: Vec<Linked>,
    ends: Vec<Count<WORDS>>,
}

#[derive(Clone, Copy, Default)]
struct Track {
    own: Linked,
    /// What is on if this candidate is off, and what will be with one link more.
    ends: Linked,
    further: Linked,
}

impl<'a> Survey<'a> {
    pub fn new(pairs: &'a Pairs, sweep: Sweep) -> Self {
        let mut links = Vec::with_capacity(2 * pairs.linked);
        for id in 0..pairs.linked as Id {
            links.extend(pairs.node(id).partners(sweep).map(|(partner, _)| [id, partner]));
        }
        links.dedup();
        let starts: Vec<_> = links.chunk_by(|a, b| a[0] == b[0]).map(|links| links[0][0]).collect();
        let parts = starts.chunks(Linked::COUNT).map(|ids| Part::new(pairs, ids)).collect();
        Self { pairs, sweep, links, parts }
    }

    /// Lets the chains have one more strong link. Says whether any reaches further by it.
    pub fn extend(&mut self) -> bool {
        let (nodes, sweep, mut news) = (&self.pairs.nodes, self.sweep, Linked::default());
        for part in &mut self.parts {
            for &[from, to] in &self.links {
                let (from, to) = (usize::from(from), usize::from(to));
                let reached = part.tracks[to].own | part.implied(to, &nodes[to], sweep);
                part.tracks[from].further = part.tracks[from].further | reached;
            }
            for (track, node) in part.tracks.iter_mut().zip(&nodes[..self.pairs.linked]) {
                let fresh = track.further & !track.ends;
                (track.ends, news) = (track.further, news | fresh);
                for set in node.sets.map(usize::from) {
                    part.ends[set] = part.ends[set].add(fresh);
                }
            }
        }
        !news.is_empty()
    }

    pub fn complete(mut self) -> Self {
        while self.extend() {}
        self
    }

    /// The candidates that lead from on to off. Every step removes only such, or places one whose rivals all are.
    pub fn failing(&self) -> CandidateSet {
        let mut failing = CandidateSet::EMPTY;
        for part in &self.parts {
            for (id, node) in self.pairs.nodes.iter().enumerate() {
                if part.implied(id, node, self.sweep).meets(part.rivals(id, node, self.sweep)) {
                    failing.insert(node.candidate);
                }
            }
        }
        failing
    }

    /// It has every candidate of a cycle that removes one of these. Such a victim turns on both ends of each link.
    pub fn cyclic(&self, victims: CandidateSet) -> CandidateSet {
        let (nodes, sweep) = (&self.pairs.nodes, self.sweep);
        let implied_by_victims = |part: &Part| {
            let ids = victims.iter().map(|victim| usize::from(self.pairs.id(victim)));
            ids.fold(Linked::default(), |all, id| all | part.implied(id, &nodes[id], sweep))
        };
        let implied: Vec<_> = self.parts.iter().map(implied_by_victims).collect();
        let is_implied = |id: usize| self.parts.iter().zip(&implied).any(|(part, &all)| all.meets(part.tracks[id].own));
        let comes_round = |on: usize, off: usize| {
            let last = |part: &Part| part.rivals(off, &nodes[off], sweep) & !part.tracks[on].own;
            self.parts.iter().any(|part| part.implied(on, &nodes[on], sweep).meets(last(part)))
        };
        let links = self.links.iter().map(|link| link.map(usize::from));
        let closing = links.filter(|&[on, off]| is_implied(on) && is_implied(off) && comes_round(on, off));
        closing.map(|[on, _]| nodes[on].candidate).collect()
    }
}

impl Part {
    fn new(pairs: &Pairs, ids: &[Id]) -> Self {
        let (mut tracks, mut members) = (vec![Track::default(); pairs.nodes.len()], vec![Linked::default(); SETS]);
        for (lane, &id) in ids.iter().enumerate() {
            let own = Lanes::of(lane);
            tracks[usize::from(id)].own = own;
            pairs.node(id).sets.map(usize::from).into_iter().for_each(|set| members[set] = members[set] | own);
        }
        Self { tracks, members, ends: vec![Count::default(); SETS] }
    }

    /// What is on if this candidate is.
    fn implied(&self, id: usize, node: &Node, sweep: Sweep) -> Linked {
        in_sets(node, sweep, |set| self.ends[set].besides(self.tracks[id].ends))
    }

    fn rivals(&self, id: usize, node: &Node, sweep: Sweep) -> Linked {
        in_sets(node, sweep, |set| self.members[set]) & !self.tracks[id].own
    }
}

/// The union over the sets in which on gives off.
fn in_sets(node: &Node, sweep: Sweep, lanes: impl Fn(usize) -> Linked) -> Linked {
    let [cell, block, row, column] = node.sets.map(usize::from);
    let in_houses = lanes(block) | lanes(row) | lanes(column);
    if sweep == Sweep::X { in_houses } else { in_houses | lanes(cell) }
}
