//! Gathers rows until it is certain where their grid ends.
//!
//! Nine plain rows are a grid at once. Where one of them could be a rule or a heading, or the gaps between them are
//! uneven, the block waits for what follows, so that a missing row never borrows one from the next grid.

use super::nine::{self, Nine};
use super::row::{Doubt, Row};
use super::small;
use super::square::Square;

/// More doubtful rows on end than this cannot change what the grid is.
const MOST_DOUBTFUL: usize = 20;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    gap: usize,
}

impl Block {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn push(&mut self, mut row: Row) {
        row.gap = std::mem::take(&mut self.gap);
        let doubtful = self.rows.iter().rev().take_while(|row| row.doubt.is_some()).count();
        if row.doubt.is_none() || doubtful < MOST_DOUBTFUL {
            self.rows.push(row);
            self.drop_other_styles();
        }
        // A rule under the first row alone makes it a heading.
        if let [first, second, third] = &self.rows[..]
            && first.doubt == Some(Doubt::Heading)
            && second.gap > third.gap
        {
            self.rows.remove(0);
        }
    }

    /// Notes a rule or an empty line, and says whether that ends the grid.
    pub fn part(&mut self, weight: usize) -> bool {
        self.gap = self.gap.saturating_add(weight);
        (self.rows.len() >= 9 || small::is_square(&self.rows)) && self.gap > widest_gap(&self.rows)
    }

    pub fn take_all(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.rows)
    }

    /// The rows of the first grid, once no later line can change them.
    pub fn take_complete(&mut self) -> Option<Vec<Row>> {
        if let Some(side) = self.larger_side() {
            return (self.rows.len() >= side).then(|| self.take_all());
        }
        if self.is_plainly_a_grid() {
            return Some(self.take_all());
        }
        if self.rows.iter().filter(|row| row.doubt.is_none()).count() <= 9 {
            return None;
        }
        let (end, separators) = self.end_of_first_grid();
        let rest = self.rows.split_off(end).into_iter().skip(separators).collect();
        Some(std::mem::replace(&mut self.rows, rest))
    }

    /// A doubtful row is no row if the certain ones write their blanks another way, or have labels.
    fn drop_other_styles(&mut self) {
        if self.rows.iter().all(|row| row.doubt.is_none()) {
            return;
        }
        let certain = || self.rows.iter().filter(|row| row.doubt.is_none());
        let blanks: Vec<u8> = certain().flat_map(Row::blanks).collect();
        let labelled = certain().count() >= 2 && certain().all(|row| row.width() > 9);
        let mut gap = 0;
        self.rows.retain_mut(|row| {
            let fits = |blank| blanks.is_empty() || blanks.contains(&blank);
            let keep = match row.doubt {
                None => true,
                Some(Doubt::Spacer) => fits(b' '),
                Some(Doubt::Rule(blank)) => fits(blank) && !labelled,
                Some(Doubt::Heading) => !labelled,
            };
            row.gap += std::mem::take(&mut gap);
            gap = if keep { 0 } else { row.gap + 1 };
            keep
        });
        self.gap += gap;
    }

    /// The side of the grid, if these are the first rows of one larger than 9x9.
    fn larger_side(&self) -> Option<usize> {
        let side = Some(self.rows.first()?.width()).filter(|side| [12, 16, 25].contains(side))?;
        let mut squares = self.rows.iter().flat_map(|row| &row.squares);
        let beyond_nine =
            squares.any(|placed| matches!(placed.square, Square::Unknown | Square::Marks(_) | Square::Notes(_)));
        (beyond_nine && self.rows.iter().all(|row| row.width() == side)).then_some(side)
    }

    fn is_plainly_a_grid(&self) -> bool {
        let Ok(rows) = <&[Row; 9]>::try_from(&self.rows[..]) else { return false };
        let doubts = rows.each_ref().map(|row| row.doubt);
        let could_be_rules = doubts[0].is_some() || doubts[3].is_some() && doubts[7].is_some();
        let in_doubt =
            could_be_rules && doubts != [Some(Doubt::Rule(b'.')); 9] || doubts.contains(&Some(Doubt::Spacer));
        let even = (1..9).all(|place| rows[place].gap == rows[if place % 3 == 0 { 3 } else { 1 }].gap);
        even && !in_doubt
    }

    /// With more rows than one grid has: how many are the first grid's, and how many after them only separate.
    fn end_of_first_grid(&self) -> (usize, usize) {
        let rows = &self.rows;
        let optional: Vec<bool> = rows.iter().map(|row| row.doubt.is_some()).collect();
        for end in 9..rows.len() {
            let separates = rows[end].doubt.is_some_and(|doubt| doubt != Doubt::Rule(b'.')) && !optional[end + 1];
            match nine::in_order(&optional[..end]) {
                Nine::These(_) | Nine::Ambiguous if rows[end].gap >= widest_gap(&rows[..end]).max(1) => {
                    return (end, 0);
                }
                Nine::These(places) if separates => return (places[8] + 1, 1),
                Nine::Ambiguous if separates => return (end, 1),
                _ => {}
            }
        }
        // Rows are missing, or one is left over from the grid before. Failing that, grids follow with no gap.
        let end = (1..9).filter(|&place| rows[place].gap > 0).max_by_key(|&place| (rows[place].gap, place == 1));
        (end.unwrap_or(9), 0)
    }
}

/// No gap inside a grid is wider than the one after it.
fn widest_gap(rows: &[Row]) -> usize {
    rows[1..].iter().map(|row| row.gap).max().unwrap_or(0)
}
