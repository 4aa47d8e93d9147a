//! Writes the declarations of a lowered shader; the shared printer writes function bodies.

use std::fmt::Write;

use super::dialect::{Hlsl, NOTATION};
use super::{Conventions, features, matrix_order, semantics};
use crate::ast::{EntryPoint, Function, FunctionId, Global, GlobalId, Parameter, Shader};
use crate::backends::OutputEntryPoint;
use crate::backends::text::{ByType, Identifier, Printer, Usage, WrittenPointers};
use crate::base::{Resource, Slot};
use crate::options::ShaderModel;
use crate::types::{
    AddressSpace, BuiltinValue, Contents, EarlyDepthTest, Io, MatrixRole, Stage, SubgroupMatrix,
    Topology, Type, TypeKind,
};

/// The text, and its entry points without their slots. `needed` has all of the shader's features.
pub fn print(
    shader: &Shader,
    needed: ShaderModel,
    conventions: Conventions,
) -> (String, Vec<OutputEntryPoint>) {
    let usage = Usage::of(shader);
    let dialect = Hlsl { is_for_fxc: needed.is_for_fxc(), conventions };
    Printer::run(shader, &usage, &NOTATION, &dialect, |p| {
        module(p, conventions, needed);
        p.entry_points()
    })
}

/// What a structure is for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    Data,
    /// Data that only constant buffers hold.
    Constants,
    Varyings,
    Targets,
}

fn module(p: &mut Printer, host: Conventions, needed: ShaderModel) {
    let (shader, usage) = (p.shader, p.usage);
    let has_space = |&id: &GlobalId| shader.globals[id].slot.is_some_and(|slot| slot.set.is_some());
    let has_spaces = usage.globals.iter().any(has_space);
    let model = if has_spaces { needed.max(ShaderModel::V5_1) } else { needed };
    p.write_all(&["// shader model ", model.into(), "\n"]);
    if needed.is_for_fxc() && matrix_order::fxc_needs_rows(shader) {
        p.write("#pragma pack_matrix(row_major)\n");
    }
    if shader.extensions.has_subgroup_matrices() {
        matrix_types(p);
    }

    if !usage.structures.is_empty() {
        structures(p, host, needed);
    }
    p.tables("static const");
    p.paragraph();
    usage.globals.iter().for_each(|&id| variable(p, host, id));

    let written = WrittenPointers::of(shader, &usage.functions);
    for (id, entry) in usage.definitions(shader) {
        definition(p, host, id, entry.map(|index| &shader.entry_points[index]), &written);
    }
}

#[cold]
fn matrix_types(p: &mut Printer) {
    let types = &p.shader.types;
    let used = p.usage.types().filter_map(|ty| Some((ty, types.as_subgroup_matrix(ty)?)));
    for (position, (ty, matrix)) in used.enumerate() {
        p.write_if(position == 0, "#include <dx/linalg.h>\n\n");
        let SubgroupMatrix { rows, columns, .. } = matrix;
        let component = matrix.component.into_str().to_uppercase();
        let role = match matrix.role {
            MatrixRole::Left => "A",
            MatrixRole::Right => "B",
            MatrixRole::Result => "Accumulator",
        };
        _ = write!(
            p.out,
            "typedef dx::linalg::Matrix<dx::linalg::ComponentType::{component}, {rows}, {columns}, \
             dx::linalg::MatrixUse::{role}, dx::linalg::MatrixScope::Wave> "
        );
        p.ty(ty);
        p.write(";\n");
    }
}

fn structures(p: &mut Printer, host: Conventions, needed: ShaderModel) {
    let (types, purposes) = (&p.shader.types, purposes(p.shader));
    for &ty in &p.usage.structures {
        // A type that the model lacks is one that only described a buffer.
        if types.info(ty).has_fixed_size() && features::has_type(needed, types, ty) {
            p.structure(ty, |p| members(p, host, ty, purposes.get(ty)));
        }
    }
}

fn members(p: &mut Printer, host: Conventions, ty: Type, purpose: Purpose) {
    for (index, member) in p.shader.types.members(ty).iter().enumerate() {
        let name = p.names.member(ty, index);
        p.indent();
        match purpose {
            Purpose::Data => p.declare(member.ty, name),
            Purpose::Constants => laid_out(p, member.ty, name),
            Purpose::Varyings => varying(p, host, member.ty, name, member.io, false),
            Purpose::Targets => varying(p, host, member.ty, name, member.io, true),
        }
        p.write(";\n");
    }
}

/// Declares something in a constant buffer, whatever the compiler's flags.
fn laid_out(p: &mut Printer, ty: Type, name: Identifier) {
    let mut element = ty;
    while !element.is_numeric()
        && let TypeKind::Array { element: inner, .. } = p.shader.types.kind(element)
    {
        element = inner;
    }
    p.write_if(element.is_matrix(), "row_major ");
    p.declare(ty, name);
}

fn varying(
    p: &mut Printer,
    host: Conventions,
    ty: Type,
    name: Identifier,
    io: Io,
    is_target: bool,
) {
    modifiers(p, io);
    p.declare(ty, name);
    semantic(p, host, io, is_target);
}

fn modifiers(p: &mut Printer, io: Io) {
    if io.is_bound() {
        p.write_all(&semantics::modifiers(io));
    }
}

fn semantic(p: &mut Printer, host: Conventions, io: Io, is_target: bool) {
    if io.is_bound() {
        let (name, index) = semantics::semantic(io, is_target, host);
        p.write(" : ");
        p.write(name);
        index.into_iter().for_each(|index| p.number(index));
    }
}

fn variable(p: &mut Printer, host: Conventions, id: GlobalId) {
    let (global, name) = (&p.shader.globals[id], p.names.globals[id.index()]);
    let (element, count) = p.shader.types.bound(global.ty);
    match (global.space, global.slot) {
        (_, Some(slot)) if matches!(global.added, Some(Resource::SamplerIndices { .. })) => {
            p.write("StructuredBuffer<uint> ");
            p.name(name);
            register(p, host, global, slot);
        }
        (AddressSpace::Uniform, Some(slot)) if count.is_some() => {
            p.write("ConstantBuffer<");
            p.ty(element);
            p.write("> ");
            p.name(name);
            p.array_counts(global.ty);
            register(p, host, global, slot);
        }
        (AddressSpace::Uniform | AddressSpace::Immediate, Some(slot)) => {
            let block = p.namer.claim_after(name, "block");
            p.write("cbuffer ");
            p.name(block);
            register(p, host, global, slot);
            p.write(" { ");
            laid_out(p, global.ty, name);
            p.write("; }");
        }
        (space, Some(slot)) => {
            let is_writable = space == AddressSpace::Storage && global.access.writes();
            let is_coherent = is_writable && (global.is_coherent || global.is_volatile);
            p.write_if(is_coherent, "globallycoherent ");
            p.write_if(is_writable, "RW");
            p.declare(global.ty, name);
            register(p, host, global, slot);
        }
        // A static variable starts as zero unless it has an initializer.
        (space, None) => {
            p.write(if space == AddressSpace::Private { "static " } else { "groupshared " });
            p.declare(global.ty, name);
            if let Some(value) = global.initializer {
                p.write(" = ");
                p.value(value);
            }
        }
    }
    p.write(";\n");
}

fn register(p: &mut Printer, host: Conventions, global: &Global, slot: Slot) {
    p.write(" : register(");
    p.out.push(host.register_class(&p.shader.types, global).letter() as u8);
    p.number(slot.index);
    if let Some(space) = slot.set {
        p.write(", space");
        p.number(space);
    }
    p.write(")");
}

fn definition(
    p: &mut Printer,
    host: Conventions,
    id: FunctionId,
    entry: Option<&EntryPoint>,
    written: &WrittenPointers,
) {
    let name = p.names.functions[id.index()];
    let result = p.shader.functions[id].result;
    // An array type can be a result only by another name.
    let is_array = matches!(p.shader.types.kind(result), TypeKind::Array { .. });
    let alias = is_array.then(|| p.namer.claim_after(name, "result"));
    p.function(id, |p, function| {
        entry.into_iter().for_each(|entry| attributes(p, entry));
        modifiers(p, function.result_io);
        match alias {
            Some(alias) => typedef_and_use(p, result, alias),
            None => p.ty(result),
        }
        p.open_parameters(id);
        p.separated(&function.parameters, |p, &parameter| {
            declare_parameter(p, host, parameter, written.contains(id, parameter.local));
        });
        p.write(")");
        semantic(p, host, function.result_io, entry.is_some_and(|it| it.stage == Stage::Fragment));
    });
}

fn declare_parameter(
    p: &mut Printer,
    host: Conventions,
    Parameter { local, io }: Parameter,
    is_written: bool,
) {
    let types = &p.shader.types;
    let pointer = types.as_pointer(p.function.locals[local].ty);
    let (qualifier, is_written) = match pointer {
        None => ("", false),
        Some(it) if it.space == AddressSpace::TaskPayload => ("in payload ", false),
        Some(it) if it.space == AddressSpace::Storage && it.access.writes() => ("RW", is_written),
        Some(it) => match io.builtin {
            None => ("", is_written || types.holds(it.store, Contents::RAY_QUERY)),
            Some(BuiltinValue::Vertices) => ("out vertices ", false),
            Some(BuiltinValue::Primitives) => ("out primitives ", false),
            Some(_) => ("out indices ", false),
        },
    };
    let (ty, name) = p.copied_parameter(local, is_written);
    p.write(qualifier);
    varying(p, host, ty, name, if pointer.is_some() { Io::default() } else { io }, false);
}

fn typedef_and_use(p: &mut Printer, ty: Type, alias: Identifier) {
    p.write("typedef ");
    p.declare(ty, alias);
    p.write(";\n");
    p.name(alias);
}

fn attributes(p: &mut Printer, entry: &EntryPoint) {
    if let Some(size) = entry.subgroup_size {
        p.write("[WaveSize(");
        p.number(size);
        p.write(")]\n");
    }
    let is_forced = entry.early_depth_test == Some(EarlyDepthTest::Force);
    p.write_if(is_forced, "[earlydepthstencil]\n");
    p.write(match entry.mesh.map(|mesh| mesh.topology) {
        None => "",
        Some(Topology::Triangles) => "[outputtopology(\"triangle\")]\n",
        Some(Topology::Lines) => "[outputtopology(\"line\")]\n",
        Some(Topology::Points) => unreachable!("Direct3D has no meshes of points"),
    });
    match entry.stage {
        Stage::Compute | Stage::Task | Stage::Mesh => {
            p.write("[numthreads(");
            p.separated(entry.workgroup_size, Printer::number);
            p.write(")]\n");
        }
        Stage::Vertex | Stage::Fragment => {}
    }
}

/// The user's own structures keep their IO attributes, but are only data.
fn purposes(shader: &Shader) -> ByType<Purpose> {
    let mut purposes = ByType::new(&shader.types);
    let is_constant = matrix_order::in_constant_buffers(shader);
    let constants = shader.types.interned().filter(|&ty| is_constant.get(ty));
    constants.for_each(|ty| purposes.set(ty, Purpose::Constants));
    for entry in &shader.entry_points {
        let Function { parameters, locals, result, .. } = &shader.functions[entry.function];
        for Parameter { local, io } in parameters {
            let ty = locals[*local].ty;
            match shader.types.as_pointer(ty).map(|pointer| pointer.store) {
                None => purposes.set(ty, Purpose::Varyings),
                Some(outputs) if io.is_bound() => {
                    purposes.set(shader.types.part(outputs, 0), Purpose::Varyings)
                }
                Some(_payload) => {}
            }
        }
        let purpose = match entry.stage {
            Stage::Fragment => Purpose::Targets,
            Stage::Vertex | Stage::Compute | Stage::Task | Stage::Mesh => Purpose::Varyings,
        };
        purposes.set(*result, purpose);
    }
    purposes
}
