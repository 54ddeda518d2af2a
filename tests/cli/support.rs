//! Runs the binary in a folder of its own, and serves it downloads.

use std::io::{BufRead, BufReader, Seek, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};

use tempfile::TempDir;

const MANIFEST: &str = "name = \"mine\"\nversion = \"0.1.0\"\napi = 1\n";

/// A temporary working folder, with the data folder inside it.
pub struct Home(TempDir);

/// What one run printed, and its exit status.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the pack `mine` in the folder of that name, holding these files.
    pub fn with_pack(files: &[(&str, &str)]) -> Self {
        Self::with_pack_in("mine", files)
    }

    pub fn with_pack_in(folder: &str, files: &[(&str, &str)]) -> Self {
        let home = Self::new();
        for (name, text) in [&[("pack.toml", MANIFEST)], files].concat() {
            home.write(&format!("{folder}/{name}"), text);
        }
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// `FOURTHSEAT_HOME`.
    pub fn data(&self) -> PathBuf {
        self.path().join("data")
    }

    /// Writes a file in the working folder, and any folders above it.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourthseat"));
        command.args(args).current_dir(self.path()).env("FOURTHSEAT_HOME", self.data());
        command.env("NO_COLOR", "1").env_remove("RUST_LOG");
        // Test servers are on this machine.
        for proxy in ["ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY"] {
            command.env_remove(proxy).env_remove(proxy.to_lowercase());
        }
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Runs with `input` as its standard input.
    pub fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
        Run::of(self.command(args).stdin(file))
    }

    /// The standard output of a run that must succeed.
    #[track_caller]
    pub fn succeeds(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!(run.status, Some(0), "{run:?}");
        run.out
    }

    /// The standard error of a run that must exit with 1.
    #[track_caller]
    pub fn fails(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!(run.status, Some(1), "{run:?}");
        run.err
    }
}

/// The path of a file under `tests/fixtures`.
pub fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Answers one request with each of the responses that `respond` makes from the server's address.
/// Gives that address, and the head of each request in lower case.
pub fn serve(respond: impl FnOnce(&str) -> Vec<Vec<u8>>) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (responses, (log, requests)) = (respond(&address), mpsc::channel());
    std::thread::spawn(move || {
        for response in responses {
            let (mut stream, _) = listener.accept().unwrap();
            let head = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<_> = head.take_while(|line| !line.is_empty()).collect();
            log.send(head.join("\n").to_lowercase()).ok();
            // The client hangs up on a download that is too large.
            stream.write_all(&response).ok();
        }
    });
    (address, requests)
}
