//! Keeps DXC from moving a derivative into the branch that uses it, where neighbours are missing.
//!
//! It moves an operation that has one use, and then its operands. It spares the operands of
//! derivatives and implicit levels only in code that always runs. Elsewhere we use the result twice.
//!
//! ```wgsl
//! if settings.outline { let slope = dpdx(depth()); if edge { color.a = slope; } }
//! // becomes
//! if settings.outline { let slope = anchored(dpdx(depth())); if edge { color.a = slope; } }
//! fn anchored(value: f32) -> f32 { return max(value, value); }
//! ```

use crate::analysis::behavior::Behavior;
use crate::ast::{Block, Constructs, ExprKind, Form, Function, Shader, StmtKind};
use crate::builtins::Uniformity;
use crate::transform::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::types::Stage;

pub fn anchor_derivatives(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_BUILTINS);
    let shades = shader.entry_points.iter().any(|entry| entry.stage == Stage::Fragment);
    let may_bypass = |Function { constructs, body, .. }: &Function| {
        constructs.contains(Constructs::COLLECTIVE) && !is_straight(body)
    };
    if !shades || !shader.functions.items().iter().any(may_bypass) {
        return;
    }
    let mut anchors =
        Anchors { may_be_bypassed: false, callees: vec![false; shader.functions.len()] };
    let mut callers_first = shader.callees_first();
    callers_first.reverse();
    callers_first.retain(|&id| shader.functions[id].constructs.contains(Constructs::COLLECTIVE));
    for id in callers_first {
        anchors.may_be_bypassed = anchors.callees[id.index()];
        if anchors.may_be_bypassed || !is_straight(&shader.functions[id].body) {
            edit(shader, |b| b.walk_function(id, &mut anchors));
        }
    }
}

fn is_straight(block: &Block) -> bool {
    block.iter().all(|stmt| !branches(&stmt.kind) && !matches!(stmt.kind, StmtKind::Block(_)))
}

fn branches(kind: &StmtKind) -> bool {
    matches!(kind, StmtKind::If { .. } | StmtKind::Switch { .. } | StmtKind::Loop(_))
}

struct Anchors {
    /// Whether some path through the entry point misses the current statement.
    may_be_bypassed: bool,
    /// By function: whether that holds for a call of it.
    callees: Vec<bool>,
}

impl Rewriter for Anchors {
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        if !branches(kind) {
            return b.walk_parts(kind, self);
        }
        let before = std::mem::replace(&mut self.may_be_bypassed, true);
        b.walk_parts(kind, self);
        self.may_be_bypassed = before || Behavior::of(kind).contains(Behavior::RETURN);
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if self.may_be_bypassed { term.rewritten(self) } else { term }
    }
}

impl ExprRules for Anchors {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            ExprKind::Builtin(builtin, _) if builtin.row().uniformity == Uniformity::Derivative => {
                |_, call| Some(anchored(call))
            }
            ExprKind::Call(..) => |this, call| {
                this.callees[call.kind().callee()?.index()] = true;
                None
            },
            _ => return None,
        })
    }
}

fn anchored(value: Term) -> Term {
    let b = value.b;
    b.call_helper("anchored", [("value", value)], value.ty, |[it]| b.return_(it.max(it)))
}
