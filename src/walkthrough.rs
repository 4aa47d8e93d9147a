//! Keeps the dumps in `docs/contributors/walkthrough.md` true.

use similar::TextDiff;

use crate::ast::dump::dump;
use crate::budget::Budget;
use crate::specialize::specialize;
use crate::transform::testing::TRACE;
use crate::{Code, Module, Options, Target};

const PAGE: &str = include_str!("../docs/contributors/walkthrough.md");

/// What a pass changed, under the name of its file.
fn change(file: &str, before: &str, after: &str) -> String {
    let (before, after) = (format!("{before}\n"), format!("{after}\n"));
    let diff = TextDiff::from_lines(&before, &after).unified_diff().context_radius(0).to_string();
    let lines: Vec<_> = diff.lines().filter(|line| !line.starts_with("@@")).collect();
    let file = file.replace('\\', "/");
    format!("# {}\n{}", file.trim_start_matches("src/../"), lines.join("\n"))
}

#[test]
fn the_page_shows_what_each_stage_does() {
    let page = PAGE.replace("\r\n", "\n");
    let fenced = page.split("```").skip(1).step_by(2);
    let shown: Vec<_> = fenced.map(|block| block.split_once('\n').unwrap().1.trim_end()).collect();

    let module = Module::new("scale.wgsl", shown[0]).unwrap();
    let mut options = Options::default();
    options.overrides.insert("gain".to_owned(), 2.0);
    let mut before = dump(&specialize(&module.program, &options, Budget::new(None, 0)).unwrap());
    let mut actual = vec![shown[0].to_owned(), before.clone()];

    TRACE.set(Some(Vec::new()));
    let Code::Text(text) = module.compile(Target::Msl, &options).unwrap().code else { panic!() };
    for (file, after) in TRACE.take().unwrap() {
        if after != before {
            actual.push(change(file, &before, &after));
            before = after;
        }
    }
    actual.push(text.trim_end().to_owned());
    assert!(shown == actual, "the page's blocks should be:\n\n{}", actual.join("\n\n"));
}
