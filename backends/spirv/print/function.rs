//! Functions, and the statements that do not branch.

use foldhash::HashSet;
use spirv::{Capability, FunctionControl, Op, StorageClass, Word};

use super::control_flow::OpenConstructs;
use super::debug::DebugLines;
use super::{Declarations, UNDECLARED};
use crate::ast::{Block, ExprId, Function, FunctionId, Local, LocalId, Shader, Stmt, StmtKind};
use crate::backends::spirv::binary::Section;
use crate::backends::spirv::environment::Environment;
use crate::backends::spirv::layout::TypeLayouts;
use crate::types::{AddressSpace, Name, Type, TypeKind, Value};

/// Prints one function after another, reusing its buffers.
pub struct FunctionPrinter<'a> {
    pub(super) declared: Declarations<'a>,
    pub(super) function: &'a Function,
    /// The code so far. It follows the function's variables, which are not all known until the end.
    pub(super) code: Section,
    /// By [`LocalId`]: the value of a `let` or a parameter, or the pointer to a `var`.
    pub(super) locals: Vec<Word>,
    /// A stack of the operands of instructions whose later operands are still being printed.
    pub(super) operands: Vec<Word>,
    pub(super) flow: OpenConstructs,
    pub(super) lines: Option<DebugLines<'a>>,
    /// The ids that have the `NonUniform` decoration.
    pub(super) non_uniform: HashSet<Word>,
}

impl<'a> FunctionPrinter<'a> {
    #[inline]
    pub(super) fn new(shader: &'a Shader, layouts: TypeLayouts, environment: Environment) -> Self {
        let functions = shader.functions.items();
        let largest = functions.iter().map(|function| function.exprs.nodes.len()).max();
        Self {
            lines: None,
            non_uniform: HashSet::default(),
            function: &functions[0],
            declared: Declarations::new(shader, layouts, environment),
            code: Section::with_capacity(3 * largest.unwrap_or(0)),
            locals: Vec::new(),
            operands: Vec::with_capacity(32),
            flow: OpenConstructs::default(),
        }
    }

    pub(super) fn print(&mut self, id: FunctionId) {
        let function = &self.declared.shader.functions[id];
        self.function = function;
        self.locals.clear();
        self.locals.resize(function.locals.len(), UNDECLARED);
        self.locate_function();
        self.declared.module.requirements.span = function.name.span().unwrap_or_default();
        self.signature(id);

        self.flow.is_reachable = true;
        self.block(&function.body);
        if self.flow.is_reachable {
            // Where a result is due, only a loop guard that has run out leads here.
            let result = (function.result != Type::VOID)
                .then(|| self.declared.constant(Value::zero(function.result)));
            self.return_with(result);
        }
        self.code.emit(Op::FunctionEnd, []);
        self.declared.module.functions.append(&mut self.code);
    }

    /// Writes all that comes before the function's variables.
    fn signature(&mut self, id: FunctionId) {
        let Self { declared, function, operands: types, locals, .. } = self;
        let parameters = function.parameters.iter().map(|parameter| parameter.local);
        types.push(declared.ty(function.result));
        types.extend(parameters.clone().map(|local| declared.ty(function.locals[local].ty)));
        let (id, ty) = (declared.function(id), declared.function_type(types));
        let control = FunctionControl::NONE.bits();
        declared.module.functions.emit(Op::Function, [types[0], id, control, ty]);
        declared.name(id, function.name);

        for (local, ty) in parameters.zip(types.drain(..).skip(1)) {
            let id = declared.module.new_id();
            declared.module.functions.emit(Op::FunctionParameter, [ty, id]);
            declared.name(id, function.locals[local].name);
            locals[local.index()] = id;
        }
        let label = declared.module.new_id();
        declared.module.functions.emit(Op::Label, [label]);
    }

    pub(super) fn block(&mut self, block: &'a Block) {
        for stmt in block {
            if !self.flow.is_reachable {
                break;
            }
            self.statement(stmt);
        }
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        self.locate(stmt.span);
        self.declared.module.requirements.span = stmt.span;
        match stmt.kind {
            StmtKind::Let(local, value) => self.bind(local, value),
            StmtKind::Var(local, initializer) => self.variable(local, initializer),
            StmtKind::Assign { place, op, value } => self.assign(place, op, value),
            StmtKind::Evaluate(value) => _ = self.value(value),
            StmtKind::Block(ref block) => self.block(block),
            StmtKind::If { ref arms, ref otherwise } => self.if_chain(arms, otherwise),
            StmtKind::Switch { selector, ref cases } => self.switch(selector, cases),
            StmtKind::Loop(ref parts) => self.repeat(parts),
            StmtKind::Break => self.break_out(),
            StmtKind::Continue => self.continue_loop(),
            StmtKind::Return(value) => {
                let value = value.map(|value| self.value(value));
                self.return_with(value);
            }
            StmtKind::Discard if self.declared.environment.can_demote => {
                self.declared.module.require(Capability::DemoteToHelperInvocation);
                self.code.emit(Op::DemoteToHelperInvocation, []);
            }
            StmtKind::Discard => self.terminate(Op::Kill, []),
        }
    }

    fn bind(&mut self, local: LocalId, value: ExprId) {
        let last_id = self.declared.module.last_id();
        let id = self.value(value);
        self.locals[local.index()] = id;
        // A constant or an earlier value is shared, and keeps the name that it has.
        let is_own = id > last_id && !self.function.exprs[value].kind.is_leaf();
        if let (true, name @ Name::Declared(_)) = (is_own, self.function.locals[local].name) {
            self.declared.name(id, name);
        }
    }

    fn variable(&mut self, local: LocalId, initializer: Option<ExprId>) {
        let Local { name, ty } = self.function.locals[local];
        let is_constant = initializer.is_none_or(|id| self.function.exprs.constant(id).is_some());
        let value = match initializer {
            Some(value) => Some(self.value(value)),
            None if matches!(self.declared.shader.types.kind(ty), TypeKind::RayQuery { .. }) => {
                None
            }
            None => Some(self.declared.constant(Value::zero(ty))),
        };
        let pointer_type = self.declared.pointer_type(ty, AddressSpace::Function);
        let id = self.declared.module.new_id();
        let head = [pointer_type, id, StorageClass::Function as Word];
        // `OpVariable` initializes once a call, which is not enough inside a loop.
        match value {
            Some(value) if !is_constant || self.flow.is_in_loop() => {
                self.declared.module.functions.emit(Op::Variable, head);
                self.code.emit(Op::Store, [id, value]);
            }
            _ => self.declared.module.functions.emit_list(Op::Variable, head, value.as_slice()),
        }
        self.declared.name(id, name);
        self.locals[local.index()] = id;
    }

    fn return_with(&mut self, value: Option<Word>) {
        match value {
            Some(value) => self.terminate(Op::ReturnValue, [value]),
            None => self.terminate(Op::Return, []),
        }
    }

    /// Writes an instruction whose result has the type `ty`, and returns the result.
    #[inline]
    pub(super) fn emit<const N: usize>(&mut self, op: Op, ty: Type, operands: [Word; N]) -> Word {
        let ty = self.declared.ty(ty);
        self.emit_typed(op, ty, operands)
    }

    #[inline]
    pub(super) fn emit_typed<const N: usize>(
        &mut self,
        op: Op,
        ty: Word,
        operands: [Word; N],
    ) -> Word {
        let id = self.declared.module.new_id();
        self.code.emit_value(op, [ty, id], operands);
        id
    }

    /// Writes an instruction whose operands are those stacked since `start`.
    pub(super) fn emit_stacked(&mut self, op: Op, ty: Word, start: usize) -> Word {
        let id = self.declared.module.new_id();
        self.code.emit_list(op, [ty, id], &self.operands[start..]);
        self.operands.truncate(start);
        id
    }
}
