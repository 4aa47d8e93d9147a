//! Which pointer parameters a function writes through, for targets whose `inout` is a copy.
//!
//! Only those may be copied back. WGSL lets a function write to a variable that it also has a
//! pointer to, so long as it does not use the pointer, and copying that back would undo the write.

use crate::ast::{
    Constructs, ExprId, ExprKind, Exprs, Function, FunctionId, LocalId, Parameter, Shader,
    StmtKind, walk_stmts,
};

/// By function and local, whether that is a parameter that is written through. Each list ends at
/// the last that is.
pub struct WrittenPointers(Vec<Vec<bool>>);

impl WrittenPointers {
    /// Each of `functions` comes after those that it calls.
    pub fn of(shader: &Shader, functions: &[FunctionId]) -> Self {
        let mut written = Self(Vec::new());
        for &id in functions {
            let Function { parameters, locals, .. } = &shader.functions[id];
            let is_pointer =
                |it: &Parameter| shader.types.as_pointer(locals[it.local].ty).is_some();
            if parameters.iter().any(is_pointer)
                && let found = written.find(shader, &shader.functions[id])
                && !found.is_empty()
            {
                written.0.resize_with(written.0.len().max(id.index() + 1), Vec::new);
                written.0[id.index()] = found;
            }
        }
        written
    }

    pub fn contains(&self, function: FunctionId, parameter: LocalId) -> bool {
        self.0.get(function.index()).and_then(|written| written.get(parameter.index()))
            == Some(&true)
    }

    fn find(&self, shader: &Shader, function: &Function) -> Vec<bool> {
        let (exprs, mut found) = (&function.exprs, Vec::new());
        let mut note = |id| {
            if let Some(parameter) = parameter_of(exprs, id) {
                found.resize(found.len().max(parameter.index() + 1), false);
                found[parameter.index()] = true;
            }
        };
        walk_stmts(&function.body, &mut |stmt| {
            if let StmtKind::Assign { place, .. } = stmt.kind {
                note(place);
            }
        });
        if self.0.is_empty() || !function.constructs.contains(Constructs::CALL) {
            return found;
        }
        for id in function.find_exprs(|expr| expr.kind.callee().is_some()) {
            if let ExprKind::Call(callee, args) = exprs[id].kind {
                (shader.functions[callee].parameters.iter().zip(&exprs[args]))
                    .filter(|(parameter, _)| self.contains(callee, parameter.local))
                    .for_each(|(_, &argument)| note(argument));
            }
        }
        found
    }
}

/// The parameter that a place or pointer comes from, if any. Pointer `let`s have been inlined.
fn parameter_of(exprs: &Exprs, id: ExprId) -> Option<LocalId> {
    match exprs[exprs.root(id)].kind {
        ExprKind::Deref(inner) | ExprKind::AddressOf(inner) => parameter_of(exprs, inner),
        ExprKind::Local(parameter) => Some(parameter),
        _ => None,
    }
}
