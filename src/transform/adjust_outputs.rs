//! Does in the shader those parts of a render pipeline's state that the host's API lacks.
//!
//! ```wgsl
//! return position;
//! // becomes, with `flip_y` and `point_size`,
//! return main_result(vec4(position.x, -position.y, position.zw), 1.0);
//! ```
//!
//! An entry point gets a new result, a structure of the outputs that remain and those that are
//! added, and each `return` fills it. Backends then take it apart like any other.

use super::stage_io::{Signature, Varying};
use super::toolkit::{Builder, Rewriter, Term, edit};
use crate::ast::{EntryPoint, Form, Global, Shader, Stmt, StmtKind};
use crate::base::Resource;
use crate::options::{DepthRange, Rasterization};
use crate::types::BuiltinValue::{FragDepth, PointSize, Position, SampleMask};
use crate::types::{AddressSpace, Io, Member, Stage, Type};

pub fn adjust_outputs(shader: &mut Shader, options: &Rasterization) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_STAGE_IO | Form::SLOTS_ASSIGNED);
    for index in 0..shader.entry_points.len() {
        let EntryPoint { function: id, stage, name, .. } = shader.entry_points[index];
        let is_asked = match stage {
            Stage::Vertex => {
                options.flip_y || options.point_size || options.fragment_inputs.is_some()
            }
            Stage::Fragment => options.clamp_depth.is_some() || options.sample_mask.is_some(),
            Stage::Compute | Stage::Task | Stage::Mesh => false,
        };
        if !is_asked {
            continue;
        }
        let outputs = choose_outputs(Signature::of(shader, index).outputs, stage, options);
        if outputs.is_empty() {
            continue;
        }
        let Shader { names, types, functions, .. } = shader;
        let member =
            |&(Varying { name, ty, io }, _): &ChosenOutput| Member { io, ..types.member(name, ty) };
        let members: Vec<_> = outputs.iter().map(member).collect();
        functions[id].result = types.add_struct(names.derive(name, "result"), members);
        let was_bound = std::mem::take(&mut functions[id].result_io).is_bound();
        edit(shader, |b| b.walk_function(id, &mut AdjustedReturns { options, outputs, was_bound }));
    }
}

/// An output, and its position among those that the user wrote, unless it is new.
type ChosenOutput = (Varying, Option<u32>);

fn choose_outputs(
    written: Vec<Varying>,
    stage: Stage,
    options: &Rasterization,
) -> Vec<ChosenOutput> {
    let added = match stage {
        Stage::Vertex => options.point_size.then_some((PointSize, Type::F32)),
        Stage::Fragment => options.sample_mask.map(|_| (SampleMask, Type::U32)),
        Stage::Compute | Stage::Task | Stage::Mesh => None,
    };
    let added = added
        .filter(|&(builtin, _)| written.iter().all(|output| output.io.builtin != Some(builtin)))
        .map(|(builtin, ty)| Varying {
            name: builtin.into_str().into(),
            ty,
            io: Io::builtin(builtin),
        });
    let read = options.fragment_inputs.as_ref().filter(|_| stage == Stage::Vertex);
    let is_read = |(output, _): &ChosenOutput| {
        read.zip(output.io.location).is_none_or(|(read, location)| read.contains(&location))
    };
    let kept = written.into_iter().zip((0..).map(Some)).filter(is_read);
    kept.chain(added.map(|output| (output, None))).collect()
}

struct AdjustedReturns<'a> {
    options: &'a Rasterization,
    outputs: Vec<ChosenOutput>,
    /// Whether the user's result was one output, rather than a structure.
    was_bound: bool,
}

impl Rewriter for AdjustedReturns<'_> {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Return(result) = stmt.kind else { return Some(stmt) };
        self.emit_return(b, result.map(|id| b.term(id)));
        None
    }

    /// A fragment shader that had no result may run off its end.
    fn end(&mut self, b: &Builder) {
        if self.outputs.iter().all(|(_, source)| source.is_none()) && b.is_reachable() {
            self.emit_return(b, None);
        }
    }
}

impl AdjustedReturns<'_> {
    fn emit_return(&self, b: &Builder, result: Option<Term>) {
        let result = result.map(|result| result.pin("result"));
        let value = |&(Varying { io, .. }, source): &ChosenOutput| {
            let written = result.zip(source).map(|(result, index)| match self.was_bound {
                true => result,
                false => result.part(index),
            });
            self.adjusted(b, io, written)
        };
        let values: Vec<_> = self.outputs.iter().map(value).collect();
        let ty = b.function().result;
        b.return_(b.construct(ty, &values));
    }

    fn adjusted<'b>(&self, b: &'b Builder, io: Io, written: Option<Term<'b>>) -> Term<'b> {
        let Rasterization { flip_y, clamp_depth, sample_mask, .. } = *self.options;
        match (io.builtin, written) {
            (Some(Position), Some(position)) if flip_y => {
                let (x, y) = (position.copy().part(0), position.copy().part(1));
                b.construct(position.ty, &[x, -y, position.swizzle(&[2, 3])])
            }
            (Some(FragDepth), Some(depth)) if let Some(range) = clamp_depth => match range {
                DepthRange::Unit => depth.clamp(0, 1),
                DepthRange::Viewport => depth.clamp(viewport_depth(b, 0), viewport_depth(b, 1)),
            },
            (Some(SampleMask), _) if let Some(mask) = sample_mask => {
                written.map_or_else(|| b.u32(mask), |written| written & b.u32(mask))
            }
            _ => written.unwrap_or_else(|| b.number(Type::F32, 1)),
        }
    }
}

/// Reads a member of the buffer of the depth range, which is added on first use.
fn viewport_depth(b: &Builder, member: u32) -> Term<'_> {
    let variable = {
        let Shader { types, globals, .. } = &mut *b.shader_mut();
        let added = Some(Resource::DepthRange);
        let known = globals.ids().find(|&id| globals[id].added == added);
        known.unwrap_or_else(|| {
            let members = ["min_depth", "max_depth"].map(|name| types.member(name, Type::F32));
            let ty = types.add_struct("DepthRange".into(), members);
            globals
                .push(Global { added, ..Global::new("viewport".into(), AddressSpace::Uniform, ty) })
        })
    };
    b.global(variable).part(member).load()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn every_adjustment() {
        let source = "
            struct Out { @location(0) uv: vec2f, @location(1) fog: f32, @builtin(position) at: vec4f }
            @vertex fn place(@location(0) at: vec4f) -> Out { return Out(at.xy, at.z, at); }
            @fragment fn sink(@location(0) uv: vec2f) -> @builtin(frag_depth) f32 { return uv.x; }
            @fragment fn cover() -> @builtin(sample_mask) u32 { return 6; }
            @fragment fn cut(@location(0) uv: vec2f) { if uv.x < 0 { return; } discard; }";
        let options = Rasterization {
            flip_y: true,
            point_size: true,
            fragment_inputs: Some([0].into()),
            clamp_depth: Some(DepthRange::Viewport),
            sample_mask: Some(3),
            clip_w_location: None,
        };
        check!(source, |shader| adjust_outputs(shader, &options));
    }
}
