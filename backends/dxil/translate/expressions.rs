//! Expressions: those that only find or gather a value, and those that compute its scalars.

use smallvec::{SmallVec, smallvec};

use super::held::Held;
use super::{Lanes, Translator, append, collect};
use crate::ast::{Expr, ExprId, ExprKind, ExprList};
use crate::backends::dxil::program::ArrayHome;
use crate::backends::hlsl::D3dOp;
use crate::backends::ssa::ValueId;
use crate::transform::RayOp;
use crate::types::Type;

impl Translator<'_> {
    /// Any value, place or pointer.
    pub(super) fn value(&mut self, id: ExprId) -> Held {
        let exprs = self.exprs();
        let Expr { kind, ty, span } = exprs[id];
        self.depth += 1;
        let held = match kind {
            ExprKind::Constant(value) => Held::Constant(value),
            ExprKind::Local(local) | ExprKind::Variable(local) => self.local(local),
            ExprKind::Global(global) => self.globals[global.index()],
            ExprKind::Deref(inner) | ExprKind::AddressOf(inner) => self.value(inner),
            ExprKind::Load(place) => {
                let place = self.value(place);
                self.load(place, ty)
            }
            ExprKind::Member(base, member) => self.part_of(base, member),
            ExprKind::Swizzle(base, swizzle) if let &[lane] = swizzle.lanes() => {
                self.part_of(base, lane.into())
            }
            ExprKind::Index(base, index) => self.index(base, index),
            ExprKind::Construct(parts) if self.is_large(ty) => self.construct_in_memory(ty, parts),
            ExprKind::Call(callee, arguments) => {
                let arguments: SmallVec<[_; 4]> =
                    exprs[arguments].iter().map(|&it| self.value(it)).collect();
                self.inline(callee, &arguments, Some(span))
            }
            _ => {
                let lanes = self.lanes(id);
                self.hold(&lanes)
            }
        };
        self.depth -= 1;
        held
    }

    /// The scalars of a small value.
    pub(super) fn lanes(&mut self, id: ExprId) -> Lanes {
        let exprs = self.exprs();
        let Expr { kind, ty, .. } = exprs[id];
        self.depth += 1;
        let lanes = match kind {
            ExprKind::Swizzle(base, swizzle) if swizzle.width() > 1 => {
                let all = self.lanes(base);
                collect(swizzle.lanes().iter().map(|&lane| all[usize::from(lane)]))
            }
            ExprKind::Unary(op, operand) => self.unary(op, operand),
            ExprKind::Binary(op, left, right) => {
                let (first, second) = (self.lanes(left), self.lanes(right));
                self.binary(op, (exprs[left].ty, &first), (exprs[right].ty, &second))
            }
            ExprKind::Construct(parts) => self.gather(&exprs[parts]),
            ExprKind::Splat(scalar) => smallvec![self.scalar(scalar); ty.width() as usize],
            ExprKind::Convert(pointer) if !ty.is_numeric() => self.lanes(pointer),
            ExprKind::Convert(operand) => self.convert(operand, ty),
            ExprKind::Bitcast(operand) => self.bitcast(operand, ty),
            ExprKind::Builtin(builtin, arguments) => self.builtin(builtin, &exprs[arguments], ty),
            ExprKind::Intrinsic(..) if let Some((op, operands)) = D3dOp::of(kind) => {
                self.intrinsic(op, &exprs[operands], ty)
            }
            ExprKind::Intrinsic(..) if let Some((op, operands)) = RayOp::of(kind) => {
                self.ray_operation(op, &exprs[operands], ty)
            }
            ExprKind::Override(_) | ExprKind::Function(_) | ExprKind::Intrinsic(..) => {
                unreachable!("the lowering leaves none")
            }
            ExprKind::Load(place) => {
                let place = self.value(place);
                self.read(place, ty)
            }
            ExprKind::Constant(value) => self.read(Held::Constant(value), ty),
            ExprKind::Local(local) | ExprKind::Variable(local) => self.read(self.local(local), ty),
            ExprKind::Global(_)
            | ExprKind::Deref(_)
            | ExprKind::AddressOf(_)
            | ExprKind::Member(..)
            | ExprKind::Index(..)
            | ExprKind::Swizzle(..)
            | ExprKind::Call(..) => {
                let held = self.value(id);
                self.read(held, ty)
            }
        };
        self.depth -= 1;
        lanes
    }

    /// A scalar, or a handle.
    pub(super) fn scalar(&mut self, id: ExprId) -> ValueId {
        self.lanes(id)[0]
    }

    /// The scalars of all of `parts`.
    pub(super) fn gather(&mut self, parts: &[ExprId]) -> Lanes {
        let mut lanes = Lanes::new();
        parts.iter().for_each(|&part| append(&mut lanes, &self.lanes(part)));
        lanes
    }

    fn part_of(&mut self, base: ExprId, index: u32) -> Held {
        let held = self.value(base);
        self.part(held, self.exprs()[base].ty, index)
    }

    fn index(&mut self, base: ExprId, index: ExprId) -> Held {
        let is_marked = matches!(D3dOp::of(self.exprs()[index].kind), Some((D3dOp::NonUniform, _)));
        let (held, index) = (self.value(base), self.scalar(index));
        self.element(held, self.exprs()[base].ty, index, !is_marked)
    }

    fn construct_in_memory(&mut self, ty: Type, parts: ExprList) -> Held {
        let (exprs, place) = (self.exprs(), self.allocate(ty, || ArrayHome::Invocation));
        for (index, &part) in (0..).zip(&exprs[parts]) {
            let (value, to) = (self.value(part), self.memory_part(place, ty, index));
            self.store(Held::Memory(to), exprs[part].ty, value);
        }
        self.places[place].may_change = false;
        Held::Memory(place)
    }
}
