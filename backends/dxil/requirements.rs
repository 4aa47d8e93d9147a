//! Finds what the finished code uses: its resources, memory and inputs, and the device's features.

use bitflags::bitflags;

use super::operations::{DxilOp, Opcode};
use super::program::{DxilProgram, RangeId};
use super::resources::{RegisterClass, ResourceShape};
use super::scalars::{Arithmetic, Cast, Primitive};
use super::signature::SemanticKind;
use crate::backends::ssa::{Operator, Routine, ValueId};
use crate::types::Stage;

/// A device may have only so many unordered access views.
const FEW_VIEWS: u32 = 8;

bitflags! {
    /// As the metadata has them. The validator works them out too, and must get the same.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct ShaderFlags: u64 {
        const DOUBLES = 1 << 2;
        const EARLY_DEPTH_TEST = 1 << 3;
        const RAW_BUFFERS = 1 << 4;
        const LOW_PRECISION = 1 << 5;
        const DOUBLE_EXTENSIONS = 1 << 6;
        const TYPED_LOADS = 1 << 13;
        const MANY_VIEWS = 1 << 15;
        const VIEWS_AT_EVERY_STAGE = 1 << 16;
        const WAVES = 1 << 19;
        const INT64 = 1 << 20;
        const VIEW_INDEX = 1 << 21;
        const BARYCENTRICS = 1 << 22;
        const NATIVE_LOW_PRECISION = 1 << 23;
        const RAY_QUERIES = 1 << 25;
        const WIDE_TEXEL_ATOMICS = 1 << 27;
        const WIDE_WORKGROUP_ATOMICS = 1 << 28;
        const VIEWS_DO_NOT_ALIAS = 1 << 33;
    }
}

impl ShaderFlags {
    /// What the runtime checks against the device, as the container has it.
    pub fn features(self) -> u64 {
        let bits = [
            (Self::DOUBLES, 0),
            (Self::VIEWS_AT_EVERY_STAGE, 2),
            (Self::MANY_VIEWS, 3),
            (Self::DOUBLE_EXTENSIONS, 5),
            (Self::TYPED_LOADS, 11),
            (Self::WAVES, 14),
            (Self::INT64, 15),
            (Self::VIEW_INDEX, 16),
            (Self::BARYCENTRICS, 17),
            (Self::NATIVE_LOW_PRECISION, 18),
            (Self::RAY_QUERIES, 20),
            (Self::WIDE_TEXEL_ATOMICS, 22),
            (Self::WIDE_WORKGROUP_ATOMICS, 23),
        ];
        bits.into_iter().map(|(flag, bit)| u64::from(self.contains(flag)) << bit).sum()
    }

    fn of_type(ty: Primitive) -> Self {
        use Primitive::*;
        match ty {
            F64 => Self::DOUBLES,
            I64 => Self::INT64,
            F16 | I16 => Self::LOW_PRECISION | Self::NATIVE_LOW_PRECISION,
            Void | I1 | I8 | I32 | F32 | Opaque => Self::empty(),
        }
    }
}

/// Marks what is used, numbers the ranges, and returns the flags.
pub fn note_requirements(program: &mut DxilProgram) -> ShaderFlags {
    let DxilProgram { routine, ranges, arrays, inputs, .. } = program;
    let mut flags = ShaderFlags::empty();
    for id in routine.all_instructions() {
        let (definition, operands) = (&routine[id], routine.operands(id));
        let types = operands.iter().map(|&operand| routine[operand].ty).chain([definition.ty]);
        let own: ShaderFlags = types.map(ShaderFlags::of_type).collect();
        let is_wide = own.contains(ShaderFlags::INT64);
        flags |= own;
        let Operator::Target(op) = definition.operator else { continue };
        if own.contains(ShaderFlags::DOUBLES) && extends_doubles(op) {
            flags |= ShaderFlags::DOUBLE_EXTENSIONS;
        }
        match op {
            DxilOp::Handle { range, .. } => ranges[range].id = Some(0),
            DxilOp::Element(array) => arrays[array].is_used = true,
            DxilOp::Atomic(_) | DxilOp::CompareExchange if is_wide => {
                flags |= ShaderFlags::WIDE_WORKGROUP_ATOMICS;
            }
            DxilOp::Call(Opcode::LoadInput, _) => {
                let (input, lane) = varying_of(routine, operands);
                inputs[input].used |= 1 << lane;
            }
            DxilOp::Call(Opcode::TextureLoad | Opcode::BufferLoad, _) => {
                let range = &ranges[range_of(routine, operands[0])];
                if range.class == RegisterClass::UnorderedAccess
                    && let ResourceShape::Texture { channels: 2.., .. } = range.shape
                {
                    flags |= ShaderFlags::TYPED_LOADS;
                }
            }
            DxilOp::Call(Opcode::AtomicBinOp | Opcode::AtomicCompareExchange, _) if is_wide => {
                let range = &mut ranges[range_of(routine, operands[0])];
                range.has_wide_atomics = true;
                if let ResourceShape::Texture { .. } = range.shape {
                    flags |= ShaderFlags::WIDE_TEXEL_ATOMICS;
                }
            }
            DxilOp::Call(Opcode::AllocateRayQuery, _) => flags |= ShaderFlags::RAY_QUERIES,
            DxilOp::Call(Opcode::ViewId, _) => flags |= ShaderFlags::VIEW_INDEX,
            DxilOp::Call(Opcode::AttributeAtVertex, _) => flags |= ShaderFlags::BARYCENTRICS,
            DxilOp::Call(opcode, _) if opcode.is_wave_operation() => flags |= ShaderFlags::WAVES,
            _ => {}
        }
    }
    if inputs.iter().any(|input| input.kind == SemanticKind::Barycentrics) {
        flags |= ShaderFlags::BARYCENTRICS;
    }
    flags.set(ShaderFlags::EARLY_DEPTH_TEST, program.tests_depth_early);
    if flags.contains(ShaderFlags::VIEW_INDEX) {
        note_view_dependence(program);
    }
    let mut counts = [0; 4];
    for range in program.ranges.items_mut().iter_mut().filter(|range| range.id.is_some()) {
        range.id = Some(counts[range.class as usize]);
        counts[range.class as usize] += 1;
    }
    flags | flags_of_ranges(program)
}

/// Direct3D has room for only so many outputs that differ between views. Whatever comes from a phi
/// or from an array is taken to differ.
fn note_view_dependence(program: &mut DxilProgram) {
    let DxilProgram { routine, outputs, reads_view, .. } = program;
    *reads_view = true;
    let mut differs = vec![false; routine.value_count()];
    for id in routine.all_instructions() {
        let (operator, operands) = (routine[id].operator, routine.operands(id));
        differs[id.index()] = operands.iter().any(|operand| differs[operand.index()])
            || matches!(
                operator,
                Operator::Phi | Operator::Target(DxilOp::Load | DxilOp::Call(Opcode::ViewId, _))
            );
        if let Operator::Target(DxilOp::Call(Opcode::StoreOutput, _)) = operator {
            let (output, lane) = varying_of(routine, operands);
            outputs[output].per_view |= u32::from(differs[id.index()]) << lane;
        }
    }
}

/// The element and the component that a load of an input, or a store of an output, names.
fn varying_of(routine: &Routine<DxilOp>, operands: &[ValueId]) -> (usize, u64) {
    let [element, lane] = [0, 2].map(|at| routine.number(operands[at]).map_or(0, |it| it.bits));
    (element as usize, lane)
}

/// The range that a handle is from.
pub fn range_of(routine: &Routine<DxilOp>, handle: ValueId) -> RangeId {
    match routine[handle].operator {
        Operator::Target(DxilOp::Handle { range, .. }) => range,
        _ => unreachable!("no variable holds a handle"),
    }
}

fn extends_doubles(op: DxilOp) -> bool {
    use Cast::*;
    matches!(
        op,
        DxilOp::Arithmetic(Arithmetic::FDiv)
            | DxilOp::Cast(FloatToSigned | FloatToUnsigned | SignedToFloat | UnsignedToFloat)
            | DxilOp::Call(Opcode::Fma, _)
    )
}

fn flags_of_ranges(program: &DxilProgram) -> ShaderFlags {
    let ranges = program.used_ranges();
    let views = ranges.clone().filter(|range| range.class == RegisterClass::UnorderedAccess);
    let views = views.map(|range| range.count.unwrap_or(1)).fold(0, u32::saturating_add);
    let has_buffers =
        ranges.clone().any(|it| matches!(it.shape, ResourceShape::Bytes | ResourceShape::Words));
    let mut flags = ShaderFlags::empty();
    flags.set(ShaderFlags::RAW_BUFFERS, has_buffers);
    flags.set(ShaderFlags::MANY_VIEWS, views > FEW_VIEWS);
    flags.set(ShaderFlags::VIEWS_AT_EVERY_STAGE, views > 0 && program.stage == Stage::Vertex);
    flags.set(ShaderFlags::VIEWS_DO_NOT_ALIAS, views > 0 && program.minor_version >= 7);
    flags
}
