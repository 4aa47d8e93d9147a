//! The declarations of blocks, uniforms, varyings and the other variables of a module.

use super::{GlslPrinter, types};
use crate::ast::{Global, GlobalId};
use crate::backends::glsl::transform::{can_spell, has_location, is_between_stages};
use crate::backends::glsl::{features, spelling};
use crate::types::{
    Access, AddressSpace, BuiltinValue, Interpolation, Io, Sampling, Stage, Texture, TextureClass,
    Value,
};

/// The uniform that wgpu's OpenGL backend sets, whoever translated the shader.
const FIRST_INSTANCE: &str = "naga_vs_first_instance";
const COHERENT: &str = "coherent ";

/// Returns, for each variable, the name by which the host binds it, if it does.
pub fn declare_all(p: &mut GlslPrinter, stage: Stage) -> Vec<Option<String>> {
    let mut previous = None;
    let mut bound_names = Vec::with_capacity(p.usage.globals.len());
    for &id in &p.usage.globals {
        let global = &p.shader.globals[id];
        if let Some(builtin) = global.io.builtin {
            p.names.globals[id.index()] =
                spelling::builtin_variable(p.dialect.version, builtin, global.space).into();
        } else if let Some(location) =
            global.io.location.filter(|_| is_between_stages(global, stage))
        {
            p.names.globals[id.index()] = format!("varying{location}").into();
        } else if p.dialect.lowered.first_instance == Some(id) {
            p.names.globals[id.index()] = FIRST_INSTANCE.into();
        }
        if previous.replace(global.space) != Some(global.space) || global.space.is_host_shared() {
            p.paragraph();
        }
        bound_names.push(declare(p, id, stage));
    }
    bound_names
}

fn declare(p: &mut GlslPrinter, id: GlobalId, stage: Stage) -> Option<String> {
    let (global, name) = (&p.shader.globals[id], p.names.globals[id.index()].clone());
    match global.space {
        _ if let Some(texture) = p.shader.types.as_texture(global.ty) => {
            opaque_uniform(p, id, texture);
            p.out.extend([" ", &name, ";\n"]);
            return Some(name.into_owned());
        }
        AddressSpace::Uniform if global.resource().is_none() => {
            p.write(if p.dialect.version.is_es() { "uniform highp " } else { "uniform " });
            p.declare(global.ty, &name);
            p.write(";\n");
            return Some(name.into_owned());
        }
        AddressSpace::Uniform | AddressSpace::Storage => return Some(block(p, global, &name)),
        _ if global.io.builtin.is_some() => redeclare_builtin(p, global, &name),
        AddressSpace::Input | AddressSpace::Output => varying(p, global, &name, stage),
        AddressSpace::Workgroup => {
            p.write("shared ");
            p.declare(global.ty, &name);
            p.write(";\n");
        }
        AddressSpace::Private => private(p, global, &name),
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
fn layout(p: &mut GlslPrinter, qualifier: Option<[&str; 2]>, global: &Global) {
    let slot = global.slot.filter(|_| p.dialect.version.has(&features::BINDINGS));
    if qualifier.is_none() && slot.is_none() {
        return;
    }
    p.write("layout(");
    p.out.extend(qualifier.into_iter().flatten());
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
fn block(p: &mut GlslPrinter, global: &Global, name: &str) -> String {
    if global.space == AddressSpace::Storage {
        layout(p, Some(["std430", ""]), global);
        let qualifier = memory_qualifier(global.access, p.dialect.lowered.barriers.buffers);
        p.write_if(global.is_coherent && qualifier != COHERENT, COHERENT);
        p.write_if(global.is_volatile, "volatile ");
        p.out.extend([qualifier, "buffer "]);
    } else {
        layout(p, Some(["std140", ""]), global);
        p.write("uniform ");
    }
    let block_name = p.namer.claim_after(name, "block");
    p.out.extend([&block_name, " "]);
    if types::is_block(&p.shader.types, global) {
        p.braces(|p| types::members(p, global.ty));
        p.out.extend([" ", name]);
    } else {
        p.braces(|p| {
            p.indent();
            p.declare(global.ty, name);
            p.write(";\n");
        });
    }
    p.write(";\n");
    block_name.into_owned()
}

/// Writes the qualifiers and the type of a sampler or an image.
fn opaque_uniform(p: &mut GlslPrinter, id: GlobalId, texture: Texture) {
    let (global, lowered) = (&p.shader.globals[id], p.dialect.lowered);
    if let TextureClass::Storage(format, access) = texture.class {
        layout(p, Some(spelling::image_format(format)), global);
        p.write(memory_qualifier(access, lowered.barriers.images));
    } else {
        layout(p, None, global);
    }
    p.write(if p.dialect.version.is_es() { "uniform highp " } else { "uniform " });
    let compares = lowered.samplers.sampler_of(id).is_some_and(|sampler| sampler.compares);
    types::texture(p, texture, compares);
}

/// A builtin is declared again only to say more about it.
fn redeclare_builtin(p: &mut GlslPrinter, global: &Global, name: &str) {
    let depth_mode =
        global.io.depth_mode.filter(|_| p.dialect.version.has(&features::CONSERVATIVE_DEPTH));
    if global.io.invariant {
        p.out.extend(["invariant ", name, ";\n"]);
    } else if let Some(mode) = depth_mode {
        p.out.extend(["layout(depth_", mode.into_str(), ") out float ", name, ";\n"]);
    } else if global.io.builtin == Some(BuiltinValue::ClipDistances) {
        p.write("out ");
        p.declare(global.ty, name);
        p.write(";\n");
    }
}

fn varying(p: &mut GlslPrinter, global: &Global, name: &str, stage: Stage) {
    let Io { location, blend_src, interpolation, sampling, .. } = global.io;
    if let Some(location) = location.filter(|_| has_location(p.dialect.version, global, stage)) {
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

fn private(p: &mut GlslPrinter, global: &Global, name: &str) {
    p.declare(global.ty, name);
    let value = global.initializer.unwrap_or(Value::zero(global.ty));
    if can_spell(&p.shader.types, &p.dialect.lowered.layout, value) {
        p.write(" = ");
        p.value(value);
    }
    p.write(";\n");
}
