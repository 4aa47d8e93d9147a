//! The commands that the manual shows, and the help that the command gives.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    the_readme_runs,
    the_command_line_page_runs,
    the_command_line_page_has_every_flag,
    the_examples_of_the_help_run,
    completions_man_page_and_version,
];

fn the_readme_runs() {
    run_page("README.md");
}

fn the_command_line_page_runs() {
    run_page("docs/command-line.md");
}

fn the_command_line_page_has_every_flag() {
    fn flags(text: &str) -> BTreeSet<&str> {
        let words = text.split(|next: char| !next.is_ascii_alphanumeric() && next != '-');
        words.filter(|word| word.starts_with("--")).collect()
    }
    let sandbox = Sandbox::new(&[]);
    let help = sandbox.run("--help", 0).stdout + &sandbox.run("snapshot --help", 0).stdout;
    let page = fs::read_to_string("docs/command-line.md").unwrap();
    assert_contains(&help, "--shader-model");
    assert_eq!(&flags(&help) - &flags(&page), BTreeSet::new());
}

fn the_examples_of_the_help_run() {
    let help = Sandbox::new(&[]).run("--help", 0).stdout;
    let examples = help.split_once("Examples:").unwrap().1.lines();
    let commands = examples.filter_map(|line| line.trim().split("  ").next());
    // The comparison needs something to compare with.
    run_commands(["wgslc snapshot shaders/ --update"].into_iter().chain(commands), "");
}

fn run_page(path: &str) {
    let page = fs::read_to_string(path).unwrap();
    let blocks = |language| {
        let insides = page.split("```").skip(1).step_by(2);
        insides.filter_map(move |block| block.split_once('\n').filter(|it| it.0.trim() == language))
    };
    let options = blocks("toml").next().map_or("", |(_, text)| text);
    run_commands(blocks("sh").flat_map(|(_, text)| text.lines()), options);
}

/// Runs the lines that call `wgslc`, in order, where the names that examples use are real files.
fn run_commands<'a>(lines: impl Iterator<Item = &'a str>, options: &str) {
    let sandbox = Sandbox::new(&[("wgslc.toml", options)]);
    sandbox.copy("test/stored/options-1/quad.wgsl", "in.wgsl");
    sandbox.copy("test/stored/options-1/quad.wgsl", "a.wgsl");
    sandbox.copy("benches/shaders", "shaders");
    let commands: Vec<_> = lines.filter_map(arguments_of).collect();
    assert!(commands.len() > 1);
    for arguments in commands {
        for word in arguments.split_whitespace() {
            if word.contains('/') && Path::new(word).exists() && !sandbox.path(word).exists() {
                sandbox.copy(word, word);
            }
        }
        sandbox.run(&arguments.replace("--watch", ""), 0);
    }
}

fn arguments_of(line: &str) -> Option<&str> {
    let command = line.split(['#', '>']).next()?;
    let through_cargo = || Some(command.strip_prefix("cargo run")?.split_once(" -- ")?.1);
    command.strip_prefix("wgslc ").or_else(through_cargo)
}

fn completions_man_page_and_version() {
    let sandbox = Sandbox::new(&[]);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = sandbox.run(&format!("--completions {shell}"), 0).stdout;
        assert!(script.contains("shader-model") && script.contains("snapshot"), "{shell}");
    }
    let page = sandbox.run("--man", 0).stdout;
    for part in [".TH wgslc 1", r"\-\-shader\-model", r"\-\-update", ".SH EXAMPLES"] {
        assert_contains(&page, part);
    }
    let version = format!("wgslc {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(sandbox.run("--version", 0).stdout, version);
}
