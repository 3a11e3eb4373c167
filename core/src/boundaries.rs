//! Holds the core to its layers. Clippy holds the rest: see `lib.rs` and `clippy.toml`.

use std::fs;
use std::path::Path;

/// Each part may name only the parts in the rows above its own.
const LAYERS: [&[&str]; 13] = [
    &["rate", "sparse"],
    &["limits", "rules"],
    &["bot", "config", "wire"],
    &["arena", "art", "referee"],
    &["daily"],
    &["seat", "table"],
    &["session"],
    &["words"],
    &["script", "ui"],
    &["app"],
    &["bench"],
    &["runtime"],
    &["boundaries", "fuzzing", "lib"],
];
/// What reaches a clock, a socket, a file, a thread or the system's randomness.
const IMPURE: [&str; 16] = [
    "tokio",
    "quinn",
    "mdns_sd",
    "socket2",
    "rustix",
    "if_addrs",
    "std::fs",
    "std::io",
    "std::env",
    "std::thread",
    "std::process",
    "Mutex",
    "Instant",
    "SystemTime",
    "SystemRandom",
    "SysRng",
];

fn layer(part: &str) -> Option<usize> {
    LAYERS.iter().position(|parts| parts.contains(&part))
}

/// What is wrong with the code of a file that lies `depth` modules below the top of `part`.
fn faults(part: &str, depth: usize, code: &str) -> Vec<String> {
    let Some(own) = layer(part) else { return vec![format!("{part} is in no layer")] };
    let shipped = code.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let code: String = shipped.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let named =
        code.split("crate::").skip(1).map(|rest| rest.split(|c| !is_word(c)).next().unwrap_or_default());
    let wrong_way = named.filter(|&other| other != part && layer(other).is_none_or(|theirs| theirs >= own));
    let mut faults: Vec<String> = wrong_way.map(|other| format!("it may not name crate::{other}")).collect();
    if code.contains(&"super::".repeat(depth + 1)) {
        faults.push("it leaves its part through super::".to_owned());
    }
    let paths = || code.split(|c| !is_word(c) && c != ':');
    let is_named = |name: &str| paths().any(|path| format!("::{path}::").contains(&format!("::{name}::")));
    let impure = IMPURE.into_iter().filter(|name| Some(own) < layer("runtime") && is_named(name));
    faults.extend(impure.map(|name| format!("{name} belongs in the runtime")));
    faults
}

fn check(path: &Path, part: &str, depth: usize, found: &mut Vec<String>) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if name == "tests" || name == "fixtures" {
        return;
    }
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), part, depth + 1, found));
    } else {
        let faults = faults(part, depth - usize::from(name == "mod"), &fs::read_to_string(path).unwrap());
        found.extend(faults.into_iter().map(|fault| format!("{}: {fault}", path.display())));
    }
}

#[test]
fn imports_run_one_way_and_only_the_runtime_does_io() {
    let mut found = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let part = path.file_stem().unwrap().to_str().unwrap();
        if layer(part) != Some(LAYERS.len() - 1) {
            check(&path, part, 0, &mut found);
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_way_of_crossing_a_boundary_is_caught() {
    assert_eq!(faults("session", 1, "use super::Event; use crate::table::Table; // crate::ui"), [""; 0]);
    for (part, code) in [
        ("session", "use crate::ui::Action;"),
        ("session", "fn f(_: crate::Action) {}"),
        ("session", "use crate::{ui::Action};"),
        ("session", "use super::super::ui;"),
        ("seat", "use crate::table::Table;"),
        ("ui", "use crate::script::Report;"),
        ("table", "fn f() { std::time::Instant::now(); }"),
        ("app", "use std::fs::File;"),
        ("wire", "use tokio::net::UdpSocket;"),
        ("novelty", ""),
    ] {
        assert_eq!(faults(part, 1, code).len(), 1, "{part}: {code}");
    }
}
