//! The named chains, as restrictions on the one search.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::engine::grid::Digit;
use super::engine::techniques::clues::Links;
use super::engine::techniques::{Context, Flow, GO, Sink};
use super::graph::{Builder, Graph};
use super::search::{Closing, Wanted, search};
use crate::model::Technique;

/// The graphs that several techniques share, built when first needed.
#[derive(Default)]
struct Graphs {
    plain: OnceCell<Graph>,
    sets: OnceCell<Graph>,
    grouped: OnceCell<Graph>,
    full: OnceCell<Graph>,
}

const ANY_LENGTH: RangeInclusive<usize> = 2..=usize::MAX;

fn wanted(technique: Technique, closing: Closing) -> Wanted {
    Wanted { technique, lengths: ANY_LENGTH, closing }
}

/// They stay the same from step to step.
#[derive(Default)]
struct ClueLinks(OnceCell<Links>);

fn plain_links<'a>(at: &'a Context) -> Builder<'a> {
    let rules = at.position.rules();
    let links = rules.has_clues().then(|| at.memo::<ClueLinks>().0.get_or_init(|| Links::new(rules)));
    Builder::new(at.position, true).linked(links).cells(at.position.cells_with(2)).pairs(Digit::ALL)
}

fn plain<'a>(at: &'a Context) -> &'a Graph {
    at.shared(Graphs::default).plain.get_or_init(|| plain_links(at).build())
}

fn sets<'a>(at: &'a Context) -> &'a Graph {
    at.shared(Graphs::default).sets.get_or_init(|| Builder::new(at.position, false).sets(at.sets()).build())
}

pub(in super::super) fn remote_pair(at: &Context, sink: &mut Sink) -> Flow {
    let mut pairs = at.position.cells_with(2);
    while let Some(first) = pairs.first() {
        let twins = pairs.filter(|cell| at.position.marks(cell) == at.position.marks(first));
        pairs -= twins;
        if twins.len() >= 4 {
            let wanted = Wanted { lengths: 4..=usize::MAX, ..wanted(Technique::RemotePair, Closing::Open) };
            search(at, sink, &Builder::new(at.position, false).cells(twins).build(), &wanted)?;
        }
    }
    GO
}

pub(in super::super) fn x_chain(at: &Context, sink: &mut Sink) -> Flow {
    search(
        at,
        sink,
        &Builder::new(at.position, false).pairs(at.doomed_digits()).build(),
        &wanted(Technique::XChain, Closing::Either),
    )
}

pub(in super::super) fn xy_chain(at: &Context, sink: &mut Sink) -> Flow {
    let graph = Builder::new(at.position, false).cells(at.position.cells_with(2)).build();
    search(at, sink, &graph, &wanted(Technique::XyChain, Closing::Either))
}

pub(in super::super) fn aic_loop(at: &Context, sink: &mut Sink) -> Flow {
    search(at, sink, plain(at), &wanted(Technique::AicLoop, Closing::Loops))
}

pub(in super::super) fn aic(at: &Context, sink: &mut Sink) -> Flow {
    search(at, sink, plain(at), &wanted(Technique::Aic, Closing::Open))
}

pub(in super::super) fn als_xz(at: &Context, sink: &mut Sink) -> Flow {
    search(at, sink, sets(at), &Wanted { lengths: 2..=2, ..wanted(Technique::AlsXz, Closing::Either) })
}

pub(in super::super) fn als_xy_wing(at: &Context, sink: &mut Sink) -> Flow {
    search(at, sink, sets(at), &Wanted { lengths: 3..=3, ..wanted(Technique::AlsXyWing, Closing::Open) })
}

pub(in super::super) fn als_chain(at: &Context, sink: &mut Sink) -> Flow {
    search(at, sink, sets(at), &wanted(Technique::AlsChain, Closing::Open))
}

pub(in super::super) fn grouped_aic_loop(at: &Context, sink: &mut Sink) -> Flow {
    grouped(at, sink, &wanted(Technique::GroupedAicLoop, Closing::Loops))
}

pub(in super::super) fn grouped_aic(at: &Context, sink: &mut Sink) -> Flow {
    grouped(at, sink, &wanted(Technique::GroupedAic, Closing::Open))
}

/// Groups are easier to see than almost locked sets, so chains without sets come first.
fn grouped(at: &Context, sink: &mut Sink, wanted: &Wanted) -> Flow {
    search(at, sink, at.shared(Graphs::default).grouped.get_or_init(|| plain_links(at).groups().build()), wanted)?;
    let with_sets = || plain_links(at).groups().sets(at.sets().iter().filter(|set| set.cells.has_many())).build();
    search(at, sink, at.shared(Graphs::default).full.get_or_init(with_sets), wanted)
}
