//! Each kind of clue as players know it.

use super::geometry::{CELL, Point};
use super::outline::outline;
use super::symbols::{circle, text};
use crate::model::{Cell, Cells, Clue, Description, Which, windows};
use crate::show::markup::put;
use crate::show::rules::split_areas;

/// Lines and shapes, which go under the lines of the grid.
pub(super) fn under(rules: &Description, out: &mut String) {
    use Clue::*;
    for clue in &rules.clues {
        let (kind, cells) = (clue.kind(), clue.cells());
        let points: Vec<_> = cells.iter().map(|&cell| Point::center(cell)).collect();
        match clue {
            Diagonals(which) => {
                let side = rules.size as f64 * CELL;
                let both = [(Which::Main, 0.0), (Which::Anti, side)].into_iter();
                for (_, x) in both.filter(|&(own, _)| which.is_none_or(|which| which == own)) {
                    line("diagonal", &[Point::new(x, 0.0), Point::new(side - x, side)], out);
                }
            }
            Windows => windows()[..4].iter().for_each(|&window| area("window", window, 0.0, out)),
            Cage(_, None) if clue.is_house(rules.size) => area("window extra", clue.area(), 4.0, out),
            Cage(..) => area("cage", clue.area(), 5.0, out),
            Odd(_) => points.iter().for_each(|&at| circle("shape", at, 26.0, out)),
            Even(_) => cells.iter().for_each(|&cell| area("shape", Cells::of(cell), 8.0, out)),
            Thermo(_) => {
                line("thermo", &points, out);
                circle("shape", points[0], 25.0, out);
            }
            SlowThermo(_) => {
                line("thermo slow", &points, out);
                circle("shape slow", points[0], 25.0, out);
            }
            Arrow(_, pill) => {
                let (pill, last) = (pill.unwrap_or(1) as usize, points.len() - 1);
                let (tip, back) = (points[last], (points[last - 1] - points[last]).unit());
                let nearest = points[..pill].iter().min_by_key(|&&at| (at - points[pill]).length() as u32);
                line("shaft", &Vec::from_iter(nearest.into_iter().chain(&points[pill..]).copied()), out);
                line(
                    "shaft",
                    &[tip + (back + back.normal() * 0.7) * 12.0, tip, tip + (back - back.normal() * 0.7) * 12.0],
                    out,
                );
                match pill {
                    1 => circle("end paper", points[0], 27.0, out),
                    _ => ["pill", "pill hollow"].into_iter().for_each(|class| line(class, &points[..pill], out)),
                }
            }
            Between(_) | DoubleArrow(_) => {
                line(&format!("shaft {kind}"), &points, out);
                [points[0], points[points.len() - 1]].into_iter().for_each(|at| circle("end paper", at, 27.0, out));
            }
            Whisper(..) if clue.sort(rules.size).1.is_some() => line("band dutch", &points, out),
            Whisper(..) | Renban(_) | Palindrome(_) | RegionSum(_) | TenLine(..) | Entropic(_) | Modular(_)
            | ParityLine(_) | Nabner(_) => line(&format!("band {kind}"), &points, out),
            Zipper(_) => {
                line("band zipper", &points, out);
                circle("clasp", middle(&cells[(cells.len() - 1) / 2..=cells.len() / 2]), 14.0, out);
            }
            Indexer(_, which) => area(if which.is_some() { "indexer rows" } else { "indexer" }, clue.area(), 0.0, out),
            Sum(..) if !is_on_edge(cells) => area("cage loose", clue.area(), 5.0, out),
            EqualSums(groups) => {
                groups.iter().for_each(|group| area("cage loose", group.iter().copied().collect(), 5.0, out))
            }
            Table(..) => area("cage table", clue.area(), 9.0, out),
            // A mark between cells that are not side by side needs a thread to them.
            Greater(_) | WhiteDot(_) | BlackDot(_) | X(_) | V(_) | Difference(..) | Ratio(..) if !is_on_edge(cells) => {
                line("thread", &points, out)
            }
            Quadruple(..)
                if !cells.iter().all(|&one| cells.iter().all(|&other| one == other || one.touches(other))) =>
            {
                points.iter().for_each(|&at| line("thread", &[at, middle(cells)], out));
            }
            LittleKiller(..) if clue.outside(rules.size).is_none() => line("thread", &points, out),
            // These go over the lines.
            Greater(_) | WhiteDot(_) | BlackDot(_) | X(_) | V(_) | Difference(..) | Ratio(..) | Sum(..) => {}
            Quadruple(..) | Circles(_) | LittleKiller(..) | Sandwich(..) | XSum(..) | Skyscraper(..)
            | NumberedRoom(..) => {}
            // These are said in words.
            DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots(_) | AllXv(_) => {}
        }
    }
}

/// Numbers and marks, which go over them.
pub(super) fn over(rules: &Description, is_printed: bool, out: &mut String) {
    use Clue::*;
    for (letter, area) in split_areas(rules) {
        for first in area.pieces().filter_map(Cells::first) {
            let at = Point::corner(first) + Point::new(CELL - 14.0, 2.0);
            put!(out, r#"<path class="paper" d="M{at}h12v14H{}z"/>"#, at.x);
            label("sum", at + Point::new(1.0, 12.0), letter, out);
        }
    }
    let mut sums = Sums { taken: Vec::new(), scale: if is_printed { 1.4 } else { 1.0 } };
    for clue in &rules.clues {
        let at = middle(clue.cells());
        match (clue, clue.in_margin().zip(clue.outside(rules.size))) {
            (_, Some((number, ([row, col], [down, right])))) => {
                let way = Point::new(right.into(), down.into());
                let at = Point::new(f64::from(col) - 0.5, f64::from(row) - 0.5) * CELL
                    + way * if matches!(clue, LittleKiller(..)) { 9.0 } else { 14.0 };
                // Each kind has a frame of its own, since a puzzle may have several.
                match clue {
                    XSum(..) => circle("frame", at, 16.0, out),
                    Skyscraper(..) => line(
                        "frame",
                        &[at + Point::new(-11.0, -9.0), at + Point::new(0.0, -17.0), at + Point::new(11.0, -9.0)],
                        out,
                    ),
                    NumberedRoom(..) => {
                        put!(out, r#"<path class="frame" d="M{}h26v26h-26z"/>"#, at - Point::new(13.0, 13.0))
                    }
                    _ => {}
                }
                label("outside", at + Point::new(0.0, 7.0), number, out);
                if matches!(clue, LittleKiller(..)) {
                    let (tip, side) = (at + way * 22.0, way.normal());
                    line(
                        "shaft pointer",
                        &[at + way * 12.0, tip, tip - (way + side) * 3.5, tip, tip - (way - side) * 3.5],
                        out,
                    );
                }
            }
            (Sum(cells, sum), _) if is_on_edge(cells) => numbered("clasp", "listed", at, sum, out),
            (Difference(_, value), _) => numbered("dot paper", "listed", at, value, out),
            (Ratio(_, value), _) => numbered("dot black", "listed light", at, value, out),
            (Cage(_, Some(sum)) | LittleKiller(_, sum) | Sum(_, sum), _) => {
                sums.add(clue.cells(), &sum.to_string(), out)
            }
            (EqualSums(groups), _) => {
                let earlier =
                    rules.clues.iter().take_while(|&other| other != clue).filter(|other| other.kind() == clue.kind());
                let letter = ('A'..='Z').cycle().nth(earlier.count()).unwrap_or('A');
                groups.iter().for_each(|group| sums.add(group, &format!("={letter}"), out));
            }
            (Circles(cells), _) => cells.iter().for_each(|&cell| circle("frame", Point::center(cell), 29.5, out)),
            (WhiteDot(_), _) => circle("dot paper", at, 6.5, out),
            (BlackDot(_), _) => circle("dot black", at, 6.5, out),
            (X(_) | V(_), _) => {
                circle("paper", at, 8.0, out);
                label("letter", at + Point::new(0.0, 6.0), clue.kind().id().to_uppercase(), out);
            }
            (&Greater([_, lesser]), _) => {
                let way = (Point::center(lesser) - at).unit() * 4.0;
                circle("paper", at, 8.0, out);
                line("sign", &[at - way + way.normal() * 1.5, at + way, at - way - way.normal() * 1.5], out);
            }
            (Quadruple(_, digits), _) => {
                circle("dot paper", at, 15.0, out);
                for (row, pair) in digits.chunks(2).enumerate() {
                    let down = if digits.len() > 2 { 11.0 * row as f64 - 1.0 } else { 4.5 };
                    label(
                        "listed",
                        at + Point::new(0.0, down),
                        pair.iter().map(u32::to_string).collect::<String>(),
                        out,
                    );
                }
            }
            _ => {}
        }
    }
}

fn is_on_edge(cells: &[Cell]) -> bool {
    matches!(*cells, [one, other] if Cells::beside(one).contains(other))
}

fn numbered(disc: &str, class: &str, at: Point, number: &u32, out: &mut String) {
    circle("paper", at, 10.0, out);
    circle(disc, at, 10.0, out);
    label(class, at + Point::new(0.0, 4.5), number, out);
}

/// The numbers in the corners of cages. In print they are larger, since the grid is small.
struct Sums {
    taken: Vec<Cell>,
    scale: f64,
}

impl Sums {
    /// In the first of the cells, after any that are there already, since cages may overlap.
    fn add(&mut self, cells: &[Cell], content: &str, out: &mut String) {
        let Some(&first) = cells.iter().min() else { return };
        let earlier = self.taken.iter().filter(|&&cell| cell == first).count() as f64;
        let at = Point::corner(first) + Point::new(2.0 + 21.0 * self.scale * earlier, 2.0);
        let extent = Point::new(3.0 + 8.0 * content.len() as f64, 14.0) * self.scale;
        put!(out, r#"<path class="paper" d="M{at}h{:.0}v{:.0}H{}z"/>"#, extent.x, extent.y, at.x.round());
        label(
            if self.scale > 1.0 { "sum printed" } else { "sum" },
            at + Point::new(1.0, extent.y.round() - 1.0),
            content,
            out,
        );
        self.taken.push(first);
    }
}

fn middle(cells: &[Cell]) -> Point {
    cells.iter().fold(Point::new(0.0, 0.0), |sum, &cell| sum + Point::center(cell)) * (1.0 / cells.len().max(1) as f64)
}

pub(super) fn line(class: &str, points: &[Point], out: &mut String) {
    put!(out, r#"<path class="{class}" d="M{}"/>"#, points.iter().map(Point::to_string).collect::<Vec<_>>().join(" "));
}

pub(super) fn area(class: &str, cells: Cells, inset: f64, out: &mut String) {
    put!(out, r#"<path class="{class}" d="{}"/>"#, outline(cells, inset));
}

fn label(class: &str, at: Point, content: impl std::fmt::Display, out: &mut String) {
    put!(out, r#"<g class="{class}">"#);
    text(at, content, out);
    out.push_str("</g>");
}
