//! A load or a store of a subgroup matrix, as backends find it once its spellings have become one.

use crate::ast::ExprKind;
use crate::builtins::Builtin::{CoopLoad, CoopLoadT, CoopStore, CoopStoreT};
use crate::transform::toolkit::Term;
use crate::types::{SubgroupMatrix, Type, TypeKind};

/// The operands of `coopLoad`, `coopStore` or their twins.
#[derive(Clone, Copy)]
pub struct MatrixTransfer<'b> {
    call: Term<'b>,
    pub stored: Option<Term<'b>>,
    /// The element of an array that the matrix starts at.
    pub first: Term<'b>,
    /// In such elements.
    pub stride: Term<'b>,
    pub is_column_major: bool,
    pub shape: SubgroupMatrix,
}

impl<'b> MatrixTransfer<'b> {
    pub fn is(kind: ExprKind) -> bool {
        matches!(kind, ExprKind::Builtin(CoopLoad | CoopLoadT | CoopStore | CoopStoreT, _))
    }

    pub fn of(call: Term<'b>) -> Self {
        let (builtin, args) = call.as_builtin();
        let stored = (call.ty == Type::VOID).then(|| call.operand(0));
        let [pointer, stride] = [2, 1].map(|back| call.operand(args.len() - back));
        let is_column_major = matches!(builtin, CoopLoad | CoopStore);
        let shape = shape_of(stored.unwrap_or(call));
        Self { call, stored, first: pointer.deref(), stride, is_column_major, shape }
    }

    /// The type of the matrix.
    pub fn ty(self) -> Type {
        self.stored.unwrap_or(self.call).ty
    }

    pub fn element_bytes(self) -> u32 {
        self.call.b.types().info(self.first.ty).stride()
    }

    /// The same call, for a matrix that starts at `first` and has this `stride`.
    pub fn at(self, first: Term<'b>, stride: Term<'b>) -> Term<'b> {
        let args: Vec<_> = self.stored.into_iter().chain([first.address(), stride]).collect();
        self.call.b.builtin(self.call.as_builtin().0, &args, self.call.ty)
    }
}

pub fn shape_of(matrix: Term) -> SubgroupMatrix {
    matrix.b.types().as_subgroup_matrix(matrix.ty).expect("a subgroup matrix")
}

/// The array that `place` is an element of, and its index.
pub fn array_and_index(place: Term) -> Option<[Term; 2]> {
    let ExprKind::Index(..) = place.kind() else { return None };
    let is_array =
        |it: &[Term; 2]| matches!(place.b.types().kind(it[0].ty), TypeKind::Array { .. });
    Some(place.operands()).filter(is_array)
}
