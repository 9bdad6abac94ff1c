//! A report's blocks as markup.

use super::Slide;
use crate::language::{Arg, Language};
use crate::show::markup::{Escaped, escaped, put};
use crate::show::report::{Bar, Block};

impl Slide {
    pub fn with_report(self, blocks: &[Block], language: &Language) -> Self {
        let mut out = String::new();
        for block in blocks {
            match block {
                Block::Heading(heading) => put!(out, "<h3>{}</h3>", escaped(language, heading)),
                Block::Paragraph(sentences) => put!(out, "<p>{}</p>", Escaped(&language.paragraph(sentences.clone()))),
                Block::Items(items) => {
                    let items: String =
                        items.iter().map(|item| format!("<li>{}</li>", escaped(language, item))).collect();
                    put!(out, "<ul>{items}</ul>");
                }
                Block::Table(rows) => table(rows, language, &mut out),
                Block::Bars(bars) => self::bars(bars, language, &mut out),
            }
        }
        self.followed_by(&out)
    }

    /// Adds a button that leads to another slide.
    pub fn with_button(self, label: &str, slide: usize) -> Self {
        self.followed_by(&format!(r#"<p><button type="button" data-go="{slide}">{}</button></p>"#, Escaped(label)))
    }
}

fn table(rows: &[Vec<Arg>], language: &Language, out: &mut String) {
    out.push_str("<table>");
    for (row, cells) in rows.iter().enumerate() {
        out.push_str("<tr>");
        for (column, cell) in cells.iter().enumerate() {
            let text = language.item(cell);
            match (row, column) {
                (0, _) => put!(out, r#"<th scope="col">{}</th>"#, Escaped(&text)),
                (_, 0) => put!(out, r#"<th scope="row">{}</th>"#, Escaped(&text)),
                _ => put!(out, "<td>{}</td>", Escaped(&text)),
            }
        }
        out.push_str("</tr>");
    }
    out.push_str("</table>");
}

fn bars(bars: &[Bar], language: &Language, out: &mut String) {
    out.push_str(r#"<table class="reach">"#);
    for Bar { label, part, whole, caption } in bars {
        let [label, caption] = [label, caption].map(|words| escaped(language, words));
        put!(
            out,
            r#"<tr><th scope="row">{label}</th><td><progress max="{whole}" value="{part}" aria-label="{label}">"#
        );
        put!(out, "</progress></td><td>{caption}</td></tr>");
    }
    out.push_str("</table>");
}
