//! Reading what people bring, and writing it back.

mod saved;

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::{Cell, Grid, InputFormat, OutputFormat, Puzzle, ReadError, Reader};

const LINE: &str = ".4.........921....8....7.......7.....85.3.....24.9...5...4..92....38..71.51...3.8";

fn data(folder: &str, name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder).join(name)).unwrap()
}

fn sample(name: &str) -> Vec<u8> {
    data("formats", name)
}

fn read(input: impl AsRef<[u8]>) -> Vec<Result<Puzzle, ReadError>> {
    Reader::new(input.as_ref()).collect()
}

/// Each entry's givens, or the line of its error.
fn outline(input: impl AsRef<[u8]>) -> Vec<Result<String, usize>> {
    let entries = read(input).into_iter();
    entries.map(|entry| entry.map(|puzzle| puzzle.givens().to_string()).map_err(|e| e.line().unwrap_or(0))).collect()
}

/// Each cell's marks, or every digit if there are none, less those that a placed digit rules out.
fn candidates(puzzle: &Puzzle) -> Vec<String> {
    let of = |cell: Cell| {
        let block = |cell: Cell| ((cell.row() - 1) / 3, (cell.col() - 1) / 3);
        let sees =
            |other: &Cell| other.row() == cell.row() || other.col() == cell.col() || block(*other) == block(cell);
        let placed: Vec<_> =
            crate::common::cells().into_iter().filter(sees).filter_map(|peer| puzzle.cells().get(peer)).collect();
        let marks = puzzle.marks(cell).unwrap_or((1..=9).filter_map(stepdoku::Digit::new).collect()).into_iter();
        marks
            .filter(|digit| puzzle.cells().get(cell).is_none() && !placed.contains(digit))
            .map(|d| d.to_string())
            .collect()
    };
    crate::common::cells().map(of).to_vec()
}

fn solution(rng: &mut Rng) -> Vec<u8> {
    let mut digits = *b"123456789";
    rng.shuffle(&mut digits);
    let mut order = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    };
    let (rows, cols) = (order(), order());
    (0..81).map(|cell| digits[(rows[cell / 9] * 3 + rows[cell / 9] / 3 + cols[cell % 9]) % 9]).collect()
}

/// Often with rows or columns that could be taken for rules, margins or labels.
fn awkward_puzzle(rng: &mut Rng) -> String {
    let mut cells = solution(rng);
    cells.iter_mut().filter(|_| rng.u8(..3) > 0).for_each(|cell| *cell = b'.');
    for _ in 0..rng.u8(..4) {
        let place = [0, 8, 3, 7, rng.usize(..9)][rng.usize(..5)];
        match rng.u8(..7) {
            0 => cells[place * 9..][..9].copy_from_slice(b"123456789"),
            1 => (0..9).for_each(|row| cells[row * 9 + place] = b'.'),
            2 => (0..9).for_each(|row| cells[row * 9 + place] = b'1' + row as u8),
            _ => cells[place * 9..][..9].fill(b'.'),
        }
    }
    String::from_utf8(cells).unwrap()
}

fn position(rng: &mut Rng) -> Puzzle {
    let solution = solution(rng);
    let mut thinned = |cells: &[u8]| cells.iter().map(|&cell| if rng.bool() { cell } else { b'.' }).collect::<Vec<_>>();
    let cells = thinned(&solution);
    let [givens, cells] = [thinned(&cells), cells].map(|cells| String::from_utf8(cells).unwrap());
    let mut record = json!({"puzzle": givens, "cells": if rng.bool() { &cells } else { &givens }});
    if rng.bool() {
        let mut marks = candidates(&serde_json::from_value(record.clone()).unwrap());
        marks.iter_mut().for_each(|marks| marks.retain(|_| rng.u8(..8) > 0));
        record["candidates"] = json!(marks);
    }
    let names = ["", "Grid 01", "=1+1", "a, \"b\"; c", "très dur", "#7", "puzzle, name", "123456789", LINE];
    record["name"] = json!(names[rng.usize(..names.len())]);
    serde_json::from_value(record).unwrap()
}

/// Nine lines after a template with `@` for each cell, `#` for the row's number and `&` for its letter.
fn rows(puzzle: &str, blank: &str, template: &str) -> Vec<String> {
    let row = |(index, cells): (u8, &[u8])| {
        let labelled =
            template.replace('#', &(index + 1).to_string()).replace('&', &char::from(b'A' + index).to_string());
        let written = cells.iter().map(|&cell| char::from(cell).to_string().replace('.', blank));
        written.fold(labelled, |line, cell| line.replacen('@', &cell, 1)) + "\n"
    };
    (0..).zip(puzzle.as_bytes().chunks(9)).map(row).collect()
}

/// What stands above the rows, between the bands and below; the blank; and the rows' template.
const GRIDS: &[[&str; 5]] = &[
    ["", "", "", ".", "@@@@@@@@@"],
    ["", "", "", "-", "@@@@@@@@@"],
    ["", "", "", "x", "@@@@@@@@@"],
    ["", "", "", " ", "@@@@@@@@@"],
    ["Grid 01\n", "", "", "0", "@@@@@@@@@"],
    ["2024-03-17\n", "", "", ".", "@@@@@@@@@"],
    ["#Dn 12\n#B2024-03-17\n", "", "", ".", "@@@@@@@@@"],
    ["[Puzzle]\n", "", "", ".", "@@@@@@@@@"],
    ["Monday\n---------\n", "", "", ".", "@@@@@@@@@"],
    ["", "---------\n", "", ".", "@@@@@@@@@"],
    ["", "---------\n", "", "-", "@@@@@@@@@"],
    ["", ".........\n", "", "0", "@@@@@@@@@"],
    ["", ".........\n", "", ".", "@@@@@@@@@"],
    ["", "-----------\n", "", ".", "@@@|@@@|@@@"],
    ["", "---|---|---\n", "", ".", "@@@|@@@|@@@"],
    ["", "---+---+---\n", "", "-", "@@@|@@@|@@@"],
    ["", "\n", "", ".", "@@@ @@@ @@@"],
    ["", "", "", "0", "@ @ @ @ @ @ @ @ @"],
    ["", "", "", "_", "@ @ @ @ @ @ @ @ @\n"],
    ["", "", "", ".", "> @ @ @ @ @ @ @ @ @"],
    ["", "", "", ".", "\u{200b}@\u{a0}@ @ @ @ @ @ @ @"],
    [
        "Stuck on no. 347, any ideas?\n\n```text\n",
        "------+-------+------\n",
        "```\nI tried 7.\n",
        ".",
        "@ @ @ | @ @ @ | @ @ @",
    ],
    ["", " ------|-------|-------\n", "\nNumber of Givens: 23\nDifficulty: Easy\n", ".", " @ @ @ | @ @ @ | @ @ @"],
    [
        ".-------.-------.-------.\n",
        ":-------+-------+-------:\n",
        "'-------'-------'-------'\n",
        ".",
        "| @ @ @ | @ @ @ | @ @ @ |",
    ],
    [
        "┌───────┬───────┬───────┐\n",
        "├───────┼───────┼───────┤\n",
        "└───────┴───────┴───────┘\n",
        "·",
        "│ @ @ @ │ @ @ @ │ @ @ @ │",
    ],
    [
        "+-------+-------+-------+\n",
        "+-------+-------+-------+\n",
        "+-------+-------+-------+\n",
        " ",
        "| @ @ @ | @ @ @ | @ @ @ |",
    ],
    ["    1 2 3 4 5 6 7 8 9\n", "", "", ".", "& | @ @ @ @ @ @ @ @ @"],
    ["    1 2 3   4 5 6   7 8 9\n", "  +-------+-------+-------+\n", "", ".", "# | @ @ @ | @ @ @ | @ @ @ | #"],
    ["  A B C D E F G H I\n", "", "", "0", "# @ @ @ @ @ @ @ @ @"],
    ["   c1 c2 c3 c4 c5 c6 c7 c8 c9\n", "", "", ".", "r#  @  @  @  @  @  @  @  @  @"],
    ["", "", "", ".", "Row #: @@@@@@@@@"],
    ["1 2 3 4 5 6 7 8 9\n-----------------\n", "", "", ".", "@ @ @ @ @ @ @ @ @"],
    [
        "| | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|\n",
        "",
        "",
        " ",
        "| @ | @ | @ | @ | @ | @ | @ | @ | @ |",
    ],
    ["| |1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|-|\n", "", "", "", "|&|@|@|@|@|@|@|@|@|@|"],
    ["", "", "", "", "@,@,@,@,@,@,@,@,@"],
    ["", "", "", "", "@\t@\t@\t@\t@\t@\t@\t@\t@"],
    ["Sudoku 14 March;;;;;;;;\n\n", "", "", "", "@;@;@;@;@;@;@;@;@"],
    ["Puzzle,Monday,,,,,,,\n", "", "", "", "\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\""],
    [",,,,,,,,\n", "", ",,,,,,,,\n", "0", "@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0"],
    [",1,2,3,4,5,6,7,8,9\n", "", "", "", "#,@,@,@,@,@,@,@,@,@"],
    ["Mon,,,,,,,,\n", "", "", "0", "@E+00,@,@,@,@,@,@,@,@"],
    ["", "", "", "0", "[@, @, @, @, @, @, @, @, @]"],
    ["board = [\n", "", "]\n", "None", "  [@, @, @, @, @, @, @, @, @],  // row #"],
    ["const b = [\n", "", "];\n", ".", "  '@@@@@@@@@',"],
    ["int[][] grid = {\n", "", "};\n", "0", "  {@, @, @, @, @, @, @, @, @},"],
    ["{id: 4, grid: [\n", "", "]}\n", "", "  [\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"],"],
];

fn grid(puzzle: &str, [above, between, below, blank, template]: [&str; 5]) -> String {
    let bands: Vec<_> = rows(puzzle, blank, template).chunks(3).map(<[_]>::concat).collect();
    format!("{above}{}{below}", bands.join(between))
}

/// The puzzle in each of the forms that take one line.
fn lines(puzzle: &str) -> Vec<String> {
    let zeros = puzzle.replace('.', "0");
    let joined = |cells: &str, size, separator| {
        cells.as_bytes().chunks(size).map(|group| str::from_utf8(group).unwrap()).collect::<Vec<_>>().join(separator)
    };
    let mut lines: Vec<String> = ".0_-*?xX ·".chars().map(|blank| puzzle.replace('.', &blank.to_string())).collect();
    lines.extend(
        [(1, ","), (1, " "), (1, ", "), (3, " "), (9, " "), (9, "/"), (9, "|")].map(|(n, s)| joined(puzzle, n, s)),
    );
    lines.extend([
        joined(puzzle, 1, ",").replace('.', ""),
        format!("12. {}", joined(&zeros, 9, " ")),
        format!("17. {}", puzzle.replace('.', " ")),
        format!("{puzzle}  ED=9.0/1.2/1.2 # no. 12"),
        format!("{puzzle};author;2011"),
        format!("000041275930 {zeros}  1.2"),
        format!("#12 {puzzle}"),
        format!("[3] `{puzzle}` from https://example.org/t/1"),
        format!("[code]{puzzle}[/code]"),
        format!(":0000:x:{puzzle}:::"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("https://sudokuexchange.com/play/?d=3&s={zeros}&r=1"),
        format!("see https://example.org/p/{puzzle}/print"),
        format!("{{\"id\": 7, \"board\": \"{puzzle}\"}}"),
        format!("{{'puzzle': '{puzzle}'}}"),
        format!("[{}]", joined(&zeros, 1, ", ")),
        format!("[\"{}\"]", joined(puzzle, 9, "\",\"")),
    ]);
    lines
}

#[test]
fn samples_hold_what_is_expected() {
    for row in String::from_utf8(sample("expected.tsv")).unwrap().lines().skip(1) {
        let [file, puzzles, cells, marks] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let entries = read(sample(file));
        if puzzles.is_empty() {
            assert!(matches!(entries[..], [Err(_)]), "{file}: {entries:?}");
            continue;
        }
        assert_eq!(outline(sample(file)), puzzles.split(' ').map(|p| Ok(p.to_owned())).collect::<Vec<_>>(), "{file}");
        let first = entries[0].as_ref().unwrap();
        assert_eq!(
            first.cells().to_string(),
            if cells.is_empty() { puzzles.split(' ').next().unwrap() } else { cells },
            "{file}"
        );
        assert_eq!(
            first.marks(crate::common::cells()[0]).map(|_| candidates(first).join(",")).unwrap_or_default(),
            marks,
            "{file}"
        );
    }
}

#[test]
fn samples_read_the_same_a_byte_at_a_time() {
    for row in String::from_utf8(sample("expected.tsv")).unwrap().lines().skip(1) {
        let bytes = sample(row.split('\t').next().unwrap());
        assert_eq!(Reader::new(BufReader::with_capacity(1, &bytes[..])).collect::<Vec<_>>(), read(&bytes), "{row}");
    }
}

#[test]
fn a_report_shows_the_same_text_however_the_input_arrives() {
    let text = format!("[\n {{\"a\": [}} {LINE}\n");
    assert_eq!(Reader::new(BufReader::with_capacity(1, text.as_bytes())).collect::<Vec<_>>(), read(&text));
    let text = format!("[{}{{\"a\": [}} {LINE}\n", " ".repeat(300));
    assert_eq!(Reader::new(BufReader::with_capacity(1, text.as_bytes())).collect::<Vec<_>>(), read(&text));
}

#[test]
fn names_are_kept() {
    let names = [
        ("euler.txt", Some("Grid 03")),
        ("lines-bank.txt", Some("0000c81e5512")),
        ("lines-numbered.txt", Some("11")),
        ("line-rated.txt", Some("ED=7.2/1.2/1.2  #3893")),
        ("headers.sdk", Some("n° 12, très dur")),
        ("columns.csv", Some("2")),
        ("nulls.json", Some("4021")),
        ("kaggle.csv", None),
        ("qqwing.txt", None),
        ("post-fence.md", None),
        ("marks-forum.txt", None),
        ("lines-titled.sdm", None),
        ("link-exchange.txt", None),
    ];
    for (file, name) in names {
        assert_eq!(read(sample(file)).pop().unwrap().unwrap().name(), name, "{file}");
    }
    assert_eq!(format!("{LINE} # a\u{1b}[2J\u{202e}b").parse::<Puzzle>().unwrap().name(), Some("a[2Jb"));
}

#[test]
fn awkward_puzzles_read_in_every_grid_form() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..150 {
        let puzzles = [(); 3].map(|()| awkward_puzzle(&mut rng));
        for &form in GRIDS {
            // Rules that look just like blank rows can leave a real doubt, which is reported.
            let in_doubt = |puzzle: &String| {
                let error = grid(puzzle, form).parse::<Puzzle>().err();
                error.is_some_and(|error| error.to_string().contains("leave it open"))
            };
            if form[1].trim() == form[3].repeat(9) && !form[3].is_empty() && puzzles.iter().any(in_doubt) {
                continue;
            }
            let text = grid(&puzzles[0], form);
            assert_eq!(outline(&text), [Ok(puzzles[0].clone())], "\n{text}");
            // With an empty line after every row, only titles can part the grids.
            let separator = if form[4].ends_with('\n') { "Next\n" } else { "\n" };
            let text = puzzles.each_ref().map(|puzzle| grid(puzzle, form)).join(separator);
            assert_eq!(outline(&text), puzzles.clone().map(Ok), "\n{text}");
        }
    }
}

#[test]
fn awkward_puzzles_read_in_every_line_form() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let puzzle = awkward_puzzle(&mut rng);
        let lines = lines(&puzzle);
        for line in &lines {
            assert_eq!(outline(line), [Ok(puzzle.clone())], "\n{line}");
        }
        assert_eq!(outline(lines.join("\r\n")), vec![Ok(puzzle); lines.len()]);
    }
}

#[test]
fn puzzles_that_resemble_labels_comments_or_marks_read_in_every_form() {
    let nine_words = "...9.3...123456789...248.........589..............2..7...8...........39..........";
    let few_digits = "52..8.................6.5....327...94.9...7..........3.........2.................";
    for puzzle in [nine_words, few_digits, &format!(".23456789{}", &LINE[9..])] {
        for text in lines(puzzle).into_iter().chain(GRIDS.iter().map(|&form| grid(puzzle, form))) {
            assert_eq!(outline(&text), [Ok(puzzle.to_owned())], "\n{text}");
        }
    }
}

#[test]
fn a_damaged_line_is_one_error_in_its_place() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let place = rng.usize(1..80);
        let (head, tail) = LINE.split_at(place);
        for damaged in [format!("{head}{}", &tail[1..]), format!("{head}5{tail}"), format!("{head}O{}", &tail[1..])] {
            for (good, bad) in lines(LINE).iter().zip(lines(&damaged)) {
                let expected = [Ok(LINE.to_owned()), Err(2), Err(3), Ok(LINE.to_owned())];
                assert_eq!(outline(format!("{good}\n{bad}\n{bad}\n{good}\n")), expected, "\n{bad}");
            }
        }
        assert_eq!(outline(format!("{LINE}\n{}\n{LINE}", &LINE[..place + 1]))[1], Err(2), "{head}");
    }
}

#[test]
fn a_damaged_grid_is_one_error_and_does_not_shift_the_next() {
    let mut rng = Rng::with_seed(4);
    for &[above, between, below, blank, template] in GRIDS {
        for _ in 0..30 {
            let (mut rows, place) = (rows(LINE, blank, template), rng.usize(..9));
            let digit = rows[place].match_indices(|symbol: char| symbol.is_ascii_digit() && symbol != '0');
            let digit = digit
                .map(|(offset, _)| offset)
                .nth(usize::from(template.find('#') < template.find('@') && template.contains('#')));
            match rng.u8(..3) {
                // A rule that looks like a row can stand in for a missing one.
                0 if !between.starts_with(&blank.repeat(9)) && !above.starts_with("1 2") => rows[place].clear(),
                1 => rows[place].insert(digit.unwrap(), '1'),
                _ => rows[place].replace_range(digit.unwrap()..=digit.unwrap(), "O"),
            }
            let bad = rows.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join(between);
            let good = grid(LINE, [above, between, below, blank, template]);
            let separator = if template.ends_with('\n') || between == "\n" { "Next\n" } else { "\n" };
            let text = format!("{above}{bad}{below}{separator}{good}");
            let entries = outline(&text);
            let (last, errors) = entries.split_last().unwrap();
            assert!(*last == Ok(LINE.to_owned()) && errors.iter().all(Result::is_err), "{entries:?}\n{text}");
            assert!(errors.len() == 1 || blank == " " && !errors.is_empty(), "{entries:?}\n{text}");
        }
    }
}

#[test]
fn prose_around_a_puzzle_is_not_an_error() {
    let grid = rows(LINE, ".", "@ @ @ @ @ @ @ @ @").concat();
    let prose =
        ["...", "2024", "7.2/1.2/1.2", "Hi, puzzle, below", "1. I have 3, 4, 5, 6, 7 left", "(4=7)r1c2 - (7)r1c5"];
    for line in prose {
        assert_eq!(outline(format!("{line}\n\n{grid}\n{line}\nthanks, all")), [Ok(LINE.to_owned())], "{line}");
        assert_eq!(outline(format!("{line}\n{LINE}\nthanks, all")), [Ok(LINE.to_owned())], "{line}");
    }
}

#[test]
fn empty_rows_of_a_spreadsheet_are_dropped_only_where_that_is_certain() {
    let sheet = |puzzle: &str| rows(puzzle, "", "@,@,@,@,@,@,@,@,@").concat();
    let (empty, blank_row) = (",,,,,,,,\n", ".........");
    let (blank_top, blank_foot) = (format!("{blank_row}{}", &LINE[9..]), format!("{}{blank_row}", &LINE[..72]));
    assert_eq!(outline(format!("Title{empty}{empty}{}", sheet(&blank_top))), [Ok(blank_top.clone())]);
    assert_eq!(outline(sheet(&blank_foot) + &empty.repeat(500)), [Ok(blank_foot.clone())]);
    assert_eq!(outline(format!("{empty}{}", sheet(&blank_foot))), [Err(2)]);
    let puzzles = [&blank_foot, &blank_top, LINE, &blank_top];
    assert_eq!(outline(puzzles.map(sheet).join(empty)), puzzles.map(|puzzle| Ok(puzzle.to_owned())));
    assert_eq!(outline(rows(LINE, "", ",@,@,@,@,@,@,@,@,@,,").concat()), [Ok(LINE.to_owned())]);
}

#[test]
fn a_broken_entry_in_a_document_costs_only_itself() {
    let short = &LINE[1..];
    let documents = [
        format!("id,puzzle\n1,{LINE}\n2,\"{short}\n3,\"{LINE}\"\n"),
        format!("note,puzzle\n,{LINE}\n2,\n,\n\"two\nlines\",{LINE}\n"),
        format!("[\n \"{LINE}\",\n null,\n \"{LINE}\"\n]"),
        format!("[\n {{\"puzzle\": \"{LINE}\"}},\n {{\"puzzle\": \"{short},\n {{\"puzzle\": \"{LINE}\"}}\n]"),
        format!("\n{{\"puzzle\": \"{LINE}\"}}\n{{\"steps\": [{{}},\n{{\"puzzle\": \"{LINE}\"}}\n"),
        format!("\n{LINE}\n{{\"status\":\"error\",\"line\":7,\"error\":\"no\"}}\n{LINE}"),
        format!("\n{LINE}\n4.3E+80,{}\n{LINE}", "123456789".repeat(9)),
        format!("\n{LINE}\n{{}}\n{LINE}"),
        format!("\n{LINE}\n\0\0\0\n{LINE}"),
        format!("\n{LINE}\n{}\n{LINE}", "1".repeat(2 << 20)),
        format!("<set><!-- <game/> -->\n<game data='{LINE}'/>\n<game data=\"{LINE}/>\n<game data='{LINE}'/></set>"),
    ];
    for text in documents {
        assert_eq!(outline(&text), [Ok(LINE.to_owned()), Err(3), Ok(LINE.to_owned())], "\n{text:.500}");
    }
}

#[test]
fn every_format_reads_back_all_that_it_does_not_say_it_drops() {
    let mut rng = Rng::with_seed(5);
    let mut puzzles: Vec<Puzzle> = (0..300).map(|_| position(&mut rng)).collect();
    puzzles.extend((0..100).map(|_| Puzzle::from(awkward_puzzle(&mut rng).parse::<Grid>().unwrap())));
    puzzles.push(Grid::EMPTY.into());
    for &format in OutputFormat::ALL.iter().filter(|&&format| format != OutputFormat::Canonical) {
        let mut text = format.header().unwrap_or_default().to_owned();
        puzzles.iter().for_each(|puzzle| format.write(puzzle, &mut text));
        let entries = read(&text);
        assert_eq!(entries.len(), puzzles.len(), "{format}");
        let forced = format.id().parse().unwrap_or(InputFormat::Line);
        assert_eq!(Reader::new(text.as_bytes()).format(forced).collect::<Vec<_>>(), entries);
        for (puzzle, entry) in puzzles.iter().zip(entries) {
            let back = entry.unwrap_or_else(|error| panic!("{}", error.report(format.id())));
            let drops = format.drops(puzzle);
            let kept = |what: &str| !drops.iter().any(|dropped| dropped.contains(what));
            let same_cells = kept("one candidate");
            assert!(!same_cells || back.cells() == puzzle.cells(), "{format}: {puzzle:?}");
            assert!(!same_cells || !kept("given") || back.givens() == puzzle.givens(), "{format}: {puzzle:?}");
            assert!(!same_cells || !kept("marks") || candidates(&back) == candidates(puzzle), "{format}: {puzzle:?}");
            assert!(!kept("name") || back.name() == puzzle.name(), "{format}: {puzzle:?} {back:?}");
            assert!(format != OutputFormat::Json || back == *puzzle);
        }
    }
}

#[test]
fn a_format_can_be_forced() {
    let with = |format, text: &str| Reader::new(text.as_bytes()).format(format).collect::<Vec<_>>();
    let notes = rows(LINE, ".", "@ @ @ @ @ @ @ @ @").concat().replacen('.', "12", 1);
    assert!(matches!(read(&notes)[..], [Err(_)]));
    assert_eq!(
        with(InputFormat::Marks, &notes)[0].as_ref().unwrap().marks(crate::common::cells()[0]).unwrap().len(),
        2
    );
    for format in [InputFormat::Grid, InputFormat::Json, InputFormat::Hodoku, InputFormat::Xml] {
        assert!(matches!(with(format, &format!("{LINE}\n"))[..], [Err(_)]), "{format}");
    }
    assert!(InputFormat::ALL.iter().all(|&format| format.to_string().parse() == Ok(format)));
}

#[test]
fn progress_may_repeat_the_givens_or_not_but_cannot_change_them() {
    let puzzle = |text: &str| text.parse::<Puzzle>().unwrap();
    let played = format!("3{}", &LINE[1..]);
    for progress in [played.clone(), format!("3{}", ".".repeat(80))] {
        let merged = puzzle(LINE).with_progress(&puzzle(&progress)).unwrap();
        assert_eq!([merged.givens().to_string(), merged.cells().to_string()], [LINE, &played]);
    }
    let error = puzzle(LINE).with_progress(&puzzle(&format!(".5{}", &LINE[2..]))).unwrap_err();
    assert_eq!(error.to_string(), "r1c2 is given as 4, but the player's grid has 5");
    assert!(format!("{LINE}\n{LINE}").parse::<Puzzle>().is_err());
}

/// An input that must not be read.
struct NotSentYet;

impl Read for NotSentYet {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waits for the next entry");
    }
}

#[test]
fn an_entry_is_answered_before_the_next_is_sent() {
    let mut entries: Vec<String> = lines(LINE).into_iter().map(|line| line + "\n").collect();
    entries.extend([format!("{LINE}\r"), format!("{}\n", &LINE[1..]), format!("[\"{LINE}\",\n")]);
    entries.push(format!("<opensudoku><game data='{LINE}'/>\n"));
    for &format in OutputFormat::ALL {
        entries.push(format.header().unwrap_or_default().to_owned());
        format.write(&LINE.parse().unwrap(), entries.last_mut().unwrap());
    }
    for entry in entries {
        let mut reader: Box<dyn Iterator<Item = _> + Send> =
            Box::new(Reader::new(BufReader::new(entry.as_bytes().chain(NotSentYet))));
        assert!(reader.next().is_some());
    }
}

#[test]
fn endless_and_deep_inputs_are_refused() {
    let endless = |start: &'static str, byte| Reader::new(BufReader::new(start.as_bytes().chain(io::repeat(byte))));
    for (start, byte) in [("", b'1'), ("", 0), ("", b'['), ("{\"a\":\"", b'a'), ("<a b='", b'c')] {
        assert!(matches!(endless(start, byte).collect::<Vec<_>>()[..], [Err(_)]), "{start}{byte}");
    }
    assert_eq!(
        read("[".repeat(2_000_000))[0].as_ref().unwrap_err().to_string(),
        "the JSON is nested more than 64 deep"
    );
    assert_eq!(
        read("<a>".repeat(1_000_000))[0].as_ref().unwrap_err().to_string(),
        "the XML is nested more than 64 deep"
    );
}

#[test]
fn a_record_with_megabytes_of_steps_is_valid_input() {
    let record = json!({"puzzle": LINE, "steps": vec![json!({"text": "a \"}\" b", "proof": [[1, 2]]}); 100_000]});
    assert_eq!(outline(record.to_string()), [Ok(LINE.to_owned())]);
    assert_eq!(serde_json::from_value::<Puzzle>(record).unwrap().givens().to_string(), LINE);
    assert!(serde_json::from_value::<Puzzle>(Value::Null).is_err());
}

#[test]
fn serde_reads_a_record_as_the_reader_does() {
    let marks: Vec<_> = (0..81).map(|cell| if cell == 0 { "37" } else { "" }).collect();
    let rows: Vec<_> = LINE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).collect();
    let record = json!({"board": rows, "candidates": marks, "complete": true, "box_marks": marks, "name": null});
    let puzzle: Puzzle = serde_json::from_value(record.clone()).unwrap();
    assert_eq!(json!(puzzle), json!({"puzzle": LINE, "candidates": marks, "complete": true, "box_marks": marks}));
    assert_eq!(record.to_string().parse(), Ok(puzzle.clone()));

    #[derive(serde::Deserialize)]
    struct Saved {
        #[serde(flatten)]
        puzzle: Puzzle,
    }
    assert_eq!(serde_json::from_value::<Saved>(record).unwrap().puzzle, puzzle);
    assert!(serde_json::from_str::<Puzzle>(&format!(r#"{{"puzzle": "{LINE}", "puzzle": "{LINE}"}}"#)).is_err());
}

#[test]
fn reports_name_the_cause_and_the_place() {
    let expected = String::from_utf8(sample("expected.tsv")).unwrap();
    let files = expected.lines().filter_map(|row| row.split('\t').next()).filter(|file| file.starts_with("bad-"));
    let mut inputs: Vec<(&str, Vec<u8>)> = files.map(|file| (file, sample(file))).collect();
    let others = [
        ("prose", "Dear all,\nno puzzle today.".to_owned()),
        ("packed", format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", "0a1b".repeat(40))),
        ("hodoku", format!(":0000:x:{LINE}:112 90::")),
        ("syntax", format!("{{\n  \"puzzle\" \"{LINE}\"\n}}")),
        ("controls", format!("\u{1b}[31m\u{202e}\t{}", &LINE[..40])),
    ];
    inputs.extend(others.map(|(name, text)| (name, text.into_bytes())));
    let report = |(name, bytes): &(&str, Vec<u8>)| match &read(bytes)[..] {
        [Err(error)] => error.report(name),
        entries => panic!("{name}: {entries:?}"),
    };
    let reports = inputs.iter().map(report).collect::<Vec<_>>().join("\n\n");
    assert!(reports.lines().all(|line| line.chars().count() <= 80), "{reports}");
    crate::snapshot!("read_errors", reports);
}

#[test]
fn the_mark_that_ends_a_sentence_is_not_a_cell() {
    let zeros = LINE.replace('.', "0");
    for stop in ['?', '.', '!'] {
        assert_eq!(outline(format!("Can anyone solve {zeros}{stop}")), [Ok(LINE.to_owned())]);
        assert_eq!(outline(format!("Can anyone solve {}{stop}", &zeros[..80])), [Err(1)]);
    }
}

#[test]
fn a_name_keeps_its_own_quotes_and_a_date_is_a_title() {
    let name = |text: String| text.parse::<Puzzle>().unwrap().name().map(str::to_owned);
    for title in ["Monday \"easy\"", "The 'Beast'", "'Beast' of June"] {
        assert_eq!(name(format!("{LINE} # {title}")).as_deref(), Some(title));
    }
    assert_eq!(name(format!("'{LINE}','Bob's'")).as_deref(), Some("Bob's"));
    assert_eq!(name(format!("20240105\n{}", rows(LINE, ".", "@@@@@@@@@").concat())).as_deref(), Some("20240105"));
}
