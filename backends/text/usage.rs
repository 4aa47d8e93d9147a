//! What a lowered shader still uses, and so what its text must declare.

use crate::ast::*;
use crate::graph::PostOrder;

pub struct Usage {
    /// Each after those that it calls.
    pub functions: Vec<FunctionId>,
    pub globals: Vec<GlobalId>,
    /// Every type, numeric ones included, each after its parts.
    pub types: Vec<Type>,
    /// The constant arrays and structures other than zero, which are declared once and named.
    pub tables: Vec<Value>,
}

impl Usage {
    /// Stage inputs and outputs count as used even if no code touches them.
    pub fn of(shader: &Shader) -> Self {
        let is_interface =
            |global: &Global| matches!(global.space, AddressSpace::Input | AddressSpace::Output);
        let mut has_global: Vec<_> = shader.globals.items().iter().map(is_interface).collect();
        let mut has_type = vec![false; shader.types.count()];
        let mut has_table = vec![false; shader.constants.count()];
        let mut tables = Vec::new();

        let mut order = PostOrder::new(shader.functions.len());
        for entry in &shader.entry_points {
            order.visit(entry.function, |id, callees| {
                let function = &shader.functions[id];
                let declared = function.locals.items().iter().map(|local| local.ty);
                declared.chain([function.result]).for_each(|ty| has_type[ty.index()] = true);
                function.walk_exprs(|id| {
                    let Expr { kind, ty, .. } = &function.exprs[id];
                    has_type[ty.index()] = true;
                    match *kind {
                        ExprKind::Global(global) => has_global[global.index()] = true,
                        ExprKind::Call(callee, _) => callees.push(callee),
                        ExprKind::Constant(value) if !value.ty.is_numeric() => {
                            let is_new =
                                |index: usize| !std::mem::replace(&mut has_table[index], true);
                            tables.extend(
                                value.composite_index().is_some_and(is_new).then_some(value),
                            );
                        }
                        _ => {}
                    }
                });
            });
        }

        let globals: Vec<_> = shader.globals.ids().filter(|id| has_global[id.index()]).collect();
        globals.iter().for_each(|&id| has_type[shader.globals[id].ty.index()] = true);
        Self { functions: order.nodes, globals, types: with_parts(&shader.types, has_type), tables }
    }
}

/// Parts have lower handles than their wholes, so one pass from the top finds them all.
fn with_parts(types: &Types, mut has_type: Vec<bool>) -> Vec<Type> {
    for ty in types.interned().rev() {
        if has_type[ty.index()] {
            match types.kind(ty) {
                TypeKind::Array { element: part, .. }
                | TypeKind::BindingArray { element: part, .. }
                | TypeKind::Atomic(part)
                | TypeKind::Pointer(Pointer { store: part, .. }) => {
                    has_type[part.index()] = true;
                }
                _ => types.members(ty).iter().for_each(|member| has_type[member.ty.index()] = true),
            }
        }
    }
    let used = has_type.iter().enumerate().filter(|(_, is_used)| **is_used);
    used.map(|(index, _)| Type::from_index(index)).collect()
}
