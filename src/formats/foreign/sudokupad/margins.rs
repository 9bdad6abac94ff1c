//! What the numbers around a link's board may mean.

use super::prose::Prose;
use super::scene::{Point, Scene, Shape, distance, grouped};
use super::topics::{LITTLE_KILLER, NUMBERED_ROOM, SANDWICH, SKYSCRAPER, Topic, X_SUM};
use crate::model::{Cell, Choice, Clue};

type Kind = fn(Vec<Cell>, u32) -> Clue;

const KINDS: [(Topic, Kind); 4] = [
    (X_SUM, Clue::XSum),
    (SANDWICH, Clue::Sandwich),
    (SKYSCRAPER, Clue::Skyscraper),
    (NUMBERED_ROOM, Clue::NumberedRoom),
];
const GLYPHS: [(char, Point); 4] = [('↘', [1.0, 1.0]), ('↙', [1.0, -1.0]), ('↗', [-1.0, 1.0]), ('↖', [-1.0, -1.0])];

pub(super) fn choices(scene: &mut Scene, prose: &Prose) -> Vec<Choice> {
    let side = scene.size as f64;
    let is_outside = |point: Point| point.iter().any(|line| !(-0.02..side + 0.02).contains(line));
    let mut shapes: Vec<_> = scene.shapes.extract_if(.., |shape| is_outside(shape.center)).collect();
    let arrows: Vec<_> = scene
        .strokes
        .extract_if(.., |stroke| stroke.has_head && stroke.points.first().is_some_and(|&tail| is_outside(tail)))
        .collect();
    let number = |shape: &Shape| {
        shape
            .text
            .replace(|symbol: char| symbol.is_whitespace() || GLYPHS.iter().any(|&(glyph, _)| glyph == symbol), "")
            .parse::<u32>()
            .ok()
    };
    let ray = |start: Point, way: Point| {
        let cells =
            (0..=scene.size + 1).map(|steps| scene.cell([0, 1].map(|axis| start[axis] + steps as f64 * way[axis])));
        Vec::from_iter(cells.skip_while(Option::is_none).map_while(|cell| cell))
    };
    // Each arrow has the nearest number, and passes through a corner of the cells.
    let mut killers = Vec::new();
    for arrow in &arrows {
        let (tail, tip) = (arrow.points[0], arrow.points[arrow.points.len() - 1]);
        let way = [0, 1].map(|axis| (tip[axis] - tail[axis]).signum());
        let near = (0..shapes.len())
            .filter(|&index| !shapes[index].text.is_empty() && distance(shapes[index].center, tail) < 0.75);
        let label = near
            .min_by(|&one, &other| distance(shapes[one].center, tail).total_cmp(&distance(shapes[other].center, tail)));
        let cells = ray([0, 1].map(|axis| tip[axis].round() + way[axis] / 2.0), way);
        let is_diagonal = (0..2).all(|axis| (tip[axis] - tail[axis]).abs() > 0.05);
        killers.push((
            tail,
            label
                .and_then(|index| number(&shapes.remove(index)))
                .filter(|_| is_diagonal)
                .map(|sum| Clue::LittleKiller(cells, sum)),
        ));
    }
    for (glyph, way) in GLYPHS {
        let labels = shapes.extract_if(.., |shape| shape.text.contains(glyph));
        killers
            .extend(labels.map(|shape| {
                (shape.center, number(&shape).map(|sum| Clue::LittleKiller(ray(shape.center, way), sum)))
            }));
    }
    let mut choices = Vec::new();
    for group in grouped(killers, |one, other| one.1.is_some() == other.1.is_some()) {
        let reading: Option<Vec<_>> = group.iter().map(|(_, clue)| clue.clone()).collect();
        choices.push(scene.choice("outside", group[0].0, "", Vec::from_iter(reading), prose.names(LITTLE_KILLER)));
    }
    // A frame around a number tells kinds apart, and says nothing itself.
    let frame = |label: &Shape| {
        shapes
            .iter()
            .rfind(|shape| distance(shape.center, label.center) < 0.2 && shape.border.is_some())
            .map(|shape| shape.is_round)
    };
    let is_frame = |shape: &Shape| {
        shape.text.is_empty()
            && shapes.iter().any(|label| !label.text.is_empty() && distance(shape.center, label.center) < 0.2)
    };
    let key = |label: &Shape| (number(label).is_some(), frame(label), label.tint());
    for labels in grouped(shapes.iter().filter(|shape| !is_frame(shape)), |one, other| key(one) == key(other)) {
        let reading = |kind: Kind| {
            let inward =
                |label: &Shape| label.center.map(|line| f64::from(i8::from(line < 0.0) - i8::from(line > side)));
            labels
                .iter()
                .map(|label| Some(kind(ray(label.center, inward(label)), number(label)?)))
                .collect::<Option<Vec<_>>>()
        };
        let named: Vec<_> = KINDS.into_iter().filter(|&(topic, _)| prose.names(topic)).map(|(_, kind)| kind).collect();
        let readings = if named.is_empty() { &[Clue::Sandwich as Kind] } else { &named[..] }
            .iter()
            .filter_map(|&kind| reading(kind));
        choices.push(scene.choice("outside", labels[0].center, &labels[0].text, readings.collect(), named.len() == 1));
    }
    choices
}
