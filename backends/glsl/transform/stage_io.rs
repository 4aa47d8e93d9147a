//! Stage inputs and outputs as GLSL's variables, with WebGPU's meaning.
//!
//! ```wgsl
//! @vertex fn main() -> @builtin(position) vec4f { return at; }
//! // becomes
//! var<output> result: vec4f;
//! @vertex fn main() { result = at; result.y = -result.y; result.z = result.z * 2 - result.w; }
//! ```
//!
//! OpenGL's framebuffers start at the bottom and its clip space runs from -1 to 1 in depth, so the
//! position is converted. `gl_InstanceID` starts from 0 whatever the first instance is.

use crate::ast::*;
use crate::backends::glsl::features;
use crate::backends::glsl::intrinsics::GlslOp;
use crate::options::{GlslOptions, Options};
use crate::transform::toolkit::{Builder, Rewrite, Term, edit};
use crate::transform::{HelperBlock, SystemValue, Varying, lower_stage_io};

pub fn declare_stage_io(shader: &mut Shader, options: &Options, helper_block: &HelperBlock) {
    lower_stage_io(shader, declared_type, options.rasterization.clip_w_location);
    let EntryPoint { function: main, stage, .. } = shader.entry_points[0];
    shader.functions[main].body.pop_if(|last| matches!(last.kind, StmtKind::Return(None)));
    if stage != Stage::Vertex {
        return;
    }
    let find = |builtin| {
        shader
            .globals
            .iter()
            .find(|(_, global)| global.io.builtin == Some(builtin))
            .map(|(id, _)| id)
    };
    let (position, instance) = (find(BuiltinValue::Position), find(BuiltinValue::InstanceIndex));
    let options = &options.glsl;
    edit(shader, |b| {
        b.rewrite_function(
            main,
            &mut VertexConventions { options, helper_block, position, instance },
        )
    });
}

/// GLSL's indices are signed, its sample masks are arrays, and its `f16` is not for varyings.
fn declared_type(types: &mut Types, Varying { ty, io, .. }: Varying) -> Type {
    use BuiltinValue::*;
    match io.builtin {
        Some(VertexIndex | InstanceIndex | PrimitiveIndex | SampleIndex) => Type::I32,
        Some(SampleMask) => types.array(Type::I32, Count::Fixed(1)),
        _ if ty.has(Scalar::F16) => ty.with_scalar(Scalar::F32),
        _ => ty,
    }
}

struct VertexConventions<'a> {
    options: &'a GlslOptions,
    helper_block: &'a HelperBlock,
    position: Option<GlobalId>,
    instance: Option<GlobalId>,
}

fn is_variable(term: Term, wanted: Option<GlobalId>) -> bool {
    matches!(term.kind(), ExprKind::Global(id) if Some(id) == wanted)
}

impl Rewrite for VertexConventions<'_> {
    /// An input is read once, at the start, so the search ends there.
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if self.instance.is_some() { self.tree(term) } else { term }
    }

    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        let ExprKind::Convert(value) = term.kind() else { return None };
        let ExprKind::Load(place) = b.term(value).kind() else { return None };
        self.instance.take_if(|&mut instance| is_variable(b.term(place), Some(instance)))?;
        Some(match self.options.version.has(&features::BASE_INSTANCE) {
            true => term + b.intrinsic(GlslOp::BaseInstance, &[], Type::I32).convert(Scalar::U32),
            false => term + self.helper_block.read(b, SystemValue::FirstInstance),
        })
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        let assigned = match stmt.kind {
            StmtKind::Assign { place, .. } => Some(b.term(place)),
            _ => None,
        };
        b.keep(stmt);
        let Some(position) = assigned.filter(|&place| is_variable(place, self.position)) else {
            return;
        };
        let [y, z, w] = [1, 2, 3].map(|lane| move || position.part(lane));
        if self.options.convert_y {
            b.assign(y(), -y().load());
        }
        if self.options.convert_depth {
            b.assign(z(), z().load() * 2 - w().load());
        }
    }
}
