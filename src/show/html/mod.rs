//! A walkthrough: slides of a board and its words. It is a file of its own, or a part of the page.
//!
//! The markup holds everything, and reads from top to bottom without a script. `walkthrough.js` only
//! chooses what is in view.

mod book;
mod chart;
mod guide;
mod report;
mod slide;

pub(crate) use book::{Book, Section};
pub(crate) use slide::Slide;

use super::markup::{Escaped, escaped, put};
use super::svg;
use crate::language::{Language, Message, msg};

pub(crate) const STYLES: [&str; 3] = [svg::STYLE, include_str!("board-dark.css"), include_str!("walkthrough.css")];
pub(crate) const SCRIPT: &str = include_str!("walkthrough.js");

pub struct Walkthrough {
    title: Message,
    slides: Vec<Slide>,
    /// For a hint, the slide to open at. Those after it are secret until the reader asks.
    revealed: Option<usize>,
}

impl Walkthrough {
    /// Slides to go through in any order, with a list and a chart.
    pub(crate) fn open(title: Message, slides: impl IntoIterator<Item = Slide>) -> Self {
        Self { title, slides: slides.into_iter().collect(), revealed: None }
    }

    /// Slides that each give away more, opened at a stage from 1.
    pub(crate) fn graded(title: Message, slides: impl IntoIterator<Item = Slide>, stage: usize) -> Self {
        let all = Self::open(title, slides);
        Self { revealed: Some(stage.min(all.slides.len()).saturating_sub(1)), ..all }
    }

    /// The markup alone, for a page that has the styles and the script.
    pub fn fragment(&self, language: &Language) -> String {
        let words = |message| escaped(language, &message);
        let steps = self.slides.iter().filter(|slide| slide.step.is_some()).count();
        let has_overview = self.revealed.is_none() && steps > 1;
        let mut out = format!(r#"<div class="walkthrough" data-start="{}">"#, self.revealed.unwrap_or(0));
        if self.slides.len() > 1 {
            put!(
                out,
                r#"<nav class="controls" aria-label="{}">
<button type="button" data-action="back">{}</button>
<span class="place"></span>
<button type="button" data-action="next" class="primary">{}</button>
</nav>"#,
                words(msg!("walkthrough-steps")),
                words(msg!("walkthrough-back")),
                words(msg!("walkthrough-next"))
            );
        }
        if has_overview {
            chart::draw(&self.slides, language, &mut out);
        }
        out += "\n<div class=\"slides\">\n";
        for (index, slide) in self.slides.iter().enumerate() {
            slide.write(self.revealed.is_some_and(|last| index > last), steps, language, &mut out);
        }
        out += r#"</div><p class="spoken" aria-live="polite"></p>"#;
        if has_overview {
            put!(out, r#"<nav aria-label="{}"><ol class="contents">"#, words(msg!("walkthrough-all-steps")));
            self.slides.iter().enumerate().for_each(|(index, slide)| slide.write_entry(index, language, &mut out));
            out += "</ol></nav>";
        }
        out + "</div>"
    }

    /// A whole file that needs no network.
    pub fn document(&self, name: Option<&str>, language: &Language) -> String {
        let named = name.map(|name| msg!("walkthrough-named", title = self.title.clone(), name = name.to_owned()));
        let title = escaped(language, named.as_ref().unwrap_or(&self.title));
        format!(
            r#"<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{styles}</style>
</head>
<body>
<header><h1>{title}</h1><span class="quiet">stepdoku</span></header>
<main><div class="stage"></div>
{fragment}
</main>
<script type="module">
{SCRIPT}
const walkthrough = new Walkthrough(document.querySelector(".walkthrough"), document.querySelector(".stage"));
addEventListener("keydown", (event) => walkthrough.press(event));
</script>
</body>
</html>
"#,
            lang = Escaped(language.tag()),
            styles = STYLES.concat(),
            fragment = self.fragment(language),
        )
    }
}
