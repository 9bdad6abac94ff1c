//! The server: its records, and what it refuses. `tests/browser` tests the page.
#![cfg(feature = "serve")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_stepdoku");
const PUZZLE: &str = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..";
const JSON: &str = "Content-Type: application/json\r\n";
/// Random grids almost never need this, so the search goes on until it is stopped.
const ENDLESS: &str = r#"{"needs": "nested-chain"}"#;

struct Server {
    process: Child,
    address: String,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(options: &[&str]) -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(["serve", "--port", "0"]).args(options).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, address: line.trim().strip_prefix("http://").unwrap().to_owned() }
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn request(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let (host, length) = (&self.address, body.len());
        self.send(&format!("{line} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n{headers}\r\n{body}"))
    }

    fn ask(&self, command: &str, request: &Value) -> (u16, Value) {
        let response = receive(self.request(&format!("POST /api/{command}"), JSON, &request.to_string()));
        (response.status, serde_json::from_str(&response.body).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn receive(mut stream: TcpStream) -> Response {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Response { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
}

fn printed(arguments: &[&str]) -> Vec<Value> {
    let output = Command::new(PROGRAM).args(arguments).arg("--json").output().unwrap();
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
fn the_records_are_those_of_the_command_line() {
    let (server, wrong) = (Server::start(&[]), PUZZLE.replacen('.', "3", 1));
    let trace = printed(&["hint", PUZZLE])[0].to_string();
    let cases = [
        (json!({"input": PUZZLE}), vec!["convert", PUZZLE]),
        (json!({"input": {"puzzle": PUZZLE}}), vec!["check", PUZZLE]),
        (json!({"input": PUZZLE}), vec!["hint", PUZZLE]),
        (json!({"input": PUZZLE, "progress": wrong}), vec!["hint", PUZZLE, "--progress", &wrong]),
        (json!({"input": PUZZLE, "cell": "r1c1", "digit": 3}), vec!["why", PUZZLE, "--cell", "r1c1", "--digit", "3"]),
        (json!({"input": PUZZLE, "without": "fish"}), vec!["explain", PUZZLE, "--without", "fish"]),
        (json!({"input": PUZZLE, "only": "singles"}), vec!["compare", PUZZLE, "--only", "singles"]),
        (json!({"input": PUZZLE, "to": "grid"}), vec!["solve", PUZZLE, "--to", "grid"]),
        (json!({"input": PUZZLE, "scale": "se"}), vec!["rate", PUZZLE, "--scale", "se"]),
        (
            json!({"input": PUZZLE, "upto": "fish", "sort": "progress"}),
            vec!["steps", PUZZLE, "--upto", "fish", "--sort", "progress"],
        ),
        (json!({"input": PUZZLE, "cell": "r2c3"}), vec!["cell", PUZZLE, "--cell", "r2c3"]),
        (
            json!({"input": PUZZLE, "fields": ["cost"], "positions": true}),
            vec!["explain", PUZZLE, "--fields", "cost", "--positions"],
        ),
        (json!({"input": trace}), vec!["verify", &trace]),
        (json!({"seed": 7, "level": "hard"}), vec!["generate", "--seed", "7", "--level", "hard"]),
    ];
    for (request, arguments) in cases {
        assert_eq!(server.ask(arguments[0], &request), (200, printed(&arguments).remove(0)), "{request}");
    }
    assert_eq!(server.ask("techniques", &json!({})).1, Value::from(printed(&["techniques"])));
}

#[test]
fn applying_a_hint_places_its_digit() {
    let (server, request) = (Server::start(&[]), json!({"input": PUZZLE}));
    let (hint, after) = (server.ask("hint", &request).1, server.ask("apply", &request).1);
    let [row, col, digit] = ["row", "col", "digit"].map(|key| hint["steps"][0]["placements"][0][key].as_u64().unwrap());
    let (index, mut cells) = ((9 * row + col - 10) as usize, PUZZLE.to_owned());
    cells.replace_range(index..=index, &digit.to_string());
    assert_eq!(after["cells"], cells);
}

#[test]
fn a_bad_request_is_told_its_fault() {
    let server = Server::start(&[]);
    let cases = [
        ("hint", json!({}), "`input` is missing"),
        ("hint", json!(7), "must be an object"),
        ("hint", json!({"input": &PUZZLE[1..]}), "80 cells"),
        ("hint", json!({"input": PUZZLE, "only": "x-wimg"}), "x-wing"),
        ("hint", json!({"input": PUZZLE, "lvel": 2}), "no field `lvel`"),
        ("why", json!({"input": PUZZLE}), "`cell` is missing"),
        ("why", json!({"input": PUZZLE, "cell": "r0c1"}), "r0c1"),
        ("generate", json!({"needs": "guess"}), "never needs"),
    ];
    for (command, request, cause) in cases {
        let (status, record) = server.ask(command, &request);
        assert_eq!((status, &record["status"]), (400, &json!("error")));
        assert!(record["error"].as_str().unwrap().contains(cause), "{record}");
    }
}

#[test]
fn only_its_own_page_and_programs_may_call() {
    let server = Server::start(&[]);
    let get = |host: &str| receive(server.send(&format!("GET / HTTP/1.1\r\n{host}\r\n")));
    assert!(get("Host: localhost:9\r\n").head.contains("content-security-policy: default-src 'none'"));
    assert_eq!(get("Host: localhost:9\r\n").status, 200);
    for host in ["", "Host: elsewhere.example\r\n", "Host: localhost.example:80\r\n", "Host: localhost:x.example\r\n"] {
        assert_eq!(get(host).status, 403, "{host}");
    }
    let post = |headers: &str| receive(server.request("POST /api/techniques", headers, "{}")).status;
    assert_eq!(post(&format!("{JSON}Origin: http://{}\r\n", server.address)), 200);
    assert_eq!(post(&format!("{JSON}Origin: http://elsewhere.example\r\n")), 403);
    assert_eq!(post(&format!("{JSON}Origin: null\r\n")), 403);
    assert_eq!(post("Content-Type: text/plain\r\n"), 415);
}

#[test]
fn an_allowed_origin_may_call_and_no_other() {
    let server = Server::start(&["--allow-origin", "http://localhost:5173/"]);
    let from = |origin: &str, method: &str| {
        let response =
            receive(server.request(&format!("{method} /api/techniques"), &format!("{JSON}Origin: {origin}\r\n"), "{}"));
        (response.status, response.head.contains(&format!("access-control-allow-origin: {origin}")))
    };
    assert_eq!(["OPTIONS", "POST"].map(|method| from("http://localhost:5173", method)), [(204, true), (200, true)]);
    assert_eq!(["OPTIONS", "POST"].map(|method| from("http://localhost:5174", method)), [(403, false), (403, false)]);
}

#[test]
fn every_flag_is_a_field_unless_it_is_about_the_terminal() {
    let terminal = ["help", "json", "color", "threads", "draw", "full", "csv", "markdown", "catalogue"];
    let server = Server::start(&[]);
    let is_known = |flag: &str| {
        let error = server.ask("hint", &json!({ flag.replace('-', "_"): null })).1["error"].take();
        error.as_str().unwrap().contains("`input` is missing")
    };
    assert!(!is_known("threads"));
    for command in "explain hint why compare steps rate solve check verify convert cell generate techniques".split(' ')
    {
        let help = String::from_utf8(Command::new(PROGRAM).args([command, "-h"]).output().unwrap().stdout).unwrap();
        let flags = help.lines().filter_map(|line| line.get(6..)?.strip_prefix("--")?.split(' ').next());
        let missing: Vec<_> = flags.filter(|flag| !terminal.contains(flag) && !is_known(flag)).collect();
        assert!(help.contains("--json") && missing.is_empty(), "{command}: {missing:?}");
    }
}

#[test]
fn other_routes_and_methods_are_refused() {
    let server = Server::start(&[]);
    for (line, status) in [("GET /../Cargo.toml", 404), ("POST /api/rm", 404), ("GET /api/hint", 405), ("PUT /", 405)] {
        assert_eq!(receive(server.request(line, JSON, "")).status, status, "{line}");
    }
}

#[test]
fn a_picture_may_be_the_whole_body() {
    let (server, photo) = (Server::start(&[]), crate::scanning::PHOTO);
    let head =
        format!("Host: localhost\r\nConnection: close\r\nContent-Type: image/jpeg\r\nContent-Length: {}", photo.len());
    let mut stream = server.send(&format!("POST /api/hint HTTP/1.1\r\n{head}\r\n\r\n"));
    stream.write_all(photo).unwrap();
    assert!(receive(stream).body.contains(r#""status":"hint""#));
}

#[test]
fn a_body_has_a_limit() {
    let server = Server::start(&[]);
    let status =
        |size: usize| receive(server.request("POST /api/techniques", JSON, &(" ".repeat(size - 2) + "{}"))).status;
    assert_eq!([status(16 << 20), status((16 << 20) + 1), status(24 << 20)], [200, 413, 413]);
}

#[test]
fn slow_senders_are_dropped_and_hold_up_nobody() {
    let server = Server::start(&[]);
    let mut half_a_head = server.send("GET / HTTP/1.1\r\n");
    let half_a_body =
        server.send(&format!("POST /api/hint HTTP/1.1\r\nHost: localhost\r\n{JSON}Content-Length: 9\r\n\r\n{{"));
    assert_eq!(server.ask("hint", &json!({"input": PUZZLE})).0, 200);
    assert_eq!(receive(half_a_body).status, 408);
    half_a_head.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn hard_work_ends_at_the_time_limit_and_holds_up_nobody() {
    let server = Server::start(&["--time-limit", "3"]);
    let hard = server.request("POST /api/generate", JSON, ENDLESS);
    assert_eq!(server.ask("hint", &json!({"input": PUZZLE})).1["status"], "hint");
    hard.set_nonblocking(true).unwrap();
    assert!(hard.peek(&mut [0]).is_err(), "the easy answer comes first");
    hard.set_nonblocking(false).unwrap();
    assert!(receive(hard).body.starts_with(r#"{"status":"timeout""#));
}

#[test]
fn work_stops_when_its_client_leaves() {
    let server = Server::start(&["--time-limit", "600"]);
    let status_soon = || {
        std::thread::sleep(Duration::from_millis(20));
        server.ask("techniques", &json!({})).0
    };
    let mut clients = Vec::new();
    while status_soon() != 503 {
        assert!(clients.len() < 100, "the number of workers has a limit");
        clients.push(server.request("POST /api/generate", JSON, ENDLESS));
    }
    drop(clients);
    assert!((0..500).any(|_| status_soon() == 200));
}

#[test]
fn a_port_in_use_is_an_error() {
    let server = Server::start(&[]);
    let output = Command::new(PROGRAM).args(["serve", "--port", server.address.split(':').nth(1).unwrap()]).output();
    assert_eq!(output.unwrap().status.code(), Some(2));
}
