//! Blocks and statements.

use wgslc_syntax::tree::*;

use super::print::WgslPrinter;
use crate::base::{BinaryOp, Id, List};

impl WgslPrinter<'_> {
    pub fn block(&mut self, id: Id<Block>) {
        self.block_ending_with(id, |_| ());
    }

    fn block_ending_with(&mut self, id: Id<Block>, last: impl FnOnce(&mut Self)) {
        let block = &self.tree.blocks[id];
        self.attributes(block.attributes);
        self.braces(|this| {
            for stmt in &this.tree.stmts[block.stmts] {
                if this.minified.is_none() || !matches!(stmt.kind, StmtKind::ConstAssert(_)) {
                    this.newline();
                    this.stmt(&stmt.kind);
                }
            }
            last(this);
        });
    }

    fn stmt(&mut self, kind: &StmtKind) {
        match *kind {
            StmtKind::Block(block) => self.block(block),
            StmtKind::If { attributes, arms, otherwise } => {
                self.attributes(attributes);
                self.if_chain(arms, otherwise);
            }
            StmtKind::Switch { attributes, selector, body_attributes, cases } => {
                self.attributes(attributes);
                self.header("switch", selector);
                self.attributes(body_attributes);
                self.braces(|this| this.tree.cases[cases].iter().for_each(|case| this.case(case)));
            }
            StmtKind::Loop { attributes, body, continuing } => {
                self.attributes(attributes);
                self.keyword("loop");
                self.block_ending_with(body, |this| {
                    continuing.into_iter().for_each(|continuing| this.continuing(continuing))
                });
            }
            StmtKind::For { attributes, initializer, condition, update, body } => {
                self.attributes(attributes);
                self.for_header(initializer, condition, update);
                self.block(body);
            }
            StmtKind::While { attributes, condition, body } => {
                self.attributes(attributes);
                self.header("while", condition);
                self.block(body);
            }
            _ => {
                self.clause(kind);
                self.token(";");
            }
        }
    }

    /// A simple statement without its semicolon.
    fn clause(&mut self, kind: &StmtKind) {
        match *kind {
            StmtKind::Variable(ref variable) => self.variable(variable),
            StmtKind::Assign { target, op, value } => {
                self.expr(target);
                self.spaced(&[op.map_or("", BinaryOp::spelling), "="].concat());
                self.expr(value);
            }
            StmtKind::Step { target, op } => {
                self.expr(target);
                self.token(if op == BinaryOp::Add { "++" } else { "--" });
            }
            StmtKind::Phony(value) => {
                self.keyword("_");
                self.introduced("=", value);
            }
            StmtKind::Call(call) => self.expr(call),
            StmtKind::ConstAssert(condition) => self.introduced("const_assert", condition),
            StmtKind::Return(Some(value)) => self.introduced("return", value),
            StmtKind::Return(None) => self.token("return"),
            StmtKind::Break => self.token("break"),
            StmtKind::Continue => self.token("continue"),
            StmtKind::Discard => self.token("discard"),
            _ => unreachable!("a statement with a block is no clause"),
        }
    }

    fn introduced(&mut self, keyword: &str, expr: ExprId) {
        self.keyword(keyword);
        self.expr(expr);
    }

    /// What comes before the braces of an `if`, a `while` or a `switch`.
    fn header(&mut self, keyword: &str, expr: ExprId) {
        self.introduced(keyword, expr);
        self.space();
    }

    fn if_chain(&mut self, arms: List<Arm>, otherwise: Option<Id<Block>>) {
        for (position, arm) in self.tree.arms[arms].iter().enumerate() {
            if position > 0 {
                self.spaced("else");
            }
            self.header("if", arm.condition);
            self.block(arm.body);
        }
        if let Some(otherwise) = otherwise {
            self.spaced("else");
            self.block(otherwise);
        }
    }

    fn case(&mut self, case: &Case) {
        self.newline();
        let selectors = &self.tree.expr_lists[case.selectors];
        if !matches!(selectors, &[only] if matches!(self.tree.exprs[only].kind, ExprKind::Default))
        {
            self.keyword("case");
        }
        self.separated(selectors, |this, &selector| this.expr(selector));
        self.space();
        self.block(case.body);
    }

    fn continuing(&mut self, continuing: Continuing) {
        self.newline();
        self.keyword("continuing");
        self.block_ending_with(continuing.body, |this| {
            if let Some(condition) = continuing.break_if {
                this.newline();
                this.introduced("break if", condition);
                this.token(";");
            }
        });
    }

    fn for_header(
        &mut self,
        initializer: Option<StmtId>,
        condition: Option<ExprId>,
        update: Option<StmtId>,
    ) {
        let stmts = &self.tree.stmts;
        self.keyword("for");
        self.token("(");
        initializer.into_iter().for_each(|stmt| self.clause(&stmts[stmt].kind));
        match condition {
            Some(condition) => self.introduced(";", condition),
            None => self.token(";"),
        }
        self.token(";");
        if let Some(stmt) = update {
            self.space();
            self.clause(&stmts[stmt].kind);
        }
        self.keyword(")");
    }
}
