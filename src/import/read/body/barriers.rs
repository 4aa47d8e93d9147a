//! Barriers. Each of WGSL's also waits for the workgroup, so those in a row are taken together, as in
//! GLSL's `memoryBarrierBuffer(); barrier();`.

use spirv::{MemorySemantics, Op, Scope, Word};

use super::Body;
use super::place::PlaceView;
use crate::builtins::Builtin;
use crate::import::binary::Instruction;
use crate::import::read::families::{is_atomic, is_wide};
use crate::import::read::module::{Item, UniformLoads};
use crate::import::refusal::{Result, lacks};
use crate::import::wgsl::{WgslExpr, WgslStmt, WgslType};
use crate::types::AddressSpace;

impl Body<'_, '_> {
    /// Translates the barriers that `instructions` start with, and says how many it has taken.
    pub(super) fn barriers(&mut self, instructions: &[Instruction<'_>]) -> Result<usize> {
        let is_barrier =
            |it: &&Instruction<'_>| matches!(it.op, Op::ControlBarrier | Op::MemoryBarrier);
        let (mut orders, mut waits, mut orders_widely) = (MemorySemantics::empty(), false, false);
        let count = instructions.iter().take_while(is_barrier).count();
        let resources = MemorySemantics::UNIFORM_MEMORY | MemorySemantics::IMAGE_MEMORY;
        for barrier in &instructions[..count] {
            let [scope, semantics] = match barrier.op {
                Op::MemoryBarrier => barrier.first()?,
                _ => {
                    let [execution, scope, semantics] = barrier.first()?;
                    if self.module.word(execution)? != Scope::Workgroup as Word {
                        return Err(lacks("barriers for a subgroup").at(barrier));
                    }
                    waits = true;
                    [scope, semantics]
                }
            };
            let semantics = MemorySemantics::from_bits_retain(self.module.word(semantics)?);
            orders |= semantics;
            orders_widely |= semantics.intersects(resources) && is_wide(self.module.word(scope)?);
        }
        if orders_widely && !waits {
            return Err(lacks("barriers that order memory between workgroups"));
        }

        let orders_images =
            orders.contains(MemorySemantics::IMAGE_MEMORY) && self.module.usage.writes_images;
        let orders_buffers = orders.contains(MemorySemantics::UNIFORM_MEMORY);
        let orders_workgroup = orders.contains(MemorySemantics::WORKGROUP_MEMORY);
        let builtins = [
            (Builtin::StorageBarrier, orders_buffers),
            (Builtin::TextureBarrier, orders_images),
            (
                Builtin::WorkgroupBarrier,
                orders_workgroup || waits && !orders_buffers && !orders_images,
            ),
        ];
        for (builtin, _) in builtins.into_iter().filter(|&(_, is_needed)| is_needed) {
            self.emit(WgslStmt::Evaluate(WgslExpr::action(builtin, WgslType::Void, Vec::new())));
        }
        if !waits || self.module.uniform_loads == UniformLoads::None {
            return Ok(count);
        }
        Ok(count + self.uniform_loads(&instructions[count..])?)
    }

    /// Translates what follows a barrier, up to the first instruction that could write shared memory.
    fn uniform_loads(&mut self, instructions: &[Instruction<'_>]) -> Result<usize> {
        for (count, instruction) in instructions.iter().enumerate() {
            let place =
                |index: usize| instruction.operands.get(index).and_then(|&id| self.place(id).ok());
            let is_fenced = self.module.uniform_loads == UniformLoads::Fenced
                && instructions.get(count + 1).is_some_and(|next| next.op == Op::ControlBarrier);
            let shared = place(2).filter(|it| it.space == AddressSpace::Workgroup);
            let shared = shared.filter(|it| it.view == PlaceView::Plain || it.is_atomic());
            let is_zero =
                |&id: &Word| self.module.constant(id).is_ok_and(|it| it.integer() == Some(0));
            let only_reads = match instruction.op {
                Op::Load | Op::AtomicLoad => true,
                // HLSL and GLSL have no atomic load, so this is how they write one.
                Op::AtomicOr | Op::AtomicIAdd => instruction.operands.get(5).is_some_and(is_zero),
                _ => false,
            };
            match (instruction.op, shared) {
                (_, Some(place)) if only_reads && (is_fenced || place.expr.has_fixed_path()) => {
                    let [ty, id] = instruction.first()?;
                    let load = WgslExpr::action(
                        Builtin::WorkgroupUniformLoad,
                        place.value_type(),
                        vec![place.address()],
                    );
                    self.define(id, ty, Item::Value(load))?;
                    continue;
                }
                (Op::Store, _) if place(0).is_some_and(|it| it.is_own()) => {}
                (Op::Store | Op::CopyMemory | Op::FunctionCall, _) => return Ok(count),
                (op, _) if (Op::ControlBarrier..=Op::AtomicXor).contains(&op) || is_atomic(op) => {
                    return Ok(count);
                }
                _ => {}
            }
            self.instructions(std::slice::from_ref(instruction))?;
        }
        Ok(instructions.len())
    }
}
