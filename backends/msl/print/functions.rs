//! The signatures of functions, and the attributes of an entry point's arguments and varyings.

use crate::ast::{EntryPoint, ExprList, Global, LocalId, MeshOutput, Parameter};
use crate::backends::msl::MetalDecisions;
use crate::backends::msl::transform::threadgroup_length;
use crate::backends::text::Printer;
use crate::transform::SlotKind;
use crate::types::{
    AddressSpace, BuiltinValue, DepthMode, EarlyDepthTest, Interpolation, Io, Sampling, Stage,
    Topology, Types,
};

pub fn functions(p: &mut Printer, lowered: &MetalDecisions) {
    for (id, entry) in p.usage.definitions(p.shader) {
        p.function(id, |p, function| {
            entry.into_iter().for_each(|index| stage(p, lowered, index));
            p.ty(function.result);
            p.open_parameters(id);
            match entry {
                Some(index) => arguments(p, lowered, index),
                None => {
                    p.separated(&function.parameters, |p, parameter| declare(p, parameter.local))
                }
            }
            p.write(")");
        });
    }
}

pub fn declare(p: &mut Printer, local: LocalId) {
    let name = p.name_local(local);
    p.declare(p.function.locals[local].ty, name);
}

/// What comes before the result type of the entry point at `index`.
fn stage(p: &mut Printer, lowered: &MetalDecisions, index: usize) {
    let EntryPoint { stage, workgroup_size, early_depth_test, .. } = p.shader.entry_points[index];
    p.write_if(early_depth_test == Some(EarlyDepthTest::Force), "[[early_fragment_tests]]\n");
    let keyword = match stage {
        Stage::Vertex => return p.write("vertex "),
        Stage::Fragment => return p.write("fragment "),
        Stage::Compute => "kernel ",
        Stage::Task => "[[object]] ",
        Stage::Mesh => "[[mesh]] ",
    };
    // A host must pass these numbers, and MSL has no way to say them.
    p.write("// threads per threadgroup: ");
    p.separated(workgroup_size, Printer::number);
    if let Some(length) = threadgroup_length(&lowered.layout, &lowered.arguments[index]) {
        p.write("; threadgroup memory: ");
        p.number(length);
        p.write(" bytes");
    }
    // Without this, the compiler may use more registers than so many threads can have.
    p.write("\n[[max_total_threads_per_threadgroup(");
    p.number(workgroup_size.iter().product::<u32>());
    p.write_all(&[")]]\n", keyword]);
}

/// The parameters of the entry point at `index`, a line each: its inputs, then its resources.
fn arguments(p: &mut Printer, lowered: &MetalDecisions, index: usize) {
    let parameters = &p.function.parameters;
    let (variables, slots) = (&lowered.arguments[index].variables, &lowered.slots[index]);
    let (inputs, resources) = parameters.split_at(parameters.len() - variables.len());
    let mut separator = if stage_object(p, index) { ",\n    " } else { "\n    " };
    let mut begin = |p: &mut Printer, local| {
        p.write(std::mem::replace(&mut separator, ",\n    "));
        declare(p, local);
    };
    for &Parameter { local, io } in inputs {
        begin(p, local);
        match io.is_bound() {
            true => io_attributes(p, io, p.shader.entry_points[index].stage, false),
            false => p.write(" [[stage_in]]"),
        }
    }
    for (&Parameter { local, .. }, &id) in resources.iter().zip(variables) {
        let global = &p.shader.globals[id];
        begin(p, local);
        let (table, slot) = match global.resource() {
            None if global.space == AddressSpace::TaskPayload => {
                p.write(" [[payload]]");
                continue;
            }
            Some(resource) => (slot_table(&p.shader.types, global), slots[&resource].index),
            None => ("threadgroup", 0),
        };
        p.write_all(&[" [[", table, "("]);
        p.number(slot);
        p.write(")]]");
    }
}

/// Writes the parameter that takes the results of a task or mesh shader, and says if there is one.
fn stage_object(p: &mut Printer, index: usize) -> bool {
    let EntryPoint { stage, mesh, .. } = p.shader.entry_points[index];
    let Some(MeshOutput { vertex, primitive, most_vertices, most_primitives, topology, .. }) = mesh
    else {
        p.write_if(stage == Stage::Task, "\n    metal::mesh_grid_properties wgslc_grid");
        return stage == Stage::Task;
    };
    let topology = match topology {
        Topology::Points => "point",
        Topology::Lines => "line",
        Topology::Triangles => "triangle",
    };
    p.write("\n    metal::mesh<");
    p.separated([vertex, primitive], Printer::ty);
    p.write(", ");
    p.separated([most_vertices, most_primitives], Printer::number);
    p.write_all(&[", metal::topology::", topology, "> wgslc_mesh"]);
    true
}

fn slot_table(types: &Types, global: &Global) -> &'static str {
    match SlotKind::of(types, global) {
        SlotKind::Texture | SlotKind::StorageTexture(_) => "texture",
        SlotKind::Sampler => "sampler",
        SlotKind::Immediates
        | SlotKind::UniformBuffer
        | SlotKind::StorageBuffer(_)
        | SlotKind::AccelerationStructure => "buffer",
    }
}

/// Declares `local` as the reference to a `ThreadgroupMemory` with these operands.
pub fn threadgroup_memory(p: &mut Printer, local: LocalId, operands: ExprList) {
    let (exprs, ty, name) = (&p.function.exprs, p.function.locals[local].ty, p.name_local(local));
    p.write("threadgroup ");
    let &[unit, count] = &exprs[operands] else {
        let pointer = p.shader.types.as_pointer(ty).expect("the memory is referred to");
        return p.declare(pointer.store, name);
    };
    let memory = p.namer.claim_after(name, "memory");
    p.declare(exprs[unit].ty, memory);
    p.write("[");
    p.signed_number(exprs.constant(count).expect("a constant count").as_int());
    p.write("];\n");
    p.indent();
    p.declare(ty, name);
    p.write(" = reinterpret_cast<");
    p.ty(ty);
    p.write(">(");
    p.name(memory);
    p.write(")");
}

pub fn io_attributes(p: &mut Printer, io: Io, stage: Stage, is_output: bool) {
    p.write(" [[");
    p.write(io.builtin.map_or("", |builtin| builtin_attribute(builtin, io.depth_mode)));
    if let Some(location) = io.location {
        p.write(match (stage, is_output) {
            (Stage::Vertex, false) => "attribute(",
            (Stage::Fragment, true) => "color(",
            (Stage::Vertex | Stage::Mesh, _) | (Stage::Fragment, false) => "user(location",
            (Stage::Compute | Stage::Task, _) => unreachable!("this stage has no locations"),
        });
        p.number(location);
        p.write(")");
        if (stage, is_output) == (Stage::Fragment, false) {
            p.write(interpolation_attribute(io));
        }
    }
    if let Some(target) = io.color {
        p.write("color(");
        p.number(target);
        p.write(")");
    }
    if let Some(source) = io.blend_src {
        p.write(", index(");
        p.number(source);
        p.write(")");
    }
    p.write(if io.invariant { ", invariant]]" } else { "]]" });
}

fn builtin_attribute(builtin: BuiltinValue, depth_mode: Option<DepthMode>) -> &'static str {
    use BuiltinValue::*;
    match builtin {
        VertexIndex => "vertex_id",
        InstanceIndex => "instance_id",
        Position => "position",
        ClipDistances => "clip_distance",
        PointSize => "point_size",
        FrontFacing => "front_facing",
        FragDepth => match depth_mode {
            None => "depth(any)",
            Some(DepthMode::Less) => "depth(less)",
            Some(DepthMode::Greater) => "depth(greater)",
        },
        PrimitiveIndex => "primitive_id",
        SampleIndex => "sample_id",
        SampleMask => "sample_mask",
        LocalInvocationId => "thread_position_in_threadgroup",
        LocalInvocationIndex => "thread_index_in_threadgroup",
        GlobalInvocationId => "thread_position_in_grid",
        WorkgroupId => "threadgroup_position_in_grid",
        NumWorkgroups => "threadgroups_per_grid",
        SubgroupInvocationId => "thread_index_in_simdgroup",
        SubgroupSize => "threads_per_simdgroup",
        SubgroupId => "simdgroup_index_in_threadgroup",
        NumSubgroups => "simdgroups_per_threadgroup",
        GlobalInvocationIndex | WorkgroupIndex => unreachable!("linear indices are computed"),
        ViewIndex => "amplification_id",
        Barycentric => "barycentric_coord",
        BarycentricNoPerspective => "barycentric_coord, center_no_perspective",
        CullPrimitive => "primitive_culled",
        DrawIndex => unreachable!("Metal has no draw index, so the shader was refused"),
        MeshTaskSize | PointIndex | LineIndices | TriangleIndices | VertexCount | Vertices
        | PrimitiveCount | Primitives => unreachable!("these go to the methods of an object"),
    }
}

/// With the comma before it; nothing for the default, `center_perspective`.
fn interpolation_attribute(io: Io) -> &'static str {
    match (io.interpolation, io.sampling) {
        (Interpolation::Flat, _) => ", flat",
        (Interpolation::Perspective, Some(Sampling::Centroid)) => ", centroid_perspective",
        (Interpolation::Perspective, Some(Sampling::Sample)) => ", sample_perspective",
        (Interpolation::Perspective, _) => "",
        (Interpolation::Linear, Some(Sampling::Centroid)) => ", centroid_no_perspective",
        (Interpolation::Linear, Some(Sampling::Sample)) => ", sample_no_perspective",
        (Interpolation::Linear, _) => ", center_no_perspective",
        (Interpolation::PerVertex, _) => "",
    }
}
