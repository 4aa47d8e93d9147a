//! Drops the types, constants and private variables that the code no longer uses, and the names
//! and decorations of all that is gone. What the host can see stays, used or not.

use spirv::{Op, StorageClass, Word};

use super::ids::IdTable;
use crate::backends::spirv::binary::{Section, take_text};
use crate::backends::spirv::grammar::DecodedInstruction;

/// What is left of `declarations`, and of the constants that have been added.
pub fn sweep(declarations: &[DecodedInstruction], ids: &IdTable, code: &Section) -> Section {
    let added = ids.added.instructions().map(DecodedInstruction::from);
    let declarations: Vec<_> = declarations.iter().copied().chain(added).collect();
    let mut is_live = vec![false; ids.bound() as usize];
    code.instructions().for_each(|instruction| mark(instruction.into(), &mut is_live));
    // Each is declared before its users.
    for &declaration in declarations.iter().rev().filter(|it| is_definition(it.op)) {
        if is_live[declaration.id as usize] || is_for_host(declaration) {
            mark(declaration, &mut is_live);
        }
    }

    let mut kept = Section::default();
    for declaration @ DecodedInstruction { op, id, operands, .. } in declarations {
        let subject = match op {
            Op::Name | Op::MemberName | Op::Decorate | Op::MemberDecorate => Some(operands[0]),
            _ => is_definition(op).then_some(id),
        };
        if op == Op::EntryPoint {
            let mut interface = &operands[2..];
            let name = take_text(&mut interface);
            let interface = interface.iter().copied().filter(|&id| is_live[id as usize]);
            kept.emit_text(op, &operands[..2], &name, &interface.collect::<Vec<_>>());
        } else if subject.is_none_or(|id| is_live[id as usize]) {
            declaration.write_to(&mut kept);
        }
    }
    kept
}

fn is_definition(op: Op) -> bool {
    op.is_type() || op.is_constant() || op == Op::Variable
}

fn is_for_host(DecodedInstruction { op, operands, .. }: DecodedInstruction) -> bool {
    match op {
        Op::Variable => operands[0] != StorageClass::Private as Word,
        _ => matches!(op, Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse),
    }
}

fn mark(instruction: DecodedInstruction, is_live: &mut [bool]) {
    let operands = instruction.classified_operands().filter_map(|(id, is_id)| is_id.then_some(id));
    operands.chain([instruction.ty, instruction.id]).for_each(|id| is_live[id as usize] = true);
}
