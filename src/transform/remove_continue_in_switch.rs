//! Moves `continue` out of `switch`.
//!
//! ```wgsl
//! switch kind { case 0 { continue; } default {} }
//! // becomes
//! var continues = false;
//! switch kind { case 0 { continues = true; break; } default {} }
//! if continues { continue; }
//! ```
//!
//! FXC refuses a `continue` inside a `switch`, and some Metal and GLSL compilers translate it
//! wrongly. Instead the case sets a flag and breaks, and the `continue` follows the `switch`.

use std::cell::OnceCell;

use super::toolkit::{Builder, Term, replace_stmts};
use crate::ast::{Block, Constructs, Form, Shader, StmtKind};
use crate::types::{Type, Value};

pub fn remove_continue_in_switch(shader: &mut Shader) {
    shader.needs(Form::empty()).establishes(Form::NO_CONTINUE_IN_SWITCH);
    if !shader.contains(Constructs::CONTINUE) {
        return;
    }
    // Inner statements come first, so an outer `switch` finds the `continue` that an inner one left.
    replace_stmts(shader, Constructs::SWITCH, |b, mut stmt| {
        let flag = OnceCell::new();
        if let StmtKind::Switch { cases, .. } = &mut stmt.kind {
            cases.iter_mut().for_each(|case| replace_continues(b, &mut case.body, &flag));
        }
        let Some(flag) = flag.get() else { return Some(stmt) };
        b.keep(stmt);
        b.if_(flag.load(), || b.emit(StmtKind::Continue));
        None
    });
}

fn replace_continues<'b>(b: &'b Builder, block: &mut Block, flag: &OnceCell<Term<'b>>) {
    for stmt in block.iter_mut() {
        match &mut stmt.kind {
            StmtKind::Block(inner) => replace_continues(b, inner, flag),
            StmtKind::If { arms, otherwise } => {
                arms.iter_mut().for_each(|arm| replace_continues(b, &mut arm.body, flag));
                replace_continues(b, otherwise, flag);
            }
            _ => {}
        }
    }
    // Nothing follows a `continue` in its block.
    if block.pop_if(|last| matches!(last.kind, StmtKind::Continue)).is_some() {
        let flag = *flag.get_or_init(|| b.var("continues", Type::BOOL, None));
        block.extend(b.block(|| {
            b.assign(flag, b.constant(Value::bool(true)));
            b.emit(StmtKind::Break);
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn through_nested_switches_but_not_loops() {
        let source = "
            var<private> n: i32;
            @compute @workgroup_size(1) fn main() {
                while n < 9 {
                    switch n {
                        case 0 { switch n { default { if n > 1 { continue; } } } n = 1; }
                        default { while n < 5 { n++; continue; } }
                    }
                    n++;
                }
            }";
        check!(source, remove_continue_in_switch);
    }
}
