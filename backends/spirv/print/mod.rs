//! The printer: a lowered shader to SPIR-V words.
//!
//! Printing starts from the entry points. Types, constants, variables and functions are declared
//! when first needed, along with their capabilities, so the module holds nothing that it does not use.

mod binding_arrays;
mod builtins;
mod constants;
mod control_flow;
mod debug;
mod debug_printf;
mod entry_points;
mod expressions;
mod function;
mod memory;
mod memory_model;
mod module;
mod operators;
mod ray_queries;
mod requirements;
mod subgroup_matrices;
mod types;
mod variables;

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};
use spirv::{Op, Word};

use self::debug::DebugLines;
use self::function::FunctionPrinter;
use self::module::ModuleWriter;
use super::environment::Environment;
use super::layout::TypeLayouts;
use crate::ast::{FunctionId, Shader};
use crate::budget::Work;
use crate::diagnostics::Problem;
use crate::types::{Name, Type};

/// No id is zero, so in a table it marks what is not declared yet.
const UNDECLARED: Word = 0;

type WordList = SmallVec<[Word; 16]>;

pub fn print(
    shader: &Shader,
    layouts: TypeLayouts,
    environment: Environment,
) -> Result<ModuleWriter, Problem> {
    let mut printer = FunctionPrinter::new(shader, layouts, environment);
    for entry_point in &shader.entry_points {
        printer.declared.function(entry_point.function);
    }
    if let Some(sources) = &shader.debug_sources {
        printer.lines = Some(DebugLines::new(sources, &mut printer.declared.module));
    }
    let mut printed = 0;
    while let Some(&id) = printer.declared.called.get(printed) {
        printer.print(id);
        printer.declared.settle(shader.functions[id].name)?;
        printed += 1;
    }
    let declarations = &mut printer.declared;
    for entry_point in &shader.entry_points {
        declarations.entry_point(entry_point);
        declarations.settle(entry_point.name)?;
    }
    declarations.decorate_shared_memory();
    Ok(printer.declared.module)
}

/// The module being written, and the id of all that it declares outside functions.
struct Declarations<'a> {
    shader: &'a Shader,
    environment: Environment,
    layouts: TypeLayouts,
    module: ModuleWriter,
    /// By [`Type::index`]. These have one layout.
    numeric_types: [Word; Type::VOID.index()],
    /// The same for the types after those, then by [`TypeLayout`](super::layout::TypeLayout).
    other_types: SmallVec<[[Word; 2]; 24]>,
    /// By [`Value::composite_index`].
    composites: WordList,
    /// The `u32` constants that members and components are indexed with.
    small_numbers: [Word; 16],
    /// Declarations that an opcode and two numbers identify, such as pointer types and scalars.
    unique: HashMap<(u64, u64), Word>,
    /// The types of functions that have parameters.
    signatures: HashMap<Vec<Word>, Word>,
    globals: WordList,
    functions: WordList,
    /// The functions that have an id, in the order that they are printed in.
    called: SmallVec<[FunctionId; 8]>,
    /// The kinds of memory that some barrier orders.
    synchronised: spirv::MemorySemantics,
    /// How much of the module the budget has been charged for.
    paid_words: usize,
}

impl<'a> Declarations<'a> {
    #[inline]
    fn new(shader: &'a Shader, layouts: TypeLayouts, environment: Environment) -> Self {
        let expr_count = shader.functions.items().iter().map(|each| each.exprs.nodes.len()).sum();
        Self {
            shader,
            environment,
            layouts,
            module: ModuleWriter::new(expr_count),
            numeric_types: [UNDECLARED; _],
            other_types: smallvec![[UNDECLARED; 2]; shader.types.count() - Type::VOID.index()],
            composites: smallvec![UNDECLARED; shader.constants.count()],
            small_numbers: [UNDECLARED; 16],
            unique: HashMap::with_capacity_and_hasher(28, Default::default()),
            signatures: HashMap::default(),
            globals: smallvec![UNDECLARED; shader.globals.len()],
            functions: smallvec![UNDECLARED; shader.functions.len()],
            called: SmallVec::new(),
            synchronised: spirv::MemorySemantics::empty(),
            paid_words: 0,
        }
    }

    /// Charges what has been written since the last time to `name`, and blames it for any limit.
    fn settle(&mut self, name: Name) -> Result<(), Problem> {
        let (budget, length) = (&self.shader.budget, self.module.length());
        let words = length - std::mem::replace(&mut self.paid_words, length);
        budget.spend(Work::Byte, words * size_of::<Word>(), name.span());
        budget.check()?;
        self.module.check_limits(name.span())
    }

    /// The id of a function, which will be printed in its turn.
    fn function(&mut self, id: FunctionId) -> Word {
        if self.functions[id.index()] == UNDECLARED {
            self.functions[id.index()] = self.module.new_id();
            self.called.push(id);
        }
        self.functions[id.index()]
    }

    /// The id of the declaration that `key` identifies. If it is new, `declare` writes it.
    #[inline]
    fn once(
        &mut self,
        key: (Op, Word, u64),
        declare: impl FnOnce(&mut ModuleWriter, Word),
    ) -> Word {
        let last_id = self.module.last_id();
        let id = self.unique_id(key.0, key.1, key.2);
        if id > last_id {
            declare(&mut self.module, id);
        }
        id
    }

    #[inline(never)]
    fn unique_id(&mut self, op: Op, first: Word, second: u64) -> Word {
        let key = (u64::from(first) << 32 | op as u64, second);
        *self.unique.entry(key).or_insert_with(|| self.module.new_id())
    }

    fn name(&mut self, id: Word, name: Name) {
        self.name_with(Op::Name, &[id], name);
    }

    #[inline(never)]
    fn name_with(&mut self, op: Op, target: &[Word], name: Name) {
        if !self.shader.strip_names {
            self.module.name(op, target, self.shader.names.text(name));
        }
    }
}
