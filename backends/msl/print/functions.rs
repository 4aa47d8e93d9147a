//! The signatures of functions, and the attributes of an entry point's arguments and varyings.

use super::Printer;
use crate::ast::*;
use crate::backends::msl::Lowered;
use crate::backends::msl::transform::threadgroup_length;
use crate::options::MslVersion;
use crate::transform::ResourceKind;

pub fn functions(p: &mut Printer) {
    let mut entries = vec![None; p.shader.functions.len()];
    for (index, entry) in p.shader.entry_points.iter().enumerate() {
        entries[entry.function.index()] = Some(index);
    }
    for &id in &p.usage.functions {
        p.function(id, |p, function| {
            let entry = entries[id.index()];
            entry.into_iter().for_each(|index| stage(p, index));
            p.ty(function.result);
            p.out.extend([" ", &p.names.functions[id.index()], "("]);
            match entry {
                Some(index) => arguments(p, index),
                None => {
                    p.separated(&function.parameters, |p, parameter| declare(p, parameter.local))
                }
            }
            p.write(")");
        });
    }
}

fn declare(p: &mut Printer, local: LocalId) {
    let name = p.name_local(local);
    p.declare(p.function.locals[local].ty, &name);
}

/// What comes before the result type of the entry point at `index`.
fn stage(p: &mut Printer, index: usize) {
    let EntryPoint { stage, workgroup_size, .. } = p.shader.entry_points[index];
    if stage != Stage::Compute {
        return p.out.extend([stage.name(), " "]);
    }
    // A host must pass these numbers, and MSL has no way to say them.
    p.write("// threads per threadgroup: ");
    p.separated(workgroup_size, Printer::number);
    let Lowered { layout, interfaces, .. } = p.dialect.lowered;
    if let Some(length) = threadgroup_length(p.shader, layout, &interfaces[index]) {
        p.write("; threadgroup memory: ");
        p.number(length);
        p.write(" bytes");
    }
    // Without this, the compiler may use more registers than so many threads can have.
    p.write("\n[[max_total_threads_per_threadgroup(");
    p.number(workgroup_size.iter().product::<u32>());
    p.write(")]]\nkernel ");
}

/// The parameters of the entry point at `index`, a line each: its inputs, then its interface.
fn arguments(p: &mut Printer, index: usize) {
    let (parameters, lowered) = (&p.function.parameters, p.dialect.lowered);
    let (interface, slots) = (&lowered.interfaces[index], &lowered.slots[index]);
    let (inputs, resources) = parameters.split_at(parameters.len() - interface.len());
    let mut separator = "\n    ";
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
    for (&Parameter { local, .. }, &id) in resources.iter().zip(interface) {
        let global = &p.shader.globals[id];
        let (table, slot) = match global.resource() {
            Some(resource) => (slot_table(&p.shader.types, global), slots[&resource].index),
            None if p.dialect.options.threadgroup_in_kernel => {
                p.dialect.threadgroup_variable = Some(local);
                continue;
            }
            None => ("threadgroup", 0),
        };
        begin(p, local);
        p.out.extend([" [[", table, "("]);
        p.number(slot);
        p.write(")]]");
    }
}

fn slot_table(types: &Types, global: &Global) -> &'static str {
    match ResourceKind::of(types, global) {
        ResourceKind::Texture | ResourceKind::StorageTexture(_) => "texture",
        ResourceKind::Sampler => "sampler",
        _ => "buffer",
    }
}

/// Declares the workgroup memory that the open kernel's signature left out, if any.
pub fn threadgroup_variable(p: &mut Printer) {
    if let Some(local) = p.dialect.threadgroup_variable.take()
        && let Some(pointer) = p.shader.types.as_pointer(p.function.locals[local].ty)
    {
        let name = p.name_local(local);
        p.indent();
        p.write("threadgroup ");
        let has_matrix = p.shader.types.holds(pointer.store, Contents::MATRIX);
        match has_matrix && p.dialect.options.version < MslVersion::V3_0 {
            true => declare_over_raw_memory(p, local, pointer.store, &name),
            false => p.declare(pointer.store, &name),
        }
        p.write(";\n");
    }
}

/// Before MSL 3.0, a matrix has no constructor in threadgroup memory, so none can be declared there
/// (crbug.com/tint/938). It can be referred to, though.
fn declare_over_raw_memory(p: &mut Printer, reference: LocalId, store: Type, name: &str) {
    let is_wide = p.shader.types.holds(store, Contents::INT64);
    let most_aligned = Type::vector(4, if is_wide { Scalar::U64 } else { Scalar::U32 });
    let (layout, memory) = (&p.dialect.lowered.layout, p.namer.claim_after(name, "memory"));
    p.declare(most_aligned, &memory);
    p.write("[");
    p.number(layout.size(store).div_ceil(layout.size(most_aligned)));
    p.write("];\n");
    let ty = p.function.locals[reference].ty;
    p.indent();
    p.declare(ty, name);
    p.write(" = reinterpret_cast<");
    p.ty(ty);
    p.out.extend([">(", &memory, ")"]);
}

pub fn io_attributes(p: &mut Printer, io: Io, stage: Stage, is_output: bool) {
    p.write(" [[");
    p.write(io.builtin.map_or("", |builtin| builtin_attribute(builtin, io.depth_mode)));
    if let Some(location) = io.location {
        p.write(match (stage, is_output) {
            (Stage::Vertex, false) => "attribute(",
            (Stage::Fragment, true) => "color(",
            _ => "user(location",
        });
        p.number(location);
        p.write(")");
        if (stage, is_output) == (Stage::Fragment, false) {
            p.write(interpolation_attribute(io));
        }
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
    }
}
