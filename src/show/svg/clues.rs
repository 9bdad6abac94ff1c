//! Each kind of clue as players know it.

use super::geometry::{CELL, Point};
use super::outline::outline;
use super::symbols::{circle, text};
use crate::model::{Cell, Cells, Clue, Description, Diagonal, windows};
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
                let both = [(Diagonal::Main, 0.0), (Diagonal::Anti, side)].into_iter();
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
            Arrow(_) => {
                let (tip, back) =
                    (points[points.len() - 1], (points[points.len() - 2] - points[points.len() - 1]).unit());
                line("shaft", &points, out);
                line(
                    "shaft",
                    &[tip + (back + back.normal() * 0.7) * 12.0, tip, tip + (back - back.normal() * 0.7) * 12.0],
                    out,
                );
                circle("end paper", points[0], 27.0, out);
            }
            Between(_) => {
                line("shaft between", &points, out);
                [points[0], points[points.len() - 1]].into_iter().for_each(|at| circle("end paper", at, 27.0, out));
            }
            Whisper(_) | Renban(_) | Palindrome(_) | RegionSum(_) => line(&format!("band {kind}"), &points, out),
            // A mark between cells that are not side by side needs a thread to them.
            Greater(_) | WhiteDot(_) | BlackDot(_) | X(_) | V(_) if !Cells::beside(cells[0]).contains(cells[1]) => {
                line("thread", &points, out)
            }
            Quadruple(..)
                if !cells.iter().all(|&one| cells.iter().all(|&other| one == other || one.touches(other))) =>
            {
                points.iter().for_each(|&at| line("thread", &[at, middle(cells)], out));
            }
            LittleKiller(..) if clue.outside(rules.size).is_none() => line("thread", &points, out),
            // These go over the lines.
            Greater(_) | WhiteDot(_) | BlackDot(_) | X(_) | V(_) | Quadruple(..) | LittleKiller(..) | Sandwich(..) => {}
            // These are said in words.
            DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots | AllXv => {}
        }
    }
}

/// Numbers and marks, which go over them.
pub(super) fn over(rules: &Description, out: &mut String) {
    use Clue::*;
    for (letter, area) in split_areas(rules) {
        for first in area.pieces().filter_map(Cells::first) {
            let at = Point::corner(first) + Point::new(CELL - 14.0, 2.0);
            put!(out, r#"<path class="paper" d="M{at}h12v14H{}z"/>"#, at.x);
            label("sum", at + Point::new(1.0, 12.0), letter, out);
        }
    }
    let mut summed = Vec::new();
    for clue in &rules.clues {
        let at = middle(clue.cells());
        match (clue, clue.outside(rules.size)) {
            (LittleKiller(_, sum) | Sandwich(_, sum), Some(([row, col], [down, right]))) => {
                let way = Point::new(right.into(), down.into());
                let at = Point::new(f64::from(col) - 0.5, f64::from(row) - 0.5) * CELL
                    + way * if matches!(clue, Sandwich(..)) { 14.0 } else { 9.0 };
                label("outside", at + Point::new(0.0, 7.0), sum, out);
                if matches!(clue, LittleKiller(..)) {
                    let (tip, side) = (at + way * 22.0, way.normal());
                    line(
                        "shaft pointer",
                        &[at + way * 12.0, tip, tip - (way + side) * 3.5, tip, tip - (way - side) * 3.5],
                        out,
                    );
                }
            }
            (Cage(_, Some(sum)) | LittleKiller(_, sum), _) => {
                let Some(first) = clue.area().first() else { continue };
                // Cages that overlap may start in one cell.
                let at = Point::corner(first)
                    + Point::new(2.0 + 21.0 * summed.iter().filter(|&&cell| cell == first).count() as f64, 2.0);
                put!(out, r#"<path class="paper" d="M{at}h{}v14H{}z"/>"#, if *sum > 9 { 19 } else { 11 }, at.x);
                label("sum", at + Point::new(1.0, 13.0), sum, out);
                summed.push(first);
            }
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

fn middle(cells: &[Cell]) -> Point {
    cells.iter().fold(Point::new(0.0, 0.0), |sum, &cell| sum + Point::center(cell)) * (1.0 / cells.len().max(1) as f64)
}

fn line(class: &str, points: &[Point], out: &mut String) {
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
