//! Steps as forums write them. Notation is the same in every language.

use crate::grid::{CandidateSet, CellSet, Constraint, View};
use crate::techniques::Effect;
use crate::techniques::chains::{Bond, Chain, Link, Node};

/// `r4c12`, `r45c1`, `b5p159`
fn compact(cells: CellSet) -> String {
    let digits =
        |view: View| cells.iter().map(|cell| char::from(b'1' + cell.location(view).1 as u8)).collect::<String>();
    match cells.shared_houses().min_by_key(|house| house.is_box()) {
        Some(house) if house.view() == View::Row => format!("r{}c{}", house.number(), digits(View::Row)),
        Some(house) if house.view() == View::Column => format!("r{}c{}", digits(View::Column), house.number()),
        Some(house) => format!("b{}p{}", house.number(), digits(View::Box)),
        None => cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(","),
    }
}

pub(super) fn eureka(chain: &Chain, effect: &Effect) -> String {
    let node = |node: Node| format!("({}){}", node.digit, compact(node.cells));
    let link = |&Link { from, to, bond }: &Link| match bond {
        Bond::Constraint(Constraint::Digit(..)) => format!("{} = {}", node(from), node(to)),
        Bond::Constraint(Constraint::Cell(cell)) => format!("({}={}){cell}", from.digit, to.digit),
        Bond::Set(set) => {
            format!(
                "({}={}{}){}",
                from.digit,
                set.digits.without(from.digit).without(to.digit),
                to.digit,
                compact(set.cells)
            )
        }
    };
    let victims: CandidateSet = effect.victims();
    let result = match effect.placement() {
        Some(placed) => format!("+{} {}", placed.digit, placed.cell),
        None => victims
            .digits()
            .iter()
            .map(|digit| format!("-{digit} {}", compact(victims[digit])))
            .collect::<Vec<_>>()
            .join(", "),
    };
    let links: Vec<_> = chain.links.iter().map(link).chain(chain.is_loop().then(|| "loop".to_owned())).collect();
    format!("{} => {result}", links.join(" - "))
}
