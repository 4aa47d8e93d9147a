//! Puts each `return` in a `switch` behind a test that always passes.
//!
//! ```wgsl
//! switch n { case 1 { return; } default { } }
//! // becomes
//! switch n { case 1 { if unknown_zero == 0 { return; } } default { } }
//! ```
//!
//! Apple's compiler can crash on the plain form (crbug.com/508638064). A flag that carried the
//! `return` out of the `switch` would not help, as the optimiser would put it back.

use super::UNKNOWN_ZERO;
use crate::ast::{Constructs, Form, Shader, Stmt, StmtKind};
use crate::options::Workaround;
use crate::transform::toolkit::{Builder, Rewriter, rewrite_where};

pub fn hide_returns_in_switches(shader: &mut Shader) {
    shader.needs(Form::empty()).precedes(Form::UNKNOWN_ZERO_SET);
    if !shader.works_around(Workaround::SwitchReturns) {
        return;
    }
    rewrite_where(shader, &mut SwitchReturns { open_switches: 0 }, |_, shader, id| {
        shader.functions[id].constructs.contains(Constructs::SWITCH)
    });
}

struct SwitchReturns {
    open_switches: u32,
}

impl Rewriter for SwitchReturns {
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        let opened = u32::from(matches!(kind, StmtKind::Switch { .. }));
        self.open_switches += opened;
        b.walk_parts(kind, self);
        self.open_switches -= opened;
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        if self.open_switches == 0 || !matches!(stmt.kind, StmtKind::Return(_)) {
            return Some(stmt);
        }
        b.if_(UNKNOWN_ZERO.read(b).eq(0), || b.keep(stmt));
        None
    }

    fn end(&mut self, b: &Builder) {
        b.ensure_return();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backends::msl::transform::provide_unknown_zero;
    use crate::transform::testing::check;

    #[test]
    fn each_stage_that_needs_it_has_its_zero() {
        let source = "
            fn pick(n: u32) -> f32 { switch n { case 1 { { return 1; } } default { return 2; } } }
            @compute @workgroup_size(1) fn count() { let picked = pick(1); }
            @fragment fn shade() -> @location(0) f32 { return pick(2); }
            @fragment fn plain() -> @location(0) f32 { switch 1 { default { } } return 1; }";
        check!(source, |shader| {
            hide_returns_in_switches(shader);
            provide_unknown_zero(shader);
        });
    }
}
