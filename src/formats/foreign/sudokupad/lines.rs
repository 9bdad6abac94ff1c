//! What a link's lines and arrows may mean. The prose names the kinds, and often their colors. Failing that, a color
//! suggests the kind that it is usual for.

use super::color::Color;
use super::paths::{self, Path};
use super::prose::{Prose, Sentence};
use super::scene::{Scene, Shape, Stroke, center, distance, grouped};
use super::topics::{
    ARROW, BETWEEN, DIAGONAL, DOUBLE_ARROW, ENTROPIC, EQUAL_SUMS, MODULAR, NABNER, NO_REPEATS, PALINDROME, PARITY,
    REGION_SUM, RENBAN, SLOW_THERMO, SUM_LINE, TEN_LINE, THERMO, Topic, WHISPER, ZIPPER,
};
use crate::model::{Cell, Cells, Choice, Clue, ClueKind, Groups, Which};

/// A kind that is a special case of another comes before it.
const KINDS: [(Topic, ClueKind); 17] = [
    (SLOW_THERMO, ClueKind::SlowThermo),
    (THERMO, ClueKind::Thermo),
    (BETWEEN, ClueKind::Between),
    (DOUBLE_ARROW, ClueKind::DoubleArrow),
    (ZIPPER, ClueKind::Zipper),
    (PALINDROME, ClueKind::Palindrome),
    (NABNER, ClueKind::Nabner),
    (WHISPER, ClueKind::Whisper),
    (MODULAR, ClueKind::Modular),
    (ENTROPIC, ClueKind::Entropic),
    (RENBAN, ClueKind::Renban),
    (REGION_SUM, ClueKind::RegionSum),
    (PARITY, ClueKind::ParityLine),
    (TEN_LINE, ClueKind::TenLine),
    (SUM_LINE, ClueKind::Sum),
    (EQUAL_SUMS, ClueKind::EqualSums),
    (ARROW, ClueKind::Arrow),
];

/// Lines of one style, and the circles on them.
struct Style {
    color: Color,
    paths: Vec<Path>,
    circles: Cells,
    /// Those of the circles that are filled.
    bulbs: Cells,
}

pub(super) fn choices(scene: &mut Scene, prose: &Prose) -> Vec<Choice> {
    let mut choices = Vec::from_iter(diagonals(scene, prose));
    let (mut arrows, mut lines, mut strays) = (Vec::new(), Vec::new(), Vec::new());
    for stroke in std::mem::take(&mut scene.strokes) {
        match path(scene, &stroke) {
            Some(path) if stroke.has_head => arrows.push(path),
            Some(path) => lines.push((stroke, path)),
            None => strays.push(stroke),
        }
    }
    choices.extend(
        strays.first().map(|stray| {
            scene.choice("line", stray.points.first().copied().unwrap_or_default(), "", Vec::new(), false)
        }),
    );
    choices.extend((!arrows.is_empty()).then(|| self::arrows(scene, prose, &arrows)));
    let colors: Vec<_> = lines.iter().map(|(stroke, _)| stroke.color).collect();
    let are_alike = |one: &(Stroke, Path), other: &(Stroke, Path)| {
        one.0.color == other.0.color && (one.0.thickness - other.0.thickness).abs() <= 0.15 * one.0.thickness
    };
    let mut used = Vec::new();
    for group in grouped(lines, are_alike) {
        let (color, paths) = (group[0].0.color, Vec::from_iter(group.into_iter().map(|(_, path)| path)));
        let on_lines: Cells = paths.iter().flatten().copied().collect();
        let circles = |keep: &dyn Fn(&Shape) -> bool| {
            on_lines
                & scene
                    .shapes
                    .iter()
                    .filter(|shape| shape.is_round && shape.is_large() && keep(shape))
                    .filter_map(|shape| scene.centered(shape.center))
                    .collect()
        };
        let is_bulb = |shape: &Shape| shape.is_filled() && shape.tint().hue().is_some() == color.hue().is_some();
        let style = Style { color, circles: circles(&|_| true), bulbs: circles(&is_bulb), paths };
        let (readings, is_firm) = style.readings(prose, &colors, arrows.is_empty());
        used.extend(
            readings
                .first()
                .into_iter()
                .flatten()
                .flat_map(|clue| circles_of(clue).into_iter().map(|cell| (cell, clue.kind(), color))),
        );
        // A zipper's dot has the line's color, and is smaller than any bulb.
        let is_dot =
            |shape: &Shape| shape.is_round && shape.size() < 0.5 && shape.fill == Some(color) && shape.text.is_empty();
        scene.shapes.retain(|shape| !is_dot(shape));
        let choice = scene.choice("line", center(style.paths[0][0]), "", readings, is_firm);
        choices.push(Choice { lines: style.paths, ..choice });
    }
    take_circles(scene, &used);
    choices
}

/// The sentence that names a line's kind may go on to forbid repeats on it.
fn with_no_repeats(mut lines: Vec<Clue>, sentence: &Sentence) -> Vec<Clue> {
    let may_repeat = |line: &&Clue| {
        !matches!(line.kind(), ClueKind::Thermo | ClueKind::Renban | ClueKind::Nabner | ClueKind::EqualSums)
    };
    let cages = lines.iter().filter(may_repeat).map(|line| Clue::Cage(line.area().iter().collect(), None));
    lines.extend(Vec::from_iter(cages.filter(|_| sentence.is_about(NO_REPEATS))));
    lines
}

/// The cells in which a clue is drawn with a circle or a dot.
fn circles_of(clue: &Clue) -> Vec<Cell> {
    match clue {
        Clue::Thermo(line) | Clue::SlowThermo(line) | Clue::Arrow(line, _) => vec![line[0]],
        Clue::Between(line) | Clue::DoubleArrow(line) => vec![line[0], line[line.len() - 1]],
        Clue::Zipper(line) => vec![line[line.len() / 2]],
        _ => Vec::new(),
    }
}

/// A circle of another look may share its cell with a bulb.
fn take_circles(scene: &mut Scene, used: &[(Cell, ClueKind, Color)]) {
    for &(cell, kind, color) in used {
        let is_here =
            |shape: &Shape| shape.is_round && shape.text.is_empty() && distance(shape.center, center(cell)) < 0.16;
        let is_bulb = |shape: &Shape| {
            shape.is_filled()
                && shape.border.is_none_or(|border| border == shape.tint())
                && shape.tint().hue().is_some() == color.hue().is_some()
        };
        let has_bulb = matches!(kind, ClueKind::Thermo | ClueKind::SlowThermo | ClueKind::Zipper)
            && scene.shapes.iter().any(|shape| is_here(shape) && is_bulb(shape));
        if !scene.line_circles.contains(cell) {
            scene.shapes.retain(|shape| !is_here(shape) || has_bulb && !is_bulb(shape));
        }
        scene.line_circles.insert(cell);
    }
}

/// An end may stop short of its cell's middle, at a circle.
fn path(scene: &Scene, stroke: &Stroke) -> Option<Path> {
    let last = stroke.points.len().checked_sub(1)?;
    let cell = |(place, &point): (usize, _)| {
        if place == 0 || place == last { scene.cell(point) } else { scene.centered(point) }
    };
    let mut corners: Vec<_> = stroke.points.iter().enumerate().map(cell).collect::<Option<_>>()?;
    corners.dedup();
    let is_long = distance(stroke.points[0], stroke.points[1]) > 0.5
        || last > 1 && stroke.points[0] != stroke.points[last]
        || corners.len() > 2;
    Some(paths::walked(&corners)).filter(|path| is_long && (2..=200).contains(&path.len()))
}

fn diagonals(scene: &mut Scene, prose: &Prose) -> Option<Choice> {
    let side = scene.size as f64;
    let mut take = |ends: [[f64; 2]; 2]| {
        let runs = |stroke: &mut Stroke| {
            ends.iter().all(|&end| {
                [stroke.points.first(), stroke.points.last()].into_iter().flatten().any(|&own| distance(own, end) < 0.1)
            })
        };
        scene.strokes.extract_if(.., runs).count() > 0
    };
    let which = match [take([[0.0, 0.0], [side, side]]), take([[0.0, side], [side, 0.0]])] {
        [false, false] => return None,
        [true, true] => None,
        [is_main, _] => Some(if is_main { Which::Main } else { Which::Anti }),
    };
    let corner = [0.0, if which == Some(Which::Anti) { side } else { 0.0 }];
    Some(scene.choice("line", corner, "", vec![vec![Clue::Diagonals(which)]], prose.names(DIAGONAL)))
}

fn arrows(scene: &mut Scene, prose: &Prose, shafts: &[Path]) -> Choice {
    let covered = |shape: &Shape| {
        let is_under =
            |cell: Cell| (0..2).all(|axis| (center(cell)[axis] - shape.center[axis]).abs() < shape.extent[axis] / 2.0);
        crate::model::board(scene.size).filter(is_under)
    };
    let tails: Cells = shafts.iter().map(|shaft| shaft[0]).collect();
    let is_circle = |shape: &Shape| {
        shape.is_round
            && shape.text.is_empty()
            && shape.size() > 0.55
            && (shape.border.is_some() || !shape.is_filled())
            && covered(shape).meets(tails)
    };
    let (circles, others): (Vec<_>, Vec<_>) = scene.shapes.iter().cloned().partition(is_circle);
    let circles: Vec<_> = circles.iter().map(covered).collect();
    let arrow = |path: Path| {
        let pill = circles.iter().filter(|pill| pill.contains(path[0])).max_by_key(|pill| pill.len())?;
        let shaft = path.into_iter().skip_while(|&cell| pill.contains(cell));
        Some(Clue::Arrow(pill.iter().chain(shaft).collect(), Some(pill.len() as u32)))
    };
    let starts: Cells = circles.iter().copied().collect();
    let reading = paths::as_drawn_from(shafts, starts).and_then(|paths| paths.into_iter().map(arrow).collect());
    (scene.shapes, scene.line_circles) =
        (others, scene.line_circles | circles.into_iter().filter(|circle| !circle.has_many()).collect());
    Choice {
        lines: shafts.to_vec(),
        ..scene.choice("arrow", center(shafts[0][0]), "", Vec::from_iter(reading), prose.names(ARROW))
    }
}

impl Style {
    /// With whether the prose ties one of them to this very color, or has no other line to speak of.
    fn readings(&self, prose: &Prose, colors: &[Color], may_be_arrows: bool) -> (Vec<Vec<Clue>>, bool) {
        let mut named = Vec::new();
        for (topic, kind) in KINDS.into_iter().filter(|&(_, kind)| may_be_arrows || kind != ClueKind::Arrow) {
            for (sentence, _) in prose.about_colored(topic, self.color, colors) {
                let readings =
                    self.stated(kind, sentence).into_iter().map(|reading| with_no_repeats(reading, sentence));
                named.extend(readings.map(|reading| (reading, sentence.misfit(self.color))));
            }
        }
        // A color that the prose speaks of means what it says there, unless the line has circles to show its kind.
        let has_circles = |reading: &[Clue]| {
            let mut lines = reading.iter().filter(|clue| clue.kind() != ClueKind::Cage);
            lines.all(|clue| !circles_of(clue).is_empty() && !matches!(clue, Clue::Zipper(_)))
        };
        let is_tied = named.iter().any(|(_, misfit)| misfit.is_some());
        named.retain(|(reading, misfit)| misfit.is_some() || !is_tied || has_circles(reading));
        named.sort_by_key(|(reading, misfit)| (!has_circles(reading), misfit.unwrap_or(u16::MAX)));
        let is_firm = is_tied
            || !named.is_empty() && colors.iter().all(|&color| color == self.color) && !prose.mentions(self.color);
        let usual = self.usual().into_iter().filter(|_| !is_tied).flat_map(|(kind, number)| self.read_as(kind, number));
        (named.into_iter().map(|(reading, _)| reading).chain(usual).collect(), is_firm)
    }

    fn stated(&self, kind: ClueKind, sentence: &Sentence) -> Vec<Vec<Clue>> {
        let numbers: Vec<_> = match kind {
            ClueKind::Whisper => {
                let stated = sentence.numbers_after(&["at least", "by", "difference of", "is"]).into_iter().map(Some);
                stated
                    .chain(sentence.is_about(Topic("dutch")).then_some(Some(4)))
                    .chain(sentence.is_about(Topic("whisper+!dutch")).then_some(None))
                    .collect()
            }
            ClueKind::TenLine => sentence
                .numbers_after(&["to", "of"])
                .into_iter()
                .filter(|&sum| sum > 2)
                .map(Some)
                .chain([None])
                .collect(),
            ClueKind::Sum => sentence.numbers_after(&["to", "total", "of"]).into_iter().map(Some).collect(),
            ClueKind::EqualSums if !sentence.is_about(Topic("line")) => Vec::new(),
            _ => vec![None],
        };
        numbers.into_iter().flat_map(|number| self.read_as(kind, number)).collect()
    }

    /// The kinds that the setting programs draw in about this color.
    fn usual(&self) -> Vec<(ClueKind, Option<u32>)> {
        use ClueKind::*;
        let kinds: &[_] = match self.color.hue() {
            _ if !self.bulbs.is_empty()
                && self.paths.iter().all(|path| path.iter().any(|&cell| self.bulbs.contains(cell))) =>
            {
                &[Thermo, SlowThermo]
            }
            None => &[Between, DoubleArrow, Thermo, Palindrome],
            Some(15..30) => &[Entropic],
            Some(30..45) => return vec![(Whisper, Some(4))],
            Some(45..70) => &[Nabner],
            Some(70..160) => &[Whisper],
            Some(160..186) => &[Modular],
            Some(186..240) => &[RegionSum],
            Some(240..275) => &[Zipper],
            Some(275..320) => &[Renban],
            Some(_) => &[DoubleArrow, ParityLine],
        };
        kinds.iter().map(|&kind| (kind, None)).collect()
    }

    /// Each way to take the lines as clues of one kind.
    fn read_as(&self, kind: ClueKind, number: Option<u32>) -> Vec<Vec<Clue>> {
        use ClueKind::*;
        let (drawn, joined) = (&self.paths[..], paths::joined(&self.paths));
        let has_ends = |paths: &Vec<Path>| {
            paths.iter().all(|path| self.circles.contains(path[0]) && self.circles.contains(path[path.len() - 1]))
        };
        let ends_on = |one: &Path, other: &Path| [one[0], one[one.len() - 1]].iter().any(|end| other.contains(end));
        let mut ways = match kind {
            Thermo | SlowThermo | Arrow => {
                let starts =
                    if kind == Arrow || self.bulbs.is_empty() { self.circles - self.bulbs } else { self.bulbs };
                let mut ways = [paths::as_drawn_from(drawn, starts), paths::away_from(drawn, starts)];
                if !drawn.iter().all(|path| starts.contains(path[0])) {
                    ways.reverse();
                }
                ways.into_iter().flatten().collect()
            }
            Between | DoubleArrow => {
                [paths::cut_at(&joined, self.circles), paths::cut_at(drawn, self.circles), drawn.to_vec()]
                    .into_iter()
                    .filter(has_ends)
                    .collect()
            }
            Renban | Nabner | Sum => {
                let touch = |one: &Path, other: &Path| one.iter().any(|cell| other.contains(cell));
                vec![
                    paths::merged(drawn, ends_on),
                    paths::merged(drawn, touch),
                    paths::merged(&joined, |_, _| false),
                    paths::merged(drawn, |_, _| false),
                ]
            }
            Entropic | Modular => vec![paths::with_overlaps(drawn), joined, drawn.to_vec()],
            Whisper | ParityLine => vec![drawn.to_vec()],
            // Where a closed line is cut first, only the solution could say.
            TenLine if joined.iter().any(|path| path.first() == path.last()) => Vec::new(),
            _ => vec![joined, drawn.to_vec()],
        };
        ways.dedup();
        let clue = |path: Path| match kind {
            Whisper => Some(Clue::Whisper(path, number)),
            TenLine => Some(Clue::TenLine(path, number)),
            Sum => Some(Clue::Sum(path, number?)),
            _ => Some(Clue::line(kind)?(path)),
        };
        let reading = |paths: Vec<Path>| match kind {
            EqualSums => Some(vec![Clue::EqualSums(Groups::new(&paths))]),
            _ => paths.into_iter().map(clue).collect(),
        };
        ways.into_iter().filter_map(reading).collect()
    }
}
