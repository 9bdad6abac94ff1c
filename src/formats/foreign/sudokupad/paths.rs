//! Lines as cells. Programs join, cut and reverse the lines that touch, so there are several ways to take them.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Cell, Cells};

pub(super) type Path = Vec<Cell>;

/// Past so many ways from the bulbs, the lines are a web and no thermometers.
const MOST_BRANCHES: usize = 200;

/// Every cell on the way, since the points inside a straight run may be left out.
pub(super) fn walked(corners: &[Cell]) -> Path {
    let mut path = Vec::from_iter(corners.first().copied());
    for ends in corners.windows(2) {
        let [down, right] = [Cell::row, Cell::col].map(|line| line(ends[1]) as i8 - line(ends[0]) as i8);
        let steps = if down == 0 || right == 0 || down.abs() == right.abs() { down.abs().max(right.abs()) } else { 1 };
        path.extend((1..=steps).filter_map(|step| ends[0].moved(down * step / steps, right * step / steps)));
    }
    path
}

fn neighbors(paths: &[Path]) -> BTreeMap<Cell, BTreeSet<Cell>> {
    let mut all = BTreeMap::<_, BTreeSet<_>>::new();
    for pair in paths.iter().flat_map(|path| path.windows(2)) {
        all.entry(pair[0]).or_default().insert(pair[1]);
        all.entry(pair[1]).or_default().insert(pair[0]);
    }
    all
}

/// Where just two lines end in one cell, they are one line.
pub(super) fn joined(paths: &[Path]) -> Vec<Path> {
    let (neighbors, mut left, mut whole) = (neighbors(paths), paths.to_vec(), Vec::new());
    while let Some(mut path) = left.pop() {
        for _ in 0..2 {
            path.reverse();
            while let Some(&end) = path.last().filter(|&end| neighbors[end].len() == 2 && *end != path[0])
                && let Some(index) = left.iter().position(|other| other[0] == end || other.last() == Some(&end))
            {
                let mut next = left.remove(index);
                if next[0] != end {
                    next.reverse();
                }
                path.extend(&next[1..]);
            }
        }
        whole.insert(0, path);
    }
    whole
}

/// The cells of lines that `belong` together, each once.
pub(super) fn merged(paths: &[Path], belong: impl Fn(&Path, &Path) -> bool) -> Vec<Path> {
    let mut groups = Vec::<Vec<&Path>>::new();
    for path in paths {
        let met: Vec<_> = groups
            .extract_if(.., |group| group.iter().any(|other| belong(path, other) || belong(other, path)))
            .flatten()
            .collect();
        groups.push([met, vec![path]].concat());
    }
    let once = |group: Vec<&Path>| {
        let mut seen = BTreeSet::new();
        group.into_iter().flatten().copied().filter(|&cell| seen.insert(cell)).collect()
    };
    groups.into_iter().map(once).collect()
}

/// The lines, a loop with its overlap, and each three cells through a place where one line ends on another.
pub(super) fn with_overlaps(paths: &[Path]) -> Vec<Path> {
    let lap = |path: &Path| {
        [&path[..], if path.len() > 3 && path.first() == path.last() { &path[1..2] } else { &[] }].concat()
    };
    let mut all: Vec<_> = joined(paths).iter().map(lap).collect();
    for (&cell, around) in neighbors(paths).iter().filter(|(_, around)| around.len() == 3) {
        for three in around.iter().flat_map(|&one| around.range(one..).skip(1).map(move |&other| [one, cell, other])) {
            if !all.iter().flat_map(|path| path.windows(3)).any(|own| own == three || own.iter().rev().eq(&three)) {
                all.push(three.into());
            }
        }
    }
    all
}

/// Each line from one of these cells to the next.
pub(super) fn cut_at(paths: &[Path], stops: Cells) -> Vec<Path> {
    let pieces = |path: &Path| {
        let ends: Vec<_> = (0..path.len())
            .filter(|&place| place == 0 || place == path.len() - 1 || stops.contains(path[place]))
            .collect();
        Vec::from_iter(ends.windows(2).map(|ends| path[ends[0]..=ends[1]].to_vec()))
    };
    paths.iter().flat_map(pieces).collect()
}

/// Each line in the direction in which it leaves a start. One that leaves another line has that line's cells before it.
pub(super) fn as_drawn_from(paths: &[Path], starts: Cells) -> Option<Vec<Path>> {
    let (mut left, mut whole) = (paths.to_vec(), Vec::<Path>::new());
    while !left.is_empty() {
        let before = |cell: Cell| match starts.contains(cell) {
            true => Some(Vec::new()),
            false => whole.iter().find_map(|path| Some(path[..path.iter().position(|&own| own == cell)?].to_vec())),
        };
        let forward = |(index, path): (usize, &Path)| Some((index, [before(path[0])?, path.clone()].concat()));
        let backward = |(index, path): (usize, &Path)| forward((index, &path.iter().rev().copied().collect()));
        let from_start = || left.iter().enumerate().filter(|(_, path)| starts.contains(path[0])).find_map(forward);
        let to_start =
            || left.iter().enumerate().filter(|(_, path)| starts.contains(path[path.len() - 1])).find_map(backward);
        let (index, path) = from_start()
            .or_else(to_start)
            .or_else(|| left.iter().enumerate().find_map(forward))
            .or_else(|| left.iter().enumerate().find_map(backward))?;
        left.remove(index);
        whole.push(path);
    }
    let is_continued = |path: &Path| whole.iter().any(|other| other.len() > path.len() && other.starts_with(path));
    Some(whole.iter().filter(|path| !is_continued(path)).cloned().collect())
}

/// Every way that leads ever farther from the starts, if those use all the lines.
pub(super) fn away_from(paths: &[Path], starts: Cells) -> Option<Vec<Path>> {
    let (neighbors, mut reached, mut whole) = (neighbors(paths), starts, Vec::new());
    let mut growing: Vec<Path> =
        starts.iter().filter(|start| neighbors.contains_key(start)).map(|start| vec![start]).collect();
    while !growing.is_empty() {
        let before = reached;
        for path in std::mem::take(&mut growing) {
            let onward: Cells =
                neighbors[&path[path.len() - 1]].iter().copied().filter(|&cell| !before.contains(cell)).collect();
            reached |= onward;
            growing.extend(onward.iter().map(|cell| [&path[..], &[cell]].concat()));
            whole.extend(onward.is_empty().then_some(path));
        }
        (growing.len() <= MOST_BRANCHES).then_some(())?;
    }
    Some(whole).filter(|whole| self::neighbors(whole) == neighbors)
}
