//! Adds or removes `SPV_KHR_maximal_reconvergence` in a finished module, from any compiler.
//!
//! It needs only the length and opcode of each instruction, so those that it does not know pass
//! through untouched.

use std::collections::BTreeSet;
use std::fmt;

use spirv::{ExecutionMode, MAGIC_NUMBER, Op, Word};

use super::binary::{HEADER_WORDS, Section};
use crate::options::MaximalReconvergence;

pub const EXTENSION: &str = "SPV_KHR_maximal_reconvergence";
const MODE: Word = ExecutionMode::MaximallyReconvergesKHR as Word;

/// Why some words are not a SPIR-V module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InvalidSpirv {
    /// They do not start with SPIR-V's magic number.
    Foreign,
    /// They end in the middle of an instruction, or before something that the module needs.
    Truncated,
    /// The instruction that starts at this word has a length of zero.
    EmptyInstruction(usize),
}

impl fmt::Display for InvalidSpirv {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foreign => formatter.write_str("this is not a SPIR-V module"),
            Self::Truncated => formatter.write_str("the SPIR-V module is truncated"),
            Self::EmptyInstruction(word) => {
                write!(formatter, "the SPIR-V instruction at word {word} has a length of zero")
            }
        }
    }
}

impl std::error::Error for InvalidSpirv {}

impl MaximalReconvergence {
    /// Edits `module`, which may have either byte order, and changes nothing else in it. Control
    /// flow that breaks the extension's rules is not repaired.
    pub fn apply(self, module: &[u32]) -> Result<Vec<u32>, InvalidSpirv> {
        let swap = |words: &[Word]| words.iter().map(|word| word.swap_bytes()).collect::<Vec<_>>();
        match module.first() {
            Some(&MAGIC_NUMBER) => {}
            Some(magic) if magic.swap_bytes() == MAGIC_NUMBER => {
                return Ok(swap(&self.apply(&swap(module))?));
            }
            _ => return Err(InvalidSpirv::Foreign),
        }
        let mut instructions = split(module)?;
        check_whole(&instructions)?;

        let mut extension = Section::default();
        extension.emit_text(Op::Extension, &[], EXTENSION, &[]);
        let (extension, modes) = (extension.words(), missing_modes(&instructions));
        match self {
            Self::Add => {
                insert_after(&mut instructions, &ENTRY_POINT_SECTIONS, modes.words());
                if !instructions.contains(&extension) {
                    insert_after(&mut instructions, &[Op::Capability, Op::Extension], extension);
                }
            }
            Self::Remove => {
                instructions.retain(|&words| words != extension && mode_target(words).is_none());
            }
        }
        instructions.insert(0, &module[..HEADER_WORDS]);
        Ok(instructions.concat())
    }
}

const ENTRY_POINT_SECTIONS: [Op; 3] = [Op::EntryPoint, Op::ExecutionMode, Op::ExecutionModeId];

/// The words of each instruction.
fn split(module: &[Word]) -> Result<Vec<&[Word]>, InvalidSpirv> {
    let mut rest = module.get(HEADER_WORDS..).ok_or(InvalidSpirv::Truncated)?;
    let mut instructions = Vec::new();
    while let Some(first) = rest.first() {
        let length = (first >> 16) as usize;
        if length == 0 {
            return Err(InvalidSpirv::EmptyInstruction(module.len() - rest.len()));
        }
        instructions.push(rest.split_off(..length).ok_or(InvalidSpirv::Truncated)?);
    }
    Ok(instructions)
}

fn is(op: Op, instruction: &[Word]) -> bool {
    instruction[0] & 0xffff == op as Word
}

/// The word at `position` in each instruction with this opcode.
fn words_at(instructions: &[&[Word]], op: Op, position: usize) -> BTreeSet<Word> {
    let chosen = instructions.iter().filter(|words| is(op, words));
    chosen.filter_map(|words| words.get(position).copied()).collect()
}

/// A module has no end marker, so a cut between instructions shows only in what is missing.
fn check_whole(instructions: &[&[Word]]) -> Result<(), InvalidSpirv> {
    let count = |op| instructions.iter().filter(|words| is(op, words)).count();
    let functions = words_at(instructions, Op::Function, 2);
    let is_library =
        words_at(instructions, Op::Capability, 1).contains(&(spirv::Capability::Linkage as Word));
    let is_whole = count(Op::MemoryModel) > 0
        && (is_library || count(Op::EntryPoint) > 0)
        && count(Op::Function) == count(Op::FunctionEnd)
        && words_at(instructions, Op::EntryPoint, 2).is_subset(&functions)
        && words_at(instructions, Op::FunctionCall, 3).is_subset(&functions);
    if is_whole { Ok(()) } else { Err(InvalidSpirv::Truncated) }
}

/// The function that `instruction` gives the mode to, if it does.
fn mode_target(instruction: &[Word]) -> Option<Word> {
    match *instruction {
        [_, function, MODE] if is(Op::ExecutionMode, instruction) => Some(function),
        _ => None,
    }
}

/// The mode of each entry point that lacks it. Entry points that share a function share its modes.
fn missing_modes(instructions: &[&[Word]]) -> Section {
    let served = instructions.iter().filter_map(|words| mode_target(words)).collect();
    let mut modes = Section::default();
    for &function in words_at(instructions, Op::EntryPoint, 2).difference(&served) {
        modes.emit(Op::ExecutionMode, [function, MODE]);
    }
    modes
}

/// Puts `new`, unless it is empty, after the last instruction that has one of `ops`.
fn insert_after<'a>(instructions: &mut Vec<&'a [Word]>, ops: &[Op], new: &'a [Word]) {
    if !new.is_empty() {
        let last = instructions.iter().rposition(|words| ops.iter().any(|&op| is(op, words)));
        instructions.insert(last.map_or(0, |last| last + 1), new);
    }
}

#[cfg(test)]
mod tests {
    use super::MaximalReconvergence::{Add, Remove};
    use super::*;

    /// Two stages that share function 1, a kernel, and an opcode that no specification has.
    fn module(extensions: &[&str], reconverging: &[Word]) -> Vec<Word> {
        let mut code = Section::default();
        code.emit(Op::Capability, [1]);
        extensions.iter().for_each(|name| code.emit_text(Op::Extension, &[], name, &[]));
        code.emit(Op::MemoryModel, [0, 1]);
        for model_and_function in [[0, 1], [4, 1], [5, 2]] {
            code.emit_text(Op::EntryPoint, &model_and_function, "main", &[]);
        }
        code.emit(Op::ExecutionModeId, [2, ExecutionMode::LocalSizeId as Word, 7, 7, 7]);
        reconverging.iter().for_each(|&function| code.emit(Op::ExecutionMode, [function, MODE]));
        let mut functions = Section::default();
        for (function, callee) in [(1, 3), (2, 3), (3, 3)] {
            functions.emit(Op::Function, [4, function, 0, 5]);
            functions.emit(Op::FunctionCall, [4, 10 + function, callee]);
            functions.emit(Op::FunctionEnd, []);
        }
        let (header, unknown) = ([MAGIC_NUMBER, 0x10300, 9, 20, 0], [3 << 16 | 0xfff0, 1, MODE]);
        [&header, code.words(), &unknown, functions.words()].concat()
    }

    #[test]
    fn adds_only_what_is_missing() {
        let whole = module(&["SPV_other", EXTENSION], &[1, 2]);
        assert_eq!(Add.apply(&module(&["SPV_other"], &[])).as_ref(), Ok(&whole));
        assert_eq!(Add.apply(&module(&["SPV_other", EXTENSION], &[1])).as_ref(), Ok(&whole));
        assert_eq!(Add.apply(&whole).as_ref(), Ok(&whole));
    }

    #[test]
    fn removing_undoes_adding() {
        let plain = module(&["SPV_other"], &[]);
        assert_eq!(Remove.apply(&Add.apply(&plain).unwrap()).as_ref(), Ok(&plain));
        assert_eq!(Remove.apply(&plain).as_ref(), Ok(&plain));
    }

    #[test]
    fn keeps_the_byte_order() {
        let swapped =
            |words: Vec<Word>| words.into_iter().map(Word::swap_bytes).collect::<Vec<_>>();
        let added = Add.apply(&swapped(module(&[], &[])));
        assert_eq!(added, Ok(swapped(module(&[EXTENSION], &[1, 2]))));
    }

    #[test]
    fn refuses_what_is_not_a_whole_module() {
        let mut words = module(&[], &[]);
        for length in 1..words.len() {
            assert_eq!(Add.apply(&words[..length]), Err(InvalidSpirv::Truncated), "{length}");
        }
        assert_eq!(Add.apply(&words[1..]), Err(InvalidSpirv::Foreign));
        words[HEADER_WORDS] = 0;
        assert_eq!(Remove.apply(&words), Err(InvalidSpirv::EmptyInstruction(HEADER_WORDS)));
    }
}
