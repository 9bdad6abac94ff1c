//! The command line, as its users read it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::common::program::*;
use crate::common::*;

fn starting_with(first: &str) -> String {
    format!("{first}{}", &STUCK_ON_SINGLES[1..])
}

#[test]
fn explain_groups_singles_and_draws_the_advanced_steps() {
    crate::snapshot!("explain", transcript(&["explain puzzles/expert.txt"]));
}

#[test]
fn a_hint_gives_a_little_more_at_each_level() {
    crate::snapshot!(
        "hint_single",
        transcript(&["hint puzzles/easy.txt -l 1", "hint puzzles/easy.txt -l 3", "hint puzzles/easy.txt -l 4"])
    );
    crate::snapshot!(
        "hint_stuck",
        transcript(&[
            "hint puzzles/stuck.txt",
            "hint puzzles/stuck.txt -l 3",
            "hint puzzles/stuck.txt -l 4",
            "hint puzzles/stuck.txt --step 2 -l 3 --draw none",
            "hint puzzles/stuck.txt --apply 1",
            "hint puzzles/stuck.txt --upto basics"
        ])
    );
}

#[test]
fn compare_shows_one_puzzle_in_full_and_several_side_by_side() {
    crate::snapshot!(
        "compare",
        transcript(&[
            "compare puzzles/expert.txt --draw none",
            "compare puzzles/expert.txt --upto singles --draw none",
            "compare puzzles/expert.txt --versus swordfish,wings --draw none",
            "compare puzzles/easy.txt puzzles/hard.txt puzzles/expert.txt"
        ])
    );
}

#[test]
fn the_small_commands_answer_plainly() {
    crate::snapshot!(
        "small_commands",
        transcript(&[
            "why puzzles/easy.txt --cell r3c3",
            "steps puzzles/stuck.txt --only wings",
            "steps puzzles/stuck.txt --sort progress --digit 8 --limit 3",
            "steps puzzles/stuck.txt --cell r8c7 --apply 1",
            "check puzzles/hard.txt",
            "cell puzzles/easy.txt --cell r2c3",
            "solve puzzles/hard.txt --to leetcode",
            "rate puzzles/easy.txt puzzles/expert.txt",
            "rate puzzles/easy.txt puzzles/expert.txt --csv",
            "rate puzzles/extreme.txt --csv --time-limit 0",
            "convert puzzles/stuck.txt",
            "generate --seed 1 --count 2 --symmetry rotational",
        ])
    );
}

#[test]
fn each_kind_of_bad_input_has_its_own_message() {
    let grids = [
        &STUCK_ON_SINGLES[..80],
        &starting_with("k"),
        &starting_with("9"),
        &starting_with("1"),
        &STUCK_ON_SINGLES.replace('9', "."),
    ];
    let commands = grids.map(|grid| format!("check {grid}"));
    let more = [
        "solve no-such-file.txt",
        "explain puzzles/easy.txt --only x-wimg",
        "generate --needs wings",
        "generate --needs x-wing --level easy",
    ];
    crate::snapshot!("bad_input", transcript(&commands.iter().map(String::as_str).chain(more).collect::<Vec<_>>()));
}

#[test]
fn a_puzzle_may_start_with_a_dash() {
    let dashes = STUCK_ON_SINGLES.replace('.', "-");
    assert!(run(&format!("solve {dashes}")).out.starts_with("519748632"));
}

#[test]
fn a_bad_entry_neither_stops_nor_shifts_a_batch() {
    let input = [EASY, &EASY[..79], &starting_with("1"), STUCK_ON_SINGLES].join("\n");
    let json = piped("solve --json", &input);
    let statuses: Vec<_> = records(&json).iter().map(|record| record["status"].as_str().unwrap().to_owned()).collect();
    assert_eq!((json.status, statuses.join(" ").as_str()), (2, "unique error none unique"));
    for command in ["solve", "rate", "convert"] {
        assert_eq!(piped(command, &input).out.lines().count(), 4, "{command}");
    }
    assert_eq!(piped("rate --csv", &input).out.lines().count(), 5);
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let input = rated().iter().map(|row| row[0]).take(20).collect::<Vec<_>>().join("\n");
    for command in ["explain --json", "rate", "compare", "generate --seed 3 --count 20 --level hard"] {
        let [one, three] = [1, 3].map(|threads| piped(&format!("{command} --threads {threads}"), &input).out);
        assert!(one.lines().count() >= 20 && one == three, "{command}");
    }
}

#[test]
fn every_record_with_steps_verifies_and_reads_back() {
    for command in
        ["explain", "explain --pipeline se", "hint", "why --cell r5c5", "steps --upto aic", "explain --marks ignore"]
    {
        let record = run(&format!("{command} puzzles/stuck.txt --json")).out;
        assert!(piped("verify", &record).out.starts_with("Verified"), "{command}");
        assert_eq!(piped("solve", &record).out, run("solve puzzles/stuck.txt").out);
    }
}

#[test]
fn restrictions_combine() {
    let ids = |options: &str| {
        records(&run(&format!("techniques --json {options}")))
            .iter()
            .map(|row| row["id"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        ids("--only singles,fish --upto swordfish --without full-house"),
        ["hidden-single", "naked-single", "x-wing", "swordfish"]
    );
    let stuck = run("explain puzzles/hard.txt --only singles --no-guess --json");
    assert_eq!((stuck.status, &records(&stuck)[0]["status"]), (1, &Value::from("stuck")));
}

#[test]
fn with_no_time_explain_guesses_and_rate_gives_a_bound() {
    let (explained, rated) = (
        run("explain puzzles/extreme.txt --time-limit 0 --json"),
        run("rate puzzles/extreme.txt --time-limit 0 --json"),
    );
    assert!(explained.status == 0 && records(&explained)[0]["guesses"].as_u64() > Some(0));
    assert!(
        rated.status == 1 && records(&rated)[0]["status"] == "timeout" && records(&rated)[0]["er_at_least"].is_f64()
    );
}

#[test]
fn text_fits_80_columns_and_has_color_only_when_asked() {
    for command in [
        "explain puzzles/extreme.txt --draw all --full",
        "compare puzzles/extreme.txt",
        "steps puzzles/stuck.txt --draw all",
        "techniques",
    ] {
        let out = run(command).out;
        assert!(out.is_ascii() && !out.contains('\x1b'));
        assert_eq!(out.lines().find(|line| line.len() > 80), None, "{command}");
    }
    assert!(run("hint puzzles/easy.txt --color always").out.contains("\x1b["));
}

#[test]
fn a_name_stays_text() {
    let input = format!("{EASY} # =1+1 \x1b[31m\n");
    assert!(piped("rate --csv", &input).out.contains(",'=1+1"));
    assert!(!piped("check", &input).out.contains('\x1b'));
}

#[test]
fn an_answer_does_not_wait_for_the_next_line_and_a_closed_pipe_is_quiet() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stepdoku"));
    let mut child =
        command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output, mut line) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()), String::new());
    writeln!(input, "{STUCK_ON_SINGLES}").unwrap();
    output.read_line(&mut line).unwrap();
    assert!(line.starts_with("519748632"));
    drop(output);
    writeln!(input, "{EASY}").unwrap();
    drop(input);
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn the_page_on_techniques_is_current() {
    let page = std::fs::read_to_string("docs/techniques.md").unwrap();
    assert!(page == run("techniques --markdown").out, "run: cargo run -- techniques --markdown > docs/techniques.md");
}

/// In a `console` block, a line of `...` stands for output that is left out.
#[test]
fn the_output_in_the_docs_is_real() {
    let pages = ["README.md", "docs/commands.md", "docs/rating.md"].map(|page| std::fs::read_to_string(page).unwrap());
    let blocks: Vec<_> = pages.iter().flat_map(|page| page.split("```console\n$ stepdoku ").skip(1)).collect();
    assert!(blocks.len() >= 3);
    for block in blocks {
        let (command, shown) = block[..block.find("```").unwrap()].split_once('\n').unwrap();
        let out = run(command).out;
        shown.split("\n...\n").for_each(|part| {
            assert!(out.contains(part.trim_start_matches("...\n")), "{command} does not print:\n{part}")
        });
    }
}

#[test]
fn a_picture_never_overwrites_an_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, EASY).unwrap();
    let path = file.path().display();
    for options in [
        format!("explain {path} --html {path}"),
        format!("compare {path} --html {path}"),
        format!("hint {EASY} --progress {path} --step 1 --svg {path}"),
        format!("hint {EASY} --html -"),
        format!("hint {EASY} --html {path} --step 1 --svg {path}"),
    ] {
        assert_eq!(run(&options).status, 2, "{options}");
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), EASY);
}

#[test]
fn a_collection_written_as_json_is_json_on_every_line() {
    let input = [EASY, &EASY[..79], &starting_with("1")].join("\n");
    for command in ["convert", "solve"] {
        let written = records(&piped(&format!("{command} --to json"), &input));
        assert_eq!((written.len(), &written[1]["status"]), (3, &Value::from("error")), "{command}");
    }
}

#[test]
fn runs_that_could_go_on_for_ever_end() {
    let empty = ".".repeat(81);
    for command in [
        format!("explain {empty} --pipeline se"),
        format!("check {empty} --limit 4000000000 --time-limit 0"),
        "generate --count 100000000 --needs template --tries 1".to_owned(),
    ] {
        assert_eq!(run(&command).status, 1, "{command}");
    }
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (file, old) = (folder.path().join("new.html"), folder.path().join("old.html"));
    std::fs::write(&file, "<html>").unwrap();
    std::fs::hard_link(&file, &old).unwrap();
    assert_eq!(run(&format!("hint {EASY} --html {}", file.display())).status, 0);
    assert_eq!(std::fs::read_to_string(old).unwrap(), "<html>", "it was written in place");
    assert!(std::fs::read_to_string(file).unwrap().ends_with("</html>\n"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let [monday, page, picture] = ["monday.txt", "page.html", "step.svg"].map(|name| folder.path().join(name));
    std::fs::write(&monday, EASY).unwrap();
    for _ in 0..2 {
        assert_eq!(
            run(&format!("explain {EASY} --html {} --svg {} --step 1", page.display(), picture.display())).status,
            0
        );
    }
    let attempts = [
        ("book --html", &monday),
        ("hint --step 1 --svg", &monday),
        ("hint --html", &picture),
        ("explain --step 1 --svg", &page),
    ];
    for (command, file) in attempts {
        let before = std::fs::read(file).unwrap();
        assert_eq!(run(&format!("{command} {} {EASY}", file.display())).status, 2, "{command}");
        assert_eq!(std::fs::read(file).unwrap(), before);
    }
}

#[test]
fn a_folder_of_pictures_holds_only_the_latest_book() {
    let folder = tempfile::tempdir().unwrap();
    for foreign in ["cover.svg", "puzzle-77.svg"] {
        std::fs::write(folder.path().join(foreign), "<svg/>").unwrap();
    }
    for count in [10, 1] {
        assert_eq!(
            piped(&format!("book --svg {}", folder.path().display()), &format!("{EASY}\n").repeat(count)).status,
            0
        );
    }
    let mut names: Vec<_> = std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["cover.svg", "puzzle-1.svg", "puzzle-77.svg", "solution-1.svg"]);
}

#[test]
fn a_bug_costs_one_answer() {
    let request = serde_json::json!({"input": include_str!("../puzzles/expert.txt")}).to_string();
    let fault = stepdoku::answer_json("explain", &request, |_| panic!("planted")).unwrap_err();
    assert!(fault.is_internal() && fault.to_string().contains("planted"));
    assert!(stepdoku::answer_json("explain", &request, |_| false).is_ok());
}
