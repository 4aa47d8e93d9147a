//! Gathers the neighbouring calls of a block into groups that can share their rounds.
//!
//! A group runs where its first call stands. Each statement between its calls either moves ahead
//! of the group or waits until after it, and a later call joins only if it can move ahead of all
//! that waits. Control flow and other effects end a group.

use std::mem;

use foldhash::HashSet;

use super::Call;
use super::memory::MemoryUse;
use super::rounds::Subgroup;
use crate::ast::{Block, ExprId, ExprKind, LocalId, Stmt, StmtKind};
use crate::transform::toolkit::Builder;

pub struct Fusion<'a> {
    b: &'a Builder,
    subgroup: Subgroup,
    /// By function.
    memory: &'a [MemoryUse],
    group: Group,
}

#[derive(Default)]
struct Group {
    calls: Vec<Call>,
    waiting: Block,
    /// The locals that the waiting statements declare or assign.
    late_locals: HashSet<LocalId>,
    /// Whether they write anything else.
    writes_memory: bool,
}

impl<'a> Fusion<'a> {
    /// Emits `block` with every call in it lowered.
    pub fn lower_block(b: &'a Builder, subgroup: Subgroup, memory: &'a [MemoryUse], block: Block) {
        let mut fusion = Self { b, subgroup, memory, group: Group::default() };
        for mut stmt in block {
            stmt.for_each_block_mut(|inner| {
                *inner = b.block(|| Self::lower_block(b, subgroup, memory, mem::take(inner)));
            });
            match Call::in_stmt(b, &stmt) {
                Some(call) => fusion.call(call, stmt),
                None => fusion.other(stmt),
            }
        }
        fusion.finish_group();
    }

    fn call(&mut self, call: Call, stmt: Stmt) {
        let b = self.b;
        // A fused round may repeat an input, which only a write could reveal.
        let is_repeatable = !self.memory_use(call.id).contains(MemoryUse::WRITES);
        if !(is_repeatable && self.can_move_ahead(call.id)) {
            self.finish_group();
        }
        b.at(stmt.span);
        let (input, arg) = (b.term(call.input).pin("input").id, b.term(call.arg).pin("arg").id);
        self.group.calls.push(Call { input, arg, ..call });
        self.wait(stmt);
        if !is_repeatable {
            self.finish_group();
        }
    }

    fn other(&mut self, stmt: Stmt) {
        use StmtKind::*;
        if self.group.calls.is_empty() {
            return self.b.keep(stmt);
        }
        let is_pure = stmt.kind.value().is_none_or(|value| !self.b.term(value).has_effects());
        match stmt.kind {
            Let(_, value) | Var(_, Some(value)) if is_pure && self.can_move_ahead(value) => {
                self.b.keep(stmt);
            }
            Var(_, None) => self.b.keep(stmt),
            Let(_, value) | Var(_, Some(value)) | Assign { value, .. }
                if is_pure || self.is_subgroup_operation(value) =>
            {
                self.wait(stmt);
            }
            _ => {
                self.finish_group();
                self.b.keep(stmt);
            }
        }
    }

    fn is_subgroup_operation(&self, value: ExprId) -> bool {
        matches!(self.b.term(value).kind(), ExprKind::Builtin(..))
            && !self.memory_use(value).contains(MemoryUse::WRITES)
    }

    fn wait(&mut self, stmt: Stmt) {
        match stmt.kind {
            StmtKind::Let(local, _) | StmtKind::Var(local, _) => {
                self.group.late_locals.insert(local);
            }
            StmtKind::Assign { place, .. } => match self.b.term(place).root().kind() {
                ExprKind::Variable(local) => _ = self.group.late_locals.insert(local),
                _ => self.group.writes_memory = true,
            },
            _ => {}
        }
        self.group.waiting.push(stmt);
    }

    fn memory_use(&self, value: ExprId) -> MemoryUse {
        let (shader, exprs) = (self.b.shader(), &self.b.function().exprs);
        let mut all = MemoryUse::empty();
        exprs.walk(value, &mut |id| all |= MemoryUse::of_node(&shader, exprs, id, self.memory));
        all
    }

    /// Whether `value` is the same before the waiting statements as after them.
    fn can_move_ahead(&self, value: ExprId) -> bool {
        let Group { late_locals, writes_memory, .. } = &self.group;
        let mut is_late = *writes_memory && self.memory_use(value).contains(MemoryUse::READS);
        let (types, exprs) = (self.b.types(), &self.b.function().exprs);
        exprs.walk(value, &mut |id| {
            if let ExprKind::Local(local) | ExprKind::Variable(local) = exprs[id].kind {
                let is_pointer = types.as_pointer(exprs[id].ty).is_some();
                is_late |= late_locals.contains(&local) || (is_pointer && *writes_memory);
            }
        });
        !is_late
    }

    fn finish_group(&mut self) {
        let Group { calls, mut waiting, .. } = mem::take(&mut self.group);
        if !calls.is_empty() {
            self.subgroup.run(self.b, &calls);
        }
        // All that is left of a call whose result is unused.
        waiting.retain(|stmt| !matches!(stmt.kind, StmtKind::Evaluate(_)));
        self.b.keep_all(waiting);
    }
}
