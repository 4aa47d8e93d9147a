//! Removes the stores to an invocation's arrays that nothing loads from.

use super::operations::DxilOp;
use super::program::{ArrayHome, DxilProgram};
use crate::backends::ssa::{Operator, ValueId};

/// Each frees the arrays that were only copied into those of the round before.
const ROUNDS: u32 = 4;

pub fn remove_dead_stores(DxilProgram { routine, arrays, .. }: &mut DxilProgram) {
    let is_own = |home: &ArrayHome| matches!(home, ArrayHome::Invocation);
    if !arrays.items().iter().any(|array| is_own(&array.home)) {
        return;
    }
    for _ in 0..ROUNDS {
        let code = &*routine;
        let accesses = |wanted: DxilOp| {
            let is_wanted = move |id: &ValueId| code[*id].operator == Operator::Target(wanted);
            code.all_instructions().filter(is_wanted).filter_map(move |id| {
                match code[code.operands(id)[0]].operator {
                    Operator::Target(DxilOp::Element(array)) => Some((id, array.index())),
                    _ => None,
                }
            })
        };
        let mut is_dead: Vec<_> = arrays.items().iter().map(|array| is_own(&array.home)).collect();
        accesses(DxilOp::Load).for_each(|(_, array)| is_dead[array] = false);
        let dead = accesses(DxilOp::Store).filter(|&(_, array)| is_dead[array]);
        match &dead.map(|(store, _)| store).collect::<Vec<_>>()[..] {
            [] => return,
            stores => routine.remove_writes(stores),
        }
    }
}
