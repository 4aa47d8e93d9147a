//! Finds what the finished code uses: its resources, memory and inputs, and the device's features.

use super::flags::ShaderFlags;
use super::operations::{DxilOp, Opcode};
use super::program::{DxilProgram, RangeId};
use super::resources::{RegisterClass, ResourceShape};
use super::scalars::{Arithmetic, Cast, Primitive};
use super::signature::SemanticKind;
use crate::backends::ssa::{Operator, Routine, ValueId};
use crate::types::Stage;

/// A device may have only so many unordered access views.
const FEW_VIEWS: u32 = 8;

/// The set of only `ty`, with a bit for each type.
fn type_set(ty: Primitive) -> u32 {
    1 << ty as u32
}

/// Marks what is used, numbers the ranges, and returns the flags.
pub fn note_requirements(program: &mut DxilProgram) -> ShaderFlags {
    let DxilProgram { routine, ranges, arrays, inputs, .. } = program;
    let (mut flags, mut all_types) = (ShaderFlags::empty(), 0);
    for id in routine.all_instructions() {
        let (definition, operands) = (&routine[id], routine.operands(id));
        let types = operands
            .iter()
            .fold(type_set(definition.ty), |set, &it| set | type_set(routine[it].ty));
        let is_wide = types & type_set(Primitive::I64) != 0;
        all_types |= types;
        let Operator::Target(op) = definition.operator else { continue };
        if types & type_set(Primitive::F64) != 0 && extends_doubles(op) {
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
    flags | flags_of_types(all_types) | flags_of_ranges(program)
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

/// What it takes to have values of the types in a [set](type_set).
fn flags_of_types(set: u32) -> ShaderFlags {
    use Primitive::*;
    let mut flags = ShaderFlags::empty();
    flags.set(ShaderFlags::DOUBLES, set & type_set(F64) != 0);
    flags.set(ShaderFlags::INT64, set & type_set(I64) != 0);
    let is_narrow = set & (type_set(F16) | type_set(I16)) != 0;
    flags.set(ShaderFlags::LOW_PRECISION | ShaderFlags::NATIVE_LOW_PRECISION, is_narrow);
    flags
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
