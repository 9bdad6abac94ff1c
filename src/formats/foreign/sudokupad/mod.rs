//! SudokuPad's own links. They have their rules only as drawings and words, so a puzzle comes with the choices of what
//! those may mean, for whoever can test them against its solution.

mod cages;
mod color;
mod edges;
mod globals;
mod lines;
mod margins;
mod paths;
mod prose;
mod scene;
mod shapes;
mod shortened;
mod topics;
mod write;

use serde::Deserialize;
use serde_json::Value;

use super::cells::{digit_in, digits_in};
use super::{exchange, packed, setter};
use crate::formats::error::not_a_cell_of;
use crate::formats::format::{Format, MarksKept, Object, Part, Writer};
use crate::formats::puzzle::{Content, written_marks};
use crate::formats::{Address, Entry, ReadError};
use crate::language::msg;
use crate::model::{Cell, Clue, Description, Digits, Puzzle, Rules, board};
use prose::Prose;
use scene::Scene;

pub(in crate::formats) const FORMAT: Format = Format {
    link: |address| prefixed(id(address)?),
    code: |word| packed::STARTS[1..].iter().any(|start| word.starts_with(start)).then(|| prefixed(word))?,
    object: Some(Object {
        is_own: |field| {
            field("cells").is_some_and(|cells| cells.contains('{'))
                && field("puzzle").is_none()
                && ["regions", "cellSize", "metadata", "cages"].into_iter().any(|key| field(key).is_some())
        },
        knows_every_key: true,
        read,
    }),
    writer: Writer {
        write: write::write,
        holds: |_| true,
        marks: MarksKept::AsWritten,
        keeps: &[Part::Prose, Part::Solution, Part::Name],
    },
};

/// What names the puzzle in a link to one of SudokuPad's hosts.
pub(in crate::formats) fn id(address: &Address) -> Option<&str> {
    let host =
        ["sudokupad.", "crackingthecryptic.", "cracking-the-cryptic."].into_iter().find_map(|host| address.after(host));
    let path = host.and_then(|rest| rest.split_once('/')).map(|(_, path)| path);
    let path = path
        .map(|path| ["sudoku/", "puzzle/"].into_iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(path));
    address.parameter("puzzleid").or(path).filter(|id| !id.is_empty())
}

/// A short id may start with any of the prefixes by chance, and is then too short for a puzzle.
fn prefixed(id: &str) -> Option<Entry> {
    let after = |prefix: &str| id.strip_prefix(prefix).filter(|rest| rest.len() > 12);
    if let Some(payload) =
        after("scl").or(after("ctc")).filter(|payload| payload.len() > 40 || payload.starts_with("N4"))
    {
        let parse =
            |text: &str| serde_json::from_str(text).ok().or_else(|| shortened::parse(text)).filter(Value::is_object);
        return Some(
            parse(payload).map_or_else(|| packed::unpack(payload, "SudokuPad", parse), Ok).and_then(|file| read(&file)),
        );
    }
    after("scf").map(compact).or_else(|| after("classic").map(classic))
}

/// Givens in Sudoku Exchange's code, and then letters for the rules, a title and an author.
fn compact(code: &str) -> Entry {
    let (mut values, mut rest) = (Vec::new(), code);
    while let Some(symbol) = rest.chars().next().filter(|&symbol| symbol != '*' && values.len() < 81) {
        values.extend(exchange::run(symbol, "SudokuPad")?);
        rest = &rest[1..];
    }
    values.resize(81, 0);
    let (mut puzzle, mut rules, mut letters) =
        (Puzzle::of_values(&values)?, Description::CLASSIC, rest.chars().peekable());
    while let Some(letter) = letters.next() {
        let mut text = || {
            String::from_iter(std::iter::from_fn(|| {
                letters.next().filter(|&symbol| symbol != '*' || letters.next_if_eq(&'*').is_some())
            }))
        };
        match letter {
            'x' => rules.clues.push(Clue::Diagonals(None)),
            'w' => rules.clues.push(Clue::Windows),
            't' => puzzle = puzzle.named(&text()),
            'a' => puzzle = puzzle.by(&text()),
            _ => {}
        }
    }
    puzzle.under(rules.try_into()?)
}

/// The same code, or an older one, whichever gives a square number of cells.
fn classic(code: &str) -> Entry {
    const BLANKS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz()[]-.~:@!$&'*,;=_";
    let newer = |symbol| exchange::run(symbol, "SudokuPad").ok();
    let older = |symbol: char| {
        symbol.to_digit(10).map(|digit| vec![digit as u8]).or_else(|| Some(vec![0; BLANKS.find(symbol)?]))
    };
    let readings = [&newer as &dyn Fn(char) -> Option<Vec<u8>>, &older]
        .map(|run| code.chars().take(200).map(run).collect::<Option<Vec<_>>>());
    let is_board = |values: &Vec<u8>| {
        values.len().isqrt().pow(2) == values.len()
            && values.iter().all(|&value| usize::from(value).pow(2) <= values.len())
    };
    let values = readings.into_iter().flatten().map(|runs| runs.concat()).find(is_board);
    Puzzle::of_values(&values.ok_or_else(|| ReadError::new(msg!("code-damaged", program = "SudokuPad")))?)
}

fn read(file: &Value) -> Entry {
    let mut scene = Scene::new(file)?;
    let texts = |name| setter::texts(&Value::Null, file, "cages", name);
    let contents = board(scene.size).iter().map(|cell| content(scene.fields(file, cell), cell, scene.size));
    let puzzle = Puzzle::of(contents.collect::<Result<_, _>>()?)?
        .named(&texts("title").join(" "))
        .by(&texts("author").join(", "));
    let solution = texts("solution").first().map(|solution| scene.cropped(solution)).unwrap_or_default();
    let puzzle = puzzle.with_solution(&solution).in_fog(scene.fog(file));
    let words =
        texts("rules").into_iter().filter(|text| !text.starts_with("No rules provided")).collect::<Vec<_>>().join("\n");
    if let Some(rules) = own_rules(file) {
        let prose = setter::beyond(&words, |language| write::ruleset(&rules, language));
        let given = Vec::<String>::deserialize(&file["metadata"]["stepdoku"]["given_candidates"]).ok();
        let given_marks =
            given.map(|marks| written_marks("given_candidates", &marks, scene.size).map(Box::new)).transpose()?;
        let puzzle = if given_marks.is_some() { Puzzle { given_marks, ..puzzle.without_marks() } } else { puzzle };
        return puzzle.with_prose(prose).under(rules);
    }
    let (prose, regions) = (Prose::new(&words), scene.regions(file)?);
    let mut choices = cages::choices(&scene, &prose, &regions);
    for read in [margins::choices, edges::choices, lines::choices, shapes::choices] {
        choices.extend(read(&mut scene, &prose));
    }
    choices.extend(globals::choices(file, &scene, &prose));
    let mut puzzle = puzzle
        .with_prose(&words)
        .under(Description { regions: Some(regions), ..Description::plain(scene.size) }.try_into()?)?;
    let unread: Vec<_> = prose.left_over().map(|text| msg!("unread-sentence", text)).collect();
    if !choices.is_empty() || !unread.is_empty() {
        let publication = puzzle.publication_mut();
        (publication.inferred, publication.choices, publication.unread) = (true, choices, unread);
    }
    Ok(puzzle)
}

/// A link that we wrote states its rules, which hold as long as nobody has changed its drawings.
fn own_rules(file: &Value) -> Option<Rules> {
    let rules = Rules::deserialize(file["metadata"]["stepdoku"].get("rules")?).ok()?;
    write::drawings(rules.description()).iter().all(|(key, drawn)| file[key] == *drawn).then_some(rules)
}

fn content(fields: &Value, cell: Cell, size: usize) -> Result<Content, ReadError> {
    let wrong = || ReadError::new(not_a_cell_of(size, &fields["value"].to_string(), cell.place(size)));
    let marks = || digits_in(&fields["centremarks"], cell).unwrap_or_default() & Digits::up_to(size);
    Ok(digit_in(&fields["value"]).ok_or_else(wrong)?.map_or_else(|| Content::Open(marks()), Content::Given))
}
