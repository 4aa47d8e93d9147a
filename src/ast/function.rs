//! Functions, and the summary that lets a transform skip those that it has no business in.

use bitflags::bitflags;

use super::{Block, Effect, Expr, ExprId, ExprKind, Exprs, StmtKind};
use crate::base::{Arena, BinaryOp, Id, Span};
use crate::budget::{Budget, Work};
use crate::builtins::Builtin;
use crate::types::{Io, Name, Type, Types};

pub type FunctionId = Id<Function>;
pub type LocalId = Id<Local>;

#[derive(Clone, Debug)]
pub struct Function {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    /// [`Type::VOID`] if it returns nothing.
    pub result: Type,
    pub result_io: Io,
    pub locals: Arena<Local>,
    pub exprs: Exprs,
    pub body: Block,
    pub constructs: Constructs,
    /// Whether a call can write memory outside the function, discard or synchronise.
    pub has_effects: bool,
}

/// A parameter, a `let` or a `var`.
#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub name: Name,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub local: LocalId,
    pub io: Io,
}

bitflags! {
    /// What a function may contain. A bit can outlive its construct, but is never missing.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Constructs: u32 {
        /// A call that lets its callee write a variable that it can reach in two ways.
        const ALIASING_CALL = 1 << 31;
        const OVERRIDE = 1 << 0;
        const CALL = 1 << 1;
        const BUILTIN = 1 << 2;
        const INTRINSIC = 1 << 3;
        const SHORT_CIRCUIT = 1 << 4;
        const INDEX = 1 << 5;
        /// `&` or `*`.
        const POINTER = 1 << 6;
        /// An expression nested more than [`SHALLOW_DEPTH`] deep.
        const DEEP_EXPRESSION = 1 << 7;
        const COMPOUND_ASSIGNMENT = 1 << 8;
        /// An assignment to several components of a vector.
        const SWIZZLE_ASSIGNMENT = 1 << 9;
        /// A `let` of a pointer, a texture or a sampler.
        const OPAQUE_LET = 1 << 10;
        const ELSE_IF = 1 << 11;
        const SWITCH = 1 << 12;
        const LOOP = 1 << 13;
        const CONTINUE = 1 << 14;
        const DISCARD = 1 << 15;
        const EVALUATE = 1 << 16;
        /// A builtin that must be called in uniform control flow, here or in a callee.
        const COLLECTIVE = 1 << 17;
        /// `select`, or `&` or `|` of two `bool`s.
        const CHOICE = 1 << 18;
    }
}

impl Constructs {
    /// What one node adds to the summary of its function.
    #[inline(always)]
    pub fn of_expr(kind: ExprKind, ty: Type) -> Self {
        match kind {
            ExprKind::Override(_) => Self::OVERRIDE,
            ExprKind::Call(..) | ExprKind::Function(_) => Self::CALL,
            ExprKind::Builtin(builtin, _) if builtin.row().uniformity.is_collective() => {
                Self::BUILTIN | Self::COLLECTIVE
            }
            ExprKind::Builtin(Builtin::Select, _) => Self::BUILTIN | Self::CHOICE,
            ExprKind::Builtin(..) => Self::BUILTIN,
            ExprKind::Intrinsic(intrinsic, _) if intrinsic.effect == Effect::Collective => {
                Self::INTRINSIC | Self::COLLECTIVE
            }
            ExprKind::Intrinsic(..) => Self::INTRINSIC,
            ExprKind::Binary(op, ..) if op.short_circuits() => Self::SHORT_CIRCUIT,
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) if ty == Type::BOOL => Self::CHOICE,
            ExprKind::Index(..) => Self::INDEX,
            ExprKind::Deref(_) | ExprKind::AddressOf(_) => Self::POINTER,
            _ => Self::empty(),
        }
    }
}

/// Downstream compilers limit how deeply brackets nest, so deeper expressions are cut into `let`s.
pub const SHALLOW_DEPTH: u32 = 32;

impl Function {
    pub fn new(name: Name, result: Type) -> Self {
        Self {
            name,
            parameters: Vec::new(),
            result,
            result_io: Io::default(),
            locals: Arena::default(),
            exprs: Exprs::default(),
            body: Block::new(),
            constructs: Constructs::empty(),
            has_effects: false,
        }
    }

    /// A copy with room for what transforms usually add.
    pub fn clone_for_lowering(&self) -> Self {
        let Exprs { nodes, lists } = &self.exprs;
        let room = nodes.len() / 4 + 8;
        Self {
            parameters: self.parameters.clone(),
            locals: self.locals.clone_with_room(room / 16),
            exprs: Exprs {
                nodes: nodes.clone_with_room(room),
                lists: lists.clone_with_room(room / 2),
            },
            body: self.body.clone(),
            ..*self
        }
    }

    /// Charges for holding and lowering a copy.
    pub fn charge(&self, budget: &Budget, span: Option<Span>) {
        budget.spend(Work::Function, 1, span);
        budget.spend(Work::Node, self.exprs.nodes.len() + self.locals.len(), span);
        budget.spend(Work::Step, self.exprs.lists.len(), span);
    }

    pub fn add_parameter(&mut self, name: Name, ty: Type, io: Io) -> LocalId {
        let local = self.locals.push(Local { name, ty });
        self.parameters.push(Parameter { local, io });
        local
    }

    /// Adds an expression, keeping the summary true.
    #[inline(always)]
    pub fn add_expr(&mut self, kind: ExprKind, ty: Type, span: Span) -> ExprId {
        self.constructs |= Constructs::of_expr(kind, ty);
        self.exprs.nodes.push(Expr { kind, ty, span })
    }

    /// Keeps the summary true for a statement that is about to join the body.
    #[inline]
    pub fn note_stmt(&mut self, types: &Types, kind: &StmtKind) {
        self.constructs |= self.constructs_of(types, kind);
    }

    /// What one statement adds to the summary.
    #[inline]
    pub fn constructs_of(&self, types: &Types, kind: &StmtKind) -> Constructs {
        match *kind {
            StmtKind::Assign { place, op, .. } => {
                let Expr { kind, ty, .. } = self.exprs[place];
                let mut found = Constructs::empty();
                found.set(Constructs::COMPOUND_ASSIGNMENT, op.is_some());
                found.set(
                    Constructs::SWIZZLE_ASSIGNMENT,
                    matches!(kind, ExprKind::Swizzle(..)) && ty.is_vector(),
                );
                found
            }
            StmtKind::Let(local, _) => match self.locals[local].ty {
                ty if ty.is_numeric() || types.info(ty).is_plain() => Constructs::empty(),
                _ => Constructs::OPAQUE_LET,
            },
            StmtKind::If { ref arms, .. } if arms.len() > 1 => Constructs::ELSE_IF,
            StmtKind::Evaluate(_) => Constructs::EVALUATE,
            StmtKind::Switch { .. } => Constructs::SWITCH,
            StmtKind::Loop(_) => Constructs::LOOP,
            StmtKind::Continue => Constructs::CONTINUE,
            StmtKind::Discard => Constructs::DISCARD,
            _ => Constructs::empty(),
        }
    }
}

impl Default for Function {
    fn default() -> Self {
        Self::new(Name::Fixed(""), Type::VOID)
    }
}
