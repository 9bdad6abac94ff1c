//! The drawings of a link, with the board's top left corner as the origin and a cell as the unit.

use serde_json::Value;

use super::color::Color;
use crate::formats::error::quoted;
use crate::formats::rules::is_set;
use crate::formats::size::require_narrow;
use crate::formats::{ReadError, limits};
use crate::language::msg;
use crate::model::{Cell, Cells, Choice, Clue, Fog, Regions, board, usual_boxes};

/// Down, and to the right.
pub(super) type Point = [f64; 2];

/// Each reader takes away the drawings that are its own.
pub(super) struct Scene {
    pub size: usize,
    /// Where the board starts among the link's cells, which may include margins, and how many those are in a row.
    origin: Point,
    width: usize,
    pub strokes: Vec<Stroke>,
    pub shapes: Vec<Shape>,
    pub cages: Vec<Cage>,
    /// The large circles that are a part of some line.
    pub line_circles: Cells,
}

pub(super) struct Stroke {
    pub points: Vec<Point>,
    pub color: Color,
    pub thickness: f64,
    pub has_head: bool,
}

#[derive(Clone)]
pub(super) struct Shape {
    pub center: Point,
    /// Its height and its width.
    pub extent: Point,
    pub is_round: bool,
    pub is_tilted: bool,
    pub fill: Option<Color>,
    pub border: Option<Color>,
    pub text: String,
}

pub(super) struct Cage {
    pub cells: Vec<Cell>,
    pub label: String,
    /// The link's `unique`, `hidden` and `style`.
    pub is_unique: bool,
    pub is_hidden: bool,
    pub style: String,
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn point(pair: &Value) -> Option<Point> {
    Some([pair[0].as_f64()?, pair[1].as_f64()?]).filter(|point| point.iter().all(|line| line.abs() < 100.0))
}

fn text(value: &Value) -> String {
    value.as_str().map(|text| text.trim().to_owned()).or(value.as_number().map(ToString::to_string)).unwrap_or_default()
}

pub(super) fn is_whole(line: f64) -> bool {
    (line - line.round()).abs() < 0.06
}

pub(super) fn distance(one: Point, other: Point) -> f64 {
    (one[0] - other[0]).abs().max((one[1] - other[1]).abs())
}

pub(super) fn center(cell: Cell) -> Point {
    [cell.row(), cell.col()].map(|line| f64::from(line) - 0.5)
}

/// The things that are alike come together, in the order of their first.
pub(super) fn grouped<T>(all: impl IntoIterator<Item = T>, are_alike: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut groups = Vec::<Vec<T>>::new();
    for item in all {
        match groups.iter_mut().find(|group| are_alike(&group[0], &item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

impl Scene {
    pub fn new(file: &Value) -> Result<Self, ReadError> {
        let (height, width) = (items(&file["cells"]).count(), items(&file["cells"][0]).count());
        let in_regions: Vec<_> = items(&file["regions"]).flat_map(items).filter_map(point).collect();
        let ends =
            [f64::min, f64::max].map(|pick| [0, 1].map(|axis| in_regions.iter().map(|cell| cell[axis]).reduce(pick)));
        let (origin, [rows, columns]) = match ends {
            [[Some(top), Some(left)], [Some(bottom), Some(right)]] => {
                ([top, left], [bottom - top, right - left].map(|span| span as usize + 1))
            }
            _ => ([0.0; 2], [height, width]),
        };
        if rows != columns || rows == 0 {
            return Err(ReadError::new(msg!("board-not-square", rows, columns)));
        }
        require_narrow(rows)?;
        let lists = ["lines", "arrows", "underlays", "overlays", "cages"];
        let is_long = |list: &Value| items(list).count() > limits::DRAWINGS;
        if lists.iter().any(|key| is_long(&file[key]) || items(&file[key]).any(|item| is_long(&item["wayPoints"]))) {
            return Err(ReadError::new(msg!("too-many-drawings", most = limits::DRAWINGS)));
        }
        let (strokes, shapes, cages) = Default::default();
        let mut scene = Self { size: rows, origin, width, strokes, shapes, cages, line_circles: Cells::EMPTY };
        scene.strokes = lists[..2]
            .iter()
            .flat_map(|&key| items(&file[key]).map(move |line| (line, key)))
            .filter_map(|(line, key)| scene.stroke(line, key == "arrows"))
            .collect();
        scene.shapes =
            lists[2..4].iter().flat_map(|key| items(&file[key])).filter_map(|shape| scene.shape(shape)).collect();
        scene.cages = items(&file["cages"]).filter_map(|cage| scene.cage(cage)).collect();
        Ok(scene)
    }

    fn point(&self, pair: &Value) -> Option<Point> {
        point(pair).map(|[row, col]| [row - self.origin[0], col - self.origin[1]])
    }

    fn cells(&self, list: &Value) -> Cells {
        items(list).filter_map(|cell| self.cell(self.point(cell)?)).collect()
    }

    /// The cell that a point is in.
    pub fn cell(&self, point: Point) -> Option<Cell> {
        let [row, col] = point.map(|line| (0.0..self.size as f64).contains(&line).then(|| line as u8 + 1));
        Cell::new(row?, col?)
    }

    /// The cell in whose middle a point is.
    pub fn centered(&self, point: Point) -> Option<Cell> {
        self.cell(point).filter(|&cell| distance(center(cell), point) < 0.16)
    }

    /// A white line only makes another look hollow. One that is a path has no points.
    fn stroke(&self, line: &Value, has_head: bool) -> Option<Stroke> {
        let color = Color::of(line.get("color").or(line.get("stroke")).unwrap_or(&"#000".into()))
            .filter(|color| !color.is_white())?;
        let points: Vec<_> = items(&line["wayPoints"]).filter_map(|pair| self.point(pair)).collect();
        let thickness = line["thickness"].as_f64().unwrap_or(1.0);
        (points.len() > 1 || line["d"].is_string()).then_some(Stroke { points, color, thickness, has_head })
    }

    fn shape(&self, shape: &Value) -> Option<Shape> {
        let [height, width, angle] = ["height", "width", "angle"].map(|key| shape[key].as_f64().unwrap_or(0.0));
        let turn = angle.rem_euclid(180.0).round();
        let shape = Shape {
            center: self.point(&shape["center"])?,
            extent: if turn == 90.0 { [width, height] } else { [height, width] },
            is_round: is_set(&shape["rounded"]),
            is_tilted: turn % 90.0 != 0.0,
            fill: Color::of(&shape["backgroundColor"]),
            border: Color::of(&shape["borderColor"]).filter(|color| !color.is_white()),
            text: text(&shape["text"]),
        };
        let is_seen =
            shape.border.is_some() || shape.fill.is_some_and(|fill| !fill.is_white()) || !shape.text.is_empty();
        (is_seen && height.max(width) < self.size as f64).then_some(shape)
    }

    /// Not one that only holds metadata, or lights the fog.
    fn cage(&self, cage: &Value) -> Option<Cage> {
        let (cells, label) = (self.cells(&cage["cells"]), text(cage.get("value").unwrap_or(&cage["sum"])));
        let is_metadata = label
            .split_once(':')
            .is_some_and(|(key, _)| key.len() > 3 && key.bytes().all(|symbol| symbol.is_ascii_lowercase()));
        let style = format!("{} {}", text(&cage["style"]), text(&cage["type"]));
        let is_unique = is_set(&cage["unique"]) || style.contains("extraregion") || style.contains("disjoint");
        (!cells.is_empty() && !is_metadata && !is_lamp(cage)).then(|| Cage {
            cells: cells.iter().collect(),
            label,
            is_unique,
            is_hidden: is_set(&cage["hidden"]),
            style,
        })
    }

    /// A cell's own object.
    pub fn fields<'a>(&self, file: &'a Value, cell: Cell) -> &'a Value {
        let [row, col] = self.in_link(cell);
        &file["cells"][row][col]
    }

    fn in_link(&self, cell: Cell) -> [usize; 2] {
        [0, 1].map(|axis| (center(cell)[axis] + self.origin[axis]) as usize)
    }

    /// The board's part of a text that has a character for each of the link's cells.
    pub fn cropped(&self, solution: &str) -> String {
        let own = |cell| {
            solution.as_bytes().get(self.in_link(cell)[0] * self.width + self.in_link(cell)[1]).copied().map(char::from)
        };
        let cropped = board(self.size).iter().map(own).collect::<Option<String>>();
        cropped.filter(|_| self.width != self.size).unwrap_or_else(|| solution.to_owned())
    }

    /// Without `regions` there are no boxes, unless they are drawn. The lines along the grid are taken away.
    pub fn regions(&mut self, file: &Value) -> Result<Regions, ReadError> {
        let is_wall = |stroke: &mut Stroke| {
            let is_straight = |ends: &[Point]| (0..2).any(|axis| (ends[0][axis] - ends[1][axis]).abs() < 0.06);
            !stroke.points.is_empty()
                && stroke.points.as_flattened().iter().all(|&line| is_whole(line))
                && stroke.points.windows(2).all(is_straight)
        };
        let walls: Vec<_> = self.strokes.extract_if(.., is_wall).collect();
        let stated: Vec<_> =
            items(&file["regions"]).map(|region| self.cells(region)).filter(|region| !region.is_empty()).collect();
        if let Some(cell) = (board(self.size) - stated.iter().copied().collect()).first().filter(|_| !stated.is_empty())
        {
            return Err(ReadError::new(msg!("in-no-region", cell)));
        }
        // Some links outline the whole board as well.
        let stated: Vec<_> = stated.into_iter().filter(|&region| region != board(self.size)).collect();
        if !stated.is_empty() {
            return Ok(Regions::new(stated, self.size)?);
        }
        let walled = Regions::new(self.within(&walls), self.size).ok();
        Ok(walled
            .or_else(|| usual_boxes(self.size).filter(|_| !walls.is_empty()).map(Regions))
            .unwrap_or_else(|| Regions::rows(self.size)))
    }

    /// The patches that walls enclose.
    fn within(&self, walls: &[Stroke]) -> Vec<Cells> {
        let is_parted = |one: Cell, other: Cell| {
            let between = [0, 1].map(|axis| f64::midpoint(center(one)[axis], center(other)[axis]));
            let passes = |ends: &[Point]| {
                (0..2).all(|axis| (between[axis] - ends[0][axis]) * (between[axis] - ends[1][axis]) < 0.01)
            };
            walls.iter().any(|wall| wall.points.windows(2).any(passes))
        };
        let (mut left, mut patches) = (board(self.size), Vec::new());
        while let Some(first) = left.first() {
            let (mut patch, mut edge) = (Cells::of(first), vec![first]);
            while let Some(cell) = edge.pop() {
                let reached = ((Cells::beside(cell) & left) - patch).filter(|other| !is_parted(cell, other));
                patch |= reached;
                edge.extend(reached.iter());
            }
            left -= patch;
            patches.push(patch);
        }
        patches
    }

    pub fn fog(&self, file: &Value) -> Option<Fog> {
        let lamps: Vec<_> = items(&file["cages"]).filter(|cage| is_lamp(cage)).collect();
        let lights = |cage: &&Value| {
            let (own, is_wide) = (self.cells(&cage["cells"]), text(&cage["value"]).eq_ignore_ascii_case("fow"));
            own | board(self.size).filter(|cell| is_wide && own.iter().any(|lamp| lamp.touches(cell)))
        };
        let lit = self.cells(&file["foglight"]) | lamps.iter().map(lights).collect();
        let named = |names: &Value| {
            let cell = |name: &str| {
                format!("r{name}")
                    .parse::<Cell>()
                    .ok()
                    .map(center)
                    .and_then(|[row, col]| self.cell([row - self.origin[0], col - self.origin[1]]))
            };
            Vec::from_iter(text(names).to_lowercase().split('r').filter_map(cell))
        };
        let mut lifts = std::collections::BTreeMap::<_, Vec<_>>::new();
        for rule in items(&file["triggereffect"]).filter(|rule| rule["effect"]["type"] == "foglight") {
            // One that needs several digits is left out, which hides too much and never too little.
            if let [cell] = named(&rule["trigger"]["cell"])[..] {
                lifts.entry(cell).or_default().extend(named(&rule["effect"]["cells"]));
            }
        }
        (!lamps.is_empty() || file["foglight"].is_array() || !lifts.is_empty())
            .then(|| Fog { lit: lit.iter().collect(), lifts: Some(lifts).filter(|lifts| !lifts.is_empty()) })
    }

    /// What some drawings may mean. It is named by where the first of them is.
    pub fn choice(
        &self,
        sort: &'static str,
        at: Point,
        label: &str,
        readings: Vec<Vec<Clue>>,
        is_firm: bool,
    ) -> Choice {
        let cell = self.cell(at.map(|line| line.clamp(0.0, self.size as f64 - 0.5)));
        let what = msg!("unread-drawing", sort, cell, label = (!label.is_empty()).then(|| quoted(label)));
        Choice { what, is_firm: is_firm && !readings.is_empty(), readings, lines: Vec::new() }
    }
}

fn is_lamp(cage: &Value) -> bool {
    ["foglight", "fow"].iter().any(|name| text(&cage["value"]).eq_ignore_ascii_case(name))
}

impl Shape {
    pub fn size(&self) -> f64 {
        self.extent[0].max(self.extent[1])
    }

    /// The color that it is known by. A shape without a fill is white.
    pub fn tint(&self) -> Color {
        self.fill.unwrap_or(Color::WHITE)
    }

    pub fn is_filled(&self) -> bool {
        !self.tint().is_white()
    }

    /// A circle or a square that takes up much of a cell.
    pub fn is_large(&self) -> bool {
        self.text.is_empty() && !self.is_tilted && self.extent.iter().all(|side| (0.48..1.1).contains(side))
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (self.is_round, self.is_tilted, self.tint(), self.border.is_some())
            == (other.is_round, other.is_tilted, other.tint(), other.border.is_some())
            && (self.size() - other.size()).abs() < 0.12
    }
}
