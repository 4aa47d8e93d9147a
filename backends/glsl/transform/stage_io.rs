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

use crate::ast::{EntryPoint, ExprKind, Form, Global, GlobalId, Shader, Stmt, StmtKind};
use crate::backends::glsl::features;
use crate::backends::glsl::intrinsics::GlslOp;
use crate::options::{GlslOptions, Options};
use crate::transform::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::transform::{HelperBlock, SystemValue, Varying, lower_stage_io};
use crate::types::{AddressSpace, BuiltinValue, Count, Interpolation, Scalar, Stage, Type, Types};

/// Returns the plain uniform that holds the first instance, if it adds one.
pub fn declare_stage_io(
    shader: &mut Shader,
    options: &Options,
    helper_block: &HelperBlock,
) -> Option<GlobalId> {
    shader.needs(Form::SEQUENCED).precedes(Form::SLOTS_ASSIGNED);
    lower_stage_io(shader, declared_type, options.rasterization.clip_w_location);
    let EntryPoint { function: main, stage, .. } = shader.entry_points[0];
    shader.functions[main].body.pop_if(|last| matches!(last.kind, StmtKind::Return(None)));
    match stage {
        Stage::Vertex => {}
        Stage::Fragment | Stage::Compute | Stage::Task | Stage::Mesh => return None,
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
    let uniform = Global::new("first_instance".into(), AddressSpace::Uniform, Type::U32);
    let first_instance = (instance.is_some() && options.first_instance_as_uniform)
        .then(|| shader.globals.push(uniform));
    let mut conventions =
        VertexConventions { options, helper_block, position, instance, first_instance };
    edit(shader, |b| b.walk_function(main, &mut conventions));
    first_instance
}

/// GLSL's indices are signed, its sample masks are arrays, and its varyings have 32 bits or more.
fn declared_type(types: &mut Types, Varying { ty, io, .. }: Varying) -> Type {
    use BuiltinValue::*;
    match io.builtin {
        Some(VertexIndex | InstanceIndex | DrawIndex | PrimitiveIndex | SampleIndex) => Type::I32,
        Some(SampleMask) => types.array(Type::I32, Count::Fixed(1)),
        _ if io.interpolation == Interpolation::PerVertex => {
            types.array(widened(types.part(ty, 0)), Count::Fixed(3))
        }
        _ => widened(ty),
    }
}

fn widened(ty: Type) -> Type {
    match ty.scalar() {
        Some(Scalar::F16) => ty.with_scalar(Scalar::F32),
        Some(Scalar::I16) => ty.with_scalar(Scalar::I32),
        Some(Scalar::U16) => ty.with_scalar(Scalar::U32),
        _ => ty,
    }
}

struct VertexConventions<'a> {
    options: &'a GlslOptions,
    helper_block: &'a HelperBlock<'a>,
    position: Option<GlobalId>,
    instance: Option<GlobalId>,
    first_instance: Option<GlobalId>,
}

impl VertexConventions<'_> {
    /// wgpu either draws from the first instance or sets the uniform, as the driver allows, and the
    /// other is then 0.
    fn add_first_instance<'b>(&self, instance: Term<'b>) -> Term<'b> {
        let (b, version) = (instance.b, self.options.version);
        let base = |variable: GlslOp| b.intrinsic(variable, &[], Type::I32).convert(Scalar::U32);
        let instance = self.first_instance.map_or(instance, |id| instance + b.global(id).load());
        match self.first_instance {
            _ if version.has(&features::BASE_INSTANCE) => instance + base(GlslOp::BaseInstance),
            None => instance + self.helper_block.read(b, SystemValue::FirstInstance),
            Some(_) if version.is_es() => instance,
            Some(_) => instance + base(GlslOp::BaseInstanceOrZero),
        }
    }
}

fn is_variable(kind: ExprKind, wanted: Option<GlobalId>) -> bool {
    matches!(kind, ExprKind::Global(id) if Some(id) == wanted)
}

impl ExprRules for VertexConventions<'_> {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Convert(value) = node.kind else { return None };
        let ExprKind::Load(place) = node.at(value).kind else { return None };
        is_variable(node.at(place).kind, self.instance).then_some(|this, instance| {
            this.instance = None;
            Some(this.add_first_instance(instance))
        })
    }
}

impl Rewriter for VertexConventions<'_> {
    /// An input is read once, at the start, so the search ends there.
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if self.instance.is_some() { term.rewritten(self) } else { term }
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let position = match stmt.kind {
            StmtKind::Assign { place, .. } if is_variable(b.term(place).kind(), self.position) => {
                b.term(place)
            }
            _ => return Some(stmt),
        };
        b.keep(stmt);
        let [y, z, w] = [1, 2, 3].map(|lane| move || position.part(lane));
        if self.options.convert_y {
            b.assign(y(), -y().load());
        }
        if self.options.convert_depth {
            b.assign(z(), z().load() * 2 - w().load());
        }
        None
    }
}
