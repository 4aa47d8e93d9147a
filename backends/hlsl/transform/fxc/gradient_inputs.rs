//! Refuses a derivative or an implicit level that depends on a read of writable memory.
//!
//! Before model 6.0, the helper invocations of a quad need not read an unordered access view. So FXC
//! refuses these (error X3662), after following the value through all data and control flow, and no
//! other form gives the same result.
//!
//! This follows it too, and calls such a value *tainted*. A function is studied once for each way
//! that its arguments are tainted, until nothing more is learnt.

use std::mem;

use foldhash::HashMap;

use crate::ast::{
    Block, Expr, ExprId, ExprKind, Exprs, Form, Function, FunctionId, Global, GlobalId, LocalId,
    Loop, Shader, Stmt, StmtKind,
};
use crate::base::Span;
use crate::budget::Work;
use crate::builtins::{Builtin, Family, Uniformity};
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{Access, AddressSpace, Stage, TextureClass, Type};

/// `is_unordered` says whether a storage texture with that access is an unordered access view.
pub fn check_gradient_inputs(
    shader: &mut Shader,
    is_unordered: impl Fn(Access) -> bool,
) -> Result<(), Problem> {
    shader.needs(Form::PASSABLE_POINTERS).precedes(Form::TARGET_BUFFERS | Form::TARGET_BUILTINS);
    let shader = &*shader;
    let is_writable_view = |ty| {
        let class = shader.types.as_texture(ty).map(|texture| texture.class);
        matches!(class, Some(TextureClass::Storage(_, access)) if is_unordered(access))
    };
    let is_source = |&id: &GlobalId| {
        let global = &shader.globals[id];
        is_writable_buffer(global) || is_writable_view(shader.types.bound(global.ty).0)
    };
    let exposed = (shader.entry_points.iter())
        .filter(|entry| entry.stage == Stage::Fragment && entry.globals.iter().any(is_source));
    for entry in exposed {
        let mut study = Study {
            shader,
            is_writable_view: &is_writable_view,
            calls: Vec::new(),
            positions: HashMap::default(),
            private: HashMap::default(),
            has_learnt: true,
            fault: None,
        };
        study.outcome(TaintedCall {
            function: entry.function,
            arguments: Vec::new(),
            is_steered: false,
        });
        if let Some(span) = study.first_fault() {
            let message = "FXC cannot take a derivative of a value read from a writable resource";
            return Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message)
                .help("make the resource read-only, or choose shader model 6.0 or later"));
        }
    }
    Ok(())
}

fn is_writable_buffer(global: &Global) -> bool {
    global.space == AddressSpace::Storage && global.access.writes()
}

/// A bit for each member of a structure, the last for all that remain. Other types have all or none.
type Taint = u64;

fn all_if(is_tainted: bool) -> Taint {
    if is_tainted { Taint::MAX } else { 0 }
}

fn bit_of(member: u32) -> Taint {
    1 << member.min(Taint::BITS - 1)
}

/// The taint of a pointer is that of what it points to.
#[derive(Clone, PartialEq, Eq, Hash)]
struct TaintedCall {
    function: FunctionId,
    arguments: Vec<Taint>,
    /// Whether a tainted condition decides that it is made.
    is_steered: bool,
}

/// What is tainted when a call returns.
#[derive(Clone, Default, PartialEq)]
struct TaintOnReturn {
    result: Taint,
    arguments: Vec<Taint>,
}

struct Study<'a> {
    shader: &'a Shader,
    is_writable_view: &'a dyn Fn(Type) -> bool,
    calls: Vec<(TaintedCall, TaintOnReturn)>,
    positions: HashMap<TaintedCall, usize>,
    /// What private variables hold at any time.
    private: HashMap<GlobalId, Taint>,
    has_learnt: bool,
    fault: Option<Span>,
}

impl Study<'_> {
    /// What is known so far. A new call waits for its turn, so that nothing recurses.
    fn outcome(&mut self, call: TaintedCall) -> TaintOnReturn {
        let position = *self.positions.entry(call).or_insert_with_key(|call| {
            self.calls.push((call.clone(), TaintOnReturn::default()));
            self.calls.len() - 1
        });
        self.calls[position].1.clone()
    }

    fn first_fault(&mut self) -> Option<Span> {
        while mem::take(&mut self.has_learnt) {
            let mut position = 0;
            while let Some((call, known)) = self.calls.get(position).cloned() {
                let outcome = TaintWalk::through(self, &call, known.clone());
                if self.fault.is_some() || self.shader.budget.is_exhausted() {
                    return self.fault;
                }
                self.has_learnt |= outcome != known;
                self.calls[position].1 = outcome;
                position += 1;
            }
        }
        None
    }
}

/// One pass through a function, in which nothing that is tainted becomes clean again.
struct TaintWalk<'s, 'a> {
    study: &'s mut Study<'a>,
    exprs: &'a Exprs,
    locals: Vec<Taint>,
    /// By local: the [`Self::depth`] of its declaration.
    declared_at: Vec<u32>,
    result: Taint,
    /// How many of the branches and loops around the current statement have tainted conditions.
    depth: u32,
    /// Whether a tainted condition outside them decides that the statement runs.
    is_steered: bool,
    /// The greatest depth of a jump within the innermost loop.
    jump_depth: u32,
    /// How often a local has become more tainted.
    changes: usize,
}

impl<'s, 'a> TaintWalk<'s, 'a> {
    fn through(
        study: &'s mut Study<'a>,
        call: &TaintedCall,
        mut known: TaintOnReturn,
    ) -> TaintOnReturn {
        let Function { exprs, body, locals, parameters, name, .. } =
            &study.shader.functions[call.function];
        study.shader.budget.spend(Work::Node, 1 + locals.len(), name.span());
        let mut walk = Self {
            study,
            exprs,
            locals: vec![0; locals.len()],
            declared_at: vec![0; locals.len()],
            result: known.result,
            depth: 0,
            is_steered: call.is_steered,
            jump_depth: 0,
            changes: 0,
        };
        for (parameter, &taint) in parameters.iter().zip(&call.arguments) {
            walk.locals[parameter.local.index()] = taint;
        }
        walk.block(body);
        known.arguments.resize(parameters.len(), 0);
        for (taint, parameter) in known.arguments.iter_mut().zip(parameters) {
            *taint |= walk.locals[parameter.local.index()];
        }
        TaintOnReturn { result: walk.result, ..known }
    }

    fn block(&mut self, block: &Block) {
        block.iter().for_each(|stmt| self.stmt(stmt));
    }

    fn stmt(&mut self, stmt: &Stmt) {
        self.study.shader.budget.spend(Work::Node, 1, stmt.span);
        let depth = self.depth;
        match &stmt.kind {
            &StmtKind::Let(local, value) => self.declare(local, Some(value)),
            &StmtKind::Var(local, value) => self.declare(local, value),
            &StmtKind::Assign { place, value, .. } => {
                let taint = self.value(value);
                self.store(place, taint);
            }
            &StmtKind::Evaluate(value) => _ = self.value(value),
            StmtKind::Block(block) => self.block(block),
            StmtKind::If { arms, otherwise } => {
                for arm in arms {
                    self.block(&arm.prelude);
                    self.depth += u32::from(self.value(arm.condition) != 0);
                    self.block(&arm.body);
                }
                self.block(otherwise);
            }
            StmtKind::Switch { selector, cases } => {
                self.depth += u32::from(self.value(*selector) != 0);
                cases.iter().for_each(|case| self.block(&case.body));
            }
            StmtKind::Loop(parts) => self.loop_(parts),
            StmtKind::Break | StmtKind::Continue => self.jump_depth = self.jump_depth.max(depth),
            StmtKind::Return(value) => {
                self.result |= value.map_or(0, |value| self.value(value)) | all_if(depth > 0);
                self.is_steered |= depth > 0;
            }
            StmtKind::Discard => {}
        }
        self.depth = depth;
    }

    /// Once a tainted condition can end a turn, all that the loop changes is tainted.
    fn loop_(&mut self, parts: &Loop) {
        self.block(&parts.initializer);
        let (outside, outer_jump_depth) = (self.depth, mem::take(&mut self.jump_depth));
        while !self.study.shader.budget.is_exhausted() {
            let before = (self.changes, self.depth);
            self.block(&parts.prelude);
            let mut exits = parts.condition.map_or(0, |condition| self.value(condition));
            self.block(&parts.body);
            self.block(&parts.continuing);
            exits |= parts.break_if.map_or(0, |condition| self.value(condition));
            if exits != 0 || self.jump_depth > outside {
                self.depth = outside + 1;
            }
            if before == (self.changes, self.depth) {
                break;
            }
        }
        self.jump_depth = outer_jump_depth;
    }

    fn declare(&mut self, local: LocalId, value: Option<ExprId>) {
        self.declared_at[local.index()] = self.depth;
        let taint = value.map_or(0, |value| self.value(value));
        self.taint(local, taint);
    }

    fn taint(&mut self, local: LocalId, taint: Taint) {
        let known = &mut self.locals[local.index()];
        self.changes += usize::from(taint & !*known != 0);
        *known |= taint;
    }

    fn store(&mut self, mut place: ExprId, mut taint: Taint) {
        let exprs = self.exprs;
        // What a tainted condition or index can change.
        let mut reach = Taint::MAX;
        while let Some(whole) = exprs[place].kind.base() {
            reach = match exprs[place].kind {
                ExprKind::Member(_, member) => bit_of(member),
                _ => Taint::MAX,
            };
            if let ExprKind::Index(_, index) = exprs[place].kind {
                taint |= self.value(index);
            }
            (place, taint) = (whole, all_if(taint != 0) & reach);
        }
        let of_module = taint | all_if(self.is_steered || self.depth > 0) & reach;
        match exprs[place].kind {
            ExprKind::Variable(local) => {
                let is_conditional = self.depth > self.declared_at[local.index()];
                self.taint(local, taint | all_if(is_conditional) & reach);
            }
            ExprKind::Deref(pointer) if let ExprKind::Local(local) = exprs[pointer].kind => {
                self.taint(local, taint | all_if(self.depth > 0) & reach);
            }
            ExprKind::Global(id)
                if self.study.shader.globals[id].space == AddressSpace::Private =>
            {
                let known = self.study.private.entry(id).or_default();
                self.study.has_learnt |= of_module & !*known != 0;
                *known |= of_module;
            }
            _ => {}
        }
    }

    /// For a place, this is about its contents.
    fn value(&mut self, id: ExprId) -> Taint {
        let (shader, exprs) = (self.study.shader, self.exprs);
        let Expr { kind, ty, span } = exprs[id];
        shader.budget.spend(Work::Step, 1, span);
        match kind {
            ExprKind::Local(local) | ExprKind::Variable(local) => self.locals[local.index()],
            ExprKind::Global(id) if is_writable_buffer(&shader.globals[id]) => Taint::MAX,
            ExprKind::Global(id) => self.study.private.get(&id).copied().unwrap_or(0),
            ExprKind::Load(inner) | ExprKind::Deref(inner) | ExprKind::AddressOf(inner) => {
                self.value(inner)
            }
            ExprKind::Member(whole, member) => all_if(self.value(whole) & bit_of(member) != 0),
            ExprKind::Construct(parts) if !shader.types.members(ty).is_empty() => (0..)
                .zip(&exprs[parts])
                .fold(0, |taint, (at, &part)| taint | all_if(self.value(part) != 0) & bit_of(at)),
            ExprKind::Call(function, args) => self.call(function, &exprs[args]),
            ExprKind::Builtin(Builtin::ArrayLength, _) => 0,
            ExprKind::Builtin(builtin, args) => {
                let taint = self.operands(id);
                if taint != 0 && builtin.row().uniformity == Uniformity::Derivative {
                    self.study.fault.get_or_insert(span);
                }
                let reads_view = builtin == Builtin::TextureLoad
                    && (self.study.is_writable_view)(exprs[exprs[args][0]].ty);
                taint | all_if(reads_view || builtin.row().family == Family::Atomic)
            }
            _ => self.operands(id),
        }
    }

    fn operands(&mut self, id: ExprId) -> Taint {
        let mut taint = 0;
        self.exprs.for_each_operand(id, |operand| taint |= self.value(operand));
        all_if(taint != 0)
    }

    fn call(&mut self, function: FunctionId, args: &[ExprId]) -> Taint {
        let arguments = args.iter().map(|&argument| self.value(argument)).collect();
        let is_steered = self.is_steered || self.depth > 0;
        let outcome = self.study.outcome(TaintedCall { function, arguments, is_steered });
        for (&argument, &taint) in args.iter().zip(&outcome.arguments) {
            match self.exprs[argument] {
                Expr { kind: ExprKind::AddressOf(place), .. } => self.store(place, taint),
                Expr { kind: ExprKind::Local(local), ty, .. }
                    if self.study.shader.types.as_pointer(ty).is_some() =>
                {
                    self.taint(local, taint);
                }
                _ => {}
            }
        }
        outcome.result
    }
}
