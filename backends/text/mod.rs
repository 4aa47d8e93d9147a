//! What the MSL, HLSL and GLSL printers share: they are all C, give or take a [`Dialect`].
//!
//! A backend makes a [`Printer`], writes its own header and declarations with it, and leaves
//! function bodies to it.

mod by_type;
mod constant;
mod dialect;
mod expr;
mod float;
mod lines;
mod loops;
mod module_names;
mod named_constants;
mod namer;
mod out_parameters;
mod stmt;
mod tables;
#[cfg(all(test, feature = "glsl", feature = "hlsl", feature = "msl"))]
mod tests;
mod usage;
mod written_pointers;

use std::borrow::Cow;

pub use by_type::ByType;
pub use dialect::{Construction, Dialect, Spelling};
pub use expr::Precedence;
pub use lines::SourceNaming;
pub use loops::shape_loops;
pub use module_names::ModuleNames;
pub use namer::Namer;
pub use out_parameters::with_out_parameter;
pub use stmt::UNINITIALIZED;
pub use usage::Usage;
pub use written_pointers::WrittenPointers;

use self::lines::LineDirectives;
use crate::ast::{EntryPoint, Form, Function, FunctionId, LocalId, Shader};
use crate::base::Span;
use crate::budget::Work;
use crate::types::{Count, Type, Value};

/// Writes one shader as text.
pub struct Printer<'a, D> {
    pub shader: &'a Shader,
    pub usage: &'a Usage,
    pub dialect: D,
    pub out: String,
    pub names: ModuleNames<'a>,
    /// For names of the backend's own, which it claims before it prints any function.
    pub namer: Namer<'a>,
    /// The function being printed.
    pub function: &'a Function,
    locals: Vec<Cow<'a, str>>,
    depth: usize,
    /// If the output is to have debug information.
    lines: Option<LineDirectives<'a>>,
    /// The source of what is being written.
    span: Span,
    /// How long the text may grow before the budget is charged again.
    paid_length: usize,
}

impl<'a, D: Dialect> Printer<'a, D> {
    pub fn new(shader: &'a Shader, usage: &'a Usage, dialect: D) -> Self {
        debug_assert!(shader.progress.form.contains(Form::C_LOOPS), "loops must be shaped");
        let EntryPoint { function, stage, .. } = shader.entry_points[0];
        // OpenGL links stages by name, so their stripped names must differ.
        let initial = stage.name().chars().next().filter(|_| shader.strip_names);
        let mut namer = Namer::new(D::is_reserved_at_module_scope, likely_names(shader, usage))
            .stripping(initial);
        let names = ModuleNames::new::<D>(shader, usage, &mut namer);
        let namer = namer.with_rules(D::is_reserved);
        let out = String::with_capacity(likely_length(shader, usage));
        let (function, locals) = (&shader.functions[function], Vec::new());
        let lines =
            shader.debug_sources.as_deref().map(|it| LineDirectives::new(it, D::SOURCE_NAMING));
        let span = function.name.span().unwrap_or_default();
        Self {
            shader,
            usage,
            dialect,
            out,
            names,
            namer,
            function,
            locals,
            depth: 0,
            lines,
            span,
            paid_length: 0,
        }
    }

    /// The text, and what it calls each entry point.
    pub fn finish(self) -> (String, Vec<String>) {
        let name = |entry: &EntryPoint| self.names.functions[entry.function.index()].to_string();
        (self.out, self.shader.entry_points.iter().map(name).collect())
    }

    /// Attributes the current line, and those that follow, to the source at `span`.
    fn at(&mut self, span: Span) {
        self.span = span;
        if let Some(lines) = &mut self.lines {
            lines.mark(self.out.len(), span);
        }
    }

    /// Whether the budget allows more text. Whatever repeats or nests asks, and writes nothing if not.
    fn may_write(&mut self) -> bool {
        self.out.len() < self.paid_length || self.pay()
    }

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

    pub fn write(&mut self, text: &str) {
        self.out.push_str(text);
    }

    pub fn write_if(&mut self, is_needed: bool, text: &str) {
        if is_needed {
            self.write(text);
        }
    }

    /// Writes a number below 10.
    pub fn digit(&mut self, number: u32) {
        self.out.push(char::from(b'0' + (number % 10) as u8));
    }

    pub fn number(&mut self, number: impl itoa::Integer) {
        self.write(itoa::Buffer::new().format(number));
    }

    /// Starts a line.
    pub fn indent(&mut self) {
        const INDENT: &str = "  ";
        (0..self.depth).for_each(|_| self.out.push_str(INDENT));
    }

    /// Writes a whole line.
    pub fn line(&mut self, text: &str) {
        self.indent();
        self.write(text);
        self.write("\n");
    }

    /// Sets off what follows with an empty line, if there is not one already.
    pub fn paragraph(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with("\n\n") {
            self.write("\n");
        }
    }

    /// Writes `{`, the indented lines of `body`, and `}`, which does not end its line.
    pub fn braces(&mut self, body: impl FnOnce(&mut Self)) {
        if !self.may_write() {
            return;
        }
        let scope = self.namer.scope();
        self.write("{\n");
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.indent();
        self.write("}");
        self.namer.release(scope);
    }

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

    pub fn ty(&mut self, ty: Type) {
        D::ty(self, ty);
    }

    /// Writes the declarator of `name`.
    pub fn declare(&mut self, ty: Type, name: &str) {
        D::declare(self, ty, name);
    }

    /// Names a parameter, a `let` or a `var`, until the end of the current braces.
    pub fn name_local(&mut self, id: LocalId) -> Cow<'a, str> {
        let name = self.namer.claim(self.shader.names.text(self.function.locals[id].name));
        self.locals[id.index()] = name.clone();
        name
    }

    /// Writes the counts of `ty`, and of the arrays in it, as they follow a name in C.
    pub fn array_counts(&mut self, mut ty: Type) {
        while !ty.is_numeric()
            && let Some((element, count)) = self.shader.types.elements(ty)
        {
            self.array_count(count);
            ty = element;
        }
    }

    pub fn array_count(&mut self, count: Count) {
        self.write("[");
        if let Count::Fixed(count) = count {
            self.number(count);
        }
        self.write("]");
    }

    /// Names a parameter for a target that copies what a pointer points to. Writes `inout` if it
    /// `is_written`, and returns the type and the name to declare.
    pub fn copied_parameter(&mut self, id: LocalId, is_written: bool) -> (Type, Cow<'a, str>) {
        self.write_if(is_written, "inout ");
        let ty = self.function.locals[id].ty;
        (self.shader.types.as_pointer(ty).map_or(ty, |pointer| pointer.store), self.name_local(id))
    }

    /// Writes a function: what `signature` writes, in which it names each parameter, then the body.
    pub fn function(&mut self, id: FunctionId, signature: impl FnOnce(&mut Self, &'a Function)) {
        let function = &self.shader.functions[id];
        self.function = function;
        self.locals.resize_with(self.locals.len().max(function.locals.len()), Cow::default);
        let scope = self.namer.scope();
        self.paragraph();
        // A function that a transform made belongs to the code that first needed it.
        let first = || function.body.first().map(|stmt| stmt.span);
        self.at(function.name.span().or_else(first).unwrap_or_default());
        signature(self, function);
        self.write(" ");
        self.block(&function.body);
        self.write("\n");
        self.namer.release(scope);
        if let Some(lines) = &mut self.lines {
            lines.annotate(&mut self.out);
        }
    }

    /// Declares each constant that has a name, after `qualifier`, such as `static const`.
    pub fn tables(&mut self, qualifier: &str) {
        self.named_constants(qualifier);
        for (position, &table) in self.usage.tables.iter().enumerate() {
            if position == 0 {
                self.paragraph();
            }
            let name = self.names.table(table).cloned().unwrap_or_default();
            self.constant_declaration(qualifier, &name, table);
        }
    }

    fn constant_declaration(&mut self, qualifier: &str, name: &str, value: Value) {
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

/// About how many names are in scope at once.
fn likely_names(shader: &Shader, usage: &Usage) -> usize {
    /// Most of a longer function's locals are in blocks.
    const MOST_LOCALS: usize = 48;
    let locals = usage.functions.iter().map(|&id| shader.functions[id].locals.len()).max();
    let structures = usage.types.iter().filter(|ty| !ty.is_numeric()).count();
    let declared = usage.globals.len()
        + usage.functions.len()
        + usage.tables.len()
        + structures
        + usage.constants.len();
    declared + locals.unwrap_or(0).min(MOST_LOCALS)
}

/// About how many bytes the text takes. A string that outgrows this doubles.
fn likely_length(shader: &Shader, usage: &Usage) -> usize {
    const HEADER: usize = 160;
    const DECLARATION: usize = 64;
    const MEMBER: usize = 32;
    const EXPRESSION: usize = 8;
    let expressions: usize =
        usage.functions.iter().map(|&id| shader.functions[id].exprs.nodes.len()).sum();
    let members: usize = usage.types.iter().map(|&ty| shader.types.members(ty).len()).sum();
    let declarations = usage.globals.len() + usage.functions.len();
    HEADER + declarations * DECLARATION + members * MEMBER + expressions * EXPRESSION
}
