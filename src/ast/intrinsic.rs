//! The operations of a target that WGSL lacks.
//!
//! Each backend lists its own in one [`intrinsics!`] table. The AST knows an operation's signature
//! and its effect, which is all that shared transforms and the verifier need. What it means and how
//! it is written stay with the backend.

use std::ops::Deref;

use super::{ExprId, Exprs};
use crate::types::{Scalar, Type, TypeKind, Types};

/// A row of a backend's table.
#[derive(Debug)]
pub struct Intrinsic {
    /// What dumps and the verifier's faults show.
    #[cfg_attr(not(test), allow(dead_code))]
    pub name: &'static str,
    pub operands: &'static [Constraint],
    pub result: Constraint,
    pub effect: Effect,
}

/// What an intrinsic does besides giving its result and filling its [`out`](constraints::out)
/// operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing, so it may be moved or skipped.
    Pure,
    /// Its neighbours need it to take part, as in a derivative. It may be moved, but not skipped.
    Collective,
    /// It writes memory or synchronises, so it stays where it is.
    Writes,
}

/// A reference that is aligned like a handle, so that a node needs no padding.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub struct IntrinsicRef(pub &'static Intrinsic);

impl Deref for IntrinsicRef {
    type Target = Intrinsic;

    fn deref(&self) -> &Intrinsic {
        self.0
    }
}

impl From<&'static Intrinsic> for IntrinsicRef {
    fn from(row: &'static Intrinsic) -> Self {
        Self(row)
    }
}

impl Intrinsic {
    /// Whether a node with these operands and this type fits the signature.
    pub fn accepts(&self, types: &Types, exprs: &Exprs, operands: &[ExprId], result: Type) -> bool {
        let node = IntrinsicNode { types, exprs, operands };
        node.is_of(self.result.class, result) && node.fits(self.operands, operands)
    }
}

/// What an operand or a result must be: see [`constraints`].
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    class: TypeClass,
    category: OperandCategory,
    is_optional: bool,
    repeats: bool,
}

#[derive(Clone, Copy, Debug)]
enum TypeClass {
    Any,
    Exactly(Type),
    Lanes(Option<Scalar>),
    Integers,
    Floats,
    Atomic,
    Buffer,
    Pointer,
    Sampler,
    Texture,
    Like(u8),
    ShapedLike(u8, Scalar),
    HeldBy(u8),
}

#[derive(Clone, Copy, Debug)]
enum OperandCategory {
    Value,
    Place,
    /// A place that is only written.
    Out,
    Either,
}

/// The notation of signatures. An operand is one value, unless it is wrapped to say otherwise.
pub mod constraints {
    use super::{Constraint, OperandCategory, Scalar, Type, TypeClass};

    pub const ANY: Constraint = of_class(TypeClass::Any);
    pub const VOID: Constraint = exactly(Type::VOID);
    pub const BOOL: Constraint = exactly(Type::BOOL);
    pub const I32: Constraint = exactly(Type::I32);
    pub const U32: Constraint = exactly(Type::U32);
    pub const F32: Constraint = exactly(Type::F32);
    /// Any scalar or vector.
    pub const LANES: Constraint = of_class(TypeClass::Lanes(None));
    /// A scalar or vector of integers.
    pub const INTEGERS: Constraint = of_class(TypeClass::Integers);
    /// A scalar or vector of floats.
    pub const FLOATS: Constraint = of_class(TypeClass::Floats);
    pub const ATOMIC: Constraint = of_class(TypeClass::Atomic);
    pub const BUFFER: Constraint = of_class(TypeClass::Buffer);
    pub const POINTER: Constraint = of_class(TypeClass::Pointer);
    pub const SAMPLER: Constraint = of_class(TypeClass::Sampler);
    pub const TEXTURE: Constraint = of_class(TypeClass::Texture);

    pub const fn exactly(ty: Type) -> Constraint {
        of_class(TypeClass::Exactly(ty))
    }

    pub const fn vector(width: u32, scalar: Scalar) -> Constraint {
        exactly(Type::vector(width, scalar))
    }

    /// `scalar`, or a vector of it.
    pub const fn lanes(scalar: Scalar) -> Constraint {
        of_class(TypeClass::Lanes(Some(scalar)))
    }

    /// The type of the operand at `position`.
    pub const fn like(position: u8) -> Constraint {
        of_class(TypeClass::Like(position))
    }

    /// As many of `scalar` as the operand at `position` has components.
    pub const fn shaped_like(position: u8, scalar: Scalar) -> Constraint {
        of_class(TypeClass::ShapedLike(position, scalar))
    }

    /// What is in the operand at `position`, which is a pointer, an atomic or a pointer to one.
    pub const fn held_by(position: u8) -> Constraint {
        of_class(TypeClass::HeldBy(position))
    }

    /// Memory that the operation reaches itself, with no load.
    pub const fn place(operand: Constraint) -> Constraint {
        Constraint { category: OperandCategory::Place, ..operand }
    }

    /// An out-parameter: one of the function's variables, or a part of one, that receives a result.
    pub const fn out(operand: Constraint) -> Constraint {
        Constraint { category: OperandCategory::Out, ..operand }
    }

    pub const fn place_or_value(operand: Constraint) -> Constraint {
        Constraint { category: OperandCategory::Either, ..operand }
    }

    pub const fn optional(operand: Constraint) -> Constraint {
        Constraint { is_optional: true, ..operand }
    }

    /// Any number of them, or none.
    pub const fn many(operand: Constraint) -> Constraint {
        Constraint { repeats: true, ..optional(operand) }
    }

    const fn of_class(class: TypeClass) -> Constraint {
        Constraint { class, category: OperandCategory::Value, is_optional: false, repeats: false }
    }
}

/// A node that is being compared with a signature.
struct IntrinsicNode<'a> {
    types: &'a Types,
    exprs: &'a Exprs,
    operands: &'a [ExprId],
}

impl IntrinsicNode<'_> {
    fn fits(&self, constraints: &[Constraint], operands: &[ExprId]) -> bool {
        let Some((first, later)) = constraints.split_first() else { return operands.is_empty() };
        let takes_one = operands.split_first().is_some_and(|(&operand, rest)| {
            self.admits(first, operand)
                && self.fits(if first.repeats { constraints } else { later }, rest)
        });
        takes_one || first.is_optional && self.fits(later, operands)
    }

    fn admits(&self, constraint: &Constraint, operand: ExprId) -> bool {
        let exprs = self.exprs;
        let has_category = match constraint.category {
            OperandCategory::Value => !exprs.is_place(operand),
            OperandCategory::Place => exprs.is_place(operand),
            OperandCategory::Out => {
                matches!(exprs[exprs.root(operand)].kind, super::ExprKind::Variable(_))
            }
            OperandCategory::Either => true,
        };
        has_category && self.is_of(constraint.class, exprs[operand].ty)
    }

    fn is_of(&self, class: TypeClass, ty: Type) -> bool {
        let operand = |at: u8| self.operands.get(usize::from(at)).map(|&id| self.exprs[id].ty);
        let has_lanes = |ty: Type| ty.is_scalar() || ty.is_vector();
        match class {
            TypeClass::Any => true,
            TypeClass::Exactly(expected) => ty == expected,
            TypeClass::Lanes(scalar) => has_lanes(ty) && scalar.is_none_or(|it| ty.has(it)),
            TypeClass::Integers => ty.is_integer(),
            TypeClass::Floats => has_lanes(ty) && ty.is_float(),
            TypeClass::Atomic => matches!(self.types.kind(ty), TypeKind::Atomic(_)),
            TypeClass::Buffer => matches!(self.types.kind(ty), TypeKind::Buffer(_)),
            TypeClass::Pointer => self.types.as_pointer(ty).is_some(),
            TypeClass::Sampler => matches!(self.types.kind(ty), TypeKind::Sampler { .. }),
            TypeClass::Texture => self.types.as_texture(ty).is_some(),
            TypeClass::Like(at) => operand(at) == Some(ty),
            TypeClass::ShapedLike(at, scalar) => {
                operand(at).is_some_and(|it| has_lanes(it) && it.with_scalar(scalar) == ty)
            }
            TypeClass::HeldBy(at) => operand(at).is_some_and(|it| self.held_by(it) == Some(ty)),
        }
    }

    fn held_by(&self, holder: Type) -> Option<Type> {
        match self.types.kind(holder) {
            TypeKind::Atomic(inner) => Some(inner),
            TypeKind::Pointer(pointer) => self.held_by(pointer.store).or(Some(pointer.store)),
            _ => None,
        }
    }
}

/// Declares a backend's intrinsics: an enum, a row for each variant, and a method that spells it.
///
/// ```text
/// intrinsics! {
///     pub enum ToyOp;
///     pub fn spelling(result: Type) -> Spelling;
///
///     (place(ATOMIC), held_by(0), optional(out(held_by(0)))) -> VOID, Writes {
///         AtomicAdd => Function("add"),
///         AtomicOr => Function("or"),
///     }
///     (FLOATS) -> like(0), Pure { Root => Function(if result.is_wide() { "dsqrt" } else { "sqrt" }) }
/// }
/// ```
///
/// Each group has a signature, written with [`constraints`], and an [`Effect`]. The method takes
/// `self` and the parameters that the table declares, and may return any type. A builder takes a
/// variant as it is, and `ToyOp::of` finds it again in a node. A table that several backends share
/// has no method and no spellings.
macro_rules! intrinsics {
    (
        $(#[$doc:meta])* $visibility:vis enum $table:ident;
        $(#[$method_doc:meta])*
        $method_visibility:vis fn $method:ident($($parameter:ident: $ty:ty),*) -> $spelt:ty;
        $($operands:tt -> $result:expr, $effect:ident {
            $($(#[$row_doc:meta])* $name:ident => $spelling:expr),+ $(,)?
        })*
    ) => {
        $crate::ast::intrinsics! {
            $(#[$doc])* $visibility enum $table;
            $($operands -> $result, $effect { $($(#[$row_doc])* $name),+ })*
        }

        impl $table {
            $(#[$method_doc])*
            $method_visibility fn $method(self, $($parameter: $ty),*) -> $spelt {
                match self {
                    $($(Self::$name => $spelling,)+)*
                }
            }
        }
    };
    (
        $(#[$doc:meta])* $visibility:vis enum $table:ident;
        $($operands:tt -> $result:expr, $effect:ident { $($(#[$row_doc:meta])* $name:ident),+ $(,)? })*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $table {
            $($($(#[$row_doc])* $name,)+)*
        }

        const _: () = {
            use $crate::ast::{Effect, ExprKind, ExprList, Intrinsic, IntrinsicRef};

            const VARIANTS: &[$table] = &[$($($table::$name,)+)*];
            static ROWS: [Intrinsic; VARIANTS.len()] = {
                use $crate::ast::constraints::*;
                [$($(Intrinsic {
                    name: stringify!($name),
                    operands: $crate::ast::intrinsics!(@list $operands),
                    result: $result,
                    effect: Effect::$effect,
                },)+)*]
            };

            impl From<$table> for IntrinsicRef {
                fn from(op: $table) -> Self {
                    Self(&ROWS[op as usize])
                }
            }

            impl $table {
                /// The operation and the operands of a node, if it is one of this table's.
                $visibility fn of(kind: ExprKind) -> Option<(Self, ExprList)> {
                    let ExprKind::Intrinsic(row, operands) = kind else { return None };
                    Some((VARIANTS[ROWS.element_offset(row.0)?], operands))
                }
            }
        };
    };
    (@list ($($operand:expr),*)) => {
        &[$($operand),*]
    };
}

pub(crate) use intrinsics;

#[cfg(test)]
mod tests {
    use crate::ast::{IntrinsicRef, Shader};
    use crate::transform::testing::shader;
    use crate::transform::toolkit::{Builder, Term, edit};
    use crate::types::{Scalar, Type};

    intrinsics! {
        enum ToyOp;
        fn spelling(is_short: bool) -> &'static str;

        (FLOATS, optional(U32), many(out(like(0)))) -> shaped_like(0, Scalar::I32), Pure {
            Split => if is_short { "sp" } else { "split" },
            Cut => "cut",
        }
    }

    intrinsics! {
        enum OtherOp;
        fn code() -> u8;

        () -> VOID, Writes { Fence => 7 }
    }

    fn in_function(work: impl FnOnce(&Builder)) {
        let mut shader: Shader = shader("@fragment fn main() {}");
        let main = shader.entry_points[0].function;
        edit(&mut shader, |b| b.rebuild(main, |_| work(b)));
    }

    #[test]
    fn a_node_belongs_to_one_table() {
        in_function(|b| {
            let cut = b.intrinsic(ToyOp::Cut, &[b.zero(Type::F32)], Type::I32).kind();
            assert_eq!(ToyOp::of(cut).map(|(op, _)| op.spelling(true)), Some("cut"));
            assert!(OtherOp::of(cut).is_none());
            assert!(!b.function().has_effects);

            let fence = b.intrinsic(OtherOp::Fence, &[], Type::VOID).kind();
            assert_eq!(OtherOp::of(fence).map(|(op, _)| op.code()), Some(7));
            assert!(b.function().has_effects);
        });
    }

    #[test]
    fn a_signature_checks_types_counts_and_places() {
        in_function(|b| {
            let accepts = |operands: &[Term], result| {
                let ids: Vec<_> = operands.iter().map(|operand| operand.id).collect();
                let row = IntrinsicRef::from(ToyOp::Split);
                row.accepts(&b.types(), &b.function().exprs, &ids, result)
            };
            let (float, count) = (b.zero(Type::F32), b.u32(1));
            let [place, wrong_place] = [Type::F32, Type::U32].map(|ty| b.var("out", ty, None));
            assert!(accepts(&[float], Type::I32));
            assert!(accepts(&[float, count, place], Type::I32));
            assert!(accepts(&[float, place, place], Type::I32));

            assert!(!accepts(&[], Type::I32));
            assert!(!accepts(&[float], Type::vector(2, Scalar::I32)));
            assert!(!accepts(&[count], Type::I32));
            assert!(!accepts(&[place], Type::I32));
            assert!(!accepts(&[float, count, count], Type::I32));
            assert!(!accepts(&[float, float], Type::I32));
            assert!(!accepts(&[float, wrong_place], Type::I32));
        });
    }
}
