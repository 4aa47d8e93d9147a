//! Keeps a float's sign modifiers out of integer instructions.
//!
//! DXBC writes `-x` and `abs(x)` as modifiers of an operand. FXC carries them through `asuint` into
//! instructions such as `ubfe` and `countbits`, then finds its own bytecode invalid (error X8000).
//! They may come from any distance, so each bitcast goes through a `max`, which FXC does not fold.
//!
//! ```wgsl
//! bitcast<u32>(-x)
//! // becomes
//! bits_of(-x)
//! fn bits_of(value: f32) -> u32 { let bits = bitcast<u32>(value); return max(bits, bits); }
//! ```

use crate::ast::*;
use crate::backends::hlsl::D3dOp;
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite};

pub fn shield_bitcasts(shader: &mut Shader) {
    rewrite(shader, &mut Shield);
}

struct Shield;

impl Rewrite for Shield {
    fn applies_to(&mut self, _: FunctionId, Function { exprs, .. }: &Function) -> bool {
        exprs.nodes.items().iter().any(|expr| float_operand(exprs, expr.kind).is_some())
    }

    /// What a buffer stores meets no such instruction.
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        match *kind {
            StmtKind::Evaluate(call)
                if let Some((D3dOp::BufferStore, _)) = D3dOp::of(b.term(call).kind()) =>
            {
                b.term(call).map_operands(|operand| {
                    operand.map_operands(|inner| self.tree(inner));
                    operand
                });
            }
            _ => b.rewrite_parts(kind, self),
        }
    }

    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        let value = b.term(float_operand(&b.function().exprs, term.kind())?);
        let words = value.ty.with_scalar(Scalar::U32);
        let bits = b.call_helper("bits_of", [("value", value)], words, |[value]| {
            let bits = value.bitcast(words).pin("bits");
            b.return_(bits.max(bits));
        });
        Some(bits.bitcast(term.ty))
    }
}

fn float_operand(exprs: &Exprs, kind: ExprKind) -> Option<ExprId> {
    match kind {
        ExprKind::Bitcast(value) if exprs[value].ty.has(Scalar::F32) => Some(value),
        _ => None,
    }
}
