//! A forcing chain once it is found: the trail, cut down to the facts that the conclusion uses.

use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, Constraint, Fact, Layout, Position, Proof};
use super::engine::techniques::chains::{Bond, Chain};
use super::engine::techniques::clues::Squeeze;
use super::engine::techniques::exotic::{Clause, Finding};
use super::engine::techniques::{Deduction, Lock};

/// A chain with more lines is taken only when there is no other.
pub(super) const READABLE: usize = 46;

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub claim: Fact,
    /// One case that ends in a contradiction; or several, of which one holds, that all end in the claim.
    pub cases: Vec<Case>,
    /// The set whose candidates the cases are, unless they are one candidate on and off.
    pub over: Option<Choice>,
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub start: Fact,
    /// Each rests on earlier ones. In a contradiction, the last is the opposite of an earlier one, or of the start.
    pub inferences: Vec<Inference>,
}

#[derive(Clone, Debug)]
pub(crate) struct Inference {
    pub fact: Fact,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// Off, because this rival is on. They are rivals by the rules, or else by the finding.
    Rival(Candidate, Option<Arc<Finding>>),
    /// On, because the rest of this set is off.
    Last(Choice),
    /// Off, by an intersection, a subset or a fish without fins.
    Lock(Arc<Lock>),
    /// Off by a clue, on a board of this size. A clue with no victims ends its case.
    Clue(Arc<Squeeze>, usize),
    /// Off, by a named pattern that the supposition has brought about.
    Pattern(Arc<Inner>),
    /// Off, by a chain of its own.
    Argument(Arc<Argument>),
}

/// A step in the position that a supposition leaves.
#[derive(Debug)]
pub(crate) struct Inner {
    pub step: Deduction,
    pub position: Position,
    /// The candidates that must be gone for it to be this pattern.
    pub reads: CandidateSet,
}

/// Candidates of which at least one is true.
#[derive(Clone, Debug)]
pub(crate) enum Choice {
    Rule(Constraint),
    Found(Clause),
}

impl Choice {
    pub fn candidates(&self, layout: &Layout) -> CandidateSet {
        match self {
            Self::Rule(set) => set.candidates(layout),
            Self::Found(clause) => clause.candidates(),
        }
    }

    fn finding(&self) -> Option<&Arc<Finding>> {
        if let Self::Found(Clause(finding, _)) = self { Some(finding) } else { None }
    }

    fn exhaust(&self, proof: &mut Proof) {
        match self {
            Self::Rule(set) => proof.exhaust(*set),
            Self::Found(clause) => clause.exhaust(proof),
        }
    }
}

impl Argument {
    pub fn contradiction(case: Case) -> Self {
        Self { claim: !case.start, cases: vec![case], over: None }
    }

    /// A chain of single candidates, told as the contradiction that follows from denying one of its results.
    pub fn along(chain: &Chain, position: &Position, claim: Fact) -> Self {
        let links = if claim.on { chain.links.clone() } else { chain.route(position, claim.candidate) };
        let (mut inferences, mut rival) = (Vec::new(), (!claim.on).then_some(claim.candidate));
        for link in links {
            if let (Bond::Constraint(set), Some(from), Some(to)) =
                (link.bond, link.from.candidate(), link.to.candidate())
            {
                inferences
                    .extend(rival.map(|rival| Inference { fact: Fact::off(from), reason: Reason::Rival(rival, None) }));
                inferences.push(Inference { fact: Fact::on(to), reason: Reason::Last(Choice::Rule(set)) });
                rival = Some(to);
            }
        }
        inferences.extend(
            rival.filter(|_| !claim.on).map(|rival| Inference { fact: claim, reason: Reason::Rival(rival, None) }),
        );
        Self::contradiction(Case { start: !claim, inferences })
    }

    pub fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.cases.iter().flat_map(|case| &case.inferences)
    }

    /// How many suppositions stand inside one another.
    pub fn depth(&self) -> usize {
        let inner = |inference: &Inference| match &inference.reason {
            Reason::Argument(inner) => inner.depth(),
            _ => 0,
        };
        1 + self.inferences().map(inner).max().unwrap_or(0)
    }

    /// About how many lines it takes to tell. A rival's fall is told with what it leads to.
    pub fn lines(&self) -> usize {
        let lines = |inference: &Inference| match &inference.reason {
            Reason::Rival(..) => 0,
            Reason::Last(_) | Reason::Lock(_) | Reason::Clue(..) | Reason::Pattern(_) => 1,
            Reason::Argument(inner) => inner.lines(),
        };
        2 * self.cases.len() + self.cases.iter().flat_map(Case::distinct).map(lines).sum::<usize>()
    }

    /// The findings that it uses, each once.
    pub fn findings(&self) -> Vec<&Finding> {
        let mut findings: Vec<&Finding> = self.over.iter().filter_map(Choice::finding).map(Arc::as_ref).collect();
        for inference in self.inferences() {
            let used = match &inference.reason {
                Reason::Rival(_, finding) => Vec::from_iter(finding.as_deref()),
                Reason::Last(set) => Vec::from_iter(set.finding().map(Arc::as_ref)),
                Reason::Lock(_) | Reason::Clue(..) | Reason::Pattern(_) => Vec::new(),
                Reason::Argument(inner) => inner.findings(),
            };
            for finding in used {
                if !findings.iter().any(|&known| std::ptr::eq(known, finding)) {
                    findings.push(finding);
                }
            }
        }
        findings
    }

    /// The named patterns that it uses. Only the outermost suppositions have any.
    pub fn patterns(&self) -> impl Iterator<Item = &Inner> {
        self.inferences()
            .filter_map(|inference| if let Reason::Pattern(inner) = &inference.reason { Some(&**inner) } else { None })
    }

    /// Every candidate whose absence the argument may lean on.
    pub fn reads(&self, layout: &Layout) -> CandidateSet {
        let mut reads = self.over.as_ref().map(|set| set.candidates(layout)).unwrap_or_default();
        for inference in self.inferences() {
            match &inference.reason {
                Reason::Rival(..) => {}
                Reason::Last(Choice::Rule(Constraint::Digit(house, digit))) => reads[*digit] |= house.cells(layout),
                Reason::Last(set) => reads |= set.candidates(layout),
                Reason::Lock(lock) => reads |= lock.based(layout) - lock.covered(layout),
                Reason::Clue(squeeze, _) => reads |= squeeze.gone,
                Reason::Pattern(inner) => reads |= inner.reads,
                Reason::Argument(inner) => reads |= inner.reads(layout),
            }
        }
        reads
    }

    /// Denying the claim refutes each case in turn, until the last one is forced or none is left.
    pub fn prove(&self, proof: &mut Proof) {
        proof.refute(!self.claim, |proof| {
            let forced = self.cases.len() - usize::from(self.over.is_none());
            for case in &self.cases[..forced] {
                proof.refute(case.start, |proof| case.prove(proof));
            }
            self.cases[forced..].iter().for_each(|case| case.prove(proof));
            self.over.iter().for_each(|set| set.exhaust(proof));
        });
    }
}

impl Case {
    /// The inferences, without those whose lock or chain has already been given.
    pub fn distinct(&self) -> impl Iterator<Item = &Inference> + Clone {
        let is_repeat = |index: usize| {
            self.inferences[..index].iter().any(|earlier| earlier.reason.is(&self.inferences[index].reason))
        };
        let is_shared = |inference: &Inference| {
            matches!(inference.reason, Reason::Lock(_) | Reason::Clue(..) | Reason::Pattern(_) | Reason::Argument(_))
        };
        let kept = move |&(index, inference): &(usize, &Inference)| !is_shared(inference) || !is_repeat(index);
        self.inferences.iter().enumerate().filter(kept).map(|(_, inference)| inference)
    }

    /// What it takes from a reason that may have several victims.
    pub fn victims_of(&self, reason: &Reason) -> CandidateSet {
        self.inferences.iter().filter(|inference| inference.reason.is(reason)).map(|own| own.fact.candidate).collect()
    }

    pub fn ends_in(&self, inference: &Inference) -> bool {
        self.inferences.last().is_some_and(|last| std::ptr::eq(last, inference))
    }

    fn prove(&self, proof: &mut Proof) {
        for inference in self.distinct() {
            match &inference.reason {
                Reason::Rival(_, None) => {}
                Reason::Rival(rival, Some(finding)) => {
                    proof.refute(!inference.fact, |proof| {
                        finding.contradict(&[Fact::on(*rival), !inference.fact], proof)
                    });
                }
                Reason::Last(Choice::Rule(set)) => proof.last(*set, inference.fact.candidate),
                Reason::Last(found) => proof.refute(!inference.fact, |proof| found.exhaust(proof)),
                Reason::Lock(lock) => lock.prove(proof),
                Reason::Clue(squeeze, size) => squeeze.prove(proof, *size),
                Reason::Pattern(inner) => inner.step.pattern.logic().prove(&inner.position, &inner.step.effect, proof),
                Reason::Argument(inner) => inner.prove(proof),
            }
        }
    }
}

impl Reason {
    /// Whether both are the very same lock, clue, pattern or chain.
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Lock(a), Self::Lock(b)) => Arc::ptr_eq(a, b),
            (Self::Clue(a, _), Self::Clue(b, _)) => Arc::ptr_eq(a, b),
            (Self::Pattern(a), Self::Pattern(b)) => Arc::ptr_eq(a, b),
            (Self::Argument(a), Self::Argument(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}
