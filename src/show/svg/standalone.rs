//! One step as a file of its own: the board, its legend, and the words as a caption.

use textwrap::Options;
use textwrap::WordSplitter::NoHyphenation;
use textwrap::core::display_width;

use super::geometry::MARGIN;
use super::{Picture, STYLE};
use crate::language::{Language, msg};
use crate::model::{Highlight, Position, Step};
use crate::show::markup::{Escaped, put};

/// SVG does not wrap text, so lines are broken by a count of characters that fits the usual fonts.
const CAPTION_COLUMNS: usize = 80;
const CAPTION_WIDTH: f64 = 622.0;
const LINE_HEIGHT: f64 = 23.0;

impl Step {
    /// Its picture as an SVG file, with a legend and its words as a caption.
    pub fn svg(&self) -> String {
        standalone(self, &self.style.language)
    }
}

fn standalone(step: &Step, language: &Language) -> String {
    let position = step.position();
    let (story, title) = (step.story(), &language.text(&step.technique().message()));
    let picture = Picture { for_browser: false, ..Picture::new(&position, &story.highlight) };

    // The caption needs the same room under a small board.
    let (side, room) = (picture.frame().side, picture.frame().side.max(CAPTION_WIDTH));
    let (mut below, mut x, mut y) = (String::new(), 0.0, side + 20.0);
    for key in picture.legend() {
        let meaning = language.text(&key.meaning);
        let width = key_width(&meaning);
        if x + width > room {
            (x, y) = (0.0, y + 28.0);
        }
        put!(below, r#"<g transform="translate({:.0} {y})">{}"#, MARGIN + x + 12.0, key.swatch);
        put!(below, "<text class=\"key\" x=\"19\" y=\"5\">{}</text></g>\n", Escaped(&meaning));
        x += width + 12.0;
    }
    y += 42.0;
    put!(below, "<text class=\"caption title\" x=\"{MARGIN}\" y=\"{y}\">{}</text>\n", Escaped(title));
    for line in textwrap::wrap(&story.text, Options::new(CAPTION_COLUMNS).word_splitter(NoHyphenation)) {
        y += LINE_HEIGHT;
        put!(below, "<text class=\"caption\" x=\"{MARGIN}\" y=\"{y}\">{}</text>\n", Escaped(&line));
    }

    let (width, height, board) = (room + MARGIN, y + MARGIN, picture.board(&language.text(&msg!("grid-label"))));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="board" lang="{lang}" width="{width}" height="{height}" viewBox="0 -6 {width} {height}" role="img">
<title>{title}</title>
<desc>{text}</desc>
<style>
{STYLE}</style>
<rect class="paper" y="-6" width="{width}" height="{height}" rx="8"/>
{board}
{below}</svg>
"#,
        lang = Escaped(language.tag()),
        title = Escaped(title),
        text = Escaped(&story.text),
    )
}

/// An estimate for the swatch and its words.
fn key_width(meaning: &str) -> f64 {
    51.0 + 5.0 * display_width(meaning) as f64
}

/// A position in which there is no step to show.
pub(crate) fn unmarked(position: &Position, language: &Language) -> String {
    file(&Picture::new(position, &Highlight::default()), &language.text(&msg!("grid-label")))
}

/// A board alone, for a layout program.
pub(crate) fn file(picture: &Picture, label: &str) -> String {
    let (board, side) = (Picture { for_browser: false, ..*picture }.board(label), picture.frame().side);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}">
<style>
{STYLE}</style>
{board}
</svg>
"#
    )
}
