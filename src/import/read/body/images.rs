//! Image instructions that take no sampler, and the operands that all image instructions share.

use spirv::{ImageOperands, Op, Word};
use wgslc_syntax::BinaryOp;

use super::arithmetic::as_integer_of;
use super::{Body, untranslatable};
use crate::builtins::Builtin;
use crate::import::binary::split;
use crate::import::read::families::is_wide;
use crate::import::read::interface::Implicit;
use crate::import::read::module::Item;
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{Effects, Kind, WgslExpr, WgslStmt, WgslType};
use crate::types::{Scalar, Texture, TextureClass};

#[derive(Default)]
pub struct ImageOptions {
    pub bias: Option<WgslExpr>,
    pub level: Option<WgslExpr>,
    pub gradients: Option<[WgslExpr; 2]>,
    pub offset: Option<WgslExpr>,
    /// One for each texel of a gather.
    pub offsets: Option<WgslExpr>,
    pub sample: Option<WgslExpr>,
}

impl Body<'_, '_> {
    pub(super) fn options(&self, operands: &[Word]) -> Result<ImageOptions> {
        let mut options = ImageOptions::default();
        let Ok(([mask], rest)) = split(operands) else { return Ok(options) };
        let mut ids = rest.iter();
        let mut next = || self.value(*ids.next().ok_or_else(mistyped)?);
        for flag in ImageOperands::from_bits_retain(mask).iter() {
            match flag {
                ImageOperands::BIAS => options.bias = Some(next()?),
                ImageOperands::LOD => options.level = Some(next()?),
                ImageOperands::GRAD => options.gradients = Some([next()?, next()?]),
                ImageOperands::CONST_OFFSET | ImageOperands::OFFSET => {
                    options.offset = Some(next()?.convert(Scalar::I32));
                }
                ImageOperands::CONST_OFFSETS => options.offsets = Some(next()?),
                ImageOperands::SAMPLE => options.sample = Some(next()?),
                ImageOperands::MAKE_TEXEL_AVAILABLE | ImageOperands::MAKE_TEXEL_VISIBLE => {
                    if next()?.integer().is_none_or(|scope| is_wide(scope as Word)) {
                        return Err(lacks("texels that are coherent between workgroups"));
                    }
                }
                // Vulkan requires the extension that the format has anyway.
                ImageOperands::SIGN_EXTEND | ImageOperands::ZERO_EXTEND => {}
                ImageOperands::NON_PRIVATE_TEXEL | ImageOperands::NONTEMPORAL => {}
                ImageOperands::MIN_LOD => return Err(lacks("`MinLod` operand")),
                _ => return Err(lacks(format_args!("counterpart of `{flag:?}`"))),
            }
        }
        Ok(options)
    }

    pub(super) fn texture(&self, id: Word) -> Result<(WgslExpr, Texture)> {
        match self.item(id)? {
            Item::Handle { texture: Some(expr), .. }
                if let WgslType::Texture(texture) = expr.ty =>
            {
                Ok((expr, texture))
            }
            _ => Err(mistyped()),
        }
    }

    pub(super) fn sampler(&self, id: Word) -> Result<WgslExpr> {
        if let Item::Handle { sampler: Some(sampler), .. } = self.item(id)? {
            Ok(sampler)
        } else {
            Err(mistyped())
        }
    }

    pub(super) fn image_handle(&mut self, op: Op, operands: &[Word]) -> Result<Item> {
        let ([image], rest) = split(operands)?;
        let texture = Some(self.texture(image)?.0);
        Ok(match (op, rest) {
            (Op::SampledImage, &[sampler]) => {
                Item::Handle { texture, sampler: Some(self.sampler(sampler)?) }
            }
            (Op::ImageTexelPointer, &[coordinates, _]) => {
                Item::Texel(self.texel(image, coordinates, None)?)
            }
            _ => Item::Handle { texture, sampler: None },
        })
    }

    /// The coordinates within a layer, and then whatever components follow them.
    pub(super) fn coordinates(
        &self,
        texture: Texture,
        id: Word,
    ) -> Result<(WgslExpr, Vec<WgslExpr>)> {
        let ([all], width) = (self.numbers(&[id])?, texture.dimension.coordinate_width());
        let (WgslType::Scalar(scalar) | WgslType::Vector(_, scalar)) = all.ty else {
            return Err(mistyped());
        };
        if all.ty.width() < width + u32::from(texture.arrayed) {
            return Err(mistyped());
        }
        if all.ty.width() == width {
            return Ok((all, Vec::new()));
        }
        let mut components = self.components(&all);
        let rest = components.split_off(width as usize);
        Ok((WgslExpr::construct(WgslType::vector(width, scalar), components), rest))
    }

    /// The texture, the coordinates and any layer.
    fn texel(
        &self,
        image: Word,
        coordinates: Word,
        offset: Option<WgslExpr>,
    ) -> Result<Vec<WgslExpr>> {
        let (expr, texture) = self.texture(image)?;
        let (mut at, mut rest) = self.coordinates(texture, coordinates)?;
        if let Some(offset) = offset {
            at = at.convert(Scalar::I32).binary(BinaryOp::Add, offset);
        }
        rest.truncate(texture.arrayed.into());
        Ok([expr, at].into_iter().chain(rest).collect())
    }

    pub(super) fn image_load(
        &mut self,
        op: Op,
        ty: &WgslType,
        operands: &[Word],
    ) -> Result<WgslExpr> {
        let ([image, coordinates], rest) = split(operands)?;
        let (texture, ImageOptions { level, mut offset, sample, .. }) =
            (self.texture(image)?.1, self.options(rest)?);
        let is_storage = matches!(texture.class, TextureClass::Storage(..));
        if op == Op::ImageRead && !is_storage {
            let position = self.place(Implicit::FragCoord.id())?.expr;
            offset = Some(position.swizzle(&[0, 1]).convert(Scalar::I32));
        }
        if is_storage && level.is_some() {
            return Err(lacks("levels in storage textures"));
        }
        let mut arguments = self.texel(image, coordinates, offset)?;
        arguments.extend((!is_storage).then(|| sample.or(level).unwrap_or(WgslExpr::i32(0))));
        let effects = if is_storage { Effects::READS } else { Effects::empty() };
        let kind = Kind::Builtin(Builtin::TextureLoad);
        Ok(self.texel_as(WgslExpr::with_effects(kind, texel_type(texture), arguments, effects), ty))
    }

    /// Gives a texel the type that an instruction declares. A depth is the red of an opaque colour.
    pub(super) fn texel_as(&mut self, mut texel: WgslExpr, ty: &WgslType) -> WgslExpr {
        if texel.ty.width() < ty.width() {
            let others = [0.0, 0.0, 1.0].map(|value| WgslExpr::float(Scalar::F32, value));
            let channels = [self.bind(texel)].into_iter().chain(others).collect();
            texel = WgslExpr::construct(WgslType::Vector(4, Scalar::F32), channels);
        }
        as_integer_of(texel.swizzle(&[0, 1, 2, 3][..ty.width() as usize]), ty)
    }

    pub(super) fn image_write(&mut self, operands: &[Word]) -> Result<()> {
        let ([image, coordinates, texel], rest) = split(operands)?;
        let (texture, ImageOptions { level, offset, .. }) =
            (self.texture(image)?.1, self.options(rest)?);
        if level.is_some() {
            return Err(lacks("levels in storage textures"));
        }
        let ([texel], ty) = (self.numbers(&[texel])?, texel_type(texture));
        // The format has no channels beyond those that are given.
        let missing = (texel.ty.width()..4).map(|_| WgslExpr::int(texture.scalar(), 0));
        let channels = [as_integer_of(texel.clone(), &ty)].into_iter().chain(missing).collect();
        let mut arguments = self.texel(image, coordinates, offset)?;
        arguments.push(super::composites::construct(&ty, channels)?);
        self.emit(WgslStmt::Evaluate(WgslExpr::action(
            Builtin::TextureStore,
            WgslType::Void,
            arguments,
        )));
        Ok(())
    }

    pub(super) fn image_query(
        &mut self,
        op: Op,
        ty: &WgslType,
        operands: &[Word],
    ) -> Result<WgslExpr> {
        let ([image], rest) = split(operands)?;
        let (expr, texture) = self.texture(image)?;
        let count = |builtin| WgslExpr::builtin(builtin, WgslType::U32, [expr.clone()]);
        let value = match op {
            Op::ImageQueryLevels => count(Builtin::TextureNumLevels),
            Op::ImageQuerySamples => count(Builtin::TextureNumSamples),
            Op::ImageQuerySize | Op::ImageQuerySizeLod => {
                let levels =
                    self.all_values(rest)?.into_iter().filter(|it| it.integer() != Some(0));
                let arguments: Vec<_> = [expr.clone()].into_iter().chain(levels).collect();
                let width = texture.dimension.size_width();
                let size = WgslExpr::builtin(
                    Builtin::TextureDimensions,
                    WgslType::vector(width, Scalar::U32),
                    arguments,
                );
                match texture.arrayed {
                    true => WgslExpr::construct(
                        WgslType::Vector(width + 1, Scalar::U32),
                        vec![size, count(Builtin::TextureNumLayers)],
                    ),
                    false => size,
                }
            }
            _ => return Err(untranslatable(op)),
        };
        Ok(as_integer_of(value, ty))
    }
}

pub fn texel_type(texture: Texture) -> WgslType {
    WgslType::vector(if texture.class == TextureClass::Depth { 1 } else { 4 }, texture.scalar())
}
