//! Where the C-like targets differ.

use super::{NumericNames, Precedence, Printer, ReservedNames, SourceNaming};
use crate::ast::{Expr, ExprId, Exprs, LocalId};
use crate::types::{Scalar, Type, Types};

/// How an operation is written.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    /// C's way, for an operator.
    Usual,
    /// `name(a, b)`
    Function(&'static str),
    /// `a.name(b)`
    Method(&'static str),
    /// Text that holds together as firmly as the precedence says. `$T` stands for the result's type,
    /// and a digit for an operand, after a mark that says where it stands:
    ///
    /// - `$0` between commas or brackets, where it needs no parentheses;
    /// - `@0` before `.` or `[`, or after a cast or a prefix operator;
    /// - `#0` beside an infix operator. That is `@0`, but a literal stays bare.
    Template(Precedence, &'static str),
    /// A call that [`Dialect::write_own`] writes.
    Own,
}

/// What stands around the parts of a composite value of the type `T`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brackets {
    /// `T(a, b)`
    Call,
    /// `(T)a`
    Cast,
    /// `T{a, b}`
    TypedList,
    /// `{a, b}`
    List,
}

/// The differences that depend on nothing.
pub struct TextNotation {
    pub reserved: &'static ReservedNames,
    pub numeric_names: NumericNames,
    /// Whether an array's count follows the name that it declares, and is not part of its type's.
    pub has_c_arrays: bool,
    /// Around the one scalar of a vector.
    pub splat: Brackets,
    /// Around the parts of an array or a structure.
    pub aggregate: Brackets,
    /// Whether a `let` is declared `const`.
    pub has_const_locals: bool,
    /// Whether a `for` loop's variable stays in scope after the loop.
    pub loop_variables_leak: bool,
    pub discard: &'static str,
    /// What comes before a loop that [stays rolled](crate::ast::Loop::stays_rolled).
    pub rolled_loop: &'static str,
    pub source_naming: SourceNaming,
}

/// The differences that depend on a type, an operation or the target's version.
pub trait Dialect {
    /// Writes a type that is not numeric, without any counts that follow a name.
    fn type_name(&self, printer: &mut Printer, ty: Type);

    /// Whether an array of one is declared as its element, and so is never indexed.
    fn is_written_as_element(&self, _types: &Types, _array: Type) -> bool {
        false
    }

    /// What follows the digits of a literal.
    fn literal_suffix(&self, scalar: Scalar) -> &'static str;

    /// Writes what comes before the part at `index` of an array or a structure, for members that
    /// only the target's declaration has.
    fn before_part(&self, _printer: &mut Printer, _ty: Type, _index: u32) {}

    /// If the intrinsic `value` of a `let` is memory that the target must declare, does so and says so.
    fn declare_memory(&self, _printer: &mut Printer, _local: LocalId, _value: ExprId) -> bool {
        false
    }

    /// The brackets and the text between them, if the zero value of a composite has a short form.
    fn zero(&self, ty: Type) -> Option<(Brackets, &'static str)>;

    /// How to write an operator, a bitcast, a builtin or an intrinsic. Only an operator can be
    /// [`Spelling::Usual`].
    fn spell(&self, exprs: &Exprs, expr: &Expr) -> Spelling;

    fn write_own(&self, _printer: &mut Printer, _expr: &Expr) {
        unreachable!("this dialect has no `Spelling::Own`")
    }
}
