//! Screenshots of made-up apps.

use stepdoku_scan::Cage;

use crate::canvas::{Canvas, Colour, Face, beside, middle};
use crate::puzzle::{GIVENS, MARKS, PLAYED, box_of, digits};

#[derive(Clone, Copy)]
pub struct App {
    pub ground: Colour,
    pub lines: Lines,
    /// The face, ink and ground of a given.
    pub given: (Face, Colour, Colour),
    pub entry: Colour,
    pub marks: Marks,
    /// The ground of the selected row and column.
    pub selection: Option<Colour>,
}

#[derive(Clone, Copy)]
pub enum Lines {
    /// Thin and bold.
    Ruled(Colour, Colour),
    OnlyBoxes(Colour),
    /// Tiles with gaps of this colour.
    Gaps(Colour),
}

#[derive(Clone, Copy)]
pub enum Marks {
    Keypad,
    Row,
    Corners,
}

pub const WHITE: Colour = [255; 3];
pub const BLACK: Colour = [20; 3];
pub const LIGHT: App = App {
    ground: WHITE,
    lines: Lines::Ruled([200, 205, 215], [50, 60, 80]),
    given: (Face::Regular, BLACK, WHITE),
    entry: [30, 100, 210],
    marks: Marks::Keypad,
    selection: Some([226, 235, 245]),
};

impl App {
    /// An empty board, with a keypad under it.
    pub fn blank(&self) -> Canvas {
        let mut canvas = Canvas::new([500, 720], self.ground, [16.5, 70.5], 52.0);
        for digit in 1..=9 {
            canvas.square([f32::from(digit) - 0.5, 10.2], 0.9, [140, 150, 160]);
            canvas.digit(digit, [f32::from(digit) - 0.5, 10.2], 0.5, Face::Regular, WHITE);
        }
        for cell in 0..81 {
            let selection = self.selection.filter(|_| cell / 9 == 4 || cell % 9 == 6);
            let ground = if digits(GIVENS)[cell] == 0 { self.ground } else { self.given.2 };
            canvas.square(middle(cell), 1.0, selection.unwrap_or(ground));
        }
        canvas
    }

    pub fn rule(&self, canvas: &mut Canvas) {
        let (thin, bold) = match self.lines {
            Lines::Ruled(thin, bold) => (Some((0.02, thin)), (0.055, bold)),
            Lines::OnlyBoxes(bold) => (None, (0.04, bold)),
            Lines::Gaps(gap) => (Some((0.08, gap)), (0.17, gap)),
        };
        if let Some((width, colour)) = thin {
            canvas.rule(1, width, colour);
        }
        canvas.rule(3, bold.0, bold.1);
    }

    pub fn write(&self, canvas: &mut Canvas, cells: &str) {
        for (cell, digit) in digits(cells).into_iter().enumerate().filter(|&(_, digit)| digit != 0) {
            let (face, ink, _) = self.given;
            let (face, ink) = if digits(GIVENS)[cell] == 0 { (Face::Regular, self.entry) } else { (face, ink) };
            canvas.digit(digit, middle(cell), 0.52, face, ink);
        }
    }

    pub fn showing(&self, cells: &str) -> Canvas {
        let mut canvas = self.blank();
        self.rule(&mut canvas);
        self.write(&mut canvas, cells);
        canvas
    }

    /// With the player's digits and marks.
    pub fn game(&self) -> Canvas {
        let mut canvas = self.showing(PLAYED);
        for (cell, marks) in MARKS {
            for (i, &mark) in marks.iter().enumerate() {
                let offset = match self.marks {
                    Marks::Keypad => [(mark - 1) % 3, (mark - 1) / 3].map(|at| (f32::from(at) - 1.0) * 0.29),
                    Marks::Row => [(i as f32 - (marks.len() - 1) as f32 / 2.0) * 0.17, 0.0],
                    Marks::Corners => [i % 2, i / 2].map(|at| (at as f32 - 0.5) * 0.56),
                };
                canvas.digit(mark, beside(cell, offset), 0.2, Face::Regular, self.entry);
            }
        }
        canvas
    }
}

const SIDES: [[f32; 2]; 4] = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];

/// The sides of each cell that lie on the outline of its region, as steps outwards.
fn outlines(region: impl Fn(usize) -> Option<usize>) -> Vec<(usize, [f32; 2])> {
    let sides = (0..81).filter(|&cell| region(cell).is_some()).flat_map(|cell| SIDES.map(|side| (cell, side)));
    let beyond = |cell, side| {
        let [x, y] = beside(cell, side);
        ((0.0..9.0).contains(&x) && (0.0..9.0).contains(&y)).then(|| y as usize * 9 + x as usize)
    };
    sides.filter(|&(cell, side)| beyond(cell, side).and_then(&region) != region(cell)).collect()
}

pub fn draw_cages(canvas: &mut Canvas, cages: &[Cage]) {
    for (cell, [x, y]) in outlines(|cell| cages.iter().position(|cage| cage.cells.contains(&cell))) {
        for start in (0..6).map(|dash| dash as f32 * 0.15 - 0.41) {
            let [from, to] = [start, start + 0.06].map(|at| beside(cell, [0.41 * x + at * y, 0.41 * y + at * x]));
            canvas.line(from, to, 0.02, [90; 3]);
        }
    }
}

pub fn draw_sums(canvas: &mut Canvas, cages: &[Cage]) {
    for cage in cages {
        let places = [-0.35, -0.21].map(|right| beside(cage.cells[0], [right, -0.33]));
        let sum = digits(&cage.sum.to_string());
        places[..sum.len()].iter().for_each(|&place| canvas.square(place, 0.24, WHITE));
        sum.iter().zip(places).for_each(|(&digit, place)| canvas.digit(digit, place, 0.18, Face::Regular, BLACK));
    }
}

/// In each band, the boxes trade a cell with their neighbours.
pub fn draw_jigsaw(canvas: &mut Canvas) {
    canvas.rule(1, 0.02, [190; 3]);
    let region = |cell: usize| match cell % 27 {
        3 | 6 => box_of(cell) - 1,
        20 | 23 => box_of(cell) + 1,
        _ => box_of(cell),
    };
    for (cell, [x, y]) in outlines(|cell| Some(region(cell))) {
        let [from, to] = [-0.5, 0.5].map(|at| beside(cell, [0.5 * x + at * y, 0.5 * y + at * x]));
        canvas.line(from, to, 0.06, BLACK);
    }
}
