//! Makes `discard` demote an invocation to a helper, where the target's own may end it.
//!
//! ```wgsl
//! if alpha < 0.5 { discard; }
//! slopes[i] = dpdx(alpha);
//! // becomes
//! if alpha < 0.5 { discarded = true; }
//! let value = dpdx(alpha);
//! if !discarded { slopes[i] = value; }
//! if discarded { discard; }
//! ```
//!
//! A helper goes on running, so that its neighbours' derivatives and subgroup operations stay
//! defined, but it must write nothing that outlives it. So `discard` only sets a flag, writes are
//! skipped while the flag is set, and the real discard comes as the entry point returns.
//!
//! If no invocation ever asks its neighbours for anything, ending it at once is the same and faster.

use super::SlotKind;
use super::toolkit::{Builder, Rewriter, Term, edit};
use crate::ast::{
    Constructs, Expr, ExprKind, Form, Function, FunctionId, Global, GlobalId, Shader, Stmt,
    StmtKind, walk_stmts,
};
use crate::builtins::Builtin;
use crate::options::Workaround;
use crate::types::{Access, AddressSpace, Type, Value};

pub fn demote_discard(shader: &mut Shader) {
    demote(shader, |shader, function| {
        needs_neighbours(function) || may_discard_in_continuing(shader, function)
    });
}

/// For a target whose own `discard` may also let later writes through, as Metal's does on some
/// devices (github.com/KhronosGroup/SPIRV-Cross/pull/2056).
pub fn demote_leaky_discard(shader: &mut Shader) {
    demote(shader, |shader, function| {
        needs_neighbours(function)
            || shader.works_around(Workaround::WritesAfterDiscard)
                && names_writable_resource(shader, function)
    });
}

/// For FXC, which in a loop can take a callee's `discard` for a path that returns no value (X3507),
/// and can end in an internal error on a `discard` in the loop itself.
pub fn demote_called_discard(shader: &mut Shader) {
    demote(shader, |shader, function| {
        let discards =
            |callee: FunctionId| shader.functions[callee].constructs.contains(Constructs::DISCARD);
        let calls_discard =
            |expr: &Expr| matches!(expr.kind, ExprKind::Call(callee, _) if discards(callee));
        needs_neighbours(function)
            || function.constructs.contains(Constructs::DISCARD | Constructs::LOOP)
            || function.exprs.nodes.items().iter().any(calls_discard)
    });
}

fn demote(shader: &mut Shader, is_needed: fn(&Shader, &Function) -> bool) {
    shader
        .needs(Form::OPENED)
        .precedes(Form::NO_BUFFER_VIEWS | Form::TARGET_STAGE_IO | Form::TARGET_BUILTINS);
    if !shader.contains(Constructs::DISCARD) {
        return;
    }
    let discards = |&id: &FunctionId| shader.functions[id].constructs.contains(Constructs::DISCARD);
    let mut entries: Vec<_> = shader.entry_points.iter().map(|entry| entry.function).collect();
    entries.retain(|&entry| shader.call_order([entry]).iter().any(discards));
    let functions = shader.call_order(entries.iter().copied());
    if !functions.iter().any(|&id| is_needed(shader, &shader.functions[id])) {
        return;
    }
    let flag =
        shader.globals.push(Global::new("discarded".into(), AddressSpace::Private, Type::BOOL));
    edit(shader, |b| {
        for id in functions {
            b.walk_function(id, &mut Demotion { flag, is_entry_point: entries.contains(&id) });
        }
    });
}

/// In SPIR-V, every path through a `continuing` block must reach its end, once calls are inlined too.
fn may_discard_in_continuing(shader: &Shader, function: &Function) -> bool {
    let may_discard = |kind: &StmtKind| match kind.value().map(|id| function.exprs[id].kind) {
        Some(call @ ExprKind::Call(..)) => shader.has_effects(call),
        _ => matches!(kind, StmtKind::Discard),
    };
    let mut found = false;
    if function.constructs.contains(Constructs::LOOP) {
        walk_stmts(&function.body, &mut |stmt| {
            if let StmtKind::Loop(parts) = &stmt.kind {
                walk_stmts(&parts.continuing, &mut |inner| found |= may_discard(&inner.kind));
            }
        });
    }
    found
}

fn needs_neighbours(function: &Function) -> bool {
    function.constructs.contains(Constructs::COLLECTIVE)
}

fn names_writable_resource(shader: &Shader, function: &Function) -> bool {
    function.exprs.nodes.items().iter().any(|expr| {
        let ExprKind::Global(id) = expr.kind else { return false };
        let global = &shader.globals[id];
        global.space.is_resource()
            && match SlotKind::of(&shader.types, global) {
                SlotKind::StorageBuffer(access) | SlotKind::StorageTexture(access) => {
                    access.writes()
                }
                _ => false,
            }
    })
}

struct Demotion {
    flag: GlobalId,
    is_entry_point: bool,
}

impl Rewriter for Demotion {
    /// Sequencing has left every write at the root.
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if term.ty == Type::VOID || !is_write(term) {
            return term;
        }
        let b = term.b;
        let result = b.var("result", term.ty, skipped_result(term));
        self.unless_discarded(term, || b.assign(result, term));
        result.load()
    }

    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        if !matches!(kind, StmtKind::Evaluate(_)) {
            b.walk_parts(kind, self);
        }
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        match &mut stmt.kind {
            StmtKind::Discard => b.assign(b.global(self.flag), b.constant(Value::bool(true))),
            StmtKind::Evaluate(call) if is_write(b.term(*call)) => {
                self.unless_discarded(b.term(*call), || b.keep(stmt));
            }
            StmtKind::Assign { place, value, .. }
                if b.term(*place).space() == AddressSpace::Storage =>
            {
                if !(b.term(*place).may_be_skipped() && b.term(*value).may_be_skipped()) {
                    b.term(*place).pin_indices();
                    *value = b.term(*value).pin("value").id;
                }
                b.if_(!b.global(self.flag).load(), || b.keep(stmt));
            }
            StmtKind::Return(value) if self.is_entry_point => {
                *value = value.map(|value| b.term(value).pin("output").id);
                self.finish(b);
                b.keep(stmt);
            }
            _ => return Some(stmt),
        }
        None
    }

    fn end(&mut self, b: &Builder) {
        if self.is_entry_point && b.is_reachable() {
            self.finish(b);
        }
    }
}

impl Demotion {
    fn unless_discarded(&self, call: Term, emit: impl FnOnce()) {
        if let ExprKind::Builtin(_, args) = call.kind()
            && !call.b.terms(args).all(Term::may_be_skipped)
        {
            call.pin_indices();
        }
        call.b.if_(!call.b.global(self.flag).load(), emit);
    }

    fn finish(&self, b: &Builder) {
        b.if_(b.global(self.flag).load(), || b.emit(StmtKind::Discard));
    }
}

fn is_write(term: Term) -> bool {
    match term.kind() {
        ExprKind::Builtin(builtin, _) => {
            builtin.writes_texel() || builtin.row().pointer_access.is_some_and(Access::writes)
        }
        _ => false,
    }
}

/// What a helper gets from an atomic operation, if not zero. WGSL allows anything; a comparison
/// that succeeds lets a retry loop end.
fn skipped_result(call: Term) -> Option<Term> {
    let ExprKind::Builtin(Builtin::AtomicCompareExchangeWeak, _) = call.kind() else { return None };
    let old_value = Value::zero(call.b.types().part(call.ty, 0));
    let result = call.b.shader_mut().constants.composite(call.ty, &[old_value, Value::bool(true)]);
    Some(call.b.constant(result))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::{check, transformed};

    #[test]
    fn masks_writes_and_discards_last() {
        let source = "
            struct Log { slope: f32, hits: atomic<u32> }
            @group(0) @binding(0) var<storage, read_write> log: Log;
            @group(0) @binding(1) var image: texture_storage_1d<r32float, write>;
            fn clip(x: f32) { if x < 0 { discard; } }
            @fragment fn main(@location(0) x: f32) -> @location(0) u32 {
                clip(x);
                log.slope = dpdx(x);
                textureStore(image, 0, vec4(dpdy(x)));
                let swap = atomicCompareExchangeWeak(&log.hits, 0, 1);
                return atomicAdd(&log.hits, swap.old_value) + atomicLoad(&log.hits);
            }";
        check!(source, demote_discard);
    }

    #[test]
    fn leaves_a_shader_without_derivatives() {
        let source = "@fragment fn main(@location(0) x: f32) { if x < 0 { discard; } }";
        assert_eq!(transformed(source, demote_discard), transformed(source, |_| ()));
    }
}
