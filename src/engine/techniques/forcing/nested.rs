//! Nested chains for the default pipeline: suppose a candidate, and whenever that stalls, refute
//! further candidates inside it. Any short chain will do here, where the SE scale needs the very shortest.

use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use super::branch::{Branch, Mode};
use super::engine::grid::{Candidate, Digit, Fact};
use super::engine::techniques::{Context, Deduction, Flow, GO, Sink};
use super::lemma::Lemma;
use super::{Argument, Forcing, cases, sweep, worth};
use crate::model::Technique;

/// Each level of supposition settles at least one more place of a digit, or one more cell.
const DEEPEST: usize = 9;

/// How many refutations to compare before the best is taken. With clues, each takes far longer to find.
fn shortlist(at: &Context, depth: usize) -> usize {
    match depth {
        1 if at.position.rules().has_clues() => 6,
        1 => 24,
        _ => 2,
    }
}

pub(in super::super) fn nested(at: &Context, sink: &mut Sink) -> Flow {
    // With many solutions there may be nothing to find, and each level takes a hundred times as long to show it.
    for depth in 1..=if at.unique { DEEPEST } else { 1 } {
        let wanted = if at.all && depth == 1 { usize::MAX } else { shortlist(at, depth) };
        let mut found = Refuter { digit: None, informed: true }.several(at, depth, wanted);
        let progress = |forcing: &Forcing| worth::progress(at, at.web(), forcing.argument.claim);
        found.sort_by_cached_key(|forcing| worth::price(forcing.argument.lines(), progress(forcing)));
        at.stop.poll()?;
        if !found.is_empty() {
            return found.into_iter().try_for_each(|forcing| sink.offer(forcing));
        }
    }
    GO
}

/// The shallowest refutation that looks at no other digit.
pub(in super::super) fn refute_by_one_digit(at: &Context, fact: Fact) -> Option<Argument> {
    let refuter = Refuter { digit: Some(fact.candidate.digit), informed: false };
    let found = (0..DEEPEST).find_map(|depth| refuter.refute(at, fact, depth))?;
    Some(Arc::unwrap_or_clone(found.argument))
}

#[derive(Clone, Copy)]
struct Refuter {
    /// The one digit to look at, if not all.
    digit: Option<Digit>,
    /// Whether to use findings. None are sought inside a supposition.
    informed: bool,
}

impl Refuter {
    fn grow<'a>(self, at: &'a Context, fact: Fact, depth: u8) -> Branch<'a> {
        let cell_links = self.digit.is_none();
        let mode = Mode { dynamic: true, cell_links, rules: cases::rules(if cell_links { depth } else { 0 }) };
        Branch::grow(at, if self.informed { at.informed_web() } else { at.web() }, mode, fact)
    }

    /// Up to `wanted` refutations with `depth` levels inside them, shortest first.
    fn several(self, at: &Context, depth: usize, wanted: usize) -> Vec<Forcing> {
        let web = at.web();
        let ids = if depth == 0 && self.digit.is_none() && web.is_all_sets() {
            sweep::refuted(web)
        } else {
            web.ids().collect()
        };
        let is_open = |victim: &Candidate| match self.digit {
            Some(digit) => victim.digit == digit,
            None => at.position.marks(victim.cell).has_many(),
        };
        let mut victims: Vec<_> = ids.into_iter().map(|id| web.candidate(id)).filter(is_open).collect();
        if depth > 0 {
            // Much that follows from a supposition makes it quick to refute, and much that follows from its fall makes that worth while.
            let reach = |fact| Branch::grow(at, web, Mode::SINGLES, fact).known(false).len();
            victims.sort_by_cached_key(|&victim| Reverse(reach(Fact::on(victim)) + reach(Fact::off(victim))));
        }
        let mut found: Vec<_> =
            victims.into_iter().filter_map(|victim| self.refute(at, Fact::on(victim), depth)).take(wanted).collect();
        found.sort_by_key(|forcing| forcing.complexity);
        found
    }

    fn refute(self, at: &Context, fact: Fact, depth: usize) -> Option<Forcing> {
        let mut branch = self.grow(at, fact, u8::from(depth > 0));
        while branch.contradiction().is_none() {
            at.stop.poll().continue_value().filter(|()| depth > 0)?;
            let struck = branch.struck();
            let (inside, inner) = (at.inside(&struck), Self { informed: false, ..self });
            let shallowest =
                (0..depth).map(|depth| inner.several(&inside, depth, if depth == 0 { usize::MAX } else { 6 }));
            let mut adopted = false;
            for forcing in shallowest.into_iter().find(|found| !found.is_empty())? {
                if branch.contradiction().is_none()
                    && let Some(lemma) = Deduction::new(forcing, &struck).and_then(|step| Lemma::new(step, &struck))
                {
                    adopted |= branch.adopt(&Rc::new(lemma));
                    branch.propagate();
                }
            }
            branch.settle(at).continue_value().filter(|()| adopted)?;
        }
        branch.tighten(None);
        let ends = branch.ends(None);
        let argument = Argument::contradiction(branch.case(&ends));
        let base = Technique::NestedChain.base_cost().plus(10 * argument.depth().saturating_sub(2));
        Some(Forcing::new(Technique::NestedChain, base, branch.complexity(&ends), argument))
    }
}
