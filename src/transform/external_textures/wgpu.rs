//! External textures as wgpu 31 binds them: three planes, and wgpu-core's `ExternalTextureParams`.

use strum::{IntoStaticStr, VariantArray};

use super::{External, PlaneLayout, VEC2F, VEC2U, VEC3F, VEC4F};
use crate::builtins::Builtin;
use crate::transform::toolkit::{Term, select};
use crate::types::{Scalar, Type};

/// The members of the parameter block, in order. Each 3 × 2 matrix is given as its columns, since
/// std140 would spread those.
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum WgpuField {
    YuvToRgb,
    Gamut,
    SourceTransfer,
    DestinationTransfer,
    SampleX,
    SampleY,
    SampleOrigin,
    LoadX,
    LoadY,
    LoadOrigin,
    Size,
    PlaneCount,
}

use WgpuField::*;

impl WgpuField {
    fn ty(self) -> Type {
        match self {
            YuvToRgb => Type::matrix(4, 4, Scalar::F32),
            Gamut => Type::matrix(3, 3, Scalar::F32),
            SourceTransfer | DestinationTransfer => VEC4F,
            SampleX | SampleY | SampleOrigin | LoadX | LoadY | LoadOrigin => VEC2F,
            Size => VEC2U,
            PlaneCount => Type::U32,
        }
    }

    fn of(self, texture: External) -> Term {
        texture.parameter(self as u32)
    }
}

pub struct WgpuPlanes;

impl PlaneLayout for WgpuPlanes {
    fn members(&self) -> Vec<(&'static str, Type)> {
        WgpuField::VARIANTS.iter().map(|&field| (field.into(), field.ty())).collect()
    }

    fn size<'b>(&self, texture: External<'b>) -> Term<'b> {
        let is_given = texture.b.builtin(Builtin::Any, &[Size.of(texture).ne(0)], Type::BOOL);
        select(texture.plane_size(0), Size.of(texture), is_given)
    }

    fn load<'b>(&self, texture: External<'b>, coords: Term<'b>) -> Term<'b> {
        let visible = coords.convert(Scalar::F32).pin("visible");
        let texel = transform(texture, visible, [LoadX, LoadY, LoadOrigin]);
        let texel = texel.apply(Builtin::Round).convert(Scalar::U32).pin("texel");
        color(texture, |plane| texture.load(plane, texel))
    }

    fn sample<'b>(&self, texture: External<'b>, sampler: Term<'b>, coords: Term<'b>) -> Term<'b> {
        let point = transform(texture, coords, [SampleX, SampleY, SampleOrigin]).pin("point");
        let origin = SampleOrigin.of(texture).pin("origin");
        let opposite = (SampleX.of(texture) + SampleY.of(texture) + origin).pin("opposite");
        let (least, most) = (origin.min(opposite).pin("least"), origin.max(opposite).pin("most"));
        color(texture, |plane| {
            // Half a texel from the edge, filtering reads nothing that is cropped away.
            let inset = point.like(0.5) / texture.plane_size(plane).convert(Scalar::F32);
            let inset = inset.pin("inset");
            texture.sample(plane, sampler, point.max(least + inset).min(most - inset))
        })
    }
}

fn transform<'b>(texture: External<'b>, point: Term<'b>, columns: [WgpuField; 3]) -> Term<'b> {
    let [x, y, origin] = columns.map(|column| column.of(texture));
    x * point.part(0) + y * point.part(1) + origin
}

/// The final colour, given how to fetch from each plane. RGBA is not converted.
fn color<'b>(texture: External<'b>, fetch: impl Fn(usize) -> Term<'b>) -> Term<'b> {
    let b = texture.b;
    let one = b.number(Type::F32, 1);
    let color = b.var("color", VEC4F, Some(fetch(0)));
    b.if_(PlaneCount.of(texture).gt(1), || {
        let chroma = b.var("chroma", VEC2F, Some(fetch(1).swizzle(&[0, 1])));
        b.if_(PlaneCount.of(texture).gt(2), || b.assign(chroma.part(1), fetch(2).part(0)));
        let yuv = b.construct(VEC4F, &[color.part(0).load(), chroma.load(), one]);
        let source = (YuvToRgb.of(texture) * yuv).swizzle(&[0, 1, 2]);
        let linear = Gamut.of(texture) * decode(source, SourceTransfer.of(texture));
        let encoded = encode(linear, DestinationTransfer.of(texture));
        b.assign(color, b.construct(VEC4F, &[encoded, one]));
    });
    color.load()
}

/// The inverse of [`encode`].
fn decode<'b>(color: Term<'b>, transfer: Term<'b>) -> Term<'b> {
    let args = [("color", color), ("transfer", transfer)];
    color.b.call_helper("decode_color", args, VEC3F, |[color, transfer]| {
        let [a, b, g, k] = [0, 1, 2, 3].map(|lane| move || transfer.part(lane));
        let curved = power((color + (a() - 1)) / a(), g());
        color.b.return_(select(curved, color / k(), color.lt(k() * b())));
    })
}

/// A line of slope `k` below `b`, and a power of `1 / g` from there on.
fn encode<'b>(color: Term<'b>, transfer: Term<'b>) -> Term<'b> {
    let args = [("color", color), ("transfer", transfer)];
    color.b.call_helper("encode_color", args, VEC3F, |[color, transfer]| {
        let [a, b, g, k] = [0, 1, 2, 3].map(|lane| move || transfer.part(lane));
        let curved = power(color, color.b.number(Type::F32, 1) / g()) * a() - (a() - 1);
        color.b.return_(select(curved, color * k(), color.lt(b())));
    })
}

/// A negative `base` is on the line, but must not make a NaN here.
fn power<'b>(base: Term<'b>, exponent: Term<'b>) -> Term<'b> {
    base.b.builtin(Builtin::Pow, &[base.max(0), exponent.splat(3)], VEC3F)
}
