//! Writes the browser page's types, `web/model.d.ts`, from the model.

mod drawn;

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::{Directions, Frame};
use crate::{FaceKind, face_words};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/model.d.ts");
const REMEDY: &str = "UPDATE_TYPES=1 cargo test -p deckhand-core --lib page_types";

/// The declarations of a type and of all that it names, by name.
struct Declarations {
    config: Config,
    found: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own types have a path.
        if T::output_path().is_some()
            && self.found.insert(T::ident(&self.config), T::decl(&self.config)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

/// One field or case a line, for the sake of diffs. Comments go, so that rewording one changes nothing here.
fn laid_out(declaration: &str) -> String {
    let code: String =
        declaration.lines().filter(|line| !line.trim_start().starts_with(['/', '*'])).collect();
    match code.strip_suffix(", };") {
        Some(record) => record.replacen("{ ", "{\n  ", 1).replace(", ", ";\n  ") + ";\n};",
        None => code.replacen("= ", "=\n  | ", 1).replace("} | ", "}\n  | ").replace("\" | ", "\"\n  | "),
    }
}

fn page_types() -> String {
    // JSON has no other kind of number.
    let mut declarations =
        Declarations { config: Config::new().with_large_int("number"), found: BTreeMap::new() };
    declarations.visit::<Frame>();
    declarations.visit::<Directions>();
    let ids: BTreeSet<String> =
        face_words(FaceKind::Browser, &[]).keys().map(|id| format!("{id:?}")).collect();
    let word = format!("type Word = {};", Vec::from_iter(ids).join(" | "));

    let mut text =
        format!("// Generated from core/src/ui/model, where each field is described, by\n// {REMEDY}\n");
    for declaration in declarations.found.values().chain([&word]) {
        text += &format!("\nexport {}\n", laid_out(declaration));
    }
    text + "\nexport type Words = Record<Word, string>;\n"
}

#[test]
fn page_types_are_those_of_the_model() {
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, page_types()).unwrap();
    }
    let checked_in = fs::read_to_string(PATH).unwrap();
    assert!(checked_in.lines().eq(page_types().lines()), "web/model.d.ts is stale. Run: {REMEDY}");
}
