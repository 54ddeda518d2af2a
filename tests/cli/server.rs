//! Runs `fourthseat serve`, and taps as a screen would.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::Home;

/// It is killed when it is dropped.
pub struct Server {
    process: Child,
    pub address: String,
}

impl Server {
    pub fn start(home: &Home, flags: &[&str]) -> Self {
        let mut command = home.command(&[&["serve", "--port", "0"], flags].concat());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        Self { process, address: greeting.split_whitespace().last().unwrap().into() }
    }

    pub fn view(&self) -> Value {
        let events = agent().get(format!("{}api/views", self.address)).call().unwrap();
        let first =
            BufReader::new(events.into_body().into_reader()).lines().next().unwrap().unwrap();
        serde_json::from_str(first.strip_prefix("data:").unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

/// The view after a request, unless it was refused or the server did not answer.
pub fn tap(address: &str, view: &Value, request: &Value) -> Option<Value> {
    let tap = json!({ "version": view["version"], "request": request }).to_string();
    let sent =
        agent().post(format!("{address}api/taps")).content_type("application/json").send(tap);
    serde_json::from_str(&sent.ok()?.body_mut().read_to_string().ok()?).ok()
}
