//! The SVG of a step, and the options that write pictures to files. `tests/browser` tests how they behave.

use quick_xml::events::Event;
use stepdoku::{Puzzle, Solver, Step, Technique};

const PUZZLE: &str = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..";

fn steps(techniques: &str) -> Vec<Step> {
    let solver = Solver::new().techniques(techniques.parse().unwrap());
    solver.explain(&PUZZLE.parse::<Puzzle>().unwrap()).unwrap().steps
}

fn first(technique: Technique) -> Step {
    steps(&format!("singles,{technique}")).into_iter().find(|step| step.technique() == technique).unwrap()
}

fn count(svg: &str, class: &str) -> usize {
    svg.matches(&format!("class=\"{class}\"")).count()
}

#[test]
fn a_single_is_drawn_among_digits_alone() {
    let svg = first(Technique::HiddenSingle).svg();
    let (head, rest) = svg.split_once("<style>").unwrap();
    let body = rest.split_once("</style>\n").unwrap().1.replace("<g", "\n<g");
    let picture = format!("{head}{body}");
    crate::snapshot!("hidden_single", picture);
}

#[test]
fn every_picture_is_well_formed_and_holds_its_words() {
    for techniques in ["singles", "basics,fish", "singles,chains", "singles,als", "singles,forcing"] {
        for step in steps(techniques) {
            let (svg, mut depth) = (step.svg(), 0);
            let mut reader = quick_xml::Reader::from_str(&svg);
            loop {
                match reader.read_event().unwrap() {
                    Event::Start(_) => depth += 1,
                    Event::End(_) => depth -= 1,
                    Event::Eof => break,
                    _ => {}
                }
            }
            assert_eq!(depth, 0);
            assert!(svg.contains(&format!("<desc>{}</desc>", step.text())) && !svg.contains("NaN"));
        }
    }
}

#[test]
fn a_chain_shows_each_link_and_strikes_each_removal() {
    let step = first(Technique::Aic);
    let (svg, links) = (step.svg(), step.highlight().links);
    let strong = links.iter().filter(|link| link.strong).count();
    // The legend has one more of each.
    assert_eq!(count(&svg, "strong"), strong + 1);
    assert_eq!(count(&svg, "weak"), links.len() - strong + 1);
    assert_eq!(count(&svg, "strike"), step.eliminations().len() + 1);
    assert_eq!(count(&svg, "fin"), 0, "the legend has only the roles in use");
}

#[cfg(feature = "cli")]
mod files {
    use std::process::Output;

    use super::{PUZZLE, Solver};

    /// Runs in an empty folder, and gives what is then in the file `out`.
    fn run(arguments: &[&str]) -> (Output, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_stepdoku"));
        let output = command.args(arguments).current_dir(&folder).output().unwrap();
        (output, std::fs::read_to_string(folder.path().join("out")).ok())
    }

    fn assert_refused(arguments: &[&str], cause: &str) {
        let (output, file) = run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{message}");
        assert_eq!((output.status.code(), output.stdout.len(), file), (Some(2), 0, None));
    }

    #[test]
    fn a_walkthrough_is_written_beside_the_usual_output() {
        for command in [&["explain"][..], &["hint"], &["why", "--cell", "r1c1"], &["compare"], &["compare", "--json"]] {
            let (output, file) = run(&[command, &[PUZZLE, "--html", "out"]].concat());
            assert_eq!(output, run(&[command, &[PUZZLE]].concat()).0);
            assert!(file.unwrap().starts_with("<!doctype html>"));
        }
    }

    #[test]
    fn steps_count_from_one() {
        let steps = Solver::new().explain(&PUZZLE.parse().unwrap()).unwrap().steps;
        assert_eq!(run(&["explain", PUZZLE, "--svg", "out", "--step", "2"]).1, Some(steps[1].svg()));
    }

    #[test]
    fn a_puzzle_with_a_problem_gets_a_walkthrough_that_says_so() {
        let (output, file) = run(&["explain", &PUZZLE.replacen('.', "9", 1), "--html", "out"]);
        assert_eq!(output.status.code(), Some(1));
        assert!(file.unwrap().contains("The grid breaks the rules"));
    }

    #[test]
    fn a_name_stays_text() {
        let file = run(&["hint", &format!("{PUZZLE} # </title><b a=\"&\">"), "--html", "out"]).1.unwrap();
        assert!(file.contains("&lt;/title&gt;&lt;b a=&quot;&amp;&quot;&gt;") && !file.contains("<b a="));
    }

    #[test]
    fn what_cannot_be_written_is_refused_with_its_cause() {
        assert_refused(&["explain", PUZZLE, "--svg", "out", "--step", "999"], "there is no step 999");
        assert_refused(&["explain", PUZZLE, "--svg", "out", "--step", "0"], "from 1");
        assert_refused(&["explain", PUZZLE, "--html", "missing/out"], "cannot write missing/out");
        assert_refused(&["explain", &PUZZLE[1..], "--html", "out"], "80 cells");
        assert_refused(&["hint", PUZZLE, PUZZLE, "--html", "out"], "one puzzle");
        assert_refused(&["compare", PUZZLE, PUZZLE, "--html", "out"], "one puzzle");
    }
}

#[test]
fn an_answer_without_steps_is_drawn_as_its_board() {
    let mut request = stepdoku::Request::new(stepdoku::jobs::Draft::default());
    let proper = "000000906302060000800703005003906000600050000004801000700408002508090000000000701";
    (request.source.input, request.form.svg) = (Some(proper.into()), true);
    let record = serde_json::to_value(request.answer(|_| false).unwrap()).unwrap();
    let svg = record["svg"].as_str().unwrap();
    assert!(svg.starts_with("<svg") && count(svg, "caption") == 0, "{svg}");
}
