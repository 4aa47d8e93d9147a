//! The arguments of a texture builtin, by name.

use super::Builtin;
use super::texture_form::TextureOperand;
use crate::types::{Texture, Type, Types};

/// A call of a texture builtin, whose operands may be expressions, terms or a backend's values.
/// The fields are in the order of the arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureCall<T> {
    /// The channel that `textureGather` reads; a constant.
    pub component: Option<T>,
    pub texture: T,
    pub sampler: Option<T>,
    /// Missing only from queries.
    pub coordinates: Option<T>,
    pub layer: Option<T>,
    /// An integer, but for `textureSampleLevel` of colours.
    pub level: Option<T>,
    pub bias: Option<T>,
    pub gradients: Option<[T; 2]>,
    pub depth_reference: Option<T>,
    pub sample: Option<T>,
    /// A constant.
    pub offset: Option<T>,
    /// What `textureStore` writes, or the operand of an atomic.
    pub value: Option<T>,
}

impl<T: Copy> TextureCall<T> {
    /// A call with no operand but the texture.
    pub fn on(texture: T) -> Self {
        Self {
            component: None,
            texture,
            sampler: None,
            coordinates: None,
            layer: None,
            level: None,
            bias: None,
            gradients: None,
            depth_reference: None,
            sample: None,
            offset: None,
            value: None,
        }
    }

    /// Names the `arguments` of a valid call of a texture builtin on a `texture`.
    pub fn decode(builtin: Builtin, texture: Texture, arguments: &[T]) -> Self {
        let mut call = Self::on(arguments[0]);
        let Some(form) = &builtin.row().texture_form else { return call };
        for (operand, &argument) in form.operands(texture).zip(arguments) {
            let given = Some(argument);
            match operand {
                TextureOperand::Component => call.component = given,
                TextureOperand::Image => call.texture = argument,
                TextureOperand::Sampler | TextureOperand::ComparisonSampler => call.sampler = given,
                TextureOperand::Coords | TextureOperand::TexelCoords => call.coordinates = given,
                TextureOperand::ArrayIndex => call.layer = given,
                TextureOperand::Level
                | TextureOperand::OptionalLevel
                | TextureOperand::SampledLevel => {
                    call.level = given;
                }
                TextureOperand::Bias => call.bias = given,
                TextureOperand::Ddx => call.gradients = Some([argument; 2]),
                TextureOperand::Ddy => {
                    call.gradients = call.gradients.map(|[ddx, _]| [ddx, argument])
                }
                TextureOperand::DepthRef => call.depth_reference = given,
                TextureOperand::SampleIndex => call.sample = given,
                TextureOperand::Offset => call.offset = given,
                TextureOperand::Value | TextureOperand::Channel => call.value = given,
            }
        }
        call
    }

    /// Finds the texture among `arguments` and decodes the call, if `builtin` takes a texture.
    pub fn find(
        types: &Types,
        builtin: Builtin,
        arguments: &[T],
        type_of: impl Fn(T) -> Type,
    ) -> Option<(Texture, Self)> {
        builtin.row().texture_form.as_ref()?;
        let texture = arguments.iter().find_map(|&argument| types.as_texture(type_of(argument)))?;
        Some((texture, Self::decode(builtin, texture, arguments)))
    }

    /// The argument list that decodes to this call.
    pub fn arguments(&self) -> impl Iterator<Item = T> + use<T> {
        [
            self.component,
            Some(self.texture),
            self.sampler,
            self.coordinates,
            self.layer,
            self.level,
            self.bias,
            self.gradients.map(|[ddx, _]| ddx),
            self.gradients.map(|[_, ddy]| ddy),
            self.depth_reference,
            self.sample,
            self.offset,
            self.value,
        ]
        .into_iter()
        .flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::{Dimension, Scalar, TextureClass};

    fn array_of(class: TextureClass) -> Texture {
        Texture { dimension: Dimension::D2, arrayed: true, multisampled: false, class }
    }

    #[test]
    fn only_a_gather_of_colors_starts_with_a_component() {
        let colors = array_of(TextureClass::Sampled(Scalar::U32));
        let call = TextureCall::decode(Builtin::TextureGather, colors, &[0, 1, 2, 3, 4]);
        assert_eq!((call.component, call.texture, call.offset), (Some(0), 1, None));

        let depths = array_of(TextureClass::Depth);
        let call = TextureCall::decode(Builtin::TextureGather, depths, &[0, 1, 2, 3, 4]);
        assert_eq!((call.component, call.texture, call.offset), (None, 0, Some(4)));
    }

    #[test]
    fn arguments_come_back_in_order() {
        let texture = array_of(TextureClass::Sampled(Scalar::F32));
        let arguments = [0, 1, 2, 3, 4, 5, 6];
        let call = TextureCall::decode(Builtin::TextureSampleGrad, texture, &arguments);
        assert_eq!((call.layer, call.gradients), (Some(3), Some([4, 5])));
        assert!(call.arguments().eq(arguments));
    }
}
