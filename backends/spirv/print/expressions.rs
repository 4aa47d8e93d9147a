//! Values.

use spirv::{Op, Word};

use super::function::FunctionPrinter;
use super::module::UniversalLimit;
use crate::ast::{Expr, ExprId, ExprKind, ExprList, Swizzle};
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::transform::RayOp;
use crate::types::Type;

impl FunctionPrinter<'_> {
    /// Prints what computes a value, and returns its id.
    #[inline(always)]
    pub(super) fn value(&mut self, id: ExprId) -> Word {
        match self.function.exprs[id].kind {
            ExprKind::Local(local) => self.locals[local.index()],
            _ => self.compute(id),
        }
    }

    #[inline(never)]
    fn compute(&mut self, id: ExprId) -> Word {
        let Expr { kind, ty, span } = self.function.exprs[id];
        match kind {
            ExprKind::Constant(value) => self.declared.constant(value),
            ExprKind::Local(local) => self.locals[local.index()],
            ExprKind::AddressOf(place) => self.pointer(place).0,
            ExprKind::Load(place) => self.load(place, ty),
            ExprKind::Index(vector, index) if self.literal_step(id).is_none() => {
                let operands = [self.value(vector), self.value(index)];
                self.emit(Op::VectorExtractDynamic, ty, operands)
            }
            ExprKind::Swizzle(vector, swizzle) if ty.is_vector() => {
                self.shuffle(vector, swizzle, ty)
            }
            ExprKind::Member(..) | ExprKind::Index(..) | ExprKind::Swizzle(..) => {
                let start = self.operands.len();
                self.stack_extraction(id);
                self.declared
                    .module
                    .allows(UniversalLimit::INDICES, self.operands.len() - start - 1);
                self.finish(Op::CompositeExtract, ty, start)
            }
            ExprKind::Unary(op, operand) => self.unary(op, operand, ty),
            ExprKind::Binary(op, left, right) => self.binary(op, left, right, ty),
            ExprKind::Construct(parts) => {
                self.declared.module.allows(UniversalLimit::PARTS, parts.len());
                self.apply(Op::CompositeConstruct, ty, &[], parts)
            }
            ExprKind::Splat(scalar) => {
                let (scalar, start) = (self.value(scalar), self.operands.len());
                self.operands.resize(start + ty.width() as usize, scalar);
                self.finish(Op::CompositeConstruct, ty, start)
            }
            ExprKind::Convert(operand) | ExprKind::Bitcast(operand)
                if self.function.exprs[operand].ty == ty =>
            {
                self.value(operand)
            }
            ExprKind::Convert(operand) => self.convert(operand, ty),
            ExprKind::Bitcast(operand) => {
                let operand = self.value(operand);
                self.emit(Op::Bitcast, ty, [operand])
            }
            ExprKind::Call(callee, arguments) => {
                let callee = self.declared.function(callee);
                self.apply(Op::FunctionCall, ty, &[callee], arguments)
            }
            ExprKind::Builtin(builtin, arguments) => self.builtin(builtin, arguments, ty, span),
            ExprKind::Intrinsic(..) if let Some((intrinsic, operands)) = SpirvOp::of(kind) => {
                self.intrinsic(intrinsic, operands, ty, span)
            }
            ExprKind::Intrinsic(..) => {
                let (operation, operands) = RayOp::of(kind).expect("no other table is left");
                self.ray_query(operation, operands, ty)
            }
            ExprKind::Override(kept) => self.declared.specialization_constant(kept),
            ExprKind::Function(_) => unreachable!("cooperation is lowered"),
            ExprKind::Variable(_) | ExprKind::Global(_) | ExprKind::Deref(_) => {
                unreachable!("a place is not a value")
            }
        }
    }

    /// The composite and the index, if `id` picks one part that is known now.
    #[inline]
    fn literal_step(&self, id: ExprId) -> Option<(ExprId, Word)> {
        let exprs = &self.function.exprs;
        match exprs[id].kind {
            ExprKind::Member(base, index) => Some((base, index)),
            ExprKind::Index(base, index) => Some((base, exprs.constant(index)?.as_int() as Word)),
            ExprKind::Swizzle(base, swizzle) if let &[lane] = swizzle.lanes() => {
                Some((base, lane.into()))
            }
            _ => None,
        }
    }

    /// Stacks the outermost composite that `id` is a known part of, then the indices into it.
    fn stack_extraction(&mut self, id: ExprId) {
        let operand = match self.literal_step(id) {
            Some((base, index)) => {
                self.stack_extraction(base);
                index
            }
            None => self.value(id),
        };
        self.operands.push(operand);
    }

    fn shuffle(&mut self, vector: ExprId, swizzle: Swizzle, ty: Type) -> Word {
        let is_whole = self.function.exprs[vector].ty == ty;
        let (vector, start) = (self.value(vector), self.operands.len());
        if is_whole && swizzle.lanes().iter().copied().eq(0..ty.width() as u8) {
            return vector;
        }
        self.operands.extend([vector, vector]);
        self.operands.extend(swizzle.lanes().iter().map(|&lane| Word::from(lane)));
        self.finish(Op::VectorShuffle, ty, start)
    }

    /// Writes an instruction whose operands are `first`, then the values of `arguments`.
    #[inline]
    pub(super) fn apply(&mut self, op: Op, ty: Type, first: &[Word], arguments: ExprList) -> Word {
        let start = self.operands.len();
        self.operands.extend_from_slice(first);
        self.stack_values(&self.function.exprs[arguments]);
        self.finish(op, ty, start)
    }

    #[inline]
    pub(super) fn stack_values(&mut self, values: &[ExprId]) {
        for &value in values {
            let value = self.value(value);
            self.operands.push(value);
        }
    }

    pub(super) fn finish(&mut self, op: Op, ty: Type, start: usize) -> Word {
        let ty = self.declared.ty(ty);
        self.emit_stacked(op, ty, start)
    }
}
