use crate::engines;
use crate::language::Message;
use crate::model::{Description, Regions, Rules, StatedClue, Symbols, Written, check_size};
use serde::Deserialize;

/// Rules that may still be in the making.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[cfg_attr(test, schemars(rename = "DraftRules"))]
pub(super) struct Draft {
    size: Option<usize>,
    regions: Option<String>,
    clues: Vec<StatedClue>,
    symbols: Symbols,
}

impl Draft {
    /// What can be drawn of them, the rules to go by meanwhile, and what is still wrong.
    pub fn read(self) -> (Description, Rules, Option<Message>) {
        let size = self.size.filter(|&size| check_size(size).is_ok()).unwrap_or(9);
        let symbols = self.symbols;
        let labels =
            self.regions.map(|map| map.chars().collect::<Vec<_>>()).filter(|labels| labels.len() == size * size);
        let regions = labels.map(|labels| Regions(Regions::patches(&labels)));
        let read = || {
            regions.clone().map(|regions| Regions::new(regions.0, size)).transpose()?;
            let rules =
                Rules::try_from(Written { size, symbols, regions: regions.clone(), clues: self.clues.clone() })?;
            engines::admit(&rules).map(|()| rules)
        };
        let read = read();
        let is_drawable = |clue: &StatedClue| {
            StatedClue { sum: clue.sum.map(|_| 1), ..clue.clone() }.read().is_ok_and(|clue| clue.fault(size).is_none())
        };
        let clues = self.clues.iter().filter(|clue| is_drawable(clue)).flat_map(StatedClue::read).collect();
        let drawn = Description { size, regions, clues, symbols };
        match read {
            Ok(rules) => (drawn, rules, None),
            Err(fault) => {
                let lines = Description { regions: Some(Regions::rows(size)), ..Description::plain(size) };
                (drawn, lines.try_into().unwrap_or_default(), Some(fault.into()))
            }
        }
    }
}
