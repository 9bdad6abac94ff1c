//! Chains of strong (`=`) and weak (`-`) links, in Eureka notation.

use super::engine::grid::{Constraint, Digit, DigitSet, Layout};
use super::engine::techniques::als::{Als, Blossom, Petal};
use super::engine::techniques::chains::{Bond, Chain, Link, Node};
use super::terms::{self, cells, join};

fn node(node: Node, layout: &Layout) -> String {
    terms::node(DigitSet::of(node.digit), node.cells, layout)
}

/// Without one digit, the set holds all the others.
fn set(set: Als, from: Digit, to: Digit, layout: &Layout) -> String {
    format!("({from}={}{to}){}", set.digits.without(from).without(to), cells(set.cells, layout))
}

pub fn chain(chain: &Chain, layout: &Layout) -> String {
    let link = |&Link { from, to, bond }: &Link| match bond {
        Bond::Constraint(Constraint::Digit(..)) => format!("{} = {}", node(from, layout), node(to, layout)),
        Bond::Constraint(Constraint::Cell(cell)) => format!("({}={}){cell}", from.digit, to.digit),
        Bond::Set(bond) => set(bond, from.digit, to.digit, layout),
    };
    join(chain.links.iter().map(link).chain(chain.is_loop().then(|| "loop".to_owned())), " - ")
}

/// One chain through a stem of two digits, and otherwise a branch for each.
pub fn blossom(&Blossom { stem, digit, in_stem, ref petals, .. }: &Blossom, layout: &Layout) -> String {
    let outward = |petal: &Petal| set(petal.set, petal.key.digit, digit, layout);
    match &petals[..] {
        [first, second] if !in_stem => {
            let (from, to) = (first.key.digit, second.key.digit);
            format!("{} - ({from}={to}){stem} - {}", set(first.set, digit, from, layout), outward(second))
        }
        _ => {
            let branches = petals.iter().map(|petal| format!("({}){stem} - {}", petal.key.digit, outward(petal)));
            join(branches.chain(in_stem.then(|| format!("({digit}){stem}"))), " || ")
        }
    }
}
