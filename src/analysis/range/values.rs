//! The ranges of expressions, and what a condition says about the locals in it.

use super::facts::Subject;
use super::{Goal, LengthBound, Range, RangeWalk, buffer_of, is_tracked};
use crate::ast::{Expr, ExprId, ExprKind, Function, Parameter};
use crate::base::{BinaryOp, Resource, UnaryOp};
use crate::builtins::Builtin;
use crate::types::{BuiltinValue, Io, Scalar, Type};

const LARGEST_SUBGROUP: i64 = 128;

impl RangeWalk<'_> {
    /// The range of an expression that has been evaluated.
    pub(super) fn range(&self, id: ExprId) -> Range {
        self.ranges.get(self.shader, &self.function.exprs, id)
    }

    /// Records the range of every integer under `id`, given the facts that hold now.
    pub(super) fn evaluate(&mut self, id: ExprId) {
        let ty = self.function.exprs[id].ty;
        if self.goal == Goal::Ranges || is_tracked(ty) || ty == Type::BOOL {
            self.evaluate_whole(id);
        }
    }

    /// A constant is its own range, and a variable's is asked of the load.
    fn evaluate_whole(&mut self, id: ExprId) {
        use ExprKind::*;
        let exprs = &self.function.exprs;
        let Expr { ref kind, ty, .. } = exprs[id];
        match *kind {
            Constant(_) | Variable(_) | Global(_) | Function(_) => return,
            Local(_) | Override(_) => {}
            Load(_) | Swizzle(..) | Member(..) | Index(..) | Deref(_) | AddressOf(_) => {
                self.evaluate_path(id);
            }
            Unary(_, only) | Splat(only) | Convert(only) | Bitcast(only) => {
                self.evaluate_whole(only);
            }
            Binary(_, left, right) => {
                self.evaluate_whole(left);
                self.evaluate_whole(right);
            }
            Construct(list) | Call(_, list) | Builtin(_, list) | Intrinsic(_, list) => {
                exprs[list].iter().for_each(|&operand| self.evaluate_whole(operand));
            }
        }
        if is_tracked(ty) {
            self.record(id);
        }
    }

    /// The steps on the way to a part need no ranges, since [`Self::lane`] looks through them.
    fn evaluate_path(&mut self, mut id: ExprId) {
        use ExprKind::*;
        loop {
            id = match self.function.exprs[id].kind {
                Load(base) | Swizzle(base, _) | Member(base, _) | Deref(base) | AddressOf(base) => {
                    base
                }
                Index(base, index) => {
                    self.evaluate_whole(index);
                    base
                }
                kind if kind.is_leaf() => return,
                _ => return self.evaluate_whole(id),
            };
        }
    }

    /// Records the range of an integer whose operands have theirs.
    #[inline(never)]
    pub(super) fn record(&mut self, id: ExprId) {
        let range = self.compute(id);
        let recorded = &mut self.ranges.by_expr[id.index()];
        // A leaf may stand in several places, and its one range must cover them all.
        let elsewhere = recorded.filter(|_| self.function.exprs[id].kind.is_leaf());
        *recorded = Some(elsewhere.map_or(range, |other| other.union(range)));
    }

    fn compute(&self, id: ExprId) -> Range {
        let exprs = &self.function.exprs;
        let Expr { kind, ty, .. } = exprs[id];
        let known = match kind {
            ExprKind::Binary(op, left, right) => Some(self.binary(self.range(left), op, right, ty)),
            ExprKind::Unary(UnaryOp::Negate, value) => {
                Some(self.range(value).negated().wrapped(ty))
            }
            ExprKind::Splat(value) => Some(self.range(value)),
            ExprKind::Construct(parts) => {
                exprs[parts].iter().map(|&part| self.range(part)).reduce(Range::union)
            }
            ExprKind::Builtin(builtin, args) => self.builtin(builtin, &exprs[args], ty),
            _ if ty.is_scalar() => Some(self.lane(id, 0)),
            _ => (0..ty.width()).map(|lane| self.lane(id, lane)).reduce(Range::union),
        };
        known.unwrap_or_else(|| Range::of_type(ty))
    }

    pub(super) fn binary(&self, left: Range, op: BinaryOp, right: ExprId, ty: Type) -> Range {
        let right = self.range(right);
        let is_doubted = self.doubts_division
            && matches!(op, BinaryOp::Divide | BinaryOp::Remainder)
            && left.is_hard_to_divide_by(right);
        if is_doubted { Range::of_type(ty) } else { left.binary(op, right, ty) }
    }

    fn builtin(&self, builtin: Builtin, args: &[ExprId], ty: Type) -> Option<Range> {
        let arg = |index: usize| self.range(args[index]);
        Some(match builtin {
            Builtin::Min => arg(0).min(arg(1)),
            Builtin::Max => arg(0).max(arg(1)),
            Builtin::Clamp => arg(0).max(arg(1)).min(arg(2)),
            Builtin::Select => arg(0).union(arg(1)),
            Builtin::Abs => arg(0).max(arg(0).negated()).max(Range::exactly(0)).wrapped(ty),
            Builtin::CountOneBits | Builtin::CountLeadingZeros | Builtin::CountTrailingZeros => {
                Range::new(0, 32)
            }
            Builtin::ArrayLength => return self.array_length(args[0]),
            _ => return None,
        })
    }

    /// WebGPU binds at least one element, but for a vertex buffer, and no target addresses more than
    /// 4 GiB of a buffer.
    fn array_length(&self, pointer: ExprId) -> Option<Range> {
        let (exprs, types) = (&self.function.exprs, &self.shader.types);
        let ExprKind::AddressOf(array) = exprs[pointer].kind else { return None };
        let buffer = buffer_of(exprs, array)?;
        if matches!(self.shader.globals[buffer].added, Some(Resource::VertexBuffer { .. })) {
            return None;
        }
        let limit = LengthBound { buffer, is_strict: false };
        let stride = types.info(types.part(exprs[array].ty, 0)).stride();
        Some(Range { limit: Some(limit), ..Range::new(1, (1 << 32) / i64::from(stride)) })
    }

    /// The range of one component of an expression whose operands have been evaluated.
    pub(super) fn lane(&self, mut id: ExprId, mut lane: u32) -> Range {
        let exprs = &self.function.exprs;
        loop {
            (id, lane) = match exprs[id].kind {
                ExprKind::Load(place) => (place, lane),
                ExprKind::Swizzle(vector, swizzle) => {
                    (vector, swizzle.lanes()[lane as usize].into())
                }
                _ => break,
            };
        }
        let Expr { kind, ty, .. } = exprs[id];
        let known = match kind {
            ExprKind::Local(local) | ExprKind::Variable(local) => {
                self.facts.get(Subject { local, lane })
            }
            ExprKind::Member(whole, index) => self.input_member(whole, index, lane),
            ExprKind::Convert(value) | ExprKind::Bitcast(value) => match exprs[value].ty {
                from if is_tracked(from) => Some(self.lane(value, lane).wrapped(ty)),
                from => from.has(Scalar::Bool).then_some(Range::new(0, 1)),
            },
            ExprKind::Constant(_)
            | ExprKind::Unary(UnaryOp::Negate, _)
            | ExprKind::Binary(..)
            | ExprKind::Splat(_)
            | ExprKind::Construct(_)
            | ExprKind::Builtin(..) => Some(self.range(id)),
            _ => None,
        };
        let is_given = || self.doubts_division && self.is_given(id);
        known.unwrap_or_else(|| Range::of_type(ty).overflowed_if(!is_given()))
    }

    /// Whether a value comes from outside the shader, so that no arithmetic is behind it.
    fn is_given(&self, id: ExprId) -> bool {
        let Function { exprs, parameters, .. } = self.function;
        match exprs[exprs.root(id)].kind {
            ExprKind::Override(_) => true,
            ExprKind::Global(global) => !self.shader.globals[global].access.writes(),
            ExprKind::Local(local) => {
                self.workgroup_size.is_some() && parameters.iter().any(|each| each.local == local)
            }
            _ => false,
        }
    }

    pub(super) fn declare_parameters(&mut self) {
        for &Parameter { local, io } in &self.function.parameters {
            for lane in (0..3).filter(|_| io.builtin.is_some()) {
                if let Some(range) = self.input(io, lane) {
                    self.facts.set(Subject { local, lane }, range);
                }
            }
        }
    }

    fn input_member(&self, whole: ExprId, index: u32, lane: u32) -> Option<Range> {
        let Expr { kind: ExprKind::Local(local), ty, .. } = self.function.exprs[whole] else {
            return None;
        };
        // Anywhere but in an entry point's parameter, the attributes promise nothing.
        let range = self.input(self.shader.types.members(ty)[index as usize].io, lane)?;
        self.function.parameters.iter().any(|parameter| parameter.local == local).then_some(range)
    }

    fn input(&self, io: Io, lane: u32) -> Option<Range> {
        let size = self.workgroup_size?;
        let invocations = || i64::from(size.into_iter().fold(1, u32::saturating_mul));
        Some(match io.builtin? {
            BuiltinValue::LocalInvocationId => Range::new(0, i64::from(size[lane as usize]) - 1),
            BuiltinValue::LocalInvocationIndex | BuiltinValue::SubgroupId => {
                Range::new(0, invocations() - 1)
            }
            BuiltinValue::NumSubgroups => Range::new(1, invocations()),
            BuiltinValue::SubgroupInvocationId => Range::new(0, LARGEST_SUBGROUP - 1),
            BuiltinValue::SubgroupSize => Range::new(1, LARGEST_SUBGROUP),
            _ => return None,
        })
    }

    /// Learns from a condition that has just been evaluated, and came out as `truth`.
    pub(super) fn assume(&mut self, condition: ExprId, truth: bool) {
        use BinaryOp::*;
        let exprs = &self.function.exprs;
        match exprs[condition].kind {
            ExprKind::Unary(UnaryOp::Not, inner) => self.assume(inner, !truth),
            ExprKind::Binary(op @ (LogicalAnd | And | LogicalOr | Or), left, right)
                if truth == matches!(op, LogicalAnd | And) =>
            {
                self.assume(left, truth);
                self.assume(right, truth);
            }
            ExprKind::Binary(op, left, right) if is_tracked(exprs[left].ty) => {
                let op = if truth { op } else { negation(op) };
                self.narrow(left, op, self.range(right));
                self.narrow(right, mirror_image(op), self.range(left));
            }
            _ => {}
        }
    }

    fn narrow(&mut self, value: ExprId, op: BinaryOp, other: Range) {
        if let Some(subject) = self.subject(value, 0) {
            self.facts.set(subject, self.lane(value, 0).satisfying(op, other));
        }
    }

    /// The local that a component of `id` reads, if facts can be kept about it.
    fn subject(&self, id: ExprId, lane: u32) -> Option<Subject> {
        match self.function.exprs[id].kind {
            ExprKind::Local(local) | ExprKind::Variable(local) => {
                (!self.escapes(local)).then_some(Subject { local, lane })
            }
            ExprKind::Load(place) => self.subject(place, lane),
            ExprKind::Swizzle(vector, swizzle) => {
                self.subject(vector, swizzle.lanes()[lane as usize].into())
            }
            _ => None,
        }
    }
}

/// The comparison that is true where `op` is false.
fn negation(op: BinaryOp) -> BinaryOp {
    match op {
        BinaryOp::Equal => BinaryOp::NotEqual,
        BinaryOp::NotEqual => BinaryOp::Equal,
        BinaryOp::Less => BinaryOp::GreaterEqual,
        BinaryOp::LessEqual => BinaryOp::Greater,
        BinaryOp::Greater => BinaryOp::LessEqual,
        BinaryOp::GreaterEqual => BinaryOp::Less,
        _ => unreachable!("only a comparison turns integers into a condition"),
    }
}

/// The same comparison with its operands swapped.
fn mirror_image(op: BinaryOp) -> BinaryOp {
    match op {
        BinaryOp::Less => BinaryOp::Greater,
        BinaryOp::LessEqual => BinaryOp::GreaterEqual,
        BinaryOp::Greater => BinaryOp::Less,
        BinaryOp::GreaterEqual => BinaryOp::LessEqual,
        symmetric => symmetric,
    }
}
