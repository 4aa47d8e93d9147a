//! The signatures of the texture builtins. The specification lists over a hundred, but each builtin
//! has one list of operands, and the texture decides which are present and what their types are.

use strum::IntoStaticStr;

use super::overload::ResolvedOverload;
use crate::types::{Access, Dimension, Scalar, Texture, TextureClass, Type, Types};

#[derive(Clone, Copy)]
pub struct TextureForm {
    pub accepts: fn(Texture) -> bool,
    operands: &'static [TextureOperand],
    pub result: fn(Texture) -> Type,
}

/// An operand, which converts to the specification's name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TextureOperand {
    Component,
    #[strum(serialize = "t")]
    Image,
    #[strum(serialize = "s")]
    Sampler,
    #[strum(serialize = "s")]
    ComparisonSampler,
    Coords,
    #[strum(serialize = "coords")]
    TexelCoords,
    ArrayIndex,
    /// A whole level.
    Level,
    #[strum(serialize = "level")]
    OptionalLevel,
    /// A level that may have a fraction, unless the texture holds depths.
    #[strum(serialize = "level")]
    SampledLevel,
    Bias,
    Ddx,
    Ddy,
    DepthRef,
    SampleIndex,
    Offset,
    Value,
    #[strum(serialize = "value")]
    Channel,
}

/// The types that an operand may have.
#[derive(Clone, Copy)]
pub enum Expected {
    Texture,
    Exactly(Type),
    /// This many components, of `i32` or `u32`.
    Integers(u32),
}

use TextureOperand::*;

pub const DIMENSIONS: TextureForm = TextureForm {
    accepts: |_| true,
    operands: &[Image, OptionalLevel],
    result: |t| Type::vector(t.dimension.size_width(), Scalar::U32),
};

pub const NUM_LAYERS: TextureForm = count(|t| t.arrayed);
pub const NUM_LEVELS: TextureForm = count(Texture::has_levels);
pub const NUM_SAMPLES: TextureForm = count(|t| t.multisampled);

pub const LOAD: TextureForm = TextureForm {
    accepts: |t| t.dimension != Dimension::Cube && storage_access(t).is_none_or(Access::reads),
    operands: &[Image, TexelCoords, ArrayIndex, Level, SampleIndex],
    result: texel,
};

pub const STORE: TextureForm = TextureForm {
    accepts: |t| storage_access(t).is_some_and(Access::writes),
    operands: &[Image, TexelCoords, ArrayIndex, Value],
    result: |_| Type::VOID,
};

pub const ATOMIC: TextureForm = TextureForm {
    accepts: |t| storage_access(t) == Some(Access::Atomic),
    operands: &[Image, TexelCoords, ArrayIndex, Channel],
    ..STORE
};

pub const NARROW_ATOMIC: TextureForm =
    TextureForm { accepts: |t| (ATOMIC.accepts)(t) && !t.scalar().is_wide(), ..ATOMIC };

pub const GATHER: TextureForm = TextureForm {
    accepts: |t| t.has_levels() && matches!(t.dimension, Dimension::D2 | Dimension::Cube),
    operands: &[Component, Image, Sampler, Coords, ArrayIndex, Offset],
    result: four_channels,
};

pub const GATHER_COMPARE: TextureForm = TextureForm { result: four_channels, ..SAMPLE_COMPARE };

pub const SAMPLE: TextureForm = TextureForm {
    accepts: |t| t.has_levels() && t.scalar() == Scalar::F32,
    operands: &[Image, Sampler, Coords, ArrayIndex, Offset],
    result: texel,
};

pub const SAMPLE_LEVEL: TextureForm =
    TextureForm { operands: &[Image, Sampler, Coords, ArrayIndex, SampledLevel, Offset], ..SAMPLE };

pub const SAMPLE_BIAS: TextureForm = TextureForm {
    accepts: |t| holds_float_colors(t) && t.dimension != Dimension::D1,
    operands: &[Image, Sampler, Coords, ArrayIndex, Bias, Offset],
    result: texel,
};

pub const SAMPLE_GRAD: TextureForm = TextureForm {
    operands: &[Image, Sampler, Coords, ArrayIndex, Ddx, Ddy, Offset],
    ..SAMPLE_BIAS
};

pub const SAMPLE_COMPARE: TextureForm = TextureForm {
    accepts: |t| t.has_levels() && t.class == TextureClass::Depth,
    operands: &[Image, ComparisonSampler, Coords, ArrayIndex, DepthRef, Offset],
    result: texel,
};

pub const SAMPLE_BASE: TextureForm = TextureForm {
    accepts: |t| {
        t.class == TextureClass::External
            || holds_float_colors(t) && t.dimension == Dimension::D2 && !t.arrayed
    },
    operands: &[Image, Sampler, Coords],
    result: texel,
};

const fn count(accepts: fn(Texture) -> bool) -> TextureForm {
    TextureForm { accepts, operands: &[Image], result: |_| Type::U32 }
}

fn holds_float_colors(texture: Texture) -> bool {
    texture.has_levels() && texture.class == TextureClass::Sampled(Scalar::F32)
}

fn storage_access(texture: Texture) -> Option<Access> {
    match texture.class {
        TextureClass::Storage(_, access) => Some(access),
        _ => None,
    }
}

fn four_channels(texture: Texture) -> Type {
    Type::vector(4, texture.scalar())
}

fn texel(texture: Texture) -> Type {
    if texture.class == TextureClass::Depth { Type::F32 } else { four_channels(texture) }
}

impl TextureOperand {
    fn applies_to(self, texture: Texture) -> bool {
        match self {
            Component => texture.class != TextureClass::Depth,
            ArrayIndex => texture.arrayed,
            Level | OptionalLevel => texture.has_levels(),
            SampleIndex => texture.multisampled,
            Offset => matches!(texture.dimension, Dimension::D2 | Dimension::D3),
            _ => true,
        }
    }

    pub fn is_optional(self) -> bool {
        matches!(self, OptionalLevel | Offset)
    }

    pub fn expected(self, texture: Texture) -> Expected {
        let width = texture.dimension.coordinate_width();
        Expected::Exactly(match self {
            Image => return Expected::Texture,
            TexelCoords => return Expected::Integers(width),
            Component | ArrayIndex | Level | OptionalLevel | SampleIndex => {
                return Expected::Integers(1);
            }
            SampledLevel if texture.class == TextureClass::Depth => return Expected::Integers(1),
            SampledLevel | Bias | DepthRef => Type::F32,
            Sampler => Type::SAMPLER,
            ComparisonSampler => Type::COMPARISON_SAMPLER,
            Coords | Ddx | Ddy => Type::vector(width, Scalar::F32),
            Offset => Type::vector(width, Scalar::I32),
            Value => four_channels(texture),
            Channel => Type::of(texture.scalar()),
        })
    }
}

impl Expected {
    /// The parameter type for `argument`, if it fits.
    fn parameter(self, types: &Types, argument: Type) -> Option<Type> {
        match self {
            Self::Texture => types.as_texture(argument).map(|_| argument),
            Self::Exactly(ty) => argument.converts_to(ty).then_some(ty),
            Self::Integers(width) => (argument.is_standard_integer() && argument.width() == width)
                .then(|| argument.concrete()),
        }
    }
}

impl TextureForm {
    /// The operands of a call on `texture`, of which only the last can be optional.
    pub fn operands(&self, texture: Texture) -> impl Iterator<Item = TextureOperand> {
        self.operands.iter().copied().filter(move |operand| operand.applies_to(texture))
    }

    pub fn resolve(&self, types: &Types, arguments: &[Type]) -> Option<ResolvedOverload> {
        let texture = arguments.iter().find_map(|&argument| types.as_texture(argument))?;
        if !(self.accepts)(texture) {
            return None;
        }
        let mut signature = ResolvedOverload::returning((self.result)(texture));
        let mut operands = self.operands(texture);
        for (index, &argument) in arguments.iter().enumerate() {
            let operand = operands.next()?;
            signature.parameters[index] = operand.expected(texture).parameter(types, argument)?;
            signature.constant_parameters |=
                u8::from(matches!(operand, Component | Offset)) << index;
        }
        operands.all(TextureOperand::is_optional).then_some(signature)
    }
}
