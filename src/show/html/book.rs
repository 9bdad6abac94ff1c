//! Puzzles to print: the grids, then a hint for each, then the solutions.

use super::guide;
use crate::language::{Language, Message, msg};
use crate::model::{Highlight, Leaf, Position, Puzzle};
use crate::show::markup::{Escaped, escaped, put};
use crate::show::rules;
use crate::show::svg::{self, Picture};

impl Leaf {
    /// The grid and the solution, each as `draw` makes it of a picture and a label.
    pub fn pictures(&self, label: &str, language: &Language, draw: impl Fn(&Picture, &str) -> String) -> [String; 2] {
        let (Puzzle { givens, rules, .. }, nothing) = (&self.puzzle, Highlight::default());
        [
            (&**givens, msg!("book-puzzle", label = label.to_owned())),
            (&self.solution, msg!("book-solution", label = label.to_owned())),
        ]
        .map(|(cells, label)| {
            draw(&Picture::new(&Position::new(givens, cells, rules), &nothing).for_print(), &language.text(&label))
        })
    }
}

pub(crate) struct Book<'a> {
    pub title: Option<String>,
    pub sections: Vec<Section>,
    pub per_page: usize,
    pub has_guide: bool,
    pub language: &'a Language,
}

pub(crate) struct Section {
    /// A book without sections is one without a heading.
    pub heading: Option<String>,
    /// Each with its number or its date.
    pub leaves: Vec<(String, Leaf)>,
}

impl Book<'_> {
    fn words(&self, message: Message) -> String {
        escaped(self.language, &message)
    }

    fn title(&self) -> String {
        self.title.as_deref().map_or_else(|| self.words(msg!("book-title")), |title| Escaped(title).to_string())
    }

    fn leaves(&self) -> impl Iterator<Item = &Leaf> + Clone {
        self.sections.iter().flat_map(|section| &section.leaves).map(|(_, leaf)| leaf)
    }

    pub fn pages(&self) -> String {
        let (count, mut out) = (self.leaves().count(), String::new());
        // A few sheets need no cover.
        if count > 2 * self.per_page {
            put!(
                out,
                "<section class=\"cover\"><h1>{}</h1><p>{}</p></section>\n",
                self.title(),
                self.words(msg!("book-cover", count))
            );
        }
        if self.has_guide {
            out += &guide::pages(self.leaves().map(|leaf| &leaf.puzzle.rules), self.language);
        }
        self.sections.iter().for_each(|section| out += &self.puzzles(section));
        put!(out, "<section class=\"hints\"><h2>{}</h2>", self.words(msg!("book-hints")));
        self.sections.iter().for_each(|section| out += &self.hints(section));
        out += "</section>\n";
        self.sections.iter().for_each(|section| out += &self.solutions(section));
        out
    }

    fn about(&self, leaf: &Leaf) -> String {
        let own = leaf.puzzle.rules.description();
        Escaped(&self.language.paragraph(rules::as_drawn(own))).to_string()
    }

    /// Rules that a whole section shares stand under its heading, and any others under their grid.
    fn puzzles(&self, section: &Section) -> String {
        let first = &section.leaves[0].1;
        let houses = |leaf: &Leaf| {
            msg!(
                "rules-houses",
                size = leaf.puzzle.rules.size(),
                jigsaw = leaf.puzzle.rules.description().regions.is_some()
            )
        };
        let are_alike = section.heading.is_some()
            && section
                .leaves
                .iter()
                .all(|(_, leaf)| self.about(leaf) == self.about(first) && houses(leaf) == houses(first));
        let figure = |(label, leaf): &(String, Leaf)| {
            let [grid, _] = leaf.pictures(label, self.language, |picture, label| picture.board(label));
            let kinds = rules::titles(leaf.puzzle.rules.description()).into_iter().filter(|_| !are_alike);
            let level = Vec::from_iter(
                kinds.chain([msg!("level", level = leaf.level.to_string())]).map(|word| self.words(word)),
            )
            .join(" · ");
            let (name, about) = (
                Escaped(leaf.puzzle.name().unwrap_or_default()),
                if are_alike { String::new() } else { self.about(leaf) },
            );
            format!(
                "<figure><figcaption><b>{}</b><span>{name}</span><i>{level}</i></figcaption>{grid}<p>{about}</p></figure>\n",
                Escaped(label)
            )
        };
        let heading = section.heading.as_deref().map_or_else(|| self.title(), |heading| Escaped(heading).to_string());
        let shared = if are_alike {
            format!("<p>{} {}</p>", self.words(houses(first)), self.about(first))
        } else {
            String::new()
        };
        in_pages(section.leaves.iter().map(figure).collect(), self.per_page, &format!("<h2>{heading}</h2>{shared}"))
    }

    fn hints(&self, section: &Section) -> String {
        let mut out =
            section.heading.as_deref().map(|heading| format!("<h3>{}</h3>", Escaped(heading))).unwrap_or_default()
                + "<ul>\n";
        for (index, (label, leaf)) in section.leaves.iter().enumerate() {
            let hint = self
                .language
                .paragraph([leaf.hints[index % leaf.hints.len()].clone()].into_iter().chain(leaf.regions.clone()));
            put!(out, "<li><b>{}</b> {}</li>\n", Escaped(label), Escaped(&hint));
        }
        out + "</ul>"
    }

    /// A cage's sum needs a larger grid than a digit does.
    fn solutions(&self, section: &Section) -> String {
        let figure = |(label, leaf): &(String, Leaf)| {
            let [_, solution] = leaf.pictures(label, self.language, |picture, label| picture.board(label));
            format!("<figure><figcaption><b>{}</b></figcaption>{solution}</figure>\n", Escaped(label))
        };
        let has_sums =
            section.leaves.iter().any(|(_, leaf)| leaf.puzzle.rules.clues().iter().any(|clue| clue.sum().is_some()));
        let own = section.heading.as_deref().map(|heading| format!(": {}", Escaped(heading))).unwrap_or_default();
        in_pages(
            section.leaves.iter().map(figure).collect(),
            if has_sums { 6 } else { 12 },
            &format!("<h2>{}{own}</h2>", self.words(msg!("book-solutions"))),
        )
    }

    /// One file that needs nothing else.
    pub fn document(&self) -> String {
        let (title, pages, language) = (self.title(), self.pages(), self.language);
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
}

fn in_pages(figures: Vec<String>, count: usize, header: &str) -> String {
    let page = |figures: &[String]| {
        format!("<section class=\"page of-{count}\"><header>{header}</header>\n{}</section>\n", figures.concat())
    };
    figures.chunks(count).map(page).collect()
}
