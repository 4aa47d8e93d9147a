//! Texture builtins as GLSL's functions.
//!
//! ```wgsl
//! let lit = textureSampleCompareLevel(maps, less, uv, layer, depth);
//! // becomes
//! let lit = TextureGrad(maps, vec4f(uv, f32(layer), depth), vec2f(), vec2f());
//! ```
//!
//! GLSL keeps an array's layer, and mostly the depth reference, in the last components of the
//! coordinates. Its texel addresses are signed, and it reads four components from a depth texture.
//! ES has no 1D textures, so they are 2D ones of one row. Shadow samplers lack many overloads,
//! for which explicit gradients stand in.

use smallvec::SmallVec;

use super::builtins::GlslBuiltins;
use crate::backends::glsl::features;
use crate::backends::glsl::intrinsics::GlslOp;
use crate::builtins::Builtin::*;
use crate::builtins::TextureCall;
use crate::options::GlslVersion;
use crate::transform::SystemValue;
use crate::transform::toolkit::{Builder, Term};
use crate::types::{Dimension, Scalar, Stage, Texture, TextureClass, Type};

/// One call of a texture builtin.
struct GlslTextureCall<'b> {
    b: &'b Builder,
    version: GlslVersion,
    has_1d_textures: bool,
    texture: Texture,
    call: TextureCall<Term<'b>>,
    result: Type,
}

pub fn builtin<'b>(cx: &mut GlslBuiltins, term: Term<'b>) -> Option<Term<'b>> {
    let (b, version, (builtin, args)) = (term.b, cx.requirements.version, term.as_builtin());
    let args: SmallVec<[_; 8]> = b.terms(args).collect();
    let (texture, call) = TextureCall::find(&b.types(), builtin, &args, |arg| arg.ty)?;
    let access = GlslTextureCall {
        b,
        version,
        has_1d_textures: cx.has_1d_textures,
        texture,
        call,
        result: term.ty,
    };
    match builtin {
        TextureDimensions => Some(access.dimensions()),
        TextureNumLayers => Some(access.size().part(2).convert(Scalar::U32)),
        TextureNumLevels | TextureNumSamples => access.count(cx),
        TextureLoad => access.load(),
        TextureStore => access.store(),
        TextureAtomicAdd => access.update(GlslOp::ImageAtomicAdd),
        TextureAtomicAnd => access.update(GlslOp::ImageAtomicAnd),
        TextureAtomicMax => access.update(GlslOp::ImageAtomicMax),
        TextureAtomicMin => access.update(GlslOp::ImageAtomicMin),
        TextureAtomicOr => access.update(GlslOp::ImageAtomicOr),
        TextureAtomicXor => access.update(GlslOp::ImageAtomicXor),
        TextureGather | TextureGatherCompare => {
            cx.requirements.require(&features::GATHER, term.span());
            access.gather()
        }
        TextureSampleCompare if access.is_cube_array() => {
            access.compare_cube_array(GlslOp::Texture)
        }
        TextureSampleCompareLevel if access.is_cube_array() && cx.stage == Stage::Fragment => {
            cx.requirements.require(&features::SHADOW_LEVEL, term.span());
            access.compare_cube_array(GlslOp::TextureLod)
        }
        TextureSampleCompareLevel if access.is_cube_array() => {
            access.compare_cube_array(GlslOp::TextureWithoutQuad)
        }
        TextureSampleCompare => access.compare(),
        TextureSampleCompareLevel => access.compare_first_level(),
        TextureSample | TextureSampleBias | TextureSampleGrad | TextureSampleLevel => {
            access.sample()
        }
        _ => unreachable!("`{}` has been lowered or refused", builtin.into_str()),
    }
}

impl<'b> GlslTextureCall<'b> {
    fn is_cube_array(&self) -> bool {
        self.texture.dimension == Dimension::Cube && self.texture.arrayed
    }

    fn is_one_row(&self) -> bool {
        self.texture.dimension == Dimension::D1 && !self.has_1d_textures
    }

    fn is_image(&self) -> bool {
        matches!(self.texture.class, TextureClass::Storage(..))
    }

    /// Calls `function` with the texture and those of the `operands` that are there.
    fn apply(&self, function: GlslOp, operands: &[Option<Term<'b>>], result: Type) -> Term<'b> {
        let all = [self.call.texture].into_iter().chain(operands.iter().flatten().copied());
        self.b.intrinsic(function, &all.collect::<SmallVec<[_; 8]>>(), result)
    }

    /// [`Self::apply`] for a function that gives four components, even of a depth.
    fn read(&self, function: GlslOp, operands: &[Option<Term<'b>>]) -> Term<'b> {
        match self.result.is_scalar() && self.call.depth_reference.is_none() {
            true => self.apply(function, operands, self.result.with_width(4)).part(0),
            false => self.apply(function, operands, self.result),
        }
    }

    fn size(&self) -> Term<'b> {
        let Self { b, texture, .. } = *self;
        let width =
            texture.dimension.size_width() + u32::from(texture.arrayed || self.is_one_row());
        let ty = Type::vector(width, Scalar::I32);
        if self.is_image() {
            return self.apply(GlslOp::ImageSize, &[], ty);
        }
        let level = self.call.level.map_or(b.zero(Type::I32), |level| level.convert(Scalar::I32));
        self.apply(GlslOp::TextureSize, &[texture.has_levels().then_some(level)], ty)
    }

    fn dimensions(&self) -> Term<'b> {
        let (size, width) = (self.size(), self.result.width());
        let lanes = &[0, 1][..width.min(2) as usize];
        if size.ty.width() == width { size } else { size.swizzle(lanes) }.convert(Scalar::U32)
    }

    /// The number of samples if the texture is multisampled, or else of levels.
    fn count(&self, cx: &GlslBuiltins) -> Option<Term<'b>> {
        let (feature, query) = match self.texture.multisampled {
            true => (&features::SAMPLE_QUERY, GlslOp::TextureSamples),
            false => (&features::LEVEL_QUERY, GlslOp::TextureQueryLevels),
        };
        if self.version.has(feature) {
            return Some(self.apply(query, &[], Type::I32).convert(Scalar::U32));
        }
        let variable = self.b.function().exprs.originating_global(self.call.texture.id)?;
        let binding = self.b.shader().globals[variable].resource()?.binding()?;
        Some(cx.helper_block.read(self.b, SystemValue::TextureCount(binding)))
    }

    /// The coordinates and the layer as `scalar`s, then `last`.
    fn coordinates(&self, scalar: Scalar, last: Option<Term<'b>>) -> Option<Term<'b>> {
        let within_layer = self.call.coordinates?.convert(scalar);
        let row = self
            .is_one_row()
            .then(|| self.b.number(Type::of(scalar), if scalar.is_float() { 0.5 } else { 0.0 }));
        let layer = self.call.layer.map(|layer| layer.convert(scalar));
        let parts = [Some(within_layer), row, layer, last].into_iter().flatten();
        let parts: SmallVec<[_; 4]> = parts.collect();
        let ty = Type::vector(parts.iter().map(|part| part.ty.width()).sum(), scalar);
        Some(if parts.len() == 1 { within_layer } else { self.b.construct(ty, &parts) })
    }

    fn load(&self) -> Option<Term<'b>> {
        let address = Some(self.coordinates(Scalar::I32, None)?);
        if self.is_image() {
            return Some(self.read(GlslOp::ImageLoad, &[address]));
        }
        let index = self.call.level.or(self.call.sample)?.convert(Scalar::I32);
        Some(self.read(GlslOp::TexelFetch, &[address, Some(index)]))
    }

    fn store(&self) -> Option<Term<'b>> {
        let operands = [self.coordinates(Scalar::I32, None), self.call.value];
        Some(self.apply(GlslOp::ImageStore, &operands, Type::VOID))
    }

    fn update(&self, atomic: GlslOp) -> Option<Term<'b>> {
        let operands = [self.coordinates(Scalar::I32, None), self.call.value];
        Some(self.apply(atomic, &operands, self.call.value?.ty))
    }

    fn gather(&self) -> Option<Term<'b>> {
        let TextureCall { depth_reference, offset, component, .. } = self.call;
        let function = match offset {
            Some(_) => GlslOp::TextureGatherOffset,
            None => GlslOp::TextureGather,
        };
        let component = component.map(|component| component.convert(Scalar::I32));
        let coordinates = Some(self.coordinates(Scalar::F32, None)?);
        Some(self.read(function, &[coordinates, depth_reference, offset, component]))
    }

    fn sample(&self) -> Option<Term<'b>> {
        let TextureCall { level, gradients, offset, bias, depth_reference, .. } = self.call;
        let function = match (level, gradients, offset) {
            (Some(_), _, None) => GlslOp::TextureLod,
            (Some(_), _, Some(_)) => GlslOp::TextureLodOffset,
            (_, Some(_), None) => GlslOp::TextureGrad,
            (_, Some(_), Some(_)) => GlslOp::TextureGradOffset,
            (_, _, None) => GlslOp::Texture,
            (_, _, Some(_)) => GlslOp::TextureOffset,
        };
        let coordinates = Some(self.coordinates(Scalar::F32, depth_reference)?);
        let level = level.map(|level| level.convert(Scalar::F32));
        let [along_x, along_y] = gradients.map_or([None; 2], |gradients| gradients.map(Some));
        Some(self.read(function, &[coordinates, level, along_x, along_y, offset, bias]))
    }

    fn compare(mut self) -> Option<Term<'b>> {
        let has_array_offset = self.texture.arrayed && self.call.offset.is_some();
        if has_array_offset && !self.version.has(&features::SHADOW_ARRAY_OFFSET) {
            let coordinates = self.call.coordinates?.pin("coordinates");
            self.call.coordinates = Some(coordinates);
            self.call.gradients =
                Some([Dpdx, Dpdy].map(|derivative| coordinates.apply(derivative)));
        }
        self.sample()
    }

    fn compare_first_level(mut self) -> Option<Term<'b>> {
        if self.texture.dimension == Dimension::D2 && !self.texture.arrayed {
            self.call.level = Some(self.b.zero(Type::F32));
        } else {
            self.call.gradients = Some([self.b.zero(self.call.coordinates?.ty); 2]);
        }
        self.sample()
    }

    /// The coordinates and the layer fill a vector, so the reference comes after it.
    fn compare_cube_array(&self, function: GlslOp) -> Option<Term<'b>> {
        let (coordinates, reference) =
            (self.coordinates(Scalar::F32, None)?, self.call.depth_reference);
        let level = (function == GlslOp::TextureLod).then(|| self.b.zero(Type::F32));
        Some(self.read(function, &[Some(coordinates), reference, level]))
    }
}
