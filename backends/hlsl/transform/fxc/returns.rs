//! Places the `return`s of each function that has a result where FXC can follow them.
//!
//! WGSL lets a function end with a loop or a `switch` that it never leaves but by returning. FXC
//! does not always see that, and reports "not all control paths return a value" (error X3507).
//!
//! If only the `else` of a branch returns, FXC leaves the result undefined on the other path. With
//! a later `return` in a loop, it then finds its own bytecode invalid (error X8000).
//!
//! ```wgsl
//! if found { count++; } else { return 0; }
//! // becomes
//! if !found { return 0; } else { count++; }
//! ```

use std::mem;

use crate::analysis::behavior::Behavior;
use crate::ast::{Block, Constructs, ExprKind, Form, Shader, Stmt, StmtKind};
use crate::transform::toolkit::{Builder, Rewriter, replace_stmts, rewrite_where};
use crate::types::{Type, Value};

pub fn return_in_first_branch(shader: &mut Shader) {
    shader.needs(Form::C_LOOPS);
    rewrite_where(shader, &mut BranchSwap, |_, shader, id| {
        let function = &shader.functions[id];
        function.result != Type::VOID && function.constructs.contains(Constructs::LOOP)
    });
}

struct BranchSwap;

impl Rewriter for BranchSwap {
    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        let only_returns = |block| Behavior::of_block(block) == Behavior::RETURN;
        if let StmtKind::If { arms, otherwise } = &mut stmt.kind
            && let Some(last) = arms.last_mut()
            && only_returns(otherwise)
            && !only_returns(&last.body)
        {
            last.condition = (!b.term(last.condition)).id;
            mem::swap(&mut last.body, otherwise);
        }
        Some(stmt)
    }
}

/// FXC can end in an internal error where one call of a function drops its result and another
/// keeps it.
pub fn keep_call_results(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED);
    replace_stmts(shader, Constructs::CALL, |b, stmt| match stmt.kind {
        StmtKind::Evaluate(call)
            if matches!(b.term(call).kind(), ExprKind::Call(..))
                && b.term(call).ty != Type::VOID =>
        {
            b.let_("unused", b.term(call));
            None
        }
        _ => Some(stmt),
    });
}

pub fn end_with_return(shader: &mut Shader) {
    shader.needs(Form::C_LOOPS);
    for id in shader.functions.ids() {
        let function = &mut shader.functions[id];
        if let Some(&Stmt { span, .. }) = function.body.last()
            && function.result != Type::VOID
            && !plainly_returns(&function.body)
        {
            let zero = Value::zero(function.result);
            let value = function.add_expr(ExprKind::Constant(zero), zero.ty, span);
            function.body.push(Stmt { kind: StmtKind::Return(Some(value)), span });
        }
    }
}

fn plainly_returns(block: &Block) -> bool {
    block.last().is_some_and(|last| match &last.kind {
        StmtKind::Return(_) => true,
        StmtKind::Block(inner) => plainly_returns(inner),
        StmtKind::If { arms, otherwise } => {
            arms.iter().map(|arm| &arm.body).chain([otherwise]).all(plainly_returns)
        }
        _ => false,
    })
}
