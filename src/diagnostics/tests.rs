//! Places, limits and rendering, on problems made by hand.

use std::sync::Arc;

use strum::VariantArray;

use super::*;
use crate::base::Span;

fn span_of(sources: &Sources, text: &str) -> Span {
    let start = sources.text().find(text).unwrap();
    Span::new(start as u32, (start + text.len()) as u32)
}

fn problem(span: impl Into<Option<Span>>) -> Problem {
    Problem::error(ErrorCode::UnknownName, span, "message")
}

/// Renders an error at the text `primary`, with a label at the text `secondary`.
fn rendered(sources: Sources, primary: &str, secondary: &str) -> String {
    let problem = problem(span_of(&sources, primary)).label(span_of(&sources, secondary), "label");
    Diagnostics::new([problem], &Arc::new(sources)).to_string()
}

#[test]
fn places_count_wgsl_line_breaks_and_utf16_units() {
    let sources = Sources::new("a.wgsl", "1\r\n2\r3\u{b}4\u{85}5\u{2028}é𐰓 x𐰓");
    let location = sources.locate(span_of(&sources, "x𐰓"));
    assert_eq!((location.line, location.column, location.bytes), (6, 4, 21..26));
    assert_eq!(location.utf16, Utf16Location { position: 5, offset: 15, length: 3 });
}

#[test]
fn each_place_is_in_its_own_source() {
    let mut sources = Sources::new("first.wgsl", "one\ntwo");
    sources.push("second.wgsl", "three four");
    insta::assert_snapshot!(rendered(sources, "four", "two"), @r"
    error[unknown-name]: message
      ┌─ second.wgsl:1:7
      │
    1 │ three four
      │       ^^^^
      │
      ┌─ first.wgsl:2:1
      │
    2 │ two
      │ --- label
    ");
}

#[test]
fn a_long_line_is_cut_and_keeps_its_column() {
    let filler = "é".repeat(5000);
    let sources = Sources::new("a.wgsl", &format!("{filler}one{filler}two{filler}"));
    let text = rendered(sources, "two", "one");
    let near = "é".repeat(20);
    assert!(text.contains(&format!("1 │ ...{near}one{near}...{near}two{near}...\n")), "{text}");
    assert!(text.contains("a.wgsl:1:10004"), "{text}");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let text = rendered(Sources::new("a.wgsl", "one\n// \u{1b}[2J\ntwo"), "one", "two");
    assert!(text.contains("2 │ // \u{fffd}[2J"), "{text}");

    // Messages quote the source too.
    let (clear, span) = ("\u{1b}[2J", Span::new(0, 1));
    let problem = Problem::error(ErrorCode::UnknownName, span, clear)
        .label(span, clear)
        .note(clear)
        .help(clear);
    let text = Diagnostics::new([problem], &Arc::new(Sources::new(clear, "a"))).to_string();
    assert_eq!(text.matches("\u{fffd}[2J").count(), 5, "{text}");
}

#[test]
fn every_span_renders() {
    let sources = Arc::new(Sources::new("a.wgsl", &"é\r\n\n\tb\u{2028}".repeat(4)));
    let length = sources.text().len() as u32;
    for (start, end) in (0..=length).flat_map(|start| (start..=length).map(move |end| (start, end)))
    {
        let problem = problem(Span::new(start, end)).label(Span::new(end, length), "label");
        assert!(Diagnostics::new([problem], &sources).to_string().contains("a.wgsl:"));
    }
}

#[test]
fn the_cap_drops_warnings_before_errors() {
    let sources = Arc::new(Sources::new("a.wgsl", &" ".repeat(200)));
    let warnings = (0..150).map(|at| problem(Span::new(at, at)).severity(Severity::Warning));
    let diagnostics = Diagnostics::new(warnings.chain([problem(Span::new(199, 200))]), &sources);
    assert_eq!((diagnostics.len(), diagnostics.omitted()), (100, 51));
    assert_eq!(diagnostics[99].severity, Severity::Error);
    assert!(diagnostics.to_string().ends_with("note: 51 more not shown"));
}

/// The suite compiles the examples in those sections.
#[test]
fn the_manual_has_one_section_for_each_code() {
    let manual = include_str!("../../docs/authors/errors.md");
    let mut sections: Vec<_> = manual.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    let mut codes: Vec<_> = ErrorCode::VARIANTS.iter().map(|code| code.into_str()).collect();
    sections.sort_unstable();
    codes.sort_unstable();
    assert_eq!(sections, codes);
}
