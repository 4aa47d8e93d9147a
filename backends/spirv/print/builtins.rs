//! The builtins that are one instruction with the same operands, and intrinsics.

use spirv::{Capability, GlslStd450Op as Glsl, Op, Scope, Word};

use super::UNDECLARED;
use super::function::FunctionPrinter;
use crate::ast::ExprList;
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::backends::spirv::scalars::by_kind;
use crate::base::Span;
use crate::builtins::{Builtin, Family};
use crate::types::Type;

impl FunctionPrinter<'_> {
    pub(super) fn builtin(
        &mut self,
        builtin: Builtin,
        arguments: ExprList,
        ty: Type,
        span: Span,
    ) -> Word {
        match (builtin, &self.function.exprs[arguments]) {
            (Builtin::ArrayLength, &[array]) => self.array_length(array),
            (Builtin::Select, &[when_false, when_true, condition]) => {
                let (when_false, when_true) = (self.value(when_false), self.value(when_true));
                let condition = self.value(condition);
                self.emit(Op::Select, ty, [condition, when_true, when_false])
            }
            (Builtin::DebugPrintf, operands) => self.debug_printf(operands, span),
            _ if builtin.row().family == Family::SubgroupMatrix => {
                self.subgroup_matrix(builtin, arguments, ty)
            }
            _ if let Some(op) = core_instruction(builtin) => {
                self.require_for(op, span);
                self.apply(op, ty, &[], arguments)
            }
            _ => {
                let set = self.declared.module.extended_instructions();
                let op = extended_instruction(builtin, ty) as Word;
                self.apply(Op::ExtInst, ty, &[set, op], arguments)
            }
        }
    }

    pub(super) fn intrinsic(
        &mut self,
        intrinsic: SpirvOp,
        operands: ExprList,
        ty: Type,
        span: Span,
    ) -> Word {
        let (exprs, op) = (&self.function.exprs, intrinsic.opcode());
        let constant = |position: usize| {
            exprs.constant(exprs[operands][position]).map_or(0, |value| value.as_int() as Word)
        };
        match intrinsic {
            SpirvOp::Literal => return constant(0),
            SpirvOp::NonUniform => return self.non_uniform_index(exprs[operands][0]),
            SpirvOp::MatrixLength | SpirvOp::MatrixGet | SpirvOp::MatrixSet => {
                return self.own_components(op, &exprs[operands]);
            }
            SpirvOp::NullOfOtherLayout => {
                let ty = self.declared.other_layout(ty);
                return self.declared.null(ty);
            }
            SpirvOp::ControlBarrier => {
                if constant(0) == Scope::Subgroup as Word {
                    self.declared.module.require_at(Capability::GroupNonUniform, span);
                }
                self.declared.note_barrier(constant(2));
            }
            SpirvOp::LoadInputAttachment => {
                let ty = self.declared.input_attachment_type(ty);
                let (variable, _) = self.pointer(exprs[operands][0]);
                return self.emit_typed(op, ty, [variable]);
            }
            _ => self.require_for(op, span),
        }

        let start = self.operands.len();
        self.stack_values(&exprs[operands]);
        let ty = match intrinsic {
            SpirvOp::EmitMeshTasks => {
                self.flow.is_reachable = false;
                return self.finish_instruction(op, ty, start);
            }
            SpirvOp::SampledImage => {
                let ty = self.declared.sampled_image_type(ty);
                return self.emit_on_descriptors(op, ty, start);
            }
            SpirvOp::ImageTexelPointer => {
                let ty = self.declared.texel_pointer_type(ty);
                return self.emit_on_descriptors(op, ty, start);
            }
            SpirvOp::ToOtherLayout => self.declared.other_layout(ty),
            _ => return self.finish_instruction(op, ty, start),
        };
        self.emit_stacked(op, ty, start)
    }

    /// Writes an instruction whose operands are stacked, and which has no result if `ty` is void.
    pub(super) fn finish_instruction(&mut self, op: Op, ty: Type, start: usize) -> Word {
        if ty != Type::VOID {
            return self.finish(op, ty, start);
        }
        self.code.emit_list(op, [], &self.operands[start..]);
        self.operands.truncate(start);
        UNDECLARED
    }

    /// Emits an instruction whose result is non-uniform if one of its descriptors is.
    fn emit_on_descriptors(&mut self, op: Op, ty: Word, start: usize) -> Word {
        let is_non_uniform = self.operands[start..].iter().any(|&id| self.is_non_uniform(id));
        let id = self.emit_stacked(op, ty, start);
        if is_non_uniform {
            self.mark_non_uniform(id);
        }
        id
    }

    fn require_for(&mut self, op: Op, span: Span) {
        for &capability in capabilities(op) {
            self.declared.module.require_at(capability, span);
        }
    }
}

/// What an instruction needs beyond `Shader`.
fn capabilities(op: Op) -> &'static [Capability] {
    use Op::*;
    use spirv::Capability as C;

    match op {
        DPdxCoarse | DPdxFine | DPdyCoarse | DPdyFine | FwidthCoarse | FwidthFine => {
            &[C::DerivativeControl]
        }
        ImageQuerySize | ImageQuerySizeLod | ImageQueryLevels | ImageQuerySamples => {
            &[C::ImageQuery]
        }
        GroupNonUniformElect => &[C::GroupNonUniform],
        GroupNonUniformAll | GroupNonUniformAny => &[C::GroupNonUniformVote],
        GroupNonUniformBallot | GroupNonUniformBroadcast | GroupNonUniformBroadcastFirst => {
            &[C::GroupNonUniformBallot]
        }
        GroupNonUniformShuffle | GroupNonUniformShuffleXor => &[C::GroupNonUniformShuffle],
        GroupNonUniformShuffleUp | GroupNonUniformShuffleDown => {
            &[C::GroupNonUniformShuffleRelative]
        }
        GroupNonUniformQuadBroadcast | GroupNonUniformQuadSwap => &[C::GroupNonUniformQuad],
        _ if (GroupNonUniformIAdd..=GroupNonUniformBitwiseXor).contains(&op) => {
            &[C::GroupNonUniformArithmetic]
        }
        AtomicFAddEXT => &[C::AtomicFloat32AddEXT],
        SDot | UDot => &[C::DotProduct, C::DotProductInput4x8BitPacked],
        _ => &[],
    }
}

fn core_instruction(builtin: Builtin) -> Option<Op> {
    use Builtin::*;

    Some(match builtin {
        All => Op::All,
        Any => Op::Any,
        CountOneBits => Op::BitCount,
        Dot => Op::Dot,
        InsertBits => Op::BitFieldInsert,
        QuantizeToF16 => Op::QuantizeToF16,
        ReverseBits => Op::BitReverse,
        Transpose => Op::Transpose,
        Dpdx => Op::DPdx,
        DpdxCoarse => Op::DPdxCoarse,
        DpdxFine => Op::DPdxFine,
        Dpdy => Op::DPdy,
        DpdyCoarse => Op::DPdyCoarse,
        DpdyFine => Op::DPdyFine,
        Fwidth => Op::Fwidth,
        FwidthCoarse => Op::FwidthCoarse,
        FwidthFine => Op::FwidthFine,
        _ => return None,
    })
}

/// The instruction of GLSL.std.450 for a builtin whose result has the type `ty`.
fn extended_instruction(builtin: Builtin, ty: Type) -> Glsl {
    use Builtin::*;

    let is_signed = ty.is_signed_integer();
    match builtin {
        Abs if is_signed => Glsl::SAbs,
        Abs if ty.is_float() => Glsl::FAbs,
        Acos => Glsl::Acos,
        Acosh => Glsl::Acosh,
        Asin => Glsl::Asin,
        Asinh => Glsl::Asinh,
        Atan => Glsl::Atan,
        Atanh => Glsl::Atanh,
        Atan2 => Glsl::Atan2,
        Ceil => Glsl::Ceil,
        Clamp => by_kind(ty, Glsl::NClamp, Glsl::SClamp, Glsl::UClamp),
        Cos => Glsl::Cos,
        Cosh => Glsl::Cosh,
        Cross => Glsl::Cross,
        Degrees => Glsl::Degrees,
        Determinant => Glsl::Determinant,
        Distance => Glsl::Distance,
        Exp => Glsl::Exp,
        Exp2 => Glsl::Exp2,
        FaceForward => Glsl::FaceForward,
        FirstLeadingBit if is_signed => Glsl::FindSMsb,
        FirstLeadingBit => Glsl::FindUMsb,
        FirstTrailingBit => Glsl::FindILsb,
        Floor => Glsl::Floor,
        Fma => Glsl::Fma,
        Fract => Glsl::Fract,
        Frexp => Glsl::FrexpStruct,
        InverseSqrt => Glsl::InverseSqrt,
        Ldexp => Glsl::Ldexp,
        Length => Glsl::Length,
        Log => Glsl::Log,
        Log2 => Glsl::Log2,
        Max => by_kind(ty, Glsl::NMax, Glsl::SMax, Glsl::UMax),
        Min => by_kind(ty, Glsl::NMin, Glsl::SMin, Glsl::UMin),
        Mix => Glsl::FMix,
        Modf => Glsl::ModfStruct,
        Normalize => Glsl::Normalize,
        Pow => Glsl::Pow,
        Radians => Glsl::Radians,
        Reflect => Glsl::Reflect,
        Refract => Glsl::Refract,
        Round => Glsl::RoundEven,
        Sign if is_signed => Glsl::SSign,
        Sign if ty.is_float() => Glsl::FSign,
        Sin => Glsl::Sin,
        Sinh => Glsl::Sinh,
        Smoothstep => Glsl::SmoothStep,
        Sqrt => Glsl::Sqrt,
        Step => Glsl::Step,
        Tan => Glsl::Tan,
        Tanh => Glsl::Tanh,
        Trunc => Glsl::Trunc,
        Pack4x8snorm => Glsl::PackSnorm4x8,
        Pack4x8unorm => Glsl::PackUnorm4x8,
        Pack2x16snorm => Glsl::PackSnorm2x16,
        Pack2x16unorm => Glsl::PackUnorm2x16,
        Pack2x16float => Glsl::PackHalf2x16,
        Unpack4x8snorm => Glsl::UnpackSnorm4x8,
        Unpack4x8unorm => Glsl::UnpackUnorm4x8,
        Unpack2x16snorm => Glsl::UnpackSnorm2x16,
        Unpack2x16unorm => Glsl::UnpackUnorm2x16,
        Unpack2x16float => Glsl::UnpackHalf2x16,
        _ => unreachable!("`{}` is lowered before printing", builtin.into_str()),
    }
}
