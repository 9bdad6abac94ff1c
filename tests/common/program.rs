//! Runs the program.

use serde_json::Value;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn piped(arguments: &str, input: &str) -> Run {
    let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_stepdoku"))
        .args(arguments.split(' '))
        .env("LANGUAGE", "en")
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &str) -> Run {
    piped(arguments, "")
}

pub fn records(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What a user would see who typed each of these.
pub fn transcript(commands: &[&str]) -> String {
    let one = |command: &&str| {
        let Run { status, out, err } = run(command);
        format!("$ stepdoku {command}\n{err}{out}(exit {status})\n\n")
    };
    commands.iter().map(one).collect()
}
