//! Expressions as Rust values, so that a polyfill reads like the WGSL that it stands for.

use std::ops;

use smallvec::SmallVec;

use super::Builder;
use crate::ast::{ExprId, ExprKind, ExprList, OperandIds, Swizzle};
use crate::base::{BinaryOp, Span, UnaryOp};
use crate::builtins::Builtin;
use crate::types::{AddressSpace, Name, Scalar, Type, TypeKind, Value};

/// An expression of the builder's open function.
///
/// Only a leaf may be used more than once: [`Self::pin`] makes one, and [`Self::copy`] repeats
/// any other.
#[derive(Clone, Copy)]
pub struct Term<'b> {
    pub b: &'b Builder,
    pub id: ExprId,
    pub ty: Type,
}

/// A term, or a number that takes the type of the term that it is combined with.
pub trait IntoTerm<'b> {
    fn into_term(self, b: &'b Builder, ty: Type) -> Term<'b>;
}

impl<'b> IntoTerm<'b> for Term<'b> {
    fn into_term(self, _: &'b Builder, _: Type) -> Self {
        self
    }
}

macro_rules! numbers_are_terms {
    ($($number:ty),*) => {$(
        impl<'b> IntoTerm<'b> for $number {
            fn into_term(self, b: &'b Builder, ty: Type) -> Term<'b> {
                b.number(ty, self)
            }
        }
    )*};
}

numbers_are_terms!(i32, u32, f64);

/// For the limits of 64-bit integers, which an `f64` cannot hold.
impl<'b> IntoTerm<'b> for i128 {
    fn into_term(self, b: &'b Builder, ty: Type) -> Term<'b> {
        let Some(scalar) = ty.scalar() else { unreachable!("only integers are given an `i128`") };
        b.constant(Value::int(scalar, self as i64)).splat(ty.width())
    }
}

impl<'b> Term<'b> {
    pub fn kind(self) -> ExprKind {
        self.b.function().exprs[self.id].kind
    }

    pub fn span(self) -> Span {
        self.b.function().exprs[self.id].span
    }

    /// Attributes a new node to `span`. A constant keeps its name that way.
    pub fn at(self, span: Span) -> Self {
        self.b.function_mut().exprs[self.id].span = span;
        self
    }

    pub fn constant(self) -> Option<Value> {
        self.b.function().exprs.constant(self.id)
    }

    /// The operand at `index`, in order of evaluation.
    pub fn operand(self, index: usize) -> Self {
        self.b.term(match self.kind().operands() {
            OperandIds::None => unreachable!("a leaf has no operands"),
            OperandIds::One(only) => [only][index],
            OperandIds::Two(both) => both[index],
            OperandIds::List(list) => self.b.function().exprs[list][index],
        })
    }

    /// The first `N` operands.
    pub fn operands<const N: usize>(self) -> [Self; N] {
        std::array::from_fn(|index| self.operand(index))
    }

    /// The operator and operands of what is known to be a binary expression.
    pub fn as_binary(self) -> (BinaryOp, Self, Self) {
        let ExprKind::Binary(op, left, right) = self.kind() else {
            unreachable!("not an operator")
        };
        (op, self.b.term(left), self.b.term(right))
    }

    /// The builtin and arguments of what is known to be a call of one.
    pub fn as_builtin(self) -> (Builtin, ExprList) {
        let ExprKind::Builtin(builtin, args) = self.kind() else { unreachable!("not a builtin") };
        (builtin, args)
    }

    pub fn is_place(self) -> bool {
        self.b.function().exprs.is_place(self.id)
    }

    /// What this chain of members, indices and swizzles starts from.
    pub fn root(self) -> Self {
        self.b.term(self.b.function().exprs.root(self.id))
    }

    /// The address space of a place.
    pub fn space(self) -> AddressSpace {
        self.b.shader().space_of(&self.b.function().exprs, self.id).0
    }

    /// Evaluates a value here and now, into a leaf that can be used many times.
    pub fn pin(self, name: impl Into<Name>) -> Self {
        if self.kind().is_leaf() { self } else { self.b.let_(name, self) }
    }

    /// Evaluates a sequenced value here and now if it has effects, so that it can be an operand.
    pub fn without_effects(self) -> Self {
        if self.has_effects() { self.pin("value") } else { self }
    }

    /// Whether the node itself has effects, whatever its operands do.
    pub fn has_effects(self) -> bool {
        self.b.shader().has_effects(self.kind())
    }

    /// Whether an invocation that has no use for a sequenced expression may leave it out. Its
    /// neighbours may still need it to take part in a derivative.
    pub fn may_be_skipped(self) -> bool {
        !self.has_effects() && !self.holds(|node| node.shader.is_collective(node.kind))
    }

    /// Whether every target can hold this in a `let`: it is no place, pointer or handle.
    pub fn is_plain_value(self) -> bool {
        !self.is_place() && (self.ty.is_numeric() || self.b.types().info(self.ty).is_plain())
    }

    /// Evaluates here and now every value that a place, a pointer or a call depends on, so that
    /// each [`Self::copy`] is the same memory or has the same arguments.
    pub fn pin_indices(self) -> Self {
        let name = if matches!(self.kind(), ExprKind::Index(..)) { "index" } else { "argument" };
        self.map_operands(|operand| match operand.is_plain_value() {
            true => operand.pin(name),
            false => operand.pin_indices(),
        });
        self
    }

    /// Makes this expression compute `other` instead, which must not contain it.
    pub fn replace_with(self, other: Self) {
        debug_assert_eq!(self.ty, other.ty);
        let kind = other.kind();
        self.b.function_mut().exprs[self.id].kind = kind;
    }

    /// A second expression that computes the same thing.
    pub fn copy(self) -> Self {
        let mut kind = self.kind();
        if kind.is_leaf() {
            return self;
        }
        if let ExprKind::Construct(list)
        | ExprKind::Call(_, list)
        | ExprKind::Builtin(_, list)
        | ExprKind::Intrinsic(_, list) = &mut kind
        {
            *list = self.b.list(&self.b.terms(*list).collect::<SmallVec<[_; 4]>>());
        }
        let copy = self.b.expr(kind, self.ty);
        copy.map_operands(Term::copy);
        copy
    }

    /// Replaces each operand, in order of evaluation.
    pub fn map_operands(self, mut replace: impl FnMut(Self) -> Self) {
        let (b, mut kind) = (self.b, self.kind());
        let (held, list) = kind.operands_mut();
        let mut changed = false;
        for operand in held.into_iter().flatten() {
            let new = replace(b.term(*operand)).id;
            changed |= new != *operand;
            *operand = new;
        }
        if changed {
            b.function_mut().exprs[self.id].kind = kind;
        }
        for slot in list.ids() {
            let operand = b.function().exprs.lists[slot];
            let new = replace(b.term(operand)).id;
            b.function_mut().exprs.lists[slot] = new;
        }
    }

    pub fn load(self) -> Self {
        match self.kind() {
            // Several components are a place only as the target of an assignment.
            ExprKind::Swizzle(vector, swizzle) if swizzle.width() > 1 => {
                self.b.term(vector).load().swizzle(swizzle.lanes())
            }
            _ => self.b.expr(ExprKind::Load(self.id), self.ty),
        }
    }

    /// A pointer to this place.
    pub fn address(self) -> Self {
        if let ExprKind::Deref(pointer) = self.kind() {
            return self.b.term(pointer);
        }
        let (space, access) = self.b.shader().space_of(&self.b.function().exprs, self.id);
        let pointer = self.b.shader_mut().types.pointer(space, access, self.ty);
        self.b.expr(ExprKind::AddressOf(self.id), pointer)
    }

    /// The place that this pointer points to.
    pub fn deref(self) -> Self {
        let pointer = self.b.types().as_pointer(self.ty);
        match (self.kind(), pointer) {
            (ExprKind::AddressOf(place), _) => self.b.term(place),
            (_, Some(pointer)) => self.b.expr(ExprKind::Deref(self.id), pointer.store),
            (_, None) => unreachable!("only a pointer can be dereferenced"),
        }
    }

    pub fn index(self, index: Self) -> Self {
        let element = self.b.types().part(self.ty, 0);
        self.b.expr(ExprKind::Index(self.id, index.id), element)
    }

    /// A member, element, column or component, of a place or of a value.
    pub fn part(self, index: u32) -> Self {
        let kind = self.b.types().kind(self.ty);
        match kind {
            TypeKind::Struct(_) => {
                let member = self.b.types().part(self.ty, index);
                self.b.expr(ExprKind::Member(self.id, index), member)
            }
            TypeKind::Vector { .. } => self.swizzle(&[index as u8]),
            _ => self.index(self.b.u32(index)),
        }
    }

    /// A component of a vector value, or a scalar whatever the lane. A constant gives a constant.
    pub fn component(self, lane: u32) -> Self {
        match self.constant().map(|vector| self.b.shader().constants.lane(vector, lane)) {
            Some(value) => self.b.constant(value),
            None if self.ty.is_scalar() => self,
            None => self.part(lane),
        }
    }

    pub fn swizzle(self, lanes: &[u8]) -> Self {
        let swizzle = Swizzle::new(lanes);
        self.b.expr(ExprKind::Swizzle(self.id, swizzle), self.ty.with_width(swizzle.width()))
    }

    /// Repeats a scalar into a vector; anything else, or a width of 1, changes nothing.
    pub fn splat(self, width: u32) -> Self {
        if width == 1 || !self.ty.is_scalar() {
            return self;
        }
        let ty = self.ty.with_width(width);
        let constant =
            self.constant().map(|scalar| self.b.shader_mut().constants.splat(ty, scalar));
        self.b.expr(constant.map_or(ExprKind::Splat(self.id), ExprKind::Constant), ty)
    }

    pub fn convert(self, scalar: Scalar) -> Self {
        if self.ty.has(scalar) {
            return self;
        }
        let ty = self.ty.with_scalar(scalar);
        match self.constant() {
            // Small indices and offsets are the same number in every integer type.
            Some(value)
                if self.ty.is_scalar()
                    && self.ty.is_integer()
                    && scalar.is_integer()
                    && (0..=scalar.integer_limits().1.min(i32::MAX.into()))
                        .contains(&value.as_int().into()) =>
            {
                self.b.constant(Value::int(scalar, value.as_int())).at(self.span())
            }
            _ => self.b.expr(ExprKind::Convert(self.id), ty),
        }
    }

    pub fn bitcast(self, ty: Type) -> Self {
        if self.ty == ty { self } else { self.b.expr(ExprKind::Bitcast(self.id), ty) }
    }

    /// The bits of a scalar or vector as unsigned integers, without a cast that would only undo another.
    pub fn bits(self) -> Self {
        let (b, words) = (self.b, self.ty.with_scalar(self.ty.unsigned_scalar()));
        match (self.kind(), self.ty.is_integer()) {
            (ExprKind::Bitcast(inner), _) | (ExprKind::Convert(inner), true)
                if b.term(inner).ty == words =>
            {
                b.term(inner)
            }
            (ExprKind::Constant(value), true) if !self.ty.is_standard_integer() => {
                let unsigned = self.ty.unsigned_scalar();
                let mask = unsigned.integer_limits().1 as i64;
                let same_bits = |lane: Value| Value::int(unsigned, lane.as_int() & mask);
                let lanes: Vec<_> = b.shader().constants.lanes(value).map(same_bits).collect();
                let bits = match words.is_scalar() {
                    true => lanes[0],
                    false => b.shader_mut().constants.composite(words, &lanes),
                };
                b.constant(bits).at(self.span())
            }
            (ExprKind::Constant(value), true) => {
                let word = |lane| b.shader().constants.lane(value, lane).as_int() as u32;
                b.u32s(words.width(), word).at(self.span())
            }
            _ => self.bitcast(words),
        }
    }

    /// The low and the high 32 bits of 64-bit integers, as `u32`.
    pub fn halves(self) -> [Self; 2] {
        let bits = self.bits().pin("bits");
        [bits.convert(Scalar::U32), (bits >> 32).convert(Scalar::U32)]
    }

    /// The `u64`s that have these low and high halves.
    pub fn from_halves([low, high]: [Self; 2]) -> Self {
        low.convert(Scalar::U64) | (high.convert(Scalar::U64) << 32)
    }

    /// `self op right`, with a scalar splatted where the operator needs it.
    pub fn binary(self, op: BinaryOp, right: impl IntoTerm<'b>) -> Self {
        let scales = op == BinaryOp::Multiply && self.ty.is_float();
        let right = right.into_term(
            self.b,
            match op {
                _ if op.is_shift() => self.ty.with_scalar(Scalar::U32),
                _ if scales => self.ty.component(),
                _ => self.ty,
            },
        );
        let (left, right) = match scales {
            true => (self, right),
            false => (self.splat(right.ty.width()), right.splat(self.ty.width())),
        };
        self.b.expr(ExprKind::Binary(op, left.id, right.id), Type::of_binary(op, left.ty, right.ty))
    }

    /// A builtin of one operand, whose result has the operand's type.
    pub fn apply(self, builtin: Builtin) -> Self {
        self.b.builtin(builtin, &[self], self.ty)
    }

    pub fn min(self, other: impl IntoTerm<'b>) -> Self {
        self.b.builtin(Builtin::Min, &[self, self.like(other)], self.ty)
    }

    pub fn max(self, other: impl IntoTerm<'b>) -> Self {
        self.b.builtin(Builtin::Max, &[self, self.like(other)], self.ty)
    }

    pub fn clamp(self, low: impl IntoTerm<'b>, high: impl IntoTerm<'b>) -> Self {
        self.b.builtin(Builtin::Clamp, &[self, self.like(low), self.like(high)], self.ty)
    }

    /// `other` with this term's shape.
    pub fn like(self, other: impl IntoTerm<'b>) -> Self {
        other.into_term(self.b, self.ty).splat(self.ty.width())
    }
}

/// WGSL's `select`.
pub fn select<'b>(if_false: Term<'b>, if_true: impl IntoTerm<'b>, condition: Term<'b>) -> Term<'b> {
    if_false.b.builtin(Builtin::Select, &[if_false, if_false.like(if_true), condition], if_false.ty)
}

macro_rules! comparisons {
    ($($method:ident => $op:ident),*) => {
        impl<'b> Term<'b> {$(
            pub fn $method(self, right: impl IntoTerm<'b>) -> Self {
                self.binary(BinaryOp::$op, right)
            }
        )*}
    };
}

comparisons!(eq => Equal, ne => NotEqual, lt => Less, gt => Greater);

macro_rules! operators {
    ($($trait:ident::$method:ident => $op:ident),*) => {$(
        impl<'b, Right: IntoTerm<'b>> ops::$trait<Right> for Term<'b> {
            type Output = Self;

            fn $method(self, right: Right) -> Self {
                self.binary(BinaryOp::$op, right)
            }
        }
    )*};
}

operators!(
    Add::add => Add, Sub::sub => Subtract, Mul::mul => Multiply, Div::div => Divide,
    Rem::rem => Remainder, BitAnd::bitand => And, BitOr::bitor => Or, BitXor::bitxor => Xor,
    Shl::shl => ShiftLeft, Shr::shr => ShiftRight
);

impl ops::Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.b.expr(ExprKind::Unary(UnaryOp::Negate, self.id), self.ty)
    }
}

/// `!` of booleans and `~` of integers, as in Rust.
impl ops::Not for Term<'_> {
    type Output = Self;

    fn not(self) -> Self {
        let op = if self.ty.has(Scalar::Bool) { UnaryOp::Not } else { UnaryOp::Complement };
        self.b.expr(ExprKind::Unary(op, self.id), self.ty)
    }
}
