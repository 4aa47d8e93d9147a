//! Prints statements, and names each local as it comes into scope.

use wgslc_syntax::BinaryOp;

use super::Printer;
use crate::builtins::Builtin;
use crate::import::wgsl::{Expr, Function, Kind, Stmt, Type};
use crate::scope::is_predeclared;

impl Printer<'_> {
    pub(super) fn block(&mut self, function: &Function, block: &[Stmt]) {
        let outer = self.in_scope.len();
        self.indented(function, block);
        self.leave_scope(outer);
    }

    fn indented(&mut self, function: &Function, block: &[Stmt]) {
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
        function: &Function,
        local: usize,
        value: Option<&Expr>,
    ) -> String {
        let declared = &function.locals[local];
        let hint = declared.name.as_deref().or_else(|| self.describe(value?));
        let hint = hint.unwrap_or(if declared.ty == Type::BOOL { "condition" } else { "value" });
        let (hint, used) = (hint.to_owned(), &self.inventory.builtins);
        let is_needed = |name: &str| {
            name.parse().map_or_else(|_| is_predeclared(name), |it| used.contains(&it))
        };
        self.locals[local] = self.names.claim_unless(&hint, is_needed);
        self.in_scope.push(local);
        self.locals[local].clone()
    }

    fn describe(&self, value: &Expr) -> Option<&str> {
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

    fn stmt(&mut self, function: &Function, stmt: &Stmt) {
        let outer = self.in_scope.len();
        match stmt {
            Stmt::If { .. } => self.branches(function, stmt),
            Stmt::Switch { selector, cases } => {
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
            Stmt::Loop { body, continuing } => {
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
            Stmt::For { start, condition, step, body } => {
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
    fn branches(&mut self, function: &Function, mut stmt: &Stmt) {
        let mut keyword = "if";
        while let Stmt::If { condition, accept, reject } = stmt {
            self.line(format_args!("{keyword} {} {{", self.expr(condition)));
            self.block(function, accept);
            match &reject[..] {
                [] => return,
                [next @ Stmt::If { .. }] => (keyword, stmt) = ("} else if", next),
                _ => {
                    self.line("} else {");
                    return self.block(function, reject);
                }
            }
        }
    }

    /// A statement that has no block, without its semicolon.
    fn simple(&mut self, function: &Function, stmt: &Stmt) -> String {
        match stmt {
            Stmt::Assign { place, value } => format!("{} = {}", self.expr(place), self.expr(value)),
            Stmt::Update { place, op: op @ (BinaryOp::Add | BinaryOp::Subtract), value }
                if value.integer() == Some(1) && place.ty == value.ty =>
            {
                format!("{}{}", self.primary(place), op.spelling().repeat(2))
            }
            Stmt::Update { place, op, value } => {
                format!("{} {}= {}", self.expr(place), op.spelling(), self.expr(value))
            }
            &Stmt::Declare { local, value: Some(ref value), changes } => {
                let text = self.expr(value);
                let keyword = if changes { "var" } else { "let" };
                format!("{keyword} {} = {text}", self.declare(function, local, Some(value)))
            }
            &Stmt::Declare { local, value: None, .. } => {
                let name = self.declare(function, local, None);
                format!("var {name}: {}", self.ty(&function.locals[local].ty))
            }
            Stmt::Evaluate(call) if call.kind == Kind::Builtin(Builtin::WorkgroupUniformLoad) => {
                format!("_ = {}", self.expr(call))
            }
            Stmt::Evaluate(call) => self.expr(call),
            Stmt::BreakIf(condition) => format!("break if {}", self.expr(condition)),
            Stmt::Break => "break".to_owned(),
            Stmt::Continue => "continue".to_owned(),
            Stmt::Return(Some(value)) => format!("return {}", self.expr(value)),
            Stmt::Return(None) => "return".to_owned(),
            Stmt::Discard => "discard".to_owned(),
            Stmt::If { .. } | Stmt::Switch { .. } | Stmt::Loop { .. } | Stmt::For { .. } => {
                unreachable!("`stmt` prints those with blocks, and no `for` has one in its head")
            }
        }
    }
}
