//! `-O`'s last step, which takes each printed function through SSA form and back.
//!
//! ```text
//! words ─ read ─▶ Routine ─ write ─▶ words ─ sweep ─▶ words
//! ```
//!
//! Variables become values and phis, what is known is not computed or loaded again, and composites
//! are not built only to be taken apart. No instruction moves, no arithmetic is rewritten, and the
//! blocks stay as the printer made them.

mod code;
mod composites;
mod fold;
mod ids;
mod memory;
mod purity;
mod read;
mod sweep;
mod vectors;
mod write;

use spirv::{Op, Word};

use self::code::FunctionCode;
use self::ids::IdTable;
use self::memory::MemorySurvey;
use super::binary::{HEADER_WORDS, MAX_ID, Section, instructions};
use super::grammar::{DecodedInstruction, NO_ID};
use crate::backends::ssa::InstructionSet;
use crate::budget::{Budget, Work};
use crate::diagnostics::Problem;
use crate::options::Workarounds;

/// In a routine, a literal and the id of anything from outside the function's blocks are alike:
/// each is a constant that holds its word. A literal has no type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct DecoratedOp {
    op: Op,
    is_non_uniform: bool,
}

impl InstructionSet for DecoratedOp {
    type Type = Word;

    const VOID: Word = NO_ID;
}

impl From<Op> for DecoratedOp {
    fn from(op: Op) -> Self {
        Self { op, is_non_uniform: false }
    }
}

pub fn shrink(
    module: Vec<Word>,
    workarounds: Workarounds,
    budget: &Budget,
) -> Result<Vec<Word>, Problem> {
    let all: Vec<DecodedInstruction> = instructions(&module).map(Into::into).collect();
    budget.spend(Work::Node, all.len(), None);
    let is_declaration = |it: &&DecodedInstruction| !matches!(it.op, Op::Line | Op::Function);
    let (declarations, code) = all.split_at(all.iter().take_while(is_declaration).count());
    let functions = code.split_inclusive(|it| it.op == Op::FunctionEnd);
    let functions: Vec<_> = functions.map(FunctionCode::new).collect();

    let mut ids = IdTable::new(&all, module[3]);
    let memory = MemorySurvey::of(&functions, &ids);
    let mut code = Section::with_capacity(module.len() / 2);
    for function in &functions {
        let rebuilt = read::read(function, &memory, &mut ids, workarounds, budget);
        budget.check()?;
        write::write(function, &rebuilt, &mut ids, &mut code);
    }
    budget.spend(Work::Step, code.words().len() + ids.added.words().len(), None);
    // Phis take ids of their own.
    if ids.bound() as usize > MAX_ID {
        return Ok(module);
    }
    let declarations = sweep::sweep(declarations, &ids, &code);
    let mut words = [&module[..HEADER_WORDS], declarations.words(), code.words()].concat();
    words[3] = ids.bound();
    Ok(words)
}
