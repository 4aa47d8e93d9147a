//! Refuses what the chosen version of Metal, or any, cannot express.

use crate::ast::{
    EntryPoint, Expr, ExprKind, ExtendedFeature, Function, Global, MeshOutput, Part, Shader,
    StmtKind, walk_stmts,
};
use crate::base::Span;
use crate::builtins::{Builtin, Family};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::MslVersion;
use crate::transform::Varying;
use crate::types::{Contents, RayStructure, Scalar, Stage, SubgroupMatrix};

const VERTEX_ATTRIBUTES: u32 = 31;
const COLOR_ATTACHMENTS: u32 = 8;
const MESH_VERTICES: u32 = 256;
const MESH_PRIMITIVES: u32 = 512;

pub const EXTENDED_FEATURES: &[ExtendedFeature] = {
    use ExtendedFeature::*;
    &[
        MeshStages,
        PerPrimitiveInputs,
        RayQueries,
        SubgroupMatrices,
        TexelBuffers,
        FramebufferFetch,
        Int16,
        ViewIndex,
        EarlyDepthTest,
        Barycentrics,
        PerVertexInputs,
        SubgroupBarrier,
        Float32Atomics,
        CoherentBuffers,
        VolatileBuffers,
        DebugPrintf,
    ]
};

pub fn check_support(shader: &Shader, version: MslVersion) -> Result<(), Problem> {
    let kept = shader.kept_overrides.iter().find(|kept| kept.ty.has(Scalar::F64));
    if let Some(span) = shader.uses(Contents::F64).or_else(|| kept?.name.span()) {
        return Err(Problem::error(ErrorCode::UnsupportedByTarget, span, "MSL has no `f64`"));
    }
    let is_wide = |global: &&Global| shader.types.holds(global.ty, Contents::WIDE_ATOMIC);
    if let Some(global) = shader.globals.items().iter().find(is_wide) {
        require(version, MslVersion::V2_4, "64-bit atomics", global.name.span())?;
        shader.functions.items().iter().try_for_each(check_wide_atomics)?;
    }
    for (feature, span) in shader.extended_uses() {
        require(version, first_version(feature), feature.noun(), Some(span))?;
        match feature {
            ExtendedFeature::SubgroupMatrices => check_matrices(shader, span)?,
            ExtendedFeature::RayQueries => check_hits(shader)?,
            _ => {}
        }
    }
    if let Some(texture) = shader.atomic_texture() {
        require(version, MslVersion::V3_1, "texture atomics", texture.name.span())?;
    }
    for entry in &shader.entry_points {
        let function = &shader.functions[entry.function];
        match entry.stage {
            Stage::Vertex => (function.inputs(&shader.types)).try_for_each(|it| {
                check_location(it, entry, VERTEX_ATTRIBUTES, "vertex attributes")
            })?,
            Stage::Fragment => (function.outputs(&shader.types)).try_for_each(|it| {
                check_location(it, entry, COLOR_ATTACHMENTS, "color attachments")
            })?,
            Stage::Compute | Stage::Task => {}
            Stage::Mesh => entry.mesh.iter().try_for_each(|mesh| check_mesh(mesh, entry))?,
        }
    }
    Ok(())
}

/// Of one of the [`EXTENDED_FEATURES`].
fn first_version(feature: ExtendedFeature) -> MslVersion {
    use ExtendedFeature::*;
    match feature {
        RayQueries => MslVersion::V2_4,
        MeshStages | Float32Atomics => MslVersion::V3_0,
        DebugPrintf => MslVersion::V3_2,
        PerVertexInputs => MslVersion::V4_0,
        _ => MslVersion::V2_3,
    }
}

/// `fallback` is where some subgroup matrix is used.
fn check_matrices(shader: &Shader, fallback: Span) -> Result<(), Problem> {
    let Shader { types, functions, names, .. } = shader;
    let is_lacked =
        |it: SubgroupMatrix| (it.columns, it.rows) != (8, 8) || !it.component.scalar().is_float();
    // By type, a matrix in it that Metal lacks.
    let mut lacked = vec![None; types.count()];
    for ty in types.interned() {
        let own = types.as_subgroup_matrix(ty).filter(|&it| is_lacked(it)).map(|_| ty);
        let pointee = types.as_pointer(ty).map(|pointer| pointer.store);
        let mut parts = types.parts(ty).chain(pointee);
        lacked[ty.index()] = own.or_else(|| parts.find_map(|part| lacked[part.index()]));
    }
    let mut uses = functions.items().iter().flat_map(|function| {
        let locals = function.locals.items().iter().map(|local| (local.ty, local.name.span()));
        locals.chain(function.exprs.nodes.items().iter().map(|expr| (expr.ty, Some(expr.span))))
    });
    let Some((ty, span)) = uses.find_map(|(ty, span)| Some((lacked[ty.index()]?, span))) else {
        return Ok(());
    };
    let message = format!("MSL has no `{}`", types.spell(names, ty));
    Err(Problem::error(ErrorCode::UnsupportedByTarget, span.unwrap_or(fallback), message)
        .help("its subgroup matrices have 8 columns and 8 rows, of `f16` or `f32`"))
}

/// Metal's queries cannot tell an instance's offset into the table of shaders.
fn check_hits(Shader { types, names, functions, .. }: &Shader) -> Result<(), Problem> {
    const LACKED: &str = "sbt_record_offset";
    let span = functions.items().iter().find_map(|function| {
        let exprs = &function.exprs;
        let found = function.find_exprs(|expr| {
            matches!(expr.kind, ExprKind::Member(hit, index)
                if types.is_ray_structure(exprs[hit].ty, RayStructure::Intersection)
                    && names.text(types.members(exprs[hit].ty)[index as usize].name) == LACKED)
        });
        found.first().map(|&id| exprs[id].span)
    });
    let Some(span) = span else { return Ok(()) };
    Err(Problem::error(ErrorCode::UnsupportedByTarget, span, format!("MSL has no `{LACKED}`"))
        .help("keep each instance's offset in a buffer, and look it up by `instance_index`"))
}

fn check_mesh(mesh: &MeshOutput, entry: &EntryPoint) -> Result<(), Problem> {
    let counts = [
        (mesh.most_vertices, MESH_VERTICES, "vertices"),
        (mesh.most_primitives, MESH_PRIMITIVES, "primitives"),
    ];
    let Some((count, most, what)) = counts.into_iter().find(|(count, most, _)| count > most) else {
        return Ok(());
    };
    let message = format!("this makes up to {count} {what}, but a mesh in Metal has only {most}");
    Err(Problem::error(ErrorCode::LimitExceeded, entry.name.span(), message))
}

/// Refuses `what` unless `version` is at least the `needed` one.
fn require(
    version: MslVersion,
    needed: MslVersion,
    what: &str,
    span: Option<Span>,
) -> Result<(), Problem> {
    if version >= needed {
        return Ok(());
    }
    let verb = if what.ends_with('s') { "need" } else { "needs" };
    let message = format!("{what} {verb} MSL {needed}, but the target is {version}");
    Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message).help(format!(
        "give `--msl-version {needed}` or `--msl-version auto`, if the host compiles with that"
    )))
}

/// All that Metal can do with 64 bits is an unsigned minimum or maximum that returns nothing.
fn check_wide_atomics(Function { body, exprs, .. }: &Function) -> Result<(), Problem> {
    let mut refused = None;
    walk_stmts(body, &mut |stmt| {
        let mut check = |id| {
            let Expr { kind: ExprKind::Builtin(builtin, args), ty, span } = exprs[id] else {
                return;
            };
            let is_wide = || ty.is_wide() || exprs[args].iter().any(|&arg| exprs[arg].ty.is_wide());
            let is_supported = matches!(builtin, Builtin::AtomicMin | Builtin::AtomicMax)
                && ty.has(Scalar::U64)
                && matches!(stmt.kind, StmtKind::Evaluate(call) if call == id);
            if builtin.row().family == Family::Atomic && is_wide() && !is_supported {
                refused.get_or_insert((builtin, span));
            }
        };
        stmt.for_each_part(|part| {
            if let Part::Expr(root) = part {
                exprs.walk(root, &mut check);
            }
        });
    });
    let Some((builtin, span)) = refused else { return Ok(()) };
    let message = format!("MSL cannot express this 64-bit `{}`", builtin.into_str());
    Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message)
        .help("it has only `atomicMin` and `atomicMax` of a `u64`, and they give no result"))
}

fn check_location(
    varying: Varying,
    entry: &EntryPoint,
    count: u32,
    what: &str,
) -> Result<(), Problem> {
    let Some(location) = varying.io.location.filter(|&location| location >= count) else {
        return Ok(());
    };
    let message = format!("this has location {location}, but Metal has only {count} {what}");
    let span = varying.name.span().or(entry.name.span());
    Err(Problem::error(ErrorCode::LimitExceeded, span, message))
}
