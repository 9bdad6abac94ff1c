//! Nishio, multiple and dynamic chains: grow a branch from each candidate, on and off, and compare them.

use super::argument::READABLE;
use super::branch::{Branch, Mode};
use super::contest::{Aim, Contest};
use super::engine::grid::Fact;
use super::engine::techniques::fish::Fins;
use super::engine::techniques::{
    Context, Deduction, Flow, GO, Sink, fish, intersections, single_digit, subsets, wings,
};
use super::lemma::Rule;
use super::{Forcing, sweep, unary_chains};
use crate::model::{Cost, Technique};

const INTERSECTIONS: Rule = Rule::Quick(|at, sink| {
    intersections::pointing(at, sink)?;
    intersections::claiming(at, sink)
});

/// The SE scale's small steps, and then these rules.
macro_rules! locks_and {
        ($($rule:expr),*) => {
            &[INTERSECTIONS, Rule::Quick(subsets::se_hidden::<2>), Rule::Quick(subsets::se_naked::<2>), Rule::Quick(fish::se_basic::<2>), $($rule),*]
        };
    }

/// Those, then larger subsets and fish, and then these techniques.
macro_rules! larger_locks_and {
    ($($technique:ident => $finder:expr),*) => {
        locks_and!(
            Rule::Quick(subsets::se_naked::<3>),
            Rule::Quick(subsets::se_hidden::<3>),
            Rule::Quick(fish::se_basic::<3>),
            Rule::Quick(subsets::se_naked::<4>),
            Rule::Quick(fish::se_basic::<4>)
            $(, Rule::Named(Technique::$technique, $finder))*
        )
    };
}

pub(in super::super) fn nishio<const SE: bool>(at: &Context, sink: &mut Sink) -> Flow {
    let mode = Mode { dynamic: true, cell_links: false, rules: &[] };
    search(at, sink, SE, mode, Technique::Nishio, Technique::Nishio.base_cost())
}

pub(in super::super) fn multiple<const SE: bool>(at: &Context, sink: &mut Sink) -> Flow {
    let mode = Mode { dynamic: false, cell_links: true, rules: &[] };
    search(at, sink, SE, mode, Technique::ForcingChain, Technique::ForcingChain.base_cost())
}

/// With singles alone if that gives a readable chain, and else with more and more of the patterns that need no chain.
pub(in super::super) fn dynamic(at: &Context, sink: &mut Sink) -> Flow {
    const LARGER: &[Rule] = larger_locks_and!();
    const NAMED: &[Rule] = larger_locks_and!(
        Skyscraper => single_digit::skyscraper,
        TwoStringKite => single_digit::kite,
        TurbotFish => single_digit::turbot,
        XyWing => wings::xy,
        EmptyRectangle => single_digit::empty_rectangle,
        XyzWing => wings::xyz,
        WWing => wings::w,
        FinnedXWing => |at, sink| fish::finned(at, sink, 2, Fins::Plain),
        SashimiXWing => |at, sink| fish::finned(at, sink, 2, Fins::Sashimi),
        FinnedSwordfish => |at, sink| fish::finned(at, sink, 3, Fins::Plain),
        SashimiSwordfish => |at, sink| fish::finned(at, sink, 3, Fins::Sashimi)
    );
    let lines = |step: &Deduction| step.pattern.as_::<Forcing>().map_or(0, |found| found.argument.lines());
    let mut steps = Vec::new();
    for (rules, tenths) in [(rules(0), 0), (rules(1), 5), (LARGER, 7), (NAMED, 9)] {
        let (mode, base) = (Mode { rules, ..Mode::SINGLES }, Technique::DynamicChain.base_cost().plus(tenths));
        steps.extend(Sink::gather(at.position, |sink| search(at, sink, false, mode, Technique::DynamicChain, base)));
        at.stop.poll()?;
        if steps.iter().any(|step| at.all || lines(step) <= READABLE) {
            break;
        }
    }
    steps.sort_by_cached_key(|step| lines(step).max(READABLE));
    steps.into_iter().try_for_each(|step| sink.pass(step))
}

pub(in super::super) fn dynamic_at<const LEVEL: u8>(at: &Context, sink: &mut Sink) -> Flow {
    let technique = if LEVEL < 2 { Technique::DynamicChain } else { Technique::NestedChain };
    let base = Technique::DynamicChain.base_cost().plus(5 * usize::from(LEVEL.min(4)));
    search(at, sink, true, Mode { rules: rules(LEVEL), ..Mode::SINGLES }, technique, base)
}

/// The rules of each level of dynamic chain. Levels 5 to 7 are the SE scale's further passes of depth 4.
pub(super) fn rules(depth: u8) -> &'static [Rule] {
    const CHAINS: Rule = Rule::Slow(2, unary_chains);
    match depth {
        0 => &[],
        1 => locks_and!(),
        2 => locks_and!(CHAINS),
        3 => locks_and!(CHAINS, Rule::Slow(3, multiple::<true>)),
        4 => locks_and!(Rule::Slow(4, dynamic_at::<0>)),
        5 => locks_and!(Rule::Slow(5, dynamic_at::<1>)),
        6 => locks_and!(Rule::Slow(6, dynamic_at::<2>)),
        _ => locks_and!(Rule::Slow(7, dynamic_at::<3>)),
    }
}

/// The SE scale (`se`) knows nothing of findings, wants the fewest facts, and leaves cells of two to its plain chains.
fn search(at: &Context, sink: &mut Sink, se: bool, mode: Mode, technique: Technique, base: Cost) -> Flow {
    let Some(longest) = base.longest_within(at.ceiling) else { return GO };
    let web = if mode.cell_links && !se { at.informed_web() } else { at.web() };
    let agreeing = (!mode.dynamic).then(|| sweep::agreeing(web));
    if agreeing.as_ref().is_some_and(|agreeing| !agreeing.contains(&true)) {
        return at.stop.poll();
    }
    let mut branches = Vec::with_capacity(web.len());
    for id in web.ids() {
        let candidate = web.candidate(id);
        let is_open = web.cell_size(id) > 1
            && agreeing.as_ref().is_none_or(|agreeing| agreeing[usize::from(id)])
            && (mode.cell_links || !at.doomed(candidate.digit).is_empty());
        let has_partner = || web.sets(id, mode.cell_links).iter().any(|&set| web.partner(id, set).is_some());
        let off_leads_on = mode.dynamic && (!mode.rules.is_empty() || has_partner());
        let grow = |fact| Branch::grow(at, web, mode, fact);
        branches.push([
            (is_open && off_leads_on).then(|| grow(Fact::off(candidate))),
            is_open.then(|| grow(Fact::on(candidate))),
        ]);
    }
    at.stop.poll()?;
    let aim = match (at.all, se) {
        (true, _) => Aim::Each,
        (false, true) => Aim::Simplest,
        (false, false) => Aim::Thrifty,
    };
    let smallest_cell = if se && !mode.dynamic { 3 } else { 2 };
    let winners = Contest::new(at, web, &branches, aim, longest).run(mode, smallest_cell);
    Branch::recycle(at, branches.into_iter().flatten().flatten());
    winners
        .into_iter()
        .try_for_each(|(complexity, argument)| sink.offer(Forcing::new(technique, base, complexity, argument)))
}
