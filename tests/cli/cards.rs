//! `cards import`, `cards show`, and `cards update` against a server on this machine.

use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::sync::mpsc::Receiver;

use flate2::write::GzEncoder;

use crate::support::{Home, fixture, serve};

/// Gives its answers in order, with `ADDRESS` in a listing replaced by its own.
struct Server {
    address: String,
    requests: Receiver<String>,
}

enum Answer {
    Listing(&'static str),
    Cards,
    /// The cards, with the connection closed after a whole line.
    CardsCutShort,
    Status(&'static str, &'static str),
}

const LISTING: Answer = Answer::Listing(
    r#"{"data": [{"type": "rulings", "jsonl_download_uri": "ADDRESS/rulings"},
        {"type": "oracle_cards", "updated_at": "2026-08-01", "jsonl_download_uri": "ADDRESS/oracle"}]}"#,
);

impl Answer {
    fn bytes(&self, address: &str) -> Vec<u8> {
        let cards = fs::read(fixture("cards/invented.jsonl")).unwrap();
        let (status, missing, body) = match self {
            Self::Listing(json) => ("200 OK", 0, json.replace("ADDRESS", address).into_bytes()),
            Self::Cards => {
                let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
                gzip.write_all(&cards).unwrap();
                ("200 OK", 0, gzip.finish().unwrap())
            }
            Self::CardsCutShort => ("200 OK", 500, cards),
            Self::Status(status, body) => (*status, 0, body.as_bytes().to_vec()),
        };
        let length = body.len() + missing;
        let head =
            format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
        [head.into_bytes(), body].concat()
    }
}

impl Server {
    fn start(answers: Vec<Answer>) -> Self {
        let (address, requests) =
            serve(|address| answers.iter().map(|answer| answer.bytes(address)).collect());
        Self { address, requests }
    }

    fn update(&self) -> Vec<&str> {
        vec!["cards", "update", "--api", &self.address]
    }

    fn requests(&self) -> Vec<String> {
        self.requests.try_iter().collect()
    }
}

fn home_with_one_card() -> Home {
    let home = Home::new();
    home.write("old.json", r#"[{"name": "Old Eel", "type_line": "Creature"}]"#);
    assert!(home.succeeds(&["cards", "import", "old.json"]).contains("Imported 1 card and"));
    home
}

#[test]
fn an_imported_card_is_shown_by_either_face() {
    let home = Home::new();
    home.succeeds(&["cards", "import", &fixture("cards/invented.jsonl")]);
    let shown = home.succeeds(&["cards", "show", "LAMP-eater"]);
    assert!(
        shown.starts_with("Meek Lamplighter {2}{G}\n") && shown.contains("Flying\n4/4"),
        "{shown}"
    );
    assert!(home.succeeds(&["cards", "show", "gutter", "heron"]).contains("Automatic"));
    assert!(
        home.fails(&["cards", "show", "Guter Heron"]).contains("Did you mean \"Gutter Heron\"?")
    );
}

#[test]
fn an_update_takes_the_file_with_every_printing_if_there_is_one() {
    let listing = Answer::Listing(
        r#"{"data": [{"type": "oracle_cards", "jsonl_download_uri": "ADDRESS/oracle"},
            {"type": "default_cards", "jsonl_download_uri": "ADDRESS/printings"}]}"#,
    );
    let (home, server) = (Home::new(), Server::start(vec![listing, Answer::Cards]));
    home.succeeds(&server.update());
    assert!(server.requests()[1].starts_with("get /printings"));
}

#[test]
fn a_socks_proxy_is_not_bypassed() {
    let proxy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("socks5://{}", proxy.local_addr().unwrap());
    let hanging_up = std::thread::spawn(move || drop(proxy.accept()));
    let (home, server) = (Home::new(), Server::start(vec![LISTING, Answer::Cards]));
    let mut update = home.command(&server.update());
    update.env("ALL_PROXY", address).env_remove("NO_PROXY").env_remove("no_proxy");
    assert!(!update.output().unwrap().status.success());
    assert!(server.requests().is_empty());
    hanging_up.join().unwrap();
}

#[cfg(unix)]
#[test]
fn an_import_that_is_killed_leaves_the_old_cards() {
    let home = home_with_one_card();
    let mut import = home.command(&["cards", "import", "/dev/stdin"]);
    let mut import = import.stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the import is under way once this is written.
    let cards = fs::read(fixture("cards/invented.jsonl")).unwrap().repeat(100);
    import.stdin.as_mut().unwrap().write_all(&cards).unwrap();
    import.kill().unwrap();
    import.wait().unwrap();
    home.succeeds(&["cards", "show", "Old Eel"]);
    home.succeeds(&["cards", "import", "old.json"]);
}

#[test]
fn an_update_names_itself_and_downloads_each_edition_once() {
    let server = Server::start(vec![LISTING, Answer::Cards, LISTING, LISTING, Answer::Cards]);
    let home = Home::new();
    assert!(home.succeeds(&server.update()).contains("Imported 11 cards"));
    let requests = server.requests();
    assert!(requests[0].starts_with("get /bulk-data ") && requests[1].starts_with("get /oracle "));
    for request in requests {
        assert!(request.contains("\nuser-agent: fourthseat/"), "{request}");
        assert!(request.contains("\naccept: application/json"), "{request}");
    }

    assert!(home.succeeds(&server.update()).contains("up to date (2026-08-01)"));
    assert_eq!(server.requests().len(), 1);
    assert!(home.succeeds(&[server.update(), vec!["--force"]].concat()).contains("Imported"));
}

#[test]
fn an_update_replaces_a_damaged_database_and_takes_the_older_listing() {
    let listing = r#"{"data": [{"type": "oracle_cards", "download_uri": "ADDRESS/oracle"}]}"#;
    let server = Server::start(vec![Answer::Listing(listing), Answer::Cards]);
    let home = Home::new();
    home.write("data/cards.sqlite", "scribbles");
    assert!(home.fails(&["cards", "show", "Gutter Heron"]).contains("cards update"));
    home.succeeds(&server.update());
    home.succeeds(&["cards", "show", "Gutter Heron"]);
}

#[test]
fn a_failed_update_says_why_does_not_retry_and_keeps_the_old_cards() {
    let home = home_with_one_card();
    let details = r#"{"object": "error", "details": "Back at noon."}"#;
    for (mut answers, complaint) in [
        (vec![Answer::Status("429 Too Many Requests", "")], "Wait 30 seconds"),
        (
            vec![Answer::Status("503 Service Unavailable", details)],
            "503 Service Unavailable: Back at noon.",
        ),
        (vec![Answer::Listing("<html>")], "lists no file"),
        (vec![LISTING, Answer::Status("404 Not Found", "")], "/oracle: answered 404"),
        (vec![LISTING, Answer::CardsCutShort], "cannot be read to its end"),
    ] {
        let expected_requests = answers.len();
        answers.push(LISTING);
        let server = Server::start(answers);
        let error = home.fails(&server.update());
        assert!(error.contains(complaint), "{error}");
        assert_eq!(server.requests().len(), expected_requests);
        home.succeeds(&["cards", "show", "Old Eel"]);
    }
}
