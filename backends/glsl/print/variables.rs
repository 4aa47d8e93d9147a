//! The declarations of blocks, uniforms, varyings and the other variables of a module.

use super::{Glsl, types};
use crate::ast::{Global, GlobalId};
use crate::backends::glsl::transform::{can_spell, has_location, is_between_stages};
use crate::backends::glsl::{GlslInterface, features, spelling};
use crate::backends::text::{Identifier, Printer};
use crate::types::{
    Access, AddressSpace, BuiltinValue, Interpolation, Io, Sampling, Stage, Texture, TextureClass,
    Value,
};

/// The uniform that wgpu's OpenGL backend sets, whoever translated the shader.
const FIRST_INSTANCE: &str = "naga_vs_first_instance";
const COHERENT: &str = "coherent ";

pub fn declare_all(p: &mut Printer, glsl: &Glsl, stage: Stage) -> GlslInterface {
    let (mut interface, mut previous) = (GlslInterface::default(), None);
    for &id in &p.usage.globals {
        let global = &p.shader.globals[id];
        if let Some(name) = fixed_name(p, glsl, id, stage) {
            p.names.globals[id.index()] = name;
        }
        if previous.replace(global.space) != Some(global.space) || global.space.is_host_shared() {
            p.paragraph();
        }
        if let Some(bound) = declare(p, glsl, id, stage) {
            interface.add(p.shader, glsl.lowered, id, p.namer.text(bound).to_owned());
        }
    }
    interface
}

/// The reserved name of a variable that the language, another stage or wgpu looks for.
fn fixed_name(p: &mut Printer, glsl: &Glsl, id: GlobalId, stage: Stage) -> Option<Identifier> {
    let (global, identifiers) = (&p.shader.globals[id], &mut p.namer.identifiers);
    if let Some(builtin) = global.io.builtin {
        Some(identifiers.add(spelling::builtin_variable(glsl.version, builtin, global.space)))
    } else if let Some(location) = global.io.location.filter(|_| is_between_stages(global, stage)) {
        Some(identifiers.add_numbered("varying", location))
    } else {
        (glsl.lowered.first_instance == Some(id)).then(|| identifiers.add(FIRST_INSTANCE))
    }
}

/// Returns the name by which the host binds the variable, if it does.
fn declare(p: &mut Printer, glsl: &Glsl, id: GlobalId, stage: Stage) -> Option<Identifier> {
    let (global, name) = (&p.shader.globals[id], p.names.globals[id.index()]);
    match global.space {
        _ if let Some(texture) = p.shader.types.as_texture(global.ty) => {
            opaque_uniform(p, glsl, id, texture);
            p.write(" ");
            p.name(name);
            p.write(";\n");
            return Some(name);
        }
        AddressSpace::Uniform if global.resource().is_none() => {
            p.write(if glsl.version.is_es() { "uniform highp " } else { "uniform " });
            p.declare(global.ty, name);
            p.write(";\n");
            return Some(name);
        }
        AddressSpace::Uniform | AddressSpace::Storage => return Some(block(p, glsl, global, name)),
        _ if global.io.builtin.is_some() => redeclare_builtin(p, glsl, global, name),
        AddressSpace::Input | AddressSpace::Output => varying(p, glsl, global, name, stage),
        AddressSpace::Workgroup => {
            p.write("shared ");
            p.declare(global.ty, name);
            p.write(";\n");
        }
        AddressSpace::Private => private(p, glsl, global, name),
        AddressSpace::Function
        | AddressSpace::Immediate
        | AddressSpace::Handle
        | AddressSpace::TaskPayload => {
            unreachable!("lowering leaves no such variable")
        }
    }
    None
}

/// Writes `layout(...)` with `qualifier` and the variable's slot, if there is either to write.
fn layout(p: &mut Printer, glsl: &Glsl, qualifier: Option<[&str; 2]>, global: &Global) {
    let slot = global.slot.filter(|_| glsl.version.has(&features::BINDINGS));
    if qualifier.is_none() && slot.is_none() {
        return;
    }
    p.write("layout(");
    qualifier.iter().for_each(|parts| p.write_all(parts));
    if let Some(slot) = slot {
        p.write(if qualifier.is_some() { ", binding = " } else { "binding = " });
        p.number(slot.index);
    }
    p.write(") ");
}

fn memory_qualifier(access: Access, has_barrier: bool) -> &'static str {
    match access {
        Access::Read => "readonly ",
        Access::Write => "writeonly ",
        Access::ReadWrite | Access::Atomic if has_barrier => COHERENT,
        Access::ReadWrite | Access::Atomic => "",
    }
}

/// Returns the block's name.
fn block(p: &mut Printer, glsl: &Glsl, global: &Global, name: Identifier) -> Identifier {
    if global.space == AddressSpace::Storage {
        layout(p, glsl, Some(["std430", ""]), global);
        let qualifier = memory_qualifier(global.access, glsl.lowered.barriers.buffers);
        p.write_if(global.is_coherent && qualifier != COHERENT, COHERENT);
        p.write_if(global.is_volatile, "volatile ");
        p.write_all(&[qualifier, "buffer "]);
    } else {
        layout(p, glsl, Some(["std140", ""]), global);
        p.write("uniform ");
    }
    let block_name = p.namer.claim_after(name, "block");
    p.name(block_name);
    p.write(" ");
    if types::is_block(&p.shader.types, global) {
        p.braces(|p| types::members(p, glsl, global.ty));
        p.write(" ");
        p.name(name);
    } else {
        p.braces(|p| {
            p.indent();
            p.declare(global.ty, name);
            p.write(";\n");
        });
    }
    p.write(";\n");
    block_name
}

/// Writes the qualifiers and the type of a sampler or an image.
fn opaque_uniform(p: &mut Printer, glsl: &Glsl, id: GlobalId, texture: Texture) {
    let (global, lowered) = (&p.shader.globals[id], glsl.lowered);
    if let TextureClass::Storage(format, access) = texture.class {
        layout(p, glsl, Some(spelling::image_format(format)), global);
        p.write(memory_qualifier(access, lowered.barriers.images));
    } else {
        layout(p, glsl, None, global);
    }
    p.write(if glsl.version.is_es() { "uniform highp " } else { "uniform " });
    let compares = lowered.samplers.sampler_of(id).is_some_and(|sampler| sampler.compares);
    types::texture(p, glsl, texture, compares);
}

/// A builtin is declared again only to say more about it.
fn redeclare_builtin(p: &mut Printer, glsl: &Glsl, global: &Global, name: Identifier) {
    let depth_mode =
        global.io.depth_mode.filter(|_| glsl.version.has(&features::CONSERVATIVE_DEPTH));
    if global.io.invariant {
        p.write("invariant ");
        p.name(name);
    } else if let Some(mode) = depth_mode {
        p.write_all(&["layout(depth_", mode.into_str(), ") out float "]);
        p.name(name);
    } else if global.io.builtin == Some(BuiltinValue::ClipDistances) {
        p.write("out ");
        p.declare(global.ty, name);
    } else {
        return;
    }
    p.write(";\n");
}

fn varying(p: &mut Printer, glsl: &Glsl, global: &Global, name: Identifier, stage: Stage) {
    let Io { location, blend_src, interpolation, sampling, .. } = global.io;
    if let Some(location) = location.filter(|_| has_location(glsl.version, global, stage)) {
        p.write("layout(location = ");
        p.number(location);
        if let Some(index) = blend_src {
            p.write(", index = ");
            p.number(index);
        }
        p.write(") ");
    }
    p.write(match interpolation {
        Interpolation::Perspective => "",
        Interpolation::Linear => "noperspective ",
        Interpolation::Flat => "flat ",
        Interpolation::PerVertex => "pervertexEXT ",
    });
    p.write(match sampling {
        Some(Sampling::Centroid) => "centroid ",
        Some(Sampling::Sample) => "sample ",
        Some(Sampling::Center | Sampling::First | Sampling::Either) | None => "",
    });
    p.write(match global.space {
        AddressSpace::Input => "in ",
        _ if global.io.color.is_some() => "inout ",
        _ => "out ",
    });
    p.declare(global.ty, name);
    p.write(";\n");
}

fn private(p: &mut Printer, glsl: &Glsl, global: &Global, name: Identifier) {
    p.declare(global.ty, name);
    let value = global.initializer.unwrap_or(Value::zero(global.ty));
    if can_spell(&p.shader.types, &glsl.lowered.layout, value) {
        p.write(" = ");
        p.value(value);
    }
    p.write(";\n");
}
