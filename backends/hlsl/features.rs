//! The features of WGSL that only some shader models have.

use crate::ast::{
    EntryPoint, Expr, ExprId, ExprKind, Exprs, ExtendedFeature, Local, Parameter, Shader,
};
use crate::base::{Extension, Extensions, Span};
use crate::budget::Work;
use crate::builtins::{Builtin, Family};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::ShaderModel;
use crate::transform::Signature;
use crate::types::{
    AddressSpace, BuiltinValue, Contents, Count, Io, Stage, Topology, Type, TypeKind, Types,
};

/// What a message calls a feature, and the first model that has it.
type ModelFeature = (&'static str, ShaderModel);

const RUN_TIME_INDEX: ModelFeature =
    ("binding arrays that are indexed at run time", ShaderModel::V5_1);
const UNSIZED_ARRAY: ModelFeature = ("binding arrays without a count", ShaderModel::V5_1);
const UNIFORM_ARRAY: ModelFeature = ("binding arrays of uniform buffers", ShaderModel::V5_1);
const INT64: ModelFeature = ("64-bit integers", ShaderModel::V6_0);
const SUBGROUPS: ModelFeature = ("subgroups", ShaderModel::V6_0);
const F16: ModelFeature = ("`f16`", ShaderModel::V6_2);
const INT16: ModelFeature = ("16-bit integers", ShaderModel::V6_2);
const WIDE_ATOMICS: ModelFeature = ("64-bit atomics", ShaderModel::V6_6);
const WIDE_TEXELS: ModelFeature = ("`r64uint` textures", ShaderModel::V6_6);
const SUBGROUP_SIZE: ModelFeature = ("`@subgroup_size`", ShaderModel::V6_6);

/// A module that enables none of these has none of the features above.
const EXTENSIONS: [Extension; 7] = [
    Extension::WgpuInt16,
    Extension::Int64,
    Extension::WgpuBindingArray,
    Extension::F16,
    Extension::Subgroups,
    Extension::SubgroupSizeControl,
    Extension::AtomicVec2uMinMax,
];

/// Direct3D has no `@color` inputs and cannot print, and its ray queries return no vertices. The
/// first two are those that only HLSL has.
pub const EXTENDED_FEATURES: &[ExtendedFeature] = {
    use ExtendedFeature::*;
    &[
        MeshStages,
        SubgroupMatrices,
        RayQueries,
        TexelBuffers,
        Int16,
        ViewIndex,
        DrawIndex,
        EarlyDepthTest,
        Barycentrics,
        PerVertexInputs,
        PerPrimitiveInputs,
        SubgroupBarrier,
        VertexSubgroups,
        WideSubgroupOperands,
        Float32Atomics,
        WorkgroupInt64Atomics,
        CoherentBuffers,
        VolatileBuffers,
        Float64VertexInputs,
    ]
};

/// The oldest model that has all that `shader` uses, of those for the same compiler as `chosen`.
pub fn oldest_model(
    shader: &Shader,
    enabled: Extensions,
    chosen: ShaderModel,
) -> Result<ShaderModel, Problem> {
    let mut needed = if chosen.is_for_fxc() { ShaderModel::V5_0 } else { ShaderModel::V6_0 };
    let mut newest_use = None;
    let mut note = |(name, model), span| {
        if model > needed {
            (needed, newest_use) = (model, Some((name, span)));
        }
    };
    if EXTENSIONS.into_iter().any(|extension| enabled.contains(extension)) {
        for_each_use(shader, &mut note);
    }
    for (feature, span) in shader.extended_uses() {
        refuse_in_stage(shader, feature)?;
        note((feature.noun(), first_model_with(feature)), Some(span));
    }
    match newest_use {
        Some((name, span)) if needed > chosen => {
            let message = format!("shader model {chosen} does not have {name}");
            Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message).help(format!(
                "choose shader model {needed} or later, or give `--shader-model auto`"
            )))
        }
        _ => Ok(needed),
    }
}

/// Some need only what their types and builtins do, and `backends/support.rs` has refused others.
fn first_model_with(feature: ExtendedFeature) -> ShaderModel {
    use ExtendedFeature::*;
    match feature {
        SubgroupBarrier => ShaderModel::V6_0,
        ViewIndex | Barycentrics | PerVertexInputs => ShaderModel::V6_1,
        MeshStages | PerPrimitiveInputs | RayQueries => ShaderModel::V6_5,
        SubgroupMatrices => ShaderModel::V6_10,
        TexelBuffers
        | Int16
        | DrawIndex
        | EarlyDepthTest
        | VertexSubgroups
        | WideSubgroupOperands
        | Float32Atomics
        | WorkgroupInt64Atomics
        | CoherentBuffers
        | VolatileBuffers
        | Float64VertexInputs
        | RayVertexReturn
        | FramebufferFetch
        | DebugPrintf => ShaderModel::V5_0,
    }
}

/// Refuses the uses of a feature that no model has.
fn refuse_in_stage(shader: &Shader, feature: ExtendedFeature) -> Result<(), Problem> {
    for (index, entry) in shader.entry_points.iter().enumerate() {
        let lacked = match (feature, entry.stage) {
            (ExtendedFeature::ViewIndex, Stage::Task) => {
                let inputs = Signature::of(shader, index).inputs;
                let input = inputs.iter().find(|it| it.io.builtin == Some(BuiltinValue::ViewIndex));
                input.map(|input| ("`view_index` in a task shader", input.name.span()))
            }
            (ExtendedFeature::VertexSubgroups, Stage::Vertex) => {
                quad_operation(shader, entry).map(|span| ("quads in a vertex shader", Some(span)))
            }
            (ExtendedFeature::MeshStages, Stage::Mesh) => (entry.mesh)
                .filter(|mesh| mesh.topology == Topology::Points)
                .map(|_| ("meshes of points", entry.name.span())),
            _ => None,
        };
        if let Some((what, span)) = lacked {
            let message = format!("Direct3D does not have {what}");
            return Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message));
        }
    }
    Ok(())
}

fn quad_operation(shader: &Shader, entry: &EntryPoint) -> Option<Span> {
    use Builtin::{QuadBroadcast, QuadSwapDiagonal, QuadSwapX, QuadSwapY};
    let is_quad = |expr: &Expr| {
        matches!(
            expr.kind,
            ExprKind::Builtin(QuadBroadcast | QuadSwapDiagonal | QuadSwapX | QuadSwapY, _)
        )
    };
    shader.call_order([entry.function]).into_iter().find_map(|id| {
        let function = &shader.functions[id];
        shader.budget.spend(Work::Step, function.exprs.nodes.len(), entry.name.span());
        function.find_exprs(is_quad).first().map(|&call| function.exprs[call].span)
    })
}

/// Whether `model` can declare a value of this type.
pub fn has_type(model: ShaderModel, types: &Types, ty: Type) -> bool {
    of_type(types, ty).is_none_or(|(_, needed)| needed <= model)
}

fn for_each_use(shader: &Shader, mut visit: impl FnMut(ModelFeature, Option<Span>)) {
    let mut report =
        |feature: Option<ModelFeature>, span| feature.into_iter().for_each(|it| visit(it, span));
    let types = &shader.types;
    for function in shader.functions.items() {
        function.walk_exprs(|id| {
            report(of_expr(shader, &function.exprs, id), Some(function.exprs[id].span));
        });
        for local in function.locals.items() {
            report(of_type(types, local.ty), local.name.span());
        }
        for &Parameter { local, io } in &function.parameters {
            let Local { name, ty } = function.locals[local];
            let members = types.members(ty).iter().map(|member| (member.io, member.name));
            members.chain([(io, name)]).for_each(|(io, name)| report(of_input(io), name.span()));
        }
    }
    for entry in &shader.entry_points {
        report(entry.subgroup_size.and(Some(SUBGROUP_SIZE)), entry.name.span());
    }
}

fn of_expr(shader: &Shader, exprs: &Exprs, id: ExprId) -> Option<ModelFeature> {
    let (types, Expr { kind, ty, .. }) = (&shader.types, exprs[id]);
    let is_bytes = exprs.is_place(id) && shader.space_of(exprs, id).0.is_host_shared();
    let of_own_type = if is_bytes { None } else { of_type(types, ty) };
    of_own_type.or_else(|| match kind {
        ExprKind::Builtin(builtin, _) if builtin.row().family == Family::Subgroup => {
            Some(SUBGROUPS)
        }
        ExprKind::Index(base, index) => match types.bound(exprs[base].ty).1? {
            Count::Runtime => Some(UNSIZED_ARRAY),
            _ if shader.space_of(exprs, base).0 == AddressSpace::Uniform => Some(UNIFORM_ARRAY),
            _ => exprs.constant(index).is_none().then_some(RUN_TIME_INDEX),
        },
        _ => None,
    })
}

/// What the host shares is reached as bytes, so only the values that come from it need their type.
fn of_type(types: &Types, ty: Type) -> Option<ModelFeature> {
    let ty = match types.as_pointer(ty) {
        Some(pointer) if pointer.space.is_host_shared() => {
            let is_atomic = matches!(types.kind(pointer.store), TypeKind::Atomic(_));
            is_atomic.then_some(pointer.store)?
        }
        pointer => pointer.map_or(ty, |pointer| pointer.store),
    };
    if types.as_texture(ty).is_some_and(|texture| texture.scalar().is_wide()) {
        return Some(WIDE_TEXELS);
    }
    let features = [
        (Contents::WIDE_ATOMIC, WIDE_ATOMICS),
        (Contents::F16, F16),
        (Contents::INT16, INT16),
        (Contents::INT64, INT64),
    ];
    features.into_iter().find_map(|(contents, it)| types.holds(ty, contents).then_some(it))
}

fn of_input(io: Io) -> Option<ModelFeature> {
    use BuiltinValue::*;
    matches!(io.builtin?, SubgroupInvocationId | SubgroupSize | SubgroupId | NumSubgroups)
        .then_some(SUBGROUPS)
}
