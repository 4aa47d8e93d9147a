//! Calls: what the callee is, and calls of the user's functions.

use wgslc_syntax::tree;

use super::ExprResolver;
use super::conversion::ExpectedType;
use super::operand::{Operand, OperandForm, OperandList};
use crate::analysis::facts::PointerArgument;
use crate::ast::{ExprKind, FunctionId, StmtKind};
use crate::base::{Extension, Span};
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::state::{Meaning, count_of};
use crate::resolve::{Reported, Resolved};
use crate::types::{Count, Type, TypeKind};

/// A call as written.
#[derive(Clone, Copy)]
pub struct CallSite {
    pub callee: tree::ExprId,
    /// The span of the callee's name, without its template list.
    pub name: Span,
    pub template: tree::ExprList,
    pub syntax: tree::ExprId,
}

impl ExprResolver<'_> {
    /// A call whose value is used.
    #[inline(always)]
    pub(super) fn call_expr(
        &mut self,
        callee: tree::ExprId,
        args: tree::ExprList,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let result = self.call(callee, args, syntax)?;
        if result.ty() != Type::VOID {
            return Ok(result);
        }
        Err(self.module.fail(move |module| {
            let callee = module.quote(module.tree.span(callee));
            let message = format!("`{callee}` returns nothing, so its call has no value");
            Problem::error(ErrorCode::InvalidCall, module.tree.span(syntax), message)
        }))
    }

    /// A call that is a whole statement.
    pub fn call_stmt(&mut self, syntax: tree::ExprId) -> Resolved<StmtKind> {
        let tree::Expr { kind: tree::ExprKind::Call(callee, args), span } = self.tree.exprs[syntax]
        else {
            unreachable!("the grammar admits only calls as statements")
        };
        let result = self.call(callee, args, syntax)?;
        let (symbol, ..) = self.split_template(callee)?;
        let must_use = match self.module.scopes[symbol].meaning {
            Meaning::Function(id) => self.module.signatures[id.index()].must_use,
            Meaning::Builtin(builtin) => builtin.row().must_use,
            _ => true,
        };
        if must_use {
            let message = format!(
                "the result of `{}` must be used",
                self.module.quote(self.tree.span(callee))
            );
            let problem = Problem::error(ErrorCode::UnusedResult, span, message);
            // Ignoring the result of a call that does nothing else would only hide the mistake.
            let problem = match self.may_repeat(syntax) {
                true => problem.help("the call changes none of its arguments; assign its result"),
                false => problem
                    .help("to ignore it, write `_ = ` before the call")
                    .insert(span.start, "_ = "),
            };
            return Err(self.module.report(problem));
        }
        Ok(StmtKind::Evaluate(self.emit(result)))
    }

    #[inline(never)]
    fn call(
        &mut self,
        callee: tree::ExprId,
        args: tree::ExprList,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let (symbol, name, template) = self.split_template(callee)?;
        let site = CallSite { callee, name, template, syntax };
        let meaning = match self.module.lookup(symbol, name) {
            Ok(Meaning::Builtin(Builtin::SaturatedCooperation)) => {
                return self.cooperation(site, args);
            }
            Ok(Meaning::Builtin(Builtin::DebugPrintf)) => return self.print(site, args),
            Ok(&meaning) => meaning,
            Err(Reported) => return Err(self.unknown_call(site, args)),
        };
        let mut operands = OperandList::new();
        let resolved = self.values(args, &mut operands);
        if let Meaning::Function(id) = meaning {
            self.facts.call(id, self.tree.span(syntax), self.is_conditional);
        }
        resolved?;
        match meaning {
            Meaning::Type(_) => self.constructor(None, site, &mut operands),
            Meaning::Generator(generator) => self.constructor(Some(generator), site, &mut operands),
            Meaning::Builtin(builtin) => self.builtin_call(builtin, site, &mut operands),
            Meaning::Function(id) => self.function_call(id, site, &mut operands),
            Meaning::Bitcast => self.bitcast(site, &operands),
            _ => Err(self.module.wrong_kind(symbol, name, "a function or a type")),
        }
    }

    /// Checks the arguments of a callee that has been reported, and improves that report.
    #[cold]
    fn unknown_call(&mut self, site: CallSite, args: tree::ExprList) -> Reported {
        let mut operands = OperandList::new();
        if self.module.text(site.name) != Builtin::DebugPrintf.into_str()
            && self.values(args, &mut operands).is_ok()
        {
            self.advise_on_unknown_call(site, &operands);
        }
        Reported
    }

    #[inline(never)]
    fn function_call(
        &mut self,
        id: FunctionId,
        site: CallSite,
        operands: &mut [Operand],
    ) -> Resolved<Operand> {
        let span = self.tree.span(site.syntax);
        self.require_function_body(span)?;
        self.no_template(site.name, site.template)?;
        let signature = &self.module.signatures[id.index()];
        let (declaration, result) = (signature.syntax, signature.result);
        if signature.is_entry_point {
            let message = format!(
                "`{}` is an entry point, and cannot be called",
                self.module.text(site.name)
            );
            return Err(self.module.report(
                Problem::error(ErrorCode::InvalidCall, span, message)
                    .label(declaration.name.span, "declared here"),
            ));
        }
        self.check_argument_count(
            site,
            declaration.parameters.len(),
            operands.len(),
            Some(declaration.name.span),
        )?;
        let mut verdict = Ok(());
        for (position, operand) in operands.iter_mut().enumerate() {
            let written = Some(self.tree.fields[declaration.parameters.at(position)].ty);
            let argument = self.module.signatures[id.index()].parameters[position]
                .and_then(|ty| self.argument(*operand, ExpectedType { ty, written }));
            verdict = argument.map(|argument| *operand = argument).and(verdict);
            if self.as_pointer(*operand).is_some() {
                let root = self.root_of(operand.node());
                let (call, span) = (self.facts.calls.len() - 1, self.tree.span(operand.syntax()));
                self.facts.pointer_arguments.push(PointerArgument { call, position, root, span });
            }
        }
        let ty = verdict.and(result)?;
        let args = self.emit_list(operands);
        Ok(self.add_as(OperandForm::Runtime, ExprKind::Call(id, args), ty, site.syntax))
    }

    /// Checks that a call of the user's functions at `span` is inside a function.
    #[inline]
    pub(super) fn require_function_body(&mut self, span: Span) -> Resolved<()> {
        if !self.is_in_body {
            let problem = Problem::error(
                ErrorCode::NotConstant,
                span,
                "a user's function can be called only in a function's body",
            )
            .note("only builtin functions run before the shader does");
            return Err(self.module.report(problem));
        }
        Ok(())
    }

    fn argument(&mut self, operand: Operand, expected: ExpectedType) -> Resolved<Operand> {
        if self.as_pointer(operand).is_none() {
            return self.coerce(operand, expected);
        }
        if !self.module.has(Extension::UnrestrictedPointerParameters)
            && !self.points_to_whole(operand)
        {
            self.module.require(
                Extension::UnrestrictedPointerParameters,
                self.tree.span(operand.syntax()),
            )?;
        }
        if !self.narrows_buffer(operand.ty(), expected.ty) {
            return self.coerce(operand, expected);
        }
        let narrowed = ExprKind::Convert(operand.node());
        Ok(self.add_as(OperandForm::Runtime, narrowed, expected.ty, operand.syntax()))
    }

    /// Types cannot contain themselves, so a part never has the type of its whole.
    fn points_to_whole(&self, pointer: Operand) -> bool {
        let store =
            |ty| self.module.program.types.as_pointer(ty).map_or(ty, |pointer| pointer.store);
        let root = self.root_of(pointer.node());
        store(root.declaration(&self.module.program, &self.function).1) == store(pointer.ty())
    }

    /// A pointer to a sized buffer may be passed as a pointer to a smaller or an unsized one.
    fn narrows_buffer(&self, from: Type, to: Type) -> bool {
        let types = &self.module.program.types;
        let (Some(from), Some(to)) = (types.as_pointer(from), types.as_pointer(to)) else {
            return false;
        };
        let narrows = match (types.kind(from.store), types.kind(to.store)) {
            (TypeKind::Buffer(Count::Fixed(from)), TypeKind::Buffer(Count::Fixed(to))) => to < from,
            (TypeKind::Buffer(from), TypeKind::Buffer(Count::Runtime)) => from != Count::Runtime,
            _ => false,
        };
        narrows && (from.space, from.access) == (to.space, to.access)
    }

    #[inline]
    pub(super) fn check_argument_count(
        &mut self,
        site: CallSite,
        expected: usize,
        given: usize,
        declared: Option<Span>,
    ) -> Resolved<()> {
        if expected == given {
            Ok(())
        } else {
            Err(self.wrong_argument_count(site, expected, given, declared))
        }
    }

    #[cold]
    fn wrong_argument_count(
        &mut self,
        site: CallSite,
        expected: usize,
        given: usize,
        declared: Option<Span>,
    ) -> Reported {
        let callee = self.module.quote(self.tree.span(site.callee));
        let message =
            format!("`{callee}` takes {}, but is given {given}", count_of(expected, "argument"));
        self.module.report(
            Problem::error(ErrorCode::WrongArgumentCount, self.tree.span(site.syntax), message)
                .label(declared, "declared here"),
        )
    }
}
