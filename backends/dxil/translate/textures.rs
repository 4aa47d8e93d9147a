//! Operations on textures. Each takes all the coordinates and offsets that any texture has, and
//! those that this one lacks are undefined.

use smallvec::{SmallVec, smallvec};

use super::{Lanes, Translator, primitive};
use crate::ast::ExprId;
use crate::backends::dxil::operations::Opcode;
use crate::backends::dxil::scalars::Primitive::{self, F32, I32, I64};
use crate::backends::dxil::scalars::{Arithmetic, Cast};
use crate::backends::ssa::ValueId;
use crate::types::{Dimension, Texture, TextureClass, Type};

type TextureOperands = SmallVec<[ValueId; 17]>;

impl Translator<'_> {
    fn texture_of(&self, operands: &[ExprId]) -> Texture {
        let ty = self.exprs()[operands[0]].ty;
        self.types().as_texture(ty).expect("the first operand is the texture")
    }

    /// Samples or, with a `channel`, gathers.
    pub(super) fn sample(
        &mut self,
        opcode: Opcode,
        channel: Option<u32>,
        operands: &[ExprId],
        ty: Type,
    ) -> Lanes {
        let dimension = self.texture_of(operands).dimension;
        let mut all = TextureOperands::from_slice(&self.gather(&operands[..2]));
        let coordinates = self.lanes(operands[2]);
        all.extend(self.padded(&coordinates, 4, F32));

        let (extras, offset) = match operands[3..].split_last() {
            Some((&last, extras)) if self.exprs()[last].ty.is_integer() => {
                (extras, self.lanes(last))
            }
            _ if dimension == Dimension::Cube => (&operands[3..], Lanes::new()),
            _ => {
                (&operands[3..], smallvec![self.ssa.word(0); dimension.coordinate_width() as usize])
            }
        };
        all.extend(self.padded(&offset, if channel.is_some() { 2 } else { 3 }, I32));
        all.extend(channel.map(|channel| self.ssa.word(channel)));
        for &extra in extras {
            let lanes = self.lanes(extra);
            all.extend(self.padded(&lanes, if opcode == Opcode::SampleGrad { 3 } else { 1 }, F32));
        }
        // WGSL cannot clamp the level.
        if matches!(
            opcode,
            Opcode::Sample | Opcode::SampleBias | Opcode::SampleGrad | Opcode::SampleCmp
        ) {
            all.push(self.ssa.undefined(F32));
        }
        let results = self.fetch(opcode, primitive(ty), &all);
        self.extract_all(results, ty)
    }

    pub(super) fn load_texel(&mut self, operands: &[ExprId], ty: Type) -> Lanes {
        let (texture, handle) = (self.texture_of(operands), self.scalar(operands[0]));
        // The level or the sample comes last, if there is one.
        let mut coordinates = self.gather(&operands[1..]);
        if texture.dimension == Dimension::Buffer {
            let address = self.padded(&[handle, coordinates[0]], 3, I32);
            let results = self.fetch(Opcode::BufferLoad, primitive(ty), &address);
            return self.extract_all(results, ty);
        }
        let level = match texture.class {
            TextureClass::Storage(..) => self.only_level(handle),
            TextureClass::Sampled(_) | TextureClass::Depth | TextureClass::External => {
                coordinates.pop()
            }
        };
        let mut all: TextureOperands = smallvec![handle];
        all.extend(self.padded(level.as_slice(), 1, I32));
        all.extend(self.padded(&coordinates, 6, I32));
        if primitive(ty) != I64 {
            let results = self.fetch(Opcode::TextureLoad, primitive(ty), &all);
            return self.extract_all(results, ty);
        }
        let results = self.fetch(Opcode::TextureLoad, I32, &all);
        let [low, high] = [0, 1].map(|lane| {
            let word = self.ssa.extract(results, lane, I32);
            self.ssa.cast(Cast::ZeroExtend, word, I64)
        });
        let high = self.ssa.arithmetic_by(Arithmetic::Shl, high, 32);
        smallvec![self.ssa.arithmetic(Arithmetic::Or, high, low)]
    }

    /// A store must give all four channels, so the one of an atomic texel is repeated.
    pub(super) fn store_texel(&mut self, operands: &[ExprId]) {
        let (address, mut channels) = (self.gather(&operands[..2]), self.lanes(operands[2]));
        if self.ssa.ty(channels[0]) == I64 {
            let halves = [channels[0], self.ssa.arithmetic_by(Arithmetic::LShr, channels[0], 32)];
            channels = self.map(&halves, |this, half| this.ssa.cast(Cast::Truncate, half, I32));
        }
        let (opcode, address_length) = match self.texture_of(operands).dimension {
            Dimension::Buffer => (Opcode::BufferStore, 3),
            Dimension::D1 | Dimension::D2 | Dimension::D3 | Dimension::Cube => {
                (Opcode::TextureStore, 4)
            }
        };
        let mut all = TextureOperands::from_slice(&self.padded(&address, address_length, I32));
        all.extend(channels.iter().copied().cycle().take(4));
        all.push(self.byte(0xf));
        self.perform(opcode, self.ssa.ty(channels[0]), &all);
    }

    pub(super) fn texture_sizes(&mut self, operands: &[ExprId]) {
        /// Where the count of levels or samples is among the results.
        const COUNT: u32 = 3;
        let (texture, handle) = (self.texture_of(operands), self.scalar(operands[0]));
        let (level, answers) = match texture.has_levels() {
            true => (Some(self.scalar(operands[1])), &operands[2..]),
            false if texture.multisampled || texture.dimension == Dimension::Buffer => {
                (None, &operands[1..])
            }
            false => (self.only_level(handle), &operands[1..]),
        };
        let results = self.dimensions(handle, level);
        let extents = texture.dimension.size_width() + u32::from(texture.arrayed);
        for (result, &answer) in (0..extents).chain([COUNT]).zip(answers) {
            let size = self.ssa.extract(results, result, Primitive::I32);
            self.write_out(answer, size);
        }
    }

    /// A storage texture that is a shader resource view has level 0. Any other has no levels.
    fn only_level(&mut self, handle: ValueId) -> Option<ValueId> {
        (!self.is_unordered(handle)).then(|| self.ssa.word(0))
    }
}
