//! Structured control flow.
//!
//! Paths join only at loop headers, merge blocks, continue targets and cases, and no conditional
//! branch has one target twice. That is what `SPV_KHR_maximal_reconvergence` asks for.

use std::mem;

use spirv::{LoopControl, Op, SelectionControl, Word};

use super::function::FunctionPrinter;
use super::module::UniversalLimit;
use crate::ast::{Arm, Block, Case, ExprId, Loop, Stmt, StmtKind};

/// Where the code being printed stands.
#[derive(Default)]
pub struct OpenConstructs {
    /// Whether a block is open. Statements that nothing reaches are not printed.
    pub is_reachable: bool,
    /// The merge and continue blocks of the constructs around it, outermost first.
    joins: Vec<Join>,
    break_target: Option<JoinIndex>,
    continue_target: Option<JoinIndex>,
    /// Whether it is in a `continuing` block, at any depth.
    is_in_continuing: bool,
}

impl OpenConstructs {
    pub fn is_in_loop(&self) -> bool {
        self.continue_target.is_some()
    }
}

/// A block that is named before it is known whether anything branches to it.
struct Join {
    label: Word,
    is_reached: bool,
}

type JoinIndex = usize;

impl<'a> FunctionPrinter<'a> {
    /// Each `else if` nests in the one before it, but a chain can be long, so this does not recurse.
    pub(super) fn if_chain(&mut self, arms: &'a [Arm], otherwise: &'a Block) {
        if let ([arm], []) = (arms, &otherwise[..])
            && let Some(target) = self.loop_exit(&arm.body)
        {
            let condition = self.condition(arm.condition);
            return self.exit_when(condition, true, target);
        }
        let outermost = self.flow.joins.len();
        for (index, arm) in arms.iter().enumerate() {
            self.block(&arm.prelude);
            if !self.flow.is_reachable {
                break;
            }
            self.select(arm, index + 1 < arms.len() || !otherwise.is_empty());
        }
        self.block(otherwise);
        while self.flow.joins.len() > outermost {
            self.merge();
        }
    }

    /// A condition may be far from where its statement starts.
    fn condition(&mut self, condition: ExprId) -> Word {
        self.locate(self.function.exprs[condition].span);
        self.value(condition)
    }

    /// Opens a selection and prints its first branch, then starts the other if there is one.
    fn select(&mut self, arm: &'a Arm, has_else: bool) {
        let condition = self.condition(arm.condition);
        if arm.body.is_empty() && !has_else {
            return;
        }
        let merge = self.open_join();
        let [when_true, when_false] = [!arm.body.is_empty(), has_else].map(|has_code| {
            if has_code { self.declared.module.new_id() } else { self.reach(merge) }
        });
        self.selection_merge(merge);
        self.terminate(Op::BranchConditional, [condition, when_true, when_false]);
        if !arm.body.is_empty() {
            self.start_block(when_true);
            self.block(&arm.body);
            self.branch(merge);
        }
        if has_else {
            self.start_block(when_false);
        }
    }

    /// Where `block` goes, if it is only a `break` or `continue` directly inside a loop.
    fn loop_exit(&self, block: &Block) -> Option<JoinIndex> {
        let (merge, continuing) = self.flow.break_target.zip(self.flow.continue_target)?;
        let is_inside_switch = merge >= continuing;
        match block[..] {
            [Stmt { kind: StmtKind::Break, .. }] if !is_inside_switch => Some(merge),
            [Stmt { kind: StmtKind::Continue, .. }] if !is_inside_switch => Some(continuing),
            _ => None,
        }
    }

    /// Leaves for `target` if `condition` has the given value. Such a branch needs no merge block.
    fn exit_when(&mut self, condition: Word, value: bool, target: JoinIndex) {
        let (exit, next) = (self.reach(target), self.declared.module.new_id());
        let [when_true, when_false] = if value { [exit, next] } else { [next, exit] };
        self.terminate(Op::BranchConditional, [condition, when_true, when_false]);
        self.start_block(next);
    }

    pub(super) fn switch(&mut self, selector: ExprId, cases: &'a [Case]) {
        let selector = self.value(selector);
        let merge = self.open_join();
        let mut labels = Vec::with_capacity(cases.len());
        let (mut default, mut targets) = (0, Vec::with_capacity(2 * cases.len()));
        for case in cases {
            let label = match case.body.is_empty() {
                true => self.reach(merge),
                false => self.declared.module.new_id(),
            };
            labels.push(label);
            if case.is_default {
                default = label;
            } else {
                targets
                    .extend(case.values.iter().flat_map(|value| [value.as_int() as Word, label]));
            }
        }
        self.declared.module.allows(UniversalLimit::CASES, targets.len() / 2);
        self.selection_merge(merge);
        self.code.emit_list(Op::Switch, [selector, default], &targets);
        self.flow.is_reachable = false;

        let outer = self.flow.break_target.replace(merge);
        for (case, label) in cases.iter().zip(labels).filter(|(case, _)| !case.body.is_empty()) {
            self.start_block(label);
            self.block(&case.body);
            self.branch(merge);
        }
        self.flow.break_target = outer;
        self.merge();
    }

    pub(super) fn repeat(&mut self, parts: &'a Loop) {
        self.block(&parts.initializer);
        if !self.flow.is_reachable {
            return;
        }
        let header = self.declared.module.new_id();
        let (merge, continuing) = (self.open_join(), self.open_join());
        let outer_break = self.flow.break_target.replace(merge);
        let outer_continue = self.flow.continue_target.replace(continuing);

        self.terminate(Op::Branch, [header]);
        self.start_block(header);
        self.loop_header(parts, merge, continuing);
        self.block(&parts.body);

        self.branch(continuing);
        if self.start_join() {
            let outer = mem::replace(&mut self.flow.is_in_continuing, true);
            self.block(&parts.continuing);
            self.flow.is_in_continuing = outer;
        }
        match parts.break_if.filter(|_| self.flow.is_reachable) {
            Some(condition) => {
                let operands = [self.condition(condition), self.reach(merge), header];
                self.terminate(Op::BranchConditional, operands);
            }
            // Even a continue target that nothing reaches must lead back to the header.
            None => self.terminate(Op::Branch, [header]),
        }
        (self.flow.break_target, self.flow.continue_target) = (outer_break, outer_continue);
        self.merge();
    }

    /// Prints all that precedes a loop's body. A test without branches fits in the header itself.
    fn loop_header(&mut self, parts: &'a Loop, merge: JoinIndex, continuing: JoinIndex) {
        let [merge_label, continue_label] = [merge, continuing].map(|at| self.flow.joins[at].label);
        let loop_merge = [merge_label, continue_label, LoopControl::NONE.bits()];
        let is_straight = |stmt: &Stmt| {
            use StmtKind::*;
            matches!(stmt.kind, Let(..) | Var(..) | Assign { .. } | Evaluate(_))
        };
        let is_in_header = parts.condition.is_some() && parts.prelude.iter().all(is_straight);
        if !is_in_header {
            let next = self.declared.module.new_id();
            self.code.emit(Op::LoopMerge, loop_merge);
            self.terminate(Op::Branch, [next]);
            self.start_block(next);
        }
        self.block(&parts.prelude);
        if let Some(condition) = parts.condition.filter(|_| self.flow.is_reachable) {
            let condition = self.condition(condition);
            if is_in_header {
                self.code.emit(Op::LoopMerge, loop_merge);
            }
            self.exit_when(condition, false, merge);
        }
    }

    pub(super) fn break_out(&mut self) {
        self.branch(self.flow.break_target.expect("`break` is inside a loop or a switch"));
    }

    pub(super) fn continue_loop(&mut self) {
        self.branch(self.flow.continue_target.expect("`continue` is inside a loop"));
    }

    fn open_join(&mut self) -> JoinIndex {
        self.flow.joins.push(Join { label: self.declared.module.new_id(), is_reached: false });
        self.declared.module.allows(UniversalLimit::NESTING, self.flow.joins.len());
        self.flow.joins.len() - 1
    }

    /// The label of a join, for a branch to it.
    fn reach(&mut self, join: JoinIndex) -> Word {
        self.flow.joins[join].is_reached = true;
        self.flow.joins[join].label
    }

    /// Starts the innermost join's block, and says whether anything leads there.
    fn start_join(&mut self) -> bool {
        let Join { label, is_reached } = self.flow.joins.pop().expect("a join is open");
        self.start_block(label);
        self.flow.is_reachable = is_reached;
        is_reached
    }

    /// Ends the innermost construct.
    fn merge(&mut self) {
        self.branch(self.flow.joins.len() - 1);
        match self.start_join() {
            true => {}
            // Every block of a continue construct must lead to the back edge, reachable or not.
            false if self.flow.is_in_continuing => self.flow.is_reachable = true,
            false => self.terminate(Op::Unreachable, []),
        }
    }

    fn selection_merge(&mut self, merge: JoinIndex) {
        let label = self.flow.joins[merge].label;
        self.code.emit(Op::SelectionMerge, [label, SelectionControl::NONE.bits()]);
    }

    /// Ends the open block, if there is one, with a branch.
    fn branch(&mut self, join: JoinIndex) {
        if self.flow.is_reachable {
            let label = self.reach(join);
            self.terminate(Op::Branch, [label]);
        }
    }

    fn start_block(&mut self, label: Word) {
        self.code.emit(Op::Label, [label]);
        self.flow.is_reachable = true;
        if let Some(lines) = &mut self.lines {
            lines.cancel();
        }
    }

    pub(super) fn terminate<const N: usize>(&mut self, op: Op, operands: [Word; N]) {
        self.code.emit(op, operands);
        self.flow.is_reachable = false;
    }
}
