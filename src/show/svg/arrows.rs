//! Links as curves that stop short of their ends and bend around the digits between.

use super::geometry::{CELL, Frame, Point};
use crate::model::{Arrow, Candidate, Cells, Marks};
use crate::show::markup::put;

/// How far from the middle of a candidate a curve ends.
const CLEARANCE: f64 = 11.0;
/// How far a curve's control point may lie to either side. Of two that do as well, the earlier wins.
const BENDS: [f64; 14] = [20.0, -20.0, 12.0, -12.0, 28.0, -28.0, 40.0, -40.0, 52.0, -52.0, 66.0, -66.0, 84.0, -84.0];
/// How far from its ends the control points of a link between neighbours lie.
const HORSESHOE: f64 = 36.0;

/// A longer curve is looked at in no more places.
const FARTHEST: f64 = 16.0 * CELL;

/// What a curve should keep away from.
pub(super) struct Obstacles {
    pub frame: Frame,
    pub marked: Marks,
    pub pencilled: Marks,
    pub filled: Cells,
}

impl Obstacles {
    /// A large digit stays readable when crossed, and a pencil mark hardly does.
    fn cost_at(&self, point: Point) -> u32 {
        let Some(candidate) = self.frame.candidate(point) else { return 10 };
        let is_within = |center: Point, radius: f64| (point - center).length() < radius;
        if self.marked.contains(candidate) && is_within(self.frame.point(candidate), CLEARANCE - 0.5) {
            24
        } else if self.pencilled.contains(candidate) && is_within(self.frame.point(candidate), 8.0) {
            10
        } else {
            u32::from(self.filled.contains(candidate.cell) && is_within(Point::center(candidate.cell), CELL / 4.0))
        }
    }
}

/// A cubic Bézier curve, by its four points.
struct Curve([Point; 4]);

impl Curve {
    fn bow(from: Point, to: Point, bend: f64) -> Self {
        let peak = (from + to) * 0.5 + (to - from).unit().normal() * bend;
        let [start, end] = [from, to].map(|end| end + (peak - end).unit() * CLEARANCE);
        Self([start, start + (peak - start) * (2.0 / 3.0), end + (peak - end) * (2.0 / 3.0), end])
    }

    /// Neighbours have no room between them, so their link goes round, from the far side of one to that of the other.
    fn horseshoe(from: Point, to: Point, side: f64) -> Self {
        let along = (to - from).unit();
        let [leaving, arriving] = [-0.45, 0.45].map(|spread| (along.normal() * side + along * spread).unit());
        let (near, far) = (CLEARANCE, HORSESHOE);
        Self([from + leaving * near, from + leaving * far, to + arriving * far, to + arriving * near])
    }

    fn at(&self, t: f64) -> Point {
        let ([a, b, c, d], rest) = (self.0, 1.0 - t);
        a * (rest * rest * rest) + b * (3.0 * rest * rest * t) + c * (3.0 * rest * t * t) + d * (t * t * t)
    }

    fn cost(&self, obstacles: &Obstacles) -> u32 {
        let samples = 6 + ((self.0[3] - self.0[0]).length().min(FARTHEST) / 6.0) as u32;
        (1..samples).map(|sample| obstacles.cost_at(self.at(f64::from(sample) / f64::from(samples)))).sum()
    }
}

/// Draws a link between the nearest members of its two ends.
pub(super) fn draw(link: &Arrow, has_head: bool, obstacles: &Obstacles, out: &mut String) {
    let pairs = link.from.iter().flat_map(|&from| link.to.iter().map(move |&to| (from, to)));
    let ends = pairs
        .filter(|(from, to)| from != to)
        .map(|(from, to)| (obstacles.frame.point(from), obstacles.frame.point(to)));
    let Some((from, to)) = ends.min_by_key(|&(from, to)| (to - from).length() as u32) else { return };
    let best = if (to - from).length() < CELL / 2.0 {
        [1.0, -1.0].map(|side| Curve::horseshoe(from, to, side)).into_iter().min_by_key(|curve| curve.cost(obstacles))
    } else {
        let bows = BENDS.into_iter().map(|bend| (bend, Curve::bow(from, to, bend)));
        bows.min_by_key(|(bend, curve)| curve.cost(obstacles) + bend.abs() as u32 / 12).map(|(_, curve)| curve)
    };
    let Some(Curve([start, first, control, end])) = best else { return };
    put!(out, r#"<path class="{}" d="M{start}C{first} {control} {end}"#, if link.strong { "strong" } else { "weak" });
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
pub(super) fn band(group: &[Candidate], frame: Frame, out: &mut String) {
    let points: Vec<_> = group.iter().map(|&candidate| frame.point(candidate).to_string()).collect();
    put!(out, r#"<path class="group" d="M{}"/>"#, points.join("L"));
}
