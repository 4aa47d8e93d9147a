//! Does without the device features that wgpu 31 never enables (wgpu-hal's `vulkan/adapter.rs`).

use crate::ast::{Constructs, ExprKind, ExtendedFeature, Form, Global, Shader};
use crate::backends::passthrough::refusal;
use crate::builtins::Family;
use crate::diagnostics::Problem;
use crate::options::{MaximalReconvergence, SpirvOptions};
use crate::transform::toolkit::rewrite_exprs;
use crate::types::{AddressSpace, Contents, Scalar};

pub fn check_support(shader: &Shader, options: &SpirvOptions) -> Result<(), Problem> {
    if options.maximal_reconvergence == Some(MaximalReconvergence::Add) {
        let reason = "wgpu never enables `VK_KHR_shader_maximal_reconvergence`";
        return Err(refusal(None, "maximal reconvergence", reason));
    }
    if let Some(entry) = shader.entry_points.iter().find(|entry| entry.subgroup_size.is_some()) {
        let reason = "wgpu never requires a subgroup size of a Vulkan pipeline";
        return Err(refusal(entry.name.span(), "`@subgroup_size` in SPIR-V", reason));
    }
    let extended = shader.extended_uses();
    if extended.contains_key(&ExtendedFeature::WideSubgroupOperands) {
        let mut nodes = shader.functions.ids().flat_map(|id| shader.nodes(id));
        if let Some(call) =
            nodes.find(|it| is_subgroup_call(it.kind) && it.ty.is_wide() && it.ty.is_integer())
        {
            let reason = "wgpu never enables `shaderSubgroupExtendedTypes`";
            return Err(refusal(Some(call.span), "64-bit integers in subgroup operations", reason));
        }
    }
    if let Some(&span) = extended.get(&ExtendedFeature::FramebufferFetch) {
        return Err(refusal(
            Some(span),
            "`@color` in SPIR-V",
            "wgpu never binds input attachments",
        ));
    }
    let pushes_halves = |global: &&Global| {
        global.space == AddressSpace::Immediate
            && shader.types.holds(global.ty, Contents::F16 | Contents::INT16)
    };
    if let Some(immediate) = shader.globals.items().iter().find(pushes_halves) {
        let reason = "wgpu never enables `storagePushConstant16`";
        let scalar = if shader.types.holds(immediate.ty, Contents::F16) { "f16" } else { "u16" };
        return Err(refusal(
            immediate.name.span(),
            &format!("`{scalar}` in immediate data"),
            reason,
        )
        .help(format!("declare a `u32`, and `bitcast` it to `vec2<{scalar}>`")));
    }
    Ok(())
}

fn is_subgroup_call(kind: ExprKind) -> bool {
    matches!(kind, ExprKind::Builtin(builtin, _) if builtin.row().family == Family::Subgroup)
}

/// Does subgroup operations on `f16` in `f32`, for lack of `shaderSubgroupExtendedTypes`.
///
/// ```wgsl
/// let sum = subgroupAdd(half);
/// // becomes
/// let value = subgroupAdd(f32(half));
/// let sum = f16(value);
/// ```
pub fn widen_subgroup_halves(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_BUILTINS);
    rewrite_exprs(shader, Constructs::COLLECTIVE, |call| {
        (is_subgroup_call(call.kind()) && call.ty.has(Scalar::F16)).then(|| {
            let (builtin, args) = call.as_builtin();
            let mut operands: Vec<_> = call.b.terms(args).collect();
            operands[0] = operands[0].convert(Scalar::F32);
            call.b.builtin(builtin, &operands, operands[0].ty).pin("value").convert(Scalar::F16)
        })
    });
}
