//! A position with a highlight on it, as SVG. It knows no technique. `docs/pictures.md` shows the signs.

mod arrows;
mod clues;
mod geometry;
mod grid;
mod legend;
mod outline;
mod standalone;
mod symbols;

use crate::model::Cells;
use arrows::Obstacles;
pub(crate) use geometry::Frame;
use geometry::Point;
pub(crate) use standalone::{file, unmarked};
use symbols::Symbol;

use super::markup::{Escaped, put};
use crate::model::{
    Arrow, Candidate, Cell, Description, Digits, Highlight, Mark, Marks, Position, Role, Span, Symbols,
};

/// The light look of a board. It has no variables, which many programs that read SVG do not know.
pub(crate) const STYLE: &str = include_str!("board.css");

/// With more links than this in view, they are drawn thinner.
const MANY_LINKS: usize = 24;

pub(crate) struct Picture<'a> {
    position: &'a Position,
    highlight: &'a Highlight,
    rules: &'a Description,
    unread_lines: &'a [Vec<Cell>],
    has_labels: bool,
    /// The pencil marks to show.
    pencilled: Marks,
    /// A placement that rests on no candidates, and so is drawn among the digits alone.
    lone_digit: Option<Candidate>,
    /// Whether only browsers will read it. They can follow a chain's lines, and place each letter of a text.
    for_browser: bool,
}

impl<'a> Picture<'a> {
    /// Shows no pencil marks for a single, one digit's for a pattern of one digit, and otherwise all, or among clues
    /// those of the cells that the step is about.
    pub fn new(position: &'a Position, highlight: &'a Highlight) -> Self {
        let with = |wanted: fn(Role) -> bool| highlight.candidates.iter().filter(move |mark| wanted(mark.role));
        let is_bare = with(|role| !matches!(role, Role::Placed | Role::Cleared)).next().is_none();
        let marked: Marks = highlight.candidates.iter().map(|mark| mark.candidate).collect();
        let pencilled = match marked.digits().only() {
            _ if is_bare => Marks::EMPTY,
            Some(digit) if highlight.cells.is_empty() => {
                Marks::product(position.candidates.places(digit), Digits::of(digit))
            }
            // Among clues, the other cells' candidates would hide the lines and the cages.
            _ if has_drawn_clues(position.rules.description()) => {
                let framed = highlight.cells.iter().filter(|mark| matches!(mark.role, Role::Pattern | Role::Set));
                let cells = framed.map(|mark| mark.cell).collect::<Cells>() | marked.cells();
                Marks::product(cells, position.rules.digits()) & position.candidates
            }
            _ => position.candidates,
        };
        let lone_digit = with(|role| role == Role::Placed).map(|mark| mark.candidate).next().filter(|_| is_bare);
        Self {
            position,
            highlight,
            rules: position.rules.description(),
            unread_lines: &[],
            has_labels: true,
            pencilled,
            lone_digit,
            for_browser: true,
        }
    }

    pub fn with_all_marks(self) -> Self {
        Self { pencilled: self.position.candidates, ..self }
    }

    /// Without the numbers of the rows and columns.
    pub fn for_print(self) -> Self {
        Self { has_labels: false, ..self }
    }

    /// Draws other rules of the same size, whose regions may be unfinished.
    pub fn under(self, rules: &'a Description) -> Self {
        Self { rules, ..self }
    }

    /// Also draws lines whose kind is not known.
    pub fn with_lines(self, unread_lines: &'a [Vec<Cell>]) -> Self {
        Self { unread_lines, ..self }
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.rules, self.has_labels)
    }

    /// An `<svg>` element, to be styled by [`STYLE`].
    pub fn board(&self, label: &str) -> String {
        let is_crowded = self.highlight.links.iter().filter(|link| Span::shows(link.span, None)).count() > MANY_LINKS;
        let looks = [
            (true, "board"),
            (is_crowded, " crowded"),
            (has_drawn_clues(self.rules), " clued"),
            (self.rules.size > 9, " wide"),
        ];
        let (class, label): (String, _) =
            (looks.into_iter().filter_map(|(has, look)| has.then_some(look)).collect(), Escaped(label));
        let Frame { margin, side, .. } = self.frame();
        let mut out = format!(r#"<svg class="{class}" width="{side}" height="{side}" "#);
        put!(out, r#"viewBox="-{margin} -{margin} {side} {side}" role="img" aria-label="{label}">"#);
        // Links go under the digits, so that where one cannot get round a digit it still does not hide it.
        let layers = [
            Self::shading,
            Self::summed,
            Self::lines,
            Self::frames,
            Self::signs,
            Self::arrows,
            Self::digits,
            Self::single,
            Self::candidates,
        ];
        layers.iter().for_each(|layer| layer(self, &mut out));
        out + "</svg>"
    }

    /// Whether many digits may share one element, in which each is one character.
    fn is_compact(&self) -> bool {
        self.for_browser && self.rules.size <= 9
    }

    fn includes(&self, span: Option<Span>) -> bool {
        self.for_browser || Span::shows(span, None)
    }

    fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.highlight.candidates.iter().filter(|mark| self.lone_digit.is_none() && self.includes(mark.span))
    }

    fn links(&self) -> impl Iterator<Item = &Arrow> {
        self.highlight.links.iter().filter(|link| self.includes(link.span))
    }

    fn arrows(&self, out: &mut String) {
        let obstacles = Obstacles {
            frame: self.frame(),
            marked: self.marks().map(|mark| mark.candidate).collect(),
            pencilled: self.pencilled,
            filled: self.position.grid.filled(),
        };
        // A web of colors has no direction.
        let has_heads = self.marks().all(|mark| mark.role != Role::ColorA);
        let mut banded = Vec::new();
        let draw = |link: &'_ Arrow, out: &mut String| {
            for group in [&link.from, &link.to].into_iter().filter(|group| group.len() > 1) {
                if !banded.contains(group) {
                    arrows::band(group, obstacles.frame, out);
                    banded.push(group.clone());
                }
            }
            arrows::draw(link, has_heads, &obstacles, out);
        };
        by_span(self.links(), |link| link.span, draw, out);
    }

    fn candidates(&self, out: &mut String) {
        if self.pencilled.is_empty() {
            return;
        }
        let frame = self.frame();
        let pencilled =
            self.pencilled.iter().map(|mark| (frame.point(mark) + Point::new(0.0, 5.5 * frame.scale()), mark.digit));
        self.write_digits("pencil", pencilled, out);
        out.push_str(r#"<g class="marks">"#);
        // A long chain has hundreds of false candidates, so those of one line share a group.
        let shares = |a: &&Mark, b: &&Mark| self.is_compact() && [a.role, b.role] == [Role::Off; 2] && a.span == b.span;
        let marks: Vec<_> = self.marks().collect();
        let runs: Vec<_> = marks.chunk_by(shares).collect();
        by_span(runs.iter(), |run| run[0].span, |run, out| draw_marks(run, frame, self.rules.symbols, out), out);
        out.push_str("</g>");
    }
}

fn has_drawn_clues(rules: &Description) -> bool {
    rules.clues.iter().any(|clue| !clue.cells().is_empty())
}

fn draw_marks(run: &[&Mark], frame: Frame, symbols: Symbols, out: &mut String) {
    let Some(symbol) = Symbol::of(run[0].role) else { return };
    let places = run.iter().map(|mark| (frame.point(mark.candidate), mark.candidate.digit));
    match run {
        [mark] if frame.scale() < 1.0 => {
            put!(out, r#"<g transform="translate({}) scale({})">"#, frame.point(mark.candidate), frame.scale());
            symbol.draw(Point::new(0.0, 0.0), symbols.of(mark.candidate.digit), out);
            out.push_str("</g>");
        }
        [mark] => symbol.draw(frame.point(mark.candidate), mark.candidate.digit, out),
        _ => symbol.draw_discs(places, out),
    }
}

/// Draws the items in order, each run with one span in a group that says at which lines it holds.
fn by_span<'a, T: 'a>(
    items: impl Iterator<Item = &'a T>,
    span: impl Fn(&T) -> Option<Span>,
    mut draw: impl FnMut(&T, &mut String),
    out: &mut String,
) {
    for run in items.collect::<Vec<_>>().chunk_by(|a, b| span(a) == span(b)) {
        match span(run[0]) {
            Some(Span { line, until, inner }) => {
                let class = if inner { r#" class="inner""# } else { "" };
                put!(out, r#"<g{class} data-line="{line}" data-until="{until}">"#);
            }
            None => out.push_str("<g>"),
        }
        run.iter().for_each(|item| draw(item, out));
        out.push_str("</g>");
    }
}
