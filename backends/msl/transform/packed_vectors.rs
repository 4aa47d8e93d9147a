//! Reads and writes three-component vectors as the twelve (or six) bytes that they are in WGSL.
//!
//! ```wgsl
//! out[i] = light.color;
//! // becomes
//! *PackedReference(&out[i]) = Unpack(light.color);
//! ```
//!
//! Metal's `float3` has a fourth component, which a store may write. Where the layout declares a
//! `packed_float3` instead, its value is converted as it is read, since not every function takes
//! one. The elements of arrays and the columns of matrices are plain, as that gives their stride,
//! so a store to one in a buffer goes through a packed reference. Clang lets vector types alias.

use crate::ast::{Expr, ExprKind, Exprs, Form, Shader, StmtKind};
use crate::backends::msl::intrinsics::MetalOp;
use crate::backends::msl::layout::{MetalLayout, is_packable};
use crate::diagnostics::Problem;
use crate::transform::specialize_on_arguments;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, apply_plain_rules, rewrite_where,
};
use crate::types::{AddressSpace, Contents, Types};

/// Afterwards every pointer to such a vector in a buffer points to a packed one.
pub fn access_packed_vectors(shader: &mut Shader, layout: &MetalLayout) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS).precedes(Form::TARGET_BUILTINS);
    if !layout.shares_packable_vectors() {
        return Ok(());
    }
    // A parameter cannot refer to a packed vector in one call and a plain one in another.
    specialize_on_arguments(shader, |types, exprs, argument| {
        let Some(pointer) = types.as_pointer(exprs[argument].ty) else { return false };
        let is_member = matches!(exprs[argument].kind,
            ExprKind::AddressOf(place) if is_packed_member(layout, types, exprs, exprs[place]));
        is_packable(pointer.store) && (pointer.space.is_host_shared() || is_member)
    })?;
    let writes_padding = shader.globals.items().iter().any(|global| {
        global.space == AddressSpace::Storage
            && global.access.writes()
            && shader.types.holds(global.ty, Contents::PADDING)
    });
    apply_plain_rules(shader, &mut PackedReads { layout });
    rewrite_where(shader, &mut PackedStores, |_, shader, id| {
        writes_padding
            && shader.functions[id].has_effects
            && shader.nodes(id).any(|node| is_plain_element(&node))
    });
    Ok(())
}

fn is_packed_member(layout: &MetalLayout, types: &Types, exprs: &Exprs, expr: Expr) -> bool {
    matches!(expr.kind, ExprKind::Member(base, index) if layout.is_packed(types, exprs[base].ty, index))
}

struct PackedReads<'a> {
    layout: &'a MetalLayout,
}

impl ExprRules for PackedReads<'_> {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let Node { shader, exprs, expr } = node;
        let is_packed = |expr: Expr| match expr.kind {
            ExprKind::Global(id) => shader.globals[id].space.is_host_shared(),
            _ => is_packed_member(self.layout, &shader.types, exprs, expr),
        };
        let reads_packed = is_packable(expr.ty)
            && match expr.kind {
                ExprKind::Load(place) => is_packed(exprs[place]),
                ExprKind::Member(base, _) => is_packed(*expr) && !exprs.is_place(base),
                _ => false,
            };
        reads_packed.then_some(|_, read| Some(read.b.intrinsic(MetalOp::Unpack, &[read], read.ty)))
    }
}

struct PackedStores;

impl Rewriter for PackedStores {
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        b.walk_parts(kind, self);
        if let StmtKind::Assign { place, .. } = kind
            && b.term(*place).space() == AddressSpace::Storage
        {
            *place = through_packed_reference(b.term(*place)).id;
        }
    }
}

fn is_plain_element(expr: &Expr) -> bool {
    is_packable(expr.ty) && matches!(expr.kind, ExprKind::Index(..))
}

/// A store to one component may rewrite the whole vector, so it needs the reference too.
fn through_packed_reference(place: Term) -> Term {
    let b = place.b;
    match place.kind() {
        _ if place.inspect(|node| is_plain_element(&node)) => {
            let pointer = place.address();
            b.intrinsic(MetalOp::PackedReference, &[pointer], pointer.ty).deref()
        }
        kind if kind.base().is_some_and(|base| is_packable(b.term(base).ty)) => {
            place.map_operands(|operand| match operand.is_place() {
                true => through_packed_reference(operand),
                false => operand,
            });
            place
        }
        _ => place,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn converts_members_and_casts_elements() {
        check!(
            "struct Light { color: vec3f, range: f32, direction: vec3f }
            @group(0) @binding(0) var<uniform> light: Light;
            @group(0) @binding(1) var<storage, read_write> out: array<vec3f, 2>;
            fn halve(vector: ptr<function, vec3f>) { *vector *= 0.5; }
            @compute @workgroup_size(1) fn main() {
                var copy = light;
                halve(&copy.color);
                halve(&copy.direction);
                out[0] = copy.color + light.direction;
                out[1].y = light.color.x;
            }",
            |shader| access_packed_vectors(shader, &MetalLayout::of(shader)),
        );
    }
}
