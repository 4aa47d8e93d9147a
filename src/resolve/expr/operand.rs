//! What an expression resolves to.

use std::num::NonZeroU64;

use smallvec::SmallVec;
use wgslc_syntax::tree;

use crate::ast::ExprId;
use crate::types::{Type, Value};

/// A resolved expression. A constant joins the AST only when run-time code needs it.
///
/// It is packed into two words, so that even a `Resolved<Operand>` travels in registers.
#[derive(Clone, Copy)]
pub struct Operand {
    /// From the top: 32 bits of type, 29 of syntax, two of form, and a one.
    head: NonZeroU64,
    /// The bits of a constant, or else the index of the node.
    payload: u64,
}

pub type OperandList = SmallVec<[Operand; 4]>;

/// When an operand is known. The result of an operation has the latest form of its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OperandForm {
    Constant,
    /// An override-expression.
    Deferred,
    Runtime,
    /// Memory that has not been loaded.
    Place,
}

impl Operand {
    #[inline]
    fn pack(form: OperandForm, payload: u64, ty: Type, syntax: tree::ExprId) -> Self {
        let low = (syntax.index() as u32) << 3 | (form as u32) << 1;
        Self { head: NonZeroU64::MIN | (ty.index() as u64) << 32 | u64::from(low), payload }
    }

    #[inline]
    pub fn constant(value: Value, syntax: tree::ExprId) -> Self {
        Self::pack(OperandForm::Constant, value.bits(), value.ty, syntax)
    }

    #[inline]
    pub fn new(form: OperandForm, node: ExprId, ty: Type, syntax: tree::ExprId) -> Self {
        debug_assert!(form != OperandForm::Constant);
        Self::pack(form, node.index() as u64, ty, syntax)
    }

    #[inline]
    pub fn runtime(node: ExprId, ty: Type, syntax: tree::ExprId) -> Self {
        Self::new(OperandForm::Runtime, node, ty, syntax)
    }

    /// The same operand, as the value of other syntax.
    #[inline]
    pub fn at(self, syntax: tree::ExprId) -> Self {
        Self::pack(self.form(), self.payload, self.ty(), syntax)
    }

    /// For a place, the type stored there.
    #[inline]
    pub fn ty(self) -> Type {
        Type::from_index((self.head.get() >> 32) as usize)
    }

    #[inline]
    pub fn syntax(self) -> tree::ExprId {
        tree::ExprId::from_index(self.head.get() as u32 as usize >> 3)
    }

    #[inline]
    pub fn form(self) -> OperandForm {
        match self.head.get() >> 1 & 0b11 {
            0 => OperandForm::Constant,
            1 => OperandForm::Deferred,
            2 => OperandForm::Runtime,
            _ => OperandForm::Place,
        }
    }

    /// The node of an operand that is not constant.
    #[inline]
    pub fn node(self) -> ExprId {
        debug_assert!(!self.is_constant());
        ExprId::from_index(self.payload as usize)
    }

    /// The value of an operand that is constant.
    #[inline]
    pub fn value(self) -> Value {
        debug_assert!(self.is_constant());
        Value::from_bits(self.ty(), self.payload)
    }

    #[inline]
    pub fn as_constant(&self) -> Option<Value> {
        self.is_constant().then(|| self.value())
    }

    #[inline]
    pub fn is_constant(self) -> bool {
        self.form() == OperandForm::Constant
    }

    /// Whether it is known when a pipeline is created.
    pub fn is_early(self) -> bool {
        self.form() <= OperandForm::Deferred
    }

    #[inline]
    pub fn is_place(self) -> bool {
        self.form() == OperandForm::Place
    }
}
