//! A position's live candidates, numbered densely, with the links between them in the SE scale's order.
//!
//! A candidate may lie in any number of sets and have any number of rivals: those of the rules come first, and then
//! those that findings add. The propagator takes a set to have at least one truth, and leaves the rest to the rivals.

use super::engine::{SIDE, TallyWord, WIDE};
use std::sync::Arc;

use super::argument::{Choice, Reason};
use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, Domains, HouseSet, Position};
use super::engine::techniques::Context;
use super::engine::techniques::exotic::{Clause, Finding};

/// No position has more live candidates.
pub(super) const MOST_IDS: usize = Cell::ALL.len() * Digit::ALL.len();
/// Findings' sets beyond this many are left out.
pub(super) const MOST_SETS: usize = Constraint::COUNT + 256;
/// So are those with more members.
const MOST_MEMBERS: usize = if WIDE { SIDE } else { 12 };
/// The other members of a candidate's cell, region, row and column. A jigsaw's region may share no other cell with them.
const MOST_USUAL_RIVALS: usize = 4 * (Digit::ALL.len() - 1);

const _: () = assert!(MOST_IDS <= Tally::ONE as usize, "a tally keeps an id below its count");
const _: () = assert!(MOST_MEMBERS < (Tally::SETTLED / Tally::ONE) as usize, "and its count below its flag");
const _: () = assert!(Digit::ALL.len() <= MOST_MEMBERS, "every set of the rules fits");

/// A live candidate's number. They run by cell, then by digit.
pub(super) type Id = u16;

pub(super) struct Web {
    pub(super) position: Position,
    /// Only if the rules have clues.
    pub(super) domains: Option<Domains>,
    pub(super) findings: Vec<Arc<Finding>>,
    /// The sets that are numbered after the constraints.
    clauses: Vec<Clause>,
    /// Every constraint of the rules has a lesser index.
    constraints: usize,
    nodes: Vec<Node>,
    sets: Vec<u16>,
    rivals: Vec<Id>,
    ids: [Id; MOST_IDS],
    members: Vec<[Id; MOST_MEMBERS]>,
    pub(super) tallies: Vec<Tally>,
}

struct Node {
    candidate: Candidate,
    /// Where its sets start and end. The first four are its cell, box, row and column.
    sets: [u32; 2],
    /// Where its rivals in the cell start, where the others start, and where they end.
    rivals: [u32; 3],
}

/// How many candidates a set has left, and their numbers xor-ed together, which names the last one.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(TallyWord);

impl Tally {
    const ONE: TallyWord = MOST_IDS.next_power_of_two() as TallyWord;
    const SETTLED: TallyWord = 1 << (TallyWord::BITS - 1);

    fn with(self, id: Id) -> Self {
        Self((self.0 + Self::ONE) ^ id as TallyWord)
    }

    pub fn without(self, id: Id) -> Self {
        Self((self.0 - Self::ONE) ^ id as TallyWord)
    }

    /// A set whose truth is known has nothing more to give, so it is made to look full.
    pub fn settled(self) -> Self {
        Self(self.0 | Self::SETTLED)
    }

    pub fn count(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    pub fn last(self) -> Id {
        (self.0 % Self::ONE) as Id
    }
}

/// A web with the findings, unless there are none.
struct Informed(Option<Web>);

impl Context<'_> {
    /// The links of the rules alone.
    pub(super) fn web(&self) -> &Web {
        self.shared(|| Web::new(self.position, Vec::new()))
    }

    /// With what the allowed patterns have found.
    pub(super) fn informed_web(&self) -> &Web {
        let findings = || Some(Finding::all(self)).filter(|findings| !findings.is_empty());
        let informed = || Informed(findings().map(|findings| Web::new(self.position, findings)));
        self.shared(informed).0.as_ref().unwrap_or_else(|| self.web())
    }
}

impl Web {
    /// Whether the sets say all: there are no clues, and cells see each other only in houses.
    pub fn is_all_sets(&self) -> bool {
        let (rules, layout) = (self.position.rules(), self.position.layout());
        let in_houses = |cell: Cell| cell.peers(layout).is_subset(CellSet::of(cell).houses(layout).cells(layout));
        rules.is_classic() || !rules.has_clues() && layout.cells().iter().all(in_houses)
    }

    /// The findings may come from a position with more candidates.
    pub fn new(position: &Position, findings: Vec<Arc<Finding>>) -> Self {
        let live = position.candidates();
        let clauses =
            findings.iter().flat_map(|finding| (0..finding.sets.len()).map(|set| Clause(finding.clone(), set)));
        let fits = |clause: &Clause| (2..=MOST_MEMBERS).contains(&(clause.candidates() & live).len());
        let clauses: Vec<_> = clauses.filter(fits).take(MOST_SETS - Constraint::COUNT).collect();
        let last = position.layout().houses().iter().last().map(|house| Constraint::Digit(house, Digit::ALL[SIDE - 1]));
        let constraints = last.map_or(0, |last| last.index() + 1);
        let (count, sets) = (live.len(), constraints + clauses.len());
        let mut web = Self {
            position: position.clone(),
            domains: position.rules().has_clues().then(|| position.domains()),
            constraints,
            findings,
            clauses,
            nodes: Vec::with_capacity(count),
            sets: Vec::with_capacity(4 * count),
            rivals: Vec::new(),
            ids: [0; MOST_IDS],
            members: vec![[0; MOST_MEMBERS]; sets],
            tallies: vec![Tally::default(); sets],
        };
        for cell in position.open() {
            position.marks(cell).iter().for_each(|digit| web.add(Candidate::new(cell, digit)));
        }
        web.link_rivals();
        web
    }

    fn add(&mut self, candidate: Candidate) {
        let (id, start) = (self.nodes.len() as Id, self.sets.len());
        self.sets.extend(candidate.constraints(self.position.layout()).map(|set| set.index() as u16));
        let holding = self.clauses.iter().enumerate().filter(|(_, clause)| clause.contains(candidate));
        self.sets.extend(holding.map(|(index, _)| (self.constraints + index) as u16));
        for set in self.sets[start..].iter().map(|&set| usize::from(set)) {
            self.members[set][self.tallies[set].count()] = id;
            self.tallies[set] = self.tallies[set].with(id);
        }
        self.ids[candidate.index()] = id;
        self.nodes.push(Node { candidate, sets: [start, self.sets.len()].map(|index| index as u32), rivals: [0; 3] });
    }

    fn link_rivals(&mut self) {
        let found = self.further_rivals();
        let room = self.len() * MOST_USUAL_RIVALS + found.iter().map(CandidateSet::len).sum::<usize>();
        let (mut rivals, mut end) = (vec![0; room + 1], 0);
        for id in self.ids() {
            let (sets, mut starts) = (&self.sets(id, true)[..4], [0; 4]);
            for (kind, &set) in sets.iter().enumerate() {
                starts[kind] = end as u32;
                for &other in self.members(set) {
                    // A rival in the box is not listed again for the row or the column.
                    let is_new = if kind < 2 { other != id } else { self.sets(other, true)[1] != sets[1] };
                    rivals[end] = other;
                    end += usize::from(is_new);
                }
            }
            for other in found.get(usize::from(id)).into_iter().flat_map(|others| others.iter()) {
                rivals[end] = self.id(other);
                end += 1;
            }
            self.nodes[usize::from(id)].rivals = [starts[0], starts[1], end as u32];
        }
        self.rivals = rivals;
    }

    /// For each candidate, the rivals that it owes to a variant's rules or to findings. Empty if there are neither.
    fn further_rivals(&self) -> Vec<CandidateSet> {
        if self.findings.is_empty() && self.position.rules().is_classic() {
            return Vec::new();
        }
        let layout = self.position.layout();
        let by_the_rules = |Candidate { cell, digit }| {
            let usual = HouseSet::from_iter(cell.homes(layout)).cells(layout);
            CandidateSet::of_digit(digit, (cell.peers(layout) - usual) & self.position.places(digit))
        };
        let mut found: Vec<_> = self.ids().map(|id| by_the_rules(self.candidate(id))).collect();
        let links = self.findings.iter().flat_map(|finding| &finding.links);
        for [one, other] in links.map(|link| link.map(|side| side & self.position.candidates())) {
            for (near, far) in [(one, other), (other, one)] {
                for candidate in near.iter() {
                    found[usize::from(self.id(candidate))] |=
                        far - candidate.rivals(layout) - CandidateSet::of(candidate);
                }
            }
        }
        found
    }

    pub(super) fn choice(&self, set: u16) -> Choice {
        match usize::from(set).checked_sub(self.constraints) {
            None => Choice::Rule(Constraint::from_index(usize::from(set))),
            Some(index) => Choice::Found(self.clauses[index].clone()),
        }
    }

    /// Why a candidate is off when this rival is on.
    pub(super) fn rivalry(&self, id: Id, rival: Id) -> Reason {
        let (candidate, rival) = (self.candidate(id), self.candidate(rival));
        let parts = |finding: &&Arc<Finding>| {
            !rival.rivals(self.position.layout()).contains(candidate) && finding.parts(candidate, rival)
        };
        Reason::Rival(rival, self.findings.iter().find(parts).cloned())
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    pub(super) fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.index()]
    }

    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.nodes[usize::from(id)].candidate
    }

    /// Its cell, if cell links are allowed, and then its other sets.
    pub(super) fn sets(&self, id: Id, cell_links: bool) -> &[u16] {
        let [start, end] = self.nodes[usize::from(id)].sets.map(|index| index as usize);
        &self.sets[start + usize::from(!cell_links)..end]
    }

    pub(super) fn rivals(&self, id: Id, cell_links: bool) -> &[Id] {
        let bounds = self.nodes[usize::from(id)].rivals.map(|index| index as usize);
        &self.rivals[bounds[usize::from(!cell_links)]..bounds[2]]
    }

    pub(super) fn members(&self, set: u16) -> &[Id] {
        &self.members[usize::from(set)][..self.tallies[usize::from(set)].count()]
    }

    /// The members of each set that has any.
    pub(super) fn all_sets(&self) -> impl Iterator<Item = &[Id]> {
        (0..self.tallies.len() as u16).map(|set| self.members(set)).filter(|set| !set.is_empty())
    }

    /// The number of candidates in its cell.
    pub(super) fn cell_size(&self, id: Id) -> usize {
        self.members(self.sets(id, true)[0]).len()
    }

    /// The other candidate of a set that has two.
    pub(super) fn partner(&self, id: Id, set: u16) -> Option<Id> {
        let rest = self.tallies[usize::from(set)].without(id);
        (rest.count() == 1).then_some(rest.last())
    }
}
