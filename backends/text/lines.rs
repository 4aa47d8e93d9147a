//! `#line` directives, which send a downstream compiler's messages and a debugger to the WGSL.
//!
//! The printer notes where each statement starts. Directives go in once a function is written,
//! before each line of code that the target would otherwise count as another line of the source.

use std::fmt::Write;

use super::TextBuffer;
use crate::base::Span;
use crate::diagnostics::Sources;

/// How a target's `#line` says which source it means.
#[derive(Clone, Copy)]
pub enum SourceNaming {
    /// By a C string.
    Quoted,
    /// By a number, with the name in a comment. 0 is the output itself.
    Numbered,
}

pub struct LineDirectives<'a> {
    sources: &'a Sources,
    naming: SourceNaming,
    /// Offsets into the output, rising, each with the source of the text from there on.
    marks: Vec<(usize, Span)>,
    /// The source that the last directive named.
    file: Option<usize>,
}

impl<'a> LineDirectives<'a> {
    pub fn new(sources: &'a Sources, naming: SourceNaming) -> Self {
        Self { sources, naming, marks: Vec::new(), file: None }
    }

    /// Code that a transform made from nothing has no span, and stays with what is before it.
    pub fn mark(&mut self, offset: usize, span: Span) {
        if span != Span::default() {
            self.marks.push((offset, span));
        }
    }

    /// Adds directives to all that was written since the first mark, which starts a line.
    pub fn annotate(&mut self, out: &mut TextBuffer) {
        let mut marks = std::mem::take(&mut self.marks).into_iter().peekable();
        let Some(&(mut offset, mut span)) = marks.peek() else { return };
        let mut counted = None;
        for text in out.split_off(offset).split_inclusive('\n') {
            offset += text.len();
            while let Some(mark) = marks.next_if(|mark| mark.0 < offset) {
                span = mark.1;
            }
            if has_code(text) {
                counted = Some(self.go_to(out, span, counted));
            }
            out.push_str(text);
            counted = counted.map(|line| line + 1);
        }
    }

    /// Returns the line of `span`, after a directive unless the target has `counted` to it.
    fn go_to(&mut self, out: &mut TextBuffer, span: Span, counted: Option<usize>) -> usize {
        let (file, name, line) = self.sources.line(span);
        let is_new_file = self.file.replace(file) != Some(file);
        if is_new_file || counted != Some(line) {
            _ = match self.naming {
                _ if !is_new_file => writeln!(out, "#line {line}"),
                SourceNaming::Quoted => writeln!(out, "#line {line} \"{}\"", in_string(name)),
                SourceNaming::Numbered => {
                    writeln!(out, "#line {line} {} // {}", file + 1, in_comment(name))
                }
            };
        }
        line
    }
}

fn has_code(line: &str) -> bool {
    let line = line.trim();
    !line.is_empty() && !["}", "//", "case ", "default:"].iter().any(|it| line.starts_with(it))
}

/// Recent versions of clang refuse octal escapes here, and FXC ends the string at an escaped quote.
fn in_string(name: &str) -> String {
    let spell = |letter: char| match letter {
        _ if letter == '"' || letter.is_control() => percent_encoded(letter),
        '\\' | '?' => format!("\\{letter}"),
        ' '..='~' => letter.into(),
        _ => format!("\\U{:08X}", u32::from(letter)),
    };
    name.chars().map(spell).collect()
}

/// Leaves only GLSL's character set, which has no backslash to join the next line to the comment,
/// and nothing that could be part of a trigraph or a block comment.
fn in_comment(name: &str) -> String {
    let is_harmless =
        |it: char| it.is_ascii_alphanumeric() || " !&()+,-./:;<=>[]^_{|}~".contains(it);
    name.chars().map(|it| if is_harmless(it) { it.into() } else { percent_encoded(it) }).collect()
}

fn percent_encoded(letter: char) -> String {
    letter.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("%{byte:02X}")).collect()
}
