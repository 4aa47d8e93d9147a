//! `--explain`: prints one section of the manual's page on errors.

use super::{Failure, output};

const MANUAL: &str = include_str!("../../docs/authors/errors.md");

pub fn run(code: &str) -> Result<(), Failure> {
    // A lint is also known by the name of its rule.
    let code = &*code.trim_start_matches("wgslc.").replace('_', "-");
    let sections = || MANUAL.split("\n## ").skip(1).filter_map(|section| section.split_once('\n'));
    let Some((_, text)) = sections().find(|(heading, _)| heading.trim_end() == code) else {
        let codes = sections().map(|(heading, _)| heading.trim_end());
        let nearest =
            codes.min_by_key(|known| strsim::osa_distance(known, code)).unwrap_or_default();
        let message = format!("no diagnostic has the code `{code}`; the nearest is `{nearest}`");
        return Err(Failure::Trouble(message));
    };
    let mut page = format!("{code}\n\n");
    let mut indent = "";
    for line in text.trim().lines() {
        match line {
            "```wgsl,wrong" => (page, indent) = (page + "Wrong:\n", "    "),
            "```wgsl,right" => (page, indent) = (page + "Right:\n", "    "),
            "```" => indent = "",
            _ => page.extend([indent, line, "\n"]),
        }
    }
    output::to_standard_output(page.as_bytes())
}
