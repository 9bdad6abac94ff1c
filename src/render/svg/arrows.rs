//! Links as curves that stop short of their ends and bend around the digits between.

use super::geometry::{CELL, GRID, Point};
use crate::grid::{Candidate, CandidateSet, CellSet};
use crate::render::Arrow;
use crate::render::markup::put;

/// How far from the middle of a candidate a curve ends.
const CLEARANCE: f64 = 11.0;
/// How far a curve's control point may lie to either side. Of two that do as well, the earlier wins.
const BENDS: [f64; 14] = [20.0, -20.0, 12.0, -12.0, 28.0, -28.0, 40.0, -40.0, 52.0, -52.0, 66.0, -66.0, 84.0, -84.0];

/// What a curve should keep away from.
pub(super) struct Obstacles {
    pub marked: CandidateSet,
    pub pencilled: CandidateSet,
    pub filled: CellSet,
}

impl Obstacles {
    /// A large digit stays readable when crossed, and a pencil mark hardly does.
    fn cost_at(&self, point: Point) -> u32 {
        let Some(candidate) = point.candidate() else { return 10 };
        let is_within = |center: Point, radius: f64| (point - center).length() < radius;
        if self.marked.contains(candidate) && is_within(Point::of(candidate), CLEARANCE - 0.5) {
            24
        } else if self.pencilled.contains(candidate) && is_within(Point::of(candidate), 8.0) {
            10
        } else {
            u32::from(self.filled.contains(candidate.cell) && is_within(Point::center(candidate.cell), CELL / 4.0))
        }
    }
}

struct Curve {
    start: Point,
    control: Point,
    end: Point,
}

impl Curve {
    fn new(from: Point, to: Point, bend: f64) -> Self {
        let control = (from + to) * 0.5 + (to - from).unit().normal() * bend;
        let short_of = |end: Point| end + (control - end).unit() * CLEARANCE;
        Self { start: short_of(from), control, end: short_of(to) }
    }

    fn at(&self, t: f64) -> Point {
        self.start * ((1.0 - t) * (1.0 - t)) + self.control * (2.0 * t * (1.0 - t)) + self.end * (t * t)
    }

    fn cost(&self, obstacles: &Obstacles) -> u32 {
        let samples = 6 + ((self.end - self.start).length().min(GRID) / 6.0) as u32;
        (1..samples).map(|sample| obstacles.cost_at(self.at(f64::from(sample) / f64::from(samples)))).sum()
    }
}

/// Draws a link between the nearest members of its two ends.
pub(super) fn draw(link: &Arrow, has_head: bool, obstacles: &Obstacles, out: &mut String) {
    let pairs = link.from.iter().flat_map(|&from| link.to.iter().map(move |&to| (from, to)));
    let ends = pairs.filter(|(from, to)| from != to).map(|(from, to)| (Point::of(from), Point::of(to)));
    let Some((from, to)) = ends.min_by_key(|&(from, to)| (to - from).length() as u32) else { return };
    // Between neighbours only a wide loop has room for a head.
    let least = if (to - from).length() < CELL / 2.0 { 40.0 } else { 0.0 };
    let curves = BENDS.into_iter().filter(|bend| bend.abs() >= least).map(|bend| (bend, Curve::new(from, to, bend)));
    let best = curves.min_by_key(|(bend, curve)| curve.cost(obstacles) + bend.abs() as u32 / 12);
    let Some((_, Curve { start, control, end })) = best else { return };
    put!(out, r#"<path class="{}" d="M{start}Q{control} {end}"#, if link.strong { "strong" } else { "weak" });
    if has_head {
        // Each barb is its own stroke and no longer than a dash, so a dashed arrow has a whole head.
        let back = (control - end).unit();
        for side in [3.6, -3.6] {
            put!(out, "M{end}l{}", back * 5.6 + back.normal() * side);
        }
    }
    out.push_str(r#""/>"#);
}

/// Ties together the candidates that act as one end of a link.
pub(super) fn band(group: &[Candidate], out: &mut String) {
    let points: Vec<_> = group.iter().map(|&candidate| Point::of(candidate).to_string()).collect();
    put!(out, r#"<path class="group" d="M{}"/>"#, points.join("L"));
}
