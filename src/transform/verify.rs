//! Checks the typed AST's invariants, so that a faulty transform is caught where it runs and not
//! by a driver. Only debug builds do this.

use crate::ast::*;
use crate::diagnostics::Problem;

impl Shader {
    /// Runs one transform of a pipeline, which fails if it exhausts the budget. A debug build then
    /// verifies the shader, and panics at the caller's line if it is broken.
    #[track_caller]
    pub fn apply<R>(&mut self, transform: impl FnOnce(&mut Self) -> R) -> Result<R, Problem> {
        let result = transform(self);
        self.budget.check()?;
        if cfg!(debug_assertions)
            && let Err(fault) = verify(self)
        {
            panic!("a transform broke the shader: {fault}");
        }
        Ok(result)
    }

    /// [`Self::apply`] for a transform that can refuse a shader.
    #[track_caller]
    pub fn try_apply<R>(
        &mut self,
        transform: impl FnOnce(&mut Self) -> Result<R, Problem>,
    ) -> Result<R, Problem> {
        self.apply(transform)?
    }
}

/// Finds the first fault in the functions that the entry points reach.
fn verify(shader: &Shader) -> Result<(), String> {
    for id in shader.call_order(shader.entry_points.iter().map(|entry| entry.function)) {
        let function = &shader.functions[id];
        let mut verifier = Verifier {
            shader,
            function,
            has_parent: vec![false; function.exprs.nodes.len()],
            locals: vec![Declared::NotYet; function.locals.len()],
            scope: Vec::new(),
            fault: None,
        };
        for parameter in &function.parameters {
            verifier.declare(parameter.local, Declared::Value);
        }
        verifier.block(&function.body);
        if let Some(fault) = verifier.fault {
            return Err(format!("in `{}`, {fault}", shader.names.text(function.name)));
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Declared {
    NotYet,
    Value,
    Variable,
    OutOfScope,
}

struct Verifier<'a> {
    shader: &'a Shader,
    function: &'a Function,
    has_parent: Vec<bool>,
    locals: Vec<Declared>,
    scope: Vec<LocalId>,
    fault: Option<String>,
}

impl Verifier<'_> {
    fn require(&mut self, holds: bool, rule: &str, subject: &dyn std::fmt::Debug) {
        if !holds {
            self.fault.get_or_insert_with(|| format!("{rule}: {subject:?}"));
        }
    }

    fn require_summary(&mut self, construct: Constructs) {
        let is_noted = self.function.constructs.contains(construct);
        self.require(is_noted, "the summary lacks a construct", &construct);
    }

    fn declare(&mut self, local: LocalId, declared: Declared) {
        let before = std::mem::replace(&mut self.locals[local.index()], declared);
        self.require(before == Declared::NotYet, "a local is declared twice", &local);
        self.scope.push(local);
    }

    fn scoped(&mut self, check: impl FnOnce(&mut Self)) {
        let start = self.scope.len();
        check(self);
        for local in self.scope.drain(start..) {
            self.locals[local.index()] = Declared::OutOfScope;
        }
    }

    fn block(&mut self, block: &Block) {
        self.scoped(|this| this.stmts(block));
    }

    fn stmts(&mut self, block: &Block) {
        block.iter().for_each(|stmt| self.stmt(&stmt.kind));
    }

    fn stmt(&mut self, kind: &StmtKind) {
        let Function { locals, exprs, result, .. } = self.function;
        match *kind {
            StmtKind::Let(local, value) => {
                self.value(value, locals[local].ty);
                self.declare(local, Declared::Value);
            }
            StmtKind::Var(local, value) => {
                value.into_iter().for_each(|value| self.value(value, locals[local].ty));
                self.declare(local, Declared::Variable);
            }
            StmtKind::Assign { place, op, value } => {
                self.require(exprs.is_place(place), "a value is assigned to", &exprs[place]);
                self.expr(place);
                self.value(value, exprs[if op.is_some() { value } else { place }].ty);
                if op.is_some() {
                    self.require_summary(Constructs::COMPOUND_ASSIGNMENT);
                }
            }
            StmtKind::Evaluate(value) => self.expr(value),
            StmtKind::Block(ref block) => self.block(block),
            StmtKind::If { ref arms, ref otherwise } => self.scoped(|this| {
                let starts_plainly = arms.first().is_some_and(|arm| arm.prelude.is_empty());
                this.require(starts_plainly, "an `if` must start with a condition", kind);
                for arm in arms {
                    this.stmts(&arm.prelude);
                    this.value(arm.condition, Type::BOOL);
                    this.block(&arm.body);
                }
                this.block(otherwise);
            }),
            StmtKind::Switch { selector, ref cases } => {
                self.require_summary(Constructs::SWITCH);
                self.value(selector, exprs[selector].ty);
                let defaults = cases.iter().filter(|case| case.is_default).count();
                self.require(defaults == 1, "a `switch` has one default", kind);
                cases.iter().for_each(|case| self.block(&case.body));
            }
            StmtKind::Loop(ref parts) => self.scoped(|this| {
                this.require_summary(Constructs::LOOP);
                this.stmts(&parts.initializer);
                this.stmts(&parts.prelude);
                parts.condition.into_iter().for_each(|test| this.value(test, Type::BOOL));
                this.stmts(&parts.body);
                this.stmts(&parts.continuing);
                parts.break_if.into_iter().for_each(|test| this.value(test, Type::BOOL));
            }),
            StmtKind::Return(Some(value)) => self.value(value, *result),
            StmtKind::Return(None) => {
                self.require(*result == Type::VOID, "a `return` lacks its value", kind);
            }
            StmtKind::Continue => self.require_summary(Constructs::CONTINUE),
            StmtKind::Discard => self.require_summary(Constructs::DISCARD),
            StmtKind::Break => {}
        }
    }

    fn value(&mut self, id: ExprId, expected: Type) {
        let exprs = &self.function.exprs;
        self.require(!exprs.is_place(id), "a place is used without a load", &exprs[id]);
        self.require(exprs[id].ty == expected, "a value has the wrong type", &exprs[id]);
        self.expr(id);
    }

    fn expr(&mut self, id: ExprId) {
        let exprs = &self.function.exprs;
        let expr = &exprs[id];
        let had_parent = std::mem::replace(&mut self.has_parent[id.index()], true);
        self.require(expr.kind.is_leaf() || !had_parent, "an expression has two parents", expr);
        self.require(self.is_well_typed(*expr), "an expression is ill-typed", expr);
        if self.shader.is_collective(expr.kind) && !self.shader.has_effects(expr.kind) {
            self.require_summary(Constructs::COLLECTIVE);
        }
        match expr.kind {
            ExprKind::Local(local) => self.require_in_scope(local, Declared::Value),
            ExprKind::Variable(local) => self.require_in_scope(local, Declared::Variable),
            ExprKind::Call(..) => self.require_summary(Constructs::CALL),
            ExprKind::Builtin(..) => self.require_summary(Constructs::BUILTIN),
            ExprKind::Index(..) => self.require_summary(Constructs::INDEX),
            _ => {}
        }
        exprs.for_each_operand(id, |operand| {
            let is_place = exprs.is_place(operand);
            let fits = match expr.kind {
                ExprKind::Load(_) | ExprKind::AddressOf(_) => is_place,
                ExprKind::Intrinsic(..) => true,
                kind => !is_place || kind.base() == Some(operand),
            };
            self.require(fits, "an operand confuses a place with a value", expr);
            self.expr(operand);
        });
    }

    fn require_in_scope(&mut self, local: LocalId, declared: Declared) {
        let name = self.shader.names.text(self.function.locals[local].name);
        self.require(self.locals[local.index()] == declared, "a local is not in scope", &name);
    }

    fn is_well_typed(&self, Expr { kind, ty, .. }: Expr) -> bool {
        let Function { locals, exprs, .. } = self.function;
        let types = &self.shader.types;
        let of = |id: ExprId| exprs[id].ty;
        let pointee = |pointer| types.as_pointer(pointer).map(|pointer| pointer.store);
        match kind {
            ExprKind::Constant(value) => value.ty == ty && !types.holds(ty, Contents::ABSTRACT),
            ExprKind::Local(id) | ExprKind::Variable(id) => locals[id].ty == ty,
            ExprKind::Global(id) => self.shader.globals[id].ty == ty,
            ExprKind::Deref(pointer) => pointee(of(pointer)) == Some(ty),
            ExprKind::AddressOf(place) => pointee(ty) == Some(of(place)),
            ExprKind::Load(only) | ExprKind::Unary(_, only) => of(only) == ty,
            ExprKind::Member(base, index) => {
                types.members(of(base)).get(index as usize).is_some_and(|member| member.ty == ty)
            }
            ExprKind::Index(base, index) => {
                matches!(of(index), Type::I32 | Type::U32)
                    && types.elements(of(base)).is_some_and(|(element, _)| element == ty)
            }
            ExprKind::Swizzle(base, swizzle) => {
                of(base).is_vector()
                    && of(base).with_width(swizzle.width()) == ty
                    && swizzle.lanes().iter().all(|&lane| u32::from(lane) < of(base).width())
            }
            ExprKind::Binary(op, left, right) => is_well_typed_binary(op, of(left), of(right), ty),
            ExprKind::Splat(scalar) => ty.is_vector() && ty.component() == of(scalar),
            ExprKind::Bitcast(value) => types.info(of(value)).size == types.info(ty).size,
            ExprKind::Construct(parts) if ty.is_vector() => {
                exprs[parts].iter().all(|&part| of(part).scalar() == ty.scalar())
                    && exprs[parts].iter().map(|&part| of(part).width()).sum::<u32>() == ty.width()
            }
            ExprKind::Construct(parts) => {
                let expected = (0..types.part_count(ty)).map(|index| types.part(ty, index));
                exprs[parts].iter().copied().map(of).eq(expected)
            }
            ExprKind::Call(id, args) => {
                let callee = &self.shader.functions[id];
                let expected = callee.parameters.iter().map(|each| callee.locals[each.local].ty);
                callee.result == ty && exprs[args].iter().copied().map(of).eq(expected)
            }
            ExprKind::Intrinsic(intrinsic, args) => {
                intrinsic.accepts(types, exprs, &exprs[args], ty)
            }
            ExprKind::Override(_)
            | ExprKind::Function(_)
            | ExprKind::Convert(_)
            | ExprKind::Builtin(..) => true,
        }
    }
}

fn is_well_typed_binary(op: BinaryOp, left: Type, right: Type, result: Type) -> bool {
    let operands_agree = match op {
        _ if !left.is_numeric() => false,
        _ if op.is_shift() => right == left.with_scalar(Scalar::U32),
        BinaryOp::Multiply if left.is_float() => left.scalar() == right.scalar(),
        _ => left == right,
    };
    operands_agree && Type::of_binary(op, left, right) == result
}
