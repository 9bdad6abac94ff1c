use super::Cells;

/// What is known of the picture that a puzzle was read from.
#[derive(Clone, Debug)]
pub(crate) struct Scanned {
    pub doubts: Cells,
    /// As fractions of the picture's width and height, clockwise from r1c1's.
    pub corners: [[f32; 2]; 4],
    /// Whether it showed which digits are givens.
    pub told_apart: bool,
}
