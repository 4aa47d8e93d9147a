//! The examples of `docs/authors/errors.md`: each wrong one gives its code and no other, and each
//! right one passes. The text of each wrong one's diagnostics is kept in `snapshots/errors/`.
//!
//! An example is checked, unless it starts with `// flags: ...`: then it is translated with those.
//! A line `// file: NAME` starts a file, and the first is the input.

use libtest_mimic::Trial;

use crate::sandbox::{Outcome, Sandbox};
use crate::trial;

const MANUAL: &str = include_str!("../../docs/authors/errors.md");

pub fn trials() -> Vec<Trial> {
    let sections = MANUAL.split("\n## ").skip(1).filter_map(|section| section.split_once('\n'));
    let test = |(heading, text): (&'static str, &'static str)| {
        let code = heading.trim_end();
        trial(format!("errors::{code}"), move || check_section(code, text))
    };
    sections.map(test).collect()
}

fn check_section(code: &str, text: &str) {
    let mut rendered = String::new();
    for example in examples(text, "```wgsl,wrong") {
        let found = compile(example, "json").json();
        assert!(!found.is_empty(), "this is accepted:\n{example}");
        let messages = compile(example, "human").stderr;
        assert!(found.iter().all(|diagnostic| diagnostic["code"] == code), "{messages}");
        rendered += &messages;
    }
    for example in examples(text, "```wgsl,right") {
        let outcome = compile(example, "human");
        assert!(outcome.status == 0 && outcome.stderr.is_empty(), "{}", outcome.stderr);
    }
    insta::with_settings!({
        snapshot_path => "../../snapshots/errors",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(code, rendered);
    });
}

fn examples<'a>(text: &'a str, fence: &str) -> Vec<&'a str> {
    let blocks = text.split(fence).skip(1).filter_map(|rest| rest.split_once("```"));
    let examples: Vec<_> = blocks.map(|(example, _)| example.trim_start()).collect();
    assert!(!examples.is_empty(), "the section has no {fence} block");
    examples
}

fn compile(example: &str, message_format: &str) -> Outcome {
    let first_line = example.lines().next().unwrap_or_default();
    let flags = first_line.strip_prefix("// flags:").unwrap_or("--check");
    let mut files: Vec<_> =
        example.split("// file: ").skip(1).filter_map(|file| file.split_once('\n')).collect();
    if files.is_empty() {
        files.push(("example.wgsl", example));
    }
    let sandbox = Sandbox::new(&files);
    let arguments = format!("{} {flags} --message-format {message_format}", files[0].0);
    Outcome::of(&mut sandbox.command(&arguments))
}
