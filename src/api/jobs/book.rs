use crate::api::request::{Answered, Flag, Job, Request, RequestError, Stop, choice, flags, options};
use crate::formats::ReadError;
use crate::language::{Message, msg, printable};
use crate::model::{Leaf, NotationError, Problem, Puzzle};
use crate::show::html::{self, Section};
use crate::show::svg;
use serde::{Deserialize, Serialize};
use std::str::FromStr;
use time::Date;

options! {
    /// The puzzles of a collection, their hints and their solutions, to print.
    Book {
        /// Its title.
        title: Option<String>,
        /// 1, 2, 4 or 6 puzzles to a page, by default 4.
        per_page: Option<usize>,
        /// The order of its puzzles, by default the input's.
        order: Option<Order>,
        /// Its sections, in the order of the puzzles, each as `HEADING=COUNT`. The last needs no count.
        sections: Sections,
        /// The number of the first puzzle, by default 1.
        first: Option<usize>,
        /// Label each section's puzzles with dates from this day on, such as `2027-03-01`, instead of numbers.
        dates: Option<Day>,
        /// Add a page on how to play, and for killers a table of combinations.
        guide: bool,
    }
}

/// A book is held in memory.
const MOST_LEAVES: usize = 2000;
const MOST_FIRST: usize = 999_999_999;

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

/// A book's sections, each with its heading and the number of its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "Vec<String>", inline))]
pub struct Sections(Vec<(String, Option<usize>)>);

impl<S: AsRef<str>> FromIterator<S> for Sections {
    fn from_iter<I: IntoIterator<Item = S>>(texts: I) -> Self {
        let section = |text: S| {
            let counted = text
                .as_ref()
                .rsplit_once('=')
                .and_then(|(heading, count)| Some((heading, Some(count.trim().parse().ok()?))));
            let (heading, count) = counted.unwrap_or((text.as_ref(), None));
            (printable(heading.trim()), count)
        };
        Self(texts.into_iter().map(section).collect())
    }
}

impl Flag for Sections {
    fn parse(text: &str) -> Result<Self, Message> {
        Ok([text].into_iter().collect())
    }

    /// A heading may have commas.
    fn from_json(json: &str) -> Result<Self, Message> {
        let list = serde_json::from_str::<Vec<String>>(json)
            .or_else(|_| serde_json::from_str(json).map(|one: String| vec![one]));
        Ok(list.map_err(RequestError::unreadable)?.into_iter().collect())
    }
}

impl Sections {
    /// The number of puzzles in each, of so many in all.
    fn counts(&self, total: usize) -> Result<Vec<usize>, RequestError> {
        let Some(((_, last), before)) = self.0.split_last() else { return Ok(vec![total]) };
        let counts: Option<Vec<_>> = before.iter().map(|&(_, count)| count).collect();
        let mut counts = counts.ok_or_else(|| RequestError::new(msg!("section-needs-count")))?;
        let sum = |counts: &[usize]| counts.iter().fold(0, |sum: usize, &count| sum.saturating_add(count));
        counts.push(last.unwrap_or(total.saturating_sub(sum(&counts))));
        let fits = sum(&counts) == total && !counts.contains(&0);
        if fits { Ok(counts) } else { Err(RequestError::new(msg!("sections-unfit", counts = counts, total))) }
    }
}

/// A day of the calendar. It parses from `2027-03-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String", inline))]
pub struct Day(Date);

impl FromStr for Day {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = || {
            let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
            let year = year.parse().ok().filter(|year| (1000..9000).contains(year))?;
            Date::from_calendar_date(year, month.parse::<u8>().ok()?.try_into().ok()?, day.parse().ok()?).ok()
        };
        date().map(Self).ok_or_else(|| NotationError::new(text, msg!("a-date")))
    }
}

flags! { Day => str::parse; }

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
            None | Some(1 | 2 | 4 | 6) => self.job.sections.counts(all.len()).map(|_| all),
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
        let (language, counts) = (self.caller.language(), self.job.sections.counts(leaves.len()).unwrap_or_default());
        let (count, mut numbers, mut sections) =
            (leaves.len(), self.job.first.unwrap_or(1).min(MOST_FIRST).., Vec::new());
        for (index, count) in counts.into_iter().enumerate() {
            let mut own: Vec<_> = leaves.drain(..count).collect();
            if self.job.order == Some(Order::Effort) {
                // No effort is negative, so its bits are in order.
                own.sort_by_key(|leaf| (leaf.level, leaf.effort.to_bits()));
            }
            let mut days = std::iter::successors(self.job.dates, |Day(date)| date.next_day().map(Day));
            let mut label = || {
                days.next()
                    .map(|Day(date)| language.text(&in_words(date)))
                    .or_else(|| numbers.next().map(|number| number.to_string()))
            };
            let leaves = own.into_iter().map(|leaf| (label().unwrap_or_default(), leaf)).collect();
            sections
                .push(Section { heading: self.job.sections.0.get(index).map(|(heading, _)| heading.clone()), leaves });
        }
        let all = sections.iter().flat_map(|section| &section.leaves).filter(|_| self.form.svg);
        let pictures = all.map(|(label, leaf)| leaf.pictures(label, language, svg::file)).collect();
        let (title, per_page) = (self.job.title.as_deref().map(printable), self.job.per_page.unwrap_or(4));
        let book = html::Book { title, sections, per_page, has_guide: self.job.guide, language };
        Bound { count, book: if self.form.html { book.pages() } else { book.document() }, pictures }
    }
}

fn in_words(date: Date) -> Message {
    let [weekday, month, day] = [date.weekday().number_from_monday(), date.month().into(), date.day()].map(usize::from);
    msg!("book-date", weekday = msg!("weekday", weekday), month = msg!("month", month), day)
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
