//! Values that only an entry point can obtain, such as stage inputs, for use in any function.

use super::toolkit::{Builder, Term, edit};
use crate::ast::{Expr, ExprKind, FunctionId, Global, GlobalId, Shader};
use crate::types::{AddressSpace, Name, Stage, Type};

/// A private variable that is declared when it is first read, and set as each entry point starts.
#[derive(Clone, Copy)]
pub struct EntryValue {
    pub name: &'static str,
    pub ty: Type,
}

impl EntryValue {
    pub fn read(self, b: &Builder) -> Term<'_> {
        let known = self.variable(&b.shader());
        let variable = Global::new(self.name.into(), AddressSpace::Private, self.ty);
        b.global(known.unwrap_or_else(|| b.shader_mut().globals.push(variable))).load()
    }

    /// Has each entry point that may read the variable start by setting it to `value`. Stage inputs
    /// must still be parameters.
    pub fn provide(self, shader: &mut Shader, value: impl Fn(&Builder, Stage) -> Term<'_>) {
        let Some(variable) = self.variable(shader) else { return };
        let entries = entry_points_that_use(shader, |global| global == variable);
        edit(shader, |b| {
            for (id, stage) in entries {
                b.rebuild(id, |body| {
                    b.at(b.function().name.span().unwrap_or_default());
                    b.assign(b.global(variable), value(b, stage));
                    b.keep_all(body);
                });
            }
        });
    }

    fn variable(self, shader: &Shader) -> Option<GlobalId> {
        let is_it = |global: &Global| global.name == Name::Fixed(self.name);
        shader.globals.items().iter().rposition(is_it).map(GlobalId::from_index)
    }
}

/// The function and the stage of each entry point that may reach a variable that is `wanted`.
pub fn entry_points_that_use(
    shader: &Shader,
    wanted: impl Fn(GlobalId) -> bool,
) -> Vec<(FunctionId, Stage)> {
    let mut is_user = vec![false; shader.functions.len()];
    for id in shader.callees_first() {
        let is_use = |expr: &Expr| match expr.kind {
            ExprKind::Global(global) => wanted(global),
            kind => kind.callee().is_some_and(|callee| is_user[callee.index()]),
        };
        is_user[id.index()] = shader.functions[id].exprs.nodes.items().iter().any(is_use);
    }
    let entries = shader.entry_points.iter().map(|entry| (entry.function, entry.stage));
    entries.filter(|&(id, _)| is_user[id.index()]).collect()
}
