//! Practice puzzles. A random one is eased until it fits the wish. If it does not, the nearest miss so far is changed a
//! little, and tried again.

mod cages;
mod draft;
mod grids;
mod meter;
mod ornaments;
mod wish;

use super::engine;
use std::cell::Cell;
use std::ops::RangeInclusive;

use draft::{Draft, Style};
use fastrand::Rng;
use grids::{below, random_jigsaw, random_solution};
use meter::Meter;
pub(crate) use ornaments::KINDS as ORNAMENTS;
use wish::{Miss, Trial, Wish};

use super::drill;
use crate::model::{Cause, Clue, Level, Puzzle, Symmetry, Technique, TechniqueSet, Tier, WishError, WishPart};
use engine::grid::{Grid, Rules, Transformation};

/// After so many changes that come no nearer, it starts afresh.
const PATIENCE: u64 = 150;

/// After so many tries, it starts from a puzzle that is known to have the technique.
const BEFORE_EXAMPLES: u64 = 400;

/// A puzzle that comes from an example differs from it in at least so many cells.
const NOVELTY: usize = 6;

/// After so many tries, a wider aim will do.
const TRIES_FOR_AN_AIM: u64 = 1000;

/// The work after which a puzzle is given up, unless the caller sets the limit: about ten seconds.
const USUAL_WORK: u64 = 12_000_000;

/// The hardest techniques that the puzzles of a level take in turn.
const HARD: [RangeInclusive<Technique>; 4] = {
    use Technique::*;
    [Pointing..=LockedPlaces, NakedPair..=NakedPair, HiddenPair..=HiddenPair, NakedTriple..=HiddenQuad]
};
const EXPERT: [RangeInclusive<Technique>; 5] = {
    use Technique::*;
    [
        Leftovers..=TurbotFish,
        XyWing..=SashimiXWing,
        UniqueRectangle1..=SashimiJellyfish,
        XChain..=Aic,
        AlsXz..=MutantFish,
    ]
};

/// The minutes near the middle of each level, for classic puzzles and jigsaws, and for killers.
const MIDDLES: [RangeInclusive<f64>; 5] = [3.5..=5.0, 7.5..=9.5, 12.0..=16.0, 19.0..=25.0, 32.0..=48.0];
const KILLER_MIDDLES: [RangeInclusive<f64>; 5] = [26.0..=36.0, 38.0..=46.0, 48.0..=60.0, 62.0..=85.0, 90.0..=180.0];
/// The share of its cells that a puzzle with lines or dots may have as givens, unless more are asked for: 20 of 81.
const MOST_GIVEN: f64 = 0.25;

/// What a `Generator` is set to.
pub(crate) struct Order {
    pub seed: u64,
    pub wish: Wish,
    pub at_step: bool,
    pub persists: bool,
}

impl Order {
    pub fn generate(&self, index: u64, give_up: &dyn Fn(u64) -> bool) -> Result<Puzzle, WishError> {
        self.wish
            .fault()
            .map_or(Ok(()), |cause| Err(WishError::Impossible { reason: cause.to_string(), cause: Cause(cause) }))?;
        // Different wishes draw different grids.
        let stirred = |state: u64, part: u64| Rng::with_seed(state ^ part).u64(..);
        let state = format!("{:?}", self.wish).bytes().map(u64::from).fold(Rng::with_seed(self.seed).u64(..), stirred);
        let (mut rng, aims) = (Rng::with_seed(stirred(state, index)), self.aims(index.wrapping_add(state >> 32)));
        let (mut nearest, mut example, mut stale, mut tries) = (None::<(Draft, f64)>, None, 0, 0);
        let (meter, furthest, unaimed) = (&Meter::default(), &Cell::new(WishPart::Rules), &Cell::new(WishPart::Rules));
        let most_work = if self.wish.is_only_for_a_technique() { 10 * USUAL_WORK } else { USUAL_WORK };
        let give_up = |tries| !self.persists && meter.spent() >= most_work || give_up(tries);
        while !give_up(tries) {
            let is_aimed = aims.get((tries / TRIES_FOR_AN_AIM).max(3 * meter.spent() / USUAL_WORK) as usize);
            // What only the aim asks for is not the caller's to blame.
            let (wish, furthest) = is_aimed.map_or((&self.wish, furthest), |aimed| (aimed, unaimed));
            let trial = Trial { meter, give_up: &|| give_up(tries), furthest };
            let draft = match nearest.as_ref().filter(|_| stale < PATIENCE) {
                Some((nearest, _)) => nearest.changed(&mut rng),
                None => {
                    let known = (tries >= BEFORE_EXAMPLES && example.is_none())
                        .then(|| self.example(meter, &mut rng))
                        .flatten();
                    (nearest, stale, example) = (None, 0, known.as_ref().map(|known| known.givens));
                    known.or_else(|| self.fresh(meter, &mut rng))
                }
            };
            if let Some(draft) = draft {
                let is_new = |puzzle: &Puzzle| {
                    example.is_none_or(|example: Grid| {
                        example
                            .entries()
                            .filter(|given| puzzle.givens.get(given.cell.into()) != Some(given.digit.into()))
                            .count()
                            >= NOVELTY
                    })
                };
                let distance = match self.eased(wish, &draft, &mut rng, &trial) {
                    Ok(puzzle) if is_new(&puzzle) => return Ok(puzzle),
                    Ok(_) => -1.0,
                    Err(miss) => miss.distance(),
                };
                if nearest.as_ref().is_none_or(|(_, best)| distance <= best.max(0.0)) {
                    stale = if nearest.as_ref().is_some_and(|(_, best)| distance >= *best) { stale } else { 0 };
                    nearest = Some((draft, distance));
                }
            }
            (stale, tries) = (stale + 1, tries + 1);
        }
        let by_aim = if self.wish.level.is_some() { WishPart::Level } else { WishPart::Rules };
        Err(WishError::GaveUp { tries, unmet: furthest.get().max(unaimed.get().min(by_aim)) })
    }

    /// Narrower wishes for one puzzle, if little is asked for. Each is tried for a while, the narrowest first.
    fn aims(&self, turn: u64) -> Vec<Wish> {
        let (wish, pick) = (self.wish.clone(), |count: usize| (turn % count as u64) as usize);
        let is_open = wish.hardest.is_none()
            && wish.techniques == TechniqueSet::ALL
            && [&wish.se, &wish.minutes, &wish.givens] == [&None; 3];
        match wish.level {
            _ if !is_open => Vec::new(),
            Some(level) if wish.is_classic() => {
                let middle = Wish { minutes: Some(MIDDLES[level as usize].clone()), ..wish };
                let hardest = match level {
                    Level::Hard => Some(HARD[pick(HARD.len())].clone()),
                    Level::Expert => Some(EXPERT[pick(EXPERT.len())].clone()),
                    _ => None,
                };
                hardest
                    .map(|hardest| Wish { hardest: Some(hardest), ..middle.clone() })
                    .into_iter()
                    .chain([middle])
                    .collect()
            }
            Some(level) if wish.rules.is_classic() && wish.ornaments.is_empty() => {
                let middles = if wish.killer { KILLER_MIDDLES } else { MIDDLES };
                vec![Wish { minutes: Some(middles[level as usize].clone()), ..wish }]
            }
            // With few givens, some variants take a person days and a hint many seconds.
            None if !wish.is_classic() && !wish.minimal => {
                vec![Wish { techniques: wish.techniques.filter(|technique| technique.tier() <= Tier::Chains), ..wish }]
            }
            _ => Vec::new(),
        }
    }

    fn fresh<'a>(&self, meter: &'a Meter, rng: &mut Rng) -> Option<Draft<'a>> {
        let Wish { rules, jigsaw, killer, ornaments, symmetry, level, .. } = &self.wish;
        let rules = if *jigsaw { random_jigsaw(rules, meter, rng)? } else { rules.clone() };
        // A rule that all marks are shown holds once they are drawn, and not before.
        let (mut bare, mut ornate) = (rules.description().clone(), rules.description().clone());
        let is_drawn = |rule: &mut Clue| ornaments::all_shown(rule).iter().any(|kind| ornaments.contains(kind));
        let shown: Vec<_> = bare.clues.extract_if(.., is_drawn).map(|rule| ornaments::all_shown(&rule)).collect();
        let bare = if shown.is_empty() { rules.clone() } else { Rules::new(&bare.try_into().ok()?) };
        let solution = random_solution(Grid::EMPTY.with_size(rules.size()), &bare, meter, rng)?;
        let (digits, some) = (
            (&solution).into(),
            Vec::from_iter(ornaments.iter().copied().filter(|kind| !shown.concat().contains(kind))),
        );
        ornate.clues.extend(ornaments::drawn(&some, &digits, rng));
        ornate.clues.extend(shown.iter().flat_map(|kinds| ornaments::every_mark(kinds, &digits)));
        let rules = if ornaments.is_empty() { rules } else { Rules::new(&ornate.try_into().ok()?) };
        let largest = match level {
            Some(Level::Easy) => 3,
            Some(Level::Expert | Level::Extreme) => 5,
            _ => 4,
        };
        let style = if *killer {
            Style::Killer(rules.clone(), Vec::new(), largest.min(rules.size() - 1), *symmetry)
        } else {
            Style::Givens(*symmetry)
        };
        Draft::new(solution, &rules, style, meter, rng)
    }

    /// The givens of a drill or a lesson on the technique that is needed, past recognition.
    fn example<'a>(&self, meter: &'a Meter, rng: &mut Rng) -> Option<Draft<'a>> {
        let technique = *self
            .wish
            .hardest
            .as_ref()
            .filter(|_| self.wish.is_classic() && self.wish.symmetry == Symmetry::None)?
            .end();
        let known: Vec<_> = technique.bank().chain([technique.example()]).collect();
        let position = Transformation::random(rng).position(&drill::position(known[below(rng, known.len())])?);
        Draft::of(Puzzle::from(&position).givens().into(), &Rules::CLASSIC, meter)
    }

    /// Eases a draft for as long as it is too hard. A miss is that of the draft itself.
    fn eased(&self, wish: &Wish, draft: &Draft, rng: &mut Rng, trial: &Trial) -> Result<Puzzle, Miss> {
        let judge = |draft: &Draft| {
            let most = MOST_GIVEN * draft.rules.layout().cells().len() as f64;
            if !wish.ornaments.is_empty() && wish.givens.is_none() && draft.givens.filled().len() as f64 > most {
                return Err(Miss::TooEasy(1.0));
            }
            let step = wish.judge(&draft.givens, &draft.rules, self.at_step, trial)?.filter(|_| self.at_step);
            Ok(step.map_or_else(
                || Puzzle::new((&draft.givens).into(), draft.rules.stated().clone()),
                |step| Puzzle::from(&step.position),
            ))
        };
        let first = match judge(draft) {
            Err(miss) if !wish.minimal => miss,
            judged => return judged,
        };
        let (mut draft, mut miss) = (draft.clone(), first);
        for _ in draft.rules.layout().cells() {
            let (Miss::StuckAfter(cells) | Miss::TooHard(cells)) = miss else { break };
            let Some(eased) = draft.eased(cells, rng).filter(|_| !(trial.give_up)()) else { break };
            match judge(&eased) {
                Ok(puzzle) => return Ok(puzzle),
                // The technique is not given up while another cell may keep it.
                Err(Miss::TooHard(_) | Miss::TooEasy(_)) if matches!(miss, Miss::StuckAfter(_)) => {
                    miss = Miss::StuckAfter(cells - eased.givens.filled());
                }
                Err(next) => (draft, miss) = (eased, next),
            }
        }
        Err(first)
    }
}
