//! Builds expressions, each in the shortest form that means exactly the same.

use std::rc::Rc;

use smallvec::SmallVec;
use wgslc_syntax::{BinaryOp, UnaryOp};

use super::{Effects, Helper, Kind, Phase, WgslExpr, WgslType};
use crate::builtins::Builtin;
use crate::types::{Access, AddressSpace, Scalar};

impl WgslExpr {
    /// The low bits of `value`, as an integer or a `bool`.
    pub fn int(scalar: Scalar, value: i128) -> Self {
        let bits = match scalar {
            Scalar::Bool => (value != 0).into(),
            Scalar::I32 => value as i32 as u64,
            Scalar::U32 => (value as u32).into(),
            _ => value as u64,
        };
        Self::new(Kind::Literal(bits), WgslType::Scalar(scalar), [])
    }

    /// `value` must be finite, and exact in `scalar`.
    pub fn float(scalar: Scalar, value: f64) -> Self {
        Self::new(Kind::Literal(value.to_bits()), WgslType::Scalar(scalar), [])
    }

    pub fn bool(value: bool) -> Self {
        Self::int(Scalar::Bool, value.into())
    }

    pub fn i32(value: i32) -> Self {
        Self::int(Scalar::I32, value.into())
    }

    pub fn u32(value: u32) -> Self {
        Self::int(Scalar::U32, value.into())
    }

    pub fn zero(ty: &WgslType) -> Self {
        match *ty {
            WgslType::Scalar(scalar) => Self::int(scalar, 0),
            _ => Self::new(Kind::Construct, ty.clone(), []),
        }
    }

    /// A vector of `width` copies, or the value itself if that is its width.
    pub fn splat(self, width: u32) -> Self {
        match self.ty {
            WgslType::Scalar(scalar) => {
                Self::construct(WgslType::vector(width, scalar), vec![self])
            }
            _ => self,
        }
    }

    pub fn construct(ty: WgslType, mut parts: Vec<Self>) -> Self {
        if ty.is_scalar_or_vector() {
            parts = join_swizzles(parts);
            if parts.iter().all(|part| *part == parts[0] && part.ty.width() == 1) {
                parts.truncate(1);
            } else if let [a, b, c, last] = &parts[..]
                && a.phase == Phase::Runtime
                && [b, c] == [a; 2]
            {
                parts = vec![a.clone().splat(3), last.clone()];
            }
        }
        match &parts[..] {
            [only] if only.ty == ty => only.clone(),
            _ => Self::new(Kind::Construct, ty, parts),
        }
    }

    /// Converts each component. Integers of one size keep their bits.
    pub fn convert(self, scalar: Scalar) -> Self {
        let ty = self.ty.with_scalar(scalar);
        let Some(from) = self.ty.scalar().filter(|&from| from != scalar) else { return self };
        if from.is_integer() && scalar.is_integer() {
            if let Some(value) = self.integer() {
                return Self::int(scalar, value);
            }
            if self.kind == Kind::Construct && self.phase == Phase::Const {
                let parts = self.operands.iter().map(|part| part.clone().convert(scalar));
                return Self::construct(ty, parts.collect());
            }
            let is_return = |inner: &Self| inner.ty == ty && from.size() >= scalar.size();
            if self.kind == Kind::Convert && is_return(&self.operands[0]) {
                return self.operands[0].clone();
            }
        }
        Self::new(Kind::Convert, ty, [self])
    }

    pub fn bitcast(self, ty: &WgslType) -> Self {
        match ty.scalar() {
            _ if self.ty == *ty => self,
            Some(to)
                if to.is_integer() && self.ty.is_integer() && self.ty.width() == ty.width() =>
            {
                self.convert(to)
            }
            _ => Self::new(Kind::Bitcast, ty.clone(), [self]),
        }
    }

    pub fn unary(self, op: UnaryOp) -> Self {
        if op == UnaryOp::Not {
            match (&self.kind, &self.operands[..]) {
                (Kind::Literal(bits), _) => return Self::bool(*bits == 0),
                (Kind::Unary(UnaryOp::Not), [inner]) => return inner.clone(),
                (&Kind::Binary(op), [left, right]) => {
                    if let Some(opposite) = opposite(op, left.ty.is_integer()) {
                        return left.clone().binary(opposite, right.clone());
                    }
                }
                _ => {}
            }
        }
        Self::new(Kind::Unary(op), self.ty.clone(), [self])
    }

    pub fn not(self) -> Self {
        self.unary(UnaryOp::Not)
    }

    pub fn binary(self, op: BinaryOp, right: Self) -> Self {
        let ty = match (&self.ty, &right.ty) {
            (left, _) if op.is_comparison() => WgslType::vector(left.width(), Scalar::Bool),
            (WgslType::Scalar(_), other) if op.is_arithmetic() => other.clone(),
            (WgslType::Vector(..), &WgslType::Matrix { columns, scalar, .. }) => {
                WgslType::Vector(columns, scalar)
            }
            (&WgslType::Matrix { rows, scalar, .. }, WgslType::Vector(..)) => {
                WgslType::Vector(rows, scalar)
            }
            (&WgslType::Matrix { rows, scalar, .. }, &WgslType::Matrix { columns, .. }) => {
                WgslType::Matrix { columns, rows, scalar }
            }
            (left, _) => left.clone(),
        };
        let is_vector = |expr: &Self| matches!(expr.ty, WgslType::Vector(..));
        let transposes = |expr: &Self| expr.kind == Kind::Builtin(Builtin::Transpose);
        let operands = match op {
            BinaryOp::Multiply if is_vector(&self) && transposes(&right) => {
                [right.operands[0].clone(), self]
            }
            BinaryOp::Multiply if transposes(&self) && is_vector(&right) => {
                [right, self.operands[0].clone()]
            }
            _ if op.is_arithmetic() && is_vector(&self) && is_vector(&right) => {
                match (self.repeated(), right.repeated()) {
                    (_, Some(scalar)) => [self, scalar],
                    (Some(scalar), None) => [scalar, right],
                    (None, None) => [self, right],
                }
            }
            _ => [self, right],
        };
        Self::new(Kind::Binary(op), ty, operands)
    }

    /// The scalar that a vector repeats.
    fn repeated(&self) -> Option<Self> {
        match (&self.kind, &self.operands[..]) {
            (Kind::Construct, [only]) if only.ty.width() == 1 => Some(only.clone()),
            _ => None,
        }
    }

    pub fn select(condition: Self, accept: Self, reject: Self) -> Self {
        let condition = condition.repeated().unwrap_or(condition);
        Self::builtin(Builtin::Select, accept.ty.clone(), [reject, accept, condition])
    }

    pub fn transpose(self) -> Self {
        match self.kind {
            Kind::Builtin(Builtin::Transpose) => self.operands[0].clone(),
            _ => Self::builtin(Builtin::Transpose, self.ty.transposed(), [self]),
        }
    }

    /// A call of a builtin that has no effects.
    pub fn builtin(builtin: Builtin, ty: WgslType, arguments: impl Into<Vec<Self>>) -> Self {
        Self::new(Kind::Builtin(builtin), ty, arguments)
    }

    /// A call of a builtin that must stay where it is.
    pub fn action(builtin: Builtin, ty: WgslType, arguments: Vec<Self>) -> Self {
        Self::with_effects(Kind::Builtin(builtin), ty, arguments, Effects::ACTS)
    }

    pub fn helper(helper: Helper, ty: WgslType, arguments: impl Into<Vec<Self>>) -> Self {
        Self::new(Kind::Helper(Rc::new(helper)), ty, arguments)
    }

    /// The components must exist. A scalar has one.
    pub fn swizzle(&self, components: &[u8]) -> Self {
        let width = components.len() as u32;
        let WgslType::Vector(whole, scalar) = self.ty else { return self.clone().splat(width) };
        let ty = WgslType::vector(width, scalar);
        match &self.kind {
            _ if components.iter().copied().eq(0..whole as u8) => self.clone(),
            Kind::Swizzle(inner) => {
                let composed: SmallVec<[u8; 4]> =
                    components.iter().map(|&at| inner[at as usize]).collect();
                self.operands[0].swizzle(&composed)
            }
            Kind::Construct if self.phase != Phase::Runtime => {
                let all = self.components();
                Self::construct(ty, components.iter().map(|&at| all[at as usize].clone()).collect())
            }
            _ => Self::new(Kind::Swizzle(components.into()), ty, [self.clone()]),
        }
    }

    /// The scalars of a scalar or vector.
    pub fn components(&self) -> Vec<Self> {
        let WgslType::Vector(width, scalar) = self.ty else { return vec![self.clone()] };
        if self.kind != Kind::Construct {
            return (0..width as u8).map(|at| self.swizzle(&[at])).collect();
        }
        let given: Vec<_> = self.operands.iter().flat_map(Self::components).collect();
        let missing = given.first().cloned().unwrap_or_else(|| Self::int(scalar, 0));
        given.into_iter().chain(std::iter::repeat(missing)).take(width as usize).collect()
    }

    /// The component, column, element or member at `index`, if there is one.
    pub fn part(&self, index: u32) -> Option<Self> {
        let ty = self.ty.part(index)?;
        Some(match (&self.kind, &self.ty) {
            (_, WgslType::Vector(..)) => self.swizzle(&[index as u8]),
            (Kind::Construct, _) => {
                self.operands.get(index as usize).cloned().unwrap_or_else(|| Self::zero(&ty))
            }
            (_, WgslType::Struct(_)) => Self::new(Kind::Member(index), ty, [self.clone()]),
            _ => {
                let index = i32::try_from(index).map_or_else(|_| Self::u32(index), Self::i32);
                Self::new(Kind::Index, ty, [self.clone(), index])
            }
        })
    }

    /// The part at an index that may be computed, and may be out of bounds.
    pub fn index(&self, index: Self) -> Option<Self> {
        let known = index.integer().and_then(|index| self.part(index.try_into().ok()?));
        known.or_else(|| Some(Self::new(Kind::Index, self.ty.element()?, [self.clone(), index])))
    }

    pub fn address(self, space: AddressSpace, access: Access) -> Self {
        match self.kind {
            Kind::Deref => self.operands[0].clone(),
            _ => Self::new(
                Kind::AddressOf,
                WgslType::Pointer(space, self.ty.clone().into(), access),
                [self],
            ),
        }
    }

    /// What a pointer points to.
    pub fn pointee(self, ty: WgslType) -> Self {
        Self::with_effects(Kind::Deref, ty, [self], Effects::READS)
    }

    /// The same operation on what `change` makes of each operand.
    pub fn map(&self, change: impl FnMut(&Self) -> Self) -> Self {
        let operands: Vec<_> = self.operands.iter().map(change).collect();
        if operands.iter().zip(&self.operands).all(|(new, old)| new.is(old)) {
            return self.clone();
        }
        let first = operands[0].clone();
        match (&self.kind, self.ty.scalar()) {
            (&Kind::Unary(op), _) => first.unary(op),
            (&Kind::Binary(op), _) => first.binary(op, operands[1].clone()),
            (Kind::Construct, _) => Self::construct(self.ty.clone(), operands),
            (Kind::Convert, Some(scalar)) => first.convert(scalar),
            (Kind::Swizzle(components), _) => first.swizzle(components),
            (Kind::Builtin(Builtin::Transpose), _) => first.transpose(),
            (kind, _) => Self::with_effects(kind.clone(), self.ty.clone(), operands, self.effects),
        }
    }
}

/// Only without NaN is `!(a < b)` the same as `a >= b`.
fn opposite(op: BinaryOp, is_ordered: bool) -> Option<BinaryOp> {
    use BinaryOp::*;
    match op {
        Equal => Some(NotEqual),
        NotEqual => Some(Equal),
        Less if is_ordered => Some(GreaterEqual),
        LessEqual if is_ordered => Some(Greater),
        Greater if is_ordered => Some(LessEqual),
        GreaterEqual if is_ordered => Some(Less),
        _ => None,
    }
}

/// Makes `v.xy` of `v.x, v.y`.
fn join_swizzles(parts: Vec<WgslExpr>) -> Vec<WgslExpr> {
    let source = |part: &WgslExpr| match &part.kind {
        Kind::Swizzle(components) => Some((part.operands[0].clone(), components.clone())),
        _ => None,
    };
    let mut joined: Vec<WgslExpr> = Vec::new();
    for part in parts {
        match (joined.last().and_then(source), source(&part)) {
            (Some((vector, first)), Some((same, second)))
                if vector == same && first.len() + second.len() <= 4 =>
            {
                joined.pop();
                joined.push(vector.swizzle(&[&first[..], &second[..]].concat()));
            }
            _ => joined.push(part),
        }
    }
    joined
}
