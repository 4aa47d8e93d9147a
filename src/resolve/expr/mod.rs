//! Expressions, whether they give a value or name a type, in a function or at module scope.
//!
//! This file has the dispatch over their forms, literals and names.

mod access;
mod advice;
mod builtin_call;
mod call;
mod constructor;
mod conversion;
mod cooperation;
mod grouping;
mod lenient;
mod mention;
mod operand;
mod operator;
mod print;
mod subgroup_matrix;
mod type_expr;
mod variable;
mod wording;

use std::ops::RangeInclusive;

use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, Literal, Tree};

pub use self::advice::suggest;
pub use self::conversion::ExpectedType;
use self::lenient::LateValue;
use self::operand::OperandList;
pub use self::operand::{Operand, OperandForm, RootedPlace};
use super::state::{AttributeName, Attributes, Meaning, ModuleState};
use super::{Reported, Resolved};
use crate::analysis::facts::{FunctionFacts, MemoryRoot};
use crate::ast::{Constructs, ExprKind, Function, Global, SHALLOW_DEPTH};
use crate::base::{Extension, Span};
use crate::diagnostics::ErrorCode;
use crate::limits;
use crate::types::{Access, AddressSpace, Mention, Scalar, Type, Value};

/// Resolves expressions into the function that it holds.
pub struct ExprResolver<'a> {
    pub module: ModuleState<'a>,
    /// The module's, at hand.
    pub tree: &'a Tree,
    /// The function being built. At module scope it only lends its expressions' arena.
    pub function: Function,
    pub facts: FunctionFacts,
    /// Only a body can call the user's functions.
    pub is_in_body: bool,
    pub mentions: Vec<Mention>,
    pub print_formats: Vec<String>,
    /// The constants that the function must take as run-time values.
    pub late_values: Vec<LateValue>,
    /// Where a `const` was last named. An expression that starts after that mentions none.
    last_constant: Span,
    nesting: u32,
    /// The binary expressions whose left operand is being resolved.
    pending_operators: Vec<tree::ExprId>,
    /// False in the right side of a short circuit that a constant decides.
    evaluating: bool,
}

impl<'a> ExprResolver<'a> {
    pub fn new(module: ModuleState<'a>) -> Self {
        Self {
            tree: module.tree,
            module,
            function: Function::default(),
            facts: FunctionFacts::default(),
            is_in_body: false,
            mentions: Vec::new(),
            print_formats: Vec::new(),
            late_values: Vec::new(),
            last_constant: Span::default(),
            nesting: 0,
            pending_operators: Vec::new(),
            evaluating: true,
        }
    }

    /// Resolves an expression, which may turn out to be a place.
    pub fn expr(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        match self.tree.exprs[syntax].kind {
            tree::ExprKind::Literal(literal) => self.literal(literal, syntax),
            tree::ExprKind::Name(name) => self.name(name, syntax),
            _ => self.nested_expr(syntax),
        }
    }

    /// Apart from `expr`, so that a leaf does not pay for this one's frame.
    #[inline(never)]
    fn nested_expr(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        self.nested(syntax, |this| this.compound_expr(syntax))
    }

    /// Runs `resolve` one level deeper.
    #[inline]
    fn nested<T>(
        &mut self,
        syntax: tree::ExprId,
        resolve: impl FnOnce(&mut Self) -> Resolved<T>,
    ) -> Resolved<T> {
        if self.nesting as usize + self.pending_operators.len() >= SHALLOW_DEPTH as usize {
            self.function.constructs |= Constructs::DEEP_EXPRESSION;
            self.module.enforce(
                limits::EXPRESSION_NESTING.check(self.nesting as usize + 1, self.tree.span(syntax)),
            )?;
        }
        self.nesting += 1;
        let result = resolve(self);
        self.nesting -= 1;
        result
    }

    #[inline]
    fn compound_expr(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        use tree::ExprKind::*;
        match self.tree.exprs[syntax].kind {
            Call(callee, args) => self.call_expr(callee, args, syntax),
            Parenthesized(inner) => Ok(Operand { syntax, ..self.expr(inner)? }),
            Unary(op, operand) => self.unary(op, operand, syntax),
            Binary(..) => self.operator_chain(syntax),
            Ungrouped(chain) => self.ungrouped(chain, syntax),
            Invalid => Err(Reported),
            AddressOf(place) => self.address_of(place, syntax),
            Deref(pointer) => self.deref(pointer, syntax),
            Index(base, index) => self.index(base, index, syntax),
            Member(base, name) => self.member(base, self.tree.member_name(syntax, name), syntax),
            Literal(_) | Name(_) | Template(..) | Default => Err(self.not_a_value(syntax)),
        }
    }

    #[cold]
    fn not_a_value(&mut self, syntax: tree::ExprId) -> Reported {
        let span = self.tree.span(syntax);
        match self.type_expr(syntax) {
            Ok(_) => self.module.error(
                ErrorCode::WrongKindOfName,
                span,
                format!("`{}` is a type, not a value", self.module.quote(span)),
            ),
            Err(reported) => reported,
        }
    }

    /// Resolves an expression and loads it if it is a place.
    #[inline]
    pub fn value(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.expr(syntax)?;
        self.load(operand)
    }

    /// Resolves every argument, even after one has failed, and adds them to `operands`.
    fn values(&mut self, list: tree::ExprList, operands: &mut OperandList) -> Resolved<()> {
        let mut verdict = Ok(());
        for &argument in &self.tree.expr_lists[list] {
            verdict = self.value(argument).map(|operand| operands.push(operand)).and(verdict);
        }
        verdict
    }

    pub fn value_of_type(
        &mut self,
        syntax: tree::ExprId,
        expected: impl Into<ExpectedType>,
    ) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        self.coerce(operand, expected)
    }

    /// A value that must be an `i32`, a `u32` or an abstract integer.
    pub fn integer(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        self.require_integer(operand)
    }

    #[inline]
    fn require_integer(&mut self, operand: Operand) -> Resolved<Operand> {
        if operand.ty.is_scalar() && operand.ty.is_standard_integer() {
            return Ok(operand);
        }
        let message = format!("expected `i32` or `u32`, found {}", self.type_of(operand));
        Err(self.module.error(ErrorCode::TypeMismatch, self.tree.span(operand.syntax), message))
    }

    /// A `switch` selector: an [integer](Self::integer), or a 16-bit one made wider.
    pub fn selector(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        match operand.ty.is_scalar() && operand.ty.is_short_integer() {
            true if operand.ty.is_signed_integer() => self.convert(operand, Type::I32),
            true => self.convert(operand, Type::U32),
            false => self.require_integer(operand),
        }
    }

    pub fn concrete_integer(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.integer(syntax)?;
        self.concretize(operand)
    }

    fn literal(&mut self, literal: Literal, syntax: tree::ExprId) -> Resolved<Operand> {
        let value = match literal {
            Literal::Bool(value) => Value::bool(value),
            Literal::AbstractInt(value) => Value::int(Scalar::AbstractInt, value),
            Literal::I32(value) => Value::i32(value),
            Literal::U32(value) => Value::u32(value),
            Literal::AbstractFloat(value) => Value::float(Scalar::AbstractFloat, value),
            Literal::F32(value) => Value::float(Scalar::F32, value.into()),
            Literal::I64(value) => {
                self.module.require(Extension::Int64, self.tree.span(syntax))?;
                Value::int(Scalar::I64, value)
            }
            Literal::U64(value) => {
                self.module.require(Extension::Int64, self.tree.span(syntax))?;
                Value::int(Scalar::U64, value.cast_signed())
            }
            Literal::F64(value) => {
                self.module.require(Extension::Float64, self.tree.span(syntax))?;
                Value::float(Scalar::F64, value)
            }
            Literal::String => return Err(self.misplaced_string(syntax)),
            Literal::F16(value) => {
                self.module.require(Extension::F16, self.tree.span(syntax))?;
                Value::float(Scalar::F16, value.into())
            }
        };
        Ok(Operand::constant(value, syntax))
    }

    fn name(&mut self, name: Symbol, syntax: tree::ExprId) -> Resolved<Operand> {
        let span = self.tree.span(syntax);
        let (ty, form) = match self.module.lookup(name, span)? {
            Meaning::Constant(value) => {
                self.last_constant = span;
                (value.ty, OperandForm::Constant(value))
            }
            Meaning::Override(id) => {
                let ty = self.module.program.overrides[id].ty;
                self.facts.overrides.push(id);
                (
                    ty,
                    OperandForm::Deferred(self.function.add_expr(ExprKind::Override(id), ty, span)),
                )
            }
            Meaning::Local(id, root) => {
                let ty = self.function.locals[id].ty;
                (
                    ty,
                    OperandForm::Runtime(
                        self.function.add_expr(ExprKind::Local(id), ty, span),
                        root,
                    ),
                )
            }
            Meaning::Variable(local) => {
                let ty = self.function.locals[local].ty;
                let id = self.function.add_expr(ExprKind::Variable(local), ty, span);
                let (space, access) = (AddressSpace::Function, Access::ReadWrite);
                (
                    ty,
                    OperandForm::Place(RootedPlace {
                        id,
                        space,
                        access,
                        root: MemoryRoot::Variable(local),
                    }),
                )
            }
            Meaning::Global(global) => {
                let Global { ty, space, access, .. } = self.module.program.globals[global];
                self.facts.use_global(global, span);
                let id = self.function.add_expr(ExprKind::Global(global), ty, span);
                (
                    ty,
                    OperandForm::Place(RootedPlace {
                        id,
                        space,
                        access,
                        root: MemoryRoot::Global(global),
                    }),
                )
            }
            _ => return Err(self.module.wrong_kind(name, span, "a value")),
        };
        Ok(Operand { ty, syntax, form })
    }

    /// The argument of the attribute `name`, if it is given: a constant integer within `range`.
    pub fn integer_attribute(
        &mut self,
        attributes: &Attributes,
        name: AttributeName,
        range: RangeInclusive<u32>,
    ) -> Resolved<Option<u32>> {
        let Some(attribute) = attributes.get(name) else { return Ok(None) };
        let argument = self.module.arguments_of(attribute)[0];
        let operand = self.integer(argument)?;
        let value = self.require_constant(operand, "this attribute's argument")?.as_int();
        let bound = match u32::try_from(value) {
            Ok(value) if range.contains(&value) => return Ok(Some(value)),
            _ if value < i64::from(*range.start()) => format!("at least {}", range.start()),
            _ => format!("at most {}", range.end()),
        };
        let message = format!("`@{}` must be {bound}, but is {value}", name.into_str());
        Err(self.module.error(ErrorCode::InvalidAttribute, self.tree.span(argument), message))
    }
}
