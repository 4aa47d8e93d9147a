//! Reads an atomic between two barriers with a plain load, as `workgroupUniformLoad` may.
//!
//! FXC takes a load of workgroup memory for uniform, but never the result of an `Interlocked` call,
//! and refuses a barrier that depends on that (error X3663).
//!
//! ```wgsl
//! workgroupBarrier(); let count = atomicLoad(&hits); workgroupBarrier();
//! // becomes
//! workgroupBarrier(); let count = hits; workgroupBarrier();
//! ```

use crate::ast::{
    Block, Constructs, ExprId, ExprKind, Form, Function, Part, Shader, Stmt, StmtKind, walk_stmts,
};
use crate::backends::hlsl::D3dOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::edit;
use crate::types::AddressSpace;

pub fn load_settled_atomics_plainly(shader: &mut Shader) {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS).precedes(Form::TARGET_BUILTINS);
    for id in shader.functions.ids() {
        let loads = settled_loads(shader, &shader.functions[id]);
        if loads.is_empty() {
            continue;
        }
        edit(shader, |b| {
            b.rebuild(id, |body| {
                for (load, place) in loads {
                    let load = b.term(load);
                    load.replace_with(b.intrinsic(
                        D3dOp::SharedPlainLoad,
                        &[b.term(place)],
                        load.ty,
                    ));
                }
                b.keep_all(body);
            });
        });
    }
}

/// Each load, and its place.
fn settled_loads(shader: &Shader, function: &Function) -> Vec<(ExprId, ExprId)> {
    let (exprs, mut loads) = (&function.exprs, Vec::new());
    let call_of = |stmt: &Stmt, wanted| match exprs[stmt.kind.value()?].kind {
        ExprKind::Builtin(builtin, args) if builtin == wanted => Some(&exprs[args]),
        _ => None,
    };
    let mut search = |block: &Block| {
        for [before, stmt, after] in block.array_windows() {
            if let StmtKind::Let(_, load) = stmt.kind
                && let Some(&[pointer]) = call_of(stmt, Builtin::AtomicLoad)
                && let ExprKind::AddressOf(place) = exprs[pointer].kind
                && shader.space_of(exprs, place).0 == AddressSpace::Workgroup
                && [before, after].iter().all(|it| call_of(it, Builtin::WorkgroupBarrier).is_some())
            {
                loads.push((load, place));
            }
        }
    };
    if function.constructs.contains(Constructs::COLLECTIVE) {
        search(&function.body);
        walk_stmts(&function.body, &mut |stmt| {
            stmt.for_each_part(|part| {
                if let Part::Block(block) = part {
                    search(block);
                }
            });
        });
    }
    loads
}
