//! Converts arrays and structures between memory and values, where their [layouts](TypeLayouts) differ.
//!
//! ```wgsl
//! let old = stored; stored = new;
//! // becomes, for a buffer from SPIR-V 1.4,
//! let old = ToValueLayout(stored); stored = ToOtherLayout(new);
//! // or, for workgroup memory and outputs in 1.3, which has no instruction for it,
//! var copy: Pair; copy.a = stored.a; copy.b = stored.b; let old = copy;
//! var copy = new; stored.a = copy.a; stored.b = copy.b;
//! ```

use crate::ast::{ExprId, ExprKind, Form, Shader, Stmt, StmtKind};
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::backends::spirv::layout::TypeLayouts;
use crate::options::SpirvVersion;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::Value;

/// Returns the layouts, which the printer declares.
pub fn convert_layouts(shader: &mut Shader, version: SpirvVersion) -> TypeLayouts {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS | Form::TARGET_STAGE_IO);
    let layouts = TypeLayouts::new(shader, version);
    if shader.globals.items().iter().any(|global| layouts.differs_in(global.ty, global.space)) {
        let has_instruction = version >= SpirvVersion::V1_4;
        let mut conversions = LayoutConversions { layouts: &layouts, has_instruction };
        // Both a load and a store have a value of the type.
        rewrite_where(shader, &mut conversions, |_, shader, id| {
            let exprs = &shader.functions[id].exprs;
            (exprs.nodes.iter())
                .any(|(id, it)| layouts.has_two_layouts(it.ty) && !exprs.is_place(id))
        });
    }
    layouts
}

struct LayoutConversions<'a> {
    layouts: &'a TypeLayouts,
    has_instruction: bool,
}

impl ExprRules for LayoutConversions<'_> {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        match node.kind {
            ExprKind::Load(place) if self.differs(node, place) => {
                Some(|this, it| Some(this.load(it)))
            }
            _ => None,
        }
    }
}

impl Rewriter for LayoutConversions<'_> {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Assign { place, value, .. } = stmt.kind else { return Some(stmt) };
        if !b.term(place).inspect(|node| self.differs(node, place)) {
            return Some(stmt);
        }
        self.store(b.term(place), b.term(value));
        None
    }
}

impl LayoutConversions<'_> {
    fn differs(&self, Node { shader, exprs, .. }: Node, place: ExprId) -> bool {
        let ty = exprs[place].ty;
        !ty.is_numeric() && self.layouts.differs_in(ty, shader.space_of(exprs, place).0)
    }

    fn load<'b>(&self, load: Term<'b>) -> Term<'b> {
        if self.has_instruction {
            return load.b.intrinsic(SpirvOp::ToValueLayout, &[load], load.ty);
        }
        let place = load.operand(0).pin_indices();
        let copy = load.b.var("copy", load.ty, None);
        self.copy(copy, place);
        copy.load()
    }

    fn store(&self, place: Term, value: Term) {
        let b = place.b;
        if value.constant().is_some_and(Value::is_zero) {
            b.assign(place, b.intrinsic(SpirvOp::NullOfOtherLayout, &[], place.ty));
        } else if self.has_instruction {
            b.assign(
                place,
                b.intrinsic(SpirvOp::ToOtherLayout, &[value.without_effects()], place.ty),
            );
        } else {
            self.copy(place.pin_indices(), b.var("copy", place.ty, Some(value)));
        }
    }

    fn copy(&self, to: Term, from: Term) {
        let b = to.b;
        // Structures that each hold the one before twice have exponentially many parts.
        if b.budget.is_exhausted() {
            return;
        }
        let (count, is_array) = (b.types().part_count(to.ty), b.types().elements(to.ty).is_some());
        if !self.layouts.has_two_layouts(to.ty) {
            b.assign(to, from.load());
        } else if is_array {
            b.for_range(b.u32(0), b.u32(count), 1, |index| {
                let index = index.pin("index");
                self.copy(to.index(index), from.index(index));
            });
        } else {
            (0..count)
                .for_each(|member| self.copy(to.copy().part(member), from.copy().part(member)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn only_types_that_a_buffer_lays_out() {
        let source = "
            struct Mixed { laid_out: array<u32, 2>, plain: array<i32, 2> }
            @group(0) @binding(0) var<storage> given: array<u32, 2>;
            var<workgroup> mixed: Mixed;
            @compute @workgroup_size(1) fn main() {
                mixed = Mixed();
                mixed.laid_out = given;
                let all = mixed;
            }";
        check!(source, |shader| convert_layouts(shader, SpirvVersion::V1_3));
    }

    #[test]
    fn later_versions_convert_at_buffers() {
        let source = "
            @group(0) @binding(0) var<storage, read_write> rows: array<array<u32, 2>, 2>;
            var<workgroup> saved: array<u32, 2>;
            @compute @workgroup_size(1) fn main() {
                saved = rows[0];
                rows[0] = saved;
                rows[1] = array<u32, 2>();
            }";
        check!(source, |shader| convert_layouts(shader, SpirvVersion::V1_4));
    }
}
