//! Statements.

use super::Printer;
use crate::ast::{
    Arm, Block, Case, Effect, ExprId, ExprKind, Intrinsic, LocalId, Loop, Stmt, StmtKind,
    constraints,
};
use crate::base::BinaryOp;
use crate::transform::LOOP_GUARD;
use crate::types::{Contents, Value};

const LOOP_GUARD_COMMENT: &str = " // Loop guard: makes sure that the next loop ends.";

/// The initializer of a `var` that is to have none, because the code after it assigns every part.
pub static UNINITIALIZED: Intrinsic = Intrinsic {
    name: "Uninitialized",
    operands: &[],
    result: constraints::ANY,
    effect: Effect::Pure,
};

impl<'a> Printer<'a> {
    /// Writes statements in braces.
    pub fn block(&mut self, block: &'a Block) {
        self.braces(|this| this.stmts(block));
    }

    pub(super) fn stmts(&mut self, stmts: &'a [Stmt]) {
        for stmt in stmts {
            self.at(stmt.span);
            if !self.may_write() {
                return;
            }
            self.indent();
            self.stmt(&stmt.kind);
            self.write("\n");
        }
    }

    fn stmt(&mut self, kind: &'a StmtKind) {
        match kind {
            StmtKind::Block(block) => self.block(block),
            StmtKind::If { arms, otherwise } => self.if_chain(arms, otherwise),
            StmtKind::Switch { selector, cases } => self.switch(*selector, cases),
            StmtKind::Loop(parts) => self.loop_(parts),
            StmtKind::Break => self.write("break;"),
            StmtKind::Continue => self.write("continue;"),
            StmtKind::Discard => self.write(self.notation.discard),
            StmtKind::Return(None) => self.write("return;"),
            StmtKind::Var(local, _) if self.function.locals[*local].name == LOOP_GUARD => {
                self.clause(kind);
                self.write(";");
                self.write_if(!self.shader.strip_names, LOOP_GUARD_COMMENT);
            }
            _ => {
                self.clause(kind);
                self.write(";");
            }
        }
    }

    /// A simple statement without its semicolon.
    fn clause(&mut self, kind: &StmtKind) {
        match *kind {
            StmtKind::Let(local, value) if self.declares_memory(local, value) => {}
            StmtKind::Let(local, _) | StmtKind::Var(local, _) => {
                let is_let = matches!(kind, StmtKind::Let(..));
                self.write_if(is_let && self.notation.has_const_locals, "const ");
                self.declaration(local, kind.value());
            }
            StmtKind::Assign { place, op, value } => self.assignment(place, op, value),
            StmtKind::Evaluate(value) => self.expr(value),
            StmtKind::Return(Some(value)) => {
                self.write("return ");
                self.expr(value);
            }
            _ => unreachable!("only a simple statement is a clause"),
        }
    }

    fn declares_memory(&mut self, local: LocalId, value: ExprId) -> bool {
        matches!(self.function.exprs[value].kind, ExprKind::Intrinsic(..))
            && self.dialect.declare_memory(self, local, value)
    }

    fn declaration(&mut self, local: LocalId, value: Option<ExprId>) {
        let (ty, name) = (self.function.locals[local].ty, self.name_local(local));
        self.declare(ty, name);
        if let Some(ExprKind::Intrinsic(intrinsic, _)) =
            value.map(|id| self.function.exprs[id].kind)
            && std::ptr::eq(intrinsic.0, &UNINITIALIZED)
        {
            return;
        }
        match value {
            Some(value) => {
                self.write(" = ");
                self.expr(value);
            }
            None if self.shader.types.holds(ty, Contents::RAY_QUERY) => {}
            None => {
                self.write(" = ");
                self.value(Value::zero(ty));
            }
        }
    }

    fn assignment(&mut self, place: ExprId, op: Option<BinaryOp>, value: ExprId) {
        self.expr(place);
        let is_one = |value| value == Value::i32(1) || value == Value::u32(1);
        match op {
            Some(op @ (BinaryOp::Add | BinaryOp::Subtract))
                if self.function.exprs.constant(value).is_some_and(is_one)
                    && !self.is_mention(self.function.exprs[value].span) =>
            {
                self.write(if op == BinaryOp::Add { "++" } else { "--" });
            }
            _ => {
                self.write(" ");
                op.into_iter().for_each(|op| self.out.push_letters(op.spelling()));
                self.write("= ");
                self.expr(value);
            }
        }
    }

    #[inline(never)]
    fn if_chain(&mut self, arms: &'a [Arm], otherwise: &'a Block) {
        // An arm with a prelude starts a chain of its own, inside an `else`.
        let plain = 1 + arms[1..].iter().take_while(|arm| arm.prelude.is_empty()).count();
        let (plain, rest) = arms.split_at(plain);
        for (position, arm) in plain.iter().enumerate() {
            if position > 0 {
                self.begin_else(arm);
            }
            self.write("if (");
            self.expr(arm.condition);
            self.write(") ");
            self.block(&arm.body);
        }
        if let Some(next) = rest.first() {
            self.write(" else ");
            self.braces(|this| {
                this.stmts(&next.prelude);
                this.at(this.function.exprs[next.condition].span);
                this.indent();
                this.if_chain(rest, otherwise);
                this.write("\n");
            });
        } else if !otherwise.is_empty() {
            self.write(" else ");
            self.block(otherwise);
        }
    }

    /// With debug information an arm starts a line, since a directive cannot stand within one.
    fn begin_else(&mut self, arm: &Arm) {
        if self.lines.is_none() {
            return self.write(" else ");
        }
        self.write("\n");
        self.at(self.function.exprs[arm.condition].span);
        self.indent();
        self.write("else ");
    }

    #[inline(never)]
    fn switch(&mut self, selector: ExprId, cases: &'a [Case]) {
        self.write("switch (");
        self.expr(selector);
        self.write(") ");
        self.braces(|this| {
            for case in cases {
                let labels = case
                    .selectors(&this.shader.constants)
                    .map(Some)
                    .chain(case.is_default.then_some(None));
                for (position, label) in labels.enumerate() {
                    this.write_if(position > 0, "\n");
                    this.indent();
                    this.write(if label.is_some() { "case " } else { "default" });
                    label.into_iter().for_each(|(value, span)| this.mentioned(value, span));
                    this.write(":");
                }
                this.write(" ");
                this.braces(|this| {
                    this.stmts(&case.body);
                    // FXC wants to see the jump, even where both branches of an `if` have one.
                    let jumps = |last: &Stmt| {
                        matches!(
                            last.kind,
                            StmtKind::Break | StmtKind::Continue | StmtKind::Return(_)
                        )
                    };
                    if !case.body.last().is_some_and(jumps) {
                        this.line("break;");
                    }
                });
                this.write("\n");
            }
        });
    }

    #[inline(never)]
    fn loop_(&mut self, parts: &'a Loop) {
        debug_assert!(parts.prelude.is_empty() && parts.initializer.len() <= 1);
        let scope = self.namer.scope();
        self.write_if(parts.stays_rolled, self.notation.rolled_loop);
        if parts.break_if.is_some() {
            self.write("do ");
            self.block(&parts.body);
            return self.write(" while (false);");
        }
        if parts.initializer.is_empty() && parts.continuing.is_empty() {
            self.write("while (");
            match parts.condition {
                Some(condition) => self.expr(condition),
                None => self.write("true"),
            }
        } else {
            self.write("for (");
            parts.initializer.iter().for_each(|stmt| self.clause(&stmt.kind));
            self.write(if parts.condition.is_some() { "; " } else { ";" });
            parts.condition.into_iter().for_each(|condition| self.expr(condition));
            self.write(if parts.continuing.is_empty() { ";" } else { "; " });
            self.separated(&parts.continuing, |this, stmt| this.clause(&stmt.kind));
        }
        self.write(") ");
        self.block(&parts.body);
        if !self.notation.loop_variables_leak {
            self.namer.release(scope);
        }
    }
}
