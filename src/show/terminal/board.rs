//! A position with a highlight on it, in plain ASCII. Color only repeats what the signs say.

use colored::{Color, Colorize};
use textwrap::core::display_width;

use super::clues;
use super::frame::Frame;
use super::text::Text;
use crate::language::{Message, msg};
use crate::model::{Cell, Cells, Digits, Highlight, House, Marks, Position, Puzzle, Role, Span, View};

type Meaning = fn() -> Message;

/// The sign that goes before a candidate, its color, and its meaning. A later role wins over an earlier one.
const SIGNS: [(Role, char, Color, Meaning); 11] = [
    (Role::Pattern, '*', Color::Blue, || msg!("key-pattern")),
    (Role::Off, '~', Color::Magenta, || msg!("key-off")),
    (Role::On, '+', Color::Cyan, || msg!("key-on")),
    (Role::Fin, '^', Color::Yellow, || msg!("key-fin")),
    (Role::ColorA, 'A', Color::Cyan, || msg!("key-color", letter = "A")),
    (Role::ColorB, 'B', Color::Magenta, || msg!("key-color", letter = "B")),
    (Role::ColorC, 'C', Color::Blue, || msg!("key-color", letter = "C")),
    (Role::ColorD, 'D', Color::Yellow, || msg!("key-color", letter = "D")),
    (Role::Supposed, '?', Color::Yellow, || msg!("key-supposed")),
    (Role::Removed, '-', Color::Red, || msg!("key-removed")),
    (Role::Placed, '=', Color::Green, || msg!("key-placed")),
];

const MARGIN: &str = "    ";

/// A bit of a cell that is never split over two lines.
struct Piece {
    text: String,
    color: Option<Color>,
    bold: bool,
}

struct Board<'a> {
    position: &'a Position,
    highlight: &'a Highlight,
    /// For each sign, the candidates that end up with it.
    signed: [Marks; SIGNS.len()],
    /// The candidates to show, with or without a sign.
    shown: Marks,
    shaded: Cells,
    doubts: Cells,
    legend: Vec<(String, Message)>,
}

pub(super) fn draw(position: &Position, highlight: &Highlight, out: &mut Text) {
    lay_out(Board::new(position, highlight), out);
}

/// What a picture was taken to show, with its pencil marks and its doubts. Nothing, if the puzzle came as text.
pub(crate) fn as_read(puzzle: &Puzzle, out: &mut Text) {
    let Some(scanned) = &puzzle.scanned else { return };
    let shown = [&puzzle.marks, &puzzle.box_marks].into_iter().flatten().fold(Marks::EMPTY, |all, marks| all | **marks);
    out.say([msg!("picture-read")]);
    out.gap();
    lay_out(Board { shown, doubts: scanned.doubts, ..Board::new(&puzzle.position(), &Highlight::default()) }, out);
    clues::draw(puzzle.rules(), out);
    out.gap();
}

fn lay_out(mut board: Board, out: &mut Text) {
    let (position, highlight) = (board.position, board.highlight);
    let (rules, size) = (&position.rules, position.rules.size());
    let is_large = size > 9;
    let cells: Vec<_> = rules
        .cells()
        .iter()
        .map(|cell| if is_large { vec![board.briefly(cell)] } else { board.with_doubt(cell) })
        .collect();
    let mut frame = Frame::new(size, position.rules.description().boxes());
    frame.widths = column_widths(&cells, size, out.width.min(80).saturating_sub(MARGIN.len() + 2 + frame.width()));
    let sign = |house: House, sign| match highlight.houses.iter().any(|mark| mark.house == house) {
        _ if is_large => "",
        true => sign,
        false => " ",
    };

    let labels = rules.all_in(View::Column).map(|(column, _)| format!("{}{}", sign(column, "v"), column.number()));
    out.line(format!("{MARGIN}  {}", frame.labels(labels)).trim_end().dimmed().to_string());
    let rule = |row, out: &mut Text| {
        frame.rule(row).iter().for_each(|rule| out.line(format!("{MARGIN}  {rule}").dimmed().to_string()))
    };
    for (row, ((house, _), cells)) in rules.all_in(View::Row).zip(cells.chunks(size)).enumerate() {
        rule(row, out);
        let folded: Vec<_> = cells.iter().zip(&frame.widths).map(|(pieces, &width)| fold(pieces, width)).collect();
        for line in 0..folded.iter().map(Vec::len).max().unwrap_or(1) {
            let label = if line > 0 {
                "  ".to_owned()
            } else {
                format!("{:>2}", format!("{}{}", house.number(), sign(house, ">")))
            };
            let texts = folded.iter().zip(&frame.widths);
            let texts = texts.map(|(lines, &width)| lines.get(line).cloned().unwrap_or_else(|| " ".repeat(width)));
            out.line(format!("{MARGIN}{}{}", label.dimmed(), frame.row(row, texts)));
        }
    }
    rule(size, out);
    for cell in rules.cells().iter().filter(|_| is_large) {
        if !board.shown[cell].is_empty() && board.shown.digits().only().is_none() {
            let pieces = board.pieces(cell);
            out.line(format!("{MARGIN}  {:6} {}", cell.name(), fold(&pieces, 60).concat().trim_end()));
        }
    }
    if !board.legend.is_empty() {
        // An entry is never broken.
        let mut lines: Vec<String> = Vec::new();
        for entry in board.legend.iter().map(|(sign, meaning)| format!("{sign} {}", out.language.text(meaning))) {
            match lines.last_mut().filter(|line| display_width(line) + 3 + display_width(&entry) <= out.width) {
                Some(line) => *line += &format!("   {entry}"),
                None => lines.push(format!("      {entry}")),
            }
        }
        lines.iter().for_each(|line| out.line(line.dimmed().to_string()));
    }
}

impl<'a> Board<'a> {
    fn new(position: &'a Position, highlight: &'a Highlight) -> Self {
        let with_role =
            |role| highlight.candidates.iter().filter(move |mark| mark.role == role && Span::shows(mark.span, None));
        let mut signed = SIGNS.map(|(role, ..)| with_role(role).map(|mark| mark.candidate).collect::<Marks>());
        let mut marked = Marks::EMPTY;
        for candidates in signed.iter_mut().rev() {
            *candidates -= marked;
            marked |= *candidates;
        }
        let is_single = marked == signed[SIGNS.len() - 1];
        let shown = match marked.digits().only() {
            _ if is_single => Marks::EMPTY,
            Some(digit) => Marks::product(position.candidates.places(digit), Digits::of(digit)),
            None => Marks::product(marked.cells(), position.rules.digits()) & position.candidates,
        };
        let shaded = highlight.houses.iter().map(|mark| mark.cells).collect();
        Self { position, highlight, signed, shown, shaded, doubts: Cells::EMPTY, legend: Vec::new() }
    }

    fn explain(&mut self, sign: &str, meaning: Message) {
        if !self.legend.iter().any(|(known, _)| known == sign) {
            self.legend.push((sign.to_owned(), meaning));
        }
    }

    fn with_doubt(&mut self, cell: Cell) -> Vec<Piece> {
        let mut pieces = self.pieces(cell);
        if self.doubts.contains(cell) {
            self.explain("?", msg!("sign-doubt"));
            pieces.push(Piece { text: "?".to_owned(), color: Some(Color::Yellow), bold: true });
        }
        pieces
    }

    /// A cell of a large board, which has room for a digit and one sign. Its candidates are listed under the board.
    fn briefly(&mut self, cell: Cell) -> Piece {
        let (symbols, value) = (self.position.rules.symbols(), self.position.grid.get(cell));
        let role = self.highlight.cells.iter().rfind(|mark| mark.cell == cell).map(|mark| mark.role);
        let signed = (0..SIGNS.len()).rfind(|&index| !self.signed[index][cell].is_empty());
        let (is_shown, only) = (!self.shown[cell].is_empty(), self.shown.digits().only());
        let (sign, color, meaning) = match (signed, role, only) {
            (_, _, None) if is_shown => ("#".to_owned(), Some(Color::Blue), Some(msg!("sign-listed"))),
            (Some(index), ..) => (self.sign(index).to_string(), Some(SIGNS[index].2), Some(SIGNS[index].3())),
            (_, _, Some(digit)) if is_shown => ("o".to_owned(), None, Some(msg!("sign-place", digit))),
            (_, Some(Role::Blocker), _) => ("<".to_owned(), Some(Color::Blue), Some(msg!("key-blocker"))),
            (_, Some(Role::Removed), _) => ("!".to_owned(), Some(Color::Red), Some(msg!("key-fault"))),
            (_, Some(_), _) => ("]".to_owned(), Some(Color::Blue), Some(msg!("sign-cell"))),
            _ if value.is_some() && !self.position.is_given(cell) => ("'".to_owned(), None, Some(msg!("sign-entered"))),
            _ if value.is_some() => (String::new(), None, None),
            _ if self.shaded.contains(cell) => ("_".to_owned(), None, Some(msg!("sign-house"))),
            _ => (".".to_owned(), None, None),
        };
        meaning.into_iter().for_each(|meaning| self.explain(&sign, meaning));
        let digit = value.or(signed.and_then(|index| self.signed[index][cell].only()).filter(|_| sign != "#"));
        let digit = digit.map_or("", |digit| symbols.of(digit));
        Piece {
            text: if value.is_some() { format!("{digit}{sign}") } else { format!("{sign}{digit}") },
            color,
            bold: self.position.is_given(cell),
        }
    }

    /// On a large board, capitals are digits.
    fn sign(&self, index: usize) -> char {
        if self.position.rules.size() > 9 { SIGNS[index].1.to_ascii_lowercase() } else { SIGNS[index].1 }
    }

    fn pieces(&mut self, cell: Cell) -> Vec<Piece> {
        let (plain, symbols) = (|text: String| Piece { text, color: None, bold: false }, self.position.rules.symbols());
        let mark = self.highlight.cells.iter().rfind(|mark| mark.cell == cell && mark.role != Role::Cover);
        let digits = self.shown[cell];
        if !digits.is_empty() {
            match self.shown.digits().only() {
                Some(digit) => self.explain(&format!("{{{digit}}}"), msg!("sign-place", digit)),
                None => self.explain("{ }", msg!("sign-candidates")),
            }
            let mut pieces = vec![plain("{".to_owned())];
            let unsigned = self.signed.iter().fold(digits, |rest, signed| rest - signed[cell]);
            pieces.extend(unsigned.iter().map(|digit| {
                plain(format!(
                    "{}{}",
                    if unsigned.first() == Some(digit) { "" } else { symbols.gap() },
                    symbols.of(digit)
                ))
            }));
            for index in 0..SIGNS.len() {
                let gap = if pieces.len() > 1 { " " } else { "" };
                pieces.extend(self.signed_digits(index, cell, gap));
            }
            pieces.push(plain("}".to_owned()));
            if let Some(letter) = mark.and_then(|mark| mark.set).and_then(|set| ('a'..='z').nth(set - 1)) {
                self.explain("}a", msg!("sign-set"));
                pieces.push(plain(letter.to_string()));
            }
            return pieces;
        }
        if self.signed[SIGNS.len() - 1].cells().contains(cell) {
            return self.signed_digits(SIGNS.len() - 1, cell, "");
        }
        let (value, is_given) = (self.position.grid.get(cell), self.position.is_given(cell));
        let mut text = match value {
            Some(digit) if is_given => digit.to_string(),
            Some(digit) => {
                self.explain("5'", msg!("sign-entered"));
                format!("{digit}'")
            }
            None if self.shaded.contains(cell) => {
                self.explain("_", msg!("sign-house"));
                "_".to_owned()
            }
            None => ".".to_owned(),
        };
        let (brackets, color, meaning) = match mark.map(|mark| mark.role) {
            None => ("  ", None, None),
            Some(Role::Blocker) => ("()", Some(Color::Blue), Some(msg!("key-blocker"))),
            Some(Role::Removed) => ("!!", Some(Color::Red), Some(msg!("key-fault"))),
            Some(_) => ("[]", Some(Color::Blue), Some(msg!("sign-cell"))),
        };
        if let Some(meaning) = meaning {
            self.explain(&format!("{} {}", &brackets[..1], &brackets[1..]), meaning);
        }
        text = format!("{}{text}{}", &brackets[..1], brackets[1..].trim());
        vec![Piece { text, color, bold: value.is_some() && is_given }]
    }

    /// A sign, and then the cell's digits that have it.
    fn signed_digits(&mut self, index: usize, cell: Cell, gap: &str) -> Vec<Piece> {
        let ((.., color, meaning), digits) = (SIGNS[index], self.signed[index][cell]);
        let (sign, symbols) = (self.sign(index), self.position.rules.symbols());
        if !digits.is_empty() {
            self.explain(&sign.to_string(), meaning());
        }
        let text =
            |digit| if digits.first() == Some(digit) { format!("{gap}{sign}") } else { symbols.gap().to_owned() } + symbols.of(digit);
        digits.iter().map(|digit| Piece { text: text(digit), color: Some(color), bold: true }).collect()
    }
}

/// As wide as their cells, and then the widest give way until all fit.
fn column_widths(cells: &[Vec<Piece>], size: usize, room: usize) -> Vec<usize> {
    let length = |pieces: &Vec<Piece>| pieces.iter().map(|piece| piece.text.len()).sum();
    let mut widths: Vec<_> =
        (0..size).map(|column| cells[column..].iter().step_by(size).map(length).fold(2, usize::max)).collect();
    while widths.iter().sum::<usize>() > room
        && let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > 4)
    {
        *widest -= 1;
    }
    widths
}

/// A cell's lines, painted and padded.
fn fold(pieces: &[Piece], width: usize) -> Vec<String> {
    let mut lines = vec![(String::new(), 0)];
    for Piece { text, color, bold } in pieces {
        if lines.last().is_some_and(|(_, used)| *used > 0 && used + text.len() > width) {
            lines.push(if text.starts_with(' ') { (String::new(), 0) } else { (" ".to_owned(), 1) });
        }
        let painted = color.map_or(text.normal(), |color| text.color(color));
        if let Some((line, used)) = lines.last_mut() {
            *line += &if *bold { painted.bold() } else { painted }.to_string();
            *used += text.len();
        }
    }
    lines.into_iter().map(|(line, used)| line + &" ".repeat(width.saturating_sub(used))).collect()
}
