//! Texture builtins as methods of HLSL's texture objects.
//!
//! HLSL keeps an array's layer, and the level of a load, in the coordinates. Its one query,
//! `GetDimensions`, answers everything at once through out-parameters.
//!
//! ```wgsl
//! textureLoad(layers, at, layer, level)
//! // becomes
//! TextureLoad(layers, vec4i(at, layer, level))
//! ```

use smallvec::{SmallVec, smallvec};

use crate::backends::hlsl::D3dOp;
use crate::builtins::{Builtin, TextureCall};
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Texture, TextureClass, Type, Value};

pub fn builtin(term: Term) -> Option<Term> {
    let (b, ty, (builtin, args)) = (term.b, term.ty, term.as_builtin());
    let args: Vec<_> = b.terms(args).collect();
    let (texture, call) = TextureCall::find(&b.types(), builtin, &args, |arg| arg.ty)?;
    let axes = texture.dimension.size_width();
    Some(match builtin {
        Builtin::TextureDimensions => match sizes(texture, &call) {
            sizes if sizes.ty == ty => sizes,
            sizes => sizes.swizzle(&[0, 1, 2][..axes as usize]),
        },
        Builtin::TextureNumLayers => sizes(texture, &call).part(axes),
        Builtin::TextureNumLevels | Builtin::TextureNumSamples => {
            sizes(texture, &call).part(axes + u32::from(texture.arrayed))
        }
        Builtin::TextureStore => {
            let texel = coordinates(&call, Scalar::U32, None)?;
            let value = if texture.has_atomic_texels() { call.value?.part(0) } else { call.value? };
            b.intrinsic(D3dOp::TexelStore, &[call.texture, texel, value], ty)
        }
        _ if let Some(atomic) = texel_atomic(builtin) => b.intrinsic(
            atomic,
            &[call.texture, coordinates(&call, Scalar::U32, None)?, call.value?],
            ty,
        ),
        Builtin::TextureLoad if texture.has_atomic_texels() => {
            let (channel, texel) = (ty.component(), coordinates(&call, Scalar::U32, None)?);
            let red = b.intrinsic(D3dOp::TexelLoad, &[call.texture, texel], channel);
            b.construct(ty, &[red, b.zero(channel), b.zero(channel), b.number(channel, 1)])
        }
        Builtin::TextureLoad if matches!(texture.class, TextureClass::Storage(..)) => b.intrinsic(
            D3dOp::TexelLoad,
            &[call.texture, coordinates(&call, Scalar::U32, None)?],
            ty,
        ),
        Builtin::TextureLoad => {
            let mut operands = vec![call.texture, coordinates(&call, Scalar::I32, call.level)?];
            operands.extend(call.sample.map(|sample| sample.convert(Scalar::I32)));
            b.intrinsic(D3dOp::TextureLoad, &operands, ty)
        }
        _ => sample(builtin, &call, ty),
    })
}

/// These need a texture of scalars, so one that has atomic texels is declared with one channel.
fn texel_atomic(builtin: Builtin) -> Option<D3dOp> {
    Some(match builtin {
        Builtin::TextureAtomicAdd => D3dOp::TexelAtomicAdd,
        Builtin::TextureAtomicAnd => D3dOp::TexelAtomicAnd,
        Builtin::TextureAtomicOr => D3dOp::TexelAtomicOr,
        Builtin::TextureAtomicXor => D3dOp::TexelAtomicXor,
        Builtin::TextureAtomicMax => D3dOp::TexelAtomicMax,
        Builtin::TextureAtomicMin => D3dOp::TexelAtomicMin,
        _ => return None,
    })
}

fn sample<'b>(builtin: Builtin, call: &TextureCall<Term<'b>>, ty: Type) -> Term<'b> {
    use D3dOp::*;
    let op = match builtin {
        Builtin::TextureSample => Sample,
        Builtin::TextureSampleBias => SampleBias,
        Builtin::TextureSampleCompare => SampleCompare,
        Builtin::TextureSampleCompareLevel => SampleCompareLevelZero,
        Builtin::TextureSampleGrad => SampleGrad,
        Builtin::TextureSampleLevel => SampleLevel,
        Builtin::TextureGatherCompare => GatherCompare,
        Builtin::TextureGather => {
            let channel = call.component.and_then(Term::constant).map_or(0, Value::as_int);
            [GatherRed, GatherGreen, GatherBlue, GatherAlpha][channel as usize]
        }
        _ => unreachable!("Direct3D has no texture operation for {builtin:?}"),
    };
    let call = TextureCall {
        component: None,
        coordinates: coordinates(call, Scalar::F32, None),
        layer: None,
        level: call.level.map(|level| level.convert(Scalar::F32)),
        ..*call
    };
    call.texture.b.intrinsic(op, &call.arguments().collect::<SmallVec<[_; 8]>>(), ty)
}

fn coordinates<'b>(
    call: &TextureCall<Term<'b>>,
    scalar: Scalar,
    level: Option<Term<'b>>,
) -> Option<Term<'b>> {
    let within_layer = call.coordinates?.convert(scalar);
    let mut parts: SmallVec<[_; 3]> = smallvec![within_layer];
    parts.extend(call.layer.into_iter().chain(level).map(|part| part.convert(scalar)));
    Some(match parts.len() as u32 - 1 {
        0 => within_layer,
        more => {
            within_layer.b.construct(Type::vector(within_layer.ty.width() + more, scalar), &parts)
        }
    })
}

/// The size along each axis, then the layers if it has any, then the levels or samples.
fn sizes<'b>(texture: Texture, call: &TextureCall<Term<'b>>) -> Term<'b> {
    let b = call.texture.b;
    let counts =
        u32::from(texture.arrayed) + u32::from(texture.has_levels() || texture.multisampled);
    let ty = Type::vector(texture.dimension.size_width() + counts, Scalar::U32);
    let level = call.level.unwrap_or_else(|| b.u32(0)).convert(Scalar::U32);
    let taken = 1 + usize::from(texture.has_levels());
    let parameters = [("image", call.texture.ty), ("level", Type::U32)];
    let helper = b.helper("texture_sizes", 0, &parameters[..taken], ty, |values| {
        let sizes = b.var("sizes", ty, None);
        let answer = |lane| if ty.is_scalar() { sizes } else { sizes.part(lane) };
        let operands: Vec<_> = values.iter().copied().chain((0..ty.width()).map(answer)).collect();
        b.evaluate(b.intrinsic(D3dOp::TextureSizes, &operands, Type::VOID));
        b.return_(sizes.load());
    });
    b.call(helper, &[call.texture, level][..taken])
}
