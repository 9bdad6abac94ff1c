//! Few pairs of cells have few enough digits to be a base, and few cells have a companion without them.

use std::cmp::Reverse;

use super::engine::grid::{CLASSIC, CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, Position, View};
use super::engine::techniques::exotic::locked_set::each_cover;
use super::engine::techniques::prover::live;
use super::engine::techniques::{Context, Flow, Sink};
use super::junior::Exocet;

/// A base starts with three or four digits, and keeps its use when it is down to two.
const MOST_DIGITS: usize = 4;

pub(in super::super::super) fn junior_exocet(at: &Context, sink: &mut Sink) -> Flow {
    let search = |sink: &mut Sink| exocets(at).iter().try_for_each(|&exocet| sink.offer(exocet));
    sink.sorted(|step| Reverse(step.effect.victims().len()), search)
}

pub(in super::super) fn exocets<'a>(at: &'a Context) -> &'a [Exocet] {
    at.shared::<Vec<Exocet>>(|| {
        let (position, mut found) = (at.position, Vec::new());
        let live = live(position);
        for (along, across) in [(View::Row, View::Column), (View::Column, View::Row)] {
            for second in position.open() {
                let segment = second.house(View::Box).cells(CLASSIC) & second.house(along).cells(CLASSIC);
                for first in (segment & position.open()).before(second) {
                    let third = segment.without(first).without(second).iter().map(|cell| cell.house(across));
                    for line in third {
                        with_base(position, &live, [first, second], (along, line), &mut found);
                    }
                }
            }
        }
        found
    })
}

fn with_base(
    position: &Position,
    live: &CandidateSet,
    base: [Cell; 2],
    (along, own_line): (View, House),
    found: &mut Vec<Exocet>,
) {
    let digits = position.marks_in(CellSet::from_iter(base));
    if !(2..=MOST_DIGITS).contains(&digits.len()) {
        return;
    }
    let (across, base_line) = (own_line.view(), base[0].house(along));
    let with_digits: CellSet = digits.iter().map(|digit| live[digit]).collect();
    let boxes = base_line.cells(CLASSIC).houses(CLASSIC) & HouseSet::of_view(View::Box);
    let Some(others) = boxes.without(base[0].house(View::Box)).pair() else { return };
    let [left, right] = others.map(|block| {
        let able = (block.cells(CLASSIC) - base_line.cells(CLASSIC)) & with_digits;
        (able & position.open()).filter(|target| !(able & target.house(across).cells(CLASSIC)).has_many())
    });
    for targets in left.iter().flat_map(|left| right.iter().map(move |right| [left, right])) {
        let lines = [own_line, targets[0].house(across), targets[1].house(across)];
        let s_cells = HouseSet::from_iter(lines).cells(CLASSIC) - boxes.cells(CLASSIC);
        if let Some(covers) = covers(live, digits, s_cells, HouseSet::from_iter(lines) | HouseSet::of_view(along)) {
            found.push(Exocet { along, across, base, targets, digits, lines, covers });
        }
    }
}

/// For each digit, the fewest houses that hold its S places, if two will do. Lines across the cross-lines are best.
fn covers(live: &CandidateSet, digits: DigitSet, s_cells: CellSet, lines: HouseSet) -> Option<[HouseSet; 9]> {
    let mut covers = [HouseSet::EMPTY; 9];
    for digit in digits {
        let (places, mut options) = (live[digit] & s_cells, Vec::new());
        each_cover(places, lines | HouseSet::of_view(View::Box), 2, HouseSet::EMPTY, &mut |cover| options.push(cover));
        let reach = |cover: HouseSet| (cover.cells(CLASSIC) - s_cells).len();
        let boxes = |cover: HouseSet| (cover & HouseSet::of_view(View::Box)).len();
        covers[digit.index()] =
            options.into_iter().min_by_key(|&cover| (cover.len(), Reverse(reach(cover)), boxes(cover)))?;
    }
    Some(covers)
}
