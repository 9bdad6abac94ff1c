//! What other programs save and share.

use data_encoding::BASE32HEX_NOPAD;
use serde_json::{Value, json};
use stepdoku::{OutputFormat, Puzzle};

use super::{LINE, candidates, data, outline, read, rows};

const JIGSAW: &str = "111222333111222333141222333144555566444556666444855666777885999777888899777889999";
pub const BOXES: &str = "111222333111222333111222333444555666444555666444555666777888999777888999777888999";

fn text(file: &str) -> String {
    String::from_utf8(data("saved", file)).unwrap()
}

#[track_caller]
fn one(input: &str) -> Puzzle {
    input.parse().unwrap_or_else(|error| panic!("{error}\n{input}"))
}

#[track_caller]
fn assert_refused(input: &str, cause: &str) {
    let entries = read(input);
    assert!(matches!(&entries[..], [Err(error)] if error.to_string().contains(cause)), "{input:.300}\n{entries:?}");
}

fn marks(puzzle: &Puzzle, cell: usize) -> String {
    puzzle.marks(crate::common::cells()[cell]).unwrap().iter().map(ToString::to_string).collect()
}

fn percent_encoded(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

fn coach(state: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", BASE32HEX_NOPAD.encode(&packed).to_lowercase())
}

fn with(mut object: Value, pointer: &str, key: &str, value: Value) -> String {
    object.pointer_mut(pointer).unwrap()[key] = value;
    object.to_string()
}

fn puzzle_and_solution() -> (String, String) {
    let text = text("solution-after.txt");
    (text[..81].to_owned(), text[82..163].to_owned())
}

#[test]
fn samples_hold_what_is_expected() {
    for row in text("expected.tsv").lines().skip(1) {
        let [file, puzzles, refusal, cells, marks, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let entries = read(data("saved", file));
        if puzzles == "ruled" {
            assert!(matches!(&entries[..], [Ok(puzzle)] if !puzzle.rules().is_classic()), "{file}: {entries:?}");
            continue;
        } else if puzzles.len() < 81 {
            let cause = if puzzles == "variant" { "other rules" } else { refusal };
            assert!(matches!(&entries[..], [Err(error)] if error.to_string().contains(cause)), "{file}: {entries:?}");
            continue;
        }
        let expected: Vec<_> = puzzles.split(' ').map(|puzzle| Ok(puzzle.to_owned())).collect();
        assert_eq!(outline(text(file)), expected, "{file}");
        let first = entries[0].as_ref().unwrap();
        assert_eq!(first.cells().to_string(), if cells.is_empty() { &puzzles[..81] } else { cells }, "{file}");
        assert!(marks.is_empty() || candidates(first).join(",") == marks, "{file}");
    }
}

#[test]
fn samples_read_the_same_with_other_line_ends_encodings_and_margins() {
    for file in text("expected.tsv")
        .lines()
        .skip(1)
        .filter_map(|row| row.split('\t').next())
        .filter(|file| !file.contains("hsol"))
    {
        let text = text(file);
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n"),
            format!("\n  {}", text.trim()),
        ];
        let summary = |input: &[u8]| {
            read(input).into_iter().map(|entry| entry.map_err(|error| error.to_string())).collect::<Vec<_>>()
        };
        for form in forms.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(summary(&form), summary(text.as_bytes()), "{file}");
        }
    }
}

#[test]
fn a_sample_that_is_cut_short_is_an_error() {
    for file in ["coach.txt", "exchange-short.txt", "fpuzzles-link.txt", "solo.txt", "wiki-162.txt", "wiki-s9b.txt"] {
        let text = text(file);
        for lost in 8..20 {
            assert_eq!(
                outline(format!("{LINE}\n{}", &text[..text.len() - lost])),
                [Ok(LINE.to_owned()), Err(2)],
                "{file}"
            );
        }
    }
}

#[test]
fn links_and_codes_read_bare_escaped_and_in_lists() {
    let (wiki, old_wiki, solo) = (text("wiki-s9b.txt"), text("wiki-162.txt"), text("solo.txt"));
    let (coach, fpuzzles) = (text("coach.txt"), text("fpuzzles-link.txt"));
    let value = |link: &str| link.trim().split_once('=').unwrap().1.to_owned();
    let forms = [
        (&wiki, value(&wiki)),
        (&wiki, value(&wiki).to_uppercase()),
        (&wiki, wiki.replace("S9B", "%53%39B")),
        (&wiki, format!("Try [{0}]({0}).", wiki.trim())),
        (&wiki, format!("https://mail.example/?url={}&id=1", percent_encoded(wiki.trim()))),
        (&old_wiki, value(&old_wiki)),
        (&solo, format!("https://example.org/js/solo.html#{solo}")),
        (&solo, format!("https://example.org/js/solo.html#{}", percent_encoded(solo.trim()))),
        (&solo, solo.replace("3x3", "3x3r2da")),
        (
            &solo,
            format!(
                "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :3:3x3\nSEED    :21:123456789012345678901\nDESC    :60:{}",
                &solo[4..]
            ),
        ),
        (&coach, format!("https://sudoku.coach/en/construct/{coach}")),
        (&fpuzzles, value(&fpuzzles)),
        (&fpuzzles, fpuzzles.replace('+', " ").replace("===", "")),
        (&fpuzzles, format!("https://sudokupad.app/fpuzzles{}?setting-x=1", value(&fpuzzles))),
        (
            &fpuzzles,
            format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{}", percent_encoded(&value(&fpuzzles))),
        ),
    ];
    for (sample, form) in forms {
        let puzzles: Vec<_> = read(format!("{LINE}\n{form}\n{LINE}")).into_iter().map(Result::unwrap).collect();
        assert_eq!(puzzles, [one(LINE), one(sample), one(LINE)], "{form}");
    }
    assert_eq!(one(&format!("7. {solo}")).name(), Some("7"));
    assert_refused(&format!("{} {old_wiki}", wiki.trim()), "two puzzles");
    assert_eq!(one(&format!("https://example.org/?p={}", percent_encoded(LINE))), one(LINE));
}

#[test]
fn our_own_pages_link_keeps_the_whole_position() {
    let marks: Vec<_> = (0..81).map(|cell| if cell == 2 { "37" } else { "" }).collect();
    let record =
        json!({"puzzle": LINE, "cells": format!("3{}", &LINE[1..]), "candidates": marks, "name": "Bob's (é) #1"});
    let record = record.to_string();
    for fragment in [percent_encoded(&record), record.replace('"', "%22")] {
        assert_eq!(one(&format!("Stuck here: http://127.0.0.1:8080/#{fragment} Any idea?")), one(&record));
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    let zeros = LINE.replace('.', "0");
    let record = |key, value| with(json!({"puzzle": LINE}), "", key, value);
    let fpuzzles = |pointer, key, value| with(text("fpuzzles-json.json").parse().unwrap(), pointer, key, value);
    let ipuz = |key, value| with(text("ipuz-saved.ipuz").parse().unwrap(), "", key, value);
    let cases = [
        (text("rules-coach.txt"), "difference"),
        (text("rules-ipuz.ipuz"), "diagonal"),
        (ipuz("kind", json!(["http://ipuz.org/sudoku/latinsquare#1"])), "latinsquare"),
        (text("rules-json.json"), "cages"),
        (text("rules-s9b.txt"), "diagonal"),
        (text("wiki-s9b.txt").split_once('=').unwrap().1.replace("S9B", "W9B"), "windoku"),
        (format!("https://www.sudokuwiki.org/Jigsaw.aspx?shape=3&bd={zeros}"), "jigsaw"),
        (format!("puzzle,type\n{LINE},Killer"), "killer"),
        (record("diagonal", json!(true)), "diagonal"),
        (json!({"zones": [[1, 2]], "puzzles": [LINE, LINE]}).to_string(), "zones"),
        (json!({"data": {"mission": zeros, "cages": [[0, 1]]}}).to_string(), "cages"),
        (fpuzzles("", "clockline", json!([{"lines": [["R1C1", "R1C2"]]}])), "clockline"),
        (ipuz("boxes", json!(false)), "no boxes"),
        (coach(&json!({"gridSize": 9, "givenDigits": zeros, "regions": ""})), "no boxes"),
    ];
    for (input, rule) in cases {
        assert_refused(&input, "other rules");
        assert_refused(&input, rule);
    }
}

#[test]
fn a_map_beside_the_givens_makes_a_jigsaw() {
    let letters: String = JIGSAW.bytes().map(|region| char::from(region + 16)).collect();
    let jigsaw = one(&json!({"puzzle": LINE, "rules": {"regions": JIGSAW}}).to_string());
    assert!(!jigsaw.rules().is_classic());
    let spellings = [
        format!("{JIGSAW},{LINE}"),
        format!("{LINE} {letters}"),
        format!("{LINE} {}", JIGSAW.replace('9', "0")),
        format!("{LINE}\n{JIGSAW}\n"),
        format!("puzzle,layout\n{LINE},{JIGSAW}"),
        json!({"puzzle": LINE, "regions": JIGSAW}).to_string(),
    ];
    for text in spellings {
        assert_eq!(one(&text), jigsaw, "{text}");
    }
}

#[test]
fn fields_that_add_no_rule_are_harmless() {
    let boxes: Vec<Vec<_>> = (0..9)
        .map(|block| (0..9).map(|place| [block / 3 * 3 + place / 3, block % 3 * 3 + place % 3]).collect())
        .collect();
    let fields = [
        ("cages", json!([])),
        ("diagonal", json!(false)),
        ("constraints", json!({"thermos": []})),
        ("regions", json!(BOXES)),
        ("regions", json!(boxes)),
        ("regions", json!({"row": [1], "col": [2], "box": [3]})),
    ];
    for (key, value) in fields {
        assert_eq!(one(&with(json!({"puzzle": LINE}), "", key, value)), one(LINE));
    }
    let told = one(&json!({"puzzle": LINE, "rules": "Normal rules apply."}).to_string());
    assert_eq!((told.rules().is_classic(), told.prose()), (true, Some("Normal rules apply.")));
    assert_eq!(one(&json!({"puzzle": LINE, "name": JIGSAW}).to_string()).name(), Some(JIGSAW));
    assert_eq!(one(&format!("{BOXES} {LINE}")), one(LINE));
    assert_eq!(one(&format!("{LINE}\n{BOXES}")), one(LINE));
    assert_eq!(
        one(&with(text("fpuzzles-json.json").parse().unwrap(), "", "antiknight", json!(false))).name(),
        Some("Evening")
    );
}

#[test]
fn what_cannot_be_read_says_why() {
    let bomb = format!("{{\"size\":9,\"title\":\"{}\"}}", "a".repeat(1_100_000));
    let cases = [
        ("https://www.f-puzzles.com/?id=yxk2m3".to_owned(), "does not fetch"),
        ("Try this:\nsudokupad.app/QM8RdBLBb9".to_owned(), "does not fetch"),
        (format!("https://sudokupad.app/sclN4Ig{}", "A".repeat(90)), "damaged"),
        ("SCv5_abcdef".to_owned(), "SCv5"),
        ("3x3db#123456".to_owned(), "game id"),
        ("2x3:a1b2c3z".to_owned(), "needs 36"),
        ("5x5:a1b2c3z".to_owned(), "25x25"),
        ("9jk:zzzc,a_b,c".to_owned(), "walls"),
        ("J<<<^<<^<".repeat(9), "r1c5 points off the grid"),
        (format!("S6B{}", "00".repeat(36)), "6x6"),
        (format!("S9Bzz{}", "00".repeat(80)), "`zz` in r1c1"),
        (coach(&json!({"gridSize": 12})), "12x12"),
        (coach(&json!(bomb)), "limit of 1 MB"),
        (lz_str::compress_to_base64(bomb.as_str()), "limit of 1 MB"),
        (format!("N4Ig{}", "A".repeat(17_000)), "limit of 16384"),
        (format!("{LINE}:112 90 113"), "`90`"),
        (format!("{LINE} {}", puzzle_and_solution().1), "not its solution"),
        (text("ss-moves.ss") + "I995\n", "`I995`"),
        (text("ss-moves.ss") + "I005\n", "changes the given"),
    ];
    for (input, cause) in cases {
        assert_refused(&input, cause);
    }
    assert_eq!(one(&format!("{LINE}\nhttps://sudokupad.app/QM8RdBLBb9")), one(LINE));
    let saved = format!("SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    :60:{}", &text("solo.txt")[4..]);
    assert!(matches!(outline(saved + &"MOVE    :6:R0,0,5\n".repeat(3))[..], [Ok(_), Err(5)]));
}

#[test]
fn complete_marks_keep_an_emptied_cell_empty() {
    let emptied = one(&text("emptied-cell.txt"));
    assert!(!emptied.has_partial_marks() && emptied.candidates("r2c7".parse().unwrap()).is_empty());
    assert_eq!(one(text("emptied-cell.txt")[8..].trim_end_matches([':', '\n'])), emptied);
    let mut grid = String::new();
    OutputFormat::Marks.write(&emptied, &mut grid);
    for input in
        [grid, format!(".........{}", &text("sukaku.txt")[9..]), text("ss-moves.ss") + "E09001\nE09002\nE09006\n"]
    {
        assert_eq!(json!(one(&input))["complete"], true, "{input}");
    }
    assert_eq!(one(&format!("{LINE}:112 # Monday")).name(), Some("Monday"));
    assert_eq!(one(&format!("{LINE}:2011")).name(), Some("2011"));
}

#[test]
fn simple_sudokus_frames_are_one_position_only_if_they_agree() {
    let clipboard = text("ss-clipboard.txt");
    let [givens, digits, marked] = clipboard.split("\n\n\n").collect::<Vec<_>>()[..] else { panic!("three frames") };
    let (whole, short) = (one(&clipboard), one(&format!("{givens}\n\n{marked}")));
    assert_eq!(short.givens(), whole.givens());
    assert_eq!(short.cells(), one(marked).cells());
    let lone = one(&clipboard.replacen("689", "6  ", 1));
    assert_eq!((lone.cells(), marks(&lone, 0)), (whole.cells(), "6".to_owned()));
    assert_eq!(read(format!("{givens}\n\n{digits}")).len(), 2);
    assert_eq!(read(format!("{givens}\n\nLater\n{marked}")).len(), 1, "a post may show its puzzle again with marks");
    assert_eq!(read(format!("{}\n{marked}", text("ss-moves.ss").split_once('I').unwrap().0)).len(), 2);

    let moves = text("ss-moves.ss");
    let bare: String = moves
        .lines()
        .filter(|line| !line.contains('*'))
        .map(|line| format!("{}\n", line.trim_matches([' ', '|'])))
        .collect();
    assert_eq!(one(&bare), one(&moves));
    assert_eq!(outline(rows(LINE, ".", "@@@@@@@@@").concat() + "\nI003\nI026\n"), [Ok(LINE.to_owned()), Err(11)]);
}

#[test]
fn a_solution_after_its_puzzle_is_not_another_puzzle() {
    let (puzzle, solution) = puzzle_and_solution();
    let grid = |cells| rows(cells, ".", " @ @ @ | @ @ @ | @ @ @").concat();
    let lists = |cells| {
        format!("[{}]", rows(cells, ".", r#"["@","@","@","@","@","@","@","@","@"]"#).join(",").replace('\n', ""))
    };
    let forms = [
        format!("{puzzle}\n{solution}\n"),
        format!("{puzzle},{solution}\n"),
        format!("{}\n{}\n", grid(&puzzle), grid(&solution)),
        format!("Input: board = {}\nOutput: {}\n", lists(&puzzle), lists(&solution)),
    ];
    for form in forms {
        assert_eq!(outline(form.repeat(3)), vec![Ok(puzzle.clone()); 3], "{form}");
    }
    for other in [LINE, &solution, &".".repeat(81)] {
        assert_eq!(read(format!("{other}\n{solution}\n")).len(), 2);
    }
    assert_eq!(read(format!("{}\n{}", json!({"puzzle": puzzle}), json!({"puzzle": solution}))).len(), 2);
}

#[test]
fn boards_are_found_inside_objects() {
    let (puzzle, solution) = puzzle_and_solution();
    let names = |input: &str| {
        read(input).into_iter().map(|entry| entry.unwrap().name().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names(&text("nyt.json")), ["easy", "hard", "medium"]);
    let mission = json!({"id": 17, "mask": vec![1; 81], "mission": puzzle.replace('.', "0"), "solution": solution});
    assert_eq!(one(&mission.to_string()), one(&format!("17 {puzzle}")));
    assert_eq!(one(&json!({"puzzles": [LINE]}).to_string()), one(LINE));
    let list = format!("{{\"puzzles\": [\n\"{LINE}\",\n\"{}\",\nnull,\n{{\"grid\": \"{puzzle}\"}}]}}", &LINE[1..]);
    assert_eq!(outline(list), [Ok(LINE.to_owned()), Err(3), Err(4), Ok(puzzle)]);
}

#[test]
fn a_players_digits_and_marks_are_kept() {
    let game =
        |version, first, blank: &str| format!("<game data='version: {version}&#10;{first}{}'/>", blank.repeat(79));
    for xml in [
        game(1, "0|1,4,|1|7|2,|1|", "0|-|1|"),
        game(2, "0|9||1|7|2|1|", "0|0|1|"),
        game(4, "0|1|8|1|7|0|0|1|", "0|0|0|1|"),
    ] {
        let puzzle = one(&xml);
        assert_eq!(
            json!([&puzzle.givens().to_string()[..2], &puzzle.cells().to_string()[..2], marks(&puzzle, 0)]),
            json!(["..", ".7", "14"])
        );
    }
    let mut ipuz: Value = text("ipuz-saved.ipuz").parse().unwrap();
    (ipuz["saved"][0][0], ipuz["empty"], ipuz["puzzle"][0][1]) = (json!([2, "6"]), json!("-"), json!("-"));
    assert_eq!(marks(&one(&format!("ipuz({ipuz})")), 0), "26");

    let mut file: Value = text("fpuzzles-json.json").parse().unwrap();
    file["grid"][0][0] = json!({"centerPencilMarks": [3.0, "4"], "cornerPencilMarks": [4]});
    let noted = one(&file.to_string());
    assert_eq!((marks(&noted, 0), &json!(noted)["box_marks"][0]), ("34".to_owned(), &json!("4")));
    let mut link = String::new();
    OutputFormat::Fpuzzles.write(&noted, &mut link);
    assert!(link.starts_with("https://www.f-puzzles.com/?load=N4Ig") && one(&link) == noted);
    assert_eq!(OutputFormat::Coach.drops(&noted), [""; 0]);
    file["grid"][0][0] = json!({"givenPencilMarks": [3, 6]});
    let restricted = one(&file.to_string());
    assert!(marks(&restricted, 0) == "36" && !restricted.has_partial_marks());
}

#[test]
fn links_are_written_as_their_sites_write_them() {
    let mut link = String::new();
    OutputFormat::SudokuWiki.write(&one(&text("wiki-s9b.txt")), &mut link);
    assert_eq!(link, text("wiki-s9b.txt"));
}

#[test]
fn minus_one_is_a_blank() {
    let list = |separator: &str| LINE.chars().map(String::from).collect::<Vec<_>>().join(separator).replace('.', "-1");
    let grids = ["@,@,@,@,@,@,@,@,@", "@ @ @ @ @ @ @ @ @", "[@, @, @, @, @, @, @, @, @]"]
        .map(|row| rows(LINE, "-1", row).concat());
    let numpy = format!("[{}]", rows(LINE, "-1", " [@ @ @ @ @ @ @ @ @]").concat().trim());
    for input in grids.into_iter().chain([numpy, list(","), list(" "), format!("[{}]", list(", "))]) {
        assert_eq!(one(&input), one(LINE), "{input}");
    }
}

#[test]
fn a_line_that_an_email_wrapped_is_one_puzzle() {
    let spaced = LINE.chars().map(String::from).collect::<Vec<_>>().join(" ");
    for (line, widths) in [(LINE, [27, 40, 72, 78]), (&spaced, [60, 72, 76, 78])] {
        for (width, quote) in widths.into_iter().flat_map(|width| [(width, ""), (width, "> ")]) {
            let parts =
                line.as_bytes().chunks(width).map(|part| format!("{quote}{}\n", str::from_utf8(part).unwrap().trim()));
            let mail = format!("Hi,\n{}{LINE}\nthanks", parts.collect::<String>());
            assert_eq!(outline(&mail), vec![Ok(LINE.to_owned()); 2], "{mail}");
        }
    }
    assert_eq!(outline(format!("{0}\n{0}\n{LINE}", &LINE[..30])), [Err(1), Err(2), Ok(LINE.to_owned())]);
}

#[test]
fn a_spreadsheets_own_lines_and_errors_are_understood() {
    let sheet = rows(LINE, "", "@,@,@,@,@,@,@,@,@").concat();
    assert_eq!(one(&format!("sep=,\n{sheet}")), one(LINE));
    assert_eq!(one(&format!("\"sep=;\"\npuzzle;level\n{LINE};1")), one(LINE));
    for (cell, error) in (0..81).flat_map(|cell| [(cell, "#N/A"), (cell, "#VALUE!"), (cell, "#DIV/0!")]) {
        let mut fields: Vec<_> = sheet.lines().flat_map(|row| row.split(',')).collect();
        fields[cell] = error;
        let text: String = fields.chunks(9).map(|row| row.join(",") + "\n").collect();
        assert_refused(&text, &format!("`{error}` in {}", crate::common::cells()[cell]));
    }
    assert_eq!(outline(format!("{LINE}\n#N/A\n{LINE}"))[1], Err(2));
}

#[test]
fn xml_may_have_a_doctype_and_latin_1() {
    let doctype = "<!DOCTYPE opensudoku [\n<!ELEMENT game EMPTY>\n<!ATTLIST game data CDATA #REQUIRED>\n]>";
    let xml =
        format!("<?xml version='1.0'?>\n{doctype}\n<opensudoku><game name='é &amp; >' data='{LINE}'/></opensudoku>");
    let latin_1: Vec<u8> = xml.chars().map(|symbol| symbol as u8).collect();
    assert_eq!(one(&xml).name(), Some("é & >"));
    assert_eq!(read(latin_1), read(xml));
}

#[test]
fn joiners_stay_in_emoji_and_go_from_cells() {
    for name in ["👩\u{200d}💻", "by 🏳\u{fe0f}\u{200d}🌈", "می\u{200c}روم"] {
        assert_eq!(one(&format!("{}\u{200d}{} # {name}\u{200d}", &LINE[..9], &LINE[9..])).name(), Some(name));
        assert_eq!(one(&json!({"puzzle": LINE, "name": name}).to_string()).name(), Some(name));
    }
}
