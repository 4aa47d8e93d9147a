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

use crate::ast::{ExprKind, Form, Shader, StmtKind};
use crate::backends::hlsl::D3dOp;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::Scalar;

pub fn shield_bitcasts(shader: &mut Shader) {
    shader.needs(Form::TARGET_BUILTINS);
    rewrite_where(shader, &mut Shield, |rules, shader, id| shader.concerns(id, rules));
}

struct Shield;

impl Rewriter for Shield {
    /// What a buffer stores meets no such instruction.
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        match *kind {
            StmtKind::Evaluate(call)
                if let Some((D3dOp::BufferStore, operands)) = D3dOp::of(b.term(call).kind()) =>
            {
                b.terms(operands).for_each(|it| it.map_operands(|inner| inner.rewritten(self)));
            }
            _ => b.walk_parts(kind, self),
        }
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}

impl ExprRules for Shield {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        match node.kind {
            ExprKind::Bitcast(value) if node.at(value).ty.has(Scalar::F32) => {
                Some(|_, cast| Some(shielded_bits(cast.operand(0)).bitcast(cast.ty)))
            }
            _ => None,
        }
    }
}

fn shielded_bits(value: Term) -> Term {
    let (b, words) = (value.b, value.ty.with_scalar(Scalar::U32));
    b.call_helper("bits_of", [("value", value)], words, |[value]| {
        let bits = value.bitcast(words).pin("bits");
        b.return_(bits.max(bits));
    })
}
