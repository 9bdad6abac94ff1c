//! What is asked of a puzzle, and how far one is from it.

use super::engine::WIDE;
use std::cell::Cell;
use std::ops::RangeInclusive;

use super::engine::coach::redundant_givens;
use super::engine::grid::{CellSet, Digit, Grid, Position, Rules};
use super::engine::rating::{self};
use super::engine::search;
use super::engine::solver::{Engine, Step};
use super::engine::techniques::Stop;
use super::meter::Meter;
use crate::language::{Message, msg};
use crate::model::{self, Assumption, ClueKind, Cost, Level, Pipeline, Symmetry, Technique, TechniqueSet, WishPart};

/// Under a second of search.
const POLLS_FOR_A_GRID: u32 = 4000;

pub(super) type Wish = model::Wish<Rules>;

/// What holding puzzles against a wish takes, and what it has shown so far.
pub(super) struct Trial<'a> {
    pub meter: &'a Meter,
    pub give_up: &'a dyn Fn() -> bool,
    /// The last part that any puzzle came to. All before it can be met together, so it is the one to blame.
    pub furthest: &'a Cell<WishPart>,
}

#[derive(Clone, Copy)]
pub(super) enum Miss {
    /// It takes the technique that it should, and then gets stuck in these cells.
    StuckAfter(CellSet),
    /// Further givens in these cells would help.
    TooHard(CellSet),
    /// By this much.
    TooEasy(f64),
}

impl Miss {
    /// Less is nearer.
    pub fn distance(self) -> f64 {
        match self {
            Self::StuckAfter(_) => 0.0,
            Self::TooHard(_) => 1.0,
            Self::TooEasy(gap) => 2.0 + gap,
        }
    }
}

impl Wish {
    pub fn is_classic(&self) -> bool {
        self.rules.is_classic() && !self.jigsaw && !self.killer && self.ornaments.is_empty()
    }

    /// Each technique has its classic puzzles, however rare, so such a wish is worth a longer search.
    pub fn is_only_for_a_technique(&self) -> bool {
        let is_free = self.symmetry == Symmetry::None && [&self.se, &self.minutes, &self.givens] == [&None; 3];
        self.hardest.is_some() && self.is_classic() && self.techniques == TechniqueSet::ALL && is_free
    }

    /// Why no puzzle could fit, if that is plain.
    pub fn fault(&self) -> Option<Message> {
        let (has_clues, needs) = (
            self.killer || !self.ornaments.is_empty() || self.rules.has_clues(),
            self.hardest.as_ref().map(|range| *range.end()),
        );
        let holds = |assumption: &Assumption| match assumption {
            Assumption::Variant => !self.is_classic(),
            Assumption::Clues => has_clues,
            Assumption::LargeBoard => WIDE,
            Assumption::OneSolution => self.is_classic(),
            Assumption::Boxes => !self.jigsaw && self.rules.layout().has_classic_houses(),
        };
        let levels = |technique: Technique| match has_clues && technique.is_basic() {
            true => Level::Easy..=Level::Hard,
            false => Level::of(0.0, Some(technique))..=Level::of(f64::MAX, Some(technique)),
        };
        let misses = |range: &Option<RangeInclusive<f64>>, least: f64, most: f64| {
            range.as_ref().is_some_and(|range| range.start().max(least) > range.end().min(most))
        };
        let cells = self.rules.layout().cells().len() as f64;
        let faults = [
            (WIDE && has_clues, msg!("wish-large-clues")),
            (self.jigsaw && self.rules.description().has(ClueKind::DisjointGroups), msg!("wish-groups-boxes")),
            (self.jigsaw && self.rules.description().has(ClueKind::RegionSum), msg!("wish-line-regions")),
            (!self.is_classic() && self.se.is_some(), msg!("wish-classic-ratings")),
            (self.killer && (self.minimal || self.givens.is_some()), msg!("wish-killer-givens")),
            (misses(&self.givens, if self.is_classic() { 17.0 } else { 0.0 }, cells - 1.0), msg!("wish-givens")),
            (misses(&self.se, 1.0, 12.0) || misses(&self.minutes, 0.0, f64::MAX), msg!("wish-range")),
            (needs.is_some_and(|needs| needs.is_direct() || needs == Technique::Guess), msg!("wish-never-needed")),
            (needs.is_some_and(|needs| !needs.assumes().iter().all(holds)), msg!("wish-unfit-technique")),
            (needs.is_some_and(|needs| !self.techniques.contains(needs)), msg!("wish-not-allowed")),
            (
                needs.zip(self.level).is_some_and(|(needs, level)| !levels(needs).contains(&level)),
                msg!("wish-level-technique"),
            ),
            (
                self.level.is_some_and(|level| self.techniques.iter().all(|allowed| *levels(allowed).end() < level)),
                msg!("wish-level-allowed"),
            ),
            (!self.rules.is_classic() && self.ornaments.is_empty() && self.has_no_grid(), msg!("wish-no-grid")),
        ];
        faults.into_iter().find_map(|(is_so, fault)| is_so.then_some(fault))
    }

    /// Whether a search shows that. Without clues the digits can be renamed, so any first row will do.
    fn has_no_grid(&self) -> bool {
        let (size, rules) = (self.rules.size(), &self.rules);
        let mut grid = Grid::EMPTY.with_size(size);
        let first_row = rules.layout().cells().iter().zip(Digit::ALL).take(if rules.has_clues() { 0 } else { size });
        first_row.for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        matches!(
            search::solve_for(POLLS_FOR_A_GRID, &grid, rules, 1),
            search::Solutions { count: 0, stopped: false, .. }
        )
    }

    /// If a proper puzzle fits, the step of its hardest technique, where that had to be found.
    pub(super) fn judge(
        &self,
        givens: &Grid,
        rules: &Rules,
        wants_step: bool,
        trial: &Trial,
    ) -> Result<Option<Step>, Miss> {
        let asked = || {
            trial.meter.count_poll(rules);
            (trial.give_up)()
        };
        let (stop, meter) = (&Stop::new(&asked), trial.meter);
        let come_to = |part, is_wished: bool| {
            trial.furthest.set(trial.furthest.get().max(if is_wished { part } else { WishPart::Rules }))
        };
        let start = Position::new(givens, rules);
        let within = |range: &Option<RangeInclusive<f64>>, value: f64| match range {
            Some(range) if value > *range.end() => Err(Miss::TooHard(start.open())),
            Some(range) if value < *range.start() => Err(Miss::TooEasy(range.start() - value)),
            _ => Ok(()),
        };
        // More givens make a puzzle easier.
        let blanks = self.givens.as_ref().map(|givens| -givens.end()..=-givens.start());
        come_to(WishPart::Givens, blanks.is_some());
        within(&blanks, -(givens.filled().len() as f64))?;
        let mut hardest = None;
        if self.hardest.is_some() || self.techniques != TechniqueSet::ALL || wants_step {
            let allowed = self.techniques
                & self.hardest.as_ref().map_or(TechniqueSet::ALL, |range| TechniqueSet::up_to(*range.end()));
            come_to(WishPart::Techniques, self.techniques != TechniqueSet::ALL);
            come_to(WishPart::Needs, self.techniques == TechniqueSet::ALL && self.hardest.is_some());
            let path = self.path(&start, allowed, stop, meter)?;
            come_to(WishPart::Needs, self.hardest.is_some());
            if let Some(range) = self
                .hardest
                .as_ref()
                .filter(|range| !path.iter().any(|step| step.deduction.technique >= *range.start()))
            {
                return Err(too_easy(&path, *range.start()));
            }
            hardest = path.into_iter().rev().max_by_key(|step| step.deduction.technique);
        }
        if self.level.is_some() || self.minutes.is_some() {
            let is_within = |technique| {
                self.level.is_none_or(|level| {
                    Level::of(0.0, Some(technique)) <= level || rules.has_clues() && technique.is_basic()
                })
            };
            come_to(WishPart::Level, self.level.is_some());
            let path = self.path(&start, TechniqueSet::ALL.filter(is_within), stop, meter)?;
            match self.level.map(|level| (level, rating::level(&path))) {
                Some((level, own)) if own < level => return Err(too_easy(&path, Technique::Guess)),
                Some((level, own)) if own > level => {
                    return Err(Miss::TooHard(costliest(&path).map_or(start.open(), |step| step.position.open())));
                }
                _ => come_to(WishPart::Minutes, self.minutes.is_some()),
            }
            if self.minutes.is_some() {
                // The effort is the mean of several orders of solving.
                meter.count_steps(24 * path.len(), rules);
                within(&self.minutes, rating::effort(&path))?;
            }
        }
        if let Some(range) = &self.se {
            come_to(WishPart::Se, true);
            meter.count_steps(4 * start.open().len(), rules);
            let engine = Engine::new(Pipeline::Se, TechniqueSet::ALL, true, stop)
                .up_to_cost(Cost((range.end() * 10.0).ceil() as u8));
            within(&self.se, rating::se_rating(&engine, start.clone()).map_or(f64::INFINITY, |rating| rating.er))?;
        }
        come_to(WishPart::Minimal, self.minimal);
        if self.minimal
            && redundant_givens(givens, rules, &|| stop.poll().is_break()).is_none_or(|spare| !spare.is_empty())
        {
            return Err(Miss::TooEasy(1.0));
        }
        Ok(hardest)
    }

    fn path(&self, start: &Position, allowed: TechniqueSet, stop: &Stop, meter: &Meter) -> Result<Vec<Step>, Miss> {
        let (mut end, mut path) = (start.clone(), Vec::new());
        Engine::new(Pipeline::Default, allowed, true, stop).run(&mut end, &mut path, |_| false);
        meter.count_steps(path.len() + 10, start.rules());
        let is_wished =
            |step: &Step| self.hardest.as_ref().is_some_and(|range| range.contains(&step.deduction.technique));
        match path.iter().any(is_wished) {
            _ if end.is_solved() => Ok(path),
            true => Err(Miss::StuckAfter(end.open())),
            false => Err(Miss::TooHard(end.open())),
        }
    }
}

fn costliest(path: &[Step]) -> Option<&Step> {
    path.iter().rev().max_by_key(|step| step.deduction.cost)
}

/// By the places in the repertoire that it lacks, and then by the cost of its hardest step.
fn too_easy(path: &[Step], wished: Technique) -> Miss {
    let hardest = path
        .iter()
        .map(|step| (step.deduction.technique.place(), step.deduction.cost.points()))
        .max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let (place, cost) = hardest.unwrap_or_default();
    Miss::TooEasy((wished.place() - place) as f64 - cost / 20.0)
}
