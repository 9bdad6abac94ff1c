use crate::api::request::{Job, Request, RequestError, Stop, options};
use crate::formats::OutputFormat;
use crate::model::Puzzle;
use serde::Serialize;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

options! {
    /// The puzzles of a collection without their copies.
    Dedupe {}
}

/// A collection without its copies.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
#[non_exhaustive]
pub struct Sifted {
    /// The first of each class, in order.
    pub puzzles: Vec<Puzzle>,
    copies: Vec<Repeat>,
}

/// Places among the input's puzzles, from 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Repeat {
    puzzle: usize,
    of: usize,
}

/// A puzzle with its canonical form, which is the slow part and needs no other puzzle.
pub(crate) struct Classified {
    pub puzzle: Puzzle,
    class: String,
}

impl Request<Dedupe> {
    pub(crate) fn classified(&self, puzzle: Puzzle) -> Result<Classified, RequestError> {
        let (puzzle, mut class) = (self.board.applied_to(puzzle)?, String::new());
        self.form.check(&puzzle)?;
        OutputFormat::Canonical.write(&puzzle, &mut class);
        Ok(Classified { puzzle, class })
    }
}

/// Each class so far, with the place of its first member.
#[derive(Default)]
pub(crate) struct Sieve<Place>(HashMap<Box<str>, Place>);

impl<Place> Sieve<Place> {
    /// The puzzle, or the place of the one that it is a copy of.
    pub fn sift(&mut self, Classified { puzzle, class }: Classified, own: Place) -> Result<Puzzle, &Place> {
        match self.0.entry(class.into()) {
            Entry::Occupied(first) => Err(first.into_mut()),
            Entry::Vacant(place) => {
                place.insert(own);
                Ok(puzzle)
            }
        }
    }
}

impl Job for Dedupe {
    type Record = Sifted;

    fn run(request: &Request<Self>, _: Stop) -> Result<Sifted, RequestError> {
        let (mut sieve, mut sifted) = (Sieve::default(), Sifted { puzzles: Vec::new(), copies: Vec::new() });
        for (puzzle, number) in request.source.puzzles(request.board.size_of_boards())?.zip(1..) {
            match sieve.sift(request.classified(puzzle?)?, number) {
                Ok(first) => sifted.puzzles.push(first),
                Err(&of) => sifted.copies.push(Repeat { puzzle: number, of }),
            }
        }
        Ok(sifted)
    }
}
