use crate::api::request::{About, Answered, Asked, Outcome, Request, RequestError, options};
use crate::model;
use crate::model::CellFacts;

options! {
    /// A cell's value, candidates, coordinates and houses.
    Cell {
        /// The cell in question.
        cell: Option<model::Cell>,
    }
}

impl About for Cell {
    type Answer = CellFacts;
    const JUDGES: bool = false;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        asked.require(request.job.cell, None)?;
        Ok(Ok(CellFacts::new(&asked.puzzle, request.job.cell.ok_or_else(|| RequestError::missing("cell"))?)))
    }
}

impl Outcome for CellFacts {}
