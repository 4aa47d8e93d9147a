//! Expressions, which never change and may share their operands.

use std::ops::Deref;
use std::rc::Rc;

use smallvec::SmallVec;
use wgslc_syntax::{BinaryOp, UnaryOp};

use super::WgslType;
use crate::builtins::Builtin;
use crate::types::Scalar;

#[derive(Clone, PartialEq, Eq)]
pub struct WgslExpr(Rc<WgslNode>);

#[derive(PartialEq, Eq)]
pub struct WgslNode {
    /// The nodes that it has when written out.
    pub size: u32,
    pub depth: u32,
    pub kind: Kind,
    pub ty: WgslType,
    pub phase: Phase,
    /// Its own, and those of its operands.
    pub effects: Effects,
    pub operands: Vec<WgslExpr>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    /// An integer extended to 64 bits, or the bits of a finite `f64`.
    Literal(u64),
    Global(usize),
    Local(usize),
    Unary(UnaryOp),
    Binary(BinaryOp),
    /// With no operand, the zero value. A vector of one scalar repeats it.
    Construct,
    Convert,
    Bitcast,
    Swizzle(SmallVec<[u8; 4]>),
    Member(u32),
    /// A member of the result of a builtin.
    Field(&'static str),
    Index,
    AddressOf,
    Deref,
    Builtin(Builtin),
    Helper(Rc<Helper>),
    /// The index among the program's functions.
    Call(usize),
}

/// A function that stands in for an instruction.
#[derive(PartialEq, Eq, Hash)]
pub struct Helper {
    pub name: &'static str,
    /// All that follows its name.
    pub source: String,
}

/// When WGSL evaluates an expression.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Const,
    Override,
    Runtime,
}

bitflags::bitflags! {
    /// What limits the places to which an expression can move, besides the locals that it reads.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Effects: u8 {
        /// It reads memory outside the function that may change.
        const READS = 1;
        /// Its result depends on which other invocations run it too.
        const CONVERGES = 2;
        /// It writes memory, synchronises or discards.
        const ACTS = 4;
    }
}

impl Deref for WgslExpr {
    type Target = WgslNode;

    fn deref(&self) -> &WgslNode {
        &self.0
    }
}

impl WgslExpr {
    pub fn leaf(kind: Kind, ty: WgslType, phase: Phase, effects: Effects) -> Self {
        Self(Rc::new(WgslNode {
            size: 1,
            depth: 1,
            kind,
            ty,
            phase,
            effects,
            operands: Vec::new(),
        }))
    }

    pub fn new(kind: Kind, ty: WgslType, operands: impl Into<Vec<Self>>) -> Self {
        Self::with_effects(kind, ty, operands, Effects::empty())
    }

    pub fn with_effects(
        kind: Kind,
        ty: WgslType,
        operands: impl Into<Vec<Self>>,
        effects: Effects,
    ) -> Self {
        let is_late = matches!(kind, Kind::Helper(_) | Kind::Call(_)) || !effects.is_empty();
        let phase = if is_late { Phase::Runtime } else { Phase::Const };
        let mut node =
            WgslNode { size: 1, depth: 1, kind, ty, phase, effects, operands: operands.into() };
        for operand in &node.operands {
            node.size = node.size.saturating_add(operand.size);
            node.depth = node.depth.max(operand.depth + 1);
            node.phase = node.phase.max(operand.phase);
            node.effects |= operand.effects;
        }
        Self(Rc::new(node))
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub fn acts(&self) -> bool {
        self.effects.contains(Effects::ACTS)
    }

    pub fn local(&self) -> Option<usize> {
        if let Kind::Local(local) = self.kind { Some(local) } else { None }
    }

    /// What it selects a part of.
    pub fn whole(&self) -> Option<&Self> {
        matches!(self.kind, Kind::Swizzle(_) | Kind::Member(_) | Kind::Index)
            .then(|| &self.operands[0])
    }

    /// The variable or value that it is a part of, or else itself.
    pub fn root(&self) -> &Self {
        self.whole().map_or(self, Self::root)
    }

    /// Whether it selects the same part of its root every time.
    pub fn has_fixed_path(&self) -> bool {
        let is_fixed = |index: &Self| index.phase != Phase::Runtime;
        self.whole()
            .is_none_or(|whole| whole.has_fixed_path() && self.operands[1..].iter().all(is_fixed))
    }

    pub fn integer(&self) -> Option<i128> {
        match (&self.kind, &self.ty) {
            (&Kind::Literal(bits), WgslType::Scalar(Scalar::I32 | Scalar::I64)) => {
                Some((bits as i64).into())
            }
            (&Kind::Literal(bits), WgslType::Scalar(Scalar::U32 | Scalar::U64 | Scalar::Bool)) => {
                Some(bits.into())
            }
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        let Kind::Literal(bits) = self.kind else { return None };
        Some(self.integer().map_or(f64::from_bits(bits), |integer| integer as f64))
    }

    /// The components of a scalar or vector, if all are literals.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        let is_known = self.phase == Phase::Const && self.ty.is_scalar_or_vector();
        let components = is_known.then(|| self.components())?;
        components.iter().map(Self::number).collect()
    }

    /// Calls `visit` on itself and on all that it holds.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.operands.iter().for_each(|operand| operand.walk(visit));
    }
}
