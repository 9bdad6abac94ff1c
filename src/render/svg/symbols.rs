//! The sign of each role. Each has a shape of its own, so that color never carries a meaning alone.

use std::fmt::Display;

use super::geometry::Point;
use crate::render::Role;
use crate::render::markup::put;

const DISC: &str = r#"<circle r="9.6"/>"#;
const SQUARE: &str = r#"<rect x="-8.5" y="-8.5" width="17" height="17" rx="3.5"/>"#;
const DIAMOND: &str = r#"<path d="M0-12 12 0 0 12-12 0z"/>"#;
const HEXAGON: &str = r#"<path d="M-12 0-6-10H6L12 0 6 10H-6z"/>"#;
const RINGED: &str = r#"<circle class="ring" r="12.5"/><circle r="9.6"/>"#;
const STRIKE: &str = r#"<path class="strike" d="M-10 10 10-10"/>"#;

/// How a marked candidate looks, and what that means.
pub(super) struct Symbol {
    class: &'static str,
    under: &'static str,
    over: &'static str,
    pub meaning: &'static str,
}

impl Symbol {
    /// `None` for the roles of houses and cells.
    pub fn of(role: Role) -> Option<Self> {
        let (class, under, over, meaning) = match role {
            Role::Pattern => ("pattern", SQUARE, "", "pattern"),
            Role::Fin => ("fin", DIAMOND, "", "fin or extra"),
            Role::Supposed => ("supposed", HEXAGON, "", "supposed"),
            Role::On => ("on", DISC, "", "would be true"),
            Role::Off => ("off", DISC, "", "would be false"),
            // Color A is the one that a step may remove, and its corners show behind that disc.
            Role::ColorA => ("color-a", HEXAGON, "", "color A"),
            Role::ColorB => ("color-b", SQUARE, "", "color B"),
            Role::ColorC => ("color-c", DISC, "", "color C"),
            Role::ColorD => ("color-d", DIAMOND, "", "color D"),
            Role::Cleared => ("cleared", "", STRIKE, "cleared"),
            Role::Removed => ("removed", DISC, STRIKE, "removed"),
            Role::Placed => ("placed", RINGED, "", "placed"),
            Role::Base | Role::Cover | Role::Blocker | Role::Set => return None,
        };
        Some(Self { class, under, over, meaning })
    }

    pub fn draw(&self, at: Point, digit: impl Display, out: &mut String) {
        let Self { class, under, over, .. } = self;
        put!(out, r#"<g class="{class}" transform="translate({at})">{under}<text y="5.5">{digit}</text>{over}</g>"#);
    }
}

/// The class and the meaning of a house's shading.
pub(super) fn house_style(role: Role) -> (&'static str, &'static str) {
    if role == Role::Cover { ("cover", "covering house") } else { ("base", "house to look at") }
}

/// The class and the meaning of a cell's frame.
pub(super) fn cell_style(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Blocker => ("blocker", "rules it out"),
        Role::Set => ("set", "set of cells"),
        Role::Removed => ("fault", "wrong, or may be"),
        _ => ("focus", "cell to look at"),
    }
}
