//! The operations that Direct3D's lowering has selected.

use smallvec::smallvec;

use super::held::Held;
use super::operators::by_sign;
use super::shapes::class_of;
use super::{Lanes, Translator, primitive};
use crate::ast::ExprId;
use crate::backends::dxil::operations::{AtomicOp, DxilOp, Opcode};
use crate::backends::dxil::scalars::Primitive::{F16, F64, I16, I32, Opaque, Void};
use crate::backends::dxil::scalars::{Arithmetic, Cast};
use crate::backends::hlsl::D3dOp::{self, *};
use crate::backends::ssa::{Purity, ValueId};
use crate::types::Type;

impl Translator<'_> {
    pub(super) fn intrinsic(&mut self, op: D3dOp, operands: &[ExprId], ty: Type) -> Lanes {
        match op {
            BufferLoad => {
                let (buffer, offset) = (self.scalar(operands[0]), self.scalar(operands[1]));
                return self.load_bytes(buffer, offset, ty);
            }
            BufferStore => {
                let all = self.gather(operands);
                self.store_bytes(all[0], all[1], &all[2..]);
            }
            BufferSize => {
                let buffer = self.scalar(operands[0]);
                let size = self.buffer_size(buffer);
                self.write_out(operands[1], size);
            }
            BufferSizeValue => {
                let buffer = self.scalar(operands[0]);
                return smallvec![self.buffer_size(buffer)];
            }
            BufferFence => self.fence_buffers(),

            SharedAtomicAdd
            | SharedAtomicAnd
            | SharedAtomicOr
            | SharedAtomicXor
            | SharedAtomicMax
            | SharedAtomicMin
            | SharedAtomicExchange
            | SharedAtomicCompareExchange => self.workgroup_atomic(op, operands),
            BufferAtomicAdd
            | BufferAtomicAnd
            | BufferAtomicOr
            | BufferAtomicXor
            | BufferAtomicMax
            | BufferAtomicMin
            | BufferAtomicExchange
            | BufferAtomicCompareExchange
            | TexelAtomicAdd
            | TexelAtomicAnd
            | TexelAtomicOr
            | TexelAtomicXor
            | TexelAtomicMax
            | TexelAtomicMin => self.resource_atomic(op, operands),

            TexelLoad | TextureLoad => return self.load_texel(operands, ty),
            TexelStore => self.store_texel(operands),
            TextureSizes => self.texture_sizes(operands),
            Sample => return self.sample(Opcode::Sample, None, operands, ty),
            SampleBias => return self.sample(Opcode::SampleBias, None, operands, ty),
            SampleCompare => return self.sample(Opcode::SampleCmp, None, operands, ty),
            SampleLevel => return self.sample(Opcode::SampleLevel, None, operands, ty),
            SampleCompareLevelZero => {
                return self.sample(Opcode::SampleCmpLevelZero, None, operands, ty);
            }
            SampleGrad => return self.sample(Opcode::SampleGrad, None, operands, ty),
            GatherCompare => return self.sample(Opcode::TextureGatherCmp, Some(0), operands, ty),
            GatherRed => return self.sample(Opcode::TextureGather, Some(0), operands, ty),
            GatherGreen => return self.sample(Opcode::TextureGather, Some(1), operands, ty),
            GatherBlue => return self.sample(Opcode::TextureGather, Some(2), operands, ty),
            GatherAlpha => return self.sample(Opcode::TextureGather, Some(3), operands, ty),
            NonUniform => return self.lanes(operands[0]),

            InputAtVertex => {
                let (lanes, vertex) = (self.lanes(operands[0]), self.scalar(operands[1]));
                return self.map(&lanes, |this, lane| this.input_at_vertex(lane, vertex));
            }

            WaveLaneIndex => return self.of_wave(Opcode::WaveGetLaneIndex, operands, ty),
            WaveLaneCount => return self.of_wave(Opcode::WaveGetLaneCount, operands, ty),
            WaveIsFirstLane => return self.of_wave(Opcode::WaveIsFirstLane, operands, ty),
            WaveAll => return self.of_wave(Opcode::WaveAllTrue, operands, ty),
            WaveAny => return self.of_wave(Opcode::WaveAnyTrue, operands, ty),
            WaveBallot => return self.of_wave(Opcode::WaveActiveBallot, operands, ty),
            WaveBitAnd
            | WaveBitOr
            | WaveBitXor
            | WaveSum
            | WaveProduct
            | WaveMax
            | WaveMin
            | WavePrefixSum
            | WavePrefixProduct
            | WaveReadFirst
            | WaveReadAt
            | QuadReadAt
            | QuadReadAcrossX
            | QuadReadAcrossY
            | QuadReadAcrossDiagonal => {
                return self.across_lanes(op, operands, ty);
            }

            FloatToHalfBits | HalfBitsToFloat | BitsOfHalves | HalvesOfBits => {
                let lanes = self.lanes(operands[0]);
                return self.map(&lanes, |this, lane| this.convert_half(op, lane));
            }
            SplitDouble => {
                let (op, value) =
                    (DxilOp::Call(Opcode::SplitDouble, F64), self.scalar(operands[0]));
                let words = self.ssa.target(op, Purity::Pure, Opaque, &[value]);
                for (lane, &out) in (0..).zip(&operands[1..]) {
                    let word = self.ssa.extract(words, lane, I32);
                    self.write_out(out, word);
                }
            }
            JoinDouble => {
                let (op, words) = (DxilOp::Call(Opcode::MakeDouble, F64), self.gather(operands));
                return smallvec![self.ssa.target(op, Purity::Pure, F64, &words)];
            }
            ScaleByPower => {
                let (values, powers) = (self.lanes(operands[0]), self.lanes(operands[1]));
                let factors = self.map(&powers, |this, power| this.compute(Opcode::Exp, &[power]));
                return self.each(Arithmetic::FMul, &values, &factors);
            }

            BytePointer
            | SharedPlainLoad
            | FirstSignedBitHigh
            | IntegerSign
            | D3dOp::Cast
            | TraceRay => {
                unreachable!("the lowering for DXIL leaves no {op:?}")
            }
            DispatchMesh | SetMeshCounts | RowMajor | ColumnMajor | MatrixLoad
            | MatrixLoadAtWord | MatrixLoadShared | MatrixStore | MatrixStoreAtWord
            | MatrixStoreShared | MatrixLoadAnywhere | MatrixStoreAnywhere | MatrixSplat
            | MatrixAddProduct | MatrixToI32 | MatrixToU32 | MatrixToI8 | MatrixToU8
            | MatrixLength | MatrixGet | MatrixCoordinates | MatrixSet => {
                unreachable!("our DXIL has neither meshes nor subgroup matrices")
            }
        }
        Lanes::new()
    }

    /// Gives a result to an out-parameter.
    pub(super) fn write_out(&mut self, place: ExprId, value: ValueId) {
        let place = self.value(place);
        self.write(place, &[value]);
    }

    fn convert_half(&mut self, op: D3dOp, value: ValueId) -> ValueId {
        let steps = match op {
            FloatToHalfBits => return self.half_bits_of(value),
            HalfBitsToFloat => return self.float_of_half_bits(value),
            BitsOfHalves => [(Cast::Bitcast, I16), (Cast::ZeroExtend, I32)],
            _ => [(Cast::Truncate, I16), (Cast::Bitcast, F16)],
        };
        steps.into_iter().fold(value, |value, (cast, ty)| self.ssa.cast(cast, value, ty))
    }

    /// The operation unless it is a comparison and exchange, its values, and its out-parameter.
    fn atomic_operands(
        &mut self,
        op: D3dOp,
        operands: &[ExprId],
    ) -> (Option<AtomicOp>, Lanes, Option<ExprId>) {
        let update = atomic_update(op, self.exprs()[operands[0]].ty);
        let (values, out) = operands.split_at(if update.is_some() { 1 } else { 2 });
        (update, self.gather(values), out.first().copied())
    }

    fn workgroup_atomic(&mut self, op: D3dOp, operands: &[ExprId]) {
        let Held::Memory(place) = self.value(operands[0]) else {
            unreachable!("workgroup variables are in memory")
        };
        let (update, mut values, out) = self.atomic_operands(op, &operands[1..]);
        let (ty, first) = (self.ssa.ty(values[0]), self.ssa.word(0));
        values.insert(0, self.pointer(place, class_of(ty), first));
        let old = match update {
            Some(update) => self.ssa.target(DxilOp::Atomic(update), Purity::Writes, ty, &values),
            None => {
                let results =
                    self.ssa.target(DxilOp::CompareExchange, Purity::Writes, Opaque, &values);
                self.ssa.extract(results, 0, ty)
            }
        };
        out.into_iter().for_each(|out| self.write_out(out, old));
    }

    fn resource_atomic(&mut self, op: D3dOp, operands: &[ExprId]) {
        let address = self.gather(&operands[..2]);
        let (update, values, out) = self.atomic_operands(op, &operands[2..]);
        let mut all = self.padded(&address, 4, I32);
        all.extend_from_slice(&values);
        let opcode = update.map_or(Opcode::AtomicCompareExchange, |update| {
            all.insert(1, self.ssa.word(update as u32));
            Opcode::AtomicBinOp
        });
        let ty = self.ssa.ty(values[0]);
        let old = self.ssa.target(DxilOp::Call(opcode, ty), Purity::Writes, ty, &all);
        out.into_iter().for_each(|out| self.write_out(out, old));
    }

    /// A wave operation that has no overloads.
    fn of_wave(&mut self, opcode: Opcode, operands: &[ExprId], ty: Type) -> Lanes {
        let (op, operands) = (DxilOp::Call(opcode, Void), self.gather(operands));
        let is_fixed = matches!(opcode, Opcode::WaveGetLaneIndex | Opcode::WaveGetLaneCount);
        let purity = if is_fixed { Purity::Pure } else { Purity::Reads };
        if ty.is_scalar() {
            return smallvec![self.ssa.target(op, purity, primitive(ty), &operands)];
        }
        let results = self.ssa.target(op, purity, Opaque, &operands);
        self.extract_all(results, ty)
    }

    /// A wave operation on each component.
    fn across_lanes(&mut self, op: D3dOp, operands: &[ExprId], ty: Type) -> Lanes {
        let sign = u32::from(ty.is_unsigned_integer());
        let (opcode, modes): (_, &[u32]) = match op {
            WaveSum => (Opcode::WaveActiveOp, &[0, sign]),
            WaveProduct => (Opcode::WaveActiveOp, &[1, sign]),
            WaveMin => (Opcode::WaveActiveOp, &[2, sign]),
            WaveMax => (Opcode::WaveActiveOp, &[3, sign]),
            WavePrefixSum => (Opcode::WavePrefixOp, &[0, sign]),
            WavePrefixProduct => (Opcode::WavePrefixOp, &[1, sign]),
            WaveBitAnd => (Opcode::WaveActiveBit, &[0]),
            WaveBitOr => (Opcode::WaveActiveBit, &[1]),
            WaveBitXor => (Opcode::WaveActiveBit, &[2]),
            QuadReadAcrossX => (Opcode::QuadOp, &[0]),
            QuadReadAcrossY => (Opcode::QuadOp, &[1]),
            QuadReadAcrossDiagonal => (Opcode::QuadOp, &[2]),
            QuadReadAt => (Opcode::QuadReadLaneAt, &[]),
            WaveReadAt => (Opcode::WaveReadLaneAt, &[]),
            WaveReadFirst => (Opcode::WaveReadLaneFirst, &[]),
            _ => unreachable!("{op:?} is no wave operation"),
        };
        let (values, mut rest) = (self.lanes(operands[0]), self.gather(&operands[1..]));
        rest.extend(modes.iter().map(|&mode| self.byte(mode)));
        let scalar = primitive(ty);
        self.map(&values, |this, value| {
            let all: Lanes = [value].into_iter().chain(rest.iter().copied()).collect();
            this.ssa.target(DxilOp::Call(opcode, scalar), Purity::Reads, scalar, &all)
        })
    }
}

/// The type of the `value` says whether a comparison is signed.
fn atomic_update(op: D3dOp, value: Type) -> Option<AtomicOp> {
    Some(match op {
        SharedAtomicAdd | BufferAtomicAdd | TexelAtomicAdd => AtomicOp::Add,
        SharedAtomicAnd | BufferAtomicAnd | TexelAtomicAnd => AtomicOp::And,
        SharedAtomicOr | BufferAtomicOr | TexelAtomicOr => AtomicOp::Or,
        SharedAtomicXor | BufferAtomicXor | TexelAtomicXor => AtomicOp::Xor,
        SharedAtomicMax | BufferAtomicMax | TexelAtomicMax => {
            by_sign(value, [AtomicOp::SMax, AtomicOp::UMax])
        }
        SharedAtomicMin | BufferAtomicMin | TexelAtomicMin => {
            by_sign(value, [AtomicOp::SMin, AtomicOp::UMin])
        }
        SharedAtomicExchange | BufferAtomicExchange => AtomicOp::Exchange,
        SharedAtomicCompareExchange | BufferAtomicCompareExchange => return None,
        _ => unreachable!("{op:?} is not atomic"),
    })
}
