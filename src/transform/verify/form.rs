//! Whether what the passes have claimed to establish still holds.

use super::Verifier;
use crate::ast::{Block, Constructs, Expr, ExprId, ExprKind, Form, Part, StmtKind};
use crate::builtins::Builtin;

impl Verifier<'_> {
    /// `is_broken` is asked only if the shader has the `form`.
    fn require_form(
        &mut self,
        form: Form,
        is_broken: impl FnOnce() -> bool,
        subject: &dyn std::fmt::Debug,
    ) {
        if self.shader.progress.form.contains(form) && is_broken() {
            self.require(false, &format!("this breaks {form:?}"), subject);
        }
    }

    pub(super) fn check_form_of_stmt(&mut self, kind: &StmtKind) {
        let (shader, function) = (self.shader, self.function);
        let has = |construct| function.constructs_of(&shader.types, kind).contains(construct);
        self.require_form(Form::PLAIN_LETS, || has(Constructs::OPAQUE_LET), kind);
        self.require_form(
            Form::NO_SWIZZLE_ASSIGNMENTS,
            || has(Constructs::SWIZZLE_ASSIGNMENT),
            kind,
        );

        let has_effects = |id: ExprId| shader.has_effects(function.exprs[id].kind);
        let has_misplaced_effects = || match *kind {
            StmtKind::Assign { op: Some(_), value, .. } => has_effects(value),
            StmtKind::If { ref arms, .. } => arms.iter().any(|arm| has_effects(arm.condition)),
            StmtKind::Switch { selector, .. } => has_effects(selector),
            StmtKind::Loop(ref parts) => {
                parts.condition.into_iter().chain(parts.break_if).any(has_effects)
            }
            _ => false,
        };
        self.require_form(Form::SEQUENCED, has_misplaced_effects, kind);
        if let StmtKind::Switch { cases, .. } = kind {
            let continues = || cases.iter().any(|case| continues_outer_loop(&case.body));
            self.require_form(Form::NO_CONTINUE_IN_SWITCH, continues, kind);
        }
    }

    pub(super) fn check_form_of_expr(&mut self, expr: &Expr) {
        let shader = self.shader;
        if let ExprKind::Global(id) = expr.kind {
            let is_external = || shader.globals[id].is_external_texture(&shader.types);
            self.require_form(Form::NO_EXTERNAL_TEXTURES, is_external, expr);
        }
        if let ExprKind::Builtin(builtin, _) = expr.kind {
            self.require_form(
                Form::NO_COOPERATION,
                || builtin == Builtin::SaturatedCooperation,
                expr,
            );
            let is_view = || {
                matches!(
                    builtin,
                    Builtin::BufferView | Builtin::BufferArrayView | Builtin::BufferLength
                )
            };
            self.require_form(Form::NO_BUFFER_VIEWS, is_view, expr);
        }
    }

    pub(super) fn check_form_of_operand(&mut self, operand: &Expr) {
        let shader = self.shader;
        self.require_form(Form::SEQUENCED, || shader.has_effects(operand.kind), operand);
    }
}

fn continues_outer_loop(block: &Block) -> bool {
    block.iter().any(|stmt| {
        let mut found = matches!(stmt.kind, StmtKind::Continue);
        if !matches!(stmt.kind, StmtKind::Loop(_)) {
            stmt.for_each_part(|part| {
                found |= matches!(part, Part::Block(inner) if continues_outer_loop(inner))
            });
        }
        found
    })
}
