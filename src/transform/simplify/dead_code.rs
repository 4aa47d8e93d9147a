//! Removes unreachable statements, unused pure values, and stores to locals that nothing reads.
//!
//! ```wgsl
//! var unread = x * 2;
//! let unused = y + 1;
//! return z;
//! // becomes
//! return z;
//! ```
//!
//! It is one walk from the end of each function, so a value whose only use has gone goes too.

use std::mem;

use crate::analysis::behavior::Behavior;
use crate::ast::{
    Arms, Block, Constructs, ExprId, ExprKind, Form, Function, LocalId, Loop, Part, Shader, Stmt,
    StmtKind, walk_stmts,
};

pub fn remove_dead_code(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED | Form::PLAIN_LETS);
    for id in shader.functions.ids() {
        let mut body = mem::take(&mut shader.functions[id].body);
        remove_unreachable(&mut body);
        let function = &shader.functions[id];
        let locals = vec![Liveness::default(); function.locals.len()];
        Sweeper { shader, function, locals, run: 1 }.block(&mut body);
        let function = &mut shader.functions[id];
        function.constructs |= Constructs::EVALUATE;
        function.body = body;
    }
}

/// A constant branch can leave statements after one that never completes.
fn remove_unreachable(block: &mut Block) {
    for stmt in block.iter_mut() {
        stmt.for_each_block_mut(remove_unreachable);
        if let StmtKind::Loop(parts) = &mut stmt.kind {
            if !Behavior::of_block(&parts.body).continues() {
                (parts.continuing, parts.break_if) = (Block::new(), None);
            } else if !Behavior::of_block(&parts.continuing).completes() {
                parts.break_if = None;
            }
        }
    }
    if let Some(last) = block.iter().position(|stmt| !Behavior::of(&stmt.kind).completes()) {
        block.truncate(last + 1);
    }
}

/// What the code after the present statement does with a local.
#[derive(Clone, Copy, Default)]
struct Liveness {
    /// How often it is named, as the target of a store too.
    mentions: u32,
    is_read: bool,
    /// The run in which it is wholly overwritten before it is read.
    overwritten_in: u32,
}

struct Sweeper<'a> {
    shader: &'a Shader,
    function: &'a Function,
    locals: Vec<Liveness>,
    /// Numbers the runs of statements that have no control flow between them.
    run: u32,
}

impl Sweeper<'_> {
    fn block(&mut self, block: &mut Block) {
        self.run += 1;
        let mut kept = Block::with_capacity(block.len());
        while let Some(mut stmt) = block.pop() {
            if !self.merge_let(&stmt, kept.last_mut()) && self.is_needed(&mut stmt.kind) {
                kept.push(stmt);
            }
        }
        kept.reverse();
        *block = kept;
        self.run += 1;
    }

    /// Makes `let t = value; variable = t;` one statement, if that is the only use of `t`.
    fn merge_let(&mut self, stmt: &Stmt, next: Option<&mut Stmt>) -> bool {
        let exprs = &self.function.exprs;
        let StmtKind::Let(local, value) = stmt.kind else { return false };
        let stored = match next.map(|next| &mut next.kind) {
            Some(StmtKind::Var(_, Some(stored))) => stored,
            Some(StmtKind::Assign { place, op: None, value: stored })
                if matches!(exprs[*place].kind, ExprKind::Variable(_)) =>
            {
                stored
            }
            _ => return false,
        };
        let is_only_use = self.locals[local.index()].mentions == 1
            && matches!(exprs[*stored].kind, ExprKind::Local(used) if used == local);
        if is_only_use {
            *stored = value;
            self.read(value);
        }
        is_only_use
    }

    /// Sweeps one statement, and notes what it uses if anything is left of it.
    fn is_needed(&mut self, kind: &mut StmtKind) -> bool {
        let exprs = &self.function.exprs;
        let has_effects = kind.value().is_some_and(|id| self.shader.has_effects(exprs[id].kind));
        match *kind {
            StmtKind::Let(local, _) | StmtKind::Var(local, _)
                if self.locals[local.index()].mentions == 0 && !has_effects =>
            {
                return false;
            }
            StmtKind::Var(local, ref mut initializer) if !has_effects && self.is_dead(local) => {
                *initializer = None;
            }
            StmtKind::Assign { place, op, value } => match exprs[exprs.root(place)].kind {
                ExprKind::Variable(local) if self.is_dead(local) && !has_effects => return false,
                ExprKind::Variable(local) if self.is_dead(local) => {
                    *kind = StmtKind::Evaluate(value);
                }
                ExprKind::Variable(local) if op.is_none() && exprs.root(place) == place => {
                    let usage = &mut self.locals[local.index()];
                    usage.mentions += 1;
                    usage.overwritten_in = self.run;
                }
                _ => self.read(place),
            },
            StmtKind::Block(ref mut block) => self.block(block),
            StmtKind::If { ref mut arms, ref mut otherwise } => {
                return self.if_chain(arms, otherwise);
            }
            StmtKind::Switch { selector, ref mut cases } => {
                cases.iter_mut().for_each(|case| self.block(&mut case.body));
                if cases.iter().all(|case| case.body.is_empty()) {
                    return false;
                }
                self.read(selector);
            }
            StmtKind::Loop(ref mut parts) => self.repeat(parts),
            _ => {}
        }
        kind.value().into_iter().for_each(|value| self.read(value));
        true
    }

    /// Whether a value stored in `variable` now would never be read.
    fn is_dead(&self, variable: LocalId) -> bool {
        let usage = self.locals[variable.index()];
        !usage.is_read || usage.overwritten_in == self.run
    }

    fn if_chain(&mut self, arms: &mut Arms, otherwise: &mut Block) -> bool {
        self.block(otherwise);
        for position in (0..arms.len()).rev() {
            let is_last = position + 1 == arms.len() && otherwise.is_empty();
            let arm = &mut arms[position];
            self.block(&mut arm.body);
            if is_last && arm.body.is_empty() && arm.prelude.is_empty() {
                arms.pop();
            } else {
                self.read(arm.condition);
                self.block(&mut arm.prelude);
            }
        }
        !arms.is_empty()
    }

    fn repeat(&mut self, parts: &mut Loop) {
        let tests = [parts.condition, parts.break_if];
        tests.into_iter().flatten().for_each(|test| self.read(test));
        for block in [&parts.prelude, &parts.body, &parts.continuing] {
            self.expect_reads(block);
        }
        self.block(&mut parts.continuing);
        self.block(&mut parts.body);
        self.block(&mut parts.prelude);
        self.block(&mut parts.initializer);
    }

    /// Whatever a loop reads anywhere, its next turn may read after any of its stores.
    fn expect_reads(&mut self, block: &Block) {
        let exprs = &self.function.exprs;
        let mut expect = |id: ExprId| {
            if let ExprKind::Load(place) | ExprKind::AddressOf(place) = exprs[id].kind
                && let ExprKind::Variable(local) = exprs[exprs.root(place)].kind
            {
                self.locals[local.index()].is_read = true;
            }
        };
        walk_stmts(block, &mut |stmt| {
            stmt.for_each_part(|part| {
                if let Part::Expr(id) = part {
                    exprs.walk(id, &mut expect);
                }
            });
        });
    }

    fn read(&mut self, root: ExprId) {
        let exprs = &self.function.exprs;
        exprs.walk(root, &mut |id| {
            if let ExprKind::Local(local) | ExprKind::Variable(local) = exprs[id].kind {
                let usage = &mut self.locals[local.index()];
                *usage =
                    Liveness { mentions: usage.mentions + 1, is_read: true, overwritten_in: 0 };
            }
        });
    }
}
