//! Breaks up long `else if` chains.
//!
//! ```wgsl
//! if a { ... } /* 23 more arms */ else if y { ... } else { ... }
//! // becomes
//! var unmatched = false;
//! if a { ... } /* 23 more arms */ else { unmatched = true; }
//! if unmatched { unmatched = false; if y { ... } else { ... } }
//! ```
//!
//! Every target treats `else if` as nesting, and limits how deep that goes: SPIR-V to 1,023
//! constructs, FXC to 64. So a long chain becomes a row of short ones, each of which runs only if
//! the one before it matched nothing.

use std::mem;

use super::toolkit::{Builder, Rewriter, rewrite_where};
use crate::ast::{Arms, Block, Constructs, Form, Function, Shader, Stmt, StmtKind, walk_stmts};
use crate::types::{Type, Value};

const LONGEST_CHAIN: usize = 24;

pub fn flatten_else_if(shader: &mut Shader) {
    shader.needs(Form::empty());
    rewrite_where(shader, &mut Flatten, |_, shader, id| has_long_chain(&shader.functions[id]));
}

fn has_long_chain(function: &Function) -> bool {
    let mut found = false;
    if function.constructs.contains(Constructs::ELSE_IF) {
        walk_stmts(&function.body, &mut |stmt| {
            found |= matches!(&stmt.kind, StmtKind::If { arms, .. } if arms.len() > LONGEST_CHAIN);
        });
    }
    found
}

struct Flatten;

impl Rewriter for Flatten {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        match stmt.kind {
            StmtKind::If { arms, otherwise } if arms.len() > LONGEST_CHAIN => {
                flatten(b, arms, otherwise);
                None
            }
            _ => Some(stmt),
        }
    }

    fn end(&mut self, b: &Builder) {
        b.ensure_return();
    }
}

fn flatten(b: &Builder, arms: Arms, mut otherwise: Block) {
    let unmatched = b.var("unmatched", Type::BOOL, None);
    let set_unmatched = |value| b.assign(unmatched, b.constant(Value::bool(value)));
    let chain_count = arms.len().div_ceil(LONGEST_CHAIN);
    let mut remaining = arms.into_iter();
    let mut emit_chain = || {
        let mut arms: Arms = remaining.by_ref().take(LONGEST_CHAIN).collect();
        b.keep_all(mem::take(&mut arms[0].prelude));
        let otherwise = match remaining.len() {
            0 => mem::take(&mut otherwise),
            _ => b.block(|| set_unmatched(true)),
        };
        b.emit(StmtKind::If { arms, otherwise });
    };
    emit_chain();
    for _ in 1..chain_count {
        b.if_(unmatched.load(), || {
            set_unmatched(false);
            emit_chain();
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn one_arm_too_many() {
        let arm = |n| format!("if x == {n} {{ return {n}; }} else ");
        let arms: String = (0..=LONGEST_CHAIN).map(arm).collect();
        let source = format!(
            "@fragment fn main(@builtin(sample_index) x: u32) -> @location(0) u32 {{
                {arms} {{ return 99; }}
            }}"
        );
        check!(&source, flatten_else_if);
    }
}
