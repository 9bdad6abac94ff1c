//! The two ways in which people keep pencil marks.

use super::{Cells, Digit, Digits, Marks, Position, Rules, View};

/// What a grid's pencil marks are taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    /// A cell holds one of the digits marked in it.
    Candidates,
    /// A digit that is marked in a box has no other place in that box.
    BoxMarks,
    /// Partial notes, which say nothing for sure.
    Notes,
}

impl Marks {
    /// The candidates that they deny when read in this way. Notes deny at most the other digits of their own cells.
    pub fn ruled_out(&self, reading: Reading, rules: &Rules) -> Self {
        let spoken_for = match reading {
            Reading::Candidates => Self::product(rules.cells(), rules.digits()),
            Reading::Notes => Self::product(self.cells(), rules.digits()),
            Reading::BoxMarks => {
                rules.all_in(View::Box).map(|(_, block)| Self::product(block, self.among(block))).collect()
            }
        };
        spoken_for - *self
    }

    /// How to read marks that came with no word of their meaning, given all that the digits allow.
    ///
    /// Right candidates leave out no cell, and no digit that a box lacks. Where neither is left out, the two styles
    /// say the same. So the style matters only when a digit is, and then only box marks can be right.
    pub fn reading(&self, allowed: &Position) -> Reading {
        let (live, rules) = (*self & allowed.candidates, &allowed.rules);
        let lacks_a_digit = |(_, block)| live.among(block) != allowed.candidates.among(block);
        if !allowed.open().is_subset(self.cells()) {
            Reading::Notes
        } else if rules.all_in(View::Box).any(lacks_a_digit) && live.could_be_box_marks(rules) {
            Reading::BoxMarks
        } else {
            Reading::Candidates
        }
    }

    /// Whether no digit is marked in more places of a box than a keeper of box marks would mark.
    pub fn could_be_box_marks(&self, rules: &Rules) -> bool {
        self.in_each_box(rules).all(|places| is_few(places, rules))
    }

    /// Whether they are plainly the cells' candidates, though some cells have none: they hold most of what the digits
    /// allow, and more than box marks would.
    pub fn are_written_out(&self, allowed: &Position) -> bool {
        let live = *self & allowed.candidates;
        2 * live.len() > allowed.candidates.len() && !live.could_be_box_marks(&allowed.rules)
    }

    /// Whether each digit that is marked in a box has two places there, or three in a line.
    pub fn are_box_pairs(&self, rules: &Rules) -> bool {
        self.in_each_box(rules).all(|places| places.has_many() && is_few(places, rules))
    }

    fn among(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self[cell]).collect()
    }

    /// The places of each digit that is marked in a box, box by box.
    fn in_each_box(&self, rules: &Rules) -> impl Iterator<Item = Cells> {
        let places = move |block: Cells, digit: Digit| block.filter(|cell| self[cell].contains(digit));
        rules
            .all_in(View::Box)
            .flat_map(move |(_, block)| self.among(block).iter().map(move |digit| places(block, digit)))
    }
}

/// Whether a player who keeps box marks would mark these places of a digit in a box.
fn is_few(places: Cells, rules: &Rules) -> bool {
    places.len() <= 2 || places.len() == 3 && rules.shared_houses(places).any(|house| house.view() != View::Box)
}
