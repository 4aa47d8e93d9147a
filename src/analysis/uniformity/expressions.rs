//! The nodes of expressions. That of a place or a pointer tells whether its address is uniform.

use super::graph::{Divergence, NodeId, NodeKind, UNIFORM};
use super::statements::GraphBuilder;
use crate::ast::{Expr, ExprId, ExprKind, LocalId};
use crate::base::Span;
use crate::types::{Access, AddressSpace, Pointer};

/// The local variable that a place or a pointer refers to.
#[derive(Clone, Copy)]
pub struct VariablePart {
    pub variable: LocalId,
    /// Whether writing there replaces all of the variable.
    pub is_whole: bool,
}

impl GraphBuilder<'_, '_> {
    pub fn join(&mut self, first: NodeId, second: NodeId) -> NodeId {
        self.analysis.graph.join(first, second)
    }

    pub fn value(&mut self, id: ExprId) -> NodeId {
        use ExprKind::*;
        match self.function.exprs[id].kind {
            Constant(_) | Override(_) | Variable(_) | Global(_) => UNIFORM,
            Local(local) => self.scratch.bindings[local.index()].value,
            _ => self.operation(id),
        }
    }

    fn operation(&mut self, id: ExprId) -> NodeId {
        let exprs = &self.function.exprs;
        let Expr { kind, span, .. } = exprs[id];
        match kind {
            ExprKind::Load(place) => {
                let address = self.value(place);
                let contents = self.contents(place);
                self.join(contents, address)
            }
            ExprKind::Binary(..) => self.operator_chain(id),
            ExprKind::Call(callee, arguments) => self.call(callee, &exprs[arguments], span),
            ExprKind::Builtin(builtin, arguments) => self.builtin(builtin, &exprs[arguments], span),
            _ => {
                let mut all = UNIFORM;
                exprs.for_each_operand(id, |operand| {
                    let value = self.value(operand);
                    all = self.join(all, value);
                });
                all
            }
        }
    }

    /// Generated code has very long chains of operators, so left operands are not recursed into.
    fn operator_chain(&mut self, mut id: ExprId) -> NodeId {
        let exprs = &self.function.exprs;
        let base = self.scratch.pending.len();
        while let ExprKind::Binary(_, left, _) = exprs[id].kind {
            self.scratch.pending.push(id);
            id = left;
        }
        let control = self.control;
        let mut value = self.value(id);
        for position in (base..self.scratch.pending.len()).rev() {
            if let ExprKind::Binary(op, left, right) = exprs[self.scratch.pending[position]].kind {
                if op.short_circuits() {
                    self.control = self.analysis.graph.branch(control, value, exprs[left].span);
                }
                let right = self.value(right);
                value = self.join(value, right);
                self.control = control;
            }
        }
        self.scratch.pending.truncate(base);
        value
    }

    /// What is stored at a place, whatever its address.
    fn contents(&mut self, place: ExprId) -> NodeId {
        let (program, exprs) = (self.analysis.program, &self.function.exprs);
        let (space, access) = match exprs[exprs.root(place)].kind {
            ExprKind::Variable(local) => return self.scratch.variables.get(local),
            ExprKind::Global(id) => (program.globals[id].space, program.globals[id].access),
            ExprKind::Deref(pointer) => match program.types.as_pointer(exprs[pointer].ty) {
                Some(Pointer { space, access, .. }) if space != AddressSpace::Function => {
                    (space, access)
                }
                _ => return self.pointee(pointer),
            },
            _ => return UNIFORM,
        };
        match access {
            Access::Read => UNIFORM,
            _ if space == AddressSpace::TaskPayload && !self.is_in_task => UNIFORM,
            _ => self
                .analysis
                .graph
                .leaf(NodeKind::Source(exprs[place].span, Divergence::Memory(space))),
        }
    }

    /// The value of the variable that a pointer into the function address space refers to.
    pub fn pointee(&self, pointer: ExprId) -> NodeId {
        self.root(pointer).map_or(UNIFORM, |root| self.scratch.variables.get(root.variable))
    }

    pub fn root(&self, mut id: ExprId) -> Option<VariablePart> {
        let exprs = &self.function.exprs;
        let mut is_whole = true;
        loop {
            id = match exprs[id].kind {
                ExprKind::Variable(variable) => return Some(VariablePart { variable, is_whole }),
                ExprKind::Local(local) => {
                    let root = self.scratch.bindings[local.index()].root?;
                    return Some(VariablePart { is_whole: is_whole && root.is_whole, ..root });
                }
                ExprKind::Deref(inner) | ExprKind::AddressOf(inner) => inner,
                // A swizzle that can be assigned names no component twice.
                ExprKind::Swizzle(vector, _) if exprs[vector].ty == exprs[id].ty => vector,
                kind => {
                    is_whole = false;
                    kind.base()?
                }
            };
        }
    }

    /// Records what a `let` points to, if it is a pointer to a local variable.
    pub fn note_alias(&mut self, local: LocalId, initializer: ExprId) {
        if !self.function.locals[local].ty.is_numeric() {
            self.scratch.bindings[local.index()].root = self.root(initializer);
        }
    }

    /// Stores `value` at `address` in a local variable.
    pub fn write(&mut self, root: VariablePart, address: NodeId, value: NodeId, span: Span) {
        let mut stored = self.analysis.graph.store(self.control, value, span);
        if !root.is_whole {
            let rest = self.join(address, self.scratch.variables.get(root.variable));
            stored = self.join(stored, rest);
        }
        self.scratch.variables.set(root.variable, stored);
    }
}
