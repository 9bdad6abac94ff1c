//! The named patterns, under the abbreviations that forums use.

use super::terms::{self, cells, houses, join, node, nodes, sets};
use crate::grid::{CandidateSet, CellSet, Constraint, Digit, DigitSet, House, HouseSet, Position, View};
use crate::techniques::Technique;
use crate::techniques::als::{Exclusion, SueDeCoq};
use crate::techniques::coloring::Coloring;
use crate::techniques::exotic::{DoubleExocet, Exocet, Firework, LockedSet, Outline, Tridagon};
use crate::techniques::fish::Fish;
use crate::techniques::medusa::Medusa;
use crate::techniques::subsets::Subset;
use crate::techniques::uniqueness::{Deadly, Escape, Extended, WayOut};

pub(super) fn subset(set: &Subset) -> String {
    let links = format!("({}){}", set.digits, houses(set.houses));
    if set.hidden { format!("{links} \\ {}", cells(set.cells)) } else { format!("{} \\ {links}", cells(set.cells)) }
}

pub(super) fn fish(fish: &Fish, position: &Position) -> String {
    let (fins, shared) = (fish.fins(position), fish.bases.overlap());
    let kinds = [(" f", fins - shared), (" ef", fins & shared)].into_iter().filter(|(_, fins)| !fins.is_empty());
    let fins: String = kinds.map(|(mark, fins)| mark.to_owned() + &cells(fins)).collect();
    format!("({}){} \\ {}{fins}", fish.digit, houses(fish.bases), houses(fish.covers))
}

pub(super) fn sue_de_coq(pattern: &SueDeCoq) -> String {
    let [line, block] = pattern.wings.map(|wing| (wing.house, wing.digits));
    let links: Vec<_> =
        Constraint::digits(line.0, line.1 | pattern.own).chain(Constraint::digits(block.0, block.1)).collect();
    format!("SDC {} \\ {}", cells(pattern.cells()), sets(&links))
}

pub(super) fn exclusion(exclusion: &Exclusion) -> String {
    let list = |cells: &[_]| join(cells.iter().map(|(cell, digits)| format!("({digits}){cell}")), ",");
    let name = if exclusion.bases.len() == 2 { "APE" } else { "ATE" };
    format!("{name} {} - {}", list(&exclusion.bases), list(&exclusion.excluders))
}

fn colors(colors: impl IntoIterator<Item = CandidateSet>) -> String {
    join(colors.into_iter().zip('A'..).map(|(color, letter)| format!("{letter}[{}]", nodes(color, " "))), " ")
}

pub(super) fn coloring(Coloring { digit, clusters, .. }: &Coloring) -> String {
    colors(clusters.iter().flat_map(|cluster| cluster.colors).map(|color| CandidateSet::of_digit(*digit, color)))
}

pub(super) fn medusa(medusa: &Medusa) -> String {
    colors(medusa.colors)
}

/// An impossible pattern, with the candidates of which one must prevent it.
fn guarded(pattern: &str, guardians: CandidateSet) -> String {
    format!("{pattern}[{}]", nodes(guardians, " = "))
}

fn confined(digit: Digit, within: HouseSet, position: &Position) -> String {
    format!(", ({digit}){} \\ {}", houses(within), cells(position.places(digit) & within.cells()))
}

pub(super) fn deadly(Deadly { technique, frame, escape }: &Deadly, position: &Position) -> String {
    let name = match technique {
        Technique::BugPlusOne | Technique::Bug => "BUG".to_owned(),
        Technique::UniqueLoop => format!("UL{}", node(frame.0[0].1, frame.cells())),
        Technique::AvoidableRectangle => format!("AR{}", node(frame.0[0].1, frame.cells())),
        _ => format!("UR{}", node(frame.0[0].1, frame.cells())),
    };
    let besides = match *escape {
        Escape::Lone | Escape::Forced(_) | Escape::Shared(_) => String::new(),
        Escape::Naked(set) => format!(", {} \\ ({}){}", cells(set.cells), set.digits, houses(HouseSet::of(set.house))),
        Escape::Hidden(set) => format!(", ({}){} \\ {}", set.digits, houses(HouseSet::of(set.house)), cells(set.cells)),
        Escape::Confined { digit, houses, .. } => confined(digit, houses, position),
    };
    guarded(&name, frame.extras(position)) + &besides
}

pub(super) fn extended(pattern: &Extended, position: &Position) -> String {
    let besides = match pattern.way_out {
        WayOut::Lone | WayOut::Shared(_) => String::new(),
        WayOut::Confined(house, digit) => confined(digit, HouseSet::of(house), position),
    };
    guarded(&format!("XUR{}", node(pattern.digits, pattern.cells())), pattern.extras(position)) + &besides
}

pub(super) fn firework(&Firework { corner, wings: [across, down], digits }: &Firework) -> String {
    format!("FW({digits}){across},{corner},{down}")
}

pub(super) fn locked_set(set: &LockedSet, position: &Position) -> String {
    match set.outline {
        Outline::Crossing(lines) => format!("MSLS {} \\ {}", houses(lines), sets(&set.lock().covers)),
        Outline::Ring(pivots) if set.cells.len() == 16 => sk_loop(set, pivots, position),
        Outline::Ring(_) => format!("SK {}", terms::lock(&set.lock())),
    }
}

/// Clockwise from the first pivot, each pair of cells with its digits for the house before it and the house after.
fn sk_loop(set: &LockedSet, pivots: CellSet, position: &Position) -> String {
    let corners: Vec<_> = pivots.iter().collect();
    let turns = [(0, View::Row), (1, View::Column), (3, View::Row), (2, View::Column)];
    let ring: Vec<House> =
        turns.into_iter().flat_map(|(index, view)| [View::Box, view].map(|view| corners[index].house(view))).collect();
    let pair = |(&from, &to): (&House, &House)| {
        let pair = set.cells & from.cells() & to.cells();
        let [from, to] = [from, to].map(|house| set.digits_in(house) & position.marks_in(pair));
        format!("({from}={to}){}", cells(pair))
    };
    join(ring.iter().zip(ring.iter().cycle().skip(1)).map(pair).chain(["loop".to_owned()]), " - ")
}

pub(super) fn tridagon(tridagon: &Tridagon, position: &Position) -> String {
    let diagonals = join(tridagon.diagonals.map(|(diagonal, _)| cells(diagonal)), ",");
    guarded(&format!("TH({}){diagonals}", tridagon.digits), tridagon.guardians(position))
}

fn base_and_targets(exocet: &Exocet) -> String {
    format!("{},{},{}", node(exocet.digits, exocet.base_cells()), exocet.targets[0], exocet.targets[1])
}

pub(super) fn exocet(exocet: &Exocet) -> String {
    let cover = |digit: Digit| format!("({digit}){}", houses(exocet.covers[digit.index()]));
    format!("JE2{} \\ {}", base_and_targets(exocet), join(exocet.digits.iter().map(cover), " "))
}

pub(super) fn incompatible(digits: DigitSet) -> String {
    format!("!({digits})")
}

pub(super) fn double_exocet(DoubleExocet(exocets): &DoubleExocet) -> String {
    format!("JE4{}", join(exocets.iter().map(base_and_targets), "; "))
}
