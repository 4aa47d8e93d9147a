//! Texture builtins as calls of a texture's methods.
//!
//! ```wgsl
//! let size = textureDimensions(image); let texel = textureLoad(image, at, level);
//! // becomes
//! let size = vec2u(Width(image), Height(image)); let texel = Read(image, vec2u(at), u32(level));
//! ```
//!
//! Metal's coordinates, layers and levels are unsigned. Its 1D textures have one level, as WebGPU's
//! do, and refuse a level that is not a literal zero, so none is passed.

use crate::backends::msl::intrinsics::MetalOp;
use crate::builtins::{Builtin, TextureCall};
use crate::options::Workaround;
use crate::transform::toolkit::{Builder, Term};
use crate::types::{Access, Dimension, Scalar, Texture, TextureClass, Type, Value};

pub fn builtin(term: Term) -> Option<Term> {
    let (b, (builtin, arguments)) = (term.b, term.as_builtin());
    let arguments: Vec<_> = b.terms(arguments).collect();
    let (texture, mut call) = TextureCall::find(&b.types(), builtin, &arguments, |term| term.ty)?;
    call.level = call.level.filter(|_| texture.dimension != Dimension::D1);
    let sampling = |method, call| (method, sampling_operands(texture, call));
    let (method, operands) = match builtin {
        Builtin::TextureStore => {
            return Some(write(texture, MetalOp::Write, &texel_operands(call)));
        }
        _ if builtin.writes_texel() => return update(builtin, texture, call),
        Builtin::TextureDimensions => return Some(dimensions(call, term.ty)),
        Builtin::TextureNumLayers => (MetalOp::LayerCount, vec![call.texture]),
        Builtin::TextureNumLevels => (MetalOp::LevelCount, vec![call.texture]),
        Builtin::TextureNumSamples => (MetalOp::SampleCount, vec![call.texture]),
        Builtin::TextureLoad => (MetalOp::Read, texel_operands(call)),
        Builtin::TextureGather => sampling(MetalOp::Gather, call),
        Builtin::TextureGatherCompare => sampling(MetalOp::GatherCompare, call),
        Builtin::TextureSample | Builtin::TextureSampleBias => sampling(MetalOp::Sample, call),
        Builtin::TextureSampleGrad | Builtin::TextureSampleLevel => {
            sampling(MetalOp::SampleExplicit, call)
        }
        Builtin::TextureSampleCompare => sampling(MetalOp::SampleCompare, call),
        Builtin::TextureSampleCompareLevel => {
            let call = TextureCall { level: Some(b.zero(Type::F32)), ..call };
            sampling(MetalOp::SampleCompareExplicit, call)
        }
        _ => unreachable!("`{}` has been lowered or refused", builtin.into_str()),
    };
    Some(b.intrinsic(method, &operands, term.ty))
}

/// Without a fence after a `textureStore`, even the invocation that wrote a texel may go on to
/// read the old one (github.com/KhronosGroup/SPIRV-Cross/pull/2153). Without one before it,
/// an earlier read may see the new one (crbug.com/417296309).
fn write<'b>(texture: Texture, method: MetalOp, operands: &[Term<'b>]) -> Term<'b> {
    let b = operands[0].b;
    let store = b.intrinsic(method, operands, Type::VOID);
    if matches!(texture.class, TextureClass::Storage(_, Access::Write))
        || !b.shader().works_around(Workaround::StaleTexels)
    {
        return store;
    }
    // The operands may read the texture too.
    store.pin_indices();
    let fence = || b.intrinsic(MetalOp::Fence, &[operands[0].copy()], Type::VOID);
    b.evaluate(fence());
    b.evaluate(store);
    fence()
}

/// An atomic takes four components, after the texel's address.
fn update(builtin: Builtin, texture: Texture, call: TextureCall<Term>) -> Option<Term> {
    let value = call.value?;
    let method = match builtin {
        Builtin::TextureAtomicMax if value.ty.is_wide() => MetalOp::WideTexelMax,
        Builtin::TextureAtomicMin if value.ty.is_wide() => MetalOp::WideTexelMin,
        Builtin::TextureAtomicAdd => MetalOp::TexelAdd,
        Builtin::TextureAtomicAnd => MetalOp::TexelAnd,
        Builtin::TextureAtomicMax => MetalOp::TexelMax,
        Builtin::TextureAtomicMin => MetalOp::TexelMin,
        Builtin::TextureAtomicOr => MetalOp::TexelOr,
        Builtin::TextureAtomicXor => MetalOp::TexelXor,
        _ => unreachable!("`{}` is no texture atomic", builtin.into_str()),
    };
    let mut operands = texel_operands(TextureCall { value: None, ..call });
    operands.push(value.splat(4));
    Some(write(texture, method, &operands))
}

fn dimensions(call: TextureCall<Term>, ty: Type) -> Term {
    let b = call.texture.b;
    let level = call.level.map(|level| level.convert(Scalar::U32).pin("mip"));
    let extent = |method| {
        let operands: Vec<_> = [call.texture.copy()].into_iter().chain(level).collect();
        b.intrinsic(method, &operands, Type::U32)
    };
    let methods = [MetalOp::Width, MetalOp::Height, MetalOp::Depth];
    let extents: Vec<_> = methods.into_iter().take(ty.width() as usize).map(extent).collect();
    if ty.is_scalar() { extents[0] } else { b.construct(ty, &extents) }
}

/// The operands of `read` and `write`.
fn texel_operands(call: TextureCall<Term>) -> Vec<Term> {
    let address = [call.coordinates, call.layer, call.level, call.sample].into_iter().flatten();
    let unsigned = address.map(|integer| integer.convert(Scalar::U32));
    [call.texture].into_iter().chain(call.value).chain(unsigned).collect()
}

/// The operands of the methods that take a sampler.
fn sampling_operands(texture: Texture, call: TextureCall<Term>) -> Vec<Term> {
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

fn level_of_detail(texture: Texture, call: TextureCall<Term>) -> Option<Term> {
    let b = call.texture.b;
    let option = |constructor, operands: &[Term]| b.intrinsic(constructor, operands, Type::VOID);
    let gradient = match texture.dimension {
        Dimension::D3 => MetalOp::Gradient3d,
        Dimension::Cube => MetalOp::GradientCube,
        Dimension::D1 | Dimension::D2 | Dimension::Buffer => MetalOp::Gradient2d,
    };
    (call.level.map(|level| option(MetalOp::Level, &[level.convert(Scalar::F32)])))
        .or_else(|| call.bias.map(|bias| option(MetalOp::Bias, &[bias])))
        .or_else(|| call.gradients.map(|gradients| option(gradient, &gradients)))
}

fn component(b: &Builder, channel: Value) -> Term<'_> {
    use MetalOp::*;
    let enumerator = [ComponentX, ComponentY, ComponentZ, ComponentW][channel.as_int() as usize];
    b.intrinsic(enumerator, &[], Type::VOID)
}
