//! Compiles the built-in pack's Lua, which would otherwise be half of every start.

#[path = "src/script/sandbox/bytecode.rs"]
mod bytecode;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

const PACK: [&str; 2] = ["cards", "scripts"];

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` cannot see a file join or leave these.
    for folder in PACK.into_iter().chain(["web/page", "types"]) {
        println!("cargo::rerun-if-changed={folder}");
    }

    let mut scripts = BTreeMap::new();
    for entry in PACK.into_iter().flat_map(WalkDir::new) {
        let path = entry?.into_path();
        // One that is passed over here is compiled as it loads, where a fault is reported in full.
        if path.extension().is_some_and(|extension| extension == "lua")
            && let Ok(source) = fs::read_to_string(&path).map(|it| it.replace("\r\n", "\n"))
            && let Ok(compiled) = bytecode::compile_built_in(&source)
        {
            scripts.insert(bytecode::fingerprint(&source), compiled);
        }
    }
    let arms =
        scripts.iter().map(|(key, code)| format!("{key} => Some(b\"{}\"),\n", code.escape_ascii()));
    let function = format!(
        "fn precompiled(key: u64) -> Option<&'static [u8]> {{ match key {{\n{}_ => None }} }}",
        arms.collect::<String>()
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("precompiled.rs"), function)?)
}
