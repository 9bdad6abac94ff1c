//! The largest frame, the bivalue universal grave: every open cell, but for a few extra candidates.

use super::engine::grid::{Candidate, CandidateSet, DigitSet, Position};
use super::engine::techniques::{Context, Flow, GO, Sink};
use super::{Deadly, Escape, Frame, confined, naked_sets};
use crate::model::Technique;

pub(in super::super) fn bug_plus_one(at: &Context, sink: &mut Sink) -> Flow {
    plus_one(at, sink, |extras| if let [extra] = extras.sorted()[..] { Escape::Forced(extra) } else { Escape::Lone })
}

/// The SE scale removes the pair, even where that leaves one digit to place.
pub(in super::super) fn se_bug_plus_one(at: &Context, sink: &mut Sink) -> Flow {
    plus_one(at, sink, |_| Escape::Lone)
}

fn plus_one(at: &Context, sink: &mut Sink, escape: fn(CandidateSet) -> Escape) -> Flow {
    let Some((frame, extras)) = grave(at).filter(|(_, extras)| !extras.cells().has_many()) else { return GO };
    sink.offer(Deadly { technique: Technique::BugPlusOne, frame, escape: escape(extras) })
}

pub(in super::super) fn bug(at: &Context, sink: &mut Sink) -> Flow {
    let Some((frame, extras)) = grave(at).filter(|(_, extras)| extras.cells().has_many()) else { return GO };
    let (position, loose) = (at.position, extras.cells());
    let mut offer = |escape| sink.offer(Deadly { technique: Technique::Bug, frame: frame.clone(), escape });
    if let Some(digit) = extras.digits().only() {
        offer(Escape::Shared(digit))?;
    }
    confined(position, &frame, loose).try_for_each(&mut offer)?;
    for size in 2..=6 {
        for house in loose.shared_houses(position.layout()) {
            naked_sets(position, &extras, house, size, &mut |others| {
                if position.marks_in(others.cells) == others.digits { offer(Escape::Naked(others)) } else { GO }
            })?;
        }
    }
    GO
}

/// Two or three extras, and a candidate that rules out each in one move or in two.
pub(in super::super) fn bug_plus_two(at: &Context, sink: &mut Sink) -> Flow {
    let Some((frame, extras)) = grave(at).filter(|(_, extras)| (2..=3).contains(&extras.len())) else { return GO };
    let (position, layout) = (at.position, at.layout());
    for victim in (position.candidates() - extras).sorted() {
        let falls = victim.rivals(layout) & position.candidates();
        let relay = |extra: Candidate| {
            let last =
                |set| if let [last] = (position.options(set) - falls).sorted()[..] { Some((set, last)) } else { None };
            let mut lasts = falls.iter().flat_map(|fallen| fallen.constraints(layout)).filter_map(last);
            lasts.find(|&(_, last)| last != victim && !extras.contains(last) && last.rivals(layout).contains(extra))
        };
        let needed: Option<Vec<_>> = (extras - falls).iter().map(relay).collect();
        let Some(mut needed) = needed else { continue };
        needed.sort_unstable_by_key(|&(_, last)| last);
        needed.dedup_by_key(|&mut (_, last)| last);
        // Two that rule each other out would be a chain, and need no grave.
        if needed.iter().all(|(_, one)| needed.iter().all(|(_, other)| !one.rivals(layout).contains(*other))) {
            let escape = Escape::Common { victim, relays: std::array::from_fn(|index| needed.get(index).copied()) };
            sink.offer(Deadly { technique: Technique::BugPlusTwo, frame: frame.clone(), escape })?;
        }
    }
    GO
}

fn grave(at: &Context) -> Option<(Frame, CandidateSet)> {
    let (position, layout) = (at.position, at.layout());
    let extras = extras(position).filter(|extras| at.unique && !extras.is_empty())?;
    let rest = position.candidates() - extras;
    let pair = |cell| Some((cell, rest.digits_in(cell))).filter(|(_, digits)| digits.is_pair());
    let frame = Frame(position.open().iter().map(pair).collect::<Option<_>>()?);
    let balanced =
        |digit| layout.houses().iter().all(|house| matches!((rest[digit] & house.cells(layout)).len(), 0 | 2));
    layout.digits().iter().all(balanced).then_some((frame, extras))
}

/// Where a digit has an odd one out among its places in a house, that must be a cell with more than two candidates.
fn extras(position: &Position) -> Option<CandidateSet> {
    let crowded = position.open() - position.cells_with(2);
    // Real graves are mostly pairs, and this spares the count in most positions.
    if crowded.len() * 2 > position.open().len() {
        return None;
    }
    let (mut certain, mut possible, mut digits) = (CandidateSet::EMPTY, CandidateSet::EMPTY, DigitSet::EMPTY);
    for house in position.layout().houses() {
        for digit in position.layout().digits() {
            let places = position.places_in(house, digit);
            if !places.is_empty() && !places.is_pair() {
                let suspects = Some(places & crowded).filter(|cells| !cells.is_empty())?;
                let found = if suspects.has_many() { &mut possible } else { &mut certain };
                found[digit] |= suspects;
                digits.insert(digit);
            }
        }
    }
    Some(if digits.has_many() { certain } else { certain | possible })
}
