//! The options that state rules, which bare cells cannot.

use std::str::FromStr;

use super::error::RequestError;
use super::flags::{flags, options};
use crate::engines::{Generator, ORNAMENTS};
use crate::formats::Size;
use crate::language::msg;
use crate::model::{ClueKind, Description, NotationError, Puzzle, Regions, Rules, check_size, usual_boxes};

options! {
    /// What is said of the board beside the puzzle.
    BoardOptions {
    /// Rules to add to the puzzle's own, or to generate under.
    rules: Option<RuleKinds>,
    /// A jigsaw's map, with one symbol for each cell.
    regions: Option<String>,
    /// The board's size: 4 to 9, 12 or 16. A smaller board on one line is read only if this says so.
    size: Option<usize>,
    }
}

/// The kinds of rule that need no fields, such as `diagonals` and `anti-knight`, and for `generate` also `jigsaw`,
/// `killer`, and some lines and dots. It parses from their names with commas between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleKinds {
    kinds: Vec<ClueKind>,
    jigsaw: bool,
    killer: bool,
}

impl FromStr for RuleKinds {
    type Err = NotationError;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let known = || {
            ClueKind::ALL
                .iter()
                .filter(|kind| kind.global().is_some() || ORNAMENTS.contains(kind))
                .map(|kind| kind.id())
                .chain(["jigsaw", "killer", "kropki", "xv"])
        };
        let mut all = Self::default();
        for name in list.split(',').map(|name| name.trim().to_lowercase()) {
            let kind =
                || name.parse().ok().filter(|kind: &ClueKind| kind.global().is_some() || ORNAMENTS.contains(kind));
            match name.as_str() {
                "jigsaw" => all.jigsaw = true,
                "killer" => all.killer = true,
                "kropki" => all.kinds.extend([ClueKind::WhiteDot, ClueKind::BlackDot, ClueKind::AllDots]),
                "xv" => all.kinds.extend([ClueKind::X, ClueKind::V, ClueKind::AllXv]),
                _ => all.kinds.push(kind().ok_or_else(|| NotationError::among(&name, known()))?),
            }
        }
        all.kinds.sort_unstable();
        Ok(all)
    }
}

flags! { RuleKinds => str::parse; }

impl BoardOptions {
    /// What the options say of the size, by which a line of a smaller board can be read.
    pub(crate) fn size_of_boards(&self) -> Size {
        let by_map =
            self.regions.as_ref().map(|map| map.chars().filter(|symbol| !symbol.is_whitespace()).count().isqrt());
        by_map.or(self.size).map_or(Size::Unstated, Size::Stated)
    }

    pub(crate) fn states_rules(&self) -> bool {
        self.rules.is_some() || self.regions.is_some() || self.size.is_some()
    }

    fn map(&self) -> Result<Option<Regions>, RequestError> {
        self.regions.as_deref().map(str::parse).transpose().map_err(RequestError::new)
    }

    /// The puzzle under its own rules and those of the options.
    pub(crate) fn applied_to(&self, puzzle: Puzzle) -> Result<Puzzle, RequestError> {
        if !self.states_rules() {
            return Ok(puzzle);
        }
        let (own, size, kinds) =
            (puzzle.rules.description(), puzzle.rules.size(), self.rules.clone().unwrap_or_default());
        let regions = self
            .map()?
            .or_else(|| own.regions.clone().filter(|regions| self.size.is_none() || *regions != Regions::rows(size)));
        match self.size.filter(|&stated| stated != size) {
            Some(stated) => Err(RequestError::new(msg!("size-differs", size, stated))),
            None if kinds.jigsaw && regions.is_none() => Err(RequestError::new(msg!("jigsaw-needs-map"))),
            None if kinds.ornaments().any(|kind| !own.has(kind)) => Err(RequestError::new(msg!("kind-needs-cells"))),
            None if kinds.killer && !own.has(ClueKind::Cage) => Err(RequestError::new(msg!("killer-needs-cages"))),
            None => Ok(Puzzle { rules: kinds.added_to(Description { regions, ..own.clone() })?, ..puzzle }),
        }
    }

    /// At a size with no usual boxes, regions are drawn whether or not that is asked for.
    pub(crate) fn wished(&self, generator: Generator) -> Result<Generator, RequestError> {
        let (map, kinds) = (self.map()?, self.rules.clone().unwrap_or_default());
        let size = self.size.or(map.as_ref().map(|regions| regions.0.len())).unwrap_or(9);
        check_size(size).map_err(RequestError::new)?;
        let has_no_boxes = usual_boxes(size).is_none();
        let is_drawn = map.is_none() && (kinds.jigsaw || has_no_boxes);
        let regions = map.or_else(|| has_no_boxes.then(|| Regions::rows(size)));
        Ok(generator
            .rules(kinds.added_to(Description { regions, ..Description::plain(size) })?)
            .jigsaw(is_drawn)
            .ornaments(kinds.ornaments().collect())
            .killer(kinds.killer))
    }
}

impl RuleKinds {
    fn ornaments(&self) -> impl Iterator<Item = ClueKind> {
        ORNAMENTS.into_iter().filter(|kind| self.kinds.contains(kind))
    }

    fn added_to(&self, mut rules: Description) -> Result<Rules, RequestError> {
        rules.clues.extend(self.kinds.iter().filter_map(|kind| kind.global()));
        rules.try_into().map_err(RequestError::new)
    }
}
