//! The walls of a board's boxes, regions or cages, in ASCII. Rows and columns count from 0.

use colored::Colorize;

use super::report::padded;
use crate::model::{Cell, Cells};

pub(super) struct Frame {
    size: usize,
    /// They cover the board.
    patches: Vec<Cells>,
    /// Of each column's text.
    pub widths: Vec<usize>,
}

impl Frame {
    pub fn new(size: usize, patches: Vec<Cells>) -> Self {
        Self { size, patches, widths: Vec::new() }
    }

    /// Nothing off the board has one.
    fn region(&self, row: usize, col: usize) -> Option<usize> {
        let cell = (row.max(col) < self.size).then(|| Cell::at(row * self.size + col, self.size))?;
        self.patches.iter().position(|patch| patch.contains(cell))
    }

    fn has_wall_before(&self, row: usize, col: usize) -> bool {
        self.region(row, col) != self.region(row, col.wrapping_sub(1))
    }

    fn has_wall_above(&self, row: usize, col: usize) -> bool {
        self.region(row, col) != self.region(row.wrapping_sub(1), col)
    }

    /// What goes before a column: a space, or a sign with `side` on each side of it if any row has a wall there.
    fn joint(&self, col: usize, sign: &str, [left, right]: [&str; 2]) -> String {
        match (0..self.size).any(|row| self.has_wall_before(row, col)) {
            // A large board has no room beside its walls.
            true if self.size > 9 => sign.to_owned(),
            true if col == 0 => format!("{sign}{right}"),
            true if col == self.size => format!("{left}{sign}"),
            true => format!("{left}{sign}{right}"),
            false => right.to_owned(),
        }
    }

    /// The columns that the walls and the spaces between cells take.
    pub fn width(&self) -> usize {
        (0..=self.size).map(|col| self.joint(col, "|", [" "; 2]).len()).sum()
    }

    fn line(&self, joint: impl Fn(usize) -> String, texts: impl Iterator<Item = String>) -> String {
        texts.enumerate().map(|(col, text)| joint(col) + &text).collect::<String>() + &joint(self.size)
    }

    pub fn labels(&self, labels: impl Iterator<Item = String>) -> String {
        self.line(
            |col| self.joint(col, " ", [" "; 2]),
            labels.zip(&self.widths).map(|(label, &width)| padded(&label, width)),
        )
    }

    /// The texts have their columns' widths.
    pub fn row(&self, row: usize, texts: impl Iterator<Item = String>) -> String {
        let wall = "|".dimmed().to_string();
        self.line(|col| self.joint(col, if self.has_wall_before(row, col) { &wall } else { " " }, [" "; 2]), texts)
    }

    /// The line above a row, if it has any wall.
    pub fn rule(&self, row: usize) -> Option<String> {
        let fill = |col| if self.has_wall_above(row, col) { "-" } else { " " };
        let joint = |col: usize| {
            let sides = [fill(col.wrapping_sub(1)), fill(col)];
            let is_crossed = self.has_wall_before(row, col) || self.has_wall_before(row.wrapping_sub(1), col);
            let sign = match (is_crossed, sides.contains(&"-")) {
                (true, true) => "+",
                (true, false) => "|",
                (false, _) => sides[1],
            };
            self.joint(col, sign, sides)
        };
        let fills = self.widths.iter().enumerate().map(|(col, &width)| fill(col).repeat(width));
        (0..self.size).any(|col| self.has_wall_above(row, col)).then(|| self.line(joint, fills))
    }
}
