//! Which textures are sampled with which samplers, through `let`s and parameters.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::ast::{
    EntryDeclaration, ExprId, ExprKind, Exprs, Function, GlobalId, LocalId, Program, StmtKind,
    walk_stmts,
};
use crate::budget::{Budget, Work};
use crate::types::{Contents, Types};

/// Where a function gets a texture or a sampler from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Handle {
    Global(GlobalId),
    Parameter(usize),
}

/// By function.
pub struct Samplings(Vec<Pairs>);

/// What a function samples, itself or by passing handles on. Each pair is a texture and a sampler.
#[derive(Clone, Default)]
struct Pairs {
    /// Those with a parameter, which each caller completes.
    open: BTreeSet<(Handle, Handle)>,
    known: BTreeSet<(GlobalId, GlobalId)>,
}

impl Pairs {
    fn insert(&mut self, pair: (Handle, Handle)) -> bool {
        match pair {
            (Handle::Global(texture), Handle::Global(sampler)) => {
                self.known.insert((texture, sampler))
            }
            _ => self.open.insert(pair),
        }
    }
}

impl Samplings {
    /// Some pairs are missing if `budget` runs out.
    pub fn of(program: &Program, budget: &Budget) -> Self {
        let mut all = Self(vec![Pairs::default(); program.functions.len()]);
        for &id in &program.call_order {
            all.0[id.index()] = all.of_function(&program.types, &program.functions[id], budget);
        }
        all
    }

    /// The pairs of each entry point in turn.
    pub fn of_module(program: &Program, budget: &Budget) -> Vec<(GlobalId, GlobalId)> {
        let all = Self::of(program, budget);
        program.entry_points.iter().flat_map(|entry| all.of_entry_point(entry, budget)).collect()
    }

    /// The pairs of every function that `entry` reaches, whether by a call or by its name.
    pub fn of_entry_point(
        &self,
        entry: &EntryDeclaration,
        budget: &Budget,
    ) -> BTreeSet<(GlobalId, GlobalId)> {
        let mut pairs = BTreeSet::new();
        for id in entry.uses.functions.iter().take_while(|_| !budget.is_exhausted()) {
            let known = &self.0[id.index()].known;
            budget.spend(Work::Node, known.len(), None);
            pairs.extend(known);
        }
        pairs
    }

    fn of_function(&self, types: &Types, function: &Function, budget: &Budget) -> Pairs {
        let exprs = &function.exprs;
        budget.spend(Work::Step, exprs.nodes.len(), function.name.span());
        let parameters = function.parameters.iter().enumerate();
        let mut locals = parameters
            .map(|(position, parameter)| (parameter.local, Handle::Parameter(position)))
            .collect();
        walk_stmts(&function.body, &mut |stmt| {
            if let StmtKind::Let(local, value) = stmt.kind
                && types.holds(exprs[value].ty, Contents::HANDLE)
                && let Some(source) = source_of(exprs, &locals, value)
            {
                locals.insert(local, source);
            }
        });

        let mut pairs = Pairs::default();
        for expr in exprs.nodes.items() {
            let mut add = |pair: Option<_>| {
                let is_new = pair.is_some_and(|pair| pairs.insert(pair));
                budget.spend(if is_new { Work::Declaration } else { Work::Node }, 1, expr.span);
            };
            match expr.kind {
                ExprKind::Builtin(_, args) => {
                    let mut handles = exprs[args]
                        .iter()
                        .filter(|&&arg| types.holds(exprs[arg].ty, Contents::HANDLE));
                    let mut next = || source_of(exprs, &locals, *handles.next()?);
                    add(next().zip(next()));
                }
                ExprKind::Call(callee, args) if !budget.is_exhausted() => {
                    let passed = |inner| match inner {
                        Handle::Parameter(position) => {
                            source_of(exprs, &locals, exprs[args][position])
                        }
                        global => Some(global),
                    };
                    for &(texture, sampler) in &self.0[callee.index()].open {
                        add(passed(texture).zip(passed(sampler)));
                    }
                }
                _ => {}
            }
        }
        pairs
    }
}

/// Where a handle comes from. An element of a binding array counts as the array.
fn source_of(exprs: &Exprs, locals: &HashMap<LocalId, Handle>, id: ExprId) -> Option<Handle> {
    match exprs[exprs.root(id)].kind {
        ExprKind::Local(local) => locals.get(&local).copied(),
        _ => exprs.originating_global(id).map(Handle::Global),
    }
}
