//! Prints statements, and names each local as it comes into scope.

use wgslc_syntax::BinaryOp;

use super::ImportPrinter;
use crate::builtins::Builtin;
use crate::import::wgsl::{Kind, WgslExpr, WgslFunction, WgslStmt, WgslType};
use crate::scope::is_predeclared;

impl ImportPrinter<'_> {
    pub(super) fn block(&mut self, function: &WgslFunction, block: &[WgslStmt]) {
        let outer = self.in_scope.len();
        self.indented(function, block);
        self.leave_scope(outer);
    }

    fn indented(&mut self, function: &WgslFunction, block: &[WgslStmt]) {
        self.indent += 1;
        block.iter().for_each(|stmt| self.stmt(function, stmt));
        self.indent -= 1;
    }

    /// Frees the names of all but the first `outer` locals in scope.
    pub(super) fn leave_scope(&mut self, outer: usize) {
        self.in_scope.drain(outer..).for_each(|local| self.names.release(&self.locals[local]));
    }

    /// Names a local, after its first value if the source gave it no name.
    pub(super) fn declare(
        &mut self,
        function: &WgslFunction,
        local: usize,
        value: Option<&WgslExpr>,
    ) -> String {
        let declared = &function.locals[local];
        let hint = declared.name.as_deref().or_else(|| self.describe(value?));
        let hint =
            hint.unwrap_or(if declared.ty == WgslType::BOOL { "condition" } else { "value" });
        let (hint, used) = (hint.to_owned(), &self.inventory.builtins);
        let is_needed = |name: &str| {
            name.parse().map_or_else(|_| is_predeclared(name), |it| used.contains(&it))
        };
        self.locals[local] = self.names.claim_unless(&hint, is_needed);
        self.in_scope.push(local);
        self.locals[local].clone()
    }

    fn describe(&self, value: &WgslExpr) -> Option<&str> {
        match value.kind {
            Kind::Member(_) => Some(self.member(value)),
            Kind::Index => self.describe(&value.operands[0]),
            Kind::Call(_) => Some("result"),
            Kind::Builtin(builtin) if builtin.into_str().starts_with("textureSample") => {
                Some("sampled")
            }
            Kind::Builtin(Builtin::TextureLoad) => Some("texel"),
            Kind::Builtin(Builtin::TextureDimensions) => Some("size"),
            _ => None,
        }
    }

    fn stmt(&mut self, function: &WgslFunction, stmt: &WgslStmt) {
        let outer = self.in_scope.len();
        match stmt {
            WgslStmt::If { .. } => self.branches(function, stmt),
            WgslStmt::Switch { selector, cases } => {
                self.line(format_args!("switch {} {{", self.expr(selector)));
                self.indent += 1;
                for case in cases {
                    let selectors =
                        case.selectors.iter().map(|it| it.as_ref().map(|it| self.expr(it)));
                    let selectors: Vec<_> =
                        selectors.map(|it| it.unwrap_or("default".into())).collect();
                    let keyword = if selectors == ["default"] { "" } else { "case " };
                    self.line(format_args!("{keyword}{} {{", selectors.join(", ")));
                    self.block(function, &case.body);
                    self.line("}");
                }
                self.indent -= 1;
            }
            WgslStmt::Loop { body, continuing } => {
                self.line("loop {");
                self.indented(function, body);
                if !continuing.is_empty() {
                    self.indent += 1;
                    self.line("continuing {");
                    self.block(function, continuing);
                    self.line("}");
                    self.indent -= 1;
                }
            }
            WgslStmt::For { start, condition, step, body } => {
                let start: String = start.iter().map(|it| self.simple(function, it)).collect();
                let step: String = step.iter().map(|it| self.simple(function, it)).collect();
                match self.expr(condition) {
                    condition if step.is_empty() => self.line(format_args!("while {condition} {{")),
                    condition => self.line(format_args!("for ({start}; {condition}; {step}) {{")),
                }
                self.block(function, body);
            }
            _ => {
                let text = self.simple(function, stmt);
                return self.line(format_args!("{text};"));
            }
        }
        self.line("}");
        self.leave_scope(outer);
    }

    /// An `if` and its `else if` arms, without the last brace.
    fn branches(&mut self, function: &WgslFunction, mut stmt: &WgslStmt) {
        let mut keyword = "if";
        while let WgslStmt::If { condition, accept, reject } = stmt {
            self.line(format_args!("{keyword} {} {{", self.expr(condition)));
            self.block(function, accept);
            match &reject[..] {
                [] => return,
                [next @ WgslStmt::If { .. }] => (keyword, stmt) = ("} else if", next),
                _ => {
                    self.line("} else {");
                    return self.block(function, reject);
                }
            }
        }
    }

    /// A statement that has no block, without its semicolon.
    fn simple(&mut self, function: &WgslFunction, stmt: &WgslStmt) -> String {
        match stmt {
            WgslStmt::Assign { place, value } => {
                format!("{} = {}", self.expr(place), self.expr(value))
            }
            WgslStmt::Update { place, op: op @ (BinaryOp::Add | BinaryOp::Subtract), value }
                if value.integer() == Some(1) && place.ty == value.ty =>
            {
                format!("{}{}", self.primary(place), op.spelling().repeat(2))
            }
            WgslStmt::Update { place, op, value } => {
                format!("{} {}= {}", self.expr(place), op.spelling(), self.expr(value))
            }
            &WgslStmt::Declare { local, value: Some(ref value), changes } => {
                let text = self.expr(value);
                let keyword = if changes { "var" } else { "let" };
                format!("{keyword} {} = {text}", self.declare(function, local, Some(value)))
            }
            &WgslStmt::Declare { local, value: None, .. } => {
                let name = self.declare(function, local, None);
                format!("var {name}: {}", self.ty(&function.locals[local].ty))
            }
            WgslStmt::Evaluate(call)
                if call.kind == Kind::Builtin(Builtin::WorkgroupUniformLoad) =>
            {
                format!("_ = {}", self.expr(call))
            }
            WgslStmt::Evaluate(call) => self.expr(call),
            WgslStmt::BreakIf(condition) => format!("break if {}", self.expr(condition)),
            WgslStmt::Break => "break".to_owned(),
            WgslStmt::Continue => "continue".to_owned(),
            WgslStmt::Return(Some(value)) => format!("return {}", self.expr(value)),
            WgslStmt::Return(None) => "return".to_owned(),
            WgslStmt::Discard => "discard".to_owned(),
            WgslStmt::If { .. }
            | WgslStmt::Switch { .. }
            | WgslStmt::Loop { .. }
            | WgslStmt::For { .. } => {
                unreachable!("`stmt` prints those with blocks, and no `for` has one in its head")
            }
        }
    }
}
