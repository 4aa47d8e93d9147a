//! The links between the manual's pages, and the pages that the code names.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

crate::trials![every_link_resolves, the_index_lists_every_page, the_pages_that_code_names_exist];

fn every_link_resolves() {
    let mut broken = Vec::new();
    for page in files(&["README.md", "CHANGELOG.md", "docs"], "md") {
        for link in links(&page) {
            let (file, anchor) = resolve(&page, &link);
            let has = |anchor| anchors(&file).iter().any(|known| known == anchor);
            if !file.exists() || !anchor.is_none_or(has) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

fn the_index_lists_every_page() {
    let index = Path::new("docs/README.md");
    let listed: Vec<_> = links(index).iter().map(|link| resolve(index, link).0).collect();
    let mut missing = files(&["docs"], "md");
    missing.retain(|page| page != index && !listed.contains(page));
    assert!(missing.is_empty(), "{missing:#?}");
}

fn the_pages_that_code_names_exist() {
    let rust = files(&["src", "backends", "test/suite", "test/fuzz/targets"], "rs");
    let mut broken = Vec::new();
    for file in [rust, files(&["test/judges"], "py")].concat() {
        let text = fs::read_to_string(&file).unwrap();
        let words = text.split(|next: char| !next.is_alphanumeric() && !"/.-".contains(next));
        let paths = words.map(|word| word.trim_end_matches('.'));
        for page in paths.filter(|path| path.starts_with("docs/") && path.ends_with(".md")) {
            if !Path::new(page).exists() {
                broken.push(format!("{}: {page}", file.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

fn files(roots: &[&str], suffix: &str) -> Vec<PathBuf> {
    let paths = roots.iter().flat_map(WalkDir::new).map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|it| it == suffix)).collect()
}

/// A page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// Where a page's relative links lead, as written.
fn links(page: &Path) -> Vec<String> {
    let text: String = prose(page).split('`').step_by(2).collect();
    let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
    links.filter(|link| !link.contains("://")).map(String::from).collect()
}

/// The file and the anchor of a link on `page`.
fn resolve<'a>(page: &Path, link: &'a str) -> (PathBuf, Option<&'a str>) {
    match link.split_once('#') {
        Some(("", anchor)) => (page.into(), Some(anchor)),
        Some((file, anchor)) => (page.parent().unwrap().join(file), Some(anchor)),
        None => (page.parent().unwrap().join(link), None),
    }
}

/// Those that GitHub makes of a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|next: char| !next.is_alphanumeric() && !"-_".contains(next), "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}
