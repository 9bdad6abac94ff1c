use crate::api::request::{Job, Outcome, Record, Request, RequestError, Stop, flags, options};
use crate::engines::Generator;
use crate::language::msg;
use crate::model::{Level, NotationError, Symmetry, Technique, WishError, WishPart};
use serde::Serialize;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::str::FromStr;

options! {
    /// A practice puzzle, or with `count`, a list of them. One that is given up has a `status`.
    Generate {
        /// The same seed and wishes give the same puzzles.
        seed: u64,
        /// Answer with a list of this many puzzles.
        count: Option<u64>,
        /// Stuck without this technique, solved with it, and needing nothing harder.
        needs: Option<Technique>,
        /// How hard the puzzle is.
        level: Option<Level>,
        /// The range of the SE rating.
        se: Option<Bounds>,
        /// The range of the minutes that a person is predicted to take.
        minutes: Option<Bounds>,
        /// The range of the number of givens.
        clues: Option<Bounds>,
        /// The symmetry of the givens.
        symmetry: Option<Symmetry>,
        /// No given can be left out.
        minimal: bool,
        /// Give the position just before the hardest technique's step.
        at_step: bool,
        /// Give up on a puzzle after this many random grids. By default it does after about ten seconds' work.
        tries: Option<u64>,
    }
}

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

flags! { Bounds => str::parse; }

/// One try at a puzzle.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Made {
    /// Its record has no status.
    Puzzle(Box<Record<()>>),
    /// None was found.
    GivenUp(GivenUp),
}

/// Why there is no puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "timeout")]
#[non_exhaustive]
pub struct GivenUp {
    /// The reason in words.
    pub notes: Vec<String>,
    /// The part of the wish that no grid met.
    pub unmet: WishPart,
}

/// One puzzle, or with `count` a list, which ends with the first that is given up.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Generated {
    /// Without `count`.
    One(Made),
    /// With it.
    Several(Vec<Made>),
}

impl Outcome for () {}

/// Takes the seed's puzzles in order, until there are enough different ones or one is given up.
pub(crate) struct Run<'a> {
    request: &'a Request<Generate>,
    wanted: u64,
    seen: HashSet<u64>,
    repeats: usize,
}

impl<'a> Run<'a> {
    /// An impossible wish is refused before any work.
    pub fn new(request: &'a Request<Generate>) -> Result<Self, RequestError> {
        request.make(0, &|_| true)?;
        Ok(Self { request, wanted: request.job.count.unwrap_or(1), seen: HashSet::new(), repeats: 0 })
    }

    pub fn is_over(&self) -> bool {
        self.wanted == 0
    }

    /// What to hand on, if anything. With too many repeats, the run is given up.
    pub fn admit(&mut self, made: Made) -> Option<Made> {
        if let Made::Puzzle(record) = &made {
            let mut hasher = DefaultHasher::new();
            (record.puzzle.givens(), serde_json::to_string(&record.puzzle.rules).ok()).hash(&mut hasher);
            self.repeats = if self.seen.insert(hasher.finish()) { 0 } else { self.repeats + 1 };
        }
        let made = match (made, self.repeats) {
            _ if self.is_over() => return None,
            (made @ Made::GivenUp(_), _) | (made, 0) => made,
            (_, MOST_REPEATS..) => self.request.given_up(WishPart::Count),
            _ => return None,
        };
        self.wanted = if let Made::Puzzle(_) = made { self.wanted - 1 } else { 0 };
        Some(made)
    }
}

impl Job for Generate {
    type Record = Generated;

    fn run(request: &Request<Self>, stop: Stop) -> Result<Generated, RequestError> {
        let make = |index| request.make(index, &|_| stop());
        match request.job.count {
            None => return make(0).map(Generated::One),
            Some(..=MOST_PUZZLES) => {}
            Some(_) => return Err(RequestError::new(msg!("count-too-large", most = MOST_PUZZLES as usize))),
        }
        let (mut run, mut all, mut index) = (Run::new(request)?, Vec::new(), 0);
        while !run.is_over() {
            all.extend(run.admit(make(index)?));
            index += 1;
        }
        Ok(Generated::Several(all))
    }
}

impl Request<Generate> {
    fn given_up(&self, unmet: WishPart) -> Made {
        let wish = serde_json::json!(unmet).as_str().unwrap_or_default().to_owned();
        Made::GivenUp(GivenUp { notes: vec![self.caller.language().text(&msg!("unmet-wish", wish))], unmet })
    }

    /// The puzzle with this index. `give_up` is told how many grids have been tried.
    pub(crate) fn make(&self, index: u64, give_up: &dyn Fn(u64) -> bool) -> Result<Made, RequestError> {
        let is_small = self.board.size.is_some_and(|size| size <= 5);
        let most = self.job.tries.unwrap_or(if is_small { MOST_SMALL_TRIES } else { MOST_TRIES });
        RequestError::contain(0, || match self.generator()?.generate(index, &|tries| give_up(tries) || tries >= most) {
            Ok(puzzle) => {
                let mut record = Record::new(puzzle, Ok(()));
                record.extras.text = self.form.text(&record.puzzle, self.caller.language())?;
                Ok(Made::Puzzle(record.into()))
            }
            Err(WishError::GaveUp { unmet, .. }) => Ok(self.given_up(unmet)),
            Err(WishError::Impossible { cause, .. }) => Err(RequestError::new(cause.0)),
        })
    }

    fn generator(&self) -> Result<Generator, RequestError> {
        let Generate { seed, needs, level, se, minutes, clues, symmetry, minimal, at_step, tries, .. } =
            self.job.clone();
        if let Some(format) = self.form.to.filter(|format| at_step && !format.holds_candidates()) {
            return Err(RequestError::new(msg!("format-lacks-candidates", format = format.id())));
        }
        let plain = Generator::new(seed).techniques(self.techniques.allowed()).minimal(minimal).at_step(at_step);
        let mut generator = self.board.wished(plain)?.persist(tries.is_some() || self.caller.time_limit.is_some());
        generator = symmetry.into_iter().fold(generator, Generator::symmetry);
        generator = needs.into_iter().fold(generator, Generator::needs);
        generator = level.into_iter().fold(generator, Generator::level);
        generator = se.map(|Bounds(range)| range).into_iter().fold(generator, Generator::se);
        generator = minutes.map(|Bounds(range)| range).into_iter().fold(generator, Generator::minutes);
        let givens = clues.map(|Bounds(range)| range.start().ceil() as usize..=*range.end() as usize);
        Ok(givens.into_iter().fold(generator, Generator::givens))
    }
}
