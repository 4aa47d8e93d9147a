//! What a lowered shader still uses, and so what its text must declare.

use super::named_constants::NamedConstant;
use super::tables;
use crate::ast::{ExprKind, FunctionId, Global, GlobalId, Shader};
use crate::base::PostOrder;
use crate::types::{AddressSpace, Pointer, Type, TypeKind, Types, Value};

pub struct Usage {
    /// Each after those that it calls.
    pub functions: Vec<FunctionId>,
    pub globals: Vec<GlobalId>,
    /// Every type, numeric ones included, each after its parts.
    pub types: Vec<Type>,
    /// The constants that are declared once and named, each after its parts.
    pub tables: Vec<Value>,
    /// The scalars, vectors and matrices that have a name in the source, once for each use.
    pub(super) constants: Vec<NamedConstant>,
}

impl Usage {
    /// Stage inputs and outputs count as used even if no code touches them.
    pub fn of(shader: &Shader) -> Self {
        let is_interface =
            |global: &Global| matches!(global.space, AddressSpace::Input | AddressSpace::Output);
        let mut has_global: Vec<_> = shader.globals.items().iter().map(is_interface).collect();
        let mut has_type = vec![false; shader.types.count()];
        let (mut tables, mut constants) = (Vec::new(), Vec::new());

        let mut order = PostOrder::new(shader.functions.len());
        for entry in &shader.entry_points {
            order.visit(entry.function, |id| {
                let function = &shader.functions[id];
                let declared = function.locals.items().iter().map(|local| local.ty);
                declared.chain([function.result]).for_each(|ty| has_type[ty.index()] = true);
                let (has_type, has_global) = (&mut has_type[..], &mut has_global[..]);
                let constants = &mut constants;
                NamedConstant::find_selectors(shader, function, constants);
                let calls_and_tables = function.find_exprs(move |expr| {
                    has_type[expr.ty.index()] = true;
                    match expr.kind {
                        ExprKind::Global(global) => has_global[global.index()] = true,
                        ExprKind::Call(..) => return true,
                        ExprKind::Constant(_) if !expr.ty.is_numeric() => return true,
                        ExprKind::Constant(value) => {
                            if let Some(named) = NamedConstant::at(shader, value, expr.span) {
                                constants.push(named);
                            }
                        }
                        _ => {}
                    }
                    false
                });
                tables
                    .extend(calls_and_tables.iter().filter_map(|&id| function.exprs.constant(id)));
                calls_and_tables.into_iter().filter_map(|id| function.exprs[id].kind.callee())
            });
        }

        let globals: Vec<_> = shader.globals.ids().filter(|id| has_global[id.index()]).collect();
        globals.iter().for_each(|&id| has_type[shader.globals[id].ty.index()] = true);
        let initializers: Vec<_> =
            globals.iter().filter_map(|&id| shader.globals[id].initializer).collect();
        let tables = tables::choose(shader, &tables, &initializers);
        let types = with_parts(&shader.types, has_type);
        Self { functions: order.nodes, globals, types, tables, constants }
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
    let mut used = Vec::with_capacity(has_type.iter().filter(|&&is_used| is_used).count());
    used.extend((0..has_type.len()).filter(|&index| has_type[index]).map(Type::from_index));
    used
}
