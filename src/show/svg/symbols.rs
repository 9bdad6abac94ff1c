//! The sign of each role. Each has a shape of its own, so that color never carries a meaning alone.

use std::fmt::Display;

use super::geometry::Point;
use crate::language::{Message, msg};
use crate::model::{Digit, Role};
use crate::show::markup::put;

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
    pub meaning: Message,
}

impl Symbol {
    /// `None` for the roles of houses and cells.
    pub fn of(role: Role) -> Option<Self> {
        let (class, under, over, meaning) = match role {
            Role::Pattern => ("pattern", SQUARE, "", msg!("key-pattern")),
            Role::Fin => ("fin", DIAMOND, "", msg!("key-fin")),
            Role::Supposed => ("supposed", HEXAGON, "", msg!("key-supposed")),
            Role::On => ("on", DISC, "", msg!("key-on")),
            Role::Off => ("off", DISC, "", msg!("key-off")),
            // Color A is the one that a step may remove, and its corners show behind that disc.
            Role::ColorA => ("color-a", HEXAGON, "", msg!("key-color", letter = "A")),
            Role::ColorB => ("color-b", SQUARE, "", msg!("key-color", letter = "B")),
            Role::ColorC => ("color-c", DISC, "", msg!("key-color", letter = "C")),
            Role::ColorD => ("color-d", DIAMOND, "", msg!("key-color", letter = "D")),
            Role::Cleared => ("cleared", "", STRIKE, msg!("key-cleared")),
            Role::Removed => ("removed", DISC, STRIKE, msg!("key-removed")),
            Role::Placed => ("placed", RINGED, "", msg!("key-placed")),
            Role::Base | Role::Cover | Role::Blocker | Role::Set => return None,
        };
        Some(Self { class, under, over, meaning })
    }

    pub fn draw(&self, at: Point, digit: impl Display, out: &mut String) {
        let Self { class, under, over, .. } = self;
        put!(out, r#"<g class="{class}" transform="translate({at})">{under}<text y="5.5">{digit}</text>{over}</g>"#);
    }

    /// Several of a sign that is a plain disc.
    pub fn draw_discs(&self, digits: impl Iterator<Item = (Point, Digit)> + Clone, out: &mut String) {
        put!(out, r#"<g class="{}">"#, self.class);
        digits.clone().for_each(|(Point { x, y }, _)| put!(out, r#"<circle cx="{x}" cy="{y}" r="9.6"/>"#));
        scattered(digits.map(|(at, digit)| (at + Point::new(0.0, 5.5), digit)), out);
        out.push_str("</g>");
    }
}

/// The class and the meaning of a house's shading.
pub(super) fn house_style(role: Role) -> (&'static str, Message) {
    if role == Role::Cover { ("cover", msg!("key-cover")) } else { ("base", msg!("key-base")) }
}

/// The class and the meaning of a cell's frame.
pub(super) fn cell_style(role: Role) -> (&'static str, Message) {
    match role {
        Role::Blocker => ("blocker", msg!("key-blocker")),
        Role::Cover => ("summed", msg!("key-summed")),
        Role::Set => ("set", msg!("key-set")),
        Role::Removed => ("fault", msg!("key-fault")),
        _ => ("focus", msg!("key-focus")),
    }
}

/// Digits as one element with a list of places. It is short, but only browsers are sure to read it.
pub(super) fn scattered(digits: impl Iterator<Item = (Point, Digit)>, out: &mut String) {
    let (places, content): (Vec<_>, String) = digits.map(|(at, digit)| (at, digit.symbol())).unzip();
    let list = |part: fn(&Point) -> f64| places.iter().map(|at| part(at).floor().to_string()).collect::<Vec<_>>();
    put!(out, r#"<text x="{}" y="{}">{content}</text>"#, list(|at| at.x).join(" "), list(|at| at.y).join(" "));
}

pub(super) fn circle(class: &str, Point { x, y }: Point, radius: f64, out: &mut String) {
    put!(out, r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#);
}

pub(super) fn text(Point { x, y }: Point, content: impl std::fmt::Display, out: &mut String) {
    put!(out, r#"<text x="{x}" y="{y}">{content}</text>"#);
}
