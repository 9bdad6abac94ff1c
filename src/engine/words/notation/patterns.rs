//! The named patterns, under the abbreviations that forums use.

use super::engine::grid::{
    CandidateSet, CellSet, Constraint, Digit, DigitSet, House, HouseSet, Layout, Position, View,
};
use super::engine::techniques::als::{Exclusion, SueDeCoq};
use super::engine::techniques::clues::{Conflict, Count, Culprit, Equals, Partners, Shape};
use super::engine::techniques::coloring::Coloring;
use super::engine::techniques::direct::{Cause, Direct};
use super::engine::techniques::exotic::{DoubleExocet, Exocet, Firework, LockedSet, Outline, Tridagon};
use super::engine::techniques::fish::Fish;
use super::engine::techniques::layouts::Leftovers;
use super::engine::techniques::medusa::Medusa;
use super::engine::techniques::subsets::Subset;
use super::engine::techniques::uniqueness::{Deadly, Escape, Extended, WayOut};
use super::terms::{self, cells, houses, join, node, nodes, sets};
use crate::model::Technique;

pub fn subset(set: &Subset, layout: &Layout) -> String {
    let links = format!("({}){}", set.digits, houses(set.houses));
    if set.hidden {
        format!("{links} \\ {}", cells(set.cells, layout))
    } else {
        format!("{} \\ {links}", cells(set.cells, layout))
    }
}

pub fn direct(direct: &Direct, layout: &Layout) -> String {
    match &direct.cause {
        Cause::Intersection(found) => terms::lock(&found.lock(), layout),
        Cause::Hidden(set) => subset(set, layout),
    }
}

pub fn leftovers(found: &Leftovers, layout: &Layout) -> String {
    found.parts(layout).map(|part| terms::cells(part, layout)).join(" = ")
}

pub fn partners(found: &Partners, position: &Position) -> String {
    terms::join(found.losses(position).map(|(pair, _)| terms::condition(pair, position.rules())), ", ")
}

pub fn count(found: &Count, position: &Position) -> String {
    let groups = found.groups().map(|(_, clue)| terms::condition(clue, position.rules()));
    format!("({}){} \\ {}", found.digits[0], houses(HouseSet::of(found.house)), join(groups, ", "))
}

pub fn equals(found: &Equals) -> String {
    join(found.twins.iter().map(|twins| format!("{} == {}", twins.cells[0], twins.cells[1])), ", ")
}

pub fn shape(found: &Shape, position: &Position) -> String {
    join(found.conditions.iter().map(|condition| terms::condition(condition, position.rules())), " & ")
}

pub fn conflict(found: &Conflict, position: &Position) -> String {
    let culprits = found.culprits().into_iter().map(|culprit| match *culprit {
        Culprit::Place(house, digit) => format!("({digit}){}", houses(HouseSet::of(house))),
        _ => terms::cells(culprit.cells(), position.layout()),
    });
    format!("{} \\ {}", terms::condition(&found.condition, position.rules()), terms::join(culprits, " "))
}

pub fn fish(fish: &Fish, position: &Position) -> String {
    let (fins, shared) = (fish.fins(position), fish.bases.overlap(position.layout()));
    let kinds = [(" f", fins - shared), (" ef", fins & shared)].into_iter().filter(|(_, fins)| !fins.is_empty());
    let fins: String = kinds.map(|(mark, fins)| mark.to_owned() + &cells(fins, position.layout())).collect();
    format!("({}){} \\ {}{fins}", fish.digit, houses(fish.bases), houses(fish.covers))
}

pub fn sue_de_coq(pattern: &SueDeCoq, layout: &Layout) -> String {
    let [line, block] = pattern.wings.map(|wing| (wing.house, wing.digits));
    let links: Vec<_> =
        Constraint::digits(line.0, line.1 | pattern.own).chain(Constraint::digits(block.0, block.1)).collect();
    format!("SDC {} \\ {}", cells(pattern.cells(), layout), sets(&links, layout))
}

pub fn exclusion(exclusion: &Exclusion) -> String {
    let list = |cells: &[_]| join(cells.iter().map(|(cell, digits)| format!("({digits}){cell}")), ",");
    let name = if exclusion.bases.len() == 2 { "APE" } else { "ATE" };
    format!("{name} {} - {}", list(&exclusion.bases), list(&exclusion.excluders))
}

fn colors(colors: impl IntoIterator<Item = CandidateSet>, layout: &Layout) -> String {
    join(colors.into_iter().zip('A'..).map(|(color, letter)| format!("{letter}[{}]", nodes(color, " ", layout))), " ")
}

pub fn coloring(Coloring { digit, clusters, .. }: &Coloring, layout: &Layout) -> String {
    colors(
        clusters.iter().flat_map(|cluster| cluster.colors).map(|color| CandidateSet::of_digit(*digit, color)),
        layout,
    )
}

pub fn medusa(medusa: &Medusa, layout: &Layout) -> String {
    colors(medusa.colors, layout)
}

/// An impossible pattern, with the candidates of which one must prevent it.
fn guarded(pattern: &str, guardians: CandidateSet, layout: &Layout) -> String {
    format!("{pattern}[{}]", nodes(guardians, " = ", layout))
}

fn confined(digit: Digit, within: HouseSet, position: &Position) -> String {
    format!(
        ", ({digit}){} \\ {}",
        houses(within),
        cells(position.places(digit) & within.cells(position.layout()), position.layout())
    )
}

pub fn deadly(Deadly { technique, frame, escape }: &Deadly, position: &Position) -> String {
    let layout = position.layout();
    let name = match technique {
        Technique::BugPlusOne | Technique::Bug | Technique::BugPlusTwo => "BUG".to_owned(),
        Technique::UniqueLoop => format!("UL{}", node(frame.0[0].1, frame.cells(), layout)),
        Technique::AvoidableRectangle => format!("AR{}", node(frame.0[0].1, frame.cells(), layout)),
        _ => format!("UR{}", node(frame.0[0].1, frame.cells(), layout)),
    };
    let besides = match *escape {
        Escape::Lone | Escape::Forced(_) | Escape::Shared(_) => String::new(),
        Escape::Common { relays, .. } => {
            relays.into_iter().flatten().map(|(_, last)| format!(", ({}){}", last.digit, last.cell)).collect()
        }
        Escape::Naked(set) => {
            format!(", {} \\ ({}){}", cells(set.cells, layout), set.digits, houses(HouseSet::of(set.house)))
        }
        Escape::Hidden(set) => {
            format!(", ({}){} \\ {}", set.digits, houses(HouseSet::of(set.house)), cells(set.cells, layout))
        }
        Escape::Confined { digit, houses, .. } => confined(digit, houses, position),
    };
    guarded(&name, frame.extras(position), layout) + &besides
}

pub fn extended(pattern: &Extended, position: &Position) -> String {
    let besides = match pattern.way_out {
        WayOut::Lone | WayOut::Shared(_) => String::new(),
        WayOut::Confined(house, digit) => confined(digit, HouseSet::of(house), position),
    };
    guarded(
        &format!("XUR{}", node(pattern.digits, pattern.cells(), position.layout())),
        pattern.extras(position),
        position.layout(),
    ) + &besides
}

pub fn firework(&Firework { corner, wings: [across, down], digits }: &Firework) -> String {
    format!("FW({digits}){across},{corner},{down}")
}

pub fn locked_set(set: &LockedSet, position: &Position) -> String {
    match set.outline {
        Outline::Crossing(lines) => {
            format!("MSLS {} \\ {}", houses(lines), sets(&set.lock().covers, position.layout()))
        }
        Outline::Ring(pivots) if set.cells.len() == 16 => sk_loop(set, pivots, position),
        Outline::Ring(_) => format!("SK {}", terms::lock(&set.lock(), position.layout())),
    }
}

/// Clockwise from the first pivot, each pair of cells with its digits for the house before it and the house after.
fn sk_loop(set: &LockedSet, pivots: CellSet, position: &Position) -> String {
    let layout = position.layout();
    let corners: Vec<_> = pivots.iter().collect();
    let turns = [(0, View::Row), (1, View::Column), (3, View::Row), (2, View::Column)];
    let ring: Vec<House> =
        turns.into_iter().flat_map(|(index, view)| [View::Box, view].map(|view| corners[index].house(view))).collect();
    let pair = |(&from, &to): (&House, &House)| {
        let pair = set.cells & from.cells(layout) & to.cells(layout);
        let [from, to] = [from, to].map(|house| set.digits_in(house) & position.marks_in(pair));
        format!("({from}={to}){}", cells(pair, layout))
    };
    join(ring.iter().zip(ring.iter().cycle().skip(1)).map(pair).chain(["loop".to_owned()]), " - ")
}

pub fn tridagon(tridagon: &Tridagon, position: &Position) -> String {
    let diagonals = join(tridagon.diagonals.map(|(diagonal, _)| cells(diagonal, position.layout())), ",");
    guarded(&format!("TH({}){diagonals}", tridagon.digits), tridagon.guardians(position), position.layout())
}

fn base_and_targets(exocet: &Exocet, layout: &Layout) -> String {
    format!("{},{},{}", node(exocet.digits, exocet.base_cells(), layout), exocet.targets[0], exocet.targets[1])
}

pub fn exocet(exocet: &Exocet, layout: &Layout) -> String {
    let cover = |digit: Digit| format!("({digit}){}", houses(exocet.covers[digit.index()]));
    format!("JE2{} \\ {}", base_and_targets(exocet, layout), join(exocet.digits.iter().map(cover), " "))
}

pub fn incompatible(digits: DigitSet) -> String {
    format!("!({digits})")
}

pub fn double_exocet(DoubleExocet(exocets): &DoubleExocet, layout: &Layout) -> String {
    format!("JE4{}", join(exocets.iter().map(|exocet| base_and_targets(exocet, layout)), "; "))
}
