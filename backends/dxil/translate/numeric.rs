//! The builtins that the lowering leaves, which are those that HLSL has. DXIL lacks many of them.

use std::f64::consts::{FRAC_PI_2, LN_2, LOG2_E, PI};

use smallvec::{SmallVec, smallvec};

use super::operators::{by_kind, by_sign};
use super::{Lanes, Translator, primitive};
use crate::ast::ExprId;
use crate::backends::dxil::operations::{DxilOp, Opcode};
use crate::backends::dxil::scalars::Arithmetic::{self, *};
use crate::backends::dxil::scalars::{Predicate, Primitive};
use crate::backends::ssa::{Purity, ValueId};
use crate::builtins::Builtin;
use crate::types::Type;

const SYNCHRONISE: u32 = 1;
const FENCE_DEVICE: u32 = 2;
const FENCE_WORKGROUP: u32 = 8;

/// The operation that is all of a builtin of one operand.
fn opcode_of(builtin: Builtin) -> Option<Opcode> {
    Some(match builtin {
        Builtin::Acos => Opcode::Acos,
        Builtin::Asin => Opcode::Asin,
        Builtin::Atan => Opcode::Atan,
        Builtin::Ceil => Opcode::RoundUp,
        Builtin::Cos => Opcode::Cos,
        Builtin::Cosh => Opcode::Hcos,
        Builtin::Dpdx | Builtin::DpdxCoarse => Opcode::DerivCoarseX,
        Builtin::DpdxFine => Opcode::DerivFineX,
        Builtin::Dpdy | Builtin::DpdyCoarse => Opcode::DerivCoarseY,
        Builtin::DpdyFine => Opcode::DerivFineY,
        Builtin::Exp2 => Opcode::Exp,
        Builtin::Floor => Opcode::RoundDown,
        Builtin::Fract => Opcode::Frc,
        Builtin::InverseSqrt => Opcode::Rsqrt,
        Builtin::Log2 => Opcode::Log,
        Builtin::Round => Opcode::RoundToEven,
        Builtin::Saturate => Opcode::Saturate,
        Builtin::Sin => Opcode::Sin,
        Builtin::Sinh => Opcode::Hsin,
        Builtin::Sqrt => Opcode::Sqrt,
        Builtin::Tan => Opcode::Tan,
        Builtin::Tanh => Opcode::Htan,
        Builtin::Trunc => Opcode::RoundToZero,
        Builtin::CountOneBits => Opcode::Countbits,
        Builtin::FirstTrailingBit => Opcode::FirstbitLo,
        Builtin::ReverseBits => Opcode::Bfrev,
        _ => return None,
    })
}

impl Translator<'_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, arguments: &[ExprId], ty: Type) -> Lanes {
        let Some((&first, rest)) = arguments.split_first() else { return self.barrier(builtin) };
        let (operand, x) = (self.exprs()[first].ty, self.lanes(first));
        let Some((&second, rest)) = rest.split_first() else {
            return self.of_one(builtin, operand, &x);
        };
        let y = self.lanes(second);
        let Some(&third) = rest.first() else { return self.of_two(builtin, operand, [&x, &y]) };
        let z = self.lanes(third);
        self.of_three(builtin, ty, [&x, &y, &z])
    }

    fn barrier(&mut self, builtin: Builtin) -> Lanes {
        let mode = self.ssa.word(match builtin {
            Builtin::WorkgroupBarrier => SYNCHRONISE | FENCE_WORKGROUP,
            Builtin::StorageBarrier | Builtin::TextureBarrier => SYNCHRONISE | FENCE_DEVICE,
            Builtin::SubgroupBarrier => FENCE_WORKGROUP | FENCE_DEVICE,
            _ => lowered(builtin),
        });
        self.perform(Opcode::Barrier, Primitive::Void, &[mode]);
        Lanes::new()
    }

    pub(super) fn fence_buffers(&mut self) {
        let mode = self.ssa.word(FENCE_DEVICE);
        self.perform(Opcode::Barrier, Primitive::Void, &[mode]);
    }

    fn of_one(&mut self, builtin: Builtin, ty: Type, x: &[ValueId]) -> Lanes {
        match builtin {
            Builtin::All => smallvec![self.reduce(And, x)],
            Builtin::Any => smallvec![self.reduce(Or, x)],
            Builtin::Length => smallvec![self.length(x)],
            Builtin::Normalize => {
                let square = self.dot(x, x);
                let inverse = self.compute(Opcode::Rsqrt, &[square]);
                self.each(FMul, x, &[inverse])
            }
            Builtin::Determinant => smallvec![self.minor(x, &[0, 1, 2, 3][..ty.width() as usize])],
            Builtin::Transpose => {
                let rows = ty.width() as usize;
                (0..rows).flat_map(|row| x[row..].iter().step_by(rows).copied()).collect()
            }
            _ => self.map(x, |this, x| this.of_scalar(builtin, ty, x)),
        }
    }

    fn of_scalar(&mut self, builtin: Builtin, ty: Type, x: ValueId) -> ValueId {
        match builtin {
            _ if let Some(opcode) = opcode_of(builtin) => self.compute(opcode, &[x]),
            Builtin::Abs if ty.is_float() => self.compute(Opcode::FAbs, &[x]),
            Builtin::Abs if ty.is_signed_integer() => {
                let negative = self.negate(x);
                self.compute(Opcode::IMax, &[x, negative])
            }
            Builtin::Abs => x,
            Builtin::Sign => self.sign(ty, x),
            Builtin::Degrees => self.scale(x, 1f64.to_degrees()),
            Builtin::Radians => self.scale(x, 1f64.to_radians()),
            Builtin::Exp => {
                let power = self.scale(x, LOG2_E);
                self.compute(Opcode::Exp, &[power])
            }
            Builtin::Log => {
                let logarithm = self.compute(Opcode::Log, &[x]);
                self.scale(logarithm, LN_2)
            }
            Builtin::Fwidth => {
                let [along_x, along_y] =
                    [Opcode::DerivCoarseX, Opcode::DerivCoarseY].map(|opcode| {
                        let slope = self.compute(opcode, &[x]);
                        self.compute(Opcode::FAbs, &[slope])
                    });
                self.ssa.arithmetic(FAdd, along_x, along_y)
            }
            Builtin::QuantizeToF16 => {
                let bits = self.half_bits_of(x);
                self.float_of_half_bits(bits)
            }
            // DXIL counts from the highest bit, and also gives -1 if there is none.
            Builtin::FirstLeadingBit => {
                let from_top =
                    self.compute(by_sign(ty, [Opcode::FirstbitSHi, Opcode::FirstbitHi]), &[x]);
                let (is_missing, top) = (self.is_number(from_top, u32::MAX), self.ssa.word(31));
                let position = self.ssa.arithmetic(Sub, top, from_top);
                self.ssa.select(is_missing, from_top, position)
            }
            _ => lowered(builtin),
        }
    }

    fn of_two(&mut self, builtin: Builtin, ty: Type, [x, y]: [&[ValueId]; 2]) -> Lanes {
        match builtin {
            Builtin::Max => self.zip([x, y], |this, pair| this.compute(maximum(ty), &pair)),
            Builtin::Min => self.zip([x, y], |this, pair| this.compute(minimum(ty), &pair)),
            Builtin::Atan2 => self.zip([x, y], Self::angle),
            Builtin::Pow => self.zip([x, y], Self::power),
            Builtin::Step => self.zip([x, y], |this, [edge, x]| {
                let [zero, one] = [0.0, 1.0].map(|value| this.like(x, value));
                let is_below = this.ssa.compare(Predicate::FLt, x, edge);
                this.ssa.select(is_below, zero, one)
            }),
            Builtin::Dot if ty.is_float() => smallvec![self.dot(x, y)],
            Builtin::Dot => {
                let products = self.each(Mul, x, y);
                smallvec![self.reduce(Add, &products)]
            }
            Builtin::Distance => {
                let difference = self.each(FSub, x, y);
                smallvec![self.length(&difference)]
            }
            Builtin::Cross => {
                let forward = self.each(FMul, &[x[1], x[2], x[0]], &[y[2], y[0], y[1]]);
                let backward = self.each(FMul, &[x[2], x[0], x[1]], &[y[1], y[2], y[0]]);
                self.each(FSub, &forward, &backward)
            }
            Builtin::Reflect => {
                let cosine = self.dot(y, x);
                let twice = self.scale(cosine, 2.0);
                let offset = self.each(FMul, y, &[twice]);
                self.each(FSub, x, &offset)
            }
            _ => lowered(builtin),
        }
    }

    fn of_three(&mut self, builtin: Builtin, ty: Type, operands: [&[ValueId]; 3]) -> Lanes {
        match builtin {
            Builtin::Select => {
                self.zip(operands, |this, [other, chosen, is]| this.ssa.select(is, chosen, other))
            }
            Builtin::Clamp => self.zip(operands, |this, [x, low, high]| {
                let raised = this.compute(maximum(ty), &[x, low]);
                this.compute(minimum(ty), &[raised, high])
            }),
            Builtin::Fma => {
                let opcode =
                    if primitive(ty) == Primitive::F64 { Opcode::Fma } else { Opcode::FMad };
                self.zip(operands, |this, three| this.compute(opcode, &three))
            }
            Builtin::Mix => self.zip(operands, |this, [from, to, weight]| {
                let distance = this.ssa.arithmetic(FSub, to, from);
                let covered = this.ssa.arithmetic(FMul, distance, weight);
                this.ssa.arithmetic(FAdd, covered, from)
            }),
            Builtin::Smoothstep => self.zip(operands, Self::smooth_step),
            Builtin::FaceForward => {
                let [normal, incident, reference] = operands;
                let cosine = self.dot(incident, reference);
                let faces = self.is_negative(cosine);
                self.map(normal, |this, lane| {
                    let opposite = this.negate(lane);
                    this.ssa.select(faces, lane, opposite)
                })
            }
            Builtin::Refract => self.refract(operands[0], operands[1], operands[2][0]),
            _ => lowered(builtin),
        }
    }

    /// A constant of the type of the float `other`.
    fn like(&mut self, other: ValueId, value: f64) -> ValueId {
        self.ssa.float(self.ssa.ty(other), value)
    }

    fn scale(&mut self, x: ValueId, factor: f64) -> ValueId {
        let factor = self.like(x, factor);
        self.ssa.arithmetic(FMul, x, factor)
    }

    /// `whole - x`
    fn complement(&mut self, whole: f64, x: ValueId) -> ValueId {
        let whole = self.like(x, whole);
        self.ssa.arithmetic(FSub, whole, x)
    }

    fn is_negative(&mut self, x: ValueId) -> ValueId {
        let zero = self.like(x, 0.0);
        self.ssa.compare(Predicate::FLt, x, zero)
    }

    fn reduce(&mut self, op: Arithmetic, lanes: &[ValueId]) -> ValueId {
        lanes[1..].iter().fold(lanes[0], |total, &lane| self.ssa.arithmetic(op, total, lane))
    }

    pub(super) fn dot(&mut self, x: &[ValueId], y: &[ValueId]) -> ValueId {
        let mut operands = SmallVec::<[_; 8]>::from_slice(x);
        operands.extend_from_slice(y);
        self.compute([Opcode::Dot2, Opcode::Dot3, Opcode::Dot4][x.len() - 2], &operands)
    }

    fn length(&mut self, x: &[ValueId]) -> ValueId {
        let square = self.dot(x, x);
        self.compute(Opcode::Sqrt, &[square])
    }

    fn sign(&mut self, ty: Type, x: ValueId) -> ValueId {
        let [below, zero, above] = [-1, 0, 1].map(|sign| match ty.is_float() {
            true => self.like(x, sign.into()),
            false => self.ssa.integer(primitive(ty), sign.into()),
        });
        let less = by_kind(ty, [Predicate::FLt, Predicate::SLt, Predicate::ULt]);
        let (is_above, is_below) =
            (self.ssa.compare(less, zero, x), self.ssa.compare(less, x, zero));
        let unsigned = self.ssa.select(is_above, above, zero);
        self.ssa.select(is_below, below, unsigned)
    }

    /// Shaders count on a square to take a negative base, as it does with every other compiler.
    fn power(&mut self, [base, exponent]: [ValueId; 2]) -> ValueId {
        if exponent == self.like(exponent, 2.0) {
            return self.ssa.arithmetic(FMul, base, base);
        }
        let logarithm = self.compute(Opcode::Log, &[base]);
        let scaled = self.ssa.arithmetic(FMul, logarithm, exponent);
        self.compute(Opcode::Exp, &[scaled])
    }

    /// `atan2`: the arc tangent of the slope, and half a turn more or less where `x` is negative.
    fn angle(&mut self, [y, x]: [ValueId; 2]) -> ValueId {
        let is_below = self.is_negative(y);
        let [half_turn, upright] = [PI, FRAC_PI_2].map(|angle| {
            let [down, up] = [-angle, angle].map(|angle| self.like(y, angle));
            self.ssa.select(is_below, down, up)
        });
        let slope = self.ssa.arithmetic(FDiv, y, x);
        let right = self.compute(Opcode::Atan, &[slope]);
        let (left, is_left) = (self.ssa.arithmetic(FAdd, right, half_turn), self.is_negative(x));
        let (sloped, is_sloped) = (self.ssa.select(is_left, left, right), self.is_not_zero(x));
        self.ssa.select(is_sloped, sloped, upright)
    }

    fn smooth_step(&mut self, [from, to, x]: [ValueId; 3]) -> ValueId {
        let [covered, whole] = [x, to].map(|end| self.ssa.arithmetic(FSub, end, from));
        let ratio = self.ssa.arithmetic(FDiv, covered, whole);
        let t = self.compute(Opcode::Saturate, &[ratio]);
        let twice = self.scale(t, 2.0);
        let rest = self.complement(3.0, twice);
        self.reduce(FMul, &[t, t, rest])
    }

    fn refract(&mut self, incident: &[ValueId], normal: &[ValueId], ratio: ValueId) -> Lanes {
        let cosine = self.dot(normal, incident);
        let square = self.ssa.arithmetic(FMul, cosine, cosine);
        let sine_square = self.complement(1.0, square);
        let bent = self.reduce(FMul, &[ratio, ratio, sine_square]);
        let k = self.complement(1.0, bent);
        let (root, along) =
            (self.compute(Opcode::Sqrt, &[k]), self.ssa.arithmetic(FMul, ratio, cosine));
        let factor = self.ssa.arithmetic(FAdd, along, root);
        let (first, second) =
            (self.each(FMul, incident, &[ratio]), self.each(FMul, normal, &[factor]));
        let refracted = self.each(FSub, &first, &second);
        let (is_reflected, zero) = (self.is_negative(k), self.like(k, 0.0));
        self.map(&refracted, |this, lane| this.ssa.select(is_reflected, zero, lane))
    }

    /// The determinant of these rows of as many of the last columns.
    fn minor(&mut self, matrix: &[ValueId], rows: &[usize]) -> ValueId {
        let column = &matrix[matrix.len() - rows.len() * matrix.len().isqrt()..];
        if let [only] = *rows {
            return column[only];
        }
        let mut term = |at: usize| {
            let minor = self.minor(matrix, &[&rows[..at], &rows[at + 1..]].concat());
            self.ssa.arithmetic(FMul, column[rows[at]], minor)
        };
        let terms: Lanes = (0..rows.len()).map(&mut term).collect();
        let signs = [FSub, FAdd].into_iter().cycle();
        terms[1..]
            .iter()
            .zip(signs)
            .fold(terms[0], |sum, (&term, op)| self.ssa.arithmetic(op, sum, term))
    }

    pub(super) fn half_bits_of(&mut self, x: ValueId) -> ValueId {
        let op = DxilOp::Call(Opcode::LegacyF32ToF16, Primitive::Void);
        self.ssa.target(op, Purity::Pure, Primitive::I32, &[x])
    }

    pub(super) fn float_of_half_bits(&mut self, bits: ValueId) -> ValueId {
        let op = DxilOp::Call(Opcode::LegacyF16ToF32, Primitive::Void);
        self.ssa.target(op, Purity::Pure, Primitive::F32, &[bits])
    }
}

fn maximum(ty: Type) -> Opcode {
    by_kind(ty, [Opcode::FMax, Opcode::IMax, Opcode::UMax])
}

fn minimum(ty: Type) -> Opcode {
    by_kind(ty, [Opcode::FMin, Opcode::IMin, Opcode::UMin])
}

fn lowered(builtin: Builtin) -> ! {
    unreachable!("the lowering has replaced {builtin:?}")
}
