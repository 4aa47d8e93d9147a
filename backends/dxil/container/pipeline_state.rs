//! The part `PSV0`, against which the runtime validates a pipeline and its root signature.

use super::LittleEndian;
use super::signatures::component_code;
use crate::backends::dxil::program::DxilProgram;
use crate::backends::dxil::resources::{RegisterClass, ResourceRange, ResourceShape};
use crate::backends::dxil::signature::{
    InterpolationMode, ROW_WIDTH, SemanticKind, SignatureElement, dependencies, row_count,
};
use crate::types::Stage;

const RANGE_BYTES: u32 = 24;
const ELEMENT_BYTES: u32 = 16;

pub fn write(out: &mut LittleEndian, program: &DxilProgram) {
    let DxilProgram { inputs, outputs, .. } = program;
    let elements = || inputs.iter().chain(outputs);
    // The table of strings has the empty one, each name that is not a system value's, and ours.
    let own_name =
        |it: &SignatureElement| (it.kind == SemanticKind::Arbitrary).then_some(it.semantic);
    let names = || [""].into_iter().chain(elements().filter_map(own_name));
    out.sized(|out| {
        write_stage(out, program);
        out.words([names().map(|name| name.len() as u32 + 1).sum()]);
    });
    write_ranges(out, program);
    out.sized(|out| names().chain([program.name]).for_each(|name| out.terminated(name)));

    let mut indices = Vec::new();
    for element in elements() {
        if !indices.contains(&element.index) {
            indices.push(element.index);
        }
    }
    out.words([indices.len() as u32]);
    out.words(indices.iter().copied());

    out.words(elements().next().map(|_| ELEMENT_BYTES));
    let mut next_name = 1;
    for element in elements() {
        let name_offset = own_name(element).map_or(0, |name| {
            let end = next_name + name.len() as u32 + 1;
            std::mem::replace(&mut next_name, end)
        });
        let index_offset = indices.iter().take_while(|&&index| index != element.index).count();
        out.words([name_offset, index_offset as u32]);
        let (row, column) = element.start.unwrap_or_default();
        let columns = u32::from(element.start.is_some()) << 6 | column << 4 | element.width;
        out.packed([1, row, columns, element.kind as u32]);
        out.packed([component_code(element.component), element.interpolation as u32, 0, 0]);
    }
    out.words(dependencies(program, row_count(inputs) * ROW_WIDTH));
}

fn write_stage(out: &mut LittleEndian, program: &DxilProgram) {
    use InterpolationMode::{LinearSample, NoperspectiveSample};
    use SemanticKind::*;
    let DxilProgram { inputs, outputs, .. } = program;
    let writes = |kinds: &[_]| outputs.iter().any(|it| kinds.contains(&it.kind)).into();
    let is_per_sample = |input: &SignatureElement| {
        input.kind == SampleIndex
            || matches!(input.interpolation, LinearSample | NoperspectiveSample)
    };
    let (facts, threads) = match program.stage {
        Stage::Vertex => ([writes(&[Position]), 0, 0, 0], [0; 3]),
        Stage::Fragment => {
            let writes_depth = writes(&[Depth, DepthLessEqual, DepthGreaterEqual]);
            ([writes_depth, inputs.iter().any(is_per_sample).into(), 0, 0], [0; 3])
        }
        Stage::Compute => ([0; 4], program.workgroup_size),
        Stage::Task | Stage::Mesh => unreachable!("only HLSL has these stages"),
    };
    // The zeros are for stages and streams that WGSL lacks.
    out.packed(facts);
    out.words([0; 3]);
    out.words(program.subgroup_size.map_or([0, u32::MAX], |size| [size; 2]));
    out.packed([program.shader_kind().into(), program.reads_view.into(), 0, 0]);
    out.packed([inputs.len() as u32, outputs.len() as u32, 0, row_count(inputs)]);
    out.words([row_count(outputs)]);
    out.words(threads);
}

fn write_ranges(out: &mut LittleEndian, program: &DxilProgram) {
    use RegisterClass::*;
    let count = program.used_ranges().count() as u32;
    out.words([count]);
    out.words((count > 0).then_some(RANGE_BYTES));
    for class in [ConstantBuffer, Sampler, ShaderResource, UnorderedAccess] {
        for range in program.used_ranges().filter(|range| range.class == class) {
            out.words([binding_type(range), range.space, range.first, range.last()]);
            out.words([range.shape.code(), range.has_wide_atomics.into()]);
        }
    }
}

fn binding_type(range: &ResourceRange) -> u32 {
    let views = if range.class == RegisterClass::UnorderedAccess { 6 } else { 3 };
    match range.shape {
        ResourceShape::Sampler { .. } => 1,
        ResourceShape::Constants { .. } => 2,
        ResourceShape::Texture { .. } => views,
        ResourceShape::Bytes | ResourceShape::AccelerationStructure => views + 1,
        ResourceShape::Words => views + 2,
    }
}
