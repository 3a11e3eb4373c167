//! Fails on a field or variant of the model that no face reads. It goes by the words of the faces' sources: a field
//! is read where it follows a name that some declaration gives to its record's type.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const FACES: [&str; 5] =
    ["android/app/src/main", "cli/src/face", "ios/App", "ios/DeckhandKit/Sources/DeckhandKit", "web/page"];
/// A face hands these back, plays them or animates their change, without telling every variant apart.
const TAKEN_WHOLE: [&str; 12] = [
    "Action",
    "Art",
    "BotLevel",
    "DealSize",
    "Decks",
    "RuleSet",
    "SheetId",
    "Sound",
    "StageKind",
    "Standing",
    "Word",
    "Words",
];

/// Two words in a row, and the signs between them. `peek_keys`, `peekKeys` and `PEEK_KEYS` are one word.
type Pair = (String, String, String);

fn plain(word: &str) -> String {
    word.replace('_', "").to_lowercase()
}

fn pairs(code: &str) -> Vec<Pair> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let words = Vec::from_iter(code.split(|c| !is_letter(c)).filter(|word| !word.is_empty()));
    let signs = code.trim_start_matches(|c| !is_letter(c)).split(is_letter).filter(|signs| !signs.is_empty());
    let pair =
        |(two, signs): (&[&str], &str)| (plain(two[0]), signs.split_whitespace().collect(), plain(two[1]));
    words.windows(2).zip(signs).map(pair).collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() && !path.ends_with("tests") {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let is_code =
        path.extension().is_some_and(|end| ["js", "kt", "rs", "swift"].iter().any(|code| end == *code));
    Vec::from_iter(is_code.then(|| path.to_owned()))
}

/// Each record and field that the page takes apart in a function's first parameter, as in `function f({ a, b })`.
fn taken_apart(code: &str) -> Vec<(String, String)> {
    let fields = |function: &str| -> Option<Vec<_>> {
        let (record, rest) = function.split_once("@param {")?.1.split_once('}')?;
        let code = rest.split_once("*/")?.1;
        let list = code.split_once('(')?.1.trim_start().strip_prefix('{')?.split_once('}')?.0;
        Some(list.split(',').map(|field| (plain(record), plain(field.trim()))).collect())
    };
    code.split("/**").filter_map(fields).flatten().collect()
}

/// `model` is in the form of `web/model.d.ts`.
fn unread(model: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = FACES.iter().flat_map(|face| sources(&root.join(face)));
    let code: String = files.map(|file| fs::read_to_string(file).unwrap()).collect();
    let in_faces = BTreeSet::from_iter(pairs(&code));
    // One of `stacks: Array<RankStack>` is called `stack`.
    let in_model = [pairs(model), pairs(&model.replace("s: Array<", ": "))].concat();
    let taken_apart = taken_apart(&code);
    let has = |first: &str, signs: &[&str], second: &str| {
        signs.iter().any(|signs| in_faces.contains(&(first.into(), signs.to_string(), second.into())))
    };

    let mut unread = Vec::new();
    for declaration in model.split("export type ").skip(1) {
        let (name, body) = declaration.split_once(" =").unwrap();
        if TAKEN_WHOLE.contains(&name) {
            continue;
        }
        let record = plain(name);

        let declared = in_faces.iter().chain(&in_model);
        let holders = declared.filter(|(_, signs, kind)| *kind == record && [":", ":&"].contains(&&**signs));
        // Kotlin calls a lambda's parameter `it`, whatever its type.
        let holders = BTreeSet::from_iter(holders.map(|(holder, ..)| holder.as_str()).chain([&record, "it"]));
        for (field, ..) in pairs(body).iter().filter(|(_, signs, _)| signs.starts_with([':', '?'])) {
            let is_read = holders.iter().any(|holder| has(holder, &[".", "?."], field));
            if !is_read && !taken_apart.contains(&(record.clone(), field.clone())) {
                unread.push(format!("{name}.{field}"));
            }
        }
        for line in body.lines().filter(|line| line.starts_with("  | ")) {
            let variant = line.split('"').nth_back(1).unwrap();
            if !has(&record, &[".", "::"], &plain(variant)) {
                unread.push(format!("{name}::{variant}"));
            }
        }
    }
    unread
}

#[test]
fn some_face_reads_every_field_and_variant() {
    assert_eq!(unread(&super::page_types()), [""; 0], "draw these, or delete them from the model");
}

#[test]
fn a_field_or_variant_that_no_face_reads_is_found() {
    let model = super::page_types()
        .replace("type RankStack = {", "type RankStack = {\n  count: number;")
        .replace("type Haptic =", "type Haptic =\n  | \"verdict\"");
    assert_eq!(unread(&model), ["Haptic::verdict", "RankStack.count"]);
}
