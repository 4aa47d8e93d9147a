//! What the MSL, HLSL and GLSL printers share: they are all C, give or take a [`TextNotation`]
//! and a [`Dialect`].
//!
//! A backend makes a [`Printer`], writes its own header and declarations with it, and leaves
//! function bodies to it.

mod buffer;
mod by_type;
mod constant;
mod dialect;
mod expr;
mod float;
mod identifiers;
mod lines;
mod loops;
mod module_names;
mod named_constants;
mod namer;
mod out_parameters;
mod reserved;
mod stmt;
mod tables;
mod taken_names;
#[cfg(all(test, feature = "glsl", feature = "hlsl", feature = "msl"))]
mod tests;
mod type_names;
mod usage;
mod written_pointers;

pub use buffer::TextBuffer;
pub use by_type::ByType;
pub use dialect::{Brackets, Dialect, Spelling, TextNotation};
pub use expr::Precedence;
pub use identifiers::Identifier;
pub use lines::SourceNaming;
pub use loops::shape_loops;
pub use module_names::ModuleNames;
pub use namer::Namer;
pub use out_parameters::with_out_parameter;
pub use reserved::{NameScope, ReservedNames};
pub use stmt::UNINITIALIZED;
pub(crate) use type_names::numeric_names;
pub use type_names::{NumericName, NumericNames};
pub use usage::Usage;
pub use written_pointers::WrittenPointers;

use self::lines::LineDirectives;
use self::namer::NameMark;
use super::OutputEntryPoint;
use crate::ast::{EntryPoint, Form, Function, FunctionId, LocalId, Shader};
use crate::base::{Slots, Span};
use crate::budget::Work;
use crate::types::{Type, Value};

/// Writes one shader as text.
pub struct Printer<'a> {
    pub shader: &'a Shader,
    pub usage: &'a Usage,
    notation: &'static TextNotation,
    dialect: &'a dyn Dialect,
    pub out: TextBuffer,
    pub names: ModuleNames<'a>,
    /// For names of the backend's own, which it claims before it prints any function.
    pub namer: Namer,
    /// The function being printed.
    pub function: &'a Function,
    locals: Vec<Identifier>,
    depth: usize,
    /// If the output is to have debug information.
    lines: Option<LineDirectives<'a>>,
    /// The source of what is being written.
    span: Span,
    /// How long the text may grow before the budget is charged again.
    paid_length: usize,
}

impl<'a> Printer<'a> {
    /// Chooses the names at module scope, and has `print` write the module.
    #[inline]
    pub fn run<T>(
        shader: &'a Shader,
        usage: &'a Usage,
        notation: &'static TextNotation,
        dialect: &'a dyn Dialect,
        print: impl FnOnce(&mut Self) -> T,
    ) -> (String, T) {
        let mut printer = Self::new(shader, usage, notation, dialect);
        printer.names.choose(shader, usage, &mut printer.namer);
        printer.namer.enter_functions();
        let printed = print(&mut printer);
        (printer.out.into_string(), printed)
    }

    fn new(
        shader: &'a Shader,
        usage: &'a Usage,
        notation: &'static TextNotation,
        dialect: &'a dyn Dialect,
    ) -> Self {
        debug_assert!(shader.progress.form.contains(Form::C_LOOPS), "loops must be shaped");
        let EntryPoint { function, stage, .. } = shader.entry_points[0];
        let function = &shader.functions[function];
        // OpenGL links stages by name, so their stripped names must differ.
        let initial = shader.strip_names.then(|| &stage.name()[..1]);
        let extent = ShaderExtent::of(shader, usage);
        let lines = |sources| LineDirectives::new(sources, notation.source_naming);
        Self {
            shader,
            usage,
            notation,
            dialect,
            out: TextBuffer::with_capacity(extent.likely_bytes),
            names: ModuleNames::unnamed(shader),
            namer: Namer::new(Some(notation.reserved), extent.most_names, initial),
            function,
            locals: Vec::with_capacity(extent.most_locals),
            depth: 0,
            lines: shader.debug_sources.as_deref().map(lines),
            span: function.name.span().unwrap_or_default(),
            paid_length: 0,
        }
    }

    /// Describes each entry point under its name in the text, and without its slots.
    pub fn entry_points(&self) -> Vec<OutputEntryPoint> {
        let describe = |entry: &EntryPoint| {
            let name = self.namer.text(self.names.functions[entry.function.index()]);
            OutputEntryPoint::new(self.shader, entry, name, Slots::new())
        };
        self.shader.entry_points.iter().map(describe).collect()
    }

    /// Attributes the current line, and those that follow, to the source at `span`.
    fn at(&mut self, span: Span) {
        self.span = span;
        if let Some(lines) = &mut self.lines {
            lines.mark(self.out.len(), span);
        }
    }

    /// Whether the budget allows more text. Whatever repeats or nests asks, and writes nothing if not.
    #[inline]
    fn may_write(&mut self) -> bool {
        self.out.len() < self.paid_length || self.pay()
    }

    #[inline(never)]
    fn pay(&mut self) -> bool {
        const ADVANCE: usize = 4096;
        let budget = &self.shader.budget;
        if !budget.is_exhausted() {
            let length = self.out.len() + ADVANCE;
            budget.spend(Work::Byte, length - self.paid_length, self.span);
            self.paid_length = if budget.is_exhausted() { 0 } else { length };
        }
        !budget.is_exhausted()
    }

    #[inline]
    pub fn write(&mut self, text: &str) {
        self.out.push_str(text);
    }

    #[inline]
    pub fn write_if(&mut self, is_needed: bool, text: &str) {
        if is_needed {
            self.write(text);
        }
    }

    #[inline(never)]
    pub fn write_all(&mut self, texts: &[&str]) {
        texts.iter().filter(|text| !text.is_empty()).for_each(|text| self.write(text));
    }

    pub fn name(&mut self, name: Identifier) {
        self.namer.identifiers.write(name, &mut self.out);
    }

    pub fn number(&mut self, number: impl Into<u64>) {
        self.out.push_number(number.into());
    }

    /// Starts a line.
    pub fn indent(&mut self) {
        const SPACES: [u8; 16] = [b' '; _];
        let mut width = 2 * self.depth;
        while width > 0 {
            self.out.push_start_of(&SPACES, width.min(SPACES.len()));
            width = width.saturating_sub(SPACES.len());
        }
    }

    /// Writes a whole line.
    pub fn line(&mut self, text: &str) {
        self.indent();
        self.write(text);
        self.write("\n");
    }

    /// Sets off what follows with an empty line, if there is not one already.
    pub fn paragraph(&mut self) {
        if !matches!(self.out.as_bytes(), [] | [.., b'\n', b'\n']) {
            self.write("\n");
        }
    }

    /// Writes `{`, the indented lines of `body`, and `}`, which does not end its line.
    #[inline]
    pub fn braces(&mut self, body: impl FnOnce(&mut Self)) {
        if let Some(scope) = self.open_braces() {
            body(self);
            self.close_braces(scope);
        }
    }

    fn open_braces(&mut self) -> Option<NameMark> {
        self.may_write().then(|| {
            self.write("{\n");
            self.depth += 1;
            self.namer.scope()
        })
    }

    fn close_braces(&mut self, scope: NameMark) {
        self.depth -= 1;
        self.indent();
        self.write("}");
        self.namer.release(scope);
    }

    /// Declares the structure `ty`, with what `members` writes.
    pub fn structure(&mut self, ty: Type, members: impl FnOnce(&mut Self)) {
        self.paragraph();
        self.write("struct ");
        self.name(self.names.structure(ty));
        self.write(" ");
        self.braces(members);
        self.write(";\n");
    }

    #[inline]
    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) {
        for (position, each) in items.into_iter().enumerate() {
            if position > 0 {
                if !self.may_write() {
                    return;
                }
                self.write(", ");
            }
            item(self, each);
        }
    }

    /// Names a parameter, a `let` or a `var`, until the end of the current braces.
    #[inline]
    pub fn name_local(&mut self, id: LocalId) -> Identifier {
        let name = self.namer.claim(self.shader.names.text(self.function.locals[id].name));
        self.locals[id.index()] = name;
        name
    }

    /// Names a parameter for a target that copies what a pointer points to. Writes `inout` if it
    /// `is_written`, and returns the type and the name to declare.
    pub fn copied_parameter(&mut self, id: LocalId, is_written: bool) -> (Type, Identifier) {
        self.write_if(is_written, "inout ");
        let ty = self.function.locals[id].ty;
        (self.shader.types.as_pointer(ty).map_or(ty, |pointer| pointer.store), self.name_local(id))
    }

    /// Writes a function: what `signature` writes, in which it names each parameter, then the body.
    pub fn function(&mut self, id: FunctionId, signature: impl FnOnce(&mut Self, &'a Function)) {
        let function = &self.shader.functions[id];
        self.function = function;
        self.locals.resize(function.locals.len(), Identifier::default());
        let (scope, first_local) = (self.namer.scope(), self.namer.identifiers.end());
        self.paragraph();
        // A function that a transform made belongs to the code that first needed it.
        let first = || function.body.first().map(|stmt| stmt.span);
        self.at(function.name.span().or_else(first).unwrap_or_default());
        signature(self, function);
        self.write(" ");
        self.block(&function.body);
        self.write("\n");
        self.namer.release(scope);
        self.namer.identifiers.forget_from(first_local);
        if let Some(lines) = &mut self.lines {
            lines.annotate(&mut self.out);
        }
    }

    /// Writes the name of the function `id`, between its result and its parameters.
    pub fn open_parameters(&mut self, id: FunctionId) {
        self.write(" ");
        self.name(self.names.functions[id.index()]);
        self.write("(");
    }

    /// Declares each constant that has a name, after `qualifier`, such as `static const`.
    pub fn tables(&mut self, qualifier: &str) {
        self.named_constants(qualifier);
        for (position, &table) in self.usage.tables.iter().enumerate() {
            if position == 0 {
                self.paragraph();
            }
            let name = self.names.table(table).unwrap_or_default();
            self.constant_declaration(qualifier, name, table);
        }
    }

    fn constant_declaration(&mut self, qualifier: &str, name: Identifier, value: Value) {
        self.write(qualifier);
        self.write(" ");
        self.declare(value.ty, name);
        self.write(" = ");
        if value.ty.is_scalar() {
            self.value(value)
        } else {
            self.spelled_out(value)
        }
        self.write(";\n");
    }
}

/// What a printer makes room for.
struct ShaderExtent {
    /// Of one function.
    most_locals: usize,
    /// About how many can be in scope at once.
    most_names: usize,
    /// Of the text. One that outgrows this doubles.
    likely_bytes: usize,
}

impl ShaderExtent {
    fn of(shader: &Shader, usage: &Usage) -> Self {
        const HEADER: usize = 160;
        const DECLARATION: usize = 64;
        const MEMBER: usize = 32;
        const EXPRESSION: usize = 8;
        let (mut most_locals, mut expressions) = (0, 0);
        for function in usage.functions.iter().map(|&id| &shader.functions[id]) {
            most_locals = function.locals.len().max(most_locals);
            expressions += function.exprs.nodes.len();
        }
        let (declarations, members) =
            (usage.globals.len() + usage.functions.len(), usage.member_count);
        let constants = shader.kept_overrides.len() + usage.tables.len() + usage.constants.len();
        let most_names = declarations + usage.structures.len() + constants + members + most_locals;
        let likely_bytes =
            HEADER + declarations * DECLARATION + members * MEMBER + expressions * EXPRESSION;
        Self { most_locals, most_names, likely_bytes }
    }
}
