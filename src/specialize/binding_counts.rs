//! Gives each binding array that is declared without a count the one that the host binds.

use crate::ast::{ExprKind, Global, Shader};
use crate::base::{Binding, Extension, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Options;
use crate::types::{Count, Names, TypeKind};

pub fn apply(shader: &mut Shader, options: &Options) -> Result<(), Problem> {
    if !shader.extensions.contains(Extension::WgpuBindingArray) {
        return Ok(());
    }
    for global in shader.globals.items_mut() {
        let (Some(binding), (element, Some(Count::Runtime))) =
            (global.binding, shader.types.bound(global.ty))
        else {
            continue;
        };
        let count = match options.binding_counts.get(&binding) {
            None => continue,
            Some(0) => return Err(empty(&shader.names, global)),
            Some(&count) => Count::Fixed(count),
        };
        global.ty = shader.types.intern(TypeKind::BindingArray { element, count });
    }
    let Shader { functions, globals, types, names, .. } = shader;
    for function in functions.items_mut() {
        for expr in function.exprs.nodes.items_mut() {
            let ExprKind::Global(id) = expr.kind else { continue };
            let global = &globals[id];
            if let (Some(binding), (_, Some(count))) = (global.binding, types.bound(global.ty)) {
                if count == Count::Runtime && options.safety.bounds_checks {
                    return Err(uncheckable(names.text(global.name), binding, expr.span));
                }
                expr.ty = global.ty;
            }
        }
    }
    Ok(())
}

fn empty(names: &Names, global: &Global) -> Problem {
    let message = format!("the count given for `{}` must be positive", names.text(global.name));
    Problem::error(ErrorCode::InvalidCount, global.name.span(), message)
}

fn uncheckable(name: &str, Binding { group, binding }: Binding, span: Span) -> Problem {
    let message = format!("the binding array `{name}` has no count to check this index against");
    Problem::error(ErrorCode::InvalidCount, span, message).help(format!(
        "say how many elements the host binds, as in `--binding-count {group}:{binding}=COUNT`"
    ))
}
