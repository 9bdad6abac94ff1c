//! The propagator: all that follows from one supposed fact, with a trail of why each fact holds.

mod tighten;
mod trail;
mod why;

use super::engine;
use std::cell::RefCell;
use std::rc::Rc;

use why::Why;

use super::clued::{Clued, Shown};
use super::lemma::{self, Lemma, Rule};
use super::web::{Id, Tally, Web};
use engine::grid::{Candidate, Fact, Position};
use engine::techniques::{Changes, Context, Flow, GO};

#[derive(Clone, Copy)]
pub(super) struct Mode {
    /// Whether false candidates are struck out, so that more sets come down to two.
    pub dynamic: bool,
    pub cell_links: bool,
    /// What to try when nothing more follows directly.
    pub rules: &'static [Rule],
}

impl Mode {
    pub const SINGLES: Self = Self { dynamic: true, cell_links: true, rules: &[] };
}

/// Where an argument ends: in a known fact, or in the result that contradicted one.
#[derive(Clone, Copy)]
pub(super) struct End(Id, Why);

#[derive(Clone)]
pub(super) struct Branch<'a> {
    web: &'a Web,
    mode: Mode,
    start: Fact,
    why: Vec<Why>,
    ons: Queue,
    offs: Queue,
    pub tallies: Vec<Tally>,
    /// The inner steps in use, each with the struck candidates that it rests on.
    lemmas: Vec<(Rc<Lemma>, Vec<Id>)>,
    clued: Option<Box<Clued>>,
    clash: Option<End>,
}

/// The lists of branches that are done with. A search grows hundreds, and would spend a fifth of its time on memory.
#[derive(Default)]
struct Spare(RefCell<Vec<Lists>>);

type Lists = (Vec<Why>, Vec<Id>, Vec<Id>, Vec<Tally>);

/// Keeps what it has handed out, and has room for one more than it can ever hold.
#[derive(Clone)]
struct Queue {
    ids: Vec<Id>,
    taken: usize,
    len: usize,
}

impl Queue {
    fn new(mut ids: Vec<Id>, room: usize) -> Self {
        ids.resize(ids.len().max(room + 1), 0);
        Self { ids, taken: 0, len: 0 }
    }

    fn push_if(&mut self, id: Id, wanted: bool) {
        self.ids[self.len] = id;
        self.len += usize::from(wanted);
    }

    fn take(&mut self) -> Option<Id> {
        let id = *self.ids[..self.len].get(self.taken)?;
        self.taken += 1;
        Some(id)
    }
}

impl<'a> Branch<'a> {
    /// Supposes a fact and follows it to a contradiction, or until the mode's rules give nothing more.
    pub fn grow(at: &Context, web: &'a Web, mode: Mode, start: Fact) -> Self {
        let (mut why, ons, offs, mut tallies) = at.memo::<Spare>().0.borrow_mut().pop().unwrap_or_default();
        why.clear();
        why.resize(web.len(), Why::UNKNOWN);
        tallies.clone_from(&web.tallies);
        let [ons, offs] = [ons, offs].map(|ids| Queue::new(ids, web.len()));
        let clued = (web.domains.is_some() && mode.dynamic && mode.cell_links).then(|| Clued::new(at, web)).flatten();
        let mut branch = Self { web, mode, start, why, ons, offs, tallies, lemmas: Vec::new(), clued, clash: None };
        branch.learn(web.id(start.candidate), Why::supposed(start.on));
        let _ = branch.settle(at);
        branch
    }

    /// Lets later branches use their memory.
    pub fn recycle(at: &Context, branches: impl Iterator<Item = Self>) {
        let lists = branches.map(|branch| (branch.why, branch.ons.ids, branch.offs.ids, branch.tallies));
        at.memo::<Spare>().0.borrow_mut().extend(lists);
    }

    pub fn settle(&mut self, at: &Context) -> Flow {
        self.propagate();
        if self.clash.is_some() || self.mode.rules.is_empty() {
            return GO;
        }
        let live = self.web.position.candidates();
        let mut last_tried = vec![live; self.mode.rules.len()];
        while self.clash.is_none() {
            at.stop.poll()?;
            let struck = self.struck();
            let mut inside = at.inside(&struck);
            let adopts_some = self.mode.rules.iter().zip(&mut last_tried).filter(|(rule, _)| rule.is_allowed(at)).any(
                |(&rule, tried)| {
                    inside.changes =
                        Changes::since(&std::mem::replace(tried, struck.candidates()), &struck.candidates());
                    // A step that owes nothing to the supposition is passed over.
                    let lemmas = lemma::find(&inside, rule);
                    lemmas
                        .iter()
                        .flat_map(|found| found.iter())
                        .filter(|lemma| lemma.reads.meets(&live) && self.adopt(lemma))
                        .count()
                        > 0
                },
            );
            if !adopts_some {
                break;
            }
            self.propagate();
        }
        GO
    }

    /// Ons go first. The first result whose opposite is known ends it.
    pub fn propagate(&mut self) {
        while self.clash.is_none() {
            if let Some(id) = self.ons.take() {
                self.follow_on(id);
            } else if let Some(id) = self.offs.take() {
                self.follow_off(id);
            } else if self.clued.is_none() || !self.follow_clue() {
                return;
            }
        }
    }

    /// Says whether some clue had anything to show.
    fn follow_clue(&mut self) -> bool {
        let Some(clued) = &mut self.clued else { return false };
        let Some(shown) = clued.next(self.web, &self.offs.ids[..self.offs.len]) else { return false };
        let before = *clued.before();
        match shown {
            // It is as good as the opposite of the supposition.
            Shown::Absurd(number) => {
                self.clash = Some(End(self.web.id(self.start.candidate), Why::clue(number, !self.start.on)))
            }
            Shown::Off(number, after) => {
                for cell in after.changed & self.web.position.open() {
                    for digit in before.of(cell) - after.of(cell) {
                        self.learn(self.web.id(Candidate::new(cell, digit)), Why::clue(number, false));
                    }
                }
            }
        }
        true
    }

    fn follow_on(&mut self, id: Id) {
        for &set in self.web.sets(id, true) {
            self.tallies[usize::from(set)] = self.tallies[usize::from(set)].settled();
        }
        for &rival in self.web.rivals(id, self.mode.cell_links) {
            let why = &mut self.why[usize::from(rival)];
            if why.is_on() {
                return self.clash = Some(End(rival, Why::rival(id)));
            }
            self.offs.push_if(rival, *why == Why::UNKNOWN);
            *why = if *why == Why::UNKNOWN { Why::rival(id) } else { *why };
        }
    }

    fn follow_off(&mut self, id: Id) {
        for &set in self.web.sets(id, self.mode.cell_links) {
            let left = self.tallies[usize::from(set)].without(id);
            if self.mode.dynamic {
                self.tallies[usize::from(set)] = left;
            }
            if left.count() <= 1 {
                self.learn(if left.count() == 1 { left.last() } else { id }, Why::last(set));
                if self.clash.is_some() {
                    return;
                }
            }
        }
    }

    fn learn(&mut self, id: Id, why: Why) {
        let known = &mut self.why[usize::from(id)];
        if *known == Why::UNKNOWN {
            *known = why;
            if why.is_on() { &mut self.ons } else { &mut self.offs }.push_if(id, true);
        } else if known.is_on() != why.is_on() {
            self.clash.get_or_insert(End(id, why));
        }
    }

    /// Takes an inner step's removals, unless they are all known.
    pub fn adopt(&mut self, lemma: &Rc<Lemma>) -> bool {
        if lemma.removals.iter().all(|&removal| self.knows(self.web.id(removal), false)) {
            return false;
        }
        let parents = lemma.reads & self.web.position.candidates();
        let why = Why::lemma(self.lemmas.len());
        self.lemmas.push((Rc::clone(lemma), parents.iter().map(|parent| self.web.id(parent)).collect()));
        lemma.removals.iter().for_each(|&removal| self.learn(self.web.id(removal), why));
        true
    }

    /// The position without the false candidates. Cells that are down to one stay open.
    pub fn struck(&self) -> Position {
        let mut position = self.web.position.clone();
        self.known(false).iter().for_each(|&id| position.remove(self.web.candidate(id)));
        position
    }

    /// The ons or the offs, in the order in which they were reached.
    pub fn known(&self, on: bool) -> &[Id] {
        let queue = if on { &self.ons } else { &self.offs };
        &queue.ids[..queue.len]
    }

    pub fn knows(&self, id: Id, on: bool) -> bool {
        let why = self.why[usize::from(id)];
        (why != Why::UNKNOWN) & (why.is_on() == on)
    }

    pub fn end(&self, id: Id) -> End {
        End(id, self.why[usize::from(id)])
    }

    /// The known fact, and then the result that contradicted it.
    pub fn contradiction(&self) -> Option<[End; 2]> {
        self.clash.map(|clash| [self.end(clash.0), clash])
    }
}
