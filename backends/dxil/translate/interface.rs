//! The entry point's inputs and outputs, and the module's variables.

use super::held::Held;
use super::{Lanes, Translator, primitive};
use crate::ast::{EntryPoint, Shader, Varying};
use crate::backends::dxil::operations::{DxilOp, Opcode};
use crate::backends::dxil::program::ArrayHome;
use crate::backends::dxil::resources::ResourceRange;
use crate::backends::dxil::scalars::{Cast, Primitive};
use crate::backends::dxil::signature::{Boundary, SignatureElement, row_count};
use crate::backends::hlsl::{Conventions, check_varying_registers};
use crate::backends::ssa::{Purity, ValueId};
use crate::diagnostics::Problem;
use crate::types::{AddressSpace, BuiltinValue, Io, Stage, Type, Value};

impl Translator<'_> {
    pub(super) fn declare_globals(&mut self, host: Conventions) {
        for (id, global) in self.shader.globals.iter() {
            let held = match (global.slot, global.space) {
                (Some(slot), _) => {
                    let range =
                        self.ranges.push(ResourceRange::new(self.types(), global, slot, host));
                    match self.ranges[range].count {
                        Some(_) => Held::Resources(range),
                        None => self.resource(range, None),
                    }
                }
                (None, AddressSpace::Workgroup) => {
                    Held::Memory(self.allocate(global.ty, || ArrayHome::Workgroup))
                }
                (None, AddressSpace::Private) if !self.has_stopped() => {
                    let initial = global.initializer.unwrap_or(Value::zero(global.ty));
                    self.variable(Held::Constant(initial), global.ty, self.uses.global(id))
                }
                // The lowering has replaced it, as it does a sampler that comes from a heap.
                (None, _) => Held::NOTHING,
            };
            self.globals.push(held);
            self.pay(global.name.span());
        }
    }

    /// Returns the signatures of its inputs and its outputs.
    pub(super) fn entry_point(
        &mut self,
        entry: &EntryPoint,
        host: Conventions,
    ) -> Result<[Vec<SignatureElement>; 2], Problem> {
        let (types, function) = (self.types(), &self.shader.functions[entry.function]);
        let [before, after] = match entry.stage {
            Stage::Vertex => [Boundary::Attributes, Boundary::Varyings],
            Stage::Fragment | Stage::Compute => [Boundary::Varyings, Boundary::Targets],
            Stage::Task | Stage::Mesh => unreachable!("only HLSL has these stages"),
        };
        let (mut inputs, mut outputs, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        for &parameter in &function.parameters {
            let mut lanes = Lanes::new();
            for Varying { ty, io, .. } in function.varying_of(parameter).flatten(types) {
                self.input(&mut lanes, (ty, io), &mut || {
                    SignatureElement::add(&mut inputs, before, (ty, io), host)
                });
            }
            arguments.push(self.hold(&lanes));
        }
        for Varying { ty, io, .. } in function.outputs(types) {
            SignatureElement::add(&mut outputs, after, (ty, io), host);
        }
        check_varying_registers(row_count(&inputs).max(row_count(&outputs)).into(), entry)?;

        let result = self.inline(entry.function, &arguments, entry.name.span());
        let mut lanes = self.read(result, function.result).into_iter();
        for (id, output) in (0..).zip(&mut outputs) {
            for (column, value) in (0..output.width).zip(&mut lanes) {
                let operands = [self.ssa.word(id), self.ssa.word(0), self.byte(column), value];
                self.perform(Opcode::StoreOutput, self.ssa.ty(value), &operands);
            }
            output.used = output.full_mask();
        }
        Ok([inputs, outputs])
    }

    /// `declare` adds it to the signature, and returns its number there.
    fn input(&mut self, lanes: &mut Lanes, (ty, io): (Type, Io), declare: &mut dyn FnMut() -> u32) {
        let own_operation = match io.builtin {
            Some(BuiltinValue::GlobalInvocationId) => Opcode::ThreadId,
            Some(BuiltinValue::WorkgroupId) => Opcode::GroupId,
            Some(BuiltinValue::LocalInvocationId) => Opcode::ThreadIdInGroup,
            Some(BuiltinValue::LocalInvocationIndex) => Opcode::FlattenedThreadIdInGroup,
            Some(BuiltinValue::ViewIndex) => Opcode::ViewId,
            Some(BuiltinValue::SampleMask) => Opcode::Coverage,
            Some(BuiltinValue::SampleIndex) => {
                declare();
                Opcode::SampleIndex
            }
            _ => {
                let id = declare();
                return lanes.extend((0..ty.width()).map(|column| self.load_input(id, column, ty)));
            }
        };
        for lane in 0..ty.width() {
            let axis = ty.is_vector().then(|| self.ssa.word(lane));
            let op = DxilOp::Call(own_operation, Primitive::I32);
            lanes.push(self.ssa.target(op, Purity::Pure, Primitive::I32, axis.as_slice()));
        }
    }

    /// What a vertex gave for the flat input that `loaded` is a component of.
    pub(super) fn input_at_vertex(&mut self, loaded: ValueId, vertex: ValueId) -> ValueId {
        let (ty, vertex) =
            (self.ssa.ty(loaded), self.ssa.cast(Cast::Truncate, vertex, Primitive::I8));
        let mut operands = Lanes::from_slice(self.ssa.routine.operands(loaded));
        operands[3] = vertex;
        self.ssa.target(DxilOp::Call(Opcode::AttributeAtVertex, ty), Purity::Pure, ty, &operands)
    }

    fn load_input(&mut self, id: u32, column: u32, ty: Type) -> ValueId {
        let carried = if ty == Type::BOOL { Primitive::I32 } else { primitive(ty) };
        let (row, vertex) = (self.ssa.word(0), self.ssa.undefined(Primitive::I32));
        let operands = [self.ssa.word(id), row, self.byte(column), vertex];
        let op = DxilOp::Call(Opcode::LoadInput, carried);
        let value = self.ssa.target(op, Purity::Pure, carried, &operands);
        if ty == Type::BOOL { self.is_not_zero(value) } else { value }
    }
}

pub fn has_invariant_output(shader: &Shader, entry: &EntryPoint) -> bool {
    shader.functions[entry.function].outputs(&shader.types).any(|output| output.io.invariant)
}
