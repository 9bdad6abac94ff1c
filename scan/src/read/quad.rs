//! A rectangle seen in perspective.

use std::array;

pub type Point = [f32; 2];

pub const UNIT_SQUARE: [Point; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

/// The projection that takes the unit square to four corners.
#[derive(Clone, Copy)]
pub struct Quad([[f32; 3]; 3]);

impl Quad {
    /// `None` unless the corners go clockwise around a convex shape.
    pub fn new(corners: [Point; 4]) -> Option<Self> {
        // Twice the area of the triangle that leaves out each corner. In perspective it is in proportion to the depth
        // of that corner.
        let depths: [f32; 4] = array::from_fn(|i| {
            let [a, b, c] = [1, 2, 3].map(|ahead| corners[(i + ahead) % 4]);
            (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
        });
        let [origin, right, below] = [0, 1, 3].map(|i| [corners[i][0], corners[i][1], 1.0].map(|at| at * depths[i]));
        let rows = array::from_fn(|i| [right[i] - origin[i], below[i] - origin[i], origin[i]]);
        depths.iter().all(|&depth| depth > 0.0).then_some(Self(rows))
    }

    pub fn at(&self, [u, v]: Point) -> Point {
        let [x, y, depth] = self.0.map(|row| row[0] * u + row[1] * v + row[2]);
        [x / depth, y / depth]
    }
}
