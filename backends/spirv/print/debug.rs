//! Debug information: the text of each source, and the line that each statement comes from.

use spirv::{Op, SourceLanguage, Word};

use super::function::FunctionPrinter;
use super::module::ModuleWriter;
use crate::backends::spirv::binary::MAX_INSTRUCTION_WORDS;
use crate::base::Span;
use crate::diagnostics::Sources;
use crate::types::Name;

/// What fits in `OpSource` after its first word and three operands, with the terminating zero.
const LONGEST_TEXT: usize = (MAX_INSTRUCTION_WORDS - 4) * 4 - 1;

/// WGSL has no version numbers.
const VERSION: Word = 0;

/// An `OpLine` names a statement's line, but not its column.
const COLUMN: Word = 0;

pub struct DebugLines<'a> {
    sources: &'a Sources,
    /// The `OpString` of each source.
    files: Vec<Word>,
    /// Whether the open function is the user's. A helper serves many lines, so it names none.
    is_on: bool,
    /// The file and line in force.
    current: Option<[Word; 2]>,
    /// Where in the function's code the last `OpLine` is.
    last: Option<std::ops::Range<usize>>,
}

impl<'a> DebugLines<'a> {
    /// Embeds the sources in `module`.
    pub fn new(sources: &'a Sources, module: &mut ModuleWriter) -> Self {
        let files = sources.files().map(|(name, text)| embed(module, name, text)).collect();
        Self { sources, files, is_on: false, current: None, last: None }
    }

    fn position(&self, span: Span) -> [Word; 2] {
        let (file, _, line) = self.sources.line(span);
        [self.files[file], line as Word]
    }

    /// Forgets the line in force, as a new block does.
    pub fn cancel(&mut self) {
        (self.current, self.last) = (None, None);
    }
}

fn embed(module: &mut ModuleWriter, name: &str, text: &str) -> Word {
    // A checkout's line ends must not change the output, and a zero byte would end the string.
    let text = text.replace("\r\n", "\n");
    let [name, text] = [name, &text].map(|text| text.replace('\0', "\u{fffd}"));
    let (file, mut text) = (module.new_id(), text.as_str());
    module.sources.emit_text(Op::String, &[file], take_piece(&mut name.as_str()), &[]);
    let head = [SourceLanguage::WGSL as Word, VERSION, file];
    match take_piece(&mut text) {
        // Only a `#line` has named the file, and a debugger may find it on the disk.
        "" => module.sources.emit(Op::Source, head),
        piece => module.sources.emit_text(Op::Source, &head, piece, &[]),
    }
    while !text.is_empty() {
        module.sources.emit_text(Op::SourceContinued, &[], take_piece(&mut text), &[]);
    }
    file
}

/// Takes as many whole characters as one instruction holds off the front of `text`.
fn take_piece<'t>(text: &mut &'t str) -> &'t str {
    let (piece, rest) = text.split_at(text.floor_char_boundary(LONGEST_TEXT));
    *text = rest;
    piece
}

impl FunctionPrinter<'_> {
    /// Says where the function that is about to start is declared.
    pub(super) fn locate_function(&mut self) {
        let (Some(lines), function) = (&mut self.lines, self.function) else { return };
        lines.cancel();
        lines.is_on = !matches!(function.name, Name::Fixed(_));
        let first = function.body.iter().map(|stmt| stmt.span).find(|&it| it != Span::default());
        if let Some(span) = function.name.span().or(first).filter(|_| lines.is_on) {
            let [file, line] = lines.position(span);
            self.declared.module.functions.emit(Op::Line, [file, line, COLUMN]);
        }
    }

    /// Attributes the instructions that follow to `span`. A block must be open.
    #[inline]
    pub(super) fn locate(&mut self, span: Span) {
        if self.lines.as_ref().is_some_and(|lines| lines.is_on) && span != Span::default() {
            self.write_line(span);
        }
    }

    #[cold]
    fn write_line(&mut self, span: Span) {
        let Some(lines) = &mut self.lines else { return };
        let position @ [file, line] = lines.position(span);
        if lines.current.replace(position) == Some(position) {
            return;
        }
        // A line that no instruction came from is dropped.
        if let Some(last) = lines.last.take_if(|last| last.end == self.code.words().len()) {
            self.code.truncate(last.start);
        }
        let start = self.code.words().len();
        self.code.emit(Op::Line, [file, line, COLUMN]);
        lines.last = Some(start..self.code.words().len());
    }
}
