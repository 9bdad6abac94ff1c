//! Puzzles to print: the grids, then a hint for each, then the solutions.

use crate::language::{Language, msg};
use crate::model::{Highlight, Leaf, Position, Puzzle};
use crate::show::markup::{Escaped, escaped, put};
use crate::show::rules;
use crate::show::svg::{self, Picture};

const SOLUTIONS_TO_A_PAGE: usize = 12;

impl Leaf {
    /// The grid and the solution, each as `draw` makes it of a picture and a label.
    pub fn pictures(&self, number: usize, language: &Language, draw: impl Fn(&Picture, &str) -> String) -> [String; 2] {
        let (Puzzle { givens, rules, .. }, nothing) = (&self.puzzle, Highlight::default());
        [(&**givens, msg!("puzzle-number", number)), (&self.solution, msg!("book-solution", number))].map(
            |(cells, label)| {
                draw(&Picture::new(&Position::new(givens, cells, rules), &nothing).for_print(), &language.text(&label))
            },
        )
    }
}

/// One file that needs nothing else, or else just its pages.
pub(crate) fn book(
    leaves: &[Leaf],
    title: Option<&str>,
    per_page: usize,
    is_whole: bool,
    language: &Language,
) -> String {
    let words = |message| escaped(language, &message);
    let title = title.map_or_else(|| words(msg!("book-title")), |title| Escaped(title).to_string());
    let (mut grids, mut solutions, mut hints) = (Vec::new(), Vec::new(), String::new());
    for (leaf, number) in leaves.iter().zip(1..) {
        let [grid, solution] = leaf.pictures(number, language, |picture, label| picture.board(label));
        let name = Escaped(leaf.puzzle.name().unwrap_or_default());
        let own = leaf.puzzle.rules.description();
        let about =
            Escaped(&language.paragraph(rules::as_drawn(own).into_iter().chain(rules::numbering(own)))).to_string();
        let titles = rules::titles(own).into_iter().chain([msg!("level", level = leaf.level.to_string())]);
        let level = titles.map(words).collect::<Vec<_>>().join(" · ");
        grids.push(format!("<figure><figcaption><b>{number}</b><span>{name}</span><i>{level}</i></figcaption>{grid}<p>{about}</p></figure>\n"));
        solutions.push(format!("<figure><figcaption><b>{number}</b></figcaption>{solution}</figure>\n"));
        put!(hints, "<li><b>{number}</b> {}</li>\n", words(leaf.hint.clone()));
    }
    let pages = |figures: &[String], count: usize, heading: &str| -> String {
        let page = |figures: &[String]| {
            format!("<section class=\"page of-{count}\"><h2>{heading}</h2>\n{}</section>\n", figures.concat())
        };
        figures.chunks(count).map(page).collect()
    };
    // A few sheets need no cover.
    let cover = if leaves.len() > 2 * per_page {
        format!(
            "<section class=\"cover\"><h1>{title}</h1><p>{}</p></section>\n",
            words(msg!("book-cover", count = leaves.len()))
        )
    } else {
        String::new()
    };
    let (grids, solutions) =
        (pages(&grids, per_page, &title), pages(&solutions, SOLUTIONS_TO_A_PAGE, &words(msg!("book-solutions"))));
    let hints =
        format!("<section class=\"hints\"><h2>{}</h2><ul>\n{hints}</ul></section>\n", words(msg!("book-hints")));
    let pages = [cover, grids, hints, solutions].concat();
    if !is_whole {
        return pages;
    }
    format!(
        r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{board}{style}</style>
<main>
{pages}</main>
</html>
"#,
        lang = Escaped(language.tag()),
        board = svg::STYLE,
        style = include_str!("book.css"),
    )
}
