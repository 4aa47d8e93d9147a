//! Makes WGSL's order of evaluation explicit.
//!
//! ```wgsl
//! let sum = count + next();
//! if ready && take() { ... }
//! // becomes
//! let value = count;
//! let result = next();
//! let sum = value + result;
//! var condition = ready;
//! if condition { condition = take(); }
//! if condition { ... }
//! ```
//!
//! WGSL evaluates left to right, while MSL, HLSL and GLSL leave the order of operands open, and
//! SPIR-V and older HLSL have no `&&` that short-circuits. So each call with effects becomes a
//! statement, after a `let` for every earlier operand that it could change, and `&&` and `||`
//! become `if` unless the right side may as well run. All that stays in an expression is pure, and
//! later transforms are free to hoist, copy or reorder it. They may put it under a condition only
//! if it [may be skipped](Term::may_be_skipped), which a derivative may not.
//!
//! Downstream compilers also limit nesting, so deep expressions are cut into `let`s.

use std::mem;

use bitflags::bitflags;

use super::toolkit::{Builder, Rewriter, Term, rewrite_where};
use crate::ast::{
    Block, Constructs, Expr, ExprId, ExprKind, Exprs, Form, Function, FunctionId, SHALLOW_DEPTH,
    Shader, Stmt, StmtKind, walk_stmts,
};
use crate::base::BinaryOp;
use crate::builtins::{Builtin, Family};
use crate::options::Safety;
use crate::types::{Access, AddressSpace, TextureClass, Type};

/// The most nodes that the right side of `&&` or `||` may have and still run eagerly.
const CHEAP_SIZE: u32 = 24;

/// Afterwards an expression with effects is only ever the whole value of a declaration, an
/// `Evaluate`, a `return` or a plain assignment, and none is deeper than [`SHALLOW_DEPTH`] but for
/// a chain of members and indices.
pub fn sequence_effects(shader: &mut Shader, safety: &Safety) {
    shader.needs(Form::empty()).establishes(Form::SEQUENCED);
    let mut sequencer =
        Sequencer { guards_arithmetic: safety.arithmetic_guards, ..Sequencer::default() };
    rewrite_where(shader, &mut sequencer, |_, shader, id| needs_sequencing(shader, id));
}

fn needs_sequencing(shader: &Shader, id: FunctionId) -> bool {
    let Function { constructs, exprs, body, has_effects, .. } = &shader.functions[id];
    // A call that returns nothing is a statement already.
    let is_misplaced = |expr: &Expr| shader.has_effects(expr.kind) && expr.ty != Type::VOID;
    let mut found = constructs.intersects(Constructs::SHORT_CIRCUIT | Constructs::DEEP_EXPRESSION)
        || (*has_effects || constructs.contains(Constructs::CALL))
            && exprs.nodes.items().iter().any(is_misplaced);
    if !found && constructs.contains(Constructs::EVALUATE) {
        walk_stmts(body, &mut |stmt| {
            if let StmtKind::Evaluate(value) = stmt.kind {
                found |= !shader.has_effects(exprs[value].kind);
            }
        });
    }
    found
}

/// A quick look that clears most expressions: they are shallow, pure and free of `&&` and `||`.
fn is_orderless(b: &Builder, id: ExprId) -> bool {
    fn within(shader: &Shader, exprs: &Exprs, id: ExprId, depth: u32) -> bool {
        let mut is_clear = match exprs[id].kind {
            kind if kind.is_leaf() => return true,
            ExprKind::Binary(op, ..) if op.short_circuits() => false,
            kind => depth > 1 && !shader.has_effects(kind),
        };
        exprs.for_each_operand(id, |operand| {
            is_clear = is_clear && within(shader, exprs, operand, depth - 1);
        });
        is_clear
    }

    within(&b.shader(), &b.function().exprs, id, SHALLOW_DEPTH)
}

bitflags! {
    /// Memory that can change while a statement runs.
    #[derive(Clone, Copy, Default, PartialEq)]
    struct Memory: u8 {
        /// Only a call that is given a pointer can reach a function's variables.
        const FUNCTION = 1;
        const MODULE = 2;
    }
}

impl Memory {
    fn of_place(place: Term) -> Self {
        match place.b.shader().space_of(&place.b.function().exprs, place.id) {
            (AddressSpace::Function, _) => Self::FUNCTION,
            (_, Access::Read) => Self::empty(),
            _ => Self::MODULE,
        }
    }

    /// What the node itself may read or write.
    fn accessed_by(term: Term) -> Self {
        let b = term.b;
        let points_into_function = |arg: Term| {
            b.types().as_pointer(arg.ty).is_some_and(|to| to.space == AddressSpace::Function)
        };
        match term.kind() {
            ExprKind::Load(place) => Self::of_place(b.term(place)),
            ExprKind::Call(_, args) if b.terms(args).any(points_into_function) => Self::all(),
            ExprKind::Call(..) | ExprKind::Builtin(Builtin::SaturatedCooperation, _) => {
                Self::MODULE
            }
            ExprKind::Builtin(builtin, args) => match builtin.row().family {
                Family::Atomic | Family::Barrier | Family::SubgroupMatrix => Self::MODULE,
                Family::Texture if b.terms(args).any(is_writable_texture) => Self::MODULE,
                _ => Self::empty(),
            },
            _ => Self::empty(),
        }
    }
}

fn is_writable_texture(term: Term) -> bool {
    let class = term.b.types().as_texture(term.ty).map(|texture| texture.class);
    matches!(class, Some(TextureClass::Storage(_, access)) if access.writes())
}

/// The operands whose turn has come but whose parent has not run, each with what it reads.
#[derive(Default)]
struct Waiting {
    operands: Vec<(ExprId, Memory)>,
    /// How many are already safe from a write to the module's memory, and from any write.
    settled: [usize; 2],
}

impl Waiting {
    /// Forgets the operands from `start` on, and returns what they read.
    fn take(&mut self, start: usize) -> Memory {
        self.settled = self.settled.map(|count| count.min(start));
        self.operands.drain(start..).map(|(_, reads)| reads).collect()
    }

    /// Evaluates those that `writes` could change.
    fn settle(&mut self, b: &Builder, writes: Memory) {
        if writes.is_empty() {
            return;
        }
        let level = usize::from(writes.contains(Memory::FUNCTION));
        for (id, reads) in &mut self.operands[self.settled[level]..] {
            if reads.intersects(writes) {
                hoist(b.term(*id), "value");
                *reads = Memory::empty();
            }
        }
        self.settled[..=level].fill(self.operands.len());
    }
}

/// Moves a value into a `let`, without its parent having to know.
fn hoist(term: Term, name: &'static str) {
    if !term.kind().is_leaf() {
        term.replace_with(term.b.let_(name, term.b.expr(term.kind(), term.ty)));
    }
}

/// A sequenced expression.
#[derive(Clone, Copy)]
struct Tree<'b> {
    term: Term<'b>,
    depth: u32,
}

impl<'b> Tree<'b> {
    fn leaf(term: Term<'b>) -> Self {
        Self { term, depth: 1 }
    }

    /// Makes it fit to be an operand.
    fn demote(self) -> Self {
        let is_call = self.term.has_effects();
        if is_call || (self.depth >= SHALLOW_DEPTH && self.term.is_plain_value()) {
            hoist(self.term, if is_call { "result" } else { "partial" });
            return Self::leaf(self.term);
        }
        self
    }
}

#[derive(Default)]
struct Sequencer {
    guards_arithmetic: bool,
    waiting: Waiting,
    /// What the calls met so far may write.
    written: Memory,
    /// The operators down the left side of the chains that are being walked.
    spine: Vec<(ExprId, BinaryOp, ExprId)>,
}

impl Rewriter for Sequencer {
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        match kind {
            StmtKind::Let(_, value)
            | StmtKind::Var(_, Some(value))
            | StmtKind::Evaluate(value)
            | StmtKind::Return(Some(value)) => {
                if is_orderless(b, *value) {
                    return;
                }
                *value = self.sequence(b.term(*value)).term.id;
            }
            StmtKind::Assign { place, value, .. }
                if is_orderless(b, *place) && is_orderless(b, *value) =>
            {
                return;
            }
            StmtKind::Assign { place, op, value } => {
                let target = self.sequence(b.term(*place)).term;
                *place = target.id;
                *value = match op {
                    None => self.sequence(b.term(*value)).term.id,
                    Some(_) => self.compound_value(target, op, b.term(*value)).id,
                };
            }
            _ => b.walk_parts(kind, self),
        }
        self.waiting.take(0);
    }

    /// A condition or a selector.
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        if is_orderless(term.b, term.id) {
            return term;
        }
        let term = self.sequence(term).demote().term;
        self.waiting.take(0);
        term
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        match stmt.kind {
            StmtKind::Evaluate(value) if !b.term(value).has_effects() => None,
            _ => Some(stmt),
        }
    }
}

impl Sequencer {
    /// Emits what must run before `term`. Only the root of the result can have effects.
    fn sequence<'b>(&mut self, term: Term<'b>) -> Tree<'b> {
        match term.kind() {
            kind if kind.is_leaf() => return Tree::leaf(term),
            ExprKind::Binary(..) => return self.chain(term),
            _ => {}
        }
        let start = self.waiting.operands.len();
        let mut depth = 0;
        term.map_operands(|operand| {
            let operand = self.sequence(operand).demote();
            depth = depth.max(operand.depth);
            operand.term
        });
        // `*&*&x` is the one deep expression that no `let` can cut.
        if let ExprKind::Deref(inner) | ExprKind::AddressOf(inner) = term.kind()
            && let ExprKind::Deref(same) | ExprKind::AddressOf(same) = term.b.term(inner).kind()
        {
            return Tree { term: term.b.term(same), depth };
        }
        self.complete(term, start);
        Tree { term, depth: depth + 1 }
    }

    /// Notes that `term` runs now, and uses the operands that have waited since `start`.
    fn complete(&mut self, term: Term, start: usize) {
        if term.has_effects() {
            let writes = Memory::accessed_by(term);
            self.waiting.take(start);
            self.waiting.settle(term.b, writes);
            self.written |= writes;
        } else if term.is_plain_value() {
            // A place or a pointer cannot wait in a `let`, so its indices go on waiting instead.
            let reads = self.waiting.take(start) | Memory::accessed_by(term);
            if !reads.is_empty() {
                self.waiting.operands.push((term.id, reads));
            }
        }
    }

    /// Sequences `a op b op c ...` without recursion, as generated code can have any length.
    fn chain<'b>(&mut self, mut first: Term<'b>) -> Tree<'b> {
        let (b, outer_length) = (first.b, self.spine.len());
        while let ExprKind::Binary(op, left, right) = first.kind() {
            self.spine.push((first.id, op, right));
            first = b.term(left);
        }
        let start = self.waiting.operands.len();
        let mut left = self.sequence(first);
        // The variable that `left` loads, if it is one of ours.
        let mut flag = None;
        while self.spine.len() > outer_length
            && let Some((id, op, right)) = self.spine.pop()
        {
            let (node, right) = (b.term(id), b.term(right));
            left = left.demote();
            let right = match left.term.constant() {
                _ if !op.short_circuits() => self.sequence(right).demote(),
                Some(known) => {
                    if known.as_bool() == (op == BinaryOp::LogicalAnd) {
                        left = self.sequence(right);
                    }
                    continue;
                }
                None => match self.set_aside(b, |this| this.sequence(right)) {
                    (before, _, right) if before.is_empty() && self.is_cheap(right.term) => right,
                    (before, writes, right) => {
                        self.waiting.take(start);
                        self.waiting.settle(b, writes);
                        let flag = *flag
                            .get_or_insert_with(|| b.var("condition", node.ty, Some(left.term)));
                        let is_open =
                            if op == BinaryOp::LogicalAnd { flag.load() } else { !flag.load() };
                        b.if_(is_open, || {
                            b.keep_all(before);
                            b.assign(flag, right.term);
                        });
                        left = Tree { term: flag.load(), depth: 2 };
                        continue;
                    }
                },
            };
            b.function_mut().exprs[id].kind = ExprKind::Binary(op, left.term.id, right.term.id);
            self.complete(node, start);
            left = Tree { term: node, depth: left.depth.max(right.depth) + 1 };
            flag = None;
        }
        left
    }

    /// Sequences the right side of `target op= value`. If that can change the target, the old
    /// value is loaded first, and the assignment becomes a plain one.
    fn compound_value<'b>(
        &mut self,
        target: Term<'b>,
        op: &mut Option<BinaryOp>,
        value: Term<'b>,
    ) -> Term<'b> {
        let (b, start) = (target.b, self.waiting.operands.len());
        let (before, writes, mut value) =
            self.set_aside(b, |this| this.sequence(value).demote().term);
        self.waiting.take(start);
        self.waiting.settle(b, writes);
        if let Some(op) = op.take_if(|_| writes.intersects(Memory::of_place(target))) {
            value = b.let_("old", target.pin_indices().copy().load()).binary(op, value);
        }
        b.keep_all(before);
        value
    }

    /// Runs `work` with no regard for the operands that are waiting, which the caller must settle.
    /// Returns the statements that it emits, what they may write, and its result.
    fn set_aside<R>(
        &mut self,
        b: &Builder,
        work: impl FnOnce(&mut Self) -> R,
    ) -> (Block, Memory, R) {
        let settled = mem::replace(&mut self.waiting.settled, [self.waiting.operands.len(); 2]);
        let written_before = mem::take(&mut self.written);
        let (block, result) = b.capture(|| work(self));
        let writes = self.written;
        self.written |= written_before;
        self.waiting.settled = settled;
        (block, writes, result)
    }

    /// Whether `term` is small, and harmless to evaluate where the program would have skipped it.
    fn is_cheap(&self, term: Term) -> bool {
        let (shader, function) = (term.b.shader(), term.b.function());
        let exprs = &function.exprs;
        let (mut size, mut is_harmless) = (0, true);
        exprs.walk(term.id, &mut |id| {
            size += 1;
            is_harmless &= match exprs[id].kind {
                ExprKind::Call(..) => false,
                ExprKind::Builtin(builtin, _) => {
                    builtin.row().family == Family::Value || builtin == Builtin::ArrayLength
                }
                // The left side may be what keeps an index in bounds, or prevents a data race.
                ExprKind::Index(base, index) => {
                    exprs.constant(index).is_some() && shader.types.part_count(exprs[base].ty) > 0
                }
                // Or what keeps unguarded arithmetic defined, as in `n != 0 && x / n > 1`.
                ExprKind::Binary(..) | ExprKind::Unary(..) | ExprKind::Convert(_) => {
                    self.guards_arithmetic || !exprs[id].ty.is_integer()
                }
                ExprKind::Deref(_) => !shader.space_of(exprs, id).0.is_host_shared(),
                ExprKind::Load(place) => !matches!(
                    shader.space_of(exprs, place),
                    (AddressSpace::Workgroup | AddressSpace::Storage, Access::ReadWrite)
                ),
                _ => true,
            };
        });
        is_harmless && size <= CHEAP_SIZE
    }
}

#[cfg(test)]
mod tests {
    use crate::transform::testing::{check, transformed};

    const COUNTER: &str = "
        var<private> count: i32;
        var<private> table: array<i32, 4>;
        fn next() -> i32 { count++; return count; }";

    fn with_counter(body: &str) -> String {
        format!("{COUNTER} @compute @workgroup_size(1) fn main() {{ {body} }}")
    }

    #[test]
    fn pins_only_what_an_effect_can_change() {
        let source = with_counter(
            "var local = 1;
             local = local + count + next() + square(count);
             count = local * bump(&local);
             table[count] = next();
             table[local] = next();
             _ = square(next());",
        ) + "fn square(x: i32) -> i32 { return x * x; }
             fn bump(p: ptr<function, i32>) -> i32 { *p += 1; return *p; }";
        check!(&source, |_| ());
    }

    #[test]
    fn compound_assignment_loads_its_target_first() {
        check!(&with_counter("var sum = 0; sum += next(); table[next()] += next();"), |_| ());
    }

    #[test]
    fn short_circuits() {
        let source = with_counter(
            "let cheap = count > 0 && count < 4;
             let indexed = count < 4 && table[count] > 0;
             table[0] = count + i32(cheap && next() > 1 && next() > 2);
             if false || indexed { count = 1; } else if next() > 3 { count = 2; }
             while next() < 9 { }",
        );
        check!(&source, |_| ());
    }

    #[test]
    fn long_chains_are_cut_without_recursion() {
        for (term, op) in [("count", " + "), ("count > 0", " && "), ("next() > 0", " || ")] {
            let source = with_counter(&format!("let x = {};", vec![term; 50_000].join(op)));
            let dump = transformed(&source, |_| ());
            let brackets = dump.lines().map(|line| line.matches('(').count()).max();
            assert!(brackets < Some(100), "{brackets:?} brackets in a line of `{op}`");
            assert!(dump.matches(&term[..4]).count() >= 50_000);
        }
    }
}
