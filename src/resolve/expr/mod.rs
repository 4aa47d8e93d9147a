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
mod memory;
mod mention;
mod operand;
mod operation;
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
pub use self::operand::{Operand, OperandForm, OperandList};
use super::state::{AttributeName, Attributes, Meaning, ModuleState};
use super::{Reported, Resolved};
use crate::analysis::facts::{Facts, MemoryRoot};
use crate::ast::{Constructs, ExprKind, Function, LocalId, SHALLOW_DEPTH};
use crate::base::{Extension, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::limits;
use crate::types::{Mention, Scalar, Type, Value};

/// Resolves expressions into the function that it holds.
pub struct ExprResolver<'a> {
    pub module: ModuleState<'a>,
    /// The module's, at hand.
    pub tree: &'a Tree,
    /// The function being built. At module scope it only lends its expressions' arena.
    pub function: Function,
    pub facts: Facts,
    /// The function's `let`s of pointers, in order, with what each points into.
    pub pointer_lets: Vec<(LocalId, MemoryRoot)>,
    /// Whether some invocations that start the function may not reach this point.
    pub is_conditional: bool,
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
    #[inline(always)]
    pub fn new(module: ModuleState<'a>) -> Self {
        Self {
            tree: module.tree,
            module,
            function: Function::default(),
            facts: Facts::default(),
            pointer_lets: Vec::new(),
            is_conditional: false,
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
    #[inline(never)]
    pub fn expr(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let tree::Expr { kind, span } = &self.tree.exprs[syntax];
        match *kind {
            tree::ExprKind::Name(name) => self.name(name, *span, syntax),
            tree::ExprKind::Literal(ref literal) => self.literal(literal, syntax),
            _ => self.nested_expr(kind, syntax),
        }
    }

    /// Apart from `expr`, so that a leaf does not pay for this one's frame.
    #[inline(never)]
    fn nested_expr(&mut self, kind: &tree::ExprKind, syntax: tree::ExprId) -> Resolved<Operand> {
        self.nested(syntax, |this| this.compound_expr(kind, syntax))
    }

    /// Runs `resolve` one level deeper.
    #[inline(always)]
    fn nested<T>(
        &mut self,
        syntax: tree::ExprId,
        resolve: impl FnOnce(&mut Self) -> Resolved<T>,
    ) -> Resolved<T> {
        if self.nesting as usize + self.pending_operators.len() >= SHALLOW_DEPTH as usize {
            self.check_deep_nesting(syntax)?;
        }
        self.nesting += 1;
        let result = resolve(self);
        self.nesting -= 1;
        result
    }

    #[cold]
    fn check_deep_nesting(&mut self, syntax: tree::ExprId) -> Resolved<()> {
        self.function.constructs |= Constructs::DEEP_EXPRESSION;
        let depth = self.nesting as usize + 1;
        self.module.enforce(limits::EXPRESSION_NESTING.check(depth, self.tree.span(syntax)))
    }

    #[inline(always)]
    fn compound_expr(&mut self, kind: &tree::ExprKind, syntax: tree::ExprId) -> Resolved<Operand> {
        use tree::ExprKind::*;
        match *kind {
            Call(callee, args) => self.call_expr(callee, args, syntax),
            Parenthesized(inner) => Ok(self.expr(inner)?.at(syntax)),
            Unary(op, operand) => self.unary(op, operand, syntax),
            Binary(..) => self.operator_chain(syntax),
            Ungrouped(chain) => self.ungrouped(chain, syntax),
            Invalid => Err(Reported),
            AddressOf(place) => self.address_of(place, syntax),
            Deref(pointer) => self.deref(pointer, syntax),
            Index(base, index) => self.index(base, index, syntax),
            Member(base, name) => self.member(base, name, syntax),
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
    #[inline(always)]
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
        match operand.ty() {
            Type::ABSTRACT_INT | Type::I32 | Type::U32 => Ok(operand),
            _ => Err(self.not_an_integer(operand)),
        }
    }

    #[cold]
    fn not_an_integer(&mut self, operand: Operand) -> Reported {
        let message = format!("expected `i32` or `u32`, found {}", self.type_of(operand));
        self.module.error(ErrorCode::TypeMismatch, self.tree.span(operand.syntax()), message)
    }

    /// A `switch` selector: an [integer](Self::integer), or a 16-bit one made wider.
    pub fn selector(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        match operand.ty().is_scalar() && operand.ty().is_short_integer() {
            true if operand.ty().is_signed_integer() => self.convert(operand, Type::I32),
            true => self.convert(operand, Type::U32),
            false => self.require_integer(operand),
        }
    }

    pub fn concrete_integer(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.integer(syntax)?;
        self.concretize(operand)
    }

    #[inline(always)]
    fn literal(&mut self, literal: &Literal, syntax: tree::ExprId) -> Resolved<Operand> {
        let value = match *literal {
            Literal::AbstractInt(value) => Value::int(Scalar::AbstractInt, value),
            Literal::AbstractFloat(value) => Value::float(Scalar::AbstractFloat, value),
            _ => return self.typed_literal(literal, syntax),
        };
        Ok(Operand::constant(value, syntax))
    }

    #[inline(never)]
    fn typed_literal(&mut self, literal: &Literal, syntax: tree::ExprId) -> Resolved<Operand> {
        let (value, needed) = match *literal {
            Literal::Bool(value) => (Value::bool(value), None),
            Literal::I32(value) => (Value::i32(value), None),
            Literal::U32(value) => (Value::u32(value), None),
            Literal::F32(value) => (Value::float(Scalar::F32, value.into()), None),
            Literal::F16(value) => (Value::float(Scalar::F16, value.into()), Some(Extension::F16)),
            Literal::F64(value) => (Value::float(Scalar::F64, value), Some(Extension::Float64)),
            Literal::I64(value) => (Value::int(Scalar::I64, value), Some(Extension::Int64)),
            Literal::U64(value) => {
                (Value::int(Scalar::U64, value.cast_signed()), Some(Extension::Int64))
            }
            Literal::String => return Err(self.misplaced_string(syntax)),
            Literal::AbstractInt(_) | Literal::AbstractFloat(_) => unreachable!("it has no type"),
        };
        if let Some(extension) = needed {
            self.module.require(extension, self.tree.span(syntax))?;
        }
        Ok(Operand::constant(value, syntax))
    }

    #[inline(never)]
    fn name(&mut self, name: Symbol, span: Span, syntax: tree::ExprId) -> Resolved<Operand> {
        let (form, kind, ty) = match *self.module.lookup(name, span)? {
            Meaning::Local(id, ty) => (OperandForm::Runtime, ExprKind::Local(id), ty),
            Meaning::Variable(id, ty) => (OperandForm::Place, ExprKind::Variable(id), ty),
            Meaning::Global(id) => {
                self.facts.use_global(id, span);
                (OperandForm::Place, ExprKind::Global(id), self.module.program.globals[id].ty)
            }
            Meaning::Override(id) => {
                self.facts.overrides.push(id);
                (
                    OperandForm::Deferred,
                    ExprKind::Override(id),
                    self.module.program.overrides[id].ty,
                )
            }
            Meaning::Constant(value) => {
                self.last_constant = span;
                return Ok(Operand::constant(value, syntax));
            }
            _ => return Err(self.module.wrong_kind(name, span, "a value")),
        };
        Ok(Operand::new(form, self.function.add_expr(kind, ty, span), ty, syntax))
    }

    /// The argument of the attribute `name`, if it is given: a constant integer within `range`.
    #[inline(always)]
    pub fn integer_attribute(
        &mut self,
        attributes: &Attributes,
        name: AttributeName,
        range: RangeInclusive<u32>,
    ) -> Resolved<Option<u32>> {
        attributes.get(name).map(|attribute| self.integer_argument(attribute, range)).transpose()
    }

    #[inline(never)]
    fn integer_argument(
        &mut self,
        attribute: &tree::Attribute,
        range: RangeInclusive<u32>,
    ) -> Resolved<u32> {
        let argument = self.module.arguments_of(attribute)[0];
        let operand = self.integer(argument)?;
        let value = self.require_constant(operand, "this attribute's argument")?.as_int();
        let fitting = u32::try_from(value).ok().filter(|value| range.contains(value));
        fitting.ok_or_else(|| {
            self.module.fail(move |module| {
                let bound = match value < i64::from(*range.start()) {
                    true => format!("at least {}", range.start()),
                    false => format!("at most {}", range.end()),
                };
                let name = module.text(attribute.name.span);
                let message = format!("`@{name}` must be {bound}, but is {value}");
                Problem::error(ErrorCode::InvalidAttribute, module.tree.span(argument), message)
            })
        })
    }
}
