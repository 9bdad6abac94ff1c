//! A position with a highlight on it, in plain ASCII. Color only repeats what the signs say.

use colored::{Color, Colorize};

use super::output::Output;
use crate::grid::{CandidateSet, Cell, CellSet, DigitSet, House, Position, View};
use crate::language::{Message, msg};
use crate::{Highlight, Role, Span};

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
/// The columns that labels, rules and the spaces between cells take.
const FRAME: usize = MARGIN.len() + 2 + 4 + 12;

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
    signed: [CandidateSet; SIGNS.len()],
    /// The candidates to show, with or without a sign.
    shown: CandidateSet,
    shaded: CellSet,
    legend: Vec<(String, Message)>,
}

pub(super) fn draw(position: &Position, highlight: &Highlight, out: &mut Output) {
    let mut board = Board::new(position, highlight);
    let cells = Cell::ALL.map(|cell| board.pieces(cell));
    let widths = column_widths(&cells, out.width.min(80).saturating_sub(FRAME));
    let is_marked = |house: House| highlight.houses.iter().any(|mark| mark.house == house);
    let stacks =
        |texts: Vec<String>, bar: &str| texts.chunks(3).map(|stack| stack.join(" ")).collect::<Vec<_>>().join(bar);

    let labels = House::all_in(View::Column).into_iter().zip(widths).map(|(column, width)| {
        format!("{:width$}", format!("{}{}", if is_marked(column) { 'v' } else { ' ' }, column.number()))
    });
    out.line(format!("{MARGIN}    {}", stacks(labels.collect(), "   ")).trim_end().dimmed().to_string());
    let rule =
        format!("{MARGIN}  +-{}-+", stacks(widths.map(|width| "-".repeat(width)).into(), "-+-").replace(' ', "-"));
    for (row, cells) in House::all_in(View::Row).into_iter().zip(cells.chunks(9)) {
        if row.number() % 3 == 1 {
            out.line(rule.dimmed().to_string());
        }
        let folded: Vec<_> = cells.iter().zip(widths).map(|(pieces, width)| fold(pieces, width)).collect();
        for line in 0..folded.iter().map(Vec::len).max().unwrap_or(1) {
            let label = if line > 0 {
                "  ".to_owned()
            } else {
                format!("{}{}", row.number(), if is_marked(row) { '>' } else { ' ' })
            };
            let texts = folded
                .iter()
                .zip(widths)
                .map(|(lines, width)| lines.get(line).cloned().unwrap_or_else(|| " ".repeat(width)));
            let bar = "|".dimmed();
            out.line(format!("{MARGIN}{}{bar} {} {bar}", label.dimmed(), stacks(texts.collect(), &format!(" {bar} "))));
        }
    }
    out.line(rule.dimmed().to_string());
    if !board.legend.is_empty() {
        // The spaces within an entry must not break.
        let entries: Vec<_> = board
            .legend
            .iter()
            .map(|(sign, meaning)| format!("{sign} {}", out.language.text(meaning)).replace(' ', "\u{a0}"))
            .collect();
        let mut legend = Output::new(out.width, out.language);
        legend.hanging("      ", 6, &entries.join("   "));
        String::from_utf8_lossy(&legend.results)
            .lines()
            .for_each(|line| out.line(line.replace('\u{a0}', " ").dimmed().to_string()));
    }
}

impl<'a> Board<'a> {
    fn new(position: &'a Position, highlight: &'a Highlight) -> Self {
        let with_role =
            |role| highlight.candidates.iter().filter(move |mark| mark.role == role && Span::shows(mark.span, None));
        let mut signed = SIGNS.map(|(role, ..)| with_role(role).map(|mark| mark.candidate).collect::<CandidateSet>());
        let mut marked = CandidateSet::EMPTY;
        for candidates in signed.iter_mut().rev() {
            *candidates -= marked;
            marked |= *candidates;
        }
        let is_single = marked == signed[SIGNS.len() - 1];
        let shown = match marked.digits().only() {
            _ if is_single => CandidateSet::EMPTY,
            Some(digit) => CandidateSet::of_digit(digit, position.places(digit)),
            None => CandidateSet::product(marked.cells(), DigitSet::ALL) & position.candidates(),
        };
        let shaded = highlight.houses.iter().map(|mark| mark.house.cells()).collect();
        Self { position, highlight, signed, shown, shaded, legend: Vec::new() }
    }

    fn explain(&mut self, sign: &str, meaning: Message) {
        if !self.legend.iter().any(|(known, _)| known == sign) {
            self.legend.push((sign.to_owned(), meaning));
        }
    }

    fn pieces(&mut self, cell: Cell) -> Vec<Piece> {
        let plain = |text: String| Piece { text, color: None, bold: false };
        let mark = self.highlight.cells.iter().rfind(|mark| mark.cell == cell);
        let digits = self.shown.digits_in(cell);
        if !digits.is_empty() {
            match self.shown.digits().only() {
                Some(digit) => self.explain(&format!("{{{digit}}}"), msg!("sign-place", digit)),
                None => self.explain("{ }", msg!("sign-candidates")),
            }
            let mut pieces = vec![plain("{".to_owned())];
            let unsigned = self.signed.iter().fold(digits, |rest, signed| rest - signed.digits_in(cell));
            pieces.extend(unsigned.iter().map(|digit| plain(digit.to_string())));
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
        let (value, is_given) = (self.position.grid().get(cell), self.position.givens().contains(cell));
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
        let ((_, sign, color, meaning), digits) = (SIGNS[index], self.signed[index].digits_in(cell));
        if !digits.is_empty() {
            self.explain(&sign.to_string(), meaning());
        }
        let text =
            |digit| if digits.first() == Some(digit) { format!("{gap}{sign}{digit}") } else { format!("{digit}") };
        digits.iter().map(|digit| Piece { text: text(digit), color: Some(color), bold: true }).collect()
    }
}

/// As wide as their cells, and then the widest give way until all fit.
fn column_widths(cells: &[Vec<Piece>; 81], room: usize) -> [usize; 9] {
    let length = |pieces: &Vec<Piece>| pieces.iter().map(|piece| piece.text.len()).sum();
    let mut widths: [usize; 9] =
        std::array::from_fn(|column| cells[column..].iter().step_by(9).map(length).fold(2, usize::max));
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
