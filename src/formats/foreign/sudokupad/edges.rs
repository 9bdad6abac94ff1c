//! What the marks on a link's edges and corners may mean: dots, X and V, signs and quadruples.

use super::color::Color;
use super::prose::{Prose, Sentence};
use super::scene::{Point, Scene, Shape, Stroke, center, distance, grouped, is_whole};
use super::topics::{BLACK_DOT, DIFFERENCE, FORTRESS, INEQUALITY, PAIR_SUM, QUADRUPLE, WHITE_DOT, XV};
use crate::model::{Cell, Choice, Clue};

type Pair = [Cell; 2];

pub(super) fn choices(scene: &mut Scene, prose: &Prose) -> Vec<Choice> {
    [quadruples(scene, prose), marks(scene, prose), chevrons(scene, prose)].concat()
}

/// The cells on either side of the edge whose middle is near a point, in reading order.
fn pair(scene: &Scene, point: Point, reach: f64) -> Option<Pair> {
    let axis = (0..2).find(|&axis| {
        (point[axis] - point[axis].round()).abs() < reach && (point[1 - axis].fract() - 0.5).abs() < 0.2
    })?;
    let beside = |by: f64| scene.cell([0, 1].map(|own| if own == axis { point[own].round() + by } else { point[own] }));
    Some([beside(-0.5)?, beside(0.5)?])
}

/// A circle on a corner. Its digits may be shapes of their own.
fn quadruples(scene: &mut Scene, prose: &Prose) -> Vec<Choice> {
    let is_circle = |shape: &&Shape| {
        shape.is_round && shape.border.is_some() && shape.size() > 0.4 && shape.center.into_iter().all(is_whole)
    };
    let mut corners: Vec<_> = scene.shapes.iter().filter(is_circle).map(|shape| shape.center.map(f64::round)).collect();
    corners.dedup();
    let mut found = Vec::new();
    for corner in corners {
        let parts: Vec<_> = scene.shapes.extract_if(.., |shape| distance(shape.center, corner) < 0.3).collect();
        let symbols =
            parts.iter().flat_map(|part| part.text.chars()).filter(|symbol| !symbol.is_whitespace() && *symbol != ',');
        let digits: Option<Vec<_>> = symbols.map(|symbol| symbol.to_digit(10)).collect();
        let around = [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]]
            .map(|[down, right]| scene.cell([corner[0] + down, corner[1] + right]));
        let cells = around.into_iter().collect::<Option<Vec<_>>>().and_then(|cells| cells.try_into().ok());
        let clue =
            cells.zip(digits.filter(|digits| !digits.is_empty())).map(|(cells, digits)| Clue::Quadruple(cells, digits));
        found.extend((!parts.is_empty()).then(|| (corner, parts.iter().any(Shape::is_filled), clue)));
    }
    let choice = |group: Vec<(Point, bool, Option<Clue>)>| {
        let reading = group.iter().map(|(.., clue)| clue.clone()).collect::<Option<Vec<_>>>();
        scene.choice("mark", group[0].0, "", Vec::from_iter(reading), prose.names(QUADRUPLE) && !group[0].1)
    };
    grouped(found, |one, other| (one.1, one.2.is_some()) == (other.1, other.2.is_some()))
        .into_iter()
        .map(choice)
        .collect()
}

/// A dot and its text may be two shapes.
fn marks(scene: &mut Scene, prose: &Prose) -> Vec<Choice> {
    let (mut marks, mut others) = (Vec::<(Pair, Shape)>::new(), Vec::new());
    for shape in std::mem::take(&mut scene.shapes) {
        let is_mark = shape.size() < 0.65 && shape.is_round && !shape.is_tilted || !shape.text.is_empty();
        let Some(cells) = pair(scene, shape.center, 0.15).filter(|_| is_mark) else {
            others.push(shape);
            continue;
        };
        match marks.iter_mut().find(|(own, earlier)| *own == cells && earlier.text.is_empty() != shape.text.is_empty())
        {
            Some((_, earlier)) if earlier.text.is_empty() => earlier.text = shape.text,
            Some((_, earlier)) => *earlier = Shape { text: earlier.text.clone(), ..shape },
            None => marks.push((cells, shape)),
        }
    }
    scene.shapes = others;
    let key = |shape: &Shape| match shape.text.parse::<u32>() {
        Ok(_) => ("0".to_owned(), shape.tint()),
        Err(_) => (shape.text.clone(), if shape.text.is_empty() { shape.tint() } else { Color::WHITE }),
    };
    let colors: Vec<_> = marks.iter().map(|(_, shape)| shape.tint()).collect();
    let choice = |group: Vec<(Pair, Shape)>| {
        let (first, each) = (&group[0].1, |clue: &dyn Fn(Pair, u32) -> Clue| {
            Vec::from_iter(group.iter().map(|(cells, shape)| clue(*cells, shape.text.parse().unwrap_or_default())))
        });
        let (greater, less) =
            (each(&|cells, _| Clue::Greater(cells)), each(&|[one, other], _| Clue::Greater([other, one])));
        let (readings, is_firm) = match first.text.as_str() {
            "X" | "x" => (vec![each(&|cells, _| Clue::X(cells))], prose.names(XV)),
            "V" | "v" if !prose.names(XV) && prose.names(INEQUALITY) => (vec![greater], true),
            "V" | "v" => (vec![each(&|cells, _| Clue::V(cells))], prose.names(XV)),
            ">" | "∨" | "˅" => (vec![greater], prose.names(INEQUALITY)),
            "<" | "^" | "∧" | "˄" => (vec![less], prose.names(INEQUALITY)),
            "" => dots(first.tint(), &colors, prose, &each),
            text if text.parse::<u32>().is_ok() => numbered_dots(first.tint(), prose, &each),
            _ => (Vec::new(), false),
        };
        scene.choice("mark", first.center, &first.text, readings, is_firm)
    };
    grouped(marks, |one, other| key(&one.1) == key(&other.1)).into_iter().map(choice).collect()
}

/// Makes a clue of each mark, from its cells and its number.
type Each<'a> = dyn Fn(&dyn Fn(Pair, u32) -> Clue) -> Vec<Clue> + 'a;

/// The prose may give a dot another number than the usual.
fn dots(color: Color, all: &[Color], prose: &Prose, each: &Each) -> (Vec<Vec<Clue>>, bool) {
    let stated = |topic, numbers: &dyn Fn(&Sentence) -> Vec<u32>, kind: fn(Pair, u32) -> Clue| {
        let numbers = prose.about_colored(topic, color, all).into_iter().flat_map(|(sentence, _)| numbers(sentence));
        Vec::from_iter(numbers.map(|number| each(&|cells, _| kind(cells, number))))
    };
    let others = [
        stated(DIFFERENCE, &|sentence| sentence.numbers_after(&["by", "of", "exactly"]), Clue::Difference),
        stated(
            BLACK_DOT,
            &|sentence| sentence.numbers_after(&["1"]).into_iter().filter(|&number| number > 1).collect(),
            Clue::Ratio,
        ),
        stated(PAIR_SUM, &|sentence| sentence.numbers_after(&["to", "of", "total"]), |cells, sum| {
            Clue::Sum(cells.into(), sum)
        }),
    ];
    let (usual, is_named) = match color {
        _ if color.is_white() => (Some(each(&|cells, _| Clue::WhiteDot(cells))), prose.names(WHITE_DOT)),
        _ if color.is_black() => (Some(each(&|cells, _| Clue::BlackDot(cells))), prose.names(BLACK_DOT)),
        _ => (None, false),
    };
    let is_first = prose
        .about(if color.is_white() { WHITE_DOT } else { BLACK_DOT })
        .iter()
        .any(|sentence| color.is_white() || sentence.numbers().all(|number| number <= 2));
    let (usual, others) = (Vec::from_iter(usual), others.concat());
    (if is_first { [usual, others] } else { [others, usual] }.concat(), is_named)
}

fn numbered_dots(color: Color, prose: &Prose, each: &Each) -> (Vec<Vec<Clue>>, bool) {
    let (usual, is_named) = match color.is_black() {
        true => (each(&Clue::Ratio), prose.names(BLACK_DOT)),
        false => (each(&Clue::Difference), prose.names(DIFFERENCE)),
    };
    let sums = Vec::from_iter(prose.names(PAIR_SUM).then(|| each(&|cells, sum| Clue::Sum(cells.into(), sum))));
    (if is_named { [vec![usual], sums] } else { [sums, vec![usual]] }.concat(), is_named)
}

/// Three points by an edge, whose apex is toward the smaller digit. Those of a maximum or a minimum are such too.
fn chevrons(scene: &mut Scene, prose: &Prose) -> Vec<Choice> {
    let sign = |stroke: &Stroke| {
        let [start, apex, end] = stroke.points[..] else { return None };
        let base = [0, 1].map(|axis| f64::midpoint(start[axis], end[axis]));
        let [one, other] = pair(scene, base, 0.2)
            .filter(|_| distance(start, end) < 0.5 && distance(apex, base) < 0.35 && start != end)?;
        let toward_other: f64 =
            (0..2).map(|axis| (apex[axis] - base[axis]) * (center(other)[axis] - center(one)[axis])).sum();
        (toward_other.abs() > 0.02).then_some(Clue::Greater(if toward_other > 0.0 {
            [one, other]
        } else {
            [other, one]
        }))
    };
    let signs: Vec<_> = scene.strokes.iter().map(sign).collect();
    let mut are_signs = signs.iter().map(Option::is_some);
    scene.strokes.retain(|_| are_signs.next() == Some(false));
    let mut signs: Vec<_> = signs.into_iter().flatten().collect();
    signs.sort_by_key(|sign| sign.cells().to_vec());
    signs.dedup();
    let Some(first) = signs.first().map(|sign| center(sign.cells()[0])) else { return Vec::new() };
    // The shading of a maximum or a minimum says no more than its signs.
    let marked: Vec<_> = signs.iter().flat_map(Clue::cells).map(|&cell| center(cell)).collect();
    let is_fortress = prose.names(FORTRESS);
    scene
        .shapes
        .retain(|shape| !(is_fortress && !shape.is_round && shape.size() > 0.9 && marked.contains(&shape.center)));
    vec![scene.choice("mark", first, "", vec![signs], prose.names(INEQUALITY) || is_fortress)]
}
