//! SPIR-V instructions as expressions of the AST.

use crate::ast::{Intrinsic, IntrinsicForm, Type};
use crate::transform::toolkit::{Builder, Term};

/// The [`Intrinsic`] for an opcode, which has no effects unless it is marked so.
macro_rules! instruction {
    ($op:ident) => {
        $crate::backends::spirv::intrinsics::instruction!($op, has_effects: false)
    };
    ($op:ident, has_effects: $has_effects:literal) => {
        const {
            &$crate::ast::Intrinsic::untyped(
                concat!("Op", stringify!($op)),
                $crate::ast::IntrinsicForm::Opcode(spirv::Op::$op as u16),
                $has_effects,
            )
        }
    };
}

/// The [`Intrinsic`] for an opcode that writes memory or synchronises.
macro_rules! effect {
    ($op:ident) => {
        $crate::backends::spirv::intrinsics::instruction!($op, has_effects: true)
    };
}

pub(super) use {effect, instruction};

/// Marks a constant that an instruction holds as a word of its own rather than by id.
pub static LITERAL: Intrinsic = Intrinsic::untyped("literal", IntrinsicForm::Function, false);

pub fn literal(b: &Builder, word: u32) -> Term<'_> {
    b.intrinsic(&LITERAL, &[b.u32(word)], Type::U32)
}
