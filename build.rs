//! Rebuilds when a file joins or leaves the built-in pack or the page, which `include_dir!` cannot see.

fn main() {
    println!("cargo::rerun-if-changed=cards");
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=web/page");
    println!("cargo::rerun-if-changed=types");
}
