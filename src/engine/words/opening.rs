//! The opening step: a table of the cages, and a sentence for each other kind of clue.

use std::collections::BTreeMap;

use super::engine::grid::{CandidateSet, CellSet, DigitSet};
use super::engine::techniques::clues::Opening;
use super::{Teller, phrases, say};
use crate::language::{Arg, msg};
use crate::model::{ClueKind, Role};

/// A cage with more combinations is told by the digits that it lacks.
const MOST_SPELLED: usize = 3;

impl Teller<'_> {
    pub(super) fn opening(&mut self, Opening { known }: &Opening) {
        let (rules, digits) = (self.position.rules(), self.position.layout().digits());
        let (mut cages, mut kinds) = (BTreeMap::<_, CellSet>::new(), BTreeMap::<_, (usize, CandidateSet)>::new());
        for (conditions, lost) in known {
            let (condition, lost) = (&conditions[0], *lost & self.position.candidates());
            let Some(index) = condition.clue().filter(|_| !lost.is_empty()) else { continue };
            match (rules.clues()[index].kind(), condition.cage_sum()) {
                (ClueKind::Cage, Some(sum)) => {
                    *cages.entry((condition.cells.len(), sum)).or_default() |=
                        CellSet::from_iter(condition.area.first())
                }
                _ => {
                    kinds
                        .entry((rules.clues()[index].sort(rules.size()), conditions.len() > 1))
                        .or_insert((index, lost))
                        .1 |= lost
                }
            }
            self.picture().mark_cells(lost.cells(), Role::Pattern);
        }
        say!(self, "opening");
        self.end_teaser();
        let entry = |((count, sum), cells): ((usize, usize), CellSet)| match Vec::from_iter(phrases::making(
            sum, count, digits,
        )) {
            sets if sets.len() <= MOST_SPELLED => {
                msg!("opening-cage", sum, cells, combinations = phrases::combinations(sets, "+"))
            }
            sets => msg!(
                "opening-cage-lacks",
                sum,
                cells,
                digits = phrases::runs(digits - sets.into_iter().collect::<DigitSet>())
            ),
        };
        if !cages.is_empty() {
            say!(self, "opening-cages", cages = Arg::list(cages.into_iter().map(entry)));
        }
        let mut position = self.position.clone();
        for ((_, is_between_two), (index, lost)) in kinds {
            let lost = lost & position.candidates();
            if !lost.is_empty() {
                let kind = rules.clues()[index].name(rules.size());
                self.say(&if is_between_two {
                    msg!("two-partners", digits = lost.digits())
                } else {
                    msg!("rules-about", kind)
                });
                say!(self, "so", result = phrases::outcome(lost, &position));
                position.remove_all(lost);
            }
        }
    }
}
