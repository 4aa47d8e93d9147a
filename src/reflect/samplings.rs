//! Which textures are sampled with which samplers, through `let`s and parameters.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::ast::*;
use crate::budget::{Budget, Work};

/// Where a function gets a texture or a sampler from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Handle {
    Global(GlobalId),
    Parameter(usize),
}

/// For each function, the pairs that it and its callees use.
pub struct Samplings(Vec<BTreeSet<(Handle, Handle)>>);

impl Samplings {
    /// Each function inherits the pairs of its callees, so some are missing if `budget` runs out.
    pub fn of(program: &Program, budget: &Budget) -> Self {
        let mut all = Self(vec![BTreeSet::new(); program.functions.len()]);
        for &id in &program.call_order {
            all.0[id.index()] = all.of_function(&program.types, &program.functions[id], budget);
        }
        all
    }

    pub fn of_entry_point(&self, id: FunctionId) -> impl Iterator<Item = (GlobalId, GlobalId)> {
        self.0[id.index()].iter().filter_map(|pair| match *pair {
            (Handle::Global(texture), Handle::Global(sampler)) => Some((texture, sampler)),
            _ => None,
        })
    }

    fn of_function(
        &self,
        types: &Types,
        function: &Function,
        budget: &Budget,
    ) -> BTreeSet<(Handle, Handle)> {
        let exprs = &function.exprs;
        budget.spend(Work::Step, exprs.nodes.len(), function.name.span());
        let handle = |locals: &HashMap<LocalId, Handle>, id: ExprId| match exprs[id].kind {
            ExprKind::Local(local) => locals.get(&local).copied(),
            ExprKind::Load(place) => variable(exprs, place).map(Handle::Global),
            _ => None,
        };
        let parameters = function.parameters.iter().enumerate();
        let mut locals = parameters
            .map(|(position, parameter)| (parameter.local, Handle::Parameter(position)))
            .collect();
        walk_stmts(&function.body, &mut |stmt| {
            if let StmtKind::Let(local, value) = stmt.kind
                && let Some(source) = handle(&locals, value)
            {
                locals.insert(local, source);
            }
        });

        let mut pairs = BTreeSet::new();
        for expr in exprs.nodes.items() {
            if let Some(callee) = expr.kind.callee() {
                budget.spend(Work::Node, self.0[callee.index()].len(), expr.span);
            }
            match expr.kind {
                _ if budget.is_exhausted() => break,
                ExprKind::Builtin(_, args) => {
                    let mut handles = exprs[args]
                        .iter()
                        .filter(|&&arg| types.holds(exprs[arg].ty, Contents::HANDLE));
                    let mut next = || handle(&locals, *handles.next()?);
                    pairs.extend(next().zip(next()));
                }
                ExprKind::Call(callee, args) => {
                    let passed = |inner| match inner {
                        Handle::Parameter(position) => handle(&locals, exprs[args][position]),
                        global => Some(global),
                    };
                    pairs.extend(
                        self.0[callee.index()]
                            .iter()
                            .filter_map(|&(texture, sampler)| passed(texture).zip(passed(sampler))),
                    );
                }
                // `saturatedCooperation` passes no handles.
                ExprKind::Function(callee) => pairs.extend(&self.0[callee.index()]),
                _ => {}
            }
        }
        pairs
    }
}

/// The variable that a handle is loaded from: all of it, or an element of a binding array.
fn variable(exprs: &Exprs, place: ExprId) -> Option<GlobalId> {
    match exprs[place].kind {
        ExprKind::Global(global) => Some(global),
        ExprKind::Index(array, _) => variable(exprs, array),
        _ => None,
    }
}
