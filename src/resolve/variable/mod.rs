//! `const`, `override`, `let` and `var`, at module scope and in functions.

mod binding;

use wgslc_syntax::tree::{self, Keyword, Variable};

use super::attributes::AttributeName;
use super::conversion::Expected;
use super::operand::Operand;
use super::scope::Meaning;
use super::store_type::Role;
use super::{Reported, Resolved, Resolver};
use crate::analysis::extent;
use crate::ast::*;
use crate::base::Extension;
use crate::diagnostics::{Code, Problem};

impl Resolver<'_> {
    pub(super) fn module_variable(
        &mut self,
        variable: &Variable,
        attributes: tree::Attributes,
    ) -> Resolved<Meaning> {
        match variable.keyword {
            Keyword::Const => {
                self.no_attributes(attributes, "a `const`");
                let written = self.written_type_of(variable);
                let value = self.constant(variable, written)?;
                self.program.named_constants.push((Name::Declared(variable.name.span), value));
                Ok(Meaning::Constant(value))
            }
            Keyword::Override => {
                self.override_declaration(variable, attributes).map(Meaning::Override)
            }
            Keyword::Var => self.global(variable, attributes).map(Meaning::Global),
            Keyword::Let => {
                Err(self.wrong_scope(variable, "`let` can only be in a function", "use `const`"))
            }
        }
    }

    /// Declares a name in a function, and returns the statement that gives it its value, if any.
    pub(super) fn local_variable(&mut self, variable: &Variable) -> Resolved<Option<StmtKind>> {
        let written = self.written_type_of(variable);
        let declared = match variable.keyword {
            Keyword::Const => {
                self.constant(variable, written).map(|value| (Meaning::Constant(value), None))
            }
            Keyword::Let => self.let_declaration(variable, written),
            Keyword::Var => self.function_var(variable, written),
            Keyword::Override => Err(self.wrong_scope(
                variable,
                "`override` can only be at module scope",
                "move it out of the function",
            )),
        };
        let (meaning, stmt) = match declared {
            Ok((meaning, stmt)) => (Some(meaning), Ok(stmt)),
            Err(reported) => {
                (written.ok().flatten().and_then(|ty| self.salvage(variable, ty)), Err(reported))
            }
        };
        self.declare(variable.name, meaning.unwrap_or(Meaning::Invalid), variable.ty);
        stmt
    }

    /// A local whose initializer is wrong still has its written type, so its uses can be checked.
    fn salvage(&mut self, variable: &Variable, ty: Type) -> Option<Meaning> {
        let local =
            self.program.types.info(ty).is_constructible().then(|| self.add_local(variable, ty))?;
        match variable.keyword {
            Keyword::Let => Some(Meaning::Local(local, None)),
            Keyword::Var => Some(Meaning::Variable(local)),
            Keyword::Const | Keyword::Override => None,
        }
    }

    #[cold]
    fn wrong_scope(&mut self, variable: &Variable, message: &str, help: &str) -> Reported {
        self.report(
            Problem::error(Code::InvalidDeclaration, variable.name.span, message).help(help),
        )
    }

    fn written_type_of(&mut self, variable: &Variable) -> Resolved<Option<Type>> {
        variable.ty.map(|written| self.type_expr(written)).transpose()
    }

    /// The initializer with the type that is written, or else with its own, made concrete unless
    /// the declaration is a `const`.
    fn initializer(
        &mut self,
        variable: &Variable,
        syntax: tree::ExprId,
        ty: Resolved<Option<Type>>,
    ) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        match ty? {
            Some(ty) => self.coerce(operand, Expected { ty, written: variable.ty }),
            None if variable.keyword == Keyword::Const => Ok(operand),
            None => self.concretize(operand),
        }
    }

    fn required_initializer(
        &mut self,
        variable: &Variable,
        ty: Resolved<Option<Type>>,
    ) -> Resolved<Operand> {
        let syntax = variable.initializer.ok_or_else(|| {
            self.error(Code::InvalidDeclaration, variable.name.span, "this needs an initializer")
        })?;
        self.initializer(variable, syntax, ty)
    }

    fn effective_type(&mut self, variable: &Variable, ty: Option<Type>) -> Resolved<Type> {
        ty.ok_or_else(|| {
            let message =
                format!("`{}` needs a type or an initializer", self.text(variable.name.span));
            self.error(Code::InvalidDeclaration, variable.name.span, message)
        })
    }

    fn type_span(&self, variable: &Variable) -> Span {
        variable.ty.or(variable.initializer).map_or(variable.name.span, |expr| self.span(expr))
    }

    fn constant(
        &mut self,
        variable: &Variable,
        written: Resolved<Option<Type>>,
    ) -> Resolved<Value> {
        let operand = self.required_initializer(variable, written)?;
        let value = self.require_constant(operand, "the initializer of a `const`")?;
        self.program.constants.suggest_name(value, Name::Declared(variable.name.span));
        Ok(value)
    }

    fn override_declaration(
        &mut self,
        variable: &Variable,
        attributes: tree::Attributes,
    ) -> Resolved<OverrideId> {
        let span = variable.name.span;
        let attributes = self.attributes(attributes, &[AttributeName::Id], "an `override`")?;
        let id = self
            .integer_attribute(&attributes, AttributeName::Id, 0..=u16::MAX.into())?
            .map(|id| id as u16);
        if let Some((id, again)) = id.zip(attributes.span(AttributeName::Id))
            && let Some(first) = self.override_ids.insert(id, again)
        {
            let problem = Problem::error(
                Code::InvalidAttribute,
                again,
                format!("two overrides have `@id({id})`"),
            );
            self.report(problem.label(first, "first used here"));
        }
        let written = self.written_type_of(variable);
        let initializer = variable.initializer.map(|syntax| {
            self.isolated(|this| match this.initializer(variable, syntax, written)? {
                operand if operand.is_early() => Ok((operand.ty, this.emit(operand))),
                operand => Err(this.too_late(
                    operand,
                    "the initializer of an `override`",
                    "a const-expression or an override-expression",
                )),
            })
        });
        let initializer = initializer.transpose()?;
        let ty = self
            .effective_type(variable, written?.or(initializer.as_ref().map(|&((ty, _), _)| ty)))?;
        if !ty.is_scalar() {
            let message =
                format!("an `override` must be a scalar, not {}", self.describe(ty, variable.ty));
            return Err(self.error(Code::InvalidDeclaration, self.type_span(variable), message));
        }
        let initializer = initializer.map(|((_, root), exprs)| (exprs, root));
        Ok(self.program.overrides.push(Override {
            name: Some(Name::Declared(span)),
            id,
            ty,
            initializer,
            span,
        }))
    }

    /// The address space and access mode in `var<...>`, or `default` without a template list.
    fn var_template(
        &mut self,
        variable: &Variable,
        default: AddressSpace,
    ) -> Resolved<(AddressSpace, Access)> {
        match self.tree.expr_lists[variable.template] {
            [] => Ok((default, default.default_access())),
            [space] => self.space_and_access(space, None),
            [space, access] => self.space_and_access(space, Some(access)),
            [_, _, extra, ..] => Err(self.error(
                Code::InvalidTemplate,
                self.span(extra),
                "`var` takes only an address space and an access mode",
            )),
        }
    }

    fn check_variable_type(
        &mut self,
        variable: &Variable,
        ty: Type,
        space: AddressSpace,
        access: Access,
    ) -> Resolved<()> {
        self.check_store_type(
            ty,
            variable.ty,
            space,
            access,
            Role::Variable,
            self.type_span(variable),
        )
    }

    fn global(&mut self, variable: &Variable, attributes: tree::Attributes) -> Resolved<GlobalId> {
        let (written, span) = (self.written_type_of(variable), variable.name.span);
        let (space, access) = self.var_template(variable, AddressSpace::Handle)?;
        if space == AddressSpace::Function {
            let problem = Problem::error(
                Code::InvalidAddressSpace,
                span,
                "a `function` variable can only be in a function",
            );
            return Err(self.report(problem.help("at module scope, use `var<private>`")));
        }
        let initializer = variable.initializer.map(|syntax| {
            self.early("the initializer of a module-scope `var`", |this| {
                this.initializer(variable, syntax, written)
            })
        });
        let initializer = initializer.transpose()?;
        let ty = self.effective_type(
            variable,
            written?.or(initializer.map(|early| match early {
                Early::Constant(value) => value.ty,
                Early::Override(id) => self.program.overrides[id].ty,
            })),
        )?;
        self.check_variable_type(variable, ty, space, access)?;
        if let Some(syntax) = variable.initializer.filter(|_| space != AddressSpace::Private) {
            let message = format!("a `{}` variable cannot have an initializer", space.into_str());
            return Err(self.error(Code::InvalidDeclaration, self.span(syntax), message));
        }

        let binding = self.binding(attributes, space, span)?;
        let id = self.program.globals.push(Global {
            access,
            binding,
            ..Global::new(Name::Declared(span), space, ty)
        });
        let mut dependency = extent::sizing_override(&self.program.types, ty);
        match initializer {
            Some(Early::Constant(value)) => self.program.globals[id].initializer = Some(value),
            Some(Early::Override(deferred)) => {
                self.program.deferred_initializers.push((id, deferred));
                dependency = Some(deferred);
            }
            None => {}
        }
        self.global_overrides.push(dependency);
        Ok(id)
    }

    fn add_local(&mut self, variable: &Variable, ty: Type) -> LocalId {
        self.function.locals.push(Local { name: Name::Declared(variable.name.span), ty })
    }

    fn let_declaration(
        &mut self,
        variable: &Variable,
        written: Resolved<Option<Type>>,
    ) -> Resolved<(Meaning, Option<StmtKind>)> {
        let operand = self.required_initializer(variable, written)?;
        if !operand.ty.is_numeric() && self.program.types.holds(operand.ty, Contents::HANDLE) {
            self.require(Extension::TextureAndSamplerLet, variable.name.span)?;
        }
        let local = self.add_local(variable, operand.ty);
        Ok((
            Meaning::Local(local, operand.pointee()),
            Some(StmtKind::Let(local, self.emit(operand))),
        ))
    }

    fn function_var(
        &mut self,
        variable: &Variable,
        written: Resolved<Option<Type>>,
    ) -> Resolved<(Meaning, Option<StmtKind>)> {
        let (space, access) = self.var_template(variable, AddressSpace::Function)?;
        if space != AddressSpace::Function {
            let message = format!("a `{}` variable can only be at module scope", space.into_str());
            return Err(self.error(Code::InvalidAddressSpace, variable.name.span, message));
        }
        let initializer = variable
            .initializer
            .map(|syntax| self.initializer(variable, syntax, written))
            .transpose()?;
        let ty =
            self.effective_type(variable, written?.or(initializer.map(|operand| operand.ty)))?;
        if !ty.is_numeric() {
            self.check_variable_type(variable, ty, space, access)?;
        }
        let local = self.add_local(variable, ty);
        Ok((
            Meaning::Variable(local),
            Some(StmtKind::Var(local, initializer.map(|operand| self.emit(operand)))),
        ))
    }
}
