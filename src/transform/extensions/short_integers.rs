//! Computes in 32 bits the builtins that targets lack for 16-bit integers.
//!
//! ```wgsl
//! countLeadingZeros(x) + subgroupAdd(x)
//! // becomes, for `u16`,
//! u16(countLeadingZeros(u32(x)) - 16) + u16(subgroupAdd(u32(x)))
//! ```
//!
//! Vulkan has the operations on bits only for 32, and needs a feature for subgroups of less.

use super::unless_idle;
use crate::ast::{ExprKind, Form, Shader, Stmt};
use crate::builtins::{Builtin, Family};
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::Scalar;

const WIDTH: u32 = 16;

pub fn widen_short_integers(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::GUARDED);
    rewrite_where(shader, &mut ShortIntegers, |rules, shader, id| shader.concerns(id, rules));
}

struct ShortIntegers;

impl ExprRules for ShortIntegers {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        use Builtin::*;
        let ExprKind::Builtin(builtin, _) = node.kind else { return None };
        Some(match builtin {
            _ if !node.ty.is_short_integer() => return None,
            CountLeadingZeros | CountTrailingZeros | CountOneBits | ReverseBits => of_bits,
            Dot | FirstLeadingBit | FirstTrailingBit | ExtractBits | InsertBits => of_numbers,
            SaturatedCooperation => return None,
            _ if builtin.row().family == Family::Subgroup => of_numbers,
            _ => return None,
        })
    }
}

impl Rewriter for ShortIntegers {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        unless_idle(b, stmt)
    }
}

/// These must not see a sign extended.
fn of_bits<'b>(_: &mut ShortIntegers, call: Term<'b>) -> Option<Term<'b>> {
    let builtin = call.as_builtin().0;
    let bits = call.operand(0).convert(Scalar::U16).convert(Scalar::U32);
    let result = match builtin {
        Builtin::CountLeadingZeros => bits.apply(builtin) - WIDTH,
        Builtin::CountTrailingZeros => (bits | 1u32 << WIDTH).apply(builtin),
        Builtin::ReverseBits => bits.apply(builtin) >> WIDTH,
        _ => bits.apply(builtin),
    };
    Some(result.convert(call.ty.scalar()?))
}

/// These give the same low bits for the same numbers.
fn of_numbers<'b>(_: &mut ShortIntegers, call: Term<'b>) -> Option<Term<'b>> {
    let (b, (builtin, args)) = (call.b, call.as_builtin());
    let word = if call.ty.is_signed_integer() { Scalar::I32 } else { Scalar::U32 };
    let widen = |arg: Term<'b>| if arg.ty.is_short_integer() { arg.convert(word) } else { arg };
    let mut args: Vec<_> = b.terms(args).map(widen).collect();
    if let (Builtin::ExtractBits | Builtin::InsertBits, [.., offset, count]) =
        (builtin, &mut args[..])
    {
        *offset = offset.min(WIDTH).pin("offset");
        *count = count.min(b.u32(WIDTH) - *offset);
    }
    let wide = b.builtin(builtin, &args, call.ty.with_scalar(word));
    Some(wide.without_effects().convert(call.ty.scalar()?))
}
