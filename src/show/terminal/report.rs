//! A report's blocks as text.

use colored::Colorize;
use textwrap::core::display_width;

use super::text::Text;
use crate::show::report::{Bar, Block};

pub(super) fn print(blocks: &[Block], out: &mut Text) {
    let language = out.language;
    for block in blocks {
        match block {
            Block::Heading(heading) => out.heading(heading),
            Block::Paragraph(sentences) => out.say(sentences.iter().cloned()),
            Block::Items(items) => items.iter().for_each(|item| out.hanging("  - ", 4, &language.text(item))),
            Block::Table(rows) => {
                table(
                    &rows.iter().map(|row| row.iter().map(|cell| language.item(cell)).collect()).collect::<Vec<_>>(),
                    out,
                );
            }
            Block::Bars(bars) => {
                let labels: Vec<_> = bars.iter().map(|bar| language.text(&bar.label)).collect();
                let label_width = labels.iter().map(|label| display_width(label)).max().unwrap_or(0) + 2;
                let width = out.width.saturating_sub(label_width + 15).clamp(5, 30);
                for (Bar { part, whole, caption, .. }, label) in bars.iter().zip(labels) {
                    let bar = "#".repeat(part * width / whole.max(&1));
                    out.line(format!("{}{bar:.<width$} {}", padded(&label, label_width), language.text(caption)));
                }
            }
        }
    }
}

/// The first row is the heading. The first column is set to the left, and the others to the right.
pub(super) fn table(rows: &[Vec<String>], out: &mut Text) {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    for (index, row) in rows.iter().enumerate() {
        let cell = |(column, (text, &width)): (usize, (&String, &usize))| match column {
            0 => padded(text, width),
            _ => " ".repeat(2 + width - display_width(text)) + text,
        };
        let line: String = row.iter().zip(&widths).enumerate().map(cell).collect();
        out.line(if index == 0 { line.trim_end().bold().to_string() } else { line });
    }
}

pub(super) fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}
