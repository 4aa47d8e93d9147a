//! Builds the graph of one function, statement by statement.

use super::expressions::VariablePart;
use super::graph::{CallInput, Divergence, NodeId, NodeKind, UNIFORM};
use super::summary::OutputPlace;
use super::variables::{Meeting, VariableValues};
use super::{UniformityAnalysis, UniformityScope, is_function_pointer};
use crate::analysis::behavior::Behavior;
use crate::ast::{
    Arm, Block, Case, Constructs, ExprId, ExprKind, Function, FunctionId, Local, LocalId, Loop,
    Parameter, Part, Stmt, StmtKind, walk_stmts,
};
use crate::base::Span;
use crate::budget::Work;
use crate::builtins::Builtin;
use crate::types::{BuiltinValue, Contents, Io, Stage, Type};

/// Storage that is reused from one function to the next.
#[derive(Default)]
pub struct Scratch {
    pub variables: VariableValues,
    /// What is known about each `let` and parameter.
    pub bindings: Vec<BoundValue>,
    /// A stack of expressions that wait for their operands.
    pub pending: Vec<ExprId>,
    /// A stack of the values of calls' arguments and outputs.
    pub values: Vec<NodeId>,
    /// A stack of the variables that the enclosing loops assign, with their nodes at the head.
    pub carried: Vec<(LocalId, NodeId)>,
}

#[derive(Clone, Copy)]
pub struct BoundValue {
    pub value: NodeId,
    /// For a pointer into the function address space.
    pub root: Option<VariablePart>,
}

pub struct GraphBuilder<'a, 'p> {
    pub analysis: &'a mut UniformityAnalysis<'p>,
    pub scratch: &'a mut Scratch,
    pub function: &'p Function,
    pub is_in_task: bool,
    /// Control flow at the current point.
    pub control: NodeId,
    result: NodeId,
    /// Where `break`, `continue` and `return` lead.
    breaks: Meeting,
    continues: Meeting,
    returns: Option<Meeting>,
}

impl<'a, 'p> GraphBuilder<'a, 'p> {
    /// Adds a function to the graph, and returns the nodes of its outputs.
    pub fn walk(
        analysis: &'a mut UniformityAnalysis<'p>,
        scratch: &'a mut Scratch,
        id: FunctionId,
    ) -> Vec<(OutputPlace, NodeId)> {
        let function = &analysis.program.functions[id];
        scratch.variables.reset(function.locals.len());
        scratch.bindings.clear();
        scratch.bindings.resize(function.locals.len(), BoundValue { value: UNIFORM, root: None });
        let stage = analysis.stages[id.index()];
        let mut walker = Self {
            is_in_task: analysis.task_functions.binary_search(&id).is_ok(),
            analysis,
            scratch,
            function,
            control: UNIFORM,
            result: UNIFORM,
            breaks: Meeting::default(),
            continues: Meeting::default(),
            returns: None,
        };
        for (position, parameter) in (0..).zip(&function.parameters) {
            match stage {
                Some(stage) => walker.stage_input(stage, parameter),
                None => walker.parameter(position, parameter.local),
            }
        }
        if walker.block(&function.body).completes() {
            walker.leave();
        }
        walker.outputs()
    }

    fn parameter(&mut self, position: u16, local: LocalId) {
        let graph = &mut self.analysis.graph;
        let binding = &mut self.scratch.bindings[local.index()];
        binding.value = graph.leaf(NodeKind::Input(CallInput::Value(position)));
        // What such a pointer points to is followed as a variable that has the parameter's slot.
        if is_function_pointer(self.analysis.program, self.function.locals[local].ty) {
            binding.root = Some(VariablePart { variable: local, is_whole: true });
            let contents = graph.leaf(NodeKind::Input(CallInput::Contents(position)));
            self.scratch.variables.declare(local, contents);
            self.returns.get_or_insert_default();
        }
    }

    fn stage_input(&mut self, stage: Stage, parameter: &Parameter) {
        use BuiltinValue::*;
        let is_uniform = |io: Io| match io.builtin {
            Some(WorkgroupId | NumWorkgroups | NumSubgroups | DrawIndex) => true,
            // A subgroup may shade several views at once, but a primitive is in one.
            Some(ViewIndex) => {
                stage.has_workgroups() || self.analysis.scope != UniformityScope::Subgroup
            }
            Some(SubgroupSize) => stage.has_workgroups(),
            Some(SubgroupId) => self.analysis.scope == UniformityScope::Subgroup,
            _ => false,
        };
        let Local { name, ty } = self.function.locals[parameter.local];
        let varies = match self.analysis.program.types.members(ty) {
            [] => !is_uniform(parameter.io),
            members => !members.iter().all(|member| is_uniform(member.io)),
        };
        if varies {
            let source = NodeKind::Source(name.span().unwrap_or_default(), Divergence::StageInput);
            self.scratch.bindings[parameter.local.index()].value = self.analysis.graph.leaf(source);
        }
    }

    fn leave(&mut self) {
        if let Some(returns) = &mut self.returns {
            self.scratch.variables.arrive(returns);
        }
    }

    fn outputs(self) -> Vec<(OutputPlace, NodeId)> {
        let mut outputs = Vec::new();
        if let Some(returns) = self.returns {
            self.scratch.variables.depart(returns, &mut self.analysis.graph);
            for (position, &Parameter { local, .. }) in (0..).zip(&self.function.parameters) {
                if self.scratch.bindings[local.index()].root.is_some() {
                    let contents = self.scratch.variables.get(local);
                    outputs.push((OutputPlace::Pointee(position), contents));
                }
            }
        }
        if self.function.result != Type::VOID {
            outputs.push((OutputPlace::Result, self.result));
        }
        outputs
    }

    /// Every statement but the last completes, since the resolver drops those that cannot run.
    fn block(&mut self, block: &Block) -> Behavior {
        let mut behavior = Behavior::NEXT;
        for stmt in block {
            if self.analysis.budget.is_exhausted() {
                break;
            }
            behavior = behavior.then(self.statement(stmt));
            if stmt.kind.value().is_none() {
                self.pay(stmt.span);
            }
        }
        behavior
    }

    /// Only control flow and calls can take more work than their size. False once the walk must stop.
    pub fn pay(&mut self, span: Span) -> bool {
        self.analysis.budget.spend(Work::Step, self.scratch.variables.take_steps(), span);
        self.analysis.pay(span)
    }

    /// The first value of a variable that has no initializer.
    fn zero(&mut self, variable: LocalId) -> NodeId {
        let ty = self.function.locals[variable].ty;
        match self.analysis.program.types.holds(ty, Contents::SUBGROUP_MATRIX) {
            true => self.builtin(Builtin::SubgroupMatrixFill, &[], self.name_span(variable)),
            false => UNIFORM,
        }
    }

    fn statement(&mut self, stmt: &Stmt) -> Behavior {
        match stmt.kind {
            StmtKind::Let(local, initializer) => {
                let value = self.value(initializer);
                // Control flow at each use already depends on that at the declaration.
                let value = self.analysis.graph.store(UNIFORM, value, self.name_span(local));
                self.scratch.bindings[local.index()].value = value;
                self.note_alias(local, initializer);
            }
            StmtKind::Var(local, initializer) => {
                let value = match initializer {
                    Some(initializer) => self.value(initializer),
                    None => self.zero(local),
                };
                let value = self.analysis.graph.store(UNIFORM, value, self.name_span(local));
                self.scratch.variables.declare(local, value);
            }
            StmtKind::Assign { place, op, value } => self.assign(place, op.is_some(), value),
            StmtKind::Evaluate(expr) => _ = self.value(expr),
            StmtKind::Discard => {}
            StmtKind::Block(ref block) => return self.block(block),
            StmtKind::If { ref arms, ref otherwise } => return self.if_chain(arms, otherwise),
            StmtKind::Switch { selector, ref cases } => return self.switch(selector, cases),
            StmtKind::Loop(ref parts) => return self.repeat(parts),
            StmtKind::Break => {
                self.scratch.variables.arrive(&mut self.breaks);
                return Behavior::BREAK;
            }
            StmtKind::Continue => {
                self.scratch.variables.arrive(&mut self.continues);
                return Behavior::CONTINUE;
            }
            StmtKind::Return(value) => {
                if let Some(value) = value {
                    let value = self.value(value);
                    let value = self.join(value, self.control);
                    self.result = self.join(self.result, value);
                }
                self.leave();
                return Behavior::RETURN;
            }
        }
        Behavior::NEXT
    }

    fn name_span(&self, local: LocalId) -> Span {
        self.function.locals[local].name.span().unwrap_or_default()
    }

    fn assign(&mut self, place: ExprId, is_compound: bool, value: ExprId) {
        let address = self.value(place);
        let root = self.root(place);
        let old =
            root.filter(|_| is_compound).map(|root| self.scratch.variables.get(root.variable));
        let value = self.value(value);
        if let Some(root) = root {
            let value = self.join(value, old.unwrap_or(UNIFORM));
            self.write(root, address, value, self.function.exprs[place].span);
        }
    }

    /// Evaluates `condition`, on which control flow then depends.
    fn branch_on(&mut self, condition: ExprId) {
        let value = self.value(condition);
        let span = self.function.exprs[condition].span;
        self.control = self.analysis.graph.branch(self.control, value, span);
    }

    /// Walks one of several alternatives. Returns its behaviour and the control flow at its end, and
    /// restores the state at its start.
    fn alternative(&mut self, block: &Block, end: &mut Meeting) -> (Behavior, NodeId) {
        let (control, start) = (self.control, self.scratch.variables.mark());
        let behavior = self.block(block);
        if behavior.completes() {
            self.scratch.variables.arrive(end);
        }
        self.scratch.variables.rewind(start);
        (behavior, std::mem::replace(&mut self.control, control))
    }

    fn if_chain(&mut self, arms: &[Arm], otherwise: &Block) -> Behavior {
        let mut behavior = Behavior::empty();
        let mut after = self.control;
        let mut end = Meeting::default();
        let arms = arms.iter().map(|arm| (Some(arm.condition), &arm.body));
        for (condition, body) in arms.chain([(None, otherwise)]) {
            if let Some(condition) = condition {
                self.branch_on(condition);
            }
            let (ending, control) = self.alternative(body, &mut end);
            behavior |= ending;
            // Invocations reconverge, unless some can leave another way.
            if ending != Behavior::NEXT {
                after = self.join(control, after);
            }
        }
        self.control = after;
        self.scratch.variables.depart(end, &mut self.analysis.graph);
        behavior
    }

    fn switch(&mut self, selector: ExprId, cases: &[Case]) -> Behavior {
        let before = self.control;
        self.branch_on(selector);
        let outer_breaks = std::mem::take(&mut self.breaks);
        let (start, mut after) = (self.control, UNIFORM);
        let mut mark = self.scratch.variables.mark();
        let mut behavior = Behavior::empty();
        for case in cases {
            self.control = start;
            mark = self.scratch.variables.rewind(mark);
            let ending = self.block(&case.body);
            if ending.completes() {
                self.scratch.variables.arrive(&mut self.breaks);
            }
            behavior |= ending;
            after = self.join(after, self.control);
        }
        self.finish_breaks(outer_breaks);
        let behavior = behavior.as_switch();
        self.control = if behavior == Behavior::NEXT { before } else { after };
        behavior
    }

    fn finish_breaks(&mut self, outer: Meeting) {
        let breaks = std::mem::replace(&mut self.breaks, outer);
        self.scratch.variables.depart(breaks, &mut self.analysis.graph);
    }

    fn repeat(&mut self, parts: &Loop) -> Behavior {
        self.block(&parts.initializer);
        let before = self.control;
        let head = self.analysis.graph.open_cycle(before);
        self.control = head;
        let carried = self.scratch.carried.len();
        self.carry_variables(parts);
        self.analysis.pay(self.function.name.span());
        let outer_breaks = std::mem::take(&mut self.breaks);
        let outer_continues = std::mem::take(&mut self.continues);

        self.exit_test(parts.condition);
        let body = self.block(&parts.body);
        if body.completes() {
            self.scratch.variables.arrive(&mut self.continues);
        }
        let continues = std::mem::replace(&mut self.continues, outer_continues);
        if body.continues() {
            self.scratch.variables.depart(continues, &mut self.analysis.graph);
            self.block(&parts.continuing);
            self.exit_test(parts.break_if);
            self.analysis.graph.close_cycle(head, self.control);
            for &(variable, head) in &self.scratch.carried[carried..] {
                self.analysis.graph.close_cycle(head, self.scratch.variables.get(variable));
            }
        }

        self.scratch.carried.truncate(carried);
        self.finish_breaks(outer_breaks);
        if !body.contains(Behavior::RETURN) {
            self.control = before;
        }
        body.as_loop(parts.condition.is_some(), parts.break_if.is_some())
    }

    fn exit_test(&mut self, condition: Option<ExprId>) {
        if let Some(condition) = condition {
            self.branch_on(condition);
            self.scratch.variables.arrive(&mut self.breaks);
        }
    }

    /// Gives each variable that a loop may assign a node for its value at the start of any turn.
    fn carry_variables(&mut self, parts: &Loop) {
        let first_head = self.control;
        let mut carry = |walker: &mut Self, VariablePart { variable, .. }| {
            let value = walker.scratch.variables.get(variable);
            // A node newer than the loop's own is the one that an earlier assignment has added.
            if value < first_head {
                let head = walker.analysis.graph.open_cycle(value);
                walker.scratch.variables.set(variable, head);
                walker.scratch.carried.push((variable, head));
            }
        };
        if let Some(condition) = parts.condition {
            self.find_lent(condition, &mut carry);
        }
        for block in [&parts.body, &parts.continuing] {
            walk_stmts(block, &mut |stmt| self.find_assigned(stmt, &mut carry));
        }
        if let Some(condition) = parts.break_if {
            self.find_lent(condition, &mut carry);
        }
    }

    /// Finds the variables that a statement itself may assign.
    fn find_assigned(&mut self, stmt: &Stmt, found: &mut impl FnMut(&mut Self, VariablePart)) {
        match stmt.kind {
            StmtKind::Let(local, initializer) => self.note_alias(local, initializer),
            StmtKind::Assign { place, .. } => {
                self.root(place).into_iter().for_each(|root| found(self, root));
            }
            _ => {}
        }
        stmt.for_each_part(|part| {
            if let Part::Expr(expr) = part {
                self.find_lent(expr, found);
            }
        });
    }

    /// Finds the variables that calls in `expr` get pointers to.
    fn find_lent(&mut self, expr: ExprId, found: &mut impl FnMut(&mut Self, VariablePart)) {
        let Function { constructs, exprs, .. } = self.function;
        let has_pointers = constructs.contains(Constructs::POINTER) || self.returns.is_some();
        if !has_pointers || !constructs.contains(Constructs::CALL) {
            return;
        }
        self.scratch.pending.push(expr);
        while let Some(expr) = self.scratch.pending.pop() {
            exprs.for_each_operand(expr, |operand| self.scratch.pending.push(operand));
            if let ExprKind::Call(_, arguments) = exprs[expr].kind {
                for &argument in &exprs[arguments] {
                    self.root(argument).into_iter().for_each(|root| found(self, root));
                }
            }
        }
    }
}
