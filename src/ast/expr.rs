//! Expressions.
//!
//! An expression is either a value or a *place*: memory that can be loaded, assigned or pointed
//! to. The type of a place is the type stored there. Every expression runs where it stands, left
//! to right, and has one parent; only leaves may be shared.

use std::ops::{Index, IndexMut};

use super::{FunctionId, GlobalId, IntrinsicRef, LocalId, OverrideId};
use crate::base::{Arena, BinaryOp, Id, List, Span, UnaryOp};
use crate::builtins::Builtin;
use crate::types::{Type, Value};

pub type ExprId = Id<Expr>;
pub type ExprList = List<ExprId>;

#[derive(Clone, Copy, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
}

// Expressions are most of what a compilation keeps in memory.
const _: () = assert!(size_of::<Expr>() <= 32);

#[derive(Clone, Copy, Debug)]
// With a one-byte tag, a node is copied in overlapping pieces, which stalls the processor.
#[repr(u32)]
pub enum ExprKind {
    Constant(Value),
    Override(OverrideId),
    /// The value of a `let` or a parameter.
    Local(LocalId),
    /// A place: a function's `var`.
    Variable(LocalId),
    /// A place: a module's `var`. Loading a texture or sampler gives its handle.
    Global(GlobalId),
    /// A function's name, as an operand of `saturatedCooperation`. No backend meets one.
    Function(FunctionId),
    /// A place: what a pointer points to.
    Deref(ExprId),
    AddressOf(ExprId),
    Load(ExprId),
    /// A structure's member; a place if the structure is one.
    Member(ExprId, u32),
    /// A vector's, matrix's or array's element; a place if the base is one.
    Index(ExprId, ExprId),
    /// Components of a vector. It is a place if the vector is one, which with several components
    /// happens only as the target of an assignment.
    Swizzle(ExprId, Swizzle),
    Unary(UnaryOp, ExprId),
    /// The operands have one type, but for a shift's `u32` count, and for `*` of floats, which
    /// also takes a vector or matrix with a scalar, and matrix products.
    Binary(BinaryOp, ExprId, ExprId),
    /// A vector from scalars and vectors, a matrix from columns, an array or a structure.
    Construct(ExprList),
    /// A vector from one scalar.
    Splat(ExprId),
    /// A scalar, vector or matrix with its components converted.
    Convert(ExprId),
    Bitcast(ExprId),
    Call(FunctionId, ExprList),
    Builtin(Builtin, ExprList),
    /// Only in lowered code.
    Intrinsic(IntrinsicRef, ExprList),
}

impl ExprKind {
    pub fn is_leaf(self) -> bool {
        use ExprKind::*;
        matches!(self, Constant(_) | Override(_) | Local(_) | Variable(_) | Global(_) | Function(_))
    }

    /// What a member, index or swizzle is taken from.
    pub fn base(self) -> Option<ExprId> {
        match self {
            Self::Member(base, _) | Self::Index(base, _) | Self::Swizzle(base, _) => Some(base),
            _ => None,
        }
    }

    /// The function that this calls or names.
    pub fn callee(self) -> Option<FunctionId> {
        match self {
            Self::Call(callee, _) | Self::Function(callee) => Some(callee),
            _ => None,
        }
    }

    /// The operands in order of evaluation.
    #[inline(always)]
    pub fn operands(&self) -> OperandIds {
        use ExprKind::*;
        match *self {
            Constant(_) | Override(_) | Local(_) | Variable(_) | Global(_) | Function(_) => {
                OperandIds::None
            }
            Deref(only)
            | AddressOf(only)
            | Load(only)
            | Member(only, _)
            | Swizzle(only, _)
            | Unary(_, only)
            | Splat(only)
            | Convert(only)
            | Bitcast(only) => OperandIds::One(only),
            Index(left, right) | Binary(_, left, right) => OperandIds::Two([left, right]),
            Construct(list) | Call(_, list) | Builtin(_, list) | Intrinsic(_, list) => {
                OperandIds::List(list)
            }
        }
    }

    /// The places of [`Self::operands`]: those in the node, or else a list.
    pub fn operands_mut(&mut self) -> ([Option<&mut ExprId>; 2], ExprList) {
        use ExprKind::*;
        match self {
            Constant(_) | Override(_) | Local(_) | Variable(_) | Global(_) | Function(_) => {
                ([None, None], List::EMPTY)
            }
            Deref(only)
            | AddressOf(only)
            | Load(only)
            | Member(only, _)
            | Swizzle(only, _)
            | Unary(_, only)
            | Splat(only)
            | Convert(only)
            | Bitcast(only) => ([Some(only), None], List::EMPTY),
            Index(left, right) | Binary(_, left, right) => ([Some(left), Some(right)], List::EMPTY),
            Construct(list) | Call(_, list) | Builtin(_, list) | Intrinsic(_, list) => {
                ([None, None], *list)
            }
        }
    }
}

/// What a node is computed from.
pub enum OperandIds {
    None,
    One(ExprId),
    Two([ExprId; 2]),
    List(ExprList),
}

/// One to four components of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swizzle {
    lanes: [u8; 4],
    width: u8,
}

impl Swizzle {
    pub fn new(lanes: &[u8]) -> Self {
        let padded = std::array::from_fn(|index| lanes.get(index).copied().unwrap_or(0));
        Self { lanes: padded, width: lanes.len() as u8 }
    }

    pub fn lanes(&self) -> &[u8] {
        &self.lanes[..usize::from(self.width)]
    }

    pub fn width(self) -> u32 {
        self.width.into()
    }

    /// The swizzle that picks from the original vector what `outer` picks from this one's result.
    pub fn then(self, outer: Self) -> Self {
        let mut combined = outer;
        for lane in &mut combined.lanes[..usize::from(outer.width)] {
            *lane = self.lanes[usize::from(*lane)];
        }
        combined
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.lanes().iter().map(|&lane| ['x', 'y', 'z', 'w'][usize::from(lane)])
    }
}

/// The expressions of a function, or of an override's initializer.
#[derive(Clone, Debug, Default)]
pub struct Exprs {
    /// In the resolver's order operands come before their parents. Dead nodes are not removed.
    pub nodes: Arena<Expr>,
    pub lists: Arena<ExprId>,
}

impl Exprs {
    #[inline(always)]
    pub fn for_each_operand(&self, id: ExprId, visit: impl FnMut(ExprId)) {
        let operands: &[ExprId] = match self[id].kind.operands() {
            OperandIds::None => return,
            OperandIds::One(only) => &[only],
            OperandIds::Two(both) => &{ both },
            OperandIds::List(list) => &self[list],
        };
        operands.iter().copied().for_each(visit);
    }

    /// Puts `new` in the first place that `old` has among the operands of `parent`.
    pub fn replace_operand(&mut self, parent: ExprId, old: ExprId, new: ExprId) {
        let (held, list) = self.nodes[parent].kind.operands_mut();
        let mut slots = held.into_iter().flatten().chain(&mut self.lists[list]);
        if let Some(slot) = slots.find(|slot| **slot == old) {
            *slot = new;
        }
    }

    /// What a chain of members, indices and swizzles starts from.
    pub fn root(&self, mut id: ExprId) -> ExprId {
        while let Some(base) = self[id].kind.base() {
            id = base;
        }
        id
    }

    /// The module's variable that a place, pointer or handle comes from, unless a local hides it.
    pub fn originating_global(&self, mut id: ExprId) -> Option<GlobalId> {
        use ExprKind::*;
        loop {
            id = match self[self.root(id)].kind {
                Global(global) => return Some(global),
                Deref(inner) | AddressOf(inner) | Load(inner) | Convert(inner) => inner,
                Builtin(_, view_args) => *self[view_args].first()?,
                _ => return None,
            };
        }
    }

    pub fn is_place(&self, id: ExprId) -> bool {
        matches!(
            self[self.root(id)].kind,
            ExprKind::Variable(_) | ExprKind::Global(_) | ExprKind::Deref(_)
        )
    }

    pub fn constant(&self, id: ExprId) -> Option<Value> {
        match self[id].kind {
            ExprKind::Constant(value) => Some(value),
            _ => None,
        }
    }
}

impl Index<ExprId> for Exprs {
    type Output = Expr;

    fn index(&self, id: ExprId) -> &Expr {
        &self.nodes[id]
    }
}

impl IndexMut<ExprId> for Exprs {
    fn index_mut(&mut self, id: ExprId) -> &mut Expr {
        &mut self.nodes[id]
    }
}

impl Index<ExprList> for Exprs {
    type Output = [ExprId];

    fn index(&self, list: ExprList) -> &[ExprId] {
        &self.lists[list]
    }
}
