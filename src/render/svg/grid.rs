//! The layers of whole cells: shading, lines, frames and large digits.

use super::Picture;
use super::geometry::{CELL, GRID, Point};
use super::symbols::{cell_style, house_style, scattered};
use crate::grid::{Cell, CellSet, Digit};
use crate::render::markup::put;
use crate::render::{CellMark, Role};

/// How many sets can be told apart by their color and by the corner of their letter.
const SET_STYLES: usize = 4;

impl Picture<'_> {
    pub(super) fn shading(&self, out: &mut String) {
        put!(out, r#"<rect class="paper" width="{GRID}" height="{GRID}"/>"#);
        for mark in &self.highlight.houses {
            let [first, .., last] = mark.house.members();
            // Unequal insets keep both outlines in view where a cover runs along a base.
            frame(house_style(mark.role).0, first, last, if mark.role == Role::Cover { 3.0 } else { 0.0 }, out);
        }
    }

    pub(super) fn lines(&self, out: &mut String) {
        for (class, is_thick) in [("thin", false), ("thick", true)] {
            put!(out, r#"<path class="{class}" d=""#);
            for at in (0..=9).filter(|line| (line % 3 == 0) == is_thick).map(|line| f64::from(line) * CELL) {
                put!(out, "M{at} 0V{GRID}M0 {at}H{GRID}");
            }
            out.push_str(r#""/>"#);
        }
        let labels = Digit::ALL.into_iter().flat_map(|number| {
            let middle = (f64::from(number.get()) - 0.5) * CELL;
            [(Point::new(middle, -8.0), number), (Point::new(-13.0, middle + 5.0), number)]
        });
        self.write_digits("labels", labels, out);
    }

    pub(super) fn write_digits(&self, class: &str, digits: impl Iterator<Item = (Point, Digit)>, out: &mut String) {
        put!(out, r#"<g class="{class}">"#);
        if self.for_browser {
            scattered(digits, out);
        } else {
            digits.for_each(|(at, digit)| text(at, digit, out));
        }
        out.push_str("</g>");
    }

    pub(super) fn frames(&self, out: &mut String) {
        for &CellMark { cell, role, set } in &self.highlight.cells {
            let (class, _) = cell_style(role);
            match (role, set) {
                (Role::Blocker, _) => circle(class, Point::center(cell), 24.0, out),
                (_, Some(set)) => set_member(cell, set.saturating_sub(1), out),
                _ => frame(class, cell, cell, 2.5, out),
            }
        }
    }

    pub(super) fn digits(&self, out: &mut String) {
        let givens = self.position.givens();
        for (class, is_given) in [("givens", true), ("entries", false)] {
            let entries = self.position.grid().entries().filter(|entry| givens.contains(entry.cell) == is_given);
            let digits = entries.map(|entry| (Point::center(entry.cell) + Point::new(0.0, 13.0), entry.digit));
            self.write_digits(class, digits, out);
        }
    }

    /// A single's digit, and a cross in each other cell of its house that a blocker sees.
    pub(super) fn single(&self, out: &mut String) {
        let Some(placed) = self.lone_digit else { return };
        let blockers = self.highlight.cells.iter().filter(|mark| mark.role == Role::Blocker);
        let seen: CellSet = blockers.map(|mark| mark.cell.peers()).collect();
        let houses: CellSet = self.highlight.houses.iter().map(|mark| mark.house.cells()).collect();
        for cell in houses & seen & self.position.open() {
            put!(out, r#"<path class="blocked" d="M{}m-7-7 14 14m0-14-14 14"/>"#, Point::center(cell));
        }
        put!(out, r#"<g class="placed large" transform="translate({})">"#, Point::center(placed.cell));
        put!(out, r#"<circle class="ring" r="28"/><circle r="24"/><text y="13">{}</text></g>"#, placed.digit);
    }
}

fn set_member(cell: Cell, index: usize, out: &mut String) {
    let style = index % SET_STYLES;
    let corner = Point::new([-1.0, 1.0][style % 2], [-1.0, 1.0][style / 2]);
    let tag = Point::center(cell) + corner * (CELL / 2.0 - 2.0);
    put!(out, r#"<g class="set-{style}">"#);
    frame("set", cell, cell, 2.5, out);
    circle("tag", tag, 7.0, out);
    text(tag + Point::new(0.0, 4.0), ('A'..='Z').nth(index).unwrap_or('+'), out);
    out.push_str("</g>");
}

fn frame(class: &str, first: Cell, last: Cell, inset: f64, out: &mut String) {
    let Point { x, y } = Point::corner(first) + Point::new(inset, inset);
    let Point { x: width, y: height } =
        Point::corner(last) - Point::corner(first) + Point::new(1.0, 1.0) * (CELL - 2.0 * inset);
    put!(out, r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{}"/>"#, 2.0 * inset);
}

fn circle(class: &str, Point { x, y }: Point, radius: f64, out: &mut String) {
    put!(out, r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#);
}

fn text(Point { x, y }: Point, content: impl std::fmt::Display, out: &mut String) {
    put!(out, r#"<text x="{x}" y="{y}">{content}</text>"#);
}
