//! Why a draft has no solution: few parts that clash, and the steps that show it.

use std::sync::Arc;

use super::engine::grid::{CandidateSet, Cell, CellSet, Condition, Constraint, Position, View};
use super::engine::search::Solutions;
use super::engine::solver::{Engine, Goal, Step, prune};
use super::engine::techniques::clues::Squeeze;
use super::{Part, ROUNDS, Workbench, without};
use crate::model::Cells;

/// So many places are tried for a clash, the smallest first.
const MOST_PLACES: usize = 4;

/// What anyone can see to be impossible.
pub(crate) enum DeadEnd {
    /// A cell has no digit left, or a digit no place in a house.
    Empty(Constraint),
    Unfillable(Arc<Condition>),
    /// Cages fill some houses, and total the wrong sum.
    Miscount,
    Repeat,
}

/// Parts of a draft without a solution that have none together, and of which none can be spared. With them come any
/// that might be spared after all. A clash is mostly local, so the clues around each few houses are tried first.
pub(crate) fn smallest_clash(bench: &Workbench) -> [Vec<Part>; 2] {
    let (all, rules) = (bench.parts(), bench.puzzle.rules.stated());
    let near = |cells: Cells| {
        let is_near = |part: &Part| match *part {
            Part::Clue(index) => rules.clues()[index].cells().is_empty() || rules.clues()[index].area().meets(cells),
            Part::Given(_) => true,
        };
        Vec::from_iter(all.iter().copied().filter(is_near))
    };
    let views = View::ALL.map(|view| Vec::from_iter(rules.all_in(view).map(|(_, cells)| cells)));
    let bands = (1..=3).flat_map(|count| views.iter().flat_map(move |houses| houses.windows(count)));
    let mut places: Vec<_> =
        bands.map(|houses| near(houses.iter().copied().collect())).filter(|parts| parts.len() < all.len()).collect();
    places.sort_by_key(Vec::len);
    places.dedup();
    let local = places.into_iter().filter(|parts| clashes(bench, parts, ROUNDS[0]) == Some(true)).take(MOST_PLACES);
    let is_clue = |part: &Part| matches!(part, Part::Clue(_));
    let smallest = local.map(|parts| shrunk(bench, parts, is_clue, &ROUNDS[..2]).0).min_by_key(Vec::len);
    let (parts, clues) = shrunk(bench, smallest.unwrap_or(all), is_clue, &ROUNDS);
    let (parts, _) = shrunk(bench, parts, |part| !is_clue(part), &ROUNDS[..3]);
    [parts, clues]
}

fn clashes(bench: &Workbench, parts: &[Part], polls: u32) -> Option<bool> {
    let Solutions { count, stopped, .. } = bench.search(&bench.with(parts), 1, polls);
    (count > 0 || !stopped).then_some(count == 0)
}

/// Does without each part in turn that is `tried`, while the rest still clash. With them come those that are not settled.
fn shrunk(
    bench: &Workbench,
    mut parts: Vec<Part>,
    is_tried: impl Fn(&Part) -> bool,
    rounds: &[u32],
) -> (Vec<Part>, Vec<Part>) {
    let mut open: Vec<_> = parts.iter().copied().filter(is_tried).collect();
    // A rule about all the edges without a mark grows when a mark goes, so such rules go first.
    open.sort_by_key(
        |&part| matches!(part, Part::Clue(index) if !bench.puzzle.rules.clues()[index].cells().is_empty()),
    );
    for &polls in rounds {
        open.retain(|&part| {
            let fewer = without(&parts, part);
            let verdict = clashes(bench, &fewer, polls);
            if verdict == Some(true) {
                parts = fewer;
            }
            verdict.is_none()
        });
    }
    (parts, open)
}

/// The steps from a position without a solution to a dead end, and the position after them, unless the engine gets stuck.
pub(crate) fn refutation(engine: &Engine, start: &Position) -> Option<(Vec<Step>, Position, DeadEnd)> {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    engine.run(&mut position, &mut steps, |position| dead_end(position).is_some());
    let (found, layout) = (dead_end(&position)?, start.layout());
    let gone = match &found {
        DeadEnd::Empty(set) => set.candidates(layout),
        DeadEnd::Unfillable(condition) => {
            Squeeze::new(condition, &position.domains(), CandidateSet::EMPTY, layout).gone
                | position.digits_placed(condition.area)
        }
        DeadEnd::Miscount | DeadEnd::Repeat => CandidateSet::EMPTY,
    };
    let fewer = prune(steps.clone(), Goal::Clear(gone & start.candidates()));
    let end = fewer.last().map_or_else(|| start.clone(), Step::outcome);
    Some(dead_end(&end).map_or((steps, position, found), |own| (fewer, end, own)))
}

fn dead_end(position: &Position) -> Option<DeadEnd> {
    let (rules, layout, domains) = (position.rules(), position.layout(), position.domains());
    let repeats =
        |cell: Cell| (cell.peers(layout) - position.open()).iter().any(|peer| domains.of(peer) == domains.of(cell));
    if (layout.cells() - position.open()).iter().any(repeats) {
        return Some(DeadEnd::Repeat);
    } else if rules.is_miscounted() {
        return Some(DeadEnd::Miscount);
    }
    let empty = position.open().iter().find(|&cell| position.marks(cell).is_empty()).map(Constraint::Cell);
    let homeless = || {
        let lacks = |cells: CellSet| (layout.digits() - cells.iter().map(|cell| domains.of(cell)).collect()).first();
        layout.houses().iter().find_map(|house| Some(Constraint::Digit(house, lacks(house.cells(layout))?)))
    };
    let unfillable =
        || rules.conditions().iter().chain(rules.implied()).find(|condition| !condition.is_possible(&domains));
    empty.or_else(homeless).map(DeadEnd::Empty).or_else(|| unfillable().cloned().map(DeadEnd::Unfillable))
}
