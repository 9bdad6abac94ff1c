//! What the page asks about a whole position.

use crate::model::Allowance;
use serde::{Deserialize, Serialize};

use super::job::PageJob;
use crate::api::reading::Reader;
use crate::api::request::{RequestError, Stop, fog_key};
use crate::language::{Language, msg};
use crate::model::{Highlight, Marks, Position, Puzzle};
use crate::show::rules;
use crate::show::svg::Picture;

/// What fog still hides.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "FogWanted"))]
pub(crate) struct Fog {
    #[cfg_attr(test, schemars(with = "crate::api::Input"))]
    input: Puzzle,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Fogged {
    /// From 0.
    cells: Vec<usize>,
    /// The position without what is hidden.
    seen: Option<Puzzle>,
}

impl PageJob for Fog {
    type Answer = Fogged;

    fn answer(self, _: &Language, stop: Stop) -> Result<Self::Answer, RequestError> {
        let (puzzle, solution) = (&self.input, fog_key(&self.input, &Allowance::new(&self.input, false, &*stop)));
        let dark = solution.map(|solution| puzzle.fogged(&solution)).unwrap_or_default();
        let cells = dark.iter().map(|cell| cell.place(puzzle.rules.size())).collect();
        Ok(Fogged { cells, seen: solution.and_then(|solution| puzzle.in_the_clear(&solution)) })
    }
}

/// The first puzzles of a text that has several.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Entries {
    input: String,
}

const MOST_ENTRIES: usize = 200;

impl PageJob for Entries {
    type Answer = Vec<Puzzle>;

    fn answer(self, _: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(Reader::new(self.input.as_bytes()).take(MOST_ENTRIES).collect::<Result<_, _>>()?)
    }
}

/// A position as it is printed, with the player's own marks.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Portrait {
    #[cfg_attr(test, schemars(with = "crate::api::Input"))]
    input: Puzzle,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Portrayed {
    svg: String,
    /// The rules in words.
    about: String,
}

impl PageJob for Portrait {
    type Answer = Portrayed;

    fn answer(self, language: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        let (puzzle, allowed, nothing) = (&self.input, self.input.allowed(), Highlight::default());
        let marks = [&puzzle.marks, &puzzle.box_marks].into_iter().flatten().fold(Marks::EMPTY, |all, own| all | **own);
        let (position, own) =
            (Position { candidates: allowed.candidates & marks, ..allowed }, puzzle.rules.description());
        let picture = Picture::new(&position, &nothing)
            .with_all_marks()
            .for_print()
            .with_lines(&puzzle.publication().unread_lines);
        let houses = msg!("rules-houses", size = own.size, jigsaw = own.regions.is_some());
        Ok(Portrayed {
            svg: picture.board(&language.text(&msg!("page-grid"))),
            about: language.paragraph([houses].into_iter().chain(rules::as_drawn(own))),
        })
    }
}
