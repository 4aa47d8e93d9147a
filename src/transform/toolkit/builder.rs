//! Makes expressions and statements in one function of a shader.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::mem;

use smallvec::SmallVec;

use super::term::{IntoTerm, Term};
use crate::analysis::behavior::Behavior;
use crate::ast::{
    Arm, Block, Constructs, Effect, ExprId, ExprKind, ExprList, Function, FunctionId, GlobalId,
    IntrinsicRef, Local, LocalId, Loop, Parameter, Shader, Stmt, StmtKind, walk_stmts,
};
use crate::base::{BinaryOp, Span};
use crate::budget::{Budget, Work};
use crate::builtins::Builtin;
use crate::types::{BuiltinValue, Io, Member, Name, Scalar, Type, Types, Value};

/// Holds a shader while a transform works on it, one function at a time.
///
/// Methods take `&self` so that a [`Term`] can be `Copy` and have operators. The guards that
/// [`Self::shader`] and [`Self::function`] return must not be held across another call.
///
/// All that it makes, and each walk, is charged to the budget. Once that is exhausted it builds no
/// more bodies and applies no more rules, and [`Shader::apply`] refuses what is left. So only a
/// transform that recurses by itself, or loops without the builder, has to look at
/// [`Self::budget`].
pub struct Builder {
    pub(super) shader: RefCell<Shader>,
    /// Taken out of the shader while it is open.
    pub(super) function: RefCell<Function>,
    /// Where new statements go.
    pub(super) block: RefCell<Block>,
    /// The place in the source that new code is attributed to.
    pub(super) span: Cell<Span>,
    pub budget: Budget,
}

/// Lends `shader` to a builder.
pub fn edit<R>(shader: &mut Shader, work: impl FnOnce(&Builder) -> R) -> R {
    // Each transform runs only once or twice, so code that they share is more often in the cache.
    #[inline(never)]
    fn lend(shader: &mut Shader, work: &mut dyn FnMut(&Builder)) {
        let b = Builder {
            budget: mem::take(&mut shader.budget),
            shader: mem::take(shader).into(),
            function: RefCell::default(),
            block: RefCell::default(),
            span: Cell::default(),
        };
        work(&b);
        // The stand-in owns nothing.
        mem::forget(mem::replace(shader, b.shader.into_inner()));
        shader.budget = b.budget;
        shader.pay_for_declarations(b.span.get());
    }

    let (mut work, mut result) = (Some(work), None);
    lend(shader, &mut |b| result = work.take().map(|work| work(b)));
    result.expect("the work is done once")
}

impl Builder {
    /// Charges for `count` of `work`, done for the code that is being built.
    pub fn spend(&self, work: Work, count: usize) {
        self.budget.spend(work, count, self.span.get());
    }

    #[inline(never)]
    fn exchange_function(&self, id: FunctionId) {
        mem::swap(&mut *self.function_mut(), &mut self.shader_mut().functions[id]);
    }

    pub fn shader(&self) -> Ref<'_, Shader> {
        self.shader.borrow()
    }

    pub fn shader_mut(&self) -> RefMut<'_, Shader> {
        self.shader.borrow_mut()
    }

    pub fn types(&self) -> Ref<'_, Types> {
        Ref::map(self.shader(), |shader| &shader.types)
    }

    /// The open function. Its body is empty while it is being rebuilt.
    pub fn function(&self) -> Ref<'_, Function> {
        self.function.borrow()
    }

    pub fn function_mut(&self) -> RefMut<'_, Function> {
        self.function.borrow_mut()
    }

    /// Opens the function `id` and gives it a new body: the statements that `build` emits.
    pub fn rebuild(&self, id: FunctionId, build: impl FnOnce(Block)) {
        self.exchange_function(id);
        self.build_body(build);
        self.exchange_function(id);
    }

    /// Adds `function`, with the statements that `build` emits as its body.
    pub fn add_function(&self, function: Function, build: impl FnOnce(Block)) -> FunctionId {
        self.charge_for(&function);
        let outer = self.function.replace(function);
        self.build_body(build);
        self.shader_mut().functions.push(self.function.replace(outer))
    }

    /// A function that starts as a copy of another has been through no builder.
    #[inline(never)]
    fn charge_for(&self, function: &Function) {
        function.charge(&self.budget, Some(self.span.get()));
        walk_stmts(&function.body, &mut |stmt| {
            let branches = match &stmt.kind {
                StmtKind::If { arms, .. } => arms.len(),
                StmtKind::Switch { cases, .. } => {
                    self.spend(Work::Node, cases.iter().map(|case| case.values.len()).sum());
                    cases.len()
                }
                StmtKind::Loop(_) => 2,
                _ => 0,
            };
            self.spend(Work::Declaration, 1 + branches);
        });
    }

    fn build_body(&self, build: impl FnOnce(Block)) {
        if self.budget.is_exhausted() {
            return;
        }
        let (old_body, span) = (mem::take(&mut self.function_mut().body), self.span.get());
        let body = self.block(|| build(old_body));
        self.function_mut().body = body;
        self.span.set(span);
    }

    /// The statements that `build` emits.
    pub fn block(&self, build: impl FnOnce()) -> Block {
        self.capture(build).0
    }

    /// The statements that `build` emits, and its result.
    pub fn capture<R>(&self, build: impl FnOnce() -> R) -> (Block, R) {
        let outer = self.block.take();
        let result = build();
        (self.block.replace(outer), result)
    }

    /// Whether a statement emitted now could run. Ask it only between walks.
    pub fn is_reachable(&self) -> bool {
        Behavior::of_block(&self.block.borrow()).completes()
    }

    /// Attributes the code that follows to `span`.
    pub fn at(&self, span: Span) {
        self.span.set(span);
    }
}

/// Expressions.
impl Builder {
    /// An expression that is already in the open function.
    pub fn term(&self, id: ExprId) -> Term<'_> {
        Term { b: self, id, ty: self.function().exprs[id].ty }
    }

    pub fn terms(&self, list: ExprList) -> impl ExactSizeIterator<Item = Term<'_>> + Clone {
        list.ids().map(|slot| {
            let id = self.function().exprs.lists[slot];
            self.term(id)
        })
    }

    /// The first `N` terms of `list`.
    pub fn operands<const N: usize>(&self, list: ExprList) -> [Term<'_>; N] {
        let function = self.function();
        std::array::from_fn(|index| self.term(function.exprs[list][index]))
    }

    pub fn expr(&self, kind: ExprKind, ty: Type) -> Term<'_> {
        self.spend(Work::Node, 1);
        Term { b: self, id: self.function_mut().add_expr(kind, ty, self.span.get()), ty }
    }

    pub fn list(&self, terms: &[Term]) -> ExprList {
        self.spend(Work::Step, terms.len());
        self.function_mut().exprs.lists.push_list(terms.iter().map(|term| term.id))
    }

    pub fn constant(&self, value: Value) -> Term<'_> {
        self.expr(ExprKind::Constant(value), value.ty)
    }

    pub fn zero(&self, ty: Type) -> Term<'_> {
        self.constant(Value::zero(ty))
    }

    pub fn u32(&self, value: u32) -> Term<'_> {
        self.constant(Value::u32(value))
    }

    /// A `u32`, or a vector of them, from the value of each component.
    pub fn u32s(&self, width: u32, component: impl Fn(u32) -> u32) -> Term<'_> {
        if width == 1 {
            return self.u32(component(0));
        }
        let parts: SmallVec<[_; 4]> = (0..width).map(|lane| Value::u32(component(lane))).collect();
        let value = self.shader_mut().constants.composite(Type::vector(width, Scalar::U32), &parts);
        self.constant(value)
    }

    /// The scalar or vector `ty` with `number`, which it must hold exactly, in every component.
    pub fn number(&self, ty: Type, number: impl Into<f64>) -> Term<'_> {
        let scalar = match ty.scalar() {
            Some(scalar) if scalar.is_float() => Value::float(scalar, number.into()),
            Some(scalar) => Value::int(scalar, number.into() as i64),
            None => unreachable!("only scalars and vectors are numbers"),
        };
        let value = self.shader_mut().constants.splat(ty, scalar);
        self.constant(value)
    }

    /// The value of a `let` or a parameter.
    pub fn local(&self, id: LocalId) -> Term<'_> {
        let ty = self.function().locals[id].ty;
        self.expr(ExprKind::Local(id), ty)
    }

    /// The place of a function's `var`.
    pub fn variable(&self, id: LocalId) -> Term<'_> {
        let ty = self.function().locals[id].ty;
        self.expr(ExprKind::Variable(id), ty)
    }

    /// The place of a module's `var`.
    pub fn global(&self, id: GlobalId) -> Term<'_> {
        let ty = self.shader().globals[id].ty;
        self.expr(ExprKind::Global(id), ty)
    }

    pub fn construct(&self, ty: Type, parts: &[Term]) -> Term<'_> {
        self.expr(ExprKind::Construct(self.list(parts)), ty)
    }

    pub fn builtin(&self, builtin: Builtin, args: &[Term], result: Type) -> Term<'_> {
        self.function_mut().has_effects |= builtin.row().has_effects;
        self.expr(ExprKind::Builtin(builtin, self.list(args)), result)
    }

    pub fn intrinsic(
        &self,
        intrinsic: impl Into<IntrinsicRef>,
        args: &[Term],
        result: Type,
    ) -> Term<'_> {
        let intrinsic = intrinsic.into();
        self.function_mut().has_effects |= intrinsic.effect == Effect::Writes;
        self.expr(ExprKind::Intrinsic(intrinsic, self.list(args)), result)
    }

    pub fn call(&self, callee: FunctionId, args: &[Term]) -> Term<'_> {
        let Function { result, has_effects, constructs, .. } = self.shader().functions[callee];
        self.function_mut().has_effects |= has_effects;
        self.function_mut().constructs |= constructs & Constructs::COLLECTIVE;
        self.expr(ExprKind::Call(callee, self.list(args)), result)
    }
}

/// Statements, each added to the end of the current block.
impl Builder {
    /// Adds a statement that was already in the function.
    pub fn keep(&self, stmt: Stmt) {
        self.block.borrow_mut().push(stmt);
    }

    /// Adds statements that were already in the function.
    pub fn keep_all(&self, block: Block) {
        match &mut *self.block.borrow_mut() {
            current if current.is_empty() => *current = block,
            current => current.extend(block),
        }
    }

    pub fn emit(&self, kind: StmtKind) {
        self.spend(Work::Declaration, 1);
        let mut function = self.function_mut();
        function.note_stmt(&self.types(), &kind);
        function.has_effects |= match kind {
            StmtKind::Assign { place, .. } => {
                !matches!(function.exprs[function.exprs.root(place)].kind, ExprKind::Variable(_))
            }
            StmtKind::Discard => true,
            _ => false,
        };
        self.keep(Stmt { kind, span: self.span.get() });
    }

    fn add_local(&self, name: Name, ty: Type) -> LocalId {
        self.function_mut().locals.push(Local { name, ty })
    }

    /// Adds a parameter to the open function, and returns its value.
    pub fn parameter(&self, name: impl Into<Name>, ty: Type, io: Io) -> Term<'_> {
        let id = self.function_mut().add_parameter(name.into(), ty, io);
        self.local(id)
    }

    /// The position or a `u32` input of the open entry point: its own, or else a new parameter.
    pub fn stage_input(&self, builtin: BuiltinValue, name: &'static str) -> Term<'_> {
        let parameters = self.function().parameters.clone();
        for Parameter { local, io } in parameters {
            let value = self.local(local);
            if io.builtin == Some(builtin) {
                return value;
            }
            let is_wanted = |member: &Member| member.io.builtin == Some(builtin);
            let member = self.types().members(value.ty).iter().position(is_wanted);
            if let Some(index) = member {
                return value.part(index as u32).pin(name);
            }
        }
        let is_position = builtin == BuiltinValue::Position;
        let ty = if is_position { Type::vector(4, Scalar::F32) } else { Type::U32 };
        self.parameter(name, ty, Io::builtin(builtin))
    }

    /// Declares a `let`, and returns its value.
    pub fn let_(&self, name: impl Into<Name>, value: Term) -> Term<'_> {
        let id = self.add_local(name.into(), value.ty);
        self.emit(StmtKind::Let(id, value.id));
        self.local(id)
    }

    /// Declares a `var`, and returns its place.
    pub fn var(&self, name: impl Into<Name>, ty: Type, initializer: Option<Term>) -> Term<'_> {
        let id = self.add_local(name.into(), ty);
        self.emit(StmtKind::Var(id, initializer.map(|term| term.id)));
        self.variable(id)
    }

    pub fn assign(&self, place: Term, value: Term) {
        self.emit(StmtKind::Assign { place: place.id, op: None, value: value.id });
    }

    /// `place op= value`
    pub fn update(&self, place: Term, op: BinaryOp, value: Term) {
        self.emit(StmtKind::Assign { place: place.id, op: Some(op), value: value.id });
    }

    pub fn evaluate(&self, call: Term) {
        self.emit(StmtKind::Evaluate(call.id));
    }

    pub fn return_(&self, value: Term) {
        self.emit(StmtKind::Return(Some(value.id)));
    }

    /// Closes a function whose end a transform may have made reachable, in form if not in fact.
    pub fn ensure_return(&self) {
        let result = self.function().result;
        if result != Type::VOID && self.is_reachable() {
            self.return_(self.zero(result));
        }
    }

    pub fn if_(&self, condition: Term, then: impl FnOnce()) {
        self.if_else(condition, then, || ());
    }

    pub fn if_else(&self, condition: Term, then: impl FnOnce(), otherwise: impl FnOnce()) {
        let arm = Arm { prelude: Block::new(), condition: condition.id, body: self.block(then) };
        self.emit(StmtKind::If { arms: [arm].into(), otherwise: self.block(otherwise) });
    }

    /// `for (var i = start; i < end; i += step)` over `u32`; `body` is given the value of `i`.
    pub fn for_range<'b>(
        &'b self,
        start: Term,
        end: Term<'b>,
        step: impl IntoTerm<'b>,
        body: impl FnOnce(Term<'b>),
    ) {
        let id = self.add_local("i".into(), Type::U32);
        let counter = self.variable(id);
        let parts = Loop {
            initializer: self.block(|| self.emit(StmtKind::Var(id, Some(start.id)))),
            condition: Some(counter.load().lt(end).id),
            body: self.block(|| body(counter.load())),
            continuing: self.block(|| self.update(counter, BinaryOp::Add, counter.like(step))),
            ..Loop::default()
        };
        self.emit(StmtKind::Loop(Box::new(parts)));
    }
}
