//! What the words for a clue are given.

use super::{Clue, ClueKind, Stated, Which};
use crate::language::{Arg, Message};
use crate::model::Cell;

/// A table with more ways is not spelled out.
const MOST_SPELLED: usize = 24;

impl Stated {
    pub fn name(&self, size: usize) -> Message {
        let cells = if self.groups.is_empty() { self.cells.clone() } else { self.groups.concat() };
        let (head, rest) = cells.split_at(cells.len().min(self.pill.unwrap_or(1) as usize));
        let number = |number: Option<u32>| Arg::from(number.map(|number| number as usize));
        let joined = |cells: &Vec<Cell>| cells.iter().map(|cell| cell.name()).collect::<Vec<_>>().join("+");
        let spelled = |way: &Vec<u32>| way.iter().map(u32::to_string).collect::<Vec<_>>().join("-");
        let thirds = (1..=3).map(|third| format!("{}-{}", (third - 1) * size / 3 + 1, third * size / 3));
        let residues =
            (1..=3).map(|first| (first..=size).step_by(3).map(|digit| digit.to_string()).collect::<Vec<_>>().join("/"));
        let args = [
            ("cells", cells.clone().into()),
            ("first", cells.first().copied().into()),
            ("head", head.to_vec().into()),
            ("rest", rest.to_vec().into()),
            ("inner", rest[..rest.len().saturating_sub(1)].to_vec().into()),
            ("last", rest.last().copied().into()),
            ("sum", number(self.sum.or((self.kind == ClueKind::TenLine).then_some(Clue::TEN)))),
            ("value", number(self.value)),
            ("digits", Arg::list(self.digits.iter().map(|&digit| digit as usize))),
            ("groups", Arg::list(self.groups.iter().map(joined))),
            ("ways", Arg::list(self.allowed.iter().filter(|_| self.allowed.len() <= MOST_SPELLED).map(spelled))),
            ("classes", if self.kind == ClueKind::Modular { Arg::list(residues) } else { Arg::list(thirds) }),
            ("which", self.which.map_or("both", Which::id).into()),
            ("size", size.into()),
            ("gap", self.gap.map_or(size.div_ceil(2), |gap| gap as usize).into()),
            (
                "tone",
                if self.gap.is_some_and(|gap| gap as usize != size.div_ceil(2)) { "orange" } else { "green" }.into(),
            ),
        ];
        Message::new(self.kind.message(), args.into())
    }
}
