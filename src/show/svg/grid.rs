//! The layers of whole cells: shading, lines, frames and large digits.

use super::geometry::{CELL, Frame, MARGIN, Point};
use super::outline::outline;
use super::symbols::{cell_style, circle, house_style, scattered, text};
use super::{Picture, clues};
use crate::model::{Cell, CellMark, Cells, Digit, Digits, Role, Symbols};
use crate::show::markup::put;

/// How many sets can be told apart by their color and by the corner of their letter.
const SET_STYLES: usize = 4;

impl Picture<'_> {
    pub(super) fn shading(&self, out: &mut String) {
        put!(out, r#"<rect class="paper" width="{0}" height="{0}"/>"#, self.frame().grid);
        clues::under(self.rules, out);
        for line in self.unread_lines {
            clues::line("unread", &Vec::from_iter(line.iter().map(|&cell| Point::center(cell))), out);
        }
        for mark in &self.highlight.houses {
            // Unequal insets keep both outlines in view where a cover runs along a base.
            let (class, inset) = (house_style(mark.role).0, if mark.role == Role::Cover { 3.0 } else { 0.0 });
            clues::area(class, mark.cells, inset, out);
        }
    }

    /// The cells of the clues that a step adds up.
    pub(super) fn summed(&self, out: &mut String) {
        let marks = self.highlight.cells.iter().filter(|mark| mark.role == Role::Cover);
        if let Some(cells) = Some(marks.map(|mark| mark.cell).collect::<Cells>()).filter(|cells| !cells.is_empty()) {
            clues::area(cell_style(Role::Cover).0, cells, 0.0, out);
        }
    }

    pub(super) fn lines(&self, out: &mut String) {
        let Frame { margin, grid, .. } = self.frame();
        out.push_str(r#"<path class="thin" d=""#);
        (1..self.rules.size).for_each(|line| put!(out, "M{0} 0V{grid}M0 {0}H{grid}", line as f64 * CELL));
        put!(
            out,
            r#""/><path class="thick" d="{}"/>"#,
            self.rules.boxes().into_iter().map(|region| outline(region, 0.0)).collect::<String>()
        );
        let labels = Digits::up_to(self.rules.size).iter().filter(|_| self.has_labels).flat_map(|number| {
            let (middle, edge) = ((f64::from(number.get()) - 0.5) * CELL, MARGIN - margin);
            [(Point::new(middle, edge - 8.0), number), (Point::new(edge - 13.0, middle + 5.0), number)]
        });
        self.write_in(Symbols::Numbers, "labels", labels, out);
    }

    /// Sums and dots lie over the frames, so that a step never hides the clue that it is about.
    pub(super) fn signs(&self, out: &mut String) {
        clues::over(self.rules, !self.has_labels, out);
        // Words name a jigsaw's regions by number.
        let regions =
            self.rules.regions.iter().filter(|_| self.has_labels).flat_map(|regions| regions.0.iter().zip(1..));
        for (first, number) in regions.filter_map(|(region, number)| Some((region.first()?, number))) {
            // Between the candidates 2 and 3, and clear of a cage's sum.
            let at = Point::corner(first) + Point::new(CELL * 2.0 / 3.0, 5.0);
            out.push_str(r#"<g class="region">"#);
            circle("paper", at, 6.5, out);
            text(at + Point::new(0.0, 4.0), number, out);
            out.push_str("</g>");
        }
    }

    pub(super) fn write_digits(&self, class: &str, digits: impl Iterator<Item = (Point, Digit)>, out: &mut String) {
        self.write_in(self.rules.symbols, class, digits, out);
    }

    fn write_in(&self, symbols: Symbols, class: &str, digits: impl Iterator<Item = (Point, Digit)>, out: &mut String) {
        put!(out, r#"<g class="{class}">"#);
        if self.is_compact() {
            scattered(digits, out);
        } else {
            digits.for_each(|(at, digit)| text(at, symbols.of(digit), out));
        }
        out.push_str("</g>");
    }

    pub(super) fn frames(&self, out: &mut String) {
        for &CellMark { cell, role, set } in &self.highlight.cells {
            let (class, _) = cell_style(role);
            match (role, set) {
                (Role::Blocker, _) => circle(class, Point::center(cell), 24.0, out),
                (Role::Cover, _) => {}
                (_, Some(set)) => set_member(cell, set.saturating_sub(1), out),
                _ => frame(class, cell, out),
            }
        }
    }

    pub(super) fn digits(&self, out: &mut String) {
        for (class, is_given) in [("givens", true), ("entries", false)] {
            let entries = self.position.grid.entries().filter(|entry| self.position.is_given(entry.cell) == is_given);
            let digits = entries.map(|entry| (Point::center(entry.cell) + Point::new(0.0, 13.0), entry.digit));
            self.write_digits(class, digits, out);
        }
    }

    /// A single's digit, and a cross in each other cell of its house that a blocker sees.
    pub(super) fn single(&self, out: &mut String) {
        let Some(placed) = self.lone_digit else { return };
        let blockers = self.highlight.cells.iter().filter(|mark| mark.role == Role::Blocker);
        let seen: Cells = blockers.map(|mark| self.position.rules.peers(mark.cell)).collect();
        let houses: Cells = self.highlight.houses.iter().map(|mark| mark.cells).collect();
        for cell in (houses & seen & self.position.open()).iter() {
            put!(out, r#"<path class="blocked" d="M{}m-7-7 14 14m0-14-14 14"/>"#, Point::center(cell));
        }
        put!(out, r#"<g class="placed large" transform="translate({})">"#, Point::center(placed.cell));
        put!(
            out,
            r#"<circle class="ring" r="28"/><circle r="24"/><text y="13">{}</text></g>"#,
            self.rules.symbols.of(placed.digit)
        );
    }
}

fn set_member(cell: Cell, index: usize, out: &mut String) {
    let style = index % SET_STYLES;
    let corner = Point::new([-1.0, 1.0][style % 2], [-1.0, 1.0][style / 2]);
    let tag = Point::center(cell) + corner * (CELL / 2.0 - 2.0);
    put!(out, r#"<g class="set-{style}">"#);
    frame("set", cell, out);
    circle("tag", tag, 7.0, out);
    text(tag + Point::new(0.0, 4.0), ('A'..='Z').nth(index).unwrap_or('+'), out);
    out.push_str("</g>");
}

fn frame(class: &str, cell: Cell, out: &mut String) {
    let Point { x, y } = Point::corner(cell) + Point::new(2.5, 2.5);
    put!(out, r#"<rect class="{class}" x="{x}" y="{y}" width="{0}" height="{0}" rx="5"/>"#, CELL - 5.0);
}
