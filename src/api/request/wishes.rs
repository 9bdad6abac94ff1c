//! The generator, as a request sets it up.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::error::RequestError;
use super::fields::Request;
use super::options::LevelOption;
use super::reply::{Extras, Outcome, Reply};
use crate::engine::coach::{Generator, Problem, WishError, WishPart};
use crate::engine::grid::NotationError;
use crate::language::msg;

const MOST_TRIES: u64 = 200_000;

/// Boards up to 5x5 have few different puzzles, and hardly any hard one.
const MOST_SMALL_TRIES: u64 = 5_000;

/// A list of generated puzzles is held in memory. The command line streams, and has no limit.
const MOST_PUZZLES: u64 = 10_000;

/// After so many repeats on end, a wish is taken to have no more puzzles.
const MOST_REPEATS: usize = 200;

/// A range with both its ends. It parses from `LOW..HIGH`, `LOW..`, `..HIGH` or one number.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds(RangeInclusive<f64>);

impl FromStr for Bounds {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (low, high) = text.split_once("..").or(text.split_once(',')).unwrap_or((text, text));
        let end = |text: &str, open: f64| {
            if text.trim().is_empty() { Some(open) } else { text.trim_start_matches('=').trim().parse().ok() }
        };
        let range = end(low, 0.0)
            .zip(end(high, f64::INFINITY))
            .filter(|&(low, high)| 0.0 <= low && low <= high && !text.is_empty());
        range.map(|(low, high)| Self(low..=high)).ok_or_else(|| NotationError::new(text, msg!("a-range")))
    }
}

/// The puzzles of one run so far.
#[derive(Default)]
pub(crate) struct Run {
    seen: HashSet<u64>,
    repeats: usize,
}

impl Run {
    /// The reply, unless it repeats a puzzle. With too many repeats it is given up.
    pub fn admit(&mut self, reply: Reply, request: &Request) -> Option<Reply> {
        let mut hasher = DefaultHasher::new();
        reply
            .puzzle
            .iter()
            .for_each(|puzzle| (puzzle.givens, serde_json::to_string(&puzzle.rules).ok()).hash(&mut hasher));
        self.repeats = if reply.puzzle.is_none() || self.seen.insert(hasher.finish()) { 0 } else { self.repeats + 1 };
        match self.repeats {
            0 => Some(reply),
            MOST_REPEATS.. => Some(request.given_up(WishPart::Count)),
            _ => None,
        }
    }
}

impl Request {
    fn given_up(&self, unmet: WishPart) -> Reply {
        let why = msg!("unmet-wish", wish = format!("{unmet:?}").to_lowercase());
        let extras = Extras { notes: vec![self.language().text(&why)], unmet: Some(unmet), ..Extras::default() };
        Reply { extras, ..Reply::new(None, Err(Problem::TIMEOUT)) }
    }

    /// The puzzle with this index. `give_up` is told how many grids have been tried.
    pub(crate) fn generate(&self, index: u64, give_up: &dyn Fn(u64) -> bool) -> Result<Reply, RequestError> {
        let most =
            self.tries.unwrap_or(if self.size.is_some_and(|size| size <= 5) { MOST_SMALL_TRIES } else { MOST_TRIES });
        RequestError::contain(0, || match self.generator()?.generate(index, &|tries| give_up(tries) || tries >= most) {
            Ok(puzzle) => self.add_extras(Reply::new(Some(puzzle), Ok(Outcome::Generated))),
            Err(WishError::GaveUp { unmet, .. }) => Ok(self.given_up(unmet)),
            Err(WishError::Impossible { cause, .. }) => Err(RequestError::new(cause.0)),
        })
    }

    /// The list ends with the first puzzle that is given up.
    pub(super) fn generate_several(&self, count: u64, stop: &dyn Fn() -> bool) -> Result<Reply, RequestError> {
        if count > MOST_PUZZLES {
            return Err(RequestError::new(msg!("count-too-large", most = MOST_PUZZLES as usize)));
        }
        let (mut replies, mut run) = (Vec::new(), Run::default());
        for index in 0.. {
            if replies.len() as u64 == count || replies.last().is_some_and(Reply::is_negative) {
                break;
            }
            replies.extend(run.admit(self.generate(index, &|_| stop())?, self));
        }
        Ok(Reply::new(None, Ok(Outcome::Several(replies))))
    }

    fn generator(&self) -> Result<Generator, RequestError> {
        let plain = Generator::new(self.seed).techniques(self.techniques()).minimal(self.minimal).at_step(self.at_step);
        if let Some(format) = self.to.filter(|format| self.at_step && !format.holds_candidates()) {
            let cause = msg!("format-lacks-candidates", format = format.id());
            return Err(RequestError::new(cause));
        }
        let mut generator = self.with_wished_rules(plain)?.persist(self.tries.is_some() || self.time_limit.is_some());
        generator = self.symmetry.into_iter().fold(generator, Generator::symmetry);
        generator = self.needs.into_iter().fold(generator, Generator::needs);
        generator = self.se.iter().fold(generator, |generator, range| generator.se(range.0.clone()));
        generator = self.minutes.iter().fold(generator, |generator, range| generator.minutes(range.0.clone()));
        generator = self.clues.iter().fold(generator, |generator, Bounds(range)| {
            generator.clues(range.start().ceil() as usize..=*range.end() as usize)
        });
        match self.level {
            Some(LevelOption::Puzzle(level)) => Ok(generator.level(level)),
            Some(LevelOption::Hint(_)) => Err(RequestError::new(msg!("level-needs-name"))),
            None => Ok(generator),
        }
    }
}
