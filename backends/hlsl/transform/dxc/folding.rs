//! Foresees which constants DXC may work out, once it has inlined every call.
//!
//! A value is traced back to where it comes from, whatever the order of statements. Only the
//! functions on that way are looked at, and what cannot be traced may be any constant.

use foldhash::HashMap;

use crate::ast::{
    Constructs, ExprId, ExprKind, ExprList, Function, FunctionId, LocalId, Shader, StmtKind,
    walk_stmts,
};
use crate::base::{Arrange, BinaryOp, UnaryOp};
use crate::builtins::{Builtin, Family};
use crate::types::{AddressSpace, Scalar, Value};

/// Keeps the recursion within the stack.
const DEEPEST_TRACE: u32 = 96;

/// The constants that a value, or any part of it, may be folded to. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folds {
    Never,
    /// Such as `x * scale`, where only `scale` may be a constant.
    ToZero,
    ToFinite,
    ToAnything,
}

/// A local of a function or, without one, its result.
type Holder = (FunctionId, Option<LocalId>);

/// One of the values that a holder is given.
#[derive(Clone, Copy)]
enum Inflow {
    Value(ExprId),
    Update(BinaryOp, ExprId),
    Known(Folds),
}

/// Sorted by local.
type Inflows = Vec<(Option<LocalId>, Inflow)>;

pub struct Folding<'a> {
    shader: &'a Shader,
    /// By function.
    sources: Vec<Option<Inflows>>,
    /// Each call's callee, caller and arguments, sorted by callee.
    calls: Option<Vec<(FunctionId, FunctionId, ExprList)>>,
    known: HashMap<Holder, Folds>,
    depth: u32,
}

impl<'a> Folding<'a> {
    pub fn new(shader: &'a Shader) -> Self {
        Self { shader, sources: Vec::new(), calls: None, known: HashMap::default(), depth: 0 }
    }

    /// For a place, this is about its contents.
    pub fn of(&mut self, function: FunctionId, id: ExprId) -> Folds {
        if self.depth == DEEPEST_TRACE {
            return Folds::ToAnything;
        }
        self.depth += 1;
        let folds = self.trace(function, id);
        self.depth -= 1;
        folds
    }

    fn trace(&mut self, function: FunctionId, id: ExprId) -> Folds {
        use ExprKind::*;
        let shader = self.shader;
        let exprs = &shader.functions[function].exprs;
        match exprs[id].kind {
            Constant(value) if value.is_zero() => Folds::ToZero,
            Constant(_) | Override(_) => Folds::ToFinite,
            Global(global) => match shader.globals[global].space {
                AddressSpace::Private | AddressSpace::Workgroup => Folds::ToAnything,
                _ => Folds::Never,
            },
            Deref(_) | AddressOf(_) | Function(_) => Folds::ToAnything,
            Local(local) | Variable(local) => self.of_holder((function, Some(local))),
            Call(callee, _) => self.of_holder((callee, None)),
            Load(whole)
            | Member(whole, _)
            | Index(whole, _)
            | Swizzle(whole, _)
            | Splat(whole)
            | Unary(UnaryOp::Negate, whole) => self.of(function, whole),
            Convert(value) if exprs[value].ty.is_float() || exprs[id].ty.has(Scalar::F16) => {
                computed_from(self.of(function, value))
            }
            Convert(value) => self.of(function, value).min(Folds::ToFinite),
            Unary(_, value) | Bitcast(value) => computed_from(self.of(function, value)),
            Binary(op, left, right) => {
                let [left, right] = [left, right].map(|operand| self.operand(function, operand));
                combined(op, left, right)
            }
            Construct(parts) => self.widest(function, &exprs[parts]),
            Builtin(builtin, args) => self.of_builtin(function, builtin, &exprs[args]),
            Intrinsic(_, args) => computed_from(self.narrowest(function, &exprs[args])),
        }
    }

    fn of_builtin(&mut self, function: FunctionId, builtin: Builtin, args: &[ExprId]) -> Folds {
        match builtin {
            _ if builtin.row().family == Family::Texture => Folds::Never,
            Builtin::Select => self.widest(function, &args[..2]),
            _ if is_never_infinite(builtin) => match self.narrowest(function, args) {
                Folds::Never => Folds::Never,
                _ => Folds::ToFinite,
            },
            // DXC expands these to arithmetic, from which a constant weight can drop an operand.
            Builtin::Mix | Builtin::FaceForward | Builtin::Reflect | Builtin::Refract => {
                computed_from(self.widest(function, &args[..2]))
            }
            _ => computed_from(self.narrowest(function, args)),
        }
    }

    fn widest(&mut self, function: FunctionId, values: &[ExprId]) -> Folds {
        values.iter().map(|&value| self.of(function, value)).max().unwrap_or(Folds::Never)
    }

    fn narrowest(&mut self, function: FunctionId, values: &[ExprId]) -> Folds {
        let mut narrowest = if values.is_empty() { Folds::Never } else { Folds::ToAnything };
        for &value in values {
            if narrowest != Folds::Never {
                narrowest = narrowest.min(self.of(function, value));
            }
        }
        narrowest
    }

    fn operand(&mut self, function: FunctionId, id: ExprId) -> FoldedOperand {
        let is_plain_factor = |value: Value| {
            (value.ty.is_scalar() || value.ty.is_vector())
                && self.shader.constants.lanes(value).all(|lane| !lane.is_zero())
        };
        let constant = self.shader.functions[function].exprs.constant(id);
        let is_nonzero_literal = constant.is_some_and(is_plain_factor);
        FoldedOperand { folds: self.of(function, id), is_nonzero_literal }
    }

    fn of_holder(&mut self, holder @ (function, local): Holder) -> Folds {
        if let Some(&known) = self.known.get(&holder) {
            return known;
        }
        // This is what a variable that is computed from itself finds.
        self.known.insert(holder, Folds::ToAnything);
        let parameters = &self.shader.functions[function].parameters;
        let folds = match parameters.iter().position(|it| Some(it.local) == local) {
            Some(position) => self.of_parameter(function, position),
            None => self.of_sources(holder),
        };
        self.known.insert(holder, folds);
        folds
    }

    /// An entry point has no callers.
    fn of_parameter(&mut self, callee: FunctionId, position: usize) -> Folds {
        let shader = self.shader;
        let calls = self.calls.get_or_insert_with(|| calls_of(shader));
        let first = calls.partition_point(|call| call.0 < callee);
        let calls: Vec<_> =
            calls[first..].iter().copied().take_while(|call| call.0 == callee).collect();
        let of_call = |(_, caller, args): (_, FunctionId, ExprList)| {
            let argument = shader.functions[caller].exprs[args].get(position);
            argument.map_or(Folds::Never, |&argument| self.of(caller, argument))
        };
        calls.into_iter().map(of_call).max().unwrap_or(Folds::Never)
    }

    fn of_sources(&mut self, (function, local): Holder) -> Folds {
        let shader = self.shader;
        self.sources.resize(shader.functions.len(), None);
        let sources = self.sources[function.index()]
            .get_or_insert_with(|| sources_of(&shader.functions[function]));
        let first = sources.partition_point(|source| source.0 < local);
        let sources: smallvec::SmallVec<[_; 4]> =
            sources[first..].iter().copied().take_while(|source| source.0 == local).collect();
        let of_source = |(_, source)| match source {
            Inflow::Value(value) => self.of(function, value),
            Inflow::Update(op, value) => {
                let old = FoldedOperand { folds: Folds::ToAnything, is_nonzero_literal: false };
                combined(op, old, self.operand(function, value))
            }
            Inflow::Known(folds) => folds,
        };
        sources.into_iter().map(of_source).max().unwrap_or(Folds::ToAnything)
    }
}

/// DXC folds its own operations only where their operands and results are finite.
pub fn is_never_infinite(builtin: Builtin) -> bool {
    use Builtin::*;
    matches!(
        builtin,
        Abs | Clamp | Cos | Fract | Max | Min | Saturate | Sign | Sin | Smoothstep | Step
    )
}

fn computed_from(operand: Folds) -> Folds {
    if operand == Folds::Never { Folds::Never } else { Folds::ToAnything }
}

#[derive(Clone, Copy)]
struct FoldedOperand {
    folds: Folds,
    is_nonzero_literal: bool,
}

fn combined(op: BinaryOp, left: FoldedOperand, right: FoldedOperand) -> Folds {
    use BinaryOp::*;
    let (narrowest, widest) = (left.folds.min(right.folds), left.folds.max(right.folds));
    match (op, narrowest) {
        (Add | Subtract, Folds::Never) => Folds::Never,
        (Add | Subtract, Folds::ToZero) => widest,
        (Multiply | Divide, _) if widest == Folds::Never => Folds::Never,
        (Multiply, Folds::Never) if left.is_nonzero_literal || right.is_nonzero_literal => {
            Folds::Never
        }
        (Multiply, Folds::Never | Folds::ToZero) => Folds::ToZero,
        (Divide, Folds::Never) if left.folds == Folds::Never || left.is_nonzero_literal => {
            Folds::Never
        }
        (Divide, Folds::Never) => Folds::ToZero,
        (Divide, Folds::ToZero) if right.is_nonzero_literal => Folds::ToZero,
        (Add | Subtract | Multiply | Divide, _) => Folds::ToAnything,
        // The others give integers and booleans, whose bits a compiler often knows.
        _ => Folds::ToFinite,
    }
}

/// Calls in dead code count too.
fn calls_of(shader: &Shader) -> Vec<(FunctionId, FunctionId, ExprList)> {
    let mut calls = Vec::new();
    for (caller, function) in shader.functions.iter() {
        if function.constructs.contains(Constructs::CALL) {
            calls.extend(function.exprs.nodes.items().iter().filter_map(|expr| match expr.kind {
                ExprKind::Call(callee, args) => Some((callee, caller, args)),
                _ => None,
            }));
        }
    }
    calls.arrange_by_key(|call| (call.0, call.1));
    calls
}

fn sources_of(Function { exprs, body, locals, constructs, .. }: &Function) -> Inflows {
    let variable_of = |place| match exprs[exprs.root(place)].kind {
        ExprKind::Variable(local) => Some(local),
        _ => None,
    };
    let mut sources = Inflows::with_capacity(locals.len());
    walk_stmts(body, &mut |stmt| match stmt.kind {
        StmtKind::Let(local, value) | StmtKind::Var(local, Some(value)) => {
            sources.push((Some(local), Inflow::Value(value)));
        }
        StmtKind::Var(local, None) => sources.push((Some(local), Inflow::Known(Folds::ToZero))),
        StmtKind::Assign { place, op, value } if let Some(local) = variable_of(place) => {
            let source = op.map_or(Inflow::Value(value), |op| Inflow::Update(op, value));
            sources.push((Some(local), source));
        }
        StmtKind::Return(Some(value)) => sources.push((None, Inflow::Value(value))),
        _ => {}
    });
    if constructs.contains(Constructs::POINTER) {
        let escaping = exprs.nodes.items().iter().filter_map(|expr| match expr.kind {
            ExprKind::AddressOf(place) => variable_of(place),
            _ => None,
        });
        sources.extend(escaping.map(|local| (Some(local), Inflow::Known(Folds::ToAnything))));
    }
    sources.arrange_by_key(|source| source.0);
    sources
}
