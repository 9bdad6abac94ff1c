//! A key to the signs that a picture uses, and to no others.

use std::collections::BTreeSet;

use super::Picture;
use super::geometry::Point;
use super::symbols::{Symbol, cell_style, house_style};
use crate::language::{Message, msg};
use crate::model::Role;

pub(in crate::show) struct Key {
    /// SVG, within 14 units of the origin.
    pub swatch: String,
    pub meaning: Message,
}

impl Picture<'_> {
    pub(in crate::show) fn legend(&self) -> Vec<Key> {
        let highlight = self.highlight;
        let area = |(class, meaning)| {
            let shape = match class {
                "blocker" => r#"<circle class="blocker" r="10"/>"#.to_owned(),
                _ => format!(r#"<rect class="{class}" x="-10" y="-10" width="20" height="20" rx="3"/>"#),
            };
            Key { swatch: shape, meaning }
        };
        let sign = |symbol: Symbol| {
            let mut swatch = String::new();
            symbol.draw(Point::new(0.0, 0.0), "", &mut swatch);
            Key { swatch, meaning: symbol.meaning }
        };
        let houses = distinct(highlight.houses.iter().map(|mark| mark.role)).map(house_style);
        let cells = distinct(highlight.cells.iter().map(|mark| mark.role)).map(cell_style);
        let marks = self.marks().map(|mark| mark.role).chain(self.lone_digit.map(|_| Role::Placed));
        let links = || self.links();
        let lines = [
            (links().any(|link| link.strong), "strong", "M-13 0H13", msg!("key-strong")),
            (links().any(|link| !link.strong), "weak", "M-13 0H14", msg!("key-weak")),
            (links().any(|link| link.from.len() > 1 || link.to.len() > 1), "group", "M-3 0H3", msg!("key-group")),
        ];
        let lines = lines
            .into_iter()
            .filter(|&(is_used, ..)| is_used)
            .map(|(_, class, path, meaning)| Key { swatch: format!(r#"<path class="{class}" d="{path}"/>"#), meaning });
        let sole_digit = self.pencilled.digits().only().map(|digit| Key {
            swatch: format!(r#"<g class="pencil"><text y="5.5">{digit}</text></g>"#),
            meaning: msg!("key-sole-digit"),
        });
        let signs = distinct(marks).filter_map(Symbol::of).map(sign);
        houses.chain(cells).map(area).chain(signs).chain(lines).chain(sole_digit).collect()
    }
}

fn distinct(roles: impl Iterator<Item = Role>) -> impl Iterator<Item = Role> {
    roles.collect::<BTreeSet<_>>().into_iter()
}
