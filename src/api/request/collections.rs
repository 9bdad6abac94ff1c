//! The commands that take all the puzzles of an input at once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::Serialize;

use super::error::RequestError;
use super::fields::Request;
use super::options::Order;
use super::reply::{Outcome, Reply};
use crate::api::solver::Solver;
#[cfg(feature = "cli")]
use crate::engine::coach::Problem;
use crate::engine::grid::Puzzle;
use crate::formats::OutputFormat;
use crate::language::{msg, printable};
use crate::show::html::{self, Leaf};
use crate::show::svg;

/// A book is held in memory.
pub(crate) const MOST_LEAVES: usize = 2000;

/// Each class of puzzles so far, by its canonical form, with what the caller knows of its first member.
pub(crate) struct Classes<T>(HashMap<Box<str>, T>);

impl<T> Classes<T> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    /// The first member of the class, unless this is it.
    pub fn original(&mut self, class: String, own: T) -> Option<&T> {
        match self.0.entry(class.into()) {
            Entry::Occupied(first) => Some(first.into_mut()),
            Entry::Vacant(place) => {
                place.insert(own);
                None
            }
        }
    }
}

pub(crate) fn class_of(puzzle: &Puzzle) -> String {
    let mut form = String::with_capacity(82);
    OutputFormat::Canonical.write(puzzle, &mut form);
    form
}

/// What `dedupe` answers through the doors that take one request.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
pub(crate) struct Sifted {
    /// The first of each class, in order.
    puzzles: Vec<Puzzle>,
    copies: Vec<Repeat>,
}

/// Places among the input's puzzles, from 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Repeat {
    puzzle: usize,
    of: usize,
}

/// What `book` answers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
pub(crate) struct Book {
    pub count: usize,
    /// A whole HTML document, or with `html` only its pages.
    pub book: String,
    /// With `svg`, each puzzle's grid and its solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<[String; 2]>,
}

impl Request {
    pub(super) fn dedupe(&self) -> Result<Reply, RequestError> {
        let (mut classes, mut sifted) = (Classes::new(), Sifted { puzzles: Vec::new(), copies: Vec::new() });
        for (puzzle, number) in self.puzzles()?.into_iter().zip(1..) {
            match classes.original(class_of(&puzzle), number) {
                Some(&of) => sifted.copies.push(Repeat { puzzle: number, of }),
                None => sifted.puzzles.push(puzzle),
            }
        }
        Ok(Reply::new(None, Ok(Outcome::Sifted(sifted))))
    }

    pub(super) fn book(&self, solver: &Solver) -> Result<Reply, RequestError> {
        let puzzles = self.puzzles()?;
        self.check_book(puzzles.len())?;
        let leaf = |(puzzle, number): (Puzzle, usize)| {
            solver.leaf(puzzle).map_err(|problem| {
                RequestError::new(msg!(
                    "unfit-for-book",
                    number,
                    problem = self.language().paragraph(problem.messages(3))
                ))
            })
        };
        let leaves = puzzles.into_iter().zip(1..).map(leaf).collect::<Result<_, _>>()?;
        Ok(Reply::new(None, Ok(Outcome::Book(self.bound(leaves)))))
    }

    pub(crate) fn check_book(&self, count: usize) -> Result<(), RequestError> {
        match self.per_page {
            _ if count > MOST_LEAVES => Err(RequestError::new(msg!("book-too-large", most = MOST_LEAVES))),
            None | Some(1 | 2 | 4 | 6) => Ok(()),
            Some(_) => Err(RequestError::new(msg!("bad-per-page"))),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn leaf(
        &self,
        puzzle: Puzzle,
        stop: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Result<Leaf, Problem> {
        self.solver(stop).leaf(puzzle)
    }

    pub(crate) fn bound(&self, mut leaves: Vec<Leaf>) -> Book {
        if self.order == Some(Order::Effort) {
            // No effort is negative, so its bits are in order.
            leaves.sort_by_key(|leaf| (leaf.level, leaf.effort.to_bits()));
        }
        let (language, per_page) = (self.language(), self.per_page.unwrap_or(4));
        let pictures = leaves
            .iter()
            .zip(1..)
            .filter(|_| self.svg)
            .map(|(leaf, number)| leaf.pictures(number, language, svg::file));
        let title = self.title.as_deref().map(printable);
        let book = html::book(&leaves, title.as_deref(), per_page, !self.html, language);
        Book { count: leaves.len(), book, pictures: pictures.collect() }
    }

    fn puzzles(&self) -> Result<Vec<Puzzle>, RequestError> {
        self.input()?
            .read_all(self.from, self.size_of_boards())?
            .into_iter()
            .map(|puzzle| self.with_stated_rules(puzzle))
            .collect()
    }
}
