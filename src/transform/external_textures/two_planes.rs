//! The default layout of an external texture: RGBA, or Y with interleaved U and V.

use strum::{IntoStaticStr, VariantArray};

use super::{External, PlaneLayout, VEC2U, VEC3F, VEC4F};
use crate::builtins::Builtin;
use crate::transform::toolkit::{Term, select};
use crate::types::{Scalar, Type};

/// The members of the parameter block, in order.
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Field {
    YuvToRgb,
    Gamut,
    DecodeCurve,
    DecodeLine,
    EncodeCurve,
    EncodeLine,
    SampleTransform,
    LoadTransform,
    FirstBounds,
    SecondBounds,
    Size,
    PlaneCount,
    ConvertsColor,
}

impl Field {
    fn ty(self) -> Type {
        match self {
            Self::YuvToRgb => Type::matrix(3, 4, Scalar::F32),
            Self::Gamut => Type::matrix(3, 3, Scalar::F32),
            Self::DecodeCurve | Self::EncodeCurve | Self::FirstBounds | Self::SecondBounds => VEC4F,
            Self::DecodeLine | Self::EncodeLine => VEC3F,
            Self::SampleTransform | Self::LoadTransform => Type::matrix(2, 3, Scalar::F32),
            Self::Size => VEC2U,
            Self::PlaneCount | Self::ConvertsColor => Type::U32,
        }
    }

    fn of(self, texture: External) -> Term {
        texture.parameter(self as u32)
    }
}

pub struct TwoPlanes;

impl PlaneLayout for TwoPlanes {
    fn members(&self) -> Vec<(&'static str, Type)> {
        Field::VARIANTS.iter().map(|&field| (field.into(), field.ty())).collect()
    }

    fn size<'b>(&self, texture: External<'b>) -> Term<'b> {
        Field::Size.of(texture)
    }

    fn load<'b>(&self, texture: External<'b>, coords: Term<'b>) -> Term<'b> {
        let texel = transform(texture, coords.convert(Scalar::F32), Field::LoadTransform);
        let texel = texel.apply(Builtin::Round).convert(Scalar::U32).pin("texel");
        color(texture, |plane| texture.load(plane, texel))
    }

    fn sample<'b>(&self, texture: External<'b>, sampler: Term<'b>, coords: Term<'b>) -> Term<'b> {
        let point = transform(texture, coords, Field::SampleTransform).pin("point");
        color(texture, |plane| {
            let bounds = [Field::FirstBounds, Field::SecondBounds][plane].of(texture);
            let point = point.clamp(bounds.copy().swizzle(&[0, 1]), bounds.swizzle(&[2, 3]));
            texture.sample(plane, sampler, point)
        })
    }
}

fn transform<'b>(texture: External<'b>, point: Term<'b>, matrix: Field) -> Term<'b> {
    let b = texture.b;
    b.construct(VEC3F, &[point, b.number(Type::F32, 1)]) * matrix.of(texture)
}

/// The final colour, given how to fetch from each plane.
fn color<'b>(texture: External<'b>, fetch: impl Fn(usize) -> Term<'b>) -> Term<'b> {
    let b = texture.b;
    let one = b.number(Type::F32, 1);
    let color = b.var("color", VEC4F, Some(fetch(0)));
    b.if_(Field::PlaneCount.of(texture).gt(1), || {
        let yuv = b.construct(VEC4F, &[color.part(0).load(), fetch(1).swizzle(&[0, 1]), one]);
        b.assign(color, b.construct(VEC4F, &[yuv * Field::YuvToRgb.of(texture), one]));
    });
    b.if_(Field::ConvertsColor.of(texture).ne(0), || {
        let source = color.load().swizzle(&[0, 1, 2]);
        let linear = transfer(texture, source, Field::DecodeCurve, Field::DecodeLine);
        let linear = Field::Gamut.of(texture) * linear;
        let encoded = transfer(texture, linear, Field::EncodeCurve, Field::EncodeLine);
        b.assign(color, b.construct(VEC4F, &[encoded, color.part(3).load()]));
    });
    color.load()
}

/// ICC's parametric transfer function, a line near 0 and a power beyond, mirrored below 0.
fn transfer<'b>(texture: External<'b>, color: Term<'b>, curve: Field, line: Field) -> Term<'b> {
    let b = texture.b;
    let args = [("color", color), ("curve", curve.of(texture)), ("line", line.of(texture))];
    b.call_helper("transfer_color", args, VEC3F, |[color, curve, line]| {
        let level = color.apply(Builtin::Abs).pin("level");
        let base = (level * curve.part(0) + curve.part(1)).max(0);
        let power = b.builtin(Builtin::Pow, &[base, curve.part(2).splat(3)], VEC3F);
        let straight = level * line.part(0) + line.part(1);
        let mapped = select(power + curve.part(3), straight, level.lt(line.part(2)));
        b.return_(color.apply(Builtin::Sign) * mapped);
    })
}
