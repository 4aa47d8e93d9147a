//! Holds the library's folders to their layers, and its types to one name each.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

crate::trials!(
    a_folder_uses_only_those_below_it,
    a_use_of_a_higher_folder_is_found,
    no_two_types_share_a_name
);

/// From the bottom up. A folder may use those on earlier lines, but not those beside it.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["diagnostics"],
    &["budget", "limits", "types"],
    &["builtins", "options", "preprocess"],
    &["ast", "scope"],
    &["eval", "link"],
    &["analysis"],
    &["resolve", "transform"],
    &["lint", "specialize"],
    &["backends"],
    &["reflect"],
    &["host_code"],
    &["module"],
    &["flags", "import", "pipeline"],
];

/// These use the library from outside, or are only tests.
const OUTSIDE: &[&str] = &["cli", "lib", "main", "walkthrough"];

struct SourceFile {
    path: String,
    folder: String,
    /// Without comments and tests.
    code: String,
}

fn library() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = ["src", "backends"].into_iter().flat_map(|top| WalkDir::new(root.join(top)));
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(root).unwrap().to_str()?.replace('\\', "/");
        let parts: Vec<_> =
            path.strip_suffix(".rs")?.trim_start_matches("src/").split('/').collect();
        if parts.iter().any(|part| ["tests", "testing"].contains(part)) {
            return None;
        }
        let text = fs::read_to_string(entry.path()).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        Some(SourceFile { folder: parts[0].to_owned(), code: code.join("\n"), path: path.clone() })
    };
    entries.map(Result::unwrap).filter_map(read).collect()
}

fn first_word(text: &str) -> &str {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap()
}

/// What `code` in `folder` names but may not. That includes the crate's root, which is above all.
fn forbidden<'a>(folder: &str, code: &'a str) -> Vec<&'a str> {
    let layer = |name| LAYERS.iter().position(|layer| layer.contains(&name));
    let own = layer(folder).unwrap_or_else(|| panic!("`{folder}` is in no layer"));
    let mut named = Vec::new();
    for path in code.split("crate::").skip(1) {
        match path.strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some((list, _)) => named.extend(list.split(',').map(|it| first_word(it.trim()))),
            None => named.push(first_word(path)),
        }
    }
    let is_below = |name: &str| LAYERS[..own].iter().any(|layer| layer.contains(&name));
    named.retain(|&name| !name.is_empty() && name != folder && !is_below(name));
    named
}

fn a_folder_uses_only_those_below_it() {
    let mut faults = Vec::new();
    for file in library().iter().filter(|file| !OUTSIDE.contains(&&*file.folder)) {
        let names = forbidden(&file.folder, &file.code);
        faults.extend(names.iter().map(|name| format!("{} uses `{name}`", file.path)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn a_use_of_a_higher_folder_is_found() {
    let code = "use crate::{base, eval::fold}; use crate::ast::Expr; let m = crate::Module::new();";
    assert_eq!(forbidden("ast", code), ["eval", "Module"]);
    assert_eq!(forbidden("transform", "use crate::resolve;"), ["resolve"]);
}

fn no_two_types_share_a_name() {
    let (files, mut places) = (library(), BTreeMap::<_, Vec<_>>::new());
    for file in &files {
        for line in file.code.lines() {
            let line = line.trim_start();
            let item = if line.starts_with("pub") {
                line.split_once(' ').map_or("", |it| it.1)
            } else {
                line
            };
            let declared =
                ["struct ", "enum ", "trait "].iter().find_map(|it| item.strip_prefix(it));
            let name = declared.map(first_word).filter(|name| !name.is_empty());
            name.into_iter().for_each(|name| places.entry(name).or_default().push(&file.path));
        }
    }
    places.retain(|_, places| places.len() > 1);
    assert!(places.is_empty(), "{places:#?}");
}
