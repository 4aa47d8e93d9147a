//! Where the C-like targets differ.

use super::{Precedence, Printer, SourceNaming};
use crate::ast::{Expr, ExprId, GlobalId, LocalId};
use crate::types::{Scalar, Type};

/// How an operation is written.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    /// C's way: an operator, `a.b`, `a[i]`, `f(a)`, and `T(a)` for a conversion.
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

/// A way to make a composite value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construction {
    /// From all its parts.
    Parts,
    /// A vector, from one scalar.
    Splat,
}

pub trait Dialect: Sized {
    /// What comes before the declarator of a `let`.
    const LET: &'static str = "";
    /// Whether a `for` loop's variable stays in scope after the loop.
    const LOOP_VARIABLES_LEAK: bool = false;
    const DISCARD: &'static str = "discard;";
    /// What comes before a loop that [stays rolled](Loop::stays_rolled).
    const ROLLED_LOOP: &'static str = "";
    const SOURCE_NAMING: SourceNaming = SourceNaming::Quoted;

    /// Whether an ASCII identifier is a keyword, a macro, or a name that the output relies on.
    fn is_reserved(name: &str) -> bool;

    /// [`Self::is_reserved`] for functions, types and variables outside any function.
    fn is_reserved_at_module_scope(name: &str) -> bool {
        Self::is_reserved(name)
    }

    /// [`Self::is_reserved`] for members.
    fn is_reserved_in_structures(name: &str) -> bool {
        Self::is_reserved(name)
    }

    fn ty(printer: &mut Printer<Self>, ty: Type);

    /// Writes the type and the name, and any array counts that follow the name.
    fn declare(printer: &mut Printer<Self>, ty: Type, name: &str) {
        printer.ty(ty);
        printer.write(" ");
        printer.write(name);
    }

    /// What follows the digits of a literal.
    fn literal_suffix(&self, scalar: Scalar) -> &'static str;

    /// What comes before and after the parts of a composite; `$T` stands for its type.
    fn brackets(&self, _ty: Type, _how: Construction) -> [&'static str; 2] {
        ["$T(", ")"]
    }

    /// Writes what comes before the part at `index` of a composite, for members that only the
    /// target's declaration has.
    fn before_part(_printer: &mut Printer<Self>, _ty: Type, _index: u32) {}

    /// If the value of a `let` is memory that the target must declare, does so and says so.
    fn declare_memory(_printer: &mut Printer<Self>, _local: LocalId, _value: ExprId) -> bool {
        false
    }

    /// The zero value of a composite, if there is a short way to write it; `$T` stands for its type.
    fn zero(&self, ty: Type) -> Option<&'static str>;

    /// How to write an expression that is not a leaf, a load, `&` or `*`. Every intrinsic, and every
    /// builtin and bitcast that survives lowering, needs an answer other than [`Spelling::Usual`].
    fn spell(printer: &Printer<Self>, expr: &Expr) -> Spelling;

    fn write_own(_printer: &mut Printer<Self>, _expr: &Expr) {
        unreachable!("this dialect has no `Spelling::Own`")
    }

    /// Writes the name of a module-scope variable, or whatever stands for it.
    fn global(printer: &mut Printer<Self>, id: GlobalId) {
        printer.out.push_str(&printer.names.globals[id.index()]);
    }
}
