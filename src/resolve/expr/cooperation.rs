//! `saturatedCooperation(cooperate, fallback, input, arg)`, the one call that takes functions.

use wgslc_syntax::tree;

use super::ExprResolver;
use super::call::CallSite;
use super::conversion::ExpectedType;
use super::operand::{Operand, OperandForm};
use crate::ast::{ExprKind, FunctionId};
use crate::base::Extension;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::state::Meaning;
use crate::resolve::{Reported, Resolved};
use crate::types::Type;

const BUILTIN: Builtin = Builtin::SaturatedCooperation;

/// A function of the form `fn(A, B) -> C`, where the call names it.
struct Participant {
    id: FunctionId,
    syntax: tree::ExprId,
    /// `A`, `B` and `C`.
    types: [Type; 3],
}

impl ExprResolver<'_> {
    #[inline(never)]
    pub(super) fn cooperation(
        &mut self,
        site: CallSite,
        args: tree::ExprList,
    ) -> Resolved<Operand> {
        let span = self.tree.span(site.syntax);
        self.module.require(Extension::Subgroups, site.name)?;
        self.require_function_body(span)?;
        self.no_template(site.name, site.template)?;
        self.check_argument_count(site, 4, args.len(), None)?;
        let [cooperate, fallback, input, arg] =
            std::array::from_fn(|position| self.tree.expr_lists[args][position]);
        let (cooperate, fallback) = (self.participant(cooperate), self.participant(fallback));
        let (input, arg) = (self.value(input), self.value(arg));
        let (cooperate, fallback) = (cooperate?, fallback?);
        if cooperate.types != fallback.types {
            return Err(self.different_signatures(&cooperate, &fallback));
        }

        let [input_type, arg_type, ty] = cooperate.types;
        let input = input.and_then(|input| self.coerce(input, ExpectedType::from(input_type)));
        let arg = arg.and_then(|arg| self.coerce(arg, ExpectedType::from(arg_type)));
        let [cooperate, fallback] =
            [cooperate, fallback].map(|Participant { id, syntax, .. }| {
                self.facts.call(id, span, true);
                self.add_as(OperandForm::Runtime, ExprKind::Function(id), Type::VOID, syntax)
            });
        self.facts.restrict(BUILTIN.row().stages, span, BUILTIN.into_str());
        (self.function.has_effects, self.facts.may_diverge) = (true, true);
        let operands = self.emit_list(&[cooperate, fallback, input?, arg?]);
        Ok(self.add_as(OperandForm::Runtime, ExprKind::Builtin(BUILTIN, operands), ty, site.syntax))
    }

    fn participant(&mut self, syntax: tree::ExprId) -> Resolved<Participant> {
        const EXPECTED: &str = "a function that the module declares";
        let tree::Expr { kind, span } = self.tree.exprs[syntax];
        let tree::ExprKind::Name(symbol) = kind else {
            let message = format!("`{}` is not the name of {EXPECTED}", self.module.quote(span));
            return Err(self.module.error(ErrorCode::WrongKindOfName, span, message));
        };
        let Meaning::Function(id) = *self.module.lookup(symbol, span)? else {
            return Err(self.module.wrong_kind(symbol, span, EXPECTED));
        };
        let signature = &self.module.signatures[id.index()];
        let fault = match (&signature.parameters[..], signature.result?) {
            _ if signature.is_entry_point => "is an entry point",
            (_, Type::VOID) => "returns nothing",
            (&[input, arg], result) => match (input?, arg?) {
                (input, _) if !input.is_number() => {
                    "has a first parameter that is not a numeric scalar or vector"
                }
                (input, _) if input.is_wide() => "has a first parameter of 64 bits",
                (input, _) if input.is_short_integer() => {
                    "has a first parameter of 16-bit integers"
                }
                (_, arg) if !self.module.program.types.info(arg).is_constructible() => {
                    "has a second parameter that is not constructible"
                }
                (input, arg) => return Ok(Participant { id, syntax, types: [input, arg, result] }),
            },
            _ => "does not take two parameters",
        };
        let problem = Problem::error(
            ErrorCode::InvalidCall,
            span,
            format!("`{}` {fault}", self.module.text(span)),
        )
        .label(signature.syntax.name.span, "declared here")
        .note("`saturatedCooperation` calls two functions of the form `fn(A, B) -> C`");
        Err(self.module.report(problem))
    }

    #[cold]
    fn different_signatures(
        &mut self,
        cooperate: &Participant,
        fallback: &Participant,
    ) -> Reported {
        let [first, second] = [cooperate, fallback].map(|each| self.tree.span(each.syntax));
        let [first_type, second_type] = [cooperate, fallback].map(|each| {
            let [input, arg, result] = each.types.map(|ty| self.module.spell(ty));
            format!("this is `fn({input}, {arg}) -> {result}`")
        });
        let message = format!(
            "`{}` and `{}` must have one signature",
            self.module.text(first),
            self.module.text(second)
        );
        self.module.report(
            Problem::error(ErrorCode::TypeMismatch, second, message)
                .label(first, first_type)
                .label(second, second_type),
        )
    }
}
