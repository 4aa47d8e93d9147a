//! What declarations have in common in functions and at module scope: a type, an initializer and
//! an address space, or an assertion's condition.

use wgslc_syntax::tree::{self, Keyword, Variable};

use super::ExprResolver;
use super::conversion::ExpectedType;
use super::operand::Operand;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::state::StoreRole;
use crate::resolve::{Reported, Resolved};
use crate::types::{Access, AddressSpace, Name, Type, Value};

impl ExprResolver<'_> {
    #[inline]
    pub fn written_type_of(&mut self, variable: &Variable) -> Resolved<Option<Type>> {
        variable.ty.map(|written| self.type_expr(written)).transpose()
    }

    /// The initializer with the type that is written, or else with its own, made concrete unless
    /// the declaration is a `const`.
    #[inline]
    pub fn initializer(
        &mut self,
        variable: &Variable,
        syntax: tree::ExprId,
        ty: Resolved<Option<Type>>,
    ) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        match ty? {
            Some(ty) => self.coerce(operand, ExpectedType { ty, written: variable.ty }),
            None if variable.keyword == Keyword::Const => Ok(operand),
            None => self.concretize(operand),
        }
    }

    #[inline]
    pub fn required_initializer(
        &mut self,
        variable: &Variable,
        ty: Resolved<Option<Type>>,
    ) -> Resolved<Operand> {
        let syntax = variable.initializer.ok_or_else(|| {
            self.module.error(
                ErrorCode::InvalidDeclaration,
                variable.name.span,
                "this needs an initializer",
            )
        })?;
        self.initializer(variable, syntax, ty)
    }

    #[inline]
    pub fn effective_type(&mut self, variable: &Variable, ty: Option<Type>) -> Resolved<Type> {
        ty.ok_or_else(|| {
            self.module.fail(|module| {
                let name = module.text(variable.name.span);
                let message = format!("`{name}` needs a type or an initializer");
                Problem::error(ErrorCode::InvalidDeclaration, variable.name.span, message)
            })
        })
    }

    pub fn type_span(&self, variable: &Variable) -> Span {
        variable.ty.or(variable.initializer).map_or(variable.name.span, |expr| self.tree.span(expr))
    }

    pub fn constant(
        &mut self,
        variable: &Variable,
        written: Resolved<Option<Type>>,
    ) -> Resolved<Value> {
        let operand = self.required_initializer(variable, written)?;
        let value = self.require_constant(operand, "the initializer of a `const`")?;
        self.module.program.constants.suggest_name(value, Name::Declared(variable.name.span));
        Ok(value)
    }

    /// The address space and access mode in `var<...>`, or `default` without a template list.
    #[inline]
    pub fn var_template(
        &mut self,
        variable: &Variable,
        default: AddressSpace,
    ) -> Resolved<(AddressSpace, Access)> {
        match self.tree.expr_lists[variable.template] {
            [] => Ok((default, default.default_access())),
            [space] => self.space_and_access(space, None),
            [space, access] => self.space_and_access(space, Some(access)),
            [_, _, extra, ..] => Err(self.module.error(
                ErrorCode::InvalidTemplate,
                self.tree.span(extra),
                "`var` takes only an address space and an access mode",
            )),
        }
    }

    pub fn check_variable_type(
        &mut self,
        variable: &Variable,
        ty: Type,
        space: AddressSpace,
        access: Access,
    ) -> Resolved<()> {
        self.module.check_store_type(
            ty,
            variable.ty,
            space,
            access,
            StoreRole::Variable,
            self.type_span(variable),
        )
    }

    #[cold]
    pub fn wrong_scope(&mut self, variable: &Variable, message: &str, help: &str) -> Reported {
        self.module.report(
            Problem::error(ErrorCode::InvalidDeclaration, variable.name.span, message).help(help),
        )
    }

    pub fn const_assert(&mut self, condition: tree::ExprId) -> Resolved<()> {
        let operand = self.value_of_type(condition, Type::BOOL)?;
        if self.require_constant(operand, "the condition of `const_assert`")?.as_bool() {
            return Ok(());
        }
        let span = self.tree.span(condition);
        Err(self.module.report(Problem::error(
            ErrorCode::AssertionFailed,
            span,
            format!("assertion failed: `{}`", self.module.quote(span)),
        )))
    }
}
