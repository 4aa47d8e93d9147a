//! Leaves only expressions that are one instruction each.
//!
//! ```wgsl
//! let levels = textureNumLevels(image); let on = bool(n);
//! // becomes
//! let levels = ImageQueryLevels(image); let on = n != 0;
//! ```
//!
//! Most rules swap one expression for another and need no statement, so they run over a function's
//! arena, which is much cheaper than walking its body. That visits dead expressions too, harmlessly.

use super::{atomics, images, matrices, numeric, subgroup_matrices, subgroups};
use crate::ast::{ExprId, ExprKind, ExprList, Form, FunctionId, Shader};
use crate::backends::spirv::environment::Environment;
use crate::base::BinaryOp;
use crate::builtins::{Builtin, Family};
use crate::options::SpirvVersion;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::types::Scalar;

pub fn select_instructions(shader: &mut Shader, environment: Environment) {
    shader
        .needs(Form::OPENED | Form::NO_BUFFER_VIEWS | Form::PASSABLE_POINTERS)
        .establishes(Form::TARGET_BUILTINS);
    let (mut selection, mut swaps) = (InstructionSelection { environment }, Vec::new());
    edit(shader, |b| {
        let functions = b.shader().functions.ids();
        for id in functions {
            if selection.find_swaps(&b.shader(), id, &mut swaps) {
                swaps.clear();
                b.walk_function(id, &mut selection);
            } else if !swaps.is_empty() {
                b.rebuild(id, |body| {
                    for (id, rule) in swaps.drain(..) {
                        let term = b.term(id);
                        b.at(term.span());
                        rule(&mut selection, term)
                            .into_iter()
                            .for_each(|new| term.replace_with(new));
                    }
                    b.keep_all(body);
                });
            }
        }
    });
}

struct InstructionSelection {
    environment: Environment,
}

enum SelectedRule {
    /// Its result has the same type, does not hold the old node, and needs no statement.
    Swap(ExprRule<InstructionSelection>),
    Walk(ExprRule<InstructionSelection>),
}

impl InstructionSelection {
    fn select(&self, node: Node) -> Option<SelectedRule> {
        use SelectedRule::{Swap, Walk};

        Some(match node.kind {
            ExprKind::Binary(op, left, right) if node.ty.is_matrix() => match op {
                BinaryOp::Multiply if matrices::may_confuse_mesa(node, [left, right]) => {
                    Walk(|_, product| Some(matrices::take_apart(product)))
                }
                BinaryOp::Multiply => return None,
                _ => Walk(|_, sum| Some(matrices::binary(sum))),
            },
            ExprKind::Convert(from) => match node.at(from).ty {
                _ if node.ty.is_matrix() => Walk(|_, term| matrices::convert(term)),
                from if from == node.ty => return None,
                from if from.has(Scalar::Bool) => Swap(|_, term| Some(numeric::from_bool(term))),
                _ if node.ty.has(Scalar::Bool) => Swap(|_, term| Some(term.operand(0).ne(0))),
                from if numeric::extends_zeros(from, node.ty) => {
                    Swap(|_, term| Some(numeric::extend_zeros(term)))
                }
                _ => return None,
            },
            ExprKind::Builtin(builtin, arguments) => {
                self.select_builtin(node, builtin, arguments)?
            }
            _ => return None,
        })
    }

    fn select_builtin(&self, node: Node, builtin: Builtin, args: ExprList) -> Option<SelectedRule> {
        use Builtin::*;
        use SelectedRule::{Swap, Walk};

        let ends_with_scalar =
            || node.ty.is_vector() && node.at(node.exprs[args][2]).ty.is_scalar();
        Some(match builtin {
            ExtractBits => Swap(|_, call| Some(numeric::extract_bits(call))),
            Dot4I8Packed | Dot4U8Packed => Swap(|_, call| Some(numeric::packed_dot(call))),
            Mix if ends_with_scalar() => Swap(|_, call| Some(numeric::splat_last_operand(call))),
            Select if self.environment.version < SpirvVersion::V1_4 && ends_with_scalar() => {
                Swap(|_, call| Some(numeric::splat_last_operand(call)))
            }
            AtomicCompareExchangeWeak | AtomicStoreMin | AtomicStoreMax => {
                Walk(|it, call| Some(atomics::atomic(call, it.environment)))
            }
            // It has been lowered wherever it can run.
            SaturatedCooperation => return None,
            _ => match builtin.row().family {
                Family::Texture if builtin.texel_atomic().is_some() => {
                    Walk(|it, call| images::builtin(call, it.environment))
                }
                Family::Texture => Swap(|it, call| images::builtin(call, it.environment)),
                Family::Atomic => Swap(|it, call| Some(atomics::atomic(call, it.environment))),
                Family::Barrier => Swap(|it, call| atomics::barrier(call, it.environment)),
                Family::Subgroup => Swap(|_, call| Some(subgroups::builtin(call))),
                Family::Value | Family::Derivative | Family::Buffer => return None,
                Family::Print => Swap(|_, call| Some(numeric::widen_printed_halves(call))),
                Family::SubgroupMatrix => Walk(|_, call| subgroup_matrices::count_scalars(call)),
                // The guards have replaced these, but leave dead nodes.
                Family::RayQuery => return None,
            },
        })
    }

    /// Lists the swaps in a function. Stops, and says so, at a rule that needs the walk.
    fn find_swaps(
        &self,
        shader: &Shader,
        function: FunctionId,
        swaps: &mut Vec<(ExprId, ExprRule<Self>)>,
    ) -> bool {
        for (index, node) in shader.nodes(function).enumerate() {
            match self.select(node) {
                Some(SelectedRule::Swap(rule)) => swaps.push((ExprId::from_index(index), rule)),
                Some(SelectedRule::Walk(_)) => return true,
                None => {}
            }
        }
        false
    }
}

impl ExprRules for InstructionSelection {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        self.select(node).map(|(SelectedRule::Swap(rule) | SelectedRule::Walk(rule))| rule)
    }
}

impl Rewriter for InstructionSelection {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn textures_atomics_and_subgroups() {
        let source = "
            enable subgroups;
            @group(0) @binding(0) var depths: texture_depth_2d_array;
            @group(0) @binding(1) var nearest: sampler;
            @group(0) @binding(2) var<storage, read_write> peak: atomic<i32>;
            @fragment fn main(@location(0) at: vec2f) {
                let depth = textureSampleLevel(depths, nearest, at, 2, 1, vec2(3, 4));
                atomicMax(&peak, subgroupExclusiveAdd(i32(depth > 0.5)));
            }";
        check!(source, |shader| select_instructions(shader, Environment::default()));
    }

    #[test]
    fn matrices_and_compare_exchange() {
        let source = "
            var<private> m: mat2x2f;
            var<workgroup> lock: atomic<u32>;
            @compute @workgroup_size(1) fn main() {
                if atomicCompareExchangeWeak(&lock, u32(m[0].x), 1).exchanged { m = m * m - m; }
            }";
        check!(source, |shader| select_instructions(shader, Environment::default()));
    }
}
