//! Sampling and gathering.

use spirv::{Op, Word};
use wgslc_syntax::BinaryOp;

use super::Body;
use super::arithmetic::as_integer_of;
use super::images::{ImageOptions, texel_type};
use crate::builtins::Builtin;
use crate::import::binary::split;
use crate::import::read::families::{compares, is_between};
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{Effects, Kind, Phase, WgslExpr, WgslType};
use crate::types::{Dimension, Scalar, Texture, TextureClass};

impl Body<'_, '_> {
    pub(super) fn sample(&mut self, op: Op, ty: &WgslType, operands: &[Word]) -> Result<WgslExpr> {
        let ([image, coordinates], mut rest) = split(operands)?;
        let (expr, texture) = self.texture(image)?;
        // The reference to compare with, or the channel to gather.
        let mut extra = None;
        if compares(op) || op == Op::ImageGather {
            (extra, rest) = (Some(self.numbers(rest).map(|[value]| value)?), &rest[1..]);
        }
        let options = self.options(rest)?;
        let (mut at, after) = self.coordinates(texture, coordinates)?;
        if is_between(op, Op::ImageSampleProjImplicitLod, Op::ImageSampleProjDrefExplicitLod) {
            let divisor = after.first().ok_or_else(mistyped)?;
            at = at.binary(BinaryOp::Divide, divisor.clone());
            extra = extra.map(|reference| reference.binary(BinaryOp::Divide, divisor.clone()));
        }
        let mut arguments = vec![expr, self.sampler(image)?, at];
        arguments.extend(after.into_iter().take(texture.arrayed.into()).map(layer));

        if let Some(channel) = extra.take_if(|_| op == Op::ImageGather) {
            match (texture.class, channel.integer()) {
                (TextureClass::Depth, Some(0)) => {}
                (TextureClass::Sampled(_), Some(0..4)) => arguments.insert(0, channel),
                _ => return Err(lacks("gathers of such a channel")),
            }
        }
        arguments.extend(extra);
        if matches!(op, Op::ImageGather | Op::ImageDrefGather) {
            return Ok(as_integer_of(gather(op, texture, arguments, options)?, ty));
        }
        let offset = options.offset.clone().map(|it| checked_offset(texture, it)).transpose()?;
        let (builtin, effects) = choose_level(compares(op), texture, options, &mut arguments)?;
        arguments.extend(offset);
        let texel =
            WgslExpr::with_effects(Kind::Builtin(builtin), texel_type(texture), arguments, effects);
        Ok(self.texel_as(texel, ty))
    }
}

/// Vulkan rounds a layer to the nearest, and both it and WGSL then clamp it.
fn layer(value: WgslExpr) -> WgslExpr {
    match value.number() {
        Some(number) => WgslExpr::i32(number.round_ties_even() as i32),
        None => WgslExpr::builtin(Builtin::Round, value.ty.clone(), [value]).convert(Scalar::I32),
    }
}

/// The builtin that finds the level as the options say. What it needs is added to `arguments`.
fn choose_level(
    compares: bool,
    texture: Texture,
    options: ImageOptions,
    arguments: &mut Vec<WgslExpr>,
) -> Result<(Builtin, Effects)> {
    if texture.scalar() != Scalar::F32 {
        return Err(lacks("sampling of integer textures").help("fetch the texel instead"));
    }
    let is_depth = texture.class == TextureClass::Depth;
    let is_plain = !is_depth && texture.dimension != Dimension::D1;
    let bias = options.bias.filter(|bias| bias.number() != Some(0.0));
    let (builtin, added) = match (bias, options.level, options.gradients) {
        (None, None, None) if compares => (Builtin::TextureSampleCompare, vec![]),
        (None, None, None) => (Builtin::TextureSample, vec![]),
        (None, Some(level), None) if compares && level.number() == Some(0.0) => {
            (Builtin::TextureSampleCompareLevel, vec![])
        }
        _ if compares => {
            return Err(lacks("comparisons with a bias, gradients or a level other than 0"));
        }
        (None, Some(level), None) if !is_depth => (Builtin::TextureSampleLevel, vec![level]),
        (None, Some(level), None) => {
            let whole = level.number().filter(|level| level.fract() == 0.0);
            let level = whole
                .ok_or_else(|| lacks("sampling of depths at a level that may have a fraction"))?;
            (Builtin::TextureSampleLevel, vec![WgslExpr::i32(level as i32)])
        }
        (Some(bias), None, None) if is_plain => (Builtin::TextureSampleBias, vec![bias]),
        (None, None, Some(gradients)) if is_plain => (Builtin::TextureSampleGrad, gradients.into()),
        _ => return Err(lacks("bias or gradients for depth textures and 1D textures")),
    };
    arguments.extend(added);
    let takes_derivatives = builtin.row().uniformity.is_collective();
    Ok((builtin, if takes_derivatives { Effects::CONVERGES } else { Effects::empty() }))
}

fn gather(
    op: Op,
    texture: Texture,
    arguments: Vec<WgslExpr>,
    options: ImageOptions,
) -> Result<WgslExpr> {
    if options.bias.is_some() || options.level.is_some() {
        return Err(lacks("gathers from a chosen level"));
    }
    let builtin = if compares(op) { Builtin::TextureGatherCompare } else { Builtin::TextureGather };
    let ty = WgslType::Vector(4, texture.scalar());
    let at = |offset: Option<WgslExpr>| {
        let offset = offset.map(|offset| checked_offset(texture, offset)).transpose()?;
        Ok(WgslExpr::builtin(
            builtin,
            ty.clone(),
            arguments.iter().cloned().chain(offset).collect::<Vec<_>>(),
        ))
    };
    let Some(offsets) = options.offsets else { return at(options.offset) };
    // Each offset gives the texel that a gather returns last.
    let texel = |index| {
        at(Some(offsets.part(index).ok_or_else(mistyped)?)).map(|four: WgslExpr| four.swizzle(&[3]))
    };
    Ok(WgslExpr::construct(ty.clone(), (0..4).map(texel).collect::<Result<_>>()?))
}

fn checked_offset(texture: Texture, offset: WgslExpr) -> Result<WgslExpr> {
    let is_far = offset.numbers().is_some_and(|all| all.iter().any(|it| !(-8.0..8.0).contains(it)));
    match texture.dimension {
        Dimension::D1 => Err(lacks("offsets for 1D textures")),
        _ if offset.phase != Phase::Const || is_far => {
            Err(lacks("offsets but constant ones from -8 to 7"))
        }
        _ => Ok(offset),
    }
}
