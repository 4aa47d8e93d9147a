//! Texture builtins as calls of a texture's methods.
//!
//! Metal's coordinates, layers and levels are unsigned. Its 1D textures have one level, as WebGPU's
//! do, and refuse a level that is not a literal zero, so none is passed.

use crate::ast::*;
use crate::backends::text::{effect, function, intrinsic, method, pattern};
use crate::builtins::{Builtin, TextureCall};
use crate::transform::toolkit::{Builder, Term};

type Call<'b> = TextureCall<Term<'b>>;

fn decode(b: &Builder, builtin: Builtin, arguments: ExprList) -> Option<(Texture, Call<'_>)> {
    let arguments: Vec<_> = b.terms(arguments).collect();
    let (texture, mut call) = TextureCall::find(&b.types(), builtin, &arguments, |term| term.ty)?;
    call.level = call.level.filter(|_| texture.dimension != Dimension::D1);
    Some((texture, call))
}

/// Any texture builtin but `textureStore`.
pub fn builtin(term: Term, builtin: Builtin, arguments: ExprList) -> Option<Term> {
    let b = term.b;
    let (texture, call) = decode(b, builtin, arguments)?;
    let (method, operands): (&Intrinsic, _) = match builtin {
        Builtin::TextureStore => return None,
        Builtin::TextureDimensions => return Some(dimensions(call, term.ty)),
        Builtin::TextureNumLayers => (method!("get_array_size"), vec![call.texture]),
        Builtin::TextureNumLevels => (method!("get_num_mip_levels"), vec![call.texture]),
        Builtin::TextureNumSamples => (method!("get_num_samples"), vec![call.texture]),
        Builtin::TextureLoad => (method!("read"), texel_operands(call)),
        Builtin::TextureGather => (method!("gather"), sampling_operands(texture, call)),
        Builtin::TextureGatherCompare => {
            (method!("gather_compare"), sampling_operands(texture, call))
        }
        Builtin::TextureSampleCompare => {
            (method!("sample_compare"), sampling_operands(texture, call))
        }
        Builtin::TextureSampleCompareLevel => {
            let call = TextureCall { level: Some(b.zero(Type::F32)), ..call };
            (method!("sample_compare"), sampling_operands(texture, call))
        }
        _ => (method!("sample"), sampling_operands(texture, call)),
    };
    Some(b.intrinsic(method, &operands, term.ty))
}

/// Emits a `textureStore`. Without a fence after it, even the invocation that wrote a texel may go
/// on to read the old one (github.com/KhronosGroup/SPIRV-Cross/pull/2153). Without one before it,
/// an earlier read may see the new one (crbug.com/417296309).
pub fn store(b: &Builder, arguments: ExprList) {
    let Some((texture, call)) = decode(b, Builtin::TextureStore, arguments) else {
        unreachable!("`textureStore` takes a texture")
    };
    let write = intrinsic!(Method, "write", has_effects: true);
    let store = b.intrinsic(write, &texel_operands(call), Type::VOID);
    if !matches!(texture.class, TextureClass::Storage(_, Access::ReadWrite)) {
        return b.evaluate(store);
    }
    // The operands may read the texture too.
    store.pin_indices();
    let fence = || b.intrinsic(effect!("$0.fence()"), &[call.texture.copy()], Type::VOID);
    [fence(), store, fence()].into_iter().for_each(|step| b.evaluate(step));
}

fn dimensions(call: Call, ty: Type) -> Term {
    let b = call.texture.b;
    let level = call.level.map(|level| level.convert(Scalar::U32).pin("mip"));
    let extent = |method| {
        let operands: Vec<_> = [call.texture.copy()].into_iter().chain(level).collect();
        b.intrinsic(method, &operands, Type::U32)
    };
    let methods: [&Intrinsic; 3] =
        [method!("get_width"), method!("get_height"), method!("get_depth")];
    let extents: Vec<_> = methods.into_iter().take(ty.width() as usize).map(extent).collect();
    if ty.is_scalar() { extents[0] } else { b.construct(ty, &extents) }
}

/// The operands of `read` and `write`.
fn texel_operands(call: Call) -> Vec<Term> {
    let address = [call.coordinates, call.layer, call.level, call.sample].into_iter().flatten();
    let unsigned = address.map(|integer| integer.convert(Scalar::U32));
    [call.texture].into_iter().chain(call.value).chain(unsigned).collect()
}

/// The operands of the methods that take a sampler.
fn sampling_operands(texture: Texture, call: Call) -> Vec<Term> {
    let b = call.texture.b;
    // The component comes last, so it cannot be given without an offset where there can be one.
    let needs_offset = call.component.is_some() && texture.dimension == Dimension::D2;
    let operands = [
        Some(call.texture),
        call.sampler,
        call.coordinates,
        call.layer.map(sampled_layer),
        call.depth_reference,
        level_of_detail(texture, call),
        call.offset.or_else(|| needs_offset.then(|| b.zero(Type::vector(2, Scalar::I32)))),
        call.component.and_then(Term::constant).map(|channel| component(b, channel)),
    ];
    operands.into_iter().flatten().collect()
}

/// WGSL clamps a negative layer to the first, where Metal would see a large one and take the last.
fn sampled_layer(layer: Term) -> Term {
    match layer.constant() {
        Some(value) => layer.b.u32(value.as_int().max(0) as u32),
        None if layer.ty == Type::I32 => layer.max(0).convert(Scalar::U32),
        None => layer,
    }
}

fn level_of_detail(texture: Texture, call: Call) -> Option<Term> {
    let b = call.texture.b;
    let option = |constructor, operands: &[Term]| b.intrinsic(constructor, operands, Type::VOID);
    let gradient: &Intrinsic = match texture.dimension {
        Dimension::D3 => function!("gradient3d"),
        Dimension::Cube => function!("gradientcube"),
        _ => function!("gradient2d"),
    };
    // Qualified, since `level` and `bias` are good names for a shader's own variables.
    (call.level.map(|level| option(function!("metal::level"), &[level.convert(Scalar::F32)])))
        .or_else(|| call.bias.map(|bias| option(function!("metal::bias"), &[bias])))
        .or_else(|| call.gradients.map(|gradients| option(gradient, &gradients)))
}

fn component(b: &Builder, channel: Value) -> Term<'_> {
    let enumerator: &Intrinsic = match channel.as_int() {
        0 => pattern!("component::x"),
        1 => pattern!("component::y"),
        2 => pattern!("component::z"),
        _ => pattern!("component::w"),
    };
    b.intrinsic(enumerator, &[], Type::VOID)
}
