//! Writes a function from its routine.

use spirv::{Op, Word};

use super::code::FunctionCode;
use super::ids::IdTable;
use super::read::RebuiltFunction;
use crate::backends::spirv::binary::Section;
use crate::backends::spirv::grammar::{DecodedInstruction, NO_ID};
use crate::backends::ssa::{Operator, ValueId};

pub fn write(
    function: &FunctionCode,
    RebuiltFunction { routine, origins }: &RebuiltFunction,
    ids: &mut IdTable,
    code: &mut Section,
) {
    let mut results: Vec<_> = origins.iter().map(|origin| origin.id).collect();
    for value in routine.all_instructions().filter(|&value| routine[value].ty != NO_ID) {
        if results[value.index()] == NO_ID {
            results[value.index()] = ids.new_id();
        }
    }
    let word = |value: ValueId| routine.bits(value).map_or(results[value.index()], |it| it as Word);

    function.head.iter().for_each(|instruction| instruction.write_to(code));
    let mut operands = Vec::new();
    for block in routine.blocks.ids() {
        code.emit(Op::Label, [function.blocks[block.index()].label]);
        let mut last_line = None;
        for value in routine.instructions(block) {
            if let Some(line) = origins[value.index()].line
                && last_line.replace(line) != Some(line)
            {
                code.emit_list(Op::Line, [], line);
            }
            operands.clear();
            let words = routine.operands(value).iter().map(|&operand| word(operand));
            let op = if let Operator::Target(target) = routine[value].operator {
                operands.extend(words);
                target.op
            } else {
                let labels =
                    routine.predecessors(block).iter().map(|it| function.blocks[it.index()].label);
                operands.extend(words.zip(labels).flat_map(<[Word; 2]>::from));
                Op::Phi
            };
            if op == Op::AccessChain {
                copy_negative_indices(&mut operands[1..], ids, code);
            }
            let (ty, id) = (routine[value].ty, word(value));
            DecodedInstruction { op, ty, id, operands: &operands }.write_to(code);
        }
    }
    code.emit(Op::FunctionEnd, []);
}

/// A negative constant is invalid as an index, even in code that never runs. An index may turn out
/// to be one as late as the end of a loop.
fn copy_negative_indices(indices: &mut [Word], ids: &mut IdTable, code: &mut Section) {
    for index in indices {
        if ids.is_negative_integer(*index) {
            let copy = ids.new_id();
            code.emit(Op::CopyObject, [ids[*index].ty, copy, *index]);
            *index = copy;
        }
    }
}
