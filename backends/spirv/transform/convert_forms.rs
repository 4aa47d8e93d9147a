//! Converts arrays and structures between memory and values, where their [forms](TypeForms) differ.
//!
//! ```wgsl
//! let old = stored; stored = new;
//! // becomes, for a buffer from SPIR-V 1.4,
//! let old = ToValueForm(stored); stored = ToOtherForm(new);
//! // or, for workgroup memory and outputs in 1.3, which has no instruction for it,
//! var copy: Pair; copy.a = stored.a; copy.b = stored.b; let old = copy;
//! var copy = new; stored.a = copy.a; stored.b = copy.b;
//! ```

use crate::ast::*;
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::backends::spirv::layout::TypeForms;
use crate::options::SpirvVersion;
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite};

/// Returns the forms, which the printer declares.
pub fn convert_forms(shader: &mut Shader, version: SpirvVersion) -> TypeForms {
    let forms = TypeForms::new(shader, version);
    if shader.globals.items().iter().any(|global| forms.differs_in(global.ty, global.space)) {
        let has_instruction = version >= SpirvVersion::V1_4;
        rewrite(shader, &mut FormConversions { forms: &forms, has_instruction });
    }
    forms
}

struct FormConversions<'a> {
    forms: &'a TypeForms,
    has_instruction: bool,
}

impl Rewrite for FormConversions<'_> {
    fn applies_to(&mut self, _: FunctionId, Function { exprs, .. }: &Function) -> bool {
        (exprs.nodes.iter()).any(|(id, it)| self.forms.has_two_forms(it.ty) && !exprs.is_place(id))
    }

    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let ExprKind::Load(place) = term.kind() else { return None };
        let place = Some(term.b.term(place)).filter(|&place| self.differs(place))?;
        if self.has_instruction {
            return Some(term.b.intrinsic(SpirvOp::ToValueForm, &[term], term.ty));
        }
        let place = place.pin_indices();
        let copy = term.b.var("copy", term.ty, None);
        self.copy(copy, place);
        Some(copy.load())
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        match stmt.kind {
            StmtKind::Assign { place, value, .. } if self.differs(b.term(place)) => {
                self.store(b.term(place), b.term(value));
            }
            _ => b.keep(stmt),
        }
    }
}

impl FormConversions<'_> {
    fn differs(&self, place: Term) -> bool {
        self.forms.differs_in(place.ty, place.space())
    }

    fn store(&self, place: Term, value: Term) {
        let b = place.b;
        if value.constant().is_some_and(Value::is_zero) {
            b.assign(place, b.intrinsic(SpirvOp::NullOfOtherForm, &[], place.ty));
        } else if self.has_instruction {
            b.assign(
                place,
                b.intrinsic(SpirvOp::ToOtherForm, &[value.without_effects()], place.ty),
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
        if !self.forms.has_two_forms(to.ty) {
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
        check!(source, |shader| convert_forms(shader, SpirvVersion::V1_3));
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
        check!(source, |shader| convert_forms(shader, SpirvVersion::V1_4));
    }
}
