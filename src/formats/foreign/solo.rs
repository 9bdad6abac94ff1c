//! Simon Tatham's Solo: a game id `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`, bare, in a link or in a save file.

use crate::formats::error::{not_a_cell_of, quoted};
use crate::formats::format::Format;
use crate::formats::{Address, Entry, ReadError};
use crate::language::msg;
use crate::model::{Cell, Cells, Clue, Description, Puzzle, Regions, board, boxes_of, check_size};

pub(in crate::formats) const FORMAT: Format = Format { link, code, ..Format::NONE };

fn link(address: &Address) -> Option<Entry> {
    code(address.text().split_once("solo.html#")?.1.trim_end_matches(['.', ',']))
}

pub(in crate::formats) fn code(word: &str) -> Option<Entry> {
    let (params, rest) = word.split_at(word.find([':', '#'])?);
    let has_digit = rest.contains(|symbol: char| symbol.is_ascii_digit());
    let is_bare_number = params.bytes().all(|byte| byte.is_ascii_digit());
    Params::new(params).filter(|_| {
        !rest[1..].contains(':')
            && (!is_bare_number
                || params == "3" && rest.contains(char::is_lowercase) && rest.len() > 30 && !rest.contains('.'))
    })?;
    match rest.split_at(1) {
        ("#", _) => has_digit.then(|| Err(ReadError::new(msg!("solo-seed")))),
        // Anything else is a title, such as `3x3:easy`.
        (_, cells) => {
            (has_digit && cells.len() > 5 || cells.contains("zz") || params.contains(['j', 'k']) && !cells.is_empty())
                .then(|| read(params, cells))
        }
    }
}

struct Params<'a> {
    /// The height and the width of a box.
    boxes: [usize; 2],
    /// `x`, `j` and `k` are rules. The others set the symmetry and the difficulty.
    letters: &'a str,
}

impl<'a> Params<'a> {
    fn new(text: &'a str) -> Option<Self> {
        fn number(text: &str) -> Option<(usize, &str)> {
            let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            Some((digits.parse::<u8>().ok()?.into(), rest))
        }
        let (rows, rest) = number(text).filter(|_| text.bytes().all(|byte| byte.is_ascii_alphanumeric()))?;
        match rest.strip_prefix('x').and_then(number) {
            Some((columns, letters)) => Some(Self { boxes: [rows, columns], letters }),
            None if rest.contains('j') && rest.starts_with(['j', 'x', 'k']) => {
                Some(Self { boxes: [1, rows], letters: rest })
            }
            None => {
                rest.bytes().all(|letter| b"xk".contains(&letter)).then_some(Self { boxes: [rows; 2], letters: rest })
            }
        }
    }
}

fn read(params: &str, game: &str) -> Entry {
    let Params { boxes, letters } = Params::new(params).ok_or_else(|| ReadError::new(msg!("solo-no-size")))?;
    let (size, mut parts) = (boxes[0] * boxes[1], game.split(','));
    check_size(size)?;
    let mut next = |what: &'static str| parts.next().ok_or_else(|| ReadError::new(msg!("solo-lacks", what)));
    let givens = Puzzle::of_values(&numbers(next("cells")?, size, size)?)?;
    let regions = if letters.contains('j') { patches(next("regions")?, size)? } else { boxes_of(boxes) };
    let mut clues = Vec::from_iter(letters.contains('x').then_some(Clue::Diagonals(None)));
    if letters.contains('k') {
        let (cages, sums) = (patches(next("cages")?, size)?, numbers(next("sums")?, size, 45)?);
        let sum = |cage: Cells| {
            board(size)
                .iter()
                .zip(&sums)
                .find(|&(cell, &sum)| cage.contains(cell) && sum > 0)
                .map(|(_, &sum)| sum.into())
        };
        clues.extend(cages.into_iter().map(|cage| Clue::Cage(cage.iter().collect(), sum(cage))));
    }
    if let Ok(rest) = next("") {
        return Err(ReadError::new(msg!("solo-goes-on", rest = quoted(rest))));
    }
    givens.under(
        Description { regions: Some(Regions::new(regions, size)?), clues, ..Description::plain(size) }.try_into()?,
    )
}

/// One for each cell. A letter is a run of blanks, and `_` only parts two numbers.
fn numbers(text: &str, size: usize, most: usize) -> Result<Vec<u8>, ReadError> {
    let mut values = Vec::new();
    for token in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match token {
            b"_" => {}
            [letter @ b'a'..=b'z'] => values.resize(values.len() + usize::from(letter - b'a') + 1, 0),
            _ => {
                let token = String::from_utf8_lossy(token);
                let number = token.parse().ok().filter(|&number| (1..=most).contains(&usize::from(number)));
                values.push(
                    number.ok_or_else(|| {
                        ReadError::new(not_a_cell_of(size, &token, values.len().min(size * size - 1)))
                    })?,
                );
            }
        }
    }
    match values.len() {
        count if count == size * size => Ok(values),
        count => {
            Err(ReadError::new(msg!("cell-count", cells = msg!("count-of-cells", count = count), needed = size * size)))
        }
    }
}

/// The cells that hang together, given the walls: first those within each row, then those within each column.
fn patches(walls: &str, size: usize) -> Result<Vec<Cells>, ReadError> {
    let mut is_open = Vec::new();
    for symbol in walls.bytes().take(1000) {
        let run = if symbol.is_ascii_lowercase() { symbol - b'a' + 1 } else { 0 };
        is_open.resize(is_open.len() + usize::from(run), true);
        is_open.extend((symbol != b'z').then_some(false));
    }
    if is_open.len() != 2 * size * (size - 1) + 1
        || !walls.bytes().all(|symbol| symbol == b'_' || symbol.is_ascii_lowercase())
    {
        return Err(ReadError::new(msg!("solo-walls", walls = quoted(walls))));
    }
    let within = |[line, place]: [usize; 2]| {
        (0..size)
            .flat_map(move |at| (1..size).map(move |to| [to - 1, to].map(|to| Cell::at(line * at + place * to, size))))
    };
    let mut patches: Vec<_> = board(size).iter().map(Cells::of).collect();
    for (edge, _) in within([size, 1]).chain(within([1, size])).zip(is_open).filter(|&(_, is_open)| is_open) {
        let joined = patches.extract_if(.., |patch| patch.meets(Cells::from_iter(edge))).collect();
        patches.push(joined);
    }
    patches.sort_by_key(|patch| patch.first());
    Ok(patches)
}

/// The place in a save file, whose lines are a key of eight characters, the value's length and the value.
#[derive(Default)]
pub(in crate::formats) struct SaveFile {
    game: String,
    params: String,
    has_moves: bool,
}

impl SaveFile {
    /// The key and the value, if the line is of such a file.
    pub fn field(line: &str) -> Option<(&str, &str)> {
        let (key, rest) = line.trim_start().split_at_checked(8)?;
        let (length, value) = rest.strip_prefix(':')?.split_once(':')?;
        (length.parse::<usize>().is_ok() && key.starts_with(char::is_uppercase)).then(|| (key.trim(), value.trim()))
    }

    /// The entry that this field completes.
    pub fn take(&mut self, key: &str, value: &str) -> Option<Entry> {
        match key {
            "GAME" => value.clone_into(&mut self.game),
            "PARAMS" | "CPARAMS" => value.clone_into(&mut self.params),
            "DESC" if self.game == "Solo" => return Some(read(&self.params, value)),
            "DESC" => return Some(Err(ReadError::new(msg!("solo-other-game")))),
            "MOVE" if !std::mem::replace(&mut self.has_moves, true) => {
                let cause = msg!("solo-moves");
                return Some(Err(ReadError::new(cause)));
            }
            _ => {}
        }
        None
    }
}
