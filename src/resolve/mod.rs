//! The resolver reads the syntax tree once and builds the typed AST, enforcing WGSL's local rules.
//!
//! It reports a mistake and goes on. Whatever depends on that mistake fails with [`Reported`] and
//! says nothing, so each message stands for an independent error.
//!
//! Its folders differ in the state that they can reach, and each uses only those listed before it:
//!
//! | folder | resolves | adds to the state |
//! |---|---|---|
//! | [`state`] | Names, directives, attributes | The program, its scopes and its problems |
//! | [`expr`] | Expressions and types | The function being built, and its facts |
//! | [`body`] | Statements | The braces and loops that enclose a statement |
//! | [`declaration`] | What stands at module scope, in order | |

mod body;
mod declaration;
mod expr;
mod state;
#[cfg(test)]
mod tests;

use std::mem;
use std::sync::Arc;

use wgslc_syntax::tree::{self, Tree};

use self::declaration::resolve_module;
use self::expr::ExprResolver;
use self::state::ModuleState;
use crate::analysis;
use crate::analysis::facts::SeverityMap;
use crate::ast::Program;
use crate::base::{Extension, Span};
use crate::budget::Budget;
use crate::diagnostics::{Problem, Sources};
use crate::eval::Operation;
use crate::options::ModuleOptions;
use crate::types::{Mentions, Type, Value};

/// Builds and analyses the program of `tree`, adding to `problems`. After an error, it lacks what
/// failed. Also gives the severities that its filters put in force.
#[inline]
pub fn resolve(
    sources: &Arc<Sources>,
    tree: &Tree,
    options: &ModuleOptions,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) -> (Program, SeverityMap) {
    let mut exprs = ExprResolver::new(ModuleState::new(sources, tree, options, budget, problems));
    resolve_module(&mut exprs);
    let ModuleState { program, filters, problems, .. } = &mut exprs.module;
    // Later stages know binding arrays by one name.
    if program.extensions.contains(Extension::SizedBindingArray) {
        program.extensions.insert(Extension::WgpuBindingArray);
    }
    if !exprs.mentions.is_empty() {
        program.constants.mentions = Mentions::new(mem::take(&mut exprs.mentions));
    }
    program.constants.forget_conversions();
    program.print_formats = mem::take(&mut exprs.print_formats).into();
    analysis::check(program, &exprs.facts, filters, budget, problems);
    (exprs.module.program, exprs.module.filters)
}

/// An identifier that names one of the user's declarations or structure members.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub used: Span,
    pub declared: Span,
}

/// An operation on constants, which leaves no node in the program.
#[derive(Clone, Debug)]
pub struct FoldedOperation {
    pub operation: Operation,
    /// Only scalars can be read, since the constants that hold the parts of others are gone.
    pub operands: Vec<Value>,
    pub ty: Type,
    pub syntax: tree::ExprId,
}

/// What the resolver has learned about the text, and the program does not keep.
#[derive(Default)]
pub struct Trace {
    pub references: Vec<Reference>,
    pub folds: Vec<FoldedOperation>,
}

impl Trace {
    #[cold]
    fn note_fold(
        &mut self,
        operation: Operation,
        operands: &[Value],
        ty: Type,
        syntax: tree::ExprId,
    ) {
        self.folds.push(FoldedOperation { operation, operands: operands.to_vec(), ty, syntax });
    }
}

/// Resolves a valid module again, for its trace.
pub fn trace(sources: &Arc<Sources>, tree: &Tree, options: &ModuleOptions) -> Trace {
    let (budget, mut warnings) = (Budget::new(options.budget, sources.text().len()), Vec::new());
    let mut module = ModuleState::new(sources, tree, options, &budget, &mut warnings);
    module.trace = Some(Trace::default());
    let mut exprs = ExprResolver::new(module);
    resolve_module(&mut exprs);
    exprs.module.trace.unwrap_or_default()
}

/// Proof that an error has been reported already.
#[derive(Clone, Copy, Debug)]
struct Reported;

type Resolved<T> = Result<T, Reported>;
