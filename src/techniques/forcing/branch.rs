//! The propagator: all that follows from one supposed fact, with a trail of why each fact holds.

use std::rc::Rc;
use std::sync::Arc;

use super::clued::{Clued, Shown};
use super::lemma::{self, Lemma, Rule};
use super::web::{Id, MOST_IDS, MOST_SETS, Tally, Web};
use super::worth::READABLE;
use super::{Case, Inference, Reason};
use crate::grid::{Candidate, CandidateSet, Fact, OrderBy, Position};
use crate::techniques::{Context, Flow, GO};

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

/// Whether a candidate is known, as on or off, and why. Packed, so that the hot loop needs no branches.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Why(u16);

const _: () = assert!(Why::LINKED as usize + MOST_IDS <= Why::LEMMA as usize, "a rival's code is below a lemma's");
const _: () = assert!(Why::LINKED as usize + MOST_SETS <= Why::LEMMA as usize, "and so is a set's");
const _: () = assert!(Why::LEMMA as usize + MOST_IDS <= Why::CLUE as usize, "each lemma strikes a candidate");
const _: () = assert!(Why::CLUE as usize + MOST_IDS < Why::ON as usize, "and so does each use of a clue but the last");

/// A bit for each id, and then for each of the first uses of clues.
#[derive(Default)]
struct Seen([u64; MOST_IDS.div_ceil(64) + 2]);

impl Seen {
    /// Whether it is new. One that has no bit always is.
    fn insert(&mut self, index: usize) -> bool {
        let bit = 1 << (index % 64);
        self.0.get_mut(index / 64).is_none_or(|word| std::mem::replace(word, *word | bit) & bit == 0)
    }
}

enum Cause {
    Supposed,
    Rival(Id),
    Last(u16),
    Lemma(usize),
    Clue(usize),
}

impl Why {
    const UNKNOWN: Self = Self(0);
    const ON: u16 = 1 << 15;
    const SUPPOSED: u16 = 1;
    const LINKED: u16 = 2;
    const LEMMA: u16 = 1024;
    const CLUE: u16 = 2048;

    fn rival(id: Id) -> Self {
        Self(Self::LINKED + id)
    }

    fn last(set: u16) -> Self {
        Self(Self::ON | (Self::LINKED + set))
    }

    fn is_on(self) -> bool {
        self.0 & Self::ON != 0
    }

    fn cause(self) -> Cause {
        match self.0 & !Self::ON {
            ..=Self::SUPPOSED => Cause::Supposed,
            code @ Self::CLUE.. => Cause::Clue(usize::from(code - Self::CLUE)),
            code @ Self::LEMMA.. => Cause::Lemma(usize::from(code - Self::LEMMA)),
            code if self.is_on() => Cause::Last(code - Self::LINKED),
            code => Cause::Rival(code - Self::LINKED),
        }
    }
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

/// Keeps what it has handed out, and has room for one more than it can ever hold.
#[derive(Clone)]
struct Queue {
    ids: Vec<Id>,
    taken: usize,
    len: usize,
}

impl Queue {
    fn new(room: usize) -> Self {
        Self { ids: vec![0; room + 1], taken: 0, len: 0 }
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
        let (why, ons, offs) = (vec![Why::UNKNOWN; web.len()], Queue::new(web.len()), Queue::new(web.len()));
        let clued = (web.domains.is_some() && mode.dynamic && mode.cell_links).then(|| Clued::new(at, web)).flatten();
        let mut branch = Self {
            web,
            mode,
            start,
            why,
            ons,
            offs,
            tallies: web.tallies.clone(),
            lemmas: Vec::new(),
            clued,
            clash: None,
        };
        branch.learn(web.id(start.candidate), Why(Why::SUPPOSED | if start.on { Why::ON } else { 0 }));
        let _ = branch.settle(at);
        branch
    }

    pub fn settle(&mut self, at: &Context) -> Flow {
        self.propagate();
        while self.clash.is_none() && !self.mode.rules.is_empty() {
            at.stop.poll()?;
            let struck = self.struck();
            let inside = at.inside(&struck);
            // A step that owes nothing to the supposition is passed over.
            let (rules, live) = (self.mode.rules, self.web.position.candidates());
            let mut adopt = |lemma: &Rc<Lemma>| lemma.reads.meets(&live) && self.adopt(lemma);
            if !rules.iter().any(|&rule| lemma::find(&inside, rule).iter().filter(|lemma| adopt(lemma)).count() > 0) {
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
                let why = Why((Why::CLUE + number as u16) | if self.start.on { 0 } else { Why::ON });
                self.clash = Some(End(self.web.id(self.start.candidate), why));
            }
            Shown::Off(number, after) => {
                for cell in after.changed & self.web.position.open() {
                    for digit in before.of(cell) - after.of(cell) {
                        self.learn(self.web.id(Candidate::new(cell, digit)), Why(Why::CLUE + number as u16));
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
        let why = Why(Why::LEMMA + self.lemmas.len() as u16);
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
        why != Why::UNKNOWN && why.is_on() == on
    }

    pub fn end(&self, id: Id) -> End {
        End(id, self.why[usize::from(id)])
    }

    /// The known fact, and then the result that contradicted it.
    pub fn contradiction(&self) -> Option<[End; 2]> {
        self.clash.map(|clash| [self.end(clash.0), clash])
    }

    fn each_parent(&self, End(id, why): End, mut visit: impl FnMut(Id)) {
        match why.cause() {
            Cause::Supposed => {}
            Cause::Rival(rival) => visit(rival),
            Cause::Last(set) => {
                self.web.members(set).iter().filter(|&&other| other != id).for_each(|&other| visit(other))
            }
            Cause::Lemma(index) => self.lemmas[index].1.iter().for_each(|&parent| visit(parent)),
            Cause::Clue(number) => {
                self.clued.iter().flat_map(|clued| clued.parents(number)).for_each(|&parent| visit(parent))
            }
        }
    }

    /// Visits a fact's ancestors that are not yet in `seen`, parents first, and then the fact.
    fn walk(&self, end: End, seen: &mut Seen, visit: &mut impl FnMut(End)) {
        // All that one use of a clue shows has the same parents, and they are many.
        if !matches!(end.1.cause(), Cause::Clue(number) if !seen.insert(MOST_IDS + number)) {
            self.each_parent(end, |parent| {
                if seen.insert(parent.into()) {
                    self.walk(self.end(parent), seen, visit);
                }
            });
        }
        visit(end);
    }

    /// The number of facts among this one and its ancestors.
    pub fn size(&self, end: End) -> usize {
        let mut size = 0;
        self.walk(end, &mut Seen::default(), &mut |_| size += 1);
        size
    }

    /// About how many lines it takes to tell these ends.
    pub fn lines(&self, ends: &[End]) -> usize {
        let (mut lines, mut seen, mut lemmas, mut clues) = (0, Seen::default(), Vec::new(), Vec::new());
        for &end in ends {
            self.walk(end, &mut seen, &mut |End(_, why)| match why.cause() {
                Cause::Lemma(index) if !lemmas.contains(&index) => lemmas.push(index),
                Cause::Clue(number) if !clues.contains(&number) => clues.push(number),
                Cause::Supposed | Cause::Last(_) => lines += 1,
                Cause::Rival(_) | Cause::Lemma(_) | Cause::Clue(_) => {}
            });
        }
        lines + clues.len() + lemmas.into_iter().map(|index| self.lemmas[index].0.lines()).sum::<usize>()
    }

    /// The trail keeps the first reason that it met for each fact. This takes any other that shortens the way to
    /// the claim, or else to the contradiction: above all, a reason that the argument has to give anyway.
    pub fn tighten(&mut self, claim: Option<Id>) {
        let mut lines = self.lines(&self.ends(claim));
        // Until they are loosened, clues make a long trail rest on nearly all of itself, whatever its reasons.
        if self.clued.is_some() && lines > READABLE {
            return self.loosen_clues(claim);
        }
        loop {
            let (before, mut used, mut seen) = (lines, Vec::new(), Seen::default());
            self.ends(claim).into_iter().for_each(|end| self.walk(end, &mut seen, &mut |End(id, _)| used.push(id)));
            for id in used.into_iter().filter(|&id| self.web.candidate(id) != self.start.candidate).collect::<Vec<_>>()
            {
                for other in self.other_reasons(id) {
                    let old = std::mem::replace(&mut self.why[usize::from(id)], other);
                    match self.lines(&self.ends(claim)) {
                        fewer if fewer < lines => lines = fewer,
                        _ => self.why[usize::from(id)] = old,
                    }
                }
            }
            if lines == before {
                return self.loosen_clues(claim);
            }
        }
    }

    /// A clue was given all that its cells had lost. From the last use to the first, each keeps only what it needs,
    /// and tries first to do without what has the most behind it. No reason may change after this.
    fn loosen_clues(&mut self, claim: Option<Id>) {
        let mut done = if self.clued.is_some() { usize::MAX } else { return };
        while let Some((number, victims)) =
            self.clue_uses(&self.ends(claim)).into_iter().rfind(|&(number, _)| number < done)
        {
            let mut parents = self.clued.iter().flat_map(|clued| clued.parents(number)).copied().collect::<Vec<_>>();
            parents.order_by(|&parent| usize::MAX - self.size(self.end(parent)));
            self.clued.iter_mut().for_each(|clued| clued.loosen(self.web, number, victims, &parents));
            done = number;
        }
    }

    /// The uses of clues that these ends rest on, in order, each with the victims that count.
    fn clue_uses(&self, ends: &[End]) -> Vec<(usize, CandidateSet)> {
        let (mut uses, mut seen) = (Vec::<(usize, CandidateSet)>::new(), Seen::default());
        for &end in ends.iter().filter(|_| self.clued.is_some()) {
            self.walk(end, &mut seen, &mut |End(id, why)| {
                let Cause::Clue(number) = why.cause() else { return };
                let place = uses.partition_point(|&(earlier, _)| earlier < number);
                if uses.get(place).is_none_or(|&(known, _)| known != number) {
                    uses.insert(place, (number, CandidateSet::EMPTY));
                }
                if !self.clued.as_ref().is_some_and(|clued| clued.is_absurd(number)) {
                    uses[place].1.insert(self.web.candidate(id));
                }
            });
        }
        uses
    }

    /// The reasons, among all that is known, that do not rest on the fact itself.
    fn other_reasons(&self, id: Id) -> Vec<Why> {
        let (web, Mode { dynamic, cell_links, .. }) = (self.web, self.mode);
        let mut reasons: Vec<_> = if self.knows(id, true) {
            let is_last = |&&set: &&u16| web.members(set).iter().all(|&other| other == id || self.knows(other, false));
            let sets = web.sets(id, cell_links).iter().filter(|&&set| dynamic || web.members(set).len() == 2);
            sets.filter(is_last).map(|&set| Why::last(set)).collect()
        } else {
            web.rivals(id, cell_links)
                .iter()
                .filter(|&&rival| self.knows(rival, true))
                .map(|&rival| Why::rival(rival))
                .collect()
        };
        reasons.retain(|&why| {
            let mut mentions = 0;
            why != self.why[usize::from(id)] && {
                self.walk(End(id, why), &mut Seen::default(), &mut |End(other, _)| {
                    mentions += usize::from(other == id)
                });
                mentions == 1
            }
        });
        reasons
    }

    /// Those of the claim, or else of the contradiction.
    pub fn ends(&self, claim: Option<Id>) -> Vec<End> {
        claim.map_or_else(|| self.contradiction().into_iter().flatten().collect(), |claim| vec![self.end(claim)])
    }

    /// The number of facts that the SE scale counts for these ends.
    pub fn complexity(&self, ends: &[End]) -> usize {
        let mut inner = Vec::new();
        ends.iter().for_each(|&end| self.inner_chains(end, &mut inner));
        ends.iter().map(|&end| self.size(end)).sum::<usize>() + lemma::complexity(inner)
    }

    /// Adds the inner chains that a fact rests on.
    pub fn inner_chains<'s>(&'s self, end: End, found: &mut Vec<&'s Lemma>) {
        if self.lemmas.iter().any(|(lemma, _)| lemma.complexity > 0) {
            self.walk(end, &mut Seen::default(), &mut |End(_, why)| {
                if let Cause::Lemma(index) = why.cause() {
                    found.push(&self.lemmas[index].0);
                }
            });
        }
    }

    /// The trail, cut down to what these ends use.
    pub fn case(&self, ends: &[End]) -> Case {
        let (mut inferences, mut seen) = (Vec::new(), Seen::default());
        let mut told = [CandidateSet::EMPTY; 2];
        let reason = |(number, victims)| {
            let squeeze = self.clued.as_ref()?.squeeze(self.web, number, victims);
            Some((number, Reason::Clue(Arc::new(squeeze), self.web.position.layout().size())))
        };
        let clues: Vec<_> = self.clue_uses(ends).into_iter().filter_map(reason).collect();
        for &end in ends {
            self.walk(end, &mut seen, &mut |End(id, why)| {
                let fact = Fact { candidate: self.web.candidate(id), on: why.is_on() };
                let reason = match why.cause() {
                    Cause::Supposed => return,
                    _ if told[usize::from(fact.on)].contains(fact.candidate) => return,
                    Cause::Rival(rival) => self.web.rivalry(id, rival),
                    Cause::Last(set) => Reason::Last(self.web.choice(set)),
                    Cause::Lemma(index) => self.lemmas[index].0.reason(&self.web.position, fact.candidate),
                    Cause::Clue(number) => clues[clues.partition_point(|&(earlier, _)| earlier < number)].1.clone(),
                };
                told[usize::from(fact.on)].insert(fact.candidate);
                inferences.push(Inference { fact, reason });
            });
        }
        Case { start: self.start, inferences }
    }
}
