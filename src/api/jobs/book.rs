use crate::api::request::{Answered, Job, Request, RequestError, Stop, choice, flags, options};
use crate::formats::ReadError;
use crate::language::{msg, printable};
use crate::model::{Leaf, Problem, Puzzle};
use crate::show::{html, svg};
use serde::{Deserialize, Serialize};

options! {
    /// The puzzles of a collection, their hints and their solutions, to print.
    Book {
        /// Its title.
        title: Option<String>,
        /// 1, 2, 4 or 6 puzzles to a page, by default 4.
        per_page: Option<usize>,
        /// The order of its puzzles, by default the input's.
        order: Option<Order>,
    }
}

/// A book is held in memory.
const MOST_LEAVES: usize = 2000;

/// The order of a book's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// As they come.
    Input,
    /// By level, and within it from the least work to the most.
    Effort,
}

flags! { Order => choice; }

/// A book to print.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
#[non_exhaustive]
pub struct Bound {
    /// The number of its puzzles.
    pub count: usize,
    /// A whole HTML document, or with `html` only its pages.
    pub book: String,
    /// With `svg`, each puzzle's grid and its solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<[String; 2]>,
}

impl Request<Book> {
    /// All of a collection's entries, if they make a book.
    pub(crate) fn gathered<T>(&self, entries: impl Iterator<Item = T>) -> Result<Vec<T>, RequestError> {
        let all: Vec<_> = entries.take(MOST_LEAVES + 1).collect();
        match self.job.per_page {
            _ if all.len() > MOST_LEAVES => Err(RequestError::new(msg!("book-too-large", most = MOST_LEAVES))),
            None | Some(1 | 2 | 4 | 6) => Ok(all),
            Some(_) => Err(RequestError::new(msg!("bad-per-page"))),
        }
    }

    /// A book has the givens alone.
    pub(crate) fn leaf(&self, puzzle: Puzzle, stop: Stop) -> Answered<Leaf> {
        RequestError::contain(puzzle.line, || {
            let puzzle = self.board.applied_to(Puzzle {
                cells: puzzle.givens.clone(),
                given_marks: None,
                ..puzzle.without_marks()
            })?;
            Ok(self.solver(stop).on(&puzzle).leaf())
        })
    }

    pub(crate) fn bound(&self, mut leaves: Vec<Leaf>) -> Bound {
        if self.job.order == Some(Order::Effort) {
            // No effort is negative, so its bits are in order.
            leaves.sort_by_key(|leaf| (leaf.level, leaf.effort.to_bits()));
        }
        let (language, per_page) = (self.caller.language(), self.job.per_page.unwrap_or(4));
        let pictures = leaves
            .iter()
            .zip(1..)
            .filter(|_| self.form.svg)
            .map(|(leaf, number)| leaf.pictures(number, language, svg::file));
        let title = self.job.title.as_deref().map(printable);
        let book = html::book(&leaves, title.as_deref(), per_page, !self.form.html, language);
        Bound { count: leaves.len(), book, pictures: pictures.collect() }
    }
}

impl Job for Book {
    type Record = Bound;

    fn run(request: &Request<Self>, stop: Stop) -> Result<Bound, RequestError> {
        let leaf = |(puzzle, number): (Result<_, ReadError>, usize)| {
            let unfit = |problem: Problem| {
                msg!("unfit-for-book", number, problem = request.caller.language().paragraph(problem.messages(3)))
            };
            request.leaf(puzzle?, stop.clone())?.map_err(|problem| RequestError::new(unfit(problem)))
        };
        let puzzles = request.gathered(request.source.puzzles(request.board.size_of_boards())?)?;
        Ok(request.bound(puzzles.into_iter().zip(1..).map(leaf).collect::<Result<_, _>>()?))
    }
}
