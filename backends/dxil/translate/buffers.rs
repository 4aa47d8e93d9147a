//! Handles, and the three kinds of buffer.

use super::held::Held;
use super::{Lanes, Translator, primitive};
use crate::backends::dxil::operations::{DxilOp, Opcode};
use crate::backends::dxil::program::RangeId;
use crate::backends::dxil::requirements::range_of;
use crate::backends::dxil::resources::{RegisterClass, ResourceShape};
use crate::backends::dxil::scalars::{Arithmetic, Primitive};
use crate::backends::ssa::{Purity, ValueId};
use crate::transform::part_offset;
use crate::types::{Type, Types};

const ROW: u32 = 16;
const WORD: u32 = 4;

/// A place in a constant buffer. The lowering has left there only 32-bit scalars, at WGSL's
/// offsets, and only arrays and matrices whose elements each start a row.
#[derive(Clone, Copy)]
pub struct ConstantsPlace {
    buffer: ValueId,
    rows: Option<ValueId>,
    bytes: u32,
}

impl ConstantsPlace {
    pub fn part(self, types: &Types, ty: Type, index: u32) -> Self {
        Self { bytes: self.bytes + part_offset(types, ty, index), ..self }
    }
}

impl Translator<'_> {
    /// The resource of a range or, with an index and whether that is uniform, one of its elements.
    pub(super) fn resource(&mut self, range: RangeId, element: Option<(ValueId, bool)>) -> Held {
        let first = self.ssa.word(self.ranges[range].first);
        let register = self.sum(element.map(|(index, _)| index), first);
        let is_uniform = element.is_none_or(|(_, is_uniform)| is_uniform)
            || self.ssa.routine.number(register).is_some();
        let op = DxilOp::Handle { range, is_uniform };
        let handle = self.ssa.target(op, Purity::Pure, Primitive::Opaque, &[register]);
        match self.ranges[range].shape {
            ResourceShape::Constants { .. } => {
                Held::Constants(ConstantsPlace { buffer: handle, rows: None, bytes: 0 })
            }
            ResourceShape::Words => Held::Words(handle),
            // Bounds checks all over the code then share one query, outside any loop.
            ResourceShape::Bytes => {
                self.buffer_size(handle);
                self.hold(&[handle])
            }
            ResourceShape::Texture { .. }
            | ResourceShape::Sampler { .. }
            | ResourceShape::AccelerationStructure => self.hold(&[handle]),
        }
    }

    pub(super) fn is_unordered(&self, handle: ValueId) -> bool {
        self.ranges[range_of(&self.ssa.routine, handle)].class == RegisterClass::UnorderedAccess
    }

    /// An operation that reads the resource whose handle is its first operand.
    pub(super) fn fetch(
        &mut self,
        opcode: Opcode,
        overload: Primitive,
        operands: &[ValueId],
    ) -> ValueId {
        let purity = if self.is_unordered(operands[0]) { Purity::Loads } else { Purity::Pure };
        self.ssa.target(DxilOp::Call(opcode, overload), purity, Primitive::Opaque, operands)
    }

    pub(super) fn constants_element(
        &mut self,
        place: ConstantsPlace,
        element: Type,
        index: ValueId,
    ) -> ConstantsPlace {
        let stride = self.types().info(element).stride() / ROW;
        let distance = self.ssa.arithmetic_by(Arithmetic::Mul, index, stride.into());
        ConstantsPlace { rows: Some(self.sum(place.rows, distance)), ..place }
    }

    /// A scalar or a vector, which lies within one row.
    pub(super) fn load_constants(&mut self, lanes: &mut Lanes, place: ConstantsPlace, ty: Type) {
        let row = self.ssa.word(place.bytes / ROW);
        let row = self.sum(place.rows, row);
        let row = self.fetch(Opcode::CBufferLoadLegacy, primitive(ty), &[place.buffer, row]);
        let columns = (place.bytes % ROW / WORD..).take(ty.width() as usize);
        columns.for_each(|column| lanes.push(self.ssa.extract(row, column, primitive(ty))));
    }

    pub(super) fn structured_word(&mut self, buffer: ValueId, index: ValueId) -> Held {
        let start = self.ssa.word(0);
        let word = self.load_from([buffer, index, start], Type::U32);
        self.hold(&word)
    }

    pub(super) fn load_bytes(&mut self, buffer: ValueId, offset: ValueId, ty: Type) -> Lanes {
        let unused = self.ssa.undefined(Primitive::I32);
        self.load_from([buffer, offset, unused], ty)
    }

    fn load_from(&mut self, address: [ValueId; 3], ty: Type) -> Lanes {
        let (scalar, [buffer, first, second]) = (primitive(ty), address);
        let results = if self.has_raw_buffer_operations() {
            let (mask, align) =
                (self.byte((1 << ty.width()) - 1), self.ssa.word(scalar.bits() / 8));
            self.fetch(Opcode::RawBufferLoad, scalar, &[buffer, first, second, mask, align])
        } else {
            self.fetch(Opcode::BufferLoad, scalar, &address)
        };
        self.extract_all(results, ty)
    }

    pub(super) fn store_bytes(&mut self, buffer: ValueId, offset: ValueId, lanes: &[ValueId]) {
        let scalar = self.ssa.ty(lanes[0]);
        let (unused, mut channels) = (self.ssa.undefined(Primitive::I32), [lanes[0]; 4]);
        channels.copy_from_slice(&self.padded(lanes, 4, scalar));
        let ([x, y, z, w], mask) = (channels, self.byte((1 << lanes.len()) - 1));
        if self.has_raw_buffer_operations() {
            let align = self.ssa.word(scalar.bits() / 8);
            let operands = [buffer, offset, unused, x, y, z, w, mask, align];
            self.perform(Opcode::RawBufferStore, scalar, &operands);
        } else {
            self.perform(Opcode::BufferStore, scalar, &[buffer, offset, unused, x, y, z, w, mask]);
        }
    }

    pub(super) fn buffer_size(&mut self, buffer: ValueId) -> ValueId {
        let sizes = self.dimensions(buffer, None);
        self.ssa.extract(sizes, 0, Primitive::I32)
    }

    /// Without a `level`, for a buffer or a texture that has none.
    pub(super) fn dimensions(&mut self, handle: ValueId, level: Option<ValueId>) -> ValueId {
        let level = level.unwrap_or_else(|| self.ssa.undefined(Primitive::I32));
        let op = DxilOp::Call(Opcode::GetDimensions, Primitive::Void);
        self.ssa.target(op, Purity::Pure, Primitive::Opaque, &[handle, level])
    }

    fn has_raw_buffer_operations(&self) -> bool {
        self.minor_version >= 2
    }
}
